"""The register's sites and their permits, with the dialogs that add a step or a site to it."""

from datetime import date
from functools import partial
from html import escape

from qgis.core import QgsGeometry, QgsVectorLayer
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QListWidgetItem, QMenu, QTreeWidgetItem

from ...core.documents.village.layers import VISITS_LAYER
from ...core.documents.village.permits import NOTICES, UNTIL_WORDS, history_line
from ...core.errors import InputError, PlannerError
from ...core.model.dates import parse_date_parameter
from ...core.model.rules import Rules
from ...core.text import joined, message
from ...core.village.permits.history import (
    MAX_DOLLARS,
    AppealOutcome,
    PermitEntry,
    RegisteredSite,
    StepKind,
    permit_after,
)
from ...core.village.permits.step_validation import FIELD_LABELS
from ...core.village.permits.steps import (
    STEP_SPECS,
    VisitsDue,
    VisitStatus,
    appealable_entries,
    describe_step,
    next_steps,
    stop_work_grounds,
)
from ...gis.project import layers_of, show_own_layer
from ...gis.read.layer_inputs import BoundaryInput
from ...gis.translation import tr
from ...workflows.permits import write_visits
from ...workflows.village_folder import (
    VillageFolder,
    draft_notice,
    list_sites,
    register_site,
    save_permit_entry,
)
from .. import preferences
from ..messages import Level, panel_text, show_message, showing_errors
from ..widgets import (
    ICON_INFO,
    ICON_MET,
    ICON_NOT_MET,
    ICON_WARNING,
    FormDialog,
    icon,
    stretch_first_column,
)
from . import village_settings
from .session import ReviewPage, ReviewSession

# Room for the labels on the map, as a multiple of the sites' extent.
AROUND_ALL, AROUND_ONE = 1.5, 3
# A permit's conditions would otherwise fill the list of its history.
MAX_ENTRY_LETTERS = 200
STATUS_ICONS = {
    VisitStatus.OVERDUE: ICON_NOT_MET,
    VisitStatus.DUE: ICON_WARNING,
    VisitStatus.NO_PERMIT: ICON_INFO,
    VisitStatus.LAPSED: ICON_INFO,
    VisitStatus.VISITED: ICON_MET,
}
TEXT_LABELS = {
    StepKind.ISSUE: message("Added conditions"),
    StepKind.AMENDMENT_REQUIRED: message("Changes needed"),
    StepKind.REVOCATION: message("Reasons"),
    StepKind.NOTICE_OF_INTENT: message("The work"),
    StepKind.WORK_DONE: message("The work"),
    **dict.fromkeys(
        (StepKind.INSPECTION, StepKind.NOTICE_TO_CEASE, StepKind.STOP_WORK, StepKind.TERMINATION),
        message("What was found"),
    ),
}
# The reviewer's name is not filled in for a step that one of these takes.
NOT_THE_REVIEWER = (
    "responsible_party",
    "aggrieved",
    "board_of_appeals",
    "court",
    "clerk",
    "attorney",
)
CHOICE_FIELDS = ("ground", "outcome", "about")


class PermitsPage(ReviewPage):
    """Lists the register's sites, and records steps in the history of the one that is selected."""

    FORM = "village_permits"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._visits: list[VisitsDue] = []
        self.next_step.setMenu(QMenu(self))
        self.next_step.menu().setToolTipsVisible(True)
        stretch_first_column(self.sites.header())
        self.sites.currentItemChanged.connect(self._describe)
        self.sites.itemActivated.connect(lambda: self._show_on_map(only=self._site))
        self.history.currentRowChanged.connect(self._enable_buttons)
        self.show_map.clicked.connect(lambda: self._show_on_map(only=None))
        self.add_site.clicked.connect(self._add_site)
        self.correct.clicked.connect(self._correct)
        self.draft.clicked.connect(self._draft_notice)

    def refresh(self) -> None:
        """Reads the register again, since another window may have added to it."""
        if self.isVisible():
            was, row = self._site, self.history.currentRow()
            self._load(was.site_id if was else "")
            if self._site == was:
                self.history.setCurrentRow(row)

    @property
    def _selected(self) -> VisitsDue | None:
        index = self.sites.indexOfTopLevelItem(self.sites.currentItem())
        return self._visits[index] if index >= 0 else None

    @property
    def _site(self) -> RegisteredSite | None:
        return self._selected.site if self._selected else None

    @property
    def _entry(self) -> PermitEntry | None:
        """The selected one, unless it has been corrected or withdrawn."""
        site, row = self._site, self.history.currentRow()
        if site is None or row < 0:
            return None
        return next((e for e in site.current if e.number == site.entries[row].number), None)

    def _load(self, selected_id: str) -> None:
        self.sites.blockSignals(True)
        self.sites.clear()
        self._visits = []
        self.summary.setText(tr("The register has no site yet. An overlay enters one."))
        try:
            folder = village_settings.folder()
            self._visits, self._rules = list_sites(folder, preferences.rules_path())
            self._update_map(folder)
        except PlannerError as error:
            self.summary.setText(panel_text(error.message))
        for visits in self._visits:
            row = _site_row(visits)
            self.sites.addTopLevelItem(row)
            if visits.site.site_id == selected_id or self.sites.currentItem() is None:
                self.sites.setCurrentItem(row)
        self.sites.blockSignals(False)
        self._describe()

    def _describe(self) -> None:
        visits, menu = self._selected, self.next_step.menu()
        self.history.clear()
        menu.clear()
        if visits is not None:
            site, rules = visits.site, self._rules
            self.summary.setText(panel_text(_site_summary(visits)))
            current = {entry.number for entry in site.current}
            for entry in site.entries:
                self.history.addItem(row := _history_row(history_line(entry, site, rules)))
                if entry.number not in current:
                    row.setForeground(self.palette().placeholderText())
            self.history.setCurrentRow(self.history.count() - 1)
            for each in next_steps(visits.permit, site, rules):
                text = f"{panel_text(each.rule.title)}…\t{each.rule.clause}".replace("&", "&&")
                action = menu.addAction(text, partial(self._ask_for_step, each.step, None))
                action.setToolTip(panel_text(each.sentence))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        entry = self._entry
        self.next_step.setEnabled(self._site is not None)
        self.show_map.setEnabled(bool(self._visits))
        self.correct.setEnabled(entry is not None)
        self.draft.setEnabled(entry is not None and entry.step in NOTICES)

    def _ask_for_step(self, step: StepKind, corrected: PermitEntry | None) -> None:
        if (site := self._site) is not None:
            dialog = StepDialog(self, site, step, self._rules, corrected)
            dialog.finished.connect(self.refresh)
            dialog.open()

    def _correct(self) -> None:
        if (entry := self._entry) is not None:
            self._ask_for_step(entry.step, entry)

    def _add_site(self) -> None:
        with showing_errors(self.session.bar):
            dialog = SiteDialog(self)
            dialog.entered.connect(self._load)
            dialog.open()

    def _draft_notice(self) -> None:
        site, entry = self._site, self._entry
        if site is None or entry is None:
            return
        with showing_errors(self.session.bar):
            letterhead, extension = (
                village_settings.setting("letterhead"),
                village_settings.copy_extension(),
            )
            notice = draft_notice(
                village_settings.folder(), site, entry, self._rules, letterhead, extension
            )
            pdf, copy = notice.paths["OUTPUT"], notice.paths["EDITABLE"]
            wrote = message("Wrote '{file}', and '{copy}' to edit.", file=pdf.name, copy=copy.name)
            blanks = message("Blanks to fill in: {count}.", count=len(notice.blanks))
            show_message(self.session.bar, joined([wrote, blanks]), Level.Success, pdf)

    def _update_map(self, folder: VillageFolder) -> None:
        """If the project shows the visits, the map is never behind the list."""
        layer = layers_of(self.session.project, folder.visits_map).get(VISITS_LAYER)
        if layer and folder.register.exists():
            write_visits(folder.register, self._visits, folder.visits_map)
            layer.reload()
            layer.triggerRepaint()

    def _show_on_map(self, only: RegisteredSite | None) -> None:
        self.refresh()
        iface, project = self.session.iface, self.session.project
        with showing_errors(self.session.bar):
            folder = village_settings.folder()
            write_visits(folder.register, self._visits, folder.visits_map)
            layer = show_own_layer(project, folder.visits_map, VISITS_LAYER, tr("Site visits"))
            layer.setReadOnly(True)
            if node := project.layerTreeRoot().findLayer(layer):
                node.setExpanded(True)
            if not project.crs().isValid():
                project.setCrs(layer.crs())
            sites = [only] if only else [each.site for each in self._visits if each.status]
            if shapes := [QgsGeometry.fromWkt(site.shape.wkt) for site in sites if site.shape]:
                extent = QgsGeometry.collectGeometry(shapes).boundingBox()
                extent.scale(AROUND_ONE if len(shapes) == 1 else AROUND_ALL)
                self.session.zoom_to_extent(extent, layer.crs())
            else:
                iface.mapCanvas().refresh()


def _site_row(visits: VisitsDue) -> QTreeWidgetItem:
    state = panel_text(visits.permit.state.label)
    row = QTreeWidgetItem([visits.site.name, state, visits.due.isoformat() if visits.due else ""])
    if visits.status:
        row.setIcon(0, icon(STATUS_ICONS[visits.status]))
        row.setToolTip(2, panel_text(visits.status.label))
    return row


def _history_row(line: str) -> QListWidgetItem:
    if len(text := panel_text(line)) <= MAX_ENTRY_LETTERS:
        return QListWidgetItem(text)
    row = QListWidgetItem(f"{text[:MAX_ENTRY_LETTERS].rsplit(maxsplit=1)[0]}…")
    row.setToolTip("".join(f"<p>{escape(each)}</p>" for each in text.splitlines()))
    return row


def _site_summary(visits: VisitsDue) -> str:
    sentences = [visits.permit.summary]
    if visits.status is VisitStatus.OVERDUE:
        sentences.append(message("A visit was due by {day}.", day=visits.due))
    elif visits.status is VisitStatus.DUE:
        owed = message("Visits owed by {day}: {count}.", day=visits.due, count=visits.owed)
        sentences.append(owed)
    if visits.last:
        sentences.append(message("Last visited {day}.", day=visits.last))
    return joined(sentences)


class RegisterDialog(FormDialog):
    """OK saves. If that is refused it stays open, with what was typed and the whole reason."""

    def __init__(self, page: ReviewPage) -> None:
        super().__init__(page)
        self.session = page.session
        self.refusal.hide()

    def save(self) -> None:
        """Passes what was typed to a workflow, which raises to refuse it."""
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self.save()
        except PlannerError as error:
            self.refusal.setText(panel_text(error.message))
            self.refusal.show()
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            super().accept()


class StepDialog(RegisterDialog):
    """Asks for one step of a permit's history, with only the fields that its kind takes."""

    FORM = "village_step"

    def __init__(
        self,
        page: ReviewPage,
        site: RegisteredSite,
        step: StepKind,
        rules: Rules,
        corrected: PermitEntry | None,
    ) -> None:
        super().__init__(page)
        self._site, self._step, self._rules, self._corrected = site, step, rules, corrected
        self.setWindowTitle(site.name)
        self.heading.setText(panel_text(describe_step(step, rules).sentence))
        self.text_label.setText(panel_text(TEXT_LABELS.get(step, message("Particulars"))))
        self.until_label.setText(panel_text(UNTIL_WORDS.get(step, "")))
        self.amount.setMaximum(MAX_DOLLARS)
        self._list_choices()
        unused = [name for name in FIELD_LABELS if name not in STEP_SPECS[step].takes]
        for name in unused if corrected else [*unused, "reason"]:
            # Taken out too, since a hidden row keeps its spacing.
            self.rows.takeRow(getattr(self, name))
            self.show_field(name, False)
        self.withdraw.setVisible(corrected is not None)
        signer = village_settings.setting("reviewer"), village_settings.setting("reviewer_title")
        if STEP_SPECS[step].who in NOT_THE_REVIEWER:
            signer = "", ""
        if step is StepKind.ISSUE and site.conditions:
            already = tr("The approval's own come first: {conditions}", conditions=site.conditions)
            self.text.setPlaceholderText(already)
        self._fill(corrected or PermitEntry(step, date.today(), *signer))

    def save(self) -> None:
        """Records the step, and shows any warning on it in QGIS's message bar."""
        until, rate_percent = self.until.text().strip(), self.interest_percent.value()
        typed = {
            "until": parse_date_parameter(until, message("The last day")) if until else None,
            "amount": self.amount.value() or None,
            "interest_percent": None if rate_percent < 0 else rate_percent,
            **{name: getattr(self, name).currentData() for name in CHOICE_FIELDS},
        }
        entry = PermitEntry(
            self._step,
            parse_date_parameter(self.day.text(), message("The date")),
            self.official.text().strip(),
            self.official_title.text().strip(),
            self.text.toPlainText().strip(),
            corrects=self._corrected.number if self._corrected else None,
            reason=self.reason.text().strip(),
            is_withdrawal=self.withdraw.isChecked(),
            **{name: typed[name] for name in STEP_SPECS[self._step].takes},
        )
        notes = save_permit_entry(village_settings.folder(), self._site, entry, self._rules)
        self.session.warn(notes.warnings)

    def _list_choices(self) -> None:
        """No ground and no outcome is chosen for the official."""
        site, rules, corrected = self._site, self._rules, self._corrected
        earlier = site.before(corrected.number) if corrected else site.current
        permit, is_appeal = permit_after(earlier, date.today()), self._step is StepKind.APPEAL
        self.ground.addItem("", None)
        for ground in stop_work_grounds(permit):
            rule = rules.stop_work_grounds[ground]
            self.ground.addItem(f"{rule.clause}: {panel_text(rule.title)}", ground)
        self.outcome.addItem("", None)
        for outcome in AppealOutcome:
            self.outcome.addItem(panel_text(outcome.label), outcome)
        for entry in reversed(appealable_entries(permit) if is_appeal else permit.appeals):
            title = rules.permit_steps[entry.step].title
            text = joined([f"{entry.number}.", entry.day.isoformat(), title])
            self.about.addItem(panel_text(text), entry.number)
        if is_appeal and site.decided:
            self.about.addItem(tr("The decision on the plan"), 0)

    def _fill(self, entry: PermitEntry) -> None:
        self.day.setText(entry.day.isoformat())
        self.official.setText(entry.official)
        self.official_title.setText(entry.official_title)
        self.text.setPlainText(entry.text)
        self.until.setText(entry.until.isoformat() if entry.until else "")
        self.amount.setValue(entry.amount or 0)
        rate = entry.interest_percent
        self.interest_percent.setValue(self.interest_percent.minimum() if rate is None else rate)
        for name in CHOICE_FIELDS:
            box = getattr(self, name)
            # Not `findData`, which cannot compare Python's objects.
            choices = [box.itemData(index) for index in range(box.count())]
            if (value := getattr(entry, name)) in choices:
                box.setCurrentIndex(choices.index(value))


class SiteDialog(RegisterDialog):
    """Enters a site that has made no application, from what is selected on the map."""

    FORM = "village_site"
    entered = pyqtSignal(str)
    """Emitted with the site's id."""

    def __init__(self, page: ReviewPage) -> None:
        layer, folder = page.session.iface.activeLayer(), village_settings.folder()
        if not (isinstance(layer, QgsVectorLayer) and layer.selectedFeatureCount()):
            raise InputError(
                "Nothing is selected in the active layer: select the site's parcels first."
            )
        super().__init__(page)
        shapes = tuple(feature.geometry() for feature in layer.getSelectedFeatures())
        context = self.session.project.transformContext()
        self._folder, self._boundary = folder, BoundaryInput(shapes, layer.crs(), context)

    def save(self) -> None:
        """Enters the site, with the selected features together as its boundary."""
        name, party = self.name.text().strip(), self.party.toPlainText().strip()
        address, parcel = self.address.text().strip(), self.parcel.text().strip()
        site = RegisteredSite("", name, party, address, parcel)
        self.entered.emit(register_site(self._folder, site, self._boundary).site_id)
