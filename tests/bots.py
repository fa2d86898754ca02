"""Letting a bot play."""

from engine.swallow.bots import BOTS
from engine.swallow.match import Match
from game.content.levels import levels


def ticks_of(match, bot, seed, seconds):
    """Gives way after each tick."""
    hands = BOTS[bot](match.player.lead, match.world.board.extent, seed)
    while not match.over and match.seconds < seconds:
        yield match.step(hands.act(match.observe))


def played(level, bot, seed, seconds=600):
    match = Match(levels()[level], seed)
    for _ in ticks_of(match, bot, seed, seconds):
        pass
    return match
