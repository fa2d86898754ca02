"""The screensaver's processes on several monitors, with a stand-in for the second."""

import subprocess
import sys
from threading import Event

import pytest

from game.desktop import monitors
from game.system.processes import SOURCE
from tests.desktop import eventually

SECOND = """
import os, pathlib, sys, time
from game.desktop import monitors
monitors._ask_to_quit = lambda: os._exit(0)
dismiss = monitors.follow_first()
if sys.argv[1] == "taken over":
    dismiss()
pathlib.Path("started").touch()
time.sleep(60)
"""


@pytest.mark.parametrize("second", ["showing", "taken over"])
def test_whichever_is_taken_over_outlives_the_other(second, monkeypatch, tmp_path):
    started = []
    first_quits = Event()

    class StandIn(subprocess.Popen):
        def __init__(self, _command, env, **pipes):
            environment = env | {"PYTHONPATH": str(SOURCE)}
            super().__init__([sys.executable, "-c", SECOND, second], env=environment, **pipes)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", StandIn)
    monkeypatch.setattr(monitors, "_ask_to_quit", first_quits.set)
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [(9, 9)] * 2)
    monitors.start_others([])
    (process,) = started
    try:
        eventually((tmp_path / "started").exists)
        if second == "taken over":
            assert first_quits.wait(20)
            process.stdin.close()  # As the first's ending does.
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(1)
        else:
            assert not first_quits.wait(0.3)
            process.stdin.close()
            assert process.wait(20) == 0
            assert first_quits.wait(20)
    finally:
        process.kill()
