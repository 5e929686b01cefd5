"""The race's definition for the PC."""

from pathlib import Path

from host_sim.formats.messages.phrases import Catalogue, Phrase
from host_sim.games.host_game import Art, Demo, HostGame
from tests.race.engine import rules
from tests.race.firmware.definition import Race
from tests.race.host import map_format, notation

say = Catalogue(Path(__file__).with_name("phrases.toml"))


def _load_art() -> Art:
    from tests.race.host import art

    return art


def _standing(position: rules.Position) -> Phrase:
    return say("places", hare=position.places[0], snail=position.places[1])


RACE = HostGame(
    firmware=Race(),
    title="Race",
    map_format=map_format,
    built_in_map=Path(__file__).with_name("map.toml"),
    notation=notation,
    load_art=_load_art,
    text_values=lambda: {"DIE_SIDES": rules.DIE_SIDES},
    demo=Demo([1, 1], {}, (say("hare"), say("snail")), _standing),
)
