"""A program that kills children of its own as they save or compile, and checks what is left.

`python -m tests.killing saving|compiling`. It forks, so that no child waits to import numba. The
work is killed just before each of its operations on files in turn, and then at random times.
"""

import os
import random
import shutil
import signal
import sys
import time
from itertools import count
from pathlib import Path

import numba
import numpy as np

from engine.base.rng import coin_flips, seeded
from engine.formats.saved import write_saved
from game.sandbox.reopening import reopen_latest, visit_in
from game.storage.autosave import Autosave
from game.storage.folders import data_folder
from game.storage.progress import Achievements, Best
from game.storage.recent import recent_worlds
from game.storage.saving import save_world
from game.storage.settings import SettingsFile
from tests.worlds import DATA, opened

FILE_EVENTS = ("open", "os.rename", "os.remove", "os.mkdir", "os.chmod", "os.utime")


def fail(message):
    raise AssertionError(message)


def in_child(work, *, kill_at_event=None, kill_after=None):
    """Return whether the work was finished before the child was killed."""
    child = os.fork()
    if child == 0:
        events = count()

        def watch(event, _arguments):
            if event in FILE_EVENTS and next(events) == kill_at_event:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(watch)
        try:
            work()
        except BaseException:
            sys.excepthook(*sys.exc_info())
            os._exit(1)
        os._exit(0)
    if kill_after is not None:
        time.sleep(kill_after)
        os.kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status == 0


def kill_everywhere(prepare, work, check, random_kills):
    """Return how many times the work was cut short."""
    kills = 0
    for event in count():
        prepare()
        start = time.monotonic()
        finished = in_child(work, kill_at_event=event)
        seconds = time.monotonic() - start
        check()
        if finished:
            break
        kills += 1
    rng = random.Random(0)
    for _ in range(random_kills):
        prepare()
        kills += not in_child(work, kill_after=rng.uniform(0, seconds))
        check()
    return kills


def saving():
    """An earlier release's autosave is continued, watched, edited and saved under a name."""
    old = (DATA / "formats/world-v1-cairo-365.squirm").read_bytes()
    world, mine, done = opened(old), Path("mine.squirm"), Path("done")
    first_tick = world.tick

    def prepare():
        shutil.rmtree(data_folder(), ignore_errors=True)
        Achievements(fail).record("mouthful", Best(stars=1))
        (data_folder() / "autosave.squirm").write_bytes(old)
        mine.write_bytes(old)
        done.write_bytes(b"")

    def work():
        autosave = Autosave("world", original=recent_worlds()[0])
        journal = os.open(done, os.O_WRONLY)
        for edited in (False, True, True):
            world.tick += 1
            autosave.edited = edited
            autosave.write(write_saved(world))
            os.write(journal, b".")
        save_world(world, mine)
        Achievements(fail).record("famine", Best(stars=2))
        file = SettingsFile(fail)
        file.settings.muted = True
        file.save_changes()

    def check():
        settings = SettingsFile(fail).settings
        worlds = [each.path.read_bytes() for each in recent_worlds()]
        ticks = [opened(each).tick - first_tick for each in worlds]
        assert old in worlds
        assert max(ticks) >= len(done.read_bytes())
        assert reopen_latest(visit_in(settings), lambda _: None, fail).world.population == 365
        assert opened(mine.read_bytes()).tick - first_tick in (0, 3)
        assert Achievements(fail).stars in (1, 3)
        Achievements(fail).record("skittish", Best(stars=1))  # No lock is left behind.

    return kill_everywhere(prepare, work, check, random_kills=40)


def compiling():
    """A kernel is compiled for two kinds of argument, which share one index in the cache."""
    numba.njit(coin_flips.py_func)(seeded(0), 1, 0.5)  # So that numba itself is ready.

    def prepare():
        shutil.rmtree(os.environ["NUMBA_CACHE_DIR"], ignore_errors=True)

    def work(chances=(0.5, 1)):
        flips = {rng: coin_flips(seeded(1), 1000, rng) for rng in chances}
        assert 400 < np.sum(flips[0.5]) < 600
        assert np.all(flips[1])

    def check():
        assert in_child(lambda: work((1, 0.5)))  # The other way about, to muddle the two.

    return kill_everywhere(prepare, work, check, random_kills=3)


if __name__ == "__main__":
    print({"saving": saving, "compiling": compiling}[sys.argv[1]]())
