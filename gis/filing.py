"""Keeps the review file and the register in step with a submittal."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TypeAlias

from qgis.core import QgsCoordinateTransformContext
from shapely import Geometry

from ..core.checks.desk.amending import with_round
from ..core.checks.desk.comments import followed
from ..core.checks.desk.overlay import Overlay
from ..core.checks.desk.remembered import facts_of
from ..core.checks.desk.rounds import due_date, require_consistent, round_of
from ..core.documents.desk.job_facts import addressee, job_facts
from ..core.documents.desk.letter import Letter, build_letter
from ..core.errors import InputError
from ..core.formats.desk.register import REGISTER, TABLE, enter, register_crs_wkt
from ..core.formats.desk.review_file import REVIEW, amend, read_casefile
from ..core.formats.disk_space import require_room, telling_saved
from ..core.measure.receiving import receiving_waters
from ..core.model.casefile import Casefile
from ..core.model.decision import Decision
from ..core.model.plan import Plan
from ..core.model.shapes import mostly_overlap
from ..core.text import say
from .crossing import Crossing
from .layers import style_qml
from .village_job import Filing

Context: TypeAlias = QgsCoordinateTransformContext
Change = Callable[[Casefile], Casefile]


def casefile_for(plan: Plan, filing: Filing, context: Context) -> Casefile:
    """In the plan's coordinates; empty if there is none yet. A wrong file fails here, early."""
    if filing.register and not filing.review:
        raise InputError(say("The register (REGISTER) lists review files: give one as REVIEW too."))
    if filing.register and filing.register.exists():
        REGISTER.require_editable(filing.register)
    if filing.review is None or not filing.review.exists():
        return Casefile()
    casefile = read_casefile(filing.review)
    casefile = _moved(casefile, Crossing(plan.frame, casefile.crs_wkt, context).inward)
    if casefile.site is not None and not mostly_overlap(casefile.site, plan.site):
        raise InputError(
            say(
                "{file} is of another site, '{project}': choose this plan's, or a new name.",
                file=REVIEW.label(filing.review),
                project=casefile.fact("project"),
            )
        )
    return casefile


def with_overlay(casefile: Casefile, overlay: Overlay, filing: Filing) -> Casefile:
    """Returns the casefile with the submittal's round and comments. Nothing is saved."""
    submittal, plan = overlay.submittal, overlay.review.survey.plan
    this = round_of(casefile, submittal, filing.received)
    if filing.received:
        this = replace(this, received=filing.received)
        due = due_date(casefile, this, overlay.terms.rules, filing.calendar)
        this = replace(this, due=due)
    comments = followed(casefile.comments, overlay, this.number, casefile.last_number)
    facts = {**casefile.facts, **facts_of(overlay.terms, this.number)}
    facts["project"] = plan.answers.project_name
    return replace(
        with_round(casefile, this), comments=tuple(comments), facts=facts, site=plan.site
    )


def room_to_file(filing: Filing) -> list[tuple[Path, int]]:
    """Returns what `require_room` needs to know before the village's files are changed."""
    files = ((REVIEW, filing.review), (REGISTER, filing.register))
    return [ledger.room_to_save(path) for ledger, path in files if path]


def file_round(
    overlay: Overlay, filing: Filing, crs_wkt: str, context: Context, saved: list[str]
) -> tuple[Casefile, list[str]]:
    """Returns the casefile, and the neighbours in the register that drain to the same water.

    Each file is added to `saved`, as `telling_saved` asks.
    """
    plan = overlay.review.survey.plan
    if filing.review is None:
        return Casefile(), []
    REVIEW.create(filing.review, crs_wkt, lambda: {"comments": style_qml("comments", "Point")})
    casefile = amend_in_plan(
        filing.review, plan, context, lambda was: with_overlay(was, overlay, filing)
    )
    saved.append(_review_words(filing.review))
    if filing.register is None:
        return casefile, []
    REGISTER.create(filing.register, crs_wkt, lambda: {TABLE: style_qml(TABLE, "MultiPolygon")})
    crossing = Crossing(plan.frame, register_crs_wkt(filing.register), context)
    job = job_facts(overlay) | {
        "drains_to": _waters(overlay),
        "review_file": _as_seen_from(filing.register.parent, filing.review),
    }
    site = crossing.outward(plan.site)
    neighbours = enter(filing.register, casefile, job, site, addressee(overlay))
    saved.append(say("the register '{file}'", file=filing.register.name))
    return casefile, neighbours


def amend_in_plan(path: Path, plan: Plan, context: Context, change: Change) -> Casefile:
    """`change` sees, and the result has, geometry in the plan's coordinates."""
    crossing = Crossing(plan.frame, read_casefile(path).crs_wkt, context)
    now = amend(path, lambda was: _moved(change(_moved(was, crossing.inward)), crossing.outward))
    return _moved(now, crossing.inward)


def amend_and_register(filing: Filing, plan: Plan, context: Context, change: Change) -> Casefile:
    if filing.review is None:
        return Casefile()
    require_room(room_to_file(filing))
    casefile = amend_in_plan(filing.review, plan, context, change)
    if filing.register:
        with telling_saved(_review_words(filing.review)):
            enter(filing.register, casefile, {})
    return casefile


def decided_letter(
    overlay: Overlay, filing: Filing, context: Context, decision: Decision, reviewer: str
) -> Letter:
    """Records the decision, unless it is `NONE`, which stands for the one already recorded."""

    def decide(casefile: Casefile) -> Casefile:
        this = casefile.rounds[-1]
        if decision not in (Decision.NONE, this.decision):
            this = replace(this, decision=decision, decided=None)
        require_consistent(this.decision, casefile)
        who = reviewer or this.decided_by
        return with_round(
            casefile, replace(this, decided=this.decided or date.today(), decided_by=who)
        )

    return build_letter(
        overlay, amend_and_register(filing, overlay.submittal.plan, context, decide)
    )


def _review_words(path: Path) -> str:
    return say("the review file '{file}'", file=path.name)


def warn_if_outdated(casefile: Casefile, plan: Plan) -> None:
    """Warns of a recorded decision that the review no longer bears out."""
    if (decision := casefile.rounds[-1].decision) is not Decision.NONE:
        try:
            require_consistent(decision, casefile)
        except InputError:
            plan.notes.warn(
                say("The review has changed since its decision was recorded: decide again.")
            )


def _moved(casefile: Casefile, move: Callable[[Geometry], Geometry]) -> Casefile:
    comments = (
        c if c.point is None else replace(c, point=move(c.point)) for c in casefile.comments
    )
    site = None if casefile.site is None else move(casefile.site)
    return replace(casefile, comments=tuple(comments), site=site)


def _as_seen_from(folder: Path, file: Path) -> str:
    """Relative where it can be, so that the village can move its folder."""
    folder, file = folder.resolve(), file.resolve()
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()


def _waters(overlay: Overlay) -> str:
    """The village's own features where it has any, so that all plans call a water the same."""
    survey, theirs = overlay.review.survey, set(map(id, overlay.submittal.plan.features))
    ours = tuple(f for f in survey.plan.features if id(f) not in theirs)
    waters = receiving_waters(survey, ours) or receiving_waters(survey, survey.plan.features)
    own_id = overlay.submittal.data_sha256[:8]
    names = (
        water.name or f"Unnamed {water.kind.value} {own_id if id(water) in theirs else water.id}"
        for water in waters
    )
    return "; ".join(sorted({name.replace(";", ",") for name in names}))
