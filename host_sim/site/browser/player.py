"""The front page's game. Each method answers one message from play.js, with what the page should show."""

import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firmware.app import App
from firmware.storage.envelope import Unreadable
from firmware.storage.settings import Settings
from firmware.storage.settings_file import read_settings
from firmware.ui import keys, palette
from firmware.ui.headline import paint_headline
from firmware.ui.scene import paint_text
from firmware.ui.stage import SUBJECT
from host_sim.sim.live_app import LiveApp
from host_sim.sim.onlooker import Onlooker
from host_sim.sim.typed_keys import is_typing, type_text
from host_sim.site.browser.platform import Browser

if TYPE_CHECKING:
    from firmware.app import FirstScreen
    from host_sim.errors import BadInput
    from host_sim.sim.commentary import Commentary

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
        self._shown: object = None  # what the page was last sent
        self._faults: list[BadInput] = []  # for the next answer
        settings = Settings(self._platform.store)
        try:
            read_settings(settings)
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

    def type(self, text: str) -> Answer:
        type_text(self._live, text)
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
        """One file to download: the game that is being played or watched, or else all the stored ones."""
        from host_sim.site.browser.downloads import download

        app = self._live.app
        files, fault = download(self._platform.store, self._onlooker.match, bool(app.before_waiting))
        answer = self._answer() | ({"fault": fault.worded(app.words.language)} if fault else {})
        if files or not fault:  # Given no files, the page says that there is no game.
            answer["downloads"] = {name: encoded(data) for name, data in files.items()}
        return answer

    def open_files(self, files: dict[str, str]) -> Answer:
        """Open a record, which may come with its map, or else start a game on a map. They may be zipped."""
        from host_sim.errors import BadInput
        from host_sim.site.browser.files import first_screen

        language = self._live.app.words.language
        try:
            self._begin(language, first_screen(self._platform, decoded(files), self._faults.append))
        except BadInput as error:
            self._faults.append(error)
        return self._answer()

    def back_up(self) -> Answer:
        from host_sim.backups import make_backup
        from host_sim.errors import BadInput
        from host_sim.site.browser.backups import backup_name

        try:
            data, _, warnings = make_backup(self._platform.store.files)
        except BadInput as error:
            self._faults.append(error)
            return self._answer()
        news = "\n".join(warning.worded(self._live.app.words.language) for warning in warnings)
        return self._answer() | {"downloads": {backup_name(): encoded(data)}, "news": news}

    def restore(self, files: dict[str, str]) -> Answer:
        """After any change the app starts again at its home screen, so that no open game writes over it."""
        from host_sim.backups import news_of
        from host_sim.errors import BadInput
        from host_sim.site.browser.backups import restore

        language = self._live.app.words.language
        try:
            merge = restore(self._platform.store, *decoded(files).popitem())
        except BadInput as error:
            self._faults.append(error)
            return self._answer()
        if merge.draft.changes():
            self._begin(language, None)
        return self._answer() | {"news": news_of(merge).worded(language)}

    def _begin(self, language: str, first: "FirstScreen | None") -> None:
        """Any match that this breaks off has been saved, as it is before every wait."""
        app = App(self._platform, language)
        self._onlooker = Onlooker(app)
        self._commentary: Commentary | None = None
        self._live = LiveApp(app, app.begin(first))

    def _answer(self) -> Answer:
        platform, app = self._platform, self._live.app
        answer: Answer = {"language": app.words.language, **platform.news()}
        if self._faults:
            answer["fault"] = self._faults.pop().worded(app.words.language)
        if self._shown != (shown := (platform.canvas.frames_sent, self._onlooker.sight)):
            self._shown = shown
            items = [item for layer in app.stage.layers for item in layer]
            texts = [item[SUBJECT] for item in items if item[0] in (paint_text, paint_headline)]
            answer |= {"pixels": encoded(platform.canvas.pixels), "text": " ".join(texts), **self._told()}
        return answer | {"wait": self._live.wait, "isTyping": is_typing(self._live)}

    def _told(self) -> Answer:
        standings: list[str] = []
        events: list[str] = []
        if self._onlooker.sight:
            from host_sim.sim.commentary import Commentary  # It is slow to load, so the menu does without.

            self._commentary = self._commentary or Commentary(self._live.app, self._onlooker)
            standings, events = self._commentary.tell()
        return {"standings": standings, "events": events[-_EVENTS_TOLD:], "eventCount": len(events)}
