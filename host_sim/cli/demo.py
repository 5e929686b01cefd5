"""`prl-pocket demo` lets computers play each game briefly, and needs no display."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firmware.storage.results import read_result
from host_sim.cli.options import add_screen_options
from host_sim.cli.outputs import GIF, Output
from host_sim.errors import BadInput
from host_sim.formats.board_file import load_board
from host_sim.formats.messages.language import current_language, spoken, tell
from host_sim.formats.messages.phrases import Phrase, all_of, say
from host_sim.formats.stored_games import read_finished
from host_sim.games.game_list import GAMES

if TYPE_CHECKING:
    from firmware.platform import Store


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    parser = commands.add_parser("demo", help=spoken(say("help-demo")))
    add_screen_options(parser)
    parser.add_argument("--out", type=Path, default=Path("prl-pocket-demo.gif"), metavar="FILE.gif")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from host_sim.sim.desktop import demo
    from host_sim.sim.desktop.platform import Desktop

    if not args.out.parent.is_dir():
        raise BadInput(say("no-folder-for", file=str(args.out), folder=str(args.out.parent)))
    output = Output(args.out, GIF, [args.board])
    desktop, camera = Desktop(load_board(args.board), None, seed=args.seed), demo.Camera()
    for name, game in GAMES.items():
        with tqdm(
            desc=spoken(say("playing", game=name.title())), unit=spoken(say("frames")), leave=False
        ) as progress:
            demo.play(
                desktop,
                current_language(),
                name,
                game.demo.levels,
                game.demo.options,
                camera,
                progress.update,
            )
        tell(_result_line(desktop.store, name))
    with output.writing() as path:
        camera.save(path)
    tell(say("wrote", file=str(args.out)))


def _result_line(store: "Store", name: str) -> Phrase:
    """One line about the game that has just been finished."""
    result = read_result(store, name, 0)
    stored = read_finished(store, name, result) if result else None
    assert stored is not None
    terms, actions = stored
    game = GAMES[terms.game]
    state = game.start(terms)
    for action in actions:
        state.apply(action)
    winners = [
        say("demo-winner", seat=game.demo.seat_names[seat], level=str(terms.seats[seat]))
        for seat in state.winners
    ]
    outcome = say("won-by", winners=all_of(winners)) if winners else say("nobody-wins")
    return say("demo-result", game=game.name.title(), outcome=outcome, standing=game.demo.standing(state))
