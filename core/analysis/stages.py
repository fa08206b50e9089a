"""The job in time: which ground is open, what covers it, and which controls are in service.

Every check of runoff and soil loss takes its dates from here, and from nowhere else. A date is the
first day of what it begins: ground is open from the day of clearing, and a control is gone from
the day of its `date_out`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise

import shapely
from shapely import Geometry

from ..model.columns import DATE_IN, DATE_OUT
from ..model.control_types import LININGS, PROTECTED_WITHIN_FT, Effect
from ..model.evidence import Doubt
from ..model.geometry import EMPTY, polygon_union, polygons_of
from ..model.grounds import Condition
from ..model.paperwork import COVER, END, GROUND
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..text import message
from .construction_schedule import (
    COVERING,
    EARTHWORK,
    OPENING,
    Phase,
    phase_of,
    phases_of,
    phases_served,
    schedule_problem,
    whole_job,
)
from .controls.control import Control, covered_area
from .seeding import (
    SOWN_COVERS,
    inside_edge,
    is_temporary,
    seeding_on,
    soil_to_cover,
    sown_cover,
    uncovered,
)
from .soil_loss.cover_schedule import area_key

BARE_COVERS = ("bare", "tracking")
# No bank is shaped and matted sooner than this after the grading begins.
MIN_OPEN_DAYS = 7
MIN_PHASE_SQFT = 400
# A pile with no date_out is worked, or lies unstabilized, for this long.
PILE_DAYS = 14
BOTH_GROUNDS = frozenset(Condition)
TYPED_GROUNDS = {"stripped": {Condition.EXISTING}, "graded": {Condition.PROPOSED}}

UNDATED_WORK = Doubt(
    message("the controls have dates and the work has none"),
    message("Give the dates of the work in the construction schedule."),
)
SCHEDULE_GAPS = Doubt(
    message("the construction schedule does not date all the work and its stabilization"),
    message("Complete the schedule, in the plan's details."),
)
BAD_DATE = Doubt(
    message("a control or a stockpile has a date that cannot be read"),
    message("Write it as 2027-04-30."),
)
LATE_BUILDING = Doubt.to_judge(
    message("building begins after the stabilization, and opens ground again"),
    message("Schedule the grading and the stabilization that follow it."),
)


@dataclass(frozen=True)
class ServicePeriod:
    """The days on which a control works."""

    starts: date = date.min
    ends: date = date.max

    def includes(self, day: date) -> bool:
        """Returns whether it works on that day. The day of its removal does not count."""
        return self.starts <= day < self.ends


@dataclass(frozen=True, eq=False)
class PhaseGround:
    """The ground of one phase, and the dates on which it changes."""

    phase: Phase
    ground: Geometry
    opened: date
    grading_starts: date
    graded: date
    """When the rough grading is done, and the existing ground is gone."""
    earthwork_ends: date
    closed: date
    """When it is stabilized, or else the schedule's last day."""

    def grounds_on(self, day: date) -> set[Condition]:
        """Returns the grounds that are open on a day. During the grading, it may be either."""
        if not self.opened <= day < self.closed:
            return set()
        is_first, is_last = day == self.opened, day + timedelta(1) == self.closed
        shapes = {
            Condition.EXISTING: day < self.graded or is_first,
            Condition.PROPOSED: day >= self.grading_starts or is_last,
        }
        return {condition for condition, is_there in shapes.items() if is_there}


@dataclass(frozen=True, eq=False)
class Stage:
    """A span of days in which nothing changes. `ends` is the first day of the next stage."""

    starts: date
    ends: date
    controls: tuple[Control, ...]
    """Those in service."""
    open_ground: dict[Condition, Geometry]
    """The disturbed ground that is not yet stabilized, under each shape that it may have."""
    bare: Geometry
    """The ground that the construction schedule leaves with no cover."""
    unseeded: Geometry
    """The ground whose drawn seeding is still to come."""
    left_out: Geometry
    """The ground that a schedule has covered, and that the seeding drawn for it leaves out."""
    sown: tuple[tuple[str, Geometry], ...]
    """Each cover that drawn seeding names, from the poorest, with its ground. Sod is not one."""
    unfinished: Geometry
    """The ground on which earthwork is still to come, or is not known to be over."""
    lined: Geometry
    """The graded ground under mat, riprap or armor."""
    maybe_bare: Geometry
    """The part of `lined` whose lining has no date, and so may not be down yet."""


class Staging:
    """The stages of one plan, from its schedules and the dates of its controls."""

    def __init__(self, plan: Plan, controls: list[Control], work: Geometry) -> None:
        self._plan, self._controls, self._work = plan, controls, work
        self.phase_grounds = _phase_grounds(plan, work)
        self._services = {id(control): self._service(control) for control in controls}
        self._unions: dict[tuple[int, ...], Geometry] = {}
        self._soils: dict[tuple[Geometry, bool], Geometry] = {}
        self._covers = {
            id(control): covered_area(control)
            for control in controls
            if control.effect in (*LININGS, Effect.SEEDING)
        }
        self._seedings = [each for each in controls if each.effect is Effect.SEEDING]
        self._armor = polygons_of(plan.union(FeatureKind.ARMOR))

    @cached_property
    def stages(self) -> list[Stage]:
        """The stages in order. All time is in one of them, before and after the job too."""
        days = {date.min, date.max, *(period.start for period in self._plan.periods)}
        for service in (*self._services.values(), *(span for span, _ in self._piles)):
            days |= {service.starts, service.ends}
        for each in self.phase_grounds:
            first, last, work = each.opened, each.closed, (*OPENING, *COVERING)
            days |= {first, first + timedelta(1), last - timedelta(1), last}
            days |= {*each.phase.starts(*work), *each.phase.ends(*work)}
        return [self._stage(*span) for span in pairwise(sorted(filter(None, days)))]

    @property
    def is_scheduled(self) -> bool:
        """Whether a construction schedule says when the ground is open."""
        return bool(self.phase_grounds)

    @cached_property
    def schedule_doubts(self) -> list[Doubt]:
        """A doubt, if there is a construction schedule and it leaves the ground's time open."""
        job = whole_job(self._plan)
        is_whole = self.phase_grounds and all(each.phase.stabilized for each in self.phase_grounds)
        is_begun = any(task.activity in OPENING for task in job.tasks)
        is_whole = is_whole and all(phase.opened for phase in phases_of(self._plan))
        gaps = [SCHEDULE_GAPS] * (is_begun and bool(not is_whole or job.undated_message(*OPENING)))
        dated = [*(c.feature for c in self._controls), *self._plan.of(FeatureKind.STOCKPILE)]
        gaps += [BAD_DATE] * any(each.has_unread_date for each in dated)
        return gaps + [LATE_BUILDING] * any(each.phase.late_building for each in self.phase_grounds)

    def date_doubts(self, controls: Iterable[Control]) -> list[Doubt]:
        """Returns why the dates of those controls could not be held against those of the work."""
        is_dated = any(each.date_in or each.date_out for each in controls)
        doubts = [gap for gap in self.schedule_doubts if gap is not SCHEDULE_GAPS or is_dated]
        return doubts + [UNDATED_WORK] * (is_dated and not self._has_dates)

    def serves_finished_work(self, control: Control) -> bool:
        """Returns whether it is in when the work is done, and stays as long as it is needed.

        A lining is due with the stabilization and is for good. Any other control is due when the
        earthwork ends, and stays until the ground is stabilized.
        """
        service, served = self._services[id(control)], self._served(control)
        if control.type.is_permanent:
            due = max((each.closed for each in served), default=date.max)
            return service.includes(min(due, date.max - timedelta(1))) and service.ends == date.max
        return service.starts < service.ends and all(
            service.starts <= each.earthwork_ends and service.ends >= each.closed for each in served
        )

    def stays_with(self, stone: Control, berm: Control) -> bool:
        """Returns whether an outlet's stone is there whenever its berm works on open ground."""
        starts, ends = stone.date_in or date.min, stone.date_out or date.max
        return all(
            starts <= stage.starts and stage.ends <= ends
            for stage in self.stages
            if stage.open_ground and berm in stage.controls and self._has_dates
        )

    def soil_on(self, phase_ground: PhaseGround, day: date) -> Geometry:
        """Returns the part of a phase's ground that seed or mat has to cover on a day."""
        built = min([phase_ground.earthwork_ends, *phase_ground.phase.starts("building")])
        return self._soil(self._own_grounds[phase_ground], day >= built)

    @cached_property
    def _own_grounds(self) -> dict[PhaseGround, Geometry]:
        """Where phases share their ground, the seeding that names one says whose it is."""
        found = {}
        for own in self.phase_grounds:
            others = {e.phase.key: e.ground for e in self.phase_grounds if e is not own}
            named = [(phase_of(each.feature), self._covers[id(each)]) for each in self._seedings]
            theirs = polygon_union(area & others[key] for key, area in named if key in others)
            theirs -= self._union(area for key, area in named if key == own.phase.key)
            found[own] = polygons_of(own.ground - theirs) if theirs else own.ground
        return found

    def _soil(self, ground: Geometry, is_built: bool) -> Geometry:
        if (key := (ground, is_built)) not in self._soils:
            self._soils[key] = soil_to_cover(self._plan, ground, is_built=is_built)
        return self._soils[key]

    @property
    def _has_dates(self) -> bool:
        return bool(self.phase_grounds or self._typed_days)

    def _served(self, control: Control) -> list[PhaseGround]:
        served = phases_served(self._plan, control.feature, [e.phase for e in self.phase_grounds])
        return [each for each in self.phase_grounds if each.phase in served]

    def _service(self, control: Control) -> ServicePeriod:
        """A control with no dates of its own has those of the schedule's steps for controls."""
        starts, ends, served = control.date_in, control.date_out, self._served(control)
        if control.effect in LININGS and not (control.effect is Effect.STONE and starts):
            if served:
                shaped = min(each.grading_starts for each in served) + timedelta(MIN_OPEN_DAYS)
                graded = max(each.graded for each in served)
                starts = max(starts, min(shaped, graded)) if starts else graded
        elif control.effect is Effect.INLET_PROTECTION and self._waits_for_its_inlet(control):
            starts = date.min
        if not control.type.is_permanent and control.feature.id:
            put_in = (day for each in served for day in each.phase.ends("controls"))
            taken = (day for each in served for day in each.phase.starts("removal"))
            starts, ends = starts or min(put_in, default=None), ends or max(taken, default=None)
        return ServicePeriod(starts or date.min, ends or date.max)

    def _waits_for_its_inlet(self, device: Control) -> bool:
        """Whether it is for a new inlet, and is in by the time that the inlet is built."""
        inlets = self._plan.of(FeatureKind.INLET, FeatureKind.CULVERT)
        near = (e for e in inlets if e.geometry.dwithin(device.geometry, PROTECTED_WITHIN_FT))
        nearest = min(near, key=lambda e: e.geometry.distance(device.geometry), default=None)
        built = (max([each.graded, *each.phase.ends("utilities")]) for each in self._served(device))
        is_in_time = (device.date_in or date.min) <= max(built, default=date.max)
        return bool(nearest and nearest.only_in is Condition.PROPOSED and is_in_time)

    def _stage(self, starts: date, ends: date) -> Stage:
        controls = tuple(c for c in self._controls if self._services[id(c)].includes(starts))
        linings = [each for each in controls if each.effect in LININGS]
        phase_grounds, covers = self.phase_grounds, self._covers
        undated = [self._armor, *(covers[id(each)] for each in linings if not each.date_in)]
        unfinished = [each.ground for each in phase_grounds if starts < each.earthwork_ends]
        is_done = bool(phase_grounds) and all(starts >= each.closed for each in phase_grounds)
        return Stage(
            starts,
            ends,
            controls,
            open_ground=self._open_on(starts),
            bare=self._union(self._bare_on(each, starts) for each in phase_grounds),
            unseeded=self._union(self._unseeded_on(starts)),
            left_out=self._union(self._left_out_on(starts, controls)),
            sown=self._sown_on(starts),
            unfinished=self._union(unfinished) if phase_grounds else self._work,
            lined=self._union([self._armor, *(covers[id(each)] for each in linings)]),
            maybe_bare=EMPTY if is_done else self._union(undated),
        )

    def _open_on(self, day: date) -> dict[Condition, Geometry]:
        """By the construction schedule. The schedule of cover can add days to it, but take none."""
        found = {}
        for condition in Condition:
            grounds = (e.ground for e in self.phase_grounds if condition in e.grounds_on(day))
            if area := self._union(grounds):
                found[condition] = area
        if found:
            return found
        if typed := self._typed_grounds(day):
            return dict.fromkeys(typed, self._work)
        if self._has_dates:
            piles = self._union(area for span, area in self._piles if span.includes(day))
            is_early = day < min([*(each.opened for each in self.phase_grounds), *self._typed_days])
            return {Condition.EXISTING if is_early else Condition.PROPOSED: piles} if piles else {}
        # With no dates for the work, the controls are tried all together.
        is_last_in = day == max((each.starts for each in self._services.values()), default=day)
        return dict.fromkeys(Condition, self._work) if is_last_in else {}

    @cached_property
    def _piles(self) -> list[tuple[ServicePeriod, Geometry]]:
        """Each pile that is there before the work begins or after it ends, with those days."""
        days = [day for each in self.phase_grounds for day in (each.opened, each.closed)]
        found = []
        for pile in self._plan.of(FeatureKind.STOCKPILE) if days else ():
            if (placed := pile.detail(DATE_IN)) and not min(days) <= placed < max(days):
                idle = placed + timedelta(min(PILE_DAYS, (date.max - placed).days))
                taken = max(pile.detail(DATE_OUT) or idle, placed)
                ends = min(days) if placed < min(days) else taken
                found.append((ServicePeriod(placed, min(taken, ends)), polygons_of(pile.geometry)))
            if (placed or date.min) < max(days) < (out := pile.detail(DATE_OUT) or date.min):
                found.append((ServicePeriod(max(days), out), polygons_of(pile.geometry)))
        return found

    def _typed_grounds(self, day: date) -> set[Condition]:
        """Each ground is tried at least once, whichever the rows name."""
        grounds = self._bare_rows_on(day)
        if grounds and not self.phase_grounds:
            grounds |= {Condition.EXISTING} if day == min(self._typed_days) else set()
            grounds |= {Condition.PROPOSED} if day == max(self._typed_days) else set()
        return grounds

    @cached_property
    def _typed_days(self) -> list[date]:
        """The dates of the schedule of cover on which some ground is bare."""
        days = (period.start for period in self._plan.periods if period.start)
        return [day for day in days if self._bare_rows_on(day)]

    def _bare_rows_on(self, day: date) -> set[Condition]:
        begun = [(p.start, p) for p in self._plan.periods if p.start and p.start <= day]
        latest = {area_key(row.area): row for _, row in sorted(begun, key=lambda each: each[0])}
        covers = ((COVER.read(row.cover), row) for row in latest.values())
        return {
            condition
            for cover, row in covers
            if cover != END and (cover in BARE_COVERS or cover not in COVER.choices)
            for condition in TYPED_GROUNDS.get(GROUND.read(row.ground) or "", BOTH_GROUNDS)
        }

    def _bare_on(self, phase_ground: PhaseGround, day: date) -> Geometry:
        """Seeding that is drawn covers its ground, until earth is moved there again."""
        if day >= phase_ground.closed or not phase_ground.phase.is_bare_on(day):
            return EMPTY
        worked, ground = phase_ground.phase.last_worked(day), phase_ground.ground
        dated = (each for each in self._seedings if each.date_in and each.date_in >= worked)
        if not (sown := self._area_of(each for each in dated if self._is_in(each, day))):
            return ground
        return polygons_of(ground - sown) if (inside_edge(ground) - sown).area >= 1 else EMPTY

    def _unseeded_on(self, day: date) -> list[Geometry]:
        """Until a phase is stabilized, its cover is the schedule's business.

        Seed that is sown over lasting cover takes nothing away from that.
        """
        later = self._area_of(each for each in self._seedings if (each.date_in or day) > day)
        if not later:
            return []
        worked = max((each.phase.last_worked(day) for each in self.phase_grounds), default=None)
        worked = worked or max(self._typed_days, default=day)
        lasting = (e for e in self._seedings if e.date_in and e.date_in >= worked and e.material)
        later -= self._area_of(e for e in lasting if self._is_in(e, day) and not is_temporary(e))
        if self.phase_grounds:
            later &= self._union(each.ground for each in self.phase_grounds if day >= each.closed)
        return [polygons_of(later)]

    def _left_out_on(self, day: date, controls: tuple[Control, ...]) -> Iterator[Geometry]:
        """A bank that was finished early keeps its lasting seed through later earthwork."""
        for soil, meant, graded in self._seeding_meant_for(day) if self._seedings else ():
            if seeding_on(self._plan, soil, meant):
                named = (e for e in self._seedings if e.material and not is_temporary(e))
                lasting = [each for each in named if (each.date_in or date.min) >= graded]
                covers = (e for e in controls if e.effect in LININGS or e in (*meant, *lasting))
                yield uncovered(soil, list(covers))

    def _seeding_meant_for(self, day: date) -> Iterator[tuple[Geometry, list[Control], date]]:
        """Each soil that a schedule has covered, its drawn seeding, and when it was graded.

        Seeding with no date is the last to be laid.
        """
        for own in self.phase_grounds:
            if day >= own.opened and not own.phase.is_bare_on(day):
                meant = [each for each in self._seedings if _is_meant_for(each, own, day)]
                yield self.soil_on(own, day), meant, own.graded
        if not self.phase_grounds and self._typed_days:
            bared = max((each for each in self._typed_days if each <= day), default=date.max)
            last = max(self._typed_days)
            meant = [each for each in self._seedings if bared <= (each.date_in or last) <= day]
            yield self._soil(self._work, is_built=True), meant, date.min

    def _sown_on(self, day: date) -> tuple[tuple[str, Geometry], ...]:
        """Seeding of a named material replaces what was laid before it."""
        named, areas = [e for e in self._seedings if e.material], dict[str, list[Geometry]]()
        laid = [(e.date_in, e) for e in named if e.date_in and self._is_in(e, day)]
        for each in named:
            over = self._area_of(e for since, e in laid if since > (each.date_in or date.max))
            area = self._covers[id(each)]
            areas.setdefault(sown_cover(each), []).append(
                polygons_of(area - over) if over else area
            )
        return tuple((cover, self._union(areas[cover])) for cover in SOWN_COVERS if cover in areas)

    def _is_in(self, control: Control, day: date) -> bool:
        return self._services[id(control)].includes(day)

    def _area_of(self, covers: Iterable[Control]) -> Geometry:
        return self._union(self._covers[id(each)] for each in covers)

    def _union(self, areas: Iterable[Geometry]) -> Geometry:
        """Most stages share their areas, which are then joined only once."""
        areas = [area for area in areas if not area.is_empty]
        if len(areas) < 2:
            return areas[0] if areas else EMPTY
        if (key := tuple(map(hash, areas))) not in self._unions:
            self._unions[key] = polygon_union(areas)
        return self._unions[key]


def _is_meant_for(seeding: Control, phase_ground: PhaseGround, day: date) -> bool:
    """Whether it is drawn for the cover that a phase has on a day, even if it is late or gone.

    Lasting seed may follow close behind the last earthwork, and temporary seed has to wait for it.
    """
    if not (sown := seeding.date_in):
        return day >= phase_ground.closed
    starts, is_brief = phase_ground.phase.starts(*EARTHWORK), is_temporary(seeding)
    begun = max((each for each in starts if each <= day), default=phase_ground.opened)
    resumed = min((each for each in starts if each > day), default=None)
    is_for_this_pause = sown < resumed if resumed else sown <= day or is_brief
    return is_for_this_pause and sown >= (
        phase_ground.phase.last_worked(day) if is_brief else begun
    )


def _phase_grounds(plan: Plan, work: Geometry) -> list[PhaseGround]:
    """Work that names no phase goes with every phase, and a phase with no ground has all of it.

    A phase with no dates has the whole job's.
    """
    job = whole_job(plan)
    if schedule_problem(plan) or job.opened is None:
        return []
    phases = phases_of(plan)
    drawn = plan.of(FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE)
    own = [polygon_union(f.geometry for f in drawn if phase_of(f) == each.key) for each in phases]
    found = []
    for phase, area in zip(phases, own, strict=True):
        others = shapely.union_all(own).difference(area)
        ground = work if others.is_empty else polygons_of(work.difference(others))
        ground = work if area.is_empty and ground.area < MIN_PHASE_SQFT else ground
        found.append(_phase_ground(phase if phase.opened else Phase(phase.key, job.tasks), ground))
    return found


def _phase_ground(phase: Phase, ground: Geometry) -> PhaseGround:
    earthwork = EARTHWORK if phase.steps(*EARTHWORK) else OPENING
    grading = ("rough_grading",) if phase.steps("rough_grading") else earthwork
    opened, last = min(phase.starts(*OPENING)), max(phase.ends(*OPENING, *COVERING))
    return PhaseGround(
        phase,
        ground,
        opened,
        grading_starts=min(phase.starts(*grading)),
        graded=max(phase.ends(*grading)),
        earthwork_ends=max(phase.ends(*earthwork)),
        closed=max(phase.stabilized or last, opened + timedelta(1)),
    )
