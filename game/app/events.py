"""Who gets each event: a screensaver, the keys that work everywhere, a dialog, or the scene."""

import pygame

from game.app.context import AppContext
from game.app.scene import Scene
from game.ui.gamepad import PAD_DOWN, Button
from game.ui.help import Help
from game.ui.keys import EVERYWHERE, action_of

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, PAD_DOWN)
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_ON_LETTERS = ("help", "mute", "plain")  # Actions whose keys a text field needs.


def handle_event(event: pygame.Event, context: AppContext, scene: Scene) -> None:
    """Give an event to Dear ImGui, which sees them all, and then to whomever it is for."""
    context.interface.handle(event, context.window.density)
    if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
        context.quit()
    elif event.type in _POINTING:
        context.pointer = complex(*event.pos) * context.window.density

    detector = scene.wake_detector
    if detector is None:
        _route(event, context, scene)
        context.forget_closed_dialogs()
    elif detector.armed and scene.try_take_over(event):
        detector.on_taking_over()
    else:
        detector.handle(event)


def _route(event: pygame.Event, context: AppContext, scene: Scene) -> None:
    if _is_pad_going_back(event, context):
        _go_back(context, scene)
        return
    typing = context.interface.io.want_text_input
    general_action = action_of(event, EVERYWHERE)
    if general_action and not (typing and general_action in _ON_LETTERS):
        _act(general_action, context, scene)
        return
    if typing and event.type == pygame.KEYDOWN:
        return
    action = action_of(event, scene.bindings)
    if context.dialogs and event.type in _PRESSES:
        if action:
            context.dialogs[-1].shortcut(action)
        return
    context.keys.handle(event)
    scene.handle(event)
    if action:
        scene.act(action)


def _is_pad_going_back(event: pygame.Event, context: AppContext) -> bool:
    """Return whether a gamepad does what Esc does. Outside a dialog, B belongs to the scene."""
    if event.type != PAD_DOWN:
        return False
    if event.button == Button.B:
        return bool(context.dialogs)
    return bool(event.button == Button.START)


def _act(action: str, context: AppContext, scene: Scene) -> None:
    """Perform one of the actions that work everywhere."""
    settings = context.settings
    match action:
        case "back":
            _go_back(context, scene)
        case "help" if context.dialogs and isinstance(context.dialogs[-1], Help):
            context.dialogs[-1].dismiss()
        case "help":
            scene.show_help()
        case "fullscreen":
            settings.fullscreen = not context.window.fullscreen
            context.window.set_fullscreen(settings.fullscreen)
        case "screenshot":
            context.capture.ask_for_screenshot()
        case "mute":
            settings.muted = not settings.muted
            context.notices.tell("Sound off" if settings.muted else "Sound on")
        case "plain":
            context.toggle_plain()
        case "quit":
            context.quit()


def _go_back(context: AppContext, scene: Scene) -> None:
    """Close the innermost thing. A list, a slider or a panel's field sees to that itself."""
    interface = context.interface
    if interface.is_choosing:
        return
    if context.dialogs:
        if not interface.is_adjusting:
            context.dialogs[-1].dismiss()
    elif not interface.io.want_text_input:
        scene.act("back")
