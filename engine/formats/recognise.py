"""Telling what a file is by its content, and reading it."""

import json
import re

from engine.base.errors import InputError
from engine.formats import plaintext, rle
from engine.formats.apgcode import APGCODE, read_apgcode
from engine.formats.drawing import Drawing, Line
from engine.formats.macrocell import read_macrocell
from engine.formats.saved_schema import SavedWorld, saved_world_from
from engine.formats.seating import SEAT_ROW, SeatLayout, read_layout
from engine.formats.text import decoded, lines_of, unpacked

_SAVED = re.compile(r'\{\s*+"format"\s*+:|\A\s*+\{')


def read(data: bytes) -> Drawing | SeatLayout | SavedWorld:
    text = decoded(unpacked(data))
    if saved := _SAVED.search(text):
        return saved_world_from(_document(text, saved.start()))
    lines = lines_of(text)
    for at, line in enumerate(lines):
        mark = line.text[:10].lower()
        if mark.startswith("[m2]"):
            return read_macrocell(lines[at:])
        if mark == "#life 1.06":
            return plaintext.read_pairs(lines[at:])
        if mark == "#life 1.05" and not any(plaintext.PAIR.fullmatch(each.text) for each in lines):
            return plaintext.read_cells(lines[at:])
    return _read_unmarked(lines)


def _document(text: str, start: int) -> dict[str, object]:
    """Return the JSON object that begins here, whatever prose follows it."""
    try:
        document: dict[str, object] = json.JSONDecoder().raw_decode(text, text.index("{", start))[0]
    except (ValueError, RecursionError) as error:
        where = f"line {error.lineno}: " if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"{where}the saved world is damaged or incomplete") from error
    return document


def _read_unmarked(lines: list[Line]) -> Drawing | SeatLayout:
    start = rle.find_start(lines)
    if start and start[1].re is rle.HEADER:
        return rle.read_rle(lines, *start)

    def weight(row: re.Pattern[str], marks: str) -> int:
        rows = (line.text for line in lines if row.fullmatch(line.text))
        return sum(len(text) for text in rows if any(mark in text for mark in marks))

    cells, seats = weight(plaintext.ROW, "oOxX*"), weight(SEAT_ROW, "Ll")
    seats = seats or (0 if cells else weight(SEAT_ROW, "#") * bool(weight(SEAT_ROW, ".")))
    if any(line.text[:1] in "$.*" and "$" in line.text and "*" in line.text for line in lines):
        return read_macrocell(lines)
    if start and ("$" in start[1][0] or max(cells, seats) < len(start[1][0])):
        return rle.read_rle(lines, *start)
    if seats > cells:
        return read_layout(lines)
    if cells:
        return plaintext.read_cells(lines)
    for line in lines:
        if code := APGCODE.search(line.text):
            return read_apgcode(line, code)
    if weight(plaintext.PAIR, " ,"):
        return plaintext.read_pairs(lines)
    if weight(SEAT_ROW, "#.") and all(SEAT_ROW.fullmatch(each.text or ".") for each in lines):
        return read_layout(lines)
    raise InputError(
        "this is not a pattern, a seating layout or a saved world; Squirm reads RLE, plaintext, "
        "Life 1.05 and 1.06, macrocell, apgcodes and its own .squirm files"
    )
