"""Traps and basins: 105-7(c)(4)f."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...measure.protection.traps import GRAINS, TrapLoad, basin_sqft_per_cfs
from ...measure.survey import Survey
from ...model.controls import TRAPS
from ...model.details import OUTFLOW_CFS
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...text import joined, say
from .common import GROUNDS, about, as_far_as_seen, citing, has_controls, is_traced, untraced

GRAIN_WORDS = {"coarse": say("coarse"), "medium": say("medium"), "fine": say("fine")}
# Status, sentence, remedy, and the least area in square feet.
Verdict = tuple[Status, str, str | None, float | None]


def traps(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if not has_controls(survey) or not survey.protection.of(*TRAPS):
        return
    if not is_traced(survey):
        yield untraced(survey, rules.trap_size)
        return
    for load in survey.protection.trap_loads:
        trap, is_basin = load.trap, load.trap.type_key == "sediment_basin"
        status, sentence, remedy, least_sqft = _verdict(load, rules, is_basin)
        if (
            status is Status.MET
            and load.takes_run_on
            and not survey.runoffs[-1].upslope_is_complete
        ):
            status, remedy = Status.NOT_CHECKED, say("Use a DEM that reaches the divide.")
            sentence = joined([sentence, say("More land may lie beyond the DEM.")])
        drains = say(
            "{trap} drains {area}, {when}.",
            trap=trap.tag,
            area=wording.acres(load.acres),
            when=GROUNDS[load.condition],
        )
        found = rules.trap_size.finding(
            status,
            citing(trap.type_key, drains, sentence),
            remedy=remedy,
            where=trap.feature.geometry,
            measured=round(trap.area_sqft) if trap.area_sqft else None,
            unit="sq ft",
            **about(trap),
        )
        yield as_far_as_seen(replace(found, limit=least_sqft and round(least_sqft)), survey)


def _verdict(load: TrapLoad, rules: Rules, is_basin: bool) -> Verdict:
    area_sqft, outflow_cfs = load.trap.area_sqft, load.trap.feature.detail(OUTFLOW_CFS)
    if not (is_basin or rules.trap_drainage.holds(load.acres)):
        sentence = say("A trap serves {limit}.", limit=rules.trap_drainage.phrase)
        return Status.NOT_MET, sentence, say("Make it a basin, or divert some of the land."), None
    if not area_sqft:
        remedy = say("Draw its outline, or give its length and width.")
        return Status.NOT_CHECKED, say("It has no size."), remedy, None
    if not load.disturbed_acres:
        return Status.NEEDS_JUDGEMENT, say("None of that is disturbed."), say("Move it."), None
    if is_basin and not outflow_cfs:
        sentence = say(
            "On {grain} soil, its {area} allow an outflow of {flow} cfs.",
            grain=GRAIN_WORDS[grain := load.grain or GRAINS[-1]],
            area=wording.sqft(area_sqft),
            flow=wording.number(area_sqft / basin_sqft_per_cfs(grain, rules.factors), 2),
        )
        return Status.NOT_CHECKED, sentence, say("Give the outflow that it is designed for."), None
    needs_sqft = {
        grain: outflow_cfs * basin_sqft_per_cfs(grain, rules.factors)
        if is_basin
        else load.least_sqft(rules.factors, grain)
        for grain in ([load.grain] if load.grain else GRAINS)
    }
    return _sized(area_sqft, needs_sqft, rules, is_basin)


def _sized(area_sqft: float, needs_sqft: dict[str, float], rules: Rules, is_basin: bool) -> Verdict:
    """With no soil known, an area may still be too small for any, or enough for every one."""
    fits = [grain for grain, sqft in needs_sqft.items() if round(area_sqft) >= round(sqft)]
    grain = fits[-1] if fits else next(iter(needs_sqft))
    sentence = say(
        "It has {area}, and on {grain} soil needs {least}.",
        area=wording.sqft(area_sqft),
        grain=GRAIN_WORDS[grain],
        least=wording.sqft(least_sqft := needs_sqft[grain]),
    )
    if not fits:
        remedy = say("Enlarge it, or divert some of the land.")
        return Status.NOT_MET, sentence, remedy, least_sqft
    if len(fits) < len(needs_sqft):
        sentence = joined([sentence, say("A finer soil would need more.")])
        return Status.NOT_CHECKED, sentence, say("Give SOILS with their textures."), None
    if is_basin:
        speed = rules.factors["settling_speeds"][grain]
        doubt = say("Its settling velocity is unverified.") if speed.is_doubtful else ""
        sentence = joined([sentence, say("Its outflow is as stated, and was not routed."), doubt])
        remedy = say("Show that its outlet and storage hold the design storm to that outflow.")
        return Status.NEEDS_JUDGEMENT, sentence, remedy, least_sqft
    return Status.MET, sentence, None, least_sqft
