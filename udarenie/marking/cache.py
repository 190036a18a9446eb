"""Each distinct token is worked out once. Most of the library's speed comes from that."""

from collections.abc import Callable, Sequence
from itertools import compress, count, repeat
from operator import is_
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")
_CHARACTERS_PER_KEY = 20


class Memory(Generic[Value]):
    """A cache that fills all its misses in one call, and starts afresh when it is full.

    It needs no lock: a value is stored only when it is whole, and a full cache is replaced, not emptied.
    """

    def __init__(self, work_out: Callable[[list[str]], Sequence[Value]], most: int = 100_000) -> None:
        self._work_out, self._most = work_out, most
        self._values: dict[str, Value] = {}
        self._characters = 0

    def recall(self, keys: list[str]) -> list[Value]:
        values = self._values
        found: list[Any] = list(map(values.get, keys))
        if None not in found:
            return found
        places = list(compress(count(), map(is_, found, repeat(None))))
        missing = list(dict.fromkeys(map(keys.__getitem__, places)))
        values.update(zip(missing, self._work_out(missing), strict=True))
        self._characters += sum(map(len, missing))
        if max(len(values), self._characters / _CHARACTERS_PER_KEY) > self._most:
            self._values, self._characters = {}, 0
        for at in places:
            found[at] = values[keys[at]]
        return found
