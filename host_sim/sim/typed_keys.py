"""Passes what is typed on a real keyboard to a screen that asks for a name."""

import unicodedata

from firmware.ui import keys
from firmware.ui.keyboard import Typing
from host_sim.sim.live_app import LiveApp


def is_typing(live: LiveApp) -> bool:
    return isinstance(live.app.shown, Typing)


def type_text(live: LiveApp, text: str) -> None:
    """Backspace and Esc are given as their characters. What comes after the screen has closed is dropped."""
    for letter in unicodedata.normalize("NFC", text):
        if is_typing(live):
            live.press(keys.TYPED + ord(letter))
