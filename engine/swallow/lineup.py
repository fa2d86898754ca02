"""The hunters that a level starts with."""

from collections.abc import Collection

from engine.base.errors import InputError
from engine.creatures.record import Creature, Marking
from engine.creatures.strategies import Strategy
from engine.swallow.arena import Arena
from engine.swallow.hunter import Hunter
from engine.swallow.level import Level
from engine.swallow.organs import Organ
from engine.swallow.powers import Powers
from engine.swallow.rivalry import RIVAL_PACE

PLAYER_HUE = 0.49
RIVAL_HUE = 0.86
_RIVAL_GROWTH_CELLS = 20  # At the most, where bodies grow by digestion.


def hunters_for(level: Level, arena: Arena, organs: Collection[Organ]) -> list[Hunter]:
    """Put the player and the rivals on their starts, and return them in that order."""
    start, *rival_starts = arena.floor.starts
    body = _body_at(arena, start, level.cells, room=level.most_cells)
    body.hue = PLAYER_HUE
    hunters = [Hunter(arena, body, level.most_cells, Powers(organs))]

    for start, size in zip(rival_starts, level.rivals, strict=False):
        most_cells = size if level.grows_by_gulps else size + _RIVAL_GROWTH_CELLS
        body = _body_at(arena, start, size, room=most_cells)
        body.hue = RIVAL_HUE
        body.marking = Marking.CROWNED
        body.pace = RIVAL_PACE
        hunters.append(Hunter(arena, body, most_cells, Powers()))
    return hunters


def _body_at(arena: Arena, start: complex, size: int, room: int) -> Creature:
    body = arena.spawn(start, size, Strategy.PLAYED, room)
    if body is None:
        raise InputError(f"the level has no room for a hunter of {size} cells")
    return body
