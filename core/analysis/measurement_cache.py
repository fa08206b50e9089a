"""Caches each measurement with a record of what it read, so that an edit redoes only those it must.

Nobody declares what a measurement depends on. It runs against a stand-in for its analysis, which
writes down each thing that is asked of it: `plan.of(Kind.CULVERT)`, `plan.settings.channel_acres`,
`rules.water_trigger`, `disturbance.limits`. A revised analysis asks the same questions in the same
order, and takes the old result only if every answer is the same.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import partial
from types import MethodType
from typing import Any, Generic, NamedTuple, NoReturn, Protocol, TypeVar, overload

import numpy as np

from ..model.notes import FrozenNotes, Notes
from ..model.plan import Feature, Plan
from ..model.rules import Rules
from ..model.settings import Answers, Methods, Settings
from ..progress import Progress
from .disturbance import Disturbance

Value = TypeVar("Value")

# A measurement depends only on the fields of these that it reads, and on anything else as a whole.
# An attribute that is named `whole_...` hands over the thing itself, and so depends on all of it.
READ_BY_FIELD = (Plan, Answers, Settings, Methods, Rules, Disturbance)
# The methods of a plan that pick out some layers, so that the others are no dependency.
LAYER_QUERIES = ("of", "controls_with", "with_role", "unknown")


class _Step(NamedTuple):
    """An attribute, with the arguments that it is called with if it is a layer query."""

    name: str
    arguments: tuple[Any, ...] | None = None


_Path = tuple[_Step, ...]


@dataclass(frozen=True)
class _Result:
    """A measurement, with the notes that it took and the answer to each question that it asked."""

    value: Any
    notes: FrozenNotes
    reads: Mapping[_Path, Any] | None
    """None if the value was given and not measured, so that no revision may reuse it."""


class MeasurementCache:
    """The results of one analysis, and those of earlier ones that may still hold."""

    def __init__(self) -> None:
        self._results: dict[str, _Result] = {}
        self._earlier: dict[str, _Result] = {}

    def for_revision(self, **given: Any) -> "MeasurementCache":
        """Returns the cache for a revised analysis, which takes any `given` values as they are."""
        cache = MeasurementCache()
        for name, result in (self._earlier | self._results).items():
            if result.reads is not None:
                cache._earlier[name] = result
        for name, value in given.items():
            cache._results[name] = _Result(value, self._results[name].notes, None)
        return cache

    def value(self, analysis: object, name: str, measure: Callable[[Any, Notes], Any]) -> Any:
        """Returns a measurement: as it was made before if that still holds, or else afresh."""
        if name not in self._results:
            result = self._earlier.get(name)
            if result is None or not _still_holds(result, analysis):
                result = _measure(analysis, name, measure)
            self._results[name] = result
            if name in self._earlier:
                # This lets go of the grids of a result that no longer holds.
                self._earlier[name] = result
        return self._results[name].value

    def notes(self, analysis: object) -> Iterator[FrozenNotes]:
        """Yields the notes of the measurements, in the order in which they were first made.

        A measurement that took notes before a revision is brought up to date for this.
        """
        noted = [name for name, result in self._earlier.items() if result.notes]
        for name in noted:
            getattr(analysis, name)
        for name in dict.fromkeys([*noted, *self._results]):
            yield self._results[name].notes


class _Cached(Protocol):
    """Anything that has measurements."""

    @property
    def _cache(self) -> MeasurementCache: ...


class measurement(Generic[Value]):  # noqa: N801
    """Makes a method of an analysis into an attribute that is measured on first use.

    The method is handed empty `Notes` of its own to add to, which are kept with its value. It must
    take all of its inputs from `self`, and its value must not hold on to `self.plan`.
    """

    def __init__(self, measure: Callable[[Any, Notes], Value]) -> None:
        self._measure, self.__doc__ = measure, measure.__doc__

    @overload
    def __get__(self, analysis: None, owner: type) -> "measurement[Value]": ...
    @overload
    def __get__(self, analysis: _Cached, owner: type) -> Value: ...
    def __get__(self, analysis: _Cached | None, owner: type) -> Any:
        if analysis is None:
            return self
        return analysis._cache.value(analysis, self._measure.__name__, self._measure)

    def __set__(self, analysis: _Cached, value: NoReturn) -> None:
        raise AttributeError(f"{self._measure.__name__} is measured: revise the plan to change it.")


class _Recording:
    """What one measurement has read so far."""

    def __init__(self, name: str) -> None:
        self.name, self.is_open = name, True
        self.reads: dict[_Path, Any] = {}


class _Recorder:
    """Stands in for an analysis, or for a part of one, and records what is read from it."""

    __slots__ = ("__path", "__recording", "__target")

    def __init__(self, target: object, path: _Path, recording: _Recording) -> None:
        self.__target, self.__path, self.__recording = target, path, recording

    def __getattr__(self, name: str) -> Any:
        if not self.__recording.is_open:
            raise RuntimeError(
                f"The measurement {self.__recording.name} read {name} after it was finished, so "
                "its dependencies are not known. One that keeps the plan takes whole_plan."
            )
        if isinstance(self.__target, Plan) and name in LAYER_QUERIES:
            return partial(self.__query, name)
        if inspect.isfunction(method := inspect.getattr_static(type(self.__target), name, None)):
            # Run on the stand-in, a method shows what it reads.
            return MethodType(method, self)
        path, value = (*self.__path, _Step(name)), getattr(self.__target, name)
        if isinstance(value, READ_BY_FIELD) and not name.startswith("whole_"):
            return _Recorder(value, path, self.__recording)
        if not isinstance(value, Progress):
            self.__recording.reads[path] = value
        return value

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("A measurement must compare the fields that it needs, which are recorded.")

    def __query(self, name: str, *arguments: Any) -> list[Any]:
        hashable = tuple(each if isinstance(each, Enum) else tuple(each) for each in arguments)
        path = (*self.__path, _Step(name, hashable))
        if path not in self.__recording.reads:
            self.__recording.reads[path] = getattr(self.__target, name)(*hashable)
        return list(self.__recording.reads[path])


def _measure(analysis: object, name: str, measure: Callable[[Any, Notes], Any]) -> _Result:
    recording, notes = _Recording(name), Notes()
    try:
        value = measure(_Recorder(analysis, (), recording), notes)
    finally:
        recording.is_open = False
    return _Result(value, notes.frozen(), recording.reads)


def _still_holds(result: _Result, analysis: object) -> bool:
    """It stops at the first change, since the measurement might not have asked for the rest."""
    return all(is_same(_read(analysis, path), was) for path, was in (result.reads or {}).items())


def _read(target: Any, path: _Path) -> Any:
    for name, arguments in path:
        target = getattr(target, name) if arguments is None else getattr(target, name)(*arguments)
    return target


def is_same(one: Any, other: Any) -> bool:
    """Returns whether two values are alike in every part, so that either may stand for the other.

    `==` will not do: it passes over some fields, and has no one answer for arrays. A feature is
    the same only as itself, since results point to features and callers look those up by identity.
    """
    if one is other:
        return True
    if type(one) is not type(other) or isinstance(one, Feature):
        return False
    if isinstance(one, np.ndarray):
        return np.array_equal(one, other, equal_nan=one.dtype.kind == "f")
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(is_same, one, other))
    if isinstance(one, Mapping):
        return is_same(list(one.items()), list(other.items()))
    if is_dataclass(one):
        return all(is_same(getattr(one, f.name), getattr(other, f.name)) for f in fields(one))
    return bool(one == other)
