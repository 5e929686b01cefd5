"""Finds the board, stops its game, checks its MicroPython, and starts the game again afterwards."""

import contextlib
import errno
import io
import os
from collections.abc import Iterator

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from host_sim.deploy.build.official_image import DOWNLOADS, OLDEST, versions_needed
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import say

_MICROPYTHON_ON_RP2 = (0x2E8A, 0x0005)  # USB vendor and product
_MPY_FORMAT, _MPY_FORMAT_BITS = 0x306, 0x3FF  # 6.3, as sys.implementation._mpy has it
_PATIENCE_SECONDS = 30
_SOFT_RESET = b"\x04"


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[SerialTransport]:
    """Stop the board in its raw REPL, and restart it afterwards. Any failure of the link is BadInput."""
    port = port or find_port()
    _try_to_open(port)
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
            board = SerialTransport(port, timeout=_PATIENCE_SECONDS)
            try:
                board.enter_raw_repl()
            except TransportError:
                board.close()
                raise
    except (TransportError, OSError):
        raise BadInput(say("no-answer", port=port)) from None
    try:
        try:
            _check_runtime(board, port)
            yield board
        except BadInput:
            _restart(board)
            raise
        _restart(board)
    except TransportExecError as error:
        raise BadInput(
            say("board-failed", port=port, told=error.error_output.strip().splitlines()[-1])
        ) from None
    except (TransportError, OSError) as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise BadInput(say("flash-full", port=port)) from None
        raise BadInput(say("link-broke", port=port)) from None
    finally:
        with contextlib.suppress(OSError):
            board.serial.close()


def _restart(board: SerialTransport) -> None:
    board.exit_raw_repl()
    board.serial.write(_SOFT_RESET)
    _flush(board)


def _flush(board: SerialTransport) -> None:
    """Wait until the last bytes have left. pyserial's `close` does not, and its port is non-blocking."""
    # The work is done by now. A board that is already gone raises termios.error, which Windows lacks.
    with contextlib.suppress(Exception):
        board.serial.flush()


def find_port() -> str:
    ports = sorted(
        port.device for port in list_ports.comports() if (port.vid, port.pid) == _MICROPYTHON_ON_RP2
    )
    if not ports:
        raise BadInput(say("no-board", page=DOWNLOADS))
    if len(ports) > 1:
        raise BadInput(say("several-boards", count=len(ports), ports=ports))
    return ports[0]


def _try_to_open(port: str) -> None:
    """Tell why a port cannot be opened, because mpremote gives the same message for every cause."""
    if "://" in port:
        return  # not a device, and a server may take only one caller
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # Windows lets one program have a port, and denies it to the rest.
        if code in (errno.EBUSY, errno.EAGAIN) or os.name == "nt" and "PermissionError" in str(error):
            cause = say("port-busy", port=port)
        elif code in (errno.EACCES, errno.EPERM):
            cause = say("port-forbidden", port=port)
        elif code == errno.ENOENT or "FileNotFoundError" in str(error):
            cause = say("port-absent", port=port)
        else:
            cause = say("port-unfit", port=port)
        raise BadInput(cause) from None


def _check_runtime(board: SerialTransport, port: str) -> None:
    board.exec("import os, sys\nit = sys.implementation")
    name, version, mpy, machine = board.eval(
        "(it.name, tuple(it.version[:3]), getattr(it, '_mpy', 0), os.uname().machine)"
    )
    if name != "micropython":
        raise BadInput(say("other-python", port=port, name=name))
    if "RP2040" not in machine.upper():
        raise BadInput(say("other-chip", port=port, machine=machine))
    if version < OLDEST or mpy & _MPY_FORMAT_BITS != _MPY_FORMAT:
        # The two keep their files in different places, so changing from one to the other would lose them.
        page = f"https://micropython.org/download/RPI_PICO{'_W' if 'Pico W' in machine else ''}/"
        raise BadInput(
            say("other-version", port=port, version=".".join(map(str, version)), needed=versions_needed(page))
        )
