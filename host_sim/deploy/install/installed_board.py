"""Finds out which handheld the games on a disk were installed for."""

import re

from host_sim.deploy.build.contents import BOARD_NOTE
from host_sim.deploy.disk import Disk
from host_sim.deploy.install import first_release
from host_sim.errors import BadInput
from host_sim.formats.board_file import BOARDS, OWN, Board, load_board, module_name, parse_board
from host_sim.formats.messages.faults import placed
from host_sim.formats.messages.phrases import say

_WIRING = re.compile(rb"^import boards\.(\w+) as wiring\r?$", re.MULTILINE)


def installed_board(disk: Disk) -> Board | None:
    """A built-in board comes with today's facts.

    CircuitPython's start-up script is asked first, because a drive from an earlier release has no note.
    """
    wiring = _WIRING.search(disk.read("boot.py") or b"") or _WIRING.search(disk.read("code.py") or b"")
    note = disk.read(BOARD_NOTE) or b""
    noted = note.partition(b"\n")[0].decode(errors="replace").lstrip("# ").strip()
    module = wiring[1].decode() if wiring else module_name(noted)
    for board_id in BOARDS:
        if module_name(board_id) == module:
            return load_board(board_id)
    if module != OWN:
        return None
    if noted == OWN:
        with placed(say("on-the-handheld")):
            return parse_board(note, BOARD_NOTE)
    if source := first_release.own_board(disk):
        with placed(say("on-the-handheld")):
            return parse_board(source, first_release.OWN_BOARD)
    raise BadInput(say("own-board-needed"))  # A question would offer only built-in boards.
