"""The `squirm` command. Each command's module is imported only when it is wanted."""

import os
import sys
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from engine.base.errors import InputError, require_known
from game.commands.grammar import COMMANDS, parser
from game.compiling import cache
from game.desktop.windows import translated
from game.system.processes import version

_MODULES = {None: "play", "sandbox": "play", "swallow": "play", "list": "listing"}
_ALONE = {"-h", "--help", "--version", "--fullscreen"}


def main(words: list[str]) -> int:
    try:
        arguments = parser().parse_args(_with_command(words))
        if arguments.version:
            print(f"squirm {version()}")
            return 0
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads would only spin.
        _leave_deleted_folder(arguments)
        cache.choose_cache()
        import_module(f"game.commands.{_module_for(arguments)}").main(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        print("squirm:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except MemoryError:
        print("squirm: there is not enough memory for this; try a smaller size", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # Whoever was reading has read enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _with_command(words: list[str]) -> list[str]:
    """A world with no command means the sandbox."""
    first = next((word for word in words if word not in _ALONE), None)
    if first == "help":
        return [*words[1:], "--help"]
    if first == "saver":
        return translated(words)
    if first is None or first in COMMANDS:
        return words
    if first.isalpha() and not os.path.lexists(first):
        require_known("command or file", first, COMMANDS)
    return ["sandbox", *words]


def _leave_deleted_folder(arguments: Namespace) -> None:
    """Go home if the working folder has been deleted, since numba cannot compile without one."""
    try:
        Path.cwd()
    except FileNotFoundError:
        from engine.formats.apgcode import APGCODE  # It imports numpy, which `--help` does without.

        for name in (getattr(arguments, "file", ""), getattr(arguments, "out", "")):
            is_path = name and name != "-" and not APGCODE.fullmatch(name)
            if is_path and not Path(name).is_absolute():
                raise InputError(
                    f"cannot use {name}: the working folder has been deleted"
                ) from None
        home = Path.home()
        os.chdir(home if home.is_dir() else os.sep)


def _module_for(arguments: Namespace) -> str:
    if arguments.command == "swallow" and arguments.bot is not None:
        return "bot"
    return _MODULES.get(arguments.command, arguments.command)
