"""A board on USB, played by MicroPython's unix port with littlefs for its root."""

from mpremote.transport import Transport, TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from host_sim.deploy.disk import read_folder
from host_sim.deploy.usb.board_disk import BoardDisk

SERVER = """
import io, sys, vfs
class Flash:
    data = bytearray(352 * 4096)
    def readblocks(self, block, buffer, at=0):
        buffer[:] = self.data[4096 * block + at :][: len(buffer)]
    def writeblocks(self, block, buffer, at=0):
        self.data[4096 * block + at : 4096 * block + at + len(buffer)] = buffer
    def ioctl(self, question, _):
        return {4: 352, 5: 4096}.get(question, 0)
Flash.data = memoryview(Flash.data)
vfs.VfsLfs2.mkfs(Flash(), readsize=256, progsize=256)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(Flash(), readsize=256, progsize=256), "/")
names = {}
while line := sys.stdin.readline():
    out, fault = io.StringIO(), ""
    names["print"] = lambda *words, **how: print(*words, file=out, **how)
    try:
        exec(eval(line), names)
    except Exception as error:
        fault = type(error).__name__ + ": " + str(error)
    print(repr((out.getvalue(), fault)))
"""


class Link(Transport):
    eval = SerialTransport.eval

    def __init__(self, process):
        self.process, self.commands, self.breaks_at = process, [], None
        self.disk = BoardDisk(self)

    def exec(self, command, data_consumer=None):
        if len(self.commands) == self.breaks_at:
            raise TransportError("unplugged")
        self.commands.append(command)
        print(repr(command), file=self.process.stdin, flush=True)
        out, fault = eval(self.process.stdout.readline())
        if fault:
            raise TransportExecError(out.encode(), fault)
        return data_consumer(out.encode()) if data_consumer else out.encode()

    def put(self, files):
        self.exec("import os")
        for path, data in files.items():
            if "/" in path and not self.fs_exists(path.split("/")[0]):
                self.fs_mkdir(path.split("/")[0])
            self.fs_writefile(path, data, 4096)

    def files(self):
        folders = ("", "prl-assets/", "prl-saves/")
        return {f + name: data for f in folders for name, data in read_folder(self.disk, f"/{f}").items()}

    def wipe(self):
        for path in self.files():
            self.fs_rmfile(path)
