"""The front page's game. Each method answers one message from play.js, with what the page should show."""

import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.match import Match
from firmware.app import App
from firmware.storage.envelope import Unreadable
from firmware.storage.settings import Settings
from firmware.ui import keys, palette
from firmware.ui.headline import paint_headline
from firmware.ui.scene import paint_text
from host_sim.live_app import LiveApp
from host_sim.web.browser.platform import Browser

if TYPE_CHECKING:
    from firmware.app import FirstScreen
    from host_sim.commentary import Commentary

Answer = dict[str, Any]

_KEYS = keys.NAMES | {"redo": keys.REDO}
_THINKING_SECONDS = 0.03  # A thought goes on for so long before the next message is read.
_EVENTS_TOLD = 200


def encoded(data: bytes | bytearray) -> str:
    return b64encode(data).decode()


def decoded(files: dict[str, str]) -> dict[str, bytes]:
    return {name: b64decode(data) for name, data in files.items()}


class Player:
    def __init__(self, assets: Path, random_bytes: Callable[[int], bytes]) -> None:
        self._assets, self._random_bytes = assets, random_bytes

    def start(self, files: dict[str, str], language: str) -> Answer:
        """The browser's `language` holds until the player has stored a choice."""
        self._platform = Browser(self._assets, decoded(files), self._random_bytes)
        self._frame_sent = 0
        settings = Settings(self._platform.store)
        try:
            settings.read()
        except Unreadable:
            settings.language = ""  # The app tells of it.
        self._begin(settings.language or language, None)
        return self._answer() | {"palette": palette.RGB}

    def tick(self) -> Answer:
        end = time.monotonic() + _THINKING_SECONDS
        while self._live.wait == 0 and time.monotonic() < end:
            self._live.tick()
        return self._answer()

    def press(self, name: str) -> Answer:
        self._live.press(_KEYS[name])
        return self._answer()

    def point(self, kind: str, x: int, y: int, is_finger: bool) -> Answer:
        if kind == "pointerdown":
            self._live.press_pointer((x, y), is_finger)
        elif kind == "pointerup":
            self._live.release_pointer((x, y))
        else:
            self._live.move_pointer((x, y))
        return self._answer()

    def note_storage(self, has_failed: bool, room: int) -> Answer:
        """The page tells how its last attempt to store the files went, and how many more bytes would fit."""
        self._platform.note_storage(has_failed, room)
        return self._answer()

    def save_record(self) -> Answer:
        """The files to download: the record of the match last shown, and its map if that is an owner's."""
        from host_sim.web.browser.files import record_files

        texts = record_files(self._platform.store, self._match)
        return self._answer() | {"downloads": {name: encoded(text.encode()) for name, text in texts.items()}}

    def open_files(self, files: dict[str, str]) -> Answer:
        """Open a record, which may come with its map, or else start a game on a map."""
        from host_sim.errors import BadInput
        from host_sim.web.browser.files import first_screen

        language = self._live.app.words.language
        try:
            self._begin(language, first_screen(self._platform, decoded(files)))
        except BadInput as error:
            return self._answer() | {"fault": error.worded(language)}
        return self._answer()

    def _begin(self, language: str, first: "FirstScreen | None") -> None:
        """Any match that this breaks off has been saved, as it is before every wait."""
        app = App(self._platform, language)
        self._match: Match | None = None
        self._commentary: Commentary | None = None
        app.follow_match = self._follow
        self._live = LiveApp(app, app.begin(first))

    def _follow(self, match: Match) -> None:
        self._match = match

    def _answer(self) -> Answer:
        platform, app = self._platform, self._live.app
        answer: Answer = {"language": app.words.language, **platform.news()}
        if platform.canvas.frames_sent != self._frame_sent:
            self._frame_sent = platform.canvas.frames_sent
            items = [item for layer in app.stage.layers for item in layer]
            texts = [item[5] for item in items if item[0] in (paint_text, paint_headline)]
            answer |= {"pixels": encoded(platform.canvas.pixels), "text": " ".join(texts), **self._told()}
        return answer | {"wait": self._live.wait}

    def _told(self) -> Answer:
        standings: list[str] = []
        events: list[str] = []
        if self._match and self._live.app.words.sections:
            from host_sim.commentary import Commentary  # It is slow to load, so the menu does without.

            self._commentary = self._commentary or Commentary(self._live.app)
            self._live.app.follow_match = self._follow
            self._commentary.follow(self._match)
            standings, events = self._commentary.tell()
        else:
            self._match = None
        return {"standings": standings, "events": events[-_EVENTS_TOLD:], "eventCount": len(events)}
