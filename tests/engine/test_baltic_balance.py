"""The Baltic is tuned so that Family games see planes, and even without credit few end in a bankruptcy."""

import pytest

from engine import zysk
from engine.game import Terms
from engine.match import Match
from engine.zysk.trader import Computer
from host_sim.games.selfplay import play_out
from host_sim.maps import load_map
from tools.zysk_course import NO_CREDIT

GAMES = 400


@pytest.mark.soak
def test_among_four_traders_a_third_of_games_see_a_plane_and_at_most_a_quarter_a_bankrupt():
    with_plane = with_bankrupt = 0
    for seed in range(2000, 2000 + GAMES):  # The map was tuned on other seeds.
        match = Match(zysk.start, Terms("zysk", load_map("baltyk").data, [3] * 4, NO_CREDIT))
        play_out(match, Computer(match.state), seed)
        with_plane += any(player.has_plane for player in match.state.players)
        with_bankrupt += match.state.ending == "bankrupt"
    print(f"Of {GAMES} games, {with_plane} saw a plane and {with_bankrupt} a bankrupt.")
    assert 3 * with_plane >= GAMES and 4 * with_bankrupt <= GAMES
