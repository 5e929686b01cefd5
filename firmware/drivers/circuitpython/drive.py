"""Opens the store at power-on, if the drive is ready for it. That writes nothing."""

from array import array

from engine.const import const
from firmware.drivers.circuitpython.container import CONTAINER, SIGNATURE, Container, Unusable
from firmware.drivers.circuitpython.fat import Volume
from firmware.drivers.circuitpython.store import PAGE, PAGE_BLOCKS, PagedStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device import Flash
    from firmware.drivers.save_folder import SaveFolder

_WANTED_PAGES = const(88)
_MOST_PAGES = const(250)  # however it is broken up. A file's entry counts its pages in one byte.
_LEFT_FOR_UPDATES = const(49_152)  # bytes of the drive that the container takes only if the saves need them
_LONGEST_NAME = const(100)


class Drive:
    def __init__(
        self, folder: "SaveFolder", flash: "Flash", nvm: bytearray, sync: "Callable[[], None]"
    ) -> None:
        """`folder` holds the saves, and `flash` is the whole drive. `sync` writes out its cached sector."""
        self.folder, self.flash, self.nvm, self.sync = folder, flash, nvm, sync

    def open_store(self) -> "PagedStore | None":
        """Return None if the drive must first be prepared, which also finds out whatever is wrong."""
        if not self.has_had_container() or self.loose_files() or self.folder.size(CONTAINER) <= 0:
            return None
        try:
            container = Container(self.folder.open(CONTAINER, "r+b"), self.sync)
            places = Volume(self.flash).places(container.blocks)
        except (Unusable, OSError):
            return None
        if self.pages_to_add(container, places) or any(page not in places for page in container.used_pages()):
            return None
        container.find_free(places)
        sectors = array("H", container.free)
        for page, sector in places.items():
            sectors[page // PAGE_BLOCKS] = sector
        store = PagedStore(container.file, self.sync, container.root)
        store.blocks, store.free = container.blocks, container.free
        store.sectors, store.flash = sectors, self.flash
        return store

    def has_had_container(self) -> bool:
        """The nvm remembers it, so that a lost container is not taken for a new handheld."""
        return self.nvm[: len(SIGNATURE)] == SIGNATURE

    def loose_files(self) -> "list[str]":
        """The saves that an earlier release or a PC left beside the container. Copies of it are none."""
        names = [name for name in self.folder.names() if not name.lower().endswith(".bin")]
        return [name for name in names if len(name.encode()) <= _LONGEST_NAME and self._is_file(name)]

    def _is_file(self, name: str) -> bool:
        try:
            self.folder.open(name).close()
        except OSError:
            return False
        return True

    def pages_to_add(self, container: Container, places: "dict[int, int]", needed: int = 0) -> int:
        """Tell how many pages to add of those that are `needed`, or else toward the usual size."""
        wanted = needed or _WANTED_PAGES - len(places)
        if wanted <= 0:
            return 0
        room = self.folder.room() - (0 if needed else _LEFT_FOR_UPDATES)
        return max(0, min(wanted, room // PAGE, _MOST_PAGES - container.blocks // PAGE_BLOCKS))
