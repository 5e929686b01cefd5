"""The pictures of Zysk that code draws, gathered as the `Art` of its definition."""

from host_sim.games.zysk.map_picture import map_picture
from host_sim.games.zysk.sprites import sprites
from host_sim.games.zysk.title_picture import title_picture

__all__ = ["map_picture", "sprites", "title_picture"]
