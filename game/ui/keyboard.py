"""What a key is called, on any layout and on a Mac.

The code names keys as a PC does. On a Mac, Cmd does all that Ctrl does, and is the one shown.
"""

import sys

import pygame

IS_MAC = sys.platform == "darwin"

_OUR_NAMES = {"escape": "Esc", "return": "Enter", "enter": "Enter"}  # By pygame's.
_MAC_NAMES = {"Ctrl": "Cmd", "Alt": "Option", "F11": "Cmd+F"}  # A Mac keeps F11 for itself.
_SYMBOLS = ("+", "=", "-", ".", ",", "[", "]")
_OTHER_ALPHABETS = range(0x370, 0x1E00)  # Unicode from Greek on, to where Latin resumes.
_AMERICAN_KEYS = {  # By scancode.
    **{pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)},
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
}


def as_labelled(text: str) -> str:
    """Return words that name keys, with the names that this machine's keyboard has for them."""
    if IS_MAC:
        for name, mac_name in _MAC_NAMES.items():
            text = text.replace(name, mac_name)
    return text


def latin_key(event: pygame.Event) -> int:
    """Return an event's key. One of another alphabet goes by the American key in its place."""
    key = int(event.key)
    if key in _OTHER_ALPHABETS:
        return _AMERICAN_KEYS.get(event.scancode, key)
    return key


def control_scancodes() -> set[int]:
    """Return the places of the keys that count as Ctrl."""
    scancodes = {pygame.KSCAN_LCTRL, pygame.KSCAN_RCTRL}
    if IS_MAC:
        scancodes |= {pygame.KSCAN_LGUI, pygame.KSCAN_RGUI}
    return scancodes


def chords(event: pygame.Event) -> list[str]:
    """Return what a key press could be called in the tables of bindings, most exact first."""
    typed = getattr(event, "unicode", "")
    if typed in _SYMBOLS:  # It does not matter which keys this keyboard needs for it.
        return [typed]
    name = pygame.key.name(latin_key(event))
    name = _OUR_NAMES.get(name, name.title())
    has_control = event.mod & pygame.KMOD_CTRL
    has_command = IS_MAC and event.mod & pygame.KMOD_META
    if has_command and has_control:  # These are the system's, such as its own fullscreen.
        return []
    if has_command and name == "F":
        return ["F11"]
    held = ""
    if has_control or has_command:
        held += "Ctrl+"
    if event.mod & (pygame.KMOD_ALT if IS_MAC else pygame.KMOD_LALT):  # A PC's right one is AltGr.
        held += "Alt+"
    if event.mod & pygame.KMOD_SHIFT:
        return [f"{held}Shift+{name}", held + name]
    return [held + name]
