"""Showing an array to those who must not change it."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Item = TypeVar("Item", bound=np.generic)


def read_only(array: NDArray[Item]) -> NDArray[Item]:
    """Return a view of the array that raises ValueError when it is written to.

    To numba it is another type, so a kernel that is given both kinds is compiled twice.
    """
    view = array.view()
    view.setflags(write=False)
    return view
