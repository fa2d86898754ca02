"""Undo and redo, as saved worlds within a budget of memory."""

from collections import deque
from collections.abc import MutableSequence
from typing import Generic, TypeVar

import msgspec

from engine.formats.saved import from_saved, write_saved
from engine.formats.saved_schema import SavedWorld
from engine.world import World

Tag = TypeVar("Tag")

BUDGET = 64 * 2**20  # Bytes. The latest snapshot is kept whatever its size.
_MOST = 500


class History(Generic[Tag]):
    """Each snapshot carries a tag of the caller's, which comes back with the world."""

    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self.past: deque[tuple[bytes, Tag]] = deque(maxlen=_MOST)
        self.future: list[tuple[bytes, Tag]] = []

    def remember(self, world: World, tag: Tag) -> None:
        """Call it before a change."""
        self.past.append((write_saved(world), tag))
        self.future.clear()
        self._trim()

    def undo(self, now: World, tag: Tag) -> tuple[World, Tag] | None:
        return self._travel(now, tag, self.past, self.future)

    def redo(self, now: World, tag: Tag) -> tuple[World, Tag] | None:
        return self._travel(now, tag, self.future, self.past)

    def _travel(
        self,
        now: World,
        tag: Tag,
        ahead: MutableSequence[tuple[bytes, Tag]],
        behind: MutableSequence[tuple[bytes, Tag]],
    ) -> tuple[World, Tag] | None:
        """Return the next step `ahead`, if there is one. A step that fails is not used up."""
        if not ahead:
            return None
        snapshot, its_tag = ahead[-1]
        world = from_saved(msgspec.json.decode(snapshot, type=SavedWorld))
        behind.append((write_saved(now), tag))
        ahead.pop()
        self._trim()
        return world, its_tag

    @property
    def size(self) -> int:
        """The bytes that all its snapshots take."""
        return sum(len(snapshot) for snapshot, _ in (*self.past, *self.future))

    def _trim(self) -> None:
        while self.size > self._budget and len(self.past) > 1:
            self.past.popleft()
        while self.size > self._budget and len(self.future) > 1:
            del self.future[0]
