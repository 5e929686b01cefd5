"""What the owner has chosen, and the tallies of the games that have no stored result.

settings_file.py reads and writes them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from firmware.platform import Store

LANGUAGES = ("pl", "en")


class Settings:
    faulty_file = "settings.dat"  # the one that reading fails on, if it does

    def __init__(self, store: "Store", switches: "Iterable[str]" = ()) -> None:
        """`switches` names the games' own settings, each of which is 0 for off or 1 for on."""
        self.store = store
        self.is_protected = False  # whether writing is refused, because the file could not be read
        self.language = ""  # none chosen yet
        self.sound = 1
        self.brightness = 4  # 1 to 5
        self.speed = 1  # of the computer's turns: 0 slow, 1 normal, 2 fast
        self.switches = {name: 0 for name in switches}
        self.choices: dict[str, int] = {}  # the last answers on the new-game screens
        self.tallies: dict[str, int] = {}  # by name, such as "zysk.2.won". Only version 1 added to them
