"""`prl-pocket gonitwa puzzles` lists the puzzles, and `prl-pocket gonitwa review` judges a record."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.game import finish
from engine.gonitwa.ai.lines import after, best_line
from engine.gonitwa.ai.review import Reviewer, verdicts
from engine.gonitwa.ai.tactics import Tactics
from engine.gonitwa.ai.verdict import Review, Verdict
from engine.gonitwa.rules import move_number
from host_sim.errors import BadInput
from host_sim.formats.messages.language import spoken, tell
from host_sim.formats.messages.phrases import Catalogue, Phrase
from host_sim.games.gonitwa.notation import SIDE_NAMES, lines, write_move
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
    tactics, review, slips = Tactics(match.opening), Review(match.state.plies), []
    reviewer = Reviewer(review, tactics, [])
    for verdict, before in filter(None, verdicts(tactics, match.opening, match.actions)):
        finish(reviewer.add(verdict, before))
        if verdict.best > verdict.played:
            slips.append((verdict, _mistake(match, verdict, before)))
    if args.json:
        chances = [chance / 100 for chance in review.chances]
        moments = [_moment(match, moment) for moment in review.moments]
        print(json.dumps({"mistakes": [each for _, each in slips], "chances": chances, "moments": moments}))
        return
    for phrase in _report(match, review, [_told(*slip) for slip in slips]):
        tell(phrase)


def _mistake(match: "MatchOf[Position]", verdict: Verdict, before: "Position") -> dict[str, Any]:
    tactics = Tactics(before)
    tactics.favoured = match.tape[verdict.start]
    return {
        "ply": verdict.ply,
        "played": write_move(before, match.actions[verdict.start : verdict.end]),
        "better": write_move(before, finish(tactics.best_move(before, verdict.plies))),
        "loss": verdict.best - verdict.played,
    }


def _moment(match: "MatchOf[Position]", moment: Verdict) -> dict[str, Any]:
    shown = {"seen": moment.seen, "side": ("white", "black")[moment.side]}
    if moment.best == moment.played:
        return {"ply": None} | shown
    return _mistake(match, moment, after(match.opening, match.actions[: moment.start])) | shown


def _report(match: "MatchOf[Position]", review: Review, mistakes: list[Phrase]) -> list[Phrase]:
    if not mistakes and not review.moments:
        return [say("no-mistakes", plies=review.judged)]
    columns = min(_GRAPH_COLUMNS, review.judged)
    chances = (review.chances[(column + 1) * review.judged // columns] for column in range(columns))
    graph = "".join(_GRAPH_LETTERS[chance * len(_GRAPH_LETTERS) // 101] for chance in chances)
    report = [say("graph"), say("indented", text=graph), *([say("moments")] if review.moments else [])]
    for moment in review.moments:
        if moment.best > moment.played:
            report += [_told(moment, _moment(match, moment)), _consequence(match, moment)]
        else:
            number, side = move_number(moment.ply, moment.side), SIDE_NAMES[moment.side]
            report.append(
                say(
                    "squeezed",
                    number=number,
                    side=side,
                    before=moment.chance_before,
                    after=moment.chance_after,
                )
            )
    return [*report, say("all-mistakes"), *mistakes] if mistakes else report


def _told(verdict: Verdict, mistake: dict[str, Any]) -> Phrase:
    number, side = move_number(verdict.ply, verdict.side), SIDE_NAMES[verdict.side]
    played, better = mistake["played"], mistake["better"]
    return say("mistake", number=number, side=side, played=played, loss=mistake["loss"], better=better)


def _consequence(match: "MatchOf[Position]", verdict: Verdict) -> Phrase:
    position = after(match.opening, match.actions[: verdict.end])
    if verdict.played >= position.lead(verdict.side):  # It missed a gain, and allowed nothing.
        return say("fall", before=verdict.chance_before, after=verdict.chance_after)
    line = finish(best_line(Tactics(position), position, verdict.plies - 1))
    moves = list(lines(position, [action for move in line for action in move]))
    return say("consequence", before=verdict.chance_before, after=verdict.chance_after, moves=moves)
