"""The one error that the command line reports without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

from host_sim.messages.phrases import Message, say


class BadInput(Exception):
    """Something that the user can put right. The message names the file, the place and the cause.

    Its str() is in English.
    """

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def worded(self, language: str) -> str:
        return self.message.worded(language)


@contextmanager
def placed(place: Message | str) -> Iterator[None]:
    """Put this place in front of the message of any BadInput that is raised meanwhile."""
    try:
        yield
    except BadInput as error:
        raise BadInput(say("placed", place=place, cause=error.message)) from None
