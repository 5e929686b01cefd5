"""Zysk's events and standings in words. The sentences are those of the handheld."""

from typing import TYPE_CHECKING

from engine.zysk.table import Table
from firmware.games.zysk.event_texts import gather, sentence
from firmware.ui.scene import Scene
from firmware.ui.words import LINE_BREAK, Words

if TYPE_CHECKING:
    from engine.match import MatchOf
    from engine.zysk.events import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.presenter import ZyskPresenter


def is_pictured(presenter: "ZyskPresenter", scene: Scene) -> bool:
    """The chart, a port and the result have one thing in common: the players' badges."""
    badge = scene.stage.sprites[presenter.scenes.names.piece("badge", 0)[0]]
    return any(badge in item for layer in scene.layers for item in layer)


def public_actions(table: Table, actions: bytes) -> bytes:
    """Zysk is set up in the open."""
    return actions


def standings(words: Words, presenter: "ZyskPresenter", table: Table) -> list[str]:
    """They are in the order of the result: the richest first, and bankrupts last. A name has its colour."""
    lines = []
    for seat in sorted(range(len(table.players)), key=table.rank):
        player, name = table.players[seat], words(f"name.{presenter.match.terms.colours[seat]}")
        if presenter.names[seat]:
            name = f"{presenter.names[seat]} ({words(f'colour.{presenter.match.terms.colours[seat]}')})"
        if player.bankrupt:
            name = words("standing.bankrupt").split("|")[-(presenter.feminine >> seat & 1)].format(name)
        key = "standing.debt" if player.cash < 0 else "standing"
        lines.append(words(key, name, words.money(table.worth(seat)), words.money(abs(player.cash))))
    return lines


def sentences(
    words: Words, presenter: "ZyskPresenter", match: "MatchOf[Position]", events: "list[Event]", told: int
) -> list[str]:
    return [sentence(presenter.scenes.names, run).replace(LINE_BREAK, " ") for run in gather(events)]
