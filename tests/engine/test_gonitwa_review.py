"""Reviews of games that end by the count of moves, by a resignation and by the last capture."""

import random
from collections import Counter

from engine import gonitwa
from engine.game import NOBODY, PERSON, Terms, finish
from engine.gonitwa.ai.lines import after, outcomes
from engine.gonitwa.ai.review import PLIES, verdicts
from engine.gonitwa.ai.tactics import Tactics
from engine.gonitwa.rules import RESIGN
from tests.engine.test_gonitwa_opponent import MAP


def endgame(seed):
    """A few pawns close together, a few plies before a draw, and random moves from there."""
    rng = random.Random(seed)
    opening = gonitwa.start(Terms("gonitwa", MAP, [PERSON] * 2, {"must-capture": 1} if seed % 4 == 0 else {}))
    fields, whites = rng.sample(range(30, 70), rng.randint(2, 5)), rng.randint(1, 2)
    opening.arrange(0, fields[: -min(whites, len(fields) - 1)], fields[-min(whites, len(fields) - 1) :])
    opening.quiet = opening.plies_left() - rng.randint(1, 6)
    position, actions = opening, []
    while position.actor != NOBODY:
        move, position = rng.choice(list(outcomes(position)))
        actions += move
        if position.actor != NOBODY and position.plies == 7:
            return opening, [*actions, RESIGN], "resigned"
    return opening, actions, position.ending


def true_lead(position, side, plies):
    """By the rules themselves, and so with their draws."""
    if position.actor == NOBODY:
        return position.lead(side)
    ends = [end for _, end in outcomes(position) if plies or not end.quiet]
    leads = [true_lead(end, side, max(0, plies - 1)) for end in ends]
    if not plies and not (position.must_capture and ends):
        leads.append(position.lead(side))
    return max(leads) if position.actor == side else min(leads)


def test_a_blamed_move_has_another_that_is_truly_better():
    seen = Counter()
    for seed in range(300):
        opening, actions, ending = endgame(seed)
        seen[ending] += 1
        for verdict in filter(None, verdicts(Tactics(opening), opening, bytes(actions))):
            if verdict.best > verdict.played:
                before, played = (
                    after(opening, actions[: verdict.start]),
                    actions[verdict.start : verdict.end],
                )
                assert after(before, played).actor != NOBODY
                tactics, plies = Tactics(before), verdict.plies
                tactics.favoured = played[0]
                better = finish(tactics.best_move(before, plies))
                leads = [true_lead(after(before, move), verdict.side, plies - 1) for move in (played, better)]
                assert better != played and leads[0] == verdict.played and leads[1] >= verdict.best
                seen["near a draw" if plies < PLIES else "blamed"] += 1
    assert min(seen[kind] for kind in ("draw", "resigned", "captured", "near a draw", "blamed")) >= 10, seen
