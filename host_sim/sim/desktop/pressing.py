"""Presses the simulator's buttons by name, without a window and without waiting for animations."""

from collections.abc import Callable, Sequence

from firmware.app import App
from firmware.ui import keys
from firmware.ui.context import FOREVER
from host_sim.errors import BadInput
from host_sim.formats.messages.phrases import quote, say

_PATIENCE_MS = 4 * 3600 * 1000  # computers left to themselves may never finish a game


def settle(app: App, wait: int, watch: Callable[[int], None] = lambda wait: None) -> None:
    """Skip time until the screens wait for a button. `watch` sees each wait on the way."""
    waited = 0
    while wait != FOREVER and waited < _PATIENCE_MS:
        watch(wait)
        waited += wait
        wait = app.step(keys.NONE)


def read_buttons(names: str, buttons: Sequence[int]) -> list[int]:
    known = {name: key for name, key in keys.NAMES.items() if key in buttons}
    typed = names.lower().replace(",", " ").split()
    for place, name in enumerate(typed, 1):
        if name not in known:
            raise BadInput(say("no-such-button", place=place, name=quote(name), known=list(known)))
    return [known[name] for name in typed]


def press(app: App, names: str) -> None:
    """Press buttons by name, and let each finish. Starts the app, if that is still to do."""
    pressed = read_buttons(names, app.platform.buttons)
    for key in pressed if app.started else [keys.NONE, *pressed]:
        settle(app, app.step(key))
