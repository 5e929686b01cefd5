"""Typed maps: reading and checking them, compiling them for the engine, and writing them back."""

import json
import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from host_sim.errors import BadInput
from host_sim.maps import gonitwa, zysk
from host_sim.maps.source import Source
from host_sim.maps.value import Value, as_toml
from host_sim.text_input import either, file_lines, printable

FORMAT = 1
MOST_BYTES = 256 * 1024
_GAMES = {"gonitwa": gonitwa, "zysk": zysk}
BUILT_IN = tuple(_GAMES)  # each game's map has the game's name for its id


@dataclass(frozen=True)
class Map:
    game: str
    name: str
    data: bytes  # compiled
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def as_toml(self) -> str:
        """A typed map that compiles to this one."""
        head = [f"format = {FORMAT}", f"game = {as_toml(self.game)}", f"name = {as_toml(self.name)}"]
        return "\n".join(head + _GAMES[self.game].typed_lines(json.loads(self.data))) + "\n"

    def summary(self) -> str:
        lines = _GAMES[self.game].summary(json.loads(self.data))
        return "\n".join([f"{self.name}: a valid {self.game} map", *lines])


def load_map(reference: str, folder: Path = Path()) -> Map:
    """Read a built-in map by its id, or a .toml file relative to `folder`. BadInput lists every fault."""
    if reference.lower() in BUILT_IN:
        return _built_in(reference.lower())
    return _read(_locate(reference, Path(folder)))


@cache
def _built_in(map_id: str) -> Map:
    return _read(Path(__file__).parent / "builtin" / f"{map_id}.toml")


def _read(path: Path) -> Map:
    return parse_map(file_lines(path, MOST_BYTES), str(path))


def load_map_for(game: str, reference: str, folder: Path = Path()) -> Map:
    found = load_map(reference, folder)
    if found.game != game:
        raise BadInput(f"{reference}: this is a map for {found.game}, not for {game}")
    return found


def starter_map(game: str) -> str:
    """The built-in map, with comments that tell an owner how to make it theirs."""
    return f"{_GAMES[game].GUIDE}\n{Map(game, 'My board', load_map(game).data).as_toml()}"


def parse_map(lines: list[str], file_name: str) -> Map:
    source = Source(lines, file_name)
    root = Value(source, (), source.values)
    game = _game_of(root)
    top = root.table(("game", "name", *_GAMES[game].REQUIRED), ("format", *_GAMES[game].OPTIONAL))
    name = top["name"].name() or ""
    compiled = {"name": name} | _GAMES[game].compile_map(top)
    source.stop_if_faulty()
    data = json.dumps(compiled, ensure_ascii=False, separators=(",", ":")).encode()
    return Map(game, name, data, tuple(source.warnings))


def _game_of(root: Value) -> str:
    """Where `game` is faulty, the other keys tell whose checks to go on with."""
    top = {key.lower(): value for key, value in (root.entries("a map") or {}).items()}
    version = top["format"].number(FORMAT, 10**9) if "format" in top else FORMAT
    if version and version > FORMAT:
        top["format"].fault(f"format {version} is newer than this program's format {FORMAT}; update it")
        root.source.stop_if_faulty()
    named = top["game"].choice(_GAMES, "game") if "game" in top else None
    game = named or next((game for game in _GAMES if _GAMES[game].REQUIRED[0] in top), "")
    if not game and "game" not in top:
        root.fault("""'game' is missing: a map begins with game = "gonitwa" or game = "zysk\"""")
    if not game:
        root.source.stop_if_faulty()
    return game


def _locate(reference: str, folder: Path) -> Path:
    shown = printable(reference[:300])
    if not reference.lower().endswith(".toml"):
        raise BadInput(f"'{shown}' is neither a built-in map ({either(BUILT_IN)}) nor a .toml file")
    for path in (folder / reference, folder / reference.replace("\\", "/")):  # as written on Windows
        if os.path.isfile(path):  # never a pipe or a device, which a record could name to hang its reader
            return path
    if os.path.isfile(f"{folder / reference}.txt"):
        raise BadInput(
            f"{folder / shown}: no such file, but there is {shown}.txt: take the .txt off its name"
        )
    raise BadInput(
        f"{folder / shown}: {'not a file' if os.path.exists(folder / reference) else 'no such file'}"
    )
