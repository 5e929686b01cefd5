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

from host_sim.deploy.build.official_image import DOWNLOADS
from host_sim.deploy.disk import at_once
from host_sim.deploy.usb.link import failure, suitable_chip
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import say

_MICROPYTHON_ON_RP2 = (0x2E8A, 0x0005)  # USB vendor and product
_PATIENCE_SECONDS = 30
_FIRST_TRY_SECONDS = 2
_SOFT_RESET = b"\x04"


class UsbLink:
    """A `Link` to a board that can run the games."""

    def __init__(self, transport: SerialTransport, port: str) -> None:
        self.transport, self.port = transport, port
        self.chip = at_once(suitable_chip(self))

    async def run(self, script: str) -> str:
        try:
            return str(self.transport.exec(script), errors="replace")
        except TransportExecError as error:
            raise failure(self.port, error.error_output) from None


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[UsbLink]:
    """Stop the board in its raw REPL, and restart it afterwards. Any failure of the link is BadInput."""
    port = port or find_port()
    _try_to_open(port)
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
            board = SerialTransport(port, timeout=_PATIENCE_SECONDS)
            try:
                _stop(board)
            except TransportError:
                board.close()
                raise
    except (TransportError, OSError):
        raise BadInput(say("no-answer", port=port)) from None
    try:
        try:
            yield UsbLink(board, port)
        except BadInput:
            _restart(board)
            raise
        _restart(board)
    except TransportExecError as error:
        raise failure(port, error.error_output) from None
    except (TransportError, OSError):
        raise BadInput(say("link-broke", port=port)) from None
    finally:
        with contextlib.suppress(OSError):
            board.serial.close()


def _stop(board: SerialTransport) -> None:
    """MicroPython loses a Ctrl-C as it starts, or while it looks for a module. So we try twice."""
    try:
        board.enter_raw_repl(timeout_overall=_FIRST_TRY_SECONDS)
    except TransportError:
        board.enter_raw_repl()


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
