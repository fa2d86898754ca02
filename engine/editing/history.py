"""Undo and redo, as saved worlds within a budget of memory."""

from collections import deque
from collections.abc import MutableSequence
from typing import Generic, NamedTuple, TypeVar

import msgspec

from engine.formats.saved import from_saved, write_saved
from engine.formats.saved_schema import SavedWorld
from engine.world import World

Tag = TypeVar("Tag")

_BUDGET_BYTES = 64 * 2**20  # The latest snapshot is kept whatever its size.
_MOST_UNDOS = 500


class _Step(NamedTuple, Generic[Tag]):
    """A world as it once was."""

    saved: bytes  # The contents of its `.squirm` file.
    tag: Tag


class History(Generic[Tag]):
    """The worlds that undo and redo lead to. Each comes back with a tag of the caller's."""

    def __init__(self, budget: int = _BUDGET_BYTES) -> None:
        self._budget = budget
        # In both, the snapshot that is nearest to the present comes last.
        self.past: deque[_Step[Tag]] = deque(maxlen=_MOST_UNDOS)
        self.future: list[_Step[Tag]] = []

    @property
    def size(self) -> int:
        """The bytes that all its snapshots take."""
        return sum(len(snapshot.saved) for snapshot in (*self.past, *self.future))

    def remember(self, world: World, tag: Tag) -> None:
        """Keep a world that is about to be changed. Nothing can be redone after this."""
        self.past.append(_Step(write_saved(world), tag))
        self.future.clear()
        self._trim()

    def undo(self, now: World, tag: Tag) -> tuple[World, Tag] | None:
        """Return the world before `now` and its tag, if there is one, and keep `now` for redo."""
        return self._step(now, tag, ahead=self.past, behind=self.future)

    def redo(self, now: World, tag: Tag) -> tuple[World, Tag] | None:
        """Return the world after `now` and its tag, if there is one, and keep `now` for undo."""
        return self._step(now, tag, ahead=self.future, behind=self.past)

    def _step(
        self,
        now: World,
        tag: Tag,
        ahead: MutableSequence[_Step[Tag]],
        behind: MutableSequence[_Step[Tag]],
    ) -> tuple[World, Tag] | None:
        """Return the next step `ahead`, if there is one. A step that fails is not used up."""
        if not ahead:
            return None
        snapshot = ahead[-1]
        world = from_saved(msgspec.json.decode(snapshot.saved, type=SavedWorld))
        behind.append(_Step(write_saved(now), tag))
        ahead.pop()
        self._trim()
        return world, snapshot.tag

    def _trim(self) -> None:
        """Forget the farthest snapshots, of the past and then of the future, until the rest fit."""
        while self.size > self._budget and len(self.past) > 1:
            self.past.popleft()
        while self.size > self._budget and len(self.future) > 1:
            del self.future[0]
