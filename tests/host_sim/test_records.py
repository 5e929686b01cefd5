"""Records are read, written and refused as docs/formats.md says."""

import shutil

import pytest

from engine.game import PERSON, Terms
from engine.gonitwa.board import Board
from engine.zysk.actions import END, ROLL_AGAIN
from host_sim.errors import BadInput
from host_sim.games.gonitwa.notation import moves, read_position
from host_sim.maps import load_map
from host_sim.records import GAMES, read_record, write_record
from tests.frozen_states import frozen_state
from tests.fuzzing import huge_inputs, mutants, rounds, run_capped
from tests.host_sim.saved_forms import each_form
from tests.random_play import random_match, random_terms
from tests.samples import BAY, SAMPLES

RECORDS = {path.stem: path for path in sorted((SAMPLES / "records").glob("*.txt"))}
ZYSK, GONITWA = (RECORDS[name].read_text(encoding="utf-8") for name in ("zysk-toll", "gonitwa-chain"))
BOARD = Board(load_map("gonitwa").data)
each_sample = pytest.mark.parametrize("text", [ZYSK, GONITWA], ids=["zysk", "gonitwa"])


@pytest.fixture
def read(tmp_path):
    def from_text(text):
        (tmp_path / "my.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_record(tmp_path / "my.txt")

    return from_text


def result(match):
    return GAMES[match.terms.game].describe(match.state)


def play_lines(text):
    lines = (line.partition("#")[0].strip() for line in text.splitlines())
    return [line for line in lines if line and not line.startswith(("format", "map", "seat"))]


@pytest.mark.parametrize("name", RECORDS)
def test_a_frozen_record_gives_its_result(name):
    assert result(read_record(RECORDS[name])) == frozen_state(RECORDS[name])


@pytest.mark.parametrize("name", ["gonitwa-chain", "gonitwa-resigned"])
def test_the_writer_gives_back_the_lines_read(name):
    match = read_record(RECORDS[name])
    written = write_record(match.terms, match.actions, "any.toml")
    assert play_lines(written) == play_lines(RECORDS[name].read_text(encoding="utf-8"))


def test_the_writer_joins_purchases_into_one_line(read):
    match = read(ZYSK)
    joined = ZYSK.replace("buy red\nbuy red", "buy red red")
    assert play_lines(write_record(match.terms, match.actions, "zysk")) == play_lines(joined)


def test_options_and_seats_become_the_terms(read):
    terms = read(GONITWA).terms
    assert (terms.options, terms.seats) == ({"must-capture": 1, "pawns": 3}, [PERSON, 2])


@pytest.mark.parametrize(("game", "seed"), [("gonitwa", 1), ("zysk", 1), ("zysk", 7)])
def test_a_game_stopped_at_any_step_writes_a_record_that_reads(read, game, seed):
    match = random_match(GAMES[game].start, random_terms(game, load_map(game).data, seed), 130)
    whole = write_record(match.terms, match.actions, game)
    for count in range(0, match.count, 1 if game == "zysk" else 7):
        text = write_record(match.terms, match.actions[:count], game)
        assert whole.startswith(text[:-1])
        again = read(text)
        assert write_record(again.terms, again.actions, game) == text


def test_a_record_that_stops_before_the_start(read):
    player = {"cash": 18000, "debt": 0, "worth": 18000, "at": None, "craft": "ship", "bankrupt": False}
    assert result(read("game zysk\nmap zysk\nplayers 2")) == {
        "over": False,
        "winners": [],
        "players": [player] * 2,
    }
    assert result(read("game gonitwa\nmap gonitwa")) == {
        "over": False,
        "result": None,
        "white": [],
        "black": [],
    }


def test_ending_just_after_asking_for_an_extra_roll(read):
    match = read(ZYSK[: ZYSK.index("roll 3\n")])
    match.play(ROLL_AGAIN)
    match.play(END)
    assert write_record(match.terms, match.actions, "zysk").endswith("move rio capetown\nend\n")


@each_sample
@each_form
def test_however_it_was_saved(read, text, form):
    assert read(form(f"# Zażółć gęślą jaźń\n{text}")).actions == read(text).actions


@each_sample
@pytest.mark.parametrize("change", [str.upper, str.title, lambda text: text.replace(" ", " \t ")])
def test_other_letter_case_and_spacing(read, text, change):
    assert read(change(text)).actions == read(text).actions


def test_dashes_commas_and_spaces_as_people_type_them(read):
    typed = (
        GONITWA.replace("f4-f5", "f4 \u2013 f5")
        .replace("xf6x", " \u00d7 f6 x ")
        .replace("f4 g4 h4", "f4, g4,h4")
    )
    assert read(typed).actions == read(GONITWA).actions
    assert read(ZYSK.replace("yellow blue", "yellow, blue")).actions == read(ZYSK).actions


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("Moja plansza ż.toml", "Moja plansza ż.toml  # mine"),
        ("maps/a.toml", "maps\\a.toml"),
        ("nr #1.toml", '"nr #1.toml" # mine'),
        ("a b.toml", "“a b.toml”"),
    ],
)
def test_a_maps_path_starts_at_the_record(read, tmp_path, file, line):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    shutil.copy(BAY, tmp_path / file)
    match = read(f"game zysk\nmap {line}\nplayers 2")
    assert match.terms.map_data == load_map(BAY).data
    assert read(write_record(match.terms, b"", file)).terms.map_data == match.terms.map_data


def test_a_maps_path_cannot_add_a_line():
    with pytest.raises(BadInput, match="cannot stand on a line"):
        write_record(Terms("zysk", load_map("zysk").data, [1, 1], {}), b"", "a\nend\n.toml")


ZYSK_FAULTS = [
    ("game zysk", "format 2", "line 2: format 2 is newer"),
    ("game zysk", "game chess", "line 2: unknown game 'chess'"),
    ("game zysk\nmap zysk", "map zysk\ngame zysk", "line 2: expected 'game gonitwa|zysk'"),
    ("map zysk", "map gonitwa", "line 3: gonitwa: this is a map for gonitwa, not for zysk"),
    ("map zysk", "map gone.toml", "gone.toml: no such file"),
    ("map zysk", "map", "line 3: expected 'map MAP'"),
    ("players 4", "option rounds 4", "line 4: expected 'players NUMBER'"),
    ("players 4", "players 5", "from 2 to 4, not '5'"),
    ("players 4", "players 4\nformat 1", "line 5: a 'format' line is out of place"),
    ("players 4", "players 4\nplayers 4", "line 5: a 'players' line is out of place"),
    ("players 4", "players 4\noption round 4", "did you mean 'rounds'?"),
    ("players 4", "players 4\noption must-capture", "unknown option 'must-capture'"),
    ("players 4", "players 4\noption", "unknown option ''"),
    ("players 4", "players 4\noption rounds", "from 1 to 999, not ''"),
    ("players 4", "players 4\noption rounds 1000", "from 1 to 999"),
    ("players 4", "players 4\noption plane-counts no", "takes no value"),
    (
        "players 4",
        "players 4\noption rounds 5\noption rounds 5",
        "line 6: the option 'rounds' is given twice",
    ),
    ("players 4", "players 4\nseat 5 person", "from 1 to 4"),
    ("players 4", "players 4\nseat 1 computer 4", "the level must be 1, 2 or 3"),
    ("players 4", "players 4\nseat 1 computer", "expected 'seat NUMBER person [NAME]|computer LEVEL'"),
    ("players 4", "players 4\nseat 1 person\nseat 1 person", "seat 1 is given twice"),
    ("tile red bombay", "option plane-counts", "line 7: 'option' lines must come before the first action"),
    ("tile red bombay", "tile red bombaj", "line 7: unknown port 'bombaj'; did you mean 'bombay'?"),
    ("tile red bombay", "tile bombay", "expected 'tile COLOUR PORT'"),
    ("tile red bombay\n", "", "line 18: expected 'tile', not 'deck'"),
    (" refund ", " ", "line 19: the deck lacks refund"),
    (" refund ", " refund refund ", "'refund' is named twice"),
    (" high:capetown", " high:capetown six", "'six' is named twice"),
    ("first 3", "first 0", "from 1 to 4"),
    ("buy yellow blue", "buy", "'buy' must name at least one tile"),
    (
        "buy yellow blue\ndone",
        "buy yellow blue",
        "line 23: expected 'sell', 'buy', 'plane', 'office' or 'done'",
    ),
    ("done", "done now", "expected 'done'"),
    ("roll 6", "roll 7", "line 31: a die must be a whole number from 1 to 6"),
    ("roll 6", "roll 3 3", "seat 3 has a ship, which rolls one die"),
    ("roll 6", "rol 6", "unknown action 'rol'; did you mean 'roll'?"),
    ("roll 6", "resign 1", "unknown action 'resign'"),
    ("move rio capetown\n", "", "line 32: expected 'move' for seat 3, not 'roll'"),
    ("move rio capetown", "move", "at least one port"),
    ("move rio capetown", "move sydney", "from newyork toward sydney: no route"),
    ("move bombay\ndone", "move bombay sydney", "the move ends at bombay"),
    (
        "move capetown\n",
        "move capetown\ndone\n",
        "line 35: expected 'roll' for seat 4, not 'done': there is no right",
    ),
    ("move capetown\n", "move capetown\npass\n", "no extra roll is on offer"),
    ("roll 3\n", "roll\n", "the line gives 0"),
    ("sell blue@sydney", "sell blue", "expected COLOUR@PORT"),
    ("seat 3 is bankrupt", "\nend", "line 97: the game is over"),
]
GONITWA_FAULTS = [
    ("map gonitwa", "map gonitwa\nplayers 2", "line 5: a 'players' line is out of place"),
    ("pawns 3", "pawns 15", "from 1 to 14"),
    ("computer 2", "computer 6", "4, 4.5 or 5"),
    ("white f4 g4 h4\n", "", "line 9: expected white's set-up"),
    ("white f4 g4 h4", "white f4 g4", "white must set up 3 pawns, not 2"),
    ("white f4 g4 h4", "white f4 g4 g4", "g4 already holds a white pawn"),
    ("black f7", "black f6", "line 10: f6 is not a violet field"),
    ("f4-f5", "white f4", "both sides have set up already"),
    ("f4-f5", "f4", "line 11: expected one move"),
    ("f4-f5", "f4-f5 k8-j8", "expected one move"),
    ("f4-f5", "f4-f55", "unknown field 'f55'; did you mean 'f5'?"),
    ("f4-f5", "f7-f6", "white is to move, and has no pawn on f7"),
    ("f4-f5", "f4-g5", "no arrow leads from f4 to g5"),
    ("f4-f5", "f4xf5", "nothing to capture on f5"),
    ("f4-f5", "f4-f5-f6", "the move ends on f5"),
    ("f7xf6xf5", "f7-f6xf5", "line 18: this step captures on f6"),
    ("f7xf6xf5", "f7xf6", "the pawn on f6 must capture again"),
    ("f7xf6xf5", "a8-a7", "black can capture, and so must"),
    ("f7xf6xf5", "resign 3", "from 1 to 2"),
    ("g5xg6", "g5xg6\nresign 1", "the game is over"),
    ("g5xg6", "g5xg6xg7", "the move ends on g6"),
]


@pytest.mark.parametrize(
    ("text", "right", "wrong", "message"),
    [(ZYSK, *case) for case in ZYSK_FAULTS] + [(GONITWA, *case) for case in GONITWA_FAULTS],
    ids=lambda value: "" if "\n" in value else value[:30],
)
def test_each_fault_is_named(read, text, right, wrong, message):
    assert right in text
    with pytest.raises(BadInput, match=r"my\.txt, line \d+: ") as error:
        read(text.replace(right, wrong, 1))
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("text", "lacking"), [("", "game"), ("game zysk", "map"), ("game zysk\nmap zysk", "players")]
)
def test_a_record_needs_its_opening_lines(read, text, lacking):
    with pytest.raises(BadInput, match=f"my.txt: the record lacks the line '{lacking} "):
        read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected 'w|b WHITE"),
        ("w c3", "expected 'w|b WHITE"),
        ("g c3 h8", "unknown side to move 'g'"),
        ("w c3,z9 h8", "unknown field 'z9'"),
        ("w c3,,d3 h8", "unknown field ''"),
        ("w c3 c3", "two pawns stand on c3"),
        ("w c3 h8 -1", "plies since the last capture"),
        ("w c3 d3 h8", "plies since the last capture"),
        ("w - -", "no pawns"),
        (f"w {','.join(BOARD.ids()[:16])} h8", "white has 16 pawns"),
    ],
)
def test_a_faulty_position(text, message):
    with pytest.raises(BadInput) as error:
        read_position(text, BOARD, {})
    assert message in str(error.value)


def test_a_position_as_people_type_it():
    position = read_position(" B\tC3, d3  H8 ,i9 12 ", BOARD, {})
    assert (position.actor, position.quiet) == (1, 12)
    assert GAMES["gonitwa"].describe(position)["black"] == ["h8", "i9"]


@each_sample
@rounds(150, 10_000)
def test_fuzzed_records_are_read_or_refused(read, text, count):
    accepted = 0
    for mutant in mutants(text.encode(), count):
        try:
            match = read(mutant)
        except BadInput as error:
            assert "my.txt" in str(error) and str(error).isprintable()
        else:
            accepted += 1
            assert result(read(write_record(match.terms, match.actions, match.terms.game))) == result(match)
    assert 0 < accepted < count


@rounds(500, 50_000)
def test_fuzzed_positions_are_read_or_refused(count):
    accepted = 0
    for mutant in mutants(b"w e5,f4,g4,f7,e7,h5 f5,f6,g5,g6,e6,e4,h6 12", count):
        try:
            position = read_position(mutant.decode(errors="surrogateescape"), BOARD, {})
        except BadInput as error:
            assert str(error).isprintable()
        else:
            accepted += 1
            assert bool(list(moves(position))) == (position.actor >= 0)
    assert 0 < accepted < count


HUGE = {
    "over the limit": (lambda: "#" * 10**7, "too large"),
    "blank lines": (lambda: "\n" * 4_000_000, "too many lines"),
    "one long move": (lambda: GONITWA.replace("f4-f5", "f4-" * 20_000 + "f5"), "no arrow"),
    "spaces in a path": (lambda: 'game zysk\nmap "' + " " * 60_000 + "a", "neither a built-in map"),
    "a device": (lambda: "game zysk\nmap /dev/zero", "neither a built-in map"),
}


@huge_inputs(HUGE)
def test_a_huge_record_is_refused_under_caps(tmp_path, make, message):
    (tmp_path / "big.txt").write_text(make(), encoding="utf-8")
    done = run_capped("replay", tmp_path / "big.txt", "--json")
    assert (done.returncode, message in done.stderr.decode()) == (2, True), done.stderr[-500:]
