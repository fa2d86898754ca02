"""Random keys, clicks, drags and resizes, through the real scenes."""

import os
import random

import pygame
import pytest

from engine.recipe import Recipe
from game import controls
from game.content.levels import levels
from game.sandbox.exchange import Exchange
from game.scenes import routes
from game.storage.opening import open_file
from tests.worlds import DATA

CHORDS = [
    chord.lower().replace("esc", "escape").replace("enter", "return")
    for binding in controls.EVERYWHERE + controls.SWALLOW + controls.SANDBOX
    for chord in binding.keys.split(", ")
    if binding.action and not chord.startswith(("Wheel", "Right"))
] + [*"1234567890wasd", "up", "down", "left", "right", "return", "escape"] * 2
FILES = sorted(
    path for folder in ("patterns", "seats", "formats") for path in (DATA / folder).iterdir()
)
STARTS = {
    "title": (routes.title,),
    "sandbox": (routes.sandbox,),
    "aperiodic": (routes.sandbox, Recipe("penrose", size=(40, 24))),
    "plane": (routes.sandbox, open_file(DATA / "patterns/hex_p12.rle")),
    "swallow": (routes.swallow, levels()["bad-apples"]),
}


def meddle(player, chance):
    width, height = player.window.size
    point = complex(chance.uniform(-9, width + 9), chance.uniform(-9, height + 9))
    match chance.choices(
        ["key", "click", "move", "button", "wheel", "size", "file", "text", "blur"],
        [30, 12, 20, 14, 4, 1, 1, 2, 1],
    )[0]:
        case "key":
            player.hold(chord := chance.choice(CHORDS))
            if chance.random() < 0.95:
                player.hold(chord, pygame.KEYUP)
        case "click":
            player.drag(point)
        case "move":
            player.move(point)
        case "button":
            player.button(chance.choice([1, 1, 1, 2, 3]), down=chance.random() < 0.5)
        case "wheel":
            player.send(pygame.MOUSEWHEEL, precise_x=0, precise_y=chance.uniform(-9, 9))
        case "size":
            player.window.resize(
                chance.choice([(1, 1), (640, 360), (333, 500), (640, 90), (500, 400)])
            )
        case "file":
            player.clipboard = (path := chance.choice(FILES)).read_text(errors="replace")
            player.send(pygame.DROPFILE, file=str(path))
        case "text":
            player.send(pygame.TEXTINPUT, text=chance.choice(["0", "B2/S", "é%s##", "-"]))
        case "blur":
            player.send(pygame.WINDOWFOCUSLOST)


@pytest.mark.parametrize("start", STARTS)
def test_nothing_crashes(player, start, monkeypatch, tmp_path):
    """SQUIRM_MONKEY picks another seed."""
    chance, confirm = random.Random(start + os.environ.get("SQUIRM_MONKEY", "")), Exchange._confirm
    # It may browse anywhere, but it writes only here.
    monkeypatch.setattr(
        Exchange, "_confirm", lambda self, path: confirm(self, tmp_path / path.name)
    )
    player.window.resize((640, 360))
    player.go(*STARTS[start])

    for _ in range(600):
        meddle(player, chance)

    player.window.resize((640, 360))
    player.frames(3)
    assert player.pixels().std() > 1
