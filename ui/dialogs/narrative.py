"""Asks where the narrative goes, and writes it in the background."""

from functools import partial

from qgis.PyQt.QtWidgets import QWidget

from ...core.formats.staging import staged_files
from ...core.progress import Progress
from ...core.text import say
from ...gis.checking import Checked
from ...gis.narrative import Narrative, prepare_narrative, write_narrative
from ...processing.text import tr
from ..common import Level, agrees, ask_where, tell
from ..session import Session
from ..tasks import Work


def export_narrative(session: Session, parent: QWidget) -> None:
    session.when_checked(partial(_export, session, parent))


def _export(session: Session, parent: QWidget, checked: Checked) -> None:
    suggested = session.folder / f"{session.path.stem}_narrative.docx"
    path = ask_where(parent, tr("Write the Narrative"), suggested, tr("Word (*.docx)"))
    if path is None:
        return
    pdf, submittal = path.with_suffix(".pdf"), session.submittal(checked)
    # The file dialog asks before replacing a narrative, but knows nothing of a lone PDF.
    is_agreed = path.exists() or not pdf.exists()
    if not (is_agreed or agrees(parent, tr("Replace '{file}' too?", file=pdf.name))):
        return

    def write(narrative: Narrative, progress: Progress) -> None:
        with staged_files({"OUTPUT": path, "PDF": pdf}) as aside:
            write_narrative(narrative, aside["OUTPUT"], aside["PDF"])

    def done(narrative: Narrative) -> None:
        text = say(
            "Wrote '{file}' and its PDF. Highlighted blanks left to fill in: {count}.",
            file=path.name,
            count=narrative.blanks,
        )
        tell(session.bar, text, Level.Warning if narrative.blanks else Level.Success, path)

    def prepare(progress: Progress) -> Narrative:
        return prepare_narrative(submittal, checked.review)

    session.runner.start(Work(tr("Writing the narrative"), prepare, done, session.fail, write))
