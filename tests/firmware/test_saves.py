"""Never lose a game: the firmware's saves and its store, on real littlefs."""

import itertools
import json
import struct
from binascii import crc32

import pytest

from engine.game import SEALED
from engine.match import Match
from firmware.storage.envelope import VERSION, Unreadable, unwrap, wrap
from firmware.storage.finished_games import stored_games
from firmware.storage.saves import Save
from firmware.storage.set_aside import set_aside
from host_sim.formats.stored_games import read_game, read_whole
from host_sim.maps import load_map
from host_sim.records import GAMES
from tests.fuzzing import mutants, rounds
from tests.random_play import random_actions, random_match, random_terms
from tools.flash_model import BLOCKS, Flash

MAPS = {game: load_map(game).data for game in GAMES}
LONG_GAME = 166  # a seed
SMALL = 24  # blocks: littlefs soon comes round to reuse them, and a copy is cheap


def played(actions, seed=2, game="gonitwa"):
    """A match of exactly this length, without house rules."""
    terms = random_terms(game, MAPS[game], seed)
    terms.options = {}
    match = random_match(GAMES[game].start, terms, actions)
    assert match.count == actions
    return match


def as_stored(match):
    return vars(match.terms), bytes(match.actions[: match.count])


def opened(flash, name="gonitwa"):
    """What the next start finds."""
    game = read_game(flash.store(), name)
    return game and (vars(game[0]), bytes(game[1]))


def saved(match, blocks=SMALL):
    """A flash on which the match was saved as it went, and the Save that did it."""
    flash = Flash(blocks=blocks)
    save, end = Save(flash.store(), match.terms.game), match.count
    for count in [*range(0, end, 10), end]:
        match.seek(count)
        save.write(match)
    return flash, save


def resumed(flash, game="gonitwa"):
    save = Save(flash.store(), game)
    terms, actions = read_whole(save)
    match = Match(GAMES[game].start, terms)
    match.tape.extend(bytes(actions))
    match.seek(len(actions))
    match.unsaved = match.count
    return save, match


def assert_survives(flash, save, match, before):
    """Save the match. After any cut, the game is as it was or as it is, and can be played on."""
    game, after = match.terms.game, as_stored(match)
    cuts = 0
    for cut in flash.power_cuts(lambda: save.write(match)):
        cuts += 1
        found = opened(cut, game)
        assert found in (before, after)
        if found and cuts % 2:
            again, going_on = resumed(cut, game)
            for action in going_on.state.legal()[:1]:
                going_on.play(action)
            again.write(going_on)
            assert opened(cut, game) == as_stored(going_on)
    assert cuts
    assert opened(flash, game) == after
    return after


@pytest.mark.parametrize(
    ("blocks", "longest"), [(SMALL, 110), pytest.param(BLOCKS, 4000, marks=pytest.mark.soak)]
)
@pytest.mark.parametrize("game", GAMES)
def test_a_cut_at_any_write_or_erase_loses_at_most_the_last_action(game, blocks, longest):
    flash, match = Flash(blocks=blocks), played(0, seed=LONG_GAME, game=game)
    save = Save(flash.store(), game)
    stored = assert_survives(flash, save, match, None)
    for action in random_actions(match.state, LONG_GAME, longest):
        match.play(action)
        stored = assert_survives(flash, save, match, stored)
    assert match.count >= 110
    assert flash.erased_blocks()


def test_a_cut_while_saving_an_undo_a_redo_or_another_move():
    match = played(204)
    flash, save = saved(match)
    stored = as_stored(match)
    for count in (198, 150, 204, 90):  # within the tip, into the log, forward again, a block further back
        match.seek(count)
        stored = assert_survives(flash, save, match, stored)
    for action in random_actions(match.state, 77, 120):
        match.play(action)
        if match.count % 16 == 0:
            stored = assert_survives(flash, save, match, stored)
    assert stored[1][90:] != bytes(played(204).actions[90 : len(stored[1])])


def test_an_undo_just_after_resuming_is_kept():
    flash, _ = saved(played(204))
    save, match = resumed(flash)
    match.seek(60)
    save.write(match)
    save, match = resumed(flash)
    for action in random_actions(match.state, 77, 150):
        match.play(action)
        save.write(match)
    assert opened(flash) == as_stored(match)


@pytest.mark.parametrize("old_length", [40, 204])
@pytest.mark.parametrize("seed", [2, 3], ids=["on the very same terms", "on others"])
def test_the_tip_that_an_old_game_left_behind_is_never_taken_for_a_new_ones(seed, old_length):
    flash, _ = saved(played(old_length))
    flash.store().remove("gonitwa.log")
    assert_survives(flash, Save(flash.store(), "gonitwa"), played(0, seed), None)


def test_a_roll_once_stored_cannot_be_taken_back_by_resuming():
    match = played(0, game="zysk")
    for action in random_actions(match.state, 2):
        if ("rolled",) in [event[:1] for event in match.play(action)]:
            break
    _, again = resumed(saved(match)[0], "zysk")
    assert (again.state.dice, again.state.undo_mark(), again.can_undo()) == (match.state.dice, SEALED, False)


def test_each_game_has_a_save_of_its_own():
    flash, _ = saved(chase := played(100))
    Save(flash.store(), "zysk").write(trade := played(70, game="zysk"))
    assert (opened(flash), opened(flash, "zysk")) == (as_stored(chase), as_stored(trade))


def test_a_full_flash_is_an_error_that_loses_nothing_and_passes():
    match = played(300)
    match.seek(50)
    flash = Flash(blocks=12)
    store = flash.store()
    save = Save(store, "gonitwa")
    save.write(match)
    with pytest.raises(OSError):
        for number in itertools.count():
            store.write(f"filler{number}", bytes(3000))
    stored, failures = as_stored(match), 0
    for count in range(60, 301, 10):
        match.seek(count)
        try:
            save.write(match)
            stored = as_stored(match)
        except OSError:
            failures += 1
        assert opened(flash) == stored
    assert failures
    store.remove("filler0")
    store.remove("filler1")
    save.write(match)
    assert opened(flash) == as_stored(match)


def test_saving_writes_no_more_in_a_game_ten_times_as_long():
    def bytes_written(length):
        match = played(0)
        flash = Flash()
        save = Save(flash.store(), "gonitwa")
        for count in range(length):
            match.tape.extend(bytes(1))  # a save does not look into them
            match.count += 1
            if count == length - 480:
                flash.changes.clear()
            save.write(match)
        return sum(len(data) for _, data in flash.changes)

    assert bytes_written(4800) < 1.1 * bytes_written(480)


@pytest.mark.parametrize("ending", [".log", ".tip"])
def test_any_changed_byte_is_noticed(ending):
    store = saved(played(204))[0].store()
    good = store.read("gonitwa" + ending)
    for index in [*range(20), *range(20, len(good), 37), *range(len(good) - 20, len(good))]:
        store.write("gonitwa" + ending, good[:index] + bytes([good[index] ^ 16]) + good[index + 1 :])
        with pytest.raises(Unreadable):
            read_game(store, "gonitwa")


def test_a_log_that_lost_its_end_is_noticed():
    store = saved(played(204))[0].store()
    log = store.read("gonitwa.log")
    for length in (0, 5, unwrap(log)[1], len(log) - 1):
        store.write("gonitwa.log", log[:length])
        with pytest.raises(Unreadable, match="damaged"):
            read_game(store, "gonitwa")


def test_a_newer_save_is_told_from_a_damaged_one_and_set_aside_whole():
    flash, _ = saved(played(50))
    store, kept = flash.store(), {}
    frame = b"PRL" + struct.pack("<BI", VERSION + 1, 6) + b"future"
    for number in (1, 2):
        store.write("gonitwa.log", frame + struct.pack("<I", crc32(frame)))
        kept |= {f"aside-{number}-{name}": store.read(name) for name in ("gonitwa.log", "gonitwa.tip")}
        save = Save(store, "gonitwa")
        with pytest.raises(Unreadable, match="newer"):
            read_whole(save)
        assert set_aside(store, save.faulty_file) == f"aside-{number}-gonitwa.log"
        Save(store, "gonitwa").write(played(number))
    assert {name: store.read(name) for name in kept} == kept
    assert stored_games(store) == ["gonitwa"]


@rounds(400, 20_000)
def test_fuzzed_saves_are_read_or_refused(count):
    """The damage lies inside frames whose checksums are right, where it reaches the most code."""
    store = saved(played(110, seed=LONG_GAME, game="zysk"))[0].store()
    log = store.read("zysk.log")
    header, end = unwrap(log)
    terms, map_data = header.split(b"\n")
    assert json.loads(terms)["game"] == "zysk"
    logs = itertools.chain(
        (wrap(mutant + b"\n" + map_data) for mutant in mutants(terms, count)),
        (log[:end] + wrap(mutant) for mutant in mutants(unwrap(log, end)[0], count // 4)),
    )
    refused = 0
    for mutant in logs:
        store.write("zysk.log", mutant)
        try:
            read_game(store, "zysk")
        except Unreadable:
            refused += 1
    assert count / 2 < refused < count * 5 / 4
