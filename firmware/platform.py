"""What the screens need of the machine that they run on. Only type checkers import this file."""

from typing import IO, Protocol


class Font(Protocol):
    """Glyphs of one size, each a mask one byte wide. `bits` begins with those of code points 32 to 127."""

    bits: bytearray
    width: int  # from one letter to the next, which may be more than a glyph's 8 pixels
    height: int

    def find(self, code: int) -> int:
        """Return where any code point's glyph starts in `bits`. That holds until the next call."""


class Canvas(Protocol):
    """A frame of sixteen colours (see palette.py). Drawing shows only after `send`."""

    width: int
    height: int
    rows: int  # how many whole rows it holds

    def clip(self, x: int, y: int, width: int, height: int) -> int:
        """Confine drawing to a box on the screen, or to as many of its first rows as can be held.

        Returns how many rows that is. What is then drawn may lie anywhere.
        """

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Fill a box. One without width or height draws nothing."""

    def mask(
        self, bits: bytes | bytearray, start: int, x: int, y: int, width: int, height: int, colour: int
    ) -> None:
        """Colour the set bits of `bits[start:]`: rows of whole bytes, the highest bit leftmost."""

    def text(self, font: Font, words: str, x: int, y: int, colour: int) -> None:
        """Draw one line."""

    def send(self) -> None:
        """Show the clip, before the next is chosen. The first frame is sent whole, from the top down."""


class Store(Protocol):
    """Named files. A failure is an OSError. A change cut short leaves the file as it was, or absent."""

    def read(self, name: str, start: int = 0, length: int = 0) -> bytes | None:
        """Return a file's content or, with a `length`, a part of it. It is None if there is no such file."""

    def size(self, name: str) -> int:
        """Return a file's length, or -1 if there is no such file."""

    def room(self) -> int:
        """Return about how many more bytes fit."""

    def write(self, name: str, *parts: bytes) -> None:
        """The parts go end to end, as one change. So a long content need not be copied to join them."""

    def append(self, name: str, *parts: bytes) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None:
        """Delete a file. It is no error if there is no such file."""

    def names(self) -> list[str]:
        """List the names of the files, sorted."""


class Assets(Protocol):
    """The font, pictures, texts, maps and layouts that the host compiled for this screen."""

    def read(self, name: str) -> bytes | None: ...

    def open(self, name: str) -> IO[bytes]: ...

    def names(self) -> list[str]: ...


class Platform(Protocol):
    buttons: list[int]  # the keys that it has; without LEFT, there is no d-pad
    letters: str  # what is printed on A and B, and then on UP and DOWN if there is no d-pad
    stick: bytes  # an analogue stick's keys, as `keys_by_way` in drivers/stick.py gives them, if it has one
    noise_name: str  # "oscillator", "system" or "seed"
    pace: int  # how many nodes a computer player may search between two looks at the buttons
    held_actions: int  # how many of a match's latest actions it holds. The store has the earlier ones.
    animates: bool  # whether it draws fast enough to show things move
    errand: int  # what `enter_game` was given, if that has just restarted the program; otherwise 0
    has_speaker: bool
    has_backlight: bool
    # Whether changes that the store accepted have since failed to reach lasting memory. Only a browser,
    # which stores them afterwards, ever sets it.
    store_lags: bool

    @property
    def store(self) -> Store: ...

    @property
    def canvas(self) -> Canvas: ...

    @property
    def assets(self) -> Assets: ...

    def enter_game(self, game: str, errand: int) -> None:
        """Make ready for a game. A chip that has played another restarts the program instead of returning."""

    def release(self, modules: list[str]) -> None:
        """Forget these modules, and collect the garbage. A PC has no need to."""

    def noise(self, samples: bytearray) -> None:
        """Fill `samples` with raw random bits, one to a byte."""

    def play(self, notes: tuple[int, ...]) -> None:
        """Start a tune (hertz, milliseconds, hertz, ...; 0 Hz is a rest) and return at once."""

    def set_brightness(self, level: int) -> None:
        """Set the backlight to a level from 1 to 5. It stays off until the first frame has been sent."""

    def battery_low(self) -> bool:
        """Tell whether the battery is low. It is False where the battery cannot be measured."""
