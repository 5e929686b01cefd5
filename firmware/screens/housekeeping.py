"""Puts a game's files in order as it is entered, so that every finished game is in the history."""

from binascii import crc32

from engine.game import NOBODY
from firmware.overlays import Overlay
from firmware.storage.envelope import Unreadable
from firmware.storage.finished_games import stored_games, volume_name, volumes
from firmware.storage.results import FRAME_SIZE, TALLIED, read_results
from firmware.storage.save_reader import read_sound_part
from firmware.storage.saves import LOG, NO_MARKS, OVER, RESULTS, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.platform import Store
    from firmware.play.definition import GameDefinition
    from firmware.storage.results import Result
    from firmware.ui.context import AppContext


async def put_in_order(app: "AppContext", game: "GameDefinition", is_resuming: bool = False) -> None:
    """A player who `is_resuming` a game that has ended should see its result, so that one is left."""
    await _check_results(app, game.name)
    names = _loose_games(stored_games(app.platform.store), game.name)
    marks = _marks_in_progress(Save(app.platform.store, game.name))
    if marks == NO_MARKS or (marks & OVER and not is_resuming):
        names.append(game.name)
    for name in names:
        if not await _take_over(app, game, Save(app.platform.store, name), is_resuming):
            break


def _loose_games(stored: "list[str]", game: str) -> "list[str]":
    """Version 1 kept each finished game as past-NUMBER-GAME-OUTCOME.log. The oldest is first."""
    parts = [name.split("-") for name in stored]
    past = [each for each in parts if len(each) == 4 and each[0] == "past" and each[2] == game]
    return ["-".join(each) for each in sorted(past, key=lambda each: (len(each[1]), each[1]))]


async def _check_results(app: "AppContext", game: str) -> None:
    store, words, name = app.platform.store, app.words, game + RESULTS
    try:
        is_sound, last = store.size(name) != 0, None
        for last in read_results(store, game):
            is_sound = is_sound and last is not None
        if is_sound and not _has_more_after(store, game, last):
            return
        from firmware.storage.mending import catch_up, mend_results

        if is_sound:
            catch_up(store, game, last)
            return
        told = [
            words("file.damaged", name),
            words("file.mended"),
            words("file.copy", mend_results(store, game)),
        ]
    except OSError:
        told = [words("file.unopened", name), words("file.stays")]
    from firmware.ui.dialogs import tell

    await tell(app, None, " ".join(told), "warning")


def _has_more_after(store: "Store", game: str, last: "Result | None") -> bool:
    """Whether the volumes go on past the last result, as they do after a power cut between the two."""
    newest = volumes(store.names(), game)[-1:]
    if not (last and newest):
        return bool(newest)
    return (newest[0], store.size(volume_name(game, newest[0]))) > (
        last.volume,
        last.start + FRAME_SIZE + last.length,
    )


def _marks_in_progress(save: Save) -> int:
    try:
        return save.marks if read_sound_part(save) and not save.faulty_file else 0
    except (Unreadable, OSError):
        return 0  # Continue says what is wrong with it.


async def _take_over(app: "AppContext", game: "GameDefinition", save: Save, is_resuming: bool) -> bool:
    """File a game that has ended, and give a save of version 1 its marks. Returns False if a write fails."""
    with Overlay():
        game.load_rules()
        from firmware.screens.load_save import load_save
        from firmware.storage.archiving import archive

        match = await load_save(app, game, save)
        if not match or save.is_protected:
            return True
        is_loose = save.name != game.name
        if is_loose:  # Its header has no serial, so only its name may tell it from the last.
            save.identity = crc32(save.name.encode(), save.identity)
        if save.marks == NO_MARKS:
            helped = app.settings.choices.get(game.name + ".helped") == match.terms.seed + 1
            match.is_helped = save.name.endswith("-helped") if is_loose else helped
        try:
            if match.state.actor == NOBODY and (is_loose or not is_resuming):
                archive(save, match, game.counts(match), TALLIED * is_loose)
            elif is_loose:
                await _keep_unfinished(app, save)
            else:
                save.write(match)
        except OSError:
            return False
    return True


async def _keep_unfinished(app: "AppContext", save: Save) -> None:
    """A finished game that has lost its end has no result to show, so it is set aside."""
    from firmware.screens.unreadable import explain_unreadable

    save.faulty_file = save.name + LOG
    await explain_unreadable(app, save, Unreadable("damaged"))
