"""Proposes the cover that stops the clocks of 105-7(c)(4)d, n and o: seed, mulch, sod and stone.

All of it follows from the schedule and the drawing, so nothing here is tried out.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta

from shapely import Geometry

from ..analysis.controls.control import Control, controls_of, covered_area
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.construction_schedule import (
    BUILDING,
    EARTHWORK,
    is_during,
    whole_job,
)
from ..analysis.staging.phase_grounds import PhaseGround
from ..analysis.staging.piles import stabilizes
from ..analysis.staging.seeding import (
    MIN_AREA_SQFT,
    SOD,
    is_seeded_by_step,
    is_temporary,
    last_typed_seeding,
    without_soil,
)
from ..analysis.staging.typical_schedule import FOOTING_DAYS, WEEKDAYS
from ..checks.stabilization import SITE_WORK, ungraded_cropland
from ..model.columns import DATE_IN, DATE_OUT, PHASE, PROTECTION, REASON
from ..model.control_types import LININGS, SEEDING, STONE_COVER, ControlType, Effect
from ..model.findings import Finding
from ..model.geometry import EMPTY, polygon_union, polygons_of, without_specks
from ..model.grounds import Condition
from ..model.plan import Feature
from ..model.roles import FeatureKind
from ..model.spans import Span, spans_where
from ..text import message
from .changes import Change
from .placement import is_new, proposed_control

# The checks read a material's words, so these are not translated.
PERMANENT_SEED, TEMPORARY_SEED = "Permanent seed and mulch", "Temporary seed and mulch"
SOD_MATERIAL = "Sod"
# This project's own figures: the ground that trades drive on around a building, and its stone.
WORKING_ROOM_FT = 10
STONE_DETAILS = {"material": "Crushed stone", "depth_in": 4}
SPECK_SQFT = 10

AFTER_FINAL_GRADING = message(
    "It stabilizes all that is not built on. Traps and berms are seeded as they come out."
)
ON_IDLE_GROUND = message("This ground would lie bare too long with no earthwork.")
WHERE_NO_MULCH_LASTS = message(
    "This ground would lie bare too long, and is built on or driven over, so no mulch would "
    "last. The base under the slab or the paving serves, if it is laid by then."
)
ON_A_PILE = message("The pile stands too long to be left bare.")
ON_CROPLAND = message("This cropland is not graded, and may not be left bare.")
REASONS = (AFTER_FINAL_GRADING, ON_IDLE_GROUND, WHERE_NO_MULCH_LASTS, ON_A_PILE, ON_CROPLAND)


def cover_the_ground(analysis: SiteAnalysis, findings: list[Finding]) -> Change:
    """Returns the lasting and temporary cover that a plan lacks, in place of any that is stale."""
    controls = controls_of(analysis.plan)
    own = [e.feature for e in controls if is_new(e.feature) and e.feature.detail(REASON) in REASONS]
    drawn = [each for each in controls if not any(each.feature is mine for mine in own)]
    wanted = [
        *_permanent(analysis, drawn),
        *_temporary(analysis, drawn),
        *_on_piles(analysis, drawn),
        *_on_cropland(analysis, drawn),
    ]
    return Change(
        [new for new in wanted if not any(_is_same(new, old) for old in own)],
        [old for old in own if not any(_is_same(new, old) for new in wanted)],
    )


def with_change(analysis: SiteAnalysis, change: Change) -> SiteAnalysis:
    """Returns the analysis of a design with a change made."""
    dropped = set(map(id, change.dropped))
    kept = (each for each in analysis.plan.features if id(each) not in dropped)
    return analysis.revised(replace(analysis.plan, features=(*kept, *change.added)))


def working_room(own: PhaseGround) -> Geometry:
    """Returns the places of a phase's buildings, with the ground that is driven on around them."""
    around = own.built.roofs.buffer(WORKING_ROOM_FT, join_style="mitre", mitre_limit=1.5)
    return polygons_of(around & own.ground)


def dated_cover(
    control_type: ControlType,
    area: Geometry,
    reason: str,
    own: PhaseGround | None,
    days: tuple[date | None, date | None],
    **details: object,
) -> Iterator[Feature]:
    """Yields one draft for an area, with its phase and its days in and out; none for a speck."""
    if area := without_specks(polygons_of(area), SPECK_SQFT):
        timing = {DATE_IN.name: days[0], DATE_OUT.name: days[1], PHASE.name: own and own.phase.key}
        details |= {name: value for name, value in timing.items() if value}
        yield proposed_control(control_type, area, reason, **details)


def seeded_on(analysis: SiteAnalysis, own: PhaseGround) -> date:
    """Returns the day of a phase's lasting seed: with its stabilization, unless that is late."""
    due = own.earthwork_ends + timedelta(analysis.rules.final_cover.limit)
    return min(own.closed, due) if own.phase.steps("final_grading") else own.closed


def _is_same(new: Feature, old: Feature) -> bool:
    is_alike = all(new.detail(each) == old.detail(each) for each in (REASON, DATE_IN))
    return is_alike and (new.geometry ^ old.geometry).area < SPECK_SQFT


def _left_bare(area: Geometry, covers: Iterable[Control]) -> Geometry:
    """What the covers leave of an area. It is empty if that is only slivers beside them."""
    if not (covered := polygon_union(map(covered_area, covers))).intersects(area):
        return polygons_of(area)
    left = polygons_of(area - covered)
    return left if left.buffer(-0.5).area >= min(MIN_AREA_SQFT, area.area) / 4 else EMPTY


def _permanent(analysis: SiteAnalysis, drawn: list[Control]) -> Iterator[Feature]:
    plan = analysis.plan
    stone = (covered_area(e) for e in drawn if e.effect is Effect.STONE and not e.date_out)
    hard = [*without_soil(plan, Condition.PROPOSED), plan.union(FeatureKind.ARMOR), *stone]
    lasting = [
        e for e in drawn if e.effect is Effect.SEEDING and not (is_temporary(e) or e.date_out)
    ]
    grounds: list[PhaseGround | None] = [*analysis.controls.staging.phase_grounds]
    for own in grounds or [None]:
        begun = max(own.phase.starts(*EARTHWORK), default=own.opened) if own else date.min
        soil = (own.ground if own else analysis.disturbance.bare_ground) - polygon_union(hard)
        bare = _left_bare(soil, (each for each in lasting if (each.date_in or begun) >= begun))
        material = SOD_MATERIAL if _is_sodded(analysis, own) else PERMANENT_SEED
        days = seeded_on(analysis, own) if own else None, None
        yield from dated_cover(SEEDING, bare, AFTER_FINAL_GRADING, own, days, material=material)


def _is_sodded(analysis: SiteAnalysis, own: PhaseGround | None) -> bool:
    """Whether the designer's own schedules say sod, and not seed."""
    if typed := last_typed_seeding(analysis.plan):
        return typed == {"sod"}
    if own is None or is_seeded_by_step(own.phase):
        return False
    steps = (each for each in own.phase.tasks if each.activity == "stabilization")
    return any(SOD.search(each.description.casefold()) for each in steps)


def _temporary(analysis: SiteAnalysis, drawn: list[Control]) -> Iterator[Feature]:
    for own in analysis.controls.staging.phase_grounds:
        for pause in _idle_pauses(analysis, own):
            yield from _through_pause(analysis, own, pause, drawn)


def _idle_pauses(analysis: SiteAnalysis, own: PhaseGround) -> list[Span]:
    """The pauses in a phase's earthwork during which the whole site is idle for too long."""
    phase, site_work = own.phase, whole_job(analysis.plan).steps(*SITE_WORK)

    def is_idle(day: date) -> bool:
        is_bare = phase.is_bare_on(day) or bool(phase.reopened_on(day))
        return is_bare and not is_during(day, site_work)

    idle = spans_where(own.opened, own.closed, is_idle)
    too_long = [each for each in idle if not analysis.rules.idle_ground.holds(each.days)]
    earthwork = phase.steps(*EARTHWORK)
    pauses = spans_where(own.opened, own.closed, lambda day: not is_during(day, earthwork))
    return [pause for pause in pauses if any(map(pause.overlaps, too_long))]


def _through_pause(
    analysis: SiteAnalysis, own: PhaseGround, pause: Span, drawn: list[Control]
) -> Iterator[Feature]:
    """Stone goes where work goes on, and seed on the rest, again once the footings are in."""
    phase, first = own.phase, WEEKDAYS.after(pause.starts - timedelta(1), 1)
    due, ends = (
        pause.starts + timedelta(analysis.rules.idle_ground.limit),
        min(pause.ends, own.closed),
    )
    soft = own.ground - polygon_union(area for _, area in own.hard_cover_on(due))

    def laid_since(day: date) -> list[Control]:
        covers = (e for e in drawn if e.effect in (Effect.SEEDING, *LININGS) and e.date_in)
        lasting = (e for e in covers if (e.date_out or date.max) >= ends)
        # Mat for a long slope is pruned if the plan passes without it, so it is no cover here.
        kept = (e for e in lasting if e.effect is Effect.SEEDING or not is_new(e.feature))
        return [e for e in kept if day <= (e.date_in or day) <= max(due, day + (due - first))]

    def is_under_way(*activities: str) -> bool:
        return any(e.start < ends and e.end >= first for e in phase.steps(*activities))

    worked = phase.last_worked(first)
    driven = [each.occupied_ground for each in drawn if each.effect is Effect.TRACKING_PAD]
    if is_under_way("building"):
        # Nothing drives on a matted bank.
        mats = (covered_area(e) for e in drawn if e.effect is Effect.SLOPE_MAT and not e.date_out)
        driven += [own.built.roofs, working_room(own) - polygon_union(mats)]
    driven += [own.built.paving, own.built.gravel] * is_under_way(*BUILDING)
    lawn = polygons_of(soft - polygon_union(driven))
    if (stone := _left_bare(soft & polygon_union(driven), laid_since(worked))).area:
        days = first, ends
        yield from dated_cover(STONE_COVER, stone, WHERE_NO_MULCH_LASTS, own, days, **STONE_DETAILS)
    sowings = [(lawn if phase.is_bare_on(due) else EMPTY, worked, first)]
    for begun in sorted(day for day in set(phase.starts("building")) if worked <= day < ends):
        if begun <= due:
            sowings[0] = sowings[0][0] - own.building_reach, worked, first
        day = WEEKDAYS.after(begun, FOOTING_DAYS) if begun > due else due
        if day < ends and phase.reopened_on(day):
            day = max(day, begun + timedelta(1))
            sowings.append((lawn & own.building_reach, begun + timedelta(1), day))
    for area, since, day in sowings:
        bare, days = _left_bare(area, laid_since(since)), (day, ends)
        yield from dated_cover(SEEDING, bare, ON_IDLE_GROUND, own, days, material=TEMPORARY_SEED)


def _on_piles(analysis: SiteAnalysis, drawn: list[Control]) -> Iterator[Feature]:
    """A pile with no date gives its seed none, and one that states its cover needs none."""
    rule = analysis.rules.idle_pile
    for pile in analysis.plan.of(FeatureKind.STOCKPILE):
        placed, taken = pile.detail(DATE_IN), pile.detail(DATE_OUT)
        if not placed or stabilizes(pile.detail(PROTECTION) or "", rule.limit):
            continue
        due = placed + timedelta(min(rule.limit, (date.max - placed).days))
        if (taken or date.max) > due:
            covers = (e for e in drawn if e.effect in (Effect.SEEDING, Effect.SLOPE_MAT))
            in_time = (e for e in covers if e.date_in and placed <= e.date_in <= due)
            bare, days = _left_bare(polygons_of(pile.geometry), in_time), (due, taken)
            yield from dated_cover(SEEDING, bare, ON_A_PILE, None, days, material=TEMPORARY_SEED)


def _on_cropland(analysis: SiteAnalysis, drawn: list[Control]) -> Iterator[Feature]:
    """It is sown when the work begins, or sooner if the permit's clock runs out first."""
    job, grounds = whole_job(analysis.plan), analysis.controls.staging.phase_grounds
    if not grounds or job.steps("cropland"):
        return
    if (fields := ungraded_cropland(analysis)).area >= MIN_AREA_SQFT:
        allowed = timedelta(analysis.rules.cropland_cover.limit)
        day = min([*(e.opened for e in grounds), *(e + allowed for e in job.starts("permit"))])
        bare = _left_bare(fields, (each for each in drawn if each.effect is Effect.SEEDING))
        yield from dated_cover(
            SEEDING, bare, ON_CROPLAND, None, (day, None), material=PERMANENT_SEED
        )
