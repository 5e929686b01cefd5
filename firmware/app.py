"""The application, which is the same on every machine.

Its screens are coroutines that `await app.wait()`. Whoever owns the buttons and the clock calls `App.step`.
"""

from firmware.games.gonitwa.definition import Gonitwa
from firmware.games.zysk.definition import Zysk
from firmware.overlays import Overlay, caches, collect_garbage
from firmware.storage.envelope import Unreadable
from firmware.storage.settings import LANGUAGES, Settings
from firmware.ui import keys
from firmware.ui.context import SWEEP, AppContext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

    from firmware.platform import Platform
    from firmware.play.definition import GameDefinition

    FirstScreen = Callable[[AppContext], Coroutine[int, Any, object]]

GAMES: "tuple[GameDefinition, ...]" = (Zysk(), Gonitwa())  # in the order of the home screen


def find_game(name: str) -> "GameDefinition":
    return next(game for game in GAMES if game.name == name)


class App(AppContext):
    def __init__(self, platform: "Platform", language: "str | None" = None) -> None:
        """A `language` overrides the stored one."""
        switches = [name for game in GAMES for name in game.switches]
        super().__init__(platform, Settings(platform.store, switches))
        self._chosen_language = language
        self.screens: Coroutine[int, Any, None] | None = None
        caches[:] = [self.words.cache, self.stage.sprites.cache]
        platform.while_writing = self._show_writing_sign

    @property
    def started(self) -> bool:
        return self.screens is not None

    def step(self, key: "int | None") -> int:
        """Run the screens until they next wait. Returns for how many milliseconds, or FOREVER.

        Call it first with keys.NONE; then with each key pressed, or with keys.NONE when the time is up.
        """
        if not self.screens:
            return self.begin(None)
        if key == keys.CLICK and self.shown and self.pointer[1] >= self.stage.height - self.stage.bar:
            hit = [hinted for right, hinted in self.shown.hints if self.pointer[0] < right]
            key = hit[0] if hit else keys.POINT
        wait = self.screens.send(key)
        while wait == SWEEP:
            collect_garbage()
            wait = self.screens.send(keys.NONE)
        return wait

    def begin(self, first: "FirstScreen | None") -> int:
        """Call this in place of the first `step`, to start somewhere other than the home screen."""
        self.screens = self._run(first)
        return self.step(None)  # A coroutine that has not started takes only None.

    async def _run(self, first: "FirstScreen | None") -> None:
        await self._read_settings()
        if first:
            await first(self)
        choice = ""
        while True:
            self.words.use()
            choice, resume = await self._ask_at_home(choice)
            await self._open(choice, resume)

    async def _read_settings(self) -> None:
        fault = None
        try:
            self.settings.read()
        except (Unreadable, OSError) as error:
            fault = error
        self.speak(self._chosen_language or self.settings.language or LANGUAGES[0])
        self.platform.set_brightness(self.settings.brightness)
        if fault:
            with Overlay():
                from firmware.screens.unreadable import explain_unreadable

                await explain_unreadable(self, self.settings, fault)

    async def _ask_at_home(self, last: str) -> "tuple[str, bool]":
        with Overlay():
            from firmware.screens.home import show_home

            return await show_home(self, [game.name for game in GAMES], last)

    async def _open(self, choice: str, resume: bool) -> None:
        with Overlay():
            if choice == "settings":
                from firmware.screens.settings import show_settings

                await show_settings(self)
            else:
                from firmware.play.run_game import run_game

                await run_game(self, find_game(choice), "resume" if resume else "")
                self.forget_scene()

    def _show_writing_sign(self, writing: bool) -> None:
        """Lay a warning over the picture while a power cut could harm the store, and take it off after."""
        if self.shown:
            scene = self.scene(self.shown)
            if writing:
                scene.banner(self.words("writing"), True)
            self.stage.show(scene.layers)
