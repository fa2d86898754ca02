"""What lives behind the title: Life that the pointer sows, and the skilled bot at play in it.

Until the kernels are compiled there is only the Life, which numpy runs and paints.
"""

from concurrent.futures import Future

import numpy as np

from engine.base.arrays import Bytes
from engine.board.boards import board_for
from engine.board.tilings import tiling_named
from engine.life.layers import EVERY_TILE
from engine.swallow.bots.roll import BOTS
from engine.swallow.match import Match
from game.app.context import AppContext
from game.compiling.workers import STEERING, compile_workers
from game.content.levels import title_level
from game.content.palettes import Palette
from game.look.artist import Artist
from game.look.camera import View
from game.look.picture import Picture, Style
from game.swallow.match_view import MatchView
from game.swallow.simulation import MatchSimulation
from game.system.seeds import any_seed
from game.system.threads import in_background
from game.title.early_life import EarlyLife, patch_of_soup
from game.ui.painter import Painter

_TRAIL_RADIUS = 2.0  # Tiles.
_JOINING_SECONDS = 1.2  # For which the creatures fade in.


class Backdrop:
    def __init__(self, context: AppContext) -> None:
        level, rule = title_level()
        self._context = context
        self._board = board_for(tiling_named(level.tiling), *level.size, wraps=False)
        self._rng = np.random.default_rng(any_seed())
        self._last_pointer: complex | None = None  # In pixels, once it has been seen to move.
        self._coming_match: Future[MatchSimulation] | None = None
        self._shown: EarlyLife | MatchView
        if compile_workers().have(STEERING):
            self._shown = MatchView(_bot_match(), context.notices.complain)
        else:
            self._shown = EarlyLife(self._board, rule, self._rng)

    @property
    def has_creatures(self) -> bool:
        return isinstance(self._shown, MatchView)

    def sow_to(self, pointer: complex) -> None:
        """Leave a trail of Life, from where the pointer was to this pixel."""
        view = self._view()
        end = view.to_world(pointer)
        start = end if self._last_pointer is None else view.to_world(self._last_pointer)
        if self._last_pointer is not None and abs(end - start) < _TRAIL_RADIUS:
            return
        self._last_pointer = pointer
        count = max(1, round(abs(end - start) / _TRAIL_RADIUS))
        centres = np.linspace(end, start, count, endpoint=False)
        patches = [patch_of_soup(self._board, at, _TRAIL_RADIUS, self._rng) for at in centres]
        tiles = np.concatenate(patches)
        if isinstance(self._shown, EarlyLife):
            self._shown.sow(tiles)
        else:
            self._shown.runner.do(lambda simulation: simulation.world.set_life(tiles, 1))

    def frame(self, seconds: float, palette: Palette) -> Picture | None:
        view = self._view()
        style = self._context.style(palette)
        if isinstance(self._shown, MatchView):
            picture = self._shown.update(seconds, view, style)
            if picture:
                self._shown.draw(Painter.over_world(self._context.theme), view)
            return picture
        picture = self._shown.frame(seconds, view, style)
        if self._coming_match is None and compile_workers().have(STEERING):
            self._coming_match = in_background(lambda: _rehearsed(_bot_match(), view, style))
        if self._coming_match and self._coming_match.done():
            self._let_creatures_join(self._coming_match.result(), self._shown.states)
        return picture

    def stop(self) -> None:
        if isinstance(self._shown, MatchView):
            self._shown.runner.stop()

    def _view(self) -> View:
        return View.covering(self._board, self._context.size)

    def _let_creatures_join(self, simulation: MatchSimulation, life: Bytes) -> None:
        """Show the match from now on, amid the Life that is on screen."""
        simulation.world.set_life(EVERY_TILE, life)
        self._shown = MatchView(simulation, self._context.notices.complain)
        self._context.fade(_JOINING_SECONDS)


def _bot_match() -> MatchSimulation:
    level, rule = title_level()
    seed = any_seed()
    match = Match(level, seed)
    match.world.set_rule(rule)
    match.world.fertile = True
    return MatchSimulation(match, BOTS["skilled"](seed))


def _rehearsed(simulation: MatchSimulation, view: View, style: Style) -> MatchSimulation:
    """Return it after a few ticks and a picture, which load kernels and would stall a frame."""
    simulation.step(simulation.world.life_every)
    Artist().paint_settled(simulation.world, view, style)
    return simulation
