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
    seats: Flags  # [row, column]
    taken: Flags

    @property
    def size(self) -> tuple[int, int]:
        return self.seats.shape[1], self.seats.shape[0]


def read_layout(lines: list[Line]) -> SeatLayout:
    rows = [line for line in block_of(lines, SEAT_ROW, "Ll#.", "a seat or floor") if line.text]
    width = len(rows[0].text)
    for row in rows:
        if len(row.text) != width:
            raise row.error(f"this row has {len(row.text)} tiles, but the first has {width}")
    check_size(width, len(rows))
    letters = np.frombuffer("".join(row.text for row in rows).encode(), "S1").reshape(-1, width)
    return SeatLayout(letters != b".", letters == b"#")


def write_layout(layout: SeatLayout) -> str:
    letters = np.array([b".", b"L", b"#"])[layout.seats.astype(np.uint8) + layout.taken]
    return "".join(row.tobytes().decode() + "\n" for row in letters)
