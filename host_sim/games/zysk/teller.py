"""Zysk's events and standings in words. The sentences are those of the handheld."""

from typing import Any

from engine.match import Match
from firmware.games.zysk.event_texts import gather, sentence
from firmware.games.zysk.names import Names
from firmware.ui.words import LINE_BREAK, Words


def standings(words: Words, match: Match) -> list[str]:
    """The richest comes first."""
    table, names = match.state, Names(words, match.state.chart, match.terms.colours)
    return [
        words(
            "standing",
            names.player(seat),
            words.money(table.worth(seat)),
            words.money(table.players[seat].cash),
        )
        for seat in sorted(range(len(table.players)), key=table.worth, reverse=True)
    ]


def sentences(words: Words, match: Match, events: list[tuple[Any, ...]], told: int) -> list[str]:
    names = Names(words, match.state.chart, match.terms.colours)
    return [sentence(names, event).replace(LINE_BREAK, " ") for event in gather(events)]
