"""House rules as they are typed in a record or after --option."""

from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import quote, say
from host_sim.formats.typed_words import find, whole_number
from host_sim.games.host_game import HostGame


def add_house_rule(game: HostGame, options: dict[str, int], text: str) -> None:
    """Add a house rule to the options. It is typed as `NAME`, `NAME 40` or `NAME=40`."""
    word, *numbers = text.replace("=", " ").split() or [""]
    name = find(word, game.house_rules, say("option"))
    most = game.house_rules[name]
    if name in options:
        raise BadInput(say("option-twice", name=quote(name)))
    if most is None and numbers:
        raise BadInput(say("option-takes-nothing", name=quote(name), found=quote(numbers[0])))
    options[name] = 1 if most is None else whole_number(" ".join(numbers), quote(name), 1, most)


def house_rule_text(game: HostGame, name: str, number: int) -> str:
    return f"{name} {number}" if game.house_rules.get(name) else name
