"""Puts Zysk's events into sentences."""

from engine.zysk.constants import BANK
from firmware.games.zysk.names import card_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from engine.zysk.events import Event, NoDeal, Purses, Stock
    from firmware.games.zysk.names import Names

    # A run of deals is like one, but has the tiles by colour, and their sum.
    Deals = tuple[Literal["sold", "bought"], int, list[int], int, bytes, Stock, Purses]
    Gathered = NoDeal | Deals


def gather(events: "list[Event]") -> "list[Gathered]":
    """Join each run of sales, or of purchases, into one event."""
    joined: list[Gathered] = []
    run: Deals | None = None
    for event in events:
        if event[0] in ("sold", "bought"):
            kind, seat, colour, price, cargo, stock, purses = event
            tiles, total = [0, 0, 0], 0
            if run and run is joined[-1] and run[:2] == (kind, seat):
                tiles, total = run[2:4]
                joined.pop()
            tiles[colour] += 1
            run = kind, seat, tiles, total + price, cargo, stock, purses
            joined.append(run)
        else:
            joined.append(event)
    return joined


def sentence(names: "Names", event: "Gathered") -> str:  # noqa: C901 (a branch for each kind)
    kind, seat = event[:2]
    words, who = names.words, names.player(seat)
    if event[0] in ("sold", "bought"):
        tiles, amount = event[2:4]
        goods = [
            words(f"goods.{colour}") + (f"\xa0×{n}" if n > 1 else "") for colour, n in enumerate(tiles) if n
        ]
        return words(kind, who, ", ".join(goods), words.money(amount))
    if event[0] == "paid":
        _, _, payee, amount, why, _ = event
        why = "tax" if why == "office" and payee == BANK else why
        return words("paid." + why, who, names.payee(payee), words.money(amount))
    if event[0] == "bankrupt":
        _, _, amount, charges = event
        payee, _, why = charges[0]
        if all([owed == payee and reason == why for owed, _, reason in charges]):
            return words("bankrupt." + why, who, names.payee(payee), words.money(amount))
        shares = []
        for payee in (0, 1, 2, 3, BANK):
            amount = sum([share for owed, share, _ in charges if owed == payee])
            if amount:
                shares.append(words("bankrupt.share", names.payee(payee), words.money(amount)))
        return words("bankrupt.shares", who, ", ".join(shares))
    if event[0] == "refunded":
        _, _, amount, _ = event
        return words(kind, who, words.money(amount))
    if event[0] == "placed":
        _, _, colour, port, _ = event
        return words(kind, who, words(f"goods.{colour}"), names.port(port))
    if event[0] == "no-trade":
        _, _, _, why = event
        return words("ban." + why) + "."
    if event[0] in ("card", "struck"):
        _, _, card = event[:3]
        return names.card(card) if kind == "card" else words("struck." + card_kind(card))
    if event[0] == "sailed":
        _, _, places, _ = event
        return names.arrival(seat, places[-1])
    if event[0] == "rolled":
        _, _, dice = event
        return words(kind, who, " + ".join(str(pips) for pips in dice))
    if event[0] == "opening":
        _, _, pips = event
        return words(kind, who, pips)
    if event[0] in ("started", "office"):
        _, _, port = event[:3]
        return words(kind + ".told", who, names.port(port))
    return words(kind + ".told", who, "")
