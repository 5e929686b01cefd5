"""The archive, as the build packs it and as MicroPython's unix port imports from it."""

import subprocess
from binascii import crc32

import pytest

from host_sim.deploy.build import modules
from host_sim.deploy.build.archive import pack_archive

READER = "firmware/drivers/micropython/archive.py"
SCRIPT = """
import sys, archive
archive.mount(sys.argv[1])
import struct, engine.deep.rules, firmware.rules
from engine.deep import rules
from boards import own
print(rules.NAME, firmware.rules.NAME, own.NAME, engine.NAME, struct.calcsize("H"))
for name in ("engine.rules", "engine.deep.rules.more", "rules"):
    try:
        __import__(name)
    except ImportError:
        print("absent")
archive.release()
import owners
"""


def test_modules_are_found_by_their_whole_path_and_nothing_else_is(micropython, tmp_path):
    paths = ["engine/__init__.py", "engine/deep/rules.py", "firmware/rules.py", "boards/own.py"]
    sources = {path: f"NAME = {path!r}\nPADDING = {'x' * 30_000!r}" for path in paths}
    (tmp_path / "all.bin").write_bytes(pack_archive(modules.compile_all(sources), paths))
    (tmp_path / "archive.py").write_text(modules.sources("firmware")[READER], encoding="utf-8")
    (tmp_path / "owners.py").write_text("print('owners')")
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [micropython, tmp_path / "script.py", tmp_path / "all.bin"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == [*paths[1:], paths[0], "2", *["absent"] * 3, "owners"], done.stderr


def test_two_paths_with_one_key_are_refused():
    paths = ["engine/plumless.mpy", "engine/buckeroo.mpy"]
    assert crc32(paths[0].encode()) == crc32(paths[1].encode())
    with pytest.raises(ValueError, match="engine/buckeroo.mpy: .* rename it"):
        pack_archive(dict.fromkeys(paths, b"M"), paths)
