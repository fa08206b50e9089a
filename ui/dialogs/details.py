"""The project's facts, contacts, schedule, sources, revisions and permit questions."""

import uuid
from dataclasses import asdict, replace
from datetime import date

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox, QLabel, QWidget

from ...core.errors import InputError
from ...core.formats.plan_file.schema import PLAIN_TABLES
from ...core.model import wisconsin
from ...core.model.columns import Column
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
from ...core.model.topics import TITLES
from ...core.text import say
from ...gis.role_guess import TOPIC_BY_KEY
from ...processing.text import shown, tr
from ..common import agrees, reporting
from ..session import Session
from .dialog import Dialog
from .permit_questions import PermitQuestions
from .pick_layers import IN_ORDER, is_wanted
from .records import Record, RecordsEditor, date_from, editor_for, text_of


class DetailsDialog(Dialog):
    FORM = "details"

    def __init__(self, session: Session, page: str, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._was, paperwork = session.overview, session.paperwork
        self.fact_editors = {key: _fact_editor(key, paperwork.fact(key)) for key in FACTS}
        for key, editor in self.fact_editors.items():
            self.facts.addRow(shown(FACTS[key]), editor)
        self._lay_out_contacts(paperwork)

        steps = [
            {**asdict(task), "starts": task.start, "ends": task.end} for task in paperwork.schedule
        ]
        self.tasks = RecordsEditor(PLAIN_TABLES["schedule"][:-1], steps, "description")
        self.schedule_box.addWidget(self.tasks)
        self.usual_steps.clicked.connect(self._add_usual_steps)

        is_design = {key for key, topic in TOPIC_BY_KEY.items() if topic.is_design}
        self._cited = [k for k in IN_ORDER if k not in is_design and not is_wanted(session, k)]
        cited = [asdict(paperwork.provenance(key)) for key in self._cited]
        self.citations = RecordsEditor(PLAIN_TABLES["sources"][2:], cited, "source")
        self.citations.fix_rows([shown(TITLES[key]) for key in self._cited])
        self.sources_box.addWidget(self.citations)

        self.issues = RecordsEditor(
            PLAIN_TABLES["revisions"], map(asdict, paperwork.revisions), "description"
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
        with reporting(self.messages):
            self.session.save(self._paperwork(), self.questions.terms, self._was)
            super().accept()

    def reject(self) -> None:
        is_changed = self.session.can_edit and self._typed() != self._at_first
        if not is_changed or agrees(self, tr("Discard your changes?")):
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
            Revision(row["number"], date_from(row["issued"], say("Revisions")), row["description"])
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
    place = say("Row {number} of the schedule", number=number)
    start, end = (date_from(row[key], place) for key in ("starts", "ends"))
    if start and end and end < start:
        raise InputError(say("{place} ends before it starts: correct its dates.", place=place))
    uid = row.get("uid") or uuid.uuid4().hex
    return Task(uid, row["phase"], row["activity"], row["description"], start, end)


def _fact_editor(key: str, text: str) -> QWidget:
    if key == "county":
        counties = {name: name for name in ("", *wisconsin.counties())}
        return editor_for(Column(key, FACTS[key], choices=counties), text)
    return editor_for(Column(key, FACTS[key], date if key == "plan_date" else str), text)
