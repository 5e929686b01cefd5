"""Seeded random play. It imports only the engine, so that MicroPython can run it too."""

from array import array
from binascii import crc32

from engine.game import CHANCE, NOBODY, PERSON, Terms
from engine.match import Match
from engine.rng import Rng
from engine.zysk.actions import BUY, PLANE
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING, VISITING

LONGEST = 4000  # actions; a game of Zysk need never end


def random_terms(game, map_data, seed):
    rng = Rng(seed, 1)
    if game == "gonitwa":
        seats, rules = 2, [("must-capture", 1), ("pawns", 1 + rng.below(14))]
    else:
        seats = 2 + rng.below(3)
        rules = [("plane-counts", 1), ("easy-landing", 1), ("small-tolls", 1), ("rounds", 1 + rng.below(60))]
    options = {name: number for name, number in rules if rng.below(2)}
    if game == "zysk" and seed % 5 == 4:  # with a limit, as no bankruptcy will end such a game
        options.update({"credit": 1, "rounds": rules[-1][1]})
    return Terms(
        game, map_data, [rng.below(4) if rng.below(2) else PERSON for _ in range(seats)], options, seed
    )


def random_actions(state, seed, longest=LONGEST):
    """Yields actions, which the caller applies to `state`. Now and then one cuts the game short.

    On odd seeds, Zysk's players lean toward trade: blind play seldom gets to a plane or an office.
    """
    rng = Rng(seed)
    for _ in range(longest):
        if state.actor == NOBODY:
            return
        choices = state.early_ends() if rng.below(3000) == 0 else []
        if not choices and seed % 2 and state.actor != CHANCE and hasattr(state, "chart"):
            choices = _traders_choices(state)
        choices = choices or state.legal()
        yield choices[rng.below(len(choices))]


def _traders_choices(table):
    if table.phase == MOVING and not table.trail:
        ends = [end for end in Destinations(table) if end.place < table.chart.port_count and not end.ban]
        return [end.actions[0] for end in ends if not end.cost]
    legal = table.legal() if table.phase == VISITING else []
    sales = [action for action in legal if action < BUY or action == PLANE]
    return sales or [action for action in legal if action < PLANE] or legal


def random_match(start, terms, longest=LONGEST):
    match = Match(start, terms)
    for action in random_actions(match.state, terms.seed, longest):
        match.play(action)
    return match


def snapshot(thing):
    """All of a state but its map, as plain values that compare and print alike on every runtime."""
    if isinstance(thing, (list, tuple, bytes, bytearray, array)):
        return [snapshot(item) for item in thing]
    if isinstance(thing, (bool, int, str)) or thing is None:
        return thing
    items = thing if isinstance(thing, dict) else thing.__dict__
    return [[name, snapshot(items[name])] for name in sorted(items) if name not in ("board", "chart")]


def fingerprint(start, terms):
    """A checksum of every choice and event of a random game, and of some of its states."""
    match = Match(start, terms)
    checksum = 0
    for action in random_actions(match.state, terms.seed):
        seen = [match.state.legal(), match.play(action), match.state if match.count % 50 == 0 else None]
        checksum = crc32(repr(snapshot(seen)).encode(), checksum)
    match.seek(match.count // 2)
    match.undo()
    match.redo()
    return [len(match.actions), match.count, crc32(repr(snapshot(match.state)).encode(), checksum)]
