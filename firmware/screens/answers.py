"""What has been chosen for a new game: who takes each colour, the house rules and the map."""

from engine.game import FITTED, PERSON, Terms
from firmware.play.definition import VACANT
from firmware.screens.levels import as_stored
from firmware.storage.players import GUEST
from firmware.storage.settings_file import keep_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.play.definition import GameDefinition
    from firmware.screens.map_list import MapList
    from firmware.storage.players import Player, Players
    from firmware.ui.context import AppContext


class Answers:
    """They begin as they were left the last time.

    A colour's seat holds a player's id, a level or VACANT. A person without a name is PERSON until the store
    has players, and GUEST from then on.
    """

    maps: "MapList"  # Only a screen that offers a choice of maps sets these two.
    map: int

    def __init__(self, app: "AppContext", game: "GameDefinition", players: "Players") -> None:
        self._app, self._game, self.players = app, game, players
        self.rules: dict[str, int] = {}
        for rule in game.house_rules:
            last = self.last(rule.name)
            self.rules[rule.name] = last if last in rule.offered else rule.offered[0]
        self.seats: list[float] = []
        for colour, usual in enumerate(game.usual_seats):
            last = self.last(f"seat.{colour}")
            offered = {as_stored(kind): kind for kind in self._kinds() + [PERSON]}
            player = players.find(last) if last else None
            self.seats.append(
                offered.get(player.ids[0] if player else last, GUEST if last >= GUEST else usual)
            )
        self._fill(players.present())

    def last(self, name: str) -> int:
        """What was stored for this game under that name, or -1."""
        return self._app.settings.choices.get(f"{self._game.name}.{name}", -1)

    def colours(self) -> "list[int]":
        return [colour for colour, kind in enumerate(self.seats) if kind != VACANT]

    def player(self, colour: int) -> "Player | None":
        return self.players.find(int(self.seats[colour])) if self.seats[colour] > GUEST else None

    def turn(self, name: str, step: int) -> None:
        """Give a row the next of its values, or the one before."""
        if name == "map":
            self.map = (self.map + step) % len(self.maps.names)
        elif name == "rules":
            chosen = self.chosen()
            chosen = chosen + step if chosen >= 0 else min(0, step)
            self.rules = self._rules_of_set(chosen % len(self._game.rule_sets))
        elif name in self.rules:
            offered = [rule.offered for rule in self._game.house_rules if rule.name == name][0]
            before = self._advised(self.rules)
            self.rules[name] = offered[(offered.index(self.rules[name]) + step) % len(offered)]
            for other, value in self._advised(self.rules).items():
                if other != name and value != before[other]:  # The advice has changed with this rule.
                    self.rules[other] = value
        else:
            colour = int(name[-1])
            kinds = self._kinds(self.seats[colour])
            self._put(colour, kinds[(kinds.index(self.seats[colour]) + step) % len(kinds)])

    def seat(self, player: "Player") -> None:
        """A new player takes a nameless person's seat, or else a vacant one, or else a computer's."""
        self._fill([])
        free = [(kind != GUEST, kind != VACANT, at) for at, kind in enumerate(self.seats) if kind <= GUEST]
        if free:
            self._put(min(free)[2], player.ids[0])

    def chosen(self) -> int:
        """The set that the single rules add up to, or -1. So only those need be stored."""
        for index in range(len(self._game.rule_sets)):
            if self._rules_of_set(index) == self.rules:
                return index
        return -1

    def remember(self, ready: int) -> None:
        """`ready` is the row of the ready choices that the next new game is to open on."""
        chosen = {f"seat.{colour}": as_stored(kind) for colour, kind in enumerate(self.seats)}
        chosen.update(self.rules)
        if self._game.ready_games:
            chosen["ready"] = ready
        self._app.settings.choices.update({f"{self._game.name}.{name}": chosen[name] for name in chosen})
        self.maps.remember(self.map)
        keep_settings(self._app.settings)

    def take(self, index: int) -> None:
        """Take the rules and the map of a ready game."""
        name, self.map = self._game.ready_games[index]
        self.rules = self._rules_of_set([each[0] for each in self._game.rule_sets].index(name))

    def terms(self, map_data: bytes) -> Terms:
        colours = self.colours()
        kinds = [self.seats[colour] for colour in colours]
        players = [self.player(colour) for colour in colours]
        return Terms(
            self._game.name,
            map_data,
            [PERSON if kind >= GUEST else kind for kind in kinds],
            {rule.name: self.rules[rule.name] for rule in self._game.house_rules if self.rules[rule.name]},
            colours=colours,
            players=[int(kind) if kind >= GUEST else 0 for kind in kinds],
            names=[player.name if player else "" for player in players],
        )

    def _kinds(self, own: float = -1) -> "list[float]":
        """What a seat may hold. No player may, who has another seat than their `own`."""
        game, ids = self._game, [player.ids[0] for player in self.players.present()]
        kinds: list[float] = [each for each in ids if each == own or each not in self.seats]
        kinds.append(GUEST if self.players.all else PERSON)
        kinds += [level for level in game.levels if level <= game.highest_level(self._app)]
        kinds += [FITTED] * game.has_fitted_level
        return kinds + [VACANT] if len(game.usual_seats) > 2 else kinds

    def _fill(self, present: "list[Player]") -> None:
        """Seats that were chosen before there were players go to those present, and the rest to guests."""
        free: list[float] = [player.ids[0] for player in present if player.ids[0] not in self.seats]
        for colour, kind in enumerate(self.seats):
            if not self.players.all:
                self.seats[colour] = PERSON if kind == GUEST else kind
            elif kind == PERSON:
                self.seats[colour] = free.pop(0) if free else GUEST

    def _put(self, colour: int, kind: float) -> None:
        chosen, before = self.chosen(), len(self.colours())
        self.seats[colour] = kind
        if len(self.colours()) != before:
            self.rules = self._advised(self.rules)
            if chosen >= 0:
                self.rules = self._rules_of_set(chosen)

    def _rules_of_set(self, index: int) -> "dict[str, int]":
        rules = self._advised({rule.name: rule.offered[0] for rule in self._game.house_rules})
        rules.update(self._game.rule_sets[index][1])
        return rules

    def _advised(self, rules: "dict[str, int]") -> "dict[str, int]":
        rules = dict(rules)
        self._game.advise(rules, len(self.colours()))
        return rules
