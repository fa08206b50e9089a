"""Records one step of a permit's history, or corrects one."""

from datetime import date

from qgis.gui import QgsMessageBar
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QWidget

from ...core.documents.desk.history_words import UNTIL_WORDS
from ...core.errors import PlannerError
from ...core.formats.desk.permits import record
from ...core.model.calendar import date_given
from ...core.model.notes import Notes
from ...core.model.rules import Rules
from ...core.permit.history import MOST_DOLLARS, OUTCOME_WORDS, Entry, Site, Step
from ...core.permit.next_steps import KINDS, appealable, described, grounds
from ...core.permit.recording import FIELD_WORDS
from ...core.permit.standing import standing_after
from ...core.text import joined, say
from ...processing.text import shown, tr
from ..common import Level, for_dialogs, load_form, tell
from . import office

TEXT_LABELS = {
    Step.ISSUE: say("Added conditions"),
    Step.AMENDMENT_REQUIRED: say("Changes needed"),
    Step.REVOCATION: say("Reasons"),
    Step.NOTICE_OF_INTENT: say("The work"),
    Step.WORK_DONE: say("The work"),
    **dict.fromkeys(
        (Step.INSPECTION, Step.NOTICE_TO_CEASE, Step.STOP_WORK, Step.TERMINATION),
        say("What was found"),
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
            self.refusal.setText(for_dialogs(error.message))
            self.refusal.show()
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            self.accept()


class StepDialog(PermitDialog):
    def __init__(
        self,
        parent: QWidget,
        bar: QgsMessageBar,
        site: Site,
        step: Step,
        rules: Rules,
        original: Entry | None,
    ) -> None:
        super().__init__(parent, "desk_step")
        self._bar, self._site, self._step, self._rules = bar, site, step, rules
        self._original = original
        self.setWindowTitle(site.name)
        self.heading.setText(shown(described(step, rules).words))
        self.text_label.setText(shown(TEXT_LABELS.get(step, say("Particulars"))))
        self.until_label.setText(shown(UNTIL_WORDS.get(step, "")))
        self.amount.setMaximum(MOST_DOLLARS)
        self._list_choices()
        rows = {name: name in KINDS[step].takes for name in FIELD_WORDS}
        for name, is_shown in (rows | {"reason": original is not None}).items():
            if not is_shown:
                # Taken out too, since a hidden row keeps its spacing.
                self.rows.takeRow(getattr(self, name))
                getattr(self, name).hide()
                getattr(self, f"{name}_label").hide()
        self.withdraw.setVisible(original is not None)
        signer = office.kept("reviewer"), office.kept("reviewer_title")
        if KINDS[step].who in NOT_THE_REVIEWER:
            signer = "", ""
        if step is Step.ISSUE and site.conditions:
            already = tr("The approval's own come first: {conditions}", conditions=site.conditions)
            self.text.setPlaceholderText(already)
        self._fill(original or Entry(step, date.today(), *signer))

    def save(self) -> None:
        until = self.until.text().strip()
        rate = self.interest_percent.value()
        given = {
            "until": date_given(until, say("The last day")) if until else None,
            "amount": self.amount.value() or None,
            "interest_percent": None if rate < 0 else rate,
            **{name: getattr(self, name).currentData() for name in ("ground", "outcome", "about")},
        }
        entry = Entry(
            self._step,
            date_given(self.day.text(), say("The date")),
            self.official.text().strip(),
            self.official_title.text().strip(),
            self.text.toPlainText().strip(),
            corrects=self._original.number if self._original else None,
            reason=self.reason.text().strip(),
            is_withdrawal=self.withdraw.isChecked(),
            **{name: given[name] for name in KINDS[self._step].takes},
        )
        record(office.register(), self._site.site_id, entry, self._rules, notes := Notes())
        for warning in notes.warnings:
            tell(self._bar, warning, Level.Warning)

    def _list_choices(self) -> None:
        """No ground and no outcome is chosen for the official."""
        site, rules, original = self._site, self._rules, self._original
        now = standing_after(
            site.before(original.number) if original else site.current, date.today()
        )
        self.ground.addItem("", None)
        for ground in grounds(now):
            rule = rules.stop_work_grounds[ground]
            self.ground.addItem(f"{rule.clause}: {shown(rule.title)}", ground)
        self.outcome.addItem("", None)
        for outcome, words in OUTCOME_WORDS.items():
            self.outcome.addItem(shown(words), outcome)
        for entry in reversed(appealable(now) if self._step is Step.APPEAL else now.appeals):
            title = rules.permit_steps[entry.step].title
            words = joined([f"{entry.number}.", entry.day.isoformat(), title])
            self.about.addItem(shown(words), entry.number)
        if self._step is Step.APPEAL and site.decided:
            self.about.addItem(tr("The decision on the plan"), 0)

    def _fill(self, entry: Entry) -> None:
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
