"""The sizes, in pixels, of Zysk's screens. There is one table for each size of screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui import measures as shared


class Measures:
    """For a big screen."""

    strip = 13  # the height of the bar that shows the hold
    padding = 2  # above the footer, under the lines of a message
    nudge = 1  # an odd pixel that centres a sprite or a label
    badge = 11  # the width of a seat's badge
    dice_width = 34  # of the part of the message panel that shows the dice
    berth = (6, 3)  # how far craft that share a place move apart, across and down
    heading = 10  # from a craft to the arrowhead that shows its heading
    sea_margin = 12  # above the highest port, and below the lowest
    gap = 9  # from a place to its sign, or to its tag
    island = 4  # the unit of the island under a port, on a map without coasts
    place_sizes = (
        7,
        7,
        9,
        9,
        13,
    )  # of the sprites of a field and an information field by zone, and of a port
    port_clearance = 3  # from a port to any sign
    roof = 9  # the height of the offices that stand on a sign
    sign_frame = 10  # the height of a sign without slots
    letter = 5  # the width of a letter on a sign
    most_letters = 9
    tab = 0  # the width of the initial on a sign that has no room for a name
    leader = 2  # the thickness of the line from a port to a distant sign
    slot = 8  # on a port's sign
    slots_in_row = 5
    port_title = 20  # the height of the port screen's title
    stall_gap = 3
    rim = 3  # the width of the cursor's frame, and the room between a field and its route's dots
    graph_inset = 7


class SmallMeasures(Measures):
    strip = 9
    padding = 0
    nudge = 0
    badge = 8
    dice_width = 20
    berth = (4, 2)
    heading = 7
    sea_margin = 7
    gap = 6
    island = 2
    place_sizes = (5, 5, 7, 7, 9)
    port_clearance = 1
    roof = 6
    sign_frame = 1
    most_letters = 0
    tab = 5
    leader = 1
    slot = 6
    slots_in_row = 3
    port_title = 11
    stall_gap = 1
    rim = 2
    graph_inset = 4


def chart_rows(height: int, common: "type[shared.Measures]", own: "type[Measures]") -> "tuple[int, int]":
    """Where the chart begins and ends on a screen of this height: under the hold, and over the message."""
    return common.bar + own.strip, height - common.bar - 2 * common.line - own.padding
