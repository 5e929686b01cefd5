"""Puts Zysk's events into sentences. They are in the present tense, and names stand only as subjects."""

from engine.zysk.constants import BANK, COLOURS
from firmware.games.zysk.names import card_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.zysk.events import Charge, Event
    from firmware.games.zysk.names import Names

    Run = list[Event]  # events of one kind, which one sentence tells
    Particulars = tuple[str, tuple[object, ...]]

_JOINED = ("sailed", "sold", "bought", "paid", "refunded", "recalled")
_TOLLS = ("meeting", "office")


def gather(events: "list[Event]") -> "list[Run]":
    """Join the legs of a move, its tolls, a visit's sales, its purchases, and what befalls several alike."""
    runs: list[Run] = []
    last: object = None
    for event in events:
        topic: object = event[0]
        if event[0] == "paid":
            _, _, _, amount, why, _ = event
            topic = topic if why in _TOLLS else (amount, why)
        if topic != last or event[0] not in _JOINED:
            runs.append([])
        runs[-1].append(event)
        last = topic
    return runs


def sentence(names: "Names", run: "Run") -> str:
    event, words = run[-1], names.words
    if event[0] == "card":
        _, _, card, _, _ = event
        return names.card(card)
    seats, (key, values) = sorted({each[1] for each in run}), _particulars(names, run)
    text = words(key).split("|")[-(len(seats) > 1)]  # A text may have a second form, for several players.
    text = text.format(_listed(names, [names.player(seat) for seat in seats]), *values)
    if event[0] in ("paid", "sold", "bought"):
        for seat in seats:
            if event[-1][seat] < 0:
                text += words("owes." + event[0], names.player(seat), words.money(-event[-1][seat]))
    return text


def _particulars(names: "Names", run: "Run") -> "Particulars":
    """The key of a run's text, and what goes into it after the players' names."""
    event, words = run[-1], names.words
    if event[0] in ("sold", "bought"):
        deals = [each[2:4] for each in run if each[0] in ("sold", "bought")]
        colours = [colour for colour in COLOURS if colour in dict(deals)]
        is_counted = len(run) > len(colours)
        goods = _listed(names, [words(f"{'crates' if is_counted else 'goods'}.{one}") for one in colours])
        goods = words.count("crates", len(run)) + goods if is_counted else goods
        return event[0], (goods, words.money(sum([price for _, price in deals])))
    if event[0] == "paid":
        _, _, _, amount, why, _ = event
        if why in _TOLLS:
            return "paid", _bill(names, [each[2:5] for each in run if each[0] == "paid"])
        return "paid." + why, (words.money(amount),)
    if event[0] == "bankrupt":
        _, _, _, charges = event
        return "bankrupt", _bill(names, charges)
    if event[0] == "refunded":
        _, _, amount, _ = event
        return "refunded", (words.money(amount),)
    return _of_last(names, event)


def _of_last(names: "Names", event: "Event") -> "Particulars":
    """The particulars of a run that names no sum of money. Its last event has them all."""
    if event[0] == "placed":
        _, _, colour, port, _ = event
        return "placed", (names.words(f"goods.{colour}"), names.port(port))
    if event[0] == "no-trade":
        _, _, _, why = event
        return "no-trade." + why, ()
    if event[0] == "struck":
        _, _, card, _ = event
        return "struck." + card_kind(card), ()
    if event[0] == "sailed":
        _, _, places, heading = event
        is_port = places[-1] < names.chart.port_count
        return "in-port" if is_port else "at-sea", (names.port(places[-1] if is_port else heading),)
    if event[0] == "rolled":
        _, _, dice = event
        return "rolled", (_listed(names, [str(pips) for pips in dice]),)
    if event[0] == "opening":
        _, _, pips = event
        return "opening", (pips,)
    if event[0] in ("started", "office"):
        _, _, port = event[:3]
        return event[0] + ".told", (names.port(port),)
    return event[0] + ".told", ()


def _bill(names: "Names", charges: "list[Charge]") -> "tuple[str, str, str]":
    """What the charges are for, who is owed first, and then that one's share and everybody else's."""
    words, shares = names.words, []
    for payee in (0, 1, 2, 3, BANK):
        amount = sum([share for owed, share, _ in charges if owed == payee])
        if amount:
            shares.append((words("bank") if payee == BANK else names.player(payee), words.money(amount)))
    kinds = sorted({why for _, _, why in charges})  # A reason may have a short form, to stand beside another.
    reasons = [words("for." + why).split("|")[-(len(kinds) > 1)] for why in kinds]
    others = [" ".join(share) for share in shares[1:]]
    return _listed(names, reasons), shares[0][0], ", ".join([shares[0][1]] + others)


def _listed(names: "Names", parts: "list[str]") -> str:
    return names.words("and", ", ".join(parts[:-1]), parts[-1]) if len(parts) > 1 else parts[0]
