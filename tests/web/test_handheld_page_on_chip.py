"""From a photograph, through the tracer and the handheld page, onto an emulated handheld that holds saves."""

from itertools import count

import pytest

from engine.seeded_noise import seeded_noise
from host_sim.deploy.build import contents, image
from host_sim.deploy.build.official_image import read_official_image
from host_sim.deploy.install.file_list import with_file_list
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.maps import load_map
from tests.firmware.on_chip import Twins, image_in
from tests.stores import released
from tests.web.stand_in_port import EmulatedBoard, Socket
from tests.web.test_handheld_page import install
from tests.web.test_tracing import FIELDS, Tracing
from tests.web.visitor import GONITWA
from tools.emulator import Pico, as_stored
from tools.staged_games import SEED
from tools.web_lab import PHONE

pytestmark = pytest.mark.pico

BOARD = load_board(DEFAULT_BOARD)


def switched_on(files, path, **options):
    path.write_bytes(image.build_image(read_official_image(image_in("MICROPYTHON_UF2")), files))
    return Pico(path, BOARD, noise=seeded_noise(SEED), **options)


def trace(page, address, folder):
    tracing = Tracing(page, address)
    tracing.straighten("gonitwa", folder / "board.jpg")
    for field in FIELDS:
        page.touchscreen.tap(*tracing.at(field))
    tracing.take("arrows")
    for line in (
        *(FIELDS[column::5] for column in range(5)),
        *(FIELDS[at : at + 5] for at in range(0, 30, 5)),
    ):
        tracing.stroke(line[0], line[-1], line[0])
    for at in range(0, 30, 5):
        tracing.take("violet" if at < 15 else "green")
        tracing.stroke(FIELDS[at], FIELDS[at + 4])
    page.fill("#name", "Strych")
    assert tracing.faults() == ""
    return load_map(str(tracing.save(folder / "traced.toml")))


def test_a_traced_board_plays_on_a_handheld_that_held_saves(new_page, address, tmp_path):
    saves, earlier = released("stored-2").files, contents.for_micropython(BOARD, [])
    earlier[contents.ARCHIVE] += b"of another release"
    pico = switched_on(with_file_list(earlier) | as_stored(saves), tmp_path / "a.uf2", usb=True, prelude=b"")
    assert pico.chip.run(2000, lambda: pico.panel.is_lit)
    page = new_page(PHONE)
    page.context.set_default_timeout(240_000)
    socket = Socket(page, EmulatedBoard(pico))
    traced = trace(page, address, tmp_path)
    page.click("#to-handheld")
    page.wait_for_selector("#boards >> text=Strych")

    writes = count()
    socket.is_pulled = lambda sent: "draft.write" in sent and next(writes) == 20
    assert "The link broke" in install(page)
    socket.board.pico = pico = pico.power_cycled()
    pico.chip.run(300)
    assert pico.saves() == saves and not pico.panel.is_lit
    assert "Done" in install(page)
    assert pico.chip.run(2000, lambda: pico.panel.is_lit) and pico.saves() == saves

    twins = Twins(switched_on(pico.files(), tmp_path / "b.uf2"), saves, [traced])  # now with the probe
    twins.follow(GONITWA + " a" * 10)
    store = MemoryStore(twins.handheld.saves())
    terms, actions = read_game(store, "gonitwa-2")
    assert terms.map_data == traced.data and len(actions) > 30 + 10  # the set-up, and more than the presses
    assert read_game(store, "gonitwa")[1] == read_game(MemoryStore(saves), "gonitwa")[1]
