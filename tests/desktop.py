"""Running the real program on a private X server, and looking at its window."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageGrab


@contextmanager
def running(*command, **options):
    with subprocess.Popen([sys.executable, *command], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def xdotool(line):
    return subprocess.run(["xdotool", *line.split()], capture_output=True, text=True).stdout.strip()


def eventually(look, seconds=40):
    deadline = time.monotonic() + seconds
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
    """At either side of the window, where the amoeba that shows during loading never is."""
    before = grab()
    time.sleep(0.4)
    columns = np.flatnonzero(before.any(axis=(0, 2)))
    quarter = len(columns) // 4
    if quarter == 0:
        return False
    sides = np.r_[columns[:quarter], columns[-quarter:]]
    return (abs(grab() - before)[:, sides] > 60).mean() > 0.001
