"""Talking to a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.base.progress import Progress, unwatched


def warn(message: str) -> None:
    print(f"squirm: warning: {message}", file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It shows only on a terminal, and only once the work has proved slow."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unwatched
        return
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed}<{remaining}"
    with tqdm(total=1.0, desc=label, bar_format=layout, delay=0.5, leave=False) as bar:

        def show(share: float) -> None:
            bar.update(min(share, 1.0) - bar.n)

        yield show


def print_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, map(str, row), widths)).rstrip())
