"""Holds one drainage area's schedule of cover against the drawing and the construction schedule.

Where they differ the worse counts. Where they leave something open, the discharge is a range.
"""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from ... import wording
from ...model.evidence import Doubt, Range, missing_first
from ...model.factors import Factor, Factors
from ...model.paperwork import GradingState
from ...model.settings import Methods
from ...text import message
from ..stages import BARE_COVERS, PhaseGround, Stage
from .cover_schedule import CoverSpan, established_by
from .exposure import Exposure
from .slopes import GROUNDS
from .usle import Erosivity, UsleCalculation, UsleSlope, UsleTerm, worst_term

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


@dataclass(frozen=True)
class Reconciliation:
    """What is typed for one drainage area, and what it is held against."""

    spans: tuple[CoverSpan, ...]
    erosivity: Erosivity
    county: str
    methods: Methods
    factors: Factors
    stages: Sequence[Stage]
    exposures: Callable[[Stage, GradingState], list[Exposure]]
    mapped_k: float
    """The highest K of the area's soils for which a lower one is typed; 0 if there is none."""
    phase_grounds: Sequence[PhaseGround] = ()

    def calculate(self) -> tuple[UsleCalculation | None, Range]:
        """Returns the best calculation, and the range of the discharge in tons per acre.

        There is no calculation if no slope is ever exposed for certain.
        """
        if len(self.phase_grounds) > 1:
            each = [self._of_phase(phase_ground).calculate() for phase_ground in self.phase_grounds]
            best, tons = max(each, key=lambda found: (found[1].base, found[0] is not None))
            for _, other in each:
                for doubt in other.doubts:
                    tons = tons.widened(doubt, up=max(other.high - tons.high, 0))
            return best, tons
        best = self._calculation(frozenset(), [])
        tons = Range(best.discharge_tons if best else 0.0)
        seeded, admitted = _seeded(best), set[Doubt]()
        for doubt in self._doubts(sown := [day for day in seeded if not self._is_sod(day)]):
            admitted.add(doubt)
            if worse := self._calculation(admitted, sown * (STILL_GROWING in admitted)):
                tons = tons.widened(doubt, up=round(worse.discharge_tons - tons.high, 6))
        is_covered = all(span.cover.key in self.factors["covers"] for span in self.spans)
        is_covered &= not any(map(_is_bare, self.spans))
        return best, tons.or_more(*[NEVER_BARE] * (is_covered and best is not None and not seeded))

    def _of_phase(self, own: PhaseGround) -> "Reconciliation":
        """One phase's ground is not bare on the days that are typed for another's."""

        def exposures(stage: Stage, ground: GradingState) -> list[Exposure]:
            found = self.exposures(stage, ground)
            return [each for each in found if own.phase.key in (each.phases or [own.phase.key])]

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
        return replace(self, spans=own_spans, exposures=exposures, phase_grounds=())

    def _is_sod(self, day: date) -> bool:
        typed = self._typed_on(day)
        is_typed = typed is not None and typed.cover.key == "sod"
        return is_typed and not any(each.sown for each in self._all_exposures(since=day))

    def _all_exposures(self, since: date = date.min) -> list[Exposure]:
        pieces = (piece for piece in self._pieces([]) if piece[0] >= since)
        return [each for piece in pieces for each in self._exposed(*piece[2:])]

    def _doubts(self, sown: list[date]) -> list[Doubt]:
        exposures = self._all_exposures()
        doubts = sorted({d for each in exposures for d in each.doubts}, key=lambda d: d.cause)
        doubts += [self._typed_k] * any(self.mapped_k > self._k(each.slope) for each in exposures)
        doubts += [TYPED_EROSIVITY] * (self._county_erosivity is not self.erosivity)
        doubts += [TYPED_DEPOSITION] * (self.methods.deposition_factor < MIN_DEPOSITION_FACTOR)
        return missing_first([*doubts, *[STILL_GROWING] * bool(sown)])

    def _calculation(self, admitted: Set[Doubt], sown: list[date]) -> UsleCalculation | None:
        periods = list[tuple[UsleTerm, ...]]()
        for start, end, typed, stage in self._pieces([established_by(day) for day in sown]):
            young = self._young_cover(sown, start)
            terms = [
                UsleTerm(span, self._slope(each.slope, admitted), typed)
                for each in self._exposed(typed, stage)
                if each.doubts <= admitted and (span := self._supported_span(typed, each, young))
            ]
            if terms:
                _extend(periods, tuple(term.with_span(start=start, end=end) for term in terms))
        erosivity = self._county_erosivity if TYPED_EROSIVITY in admitted else self.erosivity
        least = MIN_DEPOSITION_FACTOR if TYPED_DEPOSITION in admitted else 0
        deposition = max(self.methods.deposition_factor, least)
        return UsleCalculation(erosivity, tuple(periods), deposition) if periods else None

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

    def _pieces(self, breaks: list[date]) -> list[tuple[date, date, CoverSpan | None, Stage]]:
        """The spans of time in which neither the typed row nor the stage changes."""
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

    def _exposed(self, typed: CoverSpan | None, stage: Stage) -> list[Exposure]:
        """On the ground that is typed, and on any other that the construction schedule has."""
        grounds = {GROUNDS[condition] for condition in stage.open_ground if not stage.bare.is_empty}
        if typed:
            grounds |= {typed.ground} if typed.ground else set(GradingState)
        found = [each for g in GradingState if g in grounds for each in self.exposures(stage, g)]
        # Before there is any such ground, or with no surface for it, the other stands in.
        for ground in (GradingState.GRADED, GradingState.STRIPPED) if not grounds else ():
            found = found or self.exposures(stage, ground)
        return found

    def _supported_span(
        self, typed: CoverSpan | None, exposure: Exposure, young: Factor | None
    ) -> CoverSpan | None:
        """The typed row, with no more cover or credit than the slope has; None if it is stable."""
        covers, cover = self.factors["covers"], typed.cover if typed else None
        needs_seed = cover is None or cover["c"] < covers["mulch"]["c"] or cover.key == "seed"
        drawn = [covers[exposure.sown]] if exposure.sown else []
        if exposure.is_bare or (exposure.is_unseeded and needs_seed):
            cover = cover if cover and cover.key in BARE_COVERS else covers["bare"]
        elif cover and cover.key in ("sod", "seed_and_mulch", "mulch"):
            cover = max([cover, *drawn], key=lambda each: each["c"])
        elif young and needs_seed:
            cover = max(filter(None, [cover, young, *drawn]), key=lambda each: each["c"])
        if cover is None:
            return None
        claimed = typed or (self.spans[-1] if young else replace(self.spans[0], practice=None))
        practice, there = claimed.practice, exposure.practices
        if practice and there is not None and practice.key not in (each.key for each in there):
            best = max(there, key=lambda each: each["efficiency"], default=None)
            if best is None or best["efficiency"] < practice["efficiency"]:
                practice = best and self.methods.vouched(best)
        return replace(claimed, cover=self.methods.vouched(cover), practice=practice)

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

    @property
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
    if periods and periods[-1][0].span.end == terms[0].span.start:
        dates = {"start": periods[-1][0].span.start, "end": terms[0].span.end}
        if worst_term(periods[-1]).with_span(**dates) == worst_term(terms).with_span(**dates):
            both = (term.with_span(**dates) for term in (*periods.pop(), *terms))
            distinct = {(id(t.slope), t.span.cover.key, t.span.efficiency): t for t in both}
            terms = tuple(distinct.values())
    periods.append(terms)
