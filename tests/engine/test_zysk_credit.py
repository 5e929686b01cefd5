"""The house rule `credit`."""

import pytest

from engine.zysk.destinations import Destinations
from engine.zysk.extra_roll import every_roll_ruins
from tests.engine.zysk_table import game

CREDIT = {"credit": 1}


def test_credit_pays_a_rival_in_full_and_the_game_goes_on():
    made = game("gdynia", "lima", options=CREDIT).give(1, 1000).give(2, offices="oslo")
    made.play("roll 4; move oslo")
    assert (made.cash, made.each("debt"), made.each("bankrupt")) == ([0, 21000], [9000, 0], [False, False])
    assert made.may_trade


def test_credit_costs_interest_for_each_own_turn_that_ends_in_debt_whatever_its_size():
    made = game("gdynia", "oslo", options=CREDIT).give(1, -500).give(2, -40000)
    assert made.play("roll 1; move rio").each("debt") == [2500, 40000]
    assert made.play("roll 1; move rio").each("debt") == [2500, 42000]
    assert made.play("roll 1; move rio").each("debt") == [4500, 42000]


def test_credit_costs_nothing_with_an_empty_purse_and_no_debt():
    made = game("gdynia", "lima", options=CREDIT).give(1, 0).play("roll 1; move rio")
    assert (made.turn, made.each("debt")) == (2, [0, 0])


@pytest.mark.parametrize("rest", ["pass", "roll 1; move rio; done"])
def test_credit_costs_interest_once_in_a_turn_with_an_extra_roll(rest):
    made = game("oslo", "lima", options=CREDIT).give(1, -500).play("roll 6; move gdynia rio")
    assert made.each("debt") == [500, 0]
    assert made.play(rest).each("debt") == [2500, 0]


def test_credit_is_repaid_by_a_sale_and_is_free_within_the_turn():
    made = game("gdynia", "oslo", options=CREDIT).give(1, 0, cargo="red@lima").play("roll 4; move oslo")
    assert made.each("debt") == [2500, 0]
    assert made.play("sell red@lima; done").cash == [2500, 20500]


def test_credit_is_repaid_by_a_rivals_fee():
    made = game("gdynia", "oslo", options=CREDIT).give(2, -2000).play("roll 4; move oslo")
    assert (made.cash, made.each("debt")) == ([15500, 500], [0, 0])


def test_credit_buys_tiles_but_no_office_and_no_plane():
    made = game("gdynia", "lima", options=CREDIT).give(1, 14500).lay("oslo", "red blue")
    made.play("roll 4; move oslo").refuses("office", "cash")
    made.refuses("plane", "cash")
    made.give(1, 500).play("buy red blue")
    assert (made.each("debt"), made.each("worth")) == ([3500, 0], [500, 18000])


@pytest.mark.parametrize(("top", "debt"), [("pollution", 2000), ("storm-north", 4000)])
def test_credit_covers_a_card_drawn_by_another(top, debt):
    made = game("gdynia", "gdynia-oslo:3>oslo", top=top, options=CREDIT).give(2, 1000)
    assert made.play("roll 2; move oslo").each("debt") == [0, debt]
    assert made.turn == 2 and not made.over


def test_credit_covers_a_six_and_the_move_follows():
    made = game("oslo", "lima", options=CREDIT).give(1, 0).give(2, 500).face_up("six")
    assert made.play("roll 6; move gdynia").each("debt") == [3000, 2500]


def test_credit_is_charged_on_the_last_turn_and_a_debtor_ranks_by_worth():
    made = game("gdynia", "oslo", "lima", options=CREDIT | {"rounds": 1})
    made.give(1, -1000).give(2, 0).give(3, -12000, offices="lima")
    made.play("roll 1; move rio; roll 1; move rio; roll 1; move rio")
    assert (made.each("worth"), made.winners) == ([-3000, 0, 1000], [3])
    assert [made.table.rank(seat) for seat in range(3)] == [3, 2, 1]


def test_credit_tells_its_interest_as_the_last_event_of_the_turn():
    made = game("gdynia", "lima", options=CREDIT).give(1, -500).play("roll 4; move oslo")
    assert made.match.play(made.table.legal()[-1]) == [("paid", 0, -1, 2000, "interest", [-2500, 18000])]


def test_credit_foretells_a_debt_and_never_ruin():
    made = game("gdynia", "lima", options=CREDIT).give(1, 1000).give(2, offices="oslo gdynia rio")
    assert not every_roll_ruins(made.play("roll 6; move oslo").give(1, 1000).table)
    ways = Destinations(made.play("roll 5").table)
    assert [(way.due, way.debt, way.ruinous) for way in ways] == [(10000, 9000, False)] * len(ways)
    assert not ways.narrow_if_doomed()
