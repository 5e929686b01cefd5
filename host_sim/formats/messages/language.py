"""The language in which a command speaks: the one that was asked for, or else the system's."""

import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from host_sim.errors import Message
from host_sim.formats.messages.phrases import LANGUAGES

_language: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """The command line sets this once, around a whole command."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def spoken(message: Message) -> str:
    return message.worded(current_language())


def tell(message: Message) -> None:
    print(spoken(message), flush=True)


def warn(message: Message) -> None:
    print(spoken(message), file=sys.stderr)


def system_language() -> str:
    """The first of the user's languages that we have, or else English."""
    wanted = (re.split("[-_.@]", name)[0].lower() for name in _from_variables() or _from_settings())
    return next((language for language in wanted if language in LANGUAGES), "en")


def _from_variables() -> list[str]:
    """As in gettext, the list in LANGUAGE comes before the locale, unless that is C."""
    named = [name for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(key))][:1]
    if named in (["C"], ["POSIX"]):
        return named
    return [name for name in os.environ.get("LANGUAGE", "").split(":") if name] + named


def _from_settings() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        try:
            settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(settings).get("AppleLanguages", []))
        except (OSError, ValueError):
            return []
    return []
