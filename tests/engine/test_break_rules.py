"""Keeps tools/break_rules.py in step with the rules and with the source."""

import re

import pytest

from host_sim.records import GAMES
from tools import break_rules
from tools.break_rules import KERNEL, ROOT, breaks


def test_every_documented_rule_has_a_break():
    pages = "".join((ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8") for game in GAMES)
    numbered = set(re.findall(r"^- \*\*([GZ]\d+)\.\*\*", pages, re.MULTILINE))
    assert len(numbered) == 12 + 29
    assert {edit.rule for edit in breaks()} == numbered.union(
        {KERNEL}, *(game.house_rules for game in GAMES.values())
    )


def test_every_break_fits_the_source():
    assert [
        edit for edit in breaks() if (ROOT / edit.file).read_text(encoding="utf-8").count(edit.right) != 1
    ] == []


@pytest.mark.soak
def test_every_break_turns_its_rules_tests_red(monkeypatch):
    monkeypatch.setattr("sys.argv", ["break_rules"])
    assert break_rules.main() == 0
