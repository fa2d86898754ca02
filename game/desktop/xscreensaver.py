r"""Squirm's entry among the `programs` of ~/.xscreensaver. Every other byte is left as it is.

The list is one long line, folded with backslashes. Each entry ends in the two characters `\n`:

    selected:   1
    programs:                                \
    -                   maze --root        \n\
      GL: "Gears"       gears --root       \n\

A `-` switches an entry off, and `selected` is the number of the chosen one, counting from 0.
"""

import re
import shlex
import sys
from pathlib import Path

from engine.base.errors import InputError
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder
from game.storage.opening import naming_source
from game.system.processes import LAUNCHER

_SYSTEM_DEFAULTS = (
    Path("/etc/X11/app-defaults/XScreenSaver"),
    Path("/usr/share/X11/app-defaults/XScreenSaver"),
)
_FOLD = "\\\n"  # A backslash, which carries a line on to the next.
_ENTRY_END = "\\n"  # A backslash and the letter n.
_BLANKS = "\\\r\n \t"
_NONE_SELECTED = -1

_PROGRAMS = re.compile(
    r"^[ \t]*\*?programs[ \t]*:(?P<list>(?:.*\\\r?\n)*.*)", re.MULTILINE | re.IGNORECASE
)
_ENTRY = re.compile(r"(?:(?!\\n)[\s\S])*(?:\\n|\Z)")  # Up to an `_ENTRY_END`, or to the very end.
_OUR_ENTRY = re.compile(r'[\s\\]*-?[\s\\]*(?:[\w-]+:)?[\s\\]*"Squirm"')  # Perhaps after - or GL:.
_SELECTED = re.compile(r"^(?P<key>selected:[ \t]*)(?P<number>\d+)", re.MULTILINE)
_PLAIN_PATH = re.compile(r"[\w/.+-]+", re.ASCII)  # It needs no quotes.
_UNQUOTABLE = re.compile(r"[\\\n\r\t]|  ")


def install() -> list[str]:
    """List Squirm among XScreenSaver's programs, and return a sentence for each change."""
    configuration = _configuration_path()
    script = _script_path()
    defaults = _system_defaults()
    text = with_entry(_read(configuration), _command(), defaults)
    make_folder(data_folder())
    changes = []
    if _write_if_changed(script, _script_text()):
        changes.append(f"Wrote {script}, which starts this copy of Squirm.")
    script.chmod(0o755)
    if _write_if_changed(configuration, text):
        changes.append(f"Listed Squirm in {configuration}. Choose it in xscreensaver-settings.")
    return changes or [f"Squirm is already listed in {configuration}; nothing changed."]


def uninstall() -> list[str]:
    """Undo `install`, and return a sentence for each change."""
    configuration = _configuration_path()
    script = _script_path()
    changes = []
    text = without_entry(_read(configuration))
    if _write_if_changed(configuration, text):
        changes.append(f"Took Squirm out of {configuration}.")
    if script.exists():
        script.unlink()
        changes.append(f"Removed {script}.")
    return changes or ["Squirm was not installed; nothing changed."]


def with_entry(text: str, command: str, defaults: str = "") -> str:
    """Return the configuration with an entry for Squirm that runs this command.

    A new entry goes at the end of the list, so that a chosen saver keeps its number. `defaults`
    is the system's configuration, for when this one has no list.
    """
    programs = _find_programs(text)
    if programs is None:
        return with_entry(_with_list_from(defaults, text), command)
    ours = f'{_FOLD}  GL: "Squirm" {command} {_ENTRY_END}'
    entries = _entries(programs)
    if not any(_OUR_ENTRY.match(entry) for entry in entries):
        return _with_entries(text, programs, _appended(entries, ours))
    if command in programs["list"].replace(_FOLD, ""):
        return text
    updated = [ours if _OUR_ENTRY.match(entry) else entry for entry in entries]
    return _with_entries(text, programs, updated)


def without_entry(text: str) -> str:
    """Return the configuration without Squirm. Another saver that was chosen stays chosen."""
    programs = _find_programs(text)
    if programs is None:
        return text
    entries = _entries(programs)
    removed = [index for index, entry in enumerate(entries) if _OUR_ENTRY.match(entry)]
    if not removed:
        return text
    kept = [entry for index, entry in enumerate(entries) if index not in removed]

    def renumbered(line: re.Match[str]) -> str:
        number = _number_after_removal(int(line["number"]), removed)
        return f"{line['key']}{number}"

    return _SELECTED.sub(renumbered, _with_entries(text, programs, kept))


def _find_programs(text: str) -> re.Match[str] | None:
    """Return the list of programs. If there are several, the last is the one that counts."""
    lists = list(_PROGRAMS.finditer(text))
    return lists[-1] if lists else None


def _entries(programs: re.Match[str]) -> list[str]:
    """Return the list cut into pieces, one for each entry, which join up to the same text."""
    return [entry for entry in _ENTRY.findall(programs["list"]) if entry]


def _with_entries(text: str, programs: re.Match[str], entries: list[str]) -> str:
    """Return the text with these entries in place of the list that was found in it."""
    start, end = programs.span("list")
    return text[:start] + "".join(entries) + text[end:]


def _with_list_from(defaults: str, text: str) -> str:
    """Return the text with a copy of the system's list, which any list of our own would hide."""
    programs = _find_programs(defaults)
    listed = programs["list"] if programs else ""
    if text and not text.endswith("\n"):
        text += "\n"
    return f"{text}programs:{listed}\n"


def _appended(entries: list[str], new_entry: str) -> list[str]:
    """Return the entries with one more, which goes before any blanks that end the list."""
    entries = entries.copy()
    trailing_blanks = ""
    if entries and not entries[-1].strip(_BLANKS):
        trailing_blanks = entries.pop()
    if entries and not entries[-1].endswith(_ENTRY_END):
        entries[-1] += _ENTRY_END
    return [*entries, new_entry, trailing_blanks]


def _number_after_removal(number: int, removed: list[int]) -> int:
    """Return the number that an entry has once the entries with these numbers have gone."""
    if number in removed:
        return _NONE_SELECTED
    removed_before = [index for index in removed if index < number]
    return number - len(removed_before)


def _configuration_path() -> Path:
    return Path.home() / ".xscreensaver"


def _script_path() -> Path:
    """Return where the script that starts Squirm goes.

    XScreenSaver ignores quotes when it looks for a command, which is why ours is a script.
    """
    return data_folder() / "squirm-saver"


def _script_text() -> str:
    squirm = shlex.join([sys.executable, str(LAUNCHER)])
    return f'#!/bin/sh\nexec {squirm} saver "$@"\n'


def _command() -> str:
    """Return the command with which XScreenSaver is to run the script."""
    path = str(_script_path())
    if _PLAIN_PATH.fullmatch(path):
        return f"{path} --root"
    if _UNQUOTABLE.search(path):
        raise InputError(
            f"XScreenSaver cannot be given the path {path!r}; set XDG_DATA_HOME to a plainer one"
        )
    return f"/bin/sh {shlex.quote(path)} --root"


def _system_defaults() -> str:
    """Return the configuration that came with XScreenSaver, or "" if it cannot be found."""
    for path in _SYSTEM_DEFAULTS:
        text = _read(path)
        if text:
            return text
    return ""


def _read(path: Path) -> str:
    """Return the file's text, or "" if there is no file. Bytes that are not UTF-8 survive."""
    with naming_source(path):
        if not path.exists():
            return ""
        return path.read_bytes().decode(errors="surrogateescape")


def _write_if_changed(path: Path, text: str) -> bool:
    """Return whether the file had to be written."""
    if text == _read(path):
        return False
    write_atomically(path, text.encode(errors="surrogateescape"))
    return True
