"""The dialog of a project's facts, contacts, schedule, sources, revisions and permit questions."""

from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsDoubleSpinBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QComboBox, QFileDialog, QFormLayout, QLabel, QVBoxLayout, QWidget

from ...core.model import wisconsin
from ...core.model.columns import Column
from ...core.model.layers import LAYER_BY_KEY, LAYER_TITLES
from ...core.model.paperwork import CONTACT_FIELDS, FACTS, Contact, Paperwork, Party
from ...core.model.settings import SETTING_INFO, Answers, Exemption, Settings
from ...core.text import joined
from ...gis.translation import tr
from ...workflows.edit_plan import (
    REVISION_COLUMNS,
    SCHEDULE_COLUMNS,
    SOURCE_COLUMNS,
    TypedDetails,
    import_schedule,
    save_details,
    schedule_rows,
    typical_steps,
    with_usual_steps,
)
from ...workflows.input_labels import INPUT_LABELS
from ..messages import Level, confirm, panel_text, show_message, showing_errors
from ..widgets import (
    StatedNumberBox,
    add_options,
    add_setting_box,
    add_trigger_boxes,
    input_check_box,
    letters_px,
)
from .pick_layers import LAYER_ORDER
from .record_table import TEXT_LETTERS, RecordTable, editor_for, text_of
from .session import PlanEditDialog, PlanSession

MAX_EARTHWORK_CY = 1e8


class DetailsDialog(PlanEditDialog):
    """A tab for each part of the plan's paperwork. It opens at the tab named `page`."""

    FORM = "details"

    def __init__(self, session: PlanSession, page: str, parent: QWidget) -> None:
        super().__init__(session, parent)
        paperwork = self.plan.paperwork
        self.fact_editors = {key: _fact_editor(key, paperwork.fact(key)) for key in FACTS}
        for key, editor in self.fact_editors.items():
            self.facts.addRow(panel_text(FACTS[key]), editor)
        self._lay_out_contacts(paperwork)

        self.tasks = RecordTable(SCHEDULE_COLUMNS, schedule_rows(paperwork.schedule), "description")
        self.schedule_box.addWidget(self.tasks)
        self._mark_assumed(any(task.is_assumed for task in paperwork.schedule))
        self.tasks.edited.connect(lambda: self._mark_assumed(False))
        self.confirm_schedule.clicked.connect(lambda: self._mark_assumed(False))
        self.start_date.setMinimumWidth(letters_px(self, TEXT_LETTERS))
        self.import_schedule.clicked.connect(self._import_schedule)
        self.typical_schedule.clicked.connect(self._assume_schedule)
        self.usual_steps.clicked.connect(
            lambda: self.tasks.show_records(with_usual_steps(self.tasks.records))
        )

        designed = {key for key, spec in LAYER_BY_KEY.items() if spec.is_design}
        self._cited = [key for key in LAYER_ORDER if not (key in designed or self.plan.lacks(key))]
        sources = [asdict(paperwork.provenance(key)) for key in self._cited]
        self.citations = RecordTable(SOURCE_COLUMNS, sources, "source")
        self.citations.fix_rows([panel_text(LAYER_TITLES[key]) for key in self._cited])
        self.sources_box.addWidget(self.citations)

        self.issues = RecordTable(REVISION_COLUMNS, map(asdict, paperwork.revisions), "description")
        self.revisions_box.addWidget(self.issues)
        self.questions = PermitQuestions(self.plan.settings.answers, self.plan.settings.settings)
        self.permit_box.addWidget(self.questions)
        self.unchanged = self.typed()
        self.tabs.setCurrentWidget(getattr(self, page))

    def typed(self) -> TypedDetails:
        """Returns what is on all the tabs."""
        contacts = {
            party: Contact(*(text_of(self.contact_editors[party, key]) for key in CONTACT_FIELDS))
            for party in Party
        }
        return TypedDetails(
            facts={key: text_of(editor) for key, editor in self.fact_editors.items()},
            contacts=contacts,
            schedule=self.tasks.records,
            sources=dict(zip(self._cited, self.citations.records, strict=True)),
            revisions=self.issues.records,
            answers=self.questions.answers,
            detection=self.questions.detection,
            is_schedule_assumed=self._is_assumed,
        )

    def save(self) -> None:
        """Saves all the tabs together."""
        save_details(self.plan, self.typed())

    def _mark_assumed(self, is_assumed: bool) -> None:
        self._is_assumed = is_assumed
        self.assumed_notice.setVisible(is_assumed)
        self.confirm_schedule.setVisible(is_assumed)

    def _may_replace_schedule(self) -> bool:
        is_own = any(row["starts"] for row in self.tasks.records) and not self._is_assumed
        return not is_own or confirm(self, tr("Replace the schedule that is here?"))

    def _import_schedule(self) -> None:
        kinds = tr("Spreadsheets (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;All files (*)")
        folder = str(self.plan.path.parent)
        if name := QFileDialog.getOpenFileName(self, tr("Import a Schedule"), folder, kinds)[0]:
            with showing_errors(self.messages):
                rows, notes = import_schedule(Path(name))
                if self._may_replace_schedule():
                    self.tasks.show_records(rows)
                    self._mark_assumed(any(row["is_assumed"] for row in rows))
                    if lines := [*notes.warnings, *notes.assumptions]:
                        level = Level.Warning if notes.warnings else Level.Info
                        show_message(self.messages, joined(lines), level)

    def _assume_schedule(self) -> None:
        with showing_errors(self.messages):
            source, answers = self.session.plan_input(), self.questions.answers
            rows = typical_steps(source, self.start_date.text(), answers)
            if self._may_replace_schedule():
                self.tasks.show_records(rows)
                self._mark_assumed(True)

    def _lay_out_contacts(self, paperwork: Paperwork) -> None:
        self.contact_editors = {}
        for row, label in enumerate(CONTACT_FIELDS.values(), start=1):
            self.parties.addWidget(QLabel(panel_text(label)), row, 0)
        for column, party in enumerate(Party, start=1):
            heading = QLabel(panel_text(party.label), wordWrap=True)
            self.parties.addWidget(heading, 0, column, Qt.AlignmentFlag.AlignBottom)
            self.parties.setColumnStretch(column, 1)
            for row, (key, label) in enumerate(CONTACT_FIELDS.items(), start=1):
                editor = editor_for(Column(key, label), getattr(paperwork.contact(party), key))
                self.contact_editors[party, key] = editor
                self.parties.addWidget(editor, row, column)


def _fact_editor(key: str, text: str) -> QWidget:
    if key == "county":
        counties = {name: name for name in ("", *wisconsin.counties())}
        return editor_for(Column(key, FACTS[key], choices=counties), text)
    return editor_for(Column(key, FACTS[key], date if key == "plan_date" else str), text)


class PermitQuestions(QWidget):
    """The questions of 105-4 and the detection settings, in the words that the toolbox uses.

    A number that the user leaves alone keeps all its digits, though its box shows only two.
    """

    def __init__(self, answers: Answers, detection: Settings) -> None:
        super().__init__()
        self._answers, self._detection, form = answers, detection, QFormLayout(self)
        self.home = input_check_box("ONE_TWO_FAMILY", answers.one_two_family)
        self.whole_site = input_check_box("WHOLE_SITE", answers.whole_site)
        form.addRow(self.home)
        form.addRow(self.whole_site)
        self.restore_grade = input_check_box("RESTORE_GRADE", answers.restore_grade)
        form.addRow(self.restore_grade)
        self.earthwork = StatedNumberBox(answers.earthwork_cy, MAX_EARTHWORK_CY)
        self.earthwork.setToolTip(panel_text(INPUT_LABELS["EARTHWORK_CY"].help))
        form.addRow(panel_text(INPUT_LABELS["EARTHWORK_CY"].label), self.earthwork)
        self.exemption = QComboBox()
        add_options(self.exemption, "EXEMPTION", list(Exemption).index(answers.exemption))
        form.addRow(panel_text(INPUT_LABELS["EXEMPTION"].label), self.exemption)
        column = QVBoxLayout()
        self.triggers = add_trigger_boxes(column, answers.other_triggers)
        form.addRow(panel_text(INPUT_LABELS["OTHER_TRIGGERS"].label), column)

        group = QgsCollapsibleGroupBoxBasic(tr("Detection settings, which every report prints"))
        inner = QFormLayout(group)
        self.numbers = {
            name: add_setting_box(inner, info, getattr(detection, name), getattr(Settings, name))
            for name, info in SETTING_INFO.items()
        }
        group.setCollapsed(detection == Settings())
        form.addRow(group)
        self._at_first = {box: box.value() for box in (self.earthwork, *self.numbers.values())}

    @property
    def answers(self) -> Answers:
        """The plan's answers, with those that are asked here as they now are."""
        answers = replace(
            self._answers,
            one_two_family=self.home.isChecked(),
            whole_site=self.whole_site.isChecked(),
            restore_grade=self.restore_grade.isChecked(),
            exemption=list(Exemption)[self.exemption.currentIndex()],
            other_triggers=frozenset(key for key, box in self.triggers.items() if box.isChecked()),
        )
        if not self._is_changed(self.earthwork):
            return answers
        return replace(answers, earthwork_cy=self.earthwork.stated)

    @property
    def detection(self) -> Settings:
        """The detection settings as they now are."""
        changed = {name: box.value() for name, box in self.numbers.items() if self._is_changed(box)}
        return replace(self._detection, **changed)

    def _is_changed(self, box: QgsDoubleSpinBox) -> bool:
        return bool(box.value() != self._at_first[box])
