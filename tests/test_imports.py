"""Imports run one way: from host_sim to firmware to engine, and in no circle. Boards import nothing."""

import ast
import graphlib
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ROOMS = {"engine", "firmware", "boards", "host_sim", "tools", "tests"}
MAY_IMPORT = {
    "boards": set(),
    "engine": {"engine"},
    "firmware": {"firmware", "engine", "boards"},
    "host_sim": {"host_sim", "firmware", "engine", "boards"},
}
# Built into both MicroPython and CircuitPython, and knowing no pin, file or clock.
FOR_THE_ENGINE = {"array", "binascii", "hashlib", "json", "micropython", "struct", "sys"}


def sources(room):
    found = sorted((ROOT / room).rglob("*.py"))
    assert found
    return found


def imported(node, for_types_too):
    """The top-level name of everything that a tree imports."""
    if isinstance(node, ast.Import):
        return {alias.name.split(".")[0] for alias in node.names}
    if isinstance(node, ast.ImportFrom):
        assert not node.level, "a relative import would get round this test"
        return {node.module.split(".")[0]}
    guarded = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    children = node.orelse if guarded and not for_types_too else ast.iter_child_nodes(node)
    return set().union(*(imported(child, for_types_too) for child in children))


def strays(room, is_stray, for_types_too):
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in sources(room)}
    pairs = ((path, name) for path, tree in trees.items() for name in imported(tree, for_types_too))
    return [f"{path.relative_to(ROOT)} imports {name}" for path, name in pairs if is_stray(name)]


@pytest.mark.parametrize("room", MAY_IMPORT)
def test_imports_run_one_way(room):
    assert strays(room, lambda name: name in ROOMS - MAY_IMPORT[room], for_types_too=True) == []


def test_the_engine_imports_only_what_every_runtime_has():
    assert strays("engine", lambda name: name not in FOR_THE_ENGINE | {"engine"}, for_types_too=False) == []


def test_micropython_loads_every_module_of_the_engine(micropython):
    paths = (path.relative_to(ROOT).with_suffix("") for path in sources("engine"))
    script = "\n".join(f"import {'.'.join(path.parts).removesuffix('.__init__')}" for path in paths)
    done = subprocess.run([micropython, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr


def module_graph(texts):
    """For each module, those that it names in any import: for types only, or inside a function, too."""
    graph = {}
    for module, text in texts.items():
        named = set()
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                named.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                full = (f"{node.module}.{alias.name}" for alias in node.names)
                named.update(name if name in texts else node.module for name in full)
        graph[module] = named & texts.keys()
    return graph


def circle_in(texts):
    return circle_of(module_graph(texts))


def circle_of(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def texts_of(*rooms):
    paths = [path.relative_to(ROOT) for room in rooms for path in sources(room)]
    return {
        ".".join(path.with_suffix("").parts).removesuffix(".__init__"): (ROOT / path).read_text("utf-8")
        for path in paths
    }


def test_no_modules_import_each_other_in_a_circle():
    assert circle_in(texts_of("engine", "firmware", "boards", "host_sim", "tools")) == []


@pytest.mark.parametrize(
    "back",
    ["if TYPE_CHECKING:\n    from room.a import A", "def f():\n    from room import a", "import room.a"],
)
def test_the_check_sees_a_circle_however_it_is_closed(back):
    assert set(circle_in({"room": "", "room.a": "from room.b import B", "room.b": back})) == {
        "room.a",
        "room.b",
    }


def circles_among_folders(texts):
    """In each folder, the circle that its files and subfolders form, if a subfolder counts as one thing."""
    graphs = {}
    for module, used in module_graph(texts).items():
        for other in used:
            ours, theirs = module.split("."), other.split(".")
            depth = len(os.path.commonprefix([ours, theirs]))
            user, target = (".".join(words[: depth + 1]) for words in (ours, theirs))
            graphs.setdefault(tuple(ours[:depth]), {}).setdefault(user, set()).add(target)
    return [circle for graph in graphs.values() if (circle := circle_of(graph))]


@pytest.mark.parametrize("room", ["engine", "firmware", "host_sim"])
def test_imports_run_one_way_between_folders(room):
    assert circles_among_folders(texts_of(room)) == []


def test_the_check_sees_folders_that_import_each_other_though_no_files_do():
    texts = {"room.a.x": "import room.b.x", "room.b.x": "", "room.b.y": "import room.a.y", "room.a.y": ""}
    assert circle_in(texts) == []
    assert [set(circle) for circle in circles_among_folders(texts)] == [{"room.a", "room.b"}]


def test_a_match_needs_none_of_the_screens_round_it():
    graph = module_graph(texts_of("firmware"))
    used = {other for name in graph if name.startswith("firmware.play.") for other in graph[name]}
    assert used and not {name for name in used if name.startswith("firmware.screens")}


def test_the_hosts_rooms_import_in_the_order_that_the_architecture_lists():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    tree = page.partition("\nhost_sim/")[2].partition("\ntools/")[0]
    order = [*re.findall(r"^  (\w+)", tree, re.M), "__main__"]
    for name, used in module_graph(texts_of("host_sim")).items():
        if name != "host_sim":
            allowed = order[: order.index(name.split(".")[1]) + 1]
            assert {other.split(".")[1] for other in used - {"host_sim"}} <= set(allowed), name


def test_only_one_module_of_the_host_knows_how_an_own_map_is_named():
    knowing = [name for name, text in texts_of("host_sim").items() if "map-own" in text]
    assert knowing == ["host_sim.formats.own_maps"]


def test_device_code_imports_no_module_by_a_name_in_a_string():
    texts = texts_of("engine", "firmware")
    drivers = "firmware.drivers."  # they name packages and `__main__` while the path is being set up
    assert [
        name for name, text in texts.items() if "__import__" in text and not name.startswith(drivers)
    ] == []


def test_only_the_list_of_games_imports_a_games_code():
    own = ("engine.zysk", "engine.gonitwa", "firmware.games.")
    graph = module_graph(texts_of("engine", "firmware"))
    users = {name for name, used in graph.items() if any(other.startswith(own) for other in used)}
    assert {name for name in users if not name.startswith(own)} == {"firmware.app"}
