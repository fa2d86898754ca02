"""The values that flags take."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

Number = TypeVar("Number", int, float)


def between(kind: type[Number], low: float, high: float) -> Callable[[str], Number]:
    def parse(text: str) -> Number:
        try:
            if low <= (number := kind(text)) <= high:
                return number
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        limits = f"from {low:,}" + f" to {high:,}" * (high < 2**60)
        raise ArgumentTypeError(f"{text!r} is not {what} {limits}")

    return parse


count = between(int, 0, 2**60)
positive = between(int, 1, 2**60)


def seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def dimensions(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,18})\s*[xX×]\s*(\d{1,18})\s*", text):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{text!r} is not a size; write it like 160x90")


def window_id(text: str) -> int:
    if re.fullmatch(r"0[xX][0-9a-fA-F]{1,16}|[0-9]{1,19}", text := text.strip()):
        return int(text, 16 if text[:2].lower() == "0x" else 10)
    raise ArgumentTypeError(f"{text!r} is not a window's id, such as 0x1e00007 or 31457287")
