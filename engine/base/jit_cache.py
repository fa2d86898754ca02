"""numba's cache of kernels, changed in three ways.

A kernel is compiled again only when its fingerprint changes, and any trouble with the cache only
means compiling again. Loading one does not set up the compiler, which would take a sixth of a warm
start. This leans on parts of numba that are not public, which is why its version is bounded.
"""

import sys
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from typing import Any

from numba.core import caching, config, runtime, serialize

from engine.base.fingerprint import fingerprint

_Cache: Any = caching.FunctionCache  # numba has no types for these five.
_Files: Any = caching.IndexDataCacheFile
_serialize: Any = serialize
_config: Any = config
_runtime: Any = runtime


class ForgivingCache(_Cache):  # type: ignore[misc]
    """The cache of one kernel. What it cannot load is compiled, and what it cannot save is not."""

    def load_overload(self, signature: object, context: object) -> object:
        """Return the compiled kernel, or None. numba always calls this before it saves one."""
        # numba's own name for the files has a line number, which any edit above it would change.
        name = f"{self._py_func.__module__}.{self._py_func.__name__}"
        self._cache_file = _SealedFiles(self.cache_path, name, self._stamp)
        _runtime.rtsys.initialize(context)  # All that compiled code needs: counting references.
        try:
            return self._load_overload(signature, context)
        except Exception:  # Reading a damaged file can raise anything at all.
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)

    @cached_property
    def _stamp(self) -> tuple[object, ...]:
        """What the machine code is made from. Not before the first call are all helpers defined."""
        return fingerprint(self._py_func), sys.version, _config.BOUNDSCHECK

    def _index_key(self, signature: object, codegen: Any) -> tuple[object, ...]:
        return signature, codegen.magic_tuple(), self._stamp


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
