"""The new-game screen. A game's ready choices, if it has any, come before the page with all its settings."""

from engine.game import PERSON
from firmware.play.definition import VACANT
from firmware.screens.answers import Answers
from firmware.screens.levels import level_face, level_name
from firmware.screens.player_choice import read_players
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
    maps, last = answers.maps, answers.last("ready")
    menu.index = max(0, min(own, last))
    if maps.given >= 0:
        menu.index = (
            0 if maps.is_fresh or (answers.map == maps.given and last in (-1, own)) else menu.index + 1
        )
    while True:
        choice = await _choose(app, game, answers, menu, _ready_rows) if own else "own-game"
        if choice == "own-game":
            choice = await _choose(app, game, answers, Menu(app), _own_rows)
            if own and not choice:
                continue
        if not choice:
            return None
        ready = int(choice[-1]) if choice.startswith("ready") else own
        answers.map = maps.given if choice == "given" else answers.map
        answers.remember(ready)
        if ready < own:
            answers.take_ready_game(ready)
        return answers.terms()


async def _choose(
    app: "AppContext",
    game: "GameDefinition",
    answers: Answers,
    menu: Menu,
    make_rows: "Callable[[AppContext, GameDefinition, Answers], list[Row]]",
) -> str:
    """Let settings be turned and players be added, until another row is chosen."""
    while True:
        rows = make_rows(app, game, answers)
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
        label = shorten(words("given", _map_name(app, answers, maps.given)), app.stage.columns - 4)
        rows.append(_start_row(app, answers, maps.given, Row("given", label, note=words("given.note"))))
    for index, (name, map_index) in enumerate(game.ready_games):
        row = Row(f"ready.{index}", words("ready." + name), note=words(f"ready.{name}.note"))
        rows.append(_start_row(app, answers, map_index, row))
    rows.append(Row("own-game", words("own-game"), note=words("own-game.note")))
    seats = _seat_rows(app, game, answers)
    return rows + seats[-1:] + seats[:-1]


def _own_rows(app: "AppContext", game: "GameDefinition", answers: Answers) -> "list[Row]":
    words, index = app.words, answers.map
    rows = [_start_row(app, answers, index, Row("start", words("start"), note=words("start.note")))]
    rows += _seat_rows(app, game, answers)
    if game.rule_sets:
        chosen = answers.chosen_set()
        name = game.rule_sets[chosen][0] if chosen >= 0 else "players-own"
        rows.append(Row("rules", words("rules"), words(name), words(name + ".note")))
    for rule in game.house_rules:
        name, value = rule.name, answers.rules[rule.name]
        rows.append(
            Row(name, words(name), words.find(f"{name}.{value}") or str(value), words(name + ".note"))
        )
    note = _built_in_note(app, game.name, index) or words("map.own")
    return rows + [
        Row(
            "map",
            words("map"),
            _map_name(app, answers, index),
            note if answers.maps.names[index] else rows[0].note,
        )
    ]


def _start_row(app: "AppContext", answers: Answers, map_index: int, row: Row) -> Row:
    if not answers.maps.names[map_index]:
        row.note, row.enabled = app.words("map.damaged", answers.maps.files[map_index]), False
    elif len(answers.colours()) < 2:
        row.note, row.enabled = app.words("start.no"), False
    return row


def _seat_rows(app: "AppContext", game: "GameDefinition", answers: Answers) -> "list[Row]":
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


def _built_in_note(app: "AppContext", game: str, index: int) -> str:
    """Each further built-in map has a note of its own, under its place in the list. An owner's has none."""
    return app.words.find(f"map.{game}.{index}") if index else app.words("map.built-in")


def _map_name(app: "AppContext", answers: Answers, index: int) -> str:
    name = answers.maps.names[index]
    translated = app.words.find("place." + name) if index < answers.maps.built_in else ""
    return translated or name or app.words("map.unreadable")


def _load_adding() -> "Screen[[AppContext, Players], Player | None]":
    from firmware.screens.player_editor import add_player

    return add_player
