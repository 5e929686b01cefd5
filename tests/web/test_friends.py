"""Two profiles of Chromium play each other by links alone."""

import pytest

from engine.game import NOBODY, finish
from engine.gonitwa.opponent import Computer
from engine.rng import Rng
from host_sim.formats.stores import MemoryStore
from host_sim.games.gonitwa.friends.stored import FILE, read_copy
from host_sim.records.past import past_games
from tests.web.test_playing import visit
from tools.web_lab import PC, PHONE

pytestmark = pytest.mark.browser


def stored_game(game):
    saves = game.saves()
    (file,) = filter(FILE.fullmatch, saves)
    return read_copy(file, saves[file], bytes).game


def take_link(game):
    link = game.page.locator("#link:visible input").input_value()
    game.page.click("#link > button")
    return link


def wait_for(game, words):
    game.page.wait_for_selector(f"#screen[aria-busy=false][aria-label*='{words}']")


def paste(game, text):
    game.page.click("#show-friends")
    game.page.fill("#pasted", text)
    game.page.press("#pasted", "Enter")


def move(game, rng):
    """By the keys that go round the choices. White plays well and black badly, so the game is short."""
    wait_for(game, "A lift")
    position = stored_game(game).match().state
    for field in finish(Computer(position).think(position, (4.5, 1)[position.actor], rng)):
        for _ in range(9):
            game.type("" if game.text().endswith(" " + position.board.id_of(field)) else "n")
        assert game.text().endswith(" " + position.board.id_of(field))
        game.type("Enter")
    game.type("Enter")
    return take_link(game)


def test_two_profiles_play_a_whole_game_by_links_alone(new_page, address):
    players = ola, jan = visit(new_page(PC), address), visit(new_page(PHONE), address)
    ola.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ola.page.click("#show-friends")
    ola.page.click("#friends [value=invite]")
    ola.page.fill("#invite [name=own]", "<i>Ola</i>")
    ola.page.click("#invite .main")
    assert "both names" in ola.page.inner_text("#invite-refusal:visible")
    ola.page.fill("#invite [name=friend]", "Jan")
    ola.page.select_option("#invite [name=pawns]", "3")
    ola.page.check("#invite [name=must-capture]")
    ola.page.click("#invite .main")
    wait_for(ola, "Set-up")
    ola.type("Enter Enter")
    ola.page.click("#copy-link")
    ola.page.wait_for_selector("#link-copied")
    invitation = take_link(ola)
    assert ola.page.evaluate("navigator.clipboard.readText()") == invitation

    jan.page.goto("about:blank")
    jan.page.goto(invitation)
    wait_for(jan, "invites you")
    assert jan.page.url == address
    jan.type("Enter Enter Enter")
    link, side, rng = take_link(jan), 0, Rng(1)
    paste(ola, link[:-5])
    assert "cut short" in ola.page.inner_text("#link-refusal:visible")
    ola.page.keyboard.press("Escape")
    ola.page.reload()
    ola.settle()
    while True:
        players[side].page.goto(link) if side else paste(ola, f"Your turn! {link}")
        if stored_game(players[1 - side]).actor == NOBODY:
            break
        link, side = move(players[side], rng), 1 - side

    for game in players:
        wait_for(game, "Game over")
        assert len(past_games(MemoryStore(game.saves()))) == 1
    assert stored_game(ola) == stored_game(jan)
    jan.page.goto(invitation)
    assert "nothing new" in jan.page.inner_text("#news:visible")
    wait_for(jan, "A next")
    jan.page.go_back()
    wait_for(jan, "Settings")
    jan.page.click("#show-friends")
    assert jan.page.inner_text("#friends li p:visible").split() == ["<i>Ola</i>", "over"]
    jan.page.click("#friends [data-does=remove]")
    jan.page.click("#remove-friend [value=remove]")
    jan.page.wait_for_selector("#friends li", state="detached")
    assert len(past_games(MemoryStore(jan.saves()))) == 1
