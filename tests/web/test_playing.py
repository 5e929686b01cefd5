"""The front page in Chromium. A simulator that is given the page's saves says where to tap."""

import base64
import io
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from engine.game import NOBODY, PERSON, Terms, finish
from engine.gonitwa.opponent import Computer
from engine.rng import Rng
from firmware.ui import keys, palette
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.games.reading import Reading
from host_sim.records import read_record, write_record
from host_sim.records.past import past_games
from tests.engine.test_gonitwa_opponent import BOARD, MAP
from tests.samples import SAMPLES
from tests.web.visitor import Visitor
from tools.web_lab import PC, PHONE, GamePage, drag, keys_of

pytestmark = pytest.mark.browser

TO_GONITWA = "@game.gonitwa @new @start a a"


def visit(page, address):
    game = GamePage(page)
    page.goto(address)
    game.settle()
    return game


def twin_of(game, folder):
    """The Python of a page of the same shape, which has resumed this one's game, if it has one."""
    saves = game.saves()
    twin = Visitor(folder, saves, room=game.shape())
    return twin.press("a") if saves else twin


def is_like(game, twin):
    data = game.page.evaluate("document.querySelector('#screen').toDataURL()").partition(",")[2]
    shown = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB").tobytes()
    return shown == b"".join(palette.RGB[ink].to_bytes(3) for ink in base64.b64decode(twin.page["pixels"]))


def actions(game, name="gonitwa"):
    return read_game(MemoryStore(game.saves()), name)[1]


def test_a_whole_game_of_gonitwa_by_touch_alone(new_page, address, tmp_path):
    game = visit(new_page(PHONE), address)
    twin = twin_of(game, tmp_path)
    for words in ("Gonitwa na 102", "New game", "Pawns", "Pawns", "Start", "for me", "play"):
        game.tap(place := twin.where(words))
        twin.app.pointer = place
        twin.player._live.press(keys.CLICK)
        twin.send("tick")
        assert words in ("for me", "play") or is_like(game, twin)
    while "gonitwa.log" in game.saves():
        presenter = twin_of(game, tmp_path).app.onlooker.presenter
        thought = Computer(presenter.position).think(presenter.position, 4, Rng(0))
        pawn, *targets = map(presenter.scenes.view.at, finish(thought))
        game.look()
        if presenter.position.plies % 4:
            game.tap(pawn, at_once=True)
        else:
            drag(game.page, [game.on_page(pawn), game.on_page(targets.pop(0))])
            game.settle()
        for target in targets:
            game.tap(target, at_once=True)
        assert "gonitwa.log" not in game.saves() or len(actions(game)) > presenter.match.count
    assert "Game over" in game.text() and "1. White: " in game.page.inner_text("#events")


def test_a_whole_game_of_zysk_by_touch_alone(new_page, address, tmp_path):
    record = tmp_path / "short.txt"
    record.write_text("game zysk\nmap baltyk\nplayers 2\noption rounds 2\nseat 2 computer 3\n")
    game, on_the_chart = visit(new_page(PHONE), address), 0
    game.page.set_input_files("#open", record)
    game.page.wait_for_selector("#standings li")
    game.settle()
    while "zysk.log" in game.saves():
        twin = twin_of(game, tmp_path)
        rings = Reading(twin.app.shown).places("ring-chosen")
        if "Done" in game.text():
            game.tap(twin.where("Done"))
        elif rings and twin.text == game.text():
            game.tap(rings[0])
            on_the_chart += 1
        else:
            game.page.tap("[data-key=a]")
            game.settle()
    assert on_the_chart >= 3 and past_games(MemoryStore(game.saves()))
    assert "worth $" in game.page.inner_text("#standings") and "rolls" in game.page.inner_text("#events")


def test_a_picture_shows_at_once(new_page, address):
    page = new_page(PHONE, "pl-PL")
    page.route("**/worker.js", lambda route: None)  # Python never comes.
    page.goto(address)
    assert page.is_visible("#loading progress") and "Wczytuję" in page.inner_text("#loading")
    style = "getComputedStyle(document.querySelector('#loading'), '::before').backgroundImage"
    assert "home-pl.png" in page.evaluate(style)


def test_on_a_pc_by_keyboard_pad_and_mouse_and_through_a_record(new_page, address, tmp_path):
    game = visit(new_page(PC), address)
    page = game.page
    game.type(keys_of(TO_GONITWA + " a a"))
    moved = actions(game)
    game.type("Control+z")
    assert len(actions(game)) == 30 and page.inner_text("#events") == ""
    game.type("Control+y")
    assert actions(game) == moved and page.locator("#events p").count() == 2

    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'и', code: 'KeyB'}))")
    game.settle()
    assert "Save and leave" in game.text() and "Resign" not in game.text()
    page.mouse.move(*game.on_page((160, 5)))
    page.mouse.wheel(0, -120)
    page.wait_for_selector("#screen[aria-label*=Resign]")
    twin = twin_of(game, tmp_path).press("b up")
    game.look()
    page.mouse.dblclick(*game.on_page((160, twin.where("Resign")[1])))
    game.settle()
    assert "lose this game?" in game.text()
    page.evaluate(
        "navigator.getGamepads = () => [{axes: [0, 0], buttons: [{}, {pressed: true}]}];"
        "dispatchEvent(new Event('gamepadconnected'))"
    )
    page.wait_for_selector("#screen:not([aria-label*='lose this'])")

    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(tmp_path / "saved.txt")
    assert read_record(tmp_path / "saved.txt").actions == moved
    (tmp_path / "<b>bad.txt").write_text("game gonitwa\nmap gonitwa\nwhite <i>\n")
    page.set_input_files("#open", tmp_path / "<b>bad.txt")
    assert "<b>bad.txt, line 3" in page.wait_for_selector("#fault").inner_text()
    page.set_input_files("#open", SAMPLES / "records" / "gonitwa-chain.txt")
    page.wait_for_selector("#screen[aria-label*='After the game']")
    assert actions(game) == moved and read_record(tmp_path / "saved.txt").state.actor != NOBODY


def test_the_page_stays_alive_while_the_strongest_level_thinks(new_page, address, tmp_path):
    terms = Terms("gonitwa", MAP, [5, PERSON], {})
    (tmp_path / "owl.txt").write_text(
        write_record(terms, [*BOARD.home(0)[:15], *BOARD.home(1)[:15]], "gonitwa")
    )
    game = visit(new_page(PC), address)
    game.page.set_input_files("#open", tmp_path / "owl.txt")
    game.page.wait_for_selector("#screen[aria-label*=thinks]")
    game.type("Escape")
    assert "Save and leave" in game.text() and len(actions(game)) == 30


def test_two_tabs_do_not_spoil_a_save_and_the_frozen_one_opens(new_page, address):
    page, frozen = new_page(PC), (SAMPLES / "browser" / "saves-1.json").read_text()
    page.goto(address + "handheld.html")
    page.evaluate("text => localStorage.setItem('prl-pocket-saves', text)", frozen)
    first, second = visit(page, address), visit(page.context.new_page(), address)
    before = actions(first)
    assert "Continue Gonitwa" in first.text()
    second.type(keys_of("@resume.gonitwa a a", second.saves()))
    first.page.wait_for_selector("#other-tab")
    saves = second.saves()
    for key in ["ArrowDown"] + ["Enter"] * 6:
        first.page.keyboard.press(key)
    first.look()
    assert first.saves() == saves and len(actions(second)) > len(before)


def test_an_installed_program_builds_the_same_site(site, tmp_path):
    root, installed = Path(__file__).parents[2], tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", installed, root], check=True
    )
    script = (
        "import host_sim.cli as cli; assert 'installed' in cli.__file__; cli.main(['web', '--out', '../out'])"
    )
    subprocess.run(
        [sys.executable, "-c", "import sys; sys.path.insert(0, '.'); " + script], cwd=installed, check=True
    )
    names = sorted(path.relative_to(site) for path in site.rglob("*") if path.is_file())
    assert [
        name for name in names if (site / name).read_bytes() != (tmp_path / "out" / name).read_bytes()
    ] == []
