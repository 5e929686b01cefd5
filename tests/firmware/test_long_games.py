"""A handheld never has all of a long game in one piece, and keeps its earlier actions on a shelf."""

import errno
import re
import struct
from functools import cache
from pathlib import Path

import pytest

from engine.gonitwa.rules import RESIGN
from firmware.storage.envelope import VERSION_AT, WRAPPING, Unreadable
from firmware.storage.glance import glance
from firmware.storage.piecewise import PIECE, envelope_length
from firmware.storage.saves import BLOCK_HEAD, SHELF, Save
from host_sim.backups.holdings import is_kept
from host_sim.formats.stored_games import read_game, read_sound_part
from host_sim.formats.stores import MemoryStore
from host_sim.records.past import past_games
from tests.firmware.console import Console
from tests.stores import flipped
from tools.flash_model import Flash
from tools.staged_games import SEED, dragged_out_gonitwa, is_choosing_a_way, staged, usual

ROUTES = {
    "zysk": "b @dice b a a a a b @surrender right a left up up left b",
    "gonitwa": "b @undo " * 40
    + " b @hint a" * 3
    + " b @log up up up b b @surrender right a left @replay up up up up up up a b @best-move b @restart"
    + " b @leave-study b left @review a",
}


def late_in(monkeypatch, game, held):
    console = Console(monkeypatch)
    when = is_choosing_a_way if game == "zysk" else lambda state: True
    console.files.update(staged(usual(game, SEED), 1, 0.85, when))
    console.desktop.held_actions = held
    console.restart()
    return console


@pytest.mark.parametrize("game", ROUTES)
def test_every_picture_and_every_save_is_as_if_all_actions_were_held(monkeypatch, game):
    shelving, holding = late_in(monkeypatch, game, 0), late_in(monkeypatch, game, 10_000)
    shelving.press(f"@resume.{game}")
    holding.press(f"@resume.{game}")
    assert (
        len(shelving.presenter.match.tape) - len(shelving.files[SHELF]) < 127 and SHELF not in holding.files
    )
    for word in ROUTES[game].split():
        shelving.press(word)
        holding.press(word)
        assert shelving.text() == holding.text() and shelving.pixels() == holding.pixels(), word
    del shelving.files[SHELF]
    assert shelving.files == holding.files and f"{game}.results" in holding.files


def test_a_match_puts_its_actions_away_as_it_grows(monkeypatch):
    console = Console(monkeypatch)
    console.desktop.held_actions = 0
    console.press("@game.zysk @new @ready.family-rules")
    while not console.presenter or console.presenter.match.count < 270:
        console.press("a")
    assert console.files[SHELF] == read_game(console.desktop.store, "zysk")[1][:254]


def test_the_shelf_goes_with_its_match_and_is_in_no_backup(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    console.press("@resume.zysk")
    assert SHELF in console.files and not is_kept(SHELF)
    console.press("b @leave")
    assert SHELF not in console.files


def test_what_a_power_cut_leaves_on_the_shelf_is_not_taken_for_the_next_match(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    actions = read_game(console.desktop.store, "zysk")[1]
    console.files[SHELF] = b"\xff" * 1000
    console.press("@resume.zysk b @surrender right a")
    assert console.finished("past-1-zysk-lost")[1].startswith(actions)


def test_a_game_goes_on_whole_if_the_shelf_cannot_be_written(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    store, actions = console.desktop.store, read_game(console.desktop.store, "zysk")[1]

    def write(name, *parts, write=store.write):
        if name == SHELF:
            raise OSError(errno.ENOSPC)
        write(name, *parts)

    monkeypatch.setattr(store, "write", write)
    console.press("@resume.zysk b @surrender right a")
    assert console.finished("past-1-zysk-lost")[1].startswith(actions)


def test_the_shelf_never_takes_the_last_room_from_the_saves(monkeypatch):
    console = late_in(monkeypatch, "zysk", 0)
    console.desktop.store.capacity += 20 * 1024 - console.desktop.store.room()
    console.press("@resume.zysk a")
    assert console.presenter.match.count > 254 and SHELF not in console.files


def test_nothing_longer_than_the_map_goes_to_or_from_the_store_in_one_piece(monkeypatch):
    console, lengths = Console(monkeypatch), []
    console.files.update(staged(usual("zysk", SEED, 600), 1, 0.98, is_choosing_a_way))
    console.desktop.held_actions, store = 512, console.desktop.store
    terms, actions = read_game(store, "zysk")
    console.files["zysk.log"] = flipped(console.files["zysk.log"], -1)

    def spy(method):
        def call(name, *given):
            answer = method(name, *given)
            lengths.extend(len(each) for each in (answer, *given) if isinstance(each, bytes))
            return answer

        return call

    for name in ("read", "write", "append"):
        monkeypatch.setattr(store, name, spy(getattr(store, name)))
    console.press("@game.zysk @dice b @resume")
    assert "is damaged" in console.text()
    console.press("a")
    while not console.state.early_ends():
        console.press("a")
    console.press("b @surrender right a left b b b")
    del console.files["zysk.results"]
    console.press("@game.zysk @results a @replay")
    assert console.presenter.match.actions.startswith(actions[:-200])
    console.press("b @remove-past right a")
    assert "zysk-1.games" not in console.files and not past_games(store)
    assert len(actions) > 4 * PIECE and max(lengths) == len(terms.map_data)


@cache
def long_save():
    return staged(dragged_out_gonitwa(4200), 1, 0.99)


def with_damaged_length(monkeypatch, start, bit):
    """A long save whose envelope at `start` has that, and a list of how long each read from there on is."""
    store, log, lengths = MemoryStore(long_save()), bytearray(long_save()["gonitwa.log"]), []
    log[start + VERSION_AT + 1 + bit // 8] ^= 1 << bit % 8
    store.files["gonitwa.log"] = bytes(log)
    assert len(log) - start > 4 * PIECE

    def read(name, at=0, length=-1, read=store.read):
        answer = read(name, at, length)
        lengths.append(len(answer) * (at >= start))
        return answer

    monkeypatch.setattr(store, "read", read)
    return Save(store, "gonitwa"), lengths


@pytest.mark.parametrize("bit", range(32))
def test_a_damaged_length_costs_only_the_later_blocks_and_no_long_read(monkeypatch, bit):
    log, actions = long_save()["gonitwa.log"], read_game(MemoryStore(long_save()), "gonitwa")[1]
    header = envelope_length(log)
    first = envelope_length(log[header:])
    save, lengths = with_damaged_length(monkeypatch, header + first, bit)
    assert read_sound_part(save)[1] == actions[: first - WRAPPING - struct.calcsize(BLOCK_HEAD)] != b""
    assert (save.faulty_file, save.sound_bytes) == ("gonitwa.log", header + first)
    assert max(lengths) <= PIECE


@pytest.mark.parametrize("bit", range(32))
def test_a_damaged_length_of_the_header_is_found_without_a_long_read(monkeypatch, bit):
    save, lengths = with_damaged_length(monkeypatch, 0, bit)
    with pytest.raises(Unreadable, match="damaged"):
        read_sound_part(save)
    assert max(lengths) <= PIECE


def test_a_sound_block_that_is_longer_than_a_piece_is_read_whole():
    store, match = MemoryStore(), dragged_out_gonitwa(4200)
    Save(store, "gonitwa").write(match)
    assert (
        read_game(store, "gonitwa")[1] == match.actions
        and glance(store, "gonitwa")[0] == match.state.progress()
    )


def test_a_cut_at_any_moment_of_filing_a_game_longer_than_a_volume_keeps_it_whole(monkeypatch):
    flash, match, console = Flash(blocks=24), dragged_out_gonitwa(4200), Console(monkeypatch)
    match.play(RESIGN)
    Save(flash.store(), "gonitwa").write(match)
    console.desktop.store = flash.store()
    cuts = list(flash.power_cuts(lambda: console.press("@game.gonitwa")))
    assert len(cuts) > 20
    for cut in cuts:
        console.desktop.store = store = cut.store()
        console.restart()
        console.press("@game.gonitwa")
        (name,) = past_games(store)
        assert console.finished(name)[1] == match.actions and "results.draft" not in store.names()


def test_no_screen_asks_for_a_copy_of_all_the_actions():
    sources = (Path(__file__).parents[2] / "firmware").rglob("*.py")
    asks = re.compile(r"\b(match|played|twin)\.actions\b")
    assert [path.name for path in sources if asks.search(path.read_text(encoding="utf-8"))] == []
