"""The host's one list of games. No other shared code names a game."""

from host_sim.games.gonitwa.definition import GONITWA
from host_sim.games.zysk.definition import ZYSK

GAMES = {game.name: game for game in (GONITWA, ZYSK)}
