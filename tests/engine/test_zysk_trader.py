import json
import random
import subprocess
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import pytest

from engine import zysk
from engine.game import CHANCE, finish
from engine.rng import Rng
from engine.zysk.actions import BUY, DONE, PASS, PLANE, ROLL_AGAIN, SELL
from engine.zysk.ai.ledger import Ledger
from engine.zysk.ai.prospects import PLANE_ODDS, SHIP_ODDS, Prospects
from engine.zysk.ai.weights import DISCOUNT
from engine.zysk.constants import HIGH, LOW, NOWHERE
from engine.zysk.destinations import Destinations
from engine.zysk.movement import sail
from engine.zysk.phases import MOVING, OFFERED, PLACING, STARTING, VISITING
from engine.zysk.trader import LEVELS, Computer
from host_sim.games.zysk.notation import lines
from host_sim.maps import load_map
from tests.engine.zysk_table import ALL_TILES_TO_LIMA, Game, game
from tests.firmware.on_chip import image_in
from tests.generated_maps import compiled, zysk_map
from tests.random_play import random_actions, random_terms, snapshot
from tools.bench_zysk import largest_map, outcome, play
from tools.emulator import run_script
from tools.zysk_builder import BUILDER, build
from tools.zysk_course import FAMILY, count_sales, course

WORLD = load_map("zysk").data
every_level = pytest.mark.parametrize("level", range(1, LEVELS + 1))


def thought(table, level=LEVELS, seed=0):
    return finish(Computer(table).think(table.view(table.actor), level, Rng(seed)))


def choice(made, level=LEVELS, seed=0):
    """As the lines of a record."""
    return "; ".join(lines(made.table.copy(), thought(made.table, level, seed)))


def in_last_round(made):
    made.table.options["rounds"] = made.table.round
    return made


def visiting_rio(**belongings):
    return game("oslo-rio:4>rio", "lima").give(1, **belongings).play("roll 1; move rio")


@pytest.mark.parametrize(
    "seed", [*range(16), *(pytest.param(n, marks=pytest.mark.soak) for n in range(16, 300))]
)
def test_any_state_of_any_map_gets_a_whole_legal_answer(seed):
    table = zysk.start(random_terms("zysk", compiled(zysk_map(seed)).data, seed))
    for count, action in enumerate(random_actions(table, seed, 300)):
        if table.actor != CHANCE:
            before, after = snapshot(table), table.copy()
            actions = finish(Computer(table).think(table, 1 + count % LEVELS, Rng(count)))
            assert snapshot(table) == before
            for chosen in actions:
                assert after.actor == table.actor
                after.apply(chosen)
            assert actions and not after.trail
            assert (actions[-1] == DONE) == (table.phase == VISITING)
        table.apply(action)


@every_level
def test_what_is_hidden_changes_nothing(level):
    """Even when handed the table itself, and not a view. No coming roll exists: dice are cast later."""
    match = play(WORLD, [3, 2, 1], 1, 20)
    table, shuffler, choices = match.opening.copy(), random.Random(1), 0
    for action in match.actions:
        if table.actor != CHANCE and table.deck:
            other = table.copy()
            shuffler.shuffle(other.deck)
            assert snapshot(other.view(table.actor)) == snapshot(table.view(table.actor))
            assert finish(Computer(other).think(other, level, Rng(0))) == thought(table, level)
            choices += 1
        table.apply(action)
    assert choices > 50


def test_a_dropped_thought_leaves_no_trace():
    table = game("gdynia", "lima").give(1, cargo="red@lima").play("roll 3").table
    computer = Computer(table)
    dropped = computer.think(table.view(0), LEVELS, Rng(0))
    for _ in range(30):
        next(dropped)
    assert finish(computer.think(table.view(0), LEVELS, Rng(0))) == thought(table)


@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize("flies", [False, True])
@pytest.mark.parametrize(
    ("seed", "routes", "length"), [*((seed, None, None) for seed in range(4)), (4, 8, 30)]
)
def test_prospects_are_the_mean_of_the_best_moves_that_the_rules_allow(seed, routes, length, flies, easy):
    table = play(compiled(zysk_map(seed, 5, routes, length)).data, [1, 1], seed, 1).state
    chart, player, rng = table.chart, table.players[0], random.Random(seed)
    table.phase, table.actor, table.turn, player.recalled = MOVING, 0, 0, False
    table.options = {"easy-landing": 1} if easy else {}
    gains, tolls = ([rng.randrange(9000) for _ in chart.ports] for _ in range(2))
    odds = PLANE_ODDS if flies else SHIP_ODDS
    before, after = Prospects(table, odds, gains, tolls), Prospects(table, odds, gains, tolls)
    for steps in (before.guess(True), after.guess(True), after.look_further()):
        list(steps)

    def worth(end):
        mover = end.players[0]
        trades = mover.place < chart.port_count and (easy or not end.pips) and not mover.turn_backs
        paid = sum(tolls[place] for place in end.trail if place < chart.port_count)
        later = before.at(mover.place, mover.heading, mover.turn_backs > 0)
        return later - paid + (gains[mover.place] if trades else 0)

    spots = [(port, NOWHERE) for port in range(chart.port_count)]
    for route in chart.routes:
        fields = range(route.first, route.first + route.length)
        spots += [(field, heading) for field in fields for heading in (route.origin, route.end)]
    for place, heading in spots:
        player.place, player.heading, player.turn_backs, total = place, heading, 0, 0
        for pips, chance in enumerate(odds, 1):
            table.pips = pips
            total += chance * max(worth(end) for end in ends_of_move(table))
        assert after.at(place, heading, False) == total // DISCOUNT


def ends_of_move(table):
    """The table after each whole move, before anything is paid."""
    for action in table.legal():
        after = table.copy()
        yield from ends_of_move(after) if sail(after, action, []) else [after]


@every_level
def test_it_never_goes_bankrupt_by_choice(level):
    made = game("oslo-rio:3>rio", "lima").give(1, cash=9500, cargo="red@lima").give(2, offices="rio")
    made.play("roll 2")
    assert {choice(made, level, seed) for seed in range(20)} == {"move oslo"}


@pytest.mark.parametrize("level", [2, 3])
def test_it_lands_where_its_cargo_sells_unless_the_toll_is_dearer(level):
    made = game("gdynia", "lima").give(1, cargo="red@lima blue@lima").play("roll 3")
    assert choice(made, level) == "move rio"
    assert choice(made.give(2, offices="rio"), level) == "move oslo"


def test_it_keeps_its_cargo_from_a_low_price():
    made = visiting_rio(cash=30000, cargo="red@lima yellow@lima").give(1, offices="gdynia " * 4)
    assert choice(made) == "sell red@lima yellow@lima; done"
    made.table.price_cards[made.places["rio"]] = LOW
    assert choice(made) == "done"


def test_a_high_price_is_worth_a_toll():
    made = game("gdynia", "lima").give(
        1, cash=90000, cargo="red@lima yellow@lima blue@lima", offices="gdynia " * 4
    )
    made.give(2, offices="rio").play("roll 3").table.stock = bytearray(12)
    assert choice(made, 2) == "move oslo"
    made.table.price_cards[made.places["rio"]] = HIGH
    assert choice(made, 2) == "move rio"


def test_it_buys_tiles_but_keeps_a_reserve():
    assert choice(visiting_rio().lay("rio", "red blue")) == "buy red blue; done"
    assert choice(visiting_rio(cash=4500).give(2, cash=4500).lay("rio", "red blue")) == "buy red; done"


def test_it_builds_when_it_can_spare_the_cash_and_there_is_time():
    assert choice(visiting_rio(cash=40000)) == "office; done"
    assert choice(visiting_rio(cash=15000)) == "done"
    assert choice(in_last_round(visiting_rio(cash=40000))) == "done"


@pytest.mark.parametrize(
    ("length", "change", "buys"),
    [
        (4, {}, True),
        (20, {"rounds": 60}, True),
        (4, {"rounds": 2}, False),
        (4, {"easy-landing": 0}, False),
        (4, {"small-tolls": 0}, False),
        (4, {"plane-counts": 0}, False),
        (7, {"easy-landing": 0}, True),
    ],
)
def test_it_buys_a_plane_only_where_one_pays(length, change, buys):
    """Each case is Family rules with one change, on a map of ten ports."""
    table = play(largest_map(length), [1, 1], 1, 1).state
    table.phase, table.actor, table.turn = VISITING, 0, 0
    table.options = {rule: value for rule, value in (FAMILY | change).items() if value}
    player = table.players[0]
    player.place, player.cash, player.cargo, player.offices = 0, 60000, [], [1, 2, 3, 4]
    assert (PLANE in thought(table)) == buys


@pytest.mark.parametrize(("sites", "buys"), [(1, True), (4, False)])
def test_it_buys_no_plane_where_the_rivals_can_build_in_every_port(sites, buys):
    table = play(WORLD, [1] * 4, 1, 1).state
    table.phase, table.actor, table.turn, table.options = VISITING, 0, 0, FAMILY
    for port in table.chart.ports:
        port.sites = sites
    table.players[0].place, table.players[0].cash, table.players[0].cargo = 0, 60000, []
    assert (PLANE in thought(table)) == buys


@pytest.mark.parametrize("level", [2, 3])
def test_it_stops_short_to_sell_under_easy_landing(level):
    def move(options):
        made = game("oslo-rio:4>rio", "oslo", options=options).give(1, cargo="red@lima blue@lima")
        made.table.price_cards[made.places["rio"]] = HIGH
        return made.play("roll 2").play(choice(made, level))

    assert move({"easy-landing": 1}).may_trade
    assert move({}).at[0] != "rio"


def test_it_pays_a_small_toll_for_a_sale_that_is_not_worth_the_full_one():
    def move(options):
        made = game("gdynia", "lima", options=options).give(2, offices="rio")
        return choice(made.give(1, cargo="red@lima blue@lima").play("roll 3"), 2)

    assert (move({"small-tolls": 1}), move({})) == ("move rio", "move oslo")


def test_a_place_is_worth_the_fees_that_the_rivals_next_rolls_may_bring():
    made = game("gdynia", "oslo-rio:2>rio", "lima")
    ledger, places = Ledger(made.table, True), made.places
    assert ledger.meeting(places["oslo-rio:3"]) == 2500
    assert ledger.meeting(places["oslo-rio:1"]) == 0
    assert ledger.meeting(places["rio"]) == 2500 * 4 // 6 + 2500 * 5 // 6


@pytest.mark.parametrize(("third_cash", "welcome"), [(18000, True), (90000, False)])
def test_only_the_leader_lies_in_the_way_of_a_rival_who_cannot_pay(third_cash, welcome):
    made = game("gdynia", "oslo-rio:2>rio", "lima").give(1, cash=40000).give(2, cash=2000)
    ledger = Ledger(made.give(3, cash=third_cash).table, True)
    assert (ledger.meeting(made.places["oslo-rio:3"]) > 0) == welcome


@pytest.mark.parametrize(("leader", "answer"), [(2, "move rio"), (3, "move oslo")])
def test_level_3_would_rather_pay_anyone_but_the_leader(leader, answer):
    made = game("gdynia", "gdynia-oslo:1>oslo", "rio-gdynia:2>rio").give(leader, cash=60000)
    made.table.stock = bytearray(12)
    assert choice(made.give(1, offices="lima " * 4).play("roll 1")) == answer


@pytest.mark.parametrize(("cash", "answer"), [(30000, PASS), (10000, ROLL_AGAIN)])
def test_the_last_extra_roll_is_for_whoever_is_behind(cash, answer):
    made = in_last_round(game("lima", "gdynia")).play("roll 1; move rio")
    made.give(2, cash=cash, cargo="red@lima").play("roll 6; move oslo")
    assert thought(made.table) == [answer]


@pytest.mark.parametrize(("third_cash", "welcome"), [(18000, True), (90000, False)])
def test_a_card_that_may_bankrupt_a_rival_is_welcome_only_to_whoever_would_then_win(third_cash, welcome):
    made = game("gdynia", "rio-lima:1>lima", "lima").give(1, cash=40000).give(3, cash=third_cash)

    def worth_of_drawing(rival_cash):
        ledger = Ledger(made.give(2, cash=rival_cash).table, True)
        return finish(ledger.draw(made.places["gdynia-oslo:2"], made.places["oslo"]))

    assert (worth_of_drawing(0) > worth_of_drawing(18000)) == welcome


def scored(table, level=LEVELS):
    computer = Computer(table)
    finish(computer.think(table.view(table.actor), level, Rng(0)))
    return computer.score


def test_the_score_of_a_visit_is_the_lead_that_its_sales_leave():
    """In the last turn of a game nothing is hoped for, so the score is plain arithmetic."""
    made = in_last_round(visiting_rio(cash=30000, cargo="red@lima yellow@lima")).give(2, cash=20000)
    assert scored(made.table) == 30000 + 2 * 5000 - 20000


def test_the_score_of_a_move_counts_the_lead_and_the_sale_ahead():
    made = in_last_round(game("gdynia", "lima")).give(1, cash=30000, cargo="red@lima").play("roll 3")
    assert choice(made, 2) == "move rio"
    assert scored(made.table, 2) == 30000 + 5000 - 18000
    assert scored(made.give(2, cash=50000).table, 2) == 30000 + 5000 - 50000


def test_a_thought_has_a_score_only_if_it_weighed_something():
    match = play(WORLD, [3, 3], 1, 20)
    table, seen = match.opening.copy(), set()
    computer = Computer(table)
    for action in match.actions:
        if table.actor != CHANCE and not table.trail and table.round < 20:
            finish(computer.think(table.view(table.actor), LEVELS, Rng(0)))
            cash = table.players[table.turn].cash
            forced = table.phase == MOVING and sum(way.cost <= cash for way in Destinations(table)) == 1
            assert (computer.score is None) == (forced or table.phase == PLACING)
            seen.add(table.phase)
        table.apply(action)
    assert seen == {PLACING, STARTING, MOVING, VISITING, OFFERED}


def test_it_spreads_the_tiles_and_starts_where_most_lie():
    match = play(WORLD, [3, 3], 1, 1)
    table = match.opening.copy()
    for action in match.actions[:28]:
        table.apply(action)
    assert {sum(table.stock[3 * port : 3 * port + 3]) for port in range(6)} <= {2, 3}
    assert choice(Game().play(ALL_TILES_TO_LIMA).shuffle().play("first 1")) == "start lima"


def test_the_builder_is_as_described():
    def built(made):
        return "; ".join(lines(made.table.copy(), build(made.table.view(0), Rng(0))))

    assert built(visiting_rio(cash=1500).lay("rio", "red")) == "buy red"
    assert (built(visiting_rio(cash=30000)), built(visiting_rio(cash=29500))) == ("office", "done")
    assert built(game("gdynia", "lima").give(1, cargo="blue@lima").play("roll 1")) == "move rio"


@pytest.mark.parametrize(
    ("players", "games", "least"), [((3, BUILDER), 20, 18), ((BUILDER, 1), 16, 10), ((2, 1), 10, 8)]
)
def test_the_levels_are_graded(players, games, least):
    """A coarse guard. tools/bench_zysk.py has the measure."""
    assert sum(outcome(WORLD, players, number)[0] for number in range(games)) >= least


def test_a_roll_with_several_sales_counts_once():
    match = play(WORLD, [3] * 4, 1, **FAMILY)
    sold = [SELL <= action < BUY for action in match.actions]
    visits = sum(now and not before for before, now in pairwise(sold))
    rolls, sales = count_sales(match)
    assert sales == visits < sum(sold)
    assert rolls >= 4 * (match.state.round - 1)


def test_the_course_of_a_game_tells_of_its_planes():
    few_sites = WORLD.replace(b'"offices":4', b'"offices":0')
    games = [course(few_sites, FAMILY, seed) for seed in range(4)]
    assert any(game.has_plane and game.plane_gain for game in games)
    by_the_book = course(few_sites, {"rounds": 20}, 0)
    assert (by_the_book.has_plane, by_the_book.plane_gain) == (False, None)


@pytest.mark.soak
def test_level_3_beats_level_2():
    assert sum(outcome(WORLD, (3, 2), number)[0] for number in range(200)) >= 120


@every_level
@pytest.mark.parametrize("seats", [3, 4])
def test_games_in_company_end_by_themselves(level, seats):
    for seed in range(3):
        assert play(WORLD, [level] * seats, seed, 200).state.ending == "bankrupt"


@pytest.mark.parametrize(
    ("route_length", "seats", "count", "checksum"),
    [
        (None, [3, 2], 151, 3068721631),
        (None, [1, 3, 2, 3], 226, 1547143335),
        (1, [3, 2], 329, 1875635593),
        (1, [1, 3, 2, 3], 278, 1802880505),
        (7, [3, 2], 144, 688909569),
        (7, [1, 3, 2, 3], 348, 3400569797),
        (12, [3, 2], 187, 4142084675),
        (12, [1, 3, 2, 3], 317, 1224704336),
    ],
)
def test_a_seed_keeps_giving_the_same_game(route_length, seats, count, checksum):
    actions = play(largest_map(route_length) if route_length else WORLD, seats, 5, 20).actions
    assert (len(actions), crc32(bytes(actions))) == (count, checksum)


@every_level
def test_it_sells_across_the_longest_routes(level):
    """A ship reaches about six ports in such a game, and few by exact count, so one game says little."""
    games = [play(largest_map(30), [level, level], seed, 60) for seed in range(4)]
    assert sum(SELL <= action < BUY for match in games for action in match.actions) >= 16


SCRIPT = """
from engine import zysk
from engine.game import CHANCE, NOBODY, Terms, finish
from engine.rng import Rng
from engine.zysk.trader import Computer

results = []
for map_text, seats, rounds, *rules in GAMES:
    options = {rule: 1 for rule in rules}
    options["rounds"] = rounds
    table = zysk.start(Terms("zysk", map_text.encode(), seats, options))
    computer, rng, actions = Computer(table), Rng(rounds), []
    table.players[-1].has_plane = True
    while table.actor != NOBODY:
        if table.actor == CHANCE:
            legal = table.legal()
            chosen = [legal[rng.below(len(legal))]]
        else:
            chosen = finish(computer.think(table.view(table.actor), seats[table.actor], rng))
        for action in chosen:
            table.apply(action)
        actions += chosen
    results.append(actions)
"""


def assert_same_games(run, games):
    script, names = f"GAMES = {games!r}{SCRIPT}", {}
    exec(script, names)
    assert json.loads(run(script + "print(results)")) == names["results"]


def test_micropython_plays_the_same_games(micropython):
    def run(script):
        command = [micropython, "-X", "heapsize=300K", "-c", script]
        return subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=120)

    games = [(WORLD.decode(), [3, 2], 40), (WORLD.decode(), [1, 3, 2, 3], 30)]
    games += [(compiled(zysk_map(seed)).data.decode(), [3, 1, 2], 10 + seed) for seed in range(3)]
    games.append((largest_map(3).decode(), [3, 2, 3], 20, "easy-landing", "small-tolls", "plane-counts"))
    games.append((WORLD.decode(), [3, 1, 2, 3], 20, "easy-landing", "small-tolls", "plane-counts", "credit"))
    games.append((largest_map(30).decode(), [3, 2], 30))
    assert_same_games(run, games)


@pytest.mark.pico
def test_the_chip_plays_the_same_game():
    uf2 = image_in("MICROPYTHON_UF2")
    assert_same_games(lambda script: run_script(uf2, script), [(WORLD.decode(), [3, 2, 1], 3)])
