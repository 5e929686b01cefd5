"""A one-bit mask to draw coastlines in. A game waits for it, so its loops avoid calls and allocations."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.geometry import Point


class CoastMask:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self.bits = bytearray((width + 7) // 8 * height)
        self._crossings: list[list[int]] = [[] for _ in range(height)]  # where an outline cuts each row

    def polygon(self, corners: "list[Point]") -> None:
        crossings, width = self._crossings, self._width
        x, y = corners[-1]
        for next_x, next_y in corners:
            run, rise = next_x - x, next_y - y
            for row in range(max(0, min(y, next_y)), min(self._height, max(y, next_y))):
                cut = x + run * (row - y) // rise
                crossings[row].append(0 if cut < 0 else cut if cut < width else width)
            x, y = next_x, next_y
        bits, stride, start = self.bits, (width + 7) // 8, 0
        for cuts in crossings:
            if cuts:
                cuts.sort()
                while cuts:
                    right, left = cuts.pop(), cuts.pop()
                    while left < right:  # a byte at a time
                        before_right = 0xFF if right > left | 7 else 0xFF00 >> (right & 7)
                        bits[start + (left >> 3)] |= 0xFF >> (left & 7) & before_right
                        left = (left | 7) + 1
            start += stride
