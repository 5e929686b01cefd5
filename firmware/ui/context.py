"""What every screen is given: the stage, the texts, the settings, and ways to wait and to open others."""

from engine.const import const
from firmware.storage.settings import LANGUAGES, Settings
from firmware.ui import keys
from firmware.ui.asset_pack import AssetPack
from firmware.ui.font import Font
from firmware.ui.measures import CACHED_KB
from firmware.ui.scene import Scene
from firmware.ui.sprites import Sprites
from firmware.ui.stage import Stage
from firmware.ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Coroutine, Generator
    from typing import Any, ParamSpec, Protocol, TypeVar

    from engine.dice import Dice
    from firmware.platform import Platform

    Given = ParamSpec("Given")
    Result = TypeVar("Result")
    Screen = Callable[Given, Coroutine[Any, Any, Result]]

    class Onlooker(Protocol):
        def follow(self, presenter: Any) -> None:
            """Is given each presenter as it opens, and None as it closes."""

        def show(self, scene: Scene) -> None:
            """Is given each picture as it comes to the screen."""


FOREVER = const(-1)


class _Request:
    """Awaiting this hands something to `App.step`, and brings back its answer."""

    def __init__(self, wanted: object) -> None:
        self._wanted = wanted

    def __await__(self) -> "Generator[object, Any, Any]":
        return (yield self._wanted)

    __iter__ = __await__  # what MicroPython's `await` calls


class AppContext:
    """The part of the application that screens use. firmware/app.py adds the part that runs them."""

    # Only a PC or a phone sets these.
    is_touched = False  # whether the pointer is a finger, which cannot point at a thing before it presses
    is_handheld = True  # whether it is one, or stands for one
    onlooker: "Onlooker | None" = None

    def __init__(self, platform: "Platform", settings: Settings) -> None:
        self.platform = platform
        self.settings = settings
        self.has_pad = keys.LEFT in platform.buttons
        self.pointer = (0, 0)  # where the mouse is
        self.pack = AssetPack(platform.assets)
        measures = self.pack.read("measures")
        self.stage = Stage(
            platform.canvas, Font(self.pack), Sprites(self.pack, 1024 * measures[CACHED_KB]), measures
        )
        self.words = Words(self.pack)
        self.shown: Scene | None = None
        self.before_waiting: Callable[[], None] | None = None  # saves the match, whichever screen waits
        self.noise_fault_told = False  # whether the player knows that the source of chance has failed
        self.screens: list[Coroutine[Any, Any, object]] = []  # those that are open, the top one last
        self._chance: Dice | None = None
        self._chance_depth = 0  # how many screens were open when it was made
        self._timings = 0  # of the presses made before chance was first needed
        self._put_back = keys.NONE
        self._footer: Scene | None = None
        self._footer_says: object = None

    async def wait(self, milliseconds: int = FOREVER) -> int:
        """Return the next key, or keys.NONE if none comes in time."""
        if self.before_waiting:
            self.before_waiting()
        key, self._put_back = self._put_back, keys.NONE
        return key or await _Request(milliseconds)

    def open(
        self, loader: "Callable[[], Screen[Given, Result]]", *given: "Given.args", **named: "Given.kwargs"
    ) -> "Awaitable[Result]":
        """Open a screen that draws a picture of its own, and give its result.

        The `loader` is a function that does nothing but import that screen, and return it.
        """
        self.forget_picture()
        return _Request((loader, given, True))

    def open_over(
        self, loader: "Callable[[], Screen[Given, Result]]", *given: "Given.args", **named: "Given.kwargs"
    ) -> "Awaitable[Result]":
        """Like `open`, for a screen that draws over the present picture, or changes only parts of it."""
        return _Request((loader, given, True))

    def compute(
        self, loader: "Callable[[], Callable[Given, Result]]", *given: "Given.args", **named: "Given.kwargs"
    ) -> "Awaitable[Result]":
        """Like `open_over`, for a plain function."""
        return _Request((loader, given, False))

    def run(self, screen: "Coroutine[Any, Any, Result]") -> "Awaitable[Result]":
        """Open a screen whose code is at hand."""
        return _Request(screen)

    def load(self, loader: "Callable[[], Result]") -> "Awaitable[Result]":
        """Give what the loader returns. It may be used until the present screen closes."""
        return _Request(loader)

    def show_settings(self) -> "Awaitable[None]":
        raise NotImplementedError

    def forget_picture(self) -> None:
        """The next picture is painted whole."""
        self.stage.layers, self.stage.clip = [], (0, 0, 0, 0)
        self.shown = self._footer = self._footer_says = None

    def put_back(self, key: int) -> None:
        """Leave a key for the next `wait`."""
        self._put_back = key

    def scene(self, under: "Scene | None" = None) -> Scene:
        return Scene(self.stage, under)

    def show(self, scene: Scene) -> None:
        self.shown = scene
        if self.onlooker:
            self.onlooker.show(scene)
        if self.platform.battery_low():
            scene = self.scene(scene)
            scene.sprite(
                "battery", self.stage.width - self.stage.bar // 3, self.stage.height - self.stage.bar // 2
            )
        self.stage.show(scene.layers)

    def footer(self, scene: Scene, a: str, b: str = "", pad: str = "") -> None:
        """Say what A, B and the d-pad do, by the keys of their texts."""
        says = (a, b, pad, self.words.language, self.words.sections)
        if not self._footer or self._footer_says != says:  # It seldom changes, and takes 2 ms to lay out.
            self._footer, self._footer_says = self._lay_out_footer(a, b, pad), says
        scene.add_all(self._footer.items)
        scene.hints = self._footer.hints

    def _lay_out_footer(self, a: str, b: str, pad: str) -> Scene:
        scene, letters = self.scene(), self.platform.letters
        hints = (
            (keys.A, letters[0], a),
            (keys.B, letters[1], b),
            (keys.DOWN, "" if self.has_pad else letters[2:], pad),
        )
        scene.footer([(key, label, self.words("do." + verb)) for key, label, verb in hints if verb])
        return scene

    def sound(self, tune: "tuple[int, ...]") -> None:
        if self.settings.sound and self.platform.has_speaker:
            self.platform.play(tune)

    async def chance(self) -> "Dice":
        """The source of all random outcomes. It is made and tested for the first open screen that asks."""
        if not self._chance:
            self._chance = (await self.load(_load_dice))(self.platform.noise)
            self._chance.stir(self._timings)
            self._chance_depth = len(self.screens)
        return self._chance

    def stir(self, timing: int) -> None:
        """Take the moment of a press, which chance falls back on if the platform's noise fails."""
        if self._chance:
            self._chance.stir(timing)
        else:
            self._timings = ((self._timings & 0xFFFFFF) * 31 + (timing & 0xFFFFF)) & 0x3FFFFFFF

    def speak(self, language: str) -> None:
        self.settings.language = self.words.language = language
        self.words.use(*self.words.sections)

    def switch_language(self) -> None:
        self.speak(LANGUAGES[LANGUAGES.index(self.words.language) - 1])


def _load_dice() -> "type[Dice]":
    from engine.dice import Dice

    return Dice
