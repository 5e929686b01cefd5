"""What Zysk's screens tell of a choice: what it brings, what it costs and to whom, and why it is hinted."""

import random
import re

import pytest

from engine.game import NOBODY
from engine.zysk.actions import BUY, SELL
from engine.zysk.constants import HIGH, LOW, SIX, STORM
from engine.zysk.phases import MOVING, OFFERED, PLACING, ROLLING, STARTING, VISITING
from engine.zysk.trade import saleable
from firmware.games.zysk.tints import TINTS
from firmware.ui import keys
from firmware.ui.scene import paint_text
from firmware.ui.stage import paint_box
from tests.firmware.console import SIZES, Console
from tests.firmware.test_legibility import SECTIONS
from tests.firmware.test_zysk_screens import NEW, aim_until, at, mash, places, ways

GDYNIA, NEW_YORK, BOMBAY, RIO, CAPE_TOWN, SYDNEY = range(6)


def laid_out(monkeypatch, pips, board=SIZES[0], cash=18000, options=()):
    """The person is in Gdynia and has rolled. The ports are empty, and the three others lie in Sydney."""
    console = at(
        monkeypatch, lambda table: table.phase == MOVING and not table.trail and table.turn == 0, board
    )
    table = console.state
    table.stock[:], table.waiting, table.price_cards = bytes(18), [], [-1] * 6
    for player in table.players:
        player.place, player.heading, player.cargo, player.offices, player.cash = SYDNEY, -1, [], [], 18000
        player.turn_backs, player.recalled = 0, False
    table.players[0].place, table.players[0].cash, table.dice, table.pips = GDYNIA, cash, [pips], pips
    table.options = dict.fromkeys(options, 1)
    return console, table


def redrawn(console):
    console.press("b b")
    return " ".join(console.text().split())


def panel(console):
    return " ".join(
        " ".join(item[5] for item in console.app.stage.layers[-1] if item[0] is paint_text).split()
    )


@pytest.mark.parametrize("board", [SIZES[0], SIZES[2]])
def test_the_best_sale_has_the_star_and_the_cursor_and_the_panel_adds_it_up(monkeypatch, board):
    console, table = laid_out(monkeypatch, 5, board)
    table.players[0].cargo = [3 * RIO, 3 * RIO, 3 * RIO + 2, 3 * RIO + 2, 3 * BOMBAY + 1]
    table.price_cards[BOMBAY], table.stock[3 * BOMBAY + 1] = HIGH + BOMBAY, 2
    redrawn(console)
    points = places(console)
    assert console.sprites("best-sale") == console.sprites("ring-chosen") == [points[BOMBAY]]
    assert console.sprites("trade") == [points[NEW_YORK]]
    assert "Bombay: 2 You sell 1 2 : $30,000" in panel(console)
    assert len(console.sprites("pile-2")) == 5
    aim_until(console, "New York: no goods")
    assert "You sell 2 1 1 : $20,000" in panel(console)


def test_a_sale_in_a_slump_has_no_star(monkeypatch):
    console, table = laid_out(monkeypatch, 5)
    table.players[0].cargo, table.price_cards[BOMBAY] = [3 * NEW_YORK + 2], LOW + BOMBAY
    redrawn(console)
    assert not console.sprites("best-sale") and len(console.sprites("trade")) == 2


@pytest.mark.parametrize(("port", "name"), [(NEW_YORK, "New York"), (BOMBAY, "Bombay")])
def test_at_sea_the_cursor_starts_on_the_way_to_the_best_sale(monkeypatch, port, name):
    console, table = laid_out(monkeypatch, 1)
    table.players[0].cargo, table.price_cards[port] = [3 * RIO], HIGH + port
    assert f"fields to {name}" in redrawn(console)


def test_the_cursor_does_not_start_where_a_storm_would_break(monkeypatch):
    console, table = laid_out(monkeypatch, 2)
    table.players[0].cargo, table.price_cards[NEW_YORK], table.waiting = [3 * RIO], HIGH + NEW_YORK, [STORM]
    assert "Storm" not in redrawn(console) and console.sprites("charged")


def test_a_turn_back_bans_trade_only_up_to_the_first_port(monkeypatch):
    console, table = laid_out(monkeypatch, 3)
    table.players[0].place, table.players[0].heading = table.chart.ports[GDYNIA].lanes[NEW_YORK][0], NEW_YORK
    redrawn(console)
    aim_until(console, "fields to Bombay")
    assert "no trade" not in panel(console)
    table.dice, table.pips, table.players[0].turn_backs = [1], 1, 1
    redrawn(console)
    aim_until(console, "to New York A card; no trade in that port")


def test_what_is_saleable_is_what_the_rules_let_one_sell(monkeypatch):
    console, rng = at(monkeypatch, lambda table: table.phase == VISITING and table.round), random.Random(1)
    for _ in range(200):
        table = console.state.copy()
        player, table.has_bought = table.players[table.turn], False
        player.cargo = [rng.randrange(18) for _ in range(rng.randint(0, 5))]
        table.stock[:] = bytes(rng.randint(0, most) for port in table.chart.ports for most in port.slots)
        expected, sold = saleable(table, table.turn, player.place), [0, 0, 0]
        while sales := [action for action in table.legal() if SELL <= action < BUY]:
            sold[(sales[0] - SELL) % 3] += 1
            table.apply(sales[0])
        assert sold == expected


@pytest.mark.parametrize(("options", "tax"), [((), ", bank $7,000"), (("small-tolls",), "")])
def test_each_charge_says_to_whom_and_for_what_and_names_a_port_that_is_passed(monkeypatch, options, tax):
    console, table = laid_out(monkeypatch, 6, options=options)
    table.players[1].offices, table.players[2].place = [NEW_YORK], NEW_YORK
    redrawn(console)
    costly = [way for way in ways(table) if way.cost]
    assert len(set(console.sprites("charged"))) == len(costly) == 2
    aim_until(console, "New York Too many pips")
    assert f"Charges: ${12500 if tax else 5500:,}" in panel(console)
    assert [seat for seat in range(4) if len(console.sprites(f"badge-{seat}")) > 1] == [1, 2]
    table.dice, table.pips = [5], 5
    redrawn(console)
    aim_until(console, "Office: ")
    assert f"Office: $3,000{tax} Meeting: $2,500 to" in panel(console)
    badges = {seat: [y for _, y in console.sprites(f"badge-{seat}") if y > 16] for seat in range(4)}
    assert badges[1] < badges[2] and badges[1] and not badges[3]
    table.dice, table.pips, table.players[2].place = [6], 6, SYDNEY
    redrawn(console)
    aim_until(console, "Office (New York)")
    assert "fields to Rio" in panel(console)


def test_a_move_that_would_bankrupt_says_so_and_asks_first(monkeypatch):
    console, table = laid_out(monkeypatch, 5, cash=9500)
    table.players[1].offices = [NEW_YORK]
    redrawn(console)
    aim_until(console, "You cannot pay")
    console.press("a")
    assert "You would go bankrupt" in console.text()
    console.press("a")
    assert table.phase == MOVING
    console.press("a right a")
    assert table.ending == "bankrupt"


def test_a_bankruptcy_that_cannot_be_avoided_is_told_and_not_offered(monkeypatch):
    console, table = laid_out(monkeypatch, 6, cash=9500)
    table.players[1].offices = [NEW_YORK, BOMBAY, CAPE_TOWN, CAPE_TOWN]
    redrawn(console)
    assert "Bankrupt! You have $9,500" in panel(console) and "$3,000, bank $7,000" in panel(console)
    console.press("a")
    assert "Red cannot pay for a rival's office: Penguin is owed $3,000, the bank $7,000" in console.text()
    assert table.ending == "bankrupt" and all(x > 60 for x, _ in console.sprites("crown"))


def test_the_port_names_no_tax_for_an_office_under_small_tolls(monkeypatch):
    console = at(monkeypatch, lambda table: table.phase == VISITING and table.round == 1)
    console.state.options, console.state.players[console.state.turn].cash = {"small-tolls": 1}, 30000
    redrawn(console)
    aim_until(console, "rivals")
    assert "pay you $3,000." in panel(console) and "bank" not in panel(console)


def test_the_crown_goes_to_who_leads_by_worth_and_not_by_cash(monkeypatch):
    console, table = laid_out(monkeypatch, 1)
    redrawn(console)
    assert console.sprites("crown") == []
    table.players[2].cash, table.players[2].offices, table.players[3].cash = 10000, [RIO], 24000
    redrawn(console)
    assert [x // 60 for x, _ in console.sprites("crown")] == [2]


def test_the_cards_that_wait_say_what_they_will_cost(monkeypatch):
    console, table = laid_out(monkeypatch, 2)
    table.waiting = [SIX, STORM]
    assert "-3k N-5k" in redrawn(console)
    aim_until(console, "Storm: $5,000 to the bank")
    table.phase, table.actor, table.dice = ROLLING, -1, []
    assert "Any six: all pay $3,000 North storm due: $5,000" in redrawn(console)


@pytest.mark.parametrize("seat", range(4))
def test_the_port_has_the_banner_of_whoever_trades_and_shows_the_chart(monkeypatch, seat):
    console = at(monkeypatch, lambda table: table.phase == VISITING and table.turn == seat)
    count, items = console.presenter.match.count, console.app.stage.layers[0]
    assert [item[5] for item in items if item[:4] == (paint_box, 0, 16, 240)] == [TINTS[seat]]
    aim_until(console, "See the other ports")
    port = console.pixels()
    console.press("a")
    aim_until(console, "Sydney: ")
    console.press("b")
    assert console.pixels() == port and console.presenter.match.count == count


@pytest.mark.parametrize("phase", [PLACING, STARTING, MOVING, VISITING, OFFERED])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_hint_gives_its_reason_in_one_line(monkeypatch, phase, language):
    console = at(monkeypatch, lambda table: table.phase == phase and not table.trail)
    console.app.speak(language)
    console.press("x")
    lines = [item[5] for layer in console.app.stage.layers for item in layer if item[0] is paint_text]
    assert len([line for line in lines if re.match("(Hint|Rada): .{8}", line)]) == 1


def test_a_long_thought_adds_only_a_growing_line_to_the_picture(monkeypatch):
    """On the largest map, a Pico W has no room for a second chart beside the trader's tables."""
    console = at(monkeypatch, lambda table: table.phase == MOVING and len(ways(table)) > 2)
    console.tap("x")
    chart, widths = list(console.app.stage.layers), []
    while "is thinking" in console.text():
        layers = console.app.stage.layers
        assert all(now is first for now, first in zip(layers, chart, strict=False))
        widths = [item[3] for layer in layers[len(chart) :] for item in layer]
        console.app.step(keys.NONE)
    assert len(widths) > 1 and widths == sorted(set(widths))


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_reason_fits_its_line(monkeypatch, language):
    app = Console(monkeypatch, language=language).app
    app.speak(language)
    app.words.use("zysk")
    reasons = [app.words(key, app.words.money(50000)) for key in SECTIONS["zysk"] if key.startswith("hint.")]
    assert len(reasons) > 12 and max(map(len, reasons)) <= app.stage.columns


def test_one_press_places_all_the_tiles_and_the_d_pad_leaves_them_to_the_player(monkeypatch):
    console = Console(monkeypatch)
    console.press(NEW + "@start a")
    assert console.state.phase == STARTING and sum(console.state.stock) + 5 >= 14
    console = Console(monkeypatch)
    console.press(NEW + "@start down a")
    assert console.state.phase == PLACING and sum(console.state.stock) == 2 and "Room for" in console.text()


def test_no_text_of_a_whole_game_is_smaller_than_the_main_type_before_its_result(monkeypatch):
    console, fonts = Console(monkeypatch), set()
    console.press(NEW + "@rounds a @name.2 a @name.3 a @start")
    stage, show = console.app.stage, console.app.stage.show

    def noted(layers):
        show(layers)
        if console.state.actor != NOBODY:
            fonts.update(item[7] for layer in layers for item in layer if item[0] is paint_text)

    stage.show = noted
    mash(console, random.Random(2), 150)
    assert fonts == {stage.font} and console.state.round > 3
