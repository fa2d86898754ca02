"""Seating layouts: `L` is an empty seat, `#` a taken one and `.` floor."""

import re
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Flags
from engine.board.board import check_size
from engine.formats.drawing import Line
from engine.formats.text import block_of

SEAT_ROW = re.compile(r"[Ll#.]+")


@dataclass(frozen=True, eq=False)
class SeatLayout:
    """Where the seats of a hall are, and which of them are taken."""

    seats: Flags  # [row, column]
    taken: Flags  # [row, column]

    @property
    def size(self) -> tuple[int, int]:
        """The width and height."""
        height, width = self.seats.shape
        return width, height


def read_layout(lines: list[Line]) -> SeatLayout:
    """Return the layout among the lines. Its rows must all be of one length."""
    rows = [line for line in block_of(lines, SEAT_ROW, "Ll#.", "a seat or floor") if line.text]
    width = len(rows[0].text)
    for row in rows:
        if len(row.text) != width:
            raise row.error(f"this row has {len(row.text)} tiles, but the first has {width}")
    check_size(width, len(rows))
    text = "".join(row.text for row in rows)
    letters = np.frombuffer(text.encode(), "S1").reshape(-1, width)
    return SeatLayout(seats=letters != b".", taken=letters == b"#")


def write_layout(layout: SeatLayout) -> str:
    """Return the text of a layout file."""
    letter_numbers = layout.seats.astype(np.uint8) + layout.taken  # Floor, empty seat, taken seat.
    letters = np.array([b".", b"L", b"#"])[letter_numbers]
    return "".join(row.tobytes().decode() + "\n" for row in letters)
