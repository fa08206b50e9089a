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
from ..core.formats.desk.permits import add_site
from ..core.formats.desk.register import REGISTER, TABLE, register_crs_wkt
from ..core.model.notes import Notes
from ..core.model.rules import Rules
from ..core.model.shapes import areal
from ..core.permit.history import Entry, Site
from ..core.text import say
from .layer_source import wkt_of
from .layers import style_qml
from .village_job import Boundary


def enter_site(
    path: Path, site: Site, boundary: Boundary, first: Entry | None, rules: Rules, notes: Notes
) -> Site:
    """The register is made if it is not there, in the boundary's CRS."""
    if not site.name:
        raise InputError(say("The site has no name (SITE_NAME): give it one."))
    if not boundary.crs.isValid():
        raise InputError(say("The boundary (BOUNDARY) has no CRS: set its layer's."))
    if not path.exists() and boundary.crs.isGeographic():
        raise InputError(
            say("A new register needs a projected CRS: reproject the boundary (BOUNDARY).")
        )
    wkt = wkt_of(boundary.crs)
    wanted = QgsCoordinateReferenceSystem.fromWkt(register_crs_wkt(path) if path.exists() else wkt)
    shape = _united(boundary, wanted)
    REGISTER.create(path, wkt, lambda: {TABLE: style_qml(TABLE, "MultiPolygon")})
    return add_site(path, replace(site, shape=shape), first, rules, notes)


def _united(boundary: Boundary, crs: QgsCoordinateReferenceSystem) -> shapely.Geometry:
    transform, parts = QgsCoordinateTransform(boundary.crs, crs, boundary.context), []
    for geometry in (QgsGeometry(each) for each in boundary.geometries if not each.isEmpty()):
        geometry.convertToStraightSegment()
        try:
            geometry.transform(transform)
        except QgsCsException:
            raise InputError(
                say("The boundary (BOUNDARY) cannot be placed in the register: check its CRS.")
            ) from None
        flat = shapely.force_2d(shapely.from_wkb(bytes(geometry.asWkb())))
        parts.append(shapely.make_valid(flat))
    united = areal(shapely.union_all(parts))
    if united.is_empty:
        raise InputError(say("The boundary (BOUNDARY) has no polygon: select or draw the site."))
    return united
