"""A store as a merge would leave it, with the order in which its files may safely be changed."""

import re
from typing import TYPE_CHECKING

from firmware.storage.set_aside import free_prefix
from host_sim.backups.holdings import Holdings
from host_sim.formats.stores import MemoryStore

if TYPE_CHECKING:
    from firmware.platform import Store


class Draft(MemoryStore):
    """A file that could not be read is set aside before anything takes its place."""

    def __init__(self, held: Holdings) -> None:
        super().__init__(held.files)
        self._before = held.files
        self._damaged = {name: group for group in held.damaged.values() for name in group}
        self._touched: dict[str, None] = {}  # in the order of their first change

    def changes(self) -> dict[str, bytes | None]:
        """Each file's new content, or None to remove it. Made in this order, they may stop anywhere."""
        after = {name: self.files.get(name) for name in self._touched}
        return {name: data for name, data in after.items() if data != self._before.get(name)}

    def apply_to(self, store: "Store") -> None:
        for name, data in self.changes().items():
            if data is None:
                store.remove(name)
            else:
                store.write(name, data)

    def write(self, name: str, *parts: bytes) -> None:
        self._touch(name)
        super().write(name, *parts)

    def append(self, name: str, *parts: bytes) -> None:
        self._touch(name)
        super().append(name, *parts)

    def remove(self, name: str) -> None:
        self._touch(name)
        super().remove(name)

    def put_aside(self, group: dict[str, bytes], leaving: tuple[str, ...] = ()) -> int:
        """Keep those of these files whose content no file has but one that is `leaving`. Returns how many."""
        held = {data for name, data in self.files.items() if name not in leaving}
        lacking = {name: data for name, data in group.items() if data and data not in held}
        prefix = free_prefix(self) if lacking else ""
        for name, data in lacking.items():
            plain = prefix + re.sub(r"[^a-z0-9.-]|\.$", "-", name.lower()[-60:])
            self.write(plain if plain not in self.files else free_prefix(self) + plain[len(prefix) :], data)
        return len(lacking)

    def _touch(self, name: str) -> None:
        group = self._damaged.get(name, [])
        if name in group and not any(each in self._touched for each in group):
            self.put_aside({each: self._before[each] for each in group}, tuple(group))
        self._touched[name] = None
