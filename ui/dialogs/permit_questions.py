"""The questions of 105-4 and the detection settings, in the words that the toolbox uses."""

from dataclasses import replace

from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsDoubleSpinBox
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QFormLayout, QVBoxLayout, QWidget

from ...core.formats.plan_file.setting_table import Terms
from ...core.model.answers import Exemption, OtherTrigger
from ...core.model.settings import SETTING_INFO, Settings
from ...processing.parameters import parameter
from ...processing.text import tr

NOT_ESTIMATED = -1


class PermitQuestions(QWidget):
    def __init__(self, terms: Terms) -> None:
        super().__init__()
        self._was, answers, form = terms, terms.answers, QFormLayout(self)
        self.home = _tick(form, "ONE_TWO_FAMILY", answers.one_two_family)
        self.whole_site = _tick(form, "WHOLE_SITE", answers.whole_site)
        estimate = NOT_ESTIMATED if answers.earthwork_cy is None else answers.earthwork_cy
        self.earthwork = _number(form, "EARTHWORK_CY", estimate, NOT_ESTIMATED, 1e8, NOT_ESTIMATED)
        self.earthwork.setSpecialValueText(tr("not stated"))

        self.exemption = QComboBox()
        self.exemption.addItems(parameter("EXEMPTION").options())
        self.exemption.setCurrentIndex(list(Exemption).index(answers.exemption))
        form.addRow(parameter("EXEMPTION").description(), self.exemption)
        self.triggers, column = {}, QVBoxLayout()
        for trigger, text in zip(OtherTrigger, parameter("OTHER_TRIGGERS").options(), strict=True):
            self.triggers[trigger] = QCheckBox(text, checked=trigger in answers.other_triggers)
            column.addWidget(self.triggers[trigger])
        form.addRow(parameter("OTHER_TRIGGERS").description(), column)

        group = QgsCollapsibleGroupBoxBasic(tr("Detection settings, which every report prints"))
        inner = QFormLayout(group)
        self.numbers = {
            name: _number(
                inner,
                name.upper(),
                getattr(terms.settings, name),
                info.least,
                info.most,
                getattr(Settings, name),
            )
            for name, info in SETTING_INFO.items()
        }
        group.setCollapsed(terms.settings == Settings())
        form.addRow(group)

    @property
    def terms(self) -> Terms:
        """A number that the user left alone keeps all its digits."""
        was, estimate = self._was, self.earthwork.value()
        answers = replace(
            was.answers,
            one_two_family=self.home.isChecked(),
            whole_site=self.whole_site.isChecked(),
            exemption=list(Exemption)[self.exemption.currentIndex()],
            other_triggers=frozenset(
                key for key, tick in self.triggers.items() if tick.isChecked()
            ),
        )
        if _is_changed(self.earthwork):
            answers = replace(answers, earthwork_cy=None if estimate < 0 else estimate)
        changed = {name: box.value() for name, box in self.numbers.items() if _is_changed(box)}
        return replace(was, answers=answers, settings=replace(was.settings, **changed))


def _tick(form: QFormLayout, name: str, is_ticked: bool) -> QCheckBox:
    tick = QCheckBox(
        parameter(name).description(), checked=is_ticked, toolTip=parameter(name).help()
    )
    form.addRow(tick)
    return tick


def _number(
    form: QFormLayout, name: str, value: float, least: float, most: float, default: float
) -> QgsDoubleSpinBox:
    box = QgsDoubleSpinBox()
    box.setToolTip(parameter(name).help())
    box.setRange(least, most)
    box.setClearValue(default)
    box.setValue(value)
    box.setProperty("shown", box.value())
    form.addRow(parameter(name).description(), box)
    return box


def _is_changed(box: QgsDoubleSpinBox) -> bool:
    return bool(box.value() != box.property("shown"))
