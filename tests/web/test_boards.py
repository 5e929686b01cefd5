"""An owner's boards on the site, in Chromium."""

import json
from itertools import chain, count

import pytest

from host_sim.formats import own_maps
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from tests.samples import SAMPLES
from tests.web.test_playing import visit
from tests.web.test_tracing import NAME, Tracing, begin
from tools.web_lab import PC, GamePage

pytestmark = pytest.mark.browser


def my_board(sample, folder):
    """A sample map under the name that every new map has."""
    original = load_map(str(SAMPLES / "maps" / sample))
    (folder / sample).write_text(original.as_toml().replace(f'"{original.name}"', '"My board"', 1))
    return folder / sample


def boards(game):
    game.settle()
    return {each.name: json.loads(each.data) | {"name": ""} for each in own_maps.listed(game.saves())}


def shape(path):
    return json.loads(load_map(str(path)).data) | {"name": ""}


def test_a_second_map_replaces_none_and_boards_are_renamed_replaced_and_removed(new_page, address, tmp_path):
    trap, rings = my_board("trap.toml", tmp_path), my_board("gonitwa-rings.toml", tmp_path)
    game = visit(new_page(PC), address)
    page = game.page
    page.set_input_files("#open", trap)
    begin(game, "gonitwa")
    page.set_input_files("#open", rings)
    page.click("#same-name [value=add]")
    begin(game, "gonitwa-2")
    assert boards(game) == {"My board": shape(trap), "My board 2": shape(rings)}

    page.click("#show-boards")
    first, second = (page.locator("#boards li").nth(at) for at in range(2))
    for name, shown in (("my board", "#refusal"), (NAME, "#boards li:has-text('Łódź')")):
        second.locator("[data-does=rename]").click()
        page.wait_for_selector("#rename")
        page.keyboard.type(name + "\n")
        page.wait_for_selector(shown)
    assert list(boards(game)) == ["My board", NAME] and page.locator("img").count() == 0
    with page.expect_download() as download:
        second.locator("[data-does=download]").click()
    download.value.save_as(tmp_path / "out.toml")
    assert shape(tmp_path / "out.toml") == shape(rings)

    for path, shown in ((SAMPLES / "maps" / "bay.toml", "visible"), (rings, "hidden")):
        with page.expect_file_chooser() as chooser:
            first.locator("[data-does=replace]").click()
        chooser.value.set_files(path)
        page.click("#replace-by-file [value=replace]")
        page.wait_for_selector("#refusal", state=shown)
    assert boards(game) == {"My board": shape(rings), NAME: shape(rings)}

    for answer, left in (("''", 2), ("remove", 1), ("remove", 0)):
        first.locator("[data-does=remove]").click()
        page.click(f"#remove [value={answer}]")
        page.locator("#boards li").nth(left).wait_for(state="detached")
        assert len(boards(game)) == left
    page.reload()
    game.settle()
    game.type("Enter ArrowDown Enter Enter Enter Enter Enter")
    terms, played = read_game(MemoryStore(game.saves()), "gonitwa")[:2]
    assert terms.map_data == load_map(str(trap)).data and played


def test_play_offers_to_replace_the_board_of_the_same_drawing_and_no_other(new_page, address, tmp_path):
    trap, rings = my_board("trap.toml", tmp_path), my_board("gonitwa-rings.toml", tmp_path)
    tracing = Tracing(new_page(PC), address)
    page, game = tracing.page, GamePage(tracing.page)

    saves = chain(["gonitwa"], (f"gonitwa-{number}" for number in count(2)))

    def drawn():
        return tracing.stored()["drawing"] | {"name": ""}

    def play(answer=None):
        page.click("#play")
        if answer:
            page.click(answer)
        begin(game, next(saves))
        found = boards(game)
        Tracing(page, address)
        return found

    page.set_input_files("#open", trap)
    first = drawn()
    assert play() == {"My board": first}
    tracing.open(rings)
    second = drawn()
    assert play("#same-name [value=add]") == {"My board": first, "My board 2": second}
    tracing.open(trap)  # The first drawing is still there, and still knows its board.
    page.locator("#drawing circle").first.hover(force=True)
    page.mouse.down()
    page.mouse.move(*tracing.at((0.02, 0.02)), steps=3)
    page.mouse.up()
    page.fill("#name", "Attic")
    corrected = drawn()
    assert corrected != first
    assert play("#traced-again [value=replace]") == {"Attic": corrected, "My board 2": second}
