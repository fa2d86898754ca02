"""A plain window that shows the news of a crash. It runs in a process of its own.

It needs no OpenGL, which may be what is broken, nor SDL's message box, which a bare X11 lacks.
"""

import io

import pygame

from game.content.reading import asset

_PAPER, _INK = "#0b1626", "#e8f1f8"
_TEXT_SIZE, _TEXT_WIDTH, _MARGIN = 16, 860, 28  # Pixels.
_CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


def main(words: list[str]) -> None:
    """Show the one word, which is the message, until it is dismissed."""
    pygame.display.init()
    pygame.font.init()
    font = pygame.Font(io.BytesIO(asset("fonts/Inter-Regular.otf")), _TEXT_SIZE)
    font.set_linesize(round(1.6 * _TEXT_SIZE))
    text = font.render(f"{words[0]}\n\nPress Enter to close this.", True, _INK, None, _TEXT_WIDTH)
    pygame.display.set_caption("Squirm")
    screen = pygame.display.set_mode(text.get_rect().inflate(2 * _MARGIN, 2 * _MARGIN).size)
    while True:
        screen.fill(_PAPER)
        screen.blit(text, (_MARGIN, _MARGIN))
        pygame.display.flip()
        event = pygame.event.wait()
        closing_key = event.type == pygame.KEYDOWN and event.key in _CLOSING_KEYS
        if closing_key or event.type == pygame.QUIT:
            return
