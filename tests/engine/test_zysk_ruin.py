"""What the rules say that a move will cost, against playing it."""

import random
from collections import Counter

import pytest

from engine import zysk
from engine.game import NOBODY
from engine.zysk.constants import REFUND, SIX, STORM
from engine.zysk.destinations import Destinations
from engine.zysk.extra_roll import every_roll_ruins
from engine.zysk.phases import MOVING, OFFERED
from host_sim.maps import load_map
from tests.engine.zysk_table import game
from tests.random_play import random_actions, random_terms


def shaken(table, rng):
    """The table with other purses, craft, offices and waiting cards. The top card takes nothing."""
    table = table.copy()
    table.waiting = [card for card in (SIX, STORM, STORM + 1) if rng.random() < 0.6]
    table.deck = [REFUND] + [card for card in table.deck if card not in (REFUND, *table.waiting)]
    for player in table.players:
        player.cash, player.has_plane = 500 * rng.randrange(32), rng.random() < 0.3
        player.cash -= 5000 * ("credit" in table.options)
        player.offices = rng.choices(range(table.chart.port_count), k=rng.randrange(3))
    return table


def moves(map_name, seeds):
    data = load_map(map_name).data
    for seed in seeds:
        table, rng = zysk.start(random_terms("zysk", data, seed)), random.Random(seed)
        for action in random_actions(table, seed, 250):
            if table.phase == MOVING:
                yield shaken(table, rng)
            table.apply(action)


@pytest.mark.parametrize("map_name", ["zysk", "baltyk"])
def test_a_move_takes_what_was_due_and_ruins_just_when_that_was_foretold(map_name):
    seen = Counter()
    for table in moves(map_name, range(30)):
        ruined = []
        for way in Destinations(table):
            after = table.copy()
            events = [event for action in way.actions for event in after.apply(action)]
            payments = [event for event in events if event[:2] == ("paid", table.turn)]
            paid = sum(event[3] for event in payments if event[4] != "interest")
            ruined.append(after.players[table.turn].bankrupt)
            assert way.ruinous == ruined[-1] and (way.ruinous or paid == way.due)
            if "credit" in table.options:
                assert way.debt == max(0, paid - table.players[table.turn].cash) and not way.ruinous
                seen["debt"] += bool(way.debt)
            seen[way.ruinous, bool(way.cost), way.due > way.cost] += 1
        ways = Destinations(table)
        dues = [way.due for way in ways]
        assert ways.narrow_if_doomed() == all(ruined)
        assert [way.due for way in ways] == ([min(dues)] if all(ruined) else dues)
        seen["doomed"] += all(ruined)
    assert len(seen) == 9 and min(seen.values()) >= 5, seen


def test_what_is_due_does_not_depend_on_the_order_of_the_deck():
    for table in moves("zysk", range(3)):
        told = [(way.due, way.ruinous) for way in Destinations(table)]
        for _ in table.deck:
            table.deck.append(table.deck.pop(0))
            assert [(way.due, way.ruinous) for way in Destinations(table)] == told


def always_ruined(table, seat):
    """By trying every die and every way, up to the end of one move."""
    for action in table.legal():
        after = table.copy()
        after.apply(action)
        goes_on = after.actor != NOBODY and (after.phase == MOVING or table.phase != MOVING)
        if not (always_ruined(after, seat) if goes_on else after.players[seat].bankrupt):
            return False
    return True


def test_an_extra_roll_is_called_ruinous_just_when_no_die_and_no_way_escapes():
    seen = Counter()
    for table in moves("zysk", range(20)):
        if not table.trail:
            table.phase, table.players[table.turn].turn_backs = OFFERED, 2
            table.players[table.turn].cash //= 4
            rolling = table.copy()
            rolling.apply(table.legal()[0])
            seen[every_roll_ruins(table)] += 1
            assert every_roll_ruins(table) == always_ruined(rolling, table.turn)
    assert seen[True] >= 3 and seen[False] > 100, seen


def test_exactly_enough_for_a_storm_is_not_ruin():
    for cash, ruinous in ((5000, False), (4999, True)):
        table = game("gdynia", "lima").give(1, cash).face_up("storm-north").play("roll 2").table
        assert [way.ruinous for way in Destinations(table) if way.due] == [ruinous]
