"""The project's facts, contacts, schedule, sources, revisions and permit questions."""

import uuid
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox, QLabel, QWidget

from ...core.errors import InputError
from ...core.formats.plan_file.schema import PLAIN_TABLES
from ...core.model import wisconsin
from ...core.model.columns import Column, read_date
from ...core.model.paperwork import (
    ACTIVITIES,
    CONTACT_FIELDS,
    FACTS,
    PARTY_TITLES,
    Contact,
    Paperwork,
    Revision,
    Task,
)
from ...core.model.topics import TITLES
from ...core.text import say
from ...gis.role_guess import TOPIC_BY_KEY
from ...processing.text import shown
from ..common import reporting
from ..session import Session
from .dialog import Dialog
from .permit_questions import PermitQuestions
from .pick_layers import IN_ORDER, is_wanted
from .records import RecordsEditor, editor_for, value_of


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
        self.tabs.setCurrentWidget(getattr(self, page))
        self.buttons.button(QDialogButtonBox.StandardButton.Save).setEnabled(
            not session.is_read_only
        )

    def accept(self) -> None:
        """If it cannot be saved, the dialog stays open with all that was typed."""
        with reporting(self.messages):
            self.session.save(self._paperwork(), self.questions.terms, self._was)
            super().accept()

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
            [*records, *({"activity": key} for key in ACTIVITIES if key not in have)]
        )

    def _paperwork(self) -> Paperwork:
        was = self._was.paperwork if self._was else Paperwork()
        cited = zip(self._cited, self.citations.records, strict=True)
        return replace(
            was,
            facts={
                **was.facts,
                **{k: str(value_of(e) or "") for k, e in self.fact_editors.items()},
            },
            contacts={
                party: Contact(
                    *(value_of(self.contact_editors[party, key]) for key in CONTACT_FIELDS)
                )
                for party in PARTY_TITLES
            },
            schedule=self._schedule(),
            revisions=tuple(Revision(**row) for row in self.issues.records if any(row.values())),
            provenances={
                **was.provenances,
                **{
                    k: replace(was.provenance(k), source=r["source"], dated=r["dated"])
                    for k, r in cited
                },
            },
        )

    def _schedule(self) -> tuple[Task, ...]:
        tasks = tuple(
            Task(
                row.get("uid") or uuid.uuid4().hex,
                *(row[key] for key in ("phase", "activity", "description", "starts", "ends")),
            )
            for row in self.tasks.records
        )
        for number, task in enumerate(tasks, start=1):
            if task.start and task.end and task.end < task.start:
                self.tabs.setCurrentWidget(self.schedule)
                raise InputError(
                    say(
                        "Row {number} of the schedule ends before it starts: correct its dates.",
                        number=number,
                    )
                )
        return tasks


def _fact_editor(key: str, text: str) -> QWidget:
    if key == "county":
        counties = {name: name for name in ("", *wisconsin.counties())}
        return editor_for(Column(key, FACTS[key], choices=counties), text)
    if key == "plan_date":
        with suppress(ValueError):
            return editor_for(Column(key, FACTS[key], date), text and read_date(text))
    return editor_for(Column(key, FACTS[key]), text)
