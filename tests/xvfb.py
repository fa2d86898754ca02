"""A private X server."""

import shutil
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb(size, name=None):
    """Gives the environment in which programs use it. With no `name`, such as ":7", any will do."""
    assert shutil.which("Xvfb"), "this needs Xvfb; `python3 tests/run.py` installs it"
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    if name:
        command.append(name)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
