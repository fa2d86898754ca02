"""What the commands show in a terminal: warnings, progress bars and tables."""

import errno
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.base.progress import Progress, unwatched

_BAR_FORMAT = "{desc} {percentage:3.0f}% |{bar}| {elapsed}<{remaining}"
_BAR_DELAY_SECONDS = 0.5


def is_closed_pipe(error: OSError) -> bool:
    """Return whether this error is from writing to a pipe whose reader has gone."""
    if isinstance(error, BrokenPipeError):
        return True
    # Windows says the same of a name that no file can have, but then it gives the name.
    return sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None


def warn(message: str) -> None:
    print(f"squirm: warning: {message}", file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Yield a function to report progress to. A bar shows only on a terminal, if work is slow."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unwatched
        return
    from tqdm import tqdm  # It is slow to import, and a script never sees the bar.

    bar = tqdm(total=1.0, desc=label, bar_format=_BAR_FORMAT, delay=_BAR_DELAY_SECONDS, leave=False)

    def show(share: float) -> None:
        bar.update(min(share, 1.0) - bar.n)

    with bar:
        yield show


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Print the rows, with each column as wide as its longest entry."""
    texts = [[str(entry) for entry in row] for row in rows]
    columns = zip(*texts, strict=True)
    widths = [max(map(len, column)) for column in columns]
    for row in texts:
        padded = [text.ljust(width) for text, width in zip(row, widths, strict=True)]
        print("  ".join(padded).rstrip())
