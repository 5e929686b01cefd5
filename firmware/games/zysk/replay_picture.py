"""Draws one step of a replay of Zysk: the chart, and the most important event in the message panel."""

from firmware.games.zysk.event_texts import gather, sentence
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.ui.scene import Scene

_BY_WEIGHT = ("sailed", "bought", "paid", "sold", "card", "office", "plane", "bankrupt")  # the least first


def replay_picture(scenes: "Scenes", table: "Position", events: "list[Event]") -> "Scene":
    scene, told = scenes.chart(table), gather(events)
    if not told:
        scenes.panel(scene, scenes.app.words("game-over" if table.ending else "start-position"), -1)
        return scene
    run, first = told[-1], events[0]
    for kind in _BY_WEIGHT:
        run = ([each for each in told if each[0][0] == kind] or [run])[0]
    _, seat = run[-1][:2]
    text = sentence(scenes.names, run).split(LINE_BREAK)[0]  # The top bar shows a debt.
    dice: tuple[int, ...] = ()
    if first[0] == "rolled":
        _, _, dice = first
    scenes.panel(scene, text, seat, list(dice))
    return scene
