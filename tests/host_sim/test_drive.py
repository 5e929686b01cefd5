"""`build --circuitpython` replaces its own files on a drive, and never the owner's."""

import pytest

from host_sim.cli import main
from host_sim.errors import BadInput
from host_sim.install.drive import Drive, install
from host_sim.install.file_list import with_file_list

END = b'__import__("gc").collect()\n'
SCRIPT = b"import boards.sprig as wiring\nfrom firmware.drivers.circuitpython.start import %s\n%s(wiring)\n"
RELEASED = {
    "boot.py": SCRIPT % (b"claim_drive", b"claim_drive"),
    "code.py": SCRIPT % (b"start", b"start"),
    "boards/sprig.py": b"DC = 22\n" + END,
    "engine/game.py": b"released\n" + END,
    "firmware/zysk/helm.py": END,
    "prl-assets/font": b"released",
}
EARLIER = with_file_list(
    {"boot.py": b"1", "code.py": b"1", "engine/game.py": b"1", "firmware/zysk/a.py": b"1"}
)
NEW = {"boot.py": b"2", "code.py": b"2", "engine/game.py": b"2", "prl-assets/font": b"2"}
OWNERS = {
    "boards/mine.py": b"mine",
    "engine/game_copy.py": b"released\n" + END,
    "firmware/notes.txt": b"mine",
    "prl-assets/photo.png": b"mine",
    "prl-saves/zysk.log": b"game",
}


def filled(folder, files):
    drive = Drive(folder)
    for path, data in files.items():
        drive.write(path, data, lambda count: None)
    return drive


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("before", [RELEASED, EARLIER, {"code.py": b'print("Hello World!")\n'}])
def test_an_update_removes_our_stale_files_and_keeps_the_owners(tmp_path, before):
    install(filled(tmp_path, before | OWNERS), NEW)
    assert files_in(tmp_path) == with_file_list(NEW) | OWNERS
    assert not (tmp_path / "firmware/zysk").exists()


@pytest.mark.parametrize("before", [RELEASED, EARLIER])
@pytest.mark.parametrize("path", ["code.py", "boot.py", "engine/game.py"])
def test_a_file_that_the_owner_changed_later_stops_the_update(tmp_path, before, path):
    files = before | {path: before[path] + b"mine()\n"}
    with pytest.raises(BadInput, match=f"already holds {path},"):
        install(filled(tmp_path, files), NEW)
    assert files_in(tmp_path) == files


@pytest.mark.parametrize("before", [RELEASED, EARLIER])
@pytest.mark.parametrize("cut", range(6))
def test_an_interrupted_update_is_finished_by_the_next(tmp_path, before, cut):
    drive, writes = filled(tmp_path, before | OWNERS), iter(range(cut))

    def write(*arguments):
        if next(writes, None) is None:
            raise KeyboardInterrupt
        Drive.write(drive, *arguments)

    drive.write = write
    with pytest.raises(KeyboardInterrupt):
        install(drive, NEW)
    later = NEW | {"engine/game.py": b"3"}
    install(Drive(tmp_path), later)
    assert files_in(tmp_path) == with_file_list(later) | OWNERS


def test_a_circuitpython_build_overwrites_nobodys_work(tmp_path, capsys):
    (tmp_path / "code.py").write_text("mine()")
    assert main(["build", "--board=sprig", "--circuitpython", "--out", str(tmp_path)]) == 2
    assert "already holds code.py" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["code.py"]
