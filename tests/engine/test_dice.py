import itertools
import json
import math
import subprocess
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from engine import dice as module
from engine.dice import WINDOW, Dice, diagnose
from engine.seeded_noise import seeded_noise

SIGNIFICANCE = 1e-4  # the sources are seeded, so a pass is a pass every time


def source(ones=0.5, repeats=None, seed=1):
    """Independent bits with this share of ones, or bits that repeat the last this often."""
    rng, last = np.random.default_rng(seed), 0

    def noise(samples):
        nonlocal last
        draws = rng.random(len(samples))
        bits = draws < ones if repeats is None else (last + np.cumsum(draws >= repeats)) % 2
        samples[:] = bits.astype(np.uint8).tobytes()
        last = samples[-1]

    return noise


def cycle(bits, slips=0.0):
    """The same bits over and over, with this share of them flipped."""
    stream, flips = itertools.cycle(bits), source(ones=slips)

    def noise(samples):
        flips(samples)
        samples[:] = bytes(flip ^ next(stream) for flip in samples)

    return noise


def failing_after(count, broken):
    """So many good samples, then the broken source's."""
    good = seeded_noise(1)

    def noise(samples):
        nonlocal count
        head = bytearray(min(count, len(samples)))
        tail = bytearray(len(samples) - len(head))
        good(head)
        if tail:
            broken(tail)
        count -= len(head)
        samples[:] = head + tail

    return noise


def read(noise, count=WINDOW):
    samples = bytearray(count)
    noise(samples)
    return bytes(samples)


def draw(dice, count, limit=6):
    return [dice.below(limit) for _ in range(count)]


def shuffled(dice, size):
    """As the game deals its deck: one of the remaining cards at a time."""
    cards = list(range(size))
    return tuple(cards.pop(dice.below(len(cards))) if len(cards) > 1 else cards[0] for _ in range(size))


def assert_uniform_and_independent(values, limit):
    values = np.array(values)
    assert stats.chisquare(np.bincount(values, minlength=limit)).pvalue > SIGNIFICANCE
    for lag in range(1, 7):  # five values share a hash
        pairs = np.bincount(values[:-lag] * limit + values[lag:], minlength=limit * limit)
        assert stats.chi2_contingency(pairs.reshape(limit, limit)).pvalue > SIGNIFICANCE


HEALTHY = {"fair": {}, "45% ones": {"ones": 0.45}, "70% repeats": {"repeats": 0.7}}
healthy = pytest.mark.parametrize("kind", HEALTHY)


def short_and_soak(short, long):
    return pytest.mark.parametrize("count", [short, pytest.param(long, marks=pytest.mark.soak)])


@healthy
@short_and_soak(20_000, 1_000_000)
def test_rolls_are_uniform_and_independent(kind, count):
    dice = Dice(source(**HEALTHY[kind]))
    assert_uniform_and_independent(draw(dice, count), 6)
    assert not dice.fault


@healthy
@short_and_soak(6_000, 1_000_000)
def test_every_order_of_four_cards_is_as_likely_and_owes_nothing_to_the_last(kind, count):
    dice = Dice(source(**HEALTHY[kind], seed=2))
    numbers = {order: number for number, order in enumerate(itertools.permutations(range(4)))}
    assert_uniform_and_independent([numbers[shuffled(dice, 4)] for _ in range(count)], 24)
    assert not dice.fault


@healthy
@short_and_soak(500, 20_000)
def test_any_card_may_lie_anywhere_in_a_whole_deck(kind, count):
    dice = Dice(source(**HEALTHY[kind], seed=3))
    decks = np.array([shuffled(dice, 18) for _ in range(count)])
    for depth in range(18):
        assert stats.chisquare(np.bincount(decks[:, depth], minlength=18)).pvalue > SIGNIFICANCE
    assert not dice.fault


def test_no_modulo_bias_where_it_would_be_greatest():
    """A plain remainder would give the lowest third of these numbers half the time."""
    thirds = [value >> 30 for value in draw(Dice(source()), 3000, 3 << 30)]
    assert_uniform_and_independent(thirds, 3)


@pytest.mark.parametrize("limit", [0, -1, 2**32 + 1])
def test_an_impossible_limit_is_refused(limit):
    with pytest.raises(ValueError, match="from 1 to"):
        Dice(source()).below(limit)


def test_the_cutoffs_follow_from_the_claim():
    bits, alarm_bits = 0.25, 40
    assert 1 + math.ceil(alarm_bits / bits) == module.RUN_CUTOFF
    assert 1 + stats.binom.isf(2**-alarm_bits, WINDOW, 2**-bits) == module.PROPORTION_CUTOFF
    assert math.ceil((alarm_bits + math.log2(2 * WINDOW)) / bits) == module.ECHO_CUTOFF


@pytest.mark.parametrize("bit", [0, 1])
@pytest.mark.parametrize("before", [0, 1, 80, 160])
def test_a_run_alarms_at_its_cutoff_also_across_windows(bit, before):
    def verdict(length):
        run = bytes([1 - bit] + [bit] * length + [1 - bit])
        samples = bytearray(read(source(), 2 * WINDOW))
        start = WINDOW - 1 - before
        samples[start : start + len(run)] = run
        return diagnose(bytes(samples[:WINDOW]), bytes(samples[WINDOW:]))

    assert (verdict(module.RUN_CUTOFF - 1), verdict(module.RUN_CUTOFF)) == ("", "stuck")


def test_an_echo_alarms_wherever_it_lies_across_two_windows():
    fair = read(source(), 2 * WINDOW)
    for start in range(WINDOW - module.ECHO_CUTOFF - 1, WINDOW + 2):
        samples = bytearray(fair)
        samples[start : start + module.ECHO_CUTOFF] = fair[-module.ECHO_CUTOFF :]
        assert diagnose(samples[:WINDOW], samples[WINDOW:]) == "pattern"
        samples[start] ^= 1
        assert diagnose(samples[:WINDOW], samples[WINDOW:]) == ""


@pytest.mark.parametrize("bit", [0, 1])
def test_a_proportion_alarms_at_its_cutoff(bit):
    def verdict(count):
        samples = np.array([bit] * count + [1 - bit] * (WINDOW - count), np.uint8)
        return diagnose(b"", np.random.default_rng(1).permutation(samples).tobytes())

    assert (verdict(module.PROPORTION_CUTOFF - 1), verdict(module.PROPORTION_CUTOFF)) == ("", "biased")


BROKEN = {
    "stuck at 0": (lambda: cycle([0]), "stuck"),
    "stuck at 1": (lambda: cycle([1]), "stuck"),
    "95% ones": (lambda: source(ones=0.95), "biased"),
    "95% zeros": (lambda: source(ones=0.05), "biased"),
    "alternating": (lambda: cycle([0, 1]), "pattern"),
    "alternating, with slips": (lambda: cycle([0, 1], slips=0.02), "pattern"),
    "a cycle of 7, with slips": (lambda: cycle([0, 1, 1, 0, 1, 0, 0], slips=0.02), "pattern"),
    "95% repeats": (lambda: source(repeats=0.95), "pattern"),
    "a cycle of 37": (lambda: cycle(read(source(), 37)), "pattern"),
    "a cycle of 800": (lambda: cycle(read(source(), 800)), "pattern"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_source_is_noticed_at_start_up(kind):
    make, fault = BROKEN[kind]
    assert Dice(make()).fault == fault


@pytest.mark.parametrize("kind", BROKEN)
def test_a_source_that_breaks_later_is_noticed_within_two_windows(kind):
    make, fault = BROKEN[kind]
    dice = Dice(failing_after(10 * WINDOW + 300, make()))
    draw(dice, 45)
    assert not dice.fault
    draw(dice, 10)
    assert dice.fault == fault


def test_a_window_read_twice_is_noticed():
    dice = Dice(cycle(read(source())))
    dice.below(6)
    assert dice.fault == "pattern"


def test_failed_samples_give_no_value_and_the_source_is_not_trusted_again():
    first, second = (Dice(failing_after(3 * WINDOW, source(ones=0.95, seed=seed))) for seed in (1, 2))
    assert draw(first, 100) == draw(second, 100)
    assert (first.fault, first.samples) == ("biased", 4 * WINDOW)


def test_the_fallback_is_fair_and_follows_the_presses():
    first, second = Dice(cycle([0])), Dice(cycle([0]))
    assert draw(first, 1, 2**29) == draw(second, 1, 2**29)
    first.stir(123456)
    second.stir(123457)
    assert draw(first, 1, 2**29) != draw(second, 1, 2**29)
    assert_uniform_and_independent(draw(first, 20_000), 6)


def test_presses_change_nothing_while_the_source_is_healthy():
    calm, stirred = Dice(seeded_noise(5)), Dice(seeded_noise(5))
    for press in range(30):
        stirred.stir(press * 977)
        assert calm.below(2**29) == stirred.below(2**29)


def test_the_counts_are_those_of_the_raw_bits():
    dice = Dice(source(ones=0.45))
    draw(dice, 6)
    assert (dice.samples, dice.ones) == (3 * WINDOW, sum(read(source(ones=0.45), 3 * WINDOW)))


def test_seeded_noise_is_one_stream_however_it_is_read():
    noise = seeded_noise(7)
    pieces = b"".join(read(noise, count) for count in (1, 0, 159, 161, 1024, 3))
    assert pieces == read(seeded_noise(7), len(pieces)) != read(seeded_noise(8), len(pieces))
    assert set(pieces) == {0, 1}


SCRIPT = """
from engine.dice import Dice
from engine.seeded_noise import seeded_noise

def alternating(samples):
    samples[:] = b"\\0\\1" * (len(samples) // 2)

results = []
for noise in (seeded_noise(1), seeded_noise(2**40), alternating):
    dice = Dice(noise)
    dice.stir(2**31 + 5)
    results.append([[dice.below(limit) for limit in (1, 6, 18, 2**29) * 20], dice.fault, dice.ones])
"""


def test_micropython_rolls_the_same(micropython):
    command = [micropython, "-c", SCRIPT + "import json; print(json.dumps(results))"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=60)
    names = {}
    exec(SCRIPT, names)
    assert json.loads(printed) == names["results"]
