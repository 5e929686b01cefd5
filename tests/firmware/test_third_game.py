"""A third game needs rules (tests/engine/race.py), a screen and texts, and no change to shared code."""

from types import SimpleNamespace

from engine.game import PERSON
from firmware.play.definition import GameDefinition
from firmware.play.presenter import Presenter
from firmware.play.seats import PersonSeat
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


class RacePresenter(Presenter):
    def picture(self, events):
        scene = self.app.scene()
        scene.page("Places {} and {}".format(*self.match.state.places))
        return scene

    def result(self):
        return self.picture([])

    def show_thinking(self, beat, key):
        self.app.show(self.picture([]))

    async def show_events(self, before, events):
        self.app.show(self.picture(events))


class RacePerson(PersonSeat):
    async def choose(self):
        self.presenter.app.show(self.presenter.picture([]))
        while await self.presenter.key() != keys.A:
            pass
        return self.presenter.match.state.legal()[:1]


class Race(GameDefinition):
    name, usual_seats, levels, hint_level = "race", (PERSON, 1), 1, 1

    def load(self):
        pass

    def start(self, terms):
        return race.Race(20)

    def new_computer(self, state):
        def think(view, level, rng):
            yield
            return view.legal()[:1]

        return SimpleNamespace(think=think)

    def new_presenter(self, app, match):
        return RacePresenter(app, match)

    def new_person(self, presenter, computer):
        return RacePerson(presenter)


def with_race(monkeypatch):
    monkeypatch.setattr("firmware.app.GAMES", (Race(),))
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
