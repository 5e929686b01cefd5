"""The room that is kept for an open file, in a model of a heap that has no other room for one."""

import io
import weakref

import pytest

from firmware.drivers import folder


def test_the_room_that_one_file_took_is_kept_for_the_next(monkeypatch):
    """One press may load several modules, and the first one's code would otherwise fill that room."""
    opened = []

    def open_in_the_kept_room(path, mode):
        if folder.reserve:
            raise MemoryError
        assert not any(file() for file in opened), "an earlier file is still in the way"
        file = io.BytesIO(path.encode())
        opened.append(weakref.ref(file))
        return file

    monkeypatch.setattr(folder, "reserve", [])
    monkeypatch.setattr(folder, "open", open_in_the_kept_room, raising=False)
    folder.keep_room_for_a_file()
    for path in ("first", "second", "third"):
        assert folder.open_file(path, "rb").read() == path.encode()
        assert opened[-1]() is not None, "the room was given up"


def test_the_room_is_still_kept_after_a_file_was_not_found(monkeypatch):
    def open_nothing(path, mode):
        raise MemoryError if folder.reserve else FileNotFoundError

    monkeypatch.setattr(folder, "reserve", [])
    monkeypatch.setattr(folder, "open", open_nothing, raising=False)
    folder.keep_room_for_a_file()
    with pytest.raises(FileNotFoundError):
        folder.open_file("missing", "rb")
    assert [len(room) for room in folder.reserve] == [1148]
