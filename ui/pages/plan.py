"""The first page: make a plan, or open one."""

import itertools
from functools import partial
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import pyqtBoundSignal, pyqtSignal

from ...core.checks.checklist.of_paperwork import PROJECT, SCHEDULE
from ...core.formats.plan_file.fingerprint import is_worked_on
from ...core.model.notes import Notes
from ...core.model.paperwork import FACTS, PARTY_TITLES, Paperwork
from ...gis.plan_job import plan_job
from ...gis.project_layers import set_shown
from ...gis.write_plan_file import create_plan, create_sample_plan
from ...processing.text import shown, tr
from .. import canvas
from ..common import reporting
from ..dialogs.details import DetailsDialog
from ..dialogs.import_files import ImportDialog
from ..dialogs.new_plan import NewPlanDialog
from ..preferences import Preferences
from ..session import Session
from ..tasks import Work
from .page import Page


class PlanPage(Page):
    FORM = "plan_page"
    sample_opened = pyqtSignal()
    created = pyqtSignal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.setDialogTitle(tr("Open a Plan"))
        self.file.fileChanged.connect(self._file_changed)
        self.file.lineEdit().returnPressed.connect(lambda: self.open(Path(self.file.filePath())))
        self.sample.clicked.connect(self.open_sample)
        self.new_plan.clicked.connect(self._ask_for_new)
        self.from_files.clicked.connect(self._ask_for_files)
        self.details.clicked.connect(lambda: DetailsDialog(session, PROJECT, self).open())
        self.schedule.clicked.connect(lambda: DetailsDialog(session, SCHEDULE, self).open())
        self.show_layers.clicked.connect(self._show_layers)
        session.opened.connect(self._show_path)

    def refresh(self) -> None:
        session, paperwork = self.session, self.session.paperwork
        for widget in (self.sample, self.new_plan, self.from_files, self.file):
            widget.setEnabled(not session.runner.is_busy)
        self.current.setVisible(session.overview is not None)
        self.current.setEnabled(session.is_ready)
        lines = {FACTS[key]: paperwork.fact(key) for key in ("plan_date", "status")}
        for party, title in PARTY_TITLES.items():
            lines[title] = next(iter(paperwork.contact(party).lines), "")
        self.summary.setText(
            "\n".join(f"{shown(what)}: {text or tr('not stated')}" for what, text in lines.items())
        )

    def open(self, path: Path, then: pyqtBoundSignal | None = None) -> None:
        with reporting(self.session.bar):
            self.session.open(path)
            self._zoom()
            if then is not None:
                then.emit()
        self._show_path()

    def open_sample(self) -> None:
        """A fresh one. A copy that the user has worked on is left as it is."""
        folder, session = (
            Path(QgsApplication.qgisSettingsDirPath(), "erosion_control"),
            self.session,
        )
        numbered = (
            folder / f"sample_{n}.gpkg" if n > 1 else folder / "sample.gpkg"
            for n in itertools.count(1)
        )
        path = next(
            p for p in numbered if not (is_worked_on(p) or plan_job(p, session.project).edits)
        )
        make = partial(create_sample_plan, path)
        session.runner.start(
            Work(
                tr("Making the sample site"),
                make,
                lambda notes: self.open(path, self.sample_opened),
                session.fail,
            )
        )

    def _ask_for_new(self) -> None:
        dialog = NewPlanDialog(self.session, self)
        dialog.accepted.connect(lambda: self._create(dialog))
        dialog.open()

    def _create(self, dialog: NewPlanDialog) -> None:
        path, job, own = dialog.path, dialog.job, Preferences.load().laid_over(Paperwork())
        make, done = partial(create_plan, path, job, own=own), partial(self._open_new, path)
        self.session.runner.start(Work(tr("Making the plan"), make, done, self.session.fail))

    def _ask_for_files(self) -> None:
        folder = Path(self.session.project.homePath() or Path.home())
        own = Preferences.load().laid_over(Paperwork())
        ImportDialog(self, self.session.runner, self._open_new, folder=folder, own=own).open()

    def _open_new(self, path: Path, notes: Notes) -> None:
        self.open(path, self.created)
        self.session.warn(notes)

    def _show_layers(self) -> None:
        self.session.show_layers()
        set_shown(self.session.project, self.session.path, True)
        self._zoom()

    def _zoom(self) -> None:
        # QGIS zooms out to a project's first layers: let it do so now, and not after this.
        self.session.iface.layerTreeCanvasBridge().setCanvasLayers()
        canvas.zoom_to_site(self.session)

    def _file_changed(self, text: str) -> None:
        """It is called for each letter that is typed."""
        if Path(text).is_file() and Path(text) != self.session.path:
            self.open(Path(text))

    def _show_path(self) -> None:
        self.file.setFilePath(str(self.session.path) if self.session.overview else "")
