"""The installer against MicroPython's unix port with littlefs for its root, and the port's troubles."""

import errno
import os
import random
import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import serial
from mpremote.transport import Transport, TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from host_sim.board_file import load_board, parse_board
from host_sim.build.contents import BOARD_NOTE
from host_sim.cli import main
from host_sim.usb import connection, noise
from host_sim.usb.install import OWNERS_MAIN, install, installed_board, read_folder

SERVER = """
import io, sys, vfs
class Flash:
    data = bytearray(64 * 4096)
    def readblocks(self, block, buffer, at=0):
        buffer[:] = self.data[4096 * block + at :][: len(buffer)]
    def writeblocks(self, block, buffer, at=0):
        self.data[4096 * block + at : 4096 * block + at + len(buffer)] = buffer
    def ioctl(self, question, _):
        return {4: 64, 5: 4096}.get(question, 0)
Flash.data = memoryview(Flash.data)
vfs.VfsLfs2.mkfs(Flash())
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(Flash()), "/")
names = {}
while line := sys.stdin.readline():
    out, fault = io.StringIO(), ""
    names["print"] = lambda *words, **how: print(*words, file=out, **how)
    try:
        exec(eval(line), names)
    except Exception as error:
        fault = type(error).__name__ + ": " + str(error)
    print(repr((out.getvalue(), fault)))
"""

OLD = {
    "main.py": b"old",
    BOARD_NOTE: b"# sprig\n",
    "prl-games.bin": b"old" * 900,
    "prl-assets/font": b"same",
    "prl-assets/stale": b"",
    "prl_archive.py": b"would hide the compiled one",
}
OWNERS = {"prl-saves/zysk.log": b"game", "notes.txt": b"mine"}
NEW = {"main.py": b"new", BOARD_NOTE: b"# sprig\n", "prl-games.bin": b"new" * 900, "prl-assets/font": b"same"}


class Link(Transport):
    eval = SerialTransport.eval

    def __init__(self, process):
        self.process, self.commands, self.breaks_at = process, [], None

    def exec(self, command, data_consumer=None):
        if len(self.commands) == self.breaks_at:
            raise TransportError("unplugged")
        self.commands.append(command)
        print(repr(command), file=self.process.stdin, flush=True)
        out, fault = eval(self.process.stdout.readline())
        if fault:
            raise TransportExecError(out.encode(), fault)
        return data_consumer(out.encode()) if data_consumer else out.encode()

    def put(self, files):
        self.exec("import os")
        for path, data in files.items():
            if "/" in path and not self.fs_exists(path.split("/")[0]):
                self.fs_mkdir(path.split("/")[0])
            self.fs_writefile(path, data, 4096)

    def files(self):
        folders = ("", "prl-assets/", "prl-saves/")
        return {f + name: data for f in folders for name, data in read_folder(self, f"/{f}").items()}


@pytest.fixture
def link(micropython):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([micropython, "-c", SERVER], encoding="utf-8", **pipes) as process:
        yield Link(process)


def test_an_update_keeps_what_is_the_owners_and_leaves_nothing_stale(link):
    link.put(OLD | OWNERS)
    link.commands.clear()
    assert install(link, NEW) == []
    assert not any("same" in command for command in link.commands)
    assert link.files() == NEW | OWNERS


def test_another_projects_main_is_put_aside(link):
    link.put({"main.py": b"blink()"})
    assert OWNERS_MAIN in install(link, NEW)[0]
    assert link.files() == NEW | {OWNERS_MAIN: b"blink()"}


def test_an_install_cut_at_any_point_never_runs_and_is_mended_by_the_next(link):
    for cut in range(1000):
        link.put(OLD | OWNERS)
        link.commands, link.breaks_at = [], cut
        try:
            install(link, NEW)
            break
        except TransportError:
            link.breaks_at = None
            link.exec("hasattr(globals().get('f'), 'close') and f.close()")  # as the next soft reset would
        assert "main.py" not in link.files() or link.files() == OLD | OWNERS
        install(link, NEW)
        assert link.files() == NEW | OWNERS
    assert 20 < cut < 999


def test_an_update_is_for_the_board_of_the_last_one(link):
    assert installed_board(link) is None
    link.put(OLD)
    assert installed_board(link) == load_board("sprig")
    own = parse_board(load_board("sprig").source().replace("DC = 22", "DC = 27").encode(), "mine.py")
    link.put({BOARD_NOTE: f"# own\n{own.source()}".encode()})
    assert installed_board(link) == own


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
        (("micropython", (1, 28, 0), 0x1F06, "Pico2 with RP2350"), "the games need an RP2040"),
        (("circuitpython", (10, 0, 0), 0x306, "Pico with rp2040"), "runs circuitpython"),
    ],
)
def test_an_unsuitable_runtime(monkeypatch, capsys, runtime, advice):
    board = Mock(eval=lambda _: runtime)
    plug_in(monkeypatch, "A")
    monkeypatch.setattr(serial, "serial_for_url", Mock())
    monkeypatch.setattr(connection, "SerialTransport", lambda port, timeout: board)
    assert main(["flash"]) == 2
    assert advice in capsys.readouterr().err
    board.fs_writefile.assert_not_called()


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
    assert noise.correlation(samples, 1) == pytest.approx(correlation, abs=0.02)
    assert noise.min_entropy(samples) == pytest.approx(entropy, abs=0.03)
    assert verdict in list(noise.report(samples))[-1]
