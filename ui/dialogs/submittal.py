"""Previews the sheets, and exports them with all else that goes to the village."""

import tempfile
from functools import partial
from pathlib import Path

from qgis.gui import QgsFileWidget
from qgis.PyQt.QtWidgets import QWidget

from ...core.errors import InputError
from ...core.progress import Progress
from ...core.text import say
from ...gis.checking import Checked
from ...gis.plan_job import plan_job
from ...gis.submittal import Documents, prepare_submittal, price_remarks, write_submittal
from ...gis.submittal_job import CONTENTS, SubmittalJob
from ...processing.text import tr
from ..common import Level, agrees, reporting, tell
from ..session import Session
from ..tasks import Work
from .export import ExportDialog, waiting


def open_submittal(session: Session, parent: QWidget) -> None:
    """The copy of the plan is of what is saved, so edits are saved first."""
    if session.has_unsaved_edits:
        if not agrees(parent, tr("The submittal is made from the saved plan. Save your edits?")):
            return
        session.save_edits()
    session.when_checked(lambda checked: SubmittalDialog(session, checked, parent).open())


class SubmittalDialog(ExportDialog):
    def __init__(self, session: Session, checked: Checked, parent: QWidget) -> None:
        super().__init__(session, checked, parent)
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.setWindowTitle(tr("Export the Submittal"))
        self.file_label.setText(tr("&Folder"))
        self.file.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.file.setFilePath(str(session.folder / f"{session.path.stem}_submittal"))
        self.with_dxf.hide()
        self.open_layout.hide()
        self.with_prices.setVisible(bool(session.paperwork.prices))
        self.with_prices.toggled.connect(self._show_remarks)

    def done(self, result: int) -> None:
        super().done(result)
        self._scratch.cleanup()

    def _remarks(self) -> list[str]:
        prices = price_remarks(bool(self.session.paperwork.prices), self.with_prices.isChecked())
        return [*prices, *super()._remarks()]

    def _export(self) -> None:
        session = self.session
        with reporting(self.messages):
            if not (named := self.file.filePath().strip()):
                raise InputError(say("The submittal has no folder: choose where to save it."))
            plan, folder = plan_job(session.path, session.project), Path(named).absolute()
            job = SubmittalJob(plan, folder, self.with_prices.isChecked())
            job.require_ready(session.project)
            question = tr("Replace the submittal in '{folder}'?", folder=folder.name)
            if (folder / CONTENTS).exists() and not agrees(self, question):
                return
            scratch = Path(tempfile.mkdtemp(dir=self._scratch.name))
            prepare = partial(prepare_submittal, job, self._options(), self._lettering, scratch)
            self.export_sheets.setEnabled(False)
            self._runner.start(Work(tr("Making the submittal"), prepare, self._write, self._fail))

    def _fail(self, message: str) -> None:
        self._allow_export()
        tell(self.messages, message, Level.Critical)

    def _write(self, documents: Documents) -> None:
        self._allow_export()
        with reporting(self.messages):
            with waiting():
                kept = write_submittal(documents, Progress())
            for warning in kept:
                tell(self.session.bar, warning, Level.Warning)
            text = say(
                "Wrote the submittal to '{folder}'. Open points on its contents page: {count}.",
                folder=documents.job.folder.name,
                count=documents.contents.open_count,
            )
            tell(self.session.bar, text, Level.Success, documents.job.folder)
            self._finish()
