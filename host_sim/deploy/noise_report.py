"""Judges samples of a chip's oscillator as a source for the dice."""

import math
from collections import Counter
from collections.abc import Iterator

from engine.dice import LONGEST_LAG, WINDOW, diagnose
from host_sim.formats.messages.phrases import Number, Phrase, say

CLAIMED_BITS = 0.25  # the min-entropy in each sample that engine/dice.py counts on

_HISTORY = 4  # earlier samples that a guess may use
_Z_99 = 2.576  # standard deviations for 99% confidence
_TESTS = {"stuck": say("noise-stuck"), "biased": say("noise-biased"), "pattern": say("noise-pattern")}


def correlation(samples: bytes, lag: int) -> float:
    """The correlation of samples that lie `lag` apart: 0 if they are independent, 1 if they always agree."""
    ones = sum(samples) / len(samples)
    if ones in (0, 1):
        return 1.0
    both = sum(a & b for a, b in zip(samples, samples[lag:], strict=False)) / (len(samples) - lag)
    return (both - ones * ones) / (ones - ones * ones)


def min_entropy(samples: bytes) -> float:
    """Estimate the bits of min-entropy in each sample.

    This takes the best guess that knows the last few samples, and the upper 99% bound on how often that
    guess is right.
    """
    counts = Counter(samples[at : at + _HISTORY + 1] for at in range(len(samples) - _HISTORY))
    right = sum(max(counts[past + b"\0"], counts[past + b"\1"]) for past in {seen[:-1] for seen in counts})
    share = right / counts.total()
    return abs(math.log2(min(1, share + _Z_99 * math.sqrt(share * (1 - share) / counts.total()))))


def alarms(samples: bytes) -> Counter[str]:
    """How many windows fail each of the dice's health tests."""
    windows = [samples[at : at + WINDOW] for at in range(0, len(samples), WINDOW)]
    return Counter(filter(None, map(diagnose, [b"", *windows], windows)))


def report(samples: bytes) -> Iterator[Phrase]:
    lags = {lag: correlation(samples, lag) for lag in range(1, LONGEST_LAG + 1)}
    strongest = max(lags, key=lambda lag: abs(lags[lag]))
    entropy, failed = min_entropy(samples), alarms(samples)
    yield say("noise-samples", count=Number(f"{len(samples):,}"))
    yield say("noise-ones", share=Number(f"{sum(samples) / len(samples):.2%}"))
    yield say(
        "noise-correlation",
        next=Number(f"{lags[1]:+.3f}"),
        strongest=Number(f"{lags[strongest]:+.3f}"),
        lag=strongest,
    )
    yield say("noise-entropy", bits=Number(f"{entropy:.2f}"), claimed=Number(str(CLAIMED_BITS)))
    found = [say("noise-alarm", test=_TESTS[test], count=count) for test, count in failed.items()]
    yield say("noise-health", found=found or say("noise-no-alarm"), windows=len(samples) // WINDOW)
    yield (
        say("noise-failed") if failed else say("noise-weak") if entropy < CLAIMED_BITS else say("noise-good")
    )
