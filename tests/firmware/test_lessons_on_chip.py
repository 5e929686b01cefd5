"""Zysk's lessons, one after another, on the emulated chips that have the least heap."""

import random

import pytest

from firmware.games.zysk.tutorial import LESSONS
from host_sim.board_file import DEFAULT_BOARD
from tests.firmware.on_chip import Twins, image_in
from tools.staged_games import switch_on, switch_on_circuitpython
from tools.tour import chosen_row

pytestmark = pytest.mark.pico


def offers_lessons(app):
    """Whether the list of lessons, or the title screen, is up."""
    return any(item[5:6] == (app.words("tutorial"),) for layer in app.stage.layers for item in layer)


@pytest.mark.parametrize("firmware", ["MICROPYTHON_W_UF2", "CIRCUITPYTHON_UF2"])
def test_all_the_lessons_are_played_in_a_row(firmware):
    if firmware == "CIRCUITPYTHON_UF2":
        twins = Twins(switch_on_circuitpython(image_in(firmware), DEFAULT_BOARD, {}), {}, is_slow=True)
    else:
        twins = Twins(switch_on(image_in(firmware), DEFAULT_BOARD, {}), {})
    twins.follow("@game.zysk @tutorial")
    rng = random.Random(1)
    for then in [lesson[0] for lesson in LESSONS[1:]] + ["new"]:
        twins.press("a")
        for _ in range(1000):
            if offers_lessons(twins.app):
                break
            twins.press(rng.choice(("a", "a", "a", "a", "up", "down", "left", "right")))
        assert chosen_row(twins.app) == twins.app.words(then)
