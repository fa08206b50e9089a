"""All the measurements of one plan, each made on first use and kept until its inputs change."""

import copy
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from typing import Any, Self

from shapely import Geometry

from .. import wording
from ..errors import InputError
from ..model.control_types import Effect
from ..model.evidence import Range
from ..model.geometry import polygons_of
from ..model.grounds import Condition, PerGround
from ..model.notes import FrozenNotes, Notes
from ..model.plan import Feature, Plan
from ..model.roles import (
    CHANNEL_KINDS,
    SETBACK_KINDS,
    SETBACK_ROLES,
    WATER_KINDS,
    WATER_ROLES,
    FeatureKind,
    Role,
)
from ..model.rules import Rules
from ..model.settings import Exemption, OtherTrigger
from ..progress import Progress
from ..recent import Shelves
from ..terrain.surfaces import check_surface, elevation_step_ft
from ..text import message
from . import setbacks
from .controls.aprons import Aprons
from .controls.channel_capacity import ChannelCapacity, without_overtopped
from .controls.control import controls_of
from .controls.control_analysis import ControlAnalysis
from .controls.linings_and_ditch_checks import LiningCoverage, channel_coverage, drainage_ways
from .controls.routed_terrain import RoutedTerrain, routed_terrain
from .controls.routes import RunoffRoutes
from .cut_fill import CutFillGrid, measure_cut_fill
from .distances import (
    ChannelBanks,
    Clearance,
    PossibleArea,
    features_with_controls,
    find_channel_banks,
    nearest_clearance,
    note_road_width,
)
from .disturbance import Disturbance, LimitsBasis, bored_strip, measure_disturbance
from .drainage.channels import BuiltChannel, find_built_channels
from .drainage.inlet_capacity import InletStorms
from .drainage.interim_routing import route_interim_grounds
from .drainage.nested_grids import RoutedGround, RoutingInputs, route_grounds
from .drainage.runoff import Runoff, measure_runoff, measure_runoffs, work_area
from .drainage.sewer_systems import build_storm_sewer
from .drainage.storm_sewer import StormSewer
from .earthwork import Earthwork, contour_interval_ft, measure_earthwork
from .hydrology.downslope import receiving_waters
from .hydrology.drainage_areas import Hydrology, measure_hydrology
from .hydrology.land_cover import LandCover
from .hydrology.peak_flow import design_storms, inlet_storms, max_rain_in
from .hydrology.sewer_flows import SewerFlows, measure_sewer_flows
from .linear_work import LinearWork, measure_linear_work
from .measurement_cache import MeasurementCache, measurement
from .slopes.steep_slopes import SteepSlopes, measure_slopes
from .soil_loss.drainage_areas import SoilLoss, WorstSlopes, measure_worst_slopes, soil_loss
from .staging.interim_grounds import GroundSchedule, InterimGround
from .staging.phase_grounds import phase_grounds_of
from .staging.stages import Stage
from .unmapped_features import graded_ditches, possible_areas, stockpile_toes, wet_basins
from .woodland import LOST, Woodland, measure_woodland


class SiteAnalysis:
    """The measurements of one plan under one rule set. It never changes: see `revised`.

    Making one raises InputError if a surface misses the site.
    """

    def __init__(self, plan: Plan, rules: Rules, progress: Progress) -> None:
        self._plan, self._rules, self._progress = plan, rules, progress
        self._cache, self._later_notes = MeasurementCache(), FrozenNotes()
        self._seeks_remedies = True
        _ = self.surface_shares

    @property
    def plan(self) -> Plan:
        """The plan. A measurement depends on only those parts of it that it reads."""
        return self._plan

    @property
    def rules(self) -> Rules:
        """The rule set. A measurement depends on only those rules that it reads."""
        return self._rules

    @property
    def whole_plan(self) -> Plan:
        """The plan, for a measurement that keeps it. Any edit at all then redoes that one."""
        return self._plan

    @property
    def whole_rules(self) -> Rules:
        """The rule set, for a measurement that keeps it."""
        return self._rules

    @property
    def notes(self) -> Notes:
        """A copy of the notes on the inputs, followed by those of each measurement made so far."""
        notes = self._plan.input_notes.thawed()
        for others in (*self._cache.notes(self), self._later_notes):
            notes = notes.followed_by(others)
        return notes

    def revised(
        self, plan: Plan, progress: Progress | None = None, rules: Rules | None = None
    ) -> Self:
        """Returns the analysis of an edited plan, which redoes only what the edit touches.

        Its measurements are those that a new analysis of that plan would make.
        """
        other = self._copy()
        other._plan, other._rules = plan, rules or self._rules
        other._progress = progress or self._progress
        _ = other.surface_shares
        return other

    def with_notes(self, notes: Notes) -> Self:
        """Returns the same measurements, with more notes after their own."""
        other = copy.copy(self)
        other._later_notes = self._later_notes.thawed().followed_by(notes).frozen()
        return other

    def without_remedies(self) -> Self:
        """Returns the analysis for a trial whose statuses alone are read, which is quicker."""
        other = self._copy()
        other._seeks_remedies = False
        return other

    def with_upslope_as_lower_bound(self) -> Self:
        """Returns the analysis for when other ground shows more land draining onto the site."""
        runoffs = self.runoffs.map(lambda each: replace(each, upslope_is_complete=False))
        return self._copy(runoffs=runoffs)

    def apart_from_exempt_work(self) -> Self:
        """Returns the analysis of the rest of the job, if its bores are claimed as exempt.

        The exempt strip is taken out of the disturbance. The channels, and the lengths of work in
        them, stay those of the whole job, since they are what decide which runs are exempt.
        """
        answers = self.plan.answers
        is_set_aside = OtherTrigger.ENGINEER_OVERRIDE in answers.other_triggers
        if answers.exemption is not Exemption.TRENCHLESS or is_set_aside:
            return self
        whole, runs = self.disturbance, self.linear_work
        strip = bored_strip(self.plan, self.cut_fill, whole, runs.trenchless_elsewhere)
        rest = measure_disturbance(self.plan, self.cut_fill, Notes(), exempt=strip)
        # A run that may lie in concentrated flow may not be exempt.
        for doubt in runs.trenchless_in_channel_ft.doubts[:1]:
            rest = rest.extended_to(whole.max_extent, doubt)
        return self._copy(
            disturbance=rest,
            linear_work=runs,
            channel_banks=self.channel_banks,
            possible_areas=self.possible_areas,
        )

    def _copy(self, **given: Any) -> Self:
        """Returns an analysis that checks each result before reusing it, but for those given."""
        other = copy.copy(self)
        other._cache = self._cache.for_revision(**given)
        return other

    def measure_all(self) -> None:
        """Makes the slow measurements, in the order of the progress bar."""
        self.measure_ground()
        _ = self.worst_slopes

    def measure_ground(self) -> None:
        """Makes the measurements that read the surfaces, opening each file only once."""
        with ExitStack() as files:
            for surface in self.plan.surfaces:
                files.enter_context(surface.kept_open())
            _ = self.earthwork, self.channel_banks, self.slopes, self.runoffs, self.hydrology
            _ = self.interim_runoffs

    def stop_if_cancelled(self) -> None:
        """Raises CancelledError if the user has stopped the work."""
        self._progress.stop_if_cancelled()

    # The inputs

    @measurement
    def surface_shares(self, notes: Notes) -> PerGround[float]:
        """The share of the site that each ground's own surface covers."""
        site, grounds = self.plan.site, self.plan.grounds
        return grounds.map(
            lambda each: check_surface(each.surface, site, notes, is_overlay=each != grounds.first)
        )

    @measurement
    def existing_elevation_step_ft(self, notes: Notes) -> float:
        """The step of the existing ground's elevations, if they are rounded or from contours."""
        if (surface := self.plan.existing) and surface.is_from_contours:
            return contour_interval_ft(surface)
        return elevation_step_ft(self.plan.site, surface) if surface else 0.0

    @measurement
    def unanswered_triggers(self, notes: Notes) -> list[OtherTrigger]:
        """The permit's questions that are taken as no. Its notes give every answer by default."""
        answers = self.plan.answers
        if not answers.one_two_family:
            notes.assume("The job is not a one- or two-family home.")
        if answers.exemption is Exemption.NONE:
            notes.assume("No exemption or exclusion applies, since none is claimed.")
        unanswered = [each for each in OtherTrigger if each not in answers.other_triggers]
        if clauses := [getattr(self.rules, each.value).clause for each in unanswered]:
            notes.assume(
                "The answer under {clauses} is no, since none was given.",
                clauses=wording.listed(clauses),
            )
        return unanswered

    # The work

    @measurement
    def cut_fill(self, notes: Notes) -> CutFillGrid | None:
        """The proposed ground less the existing, or None unless the plan has both."""
        existing, proposed = self.plan.grounds.existing, self.plan.grounds.proposed
        if not (existing and proposed):
            return None
        self._progress.report(0, message("Comparing the surfaces"))
        return measure_cut_fill(self.plan, existing, proposed, notes)

    @measurement
    def disturbance(self, notes: Notes) -> Disturbance:
        """The limits of disturbance, and any work that lies outside them."""
        cut_fill = self.cut_fill
        self.stop_if_cancelled()
        return measure_disturbance(self.plan, cut_fill, notes)

    @measurement
    def earthwork(self, notes: Notes) -> Earthwork:
        """The volumes of earth that the job moves."""
        disturbance = self.disturbance
        self._progress.report(0.1, message("Measuring cut and fill"))
        return measure_earthwork(self.plan, self.cut_fill, disturbance, self.water_zone, notes)

    @measurement
    def linear_work(self, notes: Notes) -> LinearWork:
        """The lengths of utility, pipe and ditch work. Only bores and grading need the routing."""
        has_bores = bool(self.plan.of(FeatureKind.TRENCHLESS))
        disturbance = self.disturbance
        runoffs = self.runoffs if has_bores or self.plan.proposed else PerGround[Runoff]()
        banks = self.channel_banks if has_bores else []
        return measure_linear_work(self.plan, disturbance, runoffs, banks)

    @measurement
    def slopes(self, notes: Notes) -> SteepSlopes:
        """The steep faces of the existing and the proposed ground."""
        disturbance = self.disturbance
        self._progress.report(0.15, message("Finding steep slopes"))
        rule, progress = self.rules.slope_matting, self._progress.part(0.15, 0.4)
        return measure_slopes(self.plan, rule, self.cut_fill, disturbance, notes, progress)

    @measurement
    def woodland(self, notes: Notes) -> Woodland:
        """The woodland and the trees that are kept and lost."""
        return measure_woodland(self.plan, self.cut_fill, self.disturbance, self.rules)

    @measurement
    def lost_woodland(self, notes: Notes) -> Geometry:
        """The ground of the woodland that is lost, which most edits of the controls leave alone."""
        return self.woodland.by_fate[LOST]

    # Distances to water

    @measurement
    def water_zone(self, notes: Notes) -> Geometry | None:
        """The ground within the trigger distance of water, or None if no water layer is known."""
        limit_ft = self.rules.water_trigger.limit
        return setbacks.setback_zone(self.plan, WATER_KINDS, WATER_ROLES, limit_ft)

    @measurement
    def channel_banks(self, notes: Notes) -> list[ChannelBanks]:
        """The banks that the ground shows beside the streams and ditches near the work."""
        work = self.plan.site.union(self.disturbance.max_extent)
        drawn = features_with_controls(self.plan, *CHANNEL_KINDS)
        return find_channel_banks(self.plan, drawn, work, self.rules.water_trigger.limit)

    @measurement
    def possible_areas(self, notes: Notes) -> list[PossibleArea]:
        """The ground that may be wetland, water, floodplain or corridor, with no outline."""
        return possible_areas(self.plan, self.disturbance.max_extent, notes)

    @measurement
    def water_clearance(self, notes: Notes) -> Clearance | None:
        """The way from the limits of disturbance, or an open trench, to the nearest water."""
        work = self.disturbance.limits_and_trenches
        return nearest_clearance(work, self.plan.of(*WATER_KINDS), self.plan)

    @measurement
    def min_water_clearance(self, notes: Notes) -> Clearance | None:
        """The way from wherever work may turn out to be, to the nearest water."""
        return nearest_clearance(self.disturbance.max_extent, self.plan.of(*WATER_KINDS), self.plan)

    @measurement
    def water_distance_ft(self, notes: Notes) -> Range:
        """The length of `water_clearance`, down to that of wherever work or water may be."""
        return setbacks.water_distance_ft(
            self.plan, self.disturbance, self.channel_banks, self.possible_areas
        )

    # Stockpiles

    @measurement
    def stockpile_exclusion(self, notes: Notes) -> Geometry | None:
        """The ground within a stockpile's setbacks, or None if none of their layers is known."""
        note_road_width(self.plan, notes)
        limit_ft = self.rules.stockpile_setback.limit
        return setbacks.setback_zone(self.plan, SETBACK_KINDS, SETBACK_ROLES, limit_ft)

    @measurement
    def stockpile_allowed(self, notes: Notes) -> Geometry | None:
        """The rest of the site, outside `stockpile_exclusion`."""
        exclusion = self.stockpile_exclusion
        return None if exclusion is None else polygons_of(self.plan.site.difference(exclusion))

    @measurement
    def stockpile_clearances(self, notes: Notes) -> list[setbacks.StockpileClearances]:
        """The distances of each stockpile from all that it must keep from."""
        if not self.plan.of(FeatureKind.STOCKPILE):
            return []
        note_road_width(self.plan, notes)
        possible = [*self.possible_areas, *self.graded_ditches, *wet_basins(self.plan)]
        return setbacks.stockpile_clearances(
            self.plan, self.channel_banks, possible, self.stockpile_toes, self._progress
        )

    @measurement
    def stockpile_toes(self, notes: Notes) -> dict[str, Geometry]:
        """By name, the stockpiles that the proposed surface shows wider than they are drawn."""
        return stockpile_toes(self.plan, self.cut_fill) if self.cut_fill else {}

    @measurement
    def near_flow_zone(self, notes: Notes) -> Geometry:
        """The ground where a stockpile may be too near runoff, though outside the setbacks."""
        beds = [each.area for each in self.channel_banks] + [d.area for d in self.graded_ditches]
        flows, work = self.concentrated_flows, self.disturbance.bare_ground
        limit_ft = self.rules.stockpile_flow.limit
        return setbacks.near_flow_zone(self.plan, flows, beds, work, limit_ft)

    # Drainage

    @measurement
    def routing_inputs(self, notes: Notes) -> RoutingInputs:
        """The sewers and the storms. No control changes them but a pond at a pipe's end."""
        terms = self.plan.answers.county, self.plan.methods, self.rules.factors
        sewers = {each: build_storm_sewer(self.plan, each) for each in Condition}
        has_sewer = self.plan.of(FeatureKind.INLET, FeatureKind.STORM_PIPE)
        storms = inlet_storms(*terms) if has_sewer else InletStorms(0, 0)
        return RoutingInputs(sewers, storms, max_rain_in(*terms))

    @property
    def storm_sewer(self) -> StormSewer:
        """The storm pipes and their inlets, as the job leaves them."""
        return self.routing_inputs.sewers[Condition.PROPOSED]

    @measurement
    def routing(self, notes: Notes) -> PerGround[RoutedGround]:
        """The flow over each ground. It depends on neither the limits nor the controls."""
        if not self.plan.grounds:
            return PerGround()
        self._progress.report(0.4, message("Routing runoff"))
        return route_grounds(self.plan, self.routing_inputs, notes, self._progress.part(0.4, 0.9))

    @measurement
    def work_area(self, notes: Notes) -> Geometry:
        """The site, with any limits and stockpiles beyond it. Edits within it leave it alone."""
        return work_area(self.plan)

    @property
    def known_bare_ground(self) -> Geometry | None:
        """The ground that the work lays bare, or None if the limits are not known."""
        is_known = self.disturbance.basis is not LimitsBasis.UNKNOWN
        return self.disturbance.bare_ground if is_known else None

    @measurement
    def built_channels(self, notes: Notes) -> PerGround[list[BuiltChannel]]:
        """The channels that the grading builds on each ground, drawn in a layer or not."""
        bare = self.known_bare_ground
        return self.routing.map(lambda routed: find_built_channels(self.plan, routed, bare))

    @measurement
    def drainage_patterns(self, notes: Notes) -> PerGround[Runoff]:
        """The `runoffs` without their disturbed areas, so that most new limits leave them alone."""
        if not self.plan.grounds:
            return PerGround()
        built, work = self.built_channels, self.work_area
        return measure_runoffs(self.plan, self.routing, built, work, notes, self._progress)

    @measurement
    def runoffs(self, notes: Notes) -> PerGround[Runoff]:
        """The channels, outfalls and drainage areas of each ground."""
        if not self.plan.grounds or (bare := self.known_bare_ground) is None:
            return self.drainage_patterns
        return self.drainage_patterns.map(lambda runoff: runoff.with_bare_ground(bare))

    @measurement
    def interim_grounds(self, notes: Notes) -> tuple[InterimGround, ...]:
        """The grounds that the schedule puts between the existing and the finished one."""
        if (work := self.known_bare_ground) is None or not self.plan.proposed:
            return ()
        return GroundSchedule(self.plan, phase_grounds_of(self.plan, work)).interim_grounds

    @measurement
    def interim_routing(self, notes: Notes) -> dict[InterimGround, RoutedGround]:
        """The flow over each interim ground. Most edits of dates and controls leave it alone."""
        if not (interims := self.interim_grounds):
            return {}
        terms = self.routing.final, self.routing_inputs, self._progress
        return dict(zip(interims, route_interim_grounds(self.plan, interims, *terms), strict=True))

    @measurement
    def interim_channels(self, notes: Notes) -> list[list[BuiltChannel]]:
        """The channels that the grading has built on each of those."""
        routing, bare = self.interim_routing.values(), self.known_bare_ground
        return [find_built_channels(self.plan, routed, bare) for routed in routing]

    @measurement
    def interim_runoffs(self, notes: Notes) -> dict[InterimGround, Runoff]:
        """The drainage of each interim ground, for the checks alone: no map or table shows it."""
        routing = zip(self.interim_routing.items(), self.interim_channels, strict=True)
        return {
            interim: measure_runoff(self.plan, routed, built, self.work_area, self._progress)
            for (interim, routed), built in routing
        }

    @property
    def runoff(self) -> Runoff | None:
        """The runoff of the final ground, or None if the plan has no surface."""
        return self.runoffs.final if self.runoffs else None

    @property
    def channels(self) -> list[Geometry]:
        """The concentrated flow on every ground, since construction passes through them all."""
        return [line for runoff in self.runoffs for line in runoff.channels]

    def receiving_waters(self, among: Iterable[Feature]) -> list[Feature]:
        """Returns the waters, among some features, that the job's runoff is taken to reach."""
        return receiving_waters(self.plan.site, self.disturbance.bare_ground, self.runoff, among)

    @measurement
    def graded_ditches(self, notes: Notes) -> list[PossibleArea]:
        """The channels that the grading builds, where no layer shows them."""
        runoff = self.runoffs.proposed if self.plan.proposed else None
        return graded_ditches(self.plan, runoff.built_channels) if runoff else []

    @measurement
    def concentrated_flows(self, notes: Notes) -> list[setbacks.ConcentratedFlow]:
        """The concentrated flow over each ground, and that which the diversions gather."""
        has_berms = any(each.effect is Effect.DIVERSION for each in controls_of(self.plan))
        routes = self.controls.routes if has_berms else []
        distinct = {id(each.same_flow): each for each in routes}.values()
        diverted = map(setbacks.DivertedFlow.of, distinct)
        return [*self.runoffs, *self.interim_runoffs.values(), *diverted]

    def concentrated_flows_on(self, routes: RunoffRoutes) -> list[setbacks.ConcentratedFlow]:
        """Returns the concentrated flow of one stage's ground, and that which its berms gather."""
        runoffs = (*self.runoffs, *self.interim_runoffs.values())
        own = [each for each in runoffs if each.ground == routes.terrain.ground]
        return [*own, setbacks.DivertedFlow.of(routes)] if routes.berms else [*own]

    @measurement
    def hydrology(self, notes: Notes) -> Hydrology:
        """The curve numbers, times of concentration and peak flows of each ground."""
        if not self.runoffs:
            return Hydrology()
        self._progress.report(0.9, message("Working out the peak flows"))
        note_road_width(self.plan, notes)
        work, cleared = self.disturbance.bare_ground, self.lost_woodland
        return measure_hydrology(
            self.plan, self.runoffs, work, cleared, self.rules.factors, self._progress
        )

    @measurement
    def sewer_flows(self, notes: Notes) -> SewerFlows:
        """The flows into the inlets and along the storm pipes, on the final ground."""
        if (runoff := self.runoff) is None or not runoff.flow.network.inlets:
            return SewerFlows()
        plan, factors, rates = self.plan, self.rules.factors, self.routing_inputs.storms
        work, cleared = self.disturbance.bare_ground, self.lost_woodland
        land = cache(partial(LandCover, plan, runoff.condition, work, cleared, factors))
        try:
            storms = design_storms(plan.answers.county, plan.methods, factors)
        except InputError:
            storms = None
        return measure_sewer_flows(plan, runoff.flow, rates, storms, land, factors)

    # The controls and the soil loss

    @measurement
    def terrains(self, notes: Notes) -> PerGround[RoutedTerrain]:
        """Each routed ground, cut down to the site. There are none if the limits are unknown."""
        if (work := self.known_bare_ground) is None:
            return PerGround()
        return self.runoffs.map(lambda each: routed_terrain(self.plan, each, work, self._progress))

    @measurement
    def interim_terrains(self, notes: Notes) -> dict[InterimGround, RoutedTerrain]:
        """The same of each interim ground."""
        work, runoffs = self.disturbance.bare_ground, self.interim_runoffs
        return {g: routed_terrain(self.plan, e, work, self._progress) for g, e in runoffs.items()}

    @measurement
    def across_layouts(self, notes: Notes) -> Shelves:
        """What one layout of controls leaves for the next. Any other edit empties it."""
        _ = self._all_but_controls, self.terrains, self.interim_terrains
        return Shelves()

    @property
    def _all_but_controls(self) -> tuple[object, ...]:
        others = tuple(each for each in self._plan.features if each.kind is not FeatureKind.CONTROL)
        plan = replace(self._plan, features=others, known=self._plan.known | {Role.CONTROLS})
        return plan, self._rules, self.disturbance.bare_ground

    @measurement
    def controls(self, notes: Notes) -> ControlAnalysis:
        """What the plan's controls catch, on each ground and in each stage."""
        self._progress.report(0.95, message("Trying the controls"))
        note_road_width(self.plan, notes)
        outfalls = self.runoffs.final.outfalls if self.runoffs else ()
        as_drawn = ControlAnalysis(
            self.whole_plan,
            self.terrains,
            self.disturbance.bare_ground,
            self.whole_rules,
            outfalls,
            self.interim_terrains,
            self.across_layouts,
        )
        return without_overtopped(as_drawn)

    @measurement
    def channel_capacity(self, notes: Notes) -> ChannelCapacity:
        """The drainage ways and berms that the work builds or disturbs, and the flow in each."""
        graded, controls = self.runoff if self.plan.proposed else None, self.controls
        # The ground under a pile outside the limits is left as it was.
        work = self.disturbance.limits | self.disturbance.grading_outside
        ways = drainage_ways(self.plan, controls.all, graded, work)
        return ChannelCapacity(controls, ways, graded.built_channels if graded else ())

    @measurement
    def channel_coverage(self, notes: Notes) -> LiningCoverage:
        """The permanent drainage ways, against the linings that serve the finished work."""
        graded, controls = self.runoff if self.plan.proposed else None, self.controls
        ways, classes = self.channel_capacity.ways, self.channel_capacity.classes
        linings = [e for e in controls.final_controls if not classes.is_unfit_for_channels(e)]
        return channel_coverage(self.plan, linings, controls.all, graded, ways)

    @measurement
    def aprons(self, notes: Notes) -> Aprons:
        """The outlets of pipes, swales and berms, with the apron that each needs."""
        return Aprons(self.channel_capacity)

    @property
    def stages(self) -> list[Stage]:
        """The job's own stages, in order. There are none unless the work has dates."""
        return self.controls.staging.job_stages

    @measurement
    def worst_slopes(self, notes: Notes) -> WorstSlopes:
        """The slopes of each drainage area that lose the most soil."""
        if not self.runoffs:
            problem = message("There is no surface to find slopes on: give a DEM.")
            return WorstSlopes(problem=problem)
        if self.disturbance.basis is LimitsBasis.UNKNOWN:
            problem = message(
                "The disturbed ground is not known: give {DISTURBANCE} or {WHOLE_SITE}."
            )
            return WorstSlopes(problem=problem)
        controls = self.controls
        self._progress.report(0.96, message("Finding the worst slopes"))
        return measure_worst_slopes(controls, self.runoffs, with_loads=self._seeks_remedies)

    @measurement
    def soil_loss(self, notes: Notes) -> SoilLoss:
        """The soil loss and the sediment discharge of each drainage area, by the USLE."""
        plan = self.whole_plan
        return soil_loss(
            self.worst_slopes,
            plan.periods,
            plan.answers.county,
            plan.methods,
            self.whole_rules,
            seeks_remedies=self._seeks_remedies,
        )
