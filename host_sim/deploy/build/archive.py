"""Packs compiled modules into one file. firmware/drivers/micropython/archive.py describes and reads it."""

import struct
from binascii import crc32
from itertools import pairwise
from pathlib import PurePosixPath

from host_sim.deploy.build.filesystem import Files

_HEAD_BYTES, _KEY_BYTES, _START_BYTES = 4, 4, 3


def pack_archive(compiled: Files, paths: list[str]) -> bytes:
    """Every folder that one of the `paths` lies in is a package, whether or not it has an `__init__`."""
    folders = sorted({str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]})
    packages, modules = b"".join(map(_key, folders)), b""
    start = _HEAD_BYTES + len(packages) + len(compiled) * (_KEY_BYTES + _START_BYTES)
    for path, data in compiled.items():
        modules += _key(path) + start.to_bytes(_START_BYTES, "little")
        start += len(data)
    for place, path in enumerate(compiled):
        is_found = modules.index(_key(path)) == place * (_KEY_BYTES + _START_BYTES)
        if not is_found or _key(path.removesuffix(".mpy")) in packages:
            raise ValueError(f"{path}: the archive would mistake this module for another; rename it")
    lengths = b"".join(len(table).to_bytes(2, "little") for table in (packages, modules))
    return lengths + packages + modules + b"".join(compiled.values())


def split_archive(archive: bytes) -> list[bytes]:
    """Its tables, and then each module."""
    packages, modules = struct.unpack_from("<HH", archive)
    table = archive[_HEAD_BYTES + packages :][:modules]
    entries = struct.iter_unpack(f"{_KEY_BYTES}x{_START_BYTES}s", table)
    starts = [int.from_bytes(start, "little") for (start,) in entries]
    return [archive[start:end] for start, end in pairwise([0, *starts, len(archive)])]


def place_in_archive(path: str) -> str:
    return path.removeprefix("firmware/")


def _key(path: str) -> bytes:
    return crc32(f"/{place_in_archive(path)}".encode()).to_bytes(_KEY_BYTES, "little")
