"""The sizes, in pixels, that all screens share. There is one table for each size of screen."""


def is_big(width: int, height: int) -> bool:
    """Type, sprites and measures come in two sizes. Screens of 240 x 240 and up get the big one."""
    return width >= 240 and height >= 240


class Measures:
    """For a big screen."""

    margin = 4
    line = 14  # from one line of text to the next
    bar = 16  # the height of the header, and of the footer
    text_top = 2  # from the top of such a bar to its text
    pen = 2  # the thickness of stripes, dots and drawn lines
    picture_height = 104  # of the picture over a menu
    row_heights = (18, 24)  # the least and the most for a menu's row
    confetti = 6
    face = 40  # the width and height of the sprite beside a note


class SmallMeasures(Measures):
    margin = 2
    line = 9
    bar = 9
    text_top = 1
    pen = 1
    picture_height = 52
    row_heights = (10, 13)
    confetti = 4
    face = 24
