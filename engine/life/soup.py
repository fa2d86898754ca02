"""Scattering soup."""

from engine.base.arrays import Bytes
from engine.base.rng import Chance, coin_flips, draws
from engine.board.board import Board
from engine.life.rules import SOUP_FILL
from engine.life.terrain import WALL


def random_point(board: Board, chance: Chance) -> complex:
    x, y = draws(chance, 2) * (board.extent.real, board.extent.imag)
    return complex(x, y)


def sow_disc(
    board: Board,
    terrain: Bytes,
    life: Bytes,
    chance: Chance,
    radius: float,
    fill: float = SOUP_FILL,
) -> None:
    """Bring dead tiles to life in a round patch, somewhere. Dying ones are left to die."""
    tiles = board.tiles_near(random_point(board, chance), radius)[0]
    tiles = tiles[terrain[tiles] != WALL]
    sown = tiles[coin_flips(chance, len(tiles), fill)]
    life[sown[life[sown] == 0]] = 1
