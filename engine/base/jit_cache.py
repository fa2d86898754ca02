"""numba's cache of kernels, changed so that any trouble with it only means compiling again.

This leans on parts of numba that are not public, which is why its version is bounded.
"""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from numba.core import caching, serialize

_Cache: Any = caching.FunctionCache  # numba has no types for these three.
_Files: Any = caching.IndexDataCacheFile
_serialize: Any = serialize


class ForgivingCache(_Cache):  # type: ignore[misc]
    """The cache of one kernel. What it cannot load is compiled, and what it cannot save is not."""

    def __init__(self, function: object) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _SealedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Reading a damaged file can raise anything at all.
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


class _SealedFiles(_Files):  # type: ignore[misc]
    """Machine code is stored with its key and its checksum, and used only if both still match.

    Damaged code would crash LLVM. And the index and the code are written one after the other, so
    a kill or a second process can leave the index pointing at the code for other arguments.
    """

    def save(self, key: object, compiled: object) -> None:
        code = _serialize.dumps(compiled)
        super().save(key, (key, sha256(code).digest(), code))

    def load(self, key: object) -> object:
        sealed = super().load(key)
        if sealed is None:
            return None
        saved_key, checksum, code = sealed
        if saved_key != key or checksum != sha256(code).digest():
            return None
        return _serialize.loads(code)

    def _load_index(self) -> dict[object, str]:
        """Return the file of code for each key. A damaged index is empty, and so gets replaced."""
        try:
            return dict(super()._load_index())
        except Exception:
            return {}
