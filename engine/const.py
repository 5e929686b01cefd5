"""`const`, for runtimes that lack MicroPython's. It marks a whole number that never changes.

The build puts the number in place of the name, in every module, so such a constant costs nothing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Whole = TypeVar("Whole", bound=int)


def const(value: "Whole") -> "Whole":
    return value
