"""The designer's first page: make a plan, or open one."""

from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsApplication, QgsVectorLayer
from qgis.PyQt.QtCore import pyqtBoundSignal, pyqtSignal

from ...core.checks.checklist.narrative import PROJECT_PAGE, SCHEDULE_PAGE
from ...core.errors import InputError
from ...core.model.notes import Notes
from ...core.model.paperwork import FACTS, Paperwork, Party
from ...core.model.roles import Role
from ...core.model.settings import Answers
from ...core.storage.staging import free_name
from ...core.text import joined, message
from ...gis.project import set_shown
from ...gis.read.layer_inputs import LayerInputs, selected_only, vector_input
from ...gis.read.role_guess import own_layers, remember_layers, suggested_layers
from ...gis.translation import tr
from ...workflows.edit_plan import free_sample_path, new_plan_path, rule_set_name
from ...workflows.plans import NewPlanRequest, create_plan, create_sample_plan
from .. import preferences
from ..import_files import ImportDialog
from ..messages import panel_lines, showing_errors
from ..widgets import ask_for_new_file
from . import map_editing
from .details import DetailsDialog
from .pick_layers import site_count_warning
from .session import DesignerPage, PlanDialog, PlanSession


class PlanPage(DesignerPage):
    """Opens the sample, a new plan or a file, and sums up the plan that is open."""

    FORM = "plan_page"
    sample_opened = pyqtSignal()
    created = pyqtSignal()

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.setDialogTitle(tr("Open a Plan"))
        self.file.fileChanged.connect(self._open_if_file)
        self.file.lineEdit().returnPressed.connect(lambda: self._open(Path(self.file.filePath())))
        self.sample.clicked.connect(self._open_sample)
        self.new_plan.clicked.connect(self._ask_for_site)
        self.from_files.clicked.connect(self._ask_for_files)
        self.details.clicked.connect(lambda: DetailsDialog(session, PROJECT_PAGE, self).open())
        self.schedule.clicked.connect(lambda: DetailsDialog(session, SCHEDULE_PAGE, self).open())
        self.show_layers.clicked.connect(self._show_layers)
        session.opened.connect(self._show_path)

    @property
    def home_folder(self) -> Path:
        """Where a new plan is suggested: the project's folder, or else the user's."""
        return Path(self.session.project.homePath() or Path.home())

    def refresh(self) -> None:
        """Shows the plan's date, its status and the first line of each party."""
        session, paperwork = self.session, self.session.plan.paperwork
        for widget in (self.sample, self.new_plan, self.from_files, self.file):
            widget.setEnabled(not session.runner.is_busy)
        self.current.setVisible(session.is_open)
        self.current.setEnabled(session.is_ready)
        facts: dict[str, str] = {FACTS[key]: paperwork.fact(key) for key in ("plan_date", "status")}
        for party in Party:
            facts[party.label] = next(iter(paperwork.contact(party).lines), "")
        blank = message("not stated")
        lines = (joined([label, text or blank], ": ") for label, text in facts.items())
        self.summary.setText(panel_lines(lines))

    def _open(self, path: Path, announce: pyqtBoundSignal | None = None) -> None:
        with showing_errors(self.session.bar):
            self.session.open(path)
            map_editing.zoom_to_site(self.session)
            if announce is not None:
                announce.emit()
        self._show_path()

    def _open_if_file(self, text: str) -> None:
        """It is called for each letter that is typed."""
        if Path(text).is_file() and Path(text) != self.session.plan.path:
            self._open(Path(text))

    def _open_sample(self) -> None:
        folder = Path(QgsApplication.qgisSettingsDirPath(), "erosion_control")
        path = free_sample_path(folder, self.session.project)
        self.session.run(
            tr("Making the sample site"),
            partial(create_sample_plan, path),
            lambda notes: self._open(path, self.sample_opened),
        )

    def _ask_for_site(self) -> None:
        dialog = NewPlanDialog(self)
        dialog.accepted.connect(lambda: self._create(dialog.request))
        dialog.open()

    def _create(self, request: NewPlanRequest) -> None:
        done = partial(self._open_new, request.path)
        self.session.run(tr("Making the plan"), partial(create_plan, request), done)

    def _ask_for_files(self) -> None:
        paperwork = preferences.office_defaults().applied_to(Paperwork())
        ImportDialog(self, self._open_new, folder=self.home_folder, paperwork=paperwork).open()

    def _open_new(self, path: Path, notes: Notes) -> None:
        self._open(path, self.created)
        self.session.warn(notes.warnings)

    def _show_layers(self) -> None:
        self.session.show_layers()
        set_shown(self.session.project, self.session.plan.path, True)
        map_editing.zoom_to_site(self.session)

    def _show_path(self) -> None:
        self.file.setFilePath(str(self.session.plan.path) if self.session.is_open else "")


class NewPlanDialog(PlanDialog):
    """Asks for what a plan cannot start without: the site, and a file."""

    FORM = "new_plan"
    request: NewPlanRequest
    """It is set once the dialog is accepted."""

    def __init__(self, page: PlanPage) -> None:
        super().__init__(page.session, page)
        project = self.session.project
        self.site.setFilters(Qgis.LayerFilter.PolygonLayer | Qgis.LayerFilter.LineLayer)
        self.site.setExceptedLayerList(own_layers(project, None))
        found = suggested_layers(project, self.session.plan.path)
        if likely := found.get("site") or found.get("parcels"):
            self.site.setLayer(likely[0])
        self.site.layerChanged.connect(self._offer_selection)
        self.selected_only.toggled.connect(self._count_features)
        self._offer_selection(self.site.currentLayer())
        suggested = free_name(page.home_folder / "plan.gpkg")
        ask_for_new_file(self.file, tr("GeoPackage (*.gpkg)"), suggested)

    def accept(self) -> None:
        with showing_errors(self.messages):
            layer, defaults = self.site.currentLayer(), preferences.office_defaults()
            if layer is None:
                raise InputError("There is no site: add a layer of its boundary to the project.")
            # A rule set that cannot be read is refused now, while what was typed is still here.
            rule_set_name(defaults.rules_path)
            path, site = new_plan_path(self.file.filePath()), vector_input(Role.SITE, layer)
            if self.selected_only.isChecked():
                site = selected_only(site, layer)
            else:
                remember_layers(self.session.project, "site", [layer])
            layers = LayerInputs(
                vectors=(site,),
                existing=None,
                proposed=None,
                transform_context=self.session.project.transformContext(),
                asked=frozenset(),
                answers=Answers(self.name.text().strip(), one_two_family=self.home.isChecked()),
                rules_path=defaults.rules_path,
            )
            self.request = NewPlanRequest(path, layers, defaults.applied_to(Paperwork()))
            super().accept()

    def _offer_selection(self, layer: QgsVectorLayer | None) -> None:
        has_selection = layer is not None and layer.selectedFeatureCount() > 0
        self.selected_only.setEnabled(has_selection)
        self.selected_only.setChecked(has_selection)
        self._count_features()

    def _count_features(self) -> None:
        warning = site_count_warning(self.site.currentLayer(), self.selected_only.isChecked())
        self.site_count.setText(warning)
