"""The grammar of the command line: every command and flag, with its help."""

import argparse
from typing import Any, NoReturn

from engine.base.errors import InputError
from game.commands import values
from game.storage.settings import RANGES

COMMANDS = {
    "sandbox": "paint with Life and creatures; `squirm FILE` means the same",
    "swallow": "play the game, or let a bot play it",
    "saver": "run the screensaver, or install it",
    "run": "advance a world without a window, and report on it",
    "identify": "say what a pattern is: its period, speed or lifespan",
    "render": "draw a world as a PNG, GIF or MP4",
    "survey": "search a rule's soups for gliders",
    "list": "list what ships with Squirm",
}


class _Parser(argparse.ArgumentParser):
    """A parser that takes no abbreviations, and whose errors are one line like any other."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")


def parser() -> argparse.ArgumentParser:
    """Return the parser of the whole `squirm` command."""
    about = "Amoebas and the Game of Life on many tilings. With no command, opens the title menu."
    top = _Parser(prog="squirm", description=about)
    top.add_argument("--version", action="store_true", help="print the version")
    top.add_argument("--fullscreen", action="store_true", help="fill the screen")
    subparsers = top.add_subparsers(dest="command", metavar="COMMAND", parser_class=_Parser)
    commands = {
        name: subparsers.add_parser(name, help=summary, description=summary)
        for name, summary in COMMANDS.items()
    }
    _define_sandbox(commands["sandbox"])
    _define_swallow(commands["swallow"])
    _define_saver(commands["saver"])
    _define_run(commands["run"])
    _define_identify(commands["identify"])
    _define_render(commands["render"])
    _define_survey(commands["survey"])
    _define_list(commands["list"])
    return top


def check_together(arguments: argparse.Namespace) -> None:
    """Refuse the flags that cannot go together, where the parser cannot see that."""
    if getattr(arguments, "daily", False):
        if arguments.seed is not None:
            raise InputError("--daily has a seed of its own, so it takes no --seed")
        if arguments.level is not None:
            raise InputError("--daily is a Descent, so it takes no --level")


def _add_json(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def _add_fullscreen(command: argparse.ArgumentParser) -> None:
    # With a default, it would undo a `--fullscreen` that came before the command.
    command.add_argument(
        "--fullscreen", action="store_true", default=argparse.SUPPRESS, help="fill the screen"
    )


def _add_seed(command: argparse._ActionsContainer) -> None:
    about = "the same seed gives the same run (default: 0, or in a window a random one)"
    command.add_argument("--seed", type=values.seed, metavar="N", help=about)


def _add_world(command: argparse.ArgumentParser) -> None:
    """Add the arguments that `game.commands.world` turns into a world."""
    group = command.add_argument_group("the world")
    add = group.add_argument
    add("file", nargs="?", metavar="FILE", help="a pattern, layout or saved world; - is stdin")
    add("--preset", metavar="NAME", help="see `squirm list presets`")
    add("--tiling", metavar="NAME", help="see `squirm list tilings`")
    add("--rule", help="such as B3/S23, B2/S345/C4, B3/S2-i34q or HighLife")
    add("--size", type=values.dimensions, metavar="WxH", help="in tiles")
    add(
        "--edges",
        metavar="wrap|wall|open",
        help="open is an endless plane",
    )
    add("--fill", type=values.between(float, 0, 1), metavar="P", help="share alive at the start")
    add("--creatures", type=values.count, metavar="N", help="how many to scatter")
    add("--creature-size", type=values.positive, metavar="N", help="cells in each (default: 49)")
    add("--strategy", metavar="NAME", help="see `squirm list strategies` (default: random)")
    add("--sight", metavar="adjacent|line", help="make it a seating hall")
    _add_seed(group)


def _define_sandbox(command: argparse.ArgumentParser) -> None:
    _add_world(command)
    command.add_argument("--lagoon", action="store_true", help="visit your own lagoon instead")
    command.add_argument("--ticks", type=values.ticks, default=0, metavar="N", help="advance first")
    command.add_argument("--palette", metavar="NAME", help="see `squirm list palettes`")
    _add_fullscreen(command)


def _define_swallow(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    what = command.add_mutually_exclusive_group()
    what.add_argument("--level", metavar="NAME", help="see `squirm list levels`")
    what.add_argument("--descent", action="store_true", help="one run down eight tilings")
    add("--daily", action="store_true", help="today's Descent, which is the same for everybody")
    who = command.add_mutually_exclusive_group()
    bots = "skilled, novice, average, expert, ram, camp, spam, chase, random or idle"
    who.add_argument("--bot", metavar="NAME", help=f"play without a window: {bots}")
    lines = "play without a window, from lines of TICK X Y HELD"
    who.add_argument("--controls", metavar="FILE", help=lines)
    seconds = values.between(float, 0, 10**7)
    add("--seconds", type=seconds, metavar="N", help="the most that is played without a window")
    add("--tiles", action="store_true", help="put every tile in the JSON")
    _add_seed(command)
    _add_json(command)
    _add_fullscreen(command)


def _define_saver(command: argparse.ArgumentParser) -> None:
    add = command.add_argument

    def add_setting(flag: str, kind: type[Any], setting: str, about: str) -> None:
        """Add a flag that stands in for a setting, and so has the same range."""
        low, high = RANGES[setting]
        add(flag, type=values.between(kind, low, high), metavar="N", help=about)

    add("action", nargs="?", choices=("install", "uninstall", "settings"))
    add("--root", "-root", action="store_true", help="draw in XScreenSaver's window")
    add("--window-id", "-window-id", type=values.window_id, metavar="ID", help="draw in this one")
    add("--window", "-window", action="store_true", help="use an ordinary window")
    add("--guard", action="store_true", help="before a lock: Tab only ends it, like any key")
    add(
        "--scene",
        "--scenes",
        action="append",
        metavar="NAME",
        help="only these; see `squirm list scenes`",
    )
    add_setting("--seconds", int, "saver_seconds", "time for each scene")
    add_setting("--tile-size", float, "saver_tile_size", "as a multiple of each scene's own")
    add_setting("--speed", float, "saver_speed", "as a multiple of each scene's own")
    add_setting("--fps", int, "saver_fps", "most frames a second")
    add("--palette", metavar="NAME", help="a palette, or `varied`")
    # This one is for the processes that the screensaver starts for the other monitors.
    add("--monitor", type=values.count, default=0, help=argparse.SUPPRESS)
    _add_seed(command)


def _define_run(command: argparse.ArgumentParser) -> None:
    _add_world(command)
    add = command.add_argument
    add(
        "--ticks",
        type=values.ticks,
        metavar="N",
        help="like 2^30; 0, or 10,000 until settled",
    )
    add("--until-settled", action="store_true", help="stop once the world repeats itself")
    add("--out", metavar="FILE", help="save the result as .squirm, .rle, .mc or a .txt layout")
    add("--tiles", action="store_true", help="put every tile in the JSON")
    _add_json(command)


def _define_identify(command: argparse.ArgumentParser) -> None:
    _add_world(command)
    about = "try its Life on a bare open plane, without its edges, walls and creatures"
    command.add_argument("--alone", action="store_true", help=about)
    _add_json(command)


def _define_render(command: argparse.ArgumentParser) -> None:
    _add_world(command)
    add = command.add_argument
    add("--out", required=True, metavar="FILE", help="a .png, .gif or .mp4")
    add(
        "--ticks",
        type=values.ticks,
        metavar="N",
        help="before a picture (default: 0), or in a film",
    )
    add("--skip", type=values.ticks, default=0, metavar="N", help="ticks before those")
    add("--speed", type=values.between(float, 0.1, 10**10), metavar="N", help="ticks a second")
    add("--resolution", type=values.dimensions, metavar="WxH", help="in pixels")
    add("--palette", default="abyss", metavar="NAME", help="see `squirm list palettes`")
    add("--plain", action="store_true", help="the exact tiles, in flat colour")


def _define_survey(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--tiling", metavar="NAME", help="a periodic one (default: square)")
    add("--rule", help="default: the tiling's")
    add("--soups", type=values.positive, default=4000, metavar="N", help="default: 4000")
    add("--out", metavar="FOLDER", help="write each object there, and a picture of them all")
    _add_seed(command)
    _add_json(command)


def _define_list(command: argparse.ArgumentParser) -> None:
    kinds = "tilings|presets|levels|palettes|scenes|strategies"
    command.add_argument("kind", nargs="?", metavar=kinds)
    _add_json(command)
