"""A Zysk table on the sample map, laid out for one test and played by the lines of a record.

gdynia  n N n  oslo  n s S s  rio  s n  gdynia        rio  s  lima
"""

import pytest

from engine import zysk
from engine.game import PERSON, Terms
from engine.match import Match
from engine.zysk.actions import DONE
from engine.zysk.constants import NOWHERE, tile_number
from host_sim.errors import BadInput
from host_sim.games.zysk.map_format import COLOURS
from host_sim.games.zysk.notation import card_name, describe, place_name, play_line
from host_sim.maps import load_map
from tests.samples import BAY

ALL_TILES_TO_LIMA = "; ".join(f"tile {colour} lima" for colour in ["red"] * 5 + ["yellow"] * 4 + ["blue"] * 5)
_BAY = load_map(BAY).data


class Game:
    """Before its set-up. Seats count from 1 here, as in the rules."""

    def __init__(self, players=2, options=None, map_data=_BAY):
        self.match = Match(zysk.start, Terms("zysk", map_data, [PERSON] * players, options or {}))
        self.table = self.match.state
        chart = self.table.chart
        self.places = {place_name(chart, place): place for place in range(len(chart.zones))}
        self.cards = {card_name(chart, card): card for card in chart.cards}

    def play(self, lines):
        for line in lines.split(";"):
            play_line(self.match, line.split())
        return self

    def refuses(self, line, cause):
        with pytest.raises(BadInput, match=cause):
            self.play(line)

    def shuffle(self, top=""):
        return self.play(" ".join(["deck", *dict.fromkeys([*top.split(), "low:lima", *self.cards])]))

    def player(self, seat):
        return self.table.players[seat - 1]

    def give(self, seat, cash=None, cargo="", offices="", plane=False):
        player = self.player(seat)
        player.cash = player.cash if cash is None else cash
        player.has_plane = plane
        player.offices += [self.places[port] for port in offices.split()]
        for colour, port in (held.split("@") for held in cargo.split()):
            player.cargo.append(tile_number(COLOURS.index(colour), self.places[port]))
        return self

    def lay(self, port, colours):
        for colour in colours.split():
            self.table.stock[tile_number(COLOURS.index(colour), self.places[port])] += 1
        return self

    def face_up(self, card):
        self.table.deck.remove(self.cards[card])
        self.table.waiting.append(self.cards[card])
        return self

    def each(self, key):
        return [player[key] for player in describe(self.table)["players"]]

    cash = property(lambda self: self.each("cash"))
    at = property(lambda self: self.each("at"))
    turn = property(lambda self: self.table.turn + 1)
    winners = property(lambda self: describe(self.table)["winners"])
    over = property(lambda self: describe(self.table)["over"])
    may_trade = property(lambda self: DONE in self.table.legal())
    deck = property(lambda self: [card_name(self.table.chart, card) for card in self.table.deck])
    waiting = property(lambda self: [card_name(self.table.chart, card) for card in self.table.waiting])


def game(*places, top="", options=None):
    """Seat 1 is to roll. A place at sea ends in the port ahead: `oslo-rio:2>rio`. `top` is the deck's."""
    made = Game(len(places), options).play(ALL_TILES_TO_LIMA).shuffle(top).play("first 1")
    for _ in places:
        made.play("start lima; done")
    for player, where in zip(made.table.players, places, strict=True):
        place, _, heading = where.partition(">")
        player.place, player.heading = made.places[place], made.places.get(heading, NOWHERE)
    return made
