"""Fair values from raw, imperfect bits: tested, then hashed, then cut to size. See docs/dice.md."""

import hashlib

from engine.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Noise = Callable[[bytearray], None]  # fills its argument with raw bits, one to a byte

# We claim a quarter of a bit of min-entropy a sample: whatever came before, no guess at the next
# sample is right more than 84.1% of the time. The cut-offs follow from that claim and a false alarm
# rate of 2**-40, as in NIST SP 800-90B, section 4.4.
WINDOW = const(1024)  # samples: 256 bits by the claim, for the 160 of one hash
RUN_CUTOFF = const(161)  # 1 + 40 / 0.25
PROPORTION_CUTOFF = const(938)  # 1 + the binomial quantile for 1024 tries at 84.1%
ECHO_CUTOFF = const(204)  # (40 + 11) / 0.25, as an echo may begin at any of 2**11 places
LONGEST_LAG = const(8)

_PIECE = const(128)  # samples
_STRIDE = const(41)  # so many places across the seam of two windows are tried at a time
_WORDS = const(1 << 32)


def sha1(data: "bytes | bytearray") -> bytes:
    """SHA-1 is the only hash that every chip has."""
    return hashlib.sha1(data).digest()


def _lopsided(ones: int) -> bool:
    """The adaptive proportion test, for both values at once."""
    return max(ones, WINDOW - ones) >= PROPORTION_CUTOFF


def _spans(previous: "bytes | bytearray", window: "bytes | bytearray", samples: bytes) -> bool:
    """Whether these samples begin in the one window and end in the next."""
    for after in range(1, len(samples), _STRIDE):  # at least so many of them lie after the seam
        if (previous[after - len(samples) :] + window[: after + _STRIDE - 1]).find(samples) >= 0:
            return True
    return False


def diagnose(previous: "bytes | bytearray", window: "bytes | bytearray") -> str:
    """The test that a window of samples fails, given the window before: stuck, biased, pattern or none.

    It works on small pieces, and makes no copy of a window.
    """
    for run in (b"\0" * RUN_CUTOFF, b"\1" * RUN_CUTOFF):  # the repetition count test
        if window.find(run) >= 0 or _spans(previous, window, run):
            return "stuck"
    if _lopsided(window.count(b"\1")):
        return "biased"
    # NIST's two tests pass 010101... A cycle shows as an echo of the latest samples...
    latest = bytes(memoryview(window)[-ECHO_CUTOFF:])
    if previous.find(latest) >= 0 or _spans(previous, window, latest):
        return "pattern"
    if window.find(latest) < WINDOW - ECHO_CUTOFF:
        return "pattern"
    # ...and a short one with slips in it, as samples that nearly always match those a few places on.
    differing = [0] * LONGEST_LAG
    for at in range(0, WINDOW, _PIECE):
        samples = later = int.from_bytes(window[at : at + _PIECE + LONGEST_LAG], "little")
        for lag in range(LONGEST_LAG):
            later >>= 8
            unlike = (samples ^ later).to_bytes(_PIECE + LONGEST_LAG, "little")
            differing[lag] += unlike.count(b"\1", 0, _PIECE)
    return "pattern" if any(map(_lopsided, differing)) else ""


class Dice:
    """Values from `noise` while it passes its tests, and from the timing of presses ever after."""

    def __init__(self, noise: "Noise") -> None:
        self.fault = ""  # as `diagnose` names it
        self.samples = 0  # raw bits read
        self.ones = 0  # how many of them were 1
        self._noise = noise
        self._window, self._previous = bytearray(WINDOW), bytearray(WINDOW)  # claimed once, and swapped
        self._unspent = b""  # what is left of the last window's hash
        self._timings = b""  # a hash of all that was stirred in
        self._read_window()  # the start-up test, whose samples make no value

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1, each as likely as any other."""
        if not 1 <= limit <= _WORDS:
            raise ValueError("a limit must be from 1 to 2**32")
        while True:
            word = int.from_bytes(self._next_word(), "big")
            if word < _WORDS - _WORDS % limit:  # the words above would favour the low numbers
                return word % limit

    def stir(self, number: int) -> None:
        """Take in the timing of a press. It changes no value until there is a fault."""
        self._timings = sha1(self._timings + str(number).encode())

    def _next_word(self) -> bytes:
        if not self._unspent and not self.fault:
            self._read_window()
            self._unspent = b"" if self.fault else sha1(self._window)
        if self.fault:
            self._timings = sha1(self._timings)
            return self._timings[:4]
        word, self._unspent = self._unspent[:4], self._unspent[4:]
        return word

    def _read_window(self) -> None:
        self._window, self._previous = self._previous, self._window
        self._noise(self._window)
        self.fault = diagnose(self._previous if self.samples else b"", self._window)
        self.samples += WINDOW
        self.ones += self._window.count(b"\1")
