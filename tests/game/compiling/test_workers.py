"""The marks that say which warm-ups a launch can do without."""

import shutil

import pytest

from game.compiling import cache
from game.compiling.workers import CREATURES, LIFE, CompileWorkers
from game.system.processes import SOURCE


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Edits a copy of the source, as if before another launch."""
    for folder in ("engine", "game"):
        shutil.copytree(SOURCE / folder, tmp_path / "source" / folder)
    monkeypatch.setattr(cache, "SOURCE", tmp_path / "source")

    def edit(name):
        (cache.SOURCE / name).write_text("# Edited.")
        cache._source_digest.cache_clear()

    yield edit
    cache._source_digest.cache_clear()


@pytest.mark.parametrize(
    ("name", "still_has"),
    [("game/title/scene.py", True), ("game/look/mosaic.py", False), ("engine/world.py", False)],
)
def test_a_warm_up_runs_again_only_after_an_edit_where_kernels_are(edit, tmp_path, name, still_has):
    cache.mark(tmp_path, "life")

    edit(name)

    workers = CompileWorkers(str(tmp_path))
    assert (workers.have(LIFE), workers.have(CREATURES)) == (still_has, False)
    assert (workers.progress(CREATURES) > 0) == still_has
