"""Reads lines of text from a file or standard input, in whichever encoding they were saved."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from host_sim.errors import BadInput, placed
from host_sim.messages.file_errors import file_error
from host_sim.messages.phrases import Message, at_line, say

STANDARD_INPUT = say("standard-input")
LONGEST_LINE = 65_536  # characters
MOST_LINES = 200_000  # of a file

_POLISH = set("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ")
_UPPER_HALF = bytes(range(128, 256))
# What Windows-1250 shares with Windows-1252, less the bytes that are Polish letters in ISO 8859-2.
_UNMISTAKABLE = {
    central
    for central, western in zip(
        _UPPER_HALF.decode("cp1250", "replace"), _UPPER_HALF.decode("cp1252", "replace"), strict=True
    )
    if central == western and central not in "±¶¦¬\ufffd"
}
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")


def file_lines(path: Path, most_bytes: int) -> list[str]:
    """A file's lines, whichever way it was saved."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise BadInput(say("cannot-read", file=str(path), cause=file_error(error))) from error
    if len(data) > most_bytes:
        raise BadInput(say("file-too-large", file=str(path), most=most_bytes // 1024))
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise BadInput(say("too-many-lines", file=str(path), most=MOST_LINES))
    return list(_lines(io.BufferedReader(io.BytesIO(data)), str(path)))


def input_lines() -> Iterator[str]:
    """The lines of standard input, each as soon as it has come."""
    if sys.stdin is not None:
        yield from _lines(sys.stdin.buffer, STANDARD_INPUT)  # type: ignore[arg-type]


def _lines(stream: io.BufferedReader, source: Message | str) -> Iterator[str]:
    wide = _wide_encoding(stream.peek(4)[:4])
    text = io.TextIOWrapper(stream, wide or "latin-1", errors="replace")  # latin-1 keeps the bytes
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
        with placed(at_line(source, number)):
            cleaned = _clean(line.rstrip("\n"), wide)
        yield cleaned


def _wide_encoding(start: bytes) -> str | None:
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if start[:2] == codecs.BOM_UTF16_LE or (start[1:2] == b"\0" and start[0]):
        return "utf-16-le"
    if start[:2] == codecs.BOM_UTF16_BE or (start[:1] == b"\0" and start[1:2].strip(b"\0")):
        return "utf-16-be"
    return None


def _clean(line: str, wide: str | None) -> str:
    if "\0" in line:
        raise BadInput(say("not-plain-text"))
    if len(line) > LONGEST_LINE:
        raise BadInput(say("line-too-long", most=LONGEST_LINE))
    if wide and "\ufffd" in line:
        raise BadInput(say("damaged-text", encoding=wide[:6].upper()))
    if line.isascii():
        return _INVISIBLE.sub("", line)
    if not wide:
        line = _decode(line.encode("latin-1"))
    if re.search("[\u0300-\u036f]{32}", line):  # sorting a long run of them takes quadratic time
        raise BadInput(say("too-many-accents"))
    return unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", _INVISIBLE.sub("", line)))


def _decode(raw: bytes) -> str:
    """Decode a line as UTF-8 or as Windows-1250. A byte whose meaning would be a guess is refused."""
    central = raw.decode("cp1250", "replace")
    foreign = {letter for letter in central if not letter.isascii()} - _POLISH
    if not foreign:  # asked first, since the ÓŁ of Windows-1250 is also one letter of UTF-8
        return central
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        if foreign <= _UNMISTAKABLE:
            return central
    byte = raw[min(central.index(letter) for letter in foreign - _UNMISTAKABLE)]
    raise BadInput(say("unknown-encoding", byte=f"0x{byte:02X}"))
