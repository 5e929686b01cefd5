"""Gonitwa's alpha-beta search. A node is one step of one pawn; docs/gonitwa-opponent.md has the outline.

It keeps its own stack, since the chip allows little recursion, and so it can stop anywhere and go on later.
The constants stand here, with their busiest user, because MicroPython inlines only a module's own.
"""

from array import array

from engine.const import const
from engine.gonitwa.rules import draw_limit
from engine.viper import micropython, ptr8, ptr16, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.ai.evaluation import Evaluation
    from engine.gonitwa.ai.graph import Graph

# Scores are hundredths of a pawn, and never negative: viper would read such a word back differently
# on the chip and on a PC. What is `score` to one side is `_BOTH - score` to the other.
EVEN = const(1 << 15)
_BOTH = const(2 * EVEN)
WON = const(EVEN + 30_000)  # less one for each step until then
LOST = const(_BOTH - WON)
DECIDED = const(29_000)  # only a forced end lies so far from EVEN
ZERO = const(128)  # in a table of bytes

FIELDS = const(128)  # the most on a map. In a table by side and field, black's half starts here
_EMPTY = const(2)
_NONE = const(8 * FIELDS)  # no field, pawn or arrow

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

# A frame of the stack holds a position,
_SIDE = const(0)  # who steps next
_CHAIN = const(1)  # the field of a pawn that must go on capturing (G6)
_PLIES_LEFT = const(2)  # until a draw
_KEY = const(3)  # a hash of the pawns
_SCORE = const(4)  # its evaluation, for white
_ATTACKS = const(5)
# what is asked about it,
_DEPTH = const(6)
_ALPHA = const(7)
_BETA = const(8)
_LAST_ROUND = const(9)
# and how far its search has come.
_ROUND = const(10)
_PAWN = const(11)  # the next to consider in this round, as a place in `pawns`
_HELD = const(12)  # the field whose pawn is lifted while its steps are tried
_HELD_SCORE = const(13)  # the evaluation without that pawn
_HELD_ATTACKS = const(14)
_NEXT = const(15)  # its next arrow
_END = const(16)  # where its arrows end
_VICTIM = const(17)  # the place in `pawns` of what the present step captured
_REDUCED = const(18)  # whether that step is getting a shallower search
_TRIED = const(19)  # how many steps have been made
_BEST = const(20)  # the arrow that last raised alpha
_HINT = const(21)  # the best arrow of an earlier search
_KILLER = const(22)  # the quiet step that last refuted any position at this height
_FRAME = const(23)
MAX_HEIGHT = const(31)  # a line is cut off here, even in the middle of a chain

# Steps are found one at a time in these rounds, the likeliest first, so no list of them is ever made.
_NO_ROUND = const(0)
_HINTED = const(1)
_CAPTURES = const(2)
_KILLING = const(3)
_ESCAPES = const(4)  # of pawns under attack
_OTHERS = const(5)

# The transposition table. An entry's note is four times its depth, plus what its score is: both if exact.
_ENTRY_BITS = const(10)
_ENTRIES = const(1 << _ENTRY_BITS)
_AT_LEAST = const(1)
_AT_MOST = const(2)
_DEEPER = const(2 * 4)  # an entry so much deeper than a newcomer keeps its place

_TEMPO = const(4)  # what it is worth to be the side to move
_MARGIN = const(30)  # the most that a further ply, or a threat, is expected to bring
_EARLY = const(2)  # so many steps of a position are never reduced


class Kernel:
    """All that the search works on. After `clear` and `put`, `begin` asks a question and `run` answers."""

    def __init__(self, graph: "Graph", evaluation: "Evaluation", must_capture: bool) -> None:
        self.graph = graph
        self.evaluation = evaluation
        self.must_capture = int(must_capture)
        self.limits = bytes(draw_limit(count, count) for count in range(FIELDS))  # at 0, for unequal sides

        self.cells = bytearray(FIELDS)
        self.patterns = array("H", bytes(2 * FIELDS))
        self.pawns = bytearray(2 * FIELDS)  # each side's fields
        self.places = bytearray(FIELDS)  # where in `pawns` a field is listed
        self.counts = bytearray(2)

        self.stack = [array("I", bytes(4 * _FRAME)) for _ in range(MAX_HEIGHT + 1)]
        self.height = 0
        self.result = 0

        self.notes = bytearray(_ENTRIES)
        self.checks = array("H", bytes(2 * _ENTRIES))  # the rest of a key
        self.hints = array("H", bytes(2 * _ENTRIES))
        self.scores = array("H", bytes(2 * _ENTRIES))
        self.keys = array("I", bytes(4 * 2 * FIELDS))  # 26 random bits for each side and field
        low = 1
        for index in range(2 * FIELDS):  # Lehmer's generator, small enough never to allocate
            high = low * 1021 % 1048573
            low = high * 1021 % 1048573
            self.keys[index] = high << 6 ^ low

    def clear(self, side: int, plies_left: int) -> None:
        """Forget all earlier searches, and empty the board."""
        self.cells[:] = bytes((_EMPTY,)) * FIELDS
        self.patterns[:] = array("H", bytes(2 * FIELDS))
        self.counts[:] = bytes(2)
        self.notes[:] = bytes(_ENTRIES)
        for frame in self.stack:
            frame[_KILLER] = _NONE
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


# One function, because a call costs viper a fifth of a node. It keeps its first two locals in registers,
# so the two busiest, `link` and `near`, pose as arguments.
@micropython.viper
def _search(link: int, near: int, kernel, budget: int) -> int:  # type: ignore[no-untyped-def]  # noqa: C901
    graph = kernel.graph
    first_arrow = ptr16(graph.first_arrow)
    heads = ptr8(graph.heads)
    tails = ptr8(graph.tails)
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

    stack = kernel.stack
    height = int(kernel.height)
    frame = ptr32(stack[height])
    side = frame[_SIDE]
    own = side * FIELDS  # these three follow `side`
    unit = BLACK_UNIT if side else 1
    ours = _BLACKS if side else _WHITES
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
            chain = _NONE
            if cells[target] == _EMPTY:
                victim = _NONE
                change = unit
                new = old + 1 + side & _WRAP
                attacks = frame[_HELD_ATTACKS] + clashes[new]
                plies_left = frame[_PLIES_LEFT] - 1
            else:
                victim = places[target]
                change = 2 * unit - 1 - BLACK_UNIT  # our unit less theirs
                new = old + 2 * side - 1 & _WRAP
                attacks = frame[_HELD_ATTACKS] + clashes[new] - clashes[old]
                if clashes[new] & ours:
                    chain = target
                left = counts[1 - side] - 1
                counts[1 - side] = left
                near = pawns[FIELDS - own + left]  # the last on the list fills the gap
                pawns[victim] = near
                places[near] = victim
                score += (0 - prices[left] if side else prices[left]) - sites[FIELDS - own + target] + ZERO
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

            # 3. Value the step, and decide which answers to it are worth a search: often none.
            value = (_BOTH - score if side else score) - _TEMPO
            alpha = frame[_ALPHA]
            depth = frame[_DEPTH]
            last_round = _NO_ROUND
            if chain != _NONE:
                last_round = _CAPTURES
            elif victim != _NONE and counts[1 - side] == 0:
                value = WON - height  # G8
            elif plies_left == 0:
                value = _BOTH - draw if side else draw  # G9-G11
            elif must_capture and attacks & (0xFF - ours):
                depth = depth - 1 if depth else 0
                last_round = _CAPTURES
            elif depth > 1:
                depth -= 1
                threats = (attacks >> 4 if side else attacks) & _WHITES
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
                elif depth == 0 and value < beta and chain == _NONE and not must_capture:
                    beta = value  # the opponent need not capture (G7)

                # 5. Go up a frame.
                origin = frame[_HELD]
                link = places[origin]
                pawns[link] = target
                places[target] = link
                key = frame[_KEY] ^ keys[own + origin] ^ keys[own + target]
                if victim != _NONE:
                    key ^= keys[FIELDS - own + target]
                frame[_VICTIM] = victim
                height += 1
                frame = ptr32(stack[height])
                if chain == _NONE:
                    side = 1 - side
                    own = FIELDS - own
                    unit = 1 + BLACK_UNIT - unit
                    ours = 0xFF - ours
                    value = alpha
                    alpha = _BOTH - beta
                    beta = _BOTH - value
                frame[_SIDE] = side
                frame[_CHAIN] = chain
                frame[_PLIES_LEFT] = plies_left
                frame[_KEY] = key
                frame[_SCORE] = score
                frame[_ATTACKS] = attacks & 0xFF
                frame[_DEPTH] = depth
                frame[_ALPHA] = alpha
                frame[_BETA] = beta
                frame[_LAST_ROUND] = last_round
                frame[_ROUND] = _HINTED  # over, unless the table has a hint
                frame[_PAWN] = _NONE
                frame[_HELD] = _NONE
                frame[_END] = 0
                frame[_REDUCED] = 0
                frame[_TRIED] = 0
                frame[_BEST] = _NONE
                frame[_HINT] = _NONE

                # 6. Ask the table. The draw count is part of the key, so no score strays past a draw.
                if last_round == _OTHERS:
                    key ^= keys[plies_left] >> 1 ^ side
                    link = key & _ENTRIES - 1
                    note = notes[link]
                    if note and checks[link] == key >> _ENTRY_BITS:
                        value = scores[link]
                        arrow = hints[link]
                        bound = _AT_LEAST if value >= beta else _AT_MOST if value <= alpha else 0
                        if note & bound and note >> 2 >= depth:
                            frame[_ALPHA] = beta if value >= beta else alpha
                            frame[_LAST_ROUND] = _HINTED
                        elif arrow != _NONE and cells[tails[arrow]] == side and cells[heads[arrow]] != side:
                            frame[_HINT] = arrow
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

            # 8. Find the next pawn of this round, or of a later one.
            stage = frame[_ROUND]
            link = frame[_PAWN]
            end = own + counts[side]
            origin = _NONE
            arrow = _NONE  # the only one to try, if any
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
                    arrow = frame[_HINT]
                    origin = tails[arrow]
                elif stage == _CAPTURES:
                    origin = frame[_CHAIN]
                    if origin == _NONE and frame[_ATTACKS] & ours:
                        link = own
                elif stage == _KILLING:
                    near = frame[_KILLER]
                    if near != _NONE and cells[tails[near]] == side and cells[heads[near]] == _EMPTY:
                        arrow = near
                        origin = tails[arrow]
                elif stage == _OTHERS or frame[_ATTACKS] & (0xFF - ours):
                    link = own

            if origin != _NONE:
                # 9. Lift it, once for all its steps.
                frame[_ROUND] = stage
                frame[_PAWN] = link
                frame[_HELD] = origin
                frame[_NEXT] = first_arrow[origin] if arrow == _NONE else arrow
                frame[_END] = first_arrow[origin + 1] if arrow == _NONE else arrow + 1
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

            # 10. There is none, so this position has its score. Tell the table.
            value = frame[_ALPHA]
            if height == 0:
                kernel.result = value
                return nodes
            if stage == _OTHERS:
                if frame[_TRIED] == 0:
                    value = LOST + height  # G12
                key = frame[_KEY] ^ keys[frame[_PLIES_LEFT]] >> 1 ^ side
                link = key & _ENTRIES - 1
                note = frame[_DEPTH] << 2
                if note + _DEEPER >= notes[link] or checks[link] == key >> _ENTRY_BITS:
                    arrow = frame[_BEST]
                    note += 0 if arrow == _NONE else _AT_LEAST
                    notes[link] = note + _AT_MOST if value < frame[_BETA] else note
                    checks[link] = key >> _ENTRY_BITS
                    hints[link] = frame[_HINT] if arrow == _NONE else arrow
                    scores[link] = value

            # 11. Go down a frame. A reduced step that showed promise is made again, for a full search.
            height -= 1
            frame = ptr32(stack[height])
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
            link = places[target]
            pawns[link] = origin
            places[origin] = link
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
            link = FIELDS - own + counts[1 - side]
            counts[1 - side] += 1
            near = pawns[victim]
            pawns[link] = near
            places[near] = link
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
