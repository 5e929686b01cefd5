"""The settings screen."""

from firmware.overlays import Overlay
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.context import AppContext

_RANGES = {"speed": (0, 3), "sound": (0, 2), "brightness": (1, 5)}  # least, how many


async def show_settings(app: "AppContext") -> None:
    menu = Menu(app)
    while True:
        choice = await menu.choose(app.words("settings"), _rows(app))
        if not choice:
            return
        if choice in ("self-test", "about"):
            await _show_page(app, choice)
        else:
            _turn(app, choice, menu.turn)
            app.keep_settings()


async def _show_page(app: "AppContext", row: str) -> None:
    with Overlay():
        if row == "self-test":
            from firmware.screens.self_test import self_test

            await self_test(app)
        else:
            from firmware.ui.pages import read_chapters

            await read_chapters(app, "about")


def _turn(app: "AppContext", name: str, turn: int) -> None:
    if name == "language":
        app.switch_language()
        return
    if name in app.settings.switches:
        app.settings.switches[name] ^= 1
        return
    least, count = _RANGES[name]
    setattr(app.settings, name, least + (getattr(app.settings, name) - least + turn) % count)
    app.platform.set_brightness(app.settings.brightness)


def _rows(app: "AppContext") -> "list[Row]":
    words, chosen = app.words, app.settings
    values = [
        ("language", words("this-language")),
        ("speed", words(f"speed.{chosen.speed}")),
    ]
    values += [(name, words("yes" if on else "no")) for name, on in sorted(chosen.switches.items())]
    if app.platform.has_speaker:
        values.append(("sound", words("yes" if chosen.sound else "no")))
    if app.platform.has_backlight:
        values.append(("brightness", f"{chosen.brightness}/5"))
    values += [("self-test", ""), ("about", "")]
    return [Row(name, words(name), value, words(name + ".note")) for name, value in values]
