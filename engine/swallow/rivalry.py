"""The rules that hold for a rival alone, whoever controls it: it can lunge, and it can panic."""

from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.steering.state import girth
from engine.swallow.hunter import Hunter
from engine.swallow.inputs import Controls
from engine.swallow.level import TICKS_A_SECOND

# In tiles a tick.
RIVAL_PACE = 22 / TICKS_A_SECOND
_STALKING_PACE = 18 / TICKS_A_SECOND  # Its lunge is quicker, by a fixed amount.
_FLEEING_PACE = 14 / TICKS_A_SECOND

_FLEEING_GAP_TILES = 26  # It also runs from a sheepdog that is this near to its middle.
_HERDING_ROOM_TILES = 2  # From the rim of its pen to the player's skin.


def gap_between(first: Creature, second: Creature) -> float:
    """Return how far apart the skins of two round bodies are."""
    return float(abs(first.lead - second.lead) - girth(first.mass) - girth(second.mass))


def rule_rival(rival: Hunter, player: Hunter, controls: Controls) -> Controls:
    """Set a rival's strategy, pace and quarry for one tick. Return the controls that it obeys."""
    body = rival.body
    is_roaming = body.mode == Mode.ROAM
    body.strategy = Strategy.PLAYED
    body.pace = _STALKING_PACE if controls.stalk else RIVAL_PACE
    if is_roaming:
        is_lunging = controls.stalk and controls.held and player.is_free
        body.quarry = player.number if is_lunging else NOBODY
    if not player.is_free:
        return controls

    if _is_scared(rival, player):
        if is_roaming:  # Or else it has a pen to shut first.
            body.strategy = Strategy.FLEE
            body.pace = _FLEEING_PACE
        return Controls(controls.pointer)
    if body.quarry == NOBODY and _is_in_pen(player.body, body):
        return controls._replace(fold=True)  # Only a lunge, with its warning, takes the player.
    return controls


def _is_scared(rival: Hunter, player: Hunter) -> bool:
    """Return whether the player is bigger, and it or its sheepdog is near."""
    if rival.whole_cells >= player.whole_cells:
        return False
    hunter = player.body
    if gap_between(rival.body, hunter) < _FLEEING_GAP_TILES:
        return True
    return hunter.mode == Mode.OPEN and abs(hunter.sheepdog - rival.body.lead) < _FLEEING_GAP_TILES


def _is_in_pen(player: Creature, rival: Creature) -> bool:
    reach = rival.pen_radius + girth(player.mass) + _HERDING_ROOM_TILES
    return bool(rival.mode == Mode.OPEN and abs(player.lead - rival.lead) < reach)
