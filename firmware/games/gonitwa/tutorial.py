"""Gonitwa's tutorial: four lessons of one move each, played by the real rules."""

from engine.game import PERSON, Terms
from engine.gonitwa import start
from engine.gonitwa.ai.lines import outcomes
from engine.gonitwa.rules import BLACK, WHITE
from engine.gonitwa.threats import exposed
from engine.match import Match
from firmware.games.gonitwa.person import GonitwaPerson
from firmware.games.gonitwa.presenter import GonitwaPresenter
from firmware.play.presenter import Pause
from firmware.play.turn_loop import TurnLoop
from firmware.ui import keys
from firmware.ui.dialogs import ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext

# On the built-in map: the lesson, white's pawns, black's, and how many of black's may be left.
LESSONS = (
    ("step", "g3", "f9", 1),
    ("capture", "g3", "f4 g2 f9", 2),
    ("chain", "h3", "h4 h5 g6 f9", 1),
    ("escape", "g4", "g3 f9", 2),
)


async def teach(app: "AppContext", game: "GameDefinition") -> None:
    app.words.use("gonitwa-lessons", "gonitwa")
    try:
        for lesson in LESSONS:
            if not await _give_lesson(app, game, *lesson):
                return
        await tell(app, app.shown, app.words("lessons.end"), "cup")
    finally:
        app.words.use("gonitwa")


async def _give_lesson(
    app: "AppContext", game: "GameDefinition", name: str, white: str, black: str, may_be_left: int
) -> bool:
    """Returns True once the pupil has found the move, and False if they leave."""
    app.forget_picture()
    terms = Terms(game.name, app.platform.assets.read("map-gonitwa") or b"", [PERSON, 1], {})
    presenter = await GonitwaPresenter(
        app, Match(start, terms, _arrange(start(terms), white, black))
    ).prepared()
    presenter.advice, presenter.heading = app.words(name), app.words("your-move")
    person, match = GonitwaPerson(presenter), presenter.match
    loop = TurnLoop(presenter, [person])
    while True:
        try:
            while presenter.position.actor == WHITE:
                await loop.take_turn()
            passed = _passes(presenter.position, name, may_be_left)
            scene = presenter.picture(match.events)
            scene.banner(app.words(name + (".done" if passed else ".again")), True)
            app.footer(scene, "next")
            app.show(scene)
            while await presenter.key(b_cancels=True) not in (keys.A, keys.B, keys.CLICK):
                pass
            if passed:
                return True
            match.seek(0)
            continue
        except Pause as pause:
            key = pause.args[0]
        if key == keys.B:
            if await ask(app, app.shown, app.words("lessons.leave")):
                return False
        elif key == keys.REDO or (key == keys.Y and not match.count):
            await presenter.warn("undo.no" if key == keys.Y else "never-redone", app.shown)
        else:
            match.seek(0)
            person.hint = _solution(match.opening, name, may_be_left) if key == keys.X else []


def _passes(position: "Position", name: str, may_be_left: int) -> bool:
    return len(position.pawns[BLACK]) <= may_be_left and not (name == "escape" and exposed(position, WHITE))


def _solution(position: "Position", name: str, may_be_left: int) -> "list[int]":
    """The computer's best move need not be the one that the lesson asks for."""
    return min([move for move, reached in outcomes(position) if _passes(reached, name, may_be_left)])


def _arrange(position: "Position", white: str, black: str) -> "Position":
    ids = position.board.ids()
    position.arrange(WHITE, [ids.index(id) for id in white.split()], [ids.index(id) for id in black.split()])
    position.army = 0  # so that no pawns are shown as captured
    return position
