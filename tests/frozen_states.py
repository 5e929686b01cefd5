"""The states that a release printed for the frozen records."""

import json


def frozen_state(record):
    """A player's `debt` is a later key, and no game by those rules has any."""
    state = json.loads(record.with_suffix(".json").read_bytes())
    for player in state.get("players", ()):
        player["debt"] = 0
    return state
