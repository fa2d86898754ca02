"""Golly's macrocell files: a quadtree in which equal squares are written once."""

import re
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from engine.formats.drawing import Drawing, Line, blank, checked_rule
from engine.formats.text import block_of

_NODE = re.compile(r"[.*$]+|\d{1,9}(?: \d{1,9}){4}", re.ASCII)
_RULE = re.compile(r"#R ?(\S+?)(History)?", re.IGNORECASE)
_GENERATION = re.compile(r"#G ?(\d{1,15})", re.IGNORECASE | re.ASCII)
_DEEPEST = 400


class _Node(NamedTuple):
    level: int  # Its side is 2 to this power.
    box: tuple[int, int, int, int] | None  # Left, top, right and bottom of what is alive.
    leaf: Bytes | None  # The states within the box,
    quarters: tuple[tuple[int, int, int], ...]  # or each part's index, x and y.


def _leaf(level: int, states: Bytes) -> _Node:
    ys, xs = (found.tolist() for found in np.nonzero(states))
    if not xs:
        return _Node(level, None, None, ())
    left, top, right, bottom = min(xs), ys[0], max(xs) + 1, ys[-1] + 1
    return _Node(level, (left, top, right, bottom), states[top:bottom, left:right], ())


def _node(line: Line, nodes: list[_Node], states: int, history: bool) -> _Node:
    if not line.text[0].isdigit():
        rows = line.text.removesuffix("$").split("$")
        if max(len(rows), *map(len, rows)) > 8:
            raise line.error("this square is larger than 8 by 8")
        cells = np.frombuffer("".join(row.ljust(8) for row in rows).encode(), np.uint8)
        return _leaf(3, (cells == ord("*")).astype(np.uint8).reshape(-1, 8))
    level, *parts = map(int, line.text.split())
    if level == 1:
        parts = [part % 2 for part in parts] if history else parts
        if max(parts) >= states:
            raise line.error(f"the rule has no state {max(parts)}")
        return _leaf(1, np.array(parts, np.uint8).reshape(2, 2))
    if not 1 < level <= _DEEPEST:
        raise line.error(f"a square of level {level} is {'too large' if level else 'impossible'}")
    half, quarters, boxes = 2 ** (level - 1), [], []
    for index, part in enumerate(parts):
        if part and (part >= len(nodes) or nodes[part].level != level - 1):
            raise line.error(f"square {part} is not an earlier one of half this size")
        if box := nodes[part].box:
            x, y = index % 2 * half, index // 2 * half
            quarters.append((part, x, y))
            boxes.append((box[0] + x, box[1] + y, box[2] + x, box[3] + y))
    if not boxes:
        return _Node(level, None, None, ())
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return _Node(level, (min(lefts), min(tops), max(rights), max(bottoms)), None, tuple(quarters))


def _paint(
    nodes: list[_Node], index: int, x: int, y: int, out: Bytes, done: dict[int, Bytes]
) -> None:
    """Each node is drawn once, and copied after that."""
    node = nodes[index]
    left, top, right, bottom = node.box or (0, 0, 0, 0)
    view = out[y + top : y + bottom, x + left : x + right]
    if (ready := done.get(index, node.leaf)) is not None:
        view[:] = ready
        return
    for part, across, down in node.quarters:
        _paint(nodes, part, x + across, y + down, out, done)
    done[index] = view


def read_macrocell(lines: list[Line]) -> Drawing:
    rule, states, history, tick = None, 2, False, 0
    for line in lines:
        if written := _RULE.fullmatch(line.text):
            rule, history = written[1], bool(written[2])
            states = checked_rule(written[1], line).rule.states
        if generation := _GENERATION.fullmatch(line.text):
            tick = int(generation[1])
    wanted = [line for line in lines if line.text and line.text[0] not in "#["]
    nodes = [_Node(0, None, None, ())]
    for line in block_of(wanted, _NODE, "0123456789.*$ ", "part of a square"):
        nodes.append(_node(line, nodes, states, history))
    used = {part for node in nodes for part, _, _ in node.quarters}
    if any(node.box and index not in used for index, node in enumerate(nodes[:-1])):
        raise InputError("the macrocell file is truncated: its squares do not make one whole")
    left, top, right, bottom = nodes[-1].box or (0, 0, 0, 0)
    cells = blank(right - left, bottom - top)
    _paint(nodes, len(nodes) - 1, -left, -top, cells, {})
    half = 2 ** (nodes[-1].level - 1)
    return Drawing(cells, rule, (left - half, top - half + 1), (left + top) % 2 == 0, tick)
