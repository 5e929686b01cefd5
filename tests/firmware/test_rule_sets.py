"""The row of the new-game screen that sets all the house rules at once."""

import pytest

from firmware.games.zysk.definition import Zysk
from firmware.storage.settings_file import keep_settings
from host_sim.assets.texts import read_sections
from tests.firmware.console import SIZES, Console

NEW = "@game.zysk @new @own-game "
FAMILY = {"rounds": 20, "easy-landing": 1, "small-tolls": 1, "plane-counts": 1, "credit": 1}


def started(console):
    console.press("@start")
    return console.presenter.match.terms.options


@pytest.mark.parametrize(("seats", "options"), [("", {"rounds": 60}), ("@name.2 ", {})])
@pytest.mark.parametrize("turns", ["", "@rules a"])
def test_the_rulebook_comes_first_with_the_limit_that_suits_the_players(monkeypatch, seats, options, turns):
    console = Console(monkeypatch)
    console.press(NEW + seats + turns)
    assert "Rules By the rulebook Rounds" in console.text()
    assert started(console) == options


@pytest.mark.parametrize("route", ["@rules", "@name.2 @rules", "@rules @name.2", "@rules @name.2 left"])
def test_the_family_rules_hold_for_any_number_of_players(monkeypatch, route):
    console = Console(monkeypatch)
    console.press(NEW + route)
    assert "Rules Family" in console.text()
    assert started(console) == FAMILY


def test_a_set_keeps_a_value_that_the_advice_would_change(monkeypatch):
    monkeypatch.setattr(Zysk, "rule_sets", (Zysk.rule_sets[0], ("family-rules", FAMILY | {"rounds": 60})))
    console = Console(monkeypatch)
    console.press(NEW + "@rules @name.2")
    assert started(console) == FAMILY | {"rounds": 60}


@pytest.mark.parametrize(("turn", "name"), [("right", "By the rulebook"), ("left", "Family")])
def test_a_single_rule_makes_them_the_players_own_until_the_row_is_turned(monkeypatch, turn, name):
    console = Console(monkeypatch)
    console.press(NEW + "@rules @rounds")
    assert "Rules Your own" in console.text()
    console.press("up " + turn)
    assert "Rules " + name in console.text()


@pytest.mark.parametrize(
    ("route", "name", "options"),
    [("@rules", "Family", FAMILY), ("@rules @rounds", "Your own", FAMILY | {"rounds": 30})],
)
def test_the_choice_is_remembered(monkeypatch, route, name, options):
    console = Console(monkeypatch)
    console.press(NEW + route)
    assert started(console) == options
    console.restart()
    console.press(NEW)
    assert "Rules " + name in console.text()


@pytest.mark.parametrize(
    ("rounds", "plane", "name", "options"),
    [(60, 0, "By the rulebook", {"rounds": 60}), (20, 1, "Your own", {"rounds": 20, "plane-counts": 1})],
)
def test_choices_stored_before_there_were_sets_still_hold(monkeypatch, rounds, plane, name, options):
    console = Console(monkeypatch)
    console.press("")
    console.app.settings.choices = {"zysk.rounds": rounds, "zysk.plane-counts": plane}
    keep_settings(console.app.settings)
    console.restart()
    console.press(NEW)
    assert "Rules " + name in console.text()
    assert started(console) == options


@pytest.mark.parametrize(
    ("route", "options"),
    [
        ("@name.2 @credit", {"rounds": 60, "credit": 1}),
        ("@name.2 @credit a", {}),
        ("@rounds @small-tolls", {"small-tolls": 1}),
    ],
)
def test_a_rule_changes_the_rounds_only_if_it_changes_the_advice(monkeypatch, route, options):
    console = Console(monkeypatch)
    console.press(NEW + route)
    assert started(console) == options


def test_a_game_without_sets_has_no_such_row(monkeypatch):
    console = Console(monkeypatch)
    console.press("@game.gonitwa @new")
    assert "Must capture" in console.text() and "Rules" not in console.text()


@pytest.mark.parametrize(("board", "language"), [(b, tongue) for b in SIZES for tongue in ("en", "pl")])
def test_each_name_shows_in_full_without_scrolling(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    for route, key in ((NEW, "by-rulebook"), ("@rules", "family-rules"), ("@rounds", "players-own")):
        console.press(route)
        assert console.app.words(key) in console.text()


def test_the_chapter_on_the_family_rules_gives_their_number_of_rounds():
    rounds = dict(Zysk.rule_sets)["family-rules"]["rounds"]
    english, polish = read_sections()["zysk-rules"]["family.text"]
    assert f"{rounds} rounds" in english and f"{rounds} rund" in polish
