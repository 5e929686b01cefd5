"""Reads and writes the lines of Zysk's records."""

from collections.abc import Iterable, Iterator

from engine.match import Match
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
from host_sim.games.zysk.map_format import COLOURS
from host_sim.typed_words import expect_count, find, whole_number
from host_sim.wording import either, quoted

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
    "no-slot": "the port has no free slot of that colour",
    "no-route": "no route leads there from where the craft is",
    "doubles-back": "a craft cannot double back inside a roll (Z8)",
    "turned-twice": "the craft has turned back twice since its last port (Z11)",
    "recalled": "the danger card turned this ship, and it may not turn again (Z24)",
    "too-early": "planes and offices cannot be bought during set-up (Z7)",
    "not-held": "no such tile is in the hold",
    "bought-here": "a tile cannot be sold where it was bought (Z17)",
    "sell-first": "nothing can be sold after buying a tile (Z18)",
    "just-sold": "the tiles just sold cannot be bought on this visit (Z18)",
    "no-tile": "no such tile lies in this port",
    "hold-full": "the hold is full (Z2)",
    "no-cash": "there is not enough cash",
    "has-plane": "this player has a plane already (Z19)",
    "hold-not-empty": "the hold must be empty (Z19)",
    "most-offices": f"a player may own only {MOST_OFFICES} offices (Z20)",
    "no-site": "the port has no free site (Z20)",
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


def play_line(match: Match, words: list[str]) -> None:
    table: Position = match.state
    words = " ".join(words).replace(",", " ").lower().split() or words
    keyword = find(words[0], _ALL_KEYWORDS, "action")
    if keyword != "end" and keyword not in _KEYWORDS[table.phase]:
        raise BadInput(_out_of_place(table, keyword))
    if keyword in _BARE_WORDS:
        expect_count(words, 0, keyword)
        _play(match, _BARE_WORDS[keyword], keyword)
    else:
        _READERS[keyword](match, words)


def _out_of_place(table: Position, keyword: str) -> str:
    expected = either(f"'{word}'" for word in _KEYWORDS[table.phase])
    whose = f" for seat {table.turn + 1}" if table.phase >= STARTING else ""
    why = ""
    if keyword in _KEYWORDS[VISITING] and table.round:
        why = ": there is no right to trade here (Z16)"
    elif keyword == "pass" and table.phase == ROLLING:
        why = ": no extra roll is on offer (Z12)"
    return f"expected {expected}{whose}, not '{keyword}'{why}"


def _play(match: Match, action: int, what: str) -> None:
    if reason := match.state.refusal(action):
        raise BadInput(f"{what}: {_REFUSALS[reason]}")
    match.play(action)


def _port(table: Position, word: str) -> int:
    ids = [port.id for port in table.chart.ports]
    return ids.index(find(word, ids, "port"))


def _colour(word: str) -> int:
    return COLOURS.index(find(word, COLOURS, "colour"))


def _listed(words: list[str], what: str) -> list[str]:
    if len(words) < 2:
        raise BadInput(f"'{words[0]}' must name at least one {what}")
    return words[1:]


def _tile(match: Match, words: list[str]) -> None:
    expect_count(words, 2, "tile COLOUR PORT")
    colour, port = _colour(words[1]), _port(match.state, words[2])
    if match.state.refusal(TILE + colour):
        raise BadInput(f"all {TILE_COUNTS[colour]} {words[1]} tiles have been drawn (Z2)")
    match.play(TILE + colour)
    _play(match, PORT + port, " ".join(words))


def _deck(match: Match, words: list[str]) -> None:
    table: Position = match.state
    cards = {card_name(table.chart, card): card for card in table.chart.cards}
    for word in words[1:]:
        card = cards[find(word, cards, "card")]
        if card in table.deck:
            raise BadInput(f"the card '{word}' is named twice (Z4)")
        match.play(CARD + card)
    if missing := [name for name, card in cards.items() if card not in table.deck]:
        raise BadInput(f"the deck lacks {', '.join(missing)} (Z4)")


def _first(match: Match, words: list[str]) -> None:
    """A record keeps only who won the opening roll, so play a six for that seat and a one for the others."""
    expect_count(words, 1, "first SEAT")
    seats = len(match.terms.seats)
    first = whole_number(words[1], "the seat", 1, seats) - 1
    for seat in range(seats):
        match.play(DIE + (6 if seat == first else 1))


def _start(match: Match, words: list[str]) -> None:
    expect_count(words, 1, "start PORT")
    match.play(PORT + _port(match.state, words[1]))


def _roll(match: Match, words: list[str]) -> None:
    table: Position = match.state
    flies = table.players[table.turn].has_plane
    if len(words) != (3 if flies else 2):
        craft = "a plane, which rolls two dice" if flies else "a ship, which rolls one die"
        raise BadInput(f"seat {table.turn + 1} has {craft}, and the line gives {len(words) - 1} (Z8)")
    if table.phase == OFFERED:
        match.play(ROLL_AGAIN)
    for word in words[1:]:
        match.play(DIE + whole_number(word, "a die", 1, 6))


def _move(match: Match, words: list[str]) -> None:
    table: Position = match.state
    player = table.players[table.turn]
    for word in _listed(words, "port"):
        port = _port(table, word)
        here = place_name(table.chart, player.place)
        if table.phase != MOVING:
            why = "no pip is left, no other route leads on, or the danger card stops it there"
            raise BadInput(f"the move ends at {here}, and cannot go on to {word}: {why}")
        _play(match, PORT + port, f"from {here} toward {word}")
    if table.phase == MOVING:
        match.play(STOP)


def _sell(match: Match, words: list[str]) -> None:
    for word in _listed(words, "tile"):
        colour, at, port = word.partition("@")
        if not at:
            raise BadInput(f"expected COLOUR@PORT, with the port where it was bought, not {quoted(word)}")
        _play(match, SELL + tile_number(_colour(colour), _port(match.state, port)), f"sell {word}")


def _buy(match: Match, words: list[str]) -> None:
    for word in _listed(words, "tile"):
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
            "cash": player.cash,
            "worth": table.worth(seat),
            "at": None if player.place == NOWHERE else place_name(table.chart, player.place),
            "craft": "plane" if player.has_plane else "ship",
            "bankrupt": player.bankrupt,
        }
        for seat, player in enumerate(table.players)
    ]
    winners = [seat + 1 for seat in table.winners]
    return {"over": table.phase == OVER, "winners": winners, "players": players}
