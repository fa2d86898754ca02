"""Dear ImGui: feeding it pygame's events, and beginning and ending its frames."""

import ctypes
import sys
from typing import NamedTuple

import pygame
from slimgui import imgui

from engine.base.arrays import Bytes
from game.content.palettes import Palette
from game.content.reading import asset
from game.ui import clipboard, painter, widgets
from game.ui.keys import is_paste
from game.ui.theme import Theme

_KEYS = {
    getattr(pygame, f"K_{ours}"): imgui.Key[f"KEY_{theirs}"]
    for ours, theirs in (
        *(
            (name, name)
            for name in ("TAB", "HOME", "END", "DELETE", "BACKSPACE", "SPACE", "ESCAPE")
        ),
        *((name, f"{name}_ARROW") for name in ("LEFT", "RIGHT", "UP", "DOWN")),
        *((letter, letter.upper()) for letter in "acxyz"),
        ("PAGEUP", "PAGE_UP"),
        ("PAGEDOWN", "PAGE_DOWN"),
        ("RETURN", "ENTER"),
        ("KP_ENTER", "KEYPAD_ENTER"),
    )
}
_MODIFIERS = {
    pygame.KMOD_CTRL: imgui.Key.MOD_CTRL,
    pygame.KMOD_SHIFT: imgui.Key.MOD_SHIFT,
    pygame.KMOD_META: imgui.Key.MOD_SUPER,
}
_BUTTONS = {pygame.BUTTON_LEFT: 0, pygame.BUTTON_RIGHT: 1, pygame.BUTTON_MIDDLE: 2}


class InterfaceFrame(NamedTuple):
    """One frame of the interface, ready to draw. It lasts until the next frame begins."""

    draw_data: imgui.DrawData
    images: dict[int, Bytes]  # The pictures and masks that it shows, by their texture ids.

    def appearance(self) -> object:
        """Return a value that is equal for two frames if they look the same."""
        vertices = [
            ctypes.string_at(batch.vtx_buffer_data, batch.vtx_buffer_size * imgui.VERTEX_SIZE)
            for batch in self.draw_data.commands_lists
        ]
        return vertices, list(self.images)


class Interface:
    def __init__(self, palette: Palette) -> None:
        self._context = imgui.create_context()
        imgui.set_current_context(self._context)
        self.io = io = imgui.get_io()
        io.ini_filename = None
        io.backend_flags |= (
            imgui.BackendFlags.RENDERER_HAS_TEXTURES | imgui.BackendFlags.RENDERER_HAS_VTX_OFFSET
        )
        io.config_mac_osx_behaviors = sys.platform == "darwin"
        io.config_nav_escape_clear_focus_item = False
        self._fonts = [
            io.fonts.add_font_from_memory_ttf(asset(f"fonts/Inter-{weight}.otf"))
            for weight in ("Regular", "SemiBold")
        ]
        self.theme = Theme(palette, 0, *self._fonts)
        self.is_choosing = False  # Whether a drop-down list is open.

    def handle(self, event: pygame.Event, density: float) -> None:
        io = self.io
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            io.add_mouse_pos_event(event.pos[0] * density, event.pos[1] * density)
            if event.type != pygame.MOUSEMOTION and event.button in _BUTTONS:
                io.add_mouse_button_event(
                    _BUTTONS[event.button], event.type == pygame.MOUSEBUTTONDOWN
                )
        elif event.type == pygame.MOUSEWHEEL:
            io.add_mouse_wheel_event(-event.precise_x, event.precise_y)
        elif event.type == pygame.TEXTINPUT and io.want_text_input:
            io.add_input_characters_utf8(event.text)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            for bit, key in _MODIFIERS.items():
                io.add_key_event(key, bool(event.mod & bit))
            if event.key in _KEYS and not (
                event.type == pygame.KEYDOWN and event.mod & pygame.KMOD_ALT
            ):
                io.add_key_event(_KEYS[event.key], event.type == pygame.KEYDOWN)
            if io.want_text_input and is_paste(event):
                io.add_key_event(imgui.Key.MOD_CTRL, False)  # Or the text would be ignored.
                io.add_input_characters_utf8(" ".join(clipboard.read()[:4096].split("\n")).strip())
        elif event.type == pygame.WINDOWFOCUSLOST:
            io.clear_input_keys()

    def covers(self, pixel: complex) -> bool:
        """Unlike Dear ImGui's own answer, this holds for a click straight after a move."""
        boxes = widgets.windows_shown
        inside = (
            low.real <= pixel.real <= high.real and low.imag <= pixel.imag <= high.imag
            for low, high in boxes
        )
        return self.is_choosing or any(inside)

    def begin(
        self, size: tuple[int, int], seconds: float, palette: Palette, scale: float, *, keys: bool
    ) -> None:
        """With `keys`, the arrows, Space and Enter work the interface rather than the scene."""
        em = max(9, round(15 * scale * min(size[0] / 1150, size[1] / 720) ** 0.75))
        if (palette, em) != (self.theme.palette, self.theme.em):
            self.theme = Theme(palette, em, *self._fonts)
            self.theme.apply()
        self.io.display_size, self.io.delta_time = size, max(seconds, 1e-4)
        self.io.config_flags = (
            imgui.ConfigFlags.NAV_ENABLE_KEYBOARD if keys else imgui.ConfigFlags.NONE
        )
        widgets.windows_shown.clear()
        painter.images.clear()
        imgui.new_frame()  # type: ignore[no-untyped-call]
        imgui.push_font(self.theme.regular, em)

    def end(self) -> InterfaceFrame:
        self.is_choosing = imgui.is_popup_open("", imgui.PopupFlags.ANY_POPUP)
        imgui.pop_font()
        imgui.render()
        return InterfaceFrame(imgui.get_draw_data(), dict(painter.images))

    def close(self) -> None:
        imgui.destroy_context(self._context)
