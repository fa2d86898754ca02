"""`squirm swallow --bot`: let a bot play a level without a window, and report how it did."""

import json
from argparse import Namespace

from engine.base.errors import require_known
from engine.swallow.bots import BOTS
from engine.swallow.level import TICKS_A_SECOND, Level
from engine.swallow.match import Match
from game.content.levels import ENDLESS, level_named
from game.system.terminal import progress_bar

_UNTIMED_SECONDS = 60  # How long a bot plays a level that has no time limit.


def main(arguments: Namespace) -> None:
    require_known("bot", arguments.bot, BOTS)
    level = level_named(ENDLESS if arguments.level is None else arguments.level)
    seconds = arguments.seconds
    if seconds is None:
        seconds = level.seconds or _UNTIMED_SECONDS
    match = _play(arguments.bot, level, arguments.seed or 0, seconds)
    report = {
        "level": level.name,
        "tiling": level.tiling,
        "seconds": round(match.seconds, 2),
        "swallowed": match.swallowed,
        "score": match.score,
        "won": match.won,
    }
    if arguments.json:
        print(json.dumps(report))
        return
    summary = "{level}: swallowed {swallowed} in {seconds} s, for {score} points.".format(**report)
    if match.won:
        summary += " Won."
    elif match.lost:
        summary += f" {match.lost}."
    print(summary)


def _play(bot_name: str, level: Level, seed: int, seconds: float) -> Match:
    """Return the match once it is over, or once so many seconds of it have been played."""
    ticks = round(seconds * TICKS_A_SECOND)
    match = Match(level, seed)
    bot = BOTS[bot_name](match.player.lead, match.world.board.extent, seed)
    with progress_bar("Playing") as progress:
        while match.world.tick < ticks and not match.over:
            match.step(bot.act(match.observe))
            progress(match.world.tick / ticks)
    return match
