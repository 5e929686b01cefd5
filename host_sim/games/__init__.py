"""Everything that the PC knows about each game, with one folder for each. `game_list.py` lists them."""
