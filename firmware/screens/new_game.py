"""The new-game screen. A game's ready choices, if it has any, come before the page with all its settings."""

from engine.game import PERSON
from firmware.play.definition import VACANT
from firmware.screens.answers import Answers
from firmware.screens.levels import level_face, level_name
from firmware.screens.map_list import MapList
from firmware.screens.people import read_players
from firmware.storage.players import GUEST
from firmware.ui.menu import Menu, Row
from firmware.ui.words import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Terms
    from firmware.play.definition import GameDefinition
    from firmware.storage.players import Player, Players
    from firmware.ui.context import AppContext, Screen


async def show_new_game(app: "AppContext", game: "GameDefinition") -> "Terms | None":
    """A ready choice leaves the settings of one's own game as they are."""
    answers, menu, own = Answers(app, game, await read_players(app)), Menu(app), len(game.ready_games)
    maps, last = MapList(app, game.name), answers.last("ready")
    answers.maps, answers.map = maps, maps.preselected
    menu.index = max(0, min(own, last))
    if maps.given >= 0:
        menu.index = (
            0 if maps.is_fresh or (answers.map == maps.given and last in (-1, own)) else menu.index + 1
        )
    while True:
        choice = await choose_row(app, game, answers, menu, _ready_rows) if own else "own-game"
        if choice == "own-game":
            choice = await choose_row(app, game, answers, Menu(app), _rows)
            if own and not choice:
                continue
        if not choice:
            return None
        ready = ([name for name, _ in game.ready_games] + [choice]).index(choice)
        answers.map = maps.given if choice == "given" else answers.map
        answers.remember(ready)
        if ready < own:
            answers.take(ready)
        return answers.terms(maps.read(answers.map))


async def choose_row(
    app: "AppContext",
    game: "GameDefinition",
    answers: Answers,
    menu: Menu,
    describe: "Callable[[AppContext, GameDefinition, Answers], list[Row]]",
) -> str:
    """Let settings be turned and players be added, until another row is chosen."""
    while True:
        rows = describe(app, game, answers)
        choice = await menu.choose(app.words("new"), rows)
        if choice == "add-player":
            if player := await app.open(_load_adding, app, answers.players):
                answers.seat(player)
        elif choice and rows[menu.index].value:
            answers.turn(choice, menu.turn)
        else:
            return choice


def _ready_rows(app: "AppContext", game: "GameDefinition", answers: Answers) -> "list[Row]":
    """A map that the owner has given comes first."""
    words, maps, rows = app.words, answers.maps, []
    if maps.given >= 0:
        label = shorten(words("given-board", _name(app, answers, maps.given)), app.stage.columns - 4)
        rows.append(_offer(app, answers, maps.given, Row("given", label, note=words("given-board.note"))))
    for name, index in game.ready_games:
        row = Row(name, words("ready." + name), note=words(f"ready.{name}.note"))
        rows.append(_offer(app, answers, index, row))
    rows.append(Row("own-game", words("own-game"), note=words("own-game.note")))
    seats = seat_rows(app, game, answers)
    return rows + seats[-1:] + seats[:-1]


def _rows(app: "AppContext", game: "GameDefinition", answers: Answers) -> "list[Row]":
    words, index = app.words, answers.map
    rows = [_offer(app, answers, index, Row("start", words("start"), note=words("start.note")))]
    rows += seat_rows(app, game, answers)
    if game.rule_sets:
        chosen = answers.chosen()
        name = game.rule_sets[chosen][0] if chosen >= 0 else "players-own"
        rows.append(Row("rules", words("rules"), words(name), words(name + ".note")))
    for rule in game.house_rules:
        name, value = rule.name, answers.rules[rule.name]
        rows.append(
            Row(name, words(name), words.find(f"{name}.{value}") or str(value), words(name + ".note"))
        )
    # Each further built-in map has a note of its own, under its place in the list.
    note = words.find(f"map.{game.name}.{index}") if index else words("map.built-in")
    note = note or words("map.own")
    return rows + [
        Row(
            "map",
            words("map"),
            _name(app, answers, index),
            note if answers.maps.names[index] else rows[0].note,
        )
    ]


def _offer(app: "AppContext", answers: Answers, index: int, row: Row) -> Row:
    """A row that starts a game on this map says why, if it cannot."""
    if not answers.maps.names[index]:
        row.note, row.enabled = app.words("map.damaged", answers.maps.files[index]), False
    elif len(answers.colours()) < 2:
        row.note, row.enabled = app.words("start.no"), False
    return row


def seat_rows(app: "AppContext", game: "GameDefinition", answers: Answers) -> "list[Row]":
    """The last of them adds a player."""
    words, rows = app.words, []
    for colour, kind in enumerate(answers.seats):
        player, face = answers.player(colour), ""
        if player:
            value, note, face = player.name, words("seated.note"), player.sprite()
        elif key := {PERSON: "person", GUEST: "guest", VACANT: "vacant"}.get(int(kind)):
            value, note = words(key), words(key + ".note")
        else:
            place = answers.seats[:colour].count(kind)
            value, face = level_name(words, kind, place), level_face(words, kind, place)
            note = words(f"level.{kind}")
        rows.append(Row(f"seat.{colour}", words(f"name.{colour}"), value, note))
        rows[-1].icon, rows[-1].face = game.icon(colour), face
    return rows + [Row("add-player", words("add-player"), note=words("add-player.note"))]


def _name(app: "AppContext", answers: Answers, index: int) -> str:
    name = answers.maps.names[index]
    translated = app.words.find("place." + name) if index < answers.maps.built_in else ""
    return translated or name or app.words("map.unreadable")


def _load_adding() -> "Screen[[AppContext, Players], Player | None]":
    from firmware.screens.player_editor import add_player

    return add_player
