"""The commands of docs/formats.md, and how they fail."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest
from PIL import Image

from firmware.storage.saves import Save
from host_sim.cli import main
from host_sim.formats.stores import FolderStore
from host_sim.maps import load_map
from host_sim.records import GAMES, read_record
from tests.frozen_states import frozen_state
from tests.fuzzing import run_capped
from tests.random_play import random_match, random_terms
from tests.samples import BAY, SAMPLES, TRAP

PROGRAM = [sys.executable, "-m", "host_sim"]
AVENUE = "w e5,f4,g4,f7,e7,h5 f5,f6,g5,g6,e6,e4,h6"
TOLL = (SAMPLES / "records" / "zysk-toll.txt").read_text(encoding="utf-8")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


def upto(line):
    return TOLL[: TOLL.index(line)]


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"prl-pocket {version('prl-pocket')}\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "invalid choice: 'chess'"),
        ("map", "required"),
        ("map check none.toml", "none.toml: no such file"),
        ("map new chess", "invalid choice"),
        ("map new zysk --out no/such/folder.toml", "folder.toml: No such file"),
        ("map show zysk --out map.jpg", "must end in .png"),
        ("map show zysk --out no/map.png", "map.png: No such file"),
        ("gonitwa moves --map zysk --position w", "a map for zysk"),
        ("gonitwa moves --position w", "--position: expected"),
        ("gonitwa moves --position w --option rounds", "--option: unknown option 'rounds'"),
        ("gonitwa perft --position w --depth -1", "--depth: it must be a whole number from 0 to 200"),
        ("gonitwa engine --level 6", "the level must be 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5 or 5"),
        ("gonitwa engine --level 1 --seed soon", "--seed"),
        ("zysk engine --level 4", "must be 1, 2 or 3"),
        ("zysk selfplay --players 1", "2 to 4 players"),
        ("zysk selfplay --players 1,1,1,1,1", "2 to 4 players"),
        ("zysk selfplay --players 1,4", "must be 1, 2 or 3"),
        ("zysk selfplay --players 1,1 --rounds 0", "from 1 to 999"),
        ("zysk selfplay --players 1,1 --rounds 5 --option rounds=6", "both given"),
        ("replay none.txt --json", "none.txt: cannot be read"),
        ("replay . --json", "cannot be read"),
        ("export --data-dir none --out records", "none: no such folder"),
        ("--seed 1 zysk selfplay --players 1,1", "put options after 'zysk'"),
    ],
)
def test_bad_input_is_one_line_and_status_2(cli, words, message):
    told = cli(words, status=2)
    assert message in told
    assert (told.count("\n"), cli.printed.out) == (1, "")


def test_map_check_prints_a_summary_and_warns(cli):
    assert cli("map check", BAY).splitlines() == [
        "Zatoka Gdańska: a valid zysk map",
        "4 ports: Gdynia Główna, Oslo, Rio, Lima",
        "4 routes, 10 sea fields, 2 information fields",
        "slots: 10 red, 7 yellow, 8 blue; 10 office sites; 11 cards",
    ]
    assert "32 fields (15 green, 15 violet, 2 neutral), 33 arrows" in cli("map check", TRAP)
    assert "warning" in cli.printed.err


@pytest.mark.parametrize("game", GAMES)
def test_map_new_check_and_show(cli, tmp_path, game):
    cli(f"map new {game} --out mine.toml")
    assert (tmp_path / "mine.toml").read_text(encoding="utf-8") == cli(f"map new {game}")
    assert "exists already" in cli(f"map new {game} --out mine.toml", status=2)
    assert cli("map check mine.toml").startswith(f"My board: a valid {game} map")
    cli("map show mine.toml --out mine.png")
    with Image.open(tmp_path / "mine.png") as picture:
        assert picture.width > 1000


def test_moves_and_perft(cli):
    assert cli("gonitwa moves --map gonitwa --position", "w c3 d3,e3,h8") == "c3-c2\nc3xd3xe3\n"
    assert cli("gonitwa moves --option must-capture --position", "w c3 d3,h8") == "c3xd3\n"
    assert cli("gonitwa moves --option pawns 2 --map", TRAP, "--position", "w 15 20") == "15-16\n15-31\n"
    assert cli("gonitwa perft --map gonitwa --depth 3 --position", AVENUE) == "2374\n"
    assert cli("gonitwa perft --depth 0 --position", AVENUE) == "1\n"


def test_a_drawn_position_has_no_moves_but_perft_ignores_draws(cli):
    assert cli("gonitwa moves --position", "b f5,j2 k4 100") == ""
    assert cli("gonitwa perft --depth 4 --position", "b f5,j2 k4 100") == "136\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_gonitwa_engine_answers_each_position_alike(cli, encoding):
    asked = f"{AVENUE}\r\n\r\nw c3 d3\r\n{AVENUE} # again\r\n".encode(encoding)
    first, win, again = cli("gonitwa engine --map gonitwa --level 2 --seed 7", stdin=asked).split()
    assert first == again
    assert first in cli("gonitwa moves --position", AVENUE).split()
    assert win == "c3xd3"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"w c3", "expected"),
        (b"w c3 -", "there is no move"),
        (b"w \x81 c3", "this is not plain"),
        (b"\0", "this is not plain"),
    ],
)
def test_the_gonitwa_engine_names_a_bad_line(cli, line, message):
    told = cli("gonitwa engine --level 1", stdin=b"w b1 j9\n" + line, status=2)
    assert f"standard input, line 2: {message}" in told
    assert cli.printed.out == "b1-c1\n"


def test_selfplay_prints_a_repeatable_record_that_replays(cli, tmp_path):
    shutil.copy(BAY, tmp_path / "my bay.toml")
    words = "zysk selfplay --players 3,1,2 --rounds 6 --option plane-counts --map"
    record = cli(words, "my bay.toml", "--seed", 1)
    assert record.splitlines()[:6] == [
        *("game zysk", "map my bay.toml", "players 3"),
        *("option plane-counts", "option rounds 6", "seat 1 computer 3"),
    ]
    assert record == cli(words, "my bay.toml", "--seed", 1) != cli(words, "my bay.toml", "--seed", 2)
    (tmp_path / "game.txt").write_text(record, encoding="utf-8")
    assert json.loads(cli("replay game.txt --json"))["over"]


def test_selfplay_stops_after_100_rounds_unless_told(cli):
    assert "\noption rounds 100\n" in cli("zysk selfplay --map zysk --players 1,1,1,1 --seed 3")


@pytest.mark.parametrize(
    ("before", "keywords"),
    [
        ("start newyork", {"start"}),
        ("buy yellow blue", {"buy", "done"}),
        ("move rio capetown", {"move"}),
        ("roll 3\n", {"roll", "pass"}),
        ("sell yellow@sydney", {"sell"}),
    ],
)
def test_the_zysk_engine_answers_with_one_legal_line_and_does_not_apply_it(cli, tmp_path, before, keywords):
    answer, again = cli(
        "zysk engine --level 3 --seed 1", stdin=upto(before) + "go\nGO # again\n"
    ).splitlines()
    assert answer == again
    assert answer.split()[0] in keywords
    (tmp_path / "game.txt").write_text(
        upto(before) + {"roll": "roll 1"}.get(answer, answer), encoding="utf-8"
    )
    cli("replay game.txt --json")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        *((upto(line), "chance decides") for line in ("tile red", "deck low", "first 3", "roll 6")),
        (TOLL, "after the end"),
        ("game zysk\n", "line 2: the record lacks"),
        ("game gonitwa\n", "line 1: this engine plays zysk"),
    ],
    ids=range(7),
)
def test_go_where_nobody_chooses_is_bad_input(cli, asked, message):
    assert message in cli("zysk engine --level 1", stdin=asked + "go\n", status=2)


def test_replay_prints_the_last_state(cli):
    record = SAMPLES / "records" / "zysk-card.txt"
    (line,) = cli("replay --json", record).splitlines()
    assert json.loads(line) == frozen_state(record) | {"names": [None] * 3}


@pytest.mark.parametrize("name", ["zysk-toll", "gonitwa-resigned"])
def test_replay_without_json_shows_the_record_and_stores_nothing(cli, tmp_path, name):
    record = SAMPLES / "records" / f"{name}.txt"
    cli("replay --data-dir data --screenshot record.png", record)
    cli("--data-dir data --screenshot menu.png")
    assert (tmp_path / "record.png").read_bytes() != (tmp_path / "menu.png").read_bytes()
    assert not list(tmp_path.glob("data/*.log"))


def test_export_writes_the_simulators_games(cli, tmp_path):
    (tmp_path / "data").mkdir()
    assert "No games" in cli("export --data-dir data --out records")
    match = random_match(GAMES["gonitwa"].start, random_terms("gonitwa", load_map(TRAP).data, 1))
    Save(FolderStore(tmp_path / "data"), "gonitwa").write(match)
    assert (
        read_record(tmp_path / cli("export --data-dir data --out records").strip()).actions == match.actions
    )


def engine_process():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    process = subprocess.Popen([*PROGRAM, "gonitwa", "engine", "--level", "1"], bufsize=0, env=env, **pipes)
    process.stdin.write(b"w b1 j9\n")
    assert process.stdout.readline().strip() == b"b1-c1"  # while its input is still open
    return process


@posix
def test_ctrl_c_is_no_traceback():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    with engine_process() as process:
        signal.signal(signal.SIGINT, before)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@posix
def test_a_closed_pipe_is_no_traceback():
    with engine_process() as process:
        process.stdout.close()
        process.stdin.write(b"w b1 j9\n")
        assert (process.wait(60), process.stderr.read()) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_message():
    with open("/dev/full", "wb") as full:
        done = subprocess.run(
            [*PROGRAM, "map", "check", "zysk"], stdout=full, stderr=subprocess.PIPE, timeout=60
        )
    assert (done.returncode, done.stderr) == (2, b"prl-pocket: No space left on device\n")


@pytest.mark.parametrize(("console", "shown"), [(True, b"Gda\\u0144ska"), (False, "Gdańska".encode())])
def test_a_console_escapes_what_it_lacks_and_a_file_gets_utf_8(monkeypatch, console, shown):
    class Output(io.BytesIO):
        def isatty(self):
            return console

    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(output := Output(), "ascii"))
    assert main(["map", "check", BAY]) == 0
    assert shown in output.getvalue()


def test_an_endless_line_on_standard_input_is_refused_under_caps():
    done = run_capped("zysk", "engine", "--level", "1", stdin=b"a" * 10**7)
    assert (done.returncode, b"line 1: too long" in done.stderr) == (2, True)
