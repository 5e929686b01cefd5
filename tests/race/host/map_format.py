"""The race's maps. A map says only how far away the goal is."""

from host_sim.games.host_game import CompiledMap
from host_sim.typed_toml.value import Value

REQUIRED: tuple[str, ...] = ("goal",)
OPTIONAL: tuple[str, ...] = ()
NEAREST, FARTHEST = 10, 30

GUIDE = f"# A map for the race. The goal lies {NEAREST} to {FARTHEST} fields from the start.\n"


def compile_map(top: dict[str, Value]) -> CompiledMap:
    return {"goal": top["goal"].number(NEAREST, FARTHEST)}


def typed_lines(compiled: CompiledMap) -> list[str]:
    return [f"goal = {compiled['goal']}"]


def summary(compiled: CompiledMap) -> list[str]:
    return [f"{compiled['goal']} fields to the goal"]
