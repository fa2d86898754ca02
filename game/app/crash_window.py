"""A plain window that shows the news of a crash. It runs in a process of its own.

It needs no OpenGL, which may be what is broken, nor SDL's message box, which a bare X11 lacks.
"""

import io

import pygame

from game.content.reading import asset

_PAPER = "#0b1626"
_INK = "#e8f1f8"
_FONT_PIXELS = 16
_LINE_PIXELS = round(1.6 * _FONT_PIXELS)
_WRAP_PIXELS = 860
_MARGIN_PIXELS = 28
_CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


def main(words: list[str]) -> None:
    """Show the message, which is the only argument, until it is dismissed."""
    pygame.display.init()
    text = _rendered(f"{words[0]}\n\nPress Enter to close this.")
    with_margins = text.get_rect().inflate(2 * _MARGIN_PIXELS, 2 * _MARGIN_PIXELS)
    pygame.display.set_caption("Squirm")
    screen = pygame.display.set_mode(with_margins.size)
    while True:
        screen.fill(_PAPER)
        screen.blit(text, (_MARGIN_PIXELS, _MARGIN_PIXELS))
        pygame.display.flip()
        if _dismisses(pygame.event.wait()):
            return


def _rendered(message: str) -> pygame.Surface:
    pygame.font.init()
    font_file = io.BytesIO(asset("fonts/Inter-Regular.otf"))
    font = pygame.Font(font_file, _FONT_PIXELS)
    font.set_linesize(_LINE_PIXELS)
    return font.render(message, antialias=True, color=_INK, wraplength=_WRAP_PIXELS)


def _dismisses(event: pygame.Event) -> bool:
    if event.type == pygame.KEYDOWN:
        return event.key in _CLOSING_KEYS
    return event.type == pygame.QUIT
