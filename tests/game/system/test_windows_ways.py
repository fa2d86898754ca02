"""The errors that only Windows gives, imitated. `tests/wine.py` meets the real ones."""

import errno
from pathlib import Path
from unittest import mock

import pytest

from engine.base.errors import InputError
from game import cli
from game.storage import atomic
from game.system import terminal


@pytest.mark.parametrize(
    ("system", "error", "is_closed"),
    [
        ("linux", BrokenPipeError(), True),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), False),
        ("win32", OSError(errno.EINVAL, "Invalid argument"), True),
        ("win32", OSError(errno.EINVAL, "Invalid argument", "what?.rle"), False),
        ("win32", OSError(errno.ENOSPC, "No space left on device"), False),
    ],
)
def test_only_a_closed_pipe_ends_a_command_quietly(monkeypatch, system, error, is_closed):
    monkeypatch.setattr(terminal, "sys", mock.Mock(platform=system))
    monkeypatch.setattr(cli, "_run", mock.Mock(side_effect=error))
    monkeypatch.setattr(cli, "os", mock.Mock())  # It would silence the tests' own output.

    if is_closed:
        assert cli.main(["list"]) == 141
    else:
        with pytest.raises(OSError):
            cli.main(["list"])


@pytest.mark.parametrize(("refusals", "contents"), [(3, "new"), (1000, "old")])
def test_a_file_that_is_being_read_is_waited_for_but_not_for_ever(
    tmp_path, monkeypatch, refusals, contents
):
    path = tmp_path / "world"
    path.write_text("old")
    errors = [PermissionError(errno.EACCES, "Access is denied")] * refusals
    replace = Path.replace

    def refuse_at_first(draft, target):
        if errors:
            raise errors.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refuse_at_first)
    monkeypatch.setattr(atomic, "sys", mock.Mock(platform="win32"))
    monkeypatch.setattr(atomic, "time", mock.Mock())

    if contents == "new":
        atomic.write_atomically(path, "new")
    else:
        with pytest.raises(InputError, match="Access is denied"):
            atomic.write_atomically(path, "new")

    assert path.read_text() == contents
