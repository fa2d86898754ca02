"""Timing, and reporting against targets."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

missed = []


def seconds(work, repeats=3, clock=time.process_time):
    """The least of a few runs; CPU time, unless another clock is given."""
    times = []
    for _ in range(repeats):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def resident():
    """This process's memory, in MB."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def report(what, value, unit="", *, least=None, most=None):
    limits = [] if least is None else [f"at least {least:g}"]
    limits += [] if most is None else [f"at most {most:g}"]
    target = ", ".join(limits)
    met = (least is None or value >= least) and (most is None or value <= most)
    missed.extend([what] * (not met))
    print(f"  {what:58} {value:10,.2f} {unit:12} {target}{'' if met else '  MISSED'}", flush=True)


@contextmanager
def scratch_home():
    """So that the user's own settings and autosave are neither read nor changed."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, XDG_DATA_HOME=folder):
        yield folder
