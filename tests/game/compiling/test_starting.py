"""Whatever has happened to its files, Squirm starts."""

import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from collections import namedtuple
from pathlib import Path

import pytest

import squirm
from game.compiling.cache import choose_cache
from game.system.processes import LAUNCHER, SOURCE, command_for
from tests.desktop import eventually, running


def test_the_command_runs_when_nothing_can_be_written(tmp_path):
    ended = subprocess.run(
        [sys.executable, LAUNCHER, "run", "--size", "9x9", "--fill", "1"],
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "full")},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
        text=True,
    )

    assert (ended.returncode, ended.stderr) == (0, "")
    assert "population 81" in ended.stdout


def test_kernels_compile_though_the_working_folder_has_been_deleted(tmp_path):
    doomed = tmp_path / "doomed"
    doomed.mkdir()

    ended = subprocess.run(
        [sys.executable, LAUNCHER, "run", "xq4_153", "--ticks", "4"],
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "empty")},
        cwd=doomed,
        preexec_fn=doomed.rmdir,
        capture_output=True,
        text=True,
    )

    assert (ended.returncode, ended.stderr) == (0, "")
    assert "population 5" in ended.stdout


@pytest.mark.parametrize("trouble", ["full", "not a folder"])
def test_kernels_go_among_the_temporary_files_if_the_cache_cannot_take_them(
    trouble, home, tmp_path, monkeypatch
):
    def usage(folder):
        full = trouble == "full" and folder.is_relative_to(home)
        return namedtuple("Usage", "free")(0 if full else 2**40)

    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache") if trouble == "full" else os.devnull)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(shutil, "disk_usage", usage)

    choose_cache()

    assert Path(os.environ["NUMBA_CACHE_DIR"]).parent == tmp_path / f"squirm-{os.getuid()}"


def test_a_checkouts_own_python_installs_a_library_that_a_release_has_added(monkeypatch):
    steps = []
    monkeypatch.setattr(sys, "prefix", str(SOURCE / ".venv"))
    monkeypatch.setattr(squirm, "_LIBRARIES", ("a_library_that_is_missing",))
    monkeypatch.setattr(squirm, "_environment", lambda: steps.append("install"))
    monkeypatch.setattr(squirm, "main", lambda: steps.append("run"))

    squirm._launch()

    assert steps == ["install", "run"]


def test_a_first_launch_that_is_killed_again_and_again_leaves_one_that_works(tmp_path, monkeypatch):
    cache = tmp_path / "kernels"
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(cache))
    command = command_for("game.compiling.warm_up", "life")
    rng = random.Random(0)
    for files in (1, 3, 5):
        with running(*command[1:], stdin=subprocess.PIPE) as compiler:
            eventually(lambda files=files: len(list(cache.rglob("*.nb?"))) >= files)
            time.sleep(rng.uniform(0, 0.2))
        assert compiler.returncode == -signal.SIGKILL

    words = ["run", "xq4_153", "--ticks", "4"]
    assert b"population 5" in subprocess.check_output([sys.executable, LAUNCHER, *words])


@pytest.mark.parametrize(("work", "least"), [("saving", 50), ("compiling", 10)])
def test_being_killed_at_any_moment_loses_nothing(work, least, tmp_path):
    environment = os.environ | {"PYTHONPATH": str(SOURCE)}
    if work == "compiling":
        environment["NUMBA_CACHE_DIR"] = str(tmp_path / "kernels")

    kills = subprocess.check_output([sys.executable, "-m", "tests.killing", work], env=environment)

    assert int(kills) >= least
