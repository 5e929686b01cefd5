"""The one error that the command line reports without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    """Something that the user can put right. The message names the file, the place and the cause."""


@contextmanager
def placed(place: str) -> Iterator[None]:
    """Put this place in front of the message of any BadInput that is raised meanwhile."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
