"""Random keys, clicks, drags and resizes, through the real scenes."""

import os
import random
import threading
from contextlib import contextmanager
from itertools import cycle
from unittest import mock

import pygame
import pytest

from engine.formats.saved import write_saved
from engine.recipes.recipe import Recipe
from engine.swallow.descent.run import Run
from engine.world import World
from game.app.destinations import ToDescent, ToLagoon, ToLevel, ToSandbox, ToTitle
from game.content.levels import levels
from game.look.camera import Camera
from game.render.screen import Screen
from game.running.runner import WorldRunner
from game.sandbox.import_export import ImportExport
from game.sandbox.runner import SandboxRunner
from game.storage.folders import data_folder
from game.storage.opening import open_file
from game.storage.recent import recent_worlds
from game.ui import keys, widgets
from tests.lagoons import small_recipe
from tests.player import Player
from tests.worlds import DATA, opened

SEED = os.environ.get("SQUIRM_MONKEY", "")  # Set it to try others.
CHORDS = [
    chord.lower().replace("esc", "escape").replace("enter", "return")
    for binding in keys.EVERYWHERE + keys.SWALLOW + keys.SANDBOX + keys.LAGOON
    for chord in binding.keys.split(", ")
    if binding.action and not chord.startswith(("Wheel", "Right"))
] + [*"1234567890wasd", "up", "down", "left", "right", "return", "escape"] * 2
SANDBOX_DIALOGS = (
    "new_world",
    "go_to",
    "notes",
    "presets",
    "rule_wall",
    "survey",
    "library",
    "keep",
)
FILES = sorted(
    path for folder in ("patterns", "seats", "formats") for path in (DATA / folder).iterdir()
)
STARTS = {
    "title": ToTitle(),
    "sandbox": ToSandbox.usual(),
    "aperiodic": ToSandbox(Recipe("spectre", size=(40, 24))),
    "plane": ToSandbox(open_file(DATA / "patterns/hex_p12.rle")),
    "far plane": ToSandbox(Recipe(size=(20, 20), edges="open"), ticks=10**25),
    "lagoon": ToLagoon(),
    "sandbox lagoon": ToSandbox(small_recipe()),
    "swallow": ToLevel(levels()["bad-apples"]),
    "descent": ToDescent(Run(seed=1, depth=2, cells=90, choosing=True)),
}


def meddle(player, rng):
    width, height = player.window.size
    point = complex(rng.uniform(-9, width + 9), rng.uniform(-9, height + 9))
    match rng.choices(
        ["key", "click", "move", "button", "wheel", "size", "file", "text", "blur"],
        [30, 12, 20, 14, 4, 1, 1, 2, 1],
    )[0]:
        case "key":
            player.hold(chord := rng.choice(CHORDS))
            if rng.random() < 0.95:
                player.hold(chord, pygame.KEYUP)
        case "click":
            player.drag(point)
        case "move":
            player.move(point)
        case "button":
            player.button(rng.choice([1, 1, 1, 2, 3]), down=rng.random() < 0.5)
        case "wheel":
            player.send(pygame.MOUSEWHEEL, precise_x=0, precise_y=rng.uniform(-9, 9))
        case "size":
            player.window.resize(
                rng.choice([(1, 1), (640, 360), (333, 500), (640, 90), (500, 400)])
            )
        case "file":
            player.clipboard = (path := rng.choice(FILES)).read_text(errors="replace")
            player.send(pygame.DROPFILE, file=str(path))
        case "text":
            player.send(pygame.TEXTINPUT, text=rng.choice(["0", "B2/S", "é%s##", "-", "1e20"]))
        case "blur":
            player.send(pygame.WINDOWFOCUSLOST)


@contextmanager
def threads_keeping_apart():
    """Fail if the window's thread looks at any world, or another thread moves a camera."""

    def on_window_thread():
        return threading.current_thread() is threading.main_thread()

    def look_at_world(world, name):
        assert not on_window_thread(), f"the window read world.{name}"
        return object.__getattribute__(world, name)

    def move_camera(camera, name, view):
        assert on_window_thread() or name not in vars(camera), "a job moved the camera"
        object.__setattr__(camera, name, view)

    with (
        mock.patch.object(World, "__getattribute__", look_at_world),
        mock.patch.object(Camera, "__setattr__", move_camera),
    ):
        yield


def check_reopens(world):
    copy = opened(write_saved(world))
    assert write_saved(copy) == write_saved(world)


def check_history(document):
    """Go back to the first step and on to the last, through worlds that all open again."""
    history, world = document.history, document.world
    steps = len(history.past) + len(history.future)
    while step := history.undo(world, None):
        world = step[0]
    walked = 0
    while step := history.redo(world, None):
        world = step[0]
        check_reopens(world)
        walked += 1
    assert walked == steps


@pytest.fixture(autouse=True)
def harmless(monkeypatch, tmp_path):
    """It may browse anywhere, but it writes only here."""
    confirm = ImportExport._confirm
    monkeypatch.setattr(
        ImportExport, "_confirm", lambda self, path: confirm(self, tmp_path / path.name)
    )
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture(autouse=True)
def draw_one_frame_in_three(monkeypatch):
    """Every frame is still painted and laid out. Software OpenGL would take most of the time."""

    def now_and_then(draw):
        turns = cycle([draw, lambda *_: None, lambda *_: None])
        return lambda *given: next(turns)(*given)

    for name in ("draw", "draw_interface"):
        monkeypatch.setattr(Screen, name, now_and_then(getattr(Screen, name)))


@pytest.mark.parametrize(
    ("start", "threads"),
    [
        *((start, "in step") for start in STARTS),
        ("sandbox", "racing"),
        ("plane", "racing"),
        ("lagoon", "racing"),
    ],
)
def test_nothing_crashes_and_every_world_opens_again(start, threads):
    rng = random.Random(start + threads + SEED)
    patience = WorldRunner.patience if threads == "racing" else 600
    with threads_keeping_apart(), Player((640, 360), patience) as player:
        player.go(STARTS[start])
        for _ in range(600):
            meddle(player, rng)
        player.window.resize((640, 360))
        for _ in range(3):
            player.move(320 + 180j)  # An event has the frame drawn, even if it is like the last.
        assert player.pixels().std() > 1

    assert sandboxes_of(player) or start in ("title", "lagoon", "swallow", "descent")
    check_what_is_left(player)


def fiddle_with_tool(player, rng):
    """Drag it about the world, among the keys that wind time and move what is selected."""
    points = [complex(rng.uniform(60, 420), rng.uniform(80, 300)) for _ in range(3)]
    player.drag(*points[: rng.randint(1, 3)])
    player.press(rng.choice([*".,,rxsia", "home", "space", "ctrl+z", "left", "return", "shift+f"]))


def fiddle_with_dialog(player, rng):
    """Click, type and press keys within it."""
    low, high = widgets.windows_shown[-1]
    point = complex(rng.uniform(low.real, high.real), rng.uniform(low.imag, high.imag))
    match rng.choice(["click", "click", "key", "text"]):
        case "click":
            player.drag(point)
        case "key":
            player.press(rng.choice(["tab", "down", "right", "return", "delete"]))
        case "text":
            player.send(pygame.TEXTINPUT, text=rng.choice(["7", "p2", "é%s##\\"]))


@pytest.mark.parametrize("start", ["sandbox", "aperiodic", "plane"])
def test_every_tool_of_the_sandbox_is_fiddled_with(start):
    rng = random.Random(start + SEED)

    with threads_keeping_apart(), Player((640, 360)) as player:
        player.go(STARTS[start])
        toolbox = player.app.scene.state.toolbox
        for name in rng.sample(list(toolbox.tools), len(toolbox.tools)):
            toolbox.choose(name)
            for _ in range(3):
                fiddle_with_tool(player, rng)
        assert player.runner.readout.can_undo

    check_what_is_left(player)


@pytest.mark.parametrize("action", SANDBOX_DIALOGS)
def test_every_dialog_of_the_sandbox_is_fiddled_with(action):
    rng = random.Random(action + SEED)

    with threads_keeping_apart(), Player((640, 360)) as player:
        player.go(STARTS["plane"])
        player.press("ctrl+a")
        player.app.scene.act(action)
        player.until(lambda: player.dialog)
        player.frames(2)
        for _ in range(12):
            if player.dialog:
                fiddle_with_dialog(player, rng)

    check_what_is_left(player)


def sandboxes_of(player):
    return [runner for runner in player.runners if isinstance(runner, SandboxRunner)]


def check_what_is_left(player):
    for runner in sandboxes_of(player):
        document = runner._worker.simulation.document
        check_reopens(document.world)
        check_history(document)
    for recent in recent_worlds():
        check_reopens(opened(recent.path.read_bytes()))
    for path in data_folder().glob("lagoon*.squirm"):
        check_reopens(opened(path.read_bytes()))
