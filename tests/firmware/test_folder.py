"""The room that is kept for an open file, in a model of a heap that has no other room for one."""

import io
import weakref

from firmware.drivers import folder


def test_the_room_that_one_file_took_is_kept_for_the_next(monkeypatch):
    """One press may load several modules, and the first one's code would otherwise fill that room."""
    opened = []

    def open_in_the_kept_room(path, mode):
        if folder._reserve:
            raise MemoryError
        assert not any(file() for file in opened), "an earlier file is still in the way"
        file = io.BytesIO(path.encode())
        opened.append(weakref.ref(file))
        return file

    monkeypatch.setattr(folder, "_reserve", [])
    monkeypatch.setattr(folder, "open", open_in_the_kept_room, raising=False)
    folder.keep_room_for_a_file()
    for path in ("first", "second", "third"):
        assert folder.open_file(path, "rb").read() == path.encode()
        assert opened[-1]() is not None, "the room was given up"
