"""The `squirm` command. Each command's module is imported only when it is wanted."""

import os
import sys
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from engine.base.errors import InputError, require_known
from game.commands.grammar import COMMANDS, check_together, parser
from game.compiling import cache
from game.desktop.windows import from_scr_switches
from game.system.processes import version
from game.system.terminal import is_closed_pipe

# The module of each command that is not named after it. None is the title menu.
_MODULES = {None: "play", "sandbox": "play", "swallow": "play", "list": "listing"}
_FLAGS_WITHOUT_COMMAND = {"-h", "--help", "--version", "--fullscreen"}

# Exit statuses. The last two are a shell's for SIGINT and SIGPIPE.
_BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(words: list[str]) -> int:
    """Run the command that these words spell, and return its exit status."""
    try:
        _run(parser().parse_args(_with_command(words)))
    except InputError as error:
        print("squirm:", *str(error).splitlines(), file=sys.stderr)
        return _BAD_INPUT
    except MemoryError:
        print("squirm: there is not enough memory for this; try a smaller size", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not (sys.stdout and is_closed_pipe(error)):
            raise
        # Whoever was reading has read enough.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())  # Or Python's last flush would fail too.
        return _BROKEN_PIPE
    return 0


def _run(arguments: Namespace) -> None:
    if arguments.version:
        print(f"squirm {version()}")
        return
    check_together(arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads would only spin.
    _leave_deleted_folder(arguments)
    cache.choose_cache()
    command = import_module(f"game.commands.{_module_for(arguments)}")
    command.main(arguments)
    if sys.stdout:
        sys.stdout.flush()  # So that a broken pipe shows while it can still be caught.


def _with_command(words: list[str]) -> list[str]:
    """Return the words as the parser takes them. A world with no command means the sandbox."""
    others = [word for word in words if word not in _FLAGS_WITHOUT_COMMAND]
    if not others:
        return words
    first = others[0]
    if first == "help":
        return [*words[1:], "--help"]
    if first == "saver":
        return from_scr_switches(words)
    if first in COMMANDS:
        return words
    if first.isalpha() and not os.path.lexists(first):  # Most likely a mistyped command.
        require_known("command or file", first, COMMANDS)
    return ["sandbox", *words]


def _leave_deleted_folder(arguments: Namespace) -> None:
    """Go home if the working folder has been deleted, since numba cannot compile without one."""
    try:
        Path.cwd()
    except FileNotFoundError:
        for name in (getattr(arguments, flag, "") for flag in ("file", "out", "controls")):
            if name and _is_relative_path(name):
                message = f"cannot use {name}: the working folder has been deleted"
                raise InputError(message) from None
        home = Path.home()
        os.chdir(home if home.is_dir() else os.sep)


def _is_relative_path(name: str) -> bool:
    from engine.formats.apgcode import APGCODE  # It imports numpy, which is too slow for `--help`.

    if name == "-" or APGCODE.fullmatch(name):
        return False
    return not Path(name).is_absolute()


def _module_for(arguments: Namespace) -> str:
    if arguments.command == "swallow" and (arguments.bot, arguments.controls) != (None, None):
        return "unwatched"
    return _MODULES.get(arguments.command, arguments.command)
