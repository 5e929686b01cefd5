"""Turns the keyboard and game pads into the handheld's keys."""

import time

import pygame
from pygame._sdl2 import controller

from firmware.ui import keys

_ARROWS = {
    keys.UP: (pygame.K_UP, pygame.K_KP_8),
    keys.DOWN: (pygame.K_DOWN, pygame.K_KP_2),
    keys.LEFT: (pygame.K_LEFT, pygame.K_KP_4),
    keys.RIGHT: (pygame.K_RIGHT, pygame.K_KP_6),
}
_BUTTONS = {
    keys.A: (pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_KP_5, pygame.K_SPACE),
    keys.B: (pygame.K_b, pygame.K_ESCAPE, pygame.K_BACKSPACE),
    keys.X: (pygame.K_x, pygame.K_h),
    keys.Y: (pygame.K_y, pygame.K_u),
    keys.REDO: (pygame.K_r,),
}
_KEYBOARD = {code: key for key, codes in (_ARROWS | _BUTTONS).items() for code in codes}
_WHILE_TYPING = (
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
)
_CONTROL_CHARACTERS = {pygame.K_BACKSPACE: "\b", pygame.K_ESCAPE: "\x1b"}
_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: keys.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: keys.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: keys.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: keys.RIGHT,
    pygame.CONTROLLER_BUTTON_A: keys.A,
    pygame.CONTROLLER_BUTTON_B: keys.B,
    pygame.CONTROLLER_BUTTON_START: keys.B,
    pygame.CONTROLLER_BUTTON_X: keys.X,
    pygame.CONTROLLER_BUTTON_Y: keys.Y,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (keys.LEFT, keys.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (keys.UP, keys.DOWN),
}
_PUSHED, _LET_GO = 20_000, 12_000  # of a stick's 32,767. The gap keeps a trembling thumb from repeating.
_FIRST_REPEAT, _REPEAT = 0.3, 0.09  # seconds


def is_full_screen_key(event: pygame.event.Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return False
    is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return bool(event.key == pygame.K_F11 or (is_enter and getattr(event, "mod", 0) & pygame.KMOD_ALT))


class Controls:
    def __init__(self) -> None:
        pygame.key.set_repeat(int(1000 * _FIRST_REPEAT), int(1000 * _REPEAT))
        controller.init()
        self._pads: list[controller.Controller] = []  # A pad sends events only while it is open.
        self._held: set[int] = set()  # on the keyboard
        self._is_button_down = False  # whether the latest key went down as a button, and is still held
        self._leaning: dict[int, int] = {}  # for each axis of the stick, the key that it is pushed to
        self._repeating, self._repeat_at = keys.NONE, 0.0  # a pad's direction

    @property
    def is_repeating(self) -> bool:
        return self._repeating != keys.NONE

    def text_of(self, event: pygame.event.Event) -> str:
        """What is typed. The key that opened the name's screen types nothing. Ask `key_of` first."""
        if event.type == pygame.KEYDOWN:
            return _CONTROL_CHARACTERS.get(event.key, "") * (not self._is_button_down)
        return str(event.text) if event.type == pygame.TEXTINPUT and not self._is_button_down else ""

    def key_of(self, event: pygame.event.Event, is_typing: bool = False) -> int:
        """Only the directions repeat. While a name is typed, only the arrows and Enter are buttons."""
        if event.type == pygame.KEYDOWN:
            code = _code(event)
            key, is_repeat = _typed(code, getattr(event, "mod", 0)), code in self._held
            self._held.add(code)
            if not is_repeat:
                self._is_button_down = not is_typing
            if is_typing and code not in _WHILE_TYPING:
                return keys.NONE
            return keys.NONE if is_repeat and key not in _ARROWS else key
        if event.type == pygame.KEYUP:
            self._held.discard(_code(event))
            self._is_button_down = False
        elif event.type == pygame.MOUSEWHEEL and event.y:
            return keys.UP if event.y > 0 else keys.DOWN
        return self._from_pad(event)

    def _from_pad(self, event: pygame.event.Event) -> int:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._pads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._hold(_PAD.get(event.button, keys.NONE))
        elif event.type in (pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERDEVICEREMOVED):
            self._repeating = keys.NONE
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            key = _STICK[event.axis][event.value > 0]
            if abs(event.value) > _PUSHED and self._leaning.get(event.axis) != key:
                self._leaning[event.axis] = key
                return self._hold(key)
            if abs(event.value) < _LET_GO and self._leaning.pop(event.axis, None) == self._repeating:
                self._repeating = keys.NONE
        elif event.type == pygame.NOEVENT and self._repeating and time.monotonic() >= self._repeat_at:
            self._repeat_at = time.monotonic() + _REPEAT
            return self._repeating
        return keys.NONE

    def _hold(self, key: int) -> int:
        self._repeating = key if key in _ARROWS else keys.NONE
        self._repeat_at = time.monotonic() + _FIRST_REPEAT
        return key


def _code(event: pygame.event.Event) -> int:
    """In a layout without Latin letters, a key counts as the one in its place on an English keyboard."""
    place = getattr(event, "scancode", 0)
    is_foreign = not 0 < event.key < 128 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z
    return int(pygame.K_a + place - pygame.KSCAN_A if is_foreign else event.key)


def _typed(code: int, modifiers: int) -> int:
    if not modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT):
        return _KEYBOARD.get(code, keys.NONE)
    if modifiers & pygame.KMOD_ALT or code not in (pygame.K_z, pygame.K_y):
        return keys.NONE
    return keys.REDO if code == pygame.K_y or modifiers & pygame.KMOD_SHIFT else keys.Y
