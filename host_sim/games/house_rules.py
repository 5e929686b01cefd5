"""House rules as they are typed in a record or after --option."""

from host_sim.errors import BadInput
from host_sim.games.host_game import HostGame
from host_sim.typed_words import find, whole_number
from host_sim.wording import quoted


def add_house_rule(game: HostGame, options: dict[str, int], text: str) -> None:
    """Add a house rule to the options. It is typed as `NAME`, `NAME 40` or `NAME=40`."""
    word, *numbers = text.replace("=", " ").split() or [""]
    name = find(word, game.house_rules, "option")
    most = game.house_rules[name]
    if name in options:
        raise BadInput(f"the option '{name}' is given twice")
    if most is None and numbers:
        raise BadInput(f"the option '{name}' takes no value, but {quoted(numbers[0])} follows it")
    options[name] = 1 if most is None else whole_number(" ".join(numbers), f"'{name}'", 1, most)


def house_rule_text(game: HostGame, name: str, number: int) -> str:
    return f"{name} {number}" if game.house_rules.get(name) else name
