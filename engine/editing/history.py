"""Undo and redo, as compressed snapshots within a budget of memory."""

import json
from collections import deque
from collections.abc import MutableSequence

from engine.formats.saved import from_document, write_saved
from engine.world import World

BUDGET = 64 * 2**20  # Bytes. The latest snapshot is kept whatever its size.
_MOST = 500


class History:
    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self.past: deque[str] = deque(maxlen=_MOST)
        self.future: list[str] = []

    def remember(self, world: World) -> None:
        """Call it before a change."""
        self.past.append(write_saved(world))
        self.future.clear()
        self._trim()

    def undo(self, now: World) -> World | None:
        return self._travel(now, self.past, self.future)

    def redo(self, now: World) -> World | None:
        return self._travel(now, self.future, self.past)

    def _travel(
        self, now: World, ahead: MutableSequence[str], behind: MutableSequence[str]
    ) -> World | None:
        if not ahead:
            return None
        world = from_document(json.loads(ahead.pop()))
        behind.append(write_saved(now))
        self._trim()
        return world

    @property
    def size(self) -> int:
        return sum(map(len, (*self.past, *self.future)))

    def _trim(self) -> None:
        while self.size > self._budget and len(self.past) > 1:
            self.past.popleft()
        while self.size > self._budget and len(self.future) > 1:
            del self.future[0]
