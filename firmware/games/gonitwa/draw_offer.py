"""A person offers a draw. The computer takes it only if it stands no better."""

from engine.gonitwa.ai.reasons import stands_better
from engine.gonitwa.ai.verdict import effort
from engine.gonitwa.rules import AGREE_DRAW
from firmware.ui.dialogs import ask, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.gonitwa.presenter import GonitwaPresenter


async def offer_draw(presenter: "GonitwaPresenter") -> None:
    other_side = 1 - presenter.side_at_hand()
    app, match, board = presenter.app, presenter.match, presenter.picture([])
    app.footer(board, "")
    if presenter.is_person(other_side):
        is_agreed = await ask(app, board, presenter.about("draw.ask", other_side))
    else:
        is_agreed = not stands_better(match.state, other_side, effort(app.platform.pace)[0])
        if not is_agreed:
            await tell(app, board, app.words("draw.refused"), presenter.faces[other_side])
    if is_agreed:
        match.play(AGREE_DRAW)
