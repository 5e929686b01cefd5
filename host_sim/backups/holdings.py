"""Reads all that a store holds, in either version and as far as it is sound. It changes nothing."""

import json
import re
import struct
from binascii import crc32
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from engine.game import NOBODY
from engine.match import Match
from firmware.storage import players
from firmware.storage.archiving import archive
from firmware.storage.envelope import MALFORMED, VERSION_AT, Unreadable, unwrap
from firmware.storage.finished_games import MAPS, map_name, volume_name
from firmware.storage.history_reader import surviving_results
from firmware.storage.in_progress import in_progress
from firmware.storage.results import RESULT_SIZE, TALLIED, Result, read_results
from firmware.storage.save_reader import read_terms
from firmware.storage.saves import HELPED, LOG, NO_MARKS, RESULTS, TIP, Save
from firmware.storage.settings import Settings
from firmware.storage.settings_file import read_settings
from host_sim.formats import own_maps
from host_sim.formats.stored_games import read_sound_part, unwrap_header
from host_sim.formats.stores import MemoryStore
from host_sim.games.game_list import GAMES
from host_sim.games.host_game import Keeping
from host_sim.records.checks import checked_map, checked_match, map_check

SETTINGS = Settings.faulty_file

_ASIDE = re.compile(r"aside-([0-9]+)-(.+)")
_PUZZLES = re.compile(r"puzzles(-[0-9]{1,10})?\.dat")
_LOOSE = re.compile(r"(past-([0-9]{1,9})-([a-z]+)-[a-z]+)\.(?:log|tip)")  # a finished game of version 1
_OF_A_GAME = re.compile(r"([a-z]+)(?:(?:-[0-9]{1,9})?\.(?:log|tip)|-[0-9]{1,5}\.games|\.results|\.order)")
_KEPT_MAP = re.compile(MAPS + r"[0-9a-f]{8}\.log")
_MOST_OF_A_GAME = 1 << 20  # bytes. These two bound what a forged file can make the JSON reader build.
_MOST_OF_THE_REST = 1 << 16


@dataclass
class Unfinished:
    save: Save  # as reading has left it
    match: Match
    header: bytes  # the log's first envelope

    @property
    def id(self) -> tuple[int, ...]:
        return self.match.terms.seed & 0xFFFFFFFF, self.save.identity

    def leads_to(self, other: "Unfinished") -> bool:
        return self.id == other.id and other.match.actions.startswith(self.match.actions)

    def ends_in(self, game: "Finished") -> bool:
        """Of a game whose moves are gone, only the id can tell."""
        if not game.moves:
            return self.id == game.result.key[:2]
        # Version 1 kept no id of a finished game, so there the terms must do.
        by_terms = self.header[VERSION_AT] == 1 and game.result.marks & TALLIED
        ours = self.match.terms
        if self.id[0] != game.result.key[0] or not (by_terms or self.id == game.result.key[:2]):
            return False
        line, actions, _ = unwrap_header(game.moves)
        theirs = read_terms(line, b"")
        agreed = (theirs.seats, theirs.options, game.result.map_checksum)
        return agreed == (ours.seats, ours.options, ours.map_checksum) and actions.startswith(
            self.match.actions
        )


@dataclass
class Finished:
    result: Result
    moves: bytes  # the envelope with its terms and actions. It is empty if that is gone or damaged
    save: str = ""  # the name of its save, if it has yet to be filed


def keeper_of(name: str) -> tuple[str, Keeping] | None:
    """The game whose own file this is, if any, and how it keeps that."""
    keepers = ((game.name, game.keeping) for game in GAMES.values() if game.keeping)
    return next((keeper for keeper in keepers if keeper[1].FILES.fullmatch(name)), None)


def is_kept(name: str) -> bool:
    """Whether a file of this name is part of what a backup holds."""
    if found := _OF_A_GAME.fullmatch(name):
        return found[1] in GAMES
    if found := _LOOSE.fullmatch(name):
        return found[3] in GAMES
    is_known = any(pattern.fullmatch(name) for pattern in (_ASIDE, _PUZZLES, _KEPT_MAP))
    return is_known or name in (SETTINGS, players.FILE) or own_maps.is_own_map(name) or bool(keeper_of(name))


class Holdings:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        """The owner's maps are among the files."""
        self.files = {name: data for name, data in sorted(files.items()) if is_kept(name)}
        self._store = MemoryStore(self.files)
        self.damaged: dict[str, list[str]] = {}  # each unreadable file, with all that belong with it
        self.newer: list[str] = []  # those of them that a newer version wrote
        self.settings: dict[str, Any] = {}  # empty if there are none
        self.players: list[players.Player] = []
        self.puzzles: dict[str, bytes] = {}  # the marks, by their file
        self.games_own: dict[str, tuple[bytes, Keeping]] = {}  # the sound files that a game keeps for itself
        self.own_maps: list[own_maps.OwnMap] = []
        self.headers: dict[int, bytes] = {}  # by a map's checksum, a header that holds the map
        self.unfinished: dict[str, list[Unfinished]] = {game: [] for game in GAMES}  # the latest first
        self.finished: dict[str, list[Finished]] = {game: [] for game in GAMES}  # the oldest first
        self._read_people()
        self._read_maps()
        self._read_games_own()
        for game in GAMES:
            self._read_history(game)
            self._read_saves(game)

    def aside(self) -> list[dict[str, bytes]]:
        """The files that are set aside or cannot be read, in their groups and under their bare names."""
        groups: dict[str, dict[str, bytes]] = {}
        for name, data in self.files.items():
            if found := _ASIDE.fullmatch(name):
                groups.setdefault(found[1], {})[found[2]] = data
        return [
            *groups.values(),
            *({name: self.files[name] for name in each} for each in self.damaged.values()),
        ]

    @contextmanager
    def _reading(self, *names: str) -> Iterator[None]:
        """A fault is noted for the first of these files, and ends the block."""
        try:
            yield
        except (Unreadable, struct.error, *MALFORMED) as error:
            self.damaged[names[0]] = [name for name in names if name in self.files]
            if error.args == ("newer",) and isinstance(error, Unreadable):
                self.newer.append(names[0])

    def _within(self, name: str, most: int) -> bytes:
        if len(self.files.get(name, b"")) > most:
            raise Unreadable("damaged")
        return self.files.get(name, b"")

    def _read_people(self) -> None:
        with self._reading(SETTINGS):
            data = self._within(SETTINGS, _MOST_OF_THE_REST)
            read_settings(Settings(self._store))
            self.settings = json.loads(unwrap(data)[0]) if data else {}
        with self._reading(players.FILE):
            self._within(players.FILE, _MOST_OF_THE_REST)
            stored = players.Players(self._store)
            stored.read()
            self.players = stored.all
        for name in filter(_PUZZLES.fullmatch, self.files):
            with self._reading(name):
                marks = unwrap(self._within(name, _MOST_OF_THE_REST))[0]
                if max(marks, default=0) > 2:
                    raise Unreadable("damaged")
                self.puzzles[name] = marks

    def _read_maps(self) -> None:
        for name in filter(own_maps.is_own_map, self.files):
            with self._reading(name):
                [own] = own_maps.listed({name: self._within(name, _MOST_OF_THE_REST)})
                checked_map(own.game, own.data)
                self.own_maps.append(own)
        for name in filter(_KEPT_MAP.fullmatch, self.files):
            with self._reading(name):
                line, map_data, end = unwrap_header(self._within(name, _MOST_OF_A_GAME))
                checked_map(read_terms(line, map_data).game, map_data)
                if name != map_name(crc32(map_data)):
                    raise Unreadable("damaged")
                self.headers[crc32(map_data)] = self.files[name][:end]

    def _read_games_own(self) -> None:
        for name in self.files:
            if keeper := keeper_of(name):
                with self._reading(name):
                    game, keeping = keeper
                    keeping.check(name, self._within(name, _MOST_OF_A_GAME), map_check(game))
                    self.games_own[name] = self.files[name], keeping

    def _read_history(self, game: str) -> None:
        with self._reading(game + RESULTS):
            if not self._store.size(game + RESULTS) or not all(read_results(self._store, game)):
                unwrap(self.files[game + RESULTS][-RESULT_SIZE:], 0, False)  # It may only be newer.
                raise Unreadable("damaged")
        ends: dict[str, int] = {}  # how far each volume has been read. No two games share a byte
        for result in surviving_results(self._store, game):
            volume, finished = volume_name(game, result.volume), Finished(result, b"")
            self.finished[game].append(finished)
            if volume in self.files:
                with self._reading(volume):
                    start = result.start + RESULT_SIZE
                    if result.start < ends.get(volume, 0) or result.length > _MOST_OF_A_GAME:
                        raise Unreadable("damaged")
                    ends[volume] = start + result.length
                    finished.moves = _checked_moves(self.files[volume][start : ends[volume]], game, result)

    def _read_saves(self, game: str) -> None:
        loose = {
            (int(each[2]), each[1]) for each in map(_LOOSE.fullmatch, self.files) if each and each[3] == game
        }
        for name in [name for _, name in sorted(loose)] + in_progress(self._store, game):
            if name + LOG in self.files:
                with self._reading(name + LOG, name + TIP):
                    self._read_save(game, Save(self._store, name))

    def _read_save(self, game: str, save: Save) -> None:
        log, is_loose = self._within(save.name + LOG, _MOST_OF_A_GAME), save.name.startswith("past-")
        self._within(save.name + TIP, _MOST_OF_A_GAME)
        stored = read_sound_part(save)
        if not stored or stored[0].game != game:
            raise Unreadable("damaged")
        match, header = checked_match(*stored), log[: unwrap_header(log)[2]]
        match.is_helped = bool(save.marks & HELPED) or save.name.endswith("-helped")
        if save.marks == NO_MARKS and not is_loose:  # Version 1 noted it in the settings.
            match.is_helped = self.settings.get("choices", {}).get(game + ".helped") == match.terms.seed + 1
        self.headers.setdefault(match.terms.map_checksum, header)
        if match.state.actor == NOBODY:
            self.finished[game].append(_as_filed(save, match, is_loose))
        elif is_loose:
            raise Unreadable("damaged")
        else:
            self.unfinished[game].append(Unfinished(save, match, header))
        if save.faulty_file:
            names = (save.name + LOG, save.name + TIP)
            self.damaged[save.faulty_file] = [name for name in names if name in self.files]


def _checked_moves(moves: bytes, game: str, result: Result) -> bytes:
    unwrap(moves, 0, False)
    line, actions, end = unwrap_header(moves)
    if end != result.length or crc32(actions) != result.key[2] or read_terms(line, b"").game != game:
        raise Unreadable("damaged")
    return moves


def _as_filed(save: Save, match: Match, is_loose: bool) -> Finished:
    """The game as the handheld will file it, when its kind is next entered."""
    game, store = match.terms.game, MemoryStore({save.name + LOG: b""})
    twin = Save(store, save.name)
    twin.identity = crc32(save.name.encode(), save.identity) if is_loose else save.identity
    archive(twin, match, GAMES[game].firmware.counted_actions, TALLIED * is_loose)
    result = Result(store.files[game + RESULTS])
    return Finished(result, store.files[volume_name(game, result.volume)][RESULT_SIZE:], save.name)
