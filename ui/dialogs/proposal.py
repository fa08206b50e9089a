"""Proposes controls in the open plan, and says what came of it."""

from collections.abc import Iterable
from functools import partial
from html import escape

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QMenu, QTextBrowser, QVBoxLayout, QWidget

from ...core.drafting.draft import Draft
from ...core.formats.plan_file.drafts import settle_drafts
from ...core.model.notes import Notes
from ...gis.drafting import propose_controls
from ...gis.plan_job import plan_job
from ...processing.text import tr
from ..common import Level, agrees, for_dialogs, reporting, tell
from ..session import Session
from ..tasks import Work

SMALLEST, INDENT_PX = QSize(400, 400), 16


class ProposalDialog(QDialog):
    """Not modal, so that it can be read beside the map."""

    def __init__(self, draft: Draft, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Proposed Controls"))
        self.text = QTextBrowser(self)
        sections = (
            (tr("Left to you"), draft.unplaced),
            (tr("Next"), draft.remarks),
            (tr("Proposed"), draft.summary or [tr("Nothing more is needed, or fits.")]),
        )
        self.text.document().setIndentWidth(INDENT_PX)
        self.text.setHtml("".join(_section(title, lines) for title, lines in sections if lines))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.close)
        layout = QVBoxLayout(self)
        layout.addWidget(self.text)
        layout.addWidget(buttons)
        # Over the panel's page, which leaves the map clear.
        self.resize(parent.size().expandedTo(SMALLEST))
        self.move(parent.mapToGlobal(parent.rect().topRight()) - self.rect().topRight())


def proposal_menu(session: Session, parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.addAction(
        tr("Accept all that are proposed"), partial(_settle, session, parent, accept=True)
    )
    menu.addAction(
        tr("Remove all that are proposed"), partial(_settle, session, parent, accept=False)
    )
    return menu


def propose(session: Session, parent: QWidget) -> None:
    if not _is_saved(session, parent):
        return
    job = plan_job(session.path, session.project)

    def done(result: tuple[Draft, Notes]) -> None:
        session.show_changed(job.path, Notes())
        ProposalDialog(result[0], parent).show()

    work = partial(propose_controls, job, None)
    session.runner.start(Work(tr("Proposing controls"), work, done, session.fail))


def _settle(session: Session, parent: QWidget, *, accept: bool) -> None:
    question = tr("Remove every control and pile that is still marked as proposed, edited or not?")
    if _is_saved(session, parent) and (accept or agrees(parent, question)):
        with reporting(session.bar):
            count = settle_drafts(session.path, accept=accept)
            session.show_changed(session.path, Notes())
            text = (
                tr("Accepted: {count}.", count=count)
                if accept
                else tr("Removed: {count}.", count=count)
            )
            tell(session.bar, text, Level.Success)


def _is_saved(session: Session, parent: QWidget) -> bool:
    if session.has_unsaved_edits and agrees(parent, tr("Save the plan's edits first?")):
        session.save_edits()
    return not session.has_unsaved_edits


def _section(title: str, lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(for_dialogs(line))}</li>" for line in lines)
    return f"<h4>{escape(title)}</h4><ul>{items}</ul>"
