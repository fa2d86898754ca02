"""The files in `assets/`."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


def asset(name: str) -> bytes:
    return files("assets").joinpath(name).read_bytes()


@cache
def tables(name: str) -> dict[str, Any]:
    return tomllib.loads(asset(f"{name}.toml").decode())
