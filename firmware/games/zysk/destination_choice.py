"""A person chooses where a roll takes their craft, and is told what each destination brings and costs."""

from engine.const import const
from engine.zysk.constants import BANK, LOW_PRICE, NOWHERE
from engine.zysk.destinations import Destinations
from engine.zysk.movement import charges
from engine.zysk.trade import sale_price, saleable
from firmware.games.zysk.aiming import aim_on_chart
from firmware.games.zysk.hints import add_reason, reason_for_way
from firmware.games.zysk.scenes import goods_pictures, picture_of
from firmware.ui import sounds
from firmware.ui.cursor import spread
from firmware.ui.words import LINE_BREAK, shorten, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.destinations import Destination
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes
    from firmware.play.seats import PersonSeat
    from firmware.ui.geometry import Point
    from firmware.ui.scene import Scene

_MOST_KEPT = const(8)  # A plane may have a hundred destinations, whose texts are then made one at a time.


async def choose_destination(person: "PersonSeat", scenes: "Scenes", table: "Position") -> "list[int]":
    """If no move can be paid for, there is no choice: the player is told so, and takes the cheapest."""
    app, player, ways = scenes.app, table.players[table.turn], Destinations(table)
    is_doomed = ways.narrow_if_doomed()
    chart = scenes.chart(table)
    points, index = _mark_all(scenes, table, scenes.marks(chart), ways, person.hint)
    if person.hint:  # A trader may sail into a storm that ruins it, but a person is not advised to.
        person.hint = ways[index].actions
    kept, complaint = {}, ""  # Each destination that is kept has its text beside it.
    if is_doomed:
        told = [app.words("doomed", app.words.money(player.cash))] + _charges(scenes, table, ways[0])
        kept[0] = ways[0], wrap(LINE_BREAK.join(told), app.stage.columns - 2 * len(table.dice))
    while True:
        way, lines = kept.get(index) or _describe(scenes, table, ways[index])
        scene = app.scene(chart)
        _mark_chosen(scenes, table, scene, way, points[index])
        lines = wrap(complaint, app.stage.columns) if complaint else lines
        _add_panel(scenes, scene, lines, points[index][1], table.dice * (not complaint))
        if way.actions == person.hint and not is_doomed:
            add_reason(scenes, scene, reason_for_way(scenes, table, way, ways, _sale(table, way)))
        verb = "next" if is_doomed else "fly" if player.has_plane else "sail"
        app.footer(scene, verb, "menu", "way" if len(ways) > 1 else "")
        app.show(scene)
        for at in range(len(ways) if len(ways) <= _MOST_KEPT else 0):  # now, so that no press waits for it
            kept[at] = kept.get(at) or _describe(scenes, table, ways[at])
        key = await person.presenter.key()
        (index, is_chosen), complaint = aim_on_chart(scenes, points, index, key), ""
        if is_chosen:
            way = ways[index]
            complaint = person.veto(way.actions)
            app.sound(sounds.REFUSED if complaint else sounds.CHOSEN)
            is_safe = is_doomed or not way.ruinous
            if not complaint and (
                is_safe or await person.presenter.ask(chart, app.words("ruin", app.words.money(way.due)))
            ):
                return way.actions


def _sale(table: "Position", way: "Destination") -> int:
    """What the hold would fetch at this destination or, at sea, in the port ahead."""
    port = way.place if way.heading == NOWHERE else way.heading
    return 0 if way.ban else sum(saleable(table, table.turn, port)) * sale_price(table, port)


def _mark_all(
    scenes: "Scenes", table: "Position", marks: "Scene", ways: Destinations, hint: "list[int]"
) -> "tuple[list[Point], int]":
    """Ring each destination. Show which is the best sale, where else one may trade, and what costs money.

    A sale in a slump brings nothing, so it gets no star. Returns where each destination lies, and the one on
    which the cursor starts.
    """
    points, charged, ports, first = [], [], [], None
    for index, way in enumerate(ways):
        point, is_port = scenes.sea.at(way.place), way.heading == NOWHERE
        is_slump = sale_price(table, way.place if is_port else way.heading) == LOW_PRICE
        sale = 0 if is_slump or way.ruinous else _sale(table, way)
        gain = sale * is_port - way.due
        is_idle = bool(way.ban or not is_port)
        rank = (way.ruinous, way.actions != hint, -gain, is_idle, way.turns, -sale, -len(way.places), index)
        first = min(first or rank, rank)
        points.append(point)
        if is_port:
            ports.append((max(0, gain), way.ban, point))
        if way.due:
            charged.append(point)
    marks.stamps("ring", points)
    best = max([gain for gain, _, _ in ports] + [1])
    for gain, ban, (x, y) in ports:
        marks.sprite("no-trade" if ban else "best-sale" if gain == best else "trade", x, y)
    marks.stamps("charged", charged, scenes.measures.gap + 1)
    return spread(points), first[-1] if first else 0


def _mark_chosen(
    scenes: "Scenes", table: "Position", scene: "Scene", way: "Destination", at: "Point"
) -> None:
    marks = scenes.marks(scene, way.place if way.heading == NOWHERE else way.heading)
    for place in way.places[:-1]:
        x, y = scenes.sea.at(place)
        marks.sprite("wake", x, y)
    marks.sprite("ring-chosen", at[0], at[1])
    if way.due:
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


def _describe(scenes: "Scenes", table: "Position", way: "Destination") -> "tuple[Destination, list[str]]":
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
        if way.ban:
            lines.append(words("turning"))
    if way.ruinous:
        lines[1:] = [words("ruinous")]
    return way, wrap(LINE_BREAK.join(lines + _charges(scenes, table, way)), scenes.app.stage.columns)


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
    if way.due > way.cost:
        lines.append(words("charge.storm", words.money(way.due - way.cost)))
    return lines
