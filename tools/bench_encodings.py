"""Counts how many Polish maps, records and board files are read right, in each encoding.

Most have a single Polish name in them, which is the least that the encoding can be told by.
"""

from collections import Counter
from collections.abc import Iterator

from host_sim.errors import BadInput
from host_sim.formats.board_file import load_board
from host_sim.formats.text_input import lines_of
from host_sim.maps import starter_map

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
OLDER = "cp1250", "iso8859-2"
_NAMES = """Łódź Gdańsk Świnoujście Kołobrzeg Śląsk Elbląg Władysławowo Darłowo Łeba Międzyzdroje Poznań
Kraków Częstochowa Białystok Rzeszów Toruń Wałbrzych Grudziądz Dąbrowa Oświęcim Żywiec Łomża Przemyśl
Zamość Kościerzyna Mrzeżyno Dźwirzyno Kuźnica Północ Wąwóz Pułapka Ścieżka Źródło Wieś Gąski
Jaś Małgosia Miś Książę Żółw"""


def polish_texts() -> Iterator[str]:
    maps = [starter_map(game, language) for game in ("gonitwa", "zysk") for language in ("en", "pl")]
    board = load_board("sprig").source()
    for name in (*_NAMES.split(), *_NAMES.upper().split()):
        yield from (text.replace("My board", name).replace("Moja plansza", name) for text in maps)
        yield f"# {name}\ngame gonitwa\nmap gonitwa\nresign 1\n"
        yield f"game zysk\nmap {name}.toml\nplayers 2\ntile red {name.lower()}\n"
        yield f"# {name}\n{board}"


def outcome(text: str, encoding: str) -> str:
    data = text.encode(encoding)
    try:
        lines = lines_of(data, "")
    except BadInput:
        return "refused"
    if lines == text.splitlines():
        return "right"
    return "taken for UTF-8" if lines == data.decode(errors="replace").splitlines() else "misread"


def main() -> None:
    texts, outcomes = list(polish_texts()), ("right", "taken for UTF-8", "misread", "refused")
    print(f"| Of {len(texts)} texts in | {' | '.join(outcomes)} |\n{'| --- ' * 5}|")
    for encoding in (*UNICODE, *OLDER):
        counts = Counter(outcome(text, encoding) for text in texts)
        print(f"| {encoding} | {' | '.join(str(counts[each]) for each in outcomes)} |", flush=True)


if __name__ == "__main__":
    main()
