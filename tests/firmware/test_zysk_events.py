"""Zysk's events carry what stands after them, so the animations need no rule."""

from engine import zysk
from engine.zysk.actions import DONE
from engine.zysk.constants import DANGER
from firmware.games.zysk.animations import follow
from host_sim.maps import load_map
from tests.random_play import random_actions, random_terms


def shown(table):
    """All that an animation draws. A heading shows only at sea, and no event tells that danger has passed."""
    ports = table.chart.port_count
    players = [
        (one.cash, one.place, one.place >= ports and one.heading, one.has_plane, one.cargo, one.offices)
        for one in table.players
    ]
    return players, table.stock, table.price_cards, [card for card in table.waiting if card != DANGER]


def test_following_the_events_gives_the_table_that_the_rules_give():
    seen = set()
    for seed in range(40):
        table = zysk.start(random_terms("zysk", load_map("zysk").data, seed))
        for player in table.players:
            player.cash *= 3  # so that planes are bought too
        for action in random_actions(table, seed, 500):
            followed, events = table.copy(), table.apply(action)
            for event in events:
                follow(followed, event)
                seen.add(event[0])
            assert shown(followed) == shown(table) or action == DONE  # leaving takes a price card away
    assert seen >= {"placed", "sailed", "recalled", "paid", "refunded", "card", "struck", "sold", "bought"}
    assert seen >= {"started", "plane", "office"}
