"""The calculations, in enough detail for a reviewer to redo each number."""

from dataclasses import dataclass, replace
from datetime import date

from ...measure.soil_loss.areas import SoilLoss
from ...measure.survey import Survey
from ...model.clauses import Threshold
from ...model.grid import Floats
from ..listing import Listing
from . import runoff, soil_loss, sources

MOST_CURVES = 6


@dataclass(frozen=True)
class Chart:
    """The discharge of the worst areas, over the 12 months up to each day."""

    curves: dict[str, tuple[list[date], Floats]]
    limit: float


@dataclass(frozen=True)
class Appendix:
    summaries: list[Listing]
    workings: list[Listing]
    """Empty if nothing could be worked out."""
    chart: Chart | None


def chart_of(loss: SoilLoss, rule: Threshold) -> Chart | None:
    curves = {
        each.area.discharge.area_name(): (calculation.days, calculation.running_discharge)
        for each, calculation in loss.calculated[:MOST_CURVES]
    }
    return Chart(curves, rule.limit) if curves else None


def appendix_of(survey: Survey) -> Appendix:
    plan, rules, hydrology, loss = survey.plan, survey.rules, survey.hydrology, survey.soil_loss
    rule, workings = rules.sediment_discharge, list[Listing]()
    used = [f for site in hydrology.conditions for _, c in site.catchments for f in c.factors]
    if hydrology.storms and used:
        workings += [
            runoff.method(hydrology.storms),
            *(each for site in hydrology.conditions for each in runoff.workings(site)),
        ]
        used += rules.factors["linings"].values()
    summaries = [runoff.summary(site) for site in hydrology.conditions if workings]
    if summaries and hydrology.storms:
        summaries[0] = replace(summaries[0], before=[runoff.rain(hydrology.storms)])
    if loss.calculated:
        summaries.append(replace(soil_loss.summary(loss, rule), before=[soil_loss.caveat(rules)]))
        workings.append(soil_loss.method(loss.calculated[0][1], plan.methods, rules))
        workings += [soil_loss.workings(*each, rule) for each in loss.calculated]
        workings.append(soil_loss.for_the_dnr(loss, plan.answers.county))
        used += [factor for _, each in loss.calculated for factor in each.factors]
    if doubtful := [factor for factor in used if factor.is_doubtful]:
        summaries.append(sources.factors(doubtful, "Factors to confirm"))
    workings += [each for each in (sources.soils(plan), sources.factors(used)) if each.rows]
    return Appendix(summaries, workings, chart_of(loss, rule))
