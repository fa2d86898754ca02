"""The real program in a real window, under Xvfb."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

from game.launching import LAUNCHER
from game.storage.autosave import autosave_path

HOST = """
import sys, pygame
pygame.display.init()
window = pygame.Window("host", (300, 200), (0, 0))
window.get_surface(); window.flip()
print(window.handle, flush=True)
sys.stdin.read()
"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen([sys.executable, *command], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def xdotool(line):
    return subprocess.run(["xdotool", *line.split()], capture_output=True, text=True).stdout.strip()


def eventually(look):
    deadline = time.monotonic() + 40
    while not (seen := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return seen


def grab():
    return np.asarray(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]), int)


def lit_size():
    lit = grab().any(axis=2)
    return int(lit.any(axis=0).sum()), int(lit.any(axis=1).sum())


def world_moves():
    """Off to the side, where the amoeba that shows during loading never is."""
    before, (width, _) = grab(), lit_size()
    time.sleep(0.4)
    return (abs(grab() - before)[:, : width // 4 + 1] > 60).mean() > 0.001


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
    assert autosave_path().exists() == bool(words)


def test_the_first_frame_comes_before_numba(display):
    spy = """
import sys, squirm, game.window
game.window.Window.flip = lambda window: sys.exit("numba" in sys.modules)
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


def test_alone_it_fills_the_screen_and_wakes(display):
    xdotool("mousemove 400 300")
    with running(LAUNCHER, "saver", "--scene", "blocks") as saver:
        eventually(world_moves)
        xdotool("mousemove_relative 2 1 sleep 0.2 mousemove_relative -- -1 -2")
        eventually(world_moves)
        assert (lit_size(), saver.poll()) == ((960, 540), None)

        xdotool("mousemove_relative 90 40")

        assert saver.wait(20) == 0
