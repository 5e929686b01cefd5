"""Gonitwa in four moves, each played on the real rules."""

from engine.game import PERSON, Terms
from engine.gonitwa import start
from engine.gonitwa.rules import BLACK, WHITE
from engine.gonitwa.threats import exposed
from engine.match import Match
from firmware.games.gonitwa.screen import Screen
from firmware.play.session import Pause
from firmware.ui.dialogs import acknowledge, ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from firmware.app import App
    from firmware.play.box import Box

# On the built-in map: the lesson, white's pawns, black's, and how many of black's may be left.
LESSONS = (
    ("step", "g3", "f9", 1),
    ("capture", "g3", "f4 g2 f9", 2),
    ("chain", "h3", "h4 h5 g6 f9", 1),
    ("escape", "g4", "g3 f9", 2),
)


async def run(box: "Box") -> None:
    app = box.app
    app.words.use("gonitwa-lessons", "gonitwa")
    try:
        for lesson in LESSONS:
            if not await _teach(app, *lesson):
                return
        await tell(app, app.shown, app.words("lessons.end"), "cup")
    finally:
        app.words.use("gonitwa")


async def _teach(app: "App", name: str, white: str, black: str, may_be_left: int) -> bool:
    """Until the pupil finds the move, and then True; or until they leave."""

    def arranged(terms: Terms) -> "Position":
        position = start(terms)
        ids = position.board.ids()
        position.arrange(
            WHITE, [ids.index(id) for id in white.split()], [ids.index(id) for id in black.split()]
        )
        position.army = 0  # none are missing
        return position

    terms = Terms("gonitwa", app.platform.assets.read("map-gonitwa") or b"", [PERSON, 1], {})
    screen = Screen(app, Match(arranged, terms), None)
    screen.advice = app.words(name)
    while True:
        screen.match.seek(0)
        try:
            while screen.position.actor == WHITE:
                await screen.perform(await screen.choose())
        except Pause:
            if await ask(app, app.shown, app.words("lessons.leave")):
                return False
            continue
        safe = name != "escape" or not exposed(screen.position, WHITE)
        passed = safe and len(screen.position.pawns[BLACK]) <= may_be_left
        scene = screen.still(screen.match.events)
        scene.banner(app.words(name + (".done" if passed else ".again")), True)
        await acknowledge(app, scene)
        if passed:
            return True
