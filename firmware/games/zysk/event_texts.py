"""Puts Zysk's events into sentences."""

from engine.zysk.constants import BANK
from firmware.games.zysk.names import card_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Event
    from firmware.games.zysk.names import Names

_TRADES = ("sold", "bought")


def gather(events: "list[Event]") -> "list[Event]":
    """Join each run of sales, or of purchases, into one event, with the tiles by colour and their sum."""
    joined: list[Event] = []
    for event in events:
        if event[0] in _TRADES:
            kind, seat, colour, price = event[:4]
            _, _, tiles, total = (
                joined.pop()[:4] if joined and joined[-1][:2] == event[:2] else (0, 0, [0, 0, 0], 0)
            )
            tiles[colour] += 1
            joined.append((kind, seat, tiles, total + price) + event[4:])
        else:
            joined.append(event)
    return joined


def sentence(names: "Names", event: "Event") -> str:
    """The sentence for an event that has been through `gather`."""
    words, kind, who = names.words, event[0], names.player(event[1])
    if kind in _TRADES:
        goods = [
            words(f"goods.{colour}") + (f"\xa0×{n}" if n > 1 else "")
            for colour, n in enumerate(event[2])
            if n
        ]
        return words(kind, who, ", ".join(goods), words.money(event[3]))
    if kind == "paid":
        why = "tax" if event[4] == "office" and event[2] == BANK else event[4]
        return words("paid." + why, who, names.payee(event[2]), words.money(event[3]))
    if kind == "bankrupt":
        payee, _, why = event[3][0]
        if all([charge[0] == payee and charge[2] == why for charge in event[3]]):
            return words("bankrupt." + why, who, names.payee(payee), words.money(event[2]))
        shares = []
        for payee in (0, 1, 2, 3, BANK):
            amount = sum([charge[1] for charge in event[3] if charge[0] == payee])
            if amount:
                shares.append(words("bankrupt.share", names.payee(payee), words.money(amount)))
        return words("bankrupt.shares", who, ", ".join(shares))
    if kind == "refunded":
        return words(kind, who, words.money(event[2]))
    if kind == "placed":
        return words(kind, who, words(f"goods.{event[2]}"), names.port(event[3]))
    if kind == "no-trade":
        return words("ban." + event[3]) + "."
    if kind in ("card", "struck"):
        return names.card(event[2]) if kind == "card" else words("struck." + card_kind(event[2]))
    if kind == "sailed":
        return names.arrival(event[1], event[2][-1])
    if kind == "rolled":
        return words(kind, who, " + ".join(str(pips) for pips in event[2]))
    if kind == "opening":
        return words(kind, who, event[2])
    return words(kind + ".told", who, names.port(event[2]) if kind in ("started", "office") else "")
