"""A third game needs rules (tests/engine/race.py), a screen and texts, and no change to shared code."""

import sys
from types import ModuleType, SimpleNamespace

from engine.game import PERSON
from firmware.play.session import Session
from firmware.ui import keys
from host_sim.assets import entries
from host_sim.assets.packing import library
from tests.engine import race
from tests.firmware.console import Console

TEXTS = {
    "common/game.race": "Race",
    "common/resume.race": "Continue Race",
    "race/name.0": "Hare",
    "race/name.1": "Snail",
    "race/level.1": "It only runs.",
    "race/undo.note": "Take a step back.",
    "race/undo.no": "The die is cast.",
    "race/log": "So far",
    "race/log.note": "Step through it.",
    "race/surrender": "Give up",
    "race/surrender.no": "Never.",
}


class Screen(Session):
    def computer(self):
        def think(view, level, rng):
            yield
            return view.legal()[:1]

        return SimpleNamespace(think=think)

    def still(self, events):
        scene = self.app.scene()
        scene.page("Places {} and {}".format(*self.match.state.places))
        return scene

    def result(self):
        return self.still([])

    def show_thinking(self, beat, key):
        self.app.show(self.still([]))

    async def choose(self):
        self.app.show(self.still([]))
        while await self.key() != keys.A:
            pass
        return self.match.state.legal()[:1]

    async def narrate(self, before, events):
        self.app.show(self.still(events))


def with_race(monkeypatch):
    offer = {"SEATS": (PERSON, 1), "LEVELS": 1, "HOUSE_RULES": (), "EXTRAS": ()}
    offer |= {"top_level": lambda app: 1, "icon": lambda colour: ("", 0)}
    screen = {"Screen": Screen, "start": lambda terms: race.Race(20)}
    for name, contents in (("race", {}), ("race.offer", offer), ("race.screen", screen)):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        vars(sys.modules[name]).update(contents)
    monkeypatch.setattr("firmware.app.GAMES", (("race", "race"),))
    console = Console(monkeypatch)
    texts = {f"en/{key}": text.encode() for key, text in TEXTS.items()}
    console.desktop.assets.files |= {
        "library": library(entries(240, 240) | texts),
        "map-race": b'{"name": "Track"}',
    }
    console.restart()
    return console


def test_it_is_played_undone_saved_and_replayed_through_the_shared_screens(monkeypatch):
    console = with_race(monkeypatch)
    console.press("@game.race @new @start a")
    assert console.state.places[0] > 0
    console.press("b @undo")
    assert console.state.places == [0, 0]
    console.press("a a a")
    places = console.text()
    console.restart()
    console.press("@resume.race")
    assert console.text() == places
    for _ in range(40):
        console.press("" if console.state.winners else "a")
    end = "Places {} and {}".format(*console.state.places)
    console.press("b @results a")
    assert "Places 0 and 0" in console.text()
    console.press("down down down")
    assert end in console.text()
