"""The two bars over Zysk's chart: everyone's cash, and then the hold, the cards that wait and the round."""

from engine.zysk.cards import storm_fee
from engine.zysk.constants import SIX, SIX_FEE
from firmware.games.zysk.measures import BADGE, NUDGE, STRIP
from firmware.games.zysk.names import card_kind
from firmware.ui.measures import TEXT_TOP
from firmware.ui.palette import INK, NAVY, ORANGE, PAPER, RED, SAND, WHITE, YELLOW
from firmware.ui.scene import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.table import Table
    from firmware.games.zysk.names import Names
    from firmware.ui.scene import Scene


def add_cash(scene: "Scene", table: "Table", names: "Names", measures: bytes) -> None:
    """The seat whose turn it is has the light cell, and whoever leads by worth has a crown. A debt is red."""
    stage, badge = scene.stage, measures[BADGE]
    width = stage.width // len(table.players)
    worths = [-1 if player.bankrupt else table.worth(seat) for seat, player in enumerate(table.players)]
    scene.box(0, 0, stage.width, stage.bar, NAVY)
    for seat, player in enumerate(table.players):
        x, active = seat * width, seat == table.turn
        if active:
            scene.box(x, 0, width, stage.bar, PAPER)
        amount = names.words.money(player.cash)
        if width - 2 * badge < max(8, len(amount)) * stage.font.width:
            amount = names.thousands(player.cash)
        x += (width - 2 * badge - len(amount) * stage.font.width) // 2
        sprite, tint = names.piece("badge", seat)
        scene.sprite(sprite, x + badge // 2, stage.bar // 2, tint)
        inks = (ORANGE, RED) if player.cash < 0 else (WHITE, INK)
        scene.text(amount, x + badge, stage.measures[TEXT_TOP], inks[active])
        if worths[seat] == max(worths) > min(worths):
            scene.sprite("crown", x + badge + len(amount) * stage.font.width + badge // 2, stage.bar // 2)


def card_fee(table: "Table", card: int) -> int:
    """What a waiting card may cost the seat in turn. The texts of the danger card leave this sum out."""
    return SIX_FEE if card == SIX else storm_fee(table.players[table.turn])


def add_strip(scene: "Scene", table: "Table", names: "Names", measures: bytes) -> "list[int]":
    """Returns the x of each waiting card. Beside it stands what it will cost, as long as there is room."""
    stage, player, size, words = scene.stage, table.players[table.turn], measures[STRIP], names.words
    scene.box(0, stage.bar, stage.width, size, PAPER)
    scene.box(0, stage.bar + size - 1, stage.width, 1, NAVY)
    middle = stage.bar + size // 2 - 1 + measures[NUDGE]
    letter = stage.font.width
    cargo = sorted(player.cargo)
    x, right = 1, stage.width - 1
    for slot in range(len(cargo) + player.room()):
        scene.box(x, stage.bar + 1, size - 2, size - 3, SAND)
        if slot < len(cargo):
            scene.sprite(f"tile-{cargo[slot] % 3}", x + size // 2 - 1, middle)
        x += size - 1
    if table.round:
        limit = table.options.get("rounds")
        text = f"{table.round}/{limit}" if limit else str(table.round)
        text = text if table.waiting else words("round", text)
        right -= len(text) * letter + 2
        if table.round == limit:
            scene.box(right, stage.bar, stage.width, size - 1, YELLOW)
        scene.text(text, stage.width - 1, stage.bar, NAVY, RIGHT)
    labels = [
        words("mini." + card_kind(card), names.thousands(card_fee(table, card))) for card in table.waiting
    ]
    fits = x + len(labels) * (size + 2) + len("".join(labels)) * letter <= right
    places = []
    for card, label in zip(table.waiting, labels):
        places.append(x + size // 2 + 2)
        scene.sprite("mini-" + card_kind(card), places[-1], middle)
        x += size + 2
        if fits:
            scene.text(label, x, stage.bar)
            x += len(label) * letter
    return places
