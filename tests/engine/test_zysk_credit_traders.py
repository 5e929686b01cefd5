"""How the traders play under `credit`, and the benchmark's measures of it."""

import pytest

from engine.match import Match
from engine.zysk.actions import OFFICE, PLANE
from engine.zysk.ai import ledger
from engine.zysk.constants import HIGH, INTEREST
from engine.zysk.phases import VISITING
from host_sim.maps import load_map
from tests.engine.test_zysk_trader import WORLD, choice, every_level, in_last_round, thought
from tests.engine.zysk_table import game
from tools.bench_zysk import play
from tools.zysk_course import FAMILY, longest_waits, turns_in_debt
from tools.zysk_debtors import HABITS, Habit, outcome

CREDIT = {"credit": 1}


def visiting_rio(**belongings):
    return game("oslo-rio:4>rio", "lima", options=dict(CREDIT)).give(1, **belongings).play("roll 1; move rio")


@every_level
def test_a_debtor_sells_and_goes_on_buying(level):
    made = visiting_rio(cash=-20000, cargo="yellow@lima").lay("rio", "red")
    assert choice(made, level) == "sell yellow@lima; buy red; done"


def test_it_runs_into_debt_to_have_a_cargo_but_not_for_one_more_tile():
    assert choice(visiting_rio(cash=1000).lay("rio", "blue")) == "buy blue; done"
    assert choice(visiting_rio(cash=1000, cargo="red@rio").lay("rio", "blue")) == "done"


def test_it_buys_nothing_on_credit_on_its_last_turn():
    assert choice(in_last_round(visiting_rio(cash=0)).lay("rio", "red")) == "done"


@pytest.mark.parametrize("level", [2, 3])
def test_it_pays_a_toll_on_credit_only_for_a_sale_that_is_worth_it(level):
    def move(cargo):
        made = game("gdynia", "lima", options=CREDIT | {"small-tolls": 1}).give(1, 0, cargo)
        made.give(2, offices="rio").table.price_cards[made.places["rio"]] = HIGH
        return choice(made.play("roll 3"), level)

    assert (move("red@lima blue@lima"), move("")) == ("move rio", "move oslo")


def test_it_plans_no_more_offices_than_its_cash_will_buy(monkeypatch):
    monkeypatch.setattr("engine.zysk.ai.market.RENT_A_ROUTE", 10**6)
    assert choice(visiting_rio(cash=29500)) == "office; done"


@pytest.mark.parametrize(
    ("deal", "seats", "cash", "offices"), [(PLANE, 2, 30000, [1, 2, 3, 4]), (OFFICE, 4, 15500, [])]
)
def test_level_3_invests_sooner_with_credit(deal, seats, cash, offices):
    table = play(load_map("baltyk").data, [1] * seats, 1, 1).state
    table.phase, table.actor, table.turn, table.stock = VISITING, 0, 0, bytearray(18)
    player = table.players[0]
    player.place = next(n for n, port in enumerate(table.chart.ports) if port.sites and len(port.lanes) == 2)
    player.cash, player.cargo, player.offices = cash, [], offices
    for credit in (False, True):
        table.options = {rule: value for rule, value in FAMILY.items() if credit or rule != "credit"}
        assert (deal in thought(table)) == credit


@every_level
def test_a_family_game_reaches_its_last_round_and_everyone_has_the_means_to_trade(level):
    match = play(WORLD, [level, 3, level, 3], 2, **FAMILY)
    assert (match.state.ending, match.state.round) == ("rounds", 20)
    assert longest_waits(match)[0] == [0] * 4


@pytest.mark.parametrize(("options", "without_means", "in_debt"), [({}, 3, 0), (CREDIT, 0, 3)])
def test_waits_and_turns_in_debt_are_counted(options, without_means, in_debt):
    made = game("lima", "lima", options=options | {"rounds": 3})
    made.give(1, -500 if options else 0).player(1).place = made.places["oslo"]
    made.player(2).place = made.places["gdynia"]
    made.match = Match(lambda terms: made.table.copy(), made.match.terms)
    made.play("roll 1; move rio; roll 1; move rio; roll 1; move rio; roll 1; move rio")
    made.play("roll 2; move rio; roll 1; move rio; done")
    assert longest_waits(made.match) == ([without_means, 0], [3, 3])
    assert turns_in_debt(made.match) == [in_debt, 0]


def test_a_habit_that_changes_nothing_plays_as_level_3():
    table = play(WORLD, [3, 3], 4, **FAMILY).state
    assert outcome(WORLD, 2, Habit(interest=INTEREST), 4).lead == table.worth(0) - table.worth(1)


def test_a_debtor_does_get_into_debt_and_leaves_the_others_their_prudence():
    games = [outcome(WORLD, 4, HABITS["spends all on offices"], seed) for seed in range(4)]
    assert sum(one.turns_in_debt for one in games) > 2 * sum(one.others_in_debt for one in games)
    assert ledger.INTEREST == INTEREST
