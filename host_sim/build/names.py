"""Lists all the program's names in one compiled module. firmware/drivers/all_names.py says why.

A compiled module begins with four bytes, the count of its names, the count of its objects, and the names.
A name is a number and, if that is even, half as many bytes and a zero. An odd number stands for a name that
is built in. A number has seven bits in each byte, the highest first, and the top bit says that more follow.
"""

from collections.abc import Iterable

_HEADER_BYTES = 4


def with_all_names(module: bytes, modules: Iterable[bytes]) -> bytes:
    """The same module, whose table of names goes on with those of all the `modules`. It runs as before."""
    own, objects, code = _split(module)
    names = own + [
        name for name in dict.fromkeys(n for other in modules for n in _split(other)[0]) if name not in own
    ]
    return module[:_HEADER_BYTES] + _encode(len(names)) + _encode(objects) + b"".join(names) + code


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
