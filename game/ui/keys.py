"""Key bindings. The help and the tooltips are made from these tables."""

from typing import NamedTuple

import pygame

from game.ui.keyboard import as_labelled, chords, control_scancodes

# The keys that head each way, by where they are: an arrow, and one of WASD.
_HEADINGS = (
    (1, pygame.KSCAN_RIGHT, pygame.KSCAN_D),
    (1j, pygame.KSCAN_DOWN, pygame.KSCAN_S),
    (-1, pygame.KSCAN_LEFT, pygame.KSCAN_A),
    (-1j, pygame.KSCAN_UP, pygame.KSCAN_W),
)


class Binding(NamedTuple):
    """An action, the keys that ask for it, and what the help says of it."""

    action: str  # Empty for a line that is only there for the help.
    keys: str  # Chords such as "Ctrl+Shift+Z", with ", " between them.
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
    Binding("", "Left button, Space", "Open and shut the pen"),
    Binding("fold", "Right button, X", "Fold the pen without shutting it"),
    Binding("retry", "R", "Try again; in a Descent, once it is over"),
    Binding("pause", "P", "Pause"),
    Binding("", "Gamepad stick, d-pad", "Move and herd"),
    Binding("", "Gamepad A, right trigger", "Open and shut the pen"),
    Binding("", "Gamepad B or X", "Fold the pen"),
    Binding("", "Gamepad Start", "Pause"),
)
LAGOON = (
    Binding("", "Click", "Follow a creature"),
    Binding("next", "N", "Follow one of the next species"),
    Binding("rename", "R", "Rename its species"),
    Binding("play", "Enter", "Take over a hunter"),
    Binding("tree", "T", "Family tree"),
    Binding("graphs", "G", "Graphs"),
    Binding("chronicle", "C", "Chronicle"),
    Binding("sow", "S", "Sow food by dragging"),
    Binding("", "Right drag", "Sow food"),
    Binding("scatter", "Shift+S", "Sow in the middle of the view"),
    Binding("", "Drag, arrows", "Pan"),
    Binding("zoom_in", "Wheel up, Page Up", "Zoom in"),
    Binding("zoom_out", "Wheel down, Page Down", "Zoom out"),
    Binding("fit", "F", "Show it all"),
    Binding("pause", "Space, P", "Pause"),
    Binding("faster", "+, =", "Faster"),
    Binding("slower", "-", "Slower"),
)
LAGOON_HUNTER = (
    *SWALLOW[:3],
    Binding("pause", "P", "Pause"),
    Binding("", "Esc", "Give the hunter back"),
)
TIME = (
    Binding("pause", "Space, Enter", "Play or pause"),
    Binding("step", ".", "One tick on: the full stop"),
    Binding("step_back", ",", "One tick back: the comma"),
    Binding("reset", "Home", "Back to what was drawn"),
    Binding("to_end", "End", "On to the latest tick"),
    Binding("leap", "G", "Leap ahead"),
    Binding("go_to", "Shift+G", "Go to a tick"),
    Binding("faster", "+, =", "Faster"),
    Binding("slower", "-", "Slower"),
    Binding("undo", "Ctrl+Z", "Undo"),
    Binding("redo", "Ctrl+Y, Ctrl+Shift+Z", "Redo"),
)
VIEW = (
    Binding("zoom_in", "Wheel up, Page Up", "Zoom in"),
    Binding("zoom_out", "Wheel down, Page Down", "Zoom out"),
    Binding("", "Middle or Ctrl drag, arrows", "Pan"),
    Binding("fit", "F", "Fit the world in view"),
    Binding("keep_in_view", "Shift+F", "Keep it all in view"),
    Binding("follow", "J", "Follow a ship or creature"),
    Binding("palette", "C", "Next palette"),
    Binding("side_panel", "B", "Side panel"),
    Binding("panel", "Tab", "Hide or show every panel"),
    Binding("focus", "F6", "Work the panel by keyboard"),
)
DRAWING = (
    Binding("", "Drag", "Use the tool"),
    Binding("", "Right or Shift drag", "Erase"),
    Binding("", "1 to 0", "Choose a tool"),
    Binding("pencil_tool", "D", "Pencil"),
    Binding("next_fixture", "O", "Tap, drain, food"),
    Binding("inspect_tool", "Y", "Why a tile lives or dies"),
    Binding("next_shape", "S", "Freehand, line, box, fill"),
    Binding("smaller", "[", "Smaller brush"),
    Binding("larger", "]", "Larger brush"),
    Binding("key_cursor", "A", "Draw with arrows and Enter"),
)
SELECTION = (
    Binding("select_all", "Ctrl+A", "Select all"),
    Binding("copy", "Ctrl+C", "Copy"),
    Binding("cut", "Ctrl+X", "Cut"),
    Binding("paste", "Ctrl+V", "Paste"),
    Binding("delete", "Delete, Backspace", "Empty the selection"),
    Binding("", "Drag, arrows", "Move it"),
    Binding("turn", "R", "Turn it, or the stamp"),
    Binding("turn_back", "Shift+R", "Turn it back"),
    Binding("flip", "X", "Flip it, or the stamp"),
    Binding("identify", "I", "Identify it"),
    Binding("keep", "K", "Keep it in the library"),
)
WORLDS = (
    Binding("presets", "P", "Presets"),
    Binding("new_world", "Ctrl+N", "New, empty world"),
    Binding("next_tiling", "T", "Next tiling"),
    Binding("reseed", "N", "Reseed"),
    Binding("recent", "Ctrl+R", "Recent worlds"),
    Binding("open", "Ctrl+O", "Open a file"),
    Binding("save", "Ctrl+S", "Save or export"),
    Binding("notes", "E", "Edit its name and notes"),
)
DISCOVERING = (
    Binding("rule_wall", "W", "Wall of nearby rules"),
    Binding("survey", "U", "Survey this rule"),
    Binding("library", "L", "Pattern library"),
    Binding("record_gif", "F9", "GIF, of any selection"),
    Binding("record_loop", "Shift+F9", "GIF of its one period"),
    Binding("record_mp4", "F10", "MP4"),
)
SANDBOX = TIME + VIEW + DRAWING + SELECTION + WORLDS + DISCOVERING


def action_of(event: pygame.Event, bindings: tuple[Binding, ...]) -> str | None:
    """Return the action that this event asks for, if it is the press of a bound key."""
    if event.type != pygame.KEYDOWN:
        return None
    for chord in chords(event):
        for binding in bindings:
            if binding.action and chord in binding.keys.split(", "):
                return binding.action
    return None


def digit_of(event: pygame.Event) -> int | None:
    """Return a pressed key's place in the top row, from 1 to 10, unless it has another use."""
    if event.type != pygame.KEYDOWN or action_of(event, SANDBOX):
        return None
    place = int(event.scancode) - pygame.KSCAN_1 + 1
    return place if 1 <= place <= 10 else None


def is_paste(event: pygame.Event) -> bool:
    return action_of(event, SELECTION) == "paste"


def arrow_of(event: pygame.Event) -> complex | None:
    """Return the way that an arrow key points, if this event is its press or its release."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        for way, arrow, _letter in _HEADINGS:
            if event.scancode == arrow:
                return way
    return None


def tip(action: str) -> str:
    """Return the tooltip for an action of the sandbox: what it does, and its keys."""
    for binding in EVERYWHERE + SANDBOX:
        if binding.action == action:
            return f"{binding.about}  ({as_labelled(binding.keys)})"
    raise KeyError(action)


class HeldKeys:
    """The keys that are down. Movement goes by where they are, not by what is written on them."""

    def __init__(self) -> None:
        self.down: set[int] = set()  # Scancodes.

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.down.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self.down.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.down.clear()

    @property
    def has_shift(self) -> bool:
        return bool(self.down & {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT})

    @property
    def has_control(self) -> bool:
        """Whether Ctrl is down, or a Mac's Command."""
        return bool(self.down & control_scancodes())

    def heading(self, *, letters: bool) -> complex:
        """Return the way that the arrows point, of length 1 or 0. With `letters`, WASD count."""
        total = 0j
        for way, arrow, letter in _HEADINGS:
            if arrow in self.down or (letters and letter in self.down):
                total += way
        return total / abs(total) if total else 0j
