"""`prl-pocket gonitwa`: moves, perft and the opponent, for other programs."""

import argparse

from engine.game import NOBODY, finish
from engine.gonitwa.board import Board
from engine.gonitwa.opponent import Computer
from engine.gonitwa.rules import BLACK, WHITE, Position
from engine.rng import Rng
from host_sim.commands import arguments
from host_sim.errors import BadInput
from host_sim.maps import load_map_for
from host_sim.perft import DEEPEST, perft
from host_sim.records.gonitwa import NOTATION, lines, moves, read_position
from host_sim.records.reader import words_of
from host_sim.text_input import STANDARD_INPUT, input_lines, placed


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("gonitwa", help="list, count or choose moves in a position")
    actions = parser.add_subparsers(required=True, metavar="{moves,perft,engine}")
    lister = actions.add_parser("moves", help="print the legal moves, one a line")
    counter = actions.add_parser("perft", help="count the move paths of a length, draws ignored")
    engine = actions.add_parser("engine", help="answer each position on standard input with a move")
    for action, run in ((lister, _moves), (counter, _perft), (engine, _engine)):
        arguments.add_map(action, "gonitwa")
        arguments.add_house_rules(action, NOTATION)
        action.set_defaults(run=run)
    for action in (lister, counter):
        action.add_argument("--position", required=True, metavar="POS", help='such as "w c3,d4 f7,g8 0"')
    counter.add_argument("--depth", type=arguments.number(0, DEEPEST), required=True, metavar="N")
    arguments.add_level(engine, NOTATION)
    arguments.add_seed(engine)


def _terms(args: argparse.Namespace) -> tuple[Board, dict[str, int]]:
    return Board(load_map_for("gonitwa", args.map).data), arguments.house_rules(args, NOTATION)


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
    computer = Computer(Position(*terms))
    for number, line in enumerate(input_lines(), 1):
        if not words_of(line):
            continue
        with placed(f"{STANDARD_INPUT}, line {number}"):
            position = read_position(" ".join(words_of(line)), *terms)
            if position.actor == NOBODY:
                raise BadInput(f"there is no move: the game is over ({position.ending})")
        path = finish(computer.think(position.view(position.actor), args.level, Rng(args.seed)))
        print(next(lines(position, path)), flush=True)
