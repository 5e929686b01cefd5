"""The screen that lists the finished games, to replay, and the wins and losses at each level."""

from engine.const import const
from firmware.screens.levels import level_face, level_name
from firmware.storage.finished_games import volume_name
from firmware.storage.results import count_results, read_result
from firmware.storage.saves import RESULTS
from firmware.storage.tallies import tallies
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext, Screen

_OUTCOMES = ("won", "helped", "drawn", "lost")
_MOST_KEPT = const(24)
_LEAP = const(10)


class _Rows:
    """The games, newest first, and then the scores. A game's row is read only when it comes into view."""

    def __init__(self, app: "AppContext", game: "GameDefinition") -> None:
        self._app, self._game, self._scores = app, game.name, _scores(app, game)
        self._kept: dict[int, Row] = {}
        try:
            self.games = count_results(app.platform.store, game.name)
        except OSError:
            self.games = 0  # The player was told of that on entering the game.
        if not self.games:
            self._scores.insert(
                0, Row("", app.words("no-past"), note=app.words("no-past.note"), enabled=False)
            )

    def __len__(self) -> int:
        return self.games + len(self._scores)

    def __getitem__(self, place: int) -> Row:
        if place >= self.games:
            return self._scores[place - self.games]
        if place not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[place] = self._read(self.games - place)
        return self._kept[place]

    def _read(self, number: int) -> Row:
        store, words = self._app.platform.store, self._app.words
        try:
            result = read_result(store, self._game, number - 1)
            if result:
                is_kept = store.size(volume_name(self._game, result.volume)) >= 0
                label, note = (
                    words("past", number, words(result.outcome())),
                    "past.note" if is_kept else "past.gone",
                )
                return Row("game", label, note=words(note), enabled=is_kept)
        except OSError:
            pass
        return Row(
            "", words("past", number, "?"), note=words("file.unopened", self._game + RESULTS), enabled=False
        )


async def show_past_games(app: "AppContext", game: "GameDefinition") -> None:
    menu, rows = Menu(app), _Rows(app, game)
    menu.leap = _LEAP
    while await menu.choose(app.words("results"), rows):
        await app.run(_replay_game(app, game, rows.games - 1 - menu.index))


async def _replay_game(app: "AppContext", game: "GameDefinition", index: int) -> None:
    await app.load(game.load_rules)
    match = await app.open_over(_load_finished, app, game, index)
    if match:
        await app.open(_load_watch, app, game, match)


def _scores(app: "AppContext", game: "GameDefinition") -> "list[Row]":
    rows, counted = [], tallies(app.platform.store, game.name, app.settings.tallies)
    for level in game.levels:
        won, helped, drawn, lost = [counted.get(f"{game.name}.{level}.{each}", 0) for each in _OUTCOMES]
        counts = won + helped, drawn, lost
        note = ", ".join(app.words.count(key, n) for key, n in zip(("wins", "draws", "losses"), counts))
        label = f"{level_name(app.words, level)}: {counts[0]}-{drawn}-{lost}"
        rows.append(Row("", label, note=app.words("score.note", note), enabled=False))
        rows[-1].face = level_face(app.words, level)
    return rows


def _load_finished() -> "Screen[[AppContext, GameDefinition, int], Match | None]":
    from firmware.screens.load_finished import load_finished

    return load_finished


def _load_watch() -> "Screen[[AppContext, GameDefinition, Match], None]":
    from firmware.play.look_back import watch

    return watch
