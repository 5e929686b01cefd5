"""Reads and writes the lines of Zysk's records."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from engine.zysk.actions import (
    BUY,
    CARD,
    DIE,
    DONE,
    END,
    OFFICE,
    PASS,
    PLANE,
    PORT,
    ROLL_AGAIN,
    SELL,
    STOP,
    TILE,
)
from engine.zysk.chart import Chart
from engine.zysk.constants import HIGH, LOW, MOST_OFFICES, NOWHERE, TILE_COUNTS, tile_number
from engine.zysk.phases import (
    DRAWING,
    MOVING,
    OFFERED,
    OPENING,
    OVER,
    PLACING,
    ROLLING,
    SHUFFLING,
    STARTING,
    VISITING,
)
from engine.zysk.rules import Position
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue, Phrase, one_of, quote
from host_sim.formats.typed_words import expect_count, find, whole_number
from host_sim.games.zysk.map_format import COLOURS

if TYPE_CHECKING:
    from engine.match import MatchOf

say = Catalogue(Path(__file__).with_name("phrases.toml"))

_EVENT_CARDS = "six", "pollution", "danger", "refund", "storm-north", "storm-south"
_BARE_WORDS = {"plane": PLANE, "office": OFFICE, "done": DONE, "pass": PASS, "end": END}
_BARE_ACTIONS = {action: word for word, action in _BARE_WORDS.items()}
_KEYWORDS = {  # with which a line may begin, by phase
    DRAWING: ("tile",),
    PLACING: ("tile",),
    SHUFFLING: ("deck",),
    OPENING: ("first",),
    STARTING: ("start",),
    ROLLING: ("roll",),
    MOVING: ("move",),
    VISITING: ("sell", "buy", "plane", "office", "done"),
    OFFERED: ("roll", "pass"),
}
_ALL_KEYWORDS = dict.fromkeys([*(word for words in _KEYWORDS.values() for word in words), "end"])
_REFUSALS = {
    "no-slot": say("no-slot"),
    "no-route": say("no-route"),
    "doubles-back": say("doubles-back"),
    "turned-twice": say("turned-twice"),
    "recalled": say("recalled"),
    "too-early": say("too-early"),
    "not-held": say("not-held"),
    "bought-here": say("bought-here"),
    "sell-first": say("sell-first"),
    "just-sold": say("just-sold"),
    "no-tile": say("no-tile"),
    "hold-full": say("hold-full"),
    "no-cash": say("no-cash"),
    "has-plane": say("has-plane"),
    "hold-not-empty": say("hold-not-empty"),
    "most-offices": say("most-offices", most=MOST_OFFICES),
    "no-site": say("no-site"),
}


def card_name(chart: Chart, card: int) -> str:
    if card < HIGH:
        return _EVENT_CARDS[card]
    return f"high:{chart.ports[card - HIGH].id}" if card < LOW else f"low:{chart.ports[card - LOW].id}"


def place_name(chart: Chart, place: int) -> str:
    """A port's id, or a sea field's name: `gdynia-rio:3`."""
    if place < chart.port_count:
        return chart.ports[place].id
    route = chart.route_at(place)
    return f"{chart.ports[route.origin].id}-{chart.ports[route.end].id}:{place - route.first + 1}"


def play_line(match: "MatchOf[Position]", words: list[str]) -> None:
    table = match.state
    words = " ".join(words).replace(",", " ").lower().split() or words
    keyword = find(words[0], _ALL_KEYWORDS, say("action"))
    if keyword != "end" and keyword not in _KEYWORDS[table.phase]:
        raise BadInput(_out_of_place(table, keyword))
    if keyword in _BARE_WORDS:
        expect_count(words, 0, keyword)
        _play(match, _BARE_WORDS[keyword], keyword)
    else:
        _READERS[keyword](match, words)


def _out_of_place(table: Position, keyword: str) -> Phrase:
    expected = one_of(map(quote, _KEYWORDS[table.phase]))
    whose = say("for-seat", seat=table.turn + 1) if table.phase >= STARTING else ""
    why: Phrase | str = ""
    if keyword in _KEYWORDS[VISITING] and table.round:
        why = say("no-trade")
    elif keyword == "pass" and table.phase == ROLLING:
        why = say("no-extra-roll")
    return say("out-of-place", expected=expected, whose=whose, found=quote(keyword), why=why)


def _play(match: "MatchOf[Position]", action: int, what: Phrase | str) -> None:
    if reason := match.state.refusal(action):
        raise BadInput(say("refused", what=what, cause=_REFUSALS[reason]))
    match.play(action)


def _port(table: Position, word: str) -> int:
    ids = [port.id for port in table.chart.ports]
    return ids.index(find(word, ids, say("port")))


def _colour(word: str) -> int:
    return COLOURS.index(find(word, COLOURS, say("colour")))


def _listed(words: list[str], what: Phrase) -> list[str]:
    if len(words) < 2:
        raise BadInput(say("name-one", keyword=quote(words[0]), what=what))
    return words[1:]


def _tile(match: "MatchOf[Position]", words: list[str]) -> None:
    expect_count(words, 2, say("form-tile"))
    colour, port = _colour(words[1]), _port(match.state, words[2])
    if match.state.refusal(TILE + colour):
        raise BadInput(say("all-drawn", count=TILE_COUNTS[colour], colour=words[1]))
    match.play(TILE + colour)
    _play(match, PORT + port, " ".join(words))


def _deck(match: "MatchOf[Position]", words: list[str]) -> None:
    table = match.state
    cards = {card_name(table.chart, card): card for card in table.chart.cards}
    for word in words[1:]:
        card = cards[find(word, cards, say("card"))]
        if card in table.deck:
            raise BadInput(say("card-twice", card=quote(word)))
        match.play(CARD + card)
    if missing := [name for name, card in cards.items() if card not in table.deck]:
        raise BadInput(say("deck-lacks", cards=missing))


def _first(match: "MatchOf[Position]", words: list[str]) -> None:
    """A record keeps only who won the opening roll, so play a six for that seat and a one for the others."""
    expect_count(words, 1, say("form-first"))
    seats = len(match.terms.seats)
    first = whole_number(words[1], say("the-seat"), 1, seats) - 1
    for seat in range(seats):
        match.play(DIE + (6 if seat == first else 1))


def _start(match: "MatchOf[Position]", words: list[str]) -> None:
    expect_count(words, 1, "start PORT")
    match.play(PORT + _port(match.state, words[1]))


def _roll(match: "MatchOf[Position]", words: list[str]) -> None:
    table = match.state
    flies = table.players[table.turn].has_plane
    if len(words) != (3 if flies else 2):
        craft = say("a-plane") if flies else say("a-ship")
        raise BadInput(say("wrong-dice", seat=table.turn + 1, craft=craft, count=len(words) - 1))
    if table.phase == OFFERED:
        match.play(ROLL_AGAIN)
    for word in words[1:]:
        match.play(DIE + whole_number(word, say("a-die"), 1, 6))


def _move(match: "MatchOf[Position]", words: list[str]) -> None:
    table = match.state
    player = table.players[table.turn]
    for word in _listed(words, say("a-port")):
        port = _port(table, word)
        here = place_name(table.chart, player.place)
        if table.phase != MOVING:
            raise BadInput(say("move-ends", here=here, port=word))
        _play(match, PORT + port, say("from-toward", here=here, port=word))
    if table.phase == MOVING:
        match.play(STOP)


def _sell(match: "MatchOf[Position]", words: list[str]) -> None:
    for word in _listed(words, say("a-tile")):
        colour, at, port = word.partition("@")
        if not at:
            raise BadInput(say("sale-expected", found=quote(word)))
        _play(match, SELL + tile_number(_colour(colour), _port(match.state, port)), f"sell {word}")


def _buy(match: "MatchOf[Position]", words: list[str]) -> None:
    for word in _listed(words, say("a-tile")):
        _play(match, BUY + _colour(word), f"buy {word}")


_READERS = {
    "tile": _tile,
    "deck": _deck,
    "first": _first,
    "start": _start,
    "roll": _roll,
    "move": _move,
    "sell": _sell,
    "buy": _buy,
}


def lines(table: Position, actions: Iterable[int]) -> Iterator[str]:
    line: list[str] = []
    for action in actions:
        phase = table.phase
        table.apply(action)
        keyword, *words = _spell(table, phase, action)
        if line and line[0] != keyword:
            if line[0] in ("sell", "buy"):
                yield " ".join(line)
            line = []
        line = (line or [keyword]) + words
        closes_phase = table.phase != phase and phase != DRAWING and action != ROLL_AGAIN
        if closes_phase or keyword in _BARE_WORDS:
            yield " ".join(line)
            line = []
    if line and line[0] in ("sell", "buy"):
        yield " ".join(line)


def _spell(table: Position, phase: int, action: int) -> list[str]:
    """The keyword of the line that holds an action just taken in `phase`, and the words that it adds."""
    ports = table.chart.ports
    if action in _BARE_ACTIONS:
        return [_BARE_ACTIONS[action]]
    if phase == VISITING and action >= BUY:
        return ["buy", COLOURS[action - BUY]]
    if phase == VISITING:
        port, colour = divmod(action - SELL, 3)
        return ["sell", f"{COLOURS[colour]}@{ports[port].id}"]
    keyword = _KEYWORDS[phase][0]
    if phase == OPENING:
        return [keyword] if table.phase == OPENING else [keyword, str(table.starter + 1)]
    if action in (STOP, ROLL_AGAIN):
        return [keyword]
    if phase == DRAWING:
        return [keyword, COLOURS[action - TILE]]
    if phase == SHUFFLING:
        return [keyword, card_name(table.chart, action - CARD)]
    return [keyword, str(action - DIE) if phase == ROLLING else ports[action - PORT].id]


def describe(table: Position) -> dict[str, object]:
    players = [
        {
            "cash": max(0, player.cash),
            "debt": max(0, -player.cash),
            "worth": table.worth(seat),
            "at": None if player.place == NOWHERE else place_name(table.chart, player.place),
            "craft": "plane" if player.has_plane else "ship",
            "bankrupt": player.bankrupt,
        }
        for seat, player in enumerate(table.players)
    ]
    winners = [seat + 1 for seat in table.winners]
    return {"over": table.phase == OVER, "winners": winners, "players": players}
