"""A gamepad that SDL takes for a real one: it is announced, opened and read like any other."""

import ctypes
import sys
from pathlib import Path

import pygame

_GAME_CONTROLLER = 1  # Among SDL's types of joystick.
_AXES = 6
_BUTTONS = 15
_FULL_AXIS = 32767


def _load_sdl():
    library = Path(pygame.base.__file__)
    if sys.platform == "win32":
        library = library.with_name("SDL2.dll")
    sdl = ctypes.CDLL(str(library))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return sdl


class VirtualGamepad:
    """It is plugged in when it is made. After each change, a frame of the `player`'s app passes."""

    def __init__(self, player):
        self._player = player
        self._sdl = _load_sdl()
        pygame.joystick.init()
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._instance_id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        player.feel_gamepads(2)

    @property
    def _joystick(self):
        address = self._sdl.SDL_JoystickFromInstanceID(self._instance_id)
        assert address, "the app has not opened it"
        return ctypes.c_void_p(address)

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
        self._player.feel_gamepads()

    def set_button(self, name, *, down):
        """Change a button, such as "a" or "dpad_up", with no frame."""
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, down)

    def set_axis(self, name, share):
        """Change an axis, such as "leftx", with no frame. A trigger rests at -1."""
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name.upper()}")
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * _FULL_AXIS))

    def hold(self, name):
        self.set_button(name, down=True)
        self._player.feel_gamepads()

    def release(self, name):
        self.set_button(name, down=False)
        self._player.feel_gamepads()

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)
            self._player.feel_gamepads(2)

    def tilt(self, way):
        self.set_axis("leftx", way.real)
        self.set_axis("lefty", way.imag)
        self._player.feel_gamepads()
