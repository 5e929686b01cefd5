"""Reads and checks a board file. Such a file assigns Python literals to names. It is parsed, never run."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path
from typing import Any, TypeGuard

from firmware.ui import keys
from host_sim.errors import BadInput
from host_sim.formats.messages.faults import Fault, Faults
from host_sim.formats.messages.file_errors import file_error
from host_sim.formats.messages.phrases import Phrase, quote, say
from host_sim.formats.text_input import lines_of
from host_sim.formats.typed_words import nearest

BOARDS = ("waveshare-1.3", "picosystem", "picopad", "sprig", "display-pack-2.0")
DEFAULT_BOARD = BOARDS[0]
OWN = "own"  # the id of any board that comes from an owner's file

MAX_BYTES = 16 * 1024
PANEL_MEMORY = {"st7789": (240, 320), "st7735": (132, 162)}  # columns and rows, unturned
TURNED = 0x20  # the bit of MADCTL that exchanges columns and rows

# A Pico measures its supply on GP29. On a Pico W, that pin sees the supply only while GP25 is high.
_PICO_BATTERY, _PICO_W_BATTERY_ENABLE = 29, 25

# The frame rate, voltages and gamma curves of the Sprig's panel.
_ST7735_SETUP = (
    (0xB1, 0x01, 0x2C, 0x2D),
    (0xB4, 0x07),
    (0xC0, 0xA2, 0x02, 0x84),
    (0xC1, 0xC5),
    (0xC2, 0x0A, 0x00),
    (0xC5, 0x0E),
    (0xE0, 0x02, 0x1C, 0x07, 0x12, 0x37, 0x32, 0x29, 0x2D, 0x29, 0x25, 0x2B, 0x39, 0x00, 0x01, 0x03, 0x10),
    (0xE1, 0x03, 0x1D, 0x07, 0x06, 0x2E, 0x2C, 0x29, 0x2D, 0x2E, 0x2E, 0x37, 0x3F, 0x00, 0x00, 0x02, 0x10),
)


@dataclass(frozen=True)
class Board:
    id: str
    facts: dict[str, Any] = field(hash=False)  # all of them, with the defaults filled in

    @property
    def name(self) -> str:
        return str(self.facts["NAME"])

    @property
    def width(self) -> int:
        return int(self.facts["WIDTH"])

    @property
    def height(self) -> int:
        return int(self.facts["HEIGHT"])

    @property
    def buttons(self) -> list[int]:
        return sorted(keys.NAMES[name] for name in self.facts["BUTTONS"])

    @property
    def letters(self) -> str:
        return str(self.facts["LETTERS"])

    @property
    def has_speaker(self) -> bool:
        return self.facts["BUZZER"] is not None or self.facts["I2S"] is not None

    @property
    def has_backlight(self) -> bool:
        return self.facts["BACKLIGHT"] is not None

    def source(self) -> str:
        """Write the board file that goes to the device. It gives every fact, defaults included."""
        return "".join(f"{name} = {value!a}\n" for name, value in self.facts.items())


def module_name(board_id: str) -> str:
    return board_id.replace("-", "_").replace(".", "_")


def load_board(id_or_path: str | Path) -> Board:
    """Load a built-in board by its id, or an owner's board from its file."""
    reference = str(id_or_path)
    if (board_id := reference.strip().lower()) in BOARDS:
        file = resources.files("boards") / f"{module_name(board_id)}.py"
        return _parse(file.read_text(encoding="utf-8").splitlines(), file.name, board_id)
    try:
        with open(reference, "rb") as stream:
            return parse_board(stream.read(MAX_BYTES + 1), reference)
    except (OSError, ValueError) as error:
        cause, hint = file_error(error), _did_you_mean(reference, BOARDS)
        raise BadInput(say("no-such-board", file=reference, boards=BOARDS, cause=cause, hint=hint)) from None


def parse_board(data: bytes, file: str) -> Board:
    """Raises BadInput with every fault found, one to a line."""
    if len(data) > MAX_BYTES:
        raise BadInput(say("board-too-large", file=file, most=MAX_BYTES // 1024))
    return _parse(lines_of(data, file), file, OWN)


def _parse(text: list[str], file: str, board_id: str) -> Board:
    facts: dict[str, Any] = {}
    lines: dict[str, int] = {}
    faults: list[tuple[int, Phrase]] = []
    for statement in _statements(text, file):
        if fault := _take(statement, facts, lines):
            faults.append((statement.lineno, fault))
    faults += [
        (0, say("fact-missing", name=name)) for name in _FACTS if name not in lines and name not in _DEFAULTS
    ]
    if not faults:
        facts = _with_defaults(facts)
        faults = [(lines.get(name, 0), fault) for name, fault in (*_pin_faults(facts), *_misfits(facts))]
    if faults:
        raise BadInput(Faults(tuple(Fault(file, line, (), cause) for line, cause in faults)))
    return Board(board_id, facts)


def _with_defaults(given: dict[str, Any]) -> dict[str, Any]:
    """Fill in every fact that the file left out. Two of the defaults depend on other facts."""
    facts = {name: (_DEFAULTS | given)[name] for name in _FACTS}
    facts["BUTTONS"] = {key: _as_tuple(pins) for key, pins in facts["BUTTONS"].items()}
    facts["HOLD_HIGH"] = _as_tuple(facts["HOLD_HIGH"])
    if "PANEL_SETUP" not in given and facts["PANEL"] == "st7735":
        facts["PANEL_SETUP"] = _ST7735_SETUP
    # The device can free lists after use, while tuples would stay among its board module's constants.
    facts["PANEL_SETUP"] = [list(command) for command in facts["PANEL_SETUP"]]
    is_free = _PICO_W_BATTERY_ENABLE not in [pin for _, _, pin in _pin_uses(facts)]
    if "BATTERY_ENABLE" not in given and facts["BATTERY"] == _PICO_BATTERY and is_free:
        facts["BATTERY_ENABLE"] = _PICO_W_BATTERY_ENABLE
    return facts


def _statements(text: list[str], file: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse("\n".join(text))
    except SyntaxError as error:
        cause = say("board-syntax", text=quote((error.text or "").strip()))
        raise BadInput(Fault(file, error.lineno or 1, (), cause)) from None
    except (ValueError, RecursionError, MemoryError):
        raise BadInput(say("not-a-board-file", file=file)) from None
    return module.body[ast.get_docstring(module) is not None :]


def _take(statement: ast.stmt, facts: dict[str, Any], lines: dict[str, int]) -> Phrase | None:
    """Add one fact, or say what is wrong with it."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=written)], value=node):
            name = written.upper()
        case _:
            return say("only-facts")
    if name not in _FACTS:
        return say("unknown-fact", name=written, hint=_did_you_mean(name, tuple(_FACTS)))
    if name in lines:
        return say("fact-twice", name=name, line=lines[name])
    lines[name] = statement.lineno
    is_valid, wanted = _FACTS[name]
    try:
        value = _tidy(ast.literal_eval(node), lower=name not in ("NAME", "LETTERS"))
    except (ValueError, TypeError, RecursionError, OverflowError):
        return say("fact-not-written-out", name=name, wanted=wanted)
    if isinstance(node, ast.Dict) and len(value) < len(node.keys):
        return say("button-twice", name=name)
    if not (is_valid(value) or value is None and _DEFAULTS.get(name, False) is None):
        return say("fact-must-be", name=name, wanted=wanted)
    facts[name] = value
    return None


def _tidy(value: Any, lower: bool) -> Any:
    """Lists are as good as tuples, and words may come in any case."""
    if isinstance(value, dict):
        return {_tidy(key, lower): _tidy(item, lower) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return tuple(_tidy(item, lower) for item in value)
    return value.lower() if lower and isinstance(value, str) else value


def _pin_uses(facts: dict[str, Any]) -> list[tuple[str, Phrase | str, int]]:
    """For each pin in use, give the fact that names it, what to call its user, and its number."""
    uses: list[tuple[str, Phrase | str, int]] = [
        (name, name, pin) for name in _PIN_FACTS for pin in _as_tuple(facts[name]) if pin is not None
    ]
    uses += [
        ("BUTTONS", say("button", key=key), pin) for key, pins in facts["BUTTONS"].items() for pin in pins
    ]
    return uses


def _pin_faults(facts: dict[str, Any]) -> Iterator[tuple[str, Phrase]]:
    users: dict[int, Phrase | str] = {}
    for name, user, pin in _pin_uses(facts):
        if not 0 <= pin <= 29:
            yield name, say("no-such-pin", user=user)
        elif pin in users:
            yield name, say("pin-twice", pin=pin, first=users[pin], second=user)
        users.setdefault(pin, user)


def _misfits(facts: dict[str, Any]) -> Iterator[tuple[str, Phrase]]:
    """Find the facts that ask for something that the chip, the panel or the screens cannot do."""
    sck, buzzer, light, i2s = facts["SCK"], facts["BUZZER"], facts["BACKLIGHT"], facts["I2S"]
    data_pins = [pin for pin in range(3, 30, 4) if pin & 8 == sck & 8]
    if sck % 4 != 2:
        yield "SCK", say("clock-pin")
    elif facts["MOSI"] not in data_pins:
        yield "MOSI", say("data-pin", pins=data_pins)
    if facts["BATTERY"] not in (None, 26, 27, 28, 29):
        yield "BATTERY", say("battery-pin")
    if (facts["BATTERY"] is None) != (facts["BATTERY_LOW_VOLTS"] is None):
        yield "BATTERY", say("battery-volts")
    if facts["BATTERY"] is None and facts["BATTERY_ENABLE"] is not None:
        yield "BATTERY_ENABLE", say("battery-enable")
    if None not in (buzzer, light) and buzzer // 2 % 8 == light // 2 % 8:
        yield "BUZZER", say("buzzer-counter")
    if i2s and (i2s[2] != i2s[1] + 1 or buzzer is not None):
        yield "I2S", say("i2s-pins")
    if lacking := [key for key in ("up", "down", "a", "b") if key not in facts["BUTTONS"]]:
        yield "BUTTONS", say("buttons-lacking", keys=lacking)
    if ("left" in facts["BUTTONS"]) != ("right" in facts["BUTTONS"]):
        yield "BUTTONS", say("left-and-right")
    columns, rows = PANEL_MEMORY[facts["PANEL"]][:: -1 if facts["MADCTL"] & TURNED else 1]
    if facts["OFFSET"][0] + facts["WIDTH"] > columns or facts["OFFSET"][1] + facts["HEIGHT"] > rows:
        yield "WIDTH", say("beyond-the-panel", columns=columns, rows=rows)


def _did_you_mean(word: str, known: tuple[str, ...]) -> Phrase | str:
    near = nearest(word, known)
    return say("board-hint", word=near) if near else ""


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _whole(value: object, least: int = -999, most: int = 999) -> TypeGuard[int]:
    return type(value) is int and least <= value <= most


def _number(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most


def _pins(value: object) -> bool:
    return all(_whole(pin) for pin in _as_tuple(value))


def _buttons(value: object) -> bool:
    return isinstance(value, dict) and all(k in keys.NAMES and v != () and _pins(v) for k, v in value.items())


def _panel_setup(value: object) -> bool:
    """Allow GAMSET and the tuning commands only. The drivers themselves send the others."""
    return isinstance(value, tuple) and all(
        isinstance(command, tuple)
        and 1 <= len(command) <= 33
        and all(_whole(byte, 0, 255) for byte in command)
        and (command[0] == 0x26 or command[0] >= 0xB0)
        for command in value
    )


_PIN = (_whole, say("be-pin"))
_FACTS: dict[str, tuple[Callable[[Any], bool], Phrase]] = {
    "NAME": (
        lambda v: isinstance(v, str) and v.isprintable() and 0 < len(v) <= 60,
        say("be-text", least=1, most=60),
    ),
    "PANEL": (lambda v: v in tuple(PANEL_MEMORY), say("be-either", first='"st7789"', second='"st7735"')),
    "WIDTH": (lambda v: _whole(v, 160, 320) and v % 8 == 0, say("be-width")),
    "HEIGHT": (lambda v: _whole(v, 128, 240), say("be-whole", least=128, most=240)),
    "OFFSET": (lambda v: [_whole(n, 0) for n in _as_tuple(v)] == [True] * 2, say("be-pair")),
    "MADCTL": (lambda v: _whole(v, 0, 255), say("be-byte")),
    "INVERTED": (lambda v: isinstance(v, bool), say("be-either", first="True", second="False")),
    "PANEL_SETUP": (
        _panel_setup,
        say("be-commands"),
    ),
    "SCK": _PIN,
    "MOSI": _PIN,
    "CS": _PIN,
    "DC": _PIN,
    "RESET": _PIN,
    "BACKLIGHT": _PIN,
    "BACKLIGHT_HZ": (lambda v: _whole(v, 200, 50_000), say("be-whole", least=200, most=50000)),
    "SPI_MHZ": (lambda v: _number(v, 1, 62.5), say("be-number", least="1", most="62.5")),
    "SPI_MODE": (lambda v: _whole(v) and v in (0, 3), say("be-either", first=0, second=3)),
    "BUTTONS": (_buttons, say("be-buttons", keys=list(keys.NAMES))),
    "LETTERS": (
        lambda v: isinstance(v, str) and re.fullmatch("[!-~]{2,4}", v) is not None,
        say("be-letters"),
    ),
    "BUZZER": _PIN,
    "BUZZER_PULSE_US": (lambda v: _whole(v, 10, 50_000), say("be-whole", least=10, most=50000)),
    "I2S": (lambda v: _pins(v) and len(_as_tuple(v)) == 3, say("be-i2s")),
    "BATTERY": _PIN,
    "BATTERY_ENABLE": _PIN,
    "BATTERY_LOW_VOLTS": (lambda v: _number(v, 0.1, 9.9), say("be-number", least="0.1", most="9.9")),
    "HOLD_HIGH": (_pins, say("be-pins")),
}
_OPTIONAL_PINS = ("CS", "RESET", "BACKLIGHT", "BUZZER", "I2S", "BATTERY", "BATTERY_ENABLE")
_PIN_FACTS = ("SCK", "MOSI", "CS", "DC", *_OPTIONAL_PINS[1:], "HOLD_HIGH")
_DEFAULTS: dict[str, Any] = {
    "OFFSET": (0, 0),
    "PANEL_SETUP": (),
    "BACKLIGHT_HZ": 20_000,  # above hearing
    "SPI_MODE": 0,
    "LETTERS": "AB",
    "BUZZER_PULSE_US": 50_000,  # longer than half the period of any tone that can be heard
    "BATTERY_LOW_VOLTS": None,
    "HOLD_HIGH": (),
} | dict.fromkeys(_OPTIONAL_PINS)
