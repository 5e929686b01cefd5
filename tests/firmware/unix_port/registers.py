"""Hardware registers for viper code, which reads and writes them as plain memory.

A watched page is protected, so that touching it stops the program with a signal. The handler calls our
function, opens the page, and lets the processor take that one step. The trap that follows closes the page
again. The numbers below are those of Linux on x86-64.
"""

import struct

import ffi
import uctypes

PAGE = 4096
_NO_ACCESS, _READ, _READ_AND_WRITE = 0, 1, 3
_PRIVATE_AND_ANONYMOUS = 0x22
_SIGTRAP, _SIGSEGV, _WITH_DETAILS = 5, 11, 4
_FAULT_ADDRESS, _FLAGS, _SINGLE_STEP = 16, 176, 0x100  # the first two are offsets in a handler's arguments

_libc = ffi.open(None)
_mmap = _libc.func("p", "mmap", "pliiil")
_protect = _libc.func("i", "mprotect", "pli")
_sigaction = _libc.func("i", "sigaction", "iPp")
_watched = {}  # for each page, its protection and its two functions
_open = [0]  # the address that is being touched


def word_at(address):
    return uctypes.struct(address, {"value": uctypes.UINT32})


def claim(page):
    """Make the page plain memory, filled with zeros."""
    if _mmap(page, PAGE, _READ_AND_WRITE, _PRIVATE_AND_ANONYMOUS, -1, 0) != page:
        raise OSError(f"the address {page:#x} is taken")


def before_reads(page, function):
    _watch(page, _NO_ACCESS, function, None)


def after_writes(page, function):
    _watch(page, _READ, None, function)


def _watch(page, protection, before, after):
    claim(page)
    _watched[page] = protection, before, after
    _protect(page, PAGE, protection)


def _on_fault(signal, details, context):
    address = _open[0] = struct.unpack("Q", uctypes.bytes_at(details + _FAULT_ADDRESS, 8))[0]
    page = address & -PAGE
    if page not in _watched:  # This is a real crash, so let it happen.
        _sigaction(_SIGSEGV, bytes(152), None)
        return
    _protect(page, PAGE, _READ_AND_WRITE)
    if before := _watched[page][1]:
        before(address)
    word_at(context + _FLAGS).value |= _SINGLE_STEP


def _on_step(signal, details, context):
    page = _open[0] & -PAGE
    protection, _, after = _watched[page]
    if after:
        after(_open[0])
    _protect(page, PAGE, protection)
    word_at(context + _FLAGS).value &= ~_SINGLE_STEP


_handlers = {_SIGSEGV: ffi.callback("v", _on_fault, "ipp"), _SIGTRAP: ffi.callback("v", _on_step, "ipp")}
for _signal, _handler in _handlers.items():
    _sigaction(_signal, struct.pack("Q128sQQ", _handler.cfun(), b"", _WITH_DETAILS, 0), None)
