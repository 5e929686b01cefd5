"""Measures a real chip's ring oscillator, read just as the dice read it."""

import math
from collections import Counter
from collections.abc import Iterator

from mpremote.transport_serial import SerialTransport
from tqdm import trange

from engine.dice import LONGEST_LAG, WINDOW, diagnose
from host_sim.build.modules import sources

CLAIMED_BITS = 0.25  # of min-entropy a sample, as engine/dice.py has it

_HISTORY = 4  # earlier samples that a guess may use
_Z_99 = 2.576


def read_samples(link: SerialTransport, windows: int) -> bytes:
    """Needs nothing installed: the driver's own source is sent along."""
    link.exec(sources("firmware")["firmware/drivers/micropython/oscillator.py"])
    link.exec(f"samples = bytearray({WINDOW})")
    samples = bytearray()
    for _ in trange(windows, unit="window", desc="Reading", leave=False):
        digits = link.exec("read_noise(samples)\nprint(samples.hex())").strip()
        samples += bytes.fromhex(digits.decode())
    return bytes(samples)


def correlation(samples: bytes, lag: int) -> float:
    """Between samples so far apart: 0 if they are independent, 1 if they always agree."""
    ones = sum(samples) / len(samples)
    if ones in (0, 1):
        return 1.0
    both = sum(a & b for a, b in zip(samples, samples[lag:], strict=False)) / (len(samples) - lag)
    return (both - ones * ones) / (ones - ones * ones)


def min_entropy(samples: bytes) -> float:
    """Bits a sample, against the best guess that knows the last few: a 99% bound on how often it is right."""
    counts = Counter(samples[at : at + _HISTORY + 1] for at in range(len(samples) - _HISTORY))
    right = sum(max(counts[past + b"\0"], counts[past + b"\1"]) for past in {seen[:-1] for seen in counts})
    share = right / counts.total()
    return abs(math.log2(min(1, share + _Z_99 * math.sqrt(share * (1 - share) / counts.total()))))


def alarms(samples: bytes) -> Counter[str]:
    """How many windows fail each of the dice's health tests."""
    windows = [samples[at : at + WINDOW] for at in range(0, len(samples), WINDOW)]
    return Counter(filter(None, map(diagnose, [b"", *windows], windows)))


def report(samples: bytes) -> Iterator[str]:
    lags = {lag: correlation(samples, lag) for lag in range(1, LONGEST_LAG + 1)}
    strongest = max(lags, key=lambda lag: abs(lags[lag]))
    entropy, failed = min_entropy(samples), alarms(samples)
    yield f"samples       {len(samples):,}"
    yield f"ones          {sum(samples) / len(samples):.2%}"
    yield f"correlation   {lags[1]:+.3f} with the next; strongest {lags[strongest]:+.3f}, at lag {strongest}"
    yield f"min-entropy   about {entropy:.2f} bits a sample; the dice count on {CLAIMED_BITS}"
    found = ", ".join(f"{fault} in {count}" for fault, count in failed.items()) or "no alarm in any"
    yield f"health tests  {found} of {len(samples) // WINDOW} windows"
    if failed:
        yield "verdict       FAILED: the game will say so, and roll from the timing of presses"
    elif entropy < CLAIMED_BITS:
        yield "verdict       WEAK: no alarm, but less entropy than the dice count on"
    else:
        yield "verdict       good"
