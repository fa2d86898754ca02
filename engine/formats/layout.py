"""Seating layouts: `L` is an empty seat, `#` a taken one and `.` floor."""

import re
from dataclasses import dataclass

import numpy as np

from engine.arrays import Flags
from engine.board.board import check_size
from engine.errors import InputError

_ROW = re.compile(r"^[ \t>]*([Ll#.]+)[ \t]*$", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class SeatLayout:
    seats: Flags  # [row, column]
    taken: Flags

    @property
    def size(self) -> tuple[int, int]:
        return self.seats.shape[1], self.seats.shape[0]


def _is_damaged_row(line: str, width: int) -> bool:
    """Whether a line beside the layout is a mistyped row rather than a caption."""
    line = line.strip(" \t>")
    return 2 * sum(map(line.count, "Ll#.")) > max(len(line), width // 2)


def read_layout(text: str) -> SeatLayout:
    """Read the rows, passing over any caption, fence or prose round them."""
    lines = text.split("\n")
    rows = {at: row[1].upper() for at, line in enumerate(lines) if (row := _ROW.fullmatch(line))}
    if not rows:
        raise InputError("there are no rows of seats here; a layout is made of L, # and .")
    first, last = min(rows), max(rows)
    width = len(rows[first])
    for at in range(max(first - 1, 0), min(last + 2, len(lines))):
        if at in rows and len(rows[at]) != width:
            raise InputError(
                f"line {at + 1}: this row has {len(rows[at])} tiles, but the first has {width}"
            )
        line = lines[at].strip(" \t>")
        if at not in rows and line and (first < at < last or _is_damaged_row(line, width)):
            stray = line.lstrip("Ll#.")[0]
            raise InputError(f"line {at + 1}: {stray!r} is not a seat (L or #) or floor (.)")
    check_size(width, len(rows))
    letters = np.frombuffer("".join(rows.values()).encode(), "S1").reshape(len(rows), width)
    return SeatLayout(letters != b".", letters == b"#")


def write_layout(layout: SeatLayout) -> str:
    letters = np.array([b".", b"L", b"#"])[layout.seats.astype(np.uint8) + layout.taken]
    return "".join(row.tobytes().decode() + "\n" for row in letters)
