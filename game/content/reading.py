"""The files in `assets/`. Each is checked against its schema as it is read."""

import tomllib
from importlib.resources import files
from typing import Any, TypeVar

from engine.base.errors import InputError
from engine.base.schemas import checked

Table = TypeVar("Table")


def asset(name: str) -> bytes:
    """Return the contents of a file, given its path within `assets/`."""
    return files("assets").joinpath(name).read_bytes()


def toml_asset(name: str) -> dict[str, Any]:
    """Return the contents of a TOML file, as yet unchecked."""
    try:
        return tomllib.loads(asset(name).decode())
    except ValueError as error:
        raise InputError(f"assets/{name}: {error}") from error


def tables(name: str, schema: type[Table]) -> dict[str, Table]:
    """Return the tables of a TOML file by name, in order, or say which is wrong and how."""
    return {
        key: checked(table, schema, f"assets/{name}, [{key}]")
        for key, table in toml_asset(name).items()
    }
