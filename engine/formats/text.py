"""From a file's bytes to plain lines, however it was saved, zipped or pasted."""

import gzip
import io
import json
import re
import zlib
from typing import BinaryIO

from engine.base.errors import InputError
from engine.formats.drawing import Line
from engine.formats.saved_schema import MAX_SAVED_BYTES, SIGNATURE

MAX_BYTES = 128 * 2**20
_GZIP = b"\x1f\x8b"
_BINARY = re.compile("[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile("\r\r\n|\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\xad]")
_WRAPPING = re.compile(r"```\w*$|`+|\[/?code\]|</?(?:pre|code)>", re.IGNORECASE)
_MOST_LINES = 4_000_000
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")


def check_file_size(size: int, start: bytes) -> None:
    """Refuse a file of this many bytes, unpacked. How it starts tells which limit applies."""
    limit = MAX_SAVED_BYTES if start.startswith(SIGNATURE) else MAX_BYTES
    if size > limit:
        raise InputError(f"the file is too large; the limit is {limit >> 20} MB, unpacked")


def read_within_limit(file: BinaryIO | gzip.GzipFile, stated_size: int = 0) -> bytes:
    """Return all that is in a file, or refuse it as soon as it is known to be too large."""
    start = file.read(len(SIGNATURE))
    check_file_size(stated_size, start)
    pieces = [start]
    size = len(start)
    while piece := file.read(2**20):
        pieces.append(piece)
        size += len(piece)
        check_file_size(size, start)
    return b"".join(pieces)


def unpacked(data: bytes) -> bytes:
    """The data, decompressed if it is gzip, and within the limit on size."""
    check_file_size(len(data), data)
    if not data.startswith(_GZIP):
        return data
    try:
        return read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (OSError, EOFError, zlib.error) as error:
        raise InputError("the gzip data is damaged or incomplete; fetch it again") from error


def decoded(data: bytes) -> str:
    """Return the text, with lines that end in a line feed.

    Patterns are written in ASCII, so all that matters is whether this is UTF-8, 16 or 32, which is
    JSON's question too; the function that `json.loads` asks is public in name, but undocumented.
    Letters of other encodings are in comments, and can be let go.
    """
    text = data.decode(json.detect_encoding(data), errors="replace").rstrip("\x00\x1a")
    if _BINARY.search(text):
        raise InputError("this is binary data, not a pattern, a seating layout or a saved world")
    if not text.isascii():
        text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    if not text or text.isspace():
        raise InputError("the file is empty")
    return _LINE_END.sub("\n", text)


def lines_of(text: str) -> list[Line]:
    """Each line without indentation, quoting or code marks, and with single spaces."""
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"the file is too large; the limit is {_MOST_LINES:,} lines")
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        bare = _WRAPPING.sub(" ", line) if "`" in line or "[" in line or "<" in line else line
        lines.append(Line(number, " ".join(bare.lstrip("> \t").split())))
    return lines


def block_of(lines: list[Line], row: re.Pattern[str], letters: str, what: str) -> list[Line]:
    """From the first line that is a `row` to the last: what is left without captions and prose.

    A line within the block, or beside it and mostly made of `letters`, is a mistyped row.
    """
    rows = [at for at, line in enumerate(lines) if row.fullmatch(line.text)]
    if not rows:
        raise InputError("the pattern is incomplete: it ends before its first cell")
    first, last = rows[0], rows[-1]
    for at in range(max(first - 1, 0), min(last + 2, len(lines))):
        text = lines[at].text
        rowlike = 3 * sum(map(text.count, letters)) > 2 * len(text)
        if text and not row.fullmatch(text) and (first < at < last or rowlike):
            stray = text.lstrip(letters)[:1]
            problem = f"{stray!r} is not {what}" if stray else "it is incomplete or out of shape"
            raise lines[at].error(problem)
    return lines[first : last + 1]
