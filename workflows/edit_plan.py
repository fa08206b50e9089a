"""Opens a plan file for the panel, and saves what the designer types and states about it.

These are quick, so they run on the main thread. Each writes only what differs from the `OpenPlan`
that it is given, so that a change made meanwhile in another window is not undone.
"""

import itertools
import sqlite3
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from qgis.core import QgsProject

from ..core import save_errors
from ..core.analysis.staging.typical_schedule import typical_schedule
from ..core.checks.checklist.checklist import ChecklistItem
from ..core.crash_recovery import recovered
from ..core.errors import InputError
from ..core.importers.tables.construction_schedule import read_construction_schedule
from ..core.importers.tables.worksheet import read_sheet
from ..core.model.dates import parse_date_parameter, read_date
from ..core.model.layers import LAYER_TABLES, PROPOSED_DEM
from ..core.model.notes import Notes
from ..core.model.paperwork import (
    ACTIVITIES,
    FACTS,
    OCCASIONAL_ACTIVITIES,
    QUESTIONS,
    Contact,
    Knowledge,
    Paperwork,
    Party,
    Provenance,
    Response,
    Revision,
    Task,
)
from ..core.model.settings import Answers, Settings
from ..core.progress import Progress
from ..core.storage.plan_file import saving
from ..core.storage.plan_file.paperwork import PlanSettings
from ..core.storage.plan_file.saving import (
    PlanOverview,
    read_overview,
    remove_from_plan,
    save_changes,
)
from ..core.storage.plan_file.schema import PLAN
from ..core.storage.rule_file import load_rules, parse_rules, read_rule_text
from ..core.storage.staging import require_writable, with_ending
from ..core.text import message
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput, plan_input, plan_layers
from ..gis.read.site_layers import regraded_and_restored
from .measure import AnalyzedPlan
from .review import PlanReview
from .threads import python_threaded

TypedRow = Mapping[str, Any]
"""A row of a table as it was typed, by the names of its columns."""

# Those that are typed. A step's id, and a source's layer and status, are not.
SCHEDULE_COLUMNS = PLAN.tables["schedule"].columns[:-2]
SOURCE_COLUMNS = PLAN.tables["sources"].columns[2:]
REVISION_COLUMNS = PLAN.tables["revisions"].columns


@dataclass(frozen=True)
class OpenPlan:
    """A plan file as it was last read, without its geometry. The default stands for no plan."""

    path: Path = Path()
    is_read_only: bool = False
    overview: PlanOverview = field(
        default_factory=lambda: PlanOverview(Paperwork(), PlanSettings(), [], {})
    )
    fingerprint: str = ""
    """Of the tables that a check measures."""

    @property
    def paperwork(self) -> Paperwork:
        """The plan's facts, contacts, schedules, sources and answers to the checklist."""
        return self.overview.paperwork

    @property
    def settings(self) -> PlanSettings:
        """The plan's answers on the permit, and how it is to be measured."""
        return self.overview.settings

    @property
    def check_inputs(self) -> object:
        """All in the file that a check depends on. While it stays equal, the check holds."""
        paperwork = self.paperwork
        return (
            self.fingerprint,
            {key: source.knowledge for key, source in paperwork.provenances.items()},
            [question.answer({}, paperwork.responses) for question in QUESTIONS.values()],
            *map(paperwork.fact, ("project_name", "county")),
        )

    def lacks(self, layer_key: str) -> bool:
        """Tells whether the plan neither holds the layer nor states anything about it."""
        is_unknown = self.paperwork.provenance(layer_key).knowledge is Knowledge.UNKNOWN
        return is_unknown and not self.overview.counts.get(layer_key)

    def feature_counts(self, project: QgsProject) -> dict[str, int]:
        """Counts each layer's features, with the project's unsaved edits. A raster counts 1."""
        counts = dict(self.overview.counts)
        for table, layer in plan_layers(self.path, project) if counts else ():
            if edits := layer.editBuffer():
                added = len(edits.addedFeatures()) - len(edits.deletedFeatureIds())
                counts[LAYER_TABLES[table][0].key] += added
        return counts

    def analyzed(self, checked: PlanReview) -> AnalyzedPlan:
        """Returns the measurements of an earlier check, with the paperwork as it is now."""
        submittal = replace(checked.submittal, paperwork=self.paperwork)
        return AnalyzedPlan(submittal, checked.review.analysis)


@dataclass(frozen=True)
class OfficeDefaults:
    """What a designer's office puts on each of its plans."""

    firm: Contact
    village: str
    county: str
    rules_path: Path | None

    def applied_to(self, paperwork: Paperwork) -> Paperwork:
        """Returns the paperwork with these in it. A blank one leaves what the plan has."""
        places = {"village": self.village, "county": self.county}
        facts = {key: text for key, text in places.items() if text}
        filled = {key: text for key, text in asdict(self.firm).items() if text}
        firm = {Party.ENGINEER: replace(paperwork.contact(Party.ENGINEER), **filled)}
        return replace(
            paperwork, facts={**paperwork.facts, **facts}, contacts={**paperwork.contacts, **firm}
        )


@dataclass(frozen=True)
class TypedDetails:
    """A plan's details as they were typed. The dates in them are still text."""

    facts: Mapping[str, str]
    contacts: Mapping[Party, Contact]
    schedule: Sequence[TypedRow]
    sources: Mapping[str, TypedRow]
    """By the key of the layer."""
    revisions: Sequence[TypedRow]
    answers: Answers
    detection: Settings
    is_schedule_assumed: bool = False
    """Whether the schedule is a typical one, which has been neither edited nor confirmed."""


def open_plan(path: Path) -> tuple[OpenPlan, Notes]:
    """Recovers the file from any crash, and brings a writable one up to the present format.

    The notes warn of a plan that is read-only, and mention one that was upgraded.
    """
    path, notes = recovered(path), Notes()
    overview, is_read_only = read_overview(path), save_errors.is_read_only(path)
    if is_read_only:
        notes.warn(
            "{plan} is read-only: it can be checked and exported, but not changed.",
            plan=PLAN.label(path),
        )
    elif not PLAN.is_current(path):
        save_changes(path, overview, overview.paperwork, overview.settings)
        notes.assume("The plan was brought up to this version's format.")
    return reread_plan(OpenPlan(path.absolute(), is_read_only)), notes


def reread_plan(plan: OpenPlan) -> OpenPlan:
    """Returns the plan as its file now holds it."""
    plan = replace(plan, overview=read_overview(plan.path))
    with suppress(sqlite3.Error):
        return replace(plan, fingerprint=saving.fingerprint(plan.path, saving.MEASURED))
    return plan


def new_plan_path(typed: str) -> Path:
    """Returns the GeoPackage that was named for a new plan, which must not replace any file."""
    if not typed.strip():
        raise InputError("The plan has no file: choose where to save it.")
    path = with_ending(Path(typed.strip()).absolute(), ".gpkg")
    if path.exists():
        raise InputError("'{file}' exists already: choose another name.", file=path.name)
    require_writable(path.parent, "PLAN")
    return path


def free_sample_path(folder: Path, project: QgsProject) -> Path:
    """Returns where a fresh sample can go. A copy that has been worked on is left as it is."""
    later = (folder / f"sample_{number}.gpkg" for number in itertools.count(2))
    return next(
        path
        for path in itertools.chain([folder / "sample.gpkg"], later)
        if not (saving.is_worked_on(path) or plan_input(path, project).edits)
    )


def rule_set_name(path: Path | None) -> str:
    """Reads a rule set, or else chapter 105, and so raises if it cannot be used."""
    return load_rules(path).name


def apply_office_defaults(plan: OpenPlan, defaults: OfficeDefaults) -> str:
    """Saves the firm, the places and a copy of the rule set, and returns the rule set's name."""
    rules = read_rule_text(defaults.rules_path) if defaults.rules_path else None
    name = parse_rules(rules).name
    save_plan(plan, defaults.applied_to(plan.paperwork), replace(plan.settings, rules=rules))
    return name


def save_details(plan: OpenPlan, typed: TypedDetails) -> None:
    """Saves the facts, contacts, schedule, sources, revisions and permit questions, or none."""
    if typed.answers.restore_grade and plan.overview.counts.get(PROPOSED_DEM):
        raise regraded_and_restored()
    was, steps = plan.paperwork, enumerate(typed.schedule, start=1)
    plan_date = typed_date(typed.facts["plan_date"], FACTS["plan_date"])
    sources = {
        key: replace(was.provenance(key), source=row["source"], dated=row["dated"])
        for key, row in typed.sources.items()
    }
    paperwork = replace(
        was,
        facts={**was.facts, **typed.facts, "plan_date": str(plan_date or "")},
        contacts=typed.contacts,
        revisions=tuple(_revision(row) for row in typed.revisions if any(row.values())),
        schedule=tuple(_task(row, number, typed.is_schedule_assumed) for number, row in steps),
        provenances={**was.provenances, **sources},
    )
    settings = replace(plan.settings, answers=typed.answers, settings=typed.detection)
    save_plan(plan, paperwork, settings)


def schedule_rows(tasks: Iterable[Task]) -> list[TypedRow]:
    """Returns the steps of a schedule as rows to edit."""
    return [{**asdict(task), "starts": task.start, "ends": task.end} for task in tasks]


def import_schedule(path: Path) -> tuple[list[TypedRow], Notes]:
    """Reads a schedule from a spreadsheet or a scheduling program's export, and saves nothing."""
    notes, label = Notes(), message("The file '{name}'", name=path.name)
    return schedule_rows(read_construction_schedule(read_sheet(path, label), notes)), notes


@python_threaded
def typical_steps(source: PlanInput, start: str, answers: Answers) -> list[TypedRow]:
    """Returns a typical schedule for the job as it is drawn, from the date that was typed."""
    day = parse_date_parameter(start, message("The start date"))
    plan = read_plan_file(source, Progress(), with_ground=False).plan
    return schedule_rows(typical_schedule(replace(plan, answers=answers), day))


def with_usual_steps(schedule: Iterable[TypedRow]) -> list[TypedRow]:
    """Returns the rows of a schedule, and an undated one for each usual activity that it lacks."""
    rows = list(schedule)
    passed_over = {"other", *OCCASIONAL_ACTIVITIES, *(row["activity"] for row in rows)}
    return [*rows, *({"activity": key} for key in ACTIVITIES if key not in passed_over)]


def save_checklist_answer(
    plan: OpenPlan, item: ChecklistItem, response: Response, statement: str
) -> None:
    """Saves the applicant's answer to one item, and the statement if the item takes one."""
    was = plan.paperwork
    written = {item.statement: statement} if item.statement else {}
    responses, statements = {**was.responses, item.key: response}, {**was.statements, **written}
    save_plan(plan, replace(was, responses=responses, statements=statements))


def save_one_two_family(plan: OpenPlan, is_home: bool) -> None:
    """Saves whether the job is a new one- or two-family home, which picks its checklist."""
    answers = replace(plan.settings.answers, one_two_family=is_home)
    save_plan(plan, plan.paperwork, replace(plan.settings, answers=answers))


def state_layer(plan: OpenPlan, layer_key: str, knowledge: Knowledge) -> None:
    """Saves that the site has none of a layer's features, that all are given, or neither.

    The layer's source is kept only while its features are.
    """
    was = plan.paperwork
    source = was.provenance(layer_key) if knowledge is Knowledge.GIVEN else Provenance()
    sources = {**was.provenances, layer_key: replace(source, knowledge=knowledge)}
    save_plan(plan, replace(was, provenances=sources))


def remove_surface(plan: OpenPlan, key: str) -> None:
    """Takes the existing grade, the proposed grade or the USGS map out of the plan."""
    remove_from_plan(plan.path, key)


def settle_proposed(plan: OpenPlan, *, accept: bool) -> int:
    """Accepts or removes every control and pile that is marked as proposed, and counts them."""
    return saving.settle_drafts(plan.path, accept=accept)


def save_plan(plan: OpenPlan, paperwork: Paperwork, settings: PlanSettings | None = None) -> None:
    """Writes the paperwork, and any settings, in one transaction."""
    save_changes(plan.path, plan.overview, paperwork, settings or plan.settings)


def typed_date(text: str, place: str) -> date | None:
    """Reads a date that may be blank. A refusal names the `place` where it was typed."""
    try:
        return read_date(text) if text else None
    except ValueError:
        raise InputError(
            "{place}: '{text}' is not a date. Write it as 2027-04-30.", place=place, text=text
        ) from None


def _revision(row: TypedRow) -> Revision:
    issued = typed_date(row["issued"], message("Revisions"))
    return Revision(row["number"], issued, row["description"])


def _task(row: TypedRow, number: int, is_assumed: bool) -> Task:
    place = message("Row {number} of the schedule", number=number)
    start, end = (typed_date(row[key], place) for key in ("starts", "ends"))
    if start and end and end < start:
        raise InputError("{place} ends before it starts: correct its dates.", place=place)
    uid = row.get("uid") or uuid.uuid4().hex
    return Task(uid, row["phase"], row["activity"], row["description"], start, end, is_assumed)
