"""`prl-pocket gonitwa` lists, counts and chooses moves for other programs."""

import argparse
from binascii import crc32
from pathlib import Path

from engine.game import NOBODY, finish
from engine.gonitwa.board import Board
from engine.gonitwa.rules import BLACK, WHITE, Position
from engine.rng import Rng
from host_sim.errors import BadInput
from host_sim.formats.messages.faults import placed
from host_sim.formats.messages.language import spoken
from host_sim.formats.messages.phrases import Catalogue, at_line
from host_sim.formats.text_input import STANDARD_INPUT, input_lines
from host_sim.formats.typed_words import words_of
from host_sim.games import arguments
from host_sim.games.gonitwa import teaching_commands
from host_sim.games.gonitwa.notation import moves, read_position, write_move, write_position
from host_sim.games.gonitwa.perft import DEEPEST, perft
from host_sim.games.host_game import GameFiles, HostGame

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def add_commands(parser: argparse.ArgumentParser, game: HostGame, files: GameFiles) -> None:
    parser.set_defaults(game=game, files=files)
    actions = parser.add_subparsers(required=True, metavar="{moves,perft,engine,puzzles,review}")
    lister = actions.add_parser("moves", help=spoken(say("help-moves")))
    counter = actions.add_parser("perft", help=spoken(say("help-perft")))
    engine = actions.add_parser("engine", help=spoken(say("help-engine")))
    for action, run in ((lister, _moves), (counter, _perft), (engine, _engine)):
        arguments.add_map(action, game)
        arguments.add_house_rules(action, game)
        action.set_defaults(run=run)
    for action in (lister, counter):
        action.add_argument("--position", required=True, metavar="POS", help=spoken(say("help-position")))
    counter.add_argument("--depth", type=arguments.number(0, DEEPEST), required=True, metavar="N")
    arguments.add_level(engine, game)
    arguments.add_seed(engine)
    teaching_commands.add_commands(actions)


def _terms(args: argparse.Namespace) -> tuple[Board, dict[str, int]]:
    return Board(args.files.map_data(args.map)), arguments.house_rules(args, args.game)


def _position(args: argparse.Namespace) -> Position:
    terms = _terms(args)
    with placed("--position"):
        return read_position(args.position, *terms)


def _moves(args: argparse.Namespace) -> None:
    for move in moves(_position(args)):
        print(move)


def _perft(args: argparse.Namespace) -> None:
    position = _position(args)
    side = WHITE if args.position.strip()[0] in "wW" else BLACK  # a drawn position has no actor
    print(perft(position, side, args.depth))


def _engine(args: argparse.Namespace) -> None:
    terms = _terms(args)
    computer = args.game.firmware.load_computer()(Position(*terms))
    for number, line in enumerate(input_lines(), 1):
        if not words_of(line):
            continue
        with placed(at_line(STANDARD_INPUT, number)):
            position = read_position(" ".join(words_of(line)), *terms)
            if position.actor == NOBODY:
                raise BadInput(say("no-move"))
        rng = Rng(args.seed, crc32(write_position(position).encode()))  # Each position draws its own lots.
        path = finish(computer.think(position.view(position.actor), args.level, rng))
        print(write_move(position, path), flush=True)
