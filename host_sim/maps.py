"""Reads and checks the maps that people type, compiles them for the engine, and writes them back."""

import json
import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from host_sim.errors import BadInput
from host_sim.formats.file_names import as_on_disk
from host_sim.formats.messages.faults import Fault
from host_sim.formats.messages.phrases import Phrase, one_of, say
from host_sim.formats.text_input import file_lines
from host_sim.formats.typed_toml.source import Origin, Source
from host_sim.formats.typed_toml.value import Value, as_toml
from host_sim.games.game_list import GAMES

if TYPE_CHECKING:
    from PIL.Image import Image

FORMAT = 1
MOST_BYTES = 256 * 1024


@dataclass(frozen=True)
class Map:
    game: str
    name: str
    data: bytes  # compiled
    warnings: tuple[Fault, ...] = field(default=(), compare=False)
    origin: Origin | None = field(default=None, compare=False, repr=False)

    def warning(self, cause: Phrase, *keys: str | int) -> Fault:
        """A warning that is found after reading. It names the line of these keys, such as "ports", "rio"."""
        return (self.origin or Origin(self.name)).fault(keys, cause, is_warning=True)

    def as_toml(self) -> str:
        """A typed map that compiles to this one."""
        head = [f"format = {FORMAT}", f"game = {as_toml(self.game)}", f"name = {as_toml(self.name)}"]
        return "\n".join(head + GAMES[self.game].map_format.typed_lines(json.loads(self.data))) + "\n"

    def picture(self, language: str = "en") -> "Image":
        """The map drawn large, with its names."""
        return GAMES[self.game].load_art().map_picture(json.loads(self.data), language)

    def summary(self, language: str = "en") -> str:
        lines = GAMES[self.game].map_format.summary(json.loads(self.data))
        return "\n".join(
            line.worded(language) for line in (say("valid-map", name=self.name, game=self.game), *lines)
        )


def load_map(reference: str, folder: Path = Path()) -> Map:
    """Read a built-in map by its id, or a .toml file relative to `folder`. BadInput lists every fault."""
    if path := _built_in_paths().get(reference.lower()):
        return _built_in(path)
    path = _locate(reference, Path(folder))
    return parse_map(file_lines(path, MOST_BYTES), str(path))


def built_in_maps() -> dict[str, Map]:
    """Those of every game, by id."""
    return {map_id: _built_in(path) for map_id, path in _built_in_paths().items()}


def built_in_id(wanted: Map) -> str | None:
    """The id of the built-in map that equals this one, if there is one."""
    return next((map_id for map_id in GAMES[wanted.game].built_in_maps if load_map(map_id) == wanted), None)


def _built_in_paths() -> dict[str, Path]:
    return {map_id: path for game in GAMES.values() for map_id, path in game.built_in_maps.items()}


@cache
def _built_in(path: Path) -> Map:
    return parse_map(path.read_text(encoding="utf-8").splitlines(), str(path))


def load_map_for(game: str, reference: str, folder: Path = Path()) -> Map:
    found = load_map(reference, folder)
    if found.game != game:
        raise BadInput(say("other-games-map", file=reference, found=found.game, game=game))
    return found


def starter_map(game: str, language: str = "en") -> str:
    """The game's first built-in map, with comments that tell an owner how to make it theirs."""
    copy = Map(game, say("starter-name").worded(language), load_map(game).data)
    return f"{GAMES[game].map_format.GUIDE.worded(language)}\n{copy.as_toml()}"


def parse_map(lines: list[str], file_name: str) -> Map:
    source = Source(lines, file_name)
    root = Value(source, (), source.values)
    game = _game_of(root)
    map_format = GAMES[game].map_format
    top = root.table(("game", "name", *map_format.REQUIRED), ("format", *map_format.OPTIONAL))
    name = top["name"].name() or ""
    compiled = {"name": name} | map_format.compile_map(top)
    source.stop_if_faulty()
    data = json.dumps(compiled, ensure_ascii=False, separators=(",", ":")).encode()
    return Map(game, name, data, tuple(source.warnings), source.origin)


def _game_of(root: Value) -> str:
    """Find the map's game.

    If its `game` key is faulty, guess from the other keys, so that checking can go on.
    """
    top = {key.lower(): value for key, value in (root.entries(say("a-map")) or {}).items()}
    version = top["format"].number(FORMAT, 10**9) if "format" in top else FORMAT
    if version and version > FORMAT:
        top["format"].fault(say("newer-format", found=version, known=FORMAT))
        root.source.stop_if_faulty()
    named = top["game"].choice(GAMES, say("game")) if "game" in top else None
    game = named or next((game for game in GAMES if GAMES[game].map_format.REQUIRED[0] in top), "")
    if not game and "game" not in top:
        beginnings = one_of(f"game = {as_toml(name)}" for name in GAMES)
        root.fault(say("no-game", beginnings=beginnings))
    if not game:
        root.source.stop_if_faulty()
    return game


def _locate(reference: str, folder: Path) -> Path:
    shown = reference[:300]
    if not reference.lower().endswith(".toml"):
        raise BadInput(say("not-a-map-name", reference=shown, games=one_of(_built_in_paths())))
    for typed in (reference, reference.replace("\\", "/")):  # as written on Windows
        path = as_on_disk(folder / typed)
        if os.path.isfile(path):  # never a pipe or a device, which a record could name to hang its reader
            return path
    file = str(folder / shown)
    if os.path.isfile(as_on_disk(folder / f"{reference}.txt")):
        raise BadInput(say("saved-as-txt", file=file, name=shown))
    if os.path.exists(as_on_disk(folder / reference)):
        raise BadInput(say("not-a-file", file=file))
    raise BadInput(say("no-such-file", file=file))
