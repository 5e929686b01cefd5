"""The end of a match: it is filed away and counted, and its result is shown with confetti."""

from engine.const import const
from engine.rng import Rng
from firmware.ui import keys, sounds
from firmware.ui.palette import BLUE, GREEN, ORANGE, RED, VIOLET, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.storage.saves import Save
    from firmware.ui.scene import Scene

_FLAKES = const(14)
_FRAMES = const(26)
_FRAME_MS = const(55)
_COLOURS = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET)


def file_away(game: "GameDefinition", presenter: "Presenter", save: "Save") -> None:
    """Move a finished match among the past games, and count it."""
    app, match, people = presenter.app, presenter.match, presenter.people()
    outcome, winners = "played", match.state.winners
    if len(people) == 1:
        outcome = "won" if winners == people else "drawn" if people[0] in winners or not winners else "lost"
    try:
        save.archive(match, outcome)
    except OSError:
        return  # it stays as the game in progress, and is filed away when that is next opened
    if len(people) == 1:
        app.settings.tally(f"{game.name}.{max(match.terms.seats)}.{outcome}", 1)
    game.count_finished(app.settings, match)
    app.keep_settings()


async def show_result(presenter: "Presenter", verb: str) -> bool:
    """Returns True for A, which the footer labels with `verb`, and False for B.

    Presses that are left over from the game fall on the confetti, and do nothing.
    """
    app, winners, result = presenter.app, presenter.match.state.winners, presenter.result()
    joy = any(presenter.is_person(seat) for seat in winners) or not presenter.people()
    app.sound(sounds.VICTORY if joy else sounds.DEFEAT)
    for frame in range(_FRAMES if joy else _FRAMES // 2):
        scene = app.scene(result)
        if joy:
            _add_confetti(scene, frame)
        app.show(scene)
        await app.wait(_FRAME_MS)
    while True:
        scene = app.scene(result)
        app.footer(scene, verb, "menu", "replay")
        app.show(scene)
        key = await app.wait()
        if key in (keys.A, keys.B):
            return key == keys.A
        if keys.UP <= key <= keys.RIGHT:
            from firmware.play.replay import replay

            await replay(presenter, from_the_end=True)


def _add_confetti(scene: "Scene", frame: int) -> None:
    stage, rng = scene.stage, Rng(1)
    size = stage.measures.confetti
    for flake in range(_FLAKES):
        x = stage.width * flake // _FLAKES + rng.below(2 * size) + abs((frame + flake) % 8 - 4) * 2
        y = stage.height * (2 * frame - rng.below(_FRAMES)) // _FRAMES
        scene.box(x, y, size, size // (1 + (frame + flake) % 2), _COLOURS[flake % len(_COLOURS)])
