"""Makes the assets that say where the parts of each map lie on a screen."""

import json
from binascii import crc32
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from firmware.storage.envelope import MALFORMED, Unreadable
from firmware.storage.finished_games import MAPS, stored_games
from firmware.storage.saves import LOG, Save
from firmware.ui.layouts import layout_name
from host_sim.formats.stored_games import read_sound_part
from host_sim.games.game_list import GAMES
from host_sim.games.screen import Layout, Screen
from host_sim.maps import Map, load_map

if TYPE_CHECKING:
    from firmware.platform import Store


def layouts(maps: Iterable[Map], screen: Screen) -> dict[str, bytes]:
    """The assets of these maps, by name."""
    return {name: data for each in maps for name, data in _assets_of(each, screen).items()}


@lru_cache(maxsize=64)
def layout_of(each: Map, screen: Screen) -> Layout:
    """A game's first map was drawn to be stretched. Its other built-in ones were drawn for wide screens."""
    game = GAMES[each.game]
    stretched = game.built_in_maps if screen.height > screen.width else [game.name]
    may_stretch = any(each.data == load_map(map_id).data for map_id in stretched)
    return game.lay_out(each.data, screen, may_stretch) if game.lay_out else Layout([])


def _assets_of(each: Map, screen: Screen) -> dict[str, bytes]:
    try:
        views = layout_of(each, screen).views
    except (*MALFORMED, ArithmeticError):  # A map from a save has not been checked as a typed one has.
        return {}
    return {
        layout_name(each.game, crc32(each.data), screen.width, screen.height, view): _pack(tables)
        for view, tables in enumerate(views)
    }


def _pack(tables: list[bytes]) -> bytes:
    return bytes((len(tables),)) + b"".join(len(table).to_bytes(3, "little") + table for table in tables)


def maps_in_saves(store: "Store") -> list[Map]:
    """The maps of the games that are stored, finished or not. A save that cannot be read is passed over."""
    found = []
    kept = [name.removesuffix(LOG) for name in store.names() if name.startswith(MAPS)]
    for name in stored_games(store) + kept:
        try:
            if (stored := read_sound_part(Save(store, name))) and stored[0].game in GAMES:
                terms = stored[0]
                found.append(Map(terms.game, str(json.loads(terms.map_data)["name"]), terms.map_data))
        except (Unreadable, OSError, *MALFORMED):
            continue
    return found
