"""The site's two actions on a backup. The file and the merge are those of the command line."""

from datetime import date
from pathlib import Path

from host_sim.backups import Merge, read_backup, restoring
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue
from host_sim.formats.stores import MemoryStore

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def backup_name() -> str:
    return f"prl-pocket-{date.today()}.backup"


def restore(store: MemoryStore, name: str, data: bytes) -> Merge:
    """Raises BadInput, and then changes nothing. The page stores all the changes in one transaction."""
    merge = restoring(read_backup(data, name), store.files)
    growth = sum(len(new or b"") - max(0, store.size(file)) for file, new in merge.draft.changes().items())
    if growth > max(0, store.room()):
        raise BadInput(say("no-room-to-restore"))
    merge.draft.apply_to(store)
    return merge
