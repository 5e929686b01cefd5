"""A model of a CircuitPython handheld's drive: its FAT library, over sectors that are erased in place."""

import errno
import io

import fatfs

from firmware.drivers.circuitpython.drive import Drive
from firmware.drivers.circuitpython.preparation import prepare
from tools.chip_lab.power_cuts import Step
from tools.emulator.circuitpython import files_in

BLANK = b"\xff" * 4096
MODES = {"rb": fatfs.FA_READ, "r+b": fatfs.FA_READ | fatfs.FA_WRITE}


class Flash(fatfs.RamDisk):
    """It caches one sector, as ports/raspberrypi/supervisor/internal_flash.c does in CircuitPython."""

    def __init__(self, image):
        super().__init__(bytearray(image))
        self.steps, self.change, self._cached, self._cache = [], 0, None, None

    def read(self, sector, count):
        self.ioctl_sync()
        return super().read(sector, count)

    def write(self, sector, count, buff):
        for at in range(0, count, 512):
            start, offset = divmod(sector * 512 + at, 4096)
            if start * 4096 != self._cached:
                self.ioctl_sync()
                self._cached, self._cache = start * 4096, self.storage[start * 4096 : (start + 1) * 4096]
            self._cache[offset : offset + 512] = buff[at : at + 512]

    def ioctl_sync(self):
        if self._cached is not None:
            where = slice(self._cached, self._cached + 4096)
            for after in (BLANK, bytes(self._cache)):
                self.steps.append(Step(self.change, where.start, bytes(self.storage[where]), after))
                self.storage[where] = after
            self._cached = None


class File(io.RawIOBase):
    def __init__(self, handle, size):
        self._handle, self._size, self._at = handle, size, 0

    def seek(self, offset, whence=0):
        self._at = offset + (0, self._at, self._size)[whence]
        assert self._at <= self._size and fatfs.pyf_lseek(self._handle, self._at) == fatfs.FR_OK
        return self._at

    def read(self, length):
        data = bytes(fatfs.pyf_read(self._handle, length)[1])
        self._at += len(data)
        return data

    def write(self, data):
        fatfs.pyf_write(self._handle, bytes(data))
        self._at += len(data)
        self._size = max(self._size, self._at)

    def flush(self):
        fatfs.pyf_sync(self._handle)

    def close(self):
        fatfs.pyf_close(self._handle)

    def __del__(self):
        """A handheld that loses power closes nothing."""


class Handheld:
    """It is also the folder of saves. The library has few drives, so a new one switches off the last."""

    _mounted = None

    def __init__(self, image=None, nvm=BLANK, size=1 << 20, cluster=512):
        if Handheld._mounted:
            Handheld._mounted.unmount()
        self.flash, self.nvm = Flash(image or bytes(size)), bytearray(nvm)
        Handheld._mounted = self.fat = fatfs.create_extended_partition(self.flash)
        if not image:
            assert fatfs.pyf_mkfs(self.fat._adjust_path(""), au_size=cluster) == fatfs.FR_OK
        self.fat.mount()
        self.drive = Drive(self, self.flash.storage, self.nvm, self.flash.ioctl_sync)

    def start(self, may_begin_anew=False):
        """Do what power-on does, and return the store."""
        if not self.drive.open_store():
            prepare(self.drive, may_begin_anew)
        return self.drive.open_store()

    def restarted(self):
        return Handheld(self.image(), self.nvm)

    def image(self):
        return bytes(self.flash.storage)

    def files(self):
        return files_in(self.image())

    def put(self, files):
        """Write files as a PC does."""
        for path, data in files.items():
            if "/" in path:
                self.fat.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
            self.fat.write_file("/" + path, data)
        return self

    def open(self, name, mode="rb"):
        handle = fatfs.FIL_Handle()
        if fatfs.pyf_open(handle, self.fat._adjust_path(f"/prl-saves/{name}"), MODES[mode]) != fatfs.FR_OK:
            raise OSError(errno.ENOENT, name)
        return File(handle, self.size(name))

    def read(self, name, start=0, length=0):
        return bytes(self.fat.read_file(f"/prl-saves/{name}"))[start:][: length or None]

    def size(self, name):
        path = f"/prl-saves/{name}"
        return self.fat.stat(path)["size"] if self.fat.exists(path) else -1

    def room(self):
        """Count the free clusters."""
        image = self.flash.storage
        cluster, table_blocks, blocks = image[13], image[22], int.from_bytes(image[19:21], "little")
        table = int.from_bytes(image[512 : 512 * (1 + table_blocks)], "little")
        clusters, bits = (blocks - 33 - table_blocks) // cluster, 16 if blocks // cluster > 4200 else 12
        return 512 * cluster * sum(not table >> bits * n & (1 << bits) - 1 for n in range(2, clusters + 2))

    def write(self, name, data):
        self.put({f"prl-saves/{name}": data})

    def remove(self, name):
        self.fat.remove(f"/prl-saves/{name}")

    def names(self):
        return sorted(self.fat.listdir("/prl-saves")) if self.fat.exists("/prl-saves") else []
