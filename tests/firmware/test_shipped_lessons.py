"""Zysk's lessons, one after another, in the shipped program on MicroPython and in the simulator."""

from firmware.games.zysk.tutorial import LESSONS
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from tests.firmware import test_shipped_form as shipped
from tools.tour import chosen_row

pytestmark = shipped.pytestmark

# The shortest way through each lesson. The first also opens the replay at its result.
ROUTES = (
    "a " * 17 + "down a a a a left a a a a down a a a a up b a",
    "a " * 8,
    "a " * 11,
    "a " * 7,
    "a a left left left a a a a a a",
    "a a a a a a left left a right a a a a a a a",
)


def test_all_the_lessons_are_played_in_a_row(micropython, tmp_path):
    with shipped.UnixHandheld(micropython, tmp_path, load_board(DEFAULT_BOARD), {}, shipped.SEED) as handheld:
        pair = shipped.Pair(handheld, {})
        pair.press("@game.zysk @tutorial")
        for route, then in zip(ROUTES, [lesson[0] for lesson in LESSONS[1:]] + ["new"], strict=True):
            pair.press(route)
            assert chosen_row(pair.app) == pair.app.words(then)
