"""The list of the finished games: who played, who won and by how much."""

from engine.const import const
from firmware.play.seating import seat_names
from firmware.screens.game_rows import label_columns, or_colours, peek_terms, spread
from firmware.storage.envelope import MALFORMED
from firmware.storage.finished_games import volume_name
from firmware.storage.players import known_players
from firmware.storage.results import NAMED, RESULT_SIZE, count_results, read_result
from firmware.storage.saves import RESULTS
from firmware.ui.menu import Menu, Row
from firmware.ui.words import LINE_BREAK, shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.storage.results import Result
    from firmware.ui.context import AppContext, Screen

_MOST_KEPT = const(24)
_LEAP = const(10)


class _Rows:
    """The games, newest first. A row is read only when it comes into view."""

    def __init__(self, app: "AppContext", game: str) -> None:
        self._app, self._game, self._players = app, game, known_players(app.platform.store)
        self._kept: dict[int, Row] = {}
        try:
            self.games = count_results(app.platform.store, game)
        except OSError:
            self.games = 0  # The player was told of that on entering the game.

    def __len__(self) -> int:
        return self.games or 1

    def __getitem__(self, place: int) -> Row:
        if place not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[place] = self._read(self.games - place)
        return self._kept[place]

    def _read(self, number: int) -> Row:
        words = self._app.words
        if not number:
            return Row("", words("no-past"), note=words("no-past.note"), enabled=False)
        try:
            if result := read_result(self._app.platform.store, self._game, number - 1):
                return self._row(number, result)
        except (OSError, LookupError):
            pass
        return Row("", f"{number}. ?", note=words("file.unopened", self._game + RESULTS), enabled=False)

    def _row(self, number: int, result: "Result") -> Row:
        """The winner comes first, and then the others by their scores."""
        app, words, winners, scores = self._app, self._app.words, result.winners, result.scores
        called, _, feminine = seat_names(
            words, self._players, result.seats, result.players, self._names(result)
        )
        names = or_colours(app, called, result.colours)
        order = sorted(range(len(names)), key=lambda seat: (seat not in winners, -scores[seat], seat))
        first, second = order[:2]
        standing = words.number(scores[first] - scores[second]), scores[first], scores[second]
        if len(winners) != 1:
            verdict, lead, told = words("a-draw"), "", words("lead.none", *standing)
        else:
            verdict = "" if called[first] else words.find(f"won-by.{result.colours[first]}")
            verdict = verdict or words("won-by").split("|")[feminine >> first & 1].format(names[first])
            lead, told = words("lead", *standing), words("lead.note", *standing)
        label = f"{number}. {verdict}"
        if scores[first] > scores[second] and len(label) + 2 + len(lead) <= label_columns(app):
            label = spread(app, label, lead)
        if result.outcome() == "helped":
            told += words("with-help")
        note = told + LINE_BREAK + ", ".join([names[seat] for seat in order])
        return Row("game", shorten(label, label_columns(app)), note=note)

    def _names(self, result: "Result") -> "list[str]":
        """Those in the game's terms are read only where no stored player has the seat."""
        unknown = [
            1
            for level, player in zip(result.seats, result.players)
            if not (level or player and self._players.find(player))
        ]
        try:
            if unknown and result.marks & NAMED:
                name = volume_name(self._game, result.volume)
                names = peek_terms(self._app.platform.store, name, result.start + RESULT_SIZE)["names"]
                return [str(names[seat]) for seat in range(len(result.seats))]
        except MALFORMED:
            pass  # Its moves are gone or damaged, and the names with them.
        return []


async def show_past_games(app: "AppContext", game: "GameDefinition") -> None:
    menu, rows = Menu(app), _Rows(app, game.name)
    menu.leap = _LEAP
    while await menu.choose(app.words("results"), rows):
        if await app.open(_load_past_game, app, game, rows.games - 1 - menu.index, rows[menu.index]):
            rows = _Rows(app, game.name)


def _load_past_game() -> "Screen[[AppContext, GameDefinition, int, Row], bool]":
    from firmware.screens.past_game import show_past_game

    return show_past_game
