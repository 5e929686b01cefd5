"""Merges the games in progress of one kind. Copies with one id are one game until their moves part."""

import itertools
import struct

from firmware.storage.envelope import wrap
from firmware.storage.in_progress import ORDER, in_progress, remove_save
from firmware.storage.saves import BLOCK_HEAD, HELPED, LOG, TIP, Save
from host_sim.backups.draft import Draft
from host_sim.backups.holdings import Holdings, Unfinished

_BLOCK_ACTIONS = 256  # A handheld copies a block as it reads it.


def merge_unfinished(draft: Draft, game: str, ours: Holdings, theirs: Holdings) -> tuple[int, int]:
    """Returns how many games are new, and how many have gone further. The history must be merged first."""
    waiting, offered = list(ours.unfinished[game]), theirs.unfinished[game]
    names = (f"{game}-{number}" if number > 1 else game for number in itertools.count(1))
    free = (name for name in names if name + LOG not in draft.files and name + TIP not in draft.files)
    brought, added = [], 0
    for copy in offered:
        is_behind = any(copy.leads_to(each) for each in ours.unfinished[game])
        if is_behind or any(copy.ends_in(each) for each in ours.finished[game]):
            continue
        if beginnings := [each for each in waiting if each.leads_to(copy)]:
            beginning = max(beginnings, key=lambda each: each.match.count)
            waiting.remove(beginning)
            _continue(draft, beginning, copy)
            brought.append(beginning.save.name)
        else:
            brought.append(next(free))
            draft.write(brought[-1] + LOG, copy.header + _blocks(copy, 0, 0, copy.match.is_helped))
            added += 1
    for each in waiting:
        has_ended = any(ended.moves and each.ends_in(ended) for ended in theirs.finished[game])
        if has_ended and not any(each.leads_to(copy) for copy in offered):
            remove_save(Save(draft, each.save.name))
    order = brought + [name for name in in_progress(draft, game) if name not in brought]
    if brought and len(order) > 1:
        draft.write(game + ORDER, wrap(" ".join(order).encode()))
    return added, len(brought) - added


def _continue(draft: Draft, beginning: Unfinished, copy: Unfinished) -> None:
    """One write does it, because a further block in the log makes the tip stale."""
    save = beginning.save
    log = draft.files[save.name + LOG][: save.sound_bytes]
    if save.faulty_file:  # The tip was of no use, and might fit the new log by chance.
        draft.remove(save.name + TIP)
    is_helped = beginning.match.is_helped or copy.match.is_helped
    draft.write(save.name + LOG, log + _blocks(copy, save.blocks, save.logged, is_helped))
    draft.remove(save.name + TIP)


def _blocks(game: Unfinished, first: int, kept: int, is_helped: bool) -> bytes:
    """The blocks, from number `first`, of all but the actions that are `kept`. There is at least one."""
    actions, ending = bytes(game.match.actions), (game.match.state.progress() & 0xFFFF, HELPED * is_helped)
    starts = range(kept, max(kept + 1, len(actions)), _BLOCK_ACTIONS)
    return b"".join(
        wrap(
            struct.pack(BLOCK_HEAD, game.save.identity, number, at, *ending)
            + actions[at : at + _BLOCK_ACTIONS],
        )
        for number, at in enumerate(starts, first)
    )
