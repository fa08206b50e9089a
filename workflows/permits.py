"""Enters a site that has made no application in the register."""

from dataclasses import replace
from pathlib import Path

import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
)

from ..core.errors import InputError
from ..core.model.geometry import polygons_of
from ..core.model.notes import Notes
from ..core.model.rules import Rules
from ..core.storage.register import REGISTER, SUBMITTALS, add_site, register_crs_wkt
from ..core.text import message
from ..core.village.permits.history import PermitEntry, RegisteredSite
from ..gis.read.layer_inputs import BoundaryInput
from ..gis.read.layer_source import wkt_of
from ..gis.write.tables import style_qml


def enter_site(
    path: Path,
    site: RegisteredSite,
    boundary: BoundaryInput,
    first: PermitEntry | None,
    rules: Rules,
    notes: Notes,
) -> RegisteredSite:
    """The register is made if it is not there, in the boundary's CRS."""
    if not site.name:
        raise InputError(message("The site has no name (SITE_NAME): give it one."))
    if not boundary.crs.isValid():
        raise InputError(message("The boundary (BOUNDARY) has no CRS: set its layer's."))
    if not path.exists() and boundary.crs.isGeographic():
        raise InputError(
            message("A new register needs a projected CRS: reproject the boundary (BOUNDARY).")
        )
    wkt = wkt_of(boundary.crs)
    wanted = QgsCoordinateReferenceSystem.fromWkt(register_crs_wkt(path) if path.exists() else wkt)
    shape = _united(boundary, wanted)
    REGISTER.create(path, wkt, lambda: {SUBMITTALS: style_qml(SUBMITTALS, "MultiPolygon")})
    return add_site(path, replace(site, shape=shape), first, rules, notes)


def _united(boundary: BoundaryInput, crs: QgsCoordinateReferenceSystem) -> shapely.Geometry:
    transform, parts = QgsCoordinateTransform(boundary.crs, crs, boundary.context), []
    for geometry in (QgsGeometry(each) for each in boundary.geometries if not each.isEmpty()):
        geometry.convertToStraightSegment()
        try:
            geometry.transform(transform)
        except QgsCsException:
            raise InputError(
                message("The boundary (BOUNDARY) cannot be placed in the register: check its CRS.")
            ) from None
        flat = shapely.force_2d(shapely.from_wkb(bytes(geometry.asWkb())))
        parts.append(shapely.make_valid(flat))
    united = polygons_of(shapely.union_all(parts))
    if united.is_empty:
        raise InputError(
            message("The boundary (BOUNDARY) has no polygon: select or draw the site.")
        )
    return united
