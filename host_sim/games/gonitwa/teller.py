"""Gonitwa's moves and standings in words. The set-up makes no events, and so stays secret."""

from typing import Any

from engine.match import Match
from firmware.ui.words import Words


def standings(words: Words, match: Match) -> list[str]:
    counts = [words.count("pawns.count", len(pawns)) for pawns in match.state.pawns]
    return [f"{words(f'name.{side}')}: {count}" for side, count in enumerate(counts)]


def sentences(words: Words, match: Match, events: list[tuple[Any, ...]], told: int) -> list[str]:
    """A run of steps is one move."""
    name_of, steps = match.state.board.id_of, [event for event in events if event[0] == "step"]
    endings = [
        words("agreed") if kind == "agreed" else words(f"end.resigned.{1 - side}")
        for kind, side, *_ in events[len(steps) :]
    ]
    if not steps:
        return endings
    path = name_of(steps[0][2]) + "".join(("x" if step[4] else "-") + name_of(step[3]) for step in steps)
    taken = ", " + words.count("takes", len(steps)) if steps[0][4] else ""
    return [f"{told // 2 + 1}. {words(f'name.{steps[0][1]}')}: {path}{taken}", *endings]
