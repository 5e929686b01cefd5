"""The race's maps. A map says only how far away the goal is."""

from pathlib import Path

from host_sim.formats.messages.phrases import Catalogue, Phrase
from host_sim.formats.typed_toml.value import Value
from host_sim.games.host_game import CompiledMap

REQUIRED: tuple[str, ...] = ("goal",)
OPTIONAL: tuple[str, ...] = ()
NEAREST, FARTHEST = 10, 30

say = Catalogue(Path(__file__).with_name("map_phrases.toml"))
GUIDE = say("guide", nearest=NEAREST, farthest=FARTHEST)


def compile_map(top: dict[str, Value]) -> CompiledMap:
    return {"goal": top["goal"].number(NEAREST, FARTHEST)}


def typed_lines(compiled: CompiledMap) -> list[str]:
    return [f"goal = {compiled['goal']}"]


def summary(compiled: CompiledMap) -> list[Phrase]:
    return [say("summary", fields=compiled["goal"])]
