"""What Gonitwa's computer cares about, in hundredths of a pawn. `python -m tools.tune_gonitwa` tunes them."""

WEIGHTS = {
    # These apply to a pawn.
    "covered": 1,  # if it were taken, an own pawn could take back
    "attacked": -43,
    "attacked but covered": -12,
    "attacked twice": -13,
    "in line": -4,  # for each own pawn that whoever takes it would take next
    "in line and attacked": -50,
    "forking": -8,  # it attacks two pawns; each of those also counts as attacked
    # These apply to an empty field.
    "safe step": 2,  # for each pawn that could step there, if no enemy could
    "may attack": 23,  # a safe step there would attack a pawn
    "may fork": 71,  # a safe step there would attack two
    "outnumbered": 7,  # two own pawns could step there, and so could an enemy
    "outnumbered and may attack": 9,
    # These apply to where a pawn stands.
    "room": 28,  # for having twice the usual number of fields within reach
    "closing": 8,  # for being four steps nearer to the nearest enemy
    # This applies to the size of an army.
    "last pawn": 171,  # the last pawn's worth above the usual; the last but one has half of that, and so on
}
