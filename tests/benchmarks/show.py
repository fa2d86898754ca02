"""The screensaver: its cost beside the first release's, its smoothness, and its camera's aim.

The release is taken from git, so this needs a clone with its history.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from game.content.presets import fresh_lagoon
from game.content.scenes import scene_tables
from tests.benchmarks.measuring import report, scratch_home
from tests.watching import chosen_hunts, outline_shiver, shivers
from tests.xvfb import xvfb

RELEASE = "7dde468"
RELEASE_SCENES = 19
HERE = Path(__file__).parents[2]
PROBE = Path(__file__).with_name("probe.py")
SCENE_SECONDS = 40  # The default.
SETTLING_SECONDS = 6


class Checkout:
    def __init__(self, folder, cache):
        self.folder = folder
        self.settings = {"NUMBA_CACHE_DIR": str(cache)}

    def probe(self, *words):
        environment = os.environ | self.settings | {"SDL_VIDEODRIVER": "dummy"}
        command = [sys.executable, PROBE, *words]
        with scratch_home() as home:
            environment["XDG_DATA_HOME"] = home
            printed = subprocess.check_output(command, cwd=self.folder, env=environment, text=True)
        return [float(word) for word in printed.split()]

    def share_of_a_core(self, seconds):
        """Run the default show in the real window, under Xvfb at 1080p."""
        with scratch_home(), xvfb("1920x1080") as display:
            environment = os.environ | self.settings | display
            environment.pop("SDL_VIDEODRIVER", None)
            command = [sys.executable, "squirm.py", "saver", "--seed", "1"]
            with subprocess.Popen(command, cwd=self.folder, env=environment) as saver:
                time.sleep(SETTLING_SECONDS)
                before = cpu_seconds(saver.pid)
                time.sleep(seconds)
                spent = cpu_seconds(saver.pid) - before
                saver.terminate()
        return spent / seconds


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def compare_costs(today, release):
    pairs = [(today.probe("wanderers"), release.probe("wanderers")) for _ in range(3)]
    (cost, speed), (old_cost, old_speed) = (min(side) for side in zip(*pairs, strict=True))
    report(f"160 wanderers: {cost:.2f} ms, against {old_cost:.2f}", cost / old_cost, "×", most=0.4)
    what = f"their speed: {speed:.3f} tiles a tick, against {old_speed:.3f}"
    report(what, speed / old_speed, "×", least=1)

    pairs = [
        (today.probe("scene", "lagoon", "180"), release.probe("scene", "meadow", "180"))
        for _ in range(3)
    ]
    (cost,), (old_cost,) = (min(side) for side in zip(*pairs, strict=True))
    what = f"lagoon without OpenGL: {cost:.2f} ms, against {old_cost:.2f}"
    report(what, cost / old_cost, "×", most=1)

    share = today.share_of_a_core(2 * (len(scene_tables()) - 1) * SCENE_SECONDS)
    old_share = release.share_of_a_core(RELEASE_SCENES * SCENE_SECONDS)
    what = f"whole show in software: {share:.0%} of a core, against {old_share:.0%}"
    report(what, share / old_share, "×", most=0.5)


def main():
    places = [place for seed in range(4) for place in chosen_hunts(seed, showings=15)]
    framed = sum(max(abs(place.real), abs(place.imag)) < 0.6 for place in places)
    what = f"of {len(places)} hunts, those that end in the middle 60%"
    report(what, 100 * framed / len(places), "%", least=80)

    wanderers = Recipe(size=(160, 90), flocks=(Flock(8, 30, "wander"), Flock(4, 130, "wander")))
    shoal = Recipe("hexagonal", size=(160, 90), flocks=(Flock(20, 14, "flee"),))
    for name, recipe, speed in (
        ("wanderers", wanderers, 20),
        ("a shoal", shoal, 40),
        ("natives", fresh_lagoon(1), 24),
    ):
        for part, changes in shivers(build(recipe), speed, frames=600).items():
            worst = sorted(changes)[len(changes) * 95 // 100]
            what = f"{name}, {part}: change of velocity (95th centile {worst:.0%})"
            report(what, 100 * median(changes), "% a frame", most=10)
    for cells in (9, 30, 130):
        worst = max(outline_shiver(tiling, cells) for tiling in ("square", "hexagonal", "cairo"))
        report(f"the drawn outline of {cells} cells", 100 * worst, "% a frame", most=10)

    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=HERE)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        today = Checkout(HERE, os.environ["NUMBA_CACHE_DIR"])
        release = Checkout(folder, tempfile.mkdtemp(dir=folder))
        today.probe("compile")
        release.probe("compile")
        compare_costs(today, release)
