"""Shows on the map which sites need a visit."""

from pathlib import Path

from qgis.core import QgsGeometry, QgsProject, QgsReferencedRectangle
from qgis.gui import QgisInterface

from ...core.documents.desk.visits_table import NAME, visits_table
from ...core.formats.desk.register import register_crs_wkt
from ...core.formats.staging import staged_files
from ...core.permit.history import Site
from ...core.permit.visits_due import Visits
from ...gis.layers import write_styled_geopackage
from ...gis.project_layers import layers_of, show_own_layer
from ...processing.text import tr

# Room for the labels, as a multiple of the sites' extent.
AROUND_ALL, AROUND_ONE = 1.5, 3


def renew(project: QgsProject, register: Path, visits: list[Visits]) -> None:
    """If the project shows them, so that the map is never behind the list."""
    if register.exists() and (layer := layers_of(project, _beside(register)).get(NAME)):
        _write(register, visits)
        layer.reload()
        layer.triggerRepaint()


def show(iface: QgisInterface, register: Path, visits: list[Visits], only: Site | None) -> None:
    project = QgsProject.instance()
    layer = show_own_layer(project, _write(register, visits), NAME, tr("Site visits"))
    layer.setReadOnly(True)
    if node := project.layerTreeRoot().findLayer(layer):
        node.setExpanded(True)
    if not project.crs().isValid():
        project.setCrs(layer.crs())
    sites = [only] if only else [each.site for each in visits if each.need]
    shapes = [QgsGeometry.fromWkt(site.shape.wkt) for site in sites if site.shape]
    if shapes:
        extent = QgsGeometry.collectGeometry(shapes).boundingBox()
        extent.scale(AROUND_ONE if len(shapes) == 1 else AROUND_ALL)
        iface.mapCanvas().setReferencedExtent(QgsReferencedRectangle(extent, layer.crs()))
    iface.mapCanvas().refresh()


def _beside(register: Path) -> Path:
    return register.with_name(f"{NAME}.gpkg")


def _write(register: Path, visits: list[Visits]) -> Path:
    with staged_files({"OUTPUT": _beside(register)}) as aside:
        write_styled_geopackage(aside["OUTPUT"], [visits_table(visits, register_crs_wkt(register))])
    return _beside(register)
