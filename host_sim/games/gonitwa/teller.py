"""Gonitwa's moves and standings in words. The set-up makes no events, and so stays secret."""

from typing import TYPE_CHECKING

from engine.gonitwa.rules import RESIGN, Position
from firmware.ui.scene import Scene
from firmware.ui.words import Words

if TYPE_CHECKING:
    from engine.gonitwa.rules import Event
    from engine.match import MatchOf
    from firmware.games.gonitwa.presenter import GonitwaPresenter


def is_pictured(presenter: "GonitwaPresenter", scene: Scene) -> bool:
    return any(presenter.scenes.view in item for layer in scene.layers for item in layer)


def public_actions(position: Position, actions: bytes) -> bytes:
    """Until both sides have set up, only a resignation is public."""
    return bytes(action for action in actions if action >= RESIGN or not position.setting_up)


def standings(words: Words, presenter: "GonitwaPresenter", position: Position) -> list[str]:
    """As on the screen, the pawns are not counted during the set-up."""
    if position.setting_up:
        return []
    counts = [words.count("pawns.count", len(pawns)) for pawns in position.pawns]
    colours = [words(f"name.{side}") for side in range(len(counts))]
    return [
        f"{name} ({colour.lower()}): {count}" if name else f"{colour}: {count}"
        for name, colour, count in zip(presenter.names, colours, counts, strict=True)
    ]


def sentences(
    words: Words, presenter: "GonitwaPresenter", match: "MatchOf[Position]", events: "list[Event]", told: int
) -> list[str]:
    """A run of steps is one move."""
    name_of, steps = match.state.board.id_of, [event for event in events if event[0] == "step"]
    endings = [
        words("agreed") if kind == "agreed" else presenter.about("end.resigned", side)
        for kind, side, *_ in events[len(steps) :]
    ]
    if not steps:
        return endings
    _, side, origin, _, takes = steps[0]
    path = name_of(origin)
    for _, _, _, target, captured in steps:
        path += ("x" if captured else "-") + name_of(target)
    name = presenter.names[side]
    taken = ", " + words("takes.named" if name else "takes", len(steps)) if takes else ""
    plies = match.opening.plies or match.opening.actor  # A review or a puzzle may begin with either side.
    return [f"{(plies + told) // 2 + 1}. {name or words(f'name.{side}')}: {path}{taken}", *endings]
