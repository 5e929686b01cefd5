"""Compiles the texts of the screens from the TOML files in the firmware's `texts` folders.

A file's name, up to its first dot, gives its section, and several files may add to one. A key holds a list
with the English and the Polish text, or one string if it is the same in all languages.
"""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from firmware.storage.settings import LANGUAGES
from firmware.ui.words import LINE_BREAK, NO_BREAK
from host_sim.assets.placeholders import fill
from host_sim.assets.sources import shared_files
from host_sim.games.game_list import GAMES

Text = str | list[str]

_COLUMNS = ("en", "pl")
assert set(_COLUMNS) == set(LANGUAGES)


def compiled_texts() -> dict[str, bytes]:
    """Every text, by its name in the asset pack: `LANGUAGE/SECTION/KEY`."""
    return {
        f"{language}/{section}/{key}": (
            text if isinstance(text, str) else _typeset(text[column], language)
        ).encode()
        for section, texts in read_sections().items()
        for column, language in enumerate(_COLUMNS)
        for key, text in texts.items()
    }


def read_sections() -> dict[str, dict[str, Text]]:
    """The texts of each section by their keys, with the numbers of the rules filled in."""
    sections: dict[str, dict[str, Text]] = {}
    origins: dict[tuple[str, str], Path] = {}
    for path, values in text_files():
        try:
            texts = tomllib.loads(path.read_text(encoding="utf-8"))
        except tomllib.TOMLDecodeError as error:
            raise ValueError(f"{path}: not valid TOML: {error}") from None
        section = path.name.partition(".")[0]
        for key, text in texts.items():
            try:
                if origins.setdefault((section, key), path) != path:
                    raise ValueError(f"{origins[section, key]} gives this key too")
                sections.setdefault(section, {})[key] = _filled(text, values)
            except ValueError as error:
                raise ValueError(f"{path}, key '{key}': {error}") from None
    return sections


def text_files() -> Iterator[tuple[Path, dict[str, int]]]:
    """Each file of texts, with the numbers that it may name."""
    for path in shared_files("texts/*.toml"):
        yield path, {}
    for game in GAMES.values():
        for path in sorted(game.firmware_folder.glob("texts/*.toml")):
            yield path, game.text_values()


def _filled(text: object, values: dict[str, int]) -> Text:
    match text:
        case str():
            return fill(text, _COLUMNS[0], values)
        case [str(english), str(polish)]:
            return [fill(english, "en", values), fill(polish, "pl", values)]
    raise ValueError('expected ["English", "Polish"], or one string. A key with a dot in it needs quotes')


def _typeset(text: str, language: str) -> str:
    """Keep a Polish line from breaking inside an amount of money, or after a word of one letter."""
    if language == "pl":
        text = re.sub(r"(?<=\d) (?=\d{3}\b)|(?<=[\d}]) (?=\$)|(?<=\b[aiouwzAIOUWZ]) ", NO_BREAK, text)
    return text.replace("\n", LINE_BREAK)
