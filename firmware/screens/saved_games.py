"""The list of the games in progress, to go on with one or to remove one."""

from firmware.play.seating import seat_names
from firmware.screens.game_rows import label_columns, or_colours, peek_terms, spread
from firmware.storage.envelope import MALFORMED, Unreadable
from firmware.storage.glance import glance
from firmware.storage.in_progress import in_progress, put_first, remove_save
from firmware.storage.players import known_players
from firmware.storage.saves import LOG, OVER, Save
from firmware.ui.menu import Menu, Row
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.storage.players import Players
    from firmware.ui.context import AppContext, Screen


class _Rows:
    """A row for each save, which is read when it comes into view, and then any `others`."""

    def __init__(self, app: "AppContext", game: str) -> None:
        self._app, self._players = app, known_players(app.platform.store)
        self._kept: dict[str, Row] = {}
        self.names = in_progress(app.platform.store, game)
        self.others: list[Row] = []

    def __len__(self) -> int:
        return len(self.names) + len(self.others)

    def __getitem__(self, place: int) -> Row:
        if place >= len(self.names):
            return self.others[place - len(self.names)]
        name = self.names[place]
        if name not in self._kept:
            self._kept[name] = _row(self._app, self._players, name)
        return self._kept[name]


async def choose_save(app: "AppContext", game: str) -> str:
    """Returns the name of the save to resume, or nothing for B."""
    menu, rows, words = Menu(app), _Rows(app, game), app.words
    while rows.names:
        rows.others = [Row("remove", words("remove-save"), note=words("remove-save.note"))]
        name = await menu.choose(words("in-progress"), rows)
        if name != "remove":
            if name:
                put_first(Save(app.platform.store, name))
            return name
        rows.others, menu = [], Menu(app)
        if name := await menu.choose(words("remove-save.which"), rows):
            question = words("remove-save.ask") + LINE_BREAK + rows[menu.index].note
            save = Save(app.platform.store, name)
            await app.open_over(_load_removing, app, question, lambda: remove_save(save))  # noqa: B023
            rows.names = in_progress(app.platform.store, game)
        menu.index = 0
    return ""


def _row(app: "AppContext", players: "Players", name: str) -> Row:
    """A save that cannot be read has a row too. Choosing it tells what is wrong, and saves what is sound."""
    store, words = app.platform.store, app.words
    try:
        terms = peek_terms(store, name + LOG)
        seats = terms["seats"]
        called = seat_names(
            words, players, seats, terms.get("players", [0] * len(seats)), terms.get("names", ())
        )
        names, rounds = or_colours(app, called[0], terms["colours"]), terms["options"].get("rounds")
    except (OSError,) + MALFORMED:
        return Row(name, name + LOG, note=words("file.unopened", name + LOG))
    try:
        progress, marks = glance(store, name)
        key = "reached.end" if marks & OVER else "reached" if progress else "reached.start"
    except (OSError, Unreadable):
        progress, key = 0, "reached.unknown"
    short = words(key, progress)
    told = words(key + (".of" if rounds and key == "reached" else ".note"), progress, rounds)
    label = spread(app, _some_of(names, label_columns(app) - len(short) - 2), short)
    return Row(name, label, note=told + LINE_BREAK + ", ".join(names))


def _some_of(names: "list[str]", room: int) -> str:
    """As many as fit, and how many more there are."""
    listed = ""
    for count in range(len(names), 0, -1):
        listed = ", ".join(names[:count]) + (f" +{len(names) - count}" if count < len(names) else "")
        if len(listed) <= room:
            break
    return listed


def _load_removing() -> "Screen[[AppContext, str, Callable[[], None]], bool]":
    from firmware.screens.removing import remove_if_sure

    return remove_if_sure
