"""`prl-pocket zysk`: the computer traders, among themselves or for other programs."""

import argparse
from pathlib import Path

from engine.game import CHANCE, NOBODY, Terms, finish
from engine.match import Match
from engine.rng import Rng
from engine.zysk.actions import ROLL_AGAIN
from engine.zysk.rules import Position
from engine.zysk.trader import Computer
from host_sim.commands import arguments
from host_sim.errors import BadInput
from host_sim.maps import load_map_for
from host_sim.records.reader import Reader, words_of
from host_sim.records.writer import write_record
from host_sim.records.zysk import MOST_ROUNDS, NOTATION, lines
from host_sim.selfplay import play_out
from host_sim.text_input import STANDARD_INPUT, input_lines, placed

_DEFAULT_ROUNDS = 100


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("zysk", help="let the computer traders play")
    actions = parser.add_subparsers(required=True, metavar="{selfplay,engine}")

    selfplay = actions.add_parser("selfplay", help="print the record of one computer game")
    arguments.add_map(selfplay, "zysk")
    selfplay.add_argument("--players", type=_levels, required=True, metavar="LEVEL,LEVEL,...")
    arguments.add_seed(selfplay)
    selfplay.add_argument(
        "--rounds", type=arguments.number(1, MOST_ROUNDS), metavar="N", help=f"default: {_DEFAULT_ROUNDS}"
    )
    arguments.add_house_rules(selfplay, NOTATION)
    selfplay.set_defaults(run=_selfplay)

    engine = actions.add_parser("engine", help="read a record, and answer each 'go' with the next line")
    arguments.add_level(engine, NOTATION)
    arguments.add_seed(engine)
    engine.set_defaults(run=_engine)


def _levels(text: str) -> list[int]:
    levels = [arguments.number(1, NOTATION.levels)(word) for word in text.split(",")]
    if not 2 <= len(levels) <= NOTATION.most_seats:
        raise argparse.ArgumentTypeError(
            f"give the levels of 2 to {NOTATION.most_seats} players, such as 3,1"
        )
    return levels


def _selfplay(args: argparse.Namespace) -> None:
    options = arguments.house_rules(args, NOTATION)
    if args.rounds and "rounds" in options:
        raise BadInput("--rounds and --option rounds are both given; keep one")
    options.setdefault("rounds", args.rounds or _DEFAULT_ROUNDS)
    match = Match(NOTATION.start, Terms("zysk", load_map_for("zysk", args.map).data, args.players, options))
    play_out(match, Computer(match.state), args.seed)
    print(write_record(match.terms, match.actions, args.map), end="")


def _engine(args: argparse.Namespace) -> None:
    reader, computer = Reader(Path()), None
    for number, line in enumerate(input_lines(), 1):
        with placed(f"{STANDARD_INPUT}, line {number}"):
            if words_of(line.lower()) == ["go"]:
                match = reader.match()
                computer = computer or Computer(match.state)
                print(_answer(match.state, computer, args.level, Rng(args.seed, match.count)), flush=True)
            else:
                reader.read(line)
            if reader.game not in ("", "zysk"):
                raise BadInput(f"this engine plays zysk, not {reader.game}")


def _answer(table: Position, computer: Computer, level: int, rng: Rng) -> str:
    if table.actor == NOBODY:
        raise BadInput("'go' comes after the end of the game")
    if table.actor == CHANCE:
        raise BadInput("'go' comes where chance decides: send the tile, the deck, 'first' or the roll")
    actions = finish(computer.think(table.view(table.actor), level, rng))
    return "roll" if actions[0] == ROLL_AGAIN else next(lines(table.copy(), actions))
