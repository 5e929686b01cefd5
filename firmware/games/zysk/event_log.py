"""The pages that list the latest events of a match of Zysk in words."""

from engine.const import const
from firmware.games.zysk.event_texts import gather, sentence
from firmware.ui.pages import show_pages
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.zysk.presenter import ZyskPresenter

_LENGTH = const(16)


async def show_log(presenter: "ZyskPresenter") -> None:
    scenes, lines = presenter.scenes, []
    for run in gather(presenter.match.events)[-_LENGTH:]:
        first, *others = wrap(sentence(scenes.names, run), scenes.app.stage.columns - 2)
        lines += ["· " + first] + ["  " + line for line in others]
    await show_pages(
        scenes.app, 1, lambda _: (scenes.app.words("log"), LINE_BREAK.join(lines), ""), from_the_end=True
    )
