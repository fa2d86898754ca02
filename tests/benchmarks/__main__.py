"""`python -m tests.benchmarks [NAME...]`: the figures of docs/performance.md."""

import os
import subprocess
import sys
from importlib import import_module

NAMES = [
    "engine",
    "plane",
    "crowds",
    "frames",
    "timeline",
    "startup",
    "idle",
    "files",
    "bots",
    "descent",
    "organs",
    "arenas",
    "meadow",
    "toys",
    "lagoon",
    "show",
    "soak",
]

os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy"}
os.environ.setdefault("LP_NUM_THREADS", "0")  # Mesa's software renderer, on the calling thread.
import_module("game.compiling.cache").choose_cache()
if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"unknown benchmark {min(unknown)}; choose from {', '.join(NAMES)}")
names = sys.argv[1:] or NAMES
if len(names) > 1:  # Each gets a process, or it would measure the memory that the others had left.
    statuses = [subprocess.call([sys.executable, "-m", "tests.benchmarks", name]) for name in names]
    sys.exit(any(statuses))
print(f"\n{names[0]}", flush=True)
import_module(f"tests.benchmarks.{names[0]}").main()
sys.exit(bool(import_module("tests.benchmarks.measuring").missed))
