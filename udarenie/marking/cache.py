"""A cache for work on strings. Texts repeat their words, so most of the library's speed comes from it."""

from collections.abc import Callable, Sequence
from itertools import compress, count, repeat
from operator import is_
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")
_CHARACTERS_PER_KEY = 20
"""Keys that are longer than this on average fill the cache sooner, so that its size in bytes is bounded too."""


class Cache(Generic[Value]):
    """Computes all the values that it lacks in one call, and starts afresh when it is full.

    Threads can share it without a lock: a value is stored only when it is whole, and a full cache is replaced, not
    emptied.

    Args:
        work_out: Gives a value, never None, for each of a list of distinct keys.
        most: How many keys make the cache full.

    >>> Cache(lambda keys: [key.upper() for key in keys]).get_all(["да", "нет", "да"])
    ['ДА', 'НЕТ', 'ДА']
    """

    def __init__(self, work_out: Callable[[list[str]], Sequence[Value]], most: int = 100_000) -> None:
        self._work_out = work_out
        self._most = most
        self._values: dict[str, Value] = {}
        self._characters = 0

    def get_all(self, keys: list[str]) -> list[Value]:
        """The value of each key, in the same order."""
        values = self._values  # Another thread may replace the cache, and this call goes on with the old one.
        found: list[Any] = list(map(values.get, keys))
        if None not in found:
            return found
        misses = _places_of_none(found)
        new_keys = list(dict.fromkeys(map(keys.__getitem__, misses)))
        values.update(zip(new_keys, self._work_out(new_keys), strict=True))
        for at in misses:
            found[at] = values[keys[at]]
        self._characters += sum(map(len, new_keys))
        if len(values) > self._most or self._characters > self._most * _CHARACTERS_PER_KEY:
            self._values, self._characters = {}, 0
        return found


def _places_of_none(values: list[Any]) -> list[int]:
    """The same as `[at for at, value in enumerate(values) if value is None]`, without a loop in Python."""
    return list(compress(count(), map(is_, values, repeat(None))))
