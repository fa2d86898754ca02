"""Checking data from a file against the msgspec type that declares it."""

from typing import TypeVar

import msgspec

from engine.base.errors import InputError

Declared = TypeVar("Declared")


def checked(data: object, schema: type[Declared], complaint: str) -> Declared:
    """Return parsed JSON or TOML as a `schema`, or raise the `complaint` with what does not fit."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise InputError(f"{complaint}: {error}") from error
    except UnicodeError as error:
        raise InputError(f"{complaint}: it has text that is not valid Unicode") from error
