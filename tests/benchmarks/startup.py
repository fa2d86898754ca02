"""Starting the real window under Xvfb at 1080p: time to a moving world, and peak memory."""

import os
import subprocess
import sys
import tempfile
import time

from game.system.processes import SOURCE
from tests.benchmarks.measuring import report, scratch_home
from tests.xvfb import xvfb

# Runs the program until it has drawn so many frames of a world, or of creatures, and prints the
# peak of its memory.
WATCHER = """
import os, sys, squirm, game.app.loop
left, subject = int(sys.argv.pop(1)), sys.argv.pop(1)
real = game.app.loop.App.frame
def frame(app, *given):
    global left
    drawn = real(app, *given)
    if drawn and app.picture and (subject == "world" or len(app.picture.patches)):
        left -= 1
    if left == 0:
        print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)
    return drawn
game.app.loop.App.frame = frame
squirm.main()
"""


def run(program, *words, **environment):
    """Wall seconds, CPU seconds, and what it printed."""
    before, start = sum(os.times()[2:4]), time.perf_counter()
    command = [sys.executable, "-c", program, *words]
    out = subprocess.check_output(command, env=os.environ | environment, cwd=SOURCE)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before, out


def first_launch(subject, words, display):
    """Wall seconds, with no kernel compiled."""
    with tempfile.TemporaryDirectory() as cold:
        wall = run(WATCHER, "2", subject, *words.split(), **display, NUMBA_CACHE_DIR=cold)[0]
        time.sleep(2)  # For its compilers to notice that it has gone.
    return wall


def main():
    with xvfb("1920x1080") as display, scratch_home():
        measure(display)


def measure(display):
    print(f"  {os.cpu_count()} cores")
    for subject, words in (("creatures", ""), ("world", "sandbox --preset square-soup")):
        wall = first_launch(subject, words, display)
        report(f"first launch of `squirm {words}`, to moving {subject}", wall, "s")
    run("from game.compiling.workers import compile_workers; compile_workers().finish()")
    colds, warms = [], []
    for _ in range(7):
        colds.append(first_launch("world", "", display))
        warms.append(run(WATCHER, "2", "world", **display)[0])
    cold, warm = min(colds), min(warms)
    report(f"first launch to the menu ({cold:.2f} s), against a warm one", cold / warm, "×", most=1)
    imports = min(run("import pygame, moderngl, numba")[1] for _ in range(7))
    report("importing pygame, moderngl and numba", imports, "CPU s")
    for words in ("", "sandbox", "sandbox --preset square-soup"):
        warm = min(run(WATCHER, "2", "world", *words.split(), **display)[1] for _ in range(7))
        report(f"warm start of `squirm {words}` ({warm:.2f} s)", warm / imports, "×", most=3)
    for words, tiles in (
        ("", 0),
        ("sandbox", 0),
        ("saver", 0),
        ("sandbox --size 4096x4096", 4096**2),
    ):
        flags = ["--fullscreen"] * (words != "saver")
        peak = int(run(WATCHER, "200", "world", *words.split(), *flags, **display)[2]) * 1024 / 1e6
        report(f"peak memory of `squirm {words}`", peak, "MB", most=round(350 + 12 * tiles / 1e6))
