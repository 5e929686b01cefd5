"""The search and the evaluation behind Gonitwa's computer player, which is in opponent.py."""
