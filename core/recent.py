"""A cache that keeps only so many results, and drops the one that has gone unused the longest."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """The last few results of some work. Threads may share it, and may then repeat that work."""

    def __init__(self, max_count: int) -> None:
        self._max_count, self._lock = max_count, threading.Lock()
        self._found: OrderedDict[Hashable, Value] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """Returns what is kept under a key, or else makes it. The key must name all it reads."""
        with self._lock:
            if key in self._found:
                self._found.move_to_end(key)
                return self._found[key]
        value = make()
        with self._lock:
            self._found[key] = value
            if len(self._found) > self._max_count:
                self._found.popitem(last=False)
        return value

    def values(self) -> list[Value]:
        """Returns all that is kept, the latest first."""
        with self._lock:
            return list(reversed(self._found.values()))


class Shelves:
    """Several such caches, each made when it is first asked for."""

    def __init__(self) -> None:
        self._by_name: dict[str, Recent[Any]] = {}

    def of(self, name: str, max_count: int) -> Recent[Any]:
        """Returns the cache of that name."""
        if name not in self._by_name:
            self._by_name.setdefault(name, Recent(max_count))
        return self._by_name[name]
