"""The estimates behind Zysk's computer player, which is in trader.py."""
