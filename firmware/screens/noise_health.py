"""Puts into words where chance comes from, and whether that source has passed its tests."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.dice import Dice
    from firmware.ui.context import AppContext


def noise_health(app: "AppContext", chance: "Dice") -> str:
    words = app.words
    source = words("source." + app.platform.noise_name)
    if chance.fault:
        return words("source.failed", source, words("fault." + chance.fault))
    return words(
        "source.healthy", source, words.number(chance.samples), 100 * chance.ones // max(1, chance.samples)
    )
