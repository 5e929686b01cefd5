"""`prl-pocket demo`: a short game of each, with no display needed."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from host_sim.board_file import load_board
from host_sim.commands.play import add_screen_options
from host_sim.errors import BadInput

if TYPE_CHECKING:
    from firmware.platform import Store


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    parser = commands.add_parser("demo", help="let computers play both games, and write an animation")
    add_screen_options(parser)
    parser.add_argument("--out", type=Path, default=Path("prl-pocket-demo.gif"), metavar="FILE.gif")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from host_sim.desktop import demo
    from host_sim.desktop.platform import Desktop

    if not args.out.parent.is_dir():
        raise BadInput(f"{args.out}: there is no folder {args.out.parent}")
    desktop, camera = Desktop(load_board(args.board), None, seed=args.seed), demo.Camera()
    for game, seats, options in demo.GAMES:
        with tqdm(desc=f"Playing {game.title()}", unit=" frames", leave=False) as progress:
            demo.play(desktop, args.lang or "en", game, seats, options, camera, progress.update)
        print(_last_result(desktop.store), flush=True)
    camera.save(args.out)
    print(f"Wrote {args.out}")


def _last_result(store: "Store") -> str:
    from engine import gonitwa, zysk
    from firmware.storage.saves import past_games, read_game

    stored = read_game(store, past_games(store)[0])
    assert stored is not None
    terms, actions = stored
    state: Any = (zysk if terms.game == "zysk" else gonitwa).start(terms)
    for action in actions:
        state.apply(action)
    names = ("red", "blue", "green", "yellow") if terms.game == "zysk" else ("white", "black")
    players = [f"{name} (level {level})" for name, level in zip(names, terms.seats, strict=False)]
    winners = " and ".join(players[seat] for seat in state.winners)
    if terms.game == "zysk":
        detail = ", ".join(f"{names[seat]} ${state.worth(seat):,}" for seat in range(len(players)))
    else:
        detail = "pawns left: " + ", ".join(
            f"{name} {len(pawns)}" for name, pawns in zip(names, state.pawns, strict=True)
        )
    return f"{terms.game.title()}: {f'won by {winners}' if winners else 'nobody wins'}; {detail}"
