"""Dear ImGui: feeding it pygame's events, and beginning and ending its frames."""

import ctypes
from dataclasses import replace
from typing import NamedTuple

import pygame
from slimgui import imgui

from engine.base.arrays import Bytes
from engine.base.notes import LONGEST_COMMENTS
from game.content.palettes import Palette
from game.content.reading import asset
from game.ui import clipboard, keyboard, painter, widgets
from game.ui.gamepad import PAD_DOWN, PAD_UP, Button
from game.ui.keys import is_paste
from game.ui.theme import Theme

# Dear ImGui's names for the keys and buttons that it has a use for.
_KEYS = {
    pygame.K_TAB: imgui.Key.KEY_TAB,
    pygame.K_HOME: imgui.Key.KEY_HOME,
    pygame.K_END: imgui.Key.KEY_END,
    pygame.K_DELETE: imgui.Key.KEY_DELETE,
    pygame.K_BACKSPACE: imgui.Key.KEY_BACKSPACE,
    pygame.K_SPACE: imgui.Key.KEY_SPACE,
    pygame.K_ESCAPE: imgui.Key.KEY_ESCAPE,
    pygame.K_LEFT: imgui.Key.KEY_LEFT_ARROW,
    pygame.K_RIGHT: imgui.Key.KEY_RIGHT_ARROW,
    pygame.K_UP: imgui.Key.KEY_UP_ARROW,
    pygame.K_DOWN: imgui.Key.KEY_DOWN_ARROW,
    pygame.K_PAGEUP: imgui.Key.KEY_PAGE_UP,
    pygame.K_PAGEDOWN: imgui.Key.KEY_PAGE_DOWN,
    pygame.K_RETURN: imgui.Key.KEY_ENTER,
    pygame.K_KP_ENTER: imgui.Key.KEY_KEYPAD_ENTER,
    # For a text field's select all, copy, cut, redo and undo.
    pygame.K_a: imgui.Key.KEY_A,
    pygame.K_c: imgui.Key.KEY_C,
    pygame.K_x: imgui.Key.KEY_X,
    pygame.K_y: imgui.Key.KEY_Y,
    pygame.K_z: imgui.Key.KEY_Z,
}
_MODIFIERS = {
    pygame.KMOD_CTRL: imgui.Key.MOD_CTRL,
    pygame.KMOD_SHIFT: imgui.Key.MOD_SHIFT,
    pygame.KMOD_ALT: imgui.Key.MOD_ALT,
    pygame.KMOD_META: imgui.Key.MOD_SUPER,
}
_WORD_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE)  # With a Mac's Option.
_COPYING_KEYS = (imgui.Key.KEY_C, imgui.Key.KEY_X)
_BUTTONS = {pygame.BUTTON_LEFT: 0, pygame.BUTTON_RIGHT: 1, pygame.BUTTON_MIDDLE: 2}
_PAD_KEYS = {
    Button.A: imgui.Key.KEY_GAMEPAD_FACE_DOWN,
    Button.B: imgui.Key.KEY_GAMEPAD_FACE_RIGHT,
    Button.LEFT: imgui.Key.KEY_GAMEPAD_DPAD_LEFT,
    Button.RIGHT: imgui.Key.KEY_GAMEPAD_DPAD_RIGHT,
    Button.UP: imgui.Key.KEY_GAMEPAD_DPAD_UP,
    Button.DOWN: imgui.Key.KEY_GAMEPAD_DPAD_DOWN,
    Button.SCROLL_UP: imgui.Key.KEY_GAMEPAD_L_STICK_UP,  # Dear ImGui scrolls with that stick.
    Button.SCROLL_DOWN: imgui.Key.KEY_GAMEPAD_L_STICK_DOWN,
}
_NAVIGATING = imgui.ConfigFlags.NAV_ENABLE_KEYBOARD | imgui.ConfigFlags.NAV_ENABLE_GAMEPAD

_MOST_PASTED_CHARACTERS = 4096
_MOST_PASTED_IN_LINES = LONGEST_COMMENTS + 1  # So that its dialog can tell of too many.

# In a window of the usual size, text has the usual height. It grows more slowly than the window.
_USUAL_WIDTH_POINTS = 1150
_USUAL_HEIGHT_POINTS = 720
_USUAL_EM_POINTS = 15
_LEAST_EM_POINTS = 9
_CLICK_POINTS = 6  # That the pointer may move, within a click or a double click.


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


def _em_for(size: tuple[int, int], density: float, scale: float) -> int:
    """Return the height of ordinary text, in pixels, for a window's size and the user's scale."""
    width, height = size
    window_scale = min(width / _USUAL_WIDTH_POINTS, height / _USUAL_HEIGHT_POINTS) / density
    points = max(_LEAST_EM_POINTS, _USUAL_EM_POINTS * scale * window_scale**0.75)
    return round(points * density)


class Interface:
    """Dear ImGui's context. Controls are laid out between each `begin` and its `end`."""

    def __init__(self, palette: Palette) -> None:
        self._context = imgui.create_context()
        imgui.set_current_context(self._context)
        self.io = imgui.get_io()
        self.io.ini_filename = None
        self.io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        self.io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_VTX_OFFSET
        self.io.config_mac_osx_behaviors = keyboard.IS_MAC
        self.io.config_nav_escape_clear_focus_item = False
        regular = self.io.fonts.add_font_from_memory_ttf(asset("fonts/Inter-Regular.otf"))
        bold = self.io.fonts.add_font_from_memory_ttf(asset("fonts/Inter-SemiBold.otf"))
        self.theme = Theme(palette, 0, 1.0, regular, bold)  # `begin` gives it a size.
        self.is_choosing = False  # Whether a drop-down list is open.
        self._has_active_control = False

    @property
    def is_adjusting(self) -> bool:
        """Whether the user has hold of a control other than a text field, such as a slider."""
        return self._has_active_control and not self.io.want_text_input

    def handle(self, event: pygame.Event, pixels_per_unit: float) -> None:
        """Pass an event on to Dear ImGui, with its position turned into pixels."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._handle_mouse(event, pixels_per_unit)
        elif event.type == pygame.MOUSEWHEEL:
            self.io.add_mouse_wheel_event(-event.precise_x, event.precise_y)
        elif event.type == pygame.TEXTINPUT and self.io.want_text_input:
            self.io.add_input_characters_utf8(event.text)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._handle_key(event)
        elif event.type in (PAD_DOWN, PAD_UP) and event.button in _PAD_KEYS:
            self._handle_pad(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.io.clear_input_keys()

    def _handle_mouse(self, event: pygame.Event, pixels_per_unit: float) -> None:
        x, y = event.pos
        self.io.add_mouse_pos_event(x * pixels_per_unit, y * pixels_per_unit)
        if event.type != pygame.MOUSEMOTION and event.button in _BUTTONS:
            is_down = event.type == pygame.MOUSEBUTTONDOWN
            self.io.add_mouse_button_event(_BUTTONS[event.button], is_down)

    def _handle_key(self, event: pygame.Event) -> None:
        for bit, modifier in _MODIFIERS.items():
            self.io.add_key_event(modifier, bool(event.mod & bit))
        is_down = event.type == pygame.KEYDOWN
        key = keyboard.latin_key(event)
        is_alt_chord = is_down and event.mod & pygame.KMOD_ALT  # Alt+Enter must press no button.
        if key in _KEYS and (key in _WORD_KEYS or not is_alt_chord):
            self.io.add_key_event(_KEYS[key], is_down)
        if self.io.want_text_input and is_paste(event):
            self._paste()

    def _handle_pad(self, event: pygame.Event) -> None:
        """Pass on a release, or a press that is for the interface.

        A press that was for the game must not work a dialog that opens while it is held.
        """
        if event.type == PAD_UP:
            self.io.add_key_event(_PAD_KEYS[event.button], False)
        elif self.io.config_flags & _NAVIGATING:
            self.io.add_key_event(_PAD_KEYS[event.button], True)

    def _paste(self) -> None:
        """Type the clipboard's text into the active field: as one line, unless it takes many."""
        for modifier in (imgui.Key.MOD_CTRL, imgui.Key.MOD_SUPER):  # Or the text would be ignored.
            self.io.add_key_event(modifier, False)
        text = clipboard.read()
        if widgets.active_text_areas:
            text = text[:_MOST_PASTED_IN_LINES]
        else:
            text = text[:_MOST_PASTED_CHARACTERS].replace("\n", " ").strip()
        self.io.add_input_characters_utf8(text)

    def _share_copied_text(self) -> None:
        """Move what a text field has just copied from Dear ImGui's clipboard to the system's."""
        is_copying = self.io.key_ctrl and any(map(imgui.is_key_pressed, _COPYING_KEYS))
        if is_copying and self.io.want_text_input and (text := imgui.get_clipboard_text()):
            imgui.set_clipboard_text("")  # So that copying nothing does not bring it back.
            clipboard.write(text)

    def covers(self, pixel: complex) -> bool:
        """Return whether a click here belongs to the interface, rather than to the scene.

        Unlike Dear ImGui's own answer, this holds for a click straight after a move.
        """
        if self.is_choosing:
            return True
        return any(
            low.real <= pixel.real <= high.real and low.imag <= pixel.imag <= high.imag
            for low, high in widgets.windows_shown
        )

    def begin(
        self,
        size: tuple[int, int],
        density: float,
        seconds: float,
        palette: Palette,
        scale: float,
        *,
        keys: bool,
    ) -> None:
        """Start a frame, so many `seconds` after the last, with `density` pixels to a point.

        With `keys`, the arrows, Space, Enter and a gamepad work the interface, not the scene.
        """
        em = _em_for(size, density, scale)
        if (palette, em, density) != (self.theme.palette, self.theme.em, self.theme.density):
            self.theme = replace(self.theme, palette=palette, em=em, density=density)
            self.theme.apply()
        self.io.mouse_drag_threshold = _CLICK_POINTS * density
        self.io.mouse_double_click_max_dist = _CLICK_POINTS * density
        self.io.display_size = size
        self.io.delta_time = max(seconds, 1e-4)  # Dear ImGui insists that time passes.
        if keys:
            self.io.config_flags = _NAVIGATING
            self.io.backend_flags |= imgui.BackendFlags.HAS_GAMEPAD
        else:
            self.io.config_flags = imgui.ConfigFlags.NONE
            self.io.backend_flags &= ~imgui.BackendFlags.HAS_GAMEPAD  # It forgets what is held.
        widgets.windows_shown.clear()
        widgets.active_text_areas.clear()
        painter.images.clear()
        imgui.new_frame()  # type: ignore[no-untyped-call]
        imgui.push_font(self.theme.regular, em)

    def end(self) -> InterfaceFrame:
        """Finish the frame, and return what to draw."""
        self.is_choosing = imgui.is_popup_open("", imgui.PopupFlags.ANY_POPUP)
        self._has_active_control = imgui.is_any_item_active()
        self._share_copied_text()
        imgui.pop_font()
        imgui.render()
        return InterfaceFrame(imgui.get_draw_data(), dict(painter.images))

    def close(self) -> None:
        imgui.destroy_context(self._context)
