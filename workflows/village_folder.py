"""The folder in which the panel keeps a village's work, and what is done to the register there.

    register.gpkg                 every site, with its permit's history
    site_visits.gpkg              a map of the visits that are due
    <application>/review.gpkg     one application's review, beside its reports, letters and notices

It is never a submittal's own folder, where a review file could have come with the plan.
"""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ..core.documents.village.layers import VISITS_LAYER
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar, parse_date_parameter
from ..core.model.notes import Notes
from ..core.model.rules import Rules
from ..core.save_errors import reporting_saved
from ..core.storage.plan_file.saving import read_overview
from ..core.storage.register import REGISTER, record_permit_step
from ..core.storage.rule_file import load_rules
from ..core.storage.staging import free_name
from ..core.text import message
from ..core.village.permits.history import PermitEntry, RegisteredSite
from ..core.village.permits.steps import VisitsDue, VisitStatus
from ..gis.read.layer_inputs import BoundaryInput
from .filing import Filing
from .permits import NoticeFiles, enter_site, find_visits, write_notice

REVIEW_FILE = "review.gpkg"
MAX_NAME_LENGTH = 80
# None is a site that the village need not watch.
MOST_URGENT_FIRST = (
    VisitStatus.OVERDUE,
    VisitStatus.DUE,
    VisitStatus.NO_PERMIT,
    VisitStatus.LAPSED,
    VisitStatus.VISITED,
    None,
)


@dataclass(frozen=True)
class VillageFolder:
    """The names of the village's files under one folder. None of them need exist yet."""

    path: Path

    @property
    def register(self) -> Path:
        """The register of sites and permits."""
        return self.path / "register.gpkg"

    @property
    def visits_map(self) -> Path:
        """The layer of visits that are due, which is derived from the register."""
        return self.path / f"{VISITS_LAYER}.gpkg"

    def applications(self) -> list[str]:
        """Lists the names of the applications that have a review."""
        return sorted(file.parent.name for file in self.path.glob(f"*/{REVIEW_FILE}"))

    def application_folder(self, name: str) -> Path:
        """Returns the folder of the application that was typed or picked."""
        if not folder_name(name):
            raise InputError("The application has no name: type one, or pick one.")
        return self.path / folder_name(name)

    def filing(self, name: str, received: str, calendar: BusinessCalendar) -> Filing:
        """Returns where an application is filed, with any day of receipt that was typed."""
        review_file = self.application_folder(name) / REVIEW_FILE
        day = parse_date_parameter(received, message("The date received")) if received else None
        return Filing(review_file, self.register, day, calendar)


def folder_name(text: str) -> str:
    """Makes a folder's name of a project's, which the applicant chose, so that it leads nowhere."""
    return " ".join(re.sub(r"[^\w()&,'#-]+", " ", text).split())[:MAX_NAME_LENGTH].strip()


def suggest_application(plan: Path) -> str:
    """Names an application after its project, so that a resubmittal finds its earlier review."""
    return folder_name(read_overview(plan).paperwork.fact("project_name") or plan.stem)


def require_register(folder: VillageFolder) -> Path:
    """Returns the register's path, once the file has been found safe to load into a project."""
    with REGISTER.reading(folder.register):
        return folder.register


def list_sites(folder: VillageFolder, rules_path: Path | None) -> tuple[list[VisitsDue], Rules]:
    """Returns the register's sites as of today, the most urgent first, with the rules applied."""
    rules = load_rules(rules_path)
    sites = find_visits(folder.register, date.today(), rules) if folder.register.exists() else []
    return sorted(sites, key=lambda site: MOST_URGENT_FIRST.index(site.status)), rules


def register_site(
    folder: VillageFolder, site: RegisteredSite, boundary: BoundaryInput
) -> RegisteredSite:
    """Enters a site that has made no application, and returns it with its id."""
    return enter_site(folder.register, site, boundary, None, load_rules(), Notes())


def save_permit_entry(
    folder: VillageFolder, site: RegisteredSite, entry: PermitEntry, rules: Rules
) -> Notes:
    """Adds a step or a correction to a site's history, if the ordinance allows it."""
    notes = Notes()
    record_permit_step(folder.register, site.site_id, entry, rules, notes)
    return notes


def draft_notice(
    folder: VillageFolder,
    site: RegisteredSite,
    entry: PermitEntry,
    rules: Rules,
    letterhead: str,
    copy_extension: str,
) -> NoticeFiles:
    """Writes the notice of a recorded step into the site's folder, beside any earlier draft."""
    site_folder = folder.path / (folder_name(site.name) or "notices")
    pdf = free_name(site_folder / f"{entry.day}_{entry.step}.pdf")
    with reporting_saved(message("entry {number} of the register", number=entry.number)):
        return write_notice(site, entry, rules, letterhead, pdf, copy_extension)
