"""The sizes, in pixels, of Gonitwa's screens. There is one table for each size of screen."""


class Measures:
    """For a big screen."""

    pitch = (21, 20)  # from one field to the next, across and down
    count_width = 33  # of one side's count of pawns, in the header


class SmallMeasures(Measures):
    pitch = (13, 11)
    count_width = 21
