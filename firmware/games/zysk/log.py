"""Looking back on a game of Zysk: the latest events in words, and one step of a replay."""

from engine.const import const
from firmware.games.zysk.event_texts import gather, sentence
from firmware.ui.pages import leaf
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from firmware.games.zysk.screen import Screen
    from firmware.ui.scene import Scene

_LENGTH = const(16)


async def run(screen: "Screen") -> None:
    lines = []
    for event in gather(screen.match.events)[-_LENGTH:]:
        first, *others = wrap(sentence(screen.scenes.names, event), screen.app.stage.columns - 2)
        lines += ["· " + first] + ["  " + line for line in others]
    await leaf(screen.app, [(screen.app.words("log"), LINE_BREAK.join(lines), "")], from_the_end=True)


def still(screen: "Screen", events: "list[Event]") -> "Scene":
    scene, told = screen.scenes.chart(screen.table), gather(events)
    if not told:
        screen.scenes.panel(
            scene, screen.app.words("game-over" if screen.table.ending else "start-position"), -1
        )
        return scene
    dice = list(told[0][2]) if told[0][0] == "rolled" else None
    weighty = [event for event in told if event[0] in ("bankrupt", "card")] or told
    screen.scenes.panel(scene, sentence(screen.scenes.names, weighty[-1]), weighty[-1][1], dice)
    return scene
