"""The application, which is the same on every machine. Whoever owns the buttons and the clock calls `step`.

It keeps a stack of screens, each a coroutine, and runs the top one. A screen that opens another hands that
over, so the C stack stays as shallow under the tenth screen as under the first.
"""

from firmware.groups import Groups
from firmware.storage.envelope import Unreadable
from firmware.storage.settings import LANGUAGES, Settings
from firmware.ui import keys
from firmware.ui.context import AppContext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Coroutine
    from typing import Any

    from firmware.platform import Platform
    from firmware.play.definition import GameDefinition
    from firmware.screens.unreadable import Stored
    from firmware.ui.context import Screen

    FirstScreen = Callable[[AppContext], Coroutine[Any, Any, object]]


def _load_zysk() -> "type[GameDefinition]":
    from firmware.games.zysk.definition import Zysk

    return Zysk


def _load_gonitwa() -> "type[GameDefinition]":
    from firmware.games.gonitwa.definition import Gonitwa

    return Gonitwa


# In the order of the home screen: each game's name, its definition, and its own settings, each on or off.
GAMES = (("zysk", _load_zysk, ()), ("gonitwa", _load_gonitwa, ("field-names", "threats")))


def find_game(name: str) -> "GameDefinition":
    """For a PC. A handheld has only the definition of the game that has been entered."""
    return next(load()() for game, load, _ in GAMES if game == name)


class App(AppContext):
    _first: "FirstScreen | None" = None

    def __init__(self, platform: "Platform", language: "str | None" = None) -> None:
        """A `language` overrides the stored one."""
        switches = [name for _, _, own in GAMES for name in own]
        super().__init__(platform, Settings(platform.store, switches))
        self._chosen_language = language
        self._groups = Groups(self._release)
        self._groups_below: list[int] = []  # for each screen but the first, how many were in use before it
        self._is_thinking = False  # whether the last wait took no time

    @property
    def started(self) -> bool:
        return bool(self.screens)

    def step(self, key: int) -> int:
        """Run the screens until they next wait. Returns for how many milliseconds, or FOREVER.

        Call it first with keys.NONE; then with each key pressed, or with keys.NONE when the time is up.
        A screen asks for a wait, a group or another screen. Results and exceptions pass down the stack.
        """
        screens, fault = self.screens, None
        answer: object = self._as_meant(key) if screens else None
        if not screens:
            screens.append(self._run())
        while True:
            try:
                answer = screens[-1].throw(fault) if fault else screens[-1].send(answer)
            except StopIteration as done:
                answer, fault = done.value, None
            except Exception as error:
                if len(screens) == 1:
                    raise
                fault = error
            else:
                if isinstance(answer, int):
                    self._is_thinking = not answer
                    return answer
                try:
                    answer, fault = self._grant(answer), None
                except Exception as error:  # A function that was computed has raised it.
                    fault = error
                continue
            self._close()

    def begin(self, first: "FirstScreen | None") -> int:
        """Call this in place of the first `step`, to start somewhere other than the home screen."""
        self._first = first
        return self.step(keys.NONE)

    def show_settings(self) -> "Awaitable[None]":
        return self.open(_load_settings, self)

    def _as_meant(self, key: int) -> int:
        """A click on the footer stands for the button that is named there."""
        if key == keys.CLICK and self.shown and self.pointer[1] >= self.stage.height - self.stage.bar:
            hit = [hinted for right, hinted in self.shown.hints if self.pointer[0] < right]
            return hit[0] if hit else keys.POINT
        return key

    def _grant(self, wanted: "Any") -> object:
        if callable(wanted):
            return self._groups.load(wanted)
        below = self._groups.in_use
        if isinstance(wanted, tuple):
            loader, given, is_screen = wanted
            function = self._groups.load(loader)
            if not is_screen:
                self._groups.in_use = below
                return function(*given)
            wanted = function(*given)
        self._groups_below.append(below)
        self.screens.append(wanted)
        return None

    def _close(self) -> None:
        self.screens[-1:] = []
        self._groups.in_use = self._groups_below.pop()
        if self._chance and len(self.screens) < self._chance_depth and not self._chance.fault:
            self._chance = None  # One that has failed is never forgotten.
        if self._is_thinking:  # A thought leaves much garbage, and what is made next will last.
            self._is_thinking = False
            self.platform.release([])

    def _release(self, modules: "list[str]") -> None:
        self.words.cache.clear()
        self.stage.sprites.cache.clear()
        self.platform.release(modules)

    async def _run(self) -> None:
        await self._read_settings()
        if self._first:
            await self.run(self._first(self))
        names, choice, errand = [name for name, _, _ in GAMES], "", self.platform.errand
        while True:
            self.words.use()
            if errand:
                choice, resume, errand = names[errand // 2 - 1], bool(errand % 2), 0
            else:
                choice, resume = await self.open(_load_home, self, names, choice)
            if choice in names:
                await self.run(self._enter(names.index(choice), resume))
            else:
                await self.show_settings()

    async def _enter(self, place: int, resume: bool) -> None:
        """What the platform loads for this is a group too, which the game's own then replaces."""
        name, load_definition, _ = GAMES[place]
        await self.load(lambda: self.platform.enter_game(name, 2 + 2 * place + resume))
        self._groups.in_use -= 1
        game = (await self.load(load_definition))()
        await self.open_over(_load_game, self, game, "resume" if resume else "")

    async def _read_settings(self) -> None:
        fault = None
        try:
            await self.compute(_load_settings_file, self.settings)
        except (Unreadable, OSError) as error:
            fault = error
        self.speak(self._chosen_language or self.settings.language or LANGUAGES[0])
        self.platform.set_brightness(self.settings.brightness)
        if fault:
            await self.open(_load_unreadable, self, self.settings, fault)


def _load_home() -> "Screen[[AppContext, list[str], str], tuple[str, bool]]":
    from firmware.screens.home import show_home

    return show_home


def _load_settings_file() -> "Callable[[Settings], None]":
    from firmware.storage.settings_file import read_settings

    return read_settings


def _load_settings() -> "Screen[[AppContext], None]":
    from firmware.screens.settings import show_settings

    return show_settings


def _load_game() -> "Screen[[AppContext, GameDefinition, str], None]":
    from firmware.screens.run_game import run_game

    return run_game


def _load_unreadable() -> "Screen[[AppContext, Stored, Exception], None]":
    from firmware.screens.unreadable import explain_unreadable

    return explain_unreadable
