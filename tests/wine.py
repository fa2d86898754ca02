"""Run Squirm as a Windows program, under Wine. Neither pytest nor CI runs this.

    .venv/bin/python -m tests.wine FOLDER [CHECK ...]

It needs wine, wine64, xvfb, xdotool, xclip and openbox from Debian, and micromamba. FOLDER gets
about 2 GB, which a later run uses again, and the screenshots. Every check needs the libraries that
`launcher` has installed, in this run or an earlier one.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import time
import traceback
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from tests.desktop import eventually, grab, xdotool
from tests.wine_prefix import ROOT, Prefix
from tests.xvfb import xvfb

SCREEN = (1024, 640)
PROGRAMS = ("wine", "wineserver", "Xvfb", "xdotool", "xclip", "openbox", "micromamba")
PATIENCE_SECONDS = 180
PYTHON = r".venv\Scripts\python.exe"
SQUIRM = ("python", "squirm.py")
DESKTOP_KEY = r"HKCU\Control Panel\Desktop"

COMPILE = """
import os
from game.compiling import cache, workers
cache.choose_cache()
workers.compile_workers().finish()
next_launch = workers.CompileWorkers(os.environ["NUMBA_CACHE_DIR"])
print(next_launch.have(tuple(cache.WARM_UP_SECONDS)))
"""

# A child that loads a library while it awaits its parent's end, and then outlives that parent.
CHILD = """
import msvcrt, os, pathlib, time
from game.system.processes import when_parent_ends
def main(words):
    when_parent_ends(lambda: (pathlib.Path(words[0]).touch(), os._exit(0)))
    time.sleep(1)
    msvcrt.setmode(0, os.O_BINARY)  # As a library may as it loads. A pending read blocks it.
    print("loaded", flush=True)
    time.sleep(600)
"""
PARENT = """
import os, subprocess, sys
from game.system.processes import start_child
child = start_child("child", sys.argv[1], stdout=subprocess.PIPE)
print(child.stdout.readline().decode().strip(), os.path.exists(sys.argv[1]), flush=True)
os._exit(0)
"""

# Reads one byte of a long report.
CLOSE_EARLY = """
import subprocess, sys
words = "squirm.py run --size 600x600 --json --tiles".split()
squirm = subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
squirm.stdout.read(1)
squirm.stdout.close()
complaints = squirm.stderr.read()
print(squirm.wait(), complaints)
"""

# Replaces a file that is being read, and opens the lagoon twice.
SHARE = """
import pathlib, threading
from game.storage.atomic import write_atomically
from game.storage.lagoon_home import LagoonHome
path = pathlib.Path("C:/scratch/shared.txt")
path.write_text("old")
threading.Timer(0.2, path.open().close).start()
write_atomically(path, "new")
first, second = LagoonHome(print), LagoonHome(print)
first._take_lock()
second._take_lock()
print(path.read_text(), first.why_not_kept, bool(second.why_not_kept))
first.close()
second._take_lock()
print(second.why_not_kept)
"""

# Stands in for the Screen Saver Settings dialog. Given a line, it describes the window that is in
# its small screen, and closes.
HOST = """
import ctypes, sys, threading, time
from ctypes import wintypes
user32 = ctypes.windll.user32
create = user32.CreateWindowExW
VISIBLE, CHILD, BLACK = 0x10000000, 0x40000000, 4
dialog = create(0, "static", "host", VISIBLE | BLACK, 20, 40, 340, 290, None, None, None, None)
screen = create(0, "static", "", VISIBLE | CHILD | BLACK, 8, 8, 320, 240, dialog, None, None, None)
print(screen, flush=True)
reading = threading.Thread(target=sys.stdin.readline)
reading.start()
message = ctypes.byref(wintypes.MSG())
while reading.is_alive():
    while user32.PeekMessageW(message, None, 0, 0, 1):
        user32.DispatchMessageW(message)
    time.sleep(0.02)
guest = user32.GetWindow(screen, 5)  # Its first child.
box = wintypes.RECT()
user32.GetClientRect(guest, ctypes.byref(box))
print(user32.IsWindowVisible(guest), box.right, box.bottom)
"""

# Debian's Wine 8 shows nothing that is drawn in a child window from another process, not even a
# plain rectangle. So this, as a sitecustomize.py, saves some frames just before they are flipped.
SPY = """
import itertools, sys
if "/p" in sys.orig_argv:
    from PIL import Image
    from game.desktop.embedded import EmbeddedWindow
    real, count = EmbeddedWindow.flip, itertools.count()
    def flip(window):
        if (frame := next(count)) % 50 == 0:
            Image.fromarray(window.screen.pixels(window.size)).save(f"C:/scratch/{frame}.png")
        real(window)
    EmbeddedWindow.flip = flip
"""


def check_launcher(wine):
    """It installs the libraries, runs a command, and passes on its status."""
    shutil.rmtree(wine.checkout / ".venv", ignore_errors=True)
    assert wine.run(*SQUIRM, "list", "tilings") == natively(wine, "list", "tilings")
    with running(wine, *SQUIRM, "run", "--tiling", "nonsense") as refused:
        assert refused.wait(PATIENCE_SECONDS) == 2
        assert refused.stderr.read().startswith("squirm: ")


def check_compiling(wine):
    """Other processes compile every kernel."""
    assert wine.run(PYTHON, "-c", COMPILE).strip() == "True"


def check_children(wine):
    """A child is not held up by waiting for its parent, and ends with it."""
    (wine.scratch / "child.py").write_text(CHILD)
    mark = wine.scratch / "ended"
    command = (PYTHON, "-c", PARENT, wine.windows_path(mark))
    with running(wine, *command, PYTHONPATH=wine.windows_path(wine.scratch)) as parent:
        assert parent.wait(PATIENCE_SECONDS) == 0
        assert parent.stdout.readline() == "loaded False\n"
        soon(mark.exists)


def check_run(wine):
    """The same worlds come out as here."""
    for world in (
        "--tiling cairo --size 40x30 --fill 0.4 --creatures 3 --ticks 200 --tiles",
        "--preset lagoon --ticks 200",
        "xq4_153 --ticks 2^40",
    ):
        words = ["run", *world.split(), "--json"]
        assert json.loads(wine.run(*SQUIRM, *words)) == json.loads(natively(wine, *words)), world


def check_pipe(wine):
    """A reader may stop early."""
    with running(wine, PYTHON, "-c", CLOSE_EARLY) as reader:
        assert reader.stdout.read() == "141 b''\n"


def check_render(wine):
    """It draws the same picture as here, and a film."""
    words = ["render", "--preset", "pond", "--ticks", "20", "--resolution", "320x180", "--out"]
    theirs, ours, film = (wine.scratch / name for name in ("theirs.png", "ours.png", "film.gif"))
    wine.run(*SQUIRM, *words, wine.windows_path(theirs))
    natively(wine, *words, ours)
    pixels = [np.asarray(Image.open(path), int) for path in (theirs, ours)]
    assert pixels[0].std() > 10
    assert abs(pixels[0] - pixels[1]).mean() < 1
    wine.run(*SQUIRM, *words, wine.windows_path(film))
    assert Image.open(film).n_frames > 1


def check_sharing(wine):
    """A file is replaced though it is being read, and only one holds the lagoon's lock."""
    assert wine.run(PYTHON, "-c", SHARE).split() == ["new", "None", "True", "None"]


def check_window(wine):
    """The title moves, takes a screenshot of itself, and quits."""
    with running(wine, *SQUIRM) as squirm:
        focus_when_moving()
        press("F12")
        soon(lambda: list(wine.drive.glob("users/*/Pictures/Squirm/*.png")))
        photograph(wine, "window")
        press("ctrl+q")
        assert_ends_well(squirm)


def check_sandbox(wine):
    """It opens a file, copies, pastes, saves, and keeps its world."""
    (wine.scratch / "glider.rle").write_text("bo$2bo$3o!")
    saved = wine.scratch / "saved.squirm"
    with running(wine, *SQUIRM, "sandbox", "--preset", "pond") as squirm:
        focus_when_moving()
        choose_file("ctrl+o", wine.windows_path(wine.scratch / "glider.rle"))
        press("ctrl+a", "ctrl+c")
        soon(lambda: "bo$2bo$3o!" in clipboard())
        press("Delete")
        subprocess.run(["xclip", "-selection", "clipboard"], input=b"2o$2o!", check=True)
        press("ctrl+v")
        xdotool("mousemove 400 300 sleep 1 mousedown 1 sleep 1 mouseup 1")
        choose_file("ctrl+s", wine.windows_path(saved))
        soon(saved.exists)
        photograph(wine, "sandbox")
        press("ctrl+q")
        assert_ends_well(squirm)
    for path in (saved, wine.data / "autosave.squirm"):
        assert json.loads(natively(wine, "run", path, "--json"))["population"] == 4, path


def check_install(wine):
    """`saver install` switches it on, and `uninstall` puts everything back."""
    wine.run("reg", "add", DESKTOP_KEY, "/f", "/v", "SCRNSAVE.EXE", "/d", r"C:\Bubbles.scr")
    wine.run("reg", "add", DESKTOP_KEY, "/f", "/v", "ScreenSaveActive", "/d", "0")
    before = saver_values(wine)
    scr = installed_scr(wine)
    wine.run(*SQUIRM, "saver", "install")
    ours = {"SCRNSAVE.EXE": scr, "ScreenSaveActive": "1", "ScreenSaveTimeOut": "600"}
    assert saver_values(wine) == ours
    wine.run(*SQUIRM, "saver", "uninstall")
    assert saver_values(wine) == before
    assert not list(wine.data.glob("*.scr"))


def check_scr_show(wine):
    """`/s` fills the screen. Tab only ends it, and the lagoon is kept."""
    with running(wine, installed_scr(wine), "/s") as saver:
        window = focus_when_moving()
        assert "Geometry: {}x{}".format(*SCREEN) in xdotool(f"getwindowgeometry {window}")
        photograph(wine, "scr_show")
        press("Tab")
        assert_ends_well(saver)
    assert (wine.data / "lagoon.squirm").exists()
    assert not (wine.data / "worlds").exists()


def check_scr_preview(wine):
    """`/p` fills the window that it is given, draws a moving world, and ends with it."""
    scr = installed_scr(wine)
    (wine.scratch / "sitecustomize.py").write_text(SPY)
    with running(wine, PYTHON, "-c", HOST) as host:
        handle = host.stdout.readline().strip()
        with running(wine, scr, "/p", handle, PYTHONPATH=r"C:\scratch") as preview:
            soon((wine.data / ".lagoon-lock").exists)
            count = len(list(wine.scratch.glob("*.png")))
            soon((wine.scratch / f"{50 * (count + 4)}.png").exists)
            assert xdotool("search --onlyvisible --name ^Squirm$") == ""
            assert host.communicate("\n")[0] == "1 320 240\n"
            assert_ends_well(preview)
    paths = [wine.scratch / f"{50 * (count + later)}.png" for later in (2, 3)]
    first, second = (np.asarray(Image.open(path), int) for path in paths)
    shutil.copy(paths[1], wine.folder / "scr_preview.png")
    assert second.shape == (240, 320, 3)
    assert (abs(first - second)[:, :60] > 20).mean() > 0.01


def check_scr_settings(wine):
    """`/c` shows the settings, keeps a change, and ends when they are closed."""
    with running(wine, installed_scr(wine), "/c:0") as settings:
        focus_when_moving()
        press("Down", "space", "Right", "space")
        photograph(wine, "scr_settings")
        press("Escape")
        assert_ends_well(settings)
    assert json.loads((wine.data / "settings.json").read_text())["saver_seconds"] > 40


CHECKS = {name[6:]: check for name, check in globals().items() if name.startswith("check_")}


def natively(wine, *words):
    """Return what this system's own Squirm prints."""
    environment = os.environ | {"XDG_DATA_HOME": str(wine.scratch)}
    command = [sys.executable, ROOT / "squirm.py", *words]
    return subprocess.check_output(command, env=environment, text=True)


@contextmanager
def running(wine, *command, **variables):
    with wine.start(*command, **variables) as program:
        try:
            yield program
        finally:
            program.kill()


def assert_ends_well(program):
    status = program.wait(PATIENCE_SECONDS)
    complaints = program.stderr.read()
    assert status == 0 and "Traceback" not in complaints, f"status {status}: {complaints}"


def soon(look):
    return eventually(look, PATIENCE_SECONDS)


def is_moving(area):
    before = grab()
    time.sleep(0.5)
    return (abs(grab() - before)[area] > 40).mean() > 0.001


def focus_when_moving():
    """Return Squirm's window, once a world moves off to the side of the loading amoeba."""
    window = soon(lambda: xdotool("search --onlyvisible --name ^Squirm$"))
    for _ in range(3):  # The window's own appearing is a movement too.
        soon(lambda: is_moving(np.s_[100:-100, -330:]))
    xdotool(f"windowactivate --sync {window}")
    return window


def press(*chords):
    for chord in chords:
        xdotool(f"key --delay 200 {chord} sleep 1.5")


def choose_file(chord, path):
    press(chord, "ctrl+a")
    subprocess.check_call(["xdotool", "type", "--delay", "60", path])
    press("Return")
    time.sleep(3)


def clipboard():
    command = ["xclip", "-selection", "clipboard", "-out"]
    return subprocess.run(command, capture_output=True, text=True).stdout


def photograph(wine, name):
    Image.fromarray(grab().astype(np.uint8)).save(wine.folder / f"{name}.png")


def installed_scr(wine):
    wine.run(*SQUIRM, "saver", "install")
    return wine.windows_path(wine.data / "Squirm.scr")


def saver_values(wine):
    listing = wine.run("reg", "query", DESKTOP_KEY)
    return dict(re.findall(r"(SCRNSAVE\.EXE|ScreenSave\w+) +REG_SZ +(.*)", listing))


def passes(name, wine):
    """Run one check on a fresh user's files, and say how it went."""
    started = time.monotonic()
    try:
        with wine.afresh():
            try:
                CHECKS[name](wine)
            except Exception:
                photograph(wine, f"{name}-failed")
                raise
    except Exception:
        print(f"FAIL  {name}\n{traceback.format_exc()}", flush=True)
        return False
    print(f"pass  {name} ({time.monotonic() - started:.0f} s): {CHECKS[name].__doc__}", flush=True)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="a scratch folder for the prefix")
    parser.add_argument("checks", nargs="*", help=f"only these: {', '.join(CHECKS)}")
    parser.add_argument("--display", metavar=":N", help="for Xvfb (default: any that is free)")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.checks) - set(CHECKS):
        parser.error(f"there is no check {', '.join(unknown)}")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        parser.error(f"this needs {', '.join(missing)}")
    with xvfb("{}x{}".format(*SCREEN), arguments.display) as display:
        os.environ["DISPLAY"] = display["DISPLAY"]
        nowhere = subprocess.DEVNULL
        subprocess.Popen(["openbox"], stdout=nowhere, stderr=nowhere)  # It ends with the display.
        wine = Prefix(arguments.folder.resolve())
        wine.prepare()
        results = [passes(name, wine) for name in arguments.checks or CHECKS]
    print(f"{sum(results)} of {len(results)} passed.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
