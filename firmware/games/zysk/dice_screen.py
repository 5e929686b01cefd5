"""The dice screen: how often each face has come, beside what chance predicts, and where they come from."""

from engine.const import const
from engine.zysk.actions import DIE
from firmware.screens.noise_health import noise_health
from firmware.storage.envelope import Unreadable
from firmware.storage.in_progress import in_progress
from firmware.storage.save_reader import read_save
from firmware.storage.saves import Save
from firmware.storage.tallies import tallies
from firmware.ui import keys
from firmware.ui.measures import PEN
from firmware.ui.pages import show_pages
from firmware.ui.palette import INK, NAVY, ORANGE, SKY
from firmware.ui.scene import CENTRE
from firmware.ui.sprites import HEIGHT
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.tape import Tape
    from firmware.play.definition import GameDefinition
    from firmware.play.presenter import Presenter
    from firmware.ui.context import AppContext
    from firmware.ui.scene import Scene
    from firmware.ui.words import Words

_ENOUGH = const(30)  # rolls, for a verdict
_RARE = const(1509)  # hundredths: fair dice pass this chi-squared once in a hundred tries


def verdict(counts: "list[int]") -> str:
    rolls = sum(counts)
    if rolls < _ENOUGH:
        return "too-few"
    return "usual" if 100 * sum((6 * count - rolls) ** 2 for count in counts) <= _RARE * 6 * rolls else "rare"


async def show_dice_of_saved_game(app: "AppContext", game: "GameDefinition") -> None:
    """The rolls of all the games in progress count."""
    store, rolls = app.platform.store, [0] * 6
    for name in in_progress(store, game.name):
        try:
            stored = read_save(Save(store, name))
        except (Unreadable, OSError):
            continue  # Continue says what is wrong with it.
        if stored:
            _count_rolls(rolls, stored[1])
    await show_dice(app, rolls)


async def show_dice_of_match(presenter: "Presenter") -> None:
    rolls = [0] * 6
    _count_rolls(rolls, presenter.match.tape)
    await show_dice(presenter.app, rolls)


def _count_rolls(rolls: "list[int]", tape: "Tape") -> None:
    for part in tape.parts(0, len(tape)):
        for pips in range(1, 7):
            rolls[pips - 1] += part.count(bytes((DIE + pips,)))


async def show_dice(app: "AppContext", rolls: "list[int]") -> None:
    """Show the rolls of all finished games, together with so many more of each face."""
    names = [f"die.{pips}" for pips in range(1, 7)]
    earlier = tallies(app.platform.store, "zysk", app.settings.tallies, names)
    counts = [earlier.get(name, 0) + more for name, more in zip(names, rolls)]
    words = app.words.within("dice")
    app.show(_scene(app, words, counts))
    key = keys.NONE
    while key not in (keys.A, keys.CLICK, keys.B):
        key = await app.wait()
    if key != keys.B:
        chance = await app.chance()
        origin = words("origin." + ("fallback" if chance.fault else app.platform.noise_name))
        source = noise_health(app, chance) + LINE_BREAK + origin
        pages = (
            (words("source"), source, "tumble-0 tumble-1"),
            (words("fair"), words("fair.text"), "tumble-2"),
        )
        await show_pages(app, len(pages), lambda number: pages[number])


def _scene(app: "AppContext", words: "Words", counts: "list[int]") -> "Scene":
    stage, scene, rolls = app.stage, app.scene(), sum(counts)
    scene.page(words.count("rolls", rolls))
    lines = wrap(words(verdict(counts), (rolls + 3) // 6), stage.columns)
    text_top = stage.height - stage.bar - len(lines) * stage.line - 1
    die = stage.sprites["die-1"][HEIGHT]
    floor = text_top - die - stage.margin - 1
    tallest, pitch = floor - stage.bar - 2 * stage.line, stage.width // 6
    most = max(1, max(counts))
    for face, count in enumerate(counts):
        x, height = face * pitch + pitch // 2, tallest * count // most
        scene.box(x - pitch // 3, floor - tallest, 2 * (pitch // 3), tallest, SKY)
        scene.box(x - pitch // 3, floor - height, 2 * (pitch // 3), height, ORANGE)
        label = str(count) if count < 10000 else f"{count // 1000}k"
        scene.text(label, x, floor - tallest - stage.line, INK, CENTRE)
        scene.sprite(f"die-{face + 1}", x, floor + die // 2 + 2)
    scene.box(0, floor - tallest * rolls // (6 * most) - 1, stage.width, stage.measures[PEN], NAVY)
    scene.lines(lines, stage.margin, text_top)
    app.footer(scene, "more", "back")
    return scene
