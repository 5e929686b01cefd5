"""Makes the drive ready for the store, at the first start after a PC has changed it.

It makes the container or lengthens it, moves pages that do not fill a sector, and takes loose saves in.
Only this writes the drive's tables. Each step can be done again if the power fails.
"""

from engine.const import const
from firmware.drivers.circuitpython.container import (
    CONTAINER,
    DRAFT,
    SIGNATURE,
    Container,
    Unusable,
    empty_container,
)
from firmware.drivers.circuitpython.fat import Volume
from firmware.drivers.circuitpython.journal import changes_in
from firmware.drivers.circuitpython.store import ABSENT, BLOCK, PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.circuitpython.drive import Drive
    from firmware.drivers.circuitpython.journal import Changes
    from firmware.platform import Store

_PIECE = const(8192)
_PAGES_FOR_A_STEP = const(5)  # a piece, the page that it is appended to, and a root, with one to spare


def prepare(drive: "Drive", may_begin_anew: bool = False) -> None:
    """Raises Unusable. A container that has gone missing is replaced only if `may_begin_anew`."""
    folder, volume = drive.folder, Volume(drive.flash)
    if folder.size(CONTAINER) <= 0:
        if drive.has_had_container() and not may_begin_anew:
            raise Unusable("missing")
        if folder.room() < _PAGES_FOR_A_STEP * PAGE:
            raise Unusable("full")
        folder.write(CONTAINER, empty_container())
    with folder.open(CONTAINER, "r+b") as file:
        work = _Preparation(drive, volume, Container(file, drive.sync))
        work.grow()
        work.align()
        work.take_in()
        work.grow()
    if not drive.has_had_container():
        drive.nvm[:] = SIGNATURE + b"\xff" * (len(drive.nvm) - len(SIGNATURE))


class _Preparation:
    def __init__(self, drive: "Drive", volume: Volume, container: Container) -> None:
        self._drive, self._volume, self._container = drive, volume, container
        self._places = volume.places(container.blocks)

    def grow(self) -> None:
        while pages := self._drive.pages_to_add(self._container, self._places):
            self._add(pages)

    def align(self) -> None:
        """A PC that copies the container puts it anywhere, and its pages then straddle sectors."""
        container = self._container
        for name in container.names():
            if name != DRAFT and any(page not in self._places for page in container.find(name)[3]):
                self._draft(_pieces(container, name, container.size(name), b""))
                self._with_room().rename(DRAFT, name)
        if container.root not in self._places or container.size(DRAFT) >= 0:
            self._with_room().commit(b"", (), container.find(DRAFT), ABSENT)

    def take_in(self) -> None:
        """A loose file is removed only once the container holds it. A save that it replaces is set aside."""
        folder, container = self._drive.folder, self._container
        loose = self._drive.loose_files()
        changes: Changes = {name: (folder.size(name), b"") for name in loose}
        changes.update(changes_in(self._drive.nvm, folder))
        for name in sorted(changes):
            kept, rest = changes[name]
            if rest is not None:
                self._draft(_pieces(folder, name, kept, rest))
                if container.size(name) >= 0 and not _are_equal(container, name, DRAFT):
                    self._with_room().rename(name, "aside-0-" + name)
                self._with_room().rename(DRAFT, name)
            if name in loose:
                folder.remove(name)

    def _draft(self, pieces: "Iterator[bytes]") -> None:
        self._with_room().write(DRAFT, next(pieces))
        for piece in pieces:
            self._with_room().append(DRAFT, piece)

    def _with_room(self) -> Container:
        """Work the free pages out afresh, because a page that straddled sectors does not become one."""
        container = self._container
        while True:
            container.find_free(self._places)
            if sum(1 for page in container.free if page) >= _PAGES_FOR_A_STEP:
                return container
            pages = self._drive.pages_to_add(container, self._places, _PAGES_FOR_A_STEP)
            if not pages:
                raise Unusable("full")
            self._add(pages)

    def _add(self, pages: int) -> None:
        """The new pages are blanked, because they may hold the roots of a container that was deleted."""
        container, blank = self._container, bytes(PAGE)
        container.file.seek(0, 2)
        for _ in range(pages):
            container.file.write(blank)
        container.file.flush()
        container.blocks = container.file.tell() // BLOCK
        self._places = self._volume.places(container.blocks)


def _pieces(store: "Store", name: str, kept: int, rest: bytes) -> "Iterator[bytes]":
    """Yield the first `kept` bytes of a file, and then the `rest`. There is at least one piece."""
    for start in range(0, kept, _PIECE):
        yield store.read(name, start, min(_PIECE, kept - start)) or b""
    if rest or not kept:
        yield rest


def _are_equal(store: "Store", name: str, other: str) -> bool:
    starts = range(0, max(store.size(name), store.size(other)), _PIECE)
    return all(store.read(name, start, _PIECE) == store.read(other, start, _PIECE) for start in starts)
