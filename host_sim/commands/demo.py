"""`prl-pocket demo` lets computers play each game briefly, and needs no display."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firmware.storage.history_reader import read_finished
from firmware.storage.results import read_result
from host_sim.board_file import load_board
from host_sim.commands.options import add_screen_options
from host_sim.errors import BadInput
from host_sim.games.game_list import GAMES
from host_sim.outputs import GIF, Output

if TYPE_CHECKING:
    from firmware.platform import Store


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    parser = commands.add_parser("demo", help="let computers play each game, and write an animation")
    add_screen_options(parser)
    parser.add_argument("--out", type=Path, default=Path("prl-pocket-demo.gif"), metavar="FILE.gif")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from host_sim.desktop import demo
    from host_sim.desktop.platform import Desktop

    if not args.out.parent.is_dir():
        raise BadInput(f"{args.out}: there is no folder {args.out.parent}")
    output = Output(args.out, GIF, [args.board])
    desktop, camera = Desktop(load_board(args.board), None, seed=args.seed), demo.Camera()
    for name, game in GAMES.items():
        with tqdm(desc=f"Playing {name.title()}", unit=" frames", leave=False) as progress:
            demo.play(
                desktop, args.lang or "en", name, game.demo.levels, game.demo.options, camera, progress.update
            )
        print(_result_line(desktop.store, name), flush=True)
    with output.writing() as path:
        camera.save(path)
    print(f"Wrote {args.out}")


def _result_line(store: "Store", name: str) -> str:
    """One line about the game that has just been finished."""
    result = read_result(store, name, 0)
    stored = read_finished(store, name, result) if result else None
    assert stored is not None
    terms, actions = stored
    game = GAMES[terms.game]
    state = game.start(terms)
    for action in actions:
        state.apply(action)
    winners = " and ".join(
        f"{game.demo.seat_names[seat]} (level {terms.seats[seat]})" for seat in state.winners
    )
    outcome = f"won by {winners}" if winners else "nobody wins"
    return f"{game.name.title()}: {outcome}; {game.demo.standing(state)}"
