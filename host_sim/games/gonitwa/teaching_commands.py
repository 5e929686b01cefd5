"""`prl-pocket gonitwa puzzles` lists the puzzles, and `prl-pocket gonitwa review` judges a record."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.game import finish
from engine.gonitwa.ai.lines import after, best_line
from engine.gonitwa.ai.review import Review, Verdict, verdicts
from engine.gonitwa.ai.tactics import Tactics
from engine.gonitwa.rules import WHITE
from host_sim.errors import BadInput
from host_sim.formats.messages.language import spoken, tell
from host_sim.formats.messages.phrases import Catalogue, Phrase
from host_sim.games.gonitwa.notation import lines, write_move
from host_sim.games.gonitwa.puzzle_book import read_puzzles

if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from engine.match import MatchOf

say = Catalogue(Path(__file__).with_name("phrases.toml"))

_GRAPH_COLUMNS = 72
_GRAPH_LETTERS = "▁▂▃▄▅▆▇█"


def add_commands(actions: "argparse._SubParsersAction[Any]") -> None:
    puzzles = actions.add_parser("puzzles", help=spoken(say("help-puzzles")))
    review = actions.add_parser("review", help=spoken(say("help-review")))
    review.add_argument("record", type=Path, metavar="RECORD")
    for action, run in ((puzzles, _puzzles), (review, _review)):
        action.add_argument("--json", action="store_true", help=spoken(say("help-json")))
        action.set_defaults(run=run)


def _puzzles(args: argparse.Namespace) -> None:
    if args.json:
        shown = ("id", "position", "moves", "gain", "solution")
        print(json.dumps([{key: asdict(puzzle)[key] for key in shown} for puzzle in read_puzzles()]))
        return
    for puzzle in read_puzzles():
        tell(say("puzzle", id=puzzle.id, gain=puzzle.gain, moves=puzzle.moves, position=puzzle.position))


def _review(args: argparse.Namespace) -> None:
    match: MatchOf[Position] = args.files.read_record(args.record)
    if match.terms.game != args.game.name:
        raise BadInput(
            say("other-games-record", file=str(args.record), found=match.terms.game, game=args.game.name)
        )
    tactics, review = Tactics(match.opening), Review(match.state.plies, [])
    mistakes, position, count = [], match.opening, 0
    for verdict in filter(None, verdicts(tactics, match.opening, match.actions)):
        review.add(verdict)
        if verdict.best > verdict.played:
            position, count = after(position, match.actions[count : verdict.start]), verdict.start
            tactics.favoured = match.actions[verdict.start]
            mistakes.append(
                {
                    "ply": verdict.ply,
                    "played": write_move(position, match.actions[verdict.start : verdict.end]),
                    "better": write_move(position, finish(tactics.best_move(position, verdict.plies))),
                    "loss": verdict.best - verdict.played,
                }
            )
    if args.json:
        print(json.dumps({"mistakes": mistakes}))
        return
    for phrase in _report(match, review, mistakes):
        tell(phrase)


def _report(match: "MatchOf[Position]", review: Review, mistakes: list[dict[str, Any]]) -> list[Phrase]:
    if not mistakes:
        return [say("no-mistakes", plies=review.judged)]
    columns = min(_GRAPH_COLUMNS, review.judged)
    chances = (review.chances[(column + 1) * review.judged // columns - 1] for column in range(columns))
    graph = "".join(_GRAPH_LETTERS[chance * len(_GRAPH_LETTERS) // 101] for chance in chances)
    told = {mistake["ply"]: _mistake(mistake) for mistake in mistakes}
    report = [say("graph"), say("indented", text=graph), *([say("moments")] if review.moments else [])]
    for verdict in review.moments:
        report += [told[verdict.ply], _consequence(match, verdict)]
    return [*report, say("all-mistakes"), *told.values()]


def _mistake(mistake: dict[str, Any]) -> Phrase:
    side = say("white") if (mistake["ply"] - 1) % 2 == WHITE else say("black")
    number, played, better = (mistake["ply"] + 1) // 2, mistake["played"], mistake["better"]
    return say("mistake", number=number, side=side, played=played, loss=mistake["loss"], better=better)


def _consequence(match: "MatchOf[Position]", verdict: Verdict) -> Phrase:
    position = after(match.opening, match.actions[: verdict.end])
    if verdict.played >= position.lead(verdict.side):  # It missed a gain, and allowed nothing.
        return say("fall", before=verdict.chance_before, after=verdict.chance_after)
    line = finish(best_line(Tactics(position), position, verdict.plies - 1))
    moves = list(lines(position, [action for move in line for action in move]))
    return say("consequence", before=verdict.chance_before, after=verdict.chance_after, moves=moves)
