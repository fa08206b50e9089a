"""Proposes sediment logs on the contour, for slopes that cover does not bring within the limit.

None lies across ground that is yet to be graded. A log is there from the start beside the work, or
on a job that grades nothing. Any other goes in when the rough grading is done.
"""

import math
from collections.abc import Iterator
from datetime import date

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.controls.control import controls_of
from ..analysis.controls.linings_and_ditch_checks import dry_site
from ..analysis.controls.routed_terrain import RoutedTerrain
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.slope_search import MIN_SLOPE_FT
from ..analysis.staging.construction_schedule import PERIMETER_FT
from ..analysis.staging.phase_grounds import PhaseGround
from ..checks.check import run_checks
from ..checks.controls.fences import check_fences
from ..checks.controls.siting import check_control_location
from ..model.columns import DATE_IN, DATE_OUT
from ..model.control_types import SEDIMENT_LOG, TRAPS, Effect
from ..model.findings import Status
from ..model.geometry import polygons_of, union_of
from ..model.grid import Floats
from ..model.paperwork import GradingState
from ..model.plan import Feature
from ..model.roles import FeatureKind
from ..text import message
from .placement import is_new, proposed_control
from .seeding import working_room
from .slope_losses import SlopeLoss, areas_over, excess_tons, places_over

HEIGHT_IN = 12
MAX_PASSES, MAX_LOGS, MAX_STARTS = 2, 8, 60
# A pass must bring an area within the limit, or save this share of the tons that are over it.
MIN_SAVING = 0.4
# A log shortens a slope and filters it, but never takes off more than this share.
MAX_SAVING = 0.6
STEP_FT, MIN_LENGTH_FT, MAX_LENGTH_FT = 4, 16, 300
# A log runs on this far past the slopes that it is for, and keeps this far from another.
BEYOND_SLOPES_FT, APART_FT = 15, 10
# This project's own figures: the room that a crew needs by a trench, and by the limits.
FROM_TRENCH_FT, EDGE_OF_WORK_FT = 6, 3
TURNED_UP_FT = 4

BREAKS_A_SLOPE = message(
    "It lies on the contour, to shorten and filter a slope that loses too much soil. It is reset "
    "at once wherever work lifts it."
)


def with_logs(analysis: SiteAnalysis) -> SiteAnalysis:
    """Returns the analysis with a few logs, if they pass the checks and save enough soil."""
    for _ in range(MAX_PASSES):
        if not areas_over(analysis) or not (logs := list(_logs(analysis))):
            break
        trial = analysis.revised(analysis.plan.with_features(logs))
        if len(sound := _sound(logs, trial)) < len(logs):
            if not sound:
                break
            trial = analysis.revised(analysis.plan.with_features(sound))
        mends = len(areas_over(trial)) < len(areas_over(analysis))
        if not mends and excess_tons(trial) > (1 - MIN_SAVING) * excess_tons(analysis):
            break
        analysis = trial
    return analysis


def _sound(logs: list[Feature], trial: SiteAnalysis) -> list[Feature]:
    """Those with which no check finds fault."""
    findings = run_checks(trial, (check_fences, check_control_location))
    faulty = {each.control for each in findings if each.status is not Status.MET}
    unsound = {id(each.feature) for each in controls_of(trial.plan) if each.tag in faulty}
    return [each for each in logs if id(each) not in unsound]


def _logs(analysis: SiteAnalysis) -> Iterator[Feature]:
    """One across the worst slope that has none, and so on down."""
    places = places_over(analysis, analysis.rules.sediment_discharge.limit / (1 - MAX_SAVING))
    losses = [max(each.losses, key=lambda e: e.tons) for each in places if each.losses]
    slopes = list({id(each.line): each for each in losses if each.line}.values())
    near = shapely.union_all(
        shapely.buffer([e.line for e in slopes], BEYOND_SLOPES_FT, quad_segs=2)
    )
    laid: list[Geometry] = []
    for own in analysis.controls.staging.phase_grounds:
        rooms = [(day, polygons_of(room & near)) for day, room in _rooms(analysis, own)]
        shapely.prepare([room for _, room in rooms])
        starts = 0
        for loss in (each for each in slopes if each.line.intersects(own.ground)):
            if len(laid) == MAX_LOGS or starts == MAX_STARTS:
                break
            if shapely.dwithin(loss.line, laid, APART_FT).any():
                continue
            starts += 1
            for day, room in (each for each in rooms if each[0] < loss.span.end):
                if line := _across(loss, analysis, room - union_of(laid).buffer(APART_FT)):
                    laid.append(line)
                    yield _log(line, day, own, analysis)
                    break


def _log(line: Geometry, day: date, own: PhaseGround, analysis: SiteAnalysis) -> Feature:
    """It comes out with the other sediment controls."""
    others = analysis.controls.of(Effect.BARRIER, Effect.DIVERSION, *TRAPS)
    last = max(
        (e.date_out for e in others if e.date_out and e.date_out >= own.closed), default=None
    )
    dates = {DATE_IN.name: day} | ({DATE_OUT.name: last} if last else {})
    return proposed_control(SEDIMENT_LOG, line, BREAKS_A_SLOPE, depth_in=HEIGHT_IN, **dates)


def _rooms(analysis: SiteAnalysis, own: PhaseGround) -> Iterator[tuple[date, Geometry]]:
    """Each day on which logs may go in, with the ground that is out of the way from then on."""
    plan, controls, built = analysis.plan, analysis.controls, own.built
    lines = (e.geometry for e in controls.of(Effect.BARRIER, Effect.DIVERSION, Effect.CHANNEL))
    areas = controls.of(Effect.TRACKING_PAD, Effect.STONE, Effect.CHANNEL_MAT, *TRAPS)
    pipes = (*plan.of(FeatureKind.OPEN_CUT), *plan.added(FeatureKind.STORM_PIPE))
    taken = [
        *(working_room(own), built.paving, built.gravel, plan.union(FeatureKind.STOCKPILE)),
        *(each.occupied_ground for each in areas),
        union_of([*lines, *analysis.channels]).buffer(EDGE_OF_WORK_FT, quad_segs=2),
        union_of(each.geometry for each in pipes).buffer(FROM_TRENCH_FT, quad_segs=2),
    ]
    free = polygons_of(dry_site(plan).buffer(-1) - union_of(taken))
    if not own.phase.steps("rough_grading") and plan.of(FeatureKind.OPEN_CUT):
        yield own.opened, free
        return
    # The limits that are added around the proposal's own traps and berms are not graded.
    added = union_of(e.geometry for e in plan.of(FeatureKind.DISTURBANCE) if is_new(e))
    drawn = union_of(e.geometry for e in plan.of(FeatureKind.DISTURBANCE) if not is_new(e))
    graded = controls.work - (added - drawn - analysis.disturbance.grading_outside)
    yield own.opened, free - graded.buffer(-EDGE_OF_WORK_FT)
    # Nearer the limits than this, a log is a perimeter control, and has to come first.
    yield own.graded, free & plan.union(FeatureKind.DISTURBANCE).buffer(-PERIMETER_FT - 1)


def _across(loss: SlopeLoss, analysis: SiteAnalysis, room: Geometry) -> Geometry | None:
    """Above a slope with much run-on, through a long one, or below one that passes no barrier."""
    is_stripped = loss.slope.ground is GradingState.STRIPPED
    terrain = analysis.terrains.first if is_stripped else analysis.terrains.final
    shares = [0.0] * (loss.slope.run_on_ft > loss.slope.length_ft)
    shares += [0.5, 0.65, 0.35, 0.8] * (loss.line.length >= 2 * MIN_SLOPE_FT)
    through = [np.array(loss.line.interpolate(e, normalized=True).coords[0]) for e in shares]
    if not loss.passes("barrier"):
        cell = int(terrain.grid.cells_at(shapely.get_coordinates(loss.line)[-1]))
        for _ in range(terrain.grid.cells_across(BEYOND_SLOPES_FT)):
            cell = int(terrain.receiver[cell])
            through.append(terrain.grid.centres(np.array([cell]))[0])
    shapely.prepare(room)
    for xy in (each for each in through if shapely.contains_xy(room, *each)):
        left, right = (_along_the_contour(terrain, xy, side, room) for side in (1, -1))
        if (len(left) + len(right)) * STEP_FT >= MIN_LENGTH_FT:
            line = shapely.LineString([*left[::-1], xy, *right]).simplify(1)
            return _turned_up(line, terrain, room)
    return None


def _along_the_contour(
    terrain: RoutedTerrain, xy: Floats, side: int, room: Geometry
) -> list[Floats]:
    """Its points from one place on, until it leaves the room or turns through a right angle."""
    level_ft, first, found = terrain.elevations_ft(xy[None])[0], None, list[Floats]()
    for _ in range(MAX_LENGTH_FT // STEP_FT // 2):
        uphill = terrain.uphill(xy[None])[0]
        if not (grade := math.hypot(*uphill)):
            break
        along = side * np.array([-uphill[1], uphill[0]]) / grade
        first = along if first is None else first
        xy = xy + STEP_FT * along
        low_ft = np.nan_to_num(level_ft - terrain.elevations_ft(xy[None])[0])
        xy = xy + uphill / grade * np.clip(low_ft / grade / 2, -1, 1)
        if along @ first < 0 or not shapely.contains_xy(room, *xy):
            break
        found.append(xy)
    return found


def _turned_up(line: Geometry, terrain: RoutedTerrain, room: Geometry) -> Geometry:
    """The last few feet at each end swing uphill, where there is room."""
    if line.length < 3 * TURNED_UP_FT:
        return line
    xy = shapely.get_coordinates(line)
    knees = shapely.get_coordinates(line.interpolate([TURNED_UP_FT / 2, -TURNED_UP_FT / 2]))
    uphill = terrain.uphill(knees)
    tips = xy[[0, -1]] + TURNED_UP_FT * uphill / np.maximum(np.hypot(*uphill.T), 1e-9)[:, None]
    tips = np.where(shapely.contains_xy(room, tips)[:, None], tips, xy[[0, -1]])
    return shapely.LineString([tips[0], knees[0], *xy[1:-1], knees[1], tips[1]])
