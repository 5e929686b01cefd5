"""How an owner's maps are named and kept."""

import json
import subprocess
import sys

import pytest

from firmware.ui.words import shorten
from host_sim.errors import BadInput
from host_sim.formats import own_maps
from host_sim.maps import Map, load_map, parse_map

FIRST, SECOND = "map-own-zysk-01", "map-own-zysk-02"


def typed(name, like="zysk"):
    """A built-in map as it compiles when it is typed in under another name."""
    built_in = load_map(like)
    return parse_map(Map(built_in.game, name, built_in.data).as_toml().splitlines(), "typed.toml").data


def stored(*maps):
    files = {"settings.dat": b"other"}
    for data in maps:
        files, _ = own_maps.add(files, "zysk", data)
    return files


def names(files):
    return [each.name for each in own_maps.listed(files)]


@pytest.mark.parametrize("name", ["My board", "Moja plansza", "The board from the attic", "x" * 80])
def test_a_second_map_of_one_name_is_kept_and_told_apart(name):
    files = stored(typed(name), typed(name, "baltyk"))
    first, second = names(files)
    assert files == {"settings.dat": b"other", FIRST: typed(name), SECOND: typed(second, "baltyk")}
    assert shorten(first, own_maps.MENU_LETTERS) != shorten(second, own_maps.MENU_LETTERS)
    for like, file in (("zysk", FIRST), ("baltyk", SECOND)):
        again, found = own_maps.add(files, "zysk", typed(name, like))
        assert (again, found.file) == (files, file)


def test_each_game_has_names_of_its_own():
    files, added = own_maps.add(stored(typed("Mine")), "gonitwa", typed("Mine", "gonitwa"))
    assert (added.file, names(files)) == ("map-own-gonitwa-01", ["Mine", "Mine"])


def test_a_map_added_after_a_removal_takes_no_others_file():
    files = own_maps.remove(stored(typed("A"), typed("B")), FIRST)
    assert names(own_maps.add(files, "zysk", typed("C"))[0]) == ["B", "C"]


def test_renaming_changes_only_the_name():
    files = own_maps.rename(stored(typed("A"), typed("B", "baltyk")), SECOND, " Gdyn\u0301ska ")
    assert files == stored(typed("A"), typed("Gdyńska", "baltyk"))


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "needs a name"), ("a", "already"), ("x" * 81, "80"), ("a\nb", "line break")]
)
def test_an_unfit_name_is_refused(name, cause):
    with pytest.raises(BadInput, match=cause):
        own_maps.rename(stored(typed("A"), typed("B")), SECOND, name)


def test_a_replaced_map_keeps_its_place_and_name():
    files = stored(typed("A"), typed("B"))
    assert own_maps.replace(files, SECOND, "zysk", typed("A", "baltyk")) == stored(
        typed("A"), typed("B", "baltyk")
    )
    with pytest.raises(BadInput, match="a map for gonitwa"):
        own_maps.replace(files, SECOND, "gonitwa", typed("A", "gonitwa"))


@pytest.mark.parametrize("damage", [b"", typed("A")[:99], b"\xff", b"[]", json.dumps({"name": 5}).encode()])
def test_a_damaged_map_stays_until_it_is_removed_or_replaced(damage):
    files, _ = own_maps.add({FIRST: damage}, "zysk", typed("A"))
    assert (names(files), files[FIRST]) == ([None, "A"], damage)
    assert own_maps.remove(files, FIRST) == {SECOND: typed("A")}
    assert names(own_maps.replace(files, FIRST, "zysk", typed("A", "baltyk"))) == ["A 2", "A"]
    with pytest.raises(BadInput, match="damaged"):
        own_maps.rename(files, FIRST, "B")


def test_only_an_owners_map_can_be_removed():
    with pytest.raises(BadInput, match="no such file"):
        own_maps.remove(stored(), "settings.dat")


def test_it_needs_nothing_that_a_browser_lacks():
    script = "import sys, host_sim.formats.own_maps; print({'PIL', 'tqdm', 'mpremote'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
