"""All the measurements of one set of controls. Each is made on first use, and only once."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

import shapely
from shapely import Geometry

from ...model.controls import TRAPS
from ...model.factors import Factors
from ...model.plan import Feature, Plan
from ...model.roles import Kind
from ...model.shapes import EMPTY, areal, parts
from ...text import say
from ..controls import Control, controls_of
from . import ditch_checks, fences, inlets, leaks, run_on, traps
from .routes import Routes
from .terrain import Terrain

Found = TypeVar("Found")
# Each part of these works alone, and must be large enough by itself.
SINGLE = (*TRAPS, "tracking_pad", "ditch_check")


class Protection:
    """Construction passes through both grounds, so the controls are tried on each."""

    def __init__(
        self, plan: Plan, terrains: list[Terrain], work: Geometry, factors: Factors
    ) -> None:
        self.plan, self.terrains, self.work, self.factors = plan, terrains, work, factors
        self.controls = [part for each in controls_of(plan) for part in _apart(each)]

    def adding(self, features: list[Feature]) -> "Protection":
        if not features:
            return self
        plan = replace(self.plan, features=(*self.plan.features, *features))
        return Protection(plan, self.terrains, self.work, self.factors)

    def of(self, *type_keys: str) -> list[Control]:
        return [control for control in self.controls if control.type_key in type_keys]

    @cached_property
    def routes(self) -> list[Routes]:
        """The final ground is last."""
        return [
            Routes(terrain, self.controls, self._ponds(terrain), terrain is self.terrains[-1])
            for terrain in self.terrains
        ]

    @cached_property
    def leaks(self) -> list[leaks.Leak]:
        return self._on_each(partial(leaks.find_leaks, site=self.plan.site))

    @cached_property
    def crossings(self) -> list[fences.Crossing]:
        return self._on_each(fences.crossings)

    @cached_property
    def fence_slopes(self) -> list[fences.FenceSlope]:
        return self._on_each(partial(fences.fence_slopes, factors=self.factors))

    def descent(self, line: Geometry) -> fences.Descent | None:
        """On the ground that it suits better: a fence in the work serves only one of them."""
        found = filter(None, (fences.descent(terrain, line) for terrain in self.terrains))
        return min(found, key=lambda each: each.fall_ft, default=None)

    @cached_property
    def trap_loads(self) -> list[traps.TrapLoad]:
        """For each trap or basin, on the ground that brings it more."""
        loads = self._on_each(partial(traps.trap_loads, plan=self.plan, factors=self.factors))
        worst: dict[int, traps.TrapLoad] = {}
        for load in sorted(loads, key=self._demand):
            worst[self.controls.index(load.trap)] = load
        return [worst[index] for index in sorted(worst)]

    @cached_property
    def inlet_loads(self) -> list[inlets.InletLoad]:
        return self._on_each(partial(inlets.inlet_loads, work=self.work))

    @cached_property
    def outlets(self) -> list[inlets.Outlet]:
        return inlets.outlets(self.plan, self.routes[-1], self.inlet_loads, self.work)

    @cached_property
    def run_ons(self) -> list[run_on.RunOn]:
        return [run_on.run_on(routes) for routes in self.routes]

    @cached_property
    def spills(self) -> list[run_on.Spill]:
        return self._on_each(run_on.spills)

    @cached_property
    def spacings(self) -> list[ditch_checks.Spacing]:
        return ditch_checks.spacings(self.routes[-1])

    @cached_property
    def open_reaches(self) -> list[ditch_checks.OpenReach]:
        return ditch_checks.open_reaches(self.routes[-1])

    def _on_each(self, measure: Callable[[Routes], list[Found]]) -> list[Found]:
        return [each for routes in self.routes for each in measure(routes)]

    def _demand(self, load: traps.TrapLoad) -> float:
        return load.least_sqft(self.factors, load.grain or "medium")

    def _ponds(self, terrain: Terrain) -> Geometry:
        ponds = self.plan.of(Kind.STORMWATER_POND)
        there = [each.geometry for each in ponds if each.only_in in (None, terrain.condition)]
        return areal(shapely.union_all([EMPTY, *there]))


def _apart(control: Control) -> list[Control]:
    shapes = parts(control.feature.geometry, control.dimension)
    if control.type_key not in SINGLE or len(shapes) < 2:
        return [control]
    return [
        replace(
            control,
            tag=say("{tag} part {number}", tag=control.tag, number=number),
            feature=replace(control.feature, geometry=shape),
        )
        for number, shape in enumerate(shapes, start=1)
    ]
