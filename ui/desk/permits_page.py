"""The register's sites: where each permit stands, its history, and what may be done next."""

from datetime import date
from functools import partial
from html import escape

from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QHeaderView, QListWidgetItem, QMenu, QTreeWidgetItem

from ...core.documents.desk.history_words import history_line
from ...core.documents.desk.notice import build_notice
from ...core.documents.desk.notice_bodies import NOTICES
from ...core.errors import PlannerError
from ...core.formats.desk.permits import read_sites
from ...core.formats.disk_space import telling_saved
from ...core.formats.rule_file import load_rules
from ...core.formats.staging import free_name, staged_files
from ...core.permit.history import Entry, Site, Step
from ...core.permit.next_steps import next_steps
from ...core.permit.standing import STATE_WORDS
from ...core.permit.visits_due import NEED_WORDS, Need, Visits, visits_on
from ...core.text import joined, say
from ...gis.desk_files import editable_beside, write_notice
from ...processing.text import shown, tr
from ..common import BAD, DOUBTFUL, GOOD, UNKNOWN, Level, for_dialogs, icon, reporting, tell
from ..preferences import Preferences
from . import office, visits_map
from .page import DeskPage
from .site_dialog import SiteDialog
from .sitting import Sitting
from .step_dialog import StepDialog

LONGEST_ENTRY = 200
# In the order of the list.
NEED_ICONS = {
    Need.OVERDUE: BAD,
    Need.DUE: DOUBTFUL,
    Need.NO_PERMIT: UNKNOWN,
    Need.LAPSED: UNKNOWN,
    Need.VISITED: GOOD,
    None: "",
}


class PermitsPage(DeskPage):
    FORM = "desk_permits"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._visits: list[Visits] = []
        self.next_step.setMenu(QMenu(self))
        self.next_step.menu().setToolTipsVisible(True)
        header = self.sites.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.sites.currentItemChanged.connect(self._describe)
        self.sites.itemActivated.connect(lambda: self._map(only=self._site))
        self.history.currentRowChanged.connect(self._offer)
        self.show_map.clicked.connect(lambda: self._map(only=None))
        self.add_site.clicked.connect(self._add_site)
        self.correct.clicked.connect(self._correct)
        self.draft.clicked.connect(self._draft)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            was, row = self._site, self.history.currentRow()
            self._load(was.site_id if was else "")
            if self._site == was:
                self.history.setCurrentRow(row)

    @property
    def _chosen(self) -> Visits | None:
        place = self.sites.indexOfTopLevelItem(self.sites.currentItem())
        return self._visits[place] if place >= 0 else None

    @property
    def _site(self) -> Site | None:
        return self._chosen.site if self._chosen else None

    @property
    def _entry(self) -> Entry | None:
        """The selected one, if it stands."""
        site, row = self._site, self.history.currentRow()
        if site is None or row < 0:
            return None
        return next((e for e in site.current if e.number == site.entries[row].number), None)

    def _load(self, site_id: str) -> None:
        """Reads the register again, since another window may have added to it."""
        self.sites.blockSignals(True)
        self.sites.clear()
        self._visits, trouble = [], tr("The register has no site yet. An overlay enters one.")
        try:
            self._rules = load_rules(Preferences.load().rules_path)
            path, today = office.register(), date.today()
            sites = read_sites(path) if path.exists() else []
            found = (visits_on(site, today, self._rules) for site in sites)
            self._visits = sorted(found, key=lambda each: list(NEED_ICONS).index(each.need))
            visits_map.renew(self.sitting.project, path, self._visits)
        except PlannerError as error:
            trouble = for_dialogs(error.message)
        for visits in self._visits:
            due = visits.due.isoformat() if visits.due else ""
            item = QTreeWidgetItem(
                [visits.site.name, shown(STATE_WORDS[visits.standing.state]), due]
            )
            item.setIcon(0, icon(NEED_ICONS[visits.need]))
            item.setToolTip(2, shown(NEED_WORDS[visits.need]) if visits.need else "")
            self.sites.addTopLevelItem(item)
            if visits.site.site_id == site_id or self.sites.currentItem() is None:
                self.sites.setCurrentItem(item)
        self.sites.blockSignals(False)
        self.summary.setText(trouble)
        self._describe()

    def _describe(self) -> None:
        visits, menu = self._chosen, self.next_step.menu()
        self.history.clear()
        menu.clear()
        if visits is not None:
            site, rules = visits.site, self._rules
            self.summary.setText(shown(joined([visits.standing.summary, *_of_visits(visits)])))
            standing = {entry.number for entry in site.current}
            for entry in site.entries:
                item = QListWidgetItem(self.history)
                _set_briefly(item, shown(history_line(entry, site, rules)))
                if entry.number not in standing:
                    item.setForeground(self.palette().placeholderText())
            self.history.setCurrentRow(self.history.count() - 1)
            for each in next_steps(visits.standing, site, rules):
                text = f"{shown(each.rule.title)}…\t{each.rule.clause}".replace("&", "&&")
                action = menu.addAction(text, partial(self._ask, each.step, None))
                action.setToolTip(shown(each.words))
        self._offer()

    def _offer(self) -> None:
        entry = self._entry
        self.next_step.setEnabled(self._site is not None)
        self.show_map.setEnabled(bool(self._visits))
        self.correct.setEnabled(entry is not None)
        self.draft.setEnabled(entry is not None and entry.step in NOTICES)

    def _ask(self, step: Step, original: Entry | None) -> None:
        if (site := self._site) is not None:
            dialog = StepDialog(self, self.sitting.bar, site, step, self._rules, original)
            dialog.finished.connect(self.refresh)
            dialog.open()

    def _correct(self) -> None:
        if (entry := self._entry) is not None:
            self._ask(entry.step, entry)

    def _add_site(self) -> None:
        with reporting(self.sitting.bar):
            dialog = SiteDialog(self, self.sitting.iface)
            dialog.entered.connect(self._load)
            dialog.open()

    def _map(self, only: Site | None) -> None:
        self.refresh()
        with reporting(self.sitting.bar):
            visits_map.show(self.sitting.iface, office.register(), self._visits, only)

    def _draft(self) -> None:
        site, entry = self._site, self._entry
        if site is None or entry is None:
            return
        with reporting(self.sitting.bar):
            notice = build_notice(site, entry, self._rules, office.kept("letterhead"))
            folder = office.reviews_folder() / (office.folder_name(site.name) or "notices")
            pdf = free_name(folder / f"{entry.day}_{entry.step}.pdf")
            paths = {"PDF": pdf, "EDITABLE": editable_beside(pdf)}
            recorded = say("entry {number} of the register", number=entry.number)
            with telling_saved(recorded), staged_files(paths) as aside:
                write_notice(aside["PDF"], aside["EDITABLE"], notice)
            text = say(
                "Wrote '{file}', and '{copy}' to edit.", file=pdf.name, copy=paths["EDITABLE"].name
            )
            blanks = say("Blanks to fill in: {count}.", count=len(notice.blanks))
            tell(self.sitting.bar, joined([text, blanks]), Level.Success, pdf)


def _set_briefly(item: QListWidgetItem, text: str) -> None:
    """A permit's conditions would otherwise fill the list."""
    is_long = len(text) > LONGEST_ENTRY
    item.setText(f"{text[:LONGEST_ENTRY].rsplit(maxsplit=1)[0]}…" if is_long else text)
    item.setToolTip("".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if is_long))


def _of_visits(visits: Visits) -> list[str]:
    lines: list[str] = []
    if visits.need is Need.OVERDUE:
        lines.append(say("A visit was due by {day}.", day=visits.due))
    elif visits.need is Need.DUE:
        lines.append(say("Visits owed by {day}: {count}.", day=visits.due, count=visits.owed))
    if visits.last:
        lines.append(say("Last visited {day}.", day=visits.last))
    return lines
