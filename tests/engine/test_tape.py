"""The tape does what one row of bytes would, whichever of its pieces an index falls in."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.tape import Tape

LENGTHS = [0, 1, 126, 127, 128, 253, 254, 255, 1000]


def row(length):
    return bytes(7 * at % 256 for at in range(length))


def tape_of(length):
    tape = Tape()
    tape.extend(row(length))
    return tape


def whole(tape):
    return bytes(tape.read(0, len(tape)))


@pytest.mark.parametrize("length", LENGTHS)
def test_it_holds_the_same_whether_it_was_given_its_actions_or_grew(length):
    grown = Tape()
    for action in row(length):
        grown.extend(bytes([action]))
    for tape in (grown, tape_of(length)):
        assert bytes(tape[at] for at in range(len(tape))) == row(length)
        with pytest.raises(IndexError):
            tape[length]


def test_any_stretch_comes_in_short_parts():
    tape = tape_of(1000)
    for end in LENGTHS:
        for start in (start for start in LENGTHS if start <= end):
            parts = list(tape.parts(start, end))
            assert b"".join(parts) == bytes(tape.read(start, end)) == row(end)[start:]
            assert max(map(len, parts)) < 128


@pytest.mark.parametrize("end", LENGTHS)
def test_a_shorter_tape_grows_apart_from_the_one_that_it_came_from(end):
    tape = tape_of(1000)
    other = tape.up_to(end)
    for _ in range(200):
        other.extend(bytes([1]))
        tape.extend(bytes([2]))
    assert whole(other) == row(end) + b"\1" * 200
    assert whole(tape) == row(1000) + b"\2" * 200


class Shelf:
    def __init__(self):
        self.data, self.is_full = b"", False

    def shelve(self, parts):
        if self.is_full:
            raise OSError(28)
        start, self.data = len(self.data), self.data + b"".join(parts)
        return start

    def fetch(self, start, length):
        return self.data[start : start + length]


@given(st.lists(st.tuples(st.sampled_from(["grow", "cut", "put away"]), st.integers(0, 600)), max_size=12))
def test_a_shelf_changes_nothing_of_a_tape_or_of_those_that_it_was_cut_from(steps):
    shelf, tapes = Shelf(), [(Tape(), bytearray())]
    for step, number in steps:
        tape, plain = tapes[-1]
        if step == "grow":
            for action in row(number + len(plain) % 5)[::-1]:
                tape.extend(bytes([action]))
                plain.append(action)
        elif step == "cut":
            end = max(0, len(plain) - number)
            tapes.append((tape.up_to(end), plain[:end]))
        else:
            tape.put_away(shelf, number)
        for tape, plain in tapes:
            assert whole(tape) == bytes(tape[at] for at in range(len(tape))) == plain


def test_it_holds_the_latest_actions_itself_and_all_of_them_if_the_shelf_is_full():
    tape, shelf = tape_of(1000), Shelf()
    shelf.is_full = True
    with pytest.raises(OSError):
        tape.put_away(shelf, 254)
    assert whole(tape) == row(1000)
    shelf.is_full = False
    tape.put_away(shelf, 254)
    assert shelf.data == row(635)
    shelf.data = b""
    assert bytes(tape.read(635, 1000)) == row(1000)[635:]
