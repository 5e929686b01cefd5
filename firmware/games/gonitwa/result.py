"""The picture that says who won a game of Gonitwa, and why."""

from engine.gonitwa.rules import draw_limit
from firmware.screens.levels import level_name
from firmware.ui.headline import headline
from firmware.ui.palette import INK, NAVY, PAPER, WHITE, YELLOW
from firmware.ui.scene import CENTRE
from firmware.ui.sprites import HEIGHT
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gonitwa.rules import Position
    from firmware.games.gonitwa.scenes import Scenes
    from firmware.play.presenter import PresenterOf
    from firmware.ui.scene import Scene


def result(
    presenter: "PresenterOf[Position]", scenes: "Scenes", about: "Callable[[str, int], str]"
) -> "Scene":
    """The verdict is written on a band across the final position."""
    app, position = presenter.app, presenter.match.state
    stage, words = app.stage, app.words
    if position.winners:
        winner = position.winners[0]
        is_person, verdict = presenter.is_person(winner), about("winner", winner)
        if len(presenter.people()) == 1 and not (is_person and presenter.names[winner]):
            verdict = words("you-win" if is_person else "you-lose")
        reason = about("end." + position.ending, winner if position.ending == "captured" else 1 - winner)
        pictures = [f"pawn-large-{winner}", presenter.faces[winner], "cup" if is_person else ""]
        pictures = [picture for picture in pictures if picture]
        if presenter.next_rival:
            pictures, step = _step_on_the_ladder(presenter, 1 - winner)
            reason += LINE_BREAK + step
    else:
        moves = draw_limit(len(position.pawns[0]), len(position.pawns[1])) // 2
        verdict, reason, pictures = words("a-draw"), words("end." + position.ending, moves), ["pawns-large"]
    scene = scenes.board(position, [])
    scenes.header(scene, position, -1, words("game-over"))
    lines = wrap(reason, stage.columns)
    picture_height = max([stage.sprites[picture][HEIGHT] for picture in pictures]) + 2 * stage.margin
    height = picture_height + 2 * stage.line + len(lines) * stage.line + 2 * stage.margin
    top = (stage.height - height) // 2
    scene.stripes(top - stage.margin)
    scene.stripes(top + height)
    scene.box(0, top, stage.width, picture_height, PAPER)
    scene.box(0, top + picture_height, stage.width, height - picture_height, NAVY)
    for place, picture in enumerate(pictures):
        x = (stage.width + (2 * place + 1 - len(pictures)) * picture_height) // 2
        scene.sprite(picture, x, top + picture_height // 2, INK)
    headline(scene, verdict, top + picture_height + stage.margin, YELLOW)
    scene.lines(lines, stage.width // 2, top + picture_height + stage.margin + 2 * stage.line, WHITE, CENTRE)
    scene.footer([])
    return scene


def _step_on_the_ladder(presenter: "PresenterOf[Position]", loser: int) -> "tuple[list[str], str]":
    """The beaten rival, the star and the next rival, as pictures and in words."""
    words, level, following = presenter.app.words, presenter.match.terms.seats[loser], presenter.next_rival
    star = "half-star" if presenter.match.is_helped else "full-star"
    pictures = [presenter.faces[loser], star + "-large"]
    told = words("earned." + star, level_name(words, level))
    if following == level:
        return pictures, told + LINE_BREAK + words("ladder.top")
    return pictures + [f"face-{following}"], told + LINE_BREAK + words(
        "next-rival", level_name(words, following)
    )
