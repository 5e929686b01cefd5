"""What Gonitwa's computer cares about, in hundredths of a pawn. `python -m tools.tune_gonitwa` tunes them."""

WEIGHTS = {
    # A pawn.
    "covered": 1,  # an own pawn could take back
    "attacked": -43,
    "attacked but covered": -12,
    "attacked twice": -13,
    "in line": -4,  # for each own pawn that whoever takes it would take next
    "in line and attacked": -50,
    "forking": -8,  # it attacks two, which count as attacked besides
    # An empty field.
    "safe step": 2,  # for each pawn that could step there, if no enemy could
    "may attack": 23,  # a safe step would attack a pawn
    "may fork": 71,  # or two
    "outnumbered": 7,  # two own pawns could step there, and so could an enemy
    "outnumbered and may attack": 9,
    # Where a pawn stands.
    "room": 28,  # for having twice the usual number of fields within reach
    "closing": 8,  # for four steps nearer to the nearest enemy
    # The armies.
    "last pawn": 171,  # its worth above the usual; the last but one has half of that, and so on
}
