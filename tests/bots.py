"""Letting a bot, or a test's own hand, play."""

from engine.swallow.bots import playing
from engine.swallow.bots.rivals import RivalMinds
from engine.swallow.bots.roll import BOTS
from engine.swallow.inputs import Controls
from engine.swallow.match import Match
from game.content.levels import levels

OPEN_FLOOR = "....... ...P... ......."


def ticks_of(match, bot, seed, seconds):
    """Yields the events of each tick."""
    for events in playing.ticks_of(match, BOTS[bot](seed)):
        yield events
        if match.seconds >= seconds:
            return


def played(level, bot, seed, seconds=600):
    match = Match(levels()[level], seed)
    for _ in ticks_of(match, bot, seed, seconds):
        pass
    return match


def hold(match, ticks, pointer=None, *, held=False, fold=False):
    """Keep the same controls for so many ticks, and return all their events."""
    rivals = RivalMinds(match)
    if pointer is None:
        pointer = complex(match.player.body.lead)
    controls = Controls(pointer, held, fold)
    return [event for _ in range(ticks) for event in match.step(rivals.against(controls))]
