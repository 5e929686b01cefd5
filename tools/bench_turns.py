"""How many messages and seconds a computer's turn takes in Zysk, at the usual speed and hurried by a press.

The seconds are those for which the screens wait. A chip adds its thinking and drawing.

python -m tools.bench_turns
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mean

from engine.game import NOBODY, PERSON, Terms
from engine.match import Match
from engine.zysk import start
from firmware.app import App, find_game
from firmware.play.seats import ChanceSeat, ComputerSeat, PersonSeat
from firmware.play.turn_loop import TurnLoop
from firmware.ui import keys
from firmware.ui.context import FOREVER, AppContext
from firmware.ui.scene import paint_text
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.maps import load_map
from host_sim.sim.desktop.platform import Desktop

_RULES = {"rounds": 20, "easy-landing": 1, "small-tolls": 1, "plane-counts": 1}
_LEVEL = 2
# A turn counts in the row of each kind of event that it has.
_ROWS = {"rolled": "any", "sold": "with a sale", "card": "with a card", "refunded": "with a refund"}


@dataclass
class Turn:
    messages: list[list[str]] = field(default_factory=list)
    milliseconds: int = 0
    kinds: set[str] = field(default_factory=set)


class _StandIn(PersonSeat):
    """Chooses for the person as a computer would, so that every run sees the same games."""

    async def next_actions(self) -> list[int]:
        self.presenter.hurried = False
        return await self.computer.think(_LEVEL)


def _message(app: App) -> list[str]:
    """The text between the bars and the footer."""
    stage = app.stage
    items = [item for layer in stage.layers for item in layer if item[0] is paint_text]
    return [str(item[-3]) for item in items if 2 * stage.bar <= item[2] < stage.height - stage.bar]


def computers_turns(seed: int, hurries: bool) -> list[Turn]:
    """Watch a person play three computers. One who hurries presses A as their turns begin."""
    app, game = App(Desktop(load_board(DEFAULT_BOARD), None, seed=seed), "pl"), find_game("zysk")
    match = Match(start, Terms("zysk", load_map("zysk").data, [PERSON] + [_LEVEL] * 3, _RULES, seed))
    turns: dict[tuple[int, int], Turn] = defaultdict(Turn)
    turn: Turn | None = None

    async def play(app: AppContext) -> None:
        nonlocal turn
        app.words.use("zysk")
        presenter = await game.open_presenter(app, match)
        person = _StandIn(presenter)
        person.computer = computer = ComputerSeat(presenter, game.load_computer)
        loop = TurnLoop(presenter, [person, computer, computer, computer, ChanceSeat(person)])
        while match.state.actor != NOBODY:
            table, twin, count = match.state, match.state.copy(), match.count
            turn = turns[table.round, table.turn] if table.round and table.turn else None
            await loop.take_turn()
            if turn:
                turn.kinds |= {event[0] for action in match.actions[count:] for event in twin.apply(action)}

    wait, has_pressed = app.begin(play), False
    while match.state.actor != NOBODY or wait != FOREVER:
        is_press = wait == FOREVER or bool(hurries and turn and wait and not has_pressed)
        has_pressed = bool(turn) and (has_pressed or is_press)
        if turn and wait > 0 and app.words.sections:
            turn.milliseconds += wait
            if turn.messages[-1:] != [_message(app)]:
                turn.messages.append(_message(app))
        wait = app.step(keys.A if is_press else keys.NONE)
    return list(turns.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    seeds = range(1, parser.parse_args().games + 1)
    usual, hurried = (
        [turn for seed in seeds for turn in computers_turns(seed, way)] for way in (False, True)
    )
    print("| A computer's turn | Turns | Messages | Seconds | Longest | Hurried |\n|" + " --- |" * 6)
    for kind, name in _ROWS.items():
        if turns := [turn for turn in usual if kind in turn.kinds]:
            seconds = [turn.milliseconds / 1000 for turn in turns]
            quick = mean(turn.milliseconds / 1000 for turn in hurried if kind in turn.kinds)
            messages = mean(len(turn.messages) for turn in turns)
            figures = " | ".join(f"{figure:.1f}" for figure in (messages, mean(seconds), max(seconds), quick))
            print(f"| {name} | {len(turns)} | {figures} |")


if __name__ == "__main__":
    main()
