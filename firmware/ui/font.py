"""The one typeface of a screen: misc-fixed, in a size that gives every screen 32 columns or more."""


class Font:
    """Reads the compiled font: its width and height, then the glyphs as platform.py lays them out."""

    def __init__(self, data: "bytes | None") -> None:
        if not data:
            raise OSError("the font is missing: install the games again")
        self.width, self.height = data[0], data[1]
        self.bits = data[2:]
