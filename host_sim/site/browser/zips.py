"""Several files travel as one zip, because some browsers keep only one download of a click."""

import io
import zlib
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue

MOST_BYTES = 4 * 1024 * 1024
MOST_UNPACKED = 64 * 1024 * 1024
MOST_FILES = 10_000

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def unzipped(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """The records and maps in a zip, each under its bare name. Raises BadInput."""
    if len(data) > MOST_BYTES:
        raise BadInput(say("zip-too-large", file=name, most=MOST_BYTES >> 20))
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if _is_wanted(member)]
            _check(name, members)
            return [(_bare_name(member), archive.open(member).read(member.file_size)) for member in members]
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise BadInput(say("zip-damaged", file=name)) from None


def _bare_name(member: ZipInfo) -> str:
    return PureWindowsPath(member.filename).name  # It knows both kinds of slash.


def _is_wanted(member: ZipInfo) -> bool:
    """A Mac adds a hidden twin of each file."""
    return member.filename.lower().endswith((".txt", ".toml")) and not _bare_name(member).startswith(".")


def _check(name: str, members: list[ZipInfo]) -> None:
    if not members:
        raise BadInput(say("zip-empty", file=name))
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_UNPACKED:
        raise BadInput(say("zip-too-full", file=name, files=MOST_FILES, most=MOST_UNPACKED >> 20))
    for member in members:
        is_encrypted = member.flag_bits & 1
        if is_encrypted or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInput(say("zip-locked", file=name, member=member.filename))
