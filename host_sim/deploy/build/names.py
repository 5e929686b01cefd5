"""Lists a game's names in one compiled module. `enter_game` in firmware/drivers/base_device.py says why.

A compiled module begins with four bytes, the count of its names, the count of its objects, and the names.
A name is a number and, if that is even, half as many bytes and a zero. An odd number stands for a name that
is built in. A number has seven bits in each byte, the highest first, and the top bit says that more follow.
"""

import string
from collections.abc import Mapping

from host_sim.deploy.build.archive import place_in_archive

_HEADER_BYTES = 4
_LETTERS = string.ascii_letters + string.digits + string.punctuation + " ĄĆĘŁŃÓŚŹŻąćęłńóśźż"


def with_all_names(module: bytes, folder: str, modules: Mapping[str, bytes]) -> bytes:
    """The same module, whose table of names goes on with those of all the `modules`. It runs as before."""
    own, objects, code = _split(module)
    names = own + [name for name in names_in(folder, modules) if name not in own]
    return module[:_HEADER_BYTES] + _encode(len(names)) + _encode(objects) + b"".join(names) + code


def names_in(folder: str, modules: Mapping[str, bytes]) -> list[bytes]:
    """The `modules` are keyed by their paths. They lie in an archive that is mounted as `folder`, if given.

    As it runs, MicroPython also makes names of what it imports, and of each letter that it takes out of a
    text. Those are listed too.
    """
    compiled = [name for module in modules.values() for name in _split(module)[0]]
    texts = [text for path in modules for text in _names_of_an_import(folder, path)] + list(_LETTERS)
    made = [_encode(2 * len(text.encode())) + text.encode() + b"\0" for text in texts]
    return [name for name in dict.fromkeys(compiled + made) if name.endswith(b"\0")]


def _names_of_an_import(folder: str, path: str) -> list[str]:
    """The file's whole path, each word of the module's name, and the names of the packages round it."""
    words = path.removesuffix(".mpy").split("/")
    return [
        f"{folder}/{place_in_archive(path)}" if folder else path,
        *words,
        *(".".join(words[:count]) for count in range(2, len(words))),
    ]


def _split(module: bytes) -> tuple[list[bytes], int, bytes]:
    """A module's names as they are stored, its count of objects, and all that follows the names."""
    count, at = _decode(module, _HEADER_BYTES)
    objects, at = _decode(module, at)
    names = []
    for _ in range(count):
        number, end = _decode(module, at)
        end += 0 if number & 1 else number // 2 + 1
        names.append(module[at:end])
        at = end
    return names, objects, module[at:]


def _decode(data: bytes, at: int) -> tuple[int, int]:
    """The number that stands here, and where it ends."""
    number = 0
    while data[at] & 0x80:
        number, at = (number | data[at] & 0x7F) << 7, at + 1
    return number | data[at], at + 1


def _encode(number: int) -> bytes:
    encoded = bytes((number & 0x7F,))
    while number := number >> 7:
        encoded = bytes((0x80 | number & 0x7F,)) + encoded
    return encoded
