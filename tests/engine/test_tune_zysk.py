"""The tuner of Zysk's weights measures what it says, and is not fooled by luck."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.game import Terms
from engine.zysk import trader
from host_sim.maps import load_map
from tools.tune_zysk import READERS, WEIGHTS, Effect, measure, tune


def effect_of(change, seats=2, deals=2):
    terms = Terms("zysk", load_map("zysk").data, [3] * seats, {"rounds": 20})
    with ThreadPoolExecutor(1) as pool:
        return measure(pool, terms, WEIGHTS, WEIGHTS | change, range(deals))


def test_the_tuner_reaches_every_weight():
    assert [name for name in WEIGHTS if not any(name in vars(module) for module in READERS)] == []


@pytest.mark.parametrize("seats", [2, 3])
def test_unchanged_weights_win_exactly_an_even_share(seats):
    assert effect_of({}, seats) == Effect(0, 0, 0)


def test_a_ruinous_weight_is_seen_to_lose_and_is_not_left_behind():
    effect = effect_of({"TURNING": -100000}, deals=20)  # it turns back whenever it may
    assert effect.changed == 1
    assert effect.gain < -effect.margin
    assert WEIGHTS["TURNING"] == trader.TURNING


def test_a_value_is_better_only_if_it_wins_again_on_fresh_deals():
    def trial(usual, tried, seeds):
        lucky = tried["STAKE"] < usual["STAKE"] and 0 in seeds
        return Effect(0.2 if lucky or tried["RESERVE"] > usual["RESERVE"] else 0, 0.1, 1)

    assert list(tune(trial, ["STAKE", "RESERVE"], 10))[-2:] == ["", "RESERVE = const(12000)  # was 8000"]
