"""Keeps files that cannot be read out of harm's way, under names that nothing ever overwrites."""

from firmware.storage.piecewise import read_parts
from firmware.storage.saves import LOG, TIP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store
    from firmware.storage.saves import Save


def set_aside(store: "Store", name: str) -> str:
    """Rename a file, and return its new name. A save's log and its tip move together."""
    prefix, names, stem = free_prefix(store), store.names(), name[: -len(LOG)]
    for moved in (stem + TIP, stem + LOG) if name in (stem + LOG, stem + TIP) else (name,):
        if moved in names:
            store.rename(moved, prefix + moved)
    return prefix + name


def set_damage_aside(store: "Store", save: "Save") -> str:
    """After `read_save`, leave only that part in the save's files.

    The damaged file is first kept whole under a new name, which is returned.
    """
    prefix, log, tip = free_prefix(store), save.name + LOG, save.name + TIP
    if save.faulty_file == log:
        store.write(prefix + log, *read_parts(store, log, 0, store.size(log)))
    if tip in store.names():
        store.rename(tip, prefix + tip)
    if save.faulty_file == log:
        store.write(log, *read_parts(store, log, 0, save.sound_bytes))
    return prefix + save.faulty_file


def free_prefix(store: "Store") -> str:
    names, number = store.names(), 1
    while any(name.startswith(f"aside-{number}-") for name in names):
        number += 1
    return f"aside-{number}-"
