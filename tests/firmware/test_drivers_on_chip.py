"""The drivers and the USB commands on an emulated RP2040."""

import itertools
from functools import partial

import pytest
import serial
from rp2040py.gpio_pin import GPIOPinState

from firmware import loop
from firmware.ui import keys, palette
from host_sim.cli import main, noise
from host_sim.deploy.build import contents
from host_sim.deploy.install.file_list import with_file_list
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stored_games import read_game
from host_sim.formats.stores import MemoryStore
from host_sim.maps import starter_map
from tests.firmware.on_chip import image_in
from tools.emulator import Pico
from tools.staged_games import late_saves, switch_on

pytestmark = pytest.mark.pico

PORT = ["--port", "emulated://"]


def running(step, board_id=DEFAULT_BOARD, usb=False, image="MICROPYTHON_UF2"):
    """A handheld whose screens are these lines, which see `device`, `canvas` and `key`."""
    prelude = f"""
import sys
class Screens:
    def __init__(self, device): self.device = device
    def stir(self, timing): pass
    def step(self, key):
        device, canvas = self.device, self.device.canvas
        for top in range(0, 0 if key else canvas.height, canvas.rows):
            canvas.clip(0, top, canvas.width, canvas.rows)
            canvas.send()
        {step}
        return -1
class Module: App = Screens
sys.modules["firmware.app"] = Module
"""
    pico = switch_on(image_in(image), board_id, {}, prelude.encode(), usb)
    pico.settle()
    return pico


def with_usb(saves=None, board_id=DEFAULT_BOARD):
    return switch_on(image_in("MICROPYTHON_UF2"), board_id, saves or {}, usb=True)


def plug_in(monkeypatch, pico):
    monkeypatch.setattr(serial, "serial_for_url", lambda port, **settings: pico.port)


def repl_answers(pico):
    pico.chip.run(100)
    pico.port.write(b"print(6 * 7)\r")
    pico.chip.run(100)
    return b"42\r\n>>> " in pico.port.read_all()


def test_no_press_is_lost_or_doubled_by_bounce_redraws_and_erases():
    pico = running(
        """for top in range(0, 240, canvas.rows):
            canvas.clip(0, top, 240, canvas.rows)
            canvas.send()
        device.store.append("log", bytes(600))"""
    )
    erases, pressed = pico.chip.erases, ["a", "b", "a", "up", "a", "x"] * 2
    for number, key in enumerate(pressed):
        for at, down in ((71 * number, True), (71 * number + 30, False)):
            for edge in range(5):
                pico.chip.after(at + 0.7 * edge, partial(pico.hold, key, down ^ edge & 1))
    pico.chip.run(71 * len(pressed) + 600)
    assert pico.keys_taken == [keys.NAMES[key] for key in pressed]
    assert pico.chip.erases - erases >= len(pressed)


def test_spikes_of_noise_are_no_presses_but_a_tap_within_an_erase_is():
    pico = running('key == 6 and device.store.append("log", bytes(9000))')
    for number, ms in enumerate((0.001, 0.02, 0.05, 0.1, 0.2)):
        pico.chip.after(50 * number, partial(pico.hold, "a"))
        pico.chip.after(50 * number + ms, partial(pico.hold, "a", False))
    pico.chip.run(300)
    assert pico.keys_taken == []

    def tap_unseen():
        pico.chip.on_erase = lambda: None
        pico.hold("a")
        pico.hold("a", False)

    pico.chip.on_erase = tap_unseen
    pico.press("b")
    pico.chip.run(100)
    assert pico.keys_taken == [keys.B, keys.A]


def test_two_buttons_at_once_and_the_sticks_push_all_count_and_only_the_pad_repeats():
    pico = running("pass")
    pico.hold("a", which=1)
    pico.hold("b")
    pico.chip.after(10, partial(pico.hold, "left"))
    pico.chip.run(loop.FIRST_REPEAT_MS + 2 * loop.REPEAT_MS)  # ends just before a third repeat
    assert sorted(pico.keys_taken) == [keys.LEFT] * 3 + [keys.A, keys.B]


def test_a_file_is_written_when_the_free_heap_is_all_in_crumbs():
    pico = running(
        """self.held = [None] * 400
        try:
            for at in range(400 if key else 0):
                self.held[at] = bytearray(900)
        except MemoryError:
            self.held[at // 2] = None
            device.store.write("log", b"saved")"""
    )
    pico.press("a")
    assert pico.saves() == {"log": b"saved"}


@pytest.mark.parametrize("image", ["MICROPYTHON_UF2", "MICROPYTHON_W_UF2"])
def test_imports_within_imports_and_then_a_save_succeed_in_a_heap_of_crumbs(image):
    pico = running(
        """device.enter_game("zysk", 0)
        if key:
            held, plugs = [None] * 400, [None] * 40
            for pieces, size in ((held, 900), (plugs, 1000)):
                try:
                    for at in range(len(pieces)):
                        pieces[at] = bytearray(size)
                except MemoryError:
                    for at in range(0, len(held), 3):
                        held[at] = None
            from firmware.games.zysk.event_texts import gather
            device.store.write("first", gather.__name__.encode())
            from engine.match import Match
            device.store.write("second", Match.__name__.encode())""",
        image=image,
    )
    pico.press("a")
    assert pico.saves() == {"first": b"gather", "second": b"Match"}


def test_the_table_of_modules_does_not_grow_after_power_on():
    pico = running(
        """if key:
            import gc
            gc.collect()
            gc.disable()
            before, number = gc.mem_alloc(), 0
            while len(sys.modules) < 90:
                sys.modules[number], number = None, number + 1
            claimed = gc.mem_alloc() - before
            gc.enable()
            device.store.write("claimed", str(claimed).encode())"""
    )
    pico.press("a")
    assert pico.saves() == {"claimed": b"0"}


def test_only_the_clip_is_sent():
    pico = running(
        """for box in ((11, 5, 20, 3), (237, 239, 9, 9)) if key else ():
            canvas.clip(*box)
            canvas.rect(0, 0, 240, 240, key)
            canvas.send()"""
    )
    pico.press("a")
    assert sorted(count for count, _ in pico.picture().getcolors()) == [63, 240 * 240 - 63]


def test_brightness_sleep_and_waking():
    pico = running("device.set_brightness(key or 5)")
    pico.press("down")
    dim = pico.brightness
    assert 0.05 < dim < 0.2
    pico.skip(loop.SLEEP_MS)
    assert (pico.brightness, pico.panel.is_lit) == (0, False)
    pico.hold("a")
    pico.chip.run(50)
    assert (pico.brightness, pico.panel.is_lit, pico.keys_taken) == (dim, True, [keys.DOWN])


def test_the_buzzer_plays_and_the_battery_is_measured():
    pico = running("device.play((880 if device.battery_low() else 440, 30) if key else ())", "picosystem")
    pico.press("a")
    pico.set_battery(3.0)
    pico.press("a")
    assert [hertz for _, hertz in pico.tones] == [440, 0, 880, 0]
    assert pico.tones[1][0] - pico.tones[0][0] == pytest.approx(30, abs=3)


@pytest.mark.parametrize(("board_id", "high_us"), [("picosystem", 100), ("picopad", 1000)])
def test_a_piezo_gets_no_longer_pulses_than_its_maker_gives_it(board_id, high_us):
    pico = running("device.play((500, 300) if key else ())", board_id)
    pico.tap("a")
    hertz, duty = pico.pulses("BUZZER")
    assert 0.98 * high_us < 1e6 * duty / hertz < 1.001 * high_us


@pytest.mark.parametrize("image", ["MICROPYTHON_UF2", "MICROPYTHON_W_UF2"])
def test_a_pico_ws_battery_is_measured_under_either_firmware_and_the_leds_stay_dark(image):
    pico = running(
        "device.play((880 if device.battery_low() else 440, 30) if key else ())", "picopad", image=image
    )
    picos_led, picopads_led = pico.chip.mcu.gpio[25], pico.chip.mcu.gpio[22]
    pico.press("a")
    pico.set_battery(2.9)
    pico.press("a")
    assert [hertz for _, hertz in pico.tones] == [440, 0, 880, 0]
    assert (picos_led.value, picopads_led.value) == (GPIOPinState.LOW, GPIOPinState.HIGH)


@pytest.mark.parametrize(
    ("board_id", "gctrl_vcoms_vrhs", "gamma_starts", "backlight_hertz"),
    [
        ("waveshare-1.3", "351912", "d0040d d0040c", 20_000),
        ("picosystem", "142512", "d0040d d0040c", 1900),
        ("display-pack-2.0", "351f12", "d00811 d00810", 1900),
    ],
)
def test_a_panel_gets_its_makers_voltages_gamma_and_backlight(
    board_id, gctrl_vcoms_vrhs, gamma_starts, backlight_hertz
):
    pico = running("pass", board_id)
    pico.picture()
    settings = pico.panel.settings
    assert (settings[0xB7] + settings[0xBB] + settings[0xC3]).hex() == gctrl_vcoms_vrhs
    assert (settings[0xE0][:3] + settings[0xE1][:3]).hex(" ", 3) == gamma_starts
    assert len(settings[0xE0]) == len(settings[0xE1]) == 14
    assert pico.pulses("BACKLIGHT")[0] == pytest.approx(backlight_hertz, rel=0.01)


def test_the_sprigs_amplifier_gets_a_square_wave_in_i2s():
    pico = running("device.play((2000, 8) if key else ())", "sprig")
    data, clock, word = (pico.chip.mcu.gpio[number] for number in pico.board.facts["I2S"])
    bits = []
    clock.add_listener(
        lambda level, _: level == GPIOPinState.HIGH and bits.append((word.value, data.value, pico.now))
    )
    pico.press("a")
    changes = [at for at in range(1, len(bits)) if bits[at][0] != bits[at - 1][0]]
    assert {later - earlier for earlier, later in itertools.pairwise(changes)} == {16}
    samples = [int("".join(str(bit[1].value) for bit in bits[at + 1 : at + 17]), 2) for at in changes[:-2]]
    assert set(samples) == {0x0FFF, 0xF000}
    assert {len(list(run)) for _, run in itertools.groupby(samples[23:])} >= {24}
    periods = [later[2] - earlier[2] for earlier, later in itertools.pairwise(bits)]
    awake = [period for period in periods if period < 0.01]  # the emulator's PIO stalls while the core sleeps
    assert 32 * 48 * sum(awake) / len(awake) == pytest.approx(1, abs=0.01)  # 48 frames a millisecond


def test_a_fault_shows_its_screen_and_a_restarts():
    pico = running("assert key != 6, 'żółw'")
    pico.press("b")
    assert "AssertionError: żółw".encode() in pico.saves()["crash.txt"]
    assert max(pico.picture().getcolors())[1] == tuple(palette.RGB[palette.NAVY].to_bytes(3))
    pico.hold("a")
    pico.chip.run(600)
    assert len(pico.picture().getcolors()) == 1 and pico.panel.is_lit


def test_b_held_at_power_on_reaches_the_repl():
    pico = with_usb()
    pico.hold("b")
    pico.chip.run(200)
    assert repl_answers(pico) and not pico.panel.is_lit


def test_ctrl_c_in_the_middle_of_a_save_waits_for_it():
    pico = running('key and device.store.write("log", b"new" * 5000)', usb=True)
    erases = pico.chip.erases
    pico.hold("a")
    pico.chip.run(1000, lambda: pico.chip.erases > erases)
    pico.port.write(b"\x03")
    pico.chip.run(400)
    assert repl_answers(pico) and pico.saves()["log"] == b"new" * 5000


@pytest.mark.parametrize("moment", ["mid-frame", "asleep"])
def test_flash_updates_a_running_handheld_and_starts_it_again(monkeypatch, tmp_path, capsys, moment):
    pico = with_usb(late_saves(), "sprig")
    pico.settle()
    if moment == "asleep":
        pico.skip(loop.SLEEP_MS)
        assert not pico.panel.is_lit
    else:
        pico.hold("a")
        assert any(pico.chip.run(0.5) or pico.wire.free_at > pico.now for _ in range(6000))
    plug_in(monkeypatch, pico)
    (tmp_path / "mine.toml").write_text(starter_map("zysk"), encoding="utf-8")
    assert main(["flash", *PORT, "--map", str(tmp_path / "mine.toml")]) == 0
    assert "Sprig" in capsys.readouterr().out
    flashed_at = pico.now
    assert pico.chip.run(1000, lambda: pico.panel.is_lit and pico.panel.writing_since > flashed_at)
    assert "prl-assets/map-own-zysk-01" in pico.files()
    for game in ("zysk", "gonitwa"):
        assert read_game(MemoryStore(pico.saves()), game)[1] == read_game(MemoryStore(late_saves()), game)[1]


def test_flash_installs_on_a_bare_micropython(monkeypatch):
    board = load_board("picosystem")
    pico = Pico(image_in("MICROPYTHON_UF2"), board, usb=True, prelude=b"")
    pico.chip.run(300)
    plug_in(monkeypatch, pico)
    assert main(["flash", *PORT, "--board", board.id]) == 0
    assert pico.files() == with_file_list(contents.for_micropython(board, []))
    assert pico.chip.run(1000, lambda: pico.panel.is_lit) and len(pico.picture().getcolors()) > 4


def test_pull_writes_records_that_replay(monkeypatch, tmp_path):
    pico = with_usb(late_saves())
    pico.settle()
    plug_in(monkeypatch, pico)
    assert main(["pull", *PORT, "--out", str(tmp_path)]) == 0
    assert [main(["replay", str(tmp_path / f"{game}.txt"), "--json"]) for game in ("zysk", "gonitwa")] == [
        0,
        0,
    ]


def test_noise_measures_the_chips_oscillator(monkeypatch, capsys):
    pico = with_usb()
    pico.settle()
    plug_in(monkeypatch, pico)
    monkeypatch.setattr(noise, "WINDOWS", 4)
    assert main(["noise", *PORT]) == 0
    report = capsys.readouterr().out
    assert "4,096" in report and "no alarm" in report and "good" in report
