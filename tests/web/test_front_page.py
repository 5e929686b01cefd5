"""What only a browser can show of the front page: its layout, Back, notices, the focus and the speech."""

from itertools import combinations

import pytest

from tests.samples import SAMPLES
from tests.web.listener import play_gonitwa, play_zysk
from tests.web.test_playing import TO_GONITWA, visit
from tools.web_lab import PC, PHONE, drag, keys_of

pytestmark = pytest.mark.browser

KEYS = {"down": "ArrowDown", "right": "ArrowRight", "a": "Enter", "b": "Escape", "next": "n", "describe": "d"}


def turn(game, width, height):
    game.page.set_viewport_size({"width": width, "height": height})
    game.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    game.settle()


def box_of(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def test_a_phone_is_filled_either_way_up_and_a_swipe_scrolls(new_page, address):
    game = visit(new_page(PHONE), address)
    page = game.page
    game.type(keys_of("@game.zysk @new @own-game"))
    for width, height, shape in ((390, 750, (320, 480)), (320, 500, (320, 320)), (750, 360, (480, 320))):
        turn(game, width, height)
        left, top, right, bottom = box_of(page, "#screen")
        assert game.shape() == shape and max((right - left) / width, (bottom - top) / height) > 0.98
        keys = [f"[data-key={key}]" for key in ("up", "down", "left", "right", "a", "b", "x", "y")]
        boxes = [box_of(page, button) for button in [*keys, "#more"]]
        for one, other in combinations(boxes, 2):
            assert any(min(one[at + 2], other[at + 2]) <= max(one[at], other[at]) + 0.5 for at in (0, 1))
        for left, top, right, bottom in boxes:
            assert left >= 0 and right <= width and bottom <= height and bottom - top >= 44
        assert page.evaluate("document.querySelector('main').scrollWidth") == width
    for ends, is_back in (((200, 60), False), ((60, 300), True)):
        game.look()
        drag(page, [game.on_page((200, y)) for y in (ends[0], sum(ends) // 2, ends[1])])
        game.settle()
        assert ("Start" in game.text()) == is_back and game.text().startswith("New game")
    page.tap("#more")
    page.wait_for_function(
        "() => document.querySelector('nav').getBoundingClientRect().bottom <= innerHeight"
    )


def test_back_goes_back_in_the_game_and_from_its_home_screen_leaves(new_page, address):
    page = new_page(PC)
    page.goto(address + "handheld.html")
    game = visit(page, address)
    game.type(keys_of("@game.gonitwa") + " Escape")
    page.wait_for_function("() => !history.state")
    game.type("ArrowUp " + keys_of("@game.gonitwa @rules"))
    for shown, is_in_game in (("Puzzles", True), ("Settings", False)):
        page.evaluate("history.back()")
        page.wait_for_selector(f"#screen[aria-label*={shown}]")
        page.wait_for_function("wanted => Boolean(history.state) === wanted", arg=is_in_game)
    page.evaluate("history.back()")
    page.wait_for_url("**/handheld.html")


def test_the_language_that_is_chosen_in_the_game_holds_on_every_page(new_page, address):
    game = visit(new_page(PC), address)
    game.type("ArrowUp Enter")
    for name, title in (("trace.html", "Odrysuj"), ("handheld.html", "konsol")):
        game.page.goto(address + name)
        assert title in game.page.locator("h1").first.inner_text()


def test_notices_cover_nothing_and_go_and_the_keys_stay_the_games(new_page, address):
    game = visit(new_page(PHONE), address)
    page = game.page
    assert page.get_attribute("#open", "accept") is None
    lasting = page.locator("#notices > p:not(:has([data-close], progress))").all()
    assert {notice.get_attribute("id") for notice in lasting} <= {"not-loaded"}  # Nothing works without that.
    with page.expect_file_chooser():
        page.click("label:has(#open)")
    game.type("Enter")
    assert "New game" in game.text()
    page.click("#save")
    page.wait_for_selector("#no-record")
    assert box_of(page, "#notices")[3] <= box_of(page, "main")[1] and box_of(page, "#pad")[3] <= 750
    game.type("Escape " + keys_of(TO_GONITWA))
    assert "Your move" in game.text() and not page.is_visible("#no-record")

    page.set_input_files("#open", {"name": "bad.txt", "mimeType": "text/plain", "buffer": b"game chess"})
    page.wait_for_selector("#fault")
    page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            Worker.prototype.postMessage = post;
            globalThis.release = () => post.call(this, message);
        };
    }""")
    page.set_input_files("#open", SAMPLES / "records" / "gonitwa-chain.txt")
    page.wait_for_selector("#working progress")
    assert not page.is_visible("#fault")
    page.evaluate("release()")
    page.wait_for_selector("#screen[aria-label*='After the game']")
    assert not page.is_visible("#working")


def test_a_television_has_a_side_in_large_type_whose_moves_can_be_clicked(new_page, address):
    game = visit(new_page({"viewport": {"width": 1920, "height": 1080}}), address)
    page = game.page
    game.type(keys_of(TO_GONITWA + " a a a a"))
    assert box_of(page, "#screen")[2] <= box_of(page, "aside")[0] and box_of(page, "nav")[3] <= 1080
    for part in ("#standings li", "#events p"):
        assert page.eval_on_selector(part, "part => parseFloat(getComputedStyle(part).fontSize)") >= 28
    page.click("#events p >> nth=0")
    page.wait_for_selector("#later p >> nth=2")
    page.click("#later p >> nth=1")
    page.wait_for_selector("#events p >> nth=2")
    game.type("Escape")
    assert "Your move" in game.text() and page.locator("#history p").count() == 4


def test_a_game_of_each_kind_is_played_from_the_spoken_text_alone(new_page, address):
    game = visit(new_page({"viewport": {"width": 280, "height": 400}}), address)

    def press(key):
        game.type(KEYS[key])
        return " ".join(game.page.locator("#speech[role=log] p").all_text_contents())

    assert game.page.evaluate("document.activeElement.getAttribute('role')") == "application"
    result = play_gonitwa(press)  # The browser's dice seed the game, so random moves sometimes win it.
    assert ("A: next" if "You win!" in result else "A: rematch") in result
    assert "Gonitwa na 102, 2 of" in [press("b") for _ in range(2)][-1]
    assert "A: rematch" in play_zysk(press)
