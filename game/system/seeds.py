"""Fresh seeds, for whatever should differ from one visit to the next."""

import secrets


def any_seed() -> int:
    """Return a seed that is short enough to type."""
    return secrets.randbelow(10**9)
