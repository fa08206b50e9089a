"""The village's permits: the deadline to answer, each step with its notice, and the visits due."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
)

from ..core import wording
from ..core.documents.village.layers import visits_table
from ..core.documents.village.permits import NOTICES, build_notice, history_line
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar
from ..core.model.geometry import polygons_of
from ..core.model.notes import Notes
from ..core.model.rules import Rules
from ..core.save_errors import LETTER_BYTES, reporting_saved, require_room
from ..core.storage.register import add_site, read_sites, record_permit_step, register_crs_wkt
from ..core.storage.rule_file import load_rules
from ..core.storage.staging import staged_files
from ..core.text import message
from ..core.village.permits.history import PermitEntry, PermitSummary, RegisteredSite, permit_on
from ..core.village.permits.step_validation import entry_numbered, site_named
from ..core.village.permits.steps import NextStep, VisitsDue, VisitStatus, next_steps, visits_on
from ..gis.read.layer_inputs import BoundaryInput
from ..gis.read.layer_source import wkt_of
from ..gis.write.documents import with_editable_copy, write_document
from ..gis.write.tables import write_styled_geopackage
from .filing import create_register
from .outputs import WorkflowResult, require_files
from .threads import python_threaded

CORRECTION_FIELDS = {"reason", "is_withdrawal"}
# With no step, these only say on which day to look, and which notice to draft again.
QUERY_FIELDS = {"day", "about", "official", "official_title"}


@dataclass(frozen=True)
class DeadlineRequest:
    """The day on which an application came in, or information that was added to one."""

    received: date
    is_resubmittal: bool
    calendar: BusinessCalendar
    rules_path: Path | None = None


@dataclass(frozen=True)
class ReviewDeadline:
    """The last day on which to answer, with sentences that say how it was counted."""

    due: date
    explanation: list[str]


@dataclass(frozen=True)
class PermitStepRequest:
    """A step in a site's history as it was typed, or with no step, a question about the site."""

    register: Path
    site: RegisteredSite
    """Its name or its id, and the facts of a new one."""
    fields: Mapping[str, Any]
    """Those of a `PermitEntry` that were given. A correction keeps whatever is not here."""
    boundary: BoundaryInput | None = None
    """Of a site that is not in the register yet."""
    notice_path: Path | None = None
    """Its extension picks PDF, DOCX or ODT."""
    letterhead: str = ""
    rules_path: Path | None = None

    @property
    def changes_register(self) -> bool:
        """Whether anything is recorded, rather than only read."""
        return bool(self.boundary or self.fields.keys() & {"step", "corrects"})


@dataclass(frozen=True)
class NoticeFiles:
    """A notice that has been written, with the blanks that are left to fill in."""

    paths: dict[str, Path] = field(default_factory=dict)
    """The notice as OUTPUT, and as EDITABLE the copy beside a PDF, or else the notice again."""
    blanks: Sequence[str] = ()


@dataclass(frozen=True)
class PermitStepResult:
    """Where a site's permit stands, and the entry that was added or asked for."""

    entry: PermitEntry | None
    permit: PermitSummary
    history: list[str]
    next_steps: list[NextStep]
    notice: NoticeFiles | None
    notes: Notes


@dataclass(frozen=True)
class VisitsRequest:
    """A register, and the day on which its sites' inspections are counted."""

    register: Path
    as_of: date
    rules_path: Path | None = None


def find_deadline(request: DeadlineRequest) -> ReviewDeadline:
    """Counts the business days of 105-8(c). The day of receipt is day 0."""
    rules = load_rules(request.rules_path)
    allowed = rules.later_review if request.is_resubmittal else rules.first_review
    due = request.calendar.after(request.received, int(allowed.limit))
    lines: list[str] = [
        message(
            "Due {due}: {time} under {clause}.", due=due, time=allowed.amount, clause=allowed.clause
        )
    ]
    if closed := [day.isoformat() for day in request.calendar.closures(request.received, due)]:
        lines.append(message("Not counted: {days}.", days=wording.listed(closed)))
    return ReviewDeadline(due, lines)


def record_step(request: PermitStepRequest) -> PermitStepResult:
    """Adds the step to the register, if the ordinance allows it, and drafts any notice of it."""
    if path := request.notice_path:
        require_files({"OUTPUT": path}, request.register)
        if request.changes_register:
            require_room([(path.parent, LETTER_BYTES)])
    rules, notes = load_rules(request.rules_path), Notes()
    site, entry = _record(request, rules, notes)
    permit = permit_on(site, date.today() if entry else request.fields.get("day", date.today()))
    history = [history_line(each, site, rules) for each in site.entries]
    notice = None
    if path and entry and not entry.is_withdrawal and entry.step in NOTICES:
        # Running the same step again would record it twice.
        saved = message(
            "entry {number} of the register, whose notice {ENTRY} prints", number=entry.number
        )
        with reporting_saved(*[saved] if request.changes_register else []):
            notice = write_notice(site, entry, rules, request.letterhead, path)
    return PermitStepResult(entry, permit, history, next_steps(permit, site, rules), notice, notes)


def write_notice(
    site: RegisteredSite,
    entry: PermitEntry,
    rules: Rules,
    letterhead: str,
    path: Path,
    copy_extension: str = ".odt",
) -> NoticeFiles:
    """Drafts the notice of a recorded step, unsigned, with a copy to edit if it is a PDF."""
    notice = build_notice(site, entry, rules, letterhead)
    paths = with_editable_copy(path, copy_extension)
    with staged_files(paths) as aside:
        write_document(notice, *aside.values())
    return NoticeFiles(paths, notice.blanks)


@python_threaded
def _record(
    request: PermitStepRequest, rules: Rules, notes: Notes
) -> tuple[RegisteredSite, PermitEntry | None]:
    """Returns the site, and the entry that was added or asked for."""
    register, given = request.register, request.site
    entry = _new_entry(request, notes)
    if request.boundary:
        site = enter_site(register, given, request.boundary, entry, rules, notes)
        return site, next(iter(site.entries), None)
    if given.party or given.address or given.parcel:
        raise InputError(
            message(
                "{PARTY}, {ADDRESS} and {PARCEL} are for a new site: give its {BOUNDARY}, or omit "
                "them."
            )
        )
    if entry:
        site = record_permit_step(register, given.name, entry, rules, notes)
        return site, site.entries[-1]
    site, number = site_named(read_sites(register), given.name), request.fields.get("about")
    return site, None if number is None else entry_numbered(site, number)


def _new_entry(request: PermitStepRequest, notes: Notes) -> PermitEntry | None:
    fields = request.fields
    if "corrects" in fields:
        site = site_named(read_sites(request.register), request.site.name)
        earlier = entry_numbered(site, fields["corrects"])
        # What is not given again stays as it was, unless the step itself was the mistake.
        if fields.get("step", earlier.step) is not earlier.step:
            earlier = PermitEntry(
                earlier.step, earlier.day, earlier.official, earlier.official_title
            )
        return replace(replace(earlier, reason=""), **fields)
    if fields.keys() & CORRECTION_FIELDS:
        raise InputError(
            message("{REASON} and {WITHDRAW} are of an entry: give its number as {CORRECTS}.")
        )
    if "step" in fields:
        if "day" not in fields:
            notes.assume("The step was taken today.")
        return replace(PermitEntry(fields["step"], date.today()), **fields)
    if fields.keys() - QUERY_FIELDS:
        raise InputError(
            message("No step is chosen, so nothing would be recorded: choose a {STEP}.")
        )
    return None


def enter_site(
    register: Path,
    site: RegisteredSite,
    boundary: BoundaryInput,
    first: PermitEntry | None,
    rules: Rules,
    notes: Notes,
) -> RegisteredSite:
    """Enters a site that has made no application. A new register takes the boundary's CRS."""
    if not site.name:
        raise InputError(message("The site has no name ({SITE_NAME}): give it one."))
    if not boundary.crs.isValid():
        raise InputError(message("The boundary ({BOUNDARY}) has no CRS: set its layer's."))
    if not register.exists() and boundary.crs.isGeographic():
        raise InputError(
            message("A new register needs a projected CRS: reproject the boundary ({BOUNDARY}).")
        )
    crs_wkt = register_crs_wkt(register) if register.exists() else wkt_of(boundary.crs)
    shape = _boundary_in(QgsCoordinateReferenceSystem.fromWkt(crs_wkt), boundary)
    create_register(register, crs_wkt)
    return add_site(register, replace(site, shape=shape), first, rules, notes)


def _boundary_in(crs: QgsCoordinateReferenceSystem, boundary: BoundaryInput) -> shapely.Geometry:
    transform, parts = QgsCoordinateTransform(boundary.crs, crs, boundary.context), []
    for geometry in (QgsGeometry(each) for each in boundary.geometries if not each.isEmpty()):
        geometry.convertToStraightSegment()
        try:
            geometry.transform(transform)
        except QgsCsException:
            raise InputError(
                message(
                    "The boundary ({BOUNDARY}) cannot be placed in the register: check its CRS."
                )
            ) from None
        flat = shapely.force_2d(shapely.from_wkb(bytes(geometry.asWkb())))
        parts.append(shapely.make_valid(flat))
    united = polygons_of(shapely.union_all(parts))
    if united.is_empty:
        raise InputError(
            message("The boundary ({BOUNDARY}) has no polygon: select or draw the site.")
        )
    return united


@python_threaded
def map_visits(request: VisitsRequest) -> WorkflowResult:
    """Maps the register's sites by the inspections that the village owes them under 105-11."""
    visits = find_visits(request.register, request.as_of, load_rules(request.rules_path))
    table, notes = visits_table(visits, register_crs_wkt(request.register)), Notes()
    for shape, row in table.rows:
        if shape.is_empty:
            notes.warn("'{site}' has no boundary to map.", site=row["project"])
    counts = Counter(row["status"] for _, row in table.rows)
    figures = {status.name.lower(): counts[status] for status in VisitStatus}
    return WorkflowResult(figures | {"sites": len(table.rows)}, notes, {"OUTPUT": table})


def find_visits(register: Path, day: date, rules: Rules) -> list[VisitsDue]:
    """Returns every site of the register, with its last inspection and the next one due."""
    return [visits_on(site, day, rules) for site in read_sites(register)]


def write_visits(register: Path, visits: list[VisitsDue], path: Path) -> None:
    """Writes the sites as a styled GeoPackage, in the register's CRS."""
    with staged_files({"OUTPUT": path}) as aside:
        write_styled_geopackage(aside["OUTPUT"], [visits_table(visits, register_crs_wkt(register))])
