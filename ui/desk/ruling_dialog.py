"""Waives a finding, or sets a condition, with who, when and why."""

from datetime import date

from qgis.PyQt.QtWidgets import QWidget

from ...core import wording
from ...core.checks.desk.amending import with_ruling
from ...core.checks.desk.basis import basis_of
from ...core.checks.desk.rulings import STRICTER, stricter_rule
from ...core.errors import InputError
from ...core.model.calendar import date_given
from ...core.model.casefile import Casefile, Ruling, RulingKind
from ...core.model.findings import Finding
from ...core.text import say
from ...processing.text import shown, tr
from . import office
from .dialog import DeskDialog
from .sitting import Sitting


class RulingDialog(DeskDialog):
    FORM = "desk_ruling"

    def __init__(self, sitting: Sitting, parent: QWidget, waived: Finding | None) -> None:
        super().__init__(sitting, parent)
        if sitting.done is None:
            raise RuntimeError("No submittal is open")
        overlay = sitting.done.overlay
        self._waived = waived and overlay.before_waivers[waived.key]
        self._rules = overlay.terms.rules
        self.setWindowTitle(tr("Waiver") if waived else tr("Condition"))
        self.about.setText(shown(waived.summary) if waived else "")
        self.about.setVisible(waived is not None)
        self.who.setText(office.kept("reviewer"))
        self.when.setText(date.today().isoformat())
        self.kind.addItem(
            tr("In words, under {clause}", clause=self._rules.permit_conditions.clause), ""
        )
        for key in STRICTER:
            self.kind.addItem(
                tr("A stricter limit: {rule}", rule=getattr(self._rules, key).title), key
            )
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()

    def amended(self, casefile: Casefile) -> Casefile:
        who, why = self.who.text().strip(), self.why.toPlainText().strip()
        key, words, waived = self.kind.currentData(), self.words.toPlainText().strip(), self._waived
        if not (who and why and (waived or key or words)):
            raise InputError(say("A ruling needs what, who and why: fill them in."))
        signed = who, date_given(self.when.text(), say("The date")), why
        if waived:
            basis = basis_of(waived, casefile.rounds[-1].number)
            ruling = Ruling(
                RulingKind.WAIVER, waived.key, basis.summary, waived.measured, *signed, basis
            )
        elif key:
            # Not the box's own text, which follows the user's locale: the letter is in English.
            rule = getattr(self._rules, key)
            text = f"{rule.title}, {wording.trimmed(self.limit.value())} {rule.unit.word}"
            ruling = Ruling(RulingKind.STRICTER, key, text, self.limit.value(), *signed)
            stricter_rule(self._rules, ruling)
        else:
            ruling = Ruling(RulingKind.CONDITION, "", words, None, *signed)
        return with_ruling(casefile, ruling)

    def _show_kind(self) -> None:
        key, is_condition = self.kind.currentData(), self._waived is None
        shown_now = {"kind": is_condition, "limit": bool(key), "words": is_condition and not key}
        for name, is_shown in shown_now.items():
            getattr(self, name).setVisible(is_shown)
            getattr(self, f"{name}_label").setVisible(is_shown)
        if key:
            rule = getattr(self._rules, key)
            self.limit.setSuffix(f" {shown(rule.unit.word)}")
            self.limit.setValue(rule.limit)
