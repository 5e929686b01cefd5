"""The sizes, in pixels, of Zysk's screens. There is one table for each size of screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui import measures as shared


class Measures:
    """For a big screen."""

    strip = 15  # the height of the bar that shows the hold
    padding = 1  # above the footer, under the lines of a message
    nudge = 1  # an odd pixel that centres a sprite or a label
    badge = 10  # the width of a seat's badge, and of the crown
    small_die = 18  # the width of a die beside a line of text
    dice_width = 34  # of the part of the message panel that shows the dice
    berth = (6, 3)  # how far craft that share a place move apart, across and down
    heading = 10  # from a craft to the arrowhead that shows its heading
    sea_margin = 12  # above the highest port, and below the lowest
    gap = 9  # how far a craft or the cursor reaches from its place
    island = 4  # the unit of the island under a port, on a map without coasts
    place_sizes = (
        7,
        7,
        9,
        9,
        13,
    )  # of the sprites of a field and an information field by zone, and of a port
    port_clearance = 3  # from a port to any sign
    sign = (53, 28)  # its width and height
    tab = 0  # the width of the initial on a sign that has no room for a name
    leader = 2  # the thickness of the line from a port to a distant sign
    port_title = 20  # the height of the port screen's title
    stall_gap = 2
    rim = 3  # the width of the cursor's frame, and the room between a field and its route's dots
    graph_inset = 7


class SmallMeasures(Measures):
    strip = 10
    padding = 0
    nudge = 0
    badge = 7
    small_die = 12
    dice_width = 20
    berth = (4, 2)
    heading = 7
    sea_margin = 7
    gap = 6
    island = 2
    place_sizes = (5, 5, 7, 7, 9)
    port_clearance = 1
    sign = (37, 10)
    tab = 7
    leader = 1
    port_title = 11
    stall_gap = 1
    rim = 2
    graph_inset = 4


def chart_rows(height: int, common: "type[shared.Measures]", own: "type[Measures]") -> "tuple[int, int]":
    """Where the chart begins and ends on a screen of this height: under the hold, and over the message."""
    return common.bar + own.strip, height - common.bar - 3 * common.line - own.padding
