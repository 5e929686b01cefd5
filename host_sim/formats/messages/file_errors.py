"""The system's reasons why a file cannot be read or written, which it gives only in English."""

import errno

from host_sim.formats.messages.phrases import Phrase, say

_CAUSES: dict[int | None, Phrase] = {
    errno.ENOENT: say("file-absent"),
    errno.ENOTDIR: say("file-absent"),
    errno.EEXIST: say("file-exists"),
    errno.ENOEXEC: say("not-a-program"),
    errno.EIO: say("disk-failed"),
    errno.EISDIR: say("file-is-folder"),
    errno.EACCES: say("file-forbidden"),
    errno.EPERM: say("file-forbidden"),
    errno.EROFS: say("disk-read-only"),
    errno.ENOSPC: say("disk-full"),
    errno.ENAMETOOLONG: say("file-name-refused"),
    errno.EINVAL: say("file-name-refused"),
}


def file_error(error: OSError | ValueError) -> Phrase:
    if not isinstance(error, OSError):
        return say("file-name-refused")
    return _CAUSES.get(error.errno) or say("system-error", code=errno.errorcode.get(error.errno or 0, "?"))
