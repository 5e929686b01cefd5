"""Importing this module makes MicroPython learn every name in the program. The build lists them in it.

MicroPython keeps each name for good, in tables that double in size. Left to itself, it would claim the last
of those, 8 KB in one piece, in the middle of a game, when the heap has no such piece left. The names' texts
would also come to lie all over the heap. Learnt at the start, they lie together.
"""

IS_LOADED = True
