"""The screen on which a player looks at any port, player or waiting card, without spending a move."""

from engine.zysk.constants import COLOURS, NOWHERE, tile_number
from engine.zysk.trade import free_sites, sale_price
from firmware.ui import keys
from firmware.ui.cursor import spread, steer
from firmware.ui.palette import RED
from firmware.ui.words import LINE_BREAK, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.match import Match
    from engine.zysk.rules import Position
    from firmware.games.zysk.scenes import Scenes


async def look_around(scenes: "Scenes", match: "Match") -> None:
    app, table, stage = scenes.app, match.state, scenes.app.stage
    ports, seats = table.chart.port_count, len(table.players)
    purses = [(stage.width * (2 * seat + 1) // (2 * seats), stage.bar // 2) for seat in range(seats)]
    cards = [scenes.waiting_card_at(index) for index in range(len(table.waiting))]
    points, index, chart = (
        spread([scenes.sea.at(port) for port in range(ports)] + purses + cards),
        0,
        scenes.chart(table),
    )
    scenes.panel(chart, "", -1)
    texts = [_describe(scenes, match, 0)]
    while True:
        scene, (x, y) = scenes.over(chart, index), points[index]
        if ports <= index < ports + seats:
            scene.box(x - stage.width // seats // 2, stage.bar - 1, stage.width // seats, stage.margin, RED)
            placed = table.players[index - ports].place != NOWHERE
            x, y = scenes.berth(table, index - ports) if placed else (x, y)
        scene.sprite("ring-chosen", x, y)
        lines = texts[index]
        height = len(lines) * stage.line + stage.margin + 1
        bottom = stage.height - stage.bar
        top = bottom - height if y + stage.bar < bottom - height else stage.bar
        scene.panel(0, top, stage.width, height)
        scene.lines(lines, stage.margin, top + stage.margin // 2 + 1)
        app.footer(scene, "", "back", "aim")
        app.show(scene)
        while len(texts) < len(points):  # once the first picture is up, so that no press waits for a text
            texts.append(_describe(scenes, match, len(texts)))
        key = await app.wait()
        if key in (keys.A, keys.B):
            return
        index = steer(app, points, index, key)


def _describe(scenes: "Scenes", match: "Match", index: int) -> "list[str]":
    """The lines about one thing. The ports come first, then the players, then the cards that wait."""
    table = match.state
    seat = index - table.chart.port_count
    if seat < 0:
        text = _port(scenes, table, index)
    elif seat < len(table.players):
        text = _player(scenes, match, seat)
    else:
        text = scenes.names.card(table.waiting[seat - len(table.players)])
    return wrap(text, scenes.app.stage.columns)


def _port(scenes: "Scenes", table: "Position", port: int) -> str:
    words = scenes.app.words
    sites = table.chart.ports[port].sites
    lines = [words(f"zone.{table.chart.zones[port]}", scenes.names.port(port))]
    offices = words("look.offices", sites - free_sites(table, port), sites)
    lines.append(words("pays", words.money(sale_price(table, port))) + ", " + offices)
    for colour in COLOURS:
        lying = table.stock[tile_number(colour, port)]
        lines.append(words("look.stock", words(f"goods.{colour}"), lying, table.free_slots(port, colour)))
    return LINE_BREAK.join(lines)


def _player(scenes: "Scenes", match: "Match", seat: int) -> str:
    table, words, names = match.state, scenes.app.words, scenes.names
    player, level = table.players[seat], match.terms.seats[seat]
    cargo = [words(f"goods.{held % 3}") + f" ({names.port(held // 3)})" for held in sorted(set(player.cargo))]
    lines = [
        names.player(seat) + ": " + words("computer" if level else "person", level),
        words("look.worth", words.money(table.worth(seat)), len(player.offices)),
        words("look.hold", len(player.cargo), len(player.cargo) + player.room(), ", ".join(cargo)),
    ]
    if player.recalled or player.turn_backs:
        lines.append(words("ban.recalled" if player.recalled else "ban.turned-back"))
    return LINE_BREAK.join(lines)
