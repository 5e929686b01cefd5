"""Zysk in four rounds, played on the real rules with dice and cards that are laid down beforehand."""

from engine.const import const
from engine.game import PERSON, Terms
from engine.match import Match
from engine.zysk import start
from engine.zysk.actions import BUY, CARD, DIE, DONE, OFFICE, PORT, SELL, STOP, TILE
from engine.zysk.constants import HIGH, SOUTH, STORM
from engine.zysk.phases import ROLLING, VISITING
from firmware.games.zysk.screen import Screen
from firmware.play.session import Pause
from firmware.ui.dialogs import ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.play.box import Box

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

# A text is said. A tuple of actions is played for the pupil. A list is what the pupil must choose.
SCRIPT = (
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


class Lesson(Screen):
    encore = "next"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match, None)
        self._wanted: list[int] = []
        self._topic = ""

    def veto(self, actions: "list[int]") -> str:
        if self.table.phase == VISITING:
            wanted = actions[0] in self._wanted and (actions[0] != DONE or len(self._wanted) == 1)
        else:
            wanted = actions == self._wanted
        return "" if wanted else self.app.words(self._topic + ".task")

    async def follow(self, step: "str | tuple[int, ...] | list[int]") -> None:
        if isinstance(step, str):
            self._topic = step
            scene = self.scenes.chart(self.table)
            self.scenes.panel(scene, "", -1)
            await tell(self.app, scene, self.app.words("lesson." + step))
        elif isinstance(step, tuple):
            for action in step:
                await self.perform([action])
        else:
            self._wanted = list(step)
            while self._wanted:
                await self._let_pupil_act()

    async def _let_pupil_act(self) -> None:
        self.hurried = False
        try:
            rolling = self.table.phase == ROLLING
            await self.before_chance()
            actions = self._wanted[:] if rolling else await self.choose()
        except Pause:
            if await ask(self.app, self.app.shown, self.app.words("lessons.leave")):
                raise
            return
        for action in actions:
            self._wanted.remove(action)
        await self.perform(actions)


async def run(box: "Box") -> None:
    app = box.app
    app.words.use("zysk-lessons", "zysk")
    match = Match(start, Terms("zysk", app.platform.assets.read("map-zysk") or b"", [PERSON, 1], {}))
    deck = TOP_CARDS + tuple(card for card in match.state.chart.cards if card not in TOP_CARDS)
    for action in PLACED_TILES + tuple(CARD + card for card in deck) + (DIE + 6, DIE + 1, GDYNIA):
        match.play(action)
    lesson = Lesson(app, match)
    try:
        for step in SCRIPT:
            await lesson.follow(step)
        await lesson.play()
    except Pause:
        pass
    lesson.close()
    app.words.use("zysk")
