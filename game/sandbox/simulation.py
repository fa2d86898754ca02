"""The half of the sandbox that lives on the world's thread."""

from engine.world import World
from game.content.presets import USUAL_SPEED
from game.running.clock import Clock
from game.running.simulation import Simulation
from game.sandbox.document import Document
from game.sandbox.gauges import Gauges
from game.sandbox.gestures import Gestures
from game.sandbox.readout import Readout, hover_at
from game.sandbox.reopening import Opened
from game.system.messages import Tell


class SandboxSimulation(Simulation):
    def __init__(self, opened: Opened, complain: Tell) -> None:
        super().__init__(Clock(opened.speed or USUAL_SPEED, paused=bool(opened.paused)))
        self.document = Document(opened, self.clock, self.report_progress, complain)
        self.gestures = Gestures(self.document)
        self._gauges = Gauges(opened.world)
        self._changes_seen = 0
        self._pointer: complex | None = None  # On the plane, unless it is over the interface.

    @property
    def world(self) -> World:
        return self.document.world

    def point_at(self, pointer: complex | None) -> None:
        """Say where the pointer is: for the creature under it, and for those that follow it."""
        self._pointer = pointer
        if pointer is not None:
            self.world.pointer = pointer - self.world.origin

    def step(self, ticks: int) -> None:
        self._forget_outdated_cycle()
        self._gauges.step(self.world, ticks)
        self.gestures.hold_stroke()

    def step_once(self) -> None:
        """Pause, and run one tick."""
        self.clock.paused = True
        self.step(1)

    def tend(self) -> None:
        if self.clock.paused:
            self.gestures.lead_while_paused()
        self._forget_outdated_cycle()
        self._gauges.measure(self.world)
        self.document.keeper.keep_if_due(self.world)

    def is_ready_to_show(self) -> bool:
        return self.document.bounds_to_frame is None

    def read(self) -> Readout:
        world, document, gauges = self.world, self.document, self._gauges
        return Readout(
            board=world.board,
            origin=world.origin,
            rule=world.rule,
            sight=world.sight,
            unbounded=world.unbounded,
            met_edge=world.met_edge,
            fertile=world.fertile,
            tick=world.tick,
            creatures=len(world.creatures),
            hover=hover_at(world, self._pointer),
            population=gauges.population,
            populations=tuple(gauges.populations),
            censuses=tuple(gauges.censuses),
            cycle=gauges.cycle,
            speed=self.clock.speed,
            real_speed=self.clock.real_speed,
            paused=self.clock.paused,
            name=document.keeper.autosave.name,
            autosave_file=document.keeper.autosave.path,
            can_undo=bool(document.history.past),
            can_redo=bool(document.history.future),
            bounds_to_frame=document.bounds_to_frame,
        )

    def _forget_outdated_cycle(self) -> None:
        if self.document.changes != self._changes_seen:
            self._changes_seen = self.document.changes
            self._gauges.forget_cycle()
