"""The installer against MicroPython's unix port with littlefs for its root, and the port's troubles."""

import errno
import os
import random
import re
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import serial
from mpremote.transport import TransportError

from host_sim.cli import main
from host_sim.cli.installing import install
from host_sim.deploy import noise_report
from host_sim.deploy.disk import at_once
from host_sim.deploy.found import BOARD_NOTE
from host_sim.deploy.install.file_list import FILE_LIST, with_file_list
from host_sim.deploy.install.installed_board import installed_board
from host_sim.deploy.install.update import found_on
from host_sim.deploy.usb import connection
from host_sim.errors import BadInput
from host_sim.formats.board_file import load_board, parse_board
from host_sim.formats.messages.phrases import say

GAME = Path(__file__).parents[1] / "samples/stored/saves/gonitwa.log"

RELEASED_MAIN = b"""import prl_archive
prl_archive.mount("/prl-games.bin")
try:
    import boards.sprig as wiring
    from firmware.drivers.micropython.start import start
    start(wiring)
finally:
    prl_archive.release()
"""
SAME = {BOARD_NOTE: b"# sprig\n", "prl-assets/font": b"same"}
OLD = SAME | {"prl-games.bin": b"old" * 900, "prl_archive.mpy": b"old", "prl-assets/map-own-zysk-02": b"map"}
RELEASED = OLD | {"main.py": RELEASED_MAIN, "prl-assets/library": b"stale", "prl-part": b"half"}
EARLIER = with_file_list(OLD | {"main.py": b"old", "prl-assets/stale": b""})
NEW = SAME | {
    "main.py": b"new",
    "prl-games.bin": b"new" * 900,
    "prl_archive.mpy": b"new",
    "prl-assets/map-own-zysk-01": b"map",
}
INSTALLED = with_file_list(NEW)
OWNERS = {
    "prl-saves/zysk.log": b"game",
    "notes.txt": b"mine",
    "prl-notes.txt": b"mine",
    "prl_tools.py": b"mine",
    "prl-assets/photo": b"mine",
    "prl-assets/map-own-notes.txt": b"mine",
}
after_any_install = pytest.mark.parametrize("before", [RELEASED, EARLIER], ids=["released", "listed"])


@after_any_install
def test_an_update_keeps_what_is_the_owners_and_leaves_nothing_stale(link, capsys, before):
    link.put(before | OWNERS)
    assert at_once(found_on(link.disk)).maps == {"map-own-zysk-02": b"map"}
    link.commands.clear()
    install(link.disk, NEW)
    assert not any("font" in command for command in link.changes())
    assert link.files() == INSTALLED | OWNERS
    assert capsys.readouterr().out == ""
    link.commands.clear()
    install(link.disk, NEW)
    assert link.changes() == []


@pytest.mark.parametrize("before", [{}, RELEASED, EARLIER], ids=["fresh", "released", "listed"])
def test_each_main_of_the_owners_is_kept_under_a_name_of_its_own(link, capsys, before):
    link.put(before)
    mains = {
        "main-before-prl-pocket.py": RELEASED_MAIN + b"blink()\n",
        "main-before-prl-pocket-2.py": b"blink()",
        "main-before-prl-pocket-3.py": b"",
    }
    for name, program in mains.items():
        link.put({"main.py": program})
        install(link.disk, NEW)
        assert f"main.py is now {name}" in capsys.readouterr().out
    assert link.files() == INSTALLED | mains


@pytest.mark.parametrize(
    ("path", "new_path"),
    [
        ("prl-games.bin", "prl-games-before-prl-pocket.bin"),
        ("prl-board.txt", "prl-board-before-prl-pocket.txt"),
        ("prl_archive.py", "prl_archive-before-prl-pocket.py"),  # It would hide the compiled module.
        ("prl-assets", "prl-assets-before-prl-pocket"),
        ("prl-assets/font", "prl-assets/font-before-prl-pocket"),
        ("prl-assets/installed-files", "prl-assets/installed-files-before-prl-pocket"),
        ("prl-part", "prl-part"),
    ],
)
def test_an_owners_file_with_one_of_our_names_is_kept(link, path, new_path):
    link.put({path: b"mine"})
    assert at_once(installed_board(link.disk)) is None
    install(link.disk, NEW)
    assert link.files() == INSTALLED | {new_path: b"mine"}


@pytest.mark.parametrize(
    ("before", "owners_main"),
    [(RELEASED, {}), (EARLIER, {"main.py": b"blink()"})],
    ids=["released", "listed"],
)
def test_an_install_cut_at_any_point_never_runs_and_is_mended_by_the_next(link, before, owners_main):
    start = before | OWNERS | owners_main
    kept = OWNERS | ({"main-before-prl-pocket.py": b"blink()"} if owners_main else {})
    later = NEW | {"main.py": b"later", "prl-games.bin": b"later"}
    for cut in range(1000):
        link.wipe()
        link.put(start)
        link.commands, link.breaks_at = [], cut
        try:
            install(link.disk, NEW)
            break
        except TransportError:
            link.breaks_at = None
            link.soft_reset()
        left = link.files()
        is_whole = any(
            files.items() - {(FILE_LIST, files.get(FILE_LIST))} <= left.items() for files in (start, NEW)
        )
        assert "main.py" not in left or is_whole
        assert b"map" in at_once(found_on(link.disk)).maps.values()
        install(link.disk, later)
        assert link.files() == with_file_list(later) | kept
    assert 20 < cut < 999


def test_pull_passes_over_hidden_files_and_folders(link, monkeypatch, tmp_path, capsys):
    link.put({"prl-saves/._gonitwa.log": b"\0\5\26\7", "prl-saves/gonitwa.log": GAME.read_bytes()})
    link.put({"prl-saves/zysk.log/notes": b"mine"})
    monkeypatch.setattr(connection, "connect", lambda port: nullcontext(link))
    assert main(["pull", "--out", str(tmp_path)]) == 0
    assert capsys.readouterr().out.split() == [str(tmp_path / "gonitwa.txt")]


def test_the_port_is_flushed_before_it_is_closed(monkeypatch):
    board = connected(monkeypatch)
    with connection.connect("A"):
        pass
    assert [call[0] for call in board.serial.method_calls] == ["write", "flush", "close"]


def test_an_update_is_for_the_board_of_the_last_one(link):
    assert at_once(installed_board(link.disk)) is None
    link.put(OLD)
    assert at_once(installed_board(link.disk)) == load_board("sprig")
    own = parse_board(load_board("sprig").source().replace("DC = 22", "DC = 27").encode(), "mine.py")
    link.put({BOARD_NOTE: f"# own\n{own.source()}".encode()})
    assert at_once(installed_board(link.disk)) == own


def plug_in(monkeypatch, *devices):
    ports = [SimpleNamespace(device=device, vid=0x2E8A, pid=5) for device in devices]
    modem = SimpleNamespace(device="modem", vid=0x1234, pid=5)
    monkeypatch.setattr(connection.list_ports, "comports", lambda: [modem, *ports])


@pytest.mark.parametrize("command", ["flash", "pull", "noise"])
@pytest.mark.parametrize(
    ("devices", "advice"), [((), "cable that carries data"), ("AB", "(A, B): choose one")]
)
def test_no_board_and_two_boards(monkeypatch, capsys, command, devices, advice):
    plug_in(monkeypatch, *devices)
    assert main([command]) == 2
    assert advice in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_busy_port(monkeypatch, capsys):
    ends = os.openpty()
    plug_in(monkeypatch, os.ttyname(ends[1]))
    with serial.Serial(os.ttyname(ends[1]), exclusive=True):
        assert main(["flash"]) == 2
    assert "is busy: close the program" in capsys.readouterr().err
    for end in ends:
        os.close(end)


@pytest.mark.parametrize(("code", "advice"), [(errno.EACCES, "dialout"), (errno.ENOENT, "does not exist")])
def test_a_port_that_cannot_be_opened(monkeypatch, capsys, code, advice):
    def refuse(port, **settings):
        raise serial.SerialException(code, "could not open port")

    plug_in(monkeypatch, "A")
    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert main(["flash"]) == 2
    assert advice in capsys.readouterr().err


@pytest.mark.parametrize(
    ("runtime", "advice"),
    [
        (("micropython", (1, 23, 0), 0x1306, "Pico with RP2040"), "1.23.0, but the games need 1.24"),
        (("micropython", (2, 0, 0), 0x1307, "Pico with RP2040"), "2.0.0, but the games need"),
        (("micropython", (1, 28, 0), 0x1F06, "Pico2 with RP2350-RISCV"), "need its Arm cores"),
        (("micropython", (1, 28, 0), 0x2B06, "Module with ESP32"), "the games need an RP2040"),
        (("circuitpython", (10, 0, 0), 0x306, "Pico with rp2040"), "runs circuitpython"),
    ],
)
def test_an_unsuitable_runtime(monkeypatch, capsys, runtime, advice):
    board = Mock(exec=Mock(return_value=repr(runtime).encode()))
    plug_in(monkeypatch, "A")
    monkeypatch.setattr(serial, "serial_for_url", Mock())
    monkeypatch.setattr(connection, "SerialTransport", lambda port, timeout: board)
    assert main(["flash"]) == 2
    assert advice in capsys.readouterr().err
    board.exec.assert_called_once()


def chain(ones, repeats):
    rng, samples = random.Random(1), bytearray(1)
    while len(samples) < 32 * 1024:
        samples.append(samples[-1] if rng.random() < repeats else rng.random() < ones)
    return bytes(samples)


@pytest.mark.parametrize(
    ("samples", "correlation", "entropy", "verdict"),
    [
        (chain(0.5, 0), 0, 0.95, "good"),
        (chain(0.45, 0), 0, 0.85, "good"),
        (chain(0.5, 0.4), 0.4, 0.5, "good"),  # repeats 70% of the time
        (chain(0.87, 0), 0, 0.19, "WEAK"),
        (chain(0.95, 0), 0, 0.07, "FAILED"),
        (bytes(4096), 1, 0, "FAILED"),
        (b"\0\1" * 2048, -1, 0, "FAILED"),
    ],
    ids=["fair", "biased", "sticky", "weak", "lopsided", "stuck", "alternating"],
)
def test_the_noise_report_finds_what_a_source_is_like(samples, correlation, entropy, verdict):
    assert noise_report.correlation(samples, 1) == pytest.approx(correlation, abs=0.02)
    assert noise_report.min_entropy(samples) == pytest.approx(entropy, abs=0.03)
    assert verdict in str(list(noise_report.report(samples))[-1])


def test_an_update_needs_no_room_for_a_second_copy_of_the_program(link):
    saves = {"prl-saves/past.log": b"game" * 250_000}
    link.put(with_file_list(NEW | {"prl-games.bin": b"old" * 80_000}) | saves)
    install(link.disk, NEW | {"prl-games.bin": b"new" * 80_000})
    assert link.files() == with_file_list(NEW | {"prl-games.bin": b"new" * 80_000}) | saves


def test_an_update_either_fits_or_changes_nothing(link):
    large, outcomes = {"prl-games.bin": b"old" * 30_000, "prl-assets/library": b"old" * 9000}, []
    larger = NEW | {path: b"new" * (len(data) // 3 + 4000) for path, data in large.items()}
    for room in range(8000, 100_000, 8192):
        link.wipe()
        link.put(with_file_list(NEW | large))
        link.fill(leaving=room)
        link.commands.clear()
        try:
            install(link.disk, larger)
        except BadInput as refusal:
            assert "KB of room for this update" in str(refusal) and link.changes() == []
        outcomes.append(at_once(link.disk.read("prl-games.bin")) == larger["prl-games.bin"])
    assert outcomes == sorted(outcomes) and outcomes[-1] and not outcomes[0]


def test_a_flash_that_fills_up_is_named(link):
    link.fill(leaving=20_000)
    with pytest.raises(BadInput, match="flash is full"):
        link.put({"large": bytes(40_000)})


@pytest.mark.parametrize("lost", [1, 4, 2000])
def test_a_file_of_which_the_board_dropped_a_part_is_not_taken(link, monkeypatch, lost):
    link.put({"prl-saves/zysk.log": bytes(3000)})
    execute = link.execute
    monkeypatch.setattr(link, "execute", lambda script: (execute(script)[0].replace("A", "", lost), ""))
    with pytest.raises(BadInput, match="the link broke"):
        at_once(found_on(link.disk))


def connected(monkeypatch, version=(1, 28, 0), machine="Raspberry Pi Pico with RP2040"):
    board = Mock(exec=lambda _: repr(("micropython", version, 0x1306, machine)).encode())
    monkeypatch.setattr(serial, "serial_for_url", Mock())
    monkeypatch.setattr(connection, "SerialTransport", lambda port, timeout: board)
    return board


def test_a_board_that_misses_the_first_ctrl_c_is_stopped_by_the_second(monkeypatch):
    board = connected(monkeypatch)
    board.enter_raw_repl.side_effect = [connection.TransportError(), None]
    with connection.connect("A") as link:
        assert link.transport is board and board.enter_raw_repl.call_count == 2


def test_a_refused_command_starts_the_games_again(monkeypatch):
    board = connected(monkeypatch)
    with pytest.raises(BadInput, match="board: no such file"), connection.connect("A"):
        raise BadInput(say("no-such-file", file="board"))
    assert [call[0] for call in board.serial.method_calls] == ["write", "flush", "close"]


@pytest.mark.parametrize(("machine", "file"), [("Pico", "RPI_PICO"), ("Pico W", "RPI_PICO_W")])
def test_an_old_micropython_is_sent_to_the_file_that_keeps_its_files(monkeypatch, machine, file):
    connected(monkeypatch, (1, 22, 0), f"Raspberry Pi {machine} with RP2040")
    with pytest.raises(BadInput) as refusal, connection.connect("A"):
        pass
    assert re.findall(r"RPI_\w+", str(refusal.value)) == [file]
