"""Mistakes that mypy must find. Nothing runs this: mypy fails on an `ignore` that is no longer needed."""

from engine import gonitwa
from engine.game import Terms
from engine.match import Match
from engine.zysk.events import Event
from firmware.games.zysk.presenter import ZyskPresenter
from firmware.play.presenter import Presenter
from firmware.ui.scene import Scene, paint_text
from firmware.ui.stage import paint_box


def make_events(events: list[Event]) -> None:
    events.append(("started", 0, 1))
    events.append(("startled", 0, 1))  # type: ignore[arg-type]
    events.append(("started", 0))  # type: ignore[arg-type]
    events.append(("started", 0, "Gdynia"))  # type: ignore[arg-type]


def read_events(presenter: ZyskPresenter) -> None:
    for event in presenter.match.events:
        if event[0] == "paid":
            _, _, payee, amount, why, _ = event
            print(payee + amount, amount + why)  # type: ignore[operator]
        elif event[0] == "sailed":
            _, _, _ = event  # type: ignore[misc]


def make_items(scene: Scene) -> None:
    scene.items.append((paint_box, 0, 0, 8, 8, 1))
    scene.items.append((paint_box, 0, 0, 8, 8, "red"))  # type: ignore[arg-type]
    scene.items.append((paint_text, 0, 0, 8, 8, 1))  # type: ignore[arg-type]


def read_states(terms: Terms, zysk: ZyskPresenter, shared: Presenter) -> None:
    print(Match(gonitwa.start, terms).state.pawns, zysk.match.state.players, shared.match.state.actor)
    print(Match(gonitwa.start, terms).state.players)  # type: ignore[attr-defined]
    print(zysk.match.state.pawns)  # type: ignore[attr-defined]
    print(shared.match.state.pawns)  # type: ignore[attr-defined]
