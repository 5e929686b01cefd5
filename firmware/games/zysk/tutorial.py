"""Zysk's lessons: pieces of games by the real rules, with dice and cards that a script lays down."""

from engine.const import const
from engine.game import NOBODY, PERSON, Terms
from engine.match import Match
from engine.zysk import start
from engine.zysk.actions import BUY, CARD, DONE, OFFICE, PLANE, PORT, ROLL_AGAIN, SELL, STOP, TILE
from engine.zysk.constants import HIGH, LOW, SOUTH, STORM
from engine.zysk.phases import ROLLING, VISITING
from firmware.games.zysk.person import ZyskPerson
from firmware.games.zysk.presenter import ZyskPresenter
from firmware.play.presenter import Pause
from firmware.play.turn_loop import TurnLoop
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.ui.context import AppContext, Screen

    Script = tuple[str | tuple[int, ...] | list[int], ...]

APPLES = const(0)
BANANAS = const(1)
FISH = const(2)
FROM_RIO = const(9)  # + the goods: the number of a tile that was bought there
ANY = const(-1)  # in place of an action, where the pupil may choose freely
# The ports of the built-in map.
GDYNIA, NEW_YORK, BOMBAY, RIO, CAPE_TOWN, SYDNEY = range(PORT, PORT + 6)
RED, YELLOW, BLUE = range(TILE, TILE + 3)
TOP_CARDS = (CARD + HIGH + 2, CARD + STORM + SOUTH)
DECK = TOP_CARDS + tuple(
    CARD + card for card in range(LOW + 6) if CARD + card not in TOP_CARDS and not HIGH + 6 <= card < LOW
)
# The tiles are placed, the deck is shuffled, and the pupil wins the roll for the start.
SET_UP = (
    (RED, GDYNIA, YELLOW, GDYNIA, BLUE, BOMBAY, BLUE, BOMBAY, YELLOW, BOMBAY, RED, RIO, BLUE, RIO)
    + (YELLOW, RIO, RED, CAPE_TOWN, RED, SYDNEY, RED, SYDNEY, BLUE, CAPE_TOWN, YELLOW, SYDNEY, BLUE, SYDNEY)
    + DECK + (6, 1)
)  # fmt: skip
# The pupil has brought three goods from Rio to Cape Town. Blue lies in Sydney.
IN_CAPE_TOWN = SET_UP + (RIO, BUY + APPLES, BUY + BANANAS, BUY + FISH, DONE, SYDNEY, DONE, 5, CAPE_TOWN)
SELL_ALL = (SELL + FROM_RIO + APPLES, SELL + FROM_RIO + BANANAS, SELL + FROM_RIO + FISH)

# A lesson is the key of its title, the actions that are played unseen before it begins, and its script.
# In a script, a string is the key of a text to show. A tuple of actions is played for the pupil.
# A list of actions is what the pupil must choose. A bare number is the pips of a die.
LESSONS: "tuple[tuple[str, tuple[int, ...], Script], ...]" = (
    ("learn-voyage", SET_UP + (GDYNIA,), (
        "voyage.welcome", "voyage.first-buy", [BUY + APPLES, BUY + BANANAS, DONE],
        (RIO, BUY + APPLES, DONE),
        "voyage.signs", "voyage.exact", [5], [NEW_YORK],
        "voyage.first-sale", [SELL + APPLES, SELL + BANANAS, DONE],
        (5, CAPE_TOWN, OFFICE, DONE),
        "voyage.crown", "voyage.cards", [3], [RIO],
        (1, RIO),
        "voyage.overshoot", [3], [RIO, STOP],
        (1, RIO),
        "voyage.tolls", [5], [CAPE_TOWN],
        (DONE, 5, CAPE_TOWN, SYDNEY),
        "voyage.ending",
    )),
    ("learn-tiles", SET_UP[:20], (
        "tiles.first", (RED,), [ANY],
        (BLUE, CAPE_TOWN),
        "tiles.second", (YELLOW,), [ANY],
        (BLUE, SYDNEY) + SET_UP[28:],
        "tiles.start", [ANY],
        "tiles.ending",
    )),
    ("learn-sixes", SET_UP + (GDYNIA, BUY + APPLES, DONE, SYDNEY, DONE), (
        "sixes.first", [6], [CAPE_TOWN],
        "sixes.trade", [SELL + APPLES, DONE],
        "sixes.again", [ROLL_AGAIN], [2], [ANY],
        "sixes.ending",
    )),
    ("learn-turning", SET_UP + (GDYNIA, DONE, RIO, DONE, 4, CAPE_TOWN, 5, CAPE_TOWN, OFFICE, DONE), (
        "turning.danger", "turning.back", [4], [GDYNIA],
        "turning.ending",
    )),
    ("learn-offices", IN_CAPE_TOWN + SELL_ALL, (
        "offices.buy", [OFFICE, DONE],
        (2, CAPE_TOWN),
        "offices.leave", [5], [RIO],
        (DONE, 4, CAPE_TOWN),
        "offices.ending",
    )),
    ("learn-planes", IN_CAPE_TOWN, (
        "planes.sell", list(SELL_ALL),
        "planes.swap", [PLANE, DONE],
        (1, BOMBAY),
        "planes.flight", [6, 4], [RIO, NEW_YORK],
        "planes.ending", "lessons.end",
    )),
)  # fmt: skip


class ScriptSeat(ZyskPerson):
    """Takes every seat, and that of chance. It follows a script, and lets the pupil choose only by it."""

    def __init__(self, presenter: ZyskPresenter, script: "Script") -> None:
        super().__init__(presenter)
        self.places_by_hand = True
        self._steps = list(script)
        self._wanted: list[int] = []  # the actions of the present step that are still to come
        self._pupil_acts = False
        self._topic = ""  # the key of the last text

    async def next_actions(self) -> "list[int]":
        if not self._pupil_acts:
            return [self._wanted.pop(0)]
        if self.presenter.match.state.phase == ROLLING:
            await self.before_chance()
            actions = self._wanted[:]
        else:
            actions = await super().next_actions()
        self._wanted = [action for action in self._wanted if action != ANY and action not in actions]
        return actions

    async def read_on(self) -> bool:
        """Show the script's next texts, up to its next actions. Returns False at its end."""
        while self._steps and not self._wanted:
            step = self._steps.pop(0)
            if isinstance(step, str):
                self._topic = step
                await self.explain()
            else:
                self._wanted, self._pupil_acts = list(step), isinstance(step, list)
        return bool(self._wanted)

    async def explain(self) -> None:
        """Show the last text over the half of the screen that the pupil's ship is not in."""
        presenter, table = self.presenter, self.presenter.match.state
        scene, place = presenter.scenes.chart(table), table.players[0].place
        presenter.scenes.panel(scene, "", -1)
        at_top = place >= 0 and presenter.scenes.sea.at(place)[1] > scene.stage.height // 2
        scene.banner(presenter.app.words(self._topic), at_top)
        presenter.app.footer(scene, "next")
        presenter.app.show(scene)
        key = keys.NONE
        while key not in (keys.A, keys.B, keys.CLICK):
            key = await presenter.app.wait()
            if keys.X <= key <= keys.REDO:
                await presenter.warn("lessons.hint" if key == keys.X else "lessons.undo", scene)
                presenter.app.show(scene)

    def veto(self, actions: "list[int]") -> str:
        if self.presenter.match.state.phase == VISITING:
            wanted = actions[0] in self._wanted and (actions[0] != DONE or len(self._wanted) == 1)
        else:
            wanted = self._wanted in (actions, [ANY])
        if wanted:
            return ""
        return self.presenter.app.words("lessons.done" if self._wanted == [DONE] else self._topic + ".task")


async def teach(app: "AppContext", game: "GameDefinition") -> None:
    """List the lessons. After each, the cursor is on the next, and the last leads back to the title."""
    app.words.use("zysk-lessons", "zysk")
    index = 0
    while index < len(LESSONS):
        index = await app.open(_load_list, app, [lesson[0] for lesson in LESSONS], index)
        if index < 0:
            break
        index += await app.run(_give_lesson(app, LESSONS[index][1], LESSONS[index][2]))
    app.words.use("zysk")


async def _give_lesson(app: "AppContext", unseen: "tuple[int, ...]", script: "Script") -> bool:
    """Returns False if the pupil leaves before the end."""
    match = Match(start, Terms("zysk", app.platform.assets.read("map-zysk") or b"", [PERSON, 1], {}))
    for action in unseen:
        match.play(action)
    presenter = await ZyskPresenter(app, match).prepared()
    is_done = await _play_script(ScriptSeat(presenter, script))
    if is_done and match.state.actor == NOBODY:
        await app.open(_load_ending, presenter, "next")
    presenter.close()
    return is_done


async def _play_script(seat: ScriptSeat) -> bool:
    """A pupil who stays, or wants a hint, is told again."""
    presenter, app = seat.presenter, seat.presenter.app
    loop = TurnLoop(presenter, [seat, seat, seat])
    while await seat.read_on():
        try:
            await loop.take_turn()
        except Pause as pause:
            if pause.args[0] in (keys.Y, keys.REDO):
                await presenter.warn("lessons.undo", app.shown)
            elif pause.args[0] == keys.B and await presenter.ask(app.shown, app.words("lessons.leave")):
                return False
            else:
                await seat.explain()
    return True


def _load_list() -> "Screen[[AppContext, list[str], int], int]":
    from firmware.games.zysk.lesson_list import choose_lesson

    return choose_lesson


def _load_ending() -> "Screen[[Presenter, str], bool]":
    from firmware.play.ending import show_result

    return show_result
