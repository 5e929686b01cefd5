"""Breaks each rule in turn, in a temporary copy of the project, and checks that its own tests go red.

python -m tools.break_rules [RULE ...]

Gonitwa's search is broken in the same way, under the name "kernel". Its tests are those that compare it
with its specification, tools/gonitwa_lab/plain_search.py.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

ROOT = Path(__file__).parents[1]
KERNEL = "kernel"
_TESTS_FAILED = 1  # pytest's other failures mean that the tests did not run


class Break(NamedTuple):
    rule: str
    file: str
    right: str
    wrong: str


def breaks() -> list[Break]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Break(rule, file, *edit) for file, edits in listed.items() for rule, *edit in edits]


def _selection(edit: Break) -> str:
    """What the names of the rule's own tests begin with."""
    return f"test_{edit.rule.lower().replace('-', '_')}_"


def _run_tests(folder: Path, selection: str) -> int:
    names = "gonitwa_rules", "zysk_rules", "zysk_credit", "gonitwa_kernel"
    tests = [f"tests/engine/test_{name}.py" for name in names]
    command = [sys.executable, "-m", "pytest", "-xq", "-p", "no:cacheprovider", "-k", selection, *tests]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    if done.returncode not in (0, _TESTS_FAILED):
        raise RuntimeError(f"the tests {selection} could not be run:\n{done.stdout}{done.stderr}")
    return done.returncode


def _is_noticed(folder: Path, edit: Break) -> bool:
    path = folder / edit.file
    source = path.read_text(encoding="utf-8")
    _rewrite(path, source.replace(edit.right, edit.wrong))
    try:
        return _run_tests(folder, _selection(edit)) == _TESTS_FAILED
    finally:
        _rewrite(path, source)


def _rewrite(path: Path, source: str) -> None:
    compile(source, path, "exec")  # a syntax error would fail any test
    path.write_text(source, encoding="utf-8")
    shutil.rmtree(path.with_name("__pycache__"), ignore_errors=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "rules", nargs="*", type=str.lower, metavar="RULE", help="such as G6 or kernel (default: all)"
    )
    rules = parser.parse_args().rules
    chosen = [edit for edit in breaks() if not rules or edit.rule.lower() in rules]
    if not chosen:
        parser.error("no such rule")
    os.environ.pop("PYTHONPYCACHEPREFIX", None)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for room in ("engine", "firmware", "boards", "host_sim", "tests", "tools"):
            shutil.copytree(ROOT / room, folder / room, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", folder)
        if _run_tests(folder, " or ".join(sorted({_selection(edit) for edit in chosen}))):
            print("The tests fail before anything is broken.")
            return 1
        missed = [edit for edit in tqdm(chosen, unit="break") if not _is_noticed(folder, edit)]
    for edit in missed:
        print(f"{edit.rule} stayed green in {edit.file}: {edit.right!r} -> {edit.wrong!r}")
    rule_count = len({edit.rule for edit in chosen} - {KERNEL})
    in_kernel = sum(edit.rule == KERNEL for edit in chosen)
    print(f"{len(chosen) - len(missed)} of {len(chosen)} breaks turned a test red.", end=" ")
    print(f"{len(chosen) - in_kernel} were in {rule_count} rules, and {in_kernel} in the search kernel.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
