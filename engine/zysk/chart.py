"""A Zysk map (Z3). Places are numbered: the ports first, then each route's sea fields in order."""

import json

from engine.zysk.constants import HIGH, LOW, NORTH, SOUTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _numbers(values: "list[int]", count: int) -> "list[int]":
    """A map from a save is refused here, when it is read, and not once it is being drawn or played."""
    if not isinstance(values, list) or len(bytes(values)) != count:
        raise ValueError("map")
    return values


class Port:
    def __init__(self, compiled: "dict[str, Any]") -> None:
        self.id: str = compiled["id"]
        self.name = str(compiled["name"])
        self.at = _numbers(compiled["at"], 2)
        self.slots = _numbers(compiled["slots"], 3)  # by colour
        self.sites = int(compiled["offices"])
        self.lanes: dict[int, bytes] = {}  # for each neighbour, the places on the way there, itself last


class Route:
    def __init__(self, compiled: "dict[str, Any]", first: int) -> None:
        self.origin: int = compiled["from"]
        self.end: int = compiled["to"]
        self.via = b"".join([bytes(_numbers(bend, 2)) for bend in compiled["via"]])  # x, y, x, y...
        self.first = first  # the place next to the origin
        self.length = len(compiled["fields"])


class Chart:
    """Reads a compiled map: JSON with the keys of the typed one, none left out. `ports` is a list,
    and each has its `id`; `slots` is a list by colour; `from` and `to` are port numbers. `land`
    holds coastlines for drawing, each a flat list of x and y.
    """

    def __init__(self, data: bytes) -> None:
        compiled = json.loads(data)
        self.name: str = compiled["name"]
        self.ports = [Port(port) for port in compiled["ports"]]
        self.port_count = len(self.ports)
        self.routes: list[Route] = []
        self.zones = bytearray(NORTH if port["zone"] == "north" else SOUTH for port in compiled["ports"])
        self.is_information = bytearray(self.port_count)  # 1 on each information field
        self._route_numbers = bytearray(self.port_count)
        for route in compiled["routes"]:
            self._add_route(route)
        self.cards = list(range(HIGH))  # Z4: the six events, and each port's price cards
        for number, port in enumerate(compiled["ports"]):
            self.cards += [(HIGH if kind == "high" else LOW) + number for kind in port["cards"]]
        self.cards.sort()
        self.land = [bytes(_numbers(coast, len(coast) & ~1)) for coast in compiled["land"]]

    def route_at(self, field: int) -> Route:
        return self.routes[self._route_numbers[field]]

    def behind(self, field: int, heading: int) -> int:
        """The port astern of a craft at sea."""
        route = self.route_at(field)
        return route.origin if heading == route.end else route.end

    def ahead(self, place: int, port: int) -> bytes:
        """The places from this one to a port next to it, in order: the port last, this one left out."""
        if place < self.port_count:
            return self.ports[place].lanes[port]
        route = self.route_at(place)
        if port == route.end:
            return self.ports[route.origin].lanes[port][place - route.first + 1 :]
        return self.ports[route.end].lanes[port][route.first + route.length - place :]

    def _add_route(self, compiled: "dict[str, Any]") -> None:
        route = Route(compiled, len(self.zones))
        for letter in compiled["fields"]:
            self.zones.append(NORTH if letter in "nN" else SOUTH)
            self.is_information.append(1 if letter in "NS" else 0)
            self._route_numbers.append(len(self.routes))
        fields = list(range(route.first, route.first + route.length))
        self.ports[route.origin].lanes[route.end] = bytes(fields + [route.end])
        self.ports[route.end].lanes[route.origin] = bytes(fields[::-1] + [route.origin])
        self.routes.append(route)
