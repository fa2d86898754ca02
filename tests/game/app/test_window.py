"""The real program in a real window, under Xvfb."""

import json
import os
import signal
import subprocess
import sys

import pytest

from game.storage.folders import data_folder
from game.storage.recent import recent_worlds
from game.system.processes import LAUNCHER
from tests.desktop import eventually, lit_size, running, world_moves, xdotool

HOST = """
import sys, pygame
pygame.display.init()
window = pygame.Window("host", (300, 200), (0, 0))
window.get_surface(); window.flip()
print(window.handle, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("words", ["", "sandbox --preset rhombille-soup"])
def test_it_starts_moves_resizes_and_quits(display, words):
    with running(LAUNCHER, *words.split(), stderr=subprocess.PIPE) as squirm:
        eventually(world_moves)
        window = xdotool("search --onlyvisible --class squirm")
        xdotool(f"windowsize {window} 600 400")
        eventually(lambda: lit_size() == (600, 400))
        eventually(world_moves)
        xdotool(f"windowfocus --sync {window} sleep 0.3 key ctrl+q")

        assert squirm.wait(60) == 0
        assert b"Traceback" not in squirm.stderr.read()
    assert len(recent_worlds()) == bool(words)


def test_the_first_frame_comes_before_numba(display):
    spy = """
import sys, squirm, game.app.window
real = game.app.window.Window.flip
def flip(window):
    too_early = "numba" in sys.modules
    real(window)  # Mesa can deadlock if the program ends with a frame half drawn.
    sys.exit(too_early)
game.app.window.Window.flip = flip
squirm.main()
"""
    environment = os.environ | {"PYTHONPATH": str(LAUNCHER.parent)}

    assert subprocess.run([sys.executable, "-c", spy], env=environment, timeout=60).returncode == 0


@pytest.mark.parametrize("way", ["flag", "environment"])
def test_the_saver_lives_in_the_window_it_is_given(display, way, home):
    with running("-c", HOST, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        handle = int(host.stdout.readline())
        bare = {
            name: os.environ[name] for name in ("DISPLAY", "NUMBA_CACHE_DIR", "NUMBA_BOUNDSCHECK")
        }
        bare |= {"HOME": "/dev/null/nowhere", "XSCREENSAVER_WINDOW": str(handle) * (way != "flag")}
        words = ["--window-id", hex(handle)] if way == "flag" else ["-root"]
        with running(LAUNCHER, "saver", "--scene", "blocks", *words, env=bare) as saver:
            eventually(world_moves)
            assert lit_size() == (300, 200)
            xdotool(f"windowsize {handle} 500 320")
            eventually(lambda: lit_size() == (500, 320))

            saver.terminate() if way == "flag" else host.kill()

            assert saver.wait(20) in ([-signal.SIGTERM] if way == "flag" else [0, 1])


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGTERM in a host's window", "the host goes"])
def test_the_lagoon_is_kept_however_the_saver_ends(display, ending):
    with running("-c", HOST, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        handle = host.stdout.readline().strip().decode()
        words = ["--window"] if ending == "SIGTERM" else ["--window-id", handle]
        with running(LAUNCHER, "saver", "--speed", "2", *words) as saver:
            eventually(world_moves)
            eventually(world_moves)
            path = data_folder() / "lagoon.squirm"
            kept_tick = json.loads(path.read_bytes())["tick"] if path.exists() else 0

            host.kill() if ending == "the host goes" else saver.terminate()
            saver.wait(20)

    assert json.loads(path.read_bytes())["tick"] > kept_tick


def test_alone_it_fills_the_screen_and_wakes(display):
    xdotool("mousemove 400 300")
    with running(LAUNCHER, "saver", "--scene", "blocks") as saver:
        eventually(world_moves)
        xdotool("mousemove_relative 2 1 sleep 0.2 mousemove_relative -- -1 -2")
        eventually(world_moves)
        assert (lit_size(), saver.poll()) == ((960, 540), None)

        xdotool("mousemove_relative 90 40")

        assert saver.wait(20) == 0


def test_with_no_opengl_driver_it_says_what_to_install(display, tmp_path):
    environment = os.environ | {"LIBGL_DRIVERS_PATH": str(tmp_path), "GALLIUM_DRIVER": "none"}

    ended = subprocess.run(
        [sys.executable, LAUNCHER], env=environment, capture_output=True, text=True, timeout=60
    )

    assert ended.returncode == 2
    assert "libgl1-mesa-dri" in ended.stderr
    assert "X Error" not in ended.stderr
