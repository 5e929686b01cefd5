"""A person chooses where a roll takes their craft, and is told what each destination brings and costs."""

from engine.const import const
from engine.zysk.cards import storm_breaks_at, storm_fee
from engine.zysk.constants import BANK
from engine.zysk.destinations import destinations
from engine.zysk.movement import charges
from engine.zysk.trade import sale_price, saleable
from firmware.games.zysk.scenes import goods_pictures, picture_of
from firmware.ui import keys, sounds
from firmware.ui.cursor import spread, steer
from firmware.ui.words import LINE_BREAK, shorten, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.destinations import Destination
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.seats import PersonSeat
    from firmware.ui.scene import Scene

_MOST_TEXTS = const(8)  # that are kept. The heap has no room for all the destinations of a plane.


async def choose_destination(person: "PersonSeat", scenes: "Scenes", table: "Position") -> "list[int]":
    """If no move can be paid for, there is no choice: the player is told so, and takes the cheapest."""
    app, player, ports = scenes.app, table.players[table.turn], table.chart.port_count
    ways = destinations(table)
    is_doomed = min(way.cost for way in ways) > player.cash
    if is_doomed:
        ways = [min(ways, key=lambda way: way.cost)]
    sales = [_sale(table, way) for way in ways]
    gains = [sale - way.cost if way.cost <= player.cash else -way.cost for sale, way in zip(sales, ways)]
    index = min(
        (
            way.actions != person.hint,
            -gains[at],
            way.place >= ports or bool(way.ban),
            way.turns,
            -len(way.places),
            at,
        )
        for at, way in enumerate(ways)
    )[-1]
    points, chart = spread([scenes.sea.at(way.place) for way in ways]), scenes.chart(table)
    _mark(
        scenes,
        table,
        scenes.marks(chart),
        ways,
        [sale > 0 and gain == max(gains) > 0 for sale, gain in zip(sales, gains)],
    )
    texts, complaint = {index: _describe(scenes, table, ways[index])}, ""
    if is_doomed:
        told = [app.words("doomed", app.words.money(player.cash))] + _charges(scenes, table, ways[0])
        texts[0] = wrap(LINE_BREAK.join(told), app.stage.columns - 2 * len(table.dice))
    while True:
        way, scene = ways[index], app.scene(chart)
        marks = scenes.marks(scene, way.place if way.place < ports else way.heading)
        for place in way.places[:-1]:
            x, y = scenes.sea.at(place)
            marks.sprite("wake", x, y)
        marks.sprite("ring-chosen", points[index][0], points[index][1])
        _mark_charge(scenes, table, marks, way)
        _add_panel(
            scenes,
            scene,
            wrap(complaint, app.stage.columns)
            if complaint
            else texts.get(index) or _describe(scenes, table, way),
            points[index][1],
            table.dice * (not complaint),
        )
        if way.actions == person.hint and not is_doomed:
            from firmware.games.zysk.hints import add_reason, reason_for_way

            add_reason(scenes, scene, reason_for_way(scenes, table, way, ways, sales[index]))
        verb = "next" if is_doomed else "fly" if player.has_plane else "sail"
        app.footer(scene, verb, "menu", "way" if len(ways) > 1 else "")
        app.show(scene)
        for at, each in enumerate(ways[:_MOST_TEXTS]):  # once the first picture is up, so that no press waits
            texts[at] = texts.get(at) or _describe(scenes, table, each)
        key = await person.presenter.key()
        index, complaint = steer(app, points, index, key), ""
        if key in (keys.A, keys.CLICK):
            way = ways[index]
            complaint = person.veto(way.actions)
            app.sound(sounds.REFUSED if complaint else sounds.CHOSEN)
            is_safe = is_doomed or way.cost <= player.cash
            if not complaint and (is_safe or await _accepts_ruin(scenes, chart, way.cost)):
                return way.actions


async def _accepts_ruin(scenes: "Scenes", chart: "Scene", cost: int) -> bool:
    from firmware.ui.dialogs import ask  # It is seldom needed, and the heap is at its fullest here.

    return await ask(scenes.app, chart, scenes.app.words("ruin", scenes.app.words.money(cost)))


def _sale(table: "Position", way: "Destination") -> int:
    """What the hold would fetch at this destination."""
    if way.ban or way.place >= table.chart.port_count:
        return 0
    return sum(saleable(table, table.turn, way.place)) * sale_price(table, way.place)


def _mark(
    scenes: "Scenes", table: "Position", marks: "Scene", ways: "list[Destination]", are_best: "list[bool]"
) -> None:
    """Ring each destination. Show which is the best sale, where else one may trade, and what costs money."""
    for way, is_best in zip(ways, are_best):
        x, y = scenes.sea.at(way.place)
        marks.sprite("ring", x, y)
        if way.place < table.chart.port_count:
            marks.sprite("no-trade" if way.ban else "best-sale" if is_best else "trade", x, y)
        _mark_charge(scenes, table, marks, way)


def _mark_charge(scenes: "Scenes", table: "Position", marks: "Scene", way: "Destination") -> None:
    if way.cost or storm_breaks_at(table, way.place):
        x, y = scenes.sea.at(way.place)
        marks.sprite("charged", x, y + scenes.measures.gap + 1)


def _add_panel(
    scenes: "Scenes", scene: "Scene", lines: "list[str]", clear_of: int, dice: "list[int]"
) -> None:
    """The text needs the panel's whole width, so the dice stand at the end of its first line."""
    top, pitch = scenes.blank_panel(scene, len(lines), clear_of), scenes.measures.small_die
    scenes.write(scene, lines, scene.stage.margin, top + 1)
    for number, die in enumerate(dice):
        scene.sprite(
            f"small-die-{die}", scene.stage.width - pitch * number - pitch // 2 - 1, top + pitch // 2 - 1
        )


def _describe(scenes: "Scenes", table: "Position", way: "Destination") -> "list[str]":
    """Where it is and what is on offer; what sells there, or why nothing does; and then each charge."""
    words, names, place = scenes.app.words, scenes.names, way.place
    if place < table.chart.port_count:
        name, goods = shorten(names.port(place), 10), goods_pictures(table.stock_in(place))
        lines = [words("has" if goods else "has-nothing", name, goods)]
        if way.ban:
            lines = [names.port(place), words("ban." + way.ban)]
        elif _sale(table, way):
            sold = goods_pictures(saleable(table, table.turn, place))
            lines.append(words("would-sell", sold, words.money(_sale(table, way))))
        else:
            lines.append(words("would-sell-nothing"))
    else:
        left = words.count("fields", len(table.chart.ahead(place, way.heading)))
        lines = [words("info-field" if table.chart.is_information[place] else "open-sea")]
        lines.append(words("toward", shorten(names.port(way.heading), 10), left))
        if way.turns or table.players[table.turn].turn_backs and not table.trail and len(way.actions) == 1:
            lines.append(words("turning"))
    if way.cost > table.players[table.turn].cash:
        lines[1:] = [words("ruinous")]
    return wrap(LINE_BREAK.join(lines + _charges(scenes, table, way)), scenes.app.stage.columns)


def _charges(scenes: "Scenes", table: "Position", way: "Destination") -> "list[str]":
    """A line for each charge, which says to whom and for what. An office on the way names its port."""
    words = scenes.app.words
    lines: list[str] = []
    for place in way.places if way.cost else b"":
        for payee, amount, why in charges(table, table.turn, bytes((place,))):
            if payee == BANK:
                lines[-1] += words("charge.tax", words.money(amount))
            else:
                passed = f" ({scenes.names.port(place)})" if why == "office" and place != way.place else ""
                lines.append(words("charge." + why, picture_of(3 + payee), words.money(amount), passed))
    if storm_breaks_at(table, way.place):
        lines.append(words("charge.storm", words.money(storm_fee(table.players[table.turn]))))
    return lines
