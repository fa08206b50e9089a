"""Asks for what a plan cannot start without: the site, and a file.

The first page: make a plan, or open one.
"""

import itertools
from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsApplication, QgsVectorLayer
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import pyqtBoundSignal, pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ...core.checks.checklist.narrative import PROJECT_PAGE, SCHEDULE_PAGE
from ...core.errors import InputError
from ...core.model.notes import Notes
from ...core.model.paperwork import FACTS, PARTY_TITLES, Paperwork
from ...core.model.roles import Role
from ...core.model.settings import Answers
from ...core.storage.plan_file.saving import is_worked_on
from ...core.storage.rule_file import load_rules
from ...core.storage.staging import free_name, require_writable, with_ending
from ...core.text import message
from ...gis.project import set_shown
from ...gis.read.layer_inputs import LayerInputs, selected_only, vector_input
from ...gis.read.plan_input import plan_input
from ...gis.read.role_guess import own_layers, remember_layers, suggested_layers
from ...gis.translation import shown, tr
from ...workflows.plans import NewPlanRequest, create_plan, create_sample_plan
from ..import_files import ImportDialog
from ..messages import showing_errors
from ..preferences import Preferences
from ..tasks import BackgroundWork
from . import map_editing
from .details import DetailsDialog
from .pick_layers import site_count
from .session import DesignerPage, PlanDialog, PlanSession


class NewPlanDialog(PlanDialog):
    FORM = "new_plan"
    path: Path
    job: LayerInputs

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.site.setFilters(Qgis.LayerFilter.PolygonLayer | Qgis.LayerFilter.LineLayer)
        self.site.setExceptedLayerList(own_layers(session.project, None))
        found = suggested_layers(session.project, session.path)
        for layer in (found.get("site") or found.get("parcels", []))[:1]:
            self.site.setLayer(layer)
        self.site.layerChanged.connect(self._offer_selection)
        self.selected_only.toggled.connect(self._count)
        self._offer_selection(self.site.currentLayer())
        self.file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self.file.setConfirmOverwrite(False)
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.setFilePath(
            str(free_name(Path(session.project.homePath() or Path.home(), "plan.gpkg")))
        )

    def accept(self) -> None:
        with showing_errors(self.messages):
            layer, rules_path = self.site.currentLayer(), Preferences.load().rules_path
            if layer is None:
                raise InputError(
                    message("There is no site: add a layer of its boundary to the project.")
                )
            if not self.file.filePath().strip():
                raise InputError(message("The plan has no file: choose where to save it."))
            load_rules(rules_path)
            self.path = with_ending(Path(self.file.filePath().strip()).absolute(), ".gpkg")
            if self.path.exists():
                raise InputError(
                    message("'{file}' exists already: choose another name.", file=self.path.name)
                )
            site = vector_input(Role.SITE, layer)
            if self.selected_only.isChecked():
                site = selected_only(site, layer)
            self.job = LayerInputs(
                vectors=(site,),
                existing=None,
                proposed=None,
                transform_context=self.session.project.transformContext(),
                asked=frozenset(),
                answers=Answers(self.name.text().strip(), one_two_family=self.home.isChecked()),
                rules_path=rules_path,
            )
            require_writable(self.path.parent, "PLAN")
            if not self.selected_only.isChecked():
                remember_layers(self.session.project, "site", [layer])
            super().accept()

    def _offer_selection(self, layer: QgsVectorLayer | None) -> None:
        has_selection = layer is not None and layer.selectedFeatureCount() > 0
        self.selected_only.setEnabled(has_selection)
        self.selected_only.setChecked(has_selection)
        self._count()

    def _count(self) -> None:
        self.site_count.setText(
            site_count(self.site.currentLayer(), self.selected_only.isChecked())
        )


class PlanPage(DesignerPage):
    FORM = "plan_page"
    sample_opened = pyqtSignal()
    created = pyqtSignal()

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.setDialogTitle(tr("Open a Plan"))
        self.file.fileChanged.connect(self._file_changed)
        self.file.lineEdit().returnPressed.connect(lambda: self.open(Path(self.file.filePath())))
        self.sample.clicked.connect(self.open_sample)
        self.new_plan.clicked.connect(self._ask_for_new)
        self.from_files.clicked.connect(self._ask_for_files)
        self.details.clicked.connect(lambda: DetailsDialog(session, PROJECT_PAGE, self).open())
        self.schedule.clicked.connect(lambda: DetailsDialog(session, SCHEDULE_PAGE, self).open())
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
        with showing_errors(self.session.bar):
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
            p for p in numbered if not (is_worked_on(p) or plan_input(p, session.project).edits)
        )
        make = partial(create_sample_plan, path)
        session.runner.start(
            BackgroundWork(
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
        make, done = (
            partial(create_plan, NewPlanRequest(path, job, own)),
            partial(self._open_new, path),
        )
        self.session.runner.start(
            BackgroundWork(tr("Making the plan"), make, done, self.session.fail)
        )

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
        map_editing.zoom_to_site(self.session)

    def _file_changed(self, text: str) -> None:
        """It is called for each letter that is typed."""
        if Path(text).is_file() and Path(text) != self.session.path:
            self.open(Path(text))

    def _show_path(self) -> None:
        self.file.setFilePath(str(self.session.path) if self.session.overview else "")
