"""What the launcher says on other systems, before and while it installs."""

import subprocess
import sys
from unittest import mock

import pytest

import squirm


@pytest.fixture
def fresh_checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(squirm, "_VENV", tmp_path)


@pytest.mark.parametrize(
    ("build", "machine", "minor", "warning"),
    [
        ("win-amd64", "AMD64", 14, None),
        ("win-amd64", "ARM64", 12, None),
        ("macosx-10.13-universal2", "arm64", 14, None),
        ("linux-x86_64", "x86_64", 11, None),
        ("win32", "AMD64", 12, "64-bit"),
        ("win-arm64", "ARM64", 12, "moderngl and slimgui"),
        ("macosx-10.13-universal2", "x86_64", 13, "slimgui"),
        ("macosx-10.15-universal2", "x86_64", 14, "3.11 to 3.13"),
        ("linux-aarch64", "aarch64", 12, "moderngl"),
    ],
)
def test_missing_wheels_are_told_of_before_anything_is_installed(
    fresh_checkout, monkeypatch, capsys, build, machine, minor, warning
):
    monkeypatch.setattr("sysconfig.get_platform", lambda: build)
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr(squirm, "sys", mock.Mock(version_info=(3, minor), stderr=sys.stderr))
    monkeypatch.setattr(squirm, "_make_venv", mock.Mock(side_effect=KeyboardInterrupt))

    with pytest.raises(KeyboardInterrupt):
        squirm._environment()

    first_line = capsys.readouterr().err.splitlines()[0]
    assert (warning or "Installing") in first_line


@pytest.mark.parametrize(("system", "says_apt"), [("linux", True), ("win32", False)])
def test_only_a_system_with_apt_is_told_to_use_it(fresh_checkout, monkeypatch, system, says_apt):
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 1)
    monkeypatch.setattr("shutil.which", lambda program: program)
    monkeypatch.setattr(squirm, "sys", mock.Mock(platform=system, exit=sys.exit))

    with pytest.raises(SystemExit, match="cannot make") as ended:
        squirm._make_venv(squirm._VENV / "python")

    assert ("sudo apt" in str(ended.value)) == says_apt
