"""Sets a puzzle up on its board. Once it is solved, its position can be studied."""

from engine.game import PERSON, Terms
from engine.gonitwa import start
from engine.match import Match
from firmware.games.gonitwa.presenter import GonitwaPresenter
from firmware.games.gonitwa.puzzle_place import OWN_CHAPTER
from firmware.ui import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gonitwa.rules import Position
    from engine.match import MatchOf
    from firmware.games.gonitwa.puzzle_place import Place
    from firmware.platform import Platform
    from firmware.play.definition import GameDefinition
    from firmware.ui.context import AppContext, Screen


async def solve(app: "AppContext", game: "GameDefinition", place: "Place") -> bool:
    """Returns whether the player has solved it, and wants the next."""
    try:
        match = await app.run(_set_up(app, place))
    except ValueError:
        await app.open(_load_dropping, app, place)
        return False
    presenter = await GonitwaPresenter(app, match).prepared()
    try:
        key = await app.open(_load_exercise, presenter, place)
        if keys.UP <= key <= keys.RIGHT:
            await app.open(game.load_study, game, presenter, 0)
        return key in (keys.A, keys.CLICK)
    finally:
        presenter.close()


async def _set_up(app: "AppContext", place: "Place") -> "MatchOf[Position]":
    """Raises ValueError if the puzzle's board is no longer there."""
    puzzle, options = place.puzzle(place.index), {}
    if place.chapter == OWN_CHAPTER:
        entry = place.own.entry(place.index)
        map_data = await app.compute(_load_map, app.platform, "gonitwa", int.from_bytes(entry[:4], "little"))
        options = {"must-capture": 1} if entry[4] else {}
    else:
        map_data = app.platform.assets.read("map-gonitwa") or b""
    side, black_at = puzzle[0], 4 + puzzle[3]
    terms = Terms("gonitwa", map_data, [PERSON if seat == side else 1 for seat in (0, 1)], options)
    terms.position = [side, list(puzzle[4:black_at]), list(puzzle[black_at:]), 0]
    position = start(terms)
    if position.actor != side:
        raise ValueError("over")
    position.army = 0  # so that no pawns are shown as captured
    terms.map_data, terms.position = b"", None  # It is no game, and has no record.
    return Match(start, terms, position)


def _load_map() -> "Callable[[Platform, str, int], bytes]":
    from firmware.storage.find_map import find_map

    return find_map


def _load_exercise() -> "Screen[[GonitwaPresenter, Place], int]":
    from firmware.games.gonitwa.puzzle_exercise import set_puzzle

    return set_puzzle


def _load_dropping() -> "Screen[[AppContext, Place], None]":
    from firmware.games.gonitwa.puzzle_exercise import offer_to_drop

    return offer_to_drop
