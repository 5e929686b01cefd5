"""Zysk's tutorial: four rounds by the real rules, with dice and cards that a script lays down."""

from engine.const import const
from engine.game import NOBODY, PERSON, Terms
from engine.match import Match
from engine.zysk import start
from engine.zysk.actions import BUY, CARD, DIE, DONE, OFFICE, PORT, SELL, STOP, TILE
from engine.zysk.constants import HIGH, SOUTH, STORM
from engine.zysk.phases import ROLLING, VISITING
from firmware.games.zysk.person import ZyskPerson
from firmware.games.zysk.presenter import ZyskPresenter
from firmware.overlays import Overlay
from firmware.play.presenter import Pause
from firmware.play.turn_loop import TurnLoop
from firmware.ui.dialogs import ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext

APPLES = const(0)
BANANAS = const(1)
# The ports of the built-in map.
GDYNIA, NEW_YORK, BOMBAY, RIO, CAPE_TOWN, SYDNEY = range(PORT, PORT + 6)
RED, YELLOW, BLUE = range(TILE, TILE + 3)
PLACED_TILES = (
    (RED, GDYNIA, YELLOW, GDYNIA, BLUE, BOMBAY, BLUE, BOMBAY, YELLOW, BOMBAY, RED, RIO, BLUE, RIO)
    + (YELLOW, RIO, RED, CAPE_TOWN, BLUE, CAPE_TOWN, RED, SYDNEY, RED, SYDNEY, YELLOW, SYDNEY, BLUE, SYDNEY)
)  # fmt: skip
TOP_CARDS = (HIGH + 2, STORM + SOUTH)

# A string is the key of a text to show. A tuple of actions is played for the pupil.
# A list of actions is what the pupil must choose.
SCRIPT: "tuple[str | tuple[int, ...] | list[int], ...]" = (
    "welcome", "first-buy", [BUY + APPLES, BUY + BANANAS, DONE],
    (RIO, BUY + APPLES, DONE),
    "exact", [5], [NEW_YORK],
    "first-sale", [SELL + APPLES, SELL + BANANAS, DONE],
    (5, CAPE_TOWN, OFFICE, DONE),
    "cards", [3], [RIO],
    (1, RIO),
    "overshoot", [3], [RIO, STOP],
    (1, RIO),
    "tolls", [5], [CAPE_TOWN],
    (DONE, 5, CAPE_TOWN, SYDNEY),
    "ending",
)  # fmt: skip


class ScriptSeat(ZyskPerson):
    """Takes every seat, and that of chance. It follows the SCRIPT, and lets the pupil choose only by it."""

    def __init__(self, presenter: ZyskPresenter) -> None:
        super().__init__(presenter)
        self._steps = list(SCRIPT)
        self._wanted: list[int] = []  # the actions of the present step that are still to come
        self._pupil_acts = False
        self._topic = ""  # the key of the last text

    async def next_actions(self) -> "list[int]":
        await self.read_on()
        actions = await self._ask_pupil() if self._pupil_acts else self._wanted[:1]
        for action in actions:
            self._wanted.remove(action)
        return actions

    async def read_on(self) -> None:
        """Show the script's next texts, up to its next actions or to its end."""
        presenter = self.presenter
        while self._steps and not self._wanted:
            step = self._steps.pop(0)
            if isinstance(step, str):
                self._topic = step
                scene = presenter.scenes.chart(presenter.match.state)
                presenter.scenes.panel(scene, "", -1)
                await tell(presenter.app, scene, presenter.app.words("lesson." + step))
            else:
                self._wanted, self._pupil_acts = list(step), isinstance(step, list)

    def veto(self, actions: "list[int]") -> str:
        if self.presenter.match.state.phase == VISITING:
            wanted = actions[0] in self._wanted and (actions[0] != DONE or len(self._wanted) == 1)
        else:
            wanted = actions == self._wanted
        return "" if wanted else self.presenter.app.words(self._topic + ".task")

    async def _ask_pupil(self) -> "list[int]":
        if self.presenter.match.state.phase != ROLLING:
            return await super().next_actions()
        await self.before_chance()
        return self._wanted[:]


async def teach(app: "AppContext") -> None:
    app.words.use("zysk-lessons", "zysk")
    match = Match(start, Terms("zysk", app.platform.assets.read("map-zysk") or b"", [PERSON, 1], {}))
    deck = TOP_CARDS + tuple(card for card in match.state.chart.cards if card not in TOP_CARDS)
    for action in PLACED_TILES + tuple(CARD + card for card in deck) + (DIE + 6, DIE + 1, GDYNIA):
        match.play(action)
    presenter = ZyskPresenter(app, match)
    if await _play_script(presenter):
        with Overlay():
            from firmware.play.ending import show_result

            await show_result(presenter, "next")
    presenter.close()
    app.words.use("zysk")


async def _play_script(presenter: ZyskPresenter) -> bool:
    """Returns False if the pupil leaves before the end."""
    app, script = presenter.app, ScriptSeat(presenter)
    loop = TurnLoop(presenter, [script, script, script])
    while presenter.match.state.actor != NOBODY:
        try:
            await loop.take_turn()
        except Pause:
            if await ask(app, app.shown, app.words("lessons.leave")):
                return False
    await script.read_on()
    return True
