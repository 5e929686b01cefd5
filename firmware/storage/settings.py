"""What the owner has chosen, and the tallies that outlive a game. Stored as JSON in one frame."""

import json

from firmware.storage.envelope import MALFORMED, Unreadable, set_aside, unwrap, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.platform import Store

LANGUAGES = ("pl", "en")
_STEM, _ENDING = "settings", ".dat"


class Settings:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.language = ""  # none chosen yet
        self.sound = 1
        self.brightness = 4  # 1 to 5
        self.speed = 1  # of the computer's turns: 0 slow, 1 normal, 2 fast
        self.threats = 0  # whether pawns that can be taken are marked
        self.choices: dict[str, int] = {}  # the last answers on the new-game screens
        self.tallies: dict[str, int] = {}  # "zysk.2.won": games; "die.6": rolls

    def read(self) -> None:
        """Take over what is stored, if anything. Raises Unreadable, and then changes nothing."""
        data = self._store.read(_STEM + _ENDING)
        if not data:
            return
        try:
            stored = json.loads(unwrap(data)[0])
            language = _one_of(stored["language"], LANGUAGES + ("",))
            sound, threats = _one_of(stored["sound"], (0, 1)), _one_of(stored["threats"], (0, 1))
            brightness, speed = _one_of(stored["brightness"], range(1, 6)), _one_of(stored["speed"], range(3))
            choices, tallies = _counts(stored["choices"]), _counts(stored["tallies"])
        except MALFORMED:
            raise Unreadable("damaged")
        self.language, self.sound, self.threats = language, sound, threats
        self.brightness, self.speed = brightness, speed
        self.choices, self.tallies = choices, tallies

    def write(self) -> None:
        names = ("language", "sound", "brightness", "speed", "threats", "choices", "tallies")
        stored = {name: getattr(self, name) for name in names}
        self._store.write(_STEM + _ENDING, wrap(json.dumps(stored).encode()))

    def set_aside(self) -> str:
        return set_aside(self._store, _STEM, (_ENDING,))

    def tally(self, name: str, more: int = 0) -> int:
        if more:
            self.tallies[name] = self.tally(name) + more
        return self.tallies.get(name, 0)


def _one_of(value: "Any", allowed: "Any") -> "Any":
    if isinstance(value, float) or value not in allowed:
        raise ValueError
    return value


def _counts(stored: "dict[str, Any]") -> "dict[str, int]":
    if not all(isinstance(count, int) and count >= 0 for count in stored.values()):
        raise ValueError
    return stored
