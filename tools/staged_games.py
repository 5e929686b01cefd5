"""Handhelds on the emulated chip, and saves that open a game at a chosen moment."""

import random
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from engine.game import CHANCE, NOBODY, PERSON, Terms, finish
from engine.gonitwa import start as start_gonitwa
from engine.gonitwa.rules import EMPTY, IN_PLACE
from engine.match import Match
from engine.rng import Rng
from engine.seeded_noise import seeded_noise
from engine.zysk import start as start_zysk
from engine.zysk.actions import DIE, DONE, OFFICE, PLANE
from engine.zysk.destinations import Destinations
from engine.zysk.phases import MOVING, PLACING, ROLLING, VISITING
from engine.zysk.rules import Position
from firmware.app import App, find_game
from firmware.storage.saves import Save
from firmware.storage.settings import Settings
from firmware.storage.settings_file import write_settings
from host_sim.deploy.build import contents, image, official_image
from host_sim.deploy.build.filesystem import Files
from host_sim.deploy.found import Found
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stores import MemoryStore
from host_sim.games.selfplay import play_out
from host_sim.maps import Map, load_map, parse_map
from host_sim.records.past import past_games
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import press
from tools.emulator import CircuitPico, Pico, as_stored, probe
from tools.usual_games import usual_game

SEED = 1
FAST = 2  # the setting for the speed of the computer's turns

SAMPLE_MAPS = Path(__file__).parents[1] / "tests" / "samples" / "maps"
_BUSIEST = 100  # destinations

usual = cache(usual_game)


def switch_on(
    uf2: Path, board_id: str, saves: Files, prelude: bytes = b"", usb: bool = False, maps: Sequence[Map] = ()
) -> Pico:
    """Builds our image from this MicroPython, and starts it."""
    board = load_board(board_id)
    with TemporaryDirectory() as folder:
        built = Path(folder, "game.uf2")
        built.write_bytes(
            image.build_image(
                official_image.read_official_image(uf2),
                contents.for_micropython(board, list(maps), found=Found({}, saves)),
            )
        )
        prelude = probe.probe("micropython") + prelude
        return Pico(built, board, files=as_stored(saves), noise=seeded_noise(SEED), usb=usb, prelude=prelude)


def switch_on_circuitpython(uf2: Path, board_id: str, saves: Files, prelude: bytes = b"") -> CircuitPico:
    board = load_board(board_id)
    files = contents.for_circuitpython(board, [], Found({}, saves)) | as_stored(saves)
    prelude = probe.probe("circuitpython") + prelude
    return CircuitPico(uf2, board, files, noise=seeded_noise(SEED), usb=True, prelude=prelude)


def staged(
    played: Match, level: float, share: float, when: Callable[[Any], bool] = lambda state: True
) -> Files:
    """A save of this game with a person in the first seat, at their last such choice within `share` of it.

    If they have none so early, it is saved at their first.
    """
    old = played.terms
    seats = [PERSON] + [level] * (len(old.seats) - 1)
    match = Match(find_game(old.game).start, Terms(old.game, old.map_data, seats, old.options, SEED))
    stops: list[int] = []
    for action in played.actions[: played.count]:
        if stops and match.count >= int(share * played.count):
            break
        match.play(action)
        if match.state.actor == 0 and _is_at_rest(match.state) and when(match.state):
            stops.append(match.count)
    store = MemoryStore()
    match.seek(0)
    save = Save(store, old.game)
    while match.count < stops[-1]:  # saved step by step, as in play
        match.step()
        save.write(match)
    settings = Settings(store)
    settings.speed = FAST
    write_settings(settings)
    return store.files


def _is_at_rest(state: Any) -> bool:
    """Whether a person's choice begins here, and not in the middle of a move."""
    return bool(state.early_ends()) or (isinstance(state, Position) and state.phase == PLACING)


def is_choosing_a_way(table: Position) -> bool:
    return table.phase == MOVING and not table.trail and len(Destinations(table)) > 1


def on_largest_map(game: str, seed: int = SEED) -> Match:
    return on_sample_map(game, "largest", seed)


@cache
def on_sample_map(game: str, name: str, seed: int = SEED) -> Match:
    """A whole game between computers. Zysk has four seats, and 20 rounds at most."""
    seats, options = ([2] * 4, {"rounds": 20}) if game == "zysk" else ([2, 2], {})
    definition, data = find_game(game), load_map(str(SAMPLE_MAPS / f"{game}-{name}.toml")).data
    match = Match(definition.start, Terms(game, data, seats, options, seed))
    play_out(match, definition.load_computer()(match.state), seed)
    return match


@cache
def busiest_flight() -> Files:
    """A save in which a person's plane has rolled twelve, and has about as many destinations as can be.

    The map is the largest, but with four routes of 30 fields and the others very short.
    """
    lengths = iter([30, 1, 2, 1, 1, 2, 1, 1, 1, 4, 1, 30, 1, 3, 30, 1, 30, 1, 3, 1])
    text = (SAMPLE_MAPS / "zysk-largest.toml").read_text(encoding="utf-8")
    text = re.sub(r'fields = ".*"', lambda _: f'fields = "{"n" * next(lengths)}"', text)
    data, zysk = parse_map(text.splitlines(), "zysk-largest.toml").data, find_game("zysk")
    for seed in range(10):
        match, rng = Match(start_zysk, Terms("zysk", data, [2] * 4, {"rounds": 60})), Rng(seed)
        table, computer = match.state, zysk.load_computer()(match.state)
        while table.actor != NOBODY:
            legal = table.legal()
            if table.phase == ROLLING and table.turn == 0 and table.players[0].has_plane and not table.dice:
                after = table.copy()
                after.apply(DIE + 6)
                after.apply(DIE + 6)
                if after.phase == MOVING and len(Destinations(after)) >= _BUSIEST:
                    match.play(DIE + 6)
                    match.play(DIE + 6)
                    return staged(match, 2, 1, lambda table: table.phase == MOVING)
            if table.actor == CHANCE:
                actions = [legal[rng.below(len(legal))]]
            elif table.actor == 0 and PLANE in legal:
                actions = [PLANE]
            else:  # nobody builds, so that the game lasts
                actions = finish(computer.think(table.view(table.actor), 2, rng))
                actions = (
                    [DONE] if actions[0] == OFFICE else actions[: 1 if table.phase == VISITING else None]
                )
            for action in actions:
                match.play(action)
    raise LookupError("no plane had so many destinations")


@cache
def late_saves(largest: bool = False, first_seed: int = SEED) -> Files:
    """Both games shortly before their ends, against level 2. A few presses of A finish them."""
    whole_game = on_largest_map if largest else usual
    zysk = staged(whole_game("zysk", first_seed), 2, 0.98, lambda table: table.phase == MOVING)
    for seed in range(20 * first_seed - 19, 20 * first_seed + 1):
        played = whole_game("gonitwa", seed)
        for actions_left in range(10, 1, -4):
            gonitwa = staged(played, 2, 1 - actions_left / played.count)
            desktop = Desktop(load_board(DEFAULT_BOARD), None, seed=SEED)
            desktop.store = MemoryStore(gonitwa)
            press(App(desktop), "a " * 7)
            if past_games(desktop.store):
                return zysk | gonitwa
    raise LookupError("no game of Gonitwa ends so easily")


def dragged_out_gonitwa(actions: int, largest: bool = False) -> Match:
    """Random moves that capture only to put off a draw, until the game has so many actions."""
    rng, opening = random.Random(SEED), (on_largest_map if largest else usual)("gonitwa", SEED)
    match = Match(start_gonitwa, opening.terms)
    while match.count < actions:
        state = match.state
        if state.actor == NOBODY or state.lifted != IN_PLACE:  # a chain would spend pawns too fast
            match.seek(match.count - 2 * rng.randrange(1, 12))
        elif state.setting_up:
            match.play(rng.choice(state.legal()))
        else:
            own, other = len(state.pawns[state.actor]), len(state.pawns[1 - state.actor])
            due = state.plies_left() < 10 and other >= own
            moves = [(pawn, target) for pawn in state.legal() for target in state.targets(pawn)]
            wanted = [move for move in moves if (state.cells[move[1]] != EMPTY) == due]
            for action in rng.choice(wanted or moves):
                match.play(action)
    return match
