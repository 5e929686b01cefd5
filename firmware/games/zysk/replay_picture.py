"""Draws one step of a replay of Zysk: the chart, and the most important event in the message panel."""

from firmware.games.zysk.event_texts import gather, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.scene import Scene


def replay_picture(scenes: "Scenes", table: "Position", events: "list[Event]") -> "Scene":
    scene, told = scenes.chart(table), gather(events)
    if not told:
        scenes.panel(scene, scenes.app.words("game-over" if table.ending else "start-position"), -1)
        return scene
    dice = list(told[0][2]) if told[0][0] == "rolled" else None
    weighty = [event for event in told if event[0] in ("bankrupt", "card")] or told
    scenes.panel(scene, sentence(scenes.names, weighty[-1]), weighty[-1][1], dice)
    return scene
