"""An exact search that counts only pawns. Puzzles and reviews are judged by it.

It looks a given number of plies ahead, and then plays the captures out. Unlike the kernel it prunes nothing
that could change its answer, and it needs no tables. It knows no draw counts.
"""

from engine.const import const
from engine.game import NOBODY
from engine.gonitwa.ai.verdict import STEPS
from engine.gonitwa.rules import IN_PLACE
from engine.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.game import Thought
    from engine.gonitwa.rules import Position

_EMPTY = const(2)
_FIELDS = const(128)  # In a table by side, black's half starts here.
_NONE = const(255)
_EVEN = const(128)  # A lead in pawns is counted up from here, so that it fits a byte.
_ARROWS = const(8)  # the places that each field has in `Arrows.heads`
# A board with many arrows may have countless chains. After so many steps, the best so far must do.
_MOST_STEPS = const(400_000)

# The stack has a frame for each position of the line being searched. A chain takes a frame for each capture.
_SIDE = const(0)
_PLIES = const(1)
_ALPHA = const(2)
_BETA = const(3)
_CHAIN = const(4)  # the field of a pawn that must go on capturing (G6)
_WANTED = const(5)  # what the steps of this round land on: first the enemy, and then _EMPTY
_PAWN = const(6)  # the place in `pawns` of the one whose steps are being tried
_NEXT = const(7)  # which of its arrows comes next
_TRIED = const(8)  # whether any step has been made
_ORIGIN = const(9)  # of the step under way
_TARGET = const(10)
_VICTIM = const(11)  # the place in `pawns` of what that step captured
_FRAME = const(12)
_MOST_FRAMES = const(48)


class Tactics:
    def __init__(self, state: "Position", steps: int = STEPS) -> None:
        """It pauses after so many `steps`, which should divide _MOST_STEPS."""
        self.steps = steps
        self.most_steps = _MOST_STEPS
        self.is_exact = True  # until a search has been cut short
        self.arrows = state.board.arrows
        self.must_capture = int(state.must_capture)
        self.cells = bytearray(_FIELDS)
        self.pawns = bytearray(2 * _FIELDS)  # each side's fields, and _NONE for a pawn that is captured
        self.places = bytearray(_FIELDS)  # where in `pawns` a field is listed
        self.counts = bytearray(4)  # each side's pawns now, and then at the start
        self.stack = bytearray(_FRAME * _MOST_FRAMES)
        self.height = 0  # where the present frame starts
        self.favoured = _NONE  # Among equal moves, one of the pawn on this field is chosen.
        self.best = bytearray(2)  # the origin and target of the best first step

    def lead(
        self, position: "Position", side: int, plies: int, floor: int = -99
    ) -> "Generator[None, None, int]":
        """How many pawns ahead the side to move can be sure to end. It is `floor` if that is no more.

        With 0 plies, only the captures are played out.
        """
        self.cells[: position.board.size] = position.cells
        for colour, fields in enumerate(position.pawns):
            self.counts[colour] = self.counts[2 + colour] = len(fields)
            ordered = sorted([(field != self.favoured, field) for field in fields])
            for place, (_, field) in enumerate(ordered, colour * _FIELDS):
                self.pawns[place], self.places[field] = field, place
        root = self.stack
        root[_SIDE], root[_PLIES], root[_ALPHA], root[_BETA] = side, plies, _EVEN + floor, _NONE
        root[_CHAIN] = position.lifted if position.chained else _NONE
        root[_WANTED] = self.best[0] = _NONE
        self.height = 0
        for _ in range(self.most_steps // self.steps):
            if _search(self):
                return root[_ALPHA] - _EVEN
            yield
        self.is_exact = False
        return max(floor, position.lead(side)) if self.best[0] == _NONE else root[_ALPHA] - _EVEN

    def lead_after(
        self, position: "Position", side: int, plies: int, enough: int = 99
    ) -> "Generator[None, None, int]":
        """The lead that a side can count on, when it has just moved and the other has so many plies.

        Of a lead beyond `enough`, it finds out no more than that it is enough.
        """
        if position.actor == NOBODY:
            return position.lead(side)
        return -(yield from self.lead(position, 1 - side, plies, -enough))

    def best_move(self, position: "Position", plies: int) -> "Thought":
        """A whole move that keeps the lead. With 0 plies it is a capture, or nothing if none is any good."""
        position = position.copy()
        actions: list[int] = []
        while not actions or position.lifted != IN_PLACE:
            yield from self.lead(position, position.actor, plies)
            if self.best[0] != _NONE:
                steps = list(self.best[1:] if position.chained else self.best)
            elif plies or actions:  # The search was cut short, and any legal step must do.
                steps = position.legal()[:1]
                steps += position.targets(steps[0])[:1] * (not position.chained)
            else:
                break
            for action in steps:
                position.apply(action)
            actions += steps
        return actions


@micropython.viper
def _search(tactics) -> int:  # type: ignore[no-untyped-def]  # noqa: C901
    """Go on for a slice of steps, by alpha-beta. Returns whether the root's alpha is now its value."""
    heads = ptr8(tactics.arrows.heads)
    degrees = ptr8(tactics.arrows.counts)
    cells = ptr8(tactics.cells)
    pawns = ptr8(tactics.pawns)
    places = ptr8(tactics.places)
    counts = ptr8(tactics.counts)
    stack = ptr8(tactics.stack)
    best = ptr8(tactics.best)
    must_capture = int(tactics.must_capture)
    at = int(tactics.height)
    steps = int(tactics.steps)
    while steps:
        side = stack[at + _SIDE]
        plies = stack[at + _PLIES]
        chain = stack[at + _CHAIN]
        present = _EVEN + counts[side] - counts[1 - side]
        if stack[at + _WANTED] == _NONE:
            # 1. The frame is new. Once the plies are used up, a side may decline to capture (G7).
            stack[at + _WANTED] = 1 - side
            stack[at + _PAWN] = side * _FIELDS if chain == _NONE else places[chain]
            stack[at + _NEXT] = 0
            stack[at + _TRIED] = 0
            if chain == _NONE and plies + must_capture == 0 and present > stack[at + _ALPHA]:
                stack[at + _ALPHA] = present

        # 2. Find the next step of this round.
        wanted = stack[at + _WANTED]
        pawn = stack[at + _PAWN]
        arrow = stack[at + _NEXT]
        end = side * _FIELDS + counts[2 + side] if chain == _NONE else pawn + 1
        if stack[at + _ALPHA] >= stack[at + _BETA] or at == _FRAME * (_MOST_FRAMES - 1):
            end = 0
        origin = _NONE
        target = _NONE
        while pawn < end and target == _NONE:
            origin = pawns[pawn]
            if origin == _NONE or arrow == degrees[origin]:
                pawn += 1
                arrow = 0
            else:
                if cells[heads[origin * _ARROWS + arrow]] == wanted:
                    target = heads[origin * _ARROWS + arrow]
                arrow += 1

        if target != _NONE:
            # 3. Make it, and go up a frame. That is the same side's if the pawn must capture again.
            steps -= 1
            stack[at + _PAWN] = pawn
            stack[at + _NEXT] = arrow
            stack[at + _TRIED] = 1
            stack[at + _ORIGIN] = origin
            stack[at + _TARGET] = target
            chain = _NONE
            if wanted != _EMPTY:
                stack[at + _VICTIM] = places[target]
                pawns[places[target]] = _NONE
                counts[wanted] -= 1
                for arrow in range(degrees[target]):
                    if cells[heads[target * _ARROWS + arrow]] == wanted:
                        chain = target
            cells[origin] = _EMPTY
            cells[target] = side
            pawns[pawn] = target
            places[target] = pawn
            alpha = stack[at + _ALPHA]
            beta = stack[at + _BETA]
            at += _FRAME
            stack[at + _WANTED] = _NONE
            stack[at + _CHAIN] = chain
            stack[at + _SIDE] = side if chain != _NONE else 1 - side
            stack[at + _PLIES] = plies if chain != _NONE or plies == 0 else plies - 1
            stack[at + _ALPHA] = alpha if chain != _NONE else 2 * _EVEN - beta
            stack[at + _BETA] = beta if chain != _NONE else 2 * _EVEN - alpha
            continue

        # 4. The round is over. Quiet steps follow the captures, but at the last ply they cannot gain.
        value = stack[at + _ALPHA]
        if end and plies and wanted != _EMPTY and chain == _NONE:
            is_obliged = must_capture & stack[at + _TRIED]
            if is_obliged == 0 and (plies > 1 or must_capture or present > value):
                stack[at + _WANTED] = _EMPTY
                stack[at + _PAWN] = side * _FIELDS
                stack[at + _NEXT] = 0
                continue
        if stack[at + _TRIED] == 0 and present > value:
            value = present
        if at == 0:
            stack[_ALPHA] = value
            return 1

        # 5. Go down a frame, take its step back, and keep the best.
        at -= _FRAME
        if stack[at + _SIDE] != side:
            side = 1 - side
            value = 2 * _EVEN - value
        origin = stack[at + _ORIGIN]
        target = stack[at + _TARGET]
        wanted = stack[at + _WANTED]
        pawns[stack[at + _PAWN]] = origin
        places[origin] = stack[at + _PAWN]
        cells[origin] = side
        cells[target] = wanted
        if wanted != _EMPTY:
            pawns[stack[at + _VICTIM]] = target
            places[target] = stack[at + _VICTIM]
            counts[wanted] += 1
        if value > stack[at + _ALPHA]:
            stack[at + _ALPHA] = value
            if at == 0:
                best[0] = origin
                best[1] = target
    tactics.height = at
    return 0
