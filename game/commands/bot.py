"""`squirm swallow --bot`"""

import json
from argparse import Namespace

from engine.base.errors import require_known
from engine.swallow.bots import BOTS
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from game.commands.terminal import progress_bar
from game.content.levels import ENDLESS, level_named


def main(arguments: Namespace) -> None:
    require_known("bot", arguments.bot, BOTS)
    level = level_named(ENDLESS if arguments.level is None else arguments.level)
    seconds = (level.seconds or 60) if arguments.seconds is None else arguments.seconds
    seed, ticks = arguments.seed or 0, round(seconds * TICKS_A_SECOND)
    match = Match(level, seed)
    bot = BOTS[arguments.bot](match.player.lead, match.world.board.extent, seed)
    with progress_bar("Playing") as progress:
        while match.world.tick < ticks and not match.over:
            match.step(bot.act(match.observe))
            progress(match.world.tick / ticks)
    report = {
        "level": level.name,
        "tiling": level.tiling,
        "seconds": round(match.seconds, 2),
        "swallowed": match.swallowed,
        "score": match.score,
        "won": match.won,
    }
    words = "{level}: swallowed {swallowed} in {seconds} s, for {score} points. ".format(**report)
    ending = "Won." if match.won else f"{match.lost}." if match.lost else ""
    print(json.dumps(report) if arguments.json else (words + ending).strip())
