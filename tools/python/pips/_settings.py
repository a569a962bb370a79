import os
import threading
from typing import TypedDict

from pips import _native
from pips._errors import InputError


class Settings(TypedDict, total=False):
    """The keywords of every call that can take long."""

    timeout: float | None
    threads: int
    memory: int | None
    backend: str
    passes: str


def native_settings(
    *,
    timeout: float | None = None,
    threads: int = 1,
    memory: int | None = None,
    backend: str = "auto",
    passes: str = "default",
) -> _native.Settings:
    on_main_thread = threading.get_ident() == threading.main_thread().ident
    return _native.Settings(timeout, threads, memory, backend, passes, on_main_thread)


def natural(number: int, what: str) -> int:
    if not 0 <= number < 2**64:
        raise InputError(f"{what} must be from 0 to 2**64 - 1")
    return number


def seed_or_random(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if seed is None else natural(seed, "the seed")
