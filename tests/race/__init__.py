"""A tiny third game, laid out as a real one is. It is the example of docs/adding-a-game.md.

A real game's three folders would be engine/race, firmware/games/race and host_sim/games/race.
"""
