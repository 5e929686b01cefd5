"""The site's backup and restore, and a name typed on its keyboard, in Chromium."""

import pytest

from host_sim.backups import make_backup, read_backup
from host_sim.formats.stores import MemoryStore
from tests.samples import BAY
from tests.stores import going, people, play, with_map, with_players
from tests.web.test_playing import visit
from tests.web.visitor import GONITWA
from tools.web_lab import PC, keys_of

pytestmark = pytest.mark.browser


def restore(page, path):
    page.click("#show-backup")
    with page.expect_file_chooser() as chooser:
        page.click("#backup label")
    chooser.value.set_files(path)


def test_an_open_game_is_backed_up_goes_on_elsewhere_and_comes_back(new_page, address, tmp_path):
    game = visit(new_page(PC), address)
    page, path = game.page, tmp_path / "<img src=x>.backup"
    game.type(keys_of(GONITWA))
    page.click("#show-backup")
    with page.expect_download() as download:
        page.click("#backup [value=back-up]")
    download.value.save_as(path)
    store = MemoryStore(read_backup(path.read_bytes(), "").files)
    assert going(store) == going(MemoryStore(before := game.saves())) != []

    path.write_bytes(path.read_bytes()[:-1])
    restore(page, path)
    assert "<img src=x>.backup: the backup is damaged" in page.inner_text("#fault:visible")
    assert game.saves() == before
    page.click("#fault button")

    play(store, "gonitwa", 4)
    with_players(with_map(store, BAY, "Zatoka"), ([100, 0], "<b>Ola</b>", 1, 1))
    path.write_bytes(make_backup(store.files)[0])
    restore(page, path)
    assert "later moves of 1 game, 1 player, 1 own map" in page.inner_text("#news:visible")
    assert going(MemoryStore(game.saves())) == going(store) and "map-own-zysk-01" in game.saves()
    game.type("Enter Enter Enter Enter Enter")
    [(_, latest)], [(_, restored)] = going(MemoryStore(game.saves())), going(store)
    assert latest.startswith(restored) and latest != restored
    assert "<b>Ola</b>" in page.inner_text("#standings") and page.locator("aside b, img").count() == 0


def test_a_name_is_typed_with_the_letters_that_are_otherwise_buttons(new_page, address):
    game = visit(new_page(PC), address)
    game.type(keys_of("@players @add-player"))
    game.type("B a x Backspace")
    game.page.dispatch_event("body", "keydown", {"key": "ś", "code": "KeyS", "ctrlKey": True, "altKey": True})
    game.type("k a Enter Enter Enter")
    assert [player.name for player in people(MemoryStore(game.saves())).all] == ["Baśka"]
