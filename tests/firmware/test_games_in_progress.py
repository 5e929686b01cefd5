"""Several games of one kind are in progress at once, and none is ever in another's way."""

from functools import cache

import pytest

from engine.game import PERSON, Terms
from engine.match import Match
from firmware.app import find_game
from firmware.storage.glance import glance
from firmware.storage.in_progress import in_progress, new_save, put_first
from firmware.storage.players import Player, Players
from firmware.storage.results import read_results
from firmware.storage.saves import OVER, Save
from firmware.storage.settings import LANGUAGES
from firmware.ui import keys
from firmware.ui.context import FOREVER
from host_sim.formats.stored_games import read_game, read_whole
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from host_sim.sim.commentary import Commentary
from tests.finished_games import resigned
from tests.firmware.console import SIZES, Console
from tests.firmware.test_history import stored_by
from tests.random_play import random_actions
from tools.flash_model import Flash
from tools.tour import chosen_row

FAMILY = {101: "Mama", 102: "Tata", 103: "Aleksandra", 104: "Przemysław"}


def add_family(store):
    players = Players(store)
    players.all = [Player([each], name, 0, each % 2) for each, name in FAMILY.items()]
    players.write()


@cache
def map_of(game):
    return load_map(game).data


def begun(game, ids, actions, seed=1, options=None):
    """A match between these players, which stands at a person's choice after about so many actions."""
    terms = Terms(game, map_of(game), [PERSON] * len(ids), options or {}, seed, players=list(ids))
    match = Match(find_game(game).start, terms)
    for action in random_actions(match.state, seed):
        if match.count >= actions and match.state.actor >= 0 and getattr(match.state, "lifted", -1) < 0:
            break
        match.play(action)
    return match


def keep(store, match):
    save = new_save(store, match.terms.game)
    put_first(save)
    save.write(match)
    return save


def actions_by_name(store, game="gonitwa"):
    return {name: bytes(read_game(store, name)[1]) for name in in_progress(store, game)}


@pytest.fixture
def three(monkeypatch):
    """Games of Gonitwa at moves 3, 8 and 13, which were played in that order."""
    console = Console(monkeypatch)
    add_family(console.desktop.store)
    for seed, ids in enumerate([(101, 102), (103, 104), (102, 103)]):
        match = begun("gonitwa", ids, 30, seed)
        for action in random_actions(match.state, seed):
            if match.state.plies == 6 + 10 * seed:
                break
            match.play(action)
        keep(console.desktop.store, match)
    return console


def test_a_new_game_asks_nothing_and_leaves_the_others_as_they_are(three):
    before = actions_by_name(three.desktop.store)
    three.press("@game.gonitwa @new @start")
    assert three.state.setting_up
    assert actions_by_name(three.desktop.store) == before | {"gonitwa-4": b""}
    three.press("b @leave @resume")
    assert "Before the first move" in three.text()


def test_continue_lists_the_players_and_the_move_with_the_game_played_last_first(three):
    three.press("@resume.gonitwa")
    assert " ".join(three.text().split()).startswith(
        "Games in progress Tata, Aleksandra move 13 Aleksandra +1 move 8 Mama, Tata move 3"
    )
    three.press("down down a")
    assert three.presenter.names == ["Mama", "Tata"] and three.state.plies == 6
    three.restart()
    three.press("@resume.gonitwa")
    assert chosen_row(three.app) == "Mama, Tata"
    assert in_progress(three.desktop.store, "gonitwa") == ["gonitwa", "gonitwa-3", "gonitwa-2"]


def test_an_only_game_is_resumed_with_one_press_under_any_name(three):
    for name in ("gonitwa.log", "gonitwa-3.log"):
        del three.files[name]
    three.press("a")
    assert three.state.plies == 16 and "A lift" in three.text()


def test_the_chosen_game_opens_even_if_the_order_cannot_be_stored(three, monkeypatch):
    def full(name, *parts):
        raise OSError(name)

    monkeypatch.setattr(three.desktop.store, "write", full)
    three.press("@resume.gonitwa down a")
    assert three.presenter.match.state.plies == 16


def test_a_damaged_order_hides_no_game(three):
    three.files["gonitwa.order"] = b"rubbish"
    assert sorted(in_progress(three.desktop.store, "gonitwa")) == ["gonitwa", "gonitwa-2", "gonitwa-3"]


def test_the_list_reads_no_map(three, monkeypatch):
    read, pieces = three.desktop.store.read, []
    monkeypatch.setattr(three.desktop.store, "read", lambda *what: pieces.append(read(*what)) or pieces[-1])
    three.press("@resume.gonitwa")
    assert "move 13" in three.text() and max(len(piece or b"") for piece in pieces) <= 320


@pytest.mark.parametrize("game", ["gonitwa", "zysk"])
def test_a_glance_agrees_with_the_match_after_every_action(game):
    store, match = MemoryStore(), begun(game, (0, 0), 0)
    save = new_save(store, game)
    for action in random_actions(match.state, 3, 300):
        match.play(action)
        save.write(match)
        assert glance(store, game) == (match.state.progress(), OVER * (not match.state.legal()))
    assert save.blocks


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SIZES)
def test_the_longest_names_and_a_limit_of_rounds_fit(monkeypatch, board, language):
    console = Console(monkeypatch, board, language)
    names = ["{0}" + "W" * 61] * 4
    for seed in range(9):
        match = begun("zysk", (0,) * 4, 80, seed, {"rounds": 999})
        match.terms.names = names
        keep(console.desktop.store, match)
    console.press("@resume.zysk")
    assert "999" in console.text() and console.text().count("{0}WWWWWW.") > 4
    console.press("up a a")
    assert console.app.words("remove-save.ask") in console.text()


def test_a_game_is_removed_only_after_a_yes(three):
    before = actions_by_name(three.desktop.store)
    three.press("@game.gonitwa @in-progress @remove-save down a")
    assert "Remove this game for good? Move 8. Aleksandra, Przemysław" in three.text()
    three.press("a")
    assert actions_by_name(three.desktop.store) == before
    three.press("@remove-save down a right a")
    del before["gonitwa-2"]
    assert actions_by_name(three.desktop.store) == before and "gonitwa-2.tip" not in three.files
    three.press("@remove-save a right a " * 2)
    assert chosen_row(three.app) == "New game" and "Continue" not in three.text()


@pytest.mark.parametrize(
    ("way", "press"),
    [("@game.gonitwa @new >start", "a"), ("@resume.gonitwa @remove-save down a right", "a")],
    ids=["starting", "removing"],
)
def test_a_cut_at_any_moment_leaves_each_game_whole_or_gone(three, way, press):
    flash = Flash(blocks=32)
    for name, data in three.files.items():
        flash.store().write(name, data)
    three.desktop.store = store = flash.store()
    three.restart()
    three.press(way)
    before = actions_by_name(store)
    cuts = list(flash.power_cuts(lambda: three.press(press)))
    after = actions_by_name(store)
    assert before != after and len(cuts) > 1
    for cut in cuts:
        three.desktop.store = cut.store()
        three.restart()
        three.press("@game.gonitwa")
        found = actions_by_name(three.desktop.store)
        assert found in (before, after)
        three.press("@new @start")
        assert sorted(actions_by_name(three.desktop.store).values()) == sorted([b"", *found.values()])


@pytest.mark.parametrize("name", ["gonitwa-2.log", "gonitwa-2.tip"])
def test_a_damaged_save_has_a_row_and_harms_no_other(three, name):
    before = actions_by_name(three.desktop.store)
    three.files[name] = b"rubbish"
    three.press("@resume.gonitwa")
    assert "move 13" in three.text() and "move 3" in three.text()
    three.press("down a")
    assert f"{name} is damaged" in three.text() and three.files["aside-1-" + name] == b"rubbish"
    del before["gonitwa-2"]
    assert before.items() <= actions_by_name(three.desktop.store).items()


def test_two_copies_of_a_game_that_have_parted_are_both_finished_and_counted(monkeypatch):
    console = Console(monkeypatch)
    store, match = console.desktop.store, resigned(5)
    match.seek(match.count - 1)
    keep(store, match)
    console.files.update(
        {"gonitwa-2" + ending: store.read("gonitwa" + ending) for ending in (".log", ".tip")}
    )
    for name, loser in (("gonitwa", 0), ("gonitwa-2", 1)):
        read_whole(save := Save(store, name))
        save.write(resigned(5, loser=loser))
    console.press("@game.gonitwa")
    one, other = read_results(store, "gonitwa")
    assert one.key[:2] == other.key[:2] and one.winners != other.winners and not in_progress(store, "gonitwa")


def test_games_begun_on_the_same_terms_have_different_ids():
    store = MemoryStore()
    assert len({keep(store, begun("gonitwa", (0, 0), 0)).identity for _ in range(3)}) == 3


def test_new_games_stop_while_those_in_progress_can_still_be_saved(monkeypatch):
    console = Console(monkeypatch)
    store = console.desktop.store = Flash(blocks=20).store()
    console.restart()
    console.press("@game.gonitwa @new @start")
    while "no room for one more game" not in console.text():
        console.press("b @leave @new @start")
    names = in_progress(store, "gonitwa")
    assert len(names) > 3
    for name in names:
        read_whole(save := Save(store, name))
        save.write(match := resigned(1, plies=400))
        assert read_game(store, name)[1] == match.actions


def test_the_first_releases_game_goes_on_beside_a_new_one(monkeypatch):
    console = Console(monkeypatch)
    console.files.update(stored_by("stored"))
    old = read_game(console.desktop.store, "gonitwa")[1]
    console.press("@game.gonitwa @new @start b @leave @resume down")
    listed = console.text()
    console.press("a")
    assert console.presenter.match.actions[: len(old)] == old
    assert console.app.words("reached", console.state.progress()) in listed


# Recalling the last moves.


def recalled(console):
    """The text of each picture that is shown by itself after Continue."""
    console.press("")
    texts, wait = [], console.tap("a")
    while wait != FOREVER:
        if wait > 100:
            texts.append(console.text())
        wait = console.app.step(keys.NONE)
    return texts


def test_continue_recalls_each_sides_last_move_and_changes_nothing(monkeypatch):
    console, match = Console(monkeypatch), begun("gonitwa", (0, 0), 50)
    keep(console.desktop.store, match)
    texts, board = recalled(console), match.state.board
    assert len(texts) == 2
    for number, (text, (_, _, origin, target, _)) in enumerate(zip(texts, match.events[-2:], strict=True), 1):
        assert f"Last moves {number}/2" in text and f"{board.id_of(origin)}-{board.id_of(target)}" in text
    assert console.state.cells == match.state.cells and console.presenter.match.can_undo()
    assert read_game(console.desktop.store, "gonitwa")[1] == match.actions


def test_a_round_of_zysk_is_recalled_and_a_press_skips_that_and_does_nothing_else(monkeypatch):
    console, match = Console(monkeypatch), begun("zysk", (0,) * 3, 120)
    keep(console.desktop.store, match)
    assert ["Last moves" in text for text in recalled(console)] == [True] * 3
    picture = console.pixels()
    console.restart()
    console.press("")
    console.tap("a")
    console.run_until("Last moves 2/3")
    console.press("a")
    assert console.pixels() == picture and console.presenter.match.actions == match.actions


def test_a_set_up_is_not_recalled(monkeypatch):
    console = Console(monkeypatch)
    keep(console.desktop.store, begun("gonitwa", (0, 0), 20))
    assert not any("Last moves" in text for text in recalled(console))


@pytest.mark.parametrize("seed", range(6))
def test_a_resumed_game_of_zysk_has_the_same_undo_and_events_as_before(monkeypatch, seed):
    console, match = Console(monkeypatch), begun("zysk", (0, 0), 100, seed)
    for action in random_actions(match.state, seed):
        if match.can_undo():
            break
        match.play(action)
    keep(console.desktop.store, match)
    console.press("a")
    resumed = console.presenter.match
    assert resumed.events[-16:] == match.events[-16:]
    while match.can_undo():
        assert resumed.can_undo()
        match.undo()
        resumed.undo()
    assert (resumed.count, resumed.can_undo()) == (match.count, False)
    assert resumed.state.purses() == match.state.purses()


@pytest.mark.parametrize("game", ["gonitwa", "zysk"])
def test_any_moment_can_be_recalled_on_the_screen_and_in_words_beside_it(monkeypatch, game):
    console, match, pictures = Console(monkeypatch), begun(game, (0, 0), 0), 0
    for action in random_actions(match.state, 4, 160):
        match.play(action)
        if match.count % 7 or not match.state.legal():
            continue
        Save(console.desktop.store, game).write(match)
        console.restart()
        commentary = Commentary(console.app)
        console.press("")
        wait = console.tap("a")
        while "Opening" in console.text() or "Last moves" in console.text():
            if "Last moves" in console.text() and wait > 100:
                pictures += 1
                assert all(commentary.tell())
            wait = console.app.step(keys.NONE)
        assert console.presenter.match.actions.startswith(match.actions)
    assert pictures > 20
