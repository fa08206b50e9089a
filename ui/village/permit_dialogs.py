"""The dialogs that add to the register: a step in a permit's history, or a site."""

from datetime import date

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import pyqtSignal

from ...core.documents.village.permits import UNTIL_WORDS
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
    appealable_entries,
    describe_step,
    stop_work_grounds,
)
from ...gis.read.layer_inputs import BoundaryInput
from ...gis.translation import tr
from ...workflows.village_folder import register_site, save_permit_entry
from ..messages import panel_text
from ..widgets import FormDialog
from . import office
from .session import ReviewPage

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
        signer = office.setting("reviewer"), office.setting("reviewer_title")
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
        notes = save_permit_entry(office.folder(), self._site, entry, self._rules)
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
        layer, folder = page.session.iface.activeLayer(), office.folder()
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
