"""The pictures of Gonitwa that code draws, gathered as the `Art` of its definition."""

from host_sim.games.gonitwa.map_picture import map_picture
from host_sim.games.gonitwa.sprites import sprites
from host_sim.games.gonitwa.title_picture import title_picture

__all__ = ["map_picture", "sprites", "title_picture"]
