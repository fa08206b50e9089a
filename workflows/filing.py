"""Keeps the village's review file and its register in step with a submittal.

The two files are in the village's CRS. Every record that is passed in or out here has its
geometry in the plan's coordinates.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from qgis.core import QgsCoordinateTransformContext
from shapely import Geometry

from ..core.documents.village.summary import addressee, job_facts
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar
from ..core.model.geometry import mostly_overlap
from ..core.model.plan import Plan
from ..core.model.review_record import ReviewRecord
from ..core.save_errors import reporting_saved, require_room
from ..core.storage.register import REGISTER, SUBMITTALS, enter_submittal, register_crs_wkt
from ..core.storage.review_file import REVIEW, amend_review_record, read_review_record
from ..core.text import message
from ..core.village.comments import update_comments
from ..core.village.criteria import criteria_to_save
from ..core.village.overlay import Overlay
from ..core.village.rounds import due_date, round_of, with_round
from ..gis.read.village_layers import VillageTransform
from ..gis.write.tables import style_qml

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
class FiledRound:
    """What the village's files hold, once a round of review has been filed."""

    record: ReviewRecord
    same_water_jobs: list[str]
    """The other jobs in the register that drain to the same water."""


def open_review_record(
    plan: Plan, filing: Filing, context: QgsCoordinateTransformContext
) -> ReviewRecord:
    """Reads the review so far, which is empty if it has no file yet. A wrong file fails here."""
    if filing.register and not filing.review:
        raise InputError(
            message("The register ({REGISTER}) lists review files: give one as {REVIEW} too.")
        )
    if filing.register and filing.register.exists():
        REGISTER.require_editable(filing.register)
    if filing.review is None or not filing.review.exists():
        return ReviewRecord()
    record = read_review_record(filing.review)
    record = _transformed(record, VillageTransform(plan.crs, record.crs_wkt, context).to_plan)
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


def room_to_file(filing: Filing) -> list[tuple[Path, int]]:
    """Returns the bytes that must be free in each folder before the files are changed."""
    files = ((REVIEW, filing.review), (REGISTER, filing.register))
    return [store.room_to_save(path) for store, path in files if path]


def file_round(
    overlay: Overlay,
    filing: Filing,
    crs_wkt: str,
    context: QgsCoordinateTransformContext,
    saved: list[str],
) -> FiledRound:
    """Saves the round in the review file and the register. One that is new is made in `crs_wkt`.

    Each file is added to `saved`, as `reporting_saved` asks.
    """
    plan = overlay.review.analysis.plan
    if filing.review is None:
        return FiledRound(ReviewRecord(), [])
    REVIEW.create(filing.review, crs_wkt, lambda: {"comments": style_qml("comments", "Point")})
    record = _amend(filing.review, plan, context, lambda was: with_overlay(was, overlay, filing))
    saved.append(_review_file_label(filing.review))
    if filing.register is None:
        return FiledRound(record, [])
    create_register(filing.register, crs_wkt)
    transform = VillageTransform(plan.crs, register_crs_wkt(filing.register), context)
    facts = job_facts(overlay) | {
        "drains_to": _receiving_water_names(overlay),
        "review_file": _relative_if_inside(filing.register.parent, filing.review),
    }
    site = transform.to_village(plan.site)
    same_water_jobs = enter_submittal(filing.register, record, facts, site, addressee(overlay))
    saved.append(message("the register '{file}'", file=filing.register.name))
    return FiledRound(record, same_water_jobs)


def create_register(path: Path, crs_wkt: str) -> None:
    """Makes an empty register with its style, unless the file is there already."""
    REGISTER.create(path, crs_wkt, lambda: {SUBMITTALS: style_qml(SUBMITTALS, "MultiPolygon")})


def amend_and_register(
    filing: Filing, plan: Plan, context: QgsCoordinateTransformContext, edit: RecordEdit
) -> ReviewRecord:
    """Saves an edit in the review file, and brings the job's row in the register up to date."""
    if filing.review is None:
        return ReviewRecord()
    require_room(room_to_file(filing))
    record = _amend(filing.review, plan, context, edit)
    if filing.register:
        with reporting_saved(_review_file_label(filing.review)):
            enter_submittal(filing.register, record, {})
    return record


def _amend(
    path: Path, plan: Plan, context: QgsCoordinateTransformContext, edit: RecordEdit
) -> ReviewRecord:
    transform = VillageTransform(plan.crs, read_review_record(path).crs_wkt, context)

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
