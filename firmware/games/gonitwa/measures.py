"""The sizes, in pixels, of Gonitwa's screens. There is one table for each size of screen."""


class Measures:
    """For a big screen."""

    pitch = (21, 20)  # from one tile of a grid to the next, across and down
    arrow = 13  # the width and height of the sprite of a grid's arrow
    pawn = 13  # unless the board is crowded
    count_width = 36  # of one side's count of pawns, in the header


class SmallMeasures(Measures):
    pitch = (13, 11)
    arrow = 7
    pawn = 7
    count_width = 23
