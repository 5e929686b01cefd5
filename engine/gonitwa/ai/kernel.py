"""Gonitwa's alpha-beta search. A node is one step of one pawn.

This is the fast form, written for viper. Read tools/gonitwa_lab/plain_search.py first: it is the same
search as a short recursion, and the tests hold the two to equal scores and equal counts of nodes.
docs/gonitwa-opponent.md has the outline.

The kernel keeps its own stack, because the chip allows little recursion, and so that it can pause
anywhere. The constants are defined here because MicroPython's compiler inlines only a module's own.
"""

from array import array

from engine.const import const
from engine.gonitwa.rules import draw_limit
from engine.viper import micropython, ptr8, ptr16, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.gonitwa.board import Arrows

    class MapTables(Protocol):
        """What the search reads of a Graph. graph.py describes the tables."""

        arrows: Arrows
        first_link: array[int]
        neighbours: bytearray
        bearings: bytearray

    class ScoreTables(Protocol):
        """What the search reads of an Evaluation. evaluation.py describes the tables."""

        worths: bytearray
        clashes: bytearray
        sites: bytearray
        prices: array[int]
        draw: int


# Scores are hundredths of a pawn, counted up from EVEN so that they fit 16 bits without a sign.
# What is `score` to one side is `_BOTH - score` to the other.
EVEN = const(1 << 15)
_BOTH = const(2 * EVEN)
WON = const(EVEN + 30_000)  # a win scores this, less one for each step that leads to it
LOST = const(_BOTH - WON)
DECIDED = const(29_000)  # only a forced end lies so far from EVEN
ZERO = const(128)  # stands for no worth in a table of bytes, which holds no negative numbers

FIELDS = const(128)  # the most on a map. In a table by side and field, black's half starts here
_EMPTY = const(2)
_NONE = const(255)  # no field, or no place in `pawns`
_ARROW_BITS = const(3)  # an arrow's number, shifted right by so many bits, is the field that it leaves
_NO_ARROW = const(FIELDS << _ARROW_BITS)

# A field's pattern is a sum: 1 + the side of the pawn on it, and a bearing for each pawn that is one arrow
# behind or ahead, times BLACK_UNIT for a black one. A step so changes a few patterns by addition alone.
# A fifth like pawn on one side of a field is misjudged, but wrapping keeps every pattern inside the tables.
BLACK_UNIT = const(5)
BEHIND = const(3)
AHEAD = const(BEHIND * BLACK_UNIT * BLACK_UNIT)
PATTERNS = const(2048)
_WRAP = const(PATTERNS - 1)

# A count of attacks has white's possible captures in its low four bits, and black's in the next four.
BLACK_ATTACK = const(16)
_WHITES = const(0x0F)
_BLACKS = const(0xF0)

# The stack has a frame for each position of the line being searched. These entries describe the position.
_SIDE = const(0)  # who steps next
_CHAIN = const(1)  # the field of a pawn that must go on capturing (G6)
_PLIES_LEFT = const(2)  # how many plies remain until a draw
_SCORE = const(3)  # the evaluation, for white
_ATTACKS = const(4)  # the count of attacks
# These entries say what is asked about the position.
_DEPTH = const(5)
_ALPHA = const(6)
_BETA = const(7)
_LAST_ROUND = const(8)
# These entries say how far its search has come.
_ROUND = const(9)
_PAWN = const(10)  # the next pawn to consider in this round, as a place in `pawns`
_HELD = const(11)  # the field whose pawn is lifted while its steps are tried
_HELD_SCORE = const(12)  # the evaluation without that pawn
_HELD_ATTACKS = const(13)  # the count of attacks without it
_NEXT = const(14)  # its next arrow
_END = const(15)  # where its arrows end
_VICTIM = const(16)  # the place in `pawns` of what the present step captured
_REDUCED = const(17)  # whether that step is getting a shallower search
_TRIED = const(18)  # how many steps have been made
_BEST = const(19)  # the arrow that last raised alpha
_HINT = const(20)  # the best arrow of an earlier search
_KILLER = const(21)  # the quiet step that last refuted any position at this height
_FRAME = const(22)
MAX_HEIGHT = const(31)  # a line is cut off here, even in the middle of a chain

# Steps are found one at a time in these rounds, the likeliest first, so no list of them is ever made.
_NO_ROUND = const(0)
_HINTED = const(1)  # the step that the transposition table suggests
_CAPTURES = const(2)
_KILLING = const(3)  # the frame's _KILLER
_ESCAPES = const(4)  # the quiet steps of pawns under attack
_OTHERS = const(5)

# The transposition table. An entry's note is four times its depth, plus the kind of bound that its score
# is. An exact score is both kinds, and a note of 0 marks an empty entry.
_ENTRY_BITS = const(10)
_ENTRIES = const(1 << _ENTRY_BITS)
_AT_LEAST = const(1)
_AT_MOST = const(2)
_DEEPER = const(2 * 4)  # an entry so much deeper than a newcomer keeps its place

_TEMPO = const(4)  # what it is worth to be the side to move
_MARGIN = const(30)  # the most that a further ply, or a threat, is expected to bring
_EARLY = const(2)  # the first so many steps of a position are never reduced


class Kernel:
    """Holds all that the search works on.

    Set a position up with `clear` and `put`. Then `begin` asks a question, and `run` works on the answer.
    """

    def __init__(self, graph: "MapTables", evaluation: "ScoreTables", must_capture: bool) -> None:
        """Claim all memory. An array is made from a range, as that needs no second buffer of its size."""
        self.checks = array("H", range(_ENTRIES))  # the bits of a key that its entry's number leaves out
        self.hints = array("H", range(_ENTRIES))
        self.scores = array("H", range(_ENTRIES))
        self.notes = bytearray(_ENTRIES)
        self.keys = array("I", range(2 * FIELDS))  # 26 random bits for each side and field
        low = 1
        for index in range(2 * FIELDS):  # Lehmer's generator, with numbers so small that it never allocates
            high = low * 1021 % 1048573
            low = high * 1021 % 1048573
            self.keys[index] = high << 6 ^ low

        self.graph = graph
        self.evaluation = evaluation
        self.must_capture = int(must_capture)
        # The plies that draw a game of n pawns against n. The limit for unequal sides is at 0.
        self.limits = bytes(draw_limit(count, count) for count in range(FIELDS))

        self.cells = bytearray(FIELDS)
        self.patterns = array("H", range(FIELDS))
        self.pawns = bytearray(2 * FIELDS)  # each side's fields
        self.places = bytearray(FIELDS)  # where in `pawns` a field is listed
        self.counts = bytearray(2)

        self.stack = [array("H", range(_FRAME)) for _ in range(MAX_HEIGHT + 1)]
        self.hashes = array("I", range(MAX_HEIGHT + 1))  # by height, the steps' keys combined; 0 at the root
        self.height = 0
        self.result = 0

    def clear(self, side: int, plies_left: int) -> None:
        """Forget all earlier searches, and empty the board."""
        cells, patterns, blank = self.cells, self.patterns, bytes(64)
        for field in range(FIELDS):
            cells[field], patterns[field] = _EMPTY, 0
        for entry in range(0, _ENTRIES, 64):
            self.notes[entry : entry + 64] = blank
        self.counts[0] = self.counts[1] = 0
        for frame in self.stack:
            frame[_KILLER] = _NO_ARROW
        root = self.stack[0]
        root[_SIDE], root[_PLIES_LEFT], root[_SCORE], root[_ATTACKS] = side, plies_left, EVEN, 0

    def put(self, side: int, field: int) -> None:
        """Add a pawn. Those put first are tried first."""
        graph, patterns, root = self.graph, self.patterns, self.stack[0]
        place = side * FIELDS + self.counts[side]
        self.pawns[place], self.places[field], self.cells[field] = field, place, side
        price = self.evaluation.prices[self.counts[side]]
        self.counts[side] += 1
        patterns[field] = patterns[field] + 1 + side & _WRAP
        root[_SCORE] += -price if side else price
        root[_ATTACKS] += self.evaluation.clashes[patterns[field]]
        unit = BLACK_UNIT if side else 1
        link = graph.first_link[field]
        while graph.bearings[link]:
            near = graph.neighbours[link]
            patterns[near] = patterns[near] + graph.bearings[link] * unit & _WRAP
            link += 1

    def begin(self, arrow: int, depth: int, alpha: int, beta: int) -> None:
        """Ask for the score of one legal first step, held between alpha and beta."""
        root = self.stack[0]
        root[_DEPTH], root[_ALPHA], root[_BETA] = depth, alpha, beta
        root[_HINT], root[_ROUND], root[_LAST_ROUND] = arrow, _NO_ROUND, _HINTED
        root[_HELD] = root[_PAWN] = _NONE
        root[_END] = root[_TRIED] = root[_REDUCED] = 0
        self.height = self.result = 0

    def run(self, nodes: int) -> int:
        """Search about so many nodes further, and return how many it was. `result` is 0 until the end."""
        searched: int = _search(0, 0, self, nodes)
        return searched


# This is one function because a call costs viper a fifth of a node. Viper keeps a function's first two
# variables in registers. So the two busiest, `link` and `near`, are arguments whose values are ignored.
# A plain `if x:` takes half the machine code of a comparison, so it is preferred.
@micropython.viper
def _search(link: int, near: int, kernel, budget: int) -> int:  # type: ignore[no-untyped-def]  # noqa: C901
    graph = kernel.graph
    heads = ptr8(graph.arrows.heads)
    degrees = ptr8(graph.arrows.counts)
    first_link = ptr16(graph.first_link)
    neighbours = ptr8(graph.neighbours)
    bearings = ptr8(graph.bearings)

    evaluation = kernel.evaluation
    worths = ptr8(evaluation.worths)
    clashes = ptr8(evaluation.clashes)
    sites = ptr8(evaluation.sites)
    prices = ptr16(evaluation.prices)
    draw = int(evaluation.draw)

    must_capture = int(kernel.must_capture)
    limits = ptr8(kernel.limits)
    cells = ptr8(kernel.cells)
    patterns = ptr16(kernel.patterns)
    pawns = ptr8(kernel.pawns)
    places = ptr8(kernel.places)
    counts = ptr8(kernel.counts)
    notes = ptr8(kernel.notes)
    checks = ptr16(kernel.checks)
    hints = ptr16(kernel.hints)
    scores = ptr16(kernel.scores)
    keys = ptr32(kernel.keys)
    hashes = ptr32(kernel.hashes)

    stack = kernel.stack
    height = int(kernel.height)
    frame = ptr16(stack[height])
    side = frame[_SIDE]
    # These three change whenever `side` does.
    own = side * FIELDS  # where its half of a table starts; the other side's starts at FIELDS - own
    unit = BLACK_UNIT if side else 1  # what one of its pawns counts in a pattern
    ours = _BLACKS if side else _WHITES  # its bits in a count of attacks; the other side's are 0xFF - ours
    nodes = 0

    while True:
        arrow = frame[_NEXT]
        if arrow < frame[_END]:
            # 1. A pawn is held. Skip its next arrow if that belongs to another round.
            frame[_NEXT] = arrow + 1
            target = heads[arrow]
            stage = frame[_ROUND]
            if stage == _CAPTURES:
                if cells[target] != 1 - side or arrow == frame[_HINT]:
                    continue
            elif stage > _CAPTURES:
                if cells[target] != _EMPTY or arrow == frame[_HINT]:
                    continue
                if arrow == frame[_KILLER] and stage != _KILLING:
                    continue

            # 2. Set the pawn down, and take what stands there.
            nodes += 1
            frame[_TRIED] += 1
            score = frame[_HELD_SCORE] + sites[own + target]
            old = patterns[target]
            chained = 0  # whether the pawn must go on capturing
            if cells[target] == _EMPTY:
                victim = _NONE
                change = unit
                new = old + 1 + side & _WRAP
                attacks = frame[_HELD_ATTACKS] + clashes[new]
                plies_left = frame[_PLIES_LEFT] - 1
            else:
                victim = places[target]
                change = 2 * unit - 1 - BLACK_UNIT  # our pawn's unit comes, and the victim's goes
                new = old + 2 * side - 1 & _WRAP
                attacks = frame[_HELD_ATTACKS] + clashes[new] - clashes[old]
                chained = clashes[new] & ours
                left = counts[1 - side] - 1
                counts[1 - side] = left
                last = pawns[FIELDS - own + left]  # the last pawn on the list fills the gap
                pawns[victim] = last
                places[last] = victim
                score += prices[left] * (1 - 2 * side) - sites[FIELDS - own + target] + ZERO
                plies_left = limits[left if left == counts[side] else 0]
            cells[target] = side
            patterns[target] = new
            score += worths[new] - worths[old]
            link = first_link[target]
            while bearings[link]:
                near = neighbours[link]
                old = patterns[near]
                new = bearings[link] * change + old & _WRAP
                patterns[near] = new
                score += worths[new] - worths[old]
                link += 1

            # 3. Value the step, and decide which answers to it are worth a search. Often none is.
            value = (_BOTH - score if side else score) - _TEMPO
            alpha = frame[_ALPHA]
            depth = frame[_DEPTH]
            last_round = _NO_ROUND
            if chained:
                last_round = _CAPTURES
            elif not counts[1 - side]:
                value = WON - height  # G8
            elif not plies_left:
                value = _BOTH - draw if side else draw  # G9-G11
            elif must_capture and attacks & (0xFF - ours):
                if depth:
                    depth -= 1
                last_round = _CAPTURES
            elif depth > 1:
                depth -= 1
                threats = attacks >> 4 * side & _WHITES
                if value + _MARGIN * (depth + threats) > alpha or alpha > EVEN + DECIDED:
                    last_round = _OTHERS
            elif value > alpha:
                if depth and attacks & ours and victim == _NONE and stage != _ESCAPES:
                    last_round = _OTHERS  # a threat made at the last moment may still be answered
                elif attacks & (0xFF - ours):
                    depth = 0
                    last_round = _CAPTURES

            if last_round and height < MAX_HEIGHT:
                # 4. Narrow the question. A late, harmless step must first show promise at less depth.
                beta = frame[_BETA]
                if frame[_REDUCED]:
                    frame[_REDUCED] = 0
                elif stage == _OTHERS and depth > 1 and frame[_TRIED] > _EARLY and not attacks & ours:
                    frame[_REDUCED] = 1
                    depth -= 2 if depth > 2 and value <= alpha else 1
                    beta = alpha + 1
                elif not depth and value < beta and not chained and not must_capture:
                    beta = value  # the opponent need not capture (G7)

                # 5. Go up a frame.
                origin = frame[_HELD]
                place = places[origin]
                pawns[place] = target
                places[target] = place
                key = hashes[height] ^ keys[own + origin] ^ keys[own + target]
                if victim != _NONE:
                    key ^= keys[FIELDS - own + target]
                frame[_VICTIM] = victim
                height += 1
                frame = ptr16(stack[height])
                frame[_CHAIN] = target
                if not chained:
                    frame[_CHAIN] = _NONE
                    side = 1 - side
                    own = FIELDS - own
                    unit = 1 + BLACK_UNIT - unit
                    ours = 0xFF - ours
                    floor = alpha
                    alpha = _BOTH - beta
                    beta = _BOTH - floor
                hashes[height] = key
                frame[_SIDE] = side
                frame[_PLIES_LEFT] = plies_left
                frame[_SCORE] = score
                frame[_ATTACKS] = attacks & 0xFF
                frame[_DEPTH] = depth
                frame[_ALPHA] = alpha
                frame[_BETA] = beta
                frame[_LAST_ROUND] = last_round
                frame[_ROUND] = _HINTED  # that round is over, unless the table has a hint
                frame[_PAWN] = _NONE
                frame[_HELD] = _NONE
                frame[_END] = 0
                frame[_REDUCED] = 0
                frame[_TRIED] = 0
                frame[_BEST] = _NO_ARROW
                frame[_HINT] = _NO_ARROW

                # 6. Ask the table. The draw count is part of the key, so no score strays past a draw.
                if last_round == _OTHERS:
                    key ^= keys[plies_left] >> 1 ^ side
                    entry = key & _ENTRIES - 1
                    note = notes[entry]
                    if note and checks[entry] == key >> _ENTRY_BITS:
                        known = scores[entry]
                        hint = hints[entry]
                        bound = _AT_LEAST if known >= beta else _AT_MOST if known <= alpha else 0
                        if note & bound and note >> 2 >= depth:
                            frame[_ALPHA] = beta if known >= beta else alpha
                            frame[_LAST_ROUND] = _HINTED  # no round is left, so part 10 comes next
                        elif (
                            hint != _NO_ARROW
                            and cells[hint >> _ARROW_BITS] == side
                            and cells[heads[hint]] != side
                        ):
                            frame[_HINT] = hint
                            frame[_ROUND] = _NO_ROUND
                continue

        else:
            if nodes >= budget:
                kernel.height = height
                return nodes

            # 7. The held pawn has no arrows left. Put it back.
            origin = frame[_HELD]
            if origin != _NONE:
                cells[origin] = side
                patterns[origin] = patterns[origin] + 1 + side & _WRAP
                link = first_link[origin]
                while bearings[link]:
                    near = neighbours[link]
                    patterns[near] = bearings[link] * unit + patterns[near] & _WRAP
                    link += 1

            # 8. Find the next pawn of this round, or of a later one. For speed, the two variables in
            # registers are borrowed here: `link` is a place in `pawns`, and `near` is that pawn's field.
            stage = frame[_ROUND]
            link = frame[_PAWN]
            end = own + counts[side]
            origin = _NONE
            only = _NO_ARROW  # set in the rounds that try a single arrow
            while origin == _NONE:
                if link < end:
                    near = pawns[link]
                    link += 1
                    if stage == _CAPTURES:
                        if clashes[patterns[near]] & ours:
                            origin = near
                    elif stage == (_ESCAPES if clashes[patterns[near]] & (0xFF - ours) else _OTHERS):
                        origin = near
                    continue
                if stage == frame[_LAST_ROUND]:
                    break
                stage += 1
                if stage == _HINTED:
                    only = frame[_HINT]
                    origin = only >> _ARROW_BITS
                elif stage == _CAPTURES:
                    origin = frame[_CHAIN]
                    if origin == _NONE and frame[_ATTACKS] & ours:
                        link = own
                elif stage == _KILLING:
                    killer = frame[_KILLER]
                    if (
                        killer != _NO_ARROW
                        and cells[killer >> _ARROW_BITS] == side
                        and cells[heads[killer]] == _EMPTY
                    ):
                        only = killer
                        origin = only >> _ARROW_BITS
                elif stage == _OTHERS or frame[_ATTACKS] & (0xFF - ours):
                    link = own

            if origin != _NONE:
                # 9. Lift it, once for all its steps.
                frame[_ROUND] = stage
                frame[_PAWN] = link
                frame[_HELD] = origin
                if only == _NO_ARROW:
                    frame[_NEXT] = origin << _ARROW_BITS
                    frame[_END] = (origin << _ARROW_BITS) + degrees[origin]
                else:
                    frame[_NEXT] = only
                    frame[_END] = only + 1
                cells[origin] = _EMPTY
                old = patterns[origin]
                new = old - 1 - side & _WRAP
                patterns[origin] = new
                frame[_HELD_ATTACKS] = frame[_ATTACKS] - clashes[old] & 0xFF
                score = frame[_SCORE] + worths[new] - worths[old] - sites[own + origin]
                link = first_link[origin]
                while bearings[link]:
                    near = neighbours[link]
                    old = patterns[near]
                    new = old - bearings[link] * unit & _WRAP
                    patterns[near] = new
                    score += worths[new] - worths[old]
                    link += 1
                frame[_HELD_SCORE] = score
                continue

            # 10. No pawn is left to try, so this position has its score. Store it in the table.
            value = frame[_ALPHA]
            if not height:
                kernel.result = value
                return nodes
            if stage == _OTHERS:
                if not frame[_TRIED]:
                    value = LOST + height  # G12
                key = hashes[height] ^ keys[frame[_PLIES_LEFT]] >> 1 ^ side
                entry = key & _ENTRIES - 1
                note = frame[_DEPTH] << 2
                if note + _DEEPER >= notes[entry] or checks[entry] == key >> _ENTRY_BITS:
                    hint = frame[_BEST]
                    if hint == _NO_ARROW:
                        hint = frame[_HINT]
                    else:
                        note += _AT_LEAST
                    notes[entry] = note + _AT_MOST if value < frame[_BETA] else note
                    checks[entry] = key >> _ENTRY_BITS
                    hints[entry] = hint
                    scores[entry] = value

            # 11. Go down a frame. A reduced step that showed promise is made again, for a full search.
            height -= 1
            frame = ptr16(stack[height])
            if frame[_SIDE] != side:
                side = 1 - side
                own = FIELDS - own
                unit = 1 + BLACK_UNIT - unit
                ours = 0xFF - ours
                value = _BOTH - value
            arrow = frame[_NEXT] - 1
            target = heads[arrow]
            victim = frame[_VICTIM]
            alpha = frame[_ALPHA]
            origin = frame[_HELD]
            place = places[target]
            pawns[place] = origin
            places[origin] = place
            if frame[_REDUCED] and value > alpha:
                frame[_NEXT] = arrow
                value = alpha
            else:
                frame[_REDUCED] = 0

        # 12. Take the step back, as far as holding the pawn.
        if victim == _NONE:
            change = unit
            cells[target] = _EMPTY
            patterns[target] = patterns[target] - 1 - side & _WRAP
        else:
            change = 2 * unit - 1 - BLACK_UNIT
            cells[target] = 1 - side
            patterns[target] = patterns[target] + 1 - 2 * side & _WRAP
            place = FIELDS - own + counts[1 - side]
            counts[1 - side] += 1
            last = pawns[victim]  # it filled the gap, and now returns to the end of the list
            pawns[place] = last
            places[last] = place
            pawns[victim] = target
            places[target] = victim
        link = first_link[target]
        while bearings[link]:
            near = neighbours[link]
            patterns[near] = patterns[near] - bearings[link] * change & _WRAP
            link += 1

        # 13. Keep the best. A step that reaches beta ends all the rounds.
        if value > alpha:
            frame[_ALPHA] = value
            frame[_BEST] = arrow
            if value >= frame[_BETA]:
                frame[_ALPHA] = frame[_BETA]
                frame[_ROUND] = frame[_LAST_ROUND]
                frame[_PAWN] = _NONE
                frame[_END] = 0
                if victim == _NONE:
                    frame[_KILLER] = arrow
