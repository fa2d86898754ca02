"""A Mac's keys, with Dear ImGui in its Mac mode, and the keys of other layouts."""

from contextlib import ExitStack
from dataclasses import dataclass
from unittest import mock

import pygame
import pytest
from slimgui import imgui

from game.ui import keys
from game.ui.dialogs import Dialog


@pytest.fixture
def mac(monkeypatch):
    """It must come before the player."""
    monkeypatch.setattr("game.ui.keyboard.IS_MAC", True)


@pytest.fixture(params=["ctrl", "cmd"])
def control(request):
    """The key for shortcuts, on a PC and then on a Mac. It must come before the player."""
    if request.param == "cmd":
        request.getfixturevalue("mac")
    return request.param


@dataclass
class Field(Dialog):
    text: str = ""
    title: str = "Field"

    def lay_out(self, theme):
        if self.is_new:
            imgui.set_keyboard_focus_here()
        _, self.text = imgui.input_text("##field", self.text)


def field_with(player, text):
    field = Field()
    player.context.open(field)
    player.frames(4)
    player.send(pygame.TEXTINPUT, text=text)
    return field


def key_event(written, place, *, mod=0, typed=None, kind=pygame.KEYDOWN):
    """The key with this `written` on it, in the `place` of an American one."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    return pygame.Event(
        kind, key=ord(written), scancode=scancode, mod=mod, unicode=typed or written
    )


def words_shown(player):
    words = []

    def spy_on(name):
        real = getattr(imgui, name)

        def spy(*arguments, **options):
            words.extend(each for each in arguments if isinstance(each, str))
            return real(*arguments, **options)

        return mock.patch.object(imgui, name, spy)

    with ExitStack() as spies:
        for name in ("calc_text_size", "checkbox", "text_colored", "text_wrapped"):
            spies.enter_context(spy_on(name))
        player.frames(1)
    return " ".join(words)


def test_a_field_pastes_copies_cuts_and_undoes_with_the_systems_clipboard(control, player):
    field = field_with(player, "one ")
    player.clipboard = "two"

    player.press(f"{control}+v")
    assert field.text == "one two"

    player.press(f"{control}+a", f"{control}+c")
    assert player.clipboard == "one two"

    player.clipboard = ""
    player.press(f"{control}+x")
    assert (field.text, player.clipboard) == ("", "one two")

    player.press(f"{control}+z")
    assert field.text == "one two"


def test_option_and_delete_takes_a_word(mac, player):
    field = field_with(player, "one two")

    player.press("alt+backspace")

    assert field.text == "one "


def test_a_mac_has_its_own_key_for_fullscreen_and_keeps_the_systems(mac, player):
    player.press("ctrl+cmd+f")
    assert not player.window.fullscreen

    player.press("cmd+f")
    assert player.window.fullscreen

    player.press("alt+return")
    assert not player.window.fullscreen


def test_a_mac_is_told_of_its_own_keys(mac, paused):
    shown = keys.tip("undo")
    paused.press("h")
    shown += words_shown(paused)
    paused.press("escape", "escape")
    shown += words_shown(paused)
    paused.click("##Settings")
    shown += words_shown(paused)

    for words in ("(Cmd+Z)", "Cmd+F, Option+Enter", "hold Cmd and drag", "Fullscreen  (Cmd+F)"):
        assert words in shown
    for name in ("Ctrl", "Alt", "F11"):
        assert name not in shown


def test_cmd_and_a_drag_pans(mac, paused):
    navigation = paused.app.scene.state.navigation
    before = navigation.view

    paused.send(pygame.KEYDOWN, key=pygame.K_LMETA, scancode=pygame.KSCAN_LGUI, mod=0)
    paused.drag(400 + 200j, 460 + 200j)

    assert navigation.view.centre == pytest.approx(before.centre - 60 / before.zoom)
    assert not paused.world.life.any()


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (key_event("\N{CYRILLIC SMALL LETTER HA}", "LEFTBRACKET"), "smaller"),  # Russian.
        (key_event("ъ", "RIGHTBRACKET"), "larger"),
        (key_event("\N{CYRILLIC SMALL LETTER BE}", "COMMA"), "step_back"),
        (key_event("ю", "PERIOD"), "step"),
        (key_event("я", "Z", mod=pygame.KMOD_LCTRL), "undo"),
        (key_event("ü", "LEFTBRACKET"), None),  # German.
        (key_event("8", "8", mod=pygame.KMOD_RALT, typed="["), "smaller"),
        (key_event("z", "W", mod=pygame.KMOD_LCTRL), "undo"),  # French.
        (key_event(";", "COMMA", mod=pygame.KMOD_LSHIFT, typed="."), "step"),
    ],
)
def test_keys_of_other_layouts(player, event, action):
    assert keys.action_of(event, keys.SANDBOX) == action


def test_a_field_takes_shortcuts_in_russian(player):
    field = field_with(player, "слово")

    for written, place in (("ф", "A"), ("ч", "X")):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            player.frames(2, key_event(written, place, mod=pygame.KMOD_LCTRL, kind=kind))

    assert (field.text, player.clipboard) == ("", "слово")
