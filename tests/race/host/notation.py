"""The lines of a race's record: `roll 4`, then `run` or `push`, then `done`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.game import NOBODY
from engine.match import Match
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import Catalogue, quote
from host_sim.formats.typed_words import expect_count, find, whole_number
from tests.race.engine.rules import DIE_SIDES, END_TURN, FORWARD, PUSH, Position

say = Catalogue(Path(__file__).with_name("phrases.toml"))

_ACTIONS = {"run": FORWARD, "push": PUSH, "done": END_TURN}
_WORDS = {action: word for word, action in _ACTIONS.items()}


def play_line(match: Match, words: list[str]) -> None:
    keyword = find(words[0], ("roll", *_ACTIONS), say("action"))
    if keyword == "roll":
        expect_count(words, 1, say("form-roll"))
        action = whole_number(words[1], say("the-roll"), 1, DIE_SIDES)
    else:
        expect_count(words, 0, keyword)
        action = _ACTIONS[keyword]
    if match.state.refusal(action):
        raise BadInput(say("not-now", keyword=quote(keyword)))
    match.play(action)


def lines(position: Position, actions: Iterable[int]) -> Iterator[str]:
    for action in actions:
        position.apply(action)
        yield _WORDS.get(action, f"roll {action}")


def describe(position: Position) -> dict[str, object]:
    return {"over": position.actor == NOBODY, "places": position.places}
