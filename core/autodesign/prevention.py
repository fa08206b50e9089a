"""Brings each drainage area within the limit of 105-7(c)(1), by cover first (105-7(b)(5)).

Each pass reads the tons that every square of ground loses, and gives those that are over the limit
one measure: mat on a bank, then cover between one grading and the next, then sod. Logs come last.
The review's own calculation then tries them, and a pass that saves nothing is undone.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property, partial

import numpy as np
import shapely
from shapely import Geometry
from shapely.ops import substring

from ..analysis.controls.control import controls_of, covered_area
from ..analysis.controls.linings_and_ditch_checks import dry_site
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.slopes import BANK_PERCENT, Relief
from ..analysis.staging.construction_schedule import BUILDING, is_during
from ..analysis.staging.ground_cover import GRADING
from ..analysis.staging.phase_grounds import PhaseGround
from ..analysis.staging.stages import MIN_OPEN_DAYS
from ..checks.permit import is_short_plan
from ..model.columns import DATE_IN, DATE_OUT, REASON
from ..model.control_types import SEEDING, SLOPE_MAT, STONE_COVER, TRAPS, Effect
from ..model.findings import Finding
from ..model.geometry import EMPTY, parts, polygon_union, polygons_of, without_pinholes
from ..model.paperwork import GradingState
from ..model.plan import Feature
from ..model.roles import AREA
from ..model.spans import Span, spans_where
from ..terrain.contours import rounded_outline
from ..text import message
from .changes import Change
from .contour_logs import with_logs
from .placement import is_new
from .seeding import (
    SOD_MATERIAL,
    STONE_DETAILS,
    TEMPORARY_SEED,
    cover_the_ground,
    dated_cover,
    seeded_on,
    with_change,
    working_room,
)
from .slope_losses import (
    BESIDE_SLOPE_FT,
    PlaceLoss,
    SlopeLoss,
    areas_over,
    excess_tons,
    places_over,
)

Measure = Callable[[SiteAnalysis, PhaseGround, list[PlaceLoss]], Iterator[Feature]]

# A pass must save this share of the tons that are over the limit.
MIN_SAVING = 0.005
# Cover closes any gap that is under twice as wide as this.
JOINED_FT = 12
# Mat runs on this far along a bank, and this far past its crest and toe.
ALONG_BANK_FT, PAST_BANK_FT = 25, 3
# Stone reaches this far, so that it spans a drive.
ACROSS_DRIVE_FT = 30
# It is not worth a crew's day to cover ground for less than this.
MIN_COVER_DAYS = 7
MIN_PATCH_SQFT = 20

ON_A_BANK = message("The bank loses too much soil while it is bare: mat it as it is shaped.")
BEFORE_LATER_MAT = message(
    "The bank loses too much soil before its own mat is due. Lay that mat by this date instead, "
    "if you can."
)
BETWEEN_GRADINGS = message(
    "This slope loses too much soil while it waits for the next grading, which takes the cover up."
)
UNDER_TRAFFIC = message(
    "This slope loses too much soil, and is driven over, so no mulch would last. The base under "
    "the slab or the paving serves, if it is laid by then."
)
AS_SOD = message("This slope would lose too much soil while seed grew on it.")


def prevent_soil_loss(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """Returns the mat, mulch, sod and logs that bring the discharge down as far as they can.

    Nothing is tried on a plan that is within the limit, or has no construction schedule.
    """
    if is_short_plan(analysis) or not analysis.controls.staging.is_scheduled:
        return Change()
    banks, best = _Banks(analysis), analysis
    mats, interim = partial(_bank_mats, banks=banks), partial(_interim_covers, banks=banks)
    # The third pass is for the slopes that the worst ones hid.
    passes: list[list[Measure]] = [[mats], [interim], [mats, interim], [_sod]]
    for measures in passes:
        if not (areas_over(best) and (change := _cover(best, measures))):
            continue
        trial = with_change(best, change)
        if _sod in measures:
            trial = with_change(trial, cover_the_ground(trial, findings))
        if excess_tons(trial) <= (1 - MIN_SAVING) * excess_tons(best):
            best = trial
    if areas_over(best):
        best = with_logs(best)
    before, after = ({id(f): f for f in each.plan.features} for each in (analysis, best))
    added = [feature for key, feature in after.items() if key not in before]
    return Change(added, [feature for key, feature in before.items() if key not in after])


class _Banks:
    """The finished ground that is steeper than about 6:1. No control changes it."""

    def __init__(self, analysis: SiteAnalysis) -> None:
        self._analysis = analysis

    @cached_property
    def area(self) -> Geometry:
        """With a margin past each crest and toe."""
        analysis, terrain = self._analysis, self._analysis.terrains.final
        terms = np.zeros(terrain.receiver.size, np.intp), analysis.rules.equation_slope.limit
        relief = Relief(terrain, analysis.plan, analysis.controls.work, *terms)
        outline = rounded_outline(relief.is_bank.reshape(terrain.grid.shape), terrain.grid)
        area = outline.simplify(0.5).buffer(PAST_BANK_FT, quad_segs=2)
        shapely.prepare(area)
        return area


def _cover(analysis: SiteAnalysis, measures: list[Measure]) -> Change:
    places, phases = places_over(analysis), analysis.controls.staging.phase_grounds
    found = [new for own in phases for each in measures for new in each(analysis, own, places)]
    return _merged(found, analysis)


def _chosen(
    places: list[PlaceLoss], days: Span, ground: Geometry, c: float, *, is_bank: bool = False
) -> list[Geometry]:
    """The slopes to cover on some ground and days. `c` is the cover's factor.

    What that saves is taken off each place, so that later measures go only where more is needed.
    """

    def saving(loss: SlopeLoss) -> float:
        if loss.span.cover["c"] <= c or not (tons := loss.tons_between(days.starts, days.ends)):
            return 0
        is_shaped = loss.slope.ground is GradingState.GRADED
        if is_bank and not (is_shaped and loss.slope.percent >= BANK_PERCENT / 2):
            return 0
        if (key := id(loss.line)) not in is_on:
            is_on[key] = ground.intersects(shapely.get_point(loss.line, -1))
        return is_on[key] * tons * (1 - c / loss.span.cover["c"])

    shapely.prepare(ground)
    is_on, lines = dict[int, bool](), dict[int, tuple[float, Geometry]]()
    for place in (each for each in places if each.excess_tons > 0):
        savings = [(saving(each), each) for each in place.losses]
        if (saved := sum(tons for tons, _ in savings)) < min(place.excess_tons, 1) / 4:
            continue
        # Loss grows as the root of a slope's length, so the top of a long one may stay bare.
        top = 0 if is_bank else 0.8 * max(1 - place.excess_tons * (1 - c) / saved, 0) ** 2
        for _, loss in (each for each in savings if each[0]):
            share = 0 if loss.slope.run_on_ft > loss.slope.length_ft / 2 else top
            share = min(share, lines.get(id(loss.line), (1, None))[0])
            lines[id(loss.line)] = share, loss.line
        place.excess_tons -= saved
        place.losses = [replace(e, tons=e.tons - tons) if tons else e for tons, e in savings]
    return [substring(e, top, 1, normalized=True) if top else e for top, e in lines.values()]


def _around(shapes: Iterable[Geometry], reach_ft: float, joined_ft: float = JOINED_FT) -> Geometry:
    """A few plain outlines that hold the shapes."""
    grown = shapely.buffer(list(shapes), reach_ft + joined_ft, quad_segs=2)
    area = shapely.union_all(grown).buffer(-joined_ft, quad_segs=2)
    return without_pinholes(polygons_of(area), (2 * joined_ft) ** 2).simplify(reach_ft / 3)


def _without_slivers(area: Geometry) -> Geometry:
    pieces = parts(polygons_of(area), AREA)
    return polygon_union(e for e in pieces if e.area >= MIN_PATCH_SQFT and e.buffer(-0.5))


def _occupied(analysis: SiteAnalysis, *effects: Effect) -> Geometry:
    controls = analysis.controls.of(*effects)
    return polygon_union(each.occupied_ground for each in controls if each.type is not STONE_COVER)


def _bank_mats(
    analysis: SiteAnalysis, own: PhaseGround, places: list[PlaceLoss], banks: _Banks
) -> Iterator[Feature]:
    shaped = min(own.grading_starts + timedelta(MIN_OPEN_DAYS), own.graded)
    # A job that only digs shapes its banks last, as it restores them.
    shaped = shaped if own.phase.steps("rough_grading") else own.graded
    controls, built = analysis.controls, own.built
    stage = next(each for each in controls.staging.stages if shaped < each.ends)
    taken = [built.roofs, built.paving, built.gravel, _occupied(analysis, Effect.TRACKING_PAD)]
    free = polygons_of(own.ground & dry_site(analysis.plan).buffer(-0.1)) - polygon_union(taken)
    days, lined = Span(shaped, date.max), polygons_of(stage.lined - stage.maybe_bare)
    if not (lines := _chosen(places, days, (banks.area & free) - lined, 0, is_bank=True)):
        return
    near = banks.area & _around(lines, ALONG_BANK_FT)
    area = polygons_of(_around([near], PAST_BANK_FT / 2, PAST_BANK_FT) & free) - _occupied(
        analysis, Effect.STONE
    )
    mats = controls.of(Effect.SLOPE_MAT, Effect.CHANNEL_MAT)
    for mat in (e for e in mats if e not in stage.controls and not e.date_out):
        if not (under := _without_slivers((covered_area(mat) & area) - lined)):
            continue
        if not is_new(mat.feature):
            area, until = area - under, mat.date_in or own.graded
            yield from dated_cover(SLOPE_MAT, under, BEFORE_LATER_MAT, own, (shaped, until))
        elif mat.effect is Effect.SLOPE_MAT:
            # The proposal's own mat goes down sooner, and `_merged` drops the later one.
            area |= mat.geometry
    yield from dated_cover(
        SLOPE_MAT, _without_slivers(area - lined), ON_A_BANK, own, (shaped, None)
    )


def _between_gradings(own: PhaseGround) -> list[Span]:
    """From the last day of each grading to the first of the next, or to the stabilization."""
    grading = own.phase.steps(*GRADING)
    pauses = spans_where(own.opened, own.closed, lambda day: not is_during(day, grading))
    return [
        Span(max(each.starts - timedelta(1), own.opened), min(each.ends, own.closed))
        for each in pauses
        if each.days >= MIN_COVER_DAYS
    ]


def _interim_covers(
    analysis: SiteAnalysis, own: PhaseGround, places: list[PlaceLoss], banks: _Banks
) -> Iterator[Feature]:
    for window in _between_gradings(own):
        yield from _interim_cover(analysis, own, window, places, banks)


def _interim_cover(
    analysis: SiteAnalysis, own: PhaseGround, window: Span, places: list[PlaceLoss], banks: _Banks
) -> Iterator[Feature]:
    """Seed and mulch, or mat beside the digging of utilities. What is driven on gets stone."""

    def is_under_way(*activities: str) -> bool:
        steps = own.phase.steps(*activities)
        return any(each.start < window.ends and each.end > window.starts for each in steps)

    is_dug, days = is_under_way("utilities"), (window.starts, window.ends)
    taken = [_occupied(analysis, Effect.TRACKING_PAD, Effect.STONE, *TRAPS)]
    free = polygons_of(own.ground & dry_site(analysis.plan).buffer(-0.1))
    free -= polygon_union(taken + [own.built.trenches] * is_dug)
    driven = [working_room(own)] * is_under_way("building")
    driven += [own.built.paving, own.built.gravel] * is_under_way(*BUILDING, "utilities")
    lawn, used = (
        polygons_of(e) for e in (free - polygon_union(driven), free & polygon_union(driven))
    )
    c = analysis.rules.factors["covers"]["mat" if is_dug else "seed_and_mulch"]["c"]
    if lines := _chosen(places, window, lawn, c):
        mats = analysis.controls.of(Effect.SLOPE_MAT, Effect.CHANNEL_MAT)
        laid = (e for e in mats if (e.date_in or date.max) <= window.starts and not e.date_out)
        matted = polygon_union(map(covered_area, laid)) & banks.area.buffer(-2 * PAST_BANK_FT)
        area = _without_slivers((_around(lines, BESIDE_SLOPE_FT) & lawn) - matted)
        if is_dug:
            yield from dated_cover(SLOPE_MAT, area, BETWEEN_GRADINGS, own, days)
        else:
            details = {"material": TEMPORARY_SEED}
            yield from dated_cover(SEEDING, area, BETWEEN_GRADINGS, own, days, **details)
    if window.starts >= own.graded and (lines := _chosen(places, window, used, 0)):
        area = _without_slivers(_around(lines, ACROSS_DRIVE_FT) & used)
        yield from dated_cover(STONE_COVER, area, UNDER_TRAFFIC, own, days, **STONE_DETAILS)


def _sod(analysis: SiteAnalysis, own: PhaseGround, places: list[PlaceLoss]) -> Iterator[Feature]:
    """It is dear, so it goes only where it is enough, and never over the designer's own seeding."""
    sown, c = seeded_on(analysis, own), analysis.rules.factors["covers"]["sod"]["c"]
    enough = [
        place
        for place in places
        if place.excess_tons < 0.9 * sum(e.tons_between(sown, date.max) for e in place.losses)
    ]
    seedings = (e for e in analysis.controls.of(Effect.SEEDING) if e.date_in == sown)
    free = polygon_union(e.geometry for e in seedings if is_new(e.feature) and not e.date_out)
    if lines := _chosen(enough, Span(sown, date.max), free & own.ground, c):
        area = _without_slivers(_around(lines, BESIDE_SLOPE_FT) & free)
        yield from dated_cover(SEEDING, area, AS_SOD, own, (sown, None), material=SOD_MATERIAL)


def _is_within(area: Geometry, other: Geometry) -> bool:
    return bool((area - other).area < 0.1 * area.area)


def _merged(found: list[Feature], analysis: SiteAnalysis) -> Change:
    """Each cover, joined to the proposal's own of the same kind and days that it touches."""

    def terms(each: Feature) -> tuple[object, ...]:
        is_mat = each.control_type is SLOPE_MAT and not each.detail(DATE_OUT)
        own = () if is_mat else (each.detail(DATE_IN), each.detail(DATE_OUT), each.detail(REASON))
        return each.control_type, *own

    drafts = [each.feature for each in controls_of(analysis.plan) if is_new(each.feature)]
    added, dropped = list[Feature](), list[Feature]()
    for new in found:
        like = [e for e in drafts if terms(e) == terms(new) and e.geometry.dwithin(new.geometry, 1)]
        day = new.detail(DATE_IN)
        sooner = polygon_union(e.geometry for e in like if (e.detail(DATE_IN) or date.max) <= day)
        if (new.geometry - sooner).area < MIN_PATCH_SQFT:
            continue
        like = [e for e in like if e.detail(DATE_IN) == day or _is_within(e.geometry, new.geometry)]
        drafts = [each for each in drafts if not any(each is old for old in like)]
        whole = polygon_union([new.geometry, *(each.geometry for each in like)]) if like else EMPTY
        added.append(replace(new, geometry=whole or new.geometry))
        dropped += like
    return Change(added, dropped)
