"""players.dat, and the scores that are counted for each player."""

import json

import pytest

from engine.game import PERSON
from firmware.play.seating import seat_names
from firmware.storage.envelope import Unreadable, wrap
from firmware.storage.players import FILE, GUEST, Player, Players, known_players, tally_prefix
from firmware.storage.scores import Scores
from host_sim.formats.stores import MemoryStore
from tests.finished_games import file, resigned
from tests.firmware.console import Console

OLA, TATA = Player([500, 0], "Żaneta", 1, 1), Player([600, 601], "Tata", 11, 0, removed=1, edits=3)


def stored(*people):
    store = MemoryStore()
    players = Players(store)
    players.all = list(people)
    players.write()
    return store


def finish(store, seed, seats, ids, loser):
    match = resigned(seed, 2, loser)
    match.terms.seats, match.terms.players = seats, ids
    file(store, match)


def test_players_are_read_as_they_were_written():
    players = known_players(stored(OLA, TATA))
    assert [vars(each) for each in players.all] == [vars(OLA), vars(TATA)]
    assert [each.name for each in players.present()] == ["Żaneta"]
    assert [players.find(each).name for each in (0, 601)] == ["Żaneta", "Tata"] and not players.find(GUEST)


@pytest.mark.parametrize(
    "rows",
    [
        None,
        [[[], "Ola", 0, 0, 0, 0]],
        [[[0], "Ola", 0, 0, 0, 0]],
        [[[500, GUEST], "Ola", 0, 0, 0, 0]],
        [[[1 << 30], "Ola", 0, 0, 0, 0]],
        [[[500], "", 0, 0, 0, 0]],
        [[[500], "O\vla", 0, 0, 0, 0]],
        [[[500], "Ola" * 4, 0, 0, 0, 0]],
        [[[500], ["O"], 0, 0, 0, 0]],
        [[[500], "Ola", 0.5, 0, 0, 0]],
        [[[500], "Ola", 0, 2, 0, 0]],
        [[[500], "Ola", 0, 0, 0, 0], [[500], "Ala", 0, 0, 0, 0]],
    ],
)
def test_a_file_of_the_wrong_shape_is_damaged(rows):
    with pytest.raises(Unreadable, match="damaged"):
        Players(MemoryStore({FILE: wrap(json.dumps({"players": rows}).encode())})).read()


def test_each_player_has_their_own_scores_and_the_first_has_the_nameless_ones():
    store = MemoryStore()
    finish(store, 1, [PERSON, 1.5], [0, 0], loser=1)
    finish(store, 2, [PERSON, 2], [500, 0], loser=0)
    finish(store, 3, [3, PERSON], [0, 601], loser=0)
    finish(store, 4, [PERSON, PERSON], [500, 600], loser=0)
    finish(store, 5, [PERSON, PERSON], [0, 0], loser=1)  # Nobody knows who these were.
    finish(store, 6, [PERSON, 5], [GUEST, 0], loser=1)
    old = {"gonitwa.1.won": 4, tally_prefix(TATA) + "gonitwa.3.won": 2, "zysk.1.won": 9}
    scores = Scores(store, "gonitwa", old)
    assert scores.tallies(OLA) == {"1.won": 4, "1.5.won": 1, "2.lost": 1, "0.lost": 1}
    assert scores.tallies(TATA) == {"3.won": 3, "0.won": 1}
    assert scores.tallies(None) == {"1.won": 4, "1.5.won": 1}
    assert scores.best(OLA) == 15 and scores.best(Player([700], "Ala", 0, 1)) is None


@pytest.mark.parametrize(
    ("seats", "ids", "names", "expected"),
    [
        ([PERSON, 1], [0, 0], ["", ""], (["Żaneta", "Frog"], ["player-1", "face-1"])),
        ([PERSON, PERSON], [0, 0], ["", ""], (["", ""], ["", ""])),
        ([PERSON, PERSON], [GUEST, 601], ["", "Old name"], (["", "Tata"], ["", "player-11"])),
        ([PERSON, 3], [0, 0], ["A\vvery long name", ""], (["A very lo.", "Cat"], ["", "face-3"])),
        ([PERSON, 3], [777, 0], ["{0}", ""], (["{0}", "Cat"], ["", "face-3"])),
    ],
)
def test_what_the_seats_are_called(monkeypatch, seats, ids, names, expected):
    console = Console(monkeypatch)
    console.press("@game.gonitwa")
    assert seat_names(console.app.words, known_players(stored(OLA, TATA)), seats, ids, names)[:2] == expected
