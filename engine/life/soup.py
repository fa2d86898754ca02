"""Scattering soup."""

from engine.base.arrays import Bytes
from engine.base.rng import Rng, coin_flips, draws
from engine.board.board import Board
from engine.life.rules import SOUP_FILL
from engine.life.terrain import WALL


def random_point(board: Board, rng: Rng) -> complex:
    x, y = draws(rng, 2) * (board.extent.real, board.extent.imag)
    return complex(x, y)


def sow_disc(
    board: Board,
    terrain: Bytes,
    life: Bytes,
    rng: Rng,
    radius: float,
    fill: float = SOUP_FILL,
) -> None:
    """Bring dead tiles to life in a round patch, somewhere. Dying ones are left to die."""
    tiles = board.tiles_near(random_point(board, rng), radius)[0]
    tiles = tiles[terrain[tiles] != WALL]
    sown = tiles[coin_flips(rng, len(tiles), fill)]
    life[sown[life[sown] == 0]] = 1
