"""The board tracer in Chromium: from a slanted photograph to a game."""

import base64
import io
import json
import math

import numpy
import pytest
from PIL import ExifTags, Image, ImageDraw

from host_sim.formats import own_maps
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from tests.samples import BAY, SAMPLES, TRAP
from tools.web_lab import PC, PHONE, GamePage, drag, stored

pytestmark = pytest.mark.browser

NAME = '<img src=x onerror=alert(1)> "Łódź"'
PROPORTION, LENS = 1.25, 40  # of the board; and in millimetres, which is not what a phone commonly has
FIELDS = [((column + 0.5) / 5, (row + 0.5) / 6) for row in range(6) for column in range(5)]
PORTS = [(0.15, 0.2), (0.85, 0.2), (0.5, 0.85)]
AS_MAP = "board => import('./tracing.js').then(({asMap}) => asMap(board))"


def seen_from_a_chair(u, v):
    """Where a place of the board is in a square photograph, both in shares. The tilt is about one axis."""
    x, y, tilt = PROPORTION * (u - 0.5), v - 0.5, math.radians(50)
    scale = LENS / math.hypot(36, 24) * math.sqrt(2) / (2.3 - y * math.sin(tilt))
    return 0.5 + x * scale, 0.5 + y * math.cos(tilt) * scale


CORNERS = [seen_from_a_chair(u, v) for u, v in [(0, 0), (1, 0), (1, 1), (0, 1)]]


def photograph(path):
    """A white board with a black dot on each field."""
    board = Image.new("RGB", (1250, 1000), "white")
    for x, y in FIELDS:
        ImageDraw.Draw(board).circle((1250 * x, 1000 * y), 26, "black")
    rows, wanted, exif = [], [], Image.Exif()
    for (x, y), (u, v) in zip(CORNERS, [(0, 0), (1250, 0), (1250, 1000), (0, 1000)], strict=True):
        x, y = 1200 * x, 1200 * y
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        wanted += [u, v]
    slant = numpy.linalg.solve(rows, wanted)
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = LENS
    board.transform((1200, 1200), Image.Transform.PERSPECTIVE, slant, fillcolor="brown").save(path, exif=exif)
    return path


def begin(playing, save):
    """A map that was opened leads to the new-game screen. Start the game that it offers."""
    playing.page.wait_for_selector("#screen[aria-label*='New game'], #screen[aria-label*='Nowa gra']")
    playing.type("Enter")
    playing.wait_until_begun(save)


class Tracing:
    def __init__(self, page, address):
        self.page = page
        page.goto(address + "trace.html")
        page.wait_for_selector("main:visible")

    def at(self, share):
        box = self.page.locator("#photo").bounding_box()
        return box["x"] + share[0] * box["width"], box["y"] + share[1] * box["height"]

    def stroke(self, *shares):
        drag(self.page, [self.at(share) for share in shares])

    def take(self, tool):
        self.page.tap(f"label:has([value={tool}])")

    def mark(self, chooser, path):
        self.page.set_input_files(chooser, photograph(path))
        self.page.wait_for_selector(".corner")
        for mark, corner in zip([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)], CORNERS, strict=True):
            self.stroke(mark, (0.5, 0.5), corner)

    def straighten(self, game, path):
        self.mark(f"#photo-{game}", path)
        self.page.tap("#straighten")

    def picture(self):
        """What lies under the drawing, in grey."""
        address = self.page.wait_for_selector("#picture[href]").get_attribute("href")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("L")

    def proportion(self):
        box = self.page.locator("#photo").bounding_box()
        return box["width"] / box["height"]

    def faults(self):
        self.page.wait_for_selector("#report[aria-busy=false]")
        return self.page.inner_text("#faults")

    def stored(self):
        """The board that is open, with its drawing as a compiled map."""
        self.faults()
        entries = stored(self.page, "tracing")
        board = entries[f"board-{entries['open']}"]
        return board | {"drawing": self.page.evaluate(AS_MAP, board)}

    def save(self, path):
        with self.page.expect_download() as download:
            self.page.click("#save")
        download.value.save_as(path)
        return path

    def open(self, path):
        self.page.click("#another")
        self.page.set_input_files("#open", path)
        self.page.wait_for_selector("#work")

    def play(self, game):
        self.page.click("#play")
        playing = GamePage(self.page)
        begin(playing, game)
        return read_game(MemoryStore(playing.saves()), game)[0].map_data, playing


def test_a_board_of_gonitwa_is_traced_from_a_photograph_and_played(new_page, address, tmp_path):
    tracing = Tracing(new_page(PHONE), address)
    page = tracing.page
    tracing.straighten("gonitwa", tmp_path / "board.jpg")
    photo = tracing.picture()
    assert tracing.proportion() == pytest.approx(PROPORTION, rel=0.01)
    assert all(photo.getpixel((x * photo.width, y * photo.height)) < 60 for x, y in FIELDS)
    assert photo.getpixel((8, 8)) > 200
    for field in FIELDS:
        page.touchscreen.tap(*tracing.at(field))
    assert "green" in tracing.faults() and page.locator("#drawing .faulty").count() == 30
    page.tap("#play")
    page.wait_for_selector("#not-ready")
    unfinished = tracing.stored()
    tracing.open(tracing.save(tmp_path / "unfinished.toml"))
    assert tracing.stored() == unfinished and not page.is_visible("#not-ready")

    tracing.take("arrows")
    for column in range(5):
        tracing.stroke(*[FIELDS[column], FIELDS[25 + column]][:: 1 if column % 2 else -1])
    for row in range(6):
        tracing.stroke(FIELDS[5 * row], FIELDS[5 * row + 4], FIELDS[5 * row])
    for tool, rows in (("violet", range(3)), ("green", range(3, 6))):
        tracing.take(tool)
        for row in rows:
            tracing.stroke(FIELDS[5 * row], FIELDS[5 * row + 4])
    page.fill("#name", NAME)
    whole = tracing.stored()["drawing"]
    assert tracing.faults() == "" and page.is_visible("#view canvas")
    assert sum(map(len, whole["arrows"])) == 25 + 48 and whole["zones"] == "v" * 15 + "g" * 15

    tracing.take("erase")
    page.touchscreen.tap(*tracing.at(FIELDS[7]))
    assert "30" in tracing.faults()
    page.tap("#undo")
    width = page.locator("#photo").bounding_box()["width"]
    drag(page, [(180, 200), (150, 200), (100, 200)], [(220, 200), (250, 200), (300, 200)])
    assert page.locator("#photo").bounding_box()["width"] > 2 * width
    page.reload()
    assert tracing.faults() == "" and tracing.stored()["drawing"] == whole
    saved = load_map(str(tracing.save(tmp_path / "mine.toml")))
    played, game = tracing.play("gonitwa")
    assert json.loads(saved.data) == whole and played == saved.data and saved.name == NAME
    game.type("Enter Enter Enter Enter")
    assert "1. White: " in page.inner_text("#events")


def test_a_chart_of_zysk_is_traced_and_played(new_page, address, tmp_path):
    tracing, ports = Tracing(new_page(PHONE, "pl-PL"), address), PORTS
    page = tracing.page
    tracing.straighten("zysk", tmp_path / "chart.png")
    for port, name in zip(ports, [NAME, "Gdańsk", "Gdańsk"], strict=True):
        page.touchscreen.tap(*tracing.at(port))
        page.fill("[name=portName]", name)
        for colour in ("red", "yellow", "blue"):
            page.fill(f"[name={colour}]", "2")
    assert tracing.faults() and page.locator("img[src=x]").count() == 0
    tracing.take("routes")
    tracing.stroke(ports[0], (0.5, 0.08), ports[1])
    page.fill("[name=fields]", "3")
    assert "Gdańsk" in tracing.faults() and page.locator("#drawing .faulty").count() == 1
    tracing.stroke(ports[1], (0.7, 0.5), ports[2])
    tracing.take("south")
    tracing.stroke((0.64, 0.6), ports[2])
    tracing.take("information")
    page.touchscreen.tap(*tracing.at((0.5, 0.08)))
    tracing.take("land")
    tracing.stroke((0.1, 0.5), (0.3, 0.5), (0.3, 0.7), (0.1, 0.7))
    tracing.faults()
    assert page.is_visible("#view canvas")
    chart = json.loads(tracing.play("zysk")[0])
    assert [port["name"] for port in chart["ports"]] == [NAME, "Gdańsk", "Gdańsk"]
    assert [port["zone"] for port in chart["ports"]] == ["north", "north", "south"]
    first, second = (route["fields"] for route in chart["routes"])
    assert first == "nNn" and second[0] + second[-1] == "ns" and len(chart["land"][0]) == 8


def test_on_a_pc_the_frozen_work_opens_and_so_does_a_typed_map(new_page, address, tmp_path):
    page, frozen = new_page(PC), (SAMPLES / "browser" / "tracing-1.json").read_text()
    page.goto(address + "handheld.html")
    page.evaluate("text => localStorage.setItem('prl-pocket-tracing', text)", frozen)
    tracing = Tracing(page, address)
    tracing.faults()
    assert page.locator("#drawing circle").count() == 2 and page.input_value("#name") == "Strych"
    page.mouse.click(*tracing.at((0.8, 0.8)))
    assert page.locator("#drawing circle").count() == 3
    page.keyboard.press("Control+z")
    assert tracing.stored()["drawing"] == json.loads(frozen)["value"]["drawing"]
    typed = SAMPLES / "maps" / "zysk-as-typed.toml"
    tracing.open(typed)
    assert load_map(str(tracing.save(tmp_path / "again.toml"))).data == load_map(str(typed)).data
    (tmp_path / "bad.toml").write_text('game = "zysk"\nname = \n')
    page.click("#another")
    page.set_input_files("#open", tmp_path / "bad.toml")
    assert "bad.toml, line 2" in page.wait_for_selector("#fault").inner_text()


def test_numbers_are_typed_by_touch_and_shown_as_they_are_stored(new_page, address, tmp_path):
    tracing = Tracing(new_page(PHONE), address)
    page = tracing.page
    tracing.straighten("zysk", tmp_path / "chart.jpg")
    for port in PORTS:
        page.touchscreen.tap(*tracing.at(port))
    page.tap("[name=red]")
    page.keyboard.type("9")
    assert page.input_value("[name=red]") == "5" and "5 at most" in page.inner_text("#refusals")
    page.tap("[name=blue] + button")
    assert tracing.stored()["drawing"]["ports"][2]["slots"] == [5, 1, 2] and not page.inner_text("#refusals")

    def retype(digits):
        page.tap("[name=fields]")
        page.keyboard.type(digits)

    def routes():
        return [route["fields"] for route in tracing.stored()["drawing"]["routes"]]

    tracing.take("routes")
    tracing.stroke(PORTS[0], PORTS[1])
    retype("3")
    for tool, place in (("information", (0.5, 0.2)), ("south", (0.675, 0.2)), ("routes", (0.4, 0.2))):
        tracing.take(tool)
        page.touchscreen.tap(*tracing.at(place))
    retype("13")
    assert routes() == ["nN" + "s" * 11]
    retype("2")
    tracing.stroke(PORTS[1], PORTS[2])  # The keyboard stays where it was.
    page.keyboard.type("7")
    assert routes() == ["nN", "n" * 7]
    retype("6")
    retype("8")

    tracing.stroke(PORTS[1], (0.5, 0.05), PORTS[0], PORTS[2])
    assert page.inner_text("#second-route h2") == "Port 2 – Port 1"
    page.tap("#second-route .main")
    page.wait_for_selector("#route:has-text('Port 1 – Port 3')")
    first, second, third = tracing.stored()["drawing"]["routes"]
    assert (first["via"], second["fields"], third["from"], third["to"]) == ([], "n" * 8, 0, 2)


def test_the_corners_are_reloaded_turned_measured_and_cancelled(new_page, address, tmp_path):
    tracing = Tracing(new_page(PHONE), address)
    page = tracing.page

    def sides():
        return [page.input_value(f"[name={side}]") for side in ("width", "height")]

    tracing.mark("#photo-gonitwa", tmp_path / "board.jpg")
    page.tap("#turn")
    marked = stored(page, "tracing")
    page.reload()
    page.wait_for_selector("#outcome img[src]")
    assert sides() == ["80", "100"] and stored(page, "tracing") == marked
    page.tap("#straighten")
    assert tracing.picture().getpixel((1280 // 12, 160)) < 60  # Six dots now lie across, and five down.
    page.touchscreen.tap(*tracing.at((0.5, 0.25)))
    traced = tracing.stored()

    page.tap("#mark-again")
    tracing.stroke(CORNERS[0], (0.95, 0.5))
    assert page.is_visible("#crossed") and page.is_disabled("#straighten")
    page.tap("#cancel")
    assert tracing.stored() == traced
    page.tap("#mark-again")
    for side, centimetres in (("width", "45.5"), ("height", "91")):
        page.tap(f"[name={side}]")
        page.keyboard.type(centimetres)
    page.tap("#straighten")
    assert tracing.proportion() == pytest.approx(0.5, rel=0.01)
    assert tracing.stored()["drawing"]["columns"] == [pytest.approx(250, abs=3)]

    page.tap("#another")
    page.set_input_files("#photo-zysk", SAMPLES / "maps" / "bay.toml")
    page.wait_for_selector("#not-a-picture")
    tracing.mark("#photo-zysk", tmp_path / "chart.jpg")
    page.tap("#cancel")
    assert page.locator("#drawings li").count() == 1 and not page.is_visible("#not-a-picture")


def test_a_released_drawing_keeps_its_photograph_beside_other_boards(new_page, address, tmp_path):
    page, frozen = new_page(PHONE), (SAMPLES / "browser" / "tracing-1-photograph.json").read_text()
    page.goto(address + "handheld.html")
    page.evaluate("text => localStorage.setItem('prl-pocket-tracing', text)", frozen)
    tracing, old = Tracing(page, address), json.loads(frozen)["value"]

    def ports_lie_on_their_dots():
        photo, ports = tracing.picture(), tracing.stored()["drawing"]["ports"]
        places = [[number * photo.width / old["size"][0] for number in port["at"]] for port in ports]
        return [photo.getpixel(place) < 60 for place in [*places, (9, 9)]] == [True, True, True, False]

    assert ports_lie_on_their_dots() and tracing.stored()["drawing"] == old["drawing"]
    namesake = tmp_path / "other.toml"
    namesake.write_text(tracing.save(tmp_path / "same.toml").read_text().replace("Rio", "Lima"))
    tracing.open(namesake)
    other = tracing.stored()
    assert other["name"] == "Pawlacz" and not other["photo"] and not page.locator("#picture[href]").count()
    tracing.mark("#new-photo", tmp_path / "chart.jpg")
    page.tap("#straighten")
    assert tracing.stored()["drawing"] == other["drawing"] and tracing.picture().size == (1600, 1280)

    page.tap("#another")
    page.reload()
    [first] = [
        row
        for row in page.wait_for_selector("#drawings").query_selector_all("li")
        if old["photo"] in row.inner_html()
    ]
    first.query_selector("[data-does=open]").tap()
    assert ports_lie_on_their_dots() and tracing.stored()["drawing"] == old["drawing"]
    page.tap("#another")
    with page.expect_download() as download:
        page.tap("#save-all")
    download.value.save_as(copy := tmp_path / download.value.suggested_filename)
    whole, first_row = stored(page, "tracing"), page.locator("#drawings li").first
    first_row.locator("[data-does=remove]").tap()
    page.tap("#remove [value=remove]")
    page.locator("#drawings li").nth(1).wait_for(state="detached")
    assert sorted(name.split("-")[0] for name in stored(page, "tracing")) == ["board", "format", "picture"]
    page.set_input_files("#open", copy)
    assert "1" in page.wait_for_selector("#taken-in").inner_text() and stored(page, "tracing") == whole


def test_a_board_goes_on_to_the_handhelds_page_and_comes_back_from_your_boards(new_page, address):
    tracing, bay = Tracing(new_page(PC), address), load_map(BAY)
    page, game = tracing.page, GamePage(tracing.page)
    page.set_input_files("#open", BAY)
    drawn = tracing.stored()["drawing"]
    page.click("#to-handheld")
    page.wait_for_url("**/handheld.html")
    assert [json.loads(each.data) for each in own_maps.listed(game.saves())] == [drawn]

    page.goto(address)
    game.settle()
    page.set_input_files("#open", TRAP)
    begin(game, "gonitwa")
    for name, drawings in ((bay.name, 1), (load_map(TRAP).name, 2)):
        page.goto(address)
        game.settle()
        page.dispatch_event("#show-boards", "click")
        page.click(f"#boards li:has-text('{name}') [data-does=trace]")
        page.wait_for_selector("#work")
        assert tracing.stored()["name"] == name
        assert sum(entry.startswith("board-") for entry in stored(page, "tracing")) == drawings


def test_a_browser_that_scrambles_a_canvas_is_named_and_stores_no_photograph(new_page, address, tmp_path):
    page = new_page(PC)
    page.add_init_script("CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(8, 8)")
    Tracing(page, address)
    page.set_input_files("#photo-zysk", photograph(tmp_path / "chart.jpg"))
    page.wait_for_selector("#scrambled")
    assert page.is_visible("#beginning") and stored(page, "tracing") == {}
