"""The job in time: which ground is open, what covers it, and which controls are in service.

Every check of runoff and soil loss takes its dates from here, and from nowhere else. A date is the
first day of what it begins: ground is open from the day of clearing, and a control is gone from
the day of its `date_out`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, cached_property
from itertools import dropwhile, groupby, pairwise

from shapely import Geometry

from ...model.columns import DATE_IN
from ...model.control_types import LININGS, PROTECTED_WITHIN_FT, Effect
from ...model.dates import YEARS
from ...model.evidence import Doubt
from ...model.geometry import EMPTY, polygon_union, polygons_of
from ...model.grounds import Condition
from ...model.paperwork import COVER, END, GROUND, Period
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...model.spans import Span
from ...text import message
from ..controls.control import Control, covered_area
from ..controls.linings_and_ditch_checks import EDGE_FT
from ..soil_loss.cover_schedule import area_key, established_by
from .construction_schedule import (
    COVERING,
    EARTHWORK,
    OPENING,
    Phase,
    may_go_in_later,
    phase_of,
    phases_of,
    phases_served,
    whole_job,
)
from .ground_cover import (
    COVER_NAMES,
    HARD_COVERS,
    CoverLayers,
    Layers,
    lining_layers,
    seeding_layers,
    step_cover,
    with_mat_over_seed,
)
from .interim_grounds import GroundSchedule, SiteShape
from .phase_grounds import PhaseGround as PhaseGround
from .phase_grounds import phase_grounds_of
from .piles import open_piles
from .seeding import (
    SOWN_COVERS,
    earliest_established,
    inside_edge,
    is_meant_for,
    is_seeded_by_step,
    is_temporary,
    last_typed_seeding,
    seeding_on,
    soil_to_cover,
    sown_cover,
    uncovered,
)
from .stage import WORK_NAMES, named
from .stage import Stage as Stage

BARE_COVERS = ("bare", "tracking")
# No bank is shaped and matted sooner than this after the grading begins.
MIN_OPEN_DAYS = 7
BOTH_GROUNDS = frozenset(Condition)
TYPED_GROUNDS = {"stripped": {Condition.EXISTING}, "graded": {Condition.PROPOSED}}

UNDATED_WORK = Doubt(
    message("the controls have dates and the work has none"),
    message("Give the dates of the work in the construction schedule."),
)
SCHEDULE_GAPS = Doubt(
    message("the construction schedule does not date all the work and its stabilization"),
    message("Complete the construction schedule ({CONSTRUCTION})."),
)
BAD_DATE = Doubt(
    message("a control or a stockpile has a date that cannot be read"),
    message("Write it as 2027-04-30."),
)
WHICH_INSTALLATION = Doubt(
    message("controls go in at several times, and one with no date may wait for the last"),
    message("Give each control its date_in."),
)
LATE_BUILDING = Doubt.to_judge(
    message("building begins after the stabilization, and opens ground again"),
    message("Schedule the grading and the stabilization that follow it."),
)


class Staging:
    """The stages of one plan, from its schedules and the dates of its controls."""

    def __init__(self, plan: Plan, controls: list[Control], work: Geometry) -> None:
        self._plan, self._controls, self._work = plan, controls, work
        self.phase_grounds = phase_grounds_of(plan, work)
        self._grounds = GroundSchedule(plan, self.phase_grounds)
        self._services = {id(control): self._service(control) for control in controls}
        self._unions: dict[tuple[int, ...], Geometry] = {}
        self._rests: dict[tuple[Geometry, Geometry], Geometry] = {}
        self._layers: dict[tuple[Layers, ...], CoverLayers] = {}
        self._inside_edge = cache(inside_edge)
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
        changes = self._days_of_change()
        days = {day for each in self._services.values() for day in (each.starts, each.ends)}
        found: list[Stage] = []
        for starts, ends in pairwise(sorted(changes | days)):
            controls = tuple(each for each in self._controls if self._is_in(each, starts))
            if starts in changes or not self._has_dates:
                stage = self._stage(starts, ends, controls)
            else:
                stage = replace(found[-1], starts=starts, ends=ends, controls=controls)
            if found and stage.is_like(found[-1]):
                stage = replace(found.pop(), ends=ends)
            found.append(stage)
        return named(found, self.phase_grounds)

    @cached_property
    def job_stages(self) -> list[Stage]:
        """The job's own stages: from the first ground that is opened until its cover has grown."""
        *stages, after = self.stages
        is_own = [
            each.starts.year in YEARS
            and each.ends.year in YEARS
            and bool(each.open_ground or each.layers != after.layers)
            for each in stages
        ]
        opened = [at for at, each in enumerate(stages) if is_own[at] and each.open_ground]
        if not (opened and self._has_dates):
            return []
        return stages[opened[0] : len(stages) - is_own[::-1].index(True)]

    def _days_of_change(self) -> set[date]:
        """The days on which the ground or its cover may change."""
        days = {date.min, date.max, *self._grounds.days, *(row.start for row in self._plan.periods)}
        covers = (self._services[key] for key in self._covers)
        for service in (*covers, *(span for span, _ in self._piles)):
            days |= {service.starts, service.ends}
        sown = {each.date_in for each in self._seedings if each.date_in}
        for each in self.phase_grounds:
            days |= {*each.phase.starts(*WORK_NAMES), *each.phase.ends(*WORK_NAMES)}
            days |= {span.ends for span, _ in self._unmulched[each]}
            sown |= {each.closed, *each.phase.ends(*COVERING, *EARTHWORK)}
        grown = (established_by(day) for day in sown if self.phase_grounds and day.year in YEARS)
        return {*filter(None, days), *grown}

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
        gaps += [WHICH_INSTALLATION] * any(map(self._may_go_in_later, self._controls))
        return gaps + [LATE_BUILDING] * any(each.phase.late_building for each in self.phase_grounds)

    def _may_go_in_later(self, control: Control) -> bool:
        if not (control.feature.id and control.type.goes_in_first) or control.type.is_permanent:
            return False
        if control.effect is Effect.INLET_PROTECTION and self._waits_for_its_inlet(control):
            return False
        phases = (each.phase for each in self._served(control))
        return any(may_go_in_later(self._plan, each, control.feature) for each in phases)

    def date_doubts(self, controls: Iterable[Control]) -> list[Doubt]:
        """Returns why the dates of those controls could not be held against those of the work."""
        # The schedule's step of removal dates them too.
        is_dated = any(e.date_in or e.date_out or self._is_removed(e) for e in controls)
        doubts = [gap for gap in self.schedule_doubts if gap is not SCHEDULE_GAPS or is_dated]
        return doubts + [UNDATED_WORK] * (is_dated and not self._has_dates)

    def _is_removed(self, control: Control) -> bool:
        return self._services.get(id(control), Span(date.min, date.max)).ends < date.max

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

    def piles_open_until(self, phase: Phase) -> date:
        """Returns when the last pile that outlasts the work on a phase is gone or stable."""
        ground = self._union(e.ground for e in self.phase_grounds if e.phase.key == phase.key)
        own = (span.ends for span, area in self._piles if area.intersects(ground))
        return max(own, default=date.min)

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
            keyed = [(phase_of(each.feature), self._covers[id(each)]) for each in self._seedings]
            theirs = polygon_union(area & others[key] for key, area in keyed if key in others)
            theirs -= self._union(area for key, area in keyed if key == own.phase.key)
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

    def _service(self, control: Control) -> Span:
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
            # A ditch check waits for its ditch, and so for the last of several such steps.
            which = max if control.effect is Effect.DITCH_CHECK else min
            put_in = (which(days) for each in served if (days := each.phase.ends("controls")))
            taken = (day for each in served for day in each.phase.starts("removal"))
            starts, ends = starts or min(put_in, default=None), ends or max(taken, default=None)
        return Span(starts or date.min, ends or date.max)

    def _waits_for_its_inlet(self, device: Control) -> bool:
        """Whether it is for a new inlet, and is in by the time that the inlet is built."""
        inlets = self._plan.of(FeatureKind.INLET, FeatureKind.CULVERT)
        near = (e for e in inlets if e.geometry.dwithin(device.geometry, PROTECTED_WITHIN_FT))
        nearest = min(near, key=lambda e: e.geometry.distance(device.geometry), default=None)
        built = (max([each.graded, *each.phase.ends("utilities")]) for each in self._served(device))
        due = (nearest and nearest.detail(DATE_IN)) or max(built, default=date.max)
        is_in_time = (device.date_in or date.min) <= due
        return bool(nearest and nearest.only_in is Condition.PROPOSED and is_in_time)

    def _stage(self, starts: date, ends: date, controls: tuple[Control, ...]) -> Stage:
        linings = [each for each in controls if each.effect in LININGS]
        phase_grounds, covers = self.phase_grounds, self._covers
        undated = [self._armor, *(covers[id(each)] for each in linings if not each.date_in)]
        unfinished = [each.ground for each in phase_grounds if starts < each.earthwork_ends]
        is_done = bool(phase_grounds) and all(starts >= each.closed for each in phase_grounds)
        open_ground, unseeded = self._open_on(starts), self._union(self._unseeded_on(starts))
        left_out = self._union(self._left_out_on(starts, controls))
        bare = {each: self._bare_on(each, starts) for each in phase_grounds}
        layers = tuple(
            self._layers_on(each, starts, self._union([bare[each], unseeded, left_out]))
            for each in phase_grounds
            if starts >= each.opened
        )
        layers = layers or self._unscheduled_layers(starts, open_ground)
        return Stage(
            starts,
            ends,
            controls,
            open_ground=open_ground,
            bare=self._union(bare.values()),
            unseeded=unseeded,
            left_out=left_out,
            sown=self._sown_on(starts),
            unfinished=self._union(unfinished) if phase_grounds else self._work,
            lined=self._union([self._armor, *(covers[id(each)] for each in linings)]),
            maybe_bare=EMPTY if is_done else self._union(undated),
            grounds=self._grounds_on(starts, open_ground),
            layers=self._layers.setdefault(layers, CoverLayers(layers)),
        )

    def _grounds_on(
        self, day: date, open_ground: dict[Condition, Geometry]
    ) -> dict[SiteShape, Geometry]:
        """With none open, the soil whose cover is still growing stands in for open ground."""
        if not self.phase_grounds:
            is_early = day < min(self._typed_days, default=date.max)
            idle = {Condition.EXISTING if is_early else Condition.PROPOSED: self._work}
            return dict((open_ground or idle).items())
        soil = self._union(open_ground.values()) or self._union(
            self._soft(each, each.ground, day) for each in self.phase_grounds if day >= each.opened
        )
        shapes = self._grounds.on(day)
        if self._grounds.is_graded_in_parts or not open_ground:
            return dict.fromkeys(shapes, soil)
        graded = [each for each in shapes if each is not Condition.EXISTING]
        return {
            shape: area
            for condition, area in open_ground.items()
            for shape in (graded if condition is Condition.PROPOSED and graded else [condition])
        }

    def _layers_on(self, own: PhaseGround, day: date, bare: Geometry) -> Layers:
        covers = (e for e in self._controls if id(e) in self._covers and self._is_in(e, day))
        laid = [(each, self._with_rims[id(each)]) for each in covers]
        linings = list(lining_layers(own, day, (e for e in laid if e[0].effect in LININGS)))
        stone = [each for each in linings if each[0] in HARD_COVERS]
        stone += [("stone_base", self._armor)] * (day >= own.closed)
        sown = seeding_layers(own, day, (e for e in laid if e[0].effect is Effect.SEEDING))
        runs = groupby(sown, key=lambda each: each[0])
        seeded = [(key, self._union(area for _, area in run)) for key, run in runs]
        piles = [("bare", area) for span, area in self._piles if span.includes(day)]
        soil = [("bare", bare), *seeded, *piles, (step_cover(own, day), own.ground)]
        layers = (
            *own.hard_cover_on(day),
            *stone,
            *(("bare", area) for area in own.being_built_on(day)),
            *with_mat_over_seed([each for each in linings if each[0] == "mat"], soil),
        )
        # What no layer reaches is bare, so that days with the same cover have the same layers.
        kept = dropwhile(lambda each: each[0] == "bare", (e for e in reversed(layers) if e[1]))
        return own.ground, tuple(kept)[::-1]

    @cached_property
    def _with_rims(self) -> dict[int, Geometry]:
        """Each drawn cover, out to the limits and the paving where it falls just short of them."""
        built = ((e.built.roofs, e.built.paving, e.built.gravel) for e in self.phase_grounds)
        soil = self._less(self._work, self._union(area for each in built for area in each))
        rim = polygons_of(soil - inside_edge(soil)) if self._covers else EMPTY
        return {
            key: polygon_union([area, rim & area.buffer(EDGE_FT, join_style="mitre")])
            for key, area in self._covers.items()
        }

    def _unscheduled_layers(
        self, day: date, open_ground: dict[Condition, Geometry]
    ) -> tuple[Layers, ...]:
        """Open ground is bare. Any other has the poorest cover that the typed rows give."""
        if open_ground:
            return ((self._union(open_ground.values()), ()),)
        if self.phase_grounds or day < min(self._typed_days, default=date.max):
            return ()
        typed = {COVER.read(row.cover) for row in self._rows_on(day)} - {END}
        poorest = min(
            (e if e in COVER_NAMES else "bare" for e in typed),
            key=list(COVER_NAMES).index,
            default="established",
        )
        return ((self._work, ((poorest or "bare", self._work),)),)

    def _soft(self, own: PhaseGround, area: Geometry, day: date) -> Geometry:
        """Returns some ground without the stone, pavement and roofs of a day."""
        return self._less(area, self._union(hard for _, hard in own.hard_cover_on(day)))

    @cached_property
    def _unmulched(self) -> dict[PhaseGround, list[tuple[Span, Geometry]]]:
        """For each phase, its last seed that has no mulch, and the days on which that grows."""
        found: dict[PhaseGround, list[tuple[Span, Geometry]]] = {}
        for own in self.phase_grounds:
            begun = max(own.phase.starts(*EARTHWORK), default=own.opened)
            last = [each for each in self._seedings if (each.date_in or begun) >= begun]
            sown = [
                (each.date_in or own.closed, polygons_of(own.ground & self._covers[id(each)]))
                for each in seeding_on(self._plan, own.ground, last)
                if sown_cover(each) == "seed"
            ]
            sown += [(own.closed, own.ground)] * (last_typed_seeding(self._plan) == {"seed"})
            found[own] = [
                (Span(own.closed, earliest_established(day)), area)
                for day, area in sown
                if own.phase.stabilized and day.year in YEARS
            ]
        return found

    def _open_in(self, own: PhaseGround, day: date) -> Geometry:
        """Stabilization closes the ground, but seed with no mulch or mat has to grow first."""
        if own.is_open_on(day):
            return self._soft(own, own.ground, day)
        if seed := self._union(area for span, area in self._unmulched[own] if span.includes(day)):
            begun = max(own.phase.starts(*EARTHWORK), default=own.opened)
            mulched = (
                each
                for each in self._seedings
                if sown_cover(each) not in ("seed", "") and (each.date_in or begun) >= begun
            )
            laid = (*mulched, *(each for each in self._controls if each.effect in LININGS))
            covered = (self._with_rims[id(each)] for each in laid if self._is_in(each, day))
            seed = self._less(self._soft(own, seed, day), self._union([self._armor, *covered]))
        return self._union([own.unpaved_on(day), seed])

    def _open_on(self, day: date) -> dict[Condition, Geometry]:
        """By the construction schedule. The schedule of cover can add days to it, but take none."""
        found = {}
        for condition in Condition:
            own = (each for each in self.phase_grounds if condition in each.shapes_on(day))
            if area := self._union(self._open_in(each, day) for each in own):
                found[condition] = area
        if any(each.is_open_on(day) for each in self.phase_grounds):
            return found
        if typed := self._typed_grounds(day):
            return dict.fromkeys(typed, self._work)
        if self._has_dates:
            there = [area for span, area in self._piles if span.includes(day)]
            piles = self._union([*found.values(), *there])
            is_early = day < min([*(each.opened for each in self.phase_grounds), *self._typed_days])
            return {Condition.EXISTING if is_early else Condition.PROPOSED: piles} if piles else {}
        # With no dates for the work, the controls are tried all together.
        is_last_in = day == max((each.starts for each in self._services.values()), default=day)
        return dict.fromkeys(Condition, self._work) if is_last_in else {}

    @cached_property
    def _piles(self) -> list[tuple[Span, Geometry]]:
        return open_piles(self._plan, self.phase_grounds)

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

    def _rows_on(self, day: date) -> list[Period]:
        begun = [(p.start, p) for p in self._plan.periods if p.start and p.start <= day]
        latest = {area_key(row.area): row for _, row in sorted(begun, key=lambda each: each[0])}
        return list(latest.values())

    def _bare_rows_on(self, day: date) -> set[Condition]:
        covers = ((COVER.read(row.cover), row) for row in self._rows_on(day))
        return {
            condition
            for cover, row in covers
            if cover != END and (cover in BARE_COVERS or cover not in COVER.choices)
            for condition in TYPED_GROUNDS.get(GROUND.read(row.ground) or "", BOTH_GROUNDS)
        }

    def _bare_on(self, own: PhaseGround, day: date) -> Geometry:
        """Cover lasts until earth is moved again, or until building begins beside it."""
        if day >= own.closed:
            return own.unpaved_on(day)
        bare, worked = [], own.phase.last_worked(day)
        if own.phase.is_bare_on(day):
            bare.append(self._unsown(self._soft(own, own.ground, day), worked, day))
        if (begun := own.phase.reopened_on(day)) and begun >= worked:
            reach = self._soft(own, own.building_reach, day)
            bare.append(self._unsown(reach, begun + timedelta(1), day))
        is_whole = bare and bare[0] == self._soft(own, own.ground, day)
        return bare[0] if is_whole else self._union(bare)

    def _unsown(self, ground: Geometry, since: date, day: date) -> Geometry:
        """Returns some ground without the seeding that is drawn on it between two days."""
        dated = (each for each in self._seedings if each.date_in and each.date_in >= since)
        if not (sown := self._union(self._with_rims[id(e)] for e in dated if self._is_in(e, day))):
            return ground
        return self._less(ground, sown) if self._less(self._inside_edge(ground), sown) else EMPTY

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
                stated = (e for e in self._seedings if e.material and not is_temporary(e))
                lasting = [each for each in stated if (each.date_in or date.min) >= graded]
                covers = (e for e in controls if e.effect in LININGS or e in (*meant, *lasting))
                yield uncovered(soil, list(covers))

    def _seeding_meant_for(self, day: date) -> Iterator[tuple[Geometry, list[Control], date]]:
        """Each soil that a schedule has covered, its drawn seeding, and when it was graded.

        Seeding with no date is the last to be laid.
        """
        for own in self.phase_grounds:
            if day >= own.opened and not own.phase.is_bare_on(day):
                meant = [each for each in self._seedings if is_meant_for(each, own, day)]
                yield self.soil_on(own, day), meant, own.graded
        if not self.phase_grounds and self._typed_days:
            bared = max((each for each in self._typed_days if each <= day), default=date.max)
            last = max(self._typed_days)
            meant = [each for each in self._seedings if bared <= (each.date_in or last) <= day]
            yield self._soil(self._work, is_built=True), meant, date.min

    def _sown_on(self, day: date) -> tuple[tuple[str, Geometry], ...]:
        """Seeding of a named material replaces what was laid before it, and what a step names."""
        stated, areas = [e for e in self._seedings if e.material], dict[str, list[Geometry]]()
        laid = [(e.date_in, e) for e in stated if e.date_in and self._is_in(e, day)]
        for each in stated:
            over = self._area_of(e for since, e in laid if since > (each.date_in or date.max))
            area = self._covers[id(each)]
            areas.setdefault(sown_cover(each), []).append(
                polygons_of(area - over) if over else area
            )
        if self._seeded_by_step:
            areas.setdefault("seed_and_mulch", []).extend(self._seeded_by_step)
        return tuple((cover, self._union(areas[cover])) for cover in SOWN_COVERS if cover in areas)

    @cached_property
    def _seeded_by_step(self) -> list[Geometry]:
        """The ground of each phase for which the schedule names seed, and the drawing nothing."""
        stated = [each for each in self._seedings if each.material]
        return [
            own.ground
            for own in self.phase_grounds
            if is_seeded_by_step(own.phase) and not seeding_on(self._plan, own.ground, stated)
        ]

    def _is_in(self, control: Control, day: date) -> bool:
        return self._services[id(control)].includes(day)

    def _area_of(self, covers: Iterable[Control]) -> Geometry:
        return self._union(self._covers[id(each)] for each in covers)

    def _less(self, area: Geometry, taken: Geometry) -> Geometry:
        """Most stages share their areas, which are then cut only once."""
        if area and taken and (area, taken) not in self._rests:
            rest = polygons_of(area - taken)
            self._rests[area, taken] = rest if rest.area >= 1 else EMPTY
        return self._rests[area, taken] if area and taken else area

    def _union(self, areas: Iterable[Geometry]) -> Geometry:
        """Most stages share their areas, which are then joined only once."""
        areas = [area for area in areas if not area.is_empty]
        if len(areas) < 2:
            return areas[0] if areas else EMPTY
        if (key := tuple(map(hash, areas))) not in self._unions:
            self._unions[key] = polygon_union(areas)
        return self._unions[key]
