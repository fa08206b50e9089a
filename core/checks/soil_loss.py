"""Whether the sediment that leaves each drainage area is within the limit: 105-7(c)(1) and (2)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from .. import wording
from ..analysis.controls.control_analysis import PASSIVE
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.cover_schedule import factor_label, spans_by_area
from ..analysis.soil_loss.drainage_areas import NO_SCHEDULE, AreaLoss, SoilLoss, WorstSlopes
from ..analysis.soil_loss.remedies import USUAL_COVER, SoilLossRemedy, remedies
from ..analysis.soil_loss.slope_search import MAX_SLOPE_FT
from ..analysis.soil_loss.usle import UsleCalculation, UsleSlope, UsleTerm, erosivity_of
from ..analysis.staging.construction_schedule import whole_job
from ..analysis.staging.seeding import PARTLY_SEEDED
from ..analysis.staging.stages import SCHEDULE_GAPS
from ..errors import InputError
from ..model import wisconsin
from ..model.columns import K_FACTOR, K_SUBSOIL, SLOPE_PERCENT
from ..model.evidence import Doubt, Range, missing_first
from ..model.factors import Factor, distinct_factors
from ..model.findings import Finding, Status, causes_of
from ..model.geometry import polygons_of
from ..model.notes import Notes
from ..model.paperwork import GradingState, Period
from ..model.roles import FeatureKind
from ..model.rules import Rules, Threshold
from ..model.settings import Methods
from ..model.spans import Span
from ..text import joined, message
from ..units import SQFT_PER_ACRE
from .check import area_to_judge
from .controls.findings import NO_EXISTING, NO_PROPOSED, surface_doubts
from .permit import is_short_plan
from .schedule import UNSEEN_WORK_DAYS, earlier_work_doubts

# Overland flow seldom runs further before it gathers.
USUAL_MAX_SLOPE_FT = 400
MIN_CHANNEL_FT = 10
# A built slope of 5:1 is a bank, which is more often matted than left to a fence.
BANK_PERCENT = 20
MISSING_GROUNDS = {GradingState.STRIPPED: NO_EXISTING, GradingState.GRADED: NO_PROPOSED}

CONFIRM = message("Check them, and confirm them in one step ({CONFIRM_FACTORS}).")
NAME_THE_CONTROL = message("Name that control in the schedule of cover.")
MAT_THE_BANK = message(
    "Or else mat that bank as soon as it is shaped. From the mat's date_in, the next worst slope "
    "governs."
)


def check_sediment_discharge(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks each area's sediment discharge by the USLE (105-7(c)(1) and (2)).

    It also reports the steep slopes, matted ground and channels that the equation leaves out.
    """
    yield from sediment_findings(analysis.soil_loss, analysis, analysis.plan.methods, rules)
    if not is_short_plan(analysis):
        yield from _left_out_of_the_equation(analysis.worst_slopes, rules)


def sediment_findings(
    loss: SoilLoss, analysis: SiteAnalysis, methods: Methods, rules: Rules
) -> Iterator[Finding]:
    """Yields the findings on a soil loss, which may be of a schedule that is not yet saved."""
    rule = rules.sediment_discharge
    if is_short_plan(analysis):
        summary = message(
            "The limit does not apply to a home that disturbs under {area}.",
            area=wording.acres(rules.home_in_full.limit / SQFT_PER_ACRE),
        )
        yield rule.measure(Status.NOT_APPLICABLE, summary, None)
        return
    if loss.problem:
        summary = message("Soil loss was not worked out.")
        finding = rule.measure(Status.NOT_CHECKED, summary, None, remedy=loss.problem)
        yield replace(finding, doubt=SCHEDULE_GAPS) if loss.problem == NO_SCHEDULE else finding
    elif not loss.areas:
        summary = message("Almost no ground is disturbed.")
        yield rule.measure(Status.NOT_APPLICABLE, summary, None).given(_ground_doubts(analysis, []))
    for area in loss.areas:
        yield _area_finding(area, analysis, methods, rules)
    over = [area for area, each in loss.calculated if not rule.holds(each.discharge_tons)]
    without_remedy = [each for each in over if not each.remedies]
    if without_remedy or (over and methods.explanation):
        yield _explanation(without_remedy, methods, rules)


def check_slope(
    slope: UsleSlope,
    periods: Sequence[Period],
    county: str,
    methods: Methods,
    rules: Rules,
    notes: Notes,
) -> tuple[UsleCalculation, list[SoilLossRemedy], Finding]:
    """Returns the soil loss of one slope given by its numbers, its remedies and its finding.

    It needs no terrain. The periods must all be of one area.
    """
    spans, *others = spans_by_area(periods, methods, rules.factors).values()
    if others:
        raise InputError(message("{SCHEDULE} has rows for several areas: keep those of one."))
    erosivity = erosivity_of(county and wisconsin.county_named(county), methods, rules.factors)
    terms = tuple((UsleTerm(span, slope),) for span in spans)
    calculation = UsleCalculation(erosivity, terms, methods.deposition_factor)
    rule, tons = rules.sediment_discharge, calculation.discharge_tons
    options = remedies(calculation, rule, methods, rules.factors)
    start, end = map(wording.long_date, calculation.worst_months)
    words = {"tons": rule.show(tons), "start": start, "end": end}
    summary = message("The discharge is {tons}, from {start} to {end}.", **words)
    notes.assume(joined([rules.other_methods.title, f"[{rules.other_methods.clause}]"]))
    doubts = _calculation_doubts(calculation, methods)
    finding = rule.judge(Range(tons), summary, remedy=remedy_text(options, rule, _steps))
    return calculation, options, finding.given([*doubts, *_equation_doubts(slope, rules)])


def _area_finding(
    loss: AreaLoss, analysis: SiteAnalysis, methods: Methods, rules: Rules
) -> Finding:
    rule, area, calculation = rules.sediment_discharge, loss.area, loss.calculation
    name = wording.with_remark(area.discharge.area_name(), area.discharge.name)
    slope = calculation.governing if calculation else None
    where = slope.line if slope else area.discharge.area
    about: dict[str, Any] = {"about": area.discharge.name, "subject": name, "where": where}
    if loss.problem:
        summary = message("The soil loss of {area} was not worked out.", area=name)
        return rule.measure(Status.NOT_CHECKED, summary, None, remedy=loss.problem, **about)
    drawn = [slope for slope in area.slopes.values() if slope.drawn_as]
    gaps = [Doubt(message("some of its soil is not known"), area.gap)] * bool(area.gap)
    beyond = [doubt for each in drawn for doubt in _equation_doubts(each, rules)]
    tons = loss.tons.or_more(*gaps, *_ground_doubts(analysis, drawn), *beyond)
    if loss.is_derived and whole_job(analysis.plan).undated_message("stabilization"):
        tons = tons.widened(SCHEDULE_GAPS, down=tons.low)
    if not (calculation and slope):
        summary = message("{area} has no bare slope whose runoff leaves the site.", area=name)
        return rule.judge(tons, summary, **about)
    words = {"area": name, "tons": rule.show(tons.base), "slope": slope.phrase}
    sentences = [message("{area} discharges {tons} in its worst 12 months, from {slope}.", **words)]
    if slope.length_ft > USUAL_MAX_SLOPE_FT:
        sentences.append(message("Sheet flow seldom runs so far."))
    if methods.deposition_factor < 1:
        share = wording.trimmed(methods.deposition_factor, 2)
        sentences += [message("That includes the given deposition factor of {share}.", share=share)]
    is_built = slope.ground is GradingState.GRADED and not slope.drawn_as
    is_bank = is_built and slope.percent >= BANK_PERCENT
    is_unsown = loss.is_derived and analysis.worst_slopes.stages[-1].left_out.intersects(where)
    unsown = PARTLY_SEEDED.remedy if is_unsown else ""
    sentences += [message("The drawn seeding leaves that slope bare for good.")] * is_unsown
    remedy = joined([unsown, area_remedy_text(loss, rule), MAT_THE_BANK if is_bank else ""])
    summary = joined([*sentences, *(() if loss.is_derived else _contradictions(calculation))])
    finding = rule.judge(tons, summary, remedy=remedy, **about)
    return finding.given(_calculation_doubts(calculation, methods))


def _ground_doubts(analysis: SiteAnalysis, drawn: list[UsleSlope]) -> list[Doubt]:
    """A ground whose slope is drawn needs no surface."""
    needless = {MISSING_GROUNDS[slope.ground] for slope in drawn}
    doubts = [*surface_doubts(analysis), *analysis.controls.staging.schedule_doubts]
    doubts += earlier_work_doubts(analysis, whole_job(analysis.plan).opened, UNSEEN_WORK_DAYS)
    # A berm with no height counts as a standard one here. Its own finding asks for the height.
    working = (each for each in analysis.controls.all if each.effect not in PASSIVE)
    doubts += [doubt for each in working for doubt in each.size_doubts]
    doubts += analysis.plan.unread_doubts(FeatureKind.SLOPE, SLOPE_PERCENT, K_FACTOR)
    if not analysis.plan.methods.k_factor:
        doubts += analysis.plan.unread_doubts(FeatureKind.SOIL, K_FACTOR, K_SUBSOIL)
    return [doubt for doubt in doubts if doubt not in needless]


def _contradictions(calculation: UsleCalculation) -> Iterator[str]:
    """What the schedule of cover claims, and the rest of the plan does not bear out."""
    terms = calculation.terms
    overstated = [
        t.span for t in terms if t.typed is None or t.typed.cover["c"] < t.span.cover["c"]
    ]
    if overstated:
        yield message(
            "From {start} to {end} the construction schedule or the drawn seeding gives less "
            "cover than the schedule of cover claims, so the lesser cover was used.",
            start=wording.long_date(overstated[0].start),
            end=wording.long_date(overstated[-1].end),
        )
    if unearned := [t for t in terms if t.typed and t.typed.efficiency > t.span.efficiency]:
        words = (wording.uncapitalized(term.typed.practice_word) for term in unearned if term.typed)
        yield message(
            "From {start} to {end} the schedule claims a credit ({practices}), but that runoff "
            "passes no such control that is sound and in service.",
            practices=wording.listed(dict.fromkeys(words)),
            start=wording.long_date(unearned[0].span.start),
            end=wording.long_date(unearned[-1].span.end),
        )


def _explanation(without_remedy: list[AreaLoss], methods: Methods, rules: Rules) -> Finding:
    rule = rules.sediment_explanation
    if methods.explanation:
        summary = message("The plan explains: {text}", text=methods.explanation)
        remedy = message("Judge whether the discharge is as low as is practicable.")
        return rule.finding(Status.NEEDS_JUDGEMENT, summary, remedy=remedy)
    holds = rules.sediment_discharge.holds
    surely_over = [each for each in without_remedy if not holds(each.tons.low)]
    names = (each.area.discharge.area_name() for each in surely_over or without_remedy)
    summary = message(
        "{areas} cannot be brought within the limit, and the plan does not say why.",
        areas=wording.listed(names),
    )
    remedy = message("Write an explanation that is specific to the site ({EXPLANATION}).")
    found = rule.finding(Status.NOT_MET, summary, remedy=remedy)
    doubts = missing_first(d for each in without_remedy for d in each.tons.open_doubts(holds))
    if surely_over or not doubts:
        return found
    sentence = message("That is not certain, since {causes}.", causes=causes_of(doubts))
    return found.left_open(doubts, sentence)


def _left_out_of_the_equation(worst: WorstSlopes, rules: Rules) -> Iterator[Finding]:
    rule = rules.equation_slope
    for ground, steep in worst.too_steep.items():
        if not steep.is_empty:
            summary = message(
                "{area} of {ground} ground is steeper than {limit}, beyond the soil-loss equation.",
                area=wording.sqft(steep.area),
                ground=ground.value,
                limit=rule.amount,
            )
            remedy = message(
                "Specify measures for it: divert runoff from its top, and mat it as soon "
                "as it is shaped."
            )
            subject = message("Steep {ground} ground", ground=ground.value)
            names = {"about": ground.name.lower(), "subject": subject}
            yield area_to_judge(rule, polygons_of(steep), summary, remedy=remedy, **names)
    if matted := worst.matted:
        summary = message(
            "{area} of graded ground has mat or armor, and is left out of the equation.",
            area=wording.sqft(matted.area),
        )
        remedy = message("Specify measures for it: cover each part as soon as it is shaped.")
        subject = message("Matted and armored ground")
        yield area_to_judge(rule, matted, summary, about="matted", subject=subject, remedy=remedy)
    if (length_ft := worst.channels.length) >= MIN_CHANNEL_FT:
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            message(
                "{length} ft of concentrated flow crosses disturbed ground, before or after "
                "grading, and the equation leaves its erosion out.",
                length=wording.number(length_ft),
            ),
            about="channels",
            subject=message("Channels on disturbed ground"),
            remedy=message(
                "Specify measures for it: ditch checks, and channel mat once it is shaped."
            ),
            where=worst.channels,
            measured=round(length_ft),
            unit="ft",
        )


def _calculation_doubts(calculation: UsleCalculation, methods: Methods) -> list[Doubt]:
    used = calculation.factors
    if methods.deposition_factor < 1:
        used.append(methods.stated("practices", "deposition", factor=methods.deposition_factor))
    return factor_doubts(distinct_factors(used))


def factor_doubts(factors: Iterable[Factor]) -> list[Doubt]:
    """Returns a doubt if any of the factors is estimated, unverified or only claimed."""
    if not (names := joined((each.marked_title for each in factors if each.is_doubtful), "; ")):
        return []
    return [Doubt.to_judge(message("it rests on these factors: {factors}", factors=names), CONFIRM)]


def area_remedy_text(loss: AreaLoss, rule: Threshold) -> str:
    """Returns the changes to the schedule or the drawing that would bring an area within it."""
    is_unnamed = not loss.is_derived and any(each.practice for each in loss.remedies)
    text = remedy_text(loss.remedies, rule, partial(_steps_in_plan, loss))
    return joined([text, NAME_THE_CONTROL if is_unnamed else ""])


def remedy_text(
    remedies: Sequence[SoilLossRemedy],
    rule: Threshold,
    steps_of: Callable[[SoilLossRemedy], list[str]],
) -> str:
    """Returns the changes that would bring a discharge within the limit, each with its result.

    Those that all the remedies need come first, a sentence to each.
    """
    if not remedies:
        return message(
            "No date, slope length or practice here is enough: reduce it as far as you can, and "
            "explain why the limit cannot be met."
        )
    options = [(steps_of(each), rule.show(each.discharge_tons)) for each in remedies]
    needed = [step for step in options[0][0] if all(step in steps for steps, _ in options)]
    sentences = [message("{change}.", change=wording.capitalized(step)) for step in needed]
    if len(options) == 1:
        result = message("That leaves {tons}.", tons=options[0][1])
        if needed[1:]:
            result = message("Together, these leave {tons}.", tons=options[0][1])
        return joined([*sentences, result])
    own = (([step for step in steps if step not in needed], tons) for steps, tons in options)
    changes = joined((wording.with_remark(joined(steps, ", "), tons) for steps, tons in own), "; ")
    if needed:
        return joined([*sentences, message("Then do one of these: {changes}.", changes=changes)])
    return message("Any one of these is enough: {changes}.", changes=changes)


def _steps(remedy: SoilLossRemedy) -> list[str]:
    steps: list[str] = [message("divert the runoff from above its slopes")] * remedy.diverts
    if remedy.practice:
        practice = wording.uncapitalized(factor_label(remedy.practice))
        steps.append(message("pass its runoff through a {practice} throughout", practice=practice))
    if remedy.stabilize_by and remedy.cover:
        steps.append(_stabilizing(remedy.stabilize_by, remedy.cover))
    if remedy.longest_ft:
        steps.append(message("break its slopes every {length} ft", length=remedy.longest_ft))
    return steps


def _steps_in_plan(loss: AreaLoss, remedy: SoilLossRemedy) -> list[str]:
    steps: list[str] = []
    if remedy.diverts:
        steps.append(message("divert the runoff from above its slopes, with a berm or a swale"))
    if remedy.practice and loss.calculation:
        step = message(
            "keep a {practice} below {area} {days}",
            practice=wording.uncapitalized(factor_label(remedy.practice)),
            area=loss.area.discharge.area_name(),
            days=Span(loss.calculation.days[0], loss.calculation.days[-1]).phrase,
        )
        steps.append(step)
    if remedy.stabilize_by and remedy.cover:
        if remedy.cover.key == USUAL_COVER:
            day = wording.long_date(remedy.stabilize_by)
            steps.append(message("finish the grading, seed and mulch by {date}", date=day))
        else:
            steps.append(_stabilizing(remedy.stabilize_by, remedy.cover))
    if length_ft := remedy.longest_ft:
        steps.append(
            message("break its slopes with a fence or a log every {length} ft", length=length_ft)
        )
    return steps


def _stabilizing(day: date, cover: Factor) -> str:
    name = wording.uncapitalized(factor_label(cover))
    return message("stabilize by {date}, using {cover}", cover=name, date=wording.long_date(day))


def _equation_doubts(slope: UsleSlope, rules: Rules) -> list[Doubt]:
    """Returns a doubt if the slope is too steep or too long for the equation."""
    if rules.equation_slope.holds(slope.percent) and slope.length_ft <= MAX_SLOPE_FT:
        return []
    cause = message(
        "the equation is not used above {limit} or beyond {length} ft",
        limit=rules.equation_slope.amount,
        length=wording.number(MAX_SLOPE_FT),
    )
    return [Doubt.to_judge(cause, message("Specify measures for this slope."))]
