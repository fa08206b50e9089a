"""Puts a job's layers into a new plan file, or into one that exists.

Call these through `on_python_thread`.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path

from ..core.errors import InputError
from ..core.formats.features import features_from
from ..core.formats.left_out import incomplete_roles
from ..core.formats.plan_file import access
from ..core.formats.plan_file.contents import write_new, write_over
from ..core.formats.plan_file.setting_table import Terms
from ..core.formats.rule_file import parse_rules, read_rule_text
from ..core.measure.joined_ground import JoinedSurface
from ..core.model.grid import Bounds
from ..core.model.notes import Notes
from ..core.model.paperwork import Paperwork
from ..core.model.plan import Feature, Plan
from ..core.model.roles import Role
from ..core.model.surface import Surface
from ..core.model.tin_surface import TinSurface
from ..core.model.topics import TITLES, TOPICS
from ..core.progress import Progress
from ..core.sample.plan import sample_contents
from ..core.text import say
from .job import Job, VectorInput
from .plan_contents import contents_of, roles_given
from .plan_job import PlanJob
from .plan_styles import write_plan_styles
from .read_calculations import checked_periods, with_calculations
from .read_nlcd import nlcd_features
from .read_plan import read_plan, read_surface, require_plausible_site
from .read_plan_file import placer_of, read_plan_file
from .read_vectors import in_plan, note_left_out, rows_as_stored, rows_near
from .reprojection import Placer


def create_plan(path: Path, job: Job, progress: Progress, own: Paperwork | None = None) -> Notes:
    """`own` holds the facts and contacts that the user already has."""
    own, rule_text = own or Paperwork(), read_rule_text(job.rules_path) if job.rules_path else None
    rules = parse_rules(rule_text)
    plan = with_calculations(read_plan(job, progress.part(0, 0.1)), job, rules)
    contents = contents_of(plan, rules, job, progress.part(0.1, 0.8))
    facts = {
        "project_name": plan.answers.project_name,
        "county": plan.answers.county,
        "plan_date": date.today().isoformat(),
        "status": "Preliminary",
        "vertical_datum": _vertical_datum(job),
    }
    paperwork = replace(
        own,
        facts=facts | dict(own.facts),
        periods=plan.periods,
        provenances=contents.paperwork.provenances,
    )
    terms = Terms(plan.answers, plan.settings, rule_text, plan.methods)
    write_new(
        path,
        replace(contents, paperwork=paperwork),
        terms,
        write_plan_styles,
        progress.part(0.8, 1),
    )
    return plan.notes


def create_sample_plan(path: Path, progress: Progress) -> Notes:
    contents = sample_contents(progress.part(0, 0.6))
    write_new(path, contents, Terms(), write_plan_styles, progress.part(0.6, 1))
    return contents.plan.notes


def update_plan(target: PlanJob, job: Job, progress: Progress) -> Notes:
    """Each layer of `job` replaces what the plan holds for its role. The rest stays."""
    access.require_editable(target.path)
    _refuse_unsaved(target, roles_given(job))
    submittal, notes = read_plan_file(target, progress.part(0, 0.1)), Notes(list(job.remarks))
    plan = submittal.plan
    placer, known = placer_of(plan.frame, job.transform_context), set(plan.known)
    for role in roles_given(job):
        layers = [layer for layer in job.vectors if layer.role is role]
        rasters = job.cover_rasters if role is Role.LAND_COVER else ()
        if role in job.none_present and not layers and plan.playing(role):
            raise InputError(
                say(
                    "The plan holds {features}, so NONE_PRESENT cannot state that there are none: "
                    "delete them first.",
                    features=role.value,
                )
            )
        read = [_read(layer, plan, placer, notes, progress) for layer in layers]
        read += [nlcd_features(each, plan.site, placer, notes, progress) for each in rasters]
        if None in read:
            raise InputError(notes.warnings[-1])
        found = [feature for features in read for feature in features or ()]
        others = [feature for feature in plan.features if feature.role is not role]
        plan = replace(plan, features=(*others, *found))
        known.add(role)
    note_left_out(job, plan.site, placer, notes, progress)
    known -= incomplete_roles(plan.features, plan.site, notes)
    dems = {"existing": job.existing, "proposed": job.proposed}
    surfaces = {
        key: read_surface(dem, plan.site, placer, notes, progress)
        for key, dem in dems.items()
        if dem
    }
    if job.existing and (lost := _kinds_of(plan.existing) - _kinds_of(surfaces["existing"])):
        notes.warn(
            say(
                "The new existing ground replaces the plan's {kind}: to join a survey to the lidar "
                "around it, give both together.",
                kind=lost.pop(),
            )
        )
    plan = replace(plan, known=frozenset(known), notes=notes, **surfaces)  # type: ignore[arg-type]

    contents = contents_of(plan, submittal.rules, job, progress.part(0.1, 0.8))
    if job.schedule:
        periods = checked_periods(job.schedule, plan.methods, submittal.rules, notes)
        contents = replace(contents, paperwork=replace(contents.paperwork, periods=periods))
    paperwork = _with_sources(contents.paperwork, submittal.paperwork, job, notes)
    contents = replace(contents, paperwork=paperwork)
    removed = write_over(target.path, contents, write_plan_styles, progress.part(0.8, 1))
    for role in (role for role, count in removed.items() if count):
        notes.warn(
            say(
                "{what}: features that the new layer does not have were removed ({count}).",
                what=TOPICS[role].title,
                count=removed[role],
            )
        )
    return notes


def _with_sources(new: Paperwork, old: Paperwork, job: Job, notes: Notes) -> Paperwork:
    provenances = dict(new.provenances)
    # A topic that is only marked as incomplete keeps its features, and so their source.
    for key in (TOPICS[role].key for role in Role if role not in roles_given(job)):
        if key in provenances and (was := old.provenance(key)).source:
            provenances[key] = replace(was, knowledge=provenances[key].knowledge)
    for key, provenance in provenances.items():
        if (was := old.provenance(key)).dated and not provenance.dated:
            notes.warn(
                say(
                    "{what}: the old source was '{source}', of {date}. State the new one.",
                    what=TITLES[key],
                    source=was.source,
                    date=was.dated,
                )
            )
    return replace(new, provenances=provenances)


def _kinds_of(ground: Surface | None) -> set[str]:
    if isinstance(ground, JoinedSurface):
        return {"TIN", "DEM"}
    return set() if ground is None else {"TIN" if isinstance(ground, TinSurface) else "DEM"}


def _refuse_unsaved(target: PlanJob, roles: Iterable[Role]) -> None:
    for topic in (TOPICS[role] for role in roles):
        if any(topic.table(dimension) in target.edits for dimension in topic.dimensions):
            raise InputError(
                say(
                    "The plan's layer '{name}' has unsaved edits: save or discard them first.",
                    name=topic.title,
                )
            )


def _read(
    layer: VectorInput, plan: Plan, placer: Placer, notes: Notes, progress: Progress
) -> list[Feature] | None:
    rows = rows_near(layer, Bounds.of(plan.site), placer, notes, progress)
    if layer.role is Role.SITE and rows is not None:
        rows = in_plan(list(rows_as_stored(layer, progress)), layer, placer.of(layer.crs))
    if rows is None:
        return None
    features = features_from(rows, layer.role, layer.name, layer.label, notes)
    if layer.role is Role.SITE:
        require_plausible_site(features, layer.label)
    return features


def _vertical_datum(job: Job) -> str:
    declared = (dem.crs.verticalCrs() for dem in (job.existing, job.proposed) if dem)
    return next((crs.description() for crs in declared if crs.isValid()), "")
