"""Lets the routes of many stages share each measurement that is the same in them all.

Where water goes depends on the ground and on what diverts it. What catches it depends on the
other controls too. Only the rest depends on which ground is open, and is made for each stage.
"""

from collections.abc import Callable
from typing import Any, Generic, Protocol, Self, TypeVar, overload

import numpy as np

from ...model.grid import Mask

Value = TypeVar("Value")


class Sharing(Protocol):
    """Routes, with the measurements that they have in common with others."""

    same_flow: dict[Any, Any]
    """With those on the same ground that have the same berms, swales and traps."""
    same_controls: dict[Any, Any]
    """With those on the same ground that have all the same controls."""


class by_controls(Generic[Value]):  # noqa: N801
    """A cached property that must not depend on which ground is open. It is only to be read."""

    def __init__(self, measure: Callable[[Any], Value]) -> None:
        self._measure, self.__doc__ = measure, measure.__doc__

    def _store(self, routes: Sharing) -> dict[Any, Any]:
        return routes.same_controls

    @overload
    def __get__(self, routes: None, owner: type) -> Self: ...
    @overload
    def __get__(self, routes: Sharing, owner: type) -> Value: ...
    def __get__(self, routes: Sharing | None, owner: type) -> Any:
        if routes is None:
            return self
        if (name := self._measure.__name__) not in (store := self._store(routes)):
            store[name] = self._measure(routes)
        return store[name]


class by_flow(by_controls[Value]):  # noqa: N801
    """One that depends on no controls but those that divert water, either."""

    def _store(self, routes: Sharing) -> dict[Any, Any]:
        return routes.same_flow


class packed:  # noqa: N801
    """A cached mask that is kept at a bit for each cell, since every stage has its own."""

    def __init__(self, measure: Callable[[Any], Mask]) -> None:
        self._measure, self.__doc__ = measure, measure.__doc__

    @overload
    def __get__(self, routes: None, owner: type) -> Self: ...
    @overload
    def __get__(self, routes: Sharing, owner: type) -> Mask: ...
    def __get__(self, routes: Sharing | None, owner: type) -> Any:
        if routes is None:
            return self
        if (name := f"{self._measure.__name__} bits") not in (store := vars(routes)):
            mask = self._measure(routes)
            store[name] = np.packbits(mask), mask.size
        bits, count = store[name]
        return np.unpackbits(bits, count=count).view(bool)
