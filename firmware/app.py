"""The application, the same on every machine.

Screens are coroutines that `await app.wait()`. Whoever owns the buttons and the clock calls `step`.
"""

from engine.const import const
from firmware.overlays import Shelf
from firmware.storage.envelope import Unreadable
from firmware.storage.settings import LANGUAGES, Settings
from firmware.ui import keys
from firmware.ui.asset_pack import AssetPack
from firmware.ui.font import Font
from firmware.ui.scene import Scene
from firmware.ui.sprites import Sprites
from firmware.ui.stage import Stage
from firmware.ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator
    from typing import Any

    from engine.dice import Dice
    from firmware.platform import Platform

FOREVER = const(-1)
GAMES = (
    ("zysk", "firmware.games.zysk"),
    ("gonitwa", "firmware.games.gonitwa"),
)  # each with the package of its screens


class _Wait:
    """Hands a number of milliseconds to `step`, and brings back a key."""

    def __init__(self, milliseconds: int) -> None:
        self._milliseconds = milliseconds

    def __await__(self) -> "Generator[int, int, int]":
        return (yield self._milliseconds)

    __iter__ = __await__  # what MicroPython's `await` calls


class App:
    def __init__(self, platform: "Platform", language: "str | None" = None) -> None:
        self.platform = platform
        self.games: tuple[tuple[str, str], ...] = GAMES
        self.has_pad = keys.LEFT in platform.buttons
        self.pointer = (0, 0)  # where the mouse is
        self.settings = Settings(platform.store)
        self._chosen_language = language  # overrides the stored one
        self.library = AssetPack(platform.assets)
        self.stage = Stage(platform.canvas, Font(platform.assets.read("font")), Sprites(self.library))
        self.words = Words(self.library)
        self.shown: Scene | None = None
        self.before_waiting: Callable[[], None] | None = None  # saves a match, whatever screen waits
        self.store_failed = False  # the last write did
        self.fault_told = False  # the player knows that the source of the dice has failed
        self._dice: Dice | None = None
        self._timings = 0
        self._put_back = keys.NONE
        self._screens: Coroutine[int, Any, None] | None = None

    @property
    def started(self) -> bool:
        return self._screens is not None

    def step(self, key: int) -> int:
        """Run the screens until they next wait. Returns for how many milliseconds, or FOREVER.

        Call it first with keys.NONE; then with each key pressed, or with keys.NONE when the time is up.
        """
        if not self._screens:
            return self.begin(None)
        if key == keys.CLICK and self.shown and self.pointer[1] >= self.stage.height - self.stage.bar:
            hit = [hinted for right, hinted in self.shown.hints if self.pointer[0] < right]
            key = hit[0] if hit else keys.POINT
        return self._screens.send(key)

    def begin(self, screens: "Callable[[App], Coroutine[int, Any, None]] | None") -> int:
        """In place of the first `step`: start somewhere other than the home screen."""
        self._screens = self._run(screens)
        return self._screens.send(None)

    def stir(self, timing: int) -> None:
        """Take the moment of a press, for the dice to fall back on."""
        if self._dice:
            self._dice.stir(timing)
        else:
            self._timings = ((self._timings & 0xFFFFFF) * 31 + (timing & 0xFFFFF)) & 0x3FFFFFFF

    async def wait(self, milliseconds: int = FOREVER) -> int:
        """The next key, or keys.NONE if none comes in time."""
        if self.before_waiting:
            self.before_waiting()
        key, self._put_back = self._put_back, keys.NONE
        return key or await _Wait(milliseconds)

    def put_back(self, key: int) -> None:
        """Leave a key for the next `wait`."""
        self._put_back = key

    def scene(self, under: "Scene | None" = None) -> Scene:
        return Scene(self.stage, under)

    def show(self, scene: Scene) -> None:
        self.shown = scene
        if self.platform.battery_low():
            scene = self.scene(scene)
            scene.sprite(
                "battery", self.stage.width - self.stage.bar // 3, self.stage.height - self.stage.bar // 2
            )
        self.stage.show(scene.layers)

    def footer(self, scene: Scene, a: str, b: str = "", pad: str = "") -> None:
        """Say what A, B and the d-pad do, by the keys of their texts."""
        letters = self.platform.letters
        hints = (
            (keys.A, letters[0], a),
            (keys.B, letters[1], b),
            (keys.DOWN, "" if self.has_pad else letters[2:], pad),
        )
        scene.footer([(key, label, self.words("do." + verb)) for key, label, verb in hints if verb])

    def sound(self, tune: "tuple[int, ...]") -> None:
        if self.settings.sound and self.platform.has_speaker:
            self.platform.play(tune)

    def dice(self) -> "Dice":
        if not self._dice:
            from engine.dice import Dice

            self._dice = Dice(self.platform.noise)
            self._dice.stir(self._timings)
        return self._dice

    def speak(self, language: str) -> None:
        self.settings.language = self.words.language = language
        self.words.use(*self.words.sections)

    def switch_language(self) -> None:
        self.speak(LANGUAGES[LANGUAGES.index(self.words.language) - 1])

    def forget_scene(self) -> None:
        """Let go of what is on the screen, which holds on to the code that drew it."""
        self.stage.layers, self.stage.sprites.cache, self.shown = [], {}, None

    def keep_settings(self) -> None:
        try:
            self.settings.write()
        except OSError:
            self.store_failed = True

    async def _run(self, first: "Callable[[App], Coroutine[int, Any, None]] | None") -> None:
        shelf, choice = Shelf(), ""
        try:
            self.settings.read()
        except (Unreadable, OSError) as error:
            self._take_up_settings()
            await shelf.take("firmware.screens.set_aside").set_aside(self, self.settings, "settings", error)
        self._take_up_settings()
        if first:
            await first(self)
        while True:
            self.words.use()
            choice, resume = await shelf.take("firmware.screens.home").run(self, choice)
            if choice == "settings":
                await shelf.take("firmware.screens.settings").run(self)
            else:
                shelf.clear()
                await shelf.take("firmware.play.box").Box(self, choice).open("resume" if resume else "")
                self.forget_scene()
                shelf.clear()

    def _take_up_settings(self) -> None:
        self.speak(self._chosen_language or self.settings.language or LANGUAGES[0])
        self.platform.set_brightness(self.settings.brightness)
