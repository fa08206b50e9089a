"""The figures that the applicant states, and the village's word on the permit and the factors."""

from dataclasses import replace

from qgis.gui import QgsDoubleSpinBox
from qgis.PyQt.QtWidgets import QCheckBox, QWidget

from ...core.checks.desk.remembered import facts_of
from ...core.model.answers import Answers, Exemption, OtherTrigger
from ...core.model.casefile import Casefile
from ...core.model.factors import EVERY_FACTOR
from ...core.model.village import STATED_FIGURES
from ...processing.parameters import parameter
from ...processing.text import shown, tr
from .dialog import DeskDialog
from .sitting import Sitting

NOT_STATED = -1


class TermsDialog(DeskDialog):
    FORM = "desk_terms"

    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(sitting, parent)
        if sitting.done is None:
            raise RuntimeError("No submittal is open")
        self._terms = terms = sitting.done.overlay.terms
        self.stated = {name: QgsDoubleSpinBox() for name in STATED_FIGURES}
        for name, (title, unit) in STATED_FIGURES.items():
            box = self.stated[name]
            box.setRange(NOT_STATED, 1e10)
            box.setDecimals(0)
            box.setClearValue(NOT_STATED, tr("not stated"))
            box.setValue(terms.scrutiny.stated.get(name, NOT_STATED))
            self.figures.addRow(f"{shown(title)} ({shown(unit)})", box)
        self.exemption.addItems(parameter("EXEMPTION").options())
        self.exemption.setCurrentIndex(list(Exemption).index(terms.answers.exemption))
        self.home = QCheckBox(parameter("ONE_TWO_FAMILY").description())
        self.home.setChecked(terms.answers.one_two_family)
        self.triggers.addWidget(self.home)
        self.ticks = {}
        for trigger, text in zip(OtherTrigger, parameter("OTHER_TRIGGERS").options(), strict=True):
            self.ticks[trigger] = QCheckBox(text, checked=trigger in terms.answers.other_triggers)
            self.triggers.addWidget(self.ticks[trigger])
        self.confirm.setText(parameter("CONFIRM_FACTORS").description())
        self.confirm.setChecked(EVERY_FACTOR in terms.scrutiny.confirmed)

    def amended(self, casefile: Casefile) -> Casefile:
        stated = {name: box.value() for name, box in self.stated.items() if box.value() >= 0}
        answers = Answers(
            one_two_family=self.home.isChecked(),
            exemption=list(Exemption)[self.exemption.currentIndex()],
            other_triggers=frozenset(key for key, tick in self.ticks.items() if tick.isChecked()),
        )
        confirmed = frozenset([EVERY_FACTOR] if self.confirm.isChecked() else [])
        scrutiny = replace(self._terms.scrutiny, stated=stated, confirmed=confirmed)
        terms = replace(self._terms, answers=answers, scrutiny=scrutiny)
        if answers.exemption is not self._terms.answers.exemption:
            terms = replace(terms, acceptance=None)
        facts = facts_of(terms, casefile.rounds[-1].number)
        return replace(casefile, facts={**casefile.facts, **facts})
