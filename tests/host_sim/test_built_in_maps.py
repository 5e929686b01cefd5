"""A game may have several built-in maps, and each is known by its id everywhere."""

import json
from binascii import crc32

import pytest

from firmware.storage.saves import Save
from firmware.ui.layouts import layout_name
from host_sim.assets.bundle import bundle
from host_sim.assets.texts import read_sections
from host_sim.cli import main
from host_sim.errors import BadInput
from host_sim.formats.stores import MemoryStore
from host_sim.maps import built_in_id, built_in_maps, load_map, load_map_for
from host_sim.records import GAMES, export_games, read_record
from tests.generated_maps import compiled
from tests.random_play import random_match, random_terms
from tests.samples import BAY


def test_no_two_built_in_maps_share_an_id_and_each_is_of_its_game():
    listed = [(map_id, game.name) for game in GAMES.values() for map_id in game.built_in_maps]
    assert [(map_id, each.game) for map_id, each in built_in_maps().items()] == listed


def test_each_further_map_has_the_note_that_marks_it_as_built_in():
    wanted = {f"map.{name}.{at}" for name, game in GAMES.items() for at in range(1, len(game.built_in_maps))}
    assert {
        key for key in read_sections()["common"] if key.startswith("map.") and key[-1].isdigit()
    } == wanted


def test_an_id_is_read_in_any_case_and_only_for_its_own_game():
    assert load_map("Baltyk").name == "Baltic"
    with pytest.raises(BadInput, match="baltyk.*zysk.*gonitwa"):
        load_map_for("gonitwa", "baltyk")


def test_an_edited_copy_is_the_owners():
    text = load_map("baltyk").as_toml()
    assert built_in_id(compiled(text)) == "baltyk"
    assert built_in_id(compiled(text.replace("Riga", "Ventspils"))) is None


def test_export_names_the_map_by_its_id_and_writes_no_copy(tmp_path):
    store, data = MemoryStore(), load_map("baltyk").data
    Save(store, "zysk").write(random_match(GAMES["zysk"].start, random_terms("zysk", data, 2)))
    assert export_games(store, tmp_path) == list(tmp_path.iterdir()) == [tmp_path / "zysk.txt"]
    assert "map baltyk" in (tmp_path / "zysk.txt").read_text("utf-8").splitlines()
    assert read_record(tmp_path / "zysk.txt").terms.map_data == data


def test_a_record_from_selfplay_replays(tmp_path, capsys):
    assert main(["zysk", "selfplay", "--map=baltyk", "--players=1,1", "--seed=1", "--rounds=3"]) == 0
    (tmp_path / "game.txt").write_text(capsys.readouterr().out, encoding="utf-8")
    state = read_record(tmp_path / "game.txt").state
    assert state.chart.name == "Baltic" and state.winners


def test_the_assets_hold_each_map_and_its_layout():
    assets = bundle(240, 240)
    for each in built_in_maps().values():
        assert each.data in assets.values()
        assert layout_name(each.game, crc32(each.data), 240, 240, 0) in assets


@pytest.mark.parametrize(
    ("references", "given", "own"),
    [
        (["baltyk"], b"map-zysk-01", []),
        (["zysk"], b"map-zysk", []),
        (["baltyk", BAY], b"map-zysk-01", ["map-own-zysk-01"]),
        ([BAY, "baltyk"], b"map-own-zysk-01", ["map-own-zysk-01"]),
    ],
)
def test_a_built_in_map_that_is_given_gets_no_copy(references, given, own):
    assets = bundle(240, 240, [load_map(each) for each in references])
    assert assets["map-given-zysk"] == given
    assert [name for name in assets if name.startswith("map-own-")] == own


def test_giving_a_built_in_map_does_not_replace_the_owners_of_the_same_name(tmp_path):
    drive, own = tmp_path / "drive", tmp_path / "own.toml"
    own.write_text(load_map("zysk").as_toml().replace("World", "Baltic"), encoding="utf-8")
    for reference in (own, "baltyk"):
        assert (
            main(["build", "--board=sprig", "--circuitpython", "--out", str(drive), f"--map={reference}"])
            == 0
        )
    (stored,) = drive.glob("prl-assets/map-own-*")
    assert json.loads(stored.read_bytes())["ports"][0]["name"] == "Gdynia"
    assert (drive / "prl-assets" / "map-given-zysk").read_bytes() == b"map-zysk-01"
