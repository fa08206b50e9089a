"""Shows on the map which sites need a visit.

The register's sites: where each permit stands, its history, and what may be done next.
"""

from datetime import date
from functools import partial
from html import escape
from pathlib import Path

from qgis.core import QgsGeometry, QgsProject, QgsReferencedRectangle
from qgis.gui import QgisInterface
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QHeaderView, QListWidgetItem, QMenu, QTreeWidgetItem

from ...core.documents.layers.village import VISITS_LAYER
from ...core.documents.village.notices import NOTICES
from ...core.documents.village.permit_history import history_line
from ...core.errors import PlannerError
from ...core.save_errors import reporting_saved
from ...core.storage.rule_file import load_rules
from ...core.storage.staging import free_name
from ...core.text import joined, message
from ...core.village.permits.history import (
    PERMIT_STATE_TITLES,
    PermitEntry,
    RegisteredSite,
    StepKind,
)
from ...core.village.permits.steps import next_steps
from ...core.village.permits.visits import VISIT_STATUS_TITLES, VisitsDue, VisitStatus
from ...gis.project import layers_of, show_own_layer
from ...gis.translation import shown, tr
from ...workflows.permits import find_visits, write_notice, write_visits
from ..messages import Level, panel_text, show_message, showing_errors
from ..preferences import Preferences
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_WARNING, icon
from . import office
from .permit_dialogs import SiteDialog, StepDialog
from .session import ReviewPage, ReviewSession

# Room for the labels, as a multiple of the sites' extent.
AROUND_ALL, AROUND_ONE = 1.5, 3


LONGEST_ENTRY = 200
# In the order of the list.
NEED_ICONS = {
    VisitStatus.OVERDUE: ICON_NOT_MET,
    VisitStatus.DUE: ICON_WARNING,
    VisitStatus.NO_PERMIT: ICON_INFO,
    VisitStatus.LAPSED: ICON_INFO,
    VisitStatus.VISITED: ICON_MET,
    None: "",
}


def refresh_visits_layer(project: QgsProject, register: Path, visits: list[VisitsDue]) -> None:
    """If the project shows them, so that the map is never behind the list."""
    if register.exists() and (
        layer := layers_of(project, _visits_file(register)).get(VISITS_LAYER)
    ):
        _write_visits_file(register, visits)
        layer.reload()
        layer.triggerRepaint()


def show_visits_layer(
    iface: QgisInterface, register: Path, visits: list[VisitsDue], only: RegisteredSite | None
) -> None:
    project = QgsProject.instance()
    layer = show_own_layer(
        project, _write_visits_file(register, visits), VISITS_LAYER, tr("Site visits")
    )
    layer.setReadOnly(True)
    if node := project.layerTreeRoot().findLayer(layer):
        node.setExpanded(True)
    if not project.crs().isValid():
        project.setCrs(layer.crs())
    sites = [only] if only else [each.site for each in visits if each.status]
    shapes = [QgsGeometry.fromWkt(site.shape.wkt) for site in sites if site.shape]
    if shapes:
        extent = QgsGeometry.collectGeometry(shapes).boundingBox()
        extent.scale(AROUND_ONE if len(shapes) == 1 else AROUND_ALL)
        iface.mapCanvas().setReferencedExtent(QgsReferencedRectangle(extent, layer.crs()))
    iface.mapCanvas().refresh()


def _visits_file(register: Path) -> Path:
    return register.with_name(f"{VISITS_LAYER}.gpkg")


def _write_visits_file(register: Path, visits: list[VisitsDue]) -> Path:
    write_visits(register, visits, _visits_file(register))
    return _visits_file(register)


class PermitsPage(ReviewPage):
    FORM = "desk_permits"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._visits: list[VisitsDue] = []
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
    def _chosen(self) -> VisitsDue | None:
        place = self.sites.indexOfTopLevelItem(self.sites.currentItem())
        return self._visits[place] if place >= 0 else None

    @property
    def _site(self) -> RegisteredSite | None:
        return self._chosen.site if self._chosen else None

    @property
    def _entry(self) -> PermitEntry | None:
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
            found = find_visits(path, today, self._rules) if path.exists() else []
            self._visits = sorted(found, key=lambda each: list(NEED_ICONS).index(each.status))
            refresh_visits_layer(self.session.project, path, self._visits)
        except PlannerError as error:
            trouble = panel_text(error.message)
        for visits in self._visits:
            due = visits.due.isoformat() if visits.due else ""
            item = QTreeWidgetItem(
                [visits.site.name, shown(PERMIT_STATE_TITLES[visits.permit.state]), due]
            )
            item.setIcon(0, icon(NEED_ICONS[visits.status]))
            item.setToolTip(2, shown(VISIT_STATUS_TITLES[visits.status]) if visits.status else "")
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
            self.summary.setText(shown(joined([visits.permit.summary, *_of_visits(visits)])))
            standing = {entry.number for entry in site.current}
            for entry in site.entries:
                item = QListWidgetItem(self.history)
                _set_briefly(item, shown(history_line(entry, site, rules)))
                if entry.number not in standing:
                    item.setForeground(self.palette().placeholderText())
            self.history.setCurrentRow(self.history.count() - 1)
            for each in next_steps(visits.permit, site, rules):
                text = f"{shown(each.rule.title)}…\t{each.rule.clause}".replace("&", "&&")
                action = menu.addAction(text, partial(self._ask, each.step, None))
                action.setToolTip(shown(each.sentence))
        self._offer()

    def _offer(self) -> None:
        entry = self._entry
        self.next_step.setEnabled(self._site is not None)
        self.show_map.setEnabled(bool(self._visits))
        self.correct.setEnabled(entry is not None)
        self.draft.setEnabled(entry is not None and entry.step in NOTICES)

    def _ask(self, step: StepKind, original: PermitEntry | None) -> None:
        if (site := self._site) is not None:
            dialog = StepDialog(self, self.session.bar, site, step, self._rules, original)
            dialog.finished.connect(self.refresh)
            dialog.open()

    def _correct(self) -> None:
        if (entry := self._entry) is not None:
            self._ask(entry.step, entry)

    def _add_site(self) -> None:
        with showing_errors(self.session.bar):
            dialog = SiteDialog(self, self.session.iface)
            dialog.entered.connect(self._load)
            dialog.open()

    def _map(self, only: RegisteredSite | None) -> None:
        self.refresh()
        with showing_errors(self.session.bar):
            show_visits_layer(self.session.iface, office.register(), self._visits, only)

    def _draft(self) -> None:
        site, entry = self._site, self._entry
        if site is None or entry is None:
            return
        with showing_errors(self.session.bar):
            folder = office.reviews_folder() / (office.folder_name(site.name) or "notices")
            pdf = free_name(folder / f"{entry.day}_{entry.step}.pdf")
            recorded = message("entry {number} of the register", number=entry.number)
            with reporting_saved(recorded):
                notice = write_notice(
                    site,
                    entry,
                    self._rules,
                    office.setting("letterhead"),
                    pdf,
                    office.copy_extension(),
                )
            text = message(
                "Wrote '{file}', and '{copy}' to edit.",
                file=pdf.name,
                copy=notice.paths["EDITABLE"].name,
            )
            blanks = message("Blanks to fill in: {count}.", count=len(notice.blanks))
            show_message(self.session.bar, joined([text, blanks]), Level.Success, pdf)


def _set_briefly(item: QListWidgetItem, text: str) -> None:
    """A permit's conditions would otherwise fill the list."""
    is_long = len(text) > LONGEST_ENTRY
    item.setText(f"{text[:LONGEST_ENTRY].rsplit(maxsplit=1)[0]}…" if is_long else text)
    item.setToolTip("".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if is_long))


def _of_visits(visits: VisitsDue) -> list[str]:
    lines: list[str] = []
    if visits.status is VisitStatus.OVERDUE:
        lines.append(message("A visit was due by {day}.", day=visits.due))
    elif visits.status is VisitStatus.DUE:
        lines.append(message("Visits owed by {day}: {count}.", day=visits.due, count=visits.owed))
    if visits.last:
        lines.append(message("Last visited {day}.", day=visits.last))
    return lines
