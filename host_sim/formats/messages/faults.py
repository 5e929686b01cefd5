"""A fault in a typed file, or a warning about it: its place and its cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from host_sim.errors import BadInput, Message
from host_sim.formats.messages.phrases import Phrase, at_line, printable, say

Keys = tuple[str | int, ...]  # the way to a value: ("routes", 2, "from")
MOST_FAULTS = 200


@dataclass(frozen=True)
class Fault(Message):
    file: str
    line: int  # 0 if it concerns the whole file
    keys: Keys
    cause: Phrase
    is_warning: bool = False

    def worded(self, language: str) -> str:
        parts = [at_line(self.file, self.line).worded(language) if self.line else printable(self.file)]
        if self.is_warning:
            parts.append(say("warning").worded(language))
        if self.keys:
            parts.append(_path(self.keys))
        return ": ".join([*parts, self.cause.worded(language)])


@dataclass(frozen=True)
class Faults(Message):
    """All the faults of one file, one a line."""

    faults: tuple[Fault, ...]

    def worded(self, language: str) -> str:
        file, count = self.faults[0].file, len(self.faults)
        told: list[Message] = list(self.faults)
        if count == MOST_FAULTS:
            told.insert(0, say("first-faults", file=file, count=count))
        elif count > 1:
            told.insert(0, say("faults", file=file, count=count))
        return "\n".join(message.worded(language) for message in told)


def _path(keys: Keys) -> str:
    """The keys as a message shows them, such as `routes[3].from`. List items count from 1."""
    parts = (f"[{key + 1}]" if isinstance(key, int) else f".{printable(key[:40])}" for key in keys)
    return "".join(parts)[1:]


@contextmanager
def placed(place: Message | str) -> Iterator[None]:
    """Put this place in front of the message of any BadInput that is raised meanwhile."""
    try:
        yield
    except BadInput as error:
        raise BadInput(say("placed", place=place, cause=error.message)) from None
