"""A match is over: it is filed away and counted, and its result shown with confetti."""

from engine.const import const
from engine.rng import Rng
from firmware.ui import keys, sounds
from firmware.ui.palette import BLUE, GREEN, ORANGE, RED, VIOLET, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.session import Session
    from firmware.ui.scene import Scene

_FLAKES = const(14)
_FRAMES = const(26)
_FRAME_MS = const(55)
_COLOURS = (RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET)


async def run(session: "Session") -> bool:
    """True for a rematch."""
    app, match, people = session.app, session.match, session.people()
    outcome, winners = "played", match.state.winners
    if len(people) == 1:
        outcome = "won" if winners == people else "drawn" if people[0] in winners or not winners else "lost"
    if session.save:
        try:
            session.save.archive(match, outcome)
        except OSError:
            pass  # it stays as the game in progress, and is filed when that is next opened
        else:
            if len(people) == 1:
                app.settings.tally(f"{match.terms.game}.{max(match.terms.seats)}.{outcome}", 1)
            session.finished()
            app.keep_settings()
    return await _curtain_call(session, session.result())


async def _curtain_call(session: "Session", result: "Scene") -> bool:
    """Presses left over from the game fall on the confetti, and do nothing."""
    app, winners = session.app, session.match.state.winners
    joy = any(session.is_person(seat) for seat in winners) or not session.people()
    app.sound(sounds.VICTORY if joy else sounds.DEFEAT)
    for frame in range(_FRAMES if joy else _FRAMES // 2):
        scene = app.scene(result)
        if joy:
            _add_confetti(scene, frame)
        app.show(scene)
        await app.wait(_FRAME_MS)
    while True:
        scene = app.scene(result)
        app.footer(scene, session.encore, "menu", "replay")
        app.show(scene)
        key = await app.wait()
        if key in (keys.A, keys.B):
            return key == keys.A
        if keys.UP <= key <= keys.RIGHT:
            from firmware.play.replay import view

            await view(session, from_the_end=True)


def _add_confetti(scene: "Scene", frame: int) -> None:
    stage, rng = scene.stage, Rng(1)
    size = stage.by_size(6, 4)
    for flake in range(_FLAKES):
        x = stage.width * flake // _FLAKES + rng.below(2 * size) + abs((frame + flake) % 8 - 4) * 2
        y = stage.height * (2 * frame - rng.below(_FRAMES)) // _FRAMES
        scene.box(x, y, size, size // (1 + (frame + flake) % 2), _COLOURS[flake % len(_COLOURS)])
