"""What a hunter sees of a match."""

from engine.creatures.record import Mode
from engine.steering.herding import herding_radius
from engine.swallow.events import PLAYER
from engine.swallow.hunter import Hunter
from engine.swallow.inputs import Observation, Penned
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from engine.swallow.organs import Organ
from engine.swallow.pen import contents_of

_SAFE_MARGIN_CELLS = 5  # A rival is shown as prey once the player is more than this much bigger.


def observe(match: Match, place: int = PLAYER) -> Observation:
    """Return what the hunter at this place in the match's list sees.

    If the player's goal is to swallow a rival, then one that is small enough is its only prey.
    """
    hunter = match.hunters[place]
    body = hunter.body
    table = match.world.creatures.table
    leads = table["lead"]
    is_open = body.mode == Mode.OPEN

    toxic = match.stock.free(toxic=True)
    prey = match.stock.free(toxic=False)
    rivals = match.rivals if place == PLAYER else []
    small_enough = hunter.whole_cells - _SAFE_MARGIN_CELLS
    smaller = [rival.number for rival in rivals if rival.whole_cells < small_enough]
    if match.level.goal == "rival" and smaller:
        prey = smaller
    door = match.arena.floor.door

    return Observation(
        home=complex(body.lead),
        roaming=body.mode == Mode.ROAM,
        is_open=is_open,
        pen_radius=float(body.pen_radius) if is_open else herding_radius(hunter.whole_cells),
        penned=penned_by(match, hunter),
        prey=leads[prey],
        drift=table["velocity"][prey] * TICKS_A_SECOND,
        toxic=leads[toxic],
        threats=leads[[each.number for each in rivals if each.whole_cells > hunter.whole_cells]],
        stalkers=leads[[each.number for each in rivals if each.stalking]],
        dangers=match.hazard.dangers() if match.hazard else (),
        front=match.hazard.front() if match.hazard else None,
        floor=match.arena.floor,
        way_out=door.end if door and match.arena.is_door_open and place == PLAYER else None,
    )


def penned_by(match: Match, hunter: Hunter) -> Penned:
    """Return what letting go of the hunter's pen would do now."""
    contents = contents_of(match.arena, hunter.number, match.others(hunter))
    toxic = [] if Organ.SIEVE in hunter.powers else match.stock.free(toxic=True)
    poison = len(set(contents.inside).intersection(toxic))
    return Penned(contents.inside, poison, contents.blocked_at)
