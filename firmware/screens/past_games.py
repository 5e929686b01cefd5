"""Wins and losses by level, and the last finished games to replay."""

from firmware.play.replay import view
from firmware.screens.load_save import open_save
from firmware.storage.saves import Save, describe, past_games
from firmware.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.box import Box


async def run(box: "Box") -> None:
    app, menu = box.app, Menu(box.app)
    while True:
        choice = await menu.choose(app.words("results"), _games(box) + _scores(box))
        if not choice:
            return
        match = await open_save(box, Save(app.platform.store, choice))
        if match:
            session = box.session(match, None)
            await view(session)
            session.close()


def _games(box: "Box") -> "list[Row]":
    words, rows = box.app.words, []
    for name in past_games(box.app.platform.store):
        number, game, outcome = describe(name)
        if game == box.game:
            label = words("past", number, words.find(outcome) or words("played"))
            rows.append(Row(name, label, note=words("past.note")))
    return rows or [Row("", words("no-past"), note=words("no-past.note"), enabled=False)]


def _scores(box: "Box") -> "list[Row]":
    app, rows = box.app, []
    for level in range(1, box.offer.LEVELS + 1):
        counts = [app.settings.tally(f"{box.game}.{level}.{outcome}") for outcome in ("won", "drawn", "lost")]
        note = ", ".join(app.words.count(key, n) for key, n in zip(("wins", "draws", "losses"), counts))
        label = f"{app.words('computer', level)}: {counts[0]}-{counts[1]}-{counts[2]}"
        rows.append(Row("", label, note=app.words("score.note", note), enabled=False))
    return rows
