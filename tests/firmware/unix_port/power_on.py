"""Starts main.py as a Pico does. Its arguments are the folder that serves as flash, and a file of noise."""

import os
import sys

import stand_ins
import vfs

stand_ins.install(open(sys.argv[2], "rb"))  # noqa: SIM115
flash = vfs.VfsPosix(sys.argv[1])
vfs.umount("/")
vfs.mount(flash, "/")
os.chdir("/")
with open("/main.py") as script:
    source = script.read()
built_in = dict(sys.modules)
while True:
    sys.path[:] = ["", ".frozen", "/lib"]
    try:
        exec(source, {"__name__": "__main__"})
        break
    except SystemExit:  # That is a soft reset.
        vfs.umount("/prl")
        sys.modules.clear()
        sys.modules.update(built_in)
