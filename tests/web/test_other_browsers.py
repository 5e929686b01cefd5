"""Playing, reloading and tracing in Firefox and in WebKit, which is Safari's engine."""

import base64
import io
import json
from dataclasses import replace

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.site import contents
from tests.web.conftest import require
from tests.web.other_browsers import BROWSERS
from tests.web.test_loading import TO_A_MOVE, in_windows_1250
from tests.web.test_tracing import CORNERS, FIELDS, PORTS, photograph
from tools.tour import as_buttons
from tools.web_lab import READ_STORE, READY

pytestmark = pytest.mark.browser

KEYS = {"a": Keys.ENTER, "up": Keys.UP, "down": Keys.DOWN, "left": Keys.LEFT, "right": Keys.RIGHT}
NOTE_FAULTS = b"""
for (const kind of ["error", "unhandledrejection"])
  addEventListener(kind, (event) => (sessionStorage.fault = event.message ?? event.reason));
"""


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *values):
        return self.driver.execute_script(f"return ({script})(...arguments)", *values)

    def find(self, selector):
        """Waits for it, unless the page has failed."""
        failures = "#broken:not([hidden]), #not-loaded:not([hidden]), #fault:not([hidden])"
        WebDriverWait(self.driver, 120).until(lambda _: self._first(f"{selector}, {failures}"))
        assert not (failure := self._first(failures)), failure.text
        return self._first(selector)

    def _first(self, selector):
        return self.run("(selector) => document.querySelector(selector)", selector)

    def screen(self, words=""):
        """Waits until the game has these words on its screen, and waits for a press."""
        return self.find("#screen[aria-busy=false]" + (f"[aria-label*='{words}']" if words else ""))

    def press(self, buttons):
        for name in buttons.split():
            self.screen()
            ActionChains(self.driver).send_keys(KEYS[name]).perform()
        self.screen()

    def stroke(self, *shares):
        """Drags the mouse over these places of the photograph. One place is a click."""
        box = self.run("(photo) => photo.getBoundingClientRect().toJSON()", self.find("#photo"))
        actions = ActionChains(self.driver, duration=0).w3c_actions
        for step, (x, y) in enumerate(shares):
            actions.pointer_action.move_to_location(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if not step:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    def game(self, name):
        """The terms and the actions of the stored game."""
        saves = {file: base64.b64decode(data) for file, data in self.run(READ_STORE, "saves").items()}
        return read_game(MemoryStore(saves), name)[:2]

    def picture(self, address):
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


@pytest.fixture(params=BROWSERS)
def tab(request, host, made, tmp_path):
    start, *programs = BROWSERS[request.param]
    require(*programs)
    noting = {"loading.js": host.files["loading.js"] + NOTE_FAULTS}
    host.files = contents.with_pages(replace(made, small=made.small | noting))
    with start(tmp_path) as driver:
        driver.set_window_size(1300, 900)
        yield Tab(driver)
        assert driver.execute_script("return sessionStorage.fault") is None
        assert "library" not in host.packs_sent()


def test_a_game_is_played_and_goes_on_after_a_reload_without_the_server(tab, host, tmp_path):
    tab.driver.get(host.address)
    tab.press(as_buttons(TO_A_MOVE))
    played = tab.game("gonitwa")[1]
    assert len(played) >= 30 + 4  # The pawns are set up, and both sides have moved.
    assert len(tab.picture(tab.run("(screen) => screen.toDataURL()", tab.screen())).getcolors()) > 4
    tab.find(READY)
    host.files = {}
    tab.driver.get(host.address)  # Firefox's driver would refresh past the service worker.
    tab.screen("Continue")
    tab.press("a a a")
    later = tab.game("gonitwa")[1]
    assert later[: len(played)] == played and len(later) >= len(played) + 4
    tab.find("#open").send_keys(str(in_windows_1250(tmp_path)))
    tab.screen("Śląsk")


def test_a_board_is_traced_from_a_photograph_outlives_a_reload_and_is_played(tab, host, tmp_path):
    tab.driver.get(host.address + "trace.html")
    tab.find(READY)
    tab.find("#photo-zysk").send_keys(str(photograph(tmp_path / "chart.jpg")))
    tab.find(".corner")
    for mark, corner in zip([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)], CORNERS, strict=True):
        tab.stroke(mark, (0.5, 0.5), corner)
    tab.find("#straighten").click()
    photo = tab.picture(tab.find("#picture[href]").get_dom_attribute("href")).convert("L")
    assert all(photo.getpixel((x * photo.width, y * photo.height)) < 60 for x, y in FIELDS)
    assert photo.getpixel((8, 8)) > 200
    for port, name in zip(PORTS, ["Gdańsk", "Łeba"], strict=False):
        tab.stroke(port)
        for field, text in {"portName": name, "red": "3", "yellow": "2", "blue": "3"}.items():
            box = tab.find(f"[name={field}]")
            box.send_keys(Keys.CONTROL, "a")
            box.send_keys(text)
    tab.run("(tool) => tool.click()", tab.find("[name=tool][value=routes]"))
    tab.stroke(PORTS[0], (0.5, 0.3), PORTS[1])
    tab.find("#report[aria-busy=false] #view:not([hidden])")
    tab.driver.refresh()
    tab.find("#report[aria-busy=false] #view:not([hidden])")
    tab.find("#play").click()
    tab.screen("New game")
    tab.press("a")
    chart = json.loads(tab.game("zysk")[0].map_data)
    assert [port["name"] for port in chart["ports"]] == ["Gdańsk", "Łeba"] and len(chart["routes"]) == 1
