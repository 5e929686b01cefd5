"""The maps that a new game offers, and the one that it preselects."""

import json
from binascii import crc32

from firmware.storage.envelope import MALFORMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext


class MapList:
    """The built-in maps come first.

    A map that was just given with `--map` is preselected until a game starts. After that, the last choice is.
    That is remembered by its name, since the list may change.
    """

    def __init__(self, app: "AppContext", game: str) -> None:
        self._game, self._assets, self._choices = game, app.platform.assets, app.settings.choices
        names = sorted(self._assets.names())
        self.files = [f"map-{game}"] + [name for name in names if name.startswith(f"map-{game}-")]
        self.built_in = len(self.files)
        self.files += [name for name in names if name.startswith(f"map-own-{game}-")]
        self.names = [self._name(index) for index in range(len(self.files))]  # empty for a damaged map
        wanted = self._assets.read(f"map-given-{game}")
        given = [index for index, name in enumerate(self.files) if name.encode() == wanted]
        self.given = given[0] if given else -1
        self._mark = _mark(self.read(self.given)) if given else 0
        self.is_fresh = self._mark not in (0, self._choices.get(f"{game}.map-given"))
        self.preselected = self.given if self.is_fresh else self._last_chosen()

    def read(self, index: int) -> bytes:
        try:
            return self._assets.read(self.files[index]) or b""
        except OSError:
            return b""

    def _name(self, index: int) -> str:
        try:
            return str(json.loads(self.read(index))["name"])
        except MALFORMED:
            return ""

    def remember(self, index: int) -> None:
        self._choices[f"{self._game}.map"] = max(0, index - self.built_in + 1)
        self._choices[f"{self._game}.map-name"] = _mark(self.names[index].encode())
        self._choices[f"{self._game}.map-given"] = self._mark

    def _last_chosen(self) -> int:
        """Version 1.0.0 stored only a number, which still tells two maps of one name apart.

        That is 0 for any built-in map, and the owner's count from 1.
        """
        index, name = (self._choices.get(f"{self._game}.{key}", 0) for key in ("map", "map-name"))
        index += self.built_in - 1 if index else 0
        alike = [at for at, each in enumerate(self.names) if not name or _mark(each.encode()) == name]
        is_damaged = index < len(self.names) and not self.names[index]  # The player should learn of that.
        return index if index in alike or (is_damaged and not alike) else (alike or [0])[0]


def _mark(data: bytes) -> int:
    """A small number that stands for some data, and is never 0."""
    return crc32(data) % 0xFFFFFF + 1
