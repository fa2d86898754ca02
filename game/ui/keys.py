"""Key bindings. The help and the tooltips are made from these tables."""

import sys
from typing import NamedTuple

import pygame

_CONTROL = pygame.KMOD_CTRL | (pygame.KMOD_META if sys.platform == "darwin" else 0)
_NAMES = {"escape": "Esc", "return": "Enter", "enter": "Enter"}
_SYMBOLS = "+=-.[]"


class Binding(NamedTuple):
    action: str  # Empty for a line that is only there for the help.
    keys: str
    about: str


EVERYWHERE = (
    Binding("back", "Esc", "Menu, back"),
    Binding("help", "H, F1", "Help"),
    Binding("fullscreen", "F11, Alt+Enter", "Fullscreen"),
    Binding("screenshot", "F12", "Screenshot"),
    Binding("mute", "M", "Mute"),
    Binding("plain", "V", "Plain view: the exact tiles"),
    Binding("quit", "Ctrl+Q", "Quit"),
)
SWALLOW = (
    Binding("", "Mouse, arrows, WASD", "Move; while the pen is open, herd"),
    Binding("", "Hold left button, Space", "Open the pen; let go to shut it"),
    Binding("fold", "Right button, X", "Fold the pen without shutting it"),
    Binding("retry", "R", "Try again"),
    Binding("pause", "P", "Pause"),
)
TIME_AND_VIEW = (
    Binding("pause", "Space, Enter", "Pause"),
    Binding("step", ".", "One tick"),
    Binding("faster", "+, =", "Faster"),
    Binding("slower", "-", "Slower"),
    Binding("zoom_in", "Wheel up, Page Up", "Zoom in"),
    Binding("zoom_out", "Wheel down, Page Down", "Zoom out"),
    Binding("", "Middle drag, arrows", "Pan"),
    Binding("fit", "F", "Fit the world in view"),
    Binding("palette", "C", "Next palette"),
    Binding("panel", "Tab", "Hide or show the panels"),
    Binding("focus", "F6", "Work the panel by keyboard"),
    Binding("record_gif", "F9", "Record a GIF"),
    Binding("record_mp4", "F10", "Record an MP4"),
)
EDITING = (
    Binding("", "Left, right drag", "Use the tool; erase"),
    Binding("", "1 to 0", "Choose a tool"),
    Binding("smaller", "[", "Smaller brush"),
    Binding("larger", "]", "Larger brush"),
    Binding("library", "L", "Pattern library"),
    Binding("turn", "R", "Turn the stamp"),
    Binding("turn_back", "Shift+R", "Turn it back"),
    Binding("flip", "X", "Flip the stamp"),
    Binding("select_all", "Ctrl+A", "Select all"),
    Binding("copy", "Ctrl+C", "Copy"),
    Binding("cut", "Ctrl+X", "Cut"),
    Binding("paste", "Ctrl+V", "Paste"),
    Binding("delete", "Delete, Backspace", "Empty the selection"),
    Binding("identify", "I", "Identify the selection"),
    Binding("undo", "Ctrl+Z", "Undo"),
    Binding("redo", "Ctrl+Y, Ctrl+Shift+Z", "Redo"),
)
WORLDS = (
    Binding("next_tiling", "T", "Next tiling"),
    Binding("reseed", "N", "Reseed"),
    Binding("presets", "P", "Presets"),
    Binding("clear", "Ctrl+N", "New, empty world"),
    Binding("recent", "Ctrl+R", "Recent worlds"),
    Binding("open", "Ctrl+O", "Open a file"),
    Binding("save", "Ctrl+S", "Save or export"),
)
SANDBOX = TIME_AND_VIEW + EDITING + WORLDS


def _chords(event: pygame.Event) -> list[str]:
    """What a key press could be called, most exact first."""
    typed = getattr(event, "unicode", "")
    if len(typed) == 1 and typed in _SYMBOLS:  # However this keyboard gets at it.
        return [typed]
    name = pygame.key.name(event.key)
    if event.key > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:  # No Latin letters.
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)
    name = _NAMES.get(name, name.title())
    held = "Ctrl+" * bool(event.mod & _CONTROL) + "Alt+" * bool(event.mod & pygame.KMOD_LALT)
    return [f"{held}Shift+{name}"] * bool(event.mod & pygame.KMOD_SHIFT) + [held + name]


def action_of(event: pygame.Event, bindings: tuple[Binding, ...]) -> str | None:
    for chord in _chords(event) if event.type == pygame.KEYDOWN else ():
        for binding in bindings:
            if binding.action and chord in binding.keys.split(", "):
                return binding.action
    return None


def digit_of(event: pygame.Event) -> int | None:
    """From 1 to 10, by place in the top row, unless the key is there for something else."""
    if event.type == pygame.KEYDOWN and not action_of(event, SANDBOX):
        digit = int(event.scancode) - pygame.KSCAN_1 + 1
        return digit if 1 <= digit <= 10 else None
    return None


def is_paste(event: pygame.Event) -> bool:
    return action_of(event, EDITING) == "paste"


def tip(action: str) -> str:
    binding = next(each for each in EVERYWHERE + SANDBOX if each.action == action)
    return f"{binding.about}  ({binding.keys})"


class HeldKeys:
    """Movement goes by where keys are, not by what is written on them."""

    _ARROWS = (pygame.KSCAN_RIGHT, pygame.KSCAN_DOWN, pygame.KSCAN_LEFT, pygame.KSCAN_UP)
    _WASD = (pygame.KSCAN_D, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_W)

    def __init__(self) -> None:
        self.down: set[int] = set()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.down.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self.down.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.down.clear()

    def heading(self, *, letters: bool) -> complex:
        way = 0j
        for quarter, keys in enumerate(zip(self._ARROWS, self._WASD, strict=True)):
            way += 1j**quarter * bool(self.down.intersection(keys[: 1 + letters]))
        return way / abs(way) if way else 0j
