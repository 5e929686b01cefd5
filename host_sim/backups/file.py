"""The file of a backup: a line with its format, the stored files packed by zlib, and a checksum."""

import io
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue

FORMAT = 1
SIGNATURE = b"PRL Pocket backup "
MOST_BYTES = 16 << 20
MOST_UNPACKED = 32 << 20
MOST_FILES = 10_000

_FIRST_LINE = re.compile(re.escape(SIGNATURE) + rb"([0-9]{1,9})\n")
_FILE_LINE = re.compile(rb"([a-z0-9][a-z0-9.-]{0,99}) ([0-9]{1,9})\n")

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def pack(files: Mapping[str, bytes]) -> bytes:
    """Raises BadInput in place of making a backup that could not be restored."""
    content = b"".join(
        b"%s %d\n%s" % (name.encode(), len(data), data) for name, data in sorted(files.items())
    )
    packed = b"%s%d\n%s" % (SIGNATURE, FORMAT, zlib.compress(content))
    packed += _checksum(packed)
    if len(packed) > MOST_BYTES or len(content) > MOST_UNPACKED or len(files) > MOST_FILES:
        raise BadInput(say("store-too-large", most=MOST_BYTES >> 20))
    return packed


def unpack(data: bytes, name: str) -> dict[str, bytes]:
    """Raises BadInput, with this name for the file."""
    first_line = _FIRST_LINE.match(data)
    if not data.startswith(SIGNATURE):
        raise BadInput(say("no-backup", file=name))
    if first_line and int(first_line[1]) > FORMAT:
        raise BadInput(say("newer", file=name, found=int(first_line[1]), known=FORMAT))
    too_large = BadInput(say("too-large", file=name, most=MOST_BYTES >> 20, unpacked=MOST_UNPACKED >> 20))
    if len(data) > MOST_BYTES:
        raise too_large
    if not first_line or data[-4:] != _checksum(data[:-4]):
        raise BadInput(say("damaged", file=name))
    try:
        stream = zlib.decompressobj()
        content = stream.decompress(data[first_line.end() : -4], MOST_UNPACKED + 1)
        if len(content) > MOST_UNPACKED:
            raise too_large
        if not stream.eof or stream.unused_data:
            raise ValueError
        return _files_in(io.BytesIO(content))
    except (zlib.error, ValueError):
        raise BadInput(say("malformed", file=name)) from None


def _files_in(content: io.BytesIO) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    while line := content.readline(200):
        head = _FILE_LINE.fullmatch(line)
        if not head or head[1].decode() in files or len(files) == MOST_FILES:
            raise ValueError
        files[head[1].decode()] = data = content.read(int(head[2]))
        if len(data) < int(head[2]):
            raise ValueError
    return files


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")
