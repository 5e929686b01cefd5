"""Compiles the font, sprites, pictures, texts and maps into the files that the screens read."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache

from firmware.storage.settings import LANGUAGES
from firmware.ui.measures import Measures, SmallMeasures, is_big
from firmware.ui.words import LINE_BREAK, NO_BREAK
from host_sim.assets import figures, pictures
from host_sim.assets.packing import FIRMWARE, encode, library, read_sheet, tiles
from host_sim.maps import BUILT_IN, Map, load_map

_TEXT_COLUMNS = ("en", "pl")
assert set(_TEXT_COLUMNS) == set(LANGUAGES)


def bundle(width: int, height: int, maps: Sequence[Map] = ()) -> dict[str, bytes]:
    """Every asset for a screen of this size, by name. `maps` are the owner's."""
    own = {f"map-own-{typed.game}-{number:02}": typed.data for number, typed in enumerate(maps, 1)}
    return _standard(width, height) | own


@cache
def _standard(width: int, height: int) -> dict[str, bytes]:
    fonts = {"font": _font("big" if is_big(width, height) else "small"), "font-small": _font("small")}
    maps = {f"map-{game}": load_map(game).data for game in BUILT_IN}
    return fonts | maps | {"library": library(entries(width, height))}


def entries(width: int, height: int) -> dict[str, bytes]:
    """The texts, sprites and pictures of the library."""
    big = is_big(width, height)
    found, sprites = _texts(), figures.sprites(big)
    for sheet in sorted(FIRMWARE.rglob("*-big.txt" if big else "*-small.txt")):
        if not sheet.name.startswith("font"):
            sprites |= read_sheet(sheet)
    found |= {f"art/{name}": encode(sprite) for name, sprite in sprites.items()}
    for name, picture in pictures.titles(width, (Measures if big else SmallMeasures).picture_height).items():
        found |= {f"picture/{name}/{corner}": tile for corner, tile in tiles(picture).items()}
    return found


def _font(size: str) -> bytes:
    lines = (FIRMWARE / "ui" / "art" / f"font-{size}.txt").read_text(encoding="ascii").splitlines()
    return b"".join(bytes.fromhex(line.split()[1]) for line in lines if not line.startswith("#"))


def _texts() -> dict[str, bytes]:
    files = {}
    for path in sorted(FIRMWARE.rglob("texts/*.toml")):
        texts = tomllib.loads(path.read_text(encoding="utf-8"))
        for column, language in enumerate(_TEXT_COLUMNS):
            for key, versions in texts.items():
                text = versions if isinstance(versions, str) else typeset(versions[column], language)
                files[f"{language}/{path.stem}/{key}"] = text.encode()
    return files


def typeset(text: str, language: str) -> str:
    """No line may break inside an amount of money, nor, in Polish, after a word of one letter."""
    if language == "pl":
        text = re.sub(r"(?<=\d) (?=\d{3}\b)|(?<=[\d}]) (?=\$)|(?<=\b[aiouwzAIOUWZ]) ", NO_BREAK, text)
    return text.replace("\n", LINE_BREAK)
