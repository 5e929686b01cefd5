"""The tape does what one row of bytes would, whichever of its pieces an index falls in."""

import pytest

from engine.tape import Tape

LENGTHS = [0, 1, 126, 127, 128, 253, 254, 255, 1000]


def row(length):
    return bytes(7 * at % 256 for at in range(length))


def whole(tape):
    return bytes(tape.read(0, len(tape)))


@pytest.mark.parametrize("length", LENGTHS)
def test_it_holds_the_same_whether_it_was_given_its_actions_or_grew(length):
    grown = Tape()
    for action in row(length):
        grown.append(action)
    for tape in (grown, Tape(row(length)), Tape(bytearray(row(length)))):
        assert bytes(tape[at] for at in range(len(tape))) == row(length)
        with pytest.raises(IndexError):
            tape[length]


def test_any_stretch_comes_in_short_parts():
    tape = Tape(row(1000))
    for end in LENGTHS:
        for start in (start for start in LENGTHS if start <= end):
            parts = tape.parts(start, end)
            assert b"".join(parts) == bytes(tape.read(start, end)) == row(end)[start:]
            assert max(map(len, parts)) < 128


@pytest.mark.parametrize("end", LENGTHS)
def test_a_shorter_tape_grows_apart_from_the_one_that_it_came_from(end):
    tape = Tape(row(1000))
    other = tape.up_to(end)
    for _ in range(200):
        other.append(1)
        tape.append(2)
    assert whole(other) == row(end) + b"\1" * 200
    assert whole(tape) == row(1000) + b"\2" * 200
