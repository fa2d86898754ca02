"""A floor plan: where the walls are, where hunters start, and what can be seen from where."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.base.arrays import Flags, Floats, Ints, Points
from engine.swallow.floors.rasters import distances_to, pixel_centres

_SHORTEST_STRIDE_TILES = 0.7


@dataclass(frozen=True, eq=False)
class Door:
    """A plug of wall in a shaft that leads down out of the arena."""

    plug: Flags  # [y, x]
    mouth: complex  # The top of the shaft.
    end: complex  # A hunter that gets here is through.


@dataclass(frozen=True, eq=False)
class FloorPlan:
    """It never changes, so any thread may hold it."""

    walls: Flags  # [y, x], as in `engine.swallow.floors.rasters`.
    starts: tuple[complex, ...]  # The player's, and then any rivals'.
    door: Door | None = None

    @property
    def extent(self) -> complex:
        height, width = self.walls.shape
        return complex(width, height)

    def with_door_open(self) -> "FloorPlan":
        assert self.door is not None
        return replace(self, walls=self.walls & ~self.door.plug)

    def are_walls(self, points: Points) -> Flags:
        """Return whether each point is in a wall. One off the plan goes by the nearest pixel."""
        height, width = self.walls.shape
        rows: Ints = points.imag.astype(np.int32).clip(0, height - 1)
        columns: Ints = points.real.astype(np.int32).clip(0, width - 1)
        return self.walls[rows, columns]

    def spots(self, clearance: float) -> Points:
        """Return the places that are this far from walls and edges, or else the farthest."""
        possible = min(clearance, self._clearances.max())
        return self._centres[self._clearances >= possible]

    def clearance(self, point: complex) -> float:
        """Return how far a point is from the nearest wall or edge; 0 or less if it is in one."""
        height, width = self.walls.shape
        if not (0 <= point.real < width and 0 <= point.imag < height):
            return 0.0
        return self._clearances.item(int(point.imag), int(point.real))

    def run_from(self, point: complex, way: complex, berth: float, most: float) -> float:
        """Return how far a line goes, up to `most`, before it is within `berth` of a wall.

        The `way` has a length of 1.
        """
        distance = 0.0
        while distance < most:
            spare = self.clearance(point + distance * way) - berth
            if spare <= 0:
                return distance
            distance += max(spare, _SHORTEST_STRIDE_TILES)
        return most

    def sees(self, start: complex, end: complex, berth: float = 0.0) -> bool:
        """Return whether a straight line between two points keeps more than `berth` from walls."""
        distance = abs(end - start)
        if distance == 0:
            return True
        return self.run_from(start, (end - start) / distance, berth, distance) == distance

    @cached_property
    def _clearances(self) -> Floats:
        return distances_to(self.walls, edge_counts=True) - np.float32(0.5)

    @cached_property
    def _centres(self) -> Points:
        return pixel_centres(self.extent)
