"""All the measurements of one plan. Each is made on first use, and only once."""

import copy
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property

from shapely import Geometry

from ..model.answers import Exemption, OtherTrigger
from ..model.evidence import Range
from ..model.plan import Feature, Plan
from ..model.roles import CHANNEL_KINDS, WATER_KINDS, WATER_ROLES, Kind, Role
from ..model.rules import Rules
from ..model.shapes import areal
from ..progress import Progress
from ..text import say
from . import setbacks
from .banks import Channel, find_channels
from .change import Change, measure_change
from .controls import controls_of
from .disturbance import Basis, Disturbance, bored_strip, measure_disturbance
from .drainage.runoff import Runoff, measure_runoff
from .earthwork import Earthwork, contour_interval_ft, measure_earthwork
from .hydrology.areas import Hydrology, measure_hydrology
from .hydrology.storms import max_rain_in
from .linear_work import LinearWork, measure_linear_work
from .protection.protection import Protection
from .protection.terrain import Terrain, terrain_of
from .setbacks import Gap, PossibleArea, StockpileGaps
from .slopes import Slopes, measure_slopes
from .soil_loss.areas import SoilLoss, WorstSlopes, measure_worst_slopes, soil_loss
from .surfaces import check_surfaces, elevation_step_ft
from .unmapped import graded_ditches, heaped_piles, possible_areas, wet_basins
from .woodland import LOST, Woodland, measure_woodland


class Survey:
    def __init__(self, plan: Plan, rules: Rules, progress: Progress) -> None:
        self.plan, self.rules, self._progress = plan, rules, progress
        check_surfaces(plan)

    def measure_all(self) -> None:
        """Makes the slow measurements in the order of the progress bar."""
        self.measure_ground()
        _ = self.worst_slopes

    def measure_ground(self) -> None:
        """Makes those that read the surfaces."""
        with ExitStack() as files:
            for surface in self.plan.surfaces:
                files.enter_context(surface.kept_open())
            _ = self.earthwork, self.banks, self.slopes, self.runoffs, self.hydrology

    def stop_if_cancelled(self) -> None:
        self._progress.stop_if_cancelled()

    def beside(self, plan: Plan) -> "Survey":
        """The measurements made so far, with another account of what the plan shows."""
        other = copy.copy(self)
        other.plan = plan
        return other

    def with_features(self, features: list[Feature]) -> "Survey":
        """With more controls or piles. What they cannot change is not measured again."""
        plan, roles = self.plan, {feature.role for feature in features}
        known = plan.known | roles | {Role.CONTROLS}
        other = self.beside(replace(plan, features=(*plan.features, *features), known=known))
        kept = ["change", "slopes", "runoffs"]
        kept += [] if Role.STOCKPILES in roles else ["banks", "terrains"]
        for name, member in vars(Survey).items():
            if isinstance(member, cached_property) and name not in kept:
                vars(other).pop(name, None)
        return other

    @cached_property
    def change(self) -> Change | None:
        """None unless there are two surfaces."""
        if not (self.plan.existing and self.plan.proposed):
            return None
        self._progress.reach(0, say("Comparing the surfaces"))
        return measure_change(self.plan, self.plan.existing, self.plan.proposed)

    @cached_property
    def disturbance(self) -> Disturbance:
        change = self.change
        self.stop_if_cancelled()
        return measure_disturbance(self.plan, change)

    @cached_property
    def earthwork(self) -> Earthwork:
        disturbance = self.disturbance
        self._progress.reach(0.1, say("Measuring cut and fill"))
        return measure_earthwork(self.plan, self.change, disturbance, self.water_zone)

    @cached_property
    def water_zone(self) -> Geometry | None:
        return setbacks.water_zone(self.plan, self.rules.water_trigger.limit)

    @cached_property
    def banks(self) -> list[Channel]:
        """The channels that the ground shows around the streams and ditches near the work."""
        work = self.plan.site.union(self.disturbance.utmost)
        drawn = setbacks.features_of(self.plan, *CHANNEL_KINDS)
        return find_channels(self.plan, drawn, work, self.rules.water_trigger.limit)

    @cached_property
    def possible_areas(self) -> list[PossibleArea]:
        """The ground that may be wetland, water, floodplain or corridor, with no outline."""
        return possible_areas(self.plan, self.disturbance.utmost)

    @cached_property
    def existing_step_ft(self) -> float:
        """The step of the existing ground's elevations, if they are rounded or from contours."""
        if (surface := self.plan.existing) and surface.is_from_contours:
            return contour_interval_ft(surface)
        return elevation_step_ft(self.plan.site, surface) if surface else 0.0

    @cached_property
    def water_gap(self) -> Gap | None:
        """From the limits of disturbance, or an open trench, to the nearest water."""
        return setbacks.nearest(self.disturbance.declared, self.plan.of(*WATER_KINDS), self.plan)

    @cached_property
    def water_distance_ft(self) -> Range:
        """That of `water_gap`, and down to that of wherever work or water may turn out to be."""
        plan, waters = self.plan, self.plan.of(*WATER_KINDS)

        def distance_ft(ground: Geometry) -> Range:
            gap = setbacks.nearest(ground, waters, plan, self.banks)
            found = gap.distance_ft if gap else setbacks.NOTHING_NEAR
            return setbacks.or_possibly(found, ground, self.possible_areas, WATER_KINDS)

        roles = () if self.disturbance.utmost.is_empty else WATER_ROLES
        return setbacks.or_nearer(self.disturbance.distance_ft(distance_ft), plan, roles)

    @cached_property
    def utmost_water_gap(self) -> Gap | None:
        """From wherever work may turn out to be."""
        return setbacks.nearest(self.disturbance.utmost, self.plan.of(*WATER_KINDS), self.plan)

    @cached_property
    def stockpile_exclusion(self) -> Geometry | None:
        return setbacks.stockpile_exclusion(self.plan, self.rules.stockpile_setback.limit)

    @cached_property
    def stockpile_allowed(self) -> Geometry | None:
        exclusion = self.stockpile_exclusion
        return None if exclusion is None else areal(self.plan.site.difference(exclusion))

    @cached_property
    def stockpile_gaps(self) -> list[StockpileGaps]:
        if not self.plan.of(Kind.STOCKPILE):
            return []
        possible = [*self.possible_areas, *self.graded_ditches, *wet_basins(self.plan)]
        toes = self.stockpile_toes
        return setbacks.stockpile_gaps(self.plan, self.banks, possible, toes, self._progress)

    @cached_property
    def stockpile_toes(self) -> dict[str, Geometry]:
        """By name, the piles that the proposed surface shows wider than they are drawn."""
        return heaped_piles(self.plan, self.change) if self.change else {}

    @cached_property
    def graded_ditches(self) -> list[PossibleArea]:
        """The channels that the grading builds, where no layer shows them."""
        runoff = self.runoff if self.plan.proposed else None
        return graded_ditches(self.plan, runoff.built_channels) if runoff else []

    @cached_property
    def slopes(self) -> Slopes:
        disturbance = self.disturbance
        self._progress.reach(0.15, say("Finding steep slopes"))
        part = self._progress.part(0.15, 0.4)
        return measure_slopes(self.plan, self.rules.slope_matting, self.change, disturbance, part)

    @cached_property
    def runoffs(self) -> list[Runoff]:
        """Before and after grading, as far as there are surfaces; the final ground is last."""
        if not self.plan.surfaces:
            return []
        disturbed = None if self.disturbance.basis is Basis.UNKNOWN else self.disturbance.shown
        self._progress.reach(0.4, say("Routing runoff"))
        rain_in = max_rain_in(self.plan.answers.county, self.plan.methods, self.rules.factors)
        return measure_runoff(self.plan, disturbed, rain_in, self._progress.part(0.4, 0.9))

    @property
    def runoff(self) -> Runoff | None:
        return self.runoffs[-1] if self.runoffs else None

    @property
    def channels(self) -> list[Geometry]:
        """Concentrated flow in either condition, since construction passes through both."""
        return [line for runoff in self.runoffs for line in runoff.channels]

    @cached_property
    def near_flow(self) -> Geometry:
        """Where a pile may be too near runoff, though it is outside the setbacks."""
        limit_ft = self.rules.stockpile_flow.limit
        beds = [each.area for each in self.banks] + [each.area for each in self.graded_ditches]
        return setbacks.beside_flow(self.plan, self.flows, beds, self.disturbance.shown, limit_ft)

    @cached_property
    def flows(self) -> list[setbacks.Routed]:
        """The concentrated flow over each ground, and that which the berms gather."""
        has_berms = any(each.type_key == "diversion" for each in controls_of(self.plan))
        routes = self.protection.routes if has_berms else []
        return [*self.runoffs, *map(setbacks.GatheredFlow.of, routes)]

    @cached_property
    def hydrology(self) -> Hydrology:
        if not self.runoffs:
            return Hydrology()
        self._progress.reach(0.9, say("Working out the peak flows"))
        work, cleared = self.disturbance.shown, self.woodland.by_fate[LOST]
        return measure_hydrology(
            self.plan, self.runoffs, work, cleared, self.rules.factors, self._progress
        )

    @cached_property
    def worst_slopes(self) -> WorstSlopes:
        if not self.runoffs:
            return WorstSlopes(problem=say("There is no surface to find slopes on: give a DEM."))
        if self.disturbance.basis is Basis.UNKNOWN:
            return WorstSlopes(
                problem=say("The disturbed ground is not known: give DISTURBANCE or WHOLE_SITE.")
            )
        protection = self.protection
        self._progress.reach(0.96, say("Finding the worst slopes"))
        return measure_worst_slopes(protection, self.runoffs)

    @cached_property
    def soil_loss(self) -> SoilLoss:
        plan = self.plan
        return soil_loss(
            self.worst_slopes, plan.periods, plan.answers.county, plan.methods, self.rules
        )

    @cached_property
    def terrains(self) -> list[Terrain]:
        """There are none unless it is known what is disturbed."""
        runoffs = [] if self.disturbance.basis is Basis.UNKNOWN else self.runoffs
        return [
            terrain_of(self.plan, runoff, self.disturbance.shown, self._progress)
            for runoff in runoffs
        ]

    @cached_property
    def protection(self) -> Protection:
        self._progress.reach(0.95, say("Trying the controls"))
        outfalls = self.runoff.outfalls if self.runoff else ()
        return Protection(self.plan, self.terrains, self.disturbance.shown, self.rules, outfalls)

    @cached_property
    def woodland(self) -> Woodland:
        return measure_woodland(self.plan, self.change, self.disturbance, self.rules)

    @cached_property
    def linear_work(self) -> LinearWork:
        if not self.plan.of(Kind.TRENCHLESS):
            runoffs = self.runoffs if self.plan.proposed else []
            return measure_linear_work(self.plan, self.disturbance, runoffs, [])
        return measure_linear_work(self.plan, self.disturbance, self.runoffs, self.banks)

    def apart_from_exempt_work(self) -> "Survey":
        """Returns the measurements of the rest of the job, if its bores are claimed as exempt."""
        plan, answers = self.plan, self.plan.answers
        is_set_aside = OtherTrigger.ENGINEER_OVERRIDE in answers.other_triggers
        if answers.exemption is not Exemption.TRENCHLESS or is_set_aside:
            return self
        strip = bored_strip(
            plan, self.change, self.disturbance, self.linear_work.trenchless_elsewhere
        )
        rest = self.beside(plan)
        for name in ("earthwork", "water_gap", "water_distance_ft", "utmost_water_gap"):
            vars(rest).pop(name, None)
        rest.disturbance = measure_disturbance(plan, self.change, exempt=strip)
        # A run that may lie in concentrated flow may not be exempt.
        for doubt in self.linear_work.trenchless_in_channel_ft.doubts[:1]:
            rest.disturbance = rest.disturbance.or_as_far_as(self.disturbance.utmost, doubt)
        return rest
