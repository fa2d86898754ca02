"""Adding Squirm to XScreenSaver's configuration, and taking it out again."""

import shlex
import subprocess

import pytest

from game import cli
from game.desktop.xscreensaver import with_entry, without_entry

# As XScreenSaver writes it: with folded lines, a saver switched off, and a byte that is not UTF-8.
USUAL = (
    "# XScreenSaver Preferences File\ntimeout:\t0:10:00\nselected:\t1\n\n"
    "programs:\t\t\t\t\t\t\t\t      \\\n"
    "-\t\t\t\tmaze --root\t\t\t\t    \\n\\\n"
    '  GL: \t\t   "Gears" \tgears --root --label "caf\udce9"\t\t      \\\n\t\t --fast\t    \\n\\\n'
    "\n\npointerHysteresis:  10\n"
)


def programs(text):
    """Return the entries of a configuration's list of programs."""
    unfolded_lines = text.replace("\\\n", "").splitlines()
    [line] = [line for line in unfolded_lines if line.startswith("programs:")]
    entries = line.removeprefix("programs:").split("\\n")
    return [entry.strip() for entry in entries if entry.strip()]


@pytest.mark.parametrize("text", [USUAL, "programs: maze \\n\nlock: True", "programs:\n"])
def test_an_entry_comes_last_and_goes_without_trace(text):
    added = with_entry(text, "/bin/squirm --root")

    assert programs(added) == [*programs(text), 'GL: "Squirm" /bin/squirm --root']
    assert with_entry(added, "/bin/squirm --root") == added
    assert without_entry(added) == text


def test_a_file_with_no_list_gets_the_systems_list():
    added = with_entry("lock: True", "/bin/squirm", "*programs: \\\n maze \\n\\\n\n*other: 1\n")

    assert added.startswith("lock: True\n")
    assert programs(added) == ["maze", 'GL: "Squirm" /bin/squirm']


def test_the_chosen_saver_stays_chosen():
    text = 'selected: 2\nprograms: a \\n GL: "Squirm" x \\n b \\n\n'

    assert without_entry(text) == "selected: 1\nprograms: a \\n b \\n\n"


def test_install_and_uninstall_can_be_repeated(home, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "my data $(it's) here"))
    configuration = home / ".xscreensaver"
    original = USUAL.encode(errors="surrogateescape")
    configuration.write_bytes(original)

    assert cli.main(["saver", "install"]) == 0
    assert cli.main(["saver", "install"]) == 0

    said = capsys.readouterr().out.splitlines()
    assert "Listed Squirm" in said[1]
    assert "nothing changed" in said[2]
    our_entry = programs(configuration.read_text(errors="replace"))[-1]
    command = our_entry.removeprefix('GL: "Squirm" ')
    assert shlex.split(command)[-1] == "--root"
    usage = subprocess.check_output(["sh", "-c", f"{command} --help"], text=True)
    assert "usage: squirm saver" in usage

    assert cli.main(["saver", "uninstall"]) == 0
    assert cli.main(["saver", "uninstall"]) == 0

    assert configuration.read_bytes() == original
    assert not list(home.rglob("squirm-saver"))
