"""`const`, for runtimes that lack MicroPython's. It marks a whole number that never changes.

The build puts the number in place of the name, in every module, so such a constant costs nothing.
"""


def const(value: int) -> int:
    return value
