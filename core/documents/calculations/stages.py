"""The stages of the job as tables: their dates, their cover, their ground and their controls."""

from collections.abc import Iterable
from datetime import timedelta

from ... import wording
from ...analysis.controls.control import Control
from ...analysis.site_analysis import SiteAnalysis
from ...analysis.staging.ground_cover import COVER_NAMES
from ...analysis.staging.stages import Stage
from ...units import SQFT_PER_ACRE
from ..prose import TextTable, number_text

# Less than this is shown as none.
MIN_ACRES = 0.005
METHOD = (
    "A stage is a run of days in which the ground, its cover and the controls stay the same. The "
    "stages come from the schedule, the phases and each feature's dates. What a step brings about "
    "counts from its last day, which is therefore the first day of the next stage."
)
TWO_GROUNDS = (
    "Where a stage has more than one ground, work is under way that changes it. Each is checked, "
    "and the worst governs."
)


def stage_tables(analysis: SiteAnalysis) -> list[TextTable]:
    """Returns the cover of each stage, and its ground and controls; none for undated work."""
    if not analysis.disturbance.bare_ground or not analysis.stages:
        return []
    return [_covers_table(analysis), _controls_table(analysis)]


def _covers_table(analysis: SiteAnalysis) -> TextTable:
    work_acres, rows = analysis.disturbance.bare_ground.area / SQFT_PER_ACRE, []
    for number, stage in enumerate(analysis.stages, start=1):
        acres = {key: area.area / SQFT_PER_ACRE for key, area in stage.covers.items()}
        figures = [work_acres - sum(acres.values()), *(acres.get(key, 0) for key in COVER_NAMES)]
        rows.append(
            (
                *(str(number), stage.name, stage.starts.isoformat()),
                (stage.ends - timedelta(1)).isoformat(),
                str((stage.ends - stage.starts).days),
                *(number_text(each, 2) if each >= MIN_ACRES else "" for each in figures),
            )
        )
    covers = (f">{name}" for name in ("Not opened", *COVER_NAMES.values()))
    header = (">No.", "Stage", "First day", "Last day", ">Days", *covers)
    total = f"Each row adds up to the disturbed ground, {wording.acres(work_acres)}."
    is_assumed = any(task.is_assumed for task in analysis.plan.tasks or ())
    assumed = ["The schedule is a typical one, and its dates are assumed."] * is_assumed
    table = TextTable("Stages, and acres of each cover", header, rows, [METHOD, *assumed], [total])
    return table.without_blank_columns()


def _controls_table(analysis: SiteAnalysis) -> TextTable:
    """Stages that follow one another with the same ground and controls share a row."""
    controls, rows = analysis.controls, list[list[str]]()
    before: Stage | None = None
    has_choice = False
    for number, stage in enumerate(analysis.stages, start=1):
        routes = controls.routes_during(stage) if controls.terrains else []
        has_choice |= len(routes) > 1
        ground = wording.capitalized("; or ".join(map(controls.when, routes))) if routes else ""
        if before and stage.controls == before.controls and ground == rows[-1][1]:
            rows[-1][0] = f"{rows[-1][0].partition('–')[0]}–{number}"
        else:
            rows.append([str(number), ground, _in_service(stage, before)])
        before = stage
    header, notes = ("Stages", "Ground", "Controls in service"), [TWO_GROUNDS] * has_choice
    table = TextTable("Ground and controls in each stage", header, rows, after=notes)
    return table.without_blank_columns()


def _in_service(stage: Stage, before: Stage | None) -> str:
    if not (stage.controls and before and before.controls):
        return _tags(stage.controls) or "None"
    added = _tags(each for each in stage.controls if each not in before.controls)
    taken = _tags(each for each in before.controls if each not in stage.controls)
    return "; ".join(
        filter(None, ["As above", added and f"add {added}", taken and f"less {taken}"])
    )


def _tags(controls: Iterable[Control]) -> str:
    return ", ".join(dict.fromkeys(each.tag for each in controls))
