"""The checklist's evidence from a plan's details, its schedule and its calculations."""

import re
from collections.abc import Iterator
from dataclasses import asdict, replace

from ... import wording
from ...analysis.controls.control import controls_of
from ...analysis.graded_surface import GradedSurface
from ...analysis.soils import soil_name, soils_on_site
from ...analysis.staging.typical_schedule import assumed_schedule_note
from ...model.columns import SUBSOIL_TEXTURE, SURFACE_TEXTURE, WATER_TABLE_IN
from ...model.findings import Finding, Status, causes_of
from ...model.grounds import Condition
from ...model.layers import EXISTING_DEM, LAYER_TITLES, LAYERS, PROPOSED_DEM
from ...model.paperwork import ACTIVITIES, FACTS, Party
from ...model.roles import Role
from ...text import joined, message
from ..peak_flows import GIVE_WIDER_DEM, UNKNOWN_PAVING, coefficient_finding, peaks_finding
from .evidence import (
    ChecklistInputs,
    Evidence,
    EvidenceFinder,
    Fix,
    FixAction,
    edit_controls,
    layer_not_given,
    missing,
    missing_layer,
)

# The pages of the plan's details that a fix can open.
PROJECT_PAGE = "project"
CONTACTS_PAGE = "contacts"
SCHEDULE_PAGE = "schedule"
SOURCES_PAGE = "sources"
SOIL_LOSS_PAGE = "soil_loss"
# What is written in a field that has yet to be filled in.
PLACEHOLDER = re.compile(
    r"\W*(t\.?b\.?[ad]|to be (determined|decided|announced|selected)|unknown|n/a|xxx+)?\W*",
    re.IGNORECASE,
)


def north_arrow_and_scale(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields what every sheet that the plugin draws has."""
    yield Evidence(message("Every map has a north arrow and a graphic scale."))


def fact(key: str) -> EvidenceFinder:
    """Returns a finder that asks for one of the project's details."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        if not PLACEHOLDER.fullmatch(value := inputs.paperwork.fact(key)):
            yield Evidence(message("{what}: {value}.", what=FACTS[key], value=value))
        else:
            yield _missing_detail(message("{what}: not stated.", what=FACTS[key]))

    return find


def contact(party: Party, *needed: str) -> EvidenceFinder:
    """Returns a finder that asks for a party's firm or name, and for the fields `needed`."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        given, who = inputs.paperwork.contact(party), party.label
        given = replace(
            given, **{k: "" for k, v in asdict(given).items() if PLACEHOLDER.fullmatch(v)}
        )
        if blank := given.lacks(*needed, *(() if given.company else {"name"} - {*needed})):
            text = message("{who}: no {fields}.", who=who, fields=blank)
            yield missing(text, FixAction.FILL_IN, CONTACTS_PAGE, message("Fill in the contacts"))
        else:
            name = ", ".join(filter(None, (given.company, given.name)))
            yield Evidence(message("{what}: {value}.", what=who, value=name))

    return find


def answered_in(statements: tuple[str, ...]) -> EvidenceFinder:
    """Returns a finder that credits any of these wider statements, and asks for none."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        if any(map(inputs.paperwork.statement, statements)):
            yield Evidence(message("The narrative has a statement on all the guiding principles."))

    return find


def sources(*, with_design: bool) -> EvidenceFinder:
    """Returns a finder that asks for the source and date of each layer and surface."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        plan = inputs.plan
        keys = [t.key for t in LAYERS.values() if plan.with_role(t.role) and not t.is_design]
        keys += [EXISTING_DEM] * bool(plan.existing)
        is_own = plan.answers.restore_grade or isinstance(plan.proposed, GradedSurface)
        keys += [PROPOSED_DEM] * bool(plan.proposed and with_design and not is_own)
        cited = {key: inputs.paperwork.provenance(key) for key in keys}
        if blank := [key for key, each in cited.items() if not (each.source and each.dated)]:
            layers = joined((wording.uncapitalized(LAYER_TITLES[key]) for key in blank), "; ")
            text = message("The source or its date is missing for: {layers}.", layers=layers)
            yield missing(text, FixAction.FILL_IN, SOURCES_PAGE, message("Fill in the sources"))
        else:
            yield Evidence(message("Every layer has its source and date."))

    return find


def schedule(*activities: str) -> EvidenceFinder:
    """Returns a finder that asks for a dated schedule with each of these activities."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        tasks = inputs.paperwork.schedule
        fix = Fix(FixAction.FILL_IN, SCHEDULE_PAGE, message("Fill in the schedule"))
        if not tasks:
            yield Evidence(message("There is no schedule."), fix)
            return
        absent = [ACTIVITIES[a] for a in activities if all(task.activity != a for task in tasks)]
        undated = [t.title for t in tasks if not (t.start and t.end and t.start <= t.end)]
        if absent:
            names = joined(map(wording.uncapitalized, absent), "; ")
            yield Evidence(message("The schedule leaves out: {steps}.", steps=names), fix)
        if undated:
            names = joined(undated, "; ")
            text = message("Dates are missing or out of order for: {steps}.", steps=names)
            yield Evidence(text, fix)
        if assumed := assumed_schedule_note(tasks):
            yield Evidence(assumed, fix)
        elif not (absent or undated):
            start = min(task.start for task in tasks if task.start)
            end = max(task.end for task in tasks if task.end)
            yield Evidence(
                message(
                    "The schedule runs from {start} to {end}.",
                    start=wording.long_date(start),
                    end=wording.long_date(end),
                )
            )

    return find


def control_dates(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether each control has its date in, and each temporary one its date out."""
    controls, undated = controls_of(inputs.plan), []
    for control in controls:
        date_in, date_out = control.date_in, control.date_out
        if not date_in or (date_out < date_in if date_out else not control.type.is_permanent):
            undated.append(control.tag)
    if undated:
        text = message("Dates are missing or out of order for: {steps}.", steps=", ".join(undated))
        yield edit_controls(text)
    elif controls:
        yield Evidence(message("Every control has its dates."))


def peaks(condition: Condition) -> EvidenceFinder:
    """Returns a finder that asks for the peak flows before construction, or after it."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        yield _runoff_evidence(peaks_finding(inputs.analysis, condition), inputs, condition)

    return find


def coefficient(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the site's runoff coefficient, or the input that it needs."""
    condition = Condition.PROPOSED if inputs.plan.existing else Condition.EXISTING
    yield _runoff_evidence(coefficient_finding(inputs.analysis), inputs, condition)


def soil_loss(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the worst discharge, which must be within the limit or be explained."""
    loss, rule = inputs.analysis.soil_loss, inputs.analysis.rules.sediment_discharge
    fix = Fix(FixAction.FILL_IN, SOIL_LOSS_PAGE, message("Work out the soil loss"))
    problems = [loss.problem, *(each.problem or each.area.gap for each in loss.areas)]
    if problem := next(filter(None, problems), ""):
        yield Evidence(problem, fix)
    elif loss.calculated:
        shown = rule.show(tons := loss.calculated[0][1].discharge_tons)
        text = message("The worst area discharges {tons} in its worst 12 months.", tons=shown)
        doubts = [doubt for each in loss.areas for doubt in rule.open_doubts(each.tons)]
        if doubts and rule.holds(tons):
            more = message("It may be more, since {causes}.", causes=causes_of(doubts))
            text = joined([text, more])
        is_shown = (rule.holds(tons) and not doubts) or inputs.plan.methods.explanation
        yield Evidence(text, None if is_shown else fix)


def soils(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the site's soils, each of which needs its surface and subsoil textures."""
    on_site = [soil for soil, _ in soils_on_site(inputs.plan)]
    blank = [s for s in on_site if not (s.detail(SURFACE_TEXTURE) and s.detail(SUBSOIL_TEXTURE))]
    if not on_site:
        yield layer_not_given(Role.SOILS)
    elif blank:
        names = wording.listed(map(soil_name, blank))
        text = message("No surface or subsoil texture is given for {names}.", names=names)
        yield missing(text, FixAction.EDIT, "soils", message("Edit the soils"))
    else:
        names = joined(map(soil_name, on_site), ", ")
        yield Evidence(message("The calculations describe the soils: {names}.", names=names))


def groundwater(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the least depth to the water table that the soil map gives, in inches."""
    on_site = [soil for soil, _ in soils_on_site(inputs.plan)]
    depths_in = [depth for soil in on_site if (depth := soil.detail(WATER_TABLE_IN)) is not None]
    if not on_site:
        yield layer_not_given(Role.SOILS)
    elif depths_in:
        depth = wording.number(min(depths_in))
        text = message("The soil map puts the water table as shallow as {depth} in.", depth=depth)
        yield Evidence(text)
    else:
        yield Evidence(message("The soil map gives no water table on the site."))


def _runoff_evidence(finding: Finding, inputs: ChecklistInputs, condition: Condition) -> Evidence:
    """Returns a finding on runoff as evidence, with a fix if it could not be worked out."""
    if finding.status is not Status.NOT_CHECKED:
        return Evidence(finding.summary)
    text, plan = joined([finding.summary, finding.remedy]), inputs.plan
    if not plan.grounds.named(condition.value):
        is_as_now = condition is Condition.EXISTING or inputs.plan.answers.restore_grade
        dem = EXISTING_DEM if is_as_now else PROPOSED_DEM
        return missing_layer(dem, text)
    if finding.remedy == GIVE_WIDER_DEM:
        return missing_layer(EXISTING_DEM, text)
    if finding.remedy == UNKNOWN_PAVING.remedy:
        return missing_layer(LAYERS[Role.STRUCTURES].key, text)
    if inputs.analysis.hydrology.problem:
        return _missing_detail(text)
    site = inputs.analysis.hydrology.of(condition)
    patches = (p for _, each in (site.catchments if site else ()) for p in each.land.patches)
    lacks_soil = any(patch.cn is None and not patch.group for patch in patches)
    return missing_layer("soils" if lacks_soil else "land_cover", text)


def _missing_detail(text: str) -> Evidence:
    return missing(text, FixAction.FILL_IN, PROJECT_PAGE, message("Fill in the project's details"))
