"""The screensaver through 200 changes of scene: resident memory and live OpenGL objects."""

import ctypes
import os

from game.app.destinations import ToSaver
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.content.scenes import scene_tables
from tests.benchmarks.measuring import report, resident, scratch_home
from tests.player import Player

KINDS = ("Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArray", "Program", "Shader")


def opengl_objects():
    """Asked of the driver, name by name."""
    gl = ctypes.CDLL("libGL.so.1")
    return sum(getattr(gl, f"glIs{kind}")(name) & 1 for kind in KINDS for name in range(1, 20_000))


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    scenes = tuple(scene_tables())
    with scratch_home(), Player((1920, 1080)) as player:
        player.go(ToSaver(ShowOptions(scenes, seconds=3), WakeDetector(None)))
        saver, levels = player.app.scene, []
        playlist = 2 * len(scenes)  # The lagoon comes every other time.
        for changes in range(playlist, 201):
            while saver.changes < changes:
                player.frames(seconds=0.25)
                player.forget_old_runners()
            levels.append(resident())
            if changes == playlist:
                objects = opengl_objects()
        report(
            f"most memory, against {levels[0]:.0f} MB after one playlist",
            max(levels) / levels[0],
            "×",
            most=1.1,
        )
        report(f"OpenGL objects, beyond {objects}", opengl_objects() - objects, most=0)
