"""All that a player or an owner is told comes in English and in Polish."""

import argparse
import ast
import ctypes
import json
import plistlib
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from host_sim.cli import main, make_parser
from host_sim.deploy import noise_report
from host_sim.errors import BadInput
from host_sim.formats.board_file import load_board, parse_board
from host_sim.formats.messages.language import system_language
from host_sim.formats.messages.phrases import PLACEHOLDER, say, wordings
from host_sim.maps import Map, load_map, parse_map, starter_map
from host_sim.records import Reader
from tests.fuzzing import mutants
from tests.generated_maps import compiled
from tests.host_sim import test_records
from tests.host_sim.test_maps import GONITWA, GONITWA_FAULTS, ZYSK, ZYSK_FAULTS
from tests.samples import BAY, TRAP

ROOT = Path(__file__).parents[2]
FOLDERS = ROOT / "host_sim", ROOT / "tests" / "race" / "host"
CATALOGUES = sorted(path for folder in FOLDERS for path in folder.rglob("*phrases.toml"))
ENGLISH = re.compile(r"\b(?:the|is|not|of|and|or|in|line|expected|invalid|unknown|needs|faults?)\b", re.I)
SHOWING = "BadInput", "print", "placed", "ArgumentTypeError", "SystemExit", "sys.exit", "stderr.write"
SHOWN_KEYWORDS = "help", "description", "epilog", "desc", "unit"
VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"


@pytest.fixture
def system(monkeypatch):
    def set_variables(platform="linux", **variables):
        monkeypatch.setattr("host_sim.formats.messages.language.sys", SimpleNamespace(platform=platform))
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_variables


def phrases_in_the_source():
    """The catalogue, kind and particulars of each call of a `say`."""
    for path in (path for folder in FOLDERS for path in folder.rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        own = re.search(r'^say = Catalogue\(.*"(.+)"', text, re.M)
        borrowed = re.search(r"^from ([\w.]+\.map_format) import .*\bsay\b", text, re.M)
        catalogue = path.with_name(own[1]) if own else say.path
        if borrowed:
            catalogue = (ROOT / borrowed[1].replace(".", "/")).with_name("map_phrases.toml")
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "say":
                yield catalogue, call.args[0].value, {keyword.arg for keyword in call.keywords}


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.parent.name)
def test_every_kind_has_both_languages_and_the_same_placeholders(catalogue):
    for kind, texts in wordings(catalogue).items():
        assert isinstance(texts, list) and len(texts) == 2 and all(texts), kind
        english, polish = (dict(PLACEHOLDER.findall(text)) for text in texts)
        assert english.keys() == polish.keys(), kind
        assert {forms.count("|") for forms in english.values() if forms} <= {1}, kind
        assert {forms.count("|") for forms in polish.values() if forms} <= {2}, kind
        assert not ENGLISH.search(PLACEHOLDER.sub("", texts[1])), kind


def test_the_source_and_the_catalogues_agree():
    used = {(catalogue, kind, frozenset(names)) for catalogue, kind, names in phrases_in_the_source()}
    assert used == {
        (catalogue, kind, frozenset(name for name, _ in PLACEHOLDER.findall(texts[0])))
        for catalogue in CATALOGUES
        for kind, texts in wordings(catalogue).items()
    }


def test_polish_plurals():
    told = [say("faults", file="", count=count).worded("pl")[2:] for count in (1, 2, 5, 12, 22, 112)]
    assert told == ["1 błąd", "2 błędy", "5 błędów", "12 błędów", "22 błędy", "112 błędów"]


def test_braces_in_a_particular_stay_text():
    assert say("wrote", file="{file}\n{0}").worded("pl") == "Zapisano {file}\\n{0}"


def in_polish(text):
    try:
        parse_map(text.split("\n"), "moja.toml")
    except BadInput as error:
        return re.sub("„.*”", "", error.worded("pl"))  # without what was typed
    return ""


def test_no_english_is_left_in_a_fault():
    cases = [(ZYSK, *case) for case in ZYSK_FAULTS] + [(GONITWA, *case) for case in GONITWA_FAULTS]
    texts = [text.replace(right, wrong, 1) for text, right, wrong, _ in cases]
    texts += [mutant.decode(errors="replace") for mutant in mutants(ZYSK.split("\n", 1)[1].encode(), 300)]
    assert [told for told in map(in_polish, texts) if ENGLISH.search(told)] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a = b", "niepoprawna wartość"),
        ("a = 2020-02-31", "niepoprawna wartość"),
        ("a = 01", "niepoprawna liczba"),
        ("a = [1 2]", "niedomknięta lista"),
        ("a = { b = 1 c = 2 }", "niedomknięty nawias klamrowy"),
        ('a = "b', "brak cudzysłowu zamykającego"),
        ("a = 'b", "brak cudzysłowu zamykającego"),
        ("a = '''b", "brak cudzysłowu zamykającego"),
        ("[ports.nowy jork]", "niepoprawny nagłówek tabeli"),
        ("[[routes]", "niepoprawny nagłówek tabeli"),
        ("a: 1", "brak znaku = po kluczu"),
        ("= 1", "brak klucza"),
        ("a = { , }", "brak klucza"),
        ("a = 1,", "zbędne znaki na końcu wiersza"),
        ('a = "C:\\mapy"', "niepoprawnie użyty ukośnik wsteczny"),
        ('a = "\\ud800"', "niepoprawnie użyty ukośnik wsteczny"),
        ("# \x01", "niedozwolony znak sterujący"),
    ],
)
def test_each_complaint_of_tomli_has_its_own_cause(line, cause):
    assert f"moja.toml, wiersz 2: błąd składni TOML: {cause} w " in in_polish(f'game = "zysk"\n{line}')


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "pl_PL.UTF-8", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "pl_PL"}, "pl"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "szl:pl:en"}, "pl"),
        ({"LC_ALL": "C", "LANGUAGE": "pl"}, "en"),
    ],
)
def test_the_language_of_the_variables(system, variables, language):
    system(**variables)
    assert system_language() == language


@pytest.mark.parametrize(("number", "language"), [(0x0415, "pl"), (0x0409, "en"), (0, "en")])
def test_the_language_of_windows(system, monkeypatch, number, language):
    system("win32")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system_language() == language


def test_the_language_of_a_mac(system, monkeypatch, tmp_path):
    system("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    settings = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLanguages": ["pl-PL", "en-PL"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "pl"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("map check brak.toml", "brak.toml: nie ma takiego pliku"),
        ("map check obca.toml", "obca.toml, wiersz 1: to nie jest zwykły tekst"),
        (
            "map check zla.toml",
            "zla.toml, wiersz 40: routes[1].to: nie ma portu „olso”; czy chodziło o „oslo”?",
        ),
        ("map new zysk --out zla.toml", "zla.toml: taki plik już jest"),
        ("map new zysk --out brak/a.toml", "a.toml: nie ma takiego pliku ani folderu"),
        ("map new zysk --out a.toml", "Zapisano a.toml"),
        ("map show zysk --out a.jpg", "musi się kończyć na .png"),
        ("map show zysk --out a.png", "Zapisano a.png"),
        ("--map zla.toml --screenshot a.png", "nie ma portu „olso”"),
        ("replay gra.txt --json", "gra.txt, wiersz 2: zla.toml, wiersz 40: routes[1].to: nie ma portu"),
        ("build --circuitpython --out a --map zla.toml", "nie ma portu „olso”"),
        ("map check", "trzeba jeszcze podać: PLIK (zobacz prl-pocket map check --help)"),
        ("map new szachy", "nie można wybrać 'szachy'"),
        ("pull --kolor", "nieznane argumenty: --kolor"),
        ("demo --seed x", "--seed: niepoprawna wartość 'x'"),
        ("zysk engine --level 7", "--level: nie ma poziomu „7”; do wyboru: 1, 2 lub 3"),
        ("export --out gra.txt", "--out gra.txt: to jest plik, a nie folder"),
        ("export --data-dir . --out a", "W folderze . nie ma zapisanych gier"),
        ("build --out a.uf2 --micropython gra.txt", "gra.txt: to nie jest plik UF2"),
        ("flash --board zla.toml", "zla.toml, wiersz"),
        ("--press z --screenshot a.png", "ta konsola nie ma przycisku „z”"),
        ("gonitwa moves --position w --map zysk", "zysk: to mapa do gry zysk, a nie do gry gonitwa"),
    ],
)
def test_commands_follow_their_option_or_else_the_system(system, capsys, monkeypatch, tmp_path, words, told):
    monkeypatch.chdir(tmp_path)
    Path("zla.toml").write_text(ZYSK.replace('to = "oslo"', 'to = "olso"'), encoding="utf-8")
    Path("obca.toml").write_bytes(bytes(3))
    Path("gra.txt").write_text("game zysk\nmap zla.toml")

    def printed(locale, *option):
        system(LANG=locale)
        Path("a.toml").unlink(missing_ok=True)
        main([*words.split(), *option])
        return "".join(capsys.readouterr())

    polish, english = printed("pl_PL.UTF-8"), printed("en_US.UTF-8")
    assert told in polish and told not in english
    assert (printed("en_US.UTF-8", "--lang", "pl"), printed("pl_PL", "--lang", "en")) == (polish, english)


def commands(parser):
    yield parser.prog.split()[1:]
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from commands(command)


@pytest.mark.parametrize("command", list(commands(make_parser())), ids=" ".join)
def test_the_help_of_every_command_in_polish(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help", "--lang=PL"])
    told = capsys.readouterr().out
    assert told.startswith("użycie: ")
    assert not ENGLISH.search(told) and not re.search(r"options|arguments|default|\b(FILE|DIR|MAP)\b", told)


def test_no_english_is_left_in_the_fault_of_a_record_or_a_board_file():
    told = set()
    for sample in test_records.RECORDS.values():
        for mutant in mutants(sample.read_bytes(), 25):
            reader = Reader(sample.parent)
            try:
                for line in mutant.decode(errors="replace").splitlines():
                    reader.read(line)
            except BadInput as error:
                told.add(error.worded("pl"))
    for mutant in mutants(load_board("sprig").source().encode(), 100):
        try:
            parse_board(mutant, "moja.py")
        except BadInput as error:
            told.add(error.worded("pl"))
    assert len(told) > 100
    assert [each for each in told if ENGLISH.search(re.sub("„.*”", "", each))] == []


def test_the_noise_report_in_polish():
    report = [line.worded("pl") for line in noise_report.report(b"\0\1" * 8192)]
    assert report[:2] == ["próbki          16 384", "jedynki         50,00%"]
    assert "powtarzalny wzór" in report[4] and "ZŁA" in report[5]


def literals(node):
    """The texts that may become part of this value, other than by a phrase or a lookup."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.Call):
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("join", "format"):
            yield from (text for part in (node.func.value, *node.args) for text in literals(part))
    elif not isinstance(node, ast.Subscript):
        yield from (text for child in ast.iter_child_nodes(node) for text in literals(child))


def in_one_language(source):
    """The words that would reach a person without passing through a catalogue."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = ast.unparse(call.func)
        shown = [each.value for each in call.keywords if each.arg in SHOWN_KEYWORDS]
        shown += call.args if name.endswith(SHOWING) else []
        for text in (text for node in shown for text in literals(node)):
            yield from re.findall(r"(?<![\w-])[A-Za-z]{2,}(?![\w-])", text)
        for particular in call.keywords if name == "say" else ():  # One word may be a name, such as an id.
            yield from (text for text in literals(particular.value) if re.search("[a-z] [a-z]", text))


def test_no_message_is_written_in_the_source():
    paths = (path for folder in FOLDERS for path in folder.rglob("*.py"))
    found = {path.name: words for path in paths if (words := list(in_one_language(path.read_text("utf-8"))))}
    assert found == {}


@pytest.mark.parametrize(
    "source",
    [
        'raise BadInput(f"{file}: damaged")',
        'print("\\n".join(lines) or "Nothing")',
        'parser.add_argument("--fast", help="hurry")',
        'tqdm(desc="Reading")',
        'say("placed", place=file, cause="is damaged" if bad else "")',
    ],
)
def test_the_check_sees_a_message_in_one_language(source):
    assert list(in_one_language(source))


def test_summaries_and_warnings_in_polish(capsys):
    main(["map", "check", BAY, "--lang", "pl"])
    main(["map", "check", TRAP, "--lang", "pl"])
    printed = capsys.readouterr()
    assert printed.out.splitlines() == [
        "Zatoka Gdańska: poprawna mapa do gry zysk",
        "4 porty: Gdynia Główna, Oslo, Rio, Lima",
        "4 trasy, 10 pól morskich, 2 pola informacyjne",
        "miejsca na towary: 10 czerwonych, 7 żółtych, 8 niebieskich; 10 miejsc na biura; 11 kart",
        "Pułapka: poprawna mapa do gry gonitwa",
        "32 pola (15 zielonych, 15 fioletowych, 2 neutralne), 33 strzałki",
    ]
    assert printed.err == (
        f"{TRAP}, wiersz 5: ostrzeżenie: fields: z 31, 32 nie da się dojść do 1; może brakuje strzałki?\n"
        f"{TRAP}: ostrzeżenie: na ekranie 240 x 240 (waveshare-1.3, picosystem): pola leżą tak gęsto, że "
        "pionki będą małe\n"
        f"{TRAP}: ostrzeżenie: na ekranie 160 x 128 (sprig): plansza nie mieści się w całości, więc widok "
        "będzie się przewijał\n"
    )


@pytest.mark.parametrize("game", ["gonitwa", "zysk"])
def test_the_polish_starter_is_the_same_map(game):
    text = starter_map(game, "pl")
    assert text.startswith("# Mapa do ")
    assert json.loads(compiled(text).data) == json.loads(load_map(game).data) | {"name": "Moja plansza"}


def test_the_picture_gets_the_language(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(
        Map, "picture", lambda _, language: asked.append(language) or SimpleNamespace(save=str)
    )
    main(["map", "show", "zysk", "--out", str(tmp_path / "a.png"), "--lang", "pl"])
    assert asked == ["pl"]
