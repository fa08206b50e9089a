"""Asks for what a plan cannot start without: the site, and a file."""

from pathlib import Path

from qgis.core import Qgis, QgsVectorLayer
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtWidgets import QWidget

from ...core.errors import InputError
from ...core.formats.rule_file import load_rules
from ...core.formats.staging import free_name, require_writable, with_ending
from ...core.model.answers import Answers
from ...core.model.roles import Role
from ...core.text import say
from ...gis.job import Job, selected_only, vector_input
from ...gis.role_guess import own_layers, remember, suggestions
from ...processing.text import tr
from ..common import reporting
from ..preferences import Preferences
from ..session import Session
from .dialog import Dialog
from .pick_layers import site_count


class NewPlanDialog(Dialog):
    FORM = "new_plan"
    path: Path
    job: Job

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.site.setFilters(Qgis.LayerFilter.PolygonLayer | Qgis.LayerFilter.LineLayer)
        self.site.setExceptedLayerList(own_layers(session.project, None))
        found = suggestions(session.project, session.path)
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
        with reporting(self.messages):
            layer, rules_path = self.site.currentLayer(), Preferences.load().rules_path
            if layer is None:
                raise InputError(
                    say("There is no site: add a layer of its boundary to the project.")
                )
            if not self.file.filePath().strip():
                raise InputError(say("The plan has no file: choose where to save it."))
            load_rules(rules_path)
            self.path = with_ending(Path(self.file.filePath().strip()).absolute(), ".gpkg")
            if self.path.exists():
                raise InputError(
                    say("'{file}' exists already: choose another name.", file=self.path.name)
                )
            site = vector_input(Role.SITE, layer)
            if self.selected_only.isChecked():
                site = selected_only(site, layer)
            self.job = Job(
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
                remember(self.session.project, "site", [layer])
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
