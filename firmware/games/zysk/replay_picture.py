"""Draws one step of a replay of Zysk: the chart, and the most important event in the message panel."""

from firmware.games.zysk.event_texts import gather, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.scene import Scene


def replay_picture(scenes: "Scenes", table: "Position", events: "list[Event]") -> "Scene":
    scene, told = scenes.chart(table), gather(events)
    if not told:
        scenes.panel(scene, scenes.app.words("game-over" if table.ending else "start-position"), -1)
        return scene
    first = events[0]
    run = ([run for run in told if run[0][0] in ("bankrupt", "card")] or told)[-1]
    _, seat = run[-1][:2]
    scenes.panel(scene, sentence(scenes.names, run), seat, list(first[2]) if first[0] == "rolled" else None)
    return scene
