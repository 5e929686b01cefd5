"""A backup is all that a store holds, in one file. The command line and the site both come here.

Making one is a merge into an empty store, so a backup holds only sound files, in today's formats.
"""

from collections.abc import Mapping
from pathlib import Path

from host_sim.backups.file import pack, unpack
from host_sim.backups.holdings import Holdings, is_kept
from host_sim.backups.merge import Merge
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue, Phrase

__all__ = ["Holdings", "Merge", "is_kept", "make_backup", "news_of", "read_backup", "restoring"]

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def make_backup(files: Mapping[str, bytes]) -> tuple[bytes, Phrase, list[Phrase]]:
    """The backup of a store's files and own maps, what it holds in words, and any warnings."""
    held = Holdings(files)
    merge = Merge(Holdings({}), held)
    warnings = [say("kept-newer", file=name) for name in held.newer]
    warnings += [say("kept-damaged", file=name) for name in held.damaged if name not in held.newer]
    return pack(merge.draft.files), merge.gains() or say("nothing-yet"), warnings


def read_backup(data: bytes, name: str) -> Holdings:
    """Raises BadInput, with this name for the file, unless all of it is sound."""
    files = unpack(data, name)
    held = Holdings(files)
    if held.newer:
        raise BadInput(say("holds-newer", file=name, part=held.newer[0]))
    for part in files:
        if part in held.damaged or not is_kept(part):
            raise BadInput(say("holds-damaged", file=name, part=part))
    return held


def restoring(backup: Holdings, files: Mapping[str, bytes], is_cramped: bool = False) -> Merge:
    """What a restore would change. Moves that were removed for room do not return if a store `is_cramped`."""
    held = Holdings(files)
    if held.newer:
        raise BadInput(say("store-newer", part=held.newer[0]))
    return Merge(held, backup, is_cramped)


def news_of(merge: Merge) -> Phrase:
    gains = merge.gains()
    return say("restored", gains=gains) if gains else say("nothing-new")
