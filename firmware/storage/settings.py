"""What the owner has chosen, and the tallies of the games that have no stored result.

They are stored as JSON in one envelope.
"""

import json

from firmware.storage.envelope import MALFORMED, Unreadable, unwrap, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from firmware.platform import Store

LANGUAGES = ("pl", "en")
_FILE = "settings.dat"


class Settings:
    faulty_file = _FILE  # the one that `read` fails on, if it does

    def __init__(self, store: "Store", switches: "Iterable[str]" = ()) -> None:
        """`switches` names the games' own settings, each of which is 0 for off or 1 for on."""
        self._store = store
        self.is_protected = False  # whether writing is refused, because the file could not be read
        self.language = ""  # none chosen yet
        self.sound = 1
        self.brightness = 4  # 1 to 5
        self.speed = 1  # of the computer's turns: 0 slow, 1 normal, 2 fast
        self.switches = {name: 0 for name in switches}
        self.choices: dict[str, int] = {}  # the last answers on the new-game screens
        self.tallies: dict[str, int] = {}  # by name, such as "zysk.2.won". Only version 1 added to them

    def read(self) -> None:
        """Take over what is stored, if anything. Raises Unreadable or OSError, and then changes nothing."""
        data = self._store.read(_FILE)
        if data is None:
            return
        try:
            stored = json.loads(unwrap(data)[0])
            language, sound = _one_of(stored["language"], LANGUAGES + ("",)), _one_of(stored["sound"], (0, 1))
            brightness, speed = _one_of(stored["brightness"], range(1, 6)), _one_of(stored["speed"], range(3))
            switches = {name: _one_of(stored.get(name, 0), (0, 1)) for name in self.switches}
            choices, tallies = _counts(stored["choices"]), _counts(stored["tallies"])
        except MALFORMED:
            raise Unreadable("damaged")
        self.language, self.sound, self.switches = language, sound, switches
        self.brightness, self.speed = brightness, speed
        self.choices, self.tallies = choices, tallies

    def write(self) -> None:
        if self.is_protected:
            raise OSError(_FILE)
        names = ("language", "sound", "brightness", "speed", "choices", "tallies")
        stored = {name: getattr(self, name) for name in names}
        stored.update(self.switches)
        self._store.write(_FILE, wrap(json.dumps(stored).encode()))


def _one_of(value: "Any", allowed: "Any") -> "Any":
    if isinstance(value, float) or value not in allowed:
        raise ValueError
    return value


def _counts(stored: "dict[str, Any]") -> "dict[str, int]":
    if not all(isinstance(count, int) and count >= 0 for count in stored.values()):
        raise ValueError
    return stored
