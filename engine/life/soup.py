"""Scattering soup."""

from engine.base.arrays import Bytes
from engine.base.rng import Rng, coin_flips, draws
from engine.board.board import Board
from engine.life.rules import SOUP_FILL
from engine.life.terrain import WALL


def random_point(board: Board, rng: Rng) -> complex:
    """Return a point anywhere within the board's width and height."""
    across, down = draws(rng, 2)
    return complex(across * board.extent.real, down * board.extent.imag)


def sow_disc(
    board: Board,
    terrain: Bytes,
    life: Bytes,
    rng: Rng,
    radius: float,
    fill: float = SOUP_FILL,
) -> None:
    """Bring dead tiles to life in a round patch, somewhere. Dying ones are left to die."""
    tiles, _ = board.tiles_near(random_point(board, rng), radius)
    tiles = tiles[terrain[tiles] != WALL]
    chosen = tiles[coin_flips(rng, len(tiles), fill)]
    dead = chosen[life[chosen] == 0]
    life[dead] = 1
