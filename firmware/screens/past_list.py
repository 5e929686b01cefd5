"""The list of the finished games: who played, who won and by how much."""

from engine.const import const
from firmware.play.seating import seat_names
from firmware.screens.game_rows import label_columns, or_colours, peek_terms, spread
from firmware.storage.envelope import MALFORMED
from firmware.storage.finished_games import volume_name
from firmware.storage.players import known_players
from firmware.storage.results import NAMED, RESULT_SIZE, count_results, read_result
from firmware.storage.saves import HELPED, RESULTS
from firmware.ui.menu import Menu, Row
from firmware.ui.words import LINE_BREAK, NO_BREAK, shorten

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
        self._columns = label_columns(app)
        self._last_seating: object = None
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
        """The winner comes first, and then the others by their scores. Three or four get their places."""
        app, words, winners, scores = self._app, self._app.words, result.winners, result.scores
        names, verdicts = self._seated(result)
        order = [seat for _, _, seat in sorted([(at not in winners, -n, at) for at, n in enumerate(scores)])]
        best, next_best = scores[order[0]], scores[order[1]]
        standing = words.number(best - next_best), best, next_best
        is_won = len(winners) == 1
        label = f"{number}. {verdicts[order[0]] if is_won else words('a-draw')}"
        if is_won and best > next_best:
            lead = words("lead", self._thousands(best - next_best), best, next_best)
            label = spread(app, label, lead) if len(label) + 2 + len(lead) <= self._columns else label
        told = words("lead.note" if is_won else "lead.none", *standing)
        if result.marks & HELPED and result.outcome() == "helped":
            told += words("with-help")
        if len(order) > 2:
            names = [
                f"{1 + sum([other > score for other in scores])}.{NO_BREAK}{name}"
                for name, score in zip(names, scores)
            ]
        note = told + LINE_BREAK + ", ".join([names[seat] for seat in order])
        return Row("game", shorten(label, self._columns), note=note)

    def _thousands(self, amount: int) -> str:
        tenths = amount % 1000 // 100 if amount < 10000 else 0
        return (
            f"{amount // 1000}{self._app.words('decimal-point')}{tenths}" if tenths else str(amount // 1000)
        )

    def _seated(self, result: "Result") -> "tuple[list[str], list[str]]":
        """For each seat its name, and how its win is told. Games in a row often have the same seats."""
        words, seating = self._app.words, (result.seats, result.players, self._stored_names(result))
        if self._last_seating != (seating, result.colours):
            called, _, feminine = seat_names(words, self._players, *seating)
            names, forms = or_colours(self._app, called, result.colours), words("won-by").split("|")
            verdicts = [
                (not called[seat] and words.find(f"won-by.{colour}"))
                or forms[feminine >> seat & 1].format(names[seat])
                for seat, colour in enumerate(result.colours)
            ]
            self._last_seating, self._last_seated = (seating, result.colours), (names, verdicts)
        return self._last_seated

    def _stored_names(self, result: "Result") -> "list[str]":
        """Those in the game's terms. They are read only if a person is none of the stored players."""
        if not result.marks & NAMED or all(
            level or (player and self._players.find(player))
            for level, player in zip(result.seats, result.players)
        ):
            return []
        try:
            name = volume_name(self._game, result.volume)
            names = peek_terms(self._app.platform.store, name, result.start + RESULT_SIZE)["names"]
            return [str(names[seat]) for seat in range(len(result.seats))]
        except MALFORMED:
            return []  # Its moves are gone or damaged, and the names with them.


async def choose_past_game(
    app: "AppContext", game: "GameDefinition", index: int, choice: str
) -> "tuple[int, str]":
    """Returns a game's index and what to show of it, which is nothing for B.

    Given those again, it goes on at that game's page.
    """
    menu, rows = Menu(app), _Rows(app, game.name)
    menu.leap, menu.index = _LEAP, rows.games - 1 - index if choice else 0
    while choice or await menu.choose(app.words("results"), rows):
        index = rows.games - 1 - menu.index
        choice = await app.open(_load_page, app, game, index, rows[menu.index], choice)
        if choice == "remove":
            rows, choice = _Rows(app, game.name), ""
        elif choice:
            break
    return index, choice


def _load_page() -> "Screen[[AppContext, GameDefinition, int, Row, str], str]":
    from firmware.screens.past_page import show_page

    return show_page
