"""erosion:permitstep"""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
)

from ...core import wording
from ...core.errors import InputError
from ...core.formats.disk_space import LETTER_BYTES, require_room, telling_saved
from ...core.formats.staging import staged_files
from ...core.model.notes import Notes
from ...core.permit.history import Entry, Site
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ...gis.village_job import Boundary
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..groups import InVillageGroup
from ..permit_parameters import register, step_parameters
from ..permit_values import PermitValues
from ..text import shown, tr

if TYPE_CHECKING:
    from ...core.documents.desk.notice import Notice
    from ...core.model.rules import Rules


class Request(NamedTuple):
    register: Path
    rules_path: Path | None
    site: Site
    """Its name, and the facts of a new one."""
    boundary: Boundary | None
    fields: dict[str, Any]
    letterhead: str


class PermitStep(InVillageGroup, CapturingAlgorithm):
    ID = "permitstep"
    VALUES = PermitValues

    def displayName(self) -> str:
        return tr("Record a step of a permit")

    def shortHelpString(self) -> str:
        return tr(
            "Adds a step to a site's history in the register, from the permit's issue through "
            "inspection, enforcement and appeal to its termination, and drafts its notice, "
            "unsigned. A step that the ordinance does not allow on its day is refused.\n"
            "With no step, it only gives the standing, the history and the next steps."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for definition in (register(), *step_parameters()):
            self.addParameter(definition)
        self.add_inputs("RULES")
        self.add_file(
            "OUTPUT",
            tr("Notice"),
            tr("PDF (*.pdf)"),
            tr("If the step has one. A copy for Word or LibreOffice is written beside it."),
        )
        self.addOutput(QgsProcessingOutputFile("EDITABLE", tr("Notice as OpenDocument text")))
        self.addOutput(QgsProcessingOutputString("STANDING", tr("Standing")))
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("Standing, in words")))
        self.addOutput(QgsProcessingOutputString("NEXT_STEPS", tr("Steps allowed next")))
        self.add_numbers(
            NUMBER=tr("Number of the entry"),
            OWED=tr("Costs billed and owed, in dollars"),
            BLANKS=tr("Blanks left in the notice"),
        )

    def capture(self, values: PermitValues) -> Request:
        name, party, address, parcel = map(values.text, ("SITE_NAME", "PARTY", "ADDRESS", "PARCEL"))
        return Request(
            values.register(),
            values.path("RULES"),
            Site("", name, party, address, parcel),
            values.boundary(),
            values.entry_fields(),
            values.text("LETTERHEAD"),
        )

    @property
    def inputs(self) -> list[Any]:
        return [self.captured.register]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        request: Request = self.captured
        pdf = self.checked_file("OUTPUT", ".pdf", parameters, context)
        is_recorded = bool(request.boundary or request.fields.keys() & {"step", "corrects"})
        if is_recorded:
            require_room([(pdf.parent, LETTER_BYTES)])
        results, notice = on_python_thread(lambda: _taken(request, feedback))
        self.written = [request.register]
        is_skipped = "OUTPUT" in parameters and not parameters["OUTPUT"]
        if notice is None or is_skipped:
            return results
        from ...gis.desk_files import editable_beside, write_notice

        paths = {"OUTPUT": pdf, "EDITABLE": editable_beside(pdf)}
        # Running the same step again would record it twice.
        entry = say(
            "entry {number} of the register, whose notice ENTRY prints", number=results["NUMBER"]
        )
        with telling_saved(*[entry] if is_recorded else []), staged_files(paths) as aside:
            write_notice(aside["OUTPUT"], aside["EDITABLE"], notice)
        if blanks := notice.blanks:
            feedback.pushWarning(tr("Still to fill in: {blanks}.", blanks=wording.listed(blanks)))
        return results | {"BLANKS": len(blanks)} | {name: str(path) for name, path in paths.items()}


def _taken(request: Request, feedback: QgsProcessingFeedback) -> tuple[Results, "Notice | None"]:
    from ...core.documents.desk.history_words import history_line
    from ...core.documents.desk.notice import build_notice
    from ...core.documents.desk.notice_bodies import NOTICES
    from ...core.formats.rule_file import load_rules
    from ...core.permit.next_steps import next_steps
    from ...core.permit.standing import standing_on

    rules, notes, day = load_rules(request.rules_path), Notes(), date.today()
    site, entry = _recorded(request, rules, notes)
    log_notes(notes, feedback)
    if entry is None:
        day = request.fields.get("day", day)
    now = standing_on(site, day)
    allowed = next_steps(now, site, rules)
    history = (history_line(each, site, rules) for each in site.entries)
    for line in (*history, now.summary, say("Allowed next:"), *(each.words for each in allowed)):
        feedback.pushInfo(shown(line))
    results = {
        "STANDING": now.state.value,
        "SUMMARY": str(now.summary),
        "NEXT_STEPS": ",".join(each.step for each in allowed),
        "NUMBER": entry and entry.number,
        "OWED": now.costs.owed,
    }
    if entry is None or entry.is_withdrawal or entry.step not in NOTICES:
        return results, None
    return results, build_notice(site, entry, rules, request.letterhead)


def _recorded(request: Request, rules: "Rules", notes: Notes) -> tuple[Site, Entry | None]:
    """The site, and the entry that was added or asked for."""
    from ...core.formats.desk.permits import read_sites, record
    from ...core.permit.recording import entry_numbered, site_named
    from ...gis.permit_sites import enter_site

    path, given, fields = request.register, request.site, request.fields
    entry = None
    if "corrects" in fields:
        original = entry_numbered(site_named(read_sites(path), given.name), fields["corrects"])
        entry = _corrected(original, fields)
    elif "step" in fields and not fields.keys() & {"reason", "is_withdrawal"}:
        if "day" not in fields:
            notes.assume(say("The step was taken today."))
        entry = replace(Entry(fields["step"], date.today()), **fields)
    elif fields.keys() & {"reason", "is_withdrawal"}:
        raise InputError(say("REASON and WITHDRAW are of an entry: give its number as CORRECTS."))
    elif fields.keys() - {"day", "about", "official", "official_title"}:
        raise InputError(say("No step is chosen, so nothing would be recorded: choose a STEP."))
    if request.boundary:
        site = enter_site(path, given, request.boundary, entry, rules, notes)
        return site, next(iter(site.entries), None)
    if given.party or given.address or given.parcel:
        raise InputError(
            say("PARTY, ADDRESS and PARCEL are for a new site: give its BOUNDARY, or omit them.")
        )
    if entry:
        site = record(path, given.name, entry, rules, notes)
        return site, site.entries[-1]
    site = site_named(read_sites(path), given.name)
    return site, entry_numbered(site, fields["about"]) if "about" in fields else None


def _corrected(original: Entry, fields: dict[str, Any]) -> Entry:
    """What is not given again stays as it was, unless the step itself was the mistake."""
    if fields.get("step", original.step) is not original.step:
        original = Entry(original.step, original.day, original.official, original.official_title)
    return replace(replace(original, reason=""), **fields)
