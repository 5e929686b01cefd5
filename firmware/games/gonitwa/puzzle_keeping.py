"""Adds the puzzles that a review has found to those of the players who missed them."""

from firmware.games.gonitwa.own_puzzles import OWN, OwnPuzzles
from firmware.screens.people import read_or_explain, read_players
from firmware.storage.players import GUEST, puzzles_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.gonitwa.presenter import GonitwaPresenter


async def keep_puzzles(presenter: "GonitwaPresenter", found: "list[list[bytes]]") -> int:
    """`found` has each side's entries. Returns how many of them now wait to be solved. A guest keeps none."""
    app, terms, waiting = presenter.app, presenter.terms, 0
    players = await read_players(app)
    for side, entries in enumerate(found):
        player = players.find(terms.players[side])
        is_nameless = not (players.all or (terms.players[side] == GUEST and terms.names[side]))
        if not entries or not (player or is_nameless):
            continue
        own = OwnPuzzles(app.platform.store, OWN + puzzles_file(player))
        await read_or_explain(app, own)
        try:
            if not own.add(entries):
                await presenter.warn("too-many-puzzles")
            waiting += len([at for at in own.waiting() if own.entry(at) in entries])
        except OSError:
            await presenter.warn("progress-lost")
        if player:
            app.settings.choices["player"] = player.ids[0]
    return waiting
