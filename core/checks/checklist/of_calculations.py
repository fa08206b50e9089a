"""Proofs from the calculations and from the soil map."""

from collections.abc import Iterator

from ... import wording
from ...measure.soils import soil_name, soils_on_site
from ...model.details import SUBSOIL_TEXTURE, SURFACE_TEXTURE, WATER_TABLE_IN
from ...model.findings import Finding, Status, causes_of
from ...model.plan import Condition
from ...model.roles import Role
from ...model.topics import EXISTING_DEM, PROPOSED_DEM, TOPICS
from ...text import joined, say
from ..runoff import MORE_GROUND, UNKNOWN_PAVING, coefficient_finding, peaks_finding
from .evidence import Action, Case, Part, Proof, lacking, pick
from .of_paperwork import fill_in_project

SOIL_LOSS = "soil_loss"


def peaks(condition: Condition) -> Proof:
    def prove(case: Case) -> Iterator[Part]:
        yield _part(peaks_finding(case.survey, condition), case, condition)

    return prove


def coefficient(case: Case) -> Iterator[Part]:
    finding = coefficient_finding(case.survey)
    yield _part(finding, case, Condition.PROPOSED if case.plan.existing else Condition.EXISTING)


def soil_loss(case: Case) -> Iterator[Part]:
    loss, rule = case.survey.soil_loss, case.survey.rules.sediment_discharge
    step = (Action.FILL_IN, SOIL_LOSS, say("Work out the soil loss"))
    problems = [loss.problem, *(each.problem or each.area.gap for each in loss.areas)]
    if problem := next(filter(None, problems), ""):
        yield lacking(problem, *step)
    elif loss.calculated:
        tons = loss.calculated[0][1].discharge_tons
        text = say("The worst area discharges {tons} in its worst 12 months.", tons=rule.show(tons))
        doubts = [doubt for each in loss.areas for doubt in rule.open_doubts(each.tons)]
        if doubts and rule.holds(tons):
            text = joined([text, say("It may be more, since {causes}.", causes=causes_of(doubts))])
        is_shown = (rule.holds(tons) and not doubts) or case.plan.methods.explanation
        yield Part(text) if is_shown else lacking(text, *step)


def soils(case: Case) -> Iterator[Part]:
    found = [soil for soil, _ in soils_on_site(case.plan)]
    if not found:
        yield _no_soils()
    elif bare := [
        s for s in found if not (s.detail(SURFACE_TEXTURE) and s.detail(SUBSOIL_TEXTURE))
    ]:
        text = say(
            "No surface or subsoil texture is given for {names}.",
            names=wording.listed(map(soil_name, bare)),
        )
        yield lacking(text, Action.EDIT, "soils", say("Edit the soils"))
    else:
        yield Part(
            say(
                "The calculations describe the soils: {names}.",
                names=joined(map(soil_name, found), ", "),
            )
        )


def groundwater(case: Case) -> Iterator[Part]:
    found = [soil for soil, _ in soils_on_site(case.plan)]
    depths_in = [depth for soil in found if (depth := soil.detail(WATER_TABLE_IN)) is not None]
    if not found:
        yield _no_soils()
    elif depths_in:
        yield Part(
            say(
                "The soil map puts the water table as near as {depth} in.",
                depth=wording.number(min(depths_in)),
            )
        )
    else:
        yield Part(say("The soil map gives no water table on the site."))


def _no_soils() -> Part:
    return pick("soils", say("{what}: not given.", what=TOPICS[Role.SOILS].title))


def _part(finding: Finding, case: Case, condition: Condition) -> Part:
    if finding.status is not Status.NOT_CHECKED:
        return Part(finding.summary)
    text, plan = joined([finding.summary, finding.remedy]), case.plan
    if condition not in plan.conditions:
        return pick(EXISTING_DEM if condition is Condition.EXISTING else PROPOSED_DEM, text)
    if finding.remedy == MORE_GROUND:
        return pick(EXISTING_DEM, text)
    if finding.remedy == UNKNOWN_PAVING.remedy:
        return pick(TOPICS[Role.STRUCTURES].key, text)
    if case.survey.hydrology.problem:
        return fill_in_project(text)
    site = case.survey.hydrology.of(condition)
    patches = (p for _, each in (site.catchments if site else ()) for p in each.land.patches)
    lacks_soil = any(patch.cn is None and not patch.group for patch in patches)
    return pick("soils" if lacks_soil else "land_cover", text)
