"""The family table, which ranks the players by their wins, and each player's results at each level."""

from engine.const import const
from engine.game import FITTED
from firmware.screens.game_rows import spread
from firmware.screens.levels import level_face, level_name
from firmware.screens.people import everybody, read_players, titled
from firmware.storage.scores import Scores
from firmware.ui.menu import Menu, Row
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.storage.players import Player
    from firmware.ui.context import AppContext

_LAST_COLUMN = const(11)  # letters


async def show_family_table(app: "AppContext", game: "GameDefinition") -> None:
    """The last column has the best score if the game's texts have `best-fortune`, or else the games."""
    words, menu, people = app.words, Menu(app), everybody(app, await read_players(app))
    scores, fortune = Scores(app.platform.store, game.name, app.settings.tallies), words.find("best-fortune")
    tallies = [scores.tallies(player) for player in people]
    ranks = sorted(
        [(-_counts(tallies[at])[0], -(scores.best(each) or 0), at) for at, each in enumerate(people)]
    )
    rows = []
    for _, _, at in ranks:
        player, counts, best = people[at], _counts(tallies[at]), scores.best(people[at])
        last = str(sum(counts)) if not fortune else "-" if best is None else words.money(best)
        label = _row(app, player.name if player else words("table.nameless"), str(counts[0]), last)
        rows.append(Row("player", label, note=_note(app, counts)))
        rows[-1].face = player.sprite() if player else ""
    title = "  " + _row(app, words("player"), words("table.of-wins"), fortune or words("table.of-games"))
    while await menu.choose(title, rows):
        at = ranks[menu.index][2]
        await _describe(app, game, people[at], tallies[at])


async def _describe(
    app: "AppContext", game: "GameDefinition", player: "Player | None", tallies: "dict[str, int]"
) -> None:
    words, rows = app.words, []
    for level in ((0,) if player else ()) + game.levels + (FITTED,) * game.has_fitted_level:
        counts = _counts(tallies, level)
        name = level_name(words, level) if level else words("with-people")
        label = spread(app, name, "-".join(map(str, counts)))
        rows.append(Row("", label, note=_note(app, counts), enabled=False))
        rows[-1].face = level_face(words, level)
    await Menu(app).choose(titled(player, words("table.by-rival")), rows)


def _counts(tallies: "dict[str, int]", level: "float | None" = None) -> "list[int]":
    """The wins, draws and losses, at one level or at all."""
    counts = [0, 0, 0]
    for name, count in tallies.items():
        for outcome, column in (("won", 0), ("helped", 0), ("drawn", 1), ("lost", 2)):
            if name.endswith(outcome) if level is None else name == f"{level}.{outcome}":
                counts[column] += count
    return counts


def _note(app: "AppContext", counts: "list[int]") -> str:
    return LINE_BREAK.join([app.words.count(f"outcomes.{at}", count) for at, count in enumerate(counts)])


def _row(app: "AppContext", name: str, wins: str, last: str) -> str:
    return spread(app, name, wins + " " * max(1, _LAST_COLUMN - len(last)) + last)
