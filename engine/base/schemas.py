"""Checking data from a file against the msgspec type that declares it."""

from typing import TypeVar

import msgspec

from engine.base.errors import InputError

_Schema = TypeVar("_Schema")


def checked(data: object, schema: type[_Schema], complaint: str) -> _Schema:
    """Return parsed JSON or TOML as a `schema`, or raise the `complaint` with what does not fit."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise InputError(f"{complaint}: {error}") from error
    except UnicodeError as error:
        raise InputError(f"{complaint}: it has text that is not valid Unicode") from error
