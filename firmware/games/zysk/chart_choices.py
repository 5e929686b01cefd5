"""What a person chooses on Zysk's chart: a port, the moment to roll, a destination, an extra roll."""

from engine.zysk.actions import PASS, PORT, ROLL_AGAIN
from engine.zysk.destinations import destinations
from engine.zysk.phases import MOVING, OFFERED, PLACING
from engine.zysk.trade import sale_price
from firmware.ui import keys, sounds
from firmware.ui.cursor import spread, steer
from firmware.ui.dialogs import ask
from firmware.ui.palette import INK, RED, WHITE
from firmware.ui.scene import CENTRE
from firmware.ui.words import LINE_BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.destinations import Destination
    from firmware.games.zysk.screen import Screen
    from firmware.ui.scene import Scene
    from firmware.ui.stage import Edges


async def choose(screen: "Screen") -> "list[int]":
    phase = screen.table.phase
    if phase == MOVING:
        return await _choose_destination(screen)
    return [await (_choose_extra_roll(screen) if phase == OFFERED else _choose_port(screen))]


async def take_dice(screen: "Screen") -> None:
    app, scenes, table = screen.app, screen.scenes, screen.table
    scene = scenes.chart(table)
    x, y = scenes.berth(table, table.turn)
    scene.sprite("halo", x, y - 1)
    scenes.moored(scene, table, table.turn)
    scenes.panel(scene, app.words("your-roll", scenes.names.player(table.turn)), table.turn)
    app.footer(scene, "roll", "menu")
    app.show(scene)
    while await screen.key() not in (keys.A, keys.CLICK):
        pass


async def _choose_port(screen: "Screen") -> int:
    """For the tile just drawn, or to start from."""
    app, scenes, table = screen.app, screen.scenes, screen.table
    words, placing = app.words, table.phase == PLACING
    points = spread(scenes.sea.points[: table.chart.port_count])
    open_ports = [action - PORT for action in table.legal()]
    tiles = [(sum(table.stock[3 * port : 3 * port + 3]), port) for port in open_ports]
    port = screen.hint[0] - PORT if screen.hint else (min(tiles) if placing else max(tiles))[1]
    chart = scenes.chart(table)
    for other in open_ports:
        chart.sprite("ring", points[other][0], points[other][1])
    who = scenes.names.player(table.turn)
    question = (
        words("where-tile", who, words(f"goods.{table.drawn}")) if placing else words("where-start", who)
    )
    while True:
        scene = app.scene(chart)
        for sprite in ("halo", f"tile-{table.drawn}", "ring-chosen") if placing else ("ring-chosen",):
            scene.sprite(sprite, points[port][0], points[port][1])
        name = scenes.names.port(port)
        answer = name if port in open_ports else words("port-full", name)
        scenes.panel(scene, question + LINE_BREAK + _hinted(screen, [PORT + port], answer), table.turn)
        app.footer(scene, "put" if placing else "choose", "menu", "port")
        app.show(scene)
        key = await screen.key()
        port = steer(app, points, port, key)
        if key in (keys.A, keys.CLICK):
            app.sound(sounds.CHOSEN if port in open_ports else sounds.REFUSED)
            if port in open_ports:
                return PORT + port


async def _choose_destination(screen: "Screen") -> "list[int]":
    app, scenes, table = screen.app, screen.scenes, screen.table
    ways, ports = destinations(table), table.chart.port_count
    points = spread([scenes.sea.points[way.place] for way in ways])
    ranks = [
        (
            way.actions != screen.hint,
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
    _mark(screen, chart, ways)
    while True:
        way, scene = ways[index], app.scene(chart)
        for place in way.places[:-1]:
            scene.sprite("wake", scenes.sea.points[place][0], scenes.sea.points[place][1])
        scene.sprite("ring-chosen", points[index][0], points[index][1])
        scenes.panel(scene, complaint or _describe(screen, way), table.turn, table.dice)
        app.footer(
            scene,
            "fly" if table.players[table.turn].has_plane else "sail",
            "menu",
            "way" if len(ways) > 1 else "",
        )
        app.show(scene)
        key = await screen.key()
        index, complaint = steer(app, points, index, key), ""
        if key in (keys.A, keys.CLICK):
            way = ways[index]
            complaint = screen.veto(way.actions)
            app.sound(sounds.REFUSED if complaint else sounds.CHOSEN)
            ruinous = way.cost > table.players[table.turn].cash
            if not complaint and (
                not ruinous or await ask(app, chart, app.words("ruin", app.words.money(way.cost)))
            ):
                return way.actions


def _mark(screen: "Screen", scene: "Scene", ways: "list[Destination]") -> None:
    """A ring for each; in a port, a coin or a bar for whether one may trade; and a tag for any cost."""
    scenes, font = screen.scenes, screen.scenes.signs.font
    for way in ways:
        x, y = scenes.sea.points[way.place]
        scene.sprite("ring", x, y)
        if way.place < screen.table.chart.port_count:
            scene.sprite("no-trade" if way.ban else "trade", x, y)
    tags: list[Edges] = []
    for way in ways:
        if way.cost:
            cost = f"-{way.cost // 1000}" + (screen.app.words("half") if way.cost % 1000 else "") + "k"
            spots = _spots(screen, scenes.sea.points[way.place], len(cost) * font.width + 1)
            spots = [spot for spot in spots if not _overlaps(spot, tags)]
            for tag in ([spot for spot in spots if not _overlaps(spot, scenes.signs.boxes)] or spots)[:1]:
                scene.box(tag[0], tag[1], tag[2] - tag[0], font.height, RED)
                scene.text(cost, tag[0] + 1, tag[1], WHITE, font=font)
                tags.append(tag)


def _spots(screen: "Screen", point: "tuple[int, int]", width: int) -> "list[Edges]":
    """For a tag: below a point, above it, or to either side."""
    sea, height, (x, y) = screen.scenes.sea, screen.scenes.signs.font.height, point
    reach, middle = screen.app.stage.by_size(9, 6), max(0, min(sea.width - width, x - width // 2))
    corners = [(middle, y + reach), (middle, y - reach - height)]
    corners += [(x + reach, y - height // 2), (x - reach - width, y - height // 2)]
    return [
        (left, top, left + width, top + height)
        for left, top in corners
        if 0 <= left <= sea.width - width and sea.top <= top < sea.top + sea.height - height
    ]


def _overlaps(box: "Edges", others: "list[Edges]") -> bool:
    return any(box[0] < it[2] and it[0] < box[2] and box[1] < it[3] and it[1] < box[3] for it in others)


def _describe(screen: "Screen", way: "Destination") -> str:
    """Two lines: where and at what cost; and whether one may trade, or what else awaits."""
    table, words, names = screen.table, screen.app.words, screen.scenes.names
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
    return _hinted(screen, way.actions, where) + LINE_BREAK + then


def _hinted(screen: "Screen", actions: "list[int]", text: str) -> str:
    return screen.app.words("hinted", text) if actions == screen.hint else text


async def _choose_extra_roll(screen: "Screen") -> int:
    app, scenes, table, stage = screen.app, screen.scenes, screen.table, screen.app.stage
    chart, again = scenes.chart(table), screen.hint != [PASS]
    scenes.panel(chart, app.words("again") + LINE_BREAK, table.turn, table.dice)
    width, y = stage.width * 2 // 7, scenes.panel_top + stage.line + stage.big
    while True:
        scene = app.scene(chart)
        for answer, x in ((True, width - 2), (False, 2 * width + 2)):
            scene.box(x, y, width, stage.line, RED if answer == again else WHITE)
            text = app.words("yes" if answer else "no")
            scene.text(text, x + width // 2, y + 1, WHITE if answer == again else INK, CENTRE)
        app.footer(scene, "roll" if again else "pass", "menu", "move")
        app.show(scene)
        key = await screen.key()
        again = steer(app, [(width * 3 // 2, y), (width * 5 // 2, y)], 0 if again else 1, key) == 0
        if key in (keys.A, keys.CLICK):
            return ROLL_AGAIN if again else PASS
