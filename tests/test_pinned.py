"""The same seed gives the same run and the same picture as it did when they were recorded."""

import json

import numpy as np
import pytest
from PIL import Image

from tests.pinned import FOLDER, PICTURES, RUNS, RUNS_FILE, fingerprint, render

ROUNDING = 4  # Of 255: by how much another OpenGL may differ.


@pytest.mark.parametrize("command", RUNS)
def test_a_seeded_run_is_unchanged(command):
    assert fingerprint(command) == json.loads(RUNS_FILE.read_text())[command]


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_unchanged(name, tmp_path):
    now = np.asarray(Image.open(render(name, tmp_path)), int)
    recorded = np.asarray(Image.open(FOLDER / f"{name}.png"), int)

    assert np.mean(abs(now - recorded) > ROUNDING) < 0.0005
