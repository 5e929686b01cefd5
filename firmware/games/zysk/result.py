"""The end of a game of Zysk: who won and why, the table of worth, and worth over time."""

from engine.const import const
from firmware.games.zysk.measures import GRAPH_INSET, NUDGE, SMALL_PRINT
from firmware.storage.players import NAME_LETTERS
from firmware.ui.font import Font
from firmware.ui.headline import headline
from firmware.ui.measures import PEN
from firmware.ui.palette import GREY, INK, NAVY, PAPER, RED, SAND, WHITE, YELLOW
from firmware.ui.scene import CENTRE, RIGHT
from firmware.ui.words import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import MatchOf
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.platform import Canvas
    from firmware.play.presenter import PresenterOf
    from firmware.ui.scene import Scene
    from firmware.ui.stage import Edges

_MOST_SAMPLES = const(48)


def worth_over_time(match: "MatchOf[Position]") -> "list[list[int]]":
    """List each seat's worth at the start, at even steps of rounds, and at the end."""
    table, seats = match.opening.copy(), range(len(match.terms.seats))
    stride = match.state.round // _MOST_SAMPLES + 1
    samples, due = [], 0
    for action in match.tape.read(0, match.count):
        if table.round == due:
            samples.append([table.worth(seat) for seat in seats])
            due += stride
        table.apply(action)
    return samples + [[table.worth(seat) for seat in seats]]


class Graph:
    """A line for each seat, in steps, as money comes and goes."""

    def __init__(
        self, samples: "list[list[int]]", tints: "list[int]", width: int, height: int, pen: int
    ) -> None:
        self.most = max(max(sample) for sample in samples)
        self.least = min(min(sample) for sample in samples)
        self._samples, self._tints = samples, tints
        self._width, self._height, self._pen = width, height, pen

    def point(self, index: int, seat: int) -> "tuple[int, int]":
        x = (self._width - self._pen) * index // (len(self._samples) - 1)
        return x, (self._height - self._pen) * (self.most - self._samples[index][seat]) // max(
            1, self.most - self.least
        )

    def paint(self, canvas: "Canvas", left: int, top: int, clip: "Edges") -> None:
        last, pen = len(self._samples) - 1, self._pen
        first = max(1, (clip[0] - left - pen) * last // self._width)
        for seat, tint in enumerate(self._tints):
            for index in range(first, min(last, (clip[2] - left) * last // self._width + 2) + 1):
                (x, y), (next_x, next_y) = self.point(index - 1, seat), self.point(index, seat)
                canvas.rect(left + x, top + y, next_x - x, pen, tint)
                canvas.rect(left + next_x, top + min(y, next_y), pen, abs(next_y - y) + pen, tint)


def result(presenter: "PresenterOf[Position]", scenes: "Scenes") -> "Scene":
    app, stage = presenter.app, presenter.app.stage
    scene = app.scene()
    scene.box(0, 0, stage.width, stage.height, PAPER)
    y = _add_verdict(presenter, scenes, scene)
    scene.stripes(y)
    font = Font(app.pack, "font-small") if scenes.measures[SMALL_PRINT] else stage.font
    y = _add_table(presenter, scenes, scene, font, y + stage.margin + stage.margin // 2)
    _add_graph(presenter, scenes, scene, font, y + stage.margin // 2, stage.height - stage.bar)
    scene.footer([])
    return scene


def _add_verdict(presenter: "PresenterOf[Position]", scenes: "Scenes", scene: "Scene") -> int:
    """Returns the y at which it ends. A name has the headline to itself, so the reason leads up to it."""
    stage, winners, words = scene.stage, presenter.match.state.winners, presenter.app.words
    name = presenter.names[winners[0]] if len(winners) == 1 else ""
    lines = wrap(_reason(presenter, scenes, ".named" if name else ""), stage.columns)
    height = (2 + len(lines)) * stage.line + stage.margin // 2
    scene.box(0, 0, stage.width, height, NAVY)
    scene.lines(lines, stage.width // 2, 1 if name else 2 * stage.line, WHITE, CENTRE)
    if name:
        headline(scene, name, len(lines) * stage.line + 1, YELLOW)
        x, y = (len(name) + 2) * stage.font.width, height - stage.line - 1
        if face := scenes.names.face(winners[0]):
            scene.sprite(face, stage.width // 2 - x, y)
        sprite, tint = scenes.names.piece("badge", winners[0])
        scene.sprite(sprite, stage.width // 2 + x, y, tint)
    elif len(winners) != 1:
        headline(scene, words("a-draw" if winners else "nobody-wins"), 1, YELLOW)
    else:
        key = "you-win" if presenter.people() == winners else "wins.name"
        headline(scene, words(key, scenes.names.player(winners[0])), 1, YELLOW)
    return height


def _reason(presenter: "PresenterOf[Position]", scenes: "Scenes", form: str) -> str:
    table, words = presenter.match.state, presenter.app.words
    if table.ending == "rounds":
        return words.count("end.rounds" + form, table.round)
    broke = [seat for seat, player in enumerate(table.players) if player.bankrupt]
    text = words("end.bankrupts" if len(broke) > 1 else "end." + table.ending)
    text = text.split("|")[-(presenter.feminine >> broke[0] & 1)] if broke else text
    text = text.format(", ".join([scenes.names.player(seat) for seat in broke]))
    return text + words("end.named") if form else text


def _add_table(
    presenter: "PresenterOf[Position]", scenes: "Scenes", scene: "Scene", font: Font, y: int
) -> int:
    """Add the table of what each seat is worth, the best first. Returns the y at which it ends."""
    stage, table, words, names = scene.stage, presenter.match.state, presenter.app.words, scenes.names
    letter, last = stage.font.width, stage.width - stage.margin
    left = stage.margin + 3 * letter
    assets = last - (7 * letter + 2 if scenes.measures[SMALL_PRINT] else 6 * letter)
    edges = (assets - (assets - left - NAME_LETTERS * letter) // 2, assets)
    for name, right in zip(("column.cash", "column.assets", "column.worth"), edges + (last,)):
        scene.text(words(name), right, y, GREY, RIGHT, font)
    y += font.height + 1
    for seat in sorted(range(len(table.players)), key=lambda seat: (table.rank(seat), seat)):
        player, worth = table.players[seat], table.worth(seat)
        if seat in table.winners:
            scene.box(0, y + stage.font.height - stage.line, stage.width, stage.line, YELLOW)
        ink = RED if player.bankrupt else INK
        scene.text("×" if player.bankrupt else str(table.rank(seat)), stage.margin // 2, y, ink)
        sprite, tint = names.piece("badge", seat)
        scene.sprite(sprite, left - letter, y + stage.font.height // 2 - 1 + scenes.measures[NUDGE], tint)
        scene.text(names.player(seat), left, y, ink)
        for amount, right in zip((player.cash, worth - player.cash), edges):
            top = y + (stage.font.height - font.height) // 2
            scene.text(names.thousands(amount), right, top, RED if amount < 0 else ink, RIGHT, font)
        is_exact = scenes.measures[SMALL_PRINT] and -100000 < worth < 1000000
        scene.text(words.number(worth) if is_exact else names.thousands(worth), last, y, ink, RIGHT)
        y += stage.line
    return y


def _add_graph(
    presenter: "PresenterOf[Position]", scenes: "Scenes", scene: "Scene", font: Font, top: int, bottom: int
) -> None:
    stage, names = scene.stage, scenes.names
    bottom -= font.height
    badges = [names.piece("badge", seat) for seat in range(len(presenter.match.state.players))]
    samples, inset = worth_over_time(presenter.match), scenes.measures[GRAPH_INSET]
    left, width = stage.margin + inset, stage.width - 2 * stage.margin - 2 * inset
    graph = Graph(samples, [tint for _, tint in badges], width, bottom - top - 2 * inset, stage.measures[PEN])
    scene.panel(stage.margin, top, stage.width - 2 * stage.margin, bottom - top, WHITE, SAND)
    scene.text(
        presenter.app.words("graph", names.thousands(graph.least), names.thousands(graph.most)),
        stage.width // 2,
        bottom,
        GREY,
        CENTRE,
        font,
    )
    scene.drawing(graph, left, top + inset, width, bottom - top - 2 * inset)
    last = len(samples) - 1
    for seat, (sprite, tint) in enumerate(badges):
        for index in (last * (3 + seat) // 8, last):
            x, y = graph.point(index, seat)
            scene.sprite(sprite, left + x, top + inset + y, tint)
