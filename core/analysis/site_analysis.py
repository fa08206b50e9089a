"""All the measurements of one plan. Each is made on first use, and only once.

The mapped waters that a job's runoff is taken to reach.
"""

import copy
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property

import shapely
from shapely import Geometry

from .. import wording
from ..model.control_traits import Effect
from ..model.evidence import Range
from ..model.geometry import polygons_of
from ..model.plan import Feature, Plan
from ..model.roles import CHANNEL_KINDS, WATER_KINDS, WATER_ROLES, FeatureKind, Role
from ..model.rules import Rules
from ..model.settings import Exemption, OtherTrigger
from ..progress import Progress
from ..terrain.raster_surface import misses_site
from ..terrain.surfaces import (
    COARSEST_CELL_FT,
    FULL_COVERAGE_SHARE,
    elevation_step_ft,
    share_covered,
)
from ..text import message
from . import distances, setbacks
from .channel_banks import ChannelBanks, find_channel_banks
from .controls.control import controls_of
from .controls.control_analysis import ControlAnalysis
from .controls.routed_terrain import RoutedTerrain, routed_terrain
from .cut_fill import CutFillGrid, measure_cut_fill
from .distances import Clearance, PossibleArea
from .disturbance import Disturbance, LimitsBasis, bored_strip, measure_disturbance
from .drainage.runoff import Runoff, measure_runoff
from .earthwork import Earthwork, contour_interval_ft, measure_earthwork
from .hydrology.drainage_areas import Hydrology, measure_hydrology
from .hydrology.peak_flow import max_rain_in
from .linear_work import LinearWork, measure_linear_work
from .setbacks import StockpileClearances
from .slopes.steep_slopes import SteepSlopes, measure_slopes
from .soil_loss.drainage_areas import SoilLoss, WorstSlopes, measure_worst_slopes, soil_loss
from .unmapped_features import graded_ditches, possible_areas, stockpile_toes, wet_basins
from .woodland import LOST, Woodland, measure_woodland

TRIED = 20


def check_surfaces(plan: Plan) -> None:
    """Refuses a surface that misses the site, and warns of one that is partial or coarse."""
    for surface in plan.surfaces:
        share = share_covered(plan.site, surface)
        if share == 0:
            raise misses_site(surface.label)
        is_laid_over = surface is plan.proposed and plan.existing is not None
        if share < FULL_COVERAGE_SHARE and is_laid_over:
            plan.notes.assume(
                message(
                    "{dem} covers {share} of the site; the rest keeps its existing ground.",
                    dem=surface.label,
                    share=wording.percent_of_whole(share),
                )
            )
        elif share < FULL_COVERAGE_SHARE:
            plan.notes.warn(
                message(
                    "{dem} covers only {share} of the site, and the rest was not measured: "
                    "add the missing ground.",
                    dem=surface.label,
                    share=wording.percent_of_whole(share),
                )
            )
        if surface.is_from_contours:
            plan.notes.warn(
                message(
                    "{dem} was made from contours, which miss the toes and crests between them, "
                    "so its steep faces read small and its volumes are approximate: "
                    "use the design's own triangles, as LandXML.",
                    dem=surface.label,
                )
            )
        if surface.cell_ft > COARSEST_CELL_FT:
            plan.notes.warn(
                message(
                    "{dem} has {size} cells, too coarse for 2 ft contours or to see banks, so its "
                    "slopes were not checked: use lidar or a survey.",
                    dem=surface.label,
                    size=wording.feet(surface.cell_ft),
                )
            )


class SiteAnalysis:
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
            _ = self.earthwork, self.channel_banks, self.slopes, self.runoffs, self.hydrology

    def stop_if_cancelled(self) -> None:
        self._progress.stop_if_cancelled()

    def beside(self, plan: Plan) -> "SiteAnalysis":
        """The measurements made so far, with another account of what the plan shows."""
        other = copy.copy(self)
        other.plan = plan
        return other

    def with_features(self, features: list[Feature]) -> "SiteAnalysis":
        """With more controls or piles. What they cannot change is not measured again."""
        plan, roles = self.plan, {feature.role for feature in features}
        known = plan.known | roles | {Role.CONTROLS}
        other = self.beside(replace(plan, features=(*plan.features, *features), known=known))
        kept = ["change", "slopes", "runoffs"]
        kept += [] if Role.STOCKPILES in roles else ["banks", "terrains"]
        for name, member in vars(SiteAnalysis).items():
            if isinstance(member, cached_property) and name not in kept:
                vars(other).pop(name, None)
        return other

    @cached_property
    def cut_fill(self) -> CutFillGrid | None:
        """None unless there are two surfaces."""
        if not (self.plan.existing and self.plan.proposed):
            return None
        self._progress.report(0, message("Comparing the surfaces"))
        return measure_cut_fill(self.plan, self.plan.existing, self.plan.proposed)

    @cached_property
    def disturbance(self) -> Disturbance:
        cut_fill = self.cut_fill
        self.stop_if_cancelled()
        return measure_disturbance(self.plan, cut_fill)

    @cached_property
    def earthwork(self) -> Earthwork:
        disturbance = self.disturbance
        self._progress.report(0.1, message("Measuring cut and fill"))
        return measure_earthwork(self.plan, self.cut_fill, disturbance, self.water_zone)

    @cached_property
    def water_zone(self) -> Geometry | None:
        return setbacks.water_zone(self.plan, self.rules.water_trigger.limit)

    @cached_property
    def channel_banks(self) -> list[ChannelBanks]:
        """The channels that the ground shows around the streams and ditches near the work."""
        work = self.plan.site.union(self.disturbance.max_extent)
        drawn = distances.features_with_controls(self.plan, *CHANNEL_KINDS)
        return find_channel_banks(self.plan, drawn, work, self.rules.water_trigger.limit)

    @cached_property
    def possible_areas(self) -> list[PossibleArea]:
        """The ground that may be wetland, water, floodplain or corridor, with no outline."""
        return possible_areas(self.plan, self.disturbance.max_extent)

    @cached_property
    def existing_elevation_step_ft(self) -> float:
        """The step of the existing ground's elevations, if they are rounded or from contours."""
        if (surface := self.plan.existing) and surface.is_from_contours:
            return contour_interval_ft(surface)
        return elevation_step_ft(self.plan.site, surface) if surface else 0.0

    @cached_property
    def water_clearance(self) -> Clearance | None:
        """From the limits of disturbance, or an open trench, to the nearest water."""
        return distances.nearest_clearance(
            self.disturbance.limits_and_trenches, self.plan.of(*WATER_KINDS), self.plan
        )

    @cached_property
    def water_distance_ft(self) -> Range:
        """That of `water_gap`, and down to that of wherever work or water may turn out to be."""
        plan, waters = self.plan, self.plan.of(*WATER_KINDS)

        def distance_ft(ground: Geometry) -> Range:
            gap = distances.nearest_clearance(ground, waters, plan, self.channel_banks)
            found = gap.distance_ft if gap else distances.NOTHING_NEAR
            return distances.widen_for_possible_areas(
                found, ground, self.possible_areas, WATER_KINDS
            )

        roles = () if self.disturbance.max_extent.is_empty else WATER_ROLES
        return distances.widen_for_missing_layers(
            self.disturbance.distance_ft(distance_ft), plan, roles
        )

    @cached_property
    def min_water_clearance(self) -> Clearance | None:
        """From wherever work may turn out to be."""
        return distances.nearest_clearance(
            self.disturbance.max_extent, self.plan.of(*WATER_KINDS), self.plan
        )

    @cached_property
    def stockpile_exclusion(self) -> Geometry | None:
        return setbacks.stockpile_exclusion(self.plan, self.rules.stockpile_setback.limit)

    @cached_property
    def stockpile_allowed(self) -> Geometry | None:
        exclusion = self.stockpile_exclusion
        return None if exclusion is None else polygons_of(self.plan.site.difference(exclusion))

    @cached_property
    def stockpile_clearances(self) -> list[StockpileClearances]:
        if not self.plan.of(FeatureKind.STOCKPILE):
            return []
        possible = [*self.possible_areas, *self.graded_ditches, *wet_basins(self.plan)]
        toes = self.stockpile_toes
        return setbacks.stockpile_clearances(
            self.plan, self.channel_banks, possible, toes, self._progress
        )

    @cached_property
    def stockpile_toes(self) -> dict[str, Geometry]:
        """By name, the piles that the proposed surface shows wider than they are drawn."""
        return stockpile_toes(self.plan, self.cut_fill) if self.cut_fill else {}

    @cached_property
    def graded_ditches(self) -> list[PossibleArea]:
        """The channels that the grading builds, where no layer shows them."""
        runoff = self.runoff if self.plan.proposed else None
        return graded_ditches(self.plan, runoff.built_channels) if runoff else []

    @cached_property
    def slopes(self) -> SteepSlopes:
        disturbance = self.disturbance
        self._progress.report(0.15, message("Finding steep slopes"))
        part = self._progress.part(0.15, 0.4)
        return measure_slopes(self.plan, self.rules.slope_matting, self.cut_fill, disturbance, part)

    @cached_property
    def runoffs(self) -> list[Runoff]:
        """Before and after grading, as far as there are surfaces; the final ground is last."""
        if not self.plan.surfaces:
            return []
        disturbed = (
            None if self.disturbance.basis is LimitsBasis.UNKNOWN else self.disturbance.bare_ground
        )
        self._progress.report(0.4, message("Routing runoff"))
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
    def near_flow_zone(self) -> Geometry:
        """Where a pile may be too near runoff, though it is outside the setbacks."""
        limit_ft = self.rules.stockpile_flow.limit
        beds = [each.area for each in self.channel_banks] + [
            each.area for each in self.graded_ditches
        ]
        return setbacks.near_flow_zone(
            self.plan, self.concentrated_flows, beds, self.disturbance.bare_ground, limit_ft
        )

    @cached_property
    def concentrated_flows(self) -> list[setbacks.ConcentratedFlow]:
        """The concentrated flow over each ground, and that which the berms gather."""
        has_berms = any(each.effect is Effect.DIVERSION for each in controls_of(self.plan))
        routes = self.controls.routes if has_berms else []
        return [*self.runoffs, *map(setbacks.DivertedFlow.of, routes)]

    @cached_property
    def hydrology(self) -> Hydrology:
        if not self.runoffs:
            return Hydrology()
        self._progress.report(0.9, message("Working out the peak flows"))
        work, cleared = self.disturbance.bare_ground, self.woodland.by_fate[LOST]
        return measure_hydrology(
            self.plan, self.runoffs, work, cleared, self.rules.factors, self._progress
        )

    @cached_property
    def worst_slopes(self) -> WorstSlopes:
        if not self.runoffs:
            return WorstSlopes(
                problem=message("There is no surface to find slopes on: give a DEM.")
            )
        if self.disturbance.basis is LimitsBasis.UNKNOWN:
            return WorstSlopes(
                problem=message(
                    "The disturbed ground is not known: give {DISTURBANCE} or {WHOLE_SITE}."
                )
            )
        protection = self.controls
        self._progress.report(0.96, message("Finding the worst slopes"))
        return measure_worst_slopes(protection, self.runoffs)

    @cached_property
    def soil_loss(self) -> SoilLoss:
        plan = self.plan
        return soil_loss(
            self.worst_slopes, plan.periods, plan.answers.county, plan.methods, self.rules
        )

    @cached_property
    def terrains(self) -> list[RoutedTerrain]:
        """There are none unless it is known what is disturbed."""
        runoffs = [] if self.disturbance.basis is LimitsBasis.UNKNOWN else self.runoffs
        return [
            routed_terrain(self.plan, runoff, self.disturbance.bare_ground, self._progress)
            for runoff in runoffs
        ]

    @cached_property
    def controls(self) -> ControlAnalysis:
        self._progress.report(0.95, message("Trying the controls"))
        outfalls = self.runoff.outfalls if self.runoff else ()
        return ControlAnalysis(
            self.plan, self.terrains, self.disturbance.bare_ground, self.rules, outfalls
        )

    @cached_property
    def woodland(self) -> Woodland:
        return measure_woodland(self.plan, self.cut_fill, self.disturbance, self.rules)

    @cached_property
    def linear_work(self) -> LinearWork:
        if not self.plan.of(FeatureKind.TRENCHLESS):
            runoffs = self.runoffs if self.plan.proposed else []
            return measure_linear_work(self.plan, self.disturbance, runoffs, [])
        return measure_linear_work(self.plan, self.disturbance, self.runoffs, self.channel_banks)

    def apart_from_exempt_work(self) -> "SiteAnalysis":
        """Returns the measurements of the rest of the job, if its bores are claimed as exempt."""
        plan, answers = self.plan, self.plan.answers
        is_set_aside = OtherTrigger.ENGINEER_OVERRIDE in answers.other_triggers
        if answers.exemption is not Exemption.TRENCHLESS or is_set_aside:
            return self
        strip = bored_strip(
            plan, self.cut_fill, self.disturbance, self.linear_work.trenchless_elsewhere
        )
        rest = self.beside(plan)
        for name in ("earthwork", "water_gap", "water_distance_ft", "utmost_water_gap"):
            vars(rest).pop(name, None)
        rest.disturbance = measure_disturbance(plan, self.cut_fill, exempt=strip)
        # A run that may lie in concentrated flow may not be exempt.
        for doubt in self.linear_work.trenchless_in_channel_ft.doubts[:1]:
            rest.disturbance = rest.disturbance.extended_to(self.disturbance.max_extent, doubt)
        return rest


def receiving_waters(analysis: SiteAnalysis, among: Iterable[Feature]) -> list[Feature]:
    """The nearest to each place where disturbed land drains off the site, or else to the work.

    Runoff is not routed beyond the site, so a ridge or a sewer in between is not seen.
    """
    waters = [feature for feature in among if feature.kind in WATER_KINDS]
    runoff, site = analysis.runoff, analysis.plan.site
    exits = [d.geometry for d in runoff.discharges if d.disturbed_acres != 0] if runoff else []
    work = site if analysis.disturbance.bare_ground.is_empty else analysis.disturbance.bare_ground
    inside = site.buffer(-5) if exits else shapely.Polygon()
    found = (_nearest(place, waters, inside) for place in exits or [work] if waters)
    return list({id(water): water for water in found if water}.values())


def _nearest(place: Geometry, waters: list[Feature], inside: Geometry) -> Feature | None:
    """Of those that are not back across the site."""
    distances_ft = shapely.distance(place, [water.geometry for water in waters])
    for index in distances_ft.argsort(kind="stable")[:TRIED]:
        water = waters[index]
        if not shapely.shortest_line(place, water.geometry).crosses(inside):
            return water
    return None
