"""`prl-pocket zysk` lets the computer traders play each other, or answer another program."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import CHANCE, NOBODY, Terms, finish
from engine.match import Match
from engine.rng import Rng
from engine.zysk.actions import ROLL_AGAIN
from engine.zysk.rules import Position
from host_sim.errors import BadInput
from host_sim.formats.messages.faults import placed
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import Catalogue, at_line
from host_sim.formats.text_input import STANDARD_INPUT, input_lines
from host_sim.formats.typed_words import words_of
from host_sim.games import arguments
from host_sim.games.host_game import GameFiles, HostGame
from host_sim.games.selfplay import play_out
from host_sim.games.zysk.notation import lines

if TYPE_CHECKING:
    from engine.game import ComputerPlayer

say = Catalogue(Path(__file__).with_name("phrases.toml"))

_DEFAULT_ROUNDS = 100


def add_commands(parser: argparse.ArgumentParser, game: HostGame, files: GameFiles) -> None:
    parser.set_defaults(game=game, files=files)
    actions = parser.add_subparsers(required=True, metavar="{selfplay,engine}")

    selfplay = actions.add_parser("selfplay", help=spoken(say("help-selfplay")))
    arguments.add_map(selfplay, game)
    selfplay.add_argument("--players", type=partial(_levels, game), required=True, metavar="LEVEL,LEVEL,...")
    arguments.add_seed(selfplay)
    selfplay.add_argument(
        "--rounds",
        type=arguments.number(1, game.house_rules["rounds"] or 1),
        metavar="N",
        help=spoken(say("help-rounds", rounds=_DEFAULT_ROUNDS)),
    )
    arguments.add_house_rules(selfplay, game)
    selfplay.set_defaults(run=_selfplay)

    engine = actions.add_parser("engine", help=spoken(say("help-engine")))
    arguments.add_level(engine, game)
    arguments.add_seed(engine)
    engine.set_defaults(run=_engine)


def _levels(game: HostGame, text: str) -> list[float]:
    levels = [arguments.read_level(game, word) for word in text.split(",")]
    if not 2 <= len(levels) <= game.most_seats:
        raise argparse.ArgumentTypeError(spoken(say("give-levels", most=game.most_seats)))
    return levels


def _selfplay(args: argparse.Namespace) -> None:
    options = arguments.house_rules(args, args.game)
    if args.rounds and "rounds" in options:
        raise BadInput(say("rounds-twice"))
    options.setdefault("rounds", args.rounds or _DEFAULT_ROUNDS)
    match = Match(
        args.game.start, Terms(args.game.name, args.files.map_data(args.map), args.players, options)
    )
    play_out(match, args.game.firmware.load_computer()(match.state), args.seed)
    print(args.files.write_record(match.terms, match.actions, args.map), end="")


def _engine(args: argparse.Namespace) -> None:
    reader, computer = args.files.new_reader(), None
    for number, line in enumerate(input_lines(), 1):
        with placed(at_line(STANDARD_INPUT, number)):
            if words_of(line.lower()) == ["go"]:
                match = reader.match()
                computer = computer or args.game.firmware.load_computer()(match.state)
                print(_answer(match.state, computer, args.level, Rng(args.seed, match.count)), flush=True)
            else:
                reader.read(line)
            if reader.game not in ("", "zysk"):
                raise BadInput(say("other-game", game=reader.game))


def _answer(table: Position, computer: "ComputerPlayer", level: int, rng: Rng) -> str:
    if table.actor == NOBODY:
        raise BadInput(say("go-after-the-end"))
    if table.actor == CHANCE:
        raise BadInput(say("go-at-chance"))
    actions = finish(computer.think(table.view(table.actor), level, rng))
    return "roll" if actions[0] == ROLL_AGAIN else next(lines(table.copy(), actions))
