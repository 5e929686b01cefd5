"""A simulated handheld for tests. Every frame that it shows is checked for clipped and overlapping text."""

from firmware.app import App
from firmware.play.presenter import Presenter
from firmware.storage.scores import Scores
from firmware.ui import keys
from firmware.ui.headline import paint_headline
from firmware.ui.scene import paint_drawing, paint_stamps, paint_text
from firmware.ui.sprites import HEIGHT, STAMP_OFFSET, WIDTH
from firmware.ui.stage import paint_box
from host_sim.formats.board_file import DEFAULT_BOARD, load_board
from host_sim.formats.stored_games import read_finished
from host_sim.records.past import past_games
from host_sim.sim.desktop.platform import Desktop
from host_sim.sim.desktop.pressing import settle
from tools.tour import follow

SIZES = (DEFAULT_BOARD, "display-pack-2.0", "sprig")
TEXT = (paint_text, paint_headline)
MOST_ITEMS = 64  # A longer list takes 512 bytes in one piece, which CircuitPython may lack during a match.


def common_part(one, other):
    if one[2] >= other[2] + other[4] or other[2] >= one[2] + one[4]:  # Most lie in other rows.
        return None
    left, top = max(one[1], other[1]), max(one[2], other[2])
    width = min(one[1] + one[3], other[1] + other[3]) - left
    height = min(one[2] + one[4], other[2] + other[4]) - top
    return (None, left, top, width, height) if width > 0 and height > 0 else None


def holds(outer, inner):
    return common_part(outer, inner) == (None, *inner[1:5])


def faults_of(stage):
    """A text must lie on the screen, on one ground, and clear of any other text that still shows."""
    items = [item for layer in stage.layers for item in layer]
    grounds = [(depth, item) for depth, item in enumerate(items) if item[0] in (paint_box, paint_drawing)]
    texts = [(depth, item) for depth, item in enumerate(items) if item[0] in TEXT and item[5].strip()]
    for depth, text in texts:
        if not holds((None, 0, 0, stage.width, stage.height), text):
            yield f"{text[5]!r} runs off the screen"
        beneath = (item for at, item in reversed(grounds) if at < depth and common_part(item, text))
        if not (ground := next(beneath, None)) or not holds(ground, text):
            yield f"{text[5]!r} runs off its ground"
        for later, other in texts:
            shared = later > depth and common_part(text, other)
            if shared and not any(at > depth and holds(item, shared) for at, item in grounds):
                yield f"{text[5]!r} and {other[5]!r} overlap"


def audit(app):
    stage, show = app.stage, app.stage.show

    def checked(layers):
        show(layers)
        assert max(map(len, layers)) <= MOST_ITEMS
        faults = list(faults_of(stage))
        assert not faults, faults

    stage.show = checked


class Console:
    def __init__(self, monkeypatch, board=DEFAULT_BOARD, language="en", maps=(), seed=1):
        """`board` is a built-in one's id, or a Board."""
        self.desktop = Desktop(load_board(board) if isinstance(board, str) else board, None, maps, seed)
        self.language = language
        self.presenter = None  # the latest
        begin = Presenter.__init__

        def noted(presenter, *arguments):
            begin(presenter, *arguments)
            self.presenter = presenter

        monkeypatch.setattr(Presenter, "__init__", noted)
        self.restart()

    def restart(self):
        """Pull the battery."""
        self.app = App(self.desktop, self.language)
        audit(self.app)

    @property
    def state(self):
        return self.presenter.match.state

    @property
    def files(self):
        return self.desktop.store.files

    def tallies(self, game):
        """The old tallies, and over them the counts of whoever plays this game without a name."""
        old = self.app.settings.tallies
        counts = Scores(self.desktop.store, game, old).tallies(None)
        return old | {f"{game}.{name}": count for name, count in counts.items()}

    def finished(self, name):
        """The terms and the actions of a past game, by the name that its record gets."""
        return read_finished(self.desktop.store, *past_games(self.desktop.store)[name])

    def press(self, route):
        follow(self.app, route)

    def tap(self, name):
        """Press a button without waiting for what follows."""
        return self.app.step(keys.NAMES[name])

    def run_until(self, words):
        for _ in range(5000):
            if words in self.text():
                return
            self.app.step(keys.NONE)
        raise AssertionError(f"{words!r} never showed")

    def click(self, x, y, key=keys.CLICK):
        self.app.pointer = (x, y)
        settle(self.app, self.app.step(key))

    def text(self):
        items = [item for layer in self.app.stage.layers for item in layer if item[0] in TEXT]
        return " ".join(item[5] for item in items).replace("\xa0", " ")

    def where(self, words):
        item = [item for layer in self.app.stage.layers for item in layer if item[5:6] == (words,)][-1]
        return item[1] + item[3] // 2, item[2] + item[4] // 2

    def sprites(self, name):
        """The centre of each such sprite on the screen."""
        sprite = self.app.stage.sprites[name]
        items = [item for layer in self.app.stage.layers for item in layer if item[5:6] == (sprite,)]
        corners = [item[1:3] for item in items] + [
            (item[5][at] - STAMP_OFFSET, item[5][at + 1] - STAMP_OFFSET)
            for layer in self.app.stage.layers
            for item in layer
            if item[0] is paint_stamps and item[6] == [sprite]
            for at in range(0, len(item[5]), 3)
        ]
        return sorted((left + sprite[WIDTH] // 2, top + sprite[HEIGHT] // 2) for left, top in corners)

    def pixels(self):
        return self.desktop.canvas.picture().tobytes()
