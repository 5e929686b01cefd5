"""What keeps the care for memory, and for the kind of machine, out of the rules and the screens."""

import ast
import re
from pathlib import Path

import pytest

from host_sim.deploy.build import contents, game_names
from host_sim.deploy.build.chips import Chip
from host_sim.deploy.build.imports import reached_from

ROOT = Path(__file__).parents[2]
MACHINERY = (
    "firmware/drivers/",
    *(f"firmware/{name}.py" for name in ("app", "groups", "loop", "main", "platform", "device")),
)
SOURCES = {
    name: path.read_text(encoding="utf-8")
    for room in ("engine", "firmware")
    for path in sorted((ROOT / room).rglob("*.py"))
    if not (name := path.relative_to(ROOT).as_posix()).startswith(MACHINERY[:1] + MACHINERY[2:])
}


def test_no_screen_and_no_rule_speaks_of_the_heap_or_asks_what_it_runs_on():
    words = re.compile(
        r"\b(heap|garbage|gc|MemoryError|implementation|sys|mem_free|hasattr)\b", re.IGNORECASE
    )
    assert [
        (name, found[0])
        for name, text in SOURCES.items()
        if name not in MACHINERY and (found := words.search(text))
    ] == []


def test_an_events_particulars_are_read_by_name():
    assert [name for name, text in SOURCES.items() if re.search(r"\bevent\[[1-9]", text)] == []


def test_only_loaders_import_inside_a_function():
    def is_loader(function):
        kinds = [type(statement) for statement in function.body]
        return re.match("_?load_", function.name) and kinds == [ast.ImportFrom, ast.Return]

    importing = [
        (name, function)
        for name, text in SOURCES.items()
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    ]
    assert importing and [(name, each.name) for name, each in importing if not is_loader(each)] == []


def test_a_games_names_are_chosen_by_imports():
    sources = contents._program("micropython", Chip.RP2040)
    zysk, gonitwa = (set(game_names.used_by(game, sources)) for game in ("zysk", "gonitwa"))
    assert {"engine/zysk/trader.py", "firmware/games/zysk/tutorial.py", "firmware/screens/repairs.py"} <= zysk
    assert [path for path in zysk if "gonitwa" in path] == []
    assert "engine/gonitwa/ai/kernel.py" in gonitwa - zysk


def test_a_module_that_nothing_imports_is_not_shipped():
    sources = {
        "a.py": "def f():\n    from p.b import g",
        "p/__init__.py": "",
        "p/b.py": "",
        "p/c.py": "import a",
    }
    assert reached_from(["a.py"], sources) == ["a.py", "p/__init__.py", "p/b.py"]
    assert reached_from(["a.py"], sources, lambda path: False) == ["a.py"]


def test_the_build_stops_before_a_games_names_need_another_pool():
    sources = dict(contents._program("micropython", Chip.RP2040))
    sources["firmware/games/zysk/tutorial.py"] += "".join(f"\nname_{number} = 1" for number in range(700))
    with pytest.raises(ValueError, match=r"zysk and the drivers have \d{4} names, and 2400 fit"):
        contents.compile_program(sources, contents.RP2040)
