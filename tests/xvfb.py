"""A private X server."""

import shutil
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb(size):
    """Gives the environment in which programs use it."""
    assert shutil.which("Xvfb"), "this needs Xvfb; `python3 tests/run.py` installs it"
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
