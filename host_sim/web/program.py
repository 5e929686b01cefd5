"""Gathers the Python that the browser runs, and the assets that it cannot make there, into one zip."""

import io
import zipfile
from importlib import metadata
from pathlib import Path

import tomli

import host_sim
from host_sim.assets import bundle
from host_sim.web.browser.platform import SIZE

_ROOT = Path(host_sim.__file__).parents[1]
# The browser has no use for these, and most need a library that it lacks.
_LEFT_OUT = ("firmware/drivers/", "firmware/main.py") + tuple(
    f"host_sim/{room}/" for room in ("assets", "build", "commands", "drawing", "emulator", "install", "usb")
)


def program_zip() -> bytes:
    files = {f"assets/{name}": data for name, data in bundle(SIZE, SIZE).items()}
    for package, patterns in (("engine", ["*.py"]), ("firmware", ["*.py"]), ("host_sim", ["*.py", "*.toml"])):
        for path in (path for pattern in patterns for path in (_ROOT / package).rglob(pattern)):
            if not (name := path.relative_to(_ROOT).as_posix()).startswith(_LEFT_OUT):
                files[name] = path.read_bytes()
    files |= {f"tomli/{path.name}": path.read_bytes() for path in Path(tomli.__file__).parent.glob("*.py")}
    licences = [each for each in metadata.files("tomli") or () if each.name.startswith("LICENSE")]
    files |= {f"tomli/{each.name}": each.read_binary() for each in licences}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return packed.getvalue()
