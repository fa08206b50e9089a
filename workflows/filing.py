"""Keeps the review file and the register in step with a submittal."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TypeAlias

from qgis.core import QgsCoordinateTransformContext
from shapely import Geometry

from ..core.analysis.site_analysis import receiving_waters
from ..core.documents.village.letter import Letter, build_letter
from ..core.documents.village.summary import addressee, job_facts
from ..core.errors import InputError
from ..core.model.geometry import mostly_overlap
from ..core.model.notes import Notes
from ..core.model.plan import Plan
from ..core.model.review_record import ReviewRecord
from ..core.model.village import Decision
from ..core.save_errors import reporting_saved, require_room
from ..core.storage.register import REGISTER, SUBMITTALS, enter_submittal, register_crs_wkt
from ..core.storage.review_file import REVIEW, amend_review_record, read_review_record
from ..core.text import message
from ..core.village.comments import update_comments
from ..core.village.overlay import Overlay, criteria_to_save
from ..core.village.rounds import due_date, round_of, validate_decision, with_round
from ..gis.read.layer_inputs import Filing
from ..gis.read.village_layers import VillageTransform
from ..gis.write.tables import style_qml

Context: TypeAlias = QgsCoordinateTransformContext
CasefileEdit = Callable[[ReviewRecord], ReviewRecord]


def casefile_for(plan: Plan, filing: Filing, context: Context) -> ReviewRecord:
    """In the plan's coordinates; empty if there is none yet. A wrong file fails here, early."""
    if filing.register and not filing.review:
        raise InputError(
            message("The register (REGISTER) lists review files: give one as REVIEW too.")
        )
    if filing.register and filing.register.exists():
        REGISTER.require_editable(filing.register)
    if filing.review is None or not filing.review.exists():
        return ReviewRecord()
    review_record = read_review_record(filing.review)
    review_record = _moved(
        review_record, VillageTransform(plan.crs, review_record.crs_wkt, context).to_plan
    )
    if review_record.site is not None and not mostly_overlap(review_record.site, plan.site):
        raise InputError(
            message(
                "{file} is of another site, '{project}': choose this plan's, or a new name.",
                file=REVIEW.label(filing.review),
                project=review_record.fact("project"),
            )
        )
    return review_record


def with_overlay(review_record: ReviewRecord, overlay: Overlay, filing: Filing) -> ReviewRecord:
    """Returns the casefile with the submittal's round and comments. Nothing is saved."""
    submittal, plan = overlay.submittal, overlay.review.analysis.plan
    this = round_of(review_record, submittal, filing.received)
    if filing.received:
        this = replace(this, received=filing.received)
        due = due_date(review_record, this, overlay.criteria.rules, filing.calendar)
        this = replace(this, due=due)
    comments = update_comments(
        review_record.comments, overlay, this.number, review_record.last_number
    )
    facts = {**review_record.facts, **criteria_to_save(overlay.criteria, this.number)}
    facts["project"] = plan.answers.project_name
    return replace(
        with_round(review_record, this), comments=tuple(comments), facts=facts, site=plan.site
    )


def room_to_file(filing: Filing) -> list[tuple[Path, int]]:
    """Returns what `require_room` needs to know before the village's files are changed."""
    files = ((REVIEW, filing.review), (REGISTER, filing.register))
    return [ledger.room_to_save(path) for ledger, path in files if path]


def file_round(
    overlay: Overlay, filing: Filing, crs_wkt: str, context: Context, saved: list[str]
) -> tuple[ReviewRecord, list[str]]:
    """Returns the casefile, and the neighbours in the register that drain to the same water.

    Each file is added to `saved`, as `telling_saved` asks.
    """
    plan = overlay.review.analysis.plan
    if filing.review is None:
        return ReviewRecord(), []
    REVIEW.create(filing.review, crs_wkt, lambda: {"comments": style_qml("comments", "Point")})
    review_record = amend_in_plan(
        filing.review, plan, context, lambda was: with_overlay(was, overlay, filing)
    )
    saved.append(_review_words(filing.review))
    if filing.register is None:
        return review_record, []
    REGISTER.create(
        filing.register, crs_wkt, lambda: {SUBMITTALS: style_qml(SUBMITTALS, "MultiPolygon")}
    )
    crossing = VillageTransform(plan.crs, register_crs_wkt(filing.register), context)
    job = job_facts(overlay) | {
        "drains_to": _waters(overlay),
        "review_file": _as_seen_from(filing.register.parent, filing.review),
    }
    site = crossing.to_village(plan.site)
    neighbours = enter_submittal(filing.register, review_record, job, site, addressee(overlay))
    saved.append(message("the register '{file}'", file=filing.register.name))
    return review_record, neighbours


def amend_in_plan(path: Path, plan: Plan, context: Context, change: CasefileEdit) -> ReviewRecord:
    """`change` sees, and the result has, geometry in the plan's coordinates."""
    crossing = VillageTransform(plan.crs, read_review_record(path).crs_wkt, context)
    now = amend_review_record(
        path, lambda was: _moved(change(_moved(was, crossing.to_plan)), crossing.to_village)
    )
    return _moved(now, crossing.to_plan)


def amend_and_register(
    filing: Filing, plan: Plan, context: Context, change: CasefileEdit
) -> ReviewRecord:
    if filing.review is None:
        return ReviewRecord()
    require_room(room_to_file(filing))
    review_record = amend_in_plan(filing.review, plan, context, change)
    if filing.register:
        with reporting_saved(_review_words(filing.review)):
            enter_submittal(filing.register, review_record, {})
    return review_record


def decided_letter(
    overlay: Overlay, filing: Filing, context: Context, decision: Decision, reviewer: str
) -> Letter:
    """Records the decision, unless it is `NONE`, which stands for the one already recorded."""

    def decide(review_record: ReviewRecord) -> ReviewRecord:
        this = review_record.rounds[-1]
        if decision not in (Decision.NONE, this.decision):
            this = replace(this, decision=decision, decided=None)
        validate_decision(this.decision, review_record)
        who = reviewer or this.decided_by
        return with_round(
            review_record, replace(this, decided=this.decided or date.today(), decided_by=who)
        )

    return build_letter(
        overlay, amend_and_register(filing, overlay.submittal.plan, context, decide)
    )


def _review_words(path: Path) -> str:
    return message("the review file '{file}'", file=path.name)


def with_outdated_warning(overlay: Overlay, review_record: ReviewRecord) -> Overlay:
    """Returns the overlay, with a warning if the review no longer bears out its decision."""
    if (decision := review_record.rounds[-1].decision) is not Decision.NONE:
        try:
            validate_decision(decision, review_record)
        except InputError:
            text = message("The review has changed since its decision was recorded: decide again.")
            analysis = overlay.review.analysis.with_notes(Notes(warnings=[text]))
            return replace(overlay, review=replace(overlay.review, analysis=analysis))
    return overlay


def _moved(review_record: ReviewRecord, move: Callable[[Geometry], Geometry]) -> ReviewRecord:
    comments = (
        c if c.point is None else replace(c, point=move(c.point)) for c in review_record.comments
    )
    site = None if review_record.site is None else move(review_record.site)
    return replace(review_record, comments=tuple(comments), site=site)


def _as_seen_from(folder: Path, file: Path) -> str:
    """Relative where it can be, so that the village can move its folder."""
    folder, file = folder.resolve(), file.resolve()
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()


def _waters(overlay: Overlay) -> str:
    """The village's own features where it has any, so that all plans call a water the same."""
    analysis, theirs = overlay.review.analysis, set(map(id, overlay.submittal.plan.features))
    ours = tuple(f for f in analysis.plan.features if id(f) not in theirs)
    waters = receiving_waters(analysis, ours) or receiving_waters(analysis, analysis.plan.features)
    own_id = overlay.submittal.data_sha256[:8]
    names = (
        water.name or f"Unnamed {water.kind.value} {own_id if id(water) in theirs else water.id}"
        for water in waters
    )
    return "; ".join(sorted({name.replace(";", ",") for name in names}))
