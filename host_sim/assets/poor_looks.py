"""Finds what of a map will look poor, and on which handhelds."""

from host_sim.assets.layouts import layout_of
from host_sim.formats.board_file import BOARDS, load_board
from host_sim.formats.messages.faults import Fault
from host_sim.formats.messages.phrases import Phrase, one_of, say
from host_sim.games.screen import Screen
from host_sim.maps import Map


def poor_looks(owners: Map) -> list[Fault]:
    """A warning for each flaw, which names the screens and the handhelds that have it."""
    handhelds: dict[Screen, list[str]] = {}
    for board in map(load_board, BOARDS):
        handhelds.setdefault(Screen(board.width, board.height), []).append(board.id)
    flaws: dict[str, tuple[Phrase, list[str]]] = {}
    for screen, ids in handhelds.items():
        for flaw in layout_of(owners, screen).flaws:
            flaws.setdefault(str(flaw), (flaw, []))[1].append(
                f"{screen.width} x {screen.height} ({', '.join(ids)})"
            )
    return [
        owners.warning(say("on-handhelds", screens=one_of(on), cause=flaw)) for flaw, on in flaws.values()
    ]
