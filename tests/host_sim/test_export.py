"""`export` writes stored games as records, and names the ones that it cannot read."""

import json

import pytest

from firmware.storage.saves import Save
from host_sim.errors import BadInput
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from host_sim.records import GAMES, export_games, read_record, write_record
from tests.fuzzing import mutants, rounds
from tests.random_play import random_match, random_terms
from tests.samples import BAY, TRAP


@pytest.fixture
def store():
    return MemoryStore()


def played(reference, seed=2):
    board = load_map(reference)
    return random_match(GAMES[board.game].start, random_terms(board.game, board.data, seed))


def result(match):
    return (
        match.terms.seats,
        match.terms.options,
        match.terms.map_data,
        GAMES[match.terms.game].describe(match.state),
    )


def test_every_game_becomes_a_record_with_an_owners_map_beside_it(store, tmp_path):
    games = {
        "gonitwa": played(TRAP),
        "past-1-zysk-won": played("zysk"),
        "past-2-zysk-won": played(BAY, 4),
        "zysk": played(BAY),
    }
    for name, match in games.items():
        Save(store, name).write(match)
    paths = export_games(store, tmp_path / "new" / "folder")
    assert {path.stem: result(read_record(path)) for path in paths} == {
        name: result(match) for name, match in games.items()
    }
    assert sorted(path.name for path in paths[0].parent.glob("*.toml")) == [
        "gonitwa-map.toml",
        "zysk-map.toml",
    ]


def test_exporting_again_overwrites_nothing_and_doubles_nothing(store, tmp_path):
    Save(store, "zysk").write(first := played("zysk"))
    assert export_games(store, tmp_path) == export_games(store, tmp_path) == [tmp_path / "zysk.txt"]
    Save(store, "zysk").write(played("zysk", 4))
    assert export_games(store, tmp_path) == [tmp_path / "zysk-2.txt"]
    assert result(read_record(tmp_path / "zysk.txt")) == result(first)


def test_a_damaged_game_is_named_and_the_others_are_written(store, tmp_path):
    store.write("gonitwa.log", b"rubbish")
    Save(store, "zysk").write(played("zysk"))
    with pytest.raises(BadInput, match="gonitwa.log is damaged. Wrote 1 other game to"):
        export_games(store, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["zysk.txt"]


def test_the_sound_part_of_a_damaged_game_is_written(store, tmp_path):
    match, save = played("zysk", seed=4), Save(store, "zysk")
    for count in (100, 110):
        match.seek(count)
        save.write(match)
    store.write("zysk.tip", store.read("zysk.tip")[:-1] + b"?")
    with pytest.raises(BadInput, match="zysk.tip is damaged, so zysk.txt has the first 100 actions"):
        export_games(store, tmp_path)
    assert (tmp_path / "zysk.txt").read_text("utf-8") == write_record(
        match.terms, match.actions[:100], "zysk"
    )


def test_a_game_that_cannot_be_opened_is_not_called_damaged(store, tmp_path, monkeypatch):
    def refuse(name):
        raise PermissionError(13, "Permission denied")

    Save(store, "zysk").write(played("zysk"))
    monkeypatch.setattr(store, "read", refuse)
    with pytest.raises(BadInput, match="cannot be opened: Permission denied"):
        export_games(store, tmp_path)


def test_a_stored_name_cannot_leave_the_folder(store, tmp_path):
    Save(store, "a\\..\\..\\c:b").write(played("zysk"))
    assert export_games(store, tmp_path) == [tmp_path / "a_______c_b.txt"]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"seats": [0]},
        {"seats": [0, 9]},
        {"options": {"rounds": 0}},
        {"options": {"plane-counts\nend": 1}},
        {"options": {"plane-counts": 2}},
    ],
)
def test_terms_that_no_record_could_hold_are_damage(store, tmp_path, change):
    match = played("zysk")
    match.seek(0)
    vars(match.terms).update(change)
    Save(store, "zysk").write(match)
    with pytest.raises(BadInput, match="zysk.log is damaged"):
        export_games(store, tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("sample", [BAY, TRAP], ids=["zysk", "gonitwa"])
@rounds(80, 5000)
def test_a_fuzzed_stored_map_is_exported_whole_or_refused(store, tmp_path, sample, count):
    match, refused = played(sample), 0
    for number, mutant in enumerate(mutants(match.terms.map_data, count)):
        match.terms.map_data = mutant
        Save(store, "game").write(match)
        try:
            (path,) = export_games(store, tmp_path / str(number))
        except BadInput:
            refused += 1
        else:
            assert json.loads(read_record(path).terms.map_data) == json.loads(mutant)
    assert 0 < refused < count


@pytest.mark.parametrize("sample", [BAY, TRAP], ids=["zysk", "gonitwa"])
def test_a_stored_map_with_other_spacing_is_exported_whole(store, tmp_path, sample):
    match = played(sample)
    compiled = match.terms.map_data
    match.terms.map_data = json.dumps(json.loads(compiled), indent=1).encode()
    Save(store, "game").write(match)
    (path,) = export_games(store, tmp_path)
    assert read_record(path).terms.map_data == compiled
