"""Typed maps are read, checked, written back and drawn."""

import json
import re
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.zysk.chart import Chart
from host_sim.errors import BadInput
from host_sim.maps import Map, load_map, parse_map, starter_map
from tests.fuzzing import huge_inputs, mutants, rounds, run_capped
from tests.generated_maps import GENERATORS, compiled, gonitwa_map, zysk_map
from tests.host_sim.saved_forms import each_form
from tests.samples import BAY, TRAP

ZYSK, GONITWA = (Path(sample).read_text(encoding="utf-8") for sample in (BAY, TRAP))
each_sample = pytest.mark.parametrize("text", [ZYSK, GONITWA], ids=["zysk", "gonitwa"])


@pytest.fixture
def load(tmp_path):
    def from_bytes(data):
        (tmp_path / "my.toml").write_bytes(data)
        return load_map("my.toml", tmp_path)

    return from_bytes


def faults(text, *edits):
    for right, wrong in zip(edits[::2], edits[1::2], strict=True):
        assert right in text
        text = text.replace(right, wrong, 1)
    with pytest.raises(BadInput) as error:
        parse_map(text.splitlines(), "my.toml")
    return str(error.value).splitlines()


def test_the_frozen_zysk_map():
    found = json.loads(load_map(BAY).data)
    assert found["name"] == "Zatoka Gdańska"
    assert found["land"] == [[0, 0, 60, 0, 0, 50], [240, 200, 200, 200, 220, 180, 240, 170]]
    assert found["ports"][0] == {
        "id": "gdynia",
        "name": "Gdynia Główna",
        "at": [130, 30],
        "zone": "north",
        "slots": [2, 1, 2],
        "offices": 6,
        "cards": ["high", "low"],
    }
    assert found["ports"][1]["slots"] == [2, 1, 0]
    assert found["routes"][1] == {"from": 1, "to": 2, "fields": "nsSs", "via": [[30, 130]]}


def test_the_frozen_gonitwa_map():
    found = json.loads(load_map(TRAP).data)
    assert (found["ids"].split()[14], found["arrows"][14]) == ("15", [15, 30])
    assert (found["columns"][16], found["rows"][16]) == (13, 1)
    assert found["zones"] == "g" * 15 + "v" * 15 + "nn"


@pytest.mark.parametrize(
    ("game", "checksum"), [("gonitwa", 0x4F6261D8), ("zysk", 0x2150CBE0), ("baltyk", 0xEA740FC6)]
)
def test_a_built_in_map_plays_the_same_for_ever(game, checksum):
    """Records name these maps by id, so a changed one needs a new id. Only its drawing may change."""
    found = json.loads(load_map(game).data)
    played = [found.get(key) for key in ("ids", "zones", "arrows")]
    played += [
        [port[key] for key in ("id", "zone", "slots", "offices", "cards")] for port in found.get("ports", [])
    ]
    played += [[route[key] for key in ("from", "to", "fields")] for route in found.get("routes", [])]
    assert crc32(json.dumps(played).encode()) == checksum
    assert load_map(game).warnings == ()


@pytest.mark.parametrize("game", GENERATORS)
def test_the_starter_map_is_the_built_in_one(game):
    assert json.loads(compiled(starter_map(game)).data) == json.loads(load_map(game).data) | {
        "name": "My board"
    }


@pytest.mark.parametrize("game", GENERATORS)
@given(seed=st.integers(0, 10**6))
def test_a_compiled_map_is_written_back(game, seed):
    board = compiled(GENERATORS[game](seed))
    assert compiled(board.as_toml()) == board


@pytest.mark.parametrize(
    "name", ['"; import os #', "../../etc", "back\\slash", "„Zysk” i 'co'", "{0} %s", "🚢"]
)
def test_a_name_stays_text(name):
    board = compiled(ZYSK.replace('"Oslo"', json.dumps(name, ensure_ascii=False)))
    assert Chart(compiled(board.as_toml()).data).ports[1].name == name


@each_sample
@each_form
def test_however_it_was_saved(load, text, form):
    assert load(form(text)) == compiled(text)


@each_sample
@pytest.mark.parametrize("quotes", ["“”", "„”", "„“", "‘’", "''"])
def test_other_quotes(load, text, quotes):
    assert load(re.sub('"(.*?)"', rf"{quotes[0]}\1{quotes[1]}", text).encode()) == compiled(text)


@each_sample
def test_other_letter_case(text):
    words = "game|name|zysk|gonitwa|ports|routes|fields|at|zone|to|from|slots|red|north|green|high|land|via"
    shouted = re.sub(rf'\b({words})\b|(?<=to = ")\w+', lambda word: word[0].upper(), text)
    assert compiled(shouted) == compiled(text)


def test_ids_that_differ_only_in_case_stay_apart():
    text = GONITWA.replace("\n31 =", "\nAb =").replace("\n32 =", "\naB =").replace("[32]", '["aB"]')
    assert json.loads(compiled(text.replace("31]", '"Ab"]')).data)["arrows"][30:] == [[31], [30]]
    assert "'ab' could be the field 'Ab' or 'aB'" in faults(text.replace("31]", '"ab"]'))[1]


@pytest.mark.parametrize("encoding", ["cp1250", "iso-8859-2"])
def test_a_name_in_either_older_polish_encoding(load, encoding):
    assert (
        load(GONITWA.replace("Pułapka", "Górny Śląsk i Łódź").encode(encoding)).name == "Górny Śląsk i Łódź"
    )


def test_every_fault_at_once_in_order_with_lines_and_suggestions():
    edits = ['to = "oslo"', 'to = "olso"', "offices = 6", "ofices = 6", '"south"', '"suoth"']
    assert faults(ZYSK, *edits, 'name = "Oslo"', "name = Oslo", "[200, 160]", "[200, inf]") == [
        "my.toml: 5 faults",
        "my.toml, line 12: ports.gdynia.ofices: unknown key; did you mean 'offices'?",
        """my.toml, line 15: not valid TOML: invalid value, in 'name = Oslo'; words need "quotes\"""",
        "my.toml, line 25: ports.rio.zone: unknown zone 'suoth'; did you mean 'south'?",
        "my.toml, line 32: ports.lima.at: expected [x, y]: two numbers (such as [26.5, 4]), not [200, inf]",
        "my.toml, line 40: routes[1].to: unknown port 'olso'; did you mean 'oslo'?",
    ]


ZYSK_FAULTS = [
    ("format = 1", "format = 2\nnovelty = 1", "line 2: format: format 2 is newer"),
    ("format = 1", 'format = "one"', "line 2: format: expected a whole number"),
    ("format = 1", "```toml", "only framed the map where it was copied from: delete it"),
    ('game = "zysk"', "", "'game' is missing"),
    ('game = "zysk"', 'game = "zisk"', "line 3: game: unknown game 'zisk'; did you mean 'zysk'?"),
    ('"Oslo"', '"Os\\nlo"', "line 15: ports.oslo.name: 'Os\\nlo' holds a line break"),
    ('"Oslo"', '" "', "expected a name"),
    ('"Oslo"', f'"{"o" * 81}"', "the limit is 80 characters"),
    ('"Oslo"', '"Oslo"\nName = "Bergen"', "line 16: ports.oslo.Name: is given twice"),
    ('"Oslo"', '"Oslo"\nname = "Bergen"', "line 16: 'name' is given twice"),
    ('"Oslo"', '"Oslo”', "use straight quotes"),
    ("[ports.lima]", "[ports.rio]", "line 30: '[ports.rio]' is given twice"),
    ("[ports.lima]", "[ports.Lima]", "line 30: ports.Lima: an id is a small letter"),
    ("[30, 60]", "[30, 60", "line 16: not valid TOML: unclosed array"),
    ("[30, 60]", "[30.5]", "line 16: ports.oslo.at: expected [x, y]"),
    ("[30, 60]", "[true, 60]", "not [true, 60]"),
    ("offices = 1", "offices = 7", "line 19: ports.oslo.offices: expected a whole number from 0 to 6, not 7"),
    ("offices = 1", "offices = true", "not true"),
    ("offices = 1", "", "line 14: ports.oslo: 'offices' is missing"),
    ("red = 1", "red = 6", "line 26: ports.rio.slots.red: expected a whole number from 0 to 5"),
    ("red = 1", "green = 1", "ports.rio.slots.green: unknown key"),
    ("red = 5, yellow = 4", "red = 5", "ports: needs 4 yellow slots, one for each tile, and has 3"),
    ('["low"]', '["low", "low"]', "'low' is named twice"),
    ('["low"]', '"low"', "expected a list of cards"),
    ('to = "lima"', 'to = "rio"', "a route cannot lead from 'rio' back to itself"),
    ('to = "gdynia"', 'to = "oslo"', "line 49: routes[3]: another route already joins 'rio' and 'oslo'"),
    ('[[routes]]\nfrom = "rio"\nto = "lima"\nfields = "s"', "", "line 30: ports.lima: is not connected"),
    ('"nNn"', '"nin"', "line 41: routes[1].fields: expected the letters n, N, s and S"),
    ('"nNn"', '""', "needs 1 to 30 sea fields, and has 0"),
    ('"nNn"', f'"{"n" * 31}"', "and has 31"),
    ("[[30, 130]]", "[30]", "routes[2].via[1]: expected [x, y]"),
    ("[[30, 130]]", str([[1, 1]] * 17), "needs 0 to 16 bends"),
    ("[60, 0], ", "", "line 5: land[1]: needs 3 to 400 points, and has 2"),
    ("[60, 0], ", "[60, 0], " * 395, "needs 0 to 400 points in all, and has 401"),
    ("land = [", "land = [" + "[[1, 1], [2, 2], [3, 1]], " * 23, "needs 0 to 24 outlines, and has 25"),
]
GONITWA_FAULTS = [
    ("to = [2]", "to = [33]", "line 6: fields.1.to[1]: unknown field '33'"),
    ("to = [2]", "to = []", "line 6: fields.1.to: needs 1 to 8 arrows, and has 0"),
    ("to = [2]", f"to = {list(range(2, 11))}", "and has 9"),
    ("to = [2]", "to = [1]", "cannot lead to its own field"),
    ("to = [2]", 'to = [2, "2"]', "'2' is named twice"),
    ("to = [2]", "to = 2", "expected a list of arrows"),
    ("to = [2] }", "to = [2]", "line 6: not valid TOML: unclosed inline table"),
    (", to = [2]", "", "line 6: fields.1: 'to' is missing"),
    ("[1, 0]", "[0, 0]", "line 7: fields.2.at: [0, 0] is already the place of '1'"),
    ("[1, 0]", "[0.0, 0.00]", "line 7: fields.2.at: [0.0, 0.00] is already the place of '1'"),
    ('"green"', '"neutral"', "line 5: fields: needs at least 15 green fields, and has 14"),
    ('"violet"', '"neutral"', "15 violet fields"),
    ('"violet"', '"purple"', "unknown zone 'purple'; expected green, violet or neutral"),
    *(
        ("\n32 =", f'\n{bad} = {{ at = [9, 9], zone = "green", to = [1] }}\n32 =', "line 37: fields.")
        for bad in ("x1", "X1", "a23456789", "a-b", '"a b"', '""')
    ),
    ("\n32 =", '\n31 = { at = [9, 9], zone = "green", to = [1] }\n32 =', "line 37: '31' is given twice"),
]


@pytest.mark.parametrize(
    ("text", "right", "wrong", "message"),
    [(ZYSK, *case) for case in ZYSK_FAULTS] + [(GONITWA, *case) for case in GONITWA_FAULTS],
    ids=lambda value: "" if "\n" in value else value[:30],
)
def test_each_fault_is_named(text, right, wrong, message):
    told = faults(text, right, wrong)
    assert any(message in line for line in told), told
    assert len(told) == 1 or "back to itself" in message


def test_the_limits_on_fields_ports_and_routes():
    assert compiled(gonitwa_map(1, size=128)) and compiled(zysk_map(1, ports=10, routes=20, length=12))
    assert "needs 30 to 128 fields, and has 129" in faults(gonitwa_map(1, size=129))[0]
    assert "needs 2 to 10 ports, and has 11" in faults(zysk_map(1, ports=11))[0]
    assert "needs 1 to 20 routes, and has 21" in faults(zysk_map(1, ports=10, routes=21))[0]


def test_the_limits_on_sea_fields():
    longest = zysk_map(1, ports=8, routes=8, length=30)
    assert len(Chart(compiled(longest).data).zones) == 8 + 240
    one_more = (
        f'{zysk_map(1, ports=9, routes=8, length=30)}[[routes]]\nfrom = "p0"\nto = "p8"\nfields = "n"\n'
    )
    assert "routes: needs 1 to 240 sea fields in all, and has 241" in "\n".join(faults(one_more))


def test_generated_maps_reach_those_limits():
    charts = [Chart(compiled(zysk_map(seed)).data) for seed in range(40)]
    assert max(route.length for chart in charts for route in chart.routes) == 30
    assert max(len(chart.zones) for chart in charts) == 10 + 240


def test_an_unreachable_field_earns_a_warning():
    assert tuple(map(str, load_map(TRAP).warnings)) == (
        f"{TRAP}, line 5: warning: fields: 1 cannot be reached from 31, 32; is an arrow missing?",
    )
    (warning,) = compiled(GONITWA.replace("[16, 31]", "[16]")).warnings[:1]
    assert "31, 32 cannot be reached from 1" in str(warning)


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("zisk", r"neither a built-in map \(gonitwa, zysk or baltyk\) nor a .toml file"),
        ("none.toml", "none.toml: no such file"),
        ("folder.toml", "folder.toml: not a file"),
        ("notepad.toml", "take the .txt off its name"),
        ("empty.toml", "empty.toml: 'game' is missing"),
        ("nul\0.toml", "no such file"),
    ],
)
def test_a_file_that_is_no_map(tmp_path, reference, message):
    (tmp_path / "folder.toml").mkdir()
    (tmp_path / "notepad.toml.txt").touch()
    (tmp_path / "empty.toml").touch()
    with pytest.raises(BadInput, match=message):
        load_map(reference, tmp_path)


@each_sample
@rounds(300, 20_000)
def test_fuzzed_maps_are_sound_or_refused(load, text, count):
    accepted = 0
    for mutant in mutants(text.encode(), count):
        try:
            board = load(mutant)
        except BadInput as error:
            told = f"{error}\n{error.worded('pl')}".split("\n")
            assert all("my.toml" in line and line.isprintable() for line in told)
        else:
            accepted += 1
            assert compiled(board.as_toml()) == board
    assert 0 < accepted < count


HEAD = 'game = "gonitwa"\nname = "Big"\n'
HUGE = {
    "over the limit": (lambda: "#\n" * 10**7, "too large"),
    "one long line": (lambda: "a" * 250_000, "too long"),
    "dotted keys": (lambda: ("a." * 30_000 + "a = 1\n") * 4, "too many dots"),
    "brackets": (lambda: "a = " + "[\n" * 100_000, "nested too deeply"),
    "open braces": (lambda: "a = {\n" * 40_000, "nested too deeply"),
    "open quotes": (lambda: 'a = """\\\n' * 28_000, "not valid TOML"),
    "exponent": (lambda: ZYSK.replace("[30, 60]", "[1e999999999, 1e-999999999]"), "too far out"),
    "digits": (lambda: "a = " + "9" * 60_000, "too many digits"),
    "hexadecimal": (lambda: "format = 0x" + "f" * 60_000, "so large a number"),
    "quotes": (lambda: ('"\\' * 15_000 + "“" * 9_000 + "\n") * 4, "not valid TOML"),
    "spaces": (lambda: ("a" + " " * 60_000 + "\n") * 4, "not valid TOML"),
    "accents": (lambda: "a" + "\u0301\u0316" * 15_000, "too many accents"),
    "faults of syntax": (
        lambda: "".join(f"k{n} = {'?' if n > 19_000 else 1}\n" for n in range(20_000)),
        "20 faults",
    ),
    "unknown keys": (lambda: HEAD + "".join(f"k{n} = 1\n" for n in range(20_000)), "the first 200 faults"),
    "fields": (lambda: HEAD + "[fields]\n" + "".join(f"f{n} = 1\n" for n in range(20_000)), "has 20000"),
    "unknown ids": (
        lambda: HEAD + "[fields]\n" + "".join(f"f{n} = {{ to = {['f9999'] * 8} }}\n" for n in range(1280)),
        "the first 200 faults",
    ),
}


@huge_inputs(HUGE)
def test_a_huge_map_is_refused_under_caps(tmp_path, make, message):
    (tmp_path / "big.toml").write_text(make(), encoding="utf-8")
    done = run_capped("map", "check", tmp_path / "big.toml")
    assert (done.returncode, message in done.stderr.decode()) == (2, True), done.stderr[-500:]


@pytest.mark.parametrize(
    "text", [ZYSK, GONITWA, zysk_map(4), GONITWA.replace("[1, 0]", "[999, 999]")], ids="abcd"
)
def test_the_picture_is_large_and_shows_the_names(text):
    board = compiled(text)
    picture = board.picture()
    assert 900 <= picture.width <= 4000 and picture.height <= 4000
    if text is ZYSK:
        renamed = Map("zysk", board.name, board.data.replace("łó".encode(), "ńó".encode()))
        assert renamed.picture().tobytes() != picture.tobytes()
