import pytest

from firmware.storage.envelope import Unreadable, unwrap, wrap
from firmware.storage.set_aside import set_aside
from firmware.storage.settings import Settings
from firmware.storage.settings_file import read_settings, write_settings
from tests.fuzzing import mutants, rounds
from tools.flash_model import Flash


def values(settings):
    return {name: value for name, value in vars(settings).items() if name != "store"}


def read(store):
    settings = Settings(store)
    read_settings(settings)
    return values(settings)


def chosen(store):
    settings = Settings(store)
    settings.language, settings.sound, settings.brightness, settings.speed = "pl", 0, 2, 2
    settings.choices["zysk.rounds"] = 30
    settings.tallies["zysk.2.won"] = 3
    return settings


def test_a_cut_at_any_write_or_erase_leaves_the_old_settings_or_the_new():
    flash = Flash(blocks=16)
    settings, before = chosen(flash.store()), read(flash.store())
    for number in range(40):  # until they no longer fit in the folder's own block
        settings.tallies[f"gonitwa.{number}.won"] = 1
        found = [read(cut.store()) for cut in flash.power_cuts(lambda: write_settings(settings))]
        assert found[-1] == values(settings)
        assert all(kept in (before, found[-1]) for kept in found)
        before = found[-1]


def test_damaged_settings_change_nothing_and_are_set_aside():
    store = Flash(blocks=16).store()
    defaults = read(store)
    write_settings(chosen(store))
    store.write("settings.dat", damaged := store.read("settings.dat").replace(b'"pl"', b'"en"'))
    settings = Settings(store)
    with pytest.raises(Unreadable, match="damaged"):
        read_settings(settings)
    assert values(settings) == defaults
    assert store.read(set_aside(store, settings.faulty_file)) == damaged
    assert read(store) == defaults


@rounds(400, 20_000)
def test_fuzzed_settings_are_sound_or_refused(count):
    store = Flash(blocks=16).store()
    write_settings(chosen(store))
    accepted = 0
    for mutant in mutants(unwrap(store.read("settings.dat"))[0], count):
        store.write("settings.dat", wrap(mutant))
        try:
            found = read(store)
        except Unreadable:
            continue
        accepted += 1
        assert found["language"] in ("", "pl", "en")
        assert found["brightness"] in range(1, 6) and found["speed"] in range(3)
        assert all(
            isinstance(number, int) for number in [*found["choices"].values(), *found["tallies"].values()]
        )
    assert 0 < accepted < count
