"""Packs and unpacks littlefs images.

The geometry is that of MicroPython's rp2 port, which would format a file system of any other geometry.
"""

from littlefs import LittleFS, UserContext

from host_sim.deploy.build.uf2 import PAGE, SECTOR

Files = dict[str, bytes]  # by path from the root, such as "engine/game.mpy"


def pack(files: Files, size: int) -> bytes:
    """Raises LittleFSError if the files do not fit."""
    image = bytearray(b"\xff" * size)
    disk = littlefs_on(UserContext(buffer=image))
    disk.format()
    disk.mount()
    for path, data in sorted(files.items()):
        if "/" in path:
            disk.makedirs(path.rpartition("/")[0], exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(data)
    disk.unmount()
    return bytes(image)


def unpack(image: bytes) -> Files:
    disk = littlefs_on(UserContext(buffer=bytearray(image)))
    disk.mount()
    files = {}
    for folder, _, names in disk.walk("/"):
        for name in names:
            with disk.open(f"{folder}/{name}", "rb") as file:
                files[f"{folder}/{name}".lstrip("/")] = file.read()
    return files


def littlefs_on(flash: UserContext) -> LittleFS:
    """The file system fills the flash, and is not yet mounted."""
    return LittleFS(
        flash,
        mount=False,
        block_size=SECTOR,
        block_count=len(flash.buffer) // SECTOR,
        prog_size=PAGE,
        read_size=32,
        lookahead_size=32,
        cache_size=4 * PAGE,
        block_cycles=100,
        name_max=255,
        disk_version=0x00020001,
    )
