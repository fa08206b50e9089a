"""Records one step of a permit's history, or corrects one.

Enters a site that has made no application, from what is selected on the map.
"""

from datetime import date

from qgis.core import QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface, QgsMessageBar
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QDialog, QWidget

from ...core.documents.village.permit_history import UNTIL_WORDS
from ...core.errors import InputError, PlannerError
from ...core.model.dates import parse_date_parameter
from ...core.model.notes import Notes
from ...core.model.rules import Rules
from ...core.storage.register import record_permit_step
from ...core.storage.rule_file import load_rules
from ...core.text import joined, message
from ...core.village.permits.history import (
    APPEAL_OUTCOME_TITLES,
    MAX_DOLLARS,
    PermitEntry,
    RegisteredSite,
    StepKind,
    permit_after,
)
from ...core.village.permits.step_validation import FIELD_LABELS
from ...core.village.permits.steps import (
    STEP_SPECS,
    appealable_entries,
    describe_step,
    stop_work_grounds,
)
from ...gis.read.layer_inputs import BoundaryInput
from ...gis.translation import shown, tr
from ...workflows.permits import enter_site
from ..messages import Level, panel_text, show_message
from ..widgets import load_form
from . import office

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
NOT_THE_REVIEWER = (
    "responsible_party",
    "aggrieved",
    "board_of_appeals",
    "court",
    "clerk",
    "attorney",
)


class PermitDialog(QDialog):
    """OK saves. If that is refused it stays open, with what was typed and the whole reason."""

    def __init__(self, parent: QWidget, form: str) -> None:
        super().__init__(parent)
        load_form(form, self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.refusal.hide()
        self.buttons.accepted.connect(self._try)
        self.buttons.rejected.connect(self.reject)

    def save(self) -> None:
        raise NotImplementedError

    def _try(self) -> None:
        try:
            self.save()
        except PlannerError as error:
            self.refusal.setText(panel_text(error.message))
            self.refusal.show()
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            self.accept()


class StepDialog(PermitDialog):
    def __init__(
        self,
        parent: QWidget,
        bar: QgsMessageBar,
        site: RegisteredSite,
        step: StepKind,
        rules: Rules,
        original: PermitEntry | None,
    ) -> None:
        super().__init__(parent, "desk_step")
        self._bar, self._site, self._step, self._rules = bar, site, step, rules
        self._original = original
        self.setWindowTitle(site.name)
        self.heading.setText(shown(describe_step(step, rules).sentence))
        self.text_label.setText(shown(TEXT_LABELS.get(step, message("Particulars"))))
        self.until_label.setText(shown(UNTIL_WORDS.get(step, "")))
        self.amount.setMaximum(MAX_DOLLARS)
        self._list_choices()
        rows = {name: name in STEP_SPECS[step].takes for name in FIELD_LABELS}
        for name, is_shown in (rows | {"reason": original is not None}).items():
            if not is_shown:
                # Taken out too, since a hidden row keeps its spacing.
                self.rows.takeRow(getattr(self, name))
                getattr(self, name).hide()
                getattr(self, f"{name}_label").hide()
        self.withdraw.setVisible(original is not None)
        signer = office.setting("reviewer"), office.setting("reviewer_title")
        if STEP_SPECS[step].who in NOT_THE_REVIEWER:
            signer = "", ""
        if step is StepKind.ISSUE and site.conditions:
            already = tr("The approval's own come first: {conditions}", conditions=site.conditions)
            self.text.setPlaceholderText(already)
        self._fill(original or PermitEntry(step, date.today(), *signer))

    def save(self) -> None:
        until = self.until.text().strip()
        rate = self.interest_percent.value()
        given = {
            "until": parse_date_parameter(until, message("The last day")) if until else None,
            "amount": self.amount.value() or None,
            "interest_percent": None if rate < 0 else rate,
            **{name: getattr(self, name).currentData() for name in ("ground", "outcome", "about")},
        }
        entry = PermitEntry(
            self._step,
            parse_date_parameter(self.day.text(), message("The date")),
            self.official.text().strip(),
            self.official_title.text().strip(),
            self.text.toPlainText().strip(),
            corrects=self._original.number if self._original else None,
            reason=self.reason.text().strip(),
            is_withdrawal=self.withdraw.isChecked(),
            **{name: given[name] for name in STEP_SPECS[self._step].takes},
        )
        record_permit_step(
            office.register(), self._site.site_id, entry, self._rules, notes := Notes()
        )
        for warning in notes.warnings:
            show_message(self._bar, warning, Level.Warning)

    def _list_choices(self) -> None:
        """No ground and no outcome is chosen for the official."""
        site, rules, original = self._site, self._rules, self._original
        now = permit_after(site.before(original.number) if original else site.current, date.today())
        self.ground.addItem("", None)
        for ground in stop_work_grounds(now):
            rule = rules.stop_work_grounds[ground]
            self.ground.addItem(f"{rule.clause}: {shown(rule.title)}", ground)
        self.outcome.addItem("", None)
        for outcome, words in APPEAL_OUTCOME_TITLES.items():
            self.outcome.addItem(shown(words), outcome)
        for entry in reversed(
            appealable_entries(now) if self._step is StepKind.APPEAL else now.appeals
        ):
            title = rules.permit_steps[entry.step].title
            words = joined([f"{entry.number}.", entry.day.isoformat(), title])
            self.about.addItem(shown(words), entry.number)
        if self._step is StepKind.APPEAL and site.decided:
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
        for name in ("ground", "outcome", "about"):
            box = getattr(self, name)
            choices = [box.itemData(place) for place in range(box.count())]
            if (value := getattr(entry, name)) in choices:
                box.setCurrentIndex(choices.index(value))


class SiteDialog(PermitDialog):
    entered = pyqtSignal(str)

    def __init__(self, parent: QWidget, iface: QgisInterface) -> None:
        layer, register = iface.activeLayer(), office.register()
        if not (isinstance(layer, QgsVectorLayer) and layer.selectedFeatureCount()):
            raise InputError(
                message("Nothing is selected in the active layer: select the site's parcels first.")
            )
        super().__init__(parent, "desk_site")
        shapes = tuple(feature.geometry() for feature in layer.getSelectedFeatures())
        self._boundary = BoundaryInput(
            shapes, layer.crs(), QgsProject.instance().transformContext()
        )
        self._register = register

    def save(self) -> None:
        address, parcel = self.address.text().strip(), self.parcel.text().strip()
        site = RegisteredSite(
            "", self.name.text().strip(), self.party.toPlainText().strip(), address, parcel
        )
        site = enter_site(self._register, site, self._boundary, None, load_rules(), Notes())
        self.entered.emit(site.site_id)
