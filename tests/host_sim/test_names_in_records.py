"""A person's name goes into a record and comes out again as the same text."""

import json

import pytest

from engine.game import PERSON, Terms
from engine.match import Match
from firmware.storage.players import GUEST
from firmware.storage.saves import Save
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import FolderStore, MemoryStore
from host_sim.maps import load_map
from host_sim.records import GAMES
from tests.stores import with_players
from tests.web.visitor import Visitor, contents

NAMES = [
    "Ola",
    "bABCIA Żaneta",
    "Nr #1",
    '"Ola"',
    "'Ala'",
    "„Ela”",
    'a "b" \\ #',
    "O'Hara",
    " a  b ",
    "7",
    "{0}",
]
NAMES += ["<b>&amp;</b>", "computer 2", "person", "Оля 李", "👩\u200d🦰", "a\xa0b\u200b", "n\u0301", "ż" * 64]


def replay(cli, tmp_path, lines, status=0):
    (tmp_path / "game.txt").write_text(f"game gonitwa\nmap gonitwa\n{lines}\n", encoding="utf-8")
    told = cli("replay game.txt --json", status=status)
    return told if status else json.loads(told)["names"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_survives_export_and_replay(cli, tmp_path, name):
    terms = Terms("zysk", load_map("zysk").data, [PERSON, 2, PERSON], {}, names=[name, "", ""])
    Save(FolderStore(tmp_path / "data"), "zysk").write(Match(GAMES["zysk"].start, terms))
    record = cli("export --data-dir data --out records").strip()
    assert json.loads(cli("replay --json", record))["names"] == [name, None, None]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("", None),
        ("seat 2 person # nobody", None),
        ("seat 2 person#nobody", None),
        ('seat 2 person ""', None),
        ("SEAT 2 Person\tCiocia   Ola # the aunt", "Ciocia Ola"),
        ("seat 2 person „Nr #1”  # curly", "Nr #1"),
        ("seat 2 person 'Nr #1'", "Nr #1"),
        ('seat 2 person "C:\\dom"', "C:\\dom"),
        ('seat 2 person "Duży" Jan', '"Duży" Jan'),
    ],
)
def test_a_name_as_people_type_it(cli, tmp_path, line, name):
    assert replay(cli, tmp_path, line) == [None, name]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("seat 1 person " + "a" * 65, "the limit is 64 characters"),
        ("seat 1 person a\x1b[2J", "a\\x1b[2J"),
        ('seat 1 person "a\\nb"', "a\\nb"),
        ("seat 1 computer 2 Ola", "person [NAME]|computer LEVEL"),
    ],
)
def test_an_unfit_name_is_refused_with_its_line(cli, tmp_path, line, cause):
    told = replay(cli, tmp_path, line, status=2)
    assert "game.txt, line 3" in told and cause in told


def test_the_site_gives_a_records_games_to_its_players_and_writes_their_names_again(tmp_path):
    visitor = Visitor(
        tmp_path, with_players(MemoryStore(), ([100, 0], "Tata", 1, 0), ([101], "Ola", 2, 1)).files
    )
    records = [
        f"game gonitwa\nmap gonitwa\nseat 1 person {name}\nseat 2 computer 1\n".encode()
        for name in ("OLA", '"{0} <b> #1 李 ' + "ż" * 40 + '"')
    ]
    for record in records:
        assert not visitor.open({"game.txt": record})
        assert visitor.download() == ("gonitwa.txt", record)
    store = MemoryStore(visitor.stored)
    assert [read_game(store, name)[0].players for name in ("gonitwa", "gonitwa-2")] == [[101, 0], [GUEST, 0]]
    visitor.player._begin("en", None)
    assert sorted(contents(visitor.download()[1]).values()) == sorted(records)
