"""Zysk's events and standings in words. The sentences are those of the handheld."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import Terms
from engine.zysk.table import Table
from firmware.games.zysk.event_texts import gather, sentence
from firmware.games.zysk.names import Names
from firmware.ui.scene import Scene
from firmware.ui.words import LINE_BREAK, Words
from host_sim.formats.messages.phrases import Catalogue

if TYPE_CHECKING:
    from engine.match import MatchOf
    from engine.zysk.events import Event
    from engine.zysk.rules import Position
    from firmware.games.zysk.presenter import ZyskPresenter

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def is_pictured(presenter: "ZyskPresenter", scene: Scene) -> bool:
    """The chart, a port and the result have one thing in common: the players' badges."""
    badge = scene.stage.sprites[presenter.scenes.names.piece("badge", 0)[0]]
    return any(badge in item for layer in scene.layers for item in layer)


def public_actions(table: Table, actions: bytes) -> bytes:
    """Zysk is set up in the open."""
    return actions


def standings(words: Words, terms: Terms, table: Table) -> list[str]:
    """They are in the order of the result: the richest first, and bankrupts last."""
    names, lines = Names(words, table.chart, terms.colours), []
    for seat in sorted(range(len(table.players)), key=table.rank):
        player, name = table.players[seat], names.player(seat)
        if player.bankrupt:
            name = say("bankrupt", name=name).worded(words.language)
        lines.append(words("standing", name, words.money(table.worth(seat)), words.money(player.cash)))
    return lines


def sentences(words: Words, match: "MatchOf[Position]", events: "list[Event]", told: int) -> list[str]:
    names = Names(words, match.state.chart, match.terms.colours)
    return [sentence(names, event).replace(LINE_BREAK, " ") for event in gather(events)]
