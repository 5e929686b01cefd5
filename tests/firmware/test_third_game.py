"""The race in tests/race follows docs/adding-a-game.md, and so gets all that the shared code offers."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

import firmware.app
from firmware.storage.settings import LANGUAGES
from host_sim.assets.bundle import bundle, entries
from host_sim.cli import main
from host_sim.formats.stores import FolderStore
from host_sim.games.game_list import GAMES
from host_sim.maps import load_map
from tests.firmware.console import SIZES, Console
from tests.race.firmware.definition import Race
from tests.race.host.definition import RACE

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def one_entry_in_each_list(monkeypatch):
    monkeypatch.setattr(firmware.app, "GAMES", (*firmware.app.GAMES, ("race", lambda: Race, ())))
    monkeypatch.setitem(GAMES, RACE.name, RACE)


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()[status != 0]

    return run


@pytest.fixture
def own_map(run, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(run("map", "new", "race").replace("goal = 20", "goal = 12"))
    return path


def run_to_the_end(console):
    for _ in range(50):
        if console.state.winners:
            return list(console.state.places)
        console.press("a")
    raise AssertionError("the race never ended")


def test_it_is_played_undone_saved_resumed_and_replayed_through_the_shared_screens(monkeypatch):
    console = Console(monkeypatch)
    console.press("@game.race @new @start")
    rolled = console.state.die
    console.press("a")
    assert console.state.places == [rolled, 0]
    console.press("b @undo")
    assert console.state.places == [0, 0]
    console.press("a a")
    hare, snail = console.state.places
    rolled = console.state.die
    console.press("down a")
    assert snail > 0 and console.state.places == [hare, max(0, snail - rolled)]
    picture = console.pixels()
    console.restart()
    console.press("@resume.race")
    assert console.pixels() == picture
    end = run_to_the_end(console)
    assert f"{('Hare', 'Snail')[console.state.winners[0]]} wins!" in console.text()
    console.press("b @results a @replay")
    assert "Places 0 and 0" in console.text()
    console.press("down down down")
    assert "Places {} and {}".format(*end) in console.text()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SIZES)
def test_every_shared_screen_finds_its_texts_and_sprites(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    console.press("@game.race @rules")
    assert {"en": "6 pips", "pl": "6 oczek"}[language] in console.text()
    console.press("b @new @head-start @start")
    assert console.state.places == [0, 3] and len(console.sprites("race-runner")) == 2
    console.press("b @hint a b @log b b @leave @resume")
    assert max(run_to_the_end(console)) >= 20


def test_its_maps_are_started_checked_and_drawn(run, own_map, tmp_path):
    assert run("map", "check", "race") == "Meadow: a valid race map\n20 fields to the goal\n"
    assert run("map", "check", "race", "--lang", "pl").endswith("\n20 pól do mety\n")
    assert run("map", "check", own_map) == "My board: a valid race map\n12 fields to the goal\n"
    run("map", "show", "race", "--out", tmp_path / "map.png")
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.width == 21 * 50
    own_map.write_text('game = "race"\nname = "Far"\ngoal = 99\n')
    assert "line 3: goal: expected a whole number from 10 to 30" in run("map", "check", own_map, status=2)


def test_a_game_on_an_owners_map_is_exported_and_replayed(monkeypatch, run, own_map, tmp_path):
    console = Console(monkeypatch, maps=[load_map(str(own_map))])
    console.desktop.store = FolderStore(tmp_path / "data")
    console.restart()
    console.press("@game.race @new @head-start @start")
    end = run_to_the_end(console)
    record = Path(run("export", "--data-dir", tmp_path / "data", "--out", tmp_path / "out").strip())
    assert record.read_text().startswith("game race\nmap race-map.toml\noption head-start 3\nseat 1 person\n")
    assert json.loads(run("replay", record, "--json")) == {"over": True, "places": end, "names": [None] * 2}
    assert 12 <= max(end) < 20
    run("replay", record, "--data-dir", tmp_path / "data", "--screenshot", tmp_path / "replay.png")
    with Image.open(tmp_path / "replay.png") as picture:
        assert picture.size == (240, 240)


def test_a_typed_record_is_read_and_a_mistake_in_it_is_placed(run, tmp_path):
    record, text = tmp_path / "race.txt", "game race\nmap race\nroll 5\nrun\ndone\nroll 2\npush\n"
    record.write_text(text)
    assert json.loads(run("replay", record, "--json")) == {
        "over": False,
        "places": [3, 0],
        "names": [None] * 2,
    }
    record.write_text(text + "run\n")
    assert "race.txt, line 8: 'run' cannot come now" in run("replay", record, "--json", status=2)


def test_its_assets_are_built_with_those_of_the_other_games():
    assert json.loads(bundle(240, 240)["map-race"]) == {"name": "Meadow", "goal": 20}
    big, small = entries(240, 240), entries(160, 128)
    assert big["pl/common/game.race"].decode() == "Wyścig" and big["en/common/game.zysk"] == b"Zysk"
    for name in ("art/race-runner", "art/race-flag", "picture/race/0,0"):
        assert big[name] != small[name]


def test_the_demo_plays_it(monkeypatch, run, tmp_path):
    monkeypatch.setattr("host_sim.cli.demo.GAMES", {RACE.name: RACE})  # The others take long.
    told = run("demo", "--seed", 1, "--out", tmp_path / "demo.gif")
    assert re.match(r"Race: won by (hare|snail) \(level 1\); places \d+ and \d+\n", told)


def test_its_device_code_loads_on_micropython(micropython):
    script = "from tests.race.firmware.definition import Race\n"
    script += "for part in 'rules presenter person computer'.split():\n    getattr(Race(), 'load_' + part)()"
    done = subprocess.run([micropython, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_steps_link_to_every_file_of_the_example():
    page = ROOT / "docs/adding-a-game.md"
    linked = {(page.parent / link).resolve() for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))}
    assert [path for path in linked if not path.exists()] == []
    files = {path for path in (ROOT / "tests/race").rglob("*") if path.suffix in (".py", ".toml", ".txt")}
    assert {path for path in files if path.name != "__init__.py"} <= linked
