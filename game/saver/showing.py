"""One scene of the show: its world, and its story. It runs on the world's thread."""

from typing import NamedTuple

from engine.board.board import Board
from engine.recipes.build import build
from engine.world import World
from game.app.show_options import ShowOptions
from game.content.scenes import SceneTable, scene_tables
from game.running.clock import Clock
from game.running.simulation import Simulation
from game.saver.creature_stories import Chase, Falling, Portrait, Tides
from game.saver.director import Director
from game.saver.life_stories import Bloom, Settling, Voyage
from game.saver.playlist import Cue, recipe_for
from game.saver.rig import Shot
from game.saver.story import Story

_USUAL_ARC_SECONDS = 45  # A longer scene tells its story several times,
_SHORTEST_ARC_SECONDS = 20  # and a shorter one only begins it.
_MOST_OVERRUN = 1.3  # A hunt or a birth may make a scene so many times as long.
_FADING_SECONDS = 2  # For which it is still seen, after its time is up.


class ShowingReadout(NamedTuple):
    """What the window knows of a showing."""

    cue: Cue
    board: Board
    shot: Shot
    speed: float
    is_over: bool  # Whether it should end early,
    is_gripping: bool  # or late.


def is_time_up(readout: ShowingReadout, seconds: float, usual_seconds: float) -> bool:
    """Return whether a showing that has lasted so many seconds should end."""
    most_seconds = _MOST_OVERRUN * usual_seconds if readout.is_gripping else usual_seconds
    return readout.is_over or seconds > most_seconds


class OwnLagoon(NamedTuple):
    """What goes on from one of the lagoon's showings to the next."""

    world: World
    news_told: set[str]


class Showing(Simulation):
    def __init__(
        self, cue: Cue, options: ShowOptions, size: tuple[int, int], lagoon: OwnLagoon | None = None
    ) -> None:
        """The lagoon's scene shows the `lagoon` that it is given, or else a fresh one."""
        table = scene_tables()[cue.name]
        super().__init__(Clock(table.speed * options.speed))
        self._cue = cue
        self._tile_size = options.tile_size
        self._world = lagoon.world if lagoon else build(recipe_for(cue, options.tile_size, size))
        if table.life_every != 1:
            self._world.life_every = table.life_every
        arcs = max(1, round(options.seconds / _USUAL_ARC_SECONDS))
        arc_seconds = max((options.seconds + _FADING_SECONDS) / arcs, _SHORTEST_ARC_SECONDS)
        arc_ticks = table.skip + max(round(arc_seconds * self.clock.speed), 1)
        self.story: Story
        if self._world.lagoon:
            news_told = lagoon.news_told if lagoon else set()
            self.story = Director(self._world, self._world.lagoon, cue.seed, news_told)
        else:
            self.story = _story_of(table, self._world, arc_ticks, cue.seed)
        self.step(table.skip)

    @property
    def world(self) -> World:
        return self._world

    def step(self, ticks: int) -> None:
        stride = self.story.stride
        while ticks:
            span = min(ticks, stride - self.world.tick % stride)
            self.world.step(span)
            ticks -= span
            if self.world.tick % stride == 0:
                self.story.tend()

    def read(self) -> ShowingReadout:
        story = self.story
        shot = story.shot()
        if self.world.lagoon:  # Other scenes' boards are made to suit the size of tile.
            shot = shot._replace(width=shot.width / self._tile_size)
        return ShowingReadout(
            self._cue, self.world.board, shot, self.clock.speed, story.is_over, story.is_gripping
        )


def _story_of(table: SceneTable, world: World, arc_ticks: int, seed: int) -> Story:
    title = f"{table.title}  ·  {table.about}"
    match table.story:
        case "voyage":
            return Voyage(world, arc_ticks, title, table.patterns(*table.flotilla), seed)
        case "settling":
            return Settling(world, title)
        case "portrait":
            return Portrait(world, arc_ticks, title, has_soup=table.rule is not None)
        case "tides":
            return Tides(world, arc_ticks, title)
        case "chase":
            return Chase(world, arc_ticks, title)
        case "falling":
            return Falling(world, arc_ticks, title)
        case _:
            return Bloom(world, arc_ticks, title)
