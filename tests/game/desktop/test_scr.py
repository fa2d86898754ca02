"""Making Squirm the screensaver of Windows, whose registry is a dictionary here."""

import pytest

from engine.base.errors import InputError
from game.desktop import scr
from game.desktop.windows_registry import ACTIVE, SAVER, TIMEOUT
from game.storage.folders import data_folder


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """Lays Squirm out as `pip install --user` does, far from this Python's own scripts."""
    packages = tmp_path / "Python312" / "site-packages"
    record = packages / "squirm-1.0.0.dist-info" / "RECORD"
    record.parent.mkdir(parents=True)
    record.write_text("../Scripts/squirm-saver.exe,,\n")
    path = tmp_path / "Python312" / "Scripts" / "squirm-saver.exe"
    path.parent.mkdir()
    path.write_bytes(b"MZ")
    monkeypatch.syspath_prepend(packages)
    return path


def registry_of(values):
    return scr.Registry(values.__getitem__, values.__setitem__)


@pytest.mark.parametrize(
    ("before", "timeout"),
    [
        ({SAVER: "", ACTIVE: "", TIMEOUT: ""}, "600"),
        ({SAVER: r"C:\Bübbles.scr", ACTIVE: "0", TIMEOUT: "0"}, "600"),
        ({SAVER: r"C:\Bubbles.scr", ACTIVE: "1", TIMEOUT: "60"}, "60"),
    ],
)
def test_installing_switches_it_on_and_uninstalling_leaves_no_trace(launcher, before, timeout):
    values = dict(before)
    ours = data_folder() / "Squirm.scr"

    scr.install(registry_of(values))
    assert "already" in scr.install(registry_of(values))[0]

    assert values == {SAVER: str(ours), ACTIVE: "1", TIMEOUT: timeout}
    assert ours.read_bytes() == b"MZ"

    scr.uninstall(registry_of(values))
    assert "nothing changed" in scr.uninstall(registry_of(values))[0]

    assert values == before
    assert list(data_folder().iterdir()) == []


@pytest.mark.parametrize(
    ("since", "after"),
    [
        ({TIMEOUT: "120"}, {SAVER: "", ACTIVE: "0", TIMEOUT: "120"}),
        ({SAVER: "Ribbons.scr"}, {SAVER: "Ribbons.scr", ACTIVE: "1", TIMEOUT: "600"}),
    ],
)
def test_uninstalling_keeps_what_the_user_has_chosen_since(launcher, since, after):
    values = {SAVER: "", ACTIVE: "0", TIMEOUT: ""}
    scr.install(registry_of(values))
    values |= since

    scr.uninstall(registry_of(values))

    assert values == after


def test_with_no_launcher_nothing_is_changed(launcher):
    launcher.unlink()

    with pytest.raises(InputError, match="install Squirm with pip"):
        scr.install(scr.Registry(pytest.fail, pytest.fail))
