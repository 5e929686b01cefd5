"""Maps as owners type them: any unit, decimal commas, TOML 1.1 and Polish ids."""

import json
import re
import subprocess
import tomllib
import unicodedata
from decimal import Decimal
from pathlib import Path

import pytest

from engine.game import Terms
from engine.gonitwa.board import Board
from engine.zysk.chart import Chart
from firmware.storage.saves import Save
from host_sim.cli import main
from host_sim.formats.messages.phrases import say
from host_sim.formats.stores import FolderStore
from host_sim.games.zysk.notation import place_name
from host_sim.maps import load_map
from host_sim.records import GAMES, export_games, read_record, write_record
from tests.generated_maps import compiled
from tests.host_sim.saved_forms import each_form
from tests.host_sim.test_maps import GONITWA, ZYSK, faults
from tests.random_play import random_match, random_terms
from tests.samples import BAY, SAMPLES

AS_TYPED, CENTIMETRES = (
    (SAMPLES / "maps" / f"zysk-{name}.toml").read_text(encoding="utf-8")
    for name in ("as-typed", "centimetres")
)
POLISH_FIELDS = GONITWA.replace("\n31 =", "\nłąka =").replace("31]", '"łąka"]')
POLISH_FIELDS = POLISH_FIELDS.replace("\n32 =", "\nŻÓŁW =").replace("[32]", '["żółw"]')


def data(text):
    return json.loads(compiled(text).data)


def apart(text):
    return unicodedata.normalize("NFD", text)


def remeasured(text, scale, shift):
    def moved(place):
        return "[{}, {}]".format(
            *(Decimal(number) * Decimal(scale) + Decimal(shift) for number in place.groups())
        )

    return re.sub(r"(?<!to = )\[([\d.]+), ([\d.]+)\]", moved, text)


def test_centimetres_fill_the_sheet():
    found = data(CENTIMETRES)  # 39 cm across become 240
    assert [port["at"] for port in found["ports"]] == [[132, 0], [0, 52], [105, 105], [240, 145]]
    assert found["routes"][3]["via"] == [[129, 160], [185, 163]]
    assert len(found["routes"][3]["fields"]) == 14


@pytest.mark.parametrize(("scale", "shift"), [("0.1", "0.05"), ("13", "0"), ("1", "-500"), ("1e-7", "3")])
def test_ports_bends_and_land_are_scaled_together(scale, shift):
    assert compiled(remeasured(ZYSK, scale, shift)) == compiled(ZYSK)  # whose land spans the sheet


@pytest.mark.parametrize(("scale", "shift"), [("2.35", "0"), ("100", "7"), ("1", "-3")])
def test_fields_in_any_unit(scale, shift):
    board = compiled(remeasured(GONITWA, scale, shift))
    typed, stored = data(GONITWA), json.loads(board.data)
    for axis in ("columns", "rows"):
        assert stored[axis] == [round(999 * number / max(typed["columns"])) for number in typed[axis]]
    assert compiled(board.as_toml()) == board


def test_numbers_are_read_exactly():
    """As floats, these two places would be one."""
    text = AS_TYPED.replace("[130, 30]", "[1.00000000000000000001, 0]").replace("[40, 150]", "[1, 0]")
    assert [port["at"] for port in data(text)["ports"]] == [[240, 0], [0, 0]]


def test_a_word_processors_minus():
    assert compiled(ZYSK.replace("[30, 60]", "[−30, –6.5]")) == compiled(
        ZYSK.replace("[30, 60]", "[-30, -6.5]")
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("[inf, 4]", "not [inf, 4]"),
        ("[4, -nan]", "not [4, -nan]"),
        ("[4, false]", "not [4, false]"),
        ("[1e10, 4]", "is too far out"),
        ("[4, -1000000001]", "is too far out"),
        ("[1e-999999999, 4]", "is too fine"),
        ('["26.5", "4"]', "without quotes"),
        ("[26, 5, 4]", "instead of a decimal comma, type a point"),
        ("[26.5cm, 4cm]", "without a unit"),
        ("[26.5 cm, 4 cm]", "without a unit"),
        ("[.5, 4]", "invalid number"),
        ("[26,05]", "leading zero"),
        ("(26.5, 4)", "square brackets"),
    ],
)
def test_what_is_no_place(typed, message):
    (told,) = faults(ZYSK, "[30, 60]", typed)
    assert told.startswith("my.toml, line 16: ") and message in told


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[26,5, 4]", "[26.5, 4]"),
        ("[26, 4,5]", "[26, 4.5]"),
        ("[26,5, 4,5]", "[26.5, 4.5]"),
        ("[26,5,4,5]", "[26.5, 4.5]"),
        ("[26,5,4]", "[26, 5.4] or [26.5, 4]"),
        ("[26,5; 4]", "[26.5, 4]"),
        ("[26,5;4,25]", "[26.5, 4.25]"),
        ("[26,5 4,5]", "[26.5, 4.5]"),
        ("[26,05, 4]", "[26.05, 4]"),
        ("[-0,5, 4.5]", "[-0.5, 4.5]"),
        ('["26,5", "4"]', "[26.5, 4]"),
        ('["26,5"; "4"]', "[26.5, 4]"),
        ('["26,5",4]', "[26.5, 4]"),
        ('"26,5; 4"', "[26.5, 4]"),
        ("[26,05, # across\n4]", "[26.05, 4]"),
    ],
)
@pytest.mark.parametrize(
    ("text", "right", "place"),
    [
        (ZYSK, "[30, 60]", "line 16: ports.oslo.at"),
        (ZYSK, "[30, 130]", "line 47: routes[2].via[1]"),
        (ZYSK, "[60, 0]", "line 5: land[1][2]"),
        (GONITWA, "[1, 0]", "line 7: fields.2.at"),
    ],
    ids=["at", "via", "land", "field"],
)
def test_a_decimal_comma_is_named_with_what_to_type(text, right, place, typed, meant):
    (told,) = faults(text, right, typed)
    assert (
        told.startswith(f"my.toml, {place}: ") and "decimal comma" in told and told.endswith(f"type {meant}")
    )


def test_one_comma_parts_two_numbers():
    assert data(ZYSK.replace("[30, 60]", "[26,5]"))["ports"][1]["at"] == [26, 5]


def test_a_list_of_arrows_has_no_decimal_commas():
    assert data(GONITWA.replace("to = [2]", "to = [2,3, 4]"))["arrows"][0] == [1, 2, 3]
    assert faults(GONITWA, "to = [2]", "to = [2,3; 4]") == [
        "my.toml, line 6: fields.1.to: expected a list of arrows, not [2,3; 4]"
    ]
    assert "name: expected a name" in faults(GONITWA, '"Pułapka"', "[2,3; 4]")[0]


def test_a_lost_decimal_point_is_blamed_on_its_own_field():
    (told,) = faults(remeasured(GONITWA, "1.25", "0"), "[11.25, 1.25]", "[11250, 1.25]")
    assert told.startswith("my.toml, line 26: fields.21.at: [11250, 1.25] lies so far from the other fields")
    assert told.endswith("is a decimal point missing?")


def test_two_fields_that_nearly_touch():
    (told,) = faults(GONITWA, "[1, 0]", "[0.001, 0]")
    assert told.startswith("my.toml, line 7: fields.2.at: [0.001, 0] is so close to '1'")


def test_ports_that_fall_on_one_place_earn_a_warning():
    (warning,) = compiled(ZYSK.replace("[30, 60]", "[130.1, 30]")).warnings
    assert "line 14: warning: ports.oslo: falls on the same place as 'gdynia'" in str(warning)


def test_a_later_warning_finds_its_line():
    warning = load_map(BAY).warning(say("too-deep"), "routes", 1, "via")
    assert warning.worded("pl").startswith(f"{BAY}, wiersz 47: ostrzeżenie: routes[2].via: ")


@pytest.mark.parametrize(
    "end", ['"oslo-rio:2"', '"oslo-rio"', '["oslo", "rio"]', "[26.5, 4]", "3", '"Rozwidlenie 1"', '"fork"']
)
def test_a_fork_at_sea_is_refused_with_a_way_round(end):
    (told,) = faults(ZYSK, 'to = "lima"', f"to = {end}")
    assert "cannot fork at sea" in told and "offices = 0 and cards = []" in told


@pytest.mark.parametrize("end", ["seattle", "lima2", "li-ma", ""])
def test_an_unknown_port_is_no_fork(end):
    assert "unknown port" in faults(ZYSK, 'to = "lima"', f'to = "{end}"')[0]


def test_the_way_round_a_second_route_works():
    second = '[[routes]]\nfrom = "rio"\nto = "lima"\nfields = "sss"\n'
    assert "Keep the shorter one" in faults(ZYSK + second)[0]
    halves = second.replace("rio", "boja").replace("sss", "s") + second.replace("lima", "boja").replace(
        "sss", "s"
    )
    port = '[ports.boja]\nname = "Boja"\nat = [150, 190]\nzone = "south"\noffices = 0\ncards = []\n'
    assert Chart(compiled(ZYSK + port + halves).data).cards == Chart(compiled(ZYSK).data).cards


@each_form
def test_toml_1_1_and_a_polish_id(tmp_path, form):
    (tmp_path / "my.toml").write_bytes(form(AS_TYPED))
    ports = json.loads(load_map("my.toml", tmp_path).data)["ports"]
    assert [(port["id"], port["slots"]) for port in ports] == [("gdańsk", [3, 2, 2]), ("rio", [2, 2, 3])]


GDANSK = 'name = "Gdańsk"', "at = [130, 30]", 'zone = "north"', "slots = { red = 3, yellow = 2, blue = 2 }"


@pytest.mark.parametrize("key", ["gdańsk", '"gdańsk"', "„gdańsk”", apart("gdańsk"), r'"gdan\u0301sk"'])
@pytest.mark.parametrize(
    "layout",
    [
        lambda key, pairs: "\n".join([f"[ ports . {key} ]", *pairs]),
        lambda key, pairs: "\n".join(["[ports]", *(f"{key}.{pair}" for pair in pairs)]),
        lambda key, pairs: f"ports.{key} = {{\n" + "".join(f"  {pair},  # ą = }}\n" for pair in pairs) + "}",
    ],
    ids=["header", "dotted", "braces"],
)
def test_every_way_to_write_a_polish_key(key, layout):
    before, rest = AS_TYPED.split("[ports.gdańsk]")
    text = before + layout(key, [*GDANSK, "offices = 3"]) + rest[rest.index("\n\n") :]
    assert compiled(text) == compiled(AS_TYPED)


def test_a_text_that_looks_like_a_key_stays_as_it_is():
    assert compiled(AS_TYPED.replace('"Dwa porty"', '"""\nżółw = [1,5; 2]"""')).name == "żółw = [1,5; 2]"


@pytest.mark.parametrize(
    ("text", "right", "wrong", "message"),
    [
        (AS_TYPED, "[ports.rio]", f"[ports.{apart('gdańsk')}]", "is given twice"),
        (AS_TYPED, "[ports.gdańsk]", "[ports.gdaŃsk]", "did you mean 'gdańsk'?"),
        (AS_TYPED, "[ports.rio]", "[ports.constanța]", "line 12: ports.constanța: an id is"),
        (AS_TYPED, '"gdańsk"', "gdańsk", 'words need "quotes"'),
        (POLISH_FIELDS, "\nłąka", "\nполе", "line 36: fields.поле: an id is"),
        (POLISH_FIELDS, "\nłąka", '\n"a×b"', "line 36: fields.a×b: an id is"),
    ],
    ids=range(6),
)
def test_ids_that_stay_refused(text, right, wrong, message):
    assert any(message in line for line in faults(text, right, wrong))


SPREAD = GONITWA.replace(
    '2 = { at = [1, 0], zone = "green", to = [3] }',
    '2 = {\n  at = [1, 0],  # a comment }\n  zone = "green",\n\n  to = [\n    3,\n  ],\n}',
    1,
)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("at = [1, 0]", "at = [1,5; 0]", "line 8: fields.2.at: "),
        ('"green",\n', '"gren",\n', "line 9: fields.2.zone: unknown zone"),
        ('"green",\n', "green,\n", "line 9: not valid TOML: invalid value"),
        ('"green",\n', '"green"\n', "line 9: not valid TOML: unclosed inline table"),
        ('"green",\n', '"green", zone = "green",\n', "line 9: 'zone' is given twice"),
        ("    3,", "    99,", "line 12: fields.2.to[1]: unknown field"),
        ("  ],\n}", "  ],\n}}", "line 14: not valid TOML: something follows"),
        ("to = [2] }", "to = [2]", "line 6: not valid TOML: unclosed inline table"),
    ],
)
def test_lines_stay_right_inside_braces_and_after_them(right, wrong, message):
    _, first, later = faults(SPREAD, right, wrong, "to = [5]", "to = [55]")
    assert first.startswith(f"my.toml, {message}")
    assert later.startswith("my.toml, line 16: fields.4.to[1]: unknown field '55'")


@pytest.mark.parametrize(
    ("text", "right", "wrong", "line"),
    [
        (SPREAD, "  ],\n}", "  ],\n", 7),
        (GONITWA, "to = [2] }", "to = [2],", 6),
        (AS_TYPED, "blue = 3 }", "blue = 3", 16),
        (ZYSK, "[0, 50]], [[240, 200], [200, 200], [220, 180], [240, 170]]]", "[0, 50]]\n[[1, 1]]", 5),
        (ZYSK, '"Oslo"', '"""Oslo', 15),
        (ZYSK, '"Oslo"', "'Oslo", 15),
    ],
    ids=range(6),
)
def test_what_is_never_closed_is_told_where_it_opens(text, right, wrong, line):
    (told,) = faults(text, right, wrong)
    assert told.startswith(f"my.toml, line {line}: not valid TOML")


def test_polish_ids_in_positions_and_moves(tmp_path, capsys):
    (tmp_path / "my.toml").write_text(POLISH_FIELDS, encoding="utf-8")
    assert (
        main(["gonitwa", "moves", "--map", str(tmp_path / "my.toml"), "--position", apart("w ŁĄKA żółw")])
        == 0
    )
    assert capsys.readouterr().out == "łąkaxŻÓŁW\n"


def test_polish_ids_in_records_and_json(tmp_path, capsys):
    (tmp_path / "my.toml").write_text(AS_TYPED, encoding="utf-8")
    tiles = [
        f"tile {colour} {port}" for port in ("Gdańsk", "rio") for colour in ("red", "yellow", "blue")
    ] * 2
    lines = ["game zysk", "map my.toml", "players 2", *tiles, "tile red gdańsk", "tile blue rio"]
    lines += [
        "deck six pollution danger refund storm-north storm-south high:gdańsk low:gdańsk high:rio low:rio"
    ]
    lines += ["first 1", "start GDAŃSK", "done", "start gdańsk", "done", "roll 2", "move rio"]
    (tmp_path / "game.txt").write_text(apart("\n".join(lines)), encoding="utf-8")
    assert main(["replay", str(tmp_path / "game.txt"), "--json"]) == 0
    assert [player["at"] for player in json.loads(capsys.readouterr().out)["players"]] == [
        "gdańsk-rio:2",
        "gdańsk",
    ]


@pytest.mark.parametrize(
    "text", [AS_TYPED, POLISH_FIELDS, CENTIMETRES], ids=["ports", "fields", "centimetres"]
)
def test_a_game_on_such_a_map_is_exported(tmp_path, text):
    board = compiled(text)
    match = random_match(GAMES[board.game].start, random_terms(board.game, board.data, 1))
    store = FolderStore(tmp_path)
    Save(store, board.game).write(match)
    (record,) = export_games(store, tmp_path / "out")
    replayed = read_record(record)
    assert replayed.terms.map_data == board.data
    assert GAMES[board.game].describe(replayed.state) == GAMES[board.game].describe(match.state)
    assert tomllib.loads(
        (tmp_path / "out" / f"{board.game}-map.toml").read_text(encoding="utf-8")
    )  # TOML 1.0


def test_the_last_field_of_the_longest_route_has_a_name():
    chart = Chart(compiled(AS_TYPED.replace("nnNnss", "n" * 30)).data)
    assert place_name(chart, len(chart.zones) - 1) == "gdańsk-rio:30"


def test_micropython_splits_polish_ids_alike(micropython):
    """The last byte of ą, and of Š, is a space in Latin-1."""
    board = compiled(POLISH_FIELDS.replace("ŻÓŁW", "Šą").replace("żółw", "Šą"))
    script = f"from engine.gonitwa.board import Board\nprint('|'.join(Board({board.data!r}).ids()))"
    printed = subprocess.check_output([micropython, "-c", script], cwd=Path(__file__).parents[2], timeout=60)
    assert printed.decode().strip().split("|") == Board(board.data).ids()


@pytest.mark.parametrize("stored", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_a_files_name_in_either_normal_form(tmp_path, stored, typed):
    folder = tmp_path / "żółte" / unicodedata.normalize(stored, "mapy ćwiczebne")
    folder.mkdir(parents=True)
    (folder / unicodedata.normalize(stored, "Gdańsk.toml")).write_text(AS_TYPED, encoding="utf-8")
    reference = unicodedata.normalize(typed, "żółte/mapy ćwiczebne/Gdańsk.toml")
    board = load_map(reference, tmp_path)
    assert board == compiled(AS_TYPED)
    record = write_record(Terms("zysk", board.data, [0, 0], {}), b"", reference)
    (tmp_path / unicodedata.normalize(stored, "próba.txt")).write_text(record, encoding="utf-8")
    assert read_record(tmp_path / unicodedata.normalize(typed, "próba.txt")).terms.map_data == board.data
