"""Plays the handheld's tunes on the PC, as the square waves that a buzzer would make."""

from array import array

_SAMPLE_RATE = 22050
_LOUDNESS = 2000


def play_tune(notes: tuple[int, ...]) -> bool:
    """Start a tune, given as hertz and milliseconds in turn. Returns False if the PC cannot play sound."""
    import pygame  # The window has loaded it by now, and silenced its greeting.

    wave = array("h")
    for hertz, milliseconds in zip(notes[::2], notes[1::2], strict=True):
        ticks = range(_SAMPLE_RATE * milliseconds // 1000)
        wave.extend(_LOUDNESS * (2 * hertz * tick // _SAMPLE_RATE % 2) for tick in ticks)
    try:
        pygame.mixer.init(_SAMPLE_RATE, -16, 1, allowedchanges=0)
        pygame.mixer.Sound(buffer=wave).play()
    except pygame.error:
        return False
    return True
