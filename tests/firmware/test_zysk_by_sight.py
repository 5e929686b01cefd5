"""Whole games of Zysk by a player who knows only the screen. Each move must bring what that promised."""

import re
from itertools import product

import pytest

from engine.game import NOBODY
from firmware.ui.scene import paint_text
from tests.firmware.console import SIZES, Console

_WALK = ["right", "down", "left", "left", "up", "up", "right", "right", "down", "down", "left", "up"]
_GAMES = list(product((SIZES[0], SIZES[2]), ("", "@map"), ("", "family"), ("", "@name.2 a @name.3 a")))


def lines(console):
    """The panel, and then the footer."""
    top = console.app.stage.height * 2 // 3
    items = [item for layer in console.app.stage.layers[-2:] for item in layer if item[2] >= top]
    return " ".join(
        " ".join(item[5] for item in sorted(items, key=lambda item: item[2]) if item[0] is paint_text).split()
    )


def promise(console):
    """What the panel says that the chosen destination pays, and what it charges."""
    text = lines(console)
    sale = re.search(r"You sell [\d ]+: \$([\d,]+)", text)
    sums = [int(each.replace(",", "")) for each in re.findall(r"\$(\d+,\d{3})", text)]
    paid = int(sale[1].replace(",", "")) if sale else 0
    return paid, sum(sums) - paid, bool(re.match(r"[\w ]+: \d ", text))


def choose_best_way(console, watch):
    """Look round with the d-pad, and return to the best that was seen."""
    seen = [promise(console)]
    for key in _WALK[:6]:
        console.press(key)
        seen.append(promise(console))
    best = max(seen, key=lambda each: (each[0] - each[1], each[2]))
    for key in _WALK * 6:
        if promise(console) == best:
            break
        console.press(key)
    watch(console)
    return promise(console)


def play_by_sight(console, watch=lambda console: None):
    """Returns how many sales and charges were checked. The rules are asked only to check."""
    checked, due = 0, 0
    while console.state.actor != NOBODY:
        text, match = lines(console), console.presenter.match
        if re.search(r"\b(sail|fly) \w menu", text):
            due, charged, _ = choose_best_way(console, watch)
            table, count = console.state.copy(), match.count
            console.press("a right a" if "cannot pay" in lines(console) else "a")
            events = []
            while not events or table.trail:
                events += table.apply(match.actions[count])
                count += 1
            until_card = [event[0] for event in events] + ["card"]
            paid = [event[3] for event in events[: until_card.index("card")] if event[:2] == ("paid", 0)]
            assert sum(paid) == charged or table.players[0].bankrupt
            checked += bool(charged)
        elif re.search(r"\bsell \w menu", text):
            cash = console.state.players[0].cash
            while re.search(r"\bsell \w menu", lines(console)):
                console.press("a")
            assert console.state.players[0].cash - cash == due
            checked, due = checked + 1, 0
        else:
            assert not (due and "Finish trading" in text), "a sale was promised, but the port takes nothing"
            console.press("a")
    return checked


@pytest.mark.parametrize(
    ("board", "sea", "rules", "seats"),
    [
        pytest.param(*game, marks=() if number % 5 == 0 else pytest.mark.soak)
        for number, game in enumerate(_GAMES)
    ],
)
def test_every_move_of_a_whole_game_brings_what_the_screen_promised(monkeypatch, board, sea, rules, seats):
    console = Console(monkeypatch, board)
    console.press(f"@game.zysk @new {'@rules' if rules else '@rounds a'} {seats} {sea} @start")
    assert ("easy-landing" in console.state.options) == bool(rules) and console.state.options["rounds"] <= 20
    assert play_by_sight(console) > 0
