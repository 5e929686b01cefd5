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
    berth = (15, 13)  # a craft's width and height, and so the step to a berth beside a place
    heading = 10  # from a craft to the arrowhead that shows its heading
    port_title = 20  # the height of the port screen's title
    stall_gap = 2
    rim = 3  # the width of the cursor's frame
    graph_inset = 7


class SmallMeasures(Measures):
    strip = 10
    padding = 0
    nudge = 0
    badge = 7
    small_die = 12
    dice_width = 20
    berth = (9, 9)
    heading = 7
    port_title = 11
    stall_gap = 1
    rim = 2
    graph_inset = 4


def chart_rows(height: int, common: "type[shared.Measures]", own: "type[Measures]") -> "tuple[int, int]":
    """Where the chart begins and ends on a screen of this height: under the hold, and over the message."""
    return common.bar + own.strip, height - common.bar - 3 * common.line - own.padding
