"""A kernel is compiled again when it must be, and only then."""

import importlib
import sys
from pathlib import Path

import numba
import pytest

from engine.base.jit import kernel


def doubled(number):
    return 2 * number


def flip_a_byte_of_code(path):
    data = bytearray(path.read_bytes())
    data[data.index(b"\x7fELF") + 70] ^= 0xFF
    path.write_bytes(data)


DAMAGE = {
    "empty index": ("*.nbi", lambda path: path.write_bytes(b"")),
    "garbled index": ("*.nbi", lambda path: path.write_bytes(path.read_bytes()[:40] + bytes(99))),
    "cut code": ("*.nbc", lambda path: path.write_bytes(path.read_bytes()[:900])),
    "altered code": ("*.nbc", flip_a_byte_of_code),
    "missing code": ("*.nbc", Path.unlink),
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "kernels"))
    return tmp_path / "kernels"


def launch(argument=21):
    """Return the answer of a kernel that is new to this process, and whether it was compiled."""
    fresh = kernel(doubled)
    return fresh(argument), bool(fresh.stats.cache_misses)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_kernel_is_compiled_again_and_then_cached_again(cache, damage):
    launch()
    files, spoil = DAMAGE[damage]
    spoil(next(cache.rglob(files)))

    assert [launch(), launch()] == [(42, True), (42, False)]


def test_code_for_other_arguments_is_never_run(cache):
    launch(21), launch(0.25)
    first, second = sorted(cache.rglob("*.nbc"))
    first.write_bytes(second.read_bytes())  # As when two processes both take the first name.

    assert launch(21) == (42, True)


def test_a_folder_in_the_way_of_a_kernel_only_means_compiling(cache):
    launch()
    index = next(cache.rglob("*.nbi"))
    index.unlink()
    index.mkdir()

    assert launch() == (42, True)


SOURCES = {
    "sample_constants": """
from enum import IntEnum
from typing import NamedTuple
import numpy as np

FACTOR = 2
TABLE = np.array([10, 20])
UNUSED = 7

class Kind(IntEnum):
    ODD = 1

class Pair(NamedTuple):
    low: int
    high: int
""",
    "sample_helpers": """
from math import floor as rounded
import sample_constants
from engine.base.jit import helper

@helper
def scaled(number):
    'Return it, larger.'
    return rounded(number + 0.5) * sample_constants.FACTOR

@helper
def unused(number):
    return number + 5
""",
    "sample_kernels": """
from engine.base.jit import kernel
from sample_constants import TABLE, Kind, Pair
from sample_helpers import scaled

@kernel
def answer(pair: Pair):
    return scaled(pair.low) + TABLE[1] + 1000 * (pair.high == Kind.ODD)
""",
}


@pytest.fixture
def launch_edited(cache, tmp_path, monkeypatch):
    """Runs a kernel made of three files, as a new process would after an edit to one of them."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def launch_edited(old="", new=""):
        for name, source in SOURCES.items():
            (tmp_path / f"{name}.py").write_text(source.replace(old, new))
            sys.modules.pop(name, None)
        importlib.invalidate_caches()
        module = importlib.import_module("sample_kernels")
        answer = module.answer(module.Pair(low=3, high=1))
        return answer, bool(module.answer.stats.cache_misses)

    assert launch_edited() == (1026, True)
    return launch_edited


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("0.5) * sample", "0.5) + sample", 1025),
        ("floor as", "ceil as", 1028),
        ("FACTOR = 2", "FACTOR = 3", 1029),
        ("[10, 20]", "[10, 30]", 1036),
        ("ODD = 1", "ODD = 3", 26),
        ("low: int\n    high: int", "high: int\n    low: int", 1026),
    ],
)
def test_an_edit_to_whatever_a_kernel_uses_compiles_it_again(launch_edited, old, new, answer):
    assert launch_edited(old, new) == (answer, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("UNUSED = 7", "UNUSED = 8"),
        ("number + 5", "number + 6"),
        ("Return it, larger.", "Return a multiple."),
        ("@kernel", "# A comment.\n@kernel"),
    ],
)
def test_any_other_edit_does_not(launch_edited, old, new):
    assert launch_edited(old, new) == (1026, False)
