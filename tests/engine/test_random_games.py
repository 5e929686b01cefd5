"""Random games, on generated maps too, hold the invariants and replay from their records."""

from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.game import NOBODY
from engine.gonitwa.rules import EMPTY
from engine.match import Match
from engine.zysk.constants import BANK, COLOURS, HIGH, LOW, NOWHERE, REFUND
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING, VISITING
from host_sim.maps import load_map
from host_sim.records import GAMES, read_record, write_record
from tests.generated_maps import GENERATORS, compiled, zysk_map
from tests.random_play import random_actions, random_terms, snapshot

FEES = {"pollution": {3000}, "six": {3000}, "storm": {5000, 10000}, "meeting": {2500}, "interest": {2000}}


def check_gonitwa(before, after, events):
    assert [[field for field, cell in enumerate(after.cells) if cell == side] for side in (0, 1)] == [
        sorted(pawns) for pawns in after.pawns
    ]
    if before.setting_up:
        return
    expected = bytearray(before.cells)
    for _, side, origin, target, captured in (event for event in events if event[0] == "step"):
        assert side == before.actor == before.cells[origin]
        assert target in before.board.arrows[origin]
        assert before.cells[target] == (1 - side if captured else EMPTY)
        expected[origin], expected[target] = EMPTY, side
    assert after.cells == expected
    assert after.quiet <= 100


def check_zysk(before, after, events):
    tiles = Counter(
        after.bag + [held % 3 for player in after.players for held in player.cargo] + [after.drawn]
    )
    assert [tiles[colour] + sum(after.stock[colour::3]) for colour in COLOURS] == [5, 4, 5]
    slots = [count for port in after.chart.ports for count in port.slots]
    assert all(lying <= room for lying, room in zip(after.stock, slots, strict=True))
    if after.round:
        on_ports = [card for card in after.price_cards if card != NOWHERE]
        assert sorted(after.deck + after.waiting + on_ports) == after.chart.cards
    offices = Counter(port for player in after.players for port in player.offices)
    assert all(count <= after.chart.ports[port].sites for port, count in offices.items())
    for player in after.players:
        assert not player.bankrupt if "credit" in after.options else player.cash >= 0
        assert len(player.offices) <= 4
        assert len(player.cargo) <= (3 if player.has_plane else 5)
        assert after.actor == NOBODY or not player.bankrupt
    cash = [player.cash for player in before.players]
    for event in events:
        for seat, change in money_moved(before, event):
            cash[seat] += change
        assert event[0] not in ("plane", "office") or cash[event[1]] >= 0
    assert cash == [player.cash for player in after.players]
    interest = [event[1] for event in events if event[0] == "paid" and event[4] == "interest"]
    turn_is_over = after.turn != before.turn or after.ending == "rounds"
    assert interest == [before.turn] * (turn_is_over and cash[before.turn] + 2000 * len(interest) < 0)


def money_moved(table, event):
    """Whose cash an event changes. The sums are the rules', not the event's own word."""
    match event:
        case ("bought", seat, colour, *_):
            return [(seat, -(1500, 2000, 2500)[colour])]
        case ("sold", seat, *_):
            port = table.players[seat].place
            return [(seat, {HIGH + port: 10000, LOW + port: 2000, NOWHERE: 5000}[table.price_cards[port]])]
        case ("plane" | "office" | "refunded" as what, seat, *_):
            return [(seat, {"plane": -25000, "office": -15000, "refunded": 5000}[what])]
        case ("paid", seat, payee, amount, why, _):
            each = 7000 if payee == BANK else 3000
            assert amount in FEES.get(why, [each * count for count in (1, 2, 3, 4)])
            return [(seat, -amount)] + [(payee, amount)] * (payee != BANK)
    return []


def play_and_replay(game, seed, folder):
    """Returns the kinds of event and of payment that occurred."""
    reference = game
    if seed % 4 >= 2:
        reference = "generated.toml"
        (folder / reference).write_text(GENERATORS[game](seed), encoding="utf-8")
    terms = random_terms(game, load_map(reference, folder).data, seed)
    match, seen = Match(GAMES[game].start, terms), set()
    for action in random_actions(match.state, seed):
        before = match.state.copy()
        events = match.play(action)
        {"gonitwa": check_gonitwa, "zysk": check_zysk}[game](before, match.state, events)
        assert match.state.actor == NOBODY or match.state.legal()
        seen.update(event[0] for event in events)
        seen.update(event[4] for event in events if event[0] == "paid")

    record = folder / "record.txt"
    record.write_text(text := write_record(terms, match.actions, reference), encoding="utf-8")
    replayed = read_record(record)
    assert write_record(replayed.terms, replayed.actions, reference) == text
    if match.state.actor == NOBODY and match.state.ending != "agreed":
        assert snapshot(replayed.state) == snapshot(match.state)
    elif match.state.actor == NOBODY:  # perhaps just after asking for an extra roll, which leaves no line
        assert GAMES[game].describe(replayed.state) == GAMES[game].describe(match.state)
    return seen | {match.state.ending}


def test_some_games_of_gonitwa(tmp_path):
    seen = set().union(*(play_and_replay("gonitwa", seed, tmp_path) for seed in range(20)))
    assert seen >= {"step", "captured", "draw"}


def test_some_games_of_zysk(tmp_path):
    seen = set().union(*(play_and_replay("zysk", seed, tmp_path) for seed in range(40)))
    assert seen >= {"plane", "office", "sold", "struck", "recalled", "turned", "passed", "bankrupt", "rounds"}
    assert "interest" in seen


@pytest.mark.soak
@pytest.mark.parametrize("thousand", range(10))
@pytest.mark.parametrize("game", GAMES)
def test_ten_thousand_games_of_each(game, thousand, tmp_path):
    for seed in range(1000 * thousand, 1000 * (thousand + 1)):
        play_and_replay(game, seed, tmp_path)


def every_end(table):
    """The least that each end of a move costs, found by playing out every way."""
    ends = {}
    for action in table.legal():
        after = table.copy()
        events = after.apply(action)
        mover = after.players[table.turn]
        if after.phase == MOVING:
            found = every_end(after)
        else:
            cost = sum(
                event[3] for event in events if event[0] == "paid" and event[4] in ("meeting", "office")
            )
            found = {(mover.place, mover.heading, after.phase == VISITING): cost}
        for end, price in found.items():
            ends[end] = min(price, ends.get(end, price))
    return ends


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), length=st.sampled_from([1, 2, None]))
@example(seed=1, length=30)
def test_destinations_are_every_end_of_a_move_at_its_least_cost(seed, length):
    typed = zysk_map(seed, ports=6, routes=8, length=30) if length == 30 else zysk_map(seed, length=length)
    table = GAMES["zysk"].start(random_terms("zysk", compiled(typed).data, seed))
    for action in random_actions(table, seed, 250):
        if table.phase == MOVING:
            calm = table.copy()  # nothing may bankrupt or turn the mover at the move's end
            calm.waiting, calm.deck, calm.players[calm.turn].cash = [], [REFUND], 10**7
            calm.pips = min(calm.pips, 8)
            ends = Destinations(calm)
            in_port = calm.chart.port_count
            listed = {(end.place, end.heading, end.place < in_port and not end.ban): end.cost for end in ends}
            assert listed == every_end(calm)
            for end in ends:
                after = calm.copy()
                for step in end.actions:
                    after.apply(step)
                assert (after.players[calm.turn].place, after.trail) == (end.place, b"")
                if end.place >= in_port:
                    mover = after.players[calm.turn]
                    assert bool(end.ban) == bool(mover.turn_backs or mover.recalled)
        table.apply(action)
