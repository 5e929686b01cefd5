"""What a person chooses on Zysk's chart: a port, a destination, or whether to roll again."""

from engine.zysk.actions import PASS, PORT, ROLL_AGAIN
from engine.zysk.destinations import destinations
from engine.zysk.phases import MOVING, OFFERED, PLACING
from engine.zysk.trade import sale_price
from firmware.ui import keys, sounds
from firmware.ui.cursor import spread, steer
from firmware.ui.dialogs import ask, tell
from firmware.ui.palette import INK, RED, WHITE
from firmware.ui.scene import CENTRE
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.destinations import Destination
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.seats import PersonSeat
    from firmware.ui.scene import Scene
    from firmware.ui.stage import Edges


async def choose_on_chart(person: "PersonSeat", scenes: "Scenes") -> "list[int]":
    table = person.presenter.match.state
    if table.phase == MOVING:
        return await _choose_destination(person, scenes, table)
    return [await (_choose_extra_roll if table.phase == OFFERED else _choose_port)(person, scenes, table)]


async def _choose_port(person: "PersonSeat", scenes: "Scenes", table: "Position") -> int:
    """Choose a port for the tile just drawn, or one to start from."""
    app = scenes.app
    words, placing = app.words, table.phase == PLACING
    points = spread([scenes.sea.at(port) for port in range(table.chart.port_count)])
    open_ports = [action - PORT for action in table.legal()]
    tiles = [(sum(table.stock[3 * port : 3 * port + 3]), port) for port in open_ports]
    port = person.hint[0] - PORT if person.hint else (min(tiles) if placing else max(tiles))[1]
    chart = scenes.chart(table)
    for other in open_ports:
        chart.sprite("ring", points[other][0], points[other][1])
    who = scenes.names.player(table.turn)
    question = (
        words("where-tile", who, words(f"goods.{table.drawn}")) if placing else words("where-start", who)
    )
    complaint = ""
    while True:
        scene = scenes.over(chart, port)
        for sprite in ("halo", f"tile-{table.drawn}", "ring-chosen") if placing else ("ring-chosen",):
            scene.sprite(sprite, points[port][0], points[port][1])
        name = scenes.names.port(port)
        answer = name if port in open_ports else words("port-full", name)
        scenes.panel(
            scene, complaint or question + LINE_BREAK + _hinted(person, [PORT + port], answer), table.turn
        )
        app.footer(scene, "put" if placing else "choose", "menu", "port")
        app.show(scene)
        key = await person.presenter.key()
        port, complaint = steer(app, points, port, key), ""
        if key in (keys.A, keys.CLICK):
            complaint = person.veto([PORT + port])
            app.sound(sounds.CHOSEN if port in open_ports and not complaint else sounds.REFUSED)
            if port in open_ports and not complaint:
                return PORT + port


async def _choose_destination(person: "PersonSeat", scenes: "Scenes", table: "Position") -> "list[int]":
    app = scenes.app
    ways, ports = destinations(table), table.chart.port_count
    points = spread([scenes.sea.at(way.place) for way in ways])
    ranks = [
        (
            way.actions != person.hint,
            way.cost,
            way.place >= ports or bool(way.ban),
            way.turns,
            -len(way.places),
            index,
        )
        for index, way in enumerate(ways)
    ]
    index, complaint = min(ranks)[-1], ""
    chart = scenes.chart(table)
    _mark(scenes, table, chart, ways)
    while True:
        way = ways[index]
        scene = scenes.over(chart, way.place if way.place < ports else way.heading)
        for place in way.places[:-1]:
            x, y = scenes.sea.at(place)
            scene.sprite("wake", x, y)
        scene.sprite("ring-chosen", points[index][0], points[index][1])
        scenes.panel(
            scene,
            complaint or _hinted(person, way.actions, _describe(scenes, table, way)),
            table.turn,
            table.dice,
        )
        app.footer(
            scene,
            "fly" if table.players[table.turn].has_plane else "sail",
            "menu",
            "way" if len(ways) > 1 else "",
        )
        app.show(scene)
        key = await person.presenter.key()
        index, complaint = steer(app, points, index, key), ""
        if key in (keys.A, keys.CLICK):
            way = ways[index]
            complaint = person.veto(way.actions)
            app.sound(sounds.REFUSED if complaint else sounds.CHOSEN)
            ruinous = way.cost > table.players[table.turn].cash
            if not complaint and (
                not ruinous or await ask(app, chart, app.words("ruin", app.words.money(way.cost)))
            ):
                return way.actions


def _mark(scenes: "Scenes", table: "Position", scene: "Scene", ways: "list[Destination]") -> None:
    """Ring each destination. A port also shows whether one may trade there, and a tag shows any cost."""
    font = scenes.signs.font
    for way in ways:
        x, y = scenes.sea.at(way.place)
        scene.sprite("ring", x, y)
        if way.place < table.chart.port_count:
            scene.sprite("no-trade" if way.ban else "trade", x, y)
    tags: list[Edges] = []
    for way in ways:
        if way.cost:
            cost = f"-{way.cost // 1000}" + (scenes.app.words("half") if way.cost % 1000 else "") + "k"
            spots = _spots(scenes, scenes.sea.at(way.place), len(cost) * font.width + 1)
            spots = [spot for spot in spots if not _overlaps(spot, tags)]
            for tag in ([spot for spot in spots if not _overlaps(spot, scenes.signs.boxes)] or spots)[:1]:
                scene.box(tag[0], tag[1], tag[2] - tag[0], font.height, RED)
                scene.text(cost, tag[0] + 1, tag[1], WHITE, font=font)
                tags.append(tag)


def _spots(scenes: "Scenes", point: "tuple[int, int]", width: int) -> "list[Edges]":
    """The boxes on the chart where a tag could go: below a point, above it, or to either side."""
    sea, height, (x, y) = scenes.sea, scenes.signs.font.height, point
    reach, middle = scenes.measures.gap, max(0, min(sea.width - width, x - width // 2))
    corners = [(middle, y + reach), (middle, y - reach - height)]
    corners += [(x + reach, y - height // 2), (x - reach - width, y - height // 2)]
    return [
        (left, top, left + width, top + height)
        for left, top in corners
        if 0 <= left <= sea.width - width and sea.top <= top < sea.top + sea.height - height
    ]


def _overlaps(box: "Edges", others: "list[Edges]") -> bool:
    return any(box[0] < it[2] and it[0] < box[2] and box[1] < it[3] and it[1] < box[3] for it in others)


def _describe(scenes: "Scenes", table: "Position", way: "Destination") -> str:
    """Describe a destination in two lines: its name and cost, and then what awaits there."""
    words, names = scenes.app.words, scenes.names
    if way.place < table.chart.port_count:
        where = names.port(way.place)
        then = (
            words("ban." + way.ban)
            if way.ban
            else words("may-trade", words.money(sale_price(table, way.place)))
        )
    else:
        where = words("info-field" if table.chart.is_information[way.place] else "open-sea")
        left = len(table.chart.ahead(way.place, way.heading))
        then = words("turning" if way.turns else "toward", names.port(way.heading), left)
    if way.cost:
        where = words("costs", where, words.money(way.cost))
    return where + LINE_BREAK + then


def _hinted(person: "PersonSeat", actions: "list[int]", text: str) -> str:
    return person.presenter.app.words("hinted", text) if actions == person.hint else text


async def _choose_extra_roll(person: "PersonSeat", scenes: "Scenes", table: "Position") -> int:
    app, stage = scenes.app, scenes.app.stage
    chart, again = scenes.chart(table), person.hint != [PASS]
    scenes.panel(chart, app.words("again") + LINE_BREAK, table.turn, table.dice)
    width, y = stage.width * 2 // 7, scenes.panel_top + stage.line + scenes.measures.nudge
    while True:
        scene = app.scene(chart)
        for answer, x in ((True, width - 2), (False, 2 * width + 2)):
            scene.box(x, y, width, stage.line, RED if answer == again else WHITE)
            text = app.words("yes" if answer else "no")
            scene.text(text, x + width // 2, y + 1, WHITE if answer == again else INK, CENTRE)
        app.footer(scene, "roll" if again else "pass", "menu", "move")
        app.show(scene)
        key = await person.presenter.key()
        again = steer(app, [(width * 3 // 2, y), (width * 5 // 2, y)], 0 if again else 1, key) == 0
        if key in (keys.A, keys.CLICK):
            if not person.veto([ROLL_AGAIN if again else PASS]):
                return ROLL_AGAIN if again else PASS
            await tell(app, chart, person.veto([ROLL_AGAIN if again else PASS]))
