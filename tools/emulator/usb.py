"""The chip's USB serial port, with the methods of pyserial's. The chip runs while the host waits for it."""

from rp2040py.usb.cdc import USBCDC

from tools.emulator.chip import Chip

_GLANCE_MS = 2  # for one look at an empty port
_READ_MS = 10_000


class SerialPort:
    """It must be made before the chip starts to run."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._from_chip, self._to_chip = bytearray(), bytearray()
        self._wanted: tuple[int, int] | None = None  # the endpoint that waits for data, and its room
        self._host = USBCDC(chip.mcu.usb_ctrl)
        self._host.on_serial_data = self._receive
        # The emulator's host answers each read at once, with nothing, which keeps the chip busy.
        chip.mcu.usb_ctrl.on_endpoint_read = self._hold_read

    def isOpen(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        self._to_chip += data
        self._feed()
        return len(data)

    def inWaiting(self) -> int:
        self._chip.run(_GLANCE_MS, lambda: self._from_chip)
        return len(self._from_chip)

    def read(self, size: int = 1) -> bytes:
        self._chip.run(_READ_MS, lambda: len(self._from_chip) >= size)
        data = bytes(self._from_chip[:size])
        del self._from_chip[:size]
        return data

    def read_all(self) -> bytes:
        return self.read(len(self._from_chip))

    def close(self) -> None:
        self._chip.run(_READ_MS, lambda: not self._to_chip)

    def _receive(self, data: bytes | bytearray) -> None:
        self._from_chip += data
        self._chip.pause()

    def _hold_read(self, endpoint: int, size: int) -> None:
        if endpoint:
            self._wanted = (endpoint, size)
            self._feed()

    def _feed(self) -> None:
        if self._wanted and self._to_chip:
            (endpoint, size), self._wanted = self._wanted, None
            self._chip.mcu.usb_ctrl.endpoint_read_done(endpoint, self._to_chip[:size])
            del self._to_chip[:size]
