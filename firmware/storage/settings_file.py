"""Reads and writes the settings, which are stored as JSON in one envelope."""

import json

from firmware.storage.envelope import MALFORMED, Unreadable, unwrap, wrap
from firmware.storage.settings import LANGUAGES, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILE = Settings.faulty_file


def read_settings(settings: Settings) -> None:
    """Take over what is stored, if anything. Raises Unreadable or OSError, and then changes nothing."""
    data = settings.store.read(_FILE)
    if data is None:
        return
    try:
        stored = json.loads(unwrap(data)[0])
        language, sound = _one_of(stored["language"], LANGUAGES + ("",)), _one_of(stored["sound"], (0, 1))
        brightness, speed = _one_of(stored["brightness"], range(1, 6)), _one_of(stored["speed"], range(3))
        switches = {name: _one_of(stored.get(name, 0), (0, 1)) for name in settings.switches}
        choices, tallies = _counts(stored["choices"]), _counts(stored["tallies"])
    except MALFORMED:
        raise Unreadable("damaged")
    settings.language, settings.sound, settings.switches = language, sound, switches
    settings.brightness, settings.speed = brightness, speed
    settings.choices, settings.tallies = choices, tallies


def write_settings(settings: Settings) -> None:
    if settings.is_protected:
        raise OSError(_FILE)
    names = ("language", "sound", "brightness", "speed", "choices", "tallies")
    stored = {name: getattr(settings, name) for name in names}
    stored.update(settings.switches)
    settings.store.write(_FILE, wrap(json.dumps(stored).encode()))


def keep_settings(settings: Settings) -> None:
    try:
        write_settings(settings)
    except OSError:
        pass  # The choice still holds until the power goes, and a match warns of a full store itself.


def _one_of(value: "Any", allowed: "Any") -> "Any":
    if isinstance(value, float) or value not in allowed:
        raise ValueError
    return value


def _counts(stored: "dict[str, Any]") -> "dict[str, int]":
    if not all(isinstance(count, int) and count >= 0 for count in stored.values()):
        raise ValueError
    return stored
