"""The picture that says who won a game of Gonitwa, and why."""

from engine.gonitwa.rules import draw_limit
from firmware.ui.headline import headline
from firmware.ui.palette import INK, NAVY, PAPER, WHITE, YELLOW
from firmware.ui.scene import CENTRE
from firmware.ui.sprites import HEIGHT
from firmware.ui.words import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.gonitwa.rules import Position
    from firmware.games.gonitwa.scenes import Scenes
    from firmware.play.presenter import PresenterOf
    from firmware.ui.scene import Scene


def result(presenter: "PresenterOf[Position]", scenes: "Scenes") -> "Scene":
    """The verdict is written on a band across the final position."""
    app, position = presenter.app, presenter.match.state
    stage, words = app.stage, app.words
    if position.winners:
        winner = position.winners[0]
        verdict = words(f"wins.{winner}")
        if len(presenter.people()) == 1:
            verdict = words("you-win" if presenter.is_person(winner) else "you-lose")
        reason = words(f"end.{position.ending}.{winner}")
        picture = "cup" if presenter.is_person(winner) else f"face-{presenter.match.terms.seats[winner]}"
    else:
        moves = draw_limit(len(position.pawns[0]), len(position.pawns[1])) // 2
        verdict, reason, picture = words("a-draw"), words("end." + position.ending, moves), "pawns-large"
    scene = scenes.board(position, [])
    scenes.header(scene, position, -1, words("game-over"))
    lines = wrap(reason, stage.columns)
    picture_height = stage.sprites[picture][HEIGHT] + 2 * stage.margin
    height = picture_height + 2 * stage.line + len(lines) * stage.line + 2 * stage.margin
    top = (stage.height - height) // 2
    scene.stripes(top - stage.margin)
    scene.stripes(top + height)
    scene.box(0, top, stage.width, picture_height, PAPER)
    scene.box(0, top + picture_height, stage.width, height - picture_height, NAVY)
    scene.sprite(picture, stage.width // 2, top + picture_height // 2, INK)
    headline(scene, verdict, top + picture_height + stage.margin, YELLOW)
    scene.lines(lines, stage.width // 2, top + picture_height + stage.margin + 2 * stage.line, WHITE, CENTRE)
    scene.footer([])
    return scene
