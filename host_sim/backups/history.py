"""Merges the finished games of one kind into the volumes and the results."""

import struct
from collections import defaultdict

from engine.game import PERSON
from firmware.storage.archiving import VOLUME_BYTES
from firmware.storage.envelope import unwrap, wrap
from firmware.storage.finished_games import map_name, volume_name, volumes
from firmware.storage.in_progress import remove_save
from firmware.storage.results import HEAD, RESULT_SIZE, SEAT, Result
from firmware.storage.saves import RESULTS, Save
from host_sim.backups.draft import Draft
from host_sim.backups.holdings import Finished, Holdings

_NO_VOLUME = 0  # that of a result which came without its moves


class History:
    """The volumes are changed before the results, as when a game is filed."""

    def __init__(self, draft: Draft, game: str, ours: Holdings, theirs: Holdings) -> None:
        self._draft, self._game, self._ours, self._theirs = draft, game, ours, theirs
        self._filed = [Finished(each.result, each.moves) for each in ours.finished[game] if not each.save]
        self._offered = {each.result.key: each for each in theirs.finished[game]}
        self._offered |= {each.result.key: each for each in theirs.finished[game] if each.moves}
        last = max([0, *(each.result.volume for each in self._filed), *volumes(draft.names(), game)])
        is_sound = last and volume_name(game, last) in draft.files.keys() - ours.damaged.keys()
        self._volume = last if is_sound else last + 1  # the one that takes the next game

    def merge(self, heir: int, is_cramped: bool) -> int:
        """Returns how many games are new, or have their moves again."""
        known = {each.result.key for each in self._ours.finished[self._game]}
        new = [each for key, each in self._offered.items() if key not in known]
        if new:
            self._finish_filing()
        count = len(new) + self._give_moves_back(is_cramped)
        for each in new:
            self._add(_owned_by(each.result, heir), each.moves)
        whole = self._whole()
        kept = [each.result for each in self._filed if each.moves or each.result.key not in whole]
        for result in kept:
            if result.key in whole and result.key in self._offered:
                self._keep_map(result)
        if kept and self._offered:
            kept.sort(key=lambda result: result.volume != _NO_VOLUME)
            self._draft.write(self._game + RESULTS, b"".join(result.envelope for result in kept))
        return count

    def _give_moves_back(self, is_cramped: bool) -> int:
        """Moves return to their place, which keeps the order. A removed volume can do so only whole."""
        whole = self._whole()
        by_volume, count = defaultdict(list), 0
        for each in self._filed:
            if each.result.key not in whole:
                offer = self._offered.get(each.result.key)
                by_volume[each.result.volume].append((each, offer.moves if offer else b""))
        for number, lacking in by_volume.items():
            name = volume_name(self._game, number)
            is_there = name in self._draft.files
            fitting = [(each, moves) for each, moves in lacking if moves and len(moves) == each.result.length]
            if is_there or (not is_cramped and number != _NO_VOLUME and len(fitting) == len(lacking)):
                for each, moves in fitting:
                    self._put_back(name, each, moves)
                count += len(fitting)
            elif not is_cramped:
                for each, moves in (pair for pair in lacking if pair[1]):
                    self._add(each.result, moves)
                    count += 1
        return count

    def _put_back(self, name: str, game: Finished, moves: bytes) -> None:
        self._keep_map(game.result)
        start, volume = game.result.start, self._draft.read(name) or b""
        entry, game.moves = game.result.envelope + moves, moves
        self._draft.write(name, volume[:start].ljust(start, b"\0") + entry + volume[start + len(entry) :])

    def _add(self, result: Result, moves: bytes) -> None:
        if not moves:
            self._filed.append(Finished(_moved(result, _NO_VOLUME, 0, 0), b""))
            return
        self._keep_map(result)
        start = max(0, self._draft.size(volume_name(self._game, self._volume)))
        if start and start + RESULT_SIZE + len(moves) > VOLUME_BYTES:
            self._volume, start = self._volume + 1, 0
        result = _moved(result, self._volume, start, len(moves))
        self._draft.append(volume_name(self._game, self._volume), result.envelope + moves)
        self._filed.append(Finished(result, moves))

    def _finish_filing(self) -> None:
        """A power cut may have left a filed game's save. Once others follow it, it would be filed again."""
        whole = self._whole()
        for each in self._ours.finished[self._game]:
            if each.save and each.result.key in whole:
                self._keep_map(each.result)
                remove_save(Save(self._draft, each.save))

    def _whole(self) -> set[tuple[int, ...]]:
        return {each.result.key for each in self._filed if each.moves}

    def _keep_map(self, result: Result) -> None:
        checksum = result.map_checksum
        name = map_name(checksum)
        header = self._theirs.headers.get(checksum) or self._ours.headers.get(checksum)
        if header and (name not in self._draft.files or name in self._ours.damaged):
            self._draft.write(name, header)


def nameless_seat(result: Result) -> int | None:
    """The seat that counts for the store's first player: a game's only person, if they had no name."""
    people = [seat for seat, level in enumerate(result.seats) if level == PERSON]
    return people[0] if len(people) == 1 and not result.players[people[0]] else None


def _owned_by(result: Result, player: int) -> Result:
    seat = nameless_seat(result)
    if seat is None:
        return result
    return _with(result, SEAT, struct.calcsize(HEAD) + seat * struct.calcsize(SEAT), {2: player})


def _moved(result: Result, volume: int, start: int, length: int) -> Result:
    return _with(result, HEAD, 0, {4: volume, 5: start, 6: length})


def _with(result: Result, layout: str, at: int, fields: dict[int, int]) -> Result:
    """The result with other values in some fields of its head or of a seat."""
    content = bytearray(unwrap(result.envelope)[0])
    values = dict(enumerate(struct.unpack_from(layout, content, at))) | fields
    struct.pack_into(layout, content, at, *values.values())
    return Result(wrap(bytes(content)))
