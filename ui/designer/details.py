"""The questions of 105-4 and the detection settings, in the words that the toolbox uses.

The project's facts, contacts, schedule, sources, revisions and permit questions.
"""

import uuid
from dataclasses import asdict, replace
from datetime import date

from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsDoubleSpinBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import InputError
from ...core.model import wisconsin
from ...core.model.columns import Column
from ...core.model.layers import LAYER_BY_KEY, LAYER_TITLES
from ...core.model.paperwork import (
    ACTIVITIES,
    CONTACT_FIELDS,
    FACTS,
    OCCASIONAL_ACTIVITIES,
    PARTY_TITLES,
    Contact,
    Paperwork,
    Revision,
    Task,
)
from ...core.model.settings import SETTING_INFO, Exemption, OtherTrigger, Settings
from ...core.storage.plan_file.paperwork import PlanSettings
from ...core.storage.plan_file.schema import PLAN
from ...core.text import message
from ...gis.translation import shown, tr
from ...workflows.input_labels import INPUT_LABELS, INPUT_OPTIONS
from ..messages import confirm, showing_errors
from .pick_layers import LAYER_ORDER, is_wanted
from .record_table import Record, RecordTable, date_from, editor_for, text_of
from .session import PlanDialog, PlanSession

NOT_ESTIMATED = -1


class PermitQuestions(QWidget):
    def __init__(self, terms: PlanSettings) -> None:
        super().__init__()
        self._was, answers, form = terms, terms.answers, QFormLayout(self)
        self.home = _tick(form, "ONE_TWO_FAMILY", answers.one_two_family)
        self.whole_site = _tick(form, "WHOLE_SITE", answers.whole_site)
        estimate = NOT_ESTIMATED if answers.earthwork_cy is None else answers.earthwork_cy
        self.earthwork = _number(form, "EARTHWORK_CY", estimate, NOT_ESTIMATED, 1e8, NOT_ESTIMATED)
        self.earthwork.setSpecialValueText(tr("not stated"))

        self.exemption = QComboBox()
        self.exemption.addItems([shown(each) for each in INPUT_OPTIONS["EXEMPTION"]])
        self.exemption.setCurrentIndex(list(Exemption).index(answers.exemption))
        form.addRow(shown(INPUT_LABELS["EXEMPTION"].label), self.exemption)
        self.triggers, column = {}, QVBoxLayout()
        for trigger, text in zip(
            OtherTrigger, map(shown, INPUT_OPTIONS["OTHER_TRIGGERS"]), strict=True
        ):
            self.triggers[trigger] = QCheckBox(text, checked=trigger in answers.other_triggers)
            column.addWidget(self.triggers[trigger])
        form.addRow(shown(INPUT_LABELS["OTHER_TRIGGERS"].label), column)

        group = QgsCollapsibleGroupBoxBasic(tr("Detection settings, which every report prints"))
        inner = QFormLayout(group)
        self.numbers = {
            name: _number(
                inner,
                name.upper(),
                getattr(terms.settings, name),
                info.min_value,
                info.max_value,
                getattr(Settings, name),
            )
            for name, info in SETTING_INFO.items()
        }
        group.setCollapsed(terms.settings == Settings())
        form.addRow(group)

    @property
    def terms(self) -> PlanSettings:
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
        shown(INPUT_LABELS[name].label), checked=is_ticked, toolTip=shown(INPUT_LABELS[name].help)
    )
    form.addRow(tick)
    return tick


def _number(
    form: QFormLayout, name: str, value: float, least: float, most: float, default: float
) -> QgsDoubleSpinBox:
    box = QgsDoubleSpinBox()
    box.setToolTip(shown(INPUT_LABELS[name].help))
    box.setRange(least, most)
    box.setClearValue(default)
    box.setValue(value)
    box.setProperty("shown", box.value())
    form.addRow(shown(INPUT_LABELS[name].label), box)
    return box


def _is_changed(box: QgsDoubleSpinBox) -> bool:
    return bool(box.value() != box.property("shown"))


class DetailsDialog(PlanDialog):
    FORM = "details"

    def __init__(self, session: PlanSession, page: str, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._was, paperwork = session.overview, session.paperwork
        self.fact_editors = {key: _fact_editor(key, paperwork.fact(key)) for key in FACTS}
        for key, editor in self.fact_editors.items():
            self.facts.addRow(shown(FACTS[key]), editor)
        self._lay_out_contacts(paperwork)

        steps = [
            {**asdict(task), "starts": task.start, "ends": task.end} for task in paperwork.schedule
        ]
        self.tasks = RecordTable(PLAN.tables["schedule"].columns[:-1], steps, "description")
        self.schedule_box.addWidget(self.tasks)
        self.usual_steps.clicked.connect(self._add_usual_steps)

        is_design = {key for key, topic in LAYER_BY_KEY.items() if topic.is_design}
        self._cited = [k for k in LAYER_ORDER if k not in is_design and not is_wanted(session, k)]
        cited = [asdict(paperwork.provenance(key)) for key in self._cited]
        self.citations = RecordTable(PLAN.tables["sources"].columns[2:], cited, "source")
        self.citations.fix_rows([shown(LAYER_TITLES[key]) for key in self._cited])
        self.sources_box.addWidget(self.citations)

        self.issues = RecordTable(
            PLAN.tables["revisions"].columns, map(asdict, paperwork.revisions), "description"
        )
        self.revisions_box.addWidget(self.issues)
        self.questions = PermitQuestions(session.terms)
        self.permit_box.addWidget(self.questions)
        self._at_first = self._typed()
        self.tabs.setCurrentWidget(getattr(self, page))
        self.buttons.button(QDialogButtonBox.StandardButton.Save).setEnabled(
            not session.is_read_only
        )

    def accept(self) -> None:
        """If it cannot be saved, the dialog stays open with all that was typed."""
        with showing_errors(self.messages):
            self.session.save(self._paperwork(), self.questions.terms, self._was)
            super().accept()

    def reject(self) -> None:
        is_changed = self.session.can_edit and self._typed() != self._at_first
        if not is_changed or confirm(self, tr("Discard your changes?")):
            super().reject()

    def _lay_out_contacts(self, paperwork: Paperwork) -> None:
        self.contact_editors = {}
        for row, label in enumerate(CONTACT_FIELDS.values(), start=1):
            self.parties.addWidget(QLabel(shown(label)), row, 0)
        for place, (party, title) in enumerate(PARTY_TITLES.items(), start=1):
            self.parties.addWidget(
                QLabel(shown(title), wordWrap=True), 0, place, Qt.AlignmentFlag.AlignBottom
            )
            self.parties.setColumnStretch(place, 1)
            for row, (key, label) in enumerate(CONTACT_FIELDS.items(), start=1):
                editor = editor_for(Column(key, label), getattr(paperwork.contact(party), key))
                self.contact_editors[party, key] = editor
                self.parties.addWidget(editor, row, place)

    def _add_usual_steps(self) -> None:
        records = self.tasks.records
        have = {"other", *(record["activity"] for record in records)}
        self.tasks.show_records(
            [
                *records,
                *(
                    {"activity": key}
                    for key in ACTIVITIES
                    if key not in {*have, *OCCASIONAL_ACTIVITIES}
                ),
            ]
        )

    def _typed(self) -> object:
        editors = (*self.fact_editors.values(), *self.contact_editors.values())
        tables = (self.tasks, self.citations, self.issues)
        return list(map(text_of, editors)), [each.records for each in tables], self.questions.terms

    def _paperwork(self) -> Paperwork:
        was = self._was.paperwork if self._was else Paperwork()
        facts = {key: text_of(editor) for key, editor in self.fact_editors.items()}
        facts["plan_date"] = str(date_from(facts["plan_date"], FACTS["plan_date"]) or "")
        contacts = {
            party: Contact(*(text_of(self.contact_editors[party, key]) for key in CONTACT_FIELDS))
            for party in PARTY_TITLES
        }
        revisions = tuple(
            Revision(
                row["number"], date_from(row["issued"], message("Revisions")), row["description"]
            )
            for row in self.issues.records
            if any(row.values())
        )
        cited = {
            key: replace(was.provenance(key), source=row["source"], dated=row["dated"])
            for key, row in zip(self._cited, self.citations.records, strict=True)
        }
        return replace(
            was,
            facts={**was.facts, **facts},
            contacts=contacts,
            schedule=tuple(_task(row, n) for n, row in enumerate(self.tasks.records, start=1)),
            revisions=revisions,
            provenances={**was.provenances, **cited},
        )


def _task(row: Record, number: int) -> Task:
    place = message("Row {number} of the schedule", number=number)
    start, end = (date_from(row[key], place) for key in ("starts", "ends"))
    if start and end and end < start:
        raise InputError(message("{place} ends before it starts: correct its dates.", place=place))
    uid = row.get("uid") or uuid.uuid4().hex
    return Task(uid, row["phase"], row["activity"], row["description"], start, end)


def _fact_editor(key: str, text: str) -> QWidget:
    if key == "county":
        counties = {name: name for name in ("", *wisconsin.counties())}
        return editor_for(Column(key, FACTS[key], choices=counties), text)
    return editor_for(Column(key, FACTS[key], date if key == "plan_date" else str), text)
