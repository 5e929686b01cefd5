"""Gets Pyodide, the CPython that runs in a browser, and compiles our code and its library with it."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import say

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="

# Not every web server knows that a .mjs file is a script, so those are renamed.
_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
}
_PACKAGE = f"pyodide-{VERSION}.tgz"
_LONGEST_SECONDS = 600


def prepared(sources: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Pyodide's files by the names that the site gives them, and the zips of `sources`, all compiled.

    Compiling in the browser would take seconds at every start.
    """
    with TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(_package())) as package:
        folder = Path(name)
        for file in _FILES:
            member = package.extractfile(f"package/{file}")
            assert member is not None
            (folder / file).write_bytes(member.read())
        library = _cache() / f"python_stdlib-{VERSION}.zip"
        for file, data in sources.items():
            (folder / file).write_bytes(data)
        zips = [*sources] if library.exists() else [*sources, "python_stdlib.zip"]
        _run("node", [str(Path(__file__).with_name("compile.mjs")), *zips], folder)
        if not library.exists():
            _keep(library, (folder / "python_stdlib.zip").read_bytes())
        files = {new: (folder / old).read_bytes() for old, new in _FILES.items()}
        compiled = {file: (folder / file).read_bytes() for file in sources}
        return files | {"python_stdlib.zip": library.read_bytes()}, compiled


def _cache() -> Path:
    return user_cache_path("prl-pocket", appauthor=False)


def _package() -> bytes:
    cached = _cache() / _PACKAGE
    if cached.is_file() and _is_pinned(data := cached.read_bytes()):
        return data
    with TemporaryDirectory() as folder:
        _run("npm", ["pack", "--ignore-scripts", f"pyodide@{VERSION}"], Path(folder))
        data = Path(folder, _PACKAGE).read_bytes()
    if not _is_pinned(data):
        raise BadInput(say("wrong-checksum", file=_PACKAGE))
    _keep(cached, data)
    return data


def _is_pinned(data: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(data).digest()).decode() == SHA512


def _keep(path: Path, data: bytes) -> None:
    """Another build may be reading the cache, so a file appears there whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(data)
        draft.replace(path)


def _run(program: str, arguments: list[str], folder: Path) -> None:
    found = shutil.which(program)
    if not found:
        raise BadInput(say("needs-npm", program=program))
    try:
        subprocess.run(
            [found, *arguments], cwd=folder, capture_output=True, timeout=_LONGEST_SECONDS, check=True
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        told = (error.stderr or b"-").decode(errors="replace").strip()[-600:]
        raise BadInput(
            say("pyodide-failed", program=program, version=VERSION, told=" ".join(told.split()))
        ) from None
