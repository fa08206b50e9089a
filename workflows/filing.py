"""Keeps the village's review file and its register in step with a submittal.

The two files are in the village's CRS. Every record that is passed in or out here has its
geometry in the plan's coordinates.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from shapely import Geometry

from ..core.documents.village.summary import addressee, job_facts
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar
from ..core.model.geometry import mostly_overlap
from ..core.model.plan import Plan, Submittal
from ..core.model.result_table import OutputCrs
from ..core.model.review_record import ReviewRecord
from ..core.save_errors import reporting_saved, require_room
from ..core.storage.register import REGISTER, SUBMITTALS, enter_submittal, register_crs_wkt
from ..core.storage.review_file import REVIEW, amend_review_record, read_review_record
from ..core.text import message
from ..core.village.comments import update_comments
from ..core.village.criteria import criteria_to_save
from ..core.village.overlay import Overlay
from ..core.village.rounds import due_date, round_of, with_round
from ..gis.read.layer_inputs import VillageInputs
from ..gis.read.layer_source import wkt_of
from ..gis.read.village_layers import VillageTransform
from ..gis.write.tables import style_qml
from .outputs import Source
from .threads import python_threaded

RecordEdit = Callable[[ReviewRecord], ReviewRecord]


@dataclass(frozen=True)
class Filing:
    """Where the village keeps its work on one application, and when that came in."""

    review: Path | None = None
    register: Path | None = None
    received: date | None = None
    calendar: BusinessCalendar = field(default_factory=BusinessCalendar)

    @property
    def files(self) -> list[Path]:
        """The review file and the register, if they are kept."""
        return [path for path in (self.review, self.register) if path]


@dataclass(frozen=True)
class Application:
    """A plan file that the village has received, with the village's own layers and files."""

    plan: Path
    village: VillageInputs
    filing: Filing

    @property
    def sources(self) -> tuple[Source, ...]:
        """What no output may replace."""
        return self.plan, self.village.layers, *self.filing.files

    def transform(self, plan: Plan, crs_wkt: str) -> VillageTransform:
        """Returns the way between the plan's coordinates and the CRS of a village's file."""
        return VillageTransform(plan.crs, crs_wkt, self.village.transform_context)


@dataclass(frozen=True)
class FiledRound:
    """What the village's files hold, once a round of review has been filed."""

    record: ReviewRecord
    same_water_jobs: list[str]
    """The other jobs in the register that drain to the same water."""


def open_review_record(application: Application, plan: Plan) -> ReviewRecord:
    """Reads the review so far, which is empty if it has no file yet. A wrong file fails here."""
    filing = application.filing
    if filing.register and not filing.review:
        raise InputError(
            message("The register ({REGISTER}) lists review files: give one as {REVIEW} too.")
        )
    if filing.register and filing.register.exists():
        REGISTER.require_editable(filing.register)
    if filing.review is None or not filing.review.exists():
        return ReviewRecord()
    record = read_review_record(filing.review)
    record = _transformed(record, application.transform(plan, record.crs_wkt).to_plan)
    if record.site is not None and not mostly_overlap(record.site, plan.site):
        raise InputError(
            "{file} is of another site, '{project}': choose this plan's, or a new name.",
            file=REVIEW.label(filing.review),
            project=record.fact("project"),
        )
    return record


def with_overlay(record: ReviewRecord, overlay: Overlay, filing: Filing) -> ReviewRecord:
    """Returns the record with the submittal's round and its comments. Nothing is saved."""
    plan = overlay.review.analysis.plan
    this = round_of(record, overlay.submittal, filing.received)
    if filing.received:
        this = replace(this, received=filing.received)
        this = replace(this, due=due_date(record, this, overlay.criteria.rules, filing.calendar))
    comments = update_comments(record.comments, overlay, this.number, record.last_number)
    facts = {**record.facts, **criteria_to_save(overlay.criteria, this.number)}
    facts["project"] = plan.answers.project_name
    return replace(with_round(record, this), comments=tuple(comments), facts=facts, site=plan.site)


@python_threaded
def file_round(
    application: Application, overlay: Overlay, saved: list[str], also_needed: tuple[Path, int]
) -> FiledRound:
    """Saves the round in the review file and the register, and adds each to `saved`.

    The disks must have room for that, and for the bytes that are `also_needed` in a folder.
    """
    filing, plan = application.filing, overlay.review.analysis.plan
    _require_room(filing, also_needed)
    crs_wkt = output_crs(overlay.submittal, application.village).crs_wkt
    if filing.review is None:
        return FiledRound(ReviewRecord(), [])
    REVIEW.create(filing.review, crs_wkt, lambda: {"comments": style_qml("comments", "Point")})
    record = _amend(application, plan, lambda was: with_overlay(was, overlay, filing))
    saved.append(_review_file_label(filing.review))
    if filing.register is None:
        return FiledRound(record, [])
    create_register(filing.register, crs_wkt)
    transform = application.transform(plan, register_crs_wkt(filing.register))
    facts = job_facts(overlay) | {
        "drains_to": _receiving_water_names(overlay),
        "review_file": _relative_if_inside(filing.register.parent, filing.review),
    }
    site = transform.to_village(plan.site)
    same_water_jobs = enter_submittal(filing.register, record, facts, site, addressee(overlay))
    saved.append(message("the register '{file}'", file=filing.register.name))
    return FiledRound(record, same_water_jobs)


def output_crs(submittal: Submittal, village: VillageInputs) -> OutputCrs:
    """Returns the village's CRS for the results, or the plan's own if the village has none."""
    if village.crs is None:
        return OutputCrs.as_measured(submittal.plan.crs)
    transform = VillageTransform(submittal.plan.crs, wkt_of(village.crs), village.transform_context)
    return transform.output_crs


def create_register(path: Path, crs_wkt: str) -> None:
    """Makes an empty register with its style, unless the file is there already."""
    REGISTER.create(path, crs_wkt, lambda: {SUBMITTALS: style_qml(SUBMITTALS, "MultiPolygon")})


def amend_and_register(application: Application, plan: Plan, edit: RecordEdit) -> ReviewRecord:
    """Saves an edit in the review file, and brings the job's row in the register up to date."""
    filing = application.filing
    _require_room(filing)
    record = _amend(application, plan, edit)
    if filing.review and filing.register:
        with reporting_saved(_review_file_label(filing.review)):
            enter_submittal(filing.register, record, {})
    return record


def _require_room(filing: Filing, *also_needed: tuple[Path, int]) -> None:
    files = ((REVIEW, filing.review), (REGISTER, filing.register))
    require_room([*(store.room_to_save(path) for store, path in files if path), *also_needed])


def _amend(application: Application, plan: Plan, edit: RecordEdit) -> ReviewRecord:
    if (path := application.filing.review) is None:
        return ReviewRecord()
    transform = application.transform(plan, read_review_record(path).crs_wkt)

    def edit_in_plan(stored: ReviewRecord) -> ReviewRecord:
        return _transformed(edit(_transformed(stored, transform.to_plan)), transform.to_village)

    return _transformed(amend_review_record(path, edit_in_plan), transform.to_plan)


def _transformed(record: ReviewRecord, move: Callable[[Geometry], Geometry]) -> ReviewRecord:
    comments = (c if c.point is None else replace(c, point=move(c.point)) for c in record.comments)
    site = None if record.site is None else move(record.site)
    return replace(record, comments=tuple(comments), site=site)


def _review_file_label(path: Path) -> str:
    return message("the review file '{file}'", file=path.name)


def _relative_if_inside(folder: Path, file: Path) -> str:
    """A relative path lets the village move its folder."""
    folder, file = folder.resolve(), file.resolve()
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()


def _receiving_water_names(overlay: Overlay) -> str:
    """The village's own features are used if it has any, so that all plans name a water alike."""
    analysis, theirs = overlay.review.analysis, set(map(id, overlay.submittal.plan.features))
    ours = tuple(f for f in analysis.plan.features if id(f) not in theirs)
    waters = analysis.receiving_waters(ours) or analysis.receiving_waters(analysis.plan.features)
    own_id = overlay.submittal.data_sha256[:8]
    names = (
        water.name or f"Unnamed {water.kind.value} {own_id if id(water) in theirs else water.id}"
        for water in waters
    )
    return "; ".join(sorted({name.replace(";", ",") for name in names}))
