"""One drainage area's cover and credits through the job, as the terms of the equation.

They are derived from the stages. A typed schedule of cover is held against the same stages, and
where the two differ the worse counts. Where something is left open, the discharge is a range.
"""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise

from ... import wording
from ...model.evidence import Doubt, Range, missing_first
from ...model.factors import Factor, Factors
from ...model.paperwork import GradingState
from ...model.settings import Methods
from ...text import message
from ..staging.ground_cover import HARD_COVERS
from ..staging.stages import BARE_COVERS, PhaseGround, Stage
from .cover_schedule import CoverSpan, efficiency_of, established_by
from .exposure import NO_CONTROLS, STABLE_COVERS, Exposure, Exposures, Loads, Treatment, grounds_in
from .slopes import GROUNDS
from .usle import Erosivity, UsleCalculation, UsleSlope, UsleTerm, cumulative_r_percent

# The counties' R is read off a map, which is this far out for the one county that has its own.
R_TOLERANCE = 0.1
# Deposition is seldom put lower in the printouts of the Wisconsin DNR's spreadsheet.
MIN_DEPOSITION_FACTOR = 0.5

STILL_GROWING = Doubt.to_judge(
    message("the schedule of cover counts on new seed before it has grown"),
    message("Carry it on until the grass has grown, or specify sod."),
)
NEVER_BARE = Doubt(
    message("the schedule of cover has no days on which the ground is bare"),
    message("Begin it with the day on which the ground is cleared."),
)
TYPED_EROSIVITY = Doubt.to_judge(
    message("the erosivity that is given is not the county's"),
    message("Leave out {R_FACTOR} and {EI_ZONE}, or show their source."),
)
TYPED_DEPOSITION = Doubt.to_judge(
    message("the deposition factor is unusually low"),
    message("Leave out {DEPOSITION_FACTOR}, or show its source."),
)


# Days in which neither the stage nor the typed row, if there is one, changes.
Piece = tuple[date, date, CoverSpan | None, Stage]


@dataclass(frozen=True)
class CoverHistory:
    """The stages of one drainage area, with whatever is typed for it."""

    spans: tuple[CoverSpan, ...]
    """The typed rows. With none, all is derived."""
    erosivity: Erosivity
    county: str
    methods: Methods
    factors: Factors
    stages: Sequence[Stage]
    exposures: Exposures
    loads: Callable[[Stage, GradingState], Iterable[Loads]]
    mapped_k: float
    """The highest K of the area's soils for which a lower one is typed; 0 if there is none."""
    phase_grounds: Sequence[PhaseGround] = ()

    def calculate(self) -> tuple[UsleCalculation | None, Range]:
        """Returns the best calculation, and the range of the discharge in tons per acre.

        There is no calculation if no slope is ever exposed for certain.
        """
        if self._phases:
            each = [phase.calculate() for phase in self._phases]
            best, tons = max(each, key=lambda found: (found[1].base, found[0] is not None))
            for _, other in each:
                for doubt in other.doubts:
                    tons = tons.widened(doubt, up=max(other.high - tons.high, 0))
            return best, tons
        best = self._calculation(frozenset(), [])
        tons = Range(best.discharge_tons if best else 0.0)
        seeded, admitted = _seeded(best) if self.spans else [], set[Doubt]()
        for doubt in self._doubts(sown := [day for day in seeded if not self._is_sod(day)]):
            admitted.add(doubt)
            if worse := self._calculation(admitted, sown * (STILL_GROWING in admitted)):
                tons = tons.widened(doubt, up=round(worse.discharge_tons - tons.high, 6))
        if not self.spans:
            is_unknown = any(each.treatment.practices is None for each in self._all_exposures())
            return best, tons.widened(NO_CONTROLS, down=tons.base * is_unknown)
        # A typed C may stand for bare ground, unless it is better than seed's.
        covers = self.factors["covers"]
        typed = (span.cover for span in self.spans if span.cover.key not in covers)
        is_covered = all(each["c"] < covers["seed"]["c"] for each in typed)
        is_covered &= not any(map(_is_bare, self.spans))
        return best, tons.or_more(*[NEVER_BARE] * (is_covered and best is not None and not seeded))

    def tons_between(self, first: date, last: date) -> float:
        """Returns the tons that leave all its disturbed ground from one day up to another.

        Where the ground may have several shapes, the one that loses most counts.
        """
        if self._phases:
            return sum(phase.tons_between(first, last) for phase in self._phases)
        tons = 0.0
        for start, end, typed, stage in self._best_pieces:
            if (start := max(start, first)) >= (end := min(end, last)):
                continue
            rates, piece = [0.0], (start, end, typed, stage)
            for state in self._grounds(typed, stage):
                for loads in self.loads(stage, state):
                    spans = ((self._span(piece, each, state, None), sum_) for each, sum_ in loads)
                    rates.append(sum(n * s.cover["c"] * (1 - s.efficiency) for s, n in spans if s))
            before, after = cumulative_r_percent(self.erosivity.zone, [start, end])
            tons += max(rates) * self.erosivity.r * float(after - before) / 100
        return tons * self.methods.deposition_factor

    @cached_property
    def _phases(self) -> list["CoverHistory"]:
        """Each phase by itself, if there are several and the rows are typed for them all."""
        is_phased = self.spans and len(self.phase_grounds) > 1
        return [self._of_phase(each) for each in self.phase_grounds] if is_phased else []

    def _of_phase(self, own: PhaseGround) -> "CoverHistory":
        """One phase's ground is not bare on the days that are typed for another's."""

        def is_own(treatment: Treatment) -> bool:
            return own.phase.key in (treatment.phases or [own.phase.key])

        def exposures(stage: Stage, ground: GradingState) -> list[Exposure]:
            found = self.exposures(stage, ground)
            return [each for each in found if is_own(each.treatment)]

        def loads(stage: Stage, ground: GradingState) -> Iterable[Loads]:
            for found in self.loads(stage, ground):
                yield [each for each in found if each[0].phases[:1] == (own.phase.key,)]

        others = [each for each in self.phase_grounds if each is not own]
        first = own.opened if any(each.opened < own.opened for each in others) else date.min
        spans = [replace(s, start=max(s.start, first)) for s in self.spans if s.end > first]
        for index, span in enumerate(spans if own.phase.stabilized else ()):
            day = max(span.start, own.closed)
            is_anothers = any(each.opened < span.end and day < each.closed for each in others)
            if _is_bare(span) and day < span.end and is_anothers:
                covered = (s for s in spans if s.end > own.closed and not _is_bare(s))
                seed = next(covered, replace(span, cover=self.factors["covers"]["seed"]))
                grown = established_by(own.closed)
                rest = replace(span, end=day), replace(seed, start=day, end=grown)
                spans = [*spans[:index], *(each for each in rest if each.start < each.end)]
                break
        own_spans = tuple(spans) or self.spans
        return replace(self, spans=own_spans, exposures=exposures, loads=loads, phase_grounds=())

    def _is_sod(self, day: date) -> bool:
        typed = self._typed_on(day)
        is_typed = typed is not None and typed.cover.key == "sod"
        return is_typed and not any(each.treatment.sown for each in self._all_exposures(since=day))

    def _all_exposures(self, since: date = date.min) -> list[Exposure]:
        pieces = (piece for piece in self._best_pieces if piece[0] >= since)
        return [each for piece in pieces for _, each in self._exposed(*piece[2:])]

    def _doubts(self, sown: list[date]) -> list[Doubt]:
        exposures = self._all_exposures()
        doubts = sorted({d for each in exposures for d in each.doubts}, key=lambda d: d.cause)
        doubts += [self._typed_k] * any(self.mapped_k > self._k(each.slope) for each in exposures)
        doubts += [TYPED_EROSIVITY] * (self._county_erosivity is not self.erosivity)
        doubts += [TYPED_DEPOSITION] * (self.methods.deposition_factor < MIN_DEPOSITION_FACTOR)
        doubts = [each for each in doubts if self.spans or each is not NO_CONTROLS]
        return missing_first([*doubts, *[STILL_GROWING] * bool(sown)])

    def _calculation(self, admitted: Set[Doubt], sown: list[date]) -> UsleCalculation | None:
        periods = list[tuple[UsleTerm, ...]]()
        for piece in self._pieces([established_by(day) for day in sown]):
            start, _, typed, stage = piece
            young = self._young_cover(sown, start)
            terms = [
                UsleTerm(span, self._slope(each.slope, admitted), typed, each.tags, each.places)
                for state, each in self._exposed(typed, stage)
                if each.doubts <= admitted
                if (span := self._kept_span(piece, each.treatment, state, young))
            ]
            if terms:
                _extend(periods, tuple(terms))
        erosivity = self._county_erosivity if TYPED_EROSIVITY in admitted else self.erosivity
        least = MIN_DEPOSITION_FACTOR if TYPED_DEPOSITION in admitted else 0
        deposition = max(self.methods.deposition_factor, least)
        return UsleCalculation(erosivity, tuple(periods), deposition) if periods else None

    @cached_property
    def _spans(self) -> dict[tuple[object, ...], CoverSpan | None]:
        return {}

    def _kept_span(
        self, piece: Piece, treatment: Treatment, state: GradingState, young: Factor | None
    ) -> CoverSpan | None:
        """The calculation of each doubt has nearly all its spans in common with the last."""
        if young:
            return self._span(piece, treatment, state, young)
        if (key := (*piece[:2], treatment, state)) not in self._spans:
            self._spans[key] = self._span(piece, treatment, state, None)
        return self._spans[key]

    def _young_cover(self, sown: list[date], day: date) -> Factor | None:
        """Until seed has grown, the ground has no more than the cover that it was sown with."""
        last = max((each for each in sown if each <= day), default=None)
        if last is None or day >= established_by(last):
            return None
        covers = self.factors["covers"]
        typed = [
            span.cover
            for span in self.spans
            if span.start <= day and span.end > last and not _is_bare(span)
            if span.cover["c"] >= covers["seed_and_mulch"]["c"]
        ]
        return typed[-1] if typed else covers["seed"]

    @cached_property
    def _best_pieces(self) -> list[Piece]:
        return self._pieces([])

    def _pieces(self, breaks: list[date]) -> list[Piece]:
        return self._typed_pieces(breaks) if self.spans else self._derived_pieces

    @cached_property
    def _derived_pieces(self) -> list[Piece]:
        """Each stage in which soil is lost. Ground that never gets grass goes on for a year."""
        found: list[Piece] = []
        for stage in self.stages:
            covers = stage.covers.keys() - STABLE_COVERS
            end = stage.starts + timedelta(366) if stage.ends == date.max else stage.ends
            if covers == {"sod"}:
                end = min(end, self._sod_rooted)
            if covers and date.min < stage.starts < end:
                cuts = [self._sod_rooted] * (
                    "sod" in covers and stage.starts < self._sod_rooted < end
                )
                found += [(*days, None, stage) for days in pairwise([stage.starts, *cuts, end])]
        return found

    @cached_property
    def _sod_rooted(self) -> date:
        """Sod is counted for as long as seed would take to grow."""
        return established_by(max(each.closed for each in self.phase_grounds))

    def _typed_pieces(self, breaks: list[date]) -> list[Piece]:
        bare = [each for each in self.stages if not each.bare.is_empty]
        unseeded = [each.ends for each in self.stages if not each.unseeded.is_empty]
        first = min([self.spans[0].start, *(each.starts for each in bare)])
        last = max([self.spans[-1].end, *(each.ends for each in bare), *unseeded, *breaks])
        # Ground that the drawn seeding leaves out for good may go on losing soil all year.
        last = max(last, self.spans[-1].end + timedelta(365 if self.stages[-1].left_out else 0))
        days = {first, last, *breaks, self.spans[-1].end, *(s.start for s in self.spans)}
        days |= {each.starts for each in self.stages if first < each.starts < last}
        return [
            (start, end, self._typed_on(start), next(e for e in self.stages if start < e.ends))
            for start, end in pairwise(sorted(days))
        ]

    def _typed_on(self, day: date) -> CoverSpan | None:
        return next((span for span in self.spans if span.start <= day < span.end), None)

    def _grounds(self, typed: CoverSpan | None, stage: Stage) -> list[GradingState]:
        """The ground that is typed, and any other that the construction schedule has."""
        if not self.spans:
            return grounds_in(stage)
        grounds = {GROUNDS[condition] for condition in stage.open_ground if not stage.bare.is_empty}
        if typed:
            grounds |= {typed.ground} if typed.ground else set(GradingState)
        return [each for each in GradingState if each in grounds] or [GradingState.GRADED]

    def _exposed(
        self, typed: CoverSpan | None, stage: Stage
    ) -> list[tuple[GradingState, Exposure]]:
        grounds = self._grounds(typed, stage)
        return [(e, each) for e in grounds for each in self.exposures(stage, e)]

    def _span(
        self, piece: Piece, treatment: Treatment, state: GradingState, young: Factor | None
    ) -> CoverSpan | None:
        """The cover and the practices that some ground has; None if it loses no soil."""
        start, end, typed, _ = piece
        if not self.spans:
            if not (cover := self._derived_cover(treatment, start)):
                return None
            practices = tuple(map(self.methods.vouched, treatment.practices or ()))
            return CoverSpan(
                start, end, self.methods.vouched(cover), practices, state, treatment.shares
            )
        if not (cover := self._supported_cover(typed, treatment, young, start)):
            return None
        claimed = typed or (self.spans[-1] if young else replace(self.spans[0], practices=()))
        span = CoverSpan(start, end, self.methods.vouched(cover), claimed.practices, claimed.ground)
        there, shares = treatment.practices, treatment.shares
        if there is not None and efficiency_of(there, shares) < claimed.efficiency:
            return replace(span, practices=tuple(map(self.methods.vouched, there)), shares=shares)
        return span

    def _derived_cover(self, treatment: Treatment, day: date) -> Factor | None:
        key = treatment.cover
        if not key or key in STABLE_COVERS or (key == "sod" and day >= self._sod_rooted):
            return None
        return self.factors["covers"][key]

    def _supported_cover(
        self, typed: CoverSpan | None, treatment: Treatment, young: Factor | None, day: date
    ) -> Factor | None:
        """The typed cover, if the ground has no less; None if it is stable."""
        covers, cover = self.factors["covers"], typed.cover if typed else None
        if cover and cover.key in HARD_COVERS:
            # What is drawn as hard has no slopes, so this ground is not.
            return self._derived_cover(treatment, day) if self.phase_grounds else covers["bare"]
        needs_seed = cover is None or cover["c"] < covers["mulch"]["c"] or cover.key == "seed"
        drawn = [covers[treatment.sown]] if treatment.sown else []
        if treatment.is_bare or (treatment.is_unseeded and needs_seed):
            cover = cover if cover and cover.key in BARE_COVERS else covers["bare"]
        elif cover and cover.key in ("sod", "seed_and_mulch", "mulch"):
            cover = max([cover, *drawn], key=lambda each: each["c"])
        elif young and needs_seed:
            cover = max(filter(None, [cover, young, *drawn]), key=lambda each: each["c"])
        if cover and treatment.is_matted:
            return min(cover, covers["mat"], key=lambda each: each["c"])
        return cover

    def _slope(self, slope: UsleSlope, admitted: Set[Doubt]) -> UsleSlope:
        """Under the user's choices, which an editor may have changed since the search."""
        k = max(self._k(slope), self.mapped_k) if self._typed_k in admitted else self._k(slope)
        if (k, method := self.methods.ls_method) == (slope.k, slope.method):
            return slope
        factors = slope.k_factors if self._k(slope) == slope.k else ()
        chosen = replace(slope, k=k, k_factors=factors, method=method)
        return replace(chosen, worst_by_length=None, diverted_k_ls=0)

    def _k(self, slope: UsleSlope) -> float:
        return slope.k if slope.drawn_as else self.methods.k_factor or slope.k

    @cached_property
    def _typed_k(self) -> Doubt:
        cause = message("the soil there may have a K of {k}", k=wording.trimmed(self.mapped_k))
        return Doubt.to_judge(
            cause, message("Use the soil survey's K, or show a test of this soil.")
        )

    @property
    def _county_erosivity(self) -> Erosivity:
        """With no county, the lowest R in the state stands in for its own."""
        table, given = self.factors["erosivity"], self.erosivity
        own = table.get(self.county)
        r = own["r"] if own else min(each["r"] for each in table.values())
        zone = own.text("zone") if own else given.zone
        if given.r >= (1 - R_TOLERANCE) * r and zone == given.zone:
            return given
        return replace(given, r=max(r, given.r), zone=zone)


def _is_bare(span: CoverSpan) -> bool:
    return span.cover.key in BARE_COVERS


def _seeded(calculation: UsleCalculation | None) -> list[date]:
    """The days on which bare ground is covered."""
    bare = list(filter(_is_bare, calculation.spans)) if calculation else []
    return sorted({span.end for span in bare} - {span.start for span in bare})


def _extend(periods: list[tuple[UsleTerm, ...]], terms: tuple[UsleTerm, ...]) -> None:
    """Adds a period. One that only goes on as the last one did is joined to it."""

    def unchanging(period: tuple[UsleTerm, ...]) -> list[tuple[object, ...]]:
        return [(t.places, t.slope, t.typed, t.span.cover, t.span.efficiency) for t in period]

    is_next = periods and periods[-1][0].span.end == terms[0].span.start
    if is_next and unchanging(periods[-1]) == unchanging(terms):
        terms = tuple(term.with_span(end=terms[0].span.end) for term in periods.pop())
    periods.append(terms)
