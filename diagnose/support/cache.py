"""Keeps the rulebook and the compiled templates between runs, since making them takes half of a small one.

A cache that fails only costs that time. Python crashes on damaged code, so each value is wrapped by zlib, whose
checksum shows the damage first.
"""

import atexit
import gc
import hashlib
import os
import pickle
import sqlite3
import sys
import traceback
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

import diskcache
from jinja2 import FileSystemBytecodeCache

from diagnose.support import limits
from diagnose.support.resources import BUILT_IN_FOLDERS, data_folder

Value = TypeVar("Value")

_MOST_BYTES = 64 << 20


class Store:
    """Bytes by key, as Jinja asks of a cache for its templates."""

    def get(self, key: str) -> bytes:
        with _failures_ignored():
            return zlib.decompress(_opened().get(key, b""))
        return b""

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        with _failures_ignored():
            _opened().set(key, zlib.compress(value, 0))


def cached(kind: str, files: Iterable[Path], build: Callable[[], Value]) -> Value:
    """What `build` gives, which depends only on `kind`, on these files of the user's and on the product's own."""
    digest = hashlib.sha256(_product() + ascii(kind).encode())
    for path in files:
        if not path.is_file() or path.stat().st_size > limits.YAML_BYTES or not os.access(path, os.R_OK):
            return build()
        digest.update(os.fsencode(path) + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    key, store = digest.hexdigest(), Store()
    if kept := store.get(key):
        value: Value = pickle.loads(kept)
        return value
    value = build()
    with suppress(RecursionError):
        store.set(key, pickle.dumps(value))
    return value


def _folder() -> Path:
    """Inside the temporary folder that Jinja makes for this user alone."""
    return Path(FileSystemBytecodeCache().directory, "diagnose")


@cache
def _opened() -> diskcache.Cache:
    return diskcache.Cache(_folder(), timeout=1, size_limit=_MOST_BYTES, sqlite_mmap_size=0, sqlite_synchronous=0)


@atexit.register
def _close() -> None:
    """Or the next run would have to replay the database's log."""
    if _opened.cache_info().currsize:
        with _failures_ignored():
            _opened().close()


@contextmanager
def _failures_ignored() -> Iterator[None]:
    """A damaged database is removed, so that the next run starts another."""
    try:
        yield
    except (zlib.error, diskcache.Timeout, sqlite3.OperationalError, OSError, RuntimeError):
        pass
    except Exception as error:  # whatever damaged rows can raise
        _opened.cache_clear()
        traceback.clear_frames(error.__traceback__)
        gc.collect()  # which closes it, as Windows needs
        with suppress(OSError):
            (_folder() / diskcache.core.DBNAME).unlink()


@cache
def _product() -> bytes:
    """Changes whenever a file of its code, rules or knowledge does."""
    folders = [Path(__file__).parents[1], *map(data_folder, BUILT_IN_FOLDERS)]
    return hashlib.sha256(ascii([sys.version, sorted(_states(map(str, folders)))]).encode()).digest()


def _states(folders: Iterable[str]) -> Iterator[tuple[str, int, int]]:
    for entry in chain.from_iterable(map(os.scandir, folders)):
        if not entry.is_dir():
            yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.name != "__pycache__":
            yield from _states([entry.path])
