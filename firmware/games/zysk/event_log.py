"""Shows past events of Zysk: the latest ones as a list, or one step of a replay on the chart."""

from engine.const import const
from firmware.games.zysk.event_texts import gather, sentence
from firmware.ui.pages import show_pages
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.scene import Scene

_LENGTH = const(16)


async def show_log(scenes: "Scenes", events: "list[Event]") -> None:
    lines = []
    for event in gather(events)[-_LENGTH:]:
        first, *others = wrap(sentence(scenes.names, event), scenes.app.stage.columns - 2)
        lines += ["· " + first] + ["  " + line for line in others]
    await show_pages(scenes.app, [(scenes.app.words("log"), LINE_BREAK.join(lines), "")], from_the_end=True)


def replay_picture(scenes: "Scenes", table: "Position", events: "list[Event]") -> "Scene":
    scene, told = scenes.chart(table), gather(events)
    if not told:
        scenes.panel(scene, scenes.app.words("game-over" if table.ending else "start-position"), -1)
        return scene
    dice = list(told[0][2]) if told[0][0] == "rolled" else None
    weighty = [event for event in told if event[0] in ("bankrupt", "card")] or told
    scenes.panel(scene, sentence(scenes.names, weighty[-1]), weighty[-1][1], dice)
    return scene
