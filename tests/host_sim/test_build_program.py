"""The build keeps a program equal to its source, or refuses it."""

import ast
import builtins
import traceback
from types import ModuleType

import pytest

from host_sim.deploy.build import contents, modules
from host_sim.deploy.build.parsed_module import Module, UnsafeCode, module_name_of
from host_sim.deploy.build.program import shipped_source
from host_sim.deploy.build.stripping import strip
from host_sim.deploy.build.unparse import unparse_in_place
from host_sim.formats.board_file import load_board

SOURCES = modules.sources("engine") | modules.sources("firmware")
CONST = "from engine.const import const\n"
LIBRARY = {
    "engine/__init__.py": "",
    "engine/const.py": SOURCES["engine/const.py"],
    "engine/viper.py": SOURCES["engine/viper.py"],
    "engine/sizes.py": CONST + "ONE = const(1)\nTWO = const(ONE + ONE)\nLESS = const(-ONE)",
    "engine/loud.py": CONST + "print('loud is loaded')\nTEN = const(10)\ndef f(): return TEN",
    "engine/indirect.py": CONST + "import engine.loud\nSIX = const(6)",
    "engine/passing.py": "from engine.sizes import TWO\nfrom engine import sizes as s\nFOUR = TWO * s.TWO",
    "noisy/__init__.py": "print('noisy is loaded')",
    "noisy/sizes.py": CONST + "FIVE = const(5)",
}
GAME = "firmware/games/zysk/screen.py"
PACKAGES = {f"{path}/__init__.py": "" for path in ("firmware", "firmware/games", "firmware/games/zysk")}


def program(text):
    return LIBRARY | PACKAGES | {GAME: text}


def run(sources):
    """Import the game's module. Return what was printed, with any traceback, and the modules loaded."""
    paths = {module_name_of(path): path for path in sources}
    printed, loaded = [], {}

    def load(name):
        package, _, last = name.rpartition(".")
        parent = package and load(package)
        if name not in loaded:
            loaded[name] = module = ModuleType(name)
            module.__builtins__ = vars(builtins) | {"__import__": find, "print": lambda *a: printed.append(a)}
            exec(compile(sources[paths[name]], paths[name], "exec"), vars(module))
            if parent:
                setattr(parent, last, module)
        return loaded[name]

    def find(name, _globals=None, _locals=None, names=(), level=0):
        if name.partition(".")[0] not in paths:
            return __import__(name, fromlist=names)
        module = load(name)
        for each in names or ():
            if not hasattr(module, each):
                load(f"{name}.{each}")
        return module if names else load(name.partition(".")[0])

    try:
        load(module_name_of(GAME))
    except ZeroDivisionError as error:
        frames = traceback.extract_tb(error.__traceback__)
        printed.append([(frame.name, frame.lineno) for frame in frames if frame.filename in sources])
    return printed, set(loaded)


EQUAL = {
    "global": "_x = 1\ndef _bump():\n global _x\n _x += 1\n_bump()\nprint(_x)",
    "except as": "def f(a):\n e = 0\n try: int(a)\n except ValueError as e: return str(e)\nprint(f('x'))",
    "capitals assigned twice": "LIMIT = 1\nprint(LIMIT)\nLIMIT = 2\nprint(LIMIT)",
    "keyword-only rebound": "def f(*, size=1):\n size += 1\n return size\nprint(f())",
    "*args rebound": "def f(*rest, **named):\n rest = rest[1:]\n named = len(named)\n return rest, named\n"
    "print(f(1, 2))",
    "a library's method": "import hashlib\nh = hashlib.sha256()\ndigest = h.digest()\nprint(digest)",
    "traceback": '"""Two\nlines."""\ndef _inner(\n a: int,\n):\n'
    ' """Words."""\n if a: a = 0; 1 / a\n_inner(1)',
    "negative": "from engine.sizes import LESS as L, TWO\n"
    "print(L ** TWO, 1 - L, L.real, TWO.real, f'{L:>{TWO}}')",
    "module attribute": "from engine import sizes as z\nimport engine.sizes\nprint(z.TWO, engine.sizes.ONE)",
    "inside functions": "def f():\n from engine.sizes import TWO\n return [TWO for _ in 'ab']\n"
    "def g():\n from engine.sizes import TWO\n return TWO\nprint(f(), g())",
    "alias unrelated to a local": "from engine import sizes\ndef f(sizes=sizes.ONE): return sizes\n"
    "print(f())",
    "re-export": "from engine.passing import TWO, s\nfrom engine import passing\n"
    "print(TWO, s.ONE, passing.s.LESS)",
    "getattr": "from engine import sizes\nprint(getattr(sizes, 'TW' + 'O'))",
    "getattr of a re-export": "from engine import passing\nprint(getattr(passing, 'TW' + 'O'))",
    "module passed on": "from engine import sizes\ndef f(m): return m.TWO\nprint(f(sizes))",
    "module named in a string": "print(__import__('engine.sizes').sizes.TWO)",
    "module looked up by name": "import engine as e\nfrom engine.sizes import ONE\n"
    "print(getattr(e, 'sizes').TWO)",
    "import in a class": "class A:\n from engine.sizes import TWO\nprint(getattr(A, 'TW' + 'O'))",
    "import for its effect": "def f():\n from engine import loud\nprint(1)\nf()",
    "constant of a module with an effect": "print(1)\nfrom engine.loud import TEN\nprint(TEN)",
    "alias of a module with an effect": "from engine import loud, sizes\nprint(loud.TEN, sizes.ONE)",
    "constant beside a function": "from engine.loud import TEN, f\nprint(TEN, f())",
    "effect at one remove": "from engine.indirect import SIX\nprint(SIX)",
    "effect of a package": "from noisy.sizes import FIVE\nprint(FIVE)",
    "emptied modules": "from engine import sizes\nprint(sizes.ONE)\n"
    "sizes.__dict__.clear()\nglobals().clear()",
    "own attribute": "class A:\n def __init__(self): self.TWO = 3\nprint(A().TWO)",
    "bare annotation": "def f():\n x = 1\n def g():\n  x: int\n  def h():\n   nonlocal x\n   x = 2\n  h()\n"
    " g()\n return x\nprint(f())",
    "emptied blocks": "try:\n 'a'\nfinally:\n 'b'\nclass A:\n size: int\nfor _ in 'a': ...\nelse: print(1)",
    "else of TYPE_CHECKING": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n a = 1\nelse:\n a = 2\nprint(a)",
    "tuples": "a, = 1,\nb = c = ()\n[] = d = ()\na, *e = *'xy', a\nprint(a, b, c, d, e)",
    "viper as plain Python": "from engine.viper import micropython, ptr8\n@micropython.viper\n"
    "def f(a: ptr8) -> int: return ptr8(a)[0]\nprint(f(b'a'))",
}


@pytest.mark.parametrize("case", EQUAL)
def test_the_built_program_prints_what_its_source_prints(case):
    source = program(EQUAL[case])
    expected, _ = run(source)
    assert expected and run(shipped_source(source, viper=False))[0] == expected


REBINDINGS = [
    "N = 2",
    "N = const(1)",
    "N += 1",
    "del N",
    "a, *N = 1, 2",
    "def f(N): pass",
    "def f(N, /): pass",
    "def f(*, N): pass",
    "def f(*N): pass",
    "def f(**N): pass",
    "f = lambda N: N",
    "def f(): global N",
    "def f(): N: int",
    "def N(): pass",
    "async def N(): pass",
    "class N: pass",
    "class A: N = 2",
    "for N in (): pass",
    "with open('a') as N: pass",
    "a = [N for N in ()]",
    "a = [(N := b) for b in ()]",
    "import sys as N",
    "from engine.sizes import TWO as N",
]
REFUSED = [
    *(
        (f"{CONST}{first}\n{again}", 3, "N is a constant (line 2), and is bound again here")
        for first in ("N = const(1)", "from engine.sizes import ONE as N")
        for again in REBINDINGS
        if "const" not in again or "const" in first
    ),
    (CONST + "N = const(1)\ntry: pass\nexcept OSError as N: pass", 4, "bound again"),
    ("def f():\n from engine.sizes import ONE\n def g():\n  nonlocal ONE", 4, "bound again"),
    ("def f():\n from engine.sizes import ONE\ndef g(): return ONE", 3, "only in another scope"),
    (CONST + "print(N)\nN = const(1)", 2, "read before line 3"),
    ("from engine import sizes\nsizes.ONE = 2", 2, "is changed here"),
    ("from engine import sizes\nsizes.ONE += 2", 2, "is changed here"),
    ("import engine.sizes\ndel engine.sizes.ONE", 2, "is changed here"),
    ("from engine import passing\npassing.s = None", 2, "is changed here"),
    ("def f(module): module.ONE = 2", 1, "may be a constant"),
    ("def f(module): setattr(module, 'ONE', 2)", 1, "may be a constant"),
    ("from engine import sizes\nsetattr(sizes, input(), 2)", 2, "could change a constant"),
    ("from engine import sizes\nsizes.__dict__.update(ONE=2)", 2, "__dict__"),
    ("from engine import sizes\ndef f(sizes): return sizes.ONE", 2, "does not only name engine.sizes"),
    ("from engine import sizes\ndef f():\n global sizes\nsizes.ONE", 4, "does not only name engine.sizes"),
    ("import engine\nengine.sizes.ONE", 2, "only another file imports it"),
    ("from engine.sizes import *", 1, "spell out"),
    ("from . import other", 1, "spell out"),
    (CONST + "N = const(1)\nglobals()['N']", 3, "globals()"),
    (CONST + "N = const(1)\neval('N + 1')", 3, "eval()"),
    *((f"{CONST}N = const({v})", 2, "not a whole number") for v in ("1.5", "4 / 2", "'a'", "True", "1 // 0")),
    *((f"{CONST}a = 1\nN = const({v})", 3, "not arithmetic") for v in ("a", "len('a')", "(1, 2)")),
    (CONST + "def f():\n N = const(1)", 3, "at the top level"),
    (CONST + "if input():\n N = const(1)", 3, "at the top level"),
    (CONST + "N = M = const(1)", 2, "at the top level"),
    ("import micropython\nN = micropython.const(1)", 2, "at the top level"),
    ("from micropython import const as c", 1, "at the top level"),
    ("const = abs\nN = const(-1)", 2, "must come from"),
    (CONST + "__N = const(1)", 2, "two underscores"),
    ("TYPE_CHECKING = True", 1, "the build removes it"),
    ("TYPE_CHECKING = False\nif not TYPE_CHECKING: pass", 2, "the build removes it"),
    ("def f():\n if TYPE_CHECKING: yield", 2, "outside functions"),
    ("'Words.'\nprint(__doc__)", 2, "the build removes it"),
    ("try: pass\nexcept* OSError: pass", 1, "neither `match` nor"),
    ("def f(a: print(1)): pass", 1, "annotation runs code"),
]


@pytest.mark.parametrize(("text", "line", "cause"), REFUSED)
def test_unsafe_code_is_refused_with_its_file_line_and_cause(text, line, cause):
    with pytest.raises(UnsafeCode) as refusal:
        shipped_source(program(text), viper=True)
    assert str(refusal.value).startswith(f"{GAME}:{line}: ") and cause in str(refusal.value)


def test_constants_become_numbers_and_a_module_of_constants_is_neither_loaded_nor_shipped():
    text = "from engine import sizes\nfrom engine.sizes import LESS\n"
    text += "def _f(size):\n return sizes.TWO * size - LESS"
    built = shipped_source(program(text), viper=True)
    assert built[GAME] == "\n\ndef _f(size):\n return 2 * size - -1\n"
    assert not {"engine/sizes.py", "engine/const.py", "engine/viper.py"} & built.keys()
    assert run(built)[1] == {"firmware", "firmware.games", "firmware.games.zysk", module_name_of(GAME)}


def test_vipers_stand_ins_stay_only_where_code_looks_them_up():
    text = EQUAL["viper as plain Python"]
    built = shipped_source(program(text), viper=True)
    assert "engine/viper.py" not in built and "def f(a: ptr8) -> int:" in built[GAME]
    built = shipped_source(program(text + "\nptr8(b'')"), viper=True)
    assert "engine/viper.py" in built and built[GAME].startswith("from engine.viper import ptr8\n")


def test_a_module_for_type_checkers_is_not_shipped_and_may_not_be_imported():
    types = {"engine/types.py": "from typing import Protocol\nclass A(Protocol): ..."}
    assert "engine/types.py" not in shipped_source(program("") | types, viper=True)
    with pytest.raises(UnsafeCode, match=f"{GAME}:2: .*engine.types needs `typing`"):
        shipped_source(program("def f():\n from engine.types import A") | types, viper=True)


def test_stripping_keeps_only_what_runs():
    text = (
        '"About."\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n import typing\n__all__ = ["A"]\nclass A:\n'
        ' "Words."\n size: int\n'
        "@micropython.viper\ndef f(x: ptr8, y: int = 2) -> int:\n z: int = 1\n return z"
    )
    built = shipped_source({"a.py": text}, viper=False)["a.py"]
    assert ast.dump(ast.parse(built)) == ast.dump(
        ast.parse("class A: pass\ndef f(x, y=2):\n z = 1\n return z")
    )


def test_unparsing_changes_neither_the_code_nor_the_line_of_any_statement():
    def lines(tree):
        kept = (
            node for node in ast.walk(tree) if isinstance(node, ast.stmt) and not isinstance(node, ast.Pass)
        )
        return [node.lineno for node in kept]

    for path, text in SOURCES.items():
        module = Module(path, text)
        assert ast.dump(ast.parse(unparse_in_place(module.tree))) == ast.dump(module.tree)
        strip(module, viper=True)
        assert lines(ast.parse(unparse_in_place(module.tree))) == lines(module.tree), path


def test_a_handheld_gets_no_module_that_it_would_never_load():
    shipped = contents.for_circuitpython(load_board("picopad"), [])
    assert shipped["prl/firmware/app.mpy"].startswith(b"C\x06\x00")  # CircuitPython's, with no machine code
    never = ("engine/const", "firmware/platform", "firmware/device")
    assert not {f"prl/{name}.mpy" for name in never} & shipped.keys()


@pytest.mark.parametrize(("bases", "is_kept"), [("", False), ("(dict)", True)])
def test_a_method_that_a_subclass_must_supply_is_left_out_unless_it_may_hide_another(bases, is_kept):
    text = (
        f'class A{bases}:\n    def get(self):\n        """Supply it."""\n        raise NotImplementedError\n'
    )
    assert ("def get" in shipped_source({"a.py": text}, viper=False)["a.py"]) == is_kept
