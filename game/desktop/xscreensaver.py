"""Squirm's entry among the `programs` of ~/.xscreensaver. Every other byte is left as it is."""

import re
import shlex
import sys
from pathlib import Path

from engine.base.errors import InputError
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder
from game.storage.opening import blaming
from game.system.processes import LAUNCHER

_DEFAULTS = ("/etc/X11/app-defaults/XScreenSaver", "/usr/share/X11/app-defaults/XScreenSaver")
_PROGRAMS = re.compile(r"^[ \t]*\*?programs[ \t]*:((?:.*\\\r?\n)*.*)", re.MULTILINE | re.IGNORECASE)
_ENTRY = re.compile(r"(?:(?!\\n)[\s\S])*(?:\\n|\Z)")
_OURS = re.compile(r'[\s\\]*-?[\s\\]*(?:[\w-]+:)?[\s\\]*"Squirm"')
_SELECTED = re.compile(r"^(selected:[ \t]*)(\d+)", re.MULTILINE)
_SAFE = re.compile(r"[\w/.+-]+", re.ASCII)
_STUB = "squirm-saver"


def _configuration() -> Path:
    return Path.home() / ".xscreensaver"


def _stub() -> Path:
    """XScreenSaver ignores quotes when it looks for a command, so ours is a script."""
    return data_folder() / _STUB


def _command() -> str:
    path = str(_stub())
    if _SAFE.fullmatch(path):
        return f"{path} --root"
    if re.search(r"[\\\n\r\t]|  ", path):
        raise InputError(
            f"XScreenSaver cannot be given the path {path!r}; set XDG_DATA_HOME to a plainer one"
        )
    return f"/bin/sh {shlex.quote(path)} --root"


def with_entry(text: str, command: str, defaults: str = "") -> str:
    """At the end of the list, so that a chosen saver keeps its number."""
    ours = f'  GL: "Squirm" {command} \\n'
    found = _programs(text)
    if found is None:  # A list of our own would hide the system's, so it starts as a copy.
        listed = system[1] if (system := _programs(defaults)) else ""
        return with_entry(text + "\n" * (text[-1:] not in "\n") + f"programs:{listed}\n", command)
    entries = _entries(found[1])
    if any(map(_OURS.match, entries)):
        if command in found[1].replace("\\\n", ""):
            return text
        entries = [f"\\\n{ours}" if _OURS.match(entry) else entry for entry in entries]
    else:
        tail = entries.pop() if entries and not entries[-1].strip("\\\r\n \t") else ""
        entries += ["\\n" * bool(entries and not entries[-1].endswith("\\n")), f"\\\n{ours}", tail]
    return text[: found.start(1)] + "".join(entries) + text[found.end(1) :]


def without_entry(text: str) -> str:
    if (found := _programs(text)) is None:
        return text
    entries = _entries(found[1])
    gone = [index for index, entry in enumerate(entries) if _OURS.match(entry)]
    kept = "".join(entry for index, entry in enumerate(entries) if index not in gone)

    def renumbered(line: re.Match[str]) -> str:
        number = int(line[2])
        return line[1] + str(-1 if number in gone else number - sum(each < number for each in gone))

    text = text[: found.start(1)] + kept + text[found.end(1) :]
    return _SELECTED.sub(renumbered, text) if gone else text


def _programs(text: str) -> re.Match[str] | None:
    """The last list is the one that counts."""
    return next(reversed(list(_PROGRAMS.finditer(text))), None)


def _entries(programs: str) -> list[str]:
    return [entry for entry in _ENTRY.findall(programs) if entry]


def _read(path: Path) -> str:
    with blaming(path):
        return path.read_bytes().decode(errors="surrogateescape") if path.exists() else ""


def _change(path: Path, text: str) -> bool:
    if changed := text != _read(path):
        write_atomically(path, text.encode(errors="surrogateescape"))
    return changed


def install() -> list[str]:
    defaults = next(filter(None, map(_read, map(Path, _DEFAULTS))), "")
    text = with_entry(_read(_configuration()), _command(), defaults)
    make_folder(data_folder())
    changes = []
    if _change(
        _stub(), f'#!/bin/sh\nexec {shlex.join([sys.executable, str(LAUNCHER)])} saver "$@"\n'
    ):
        changes.append(f"Wrote {_stub()}, which starts this copy of Squirm.")
    _stub().chmod(0o755)
    if _change(_configuration(), text):
        changes.append(f"Listed Squirm in {_configuration()}. Choose it in xscreensaver-settings.")
    return changes or [f"Squirm is already listed in {_configuration()}; nothing changed."]


def uninstall() -> list[str]:
    changes = []
    if _change(_configuration(), without_entry(_read(_configuration()))):
        changes.append(f"Took Squirm out of {_configuration()}.")
    if _stub().exists():
        _stub().unlink()
        changes.append(f"Removed {_stub()}.")
    return changes or ["Squirm was not installed; nothing changed."]
