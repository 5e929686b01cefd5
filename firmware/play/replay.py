"""The replay, in which the player steps forward and back through a match."""

from engine.const import const
from engine.game import NOBODY
from engine.match import Match
from firmware.ui import keys
from firmware.ui.palette import ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.presenter import Presenter

_LEAP = const(10)


class _Stops:
    """The counts of actions worth a look: just before the first event, after each, and at the end.

    They are kept as bits, since a long game has thousands.
    """

    def __init__(self, match: Match, last: int) -> None:
        self._bits = bytearray(last // 8 + 1)
        self.first = self.last = last
        while match.count < last:
            if match.step():
                self.first = min(self.first, match.count - 1)
                self._bits[match.count >> 3] |= 1 << (match.count & 7)

    def move(self, count: int, steps: int) -> int:
        way = 1 if steps > 0 else -1
        while steps and self.first <= count + way <= self.last:
            count += way
            steps -= way * (self._bits[count >> 3] >> (count & 7) & 1)
        return count


async def replay(presenter: "Presenter", from_the_end: bool = True) -> None:
    """Step through the presenter's match. A twin of it is moved, so the match itself stays as it is.

    A leads to the study board, if the game has one, but not while a match is being played.
    """
    played = presenter.match
    await presenter.app.load(presenter.load_picture)
    if played.state.actor == NOBODY:
        played.checkpoints = []  # They serve only undo.
    presenter.match = Match(lambda _: played.opening, played.terms)
    presenter.match.tape = played.tape
    try:
        is_open_to_study = played.state.progress() > 0 and not presenter.app.before_waiting
        await _step_through(presenter, _Stops(presenter.match, played.count), from_the_end, is_open_to_study)
    finally:
        presenter.match = played


async def _step_through(presenter: "Presenter", stops: _Stops, from_the_end: bool, may_study: bool) -> None:
    study = presenter.study if may_study else None
    app, match, stage = presenter.app, presenter.match, presenter.app.stage
    leap = _LEAP if app.has_pad else 1
    moves = {keys.LEFT: -1, keys.RIGHT: 1, keys.UP: -leap, keys.DOWN: leap, keys.A: 1, keys.CLICK: 1}
    count, steps = (stops.last, -1) if from_the_end else (stops.first, 1)
    while True:
        match.seek(count - 1)
        scene = app.scene(presenter.picture(list(match.step()) if count else []))
        app.footer(scene, "study" if study else "next", "back", "step")
        progress = stage.width * (count - stops.first) // max(1, stops.last - stops.first)
        scene.box(0, stage.height - stage.bar - 1, progress, 2, ORANGE)
        app.show(scene)
        if steps < 0:  # Going back replays many actions. Do that now, so that the next press need not wait.
            match.seek(stops.move(count, steps) - 1)
        key = keys.NONE
        while key != keys.B and key not in moves and key < keys.SEEK:
            key = await app.wait()
        if key == keys.B:
            return
        if key == keys.A and study:
            await study(count)
            continue
        steps = moves.get(key, 0)
        count = stops.move(count, steps) if steps else key - keys.SEEK
