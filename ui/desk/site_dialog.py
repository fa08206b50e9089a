"""Enters a site that has made no application, from what is selected on the map."""

from qgis.core import QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ...core.errors import InputError
from ...core.formats.rule_file import load_rules
from ...core.model.notes import Notes
from ...core.permit.history import Site
from ...core.text import say
from ...gis.permit_sites import enter_site
from ...gis.village_job import Boundary
from . import office
from .step_dialog import PermitDialog


class SiteDialog(PermitDialog):
    entered = pyqtSignal(str)

    def __init__(self, parent: QWidget, iface: QgisInterface) -> None:
        layer, register = iface.activeLayer(), office.register()
        if not (isinstance(layer, QgsVectorLayer) and layer.selectedFeatureCount()):
            raise InputError(
                say("Nothing is selected in the active layer: select the site's parcels first.")
            )
        super().__init__(parent, "desk_site")
        shapes = tuple(feature.geometry() for feature in layer.getSelectedFeatures())
        self._boundary = Boundary(shapes, layer.crs(), QgsProject.instance().transformContext())
        self._register = register

    def save(self) -> None:
        address, parcel = self.address.text().strip(), self.parcel.text().strip()
        site = Site("", self.name.text().strip(), self.party.toPlainText().strip(), address, parcel)
        site = enter_site(self._register, site, self._boundary, None, load_rules(), Notes())
        self.entered.emit(site.site_id)
