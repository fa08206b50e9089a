"""Reads only as much of a county's contours as lies around the site."""

from collections.abc import Iterable
from pathlib import Path

import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
    QgsRectangle,
)

from ...core import wording
from ...core.errors import InputError, MissesSiteError
from ...core.formats.ground_scale import ground_feet_per_unit
from ...core.formats.surfaces.found import FoundSurface
from ...core.model.grid import Bounds
from ...core.model.notes import Notes
from ...core.model.roles import Role
from ...core.progress import Progress
from ...core.text import joined, say
from ..job import VectorInput
from ..layer_source import wkt_of
from ..plan_job import PlanJob
from ..read_contours import ContourOptions, contours_in
from ..read_plan_file import read_plan_file
from ..read_vectors import rows_as_stored
from .items import label_of

REACH_FT = 1000


def surroundings(
    vectors: Iterable[VectorInput],
    target: PlanJob | None,
    context: QgsCoordinateTransformContext,
    progress: Progress,
) -> ContourOptions:
    """Of the site among `vectors`, or else of the plan's."""
    crs, shapes = _site(vectors, target, progress)
    if not shapes:
        return ContourOptions()
    west, south, east, north = Bounds.of(*shapes)
    units_ft = ground_feet_per_unit(wkt_of(crs), west, south)
    across, up = (REACH_FT / unit_ft for unit_ft in units_ft)
    extent = QgsRectangle(west - across, south - up, east + across, north + up)
    return ContourOptions(extent=extent, extent_crs=crs, transform_context=context)


def site_in(
    crs_wkt: str,
    vectors: Iterable[VectorInput],
    target: PlanJob | None,
    context: QgsCoordinateTransformContext,
    progress: Progress,
) -> shapely.Geometry | None:
    """Gives the convex outline of the site in a drawing's CRS, or None if it is not known."""
    crs, shapes = _site(vectors, target, progress)
    if not shapes:
        return None
    outline = QgsGeometry.fromWkt(shapely.GeometryCollection(shapes).convex_hull.wkt)
    wanted = QgsCoordinateReferenceSystem.fromWkt(crs_wkt)
    try:
        outline.transform(QgsCoordinateTransform(crs, wanted, context))
    except QgsCsException:
        return None
    return shapely.from_wkb(bytes(outline.asWkb()))


def _site(
    vectors: Iterable[VectorInput], target: PlanJob | None, progress: Progress
) -> tuple[QgsCoordinateReferenceSystem, list[shapely.Geometry]]:
    if site := next((layer for layer in vectors if layer.role is Role.SITE), None):
        site.require_crs()
        return site.crs, [row.geometry for row in rows_as_stored(site, progress)]
    if not target:
        return QgsCoordinateReferenceSystem(), []
    plan = read_plan_file(target, progress).plan
    return QgsCoordinateReferenceSystem.fromWkt(plan.frame.crs_wkt), [plan.frame.to_crs(plan.site)]


def contours_around(
    source: str, file: Path, options: ContourOptions, notes: Notes, progress: Progress
) -> FoundSurface:
    label, reach = label_of(file), wording.number(REACH_FT)
    try:
        found = contours_in(source, "", label, options, progress)
    except MissesSiteError:
        raise InputError(
            say(
                "{file} has no lines within {reach} ft of the site: check the CRS of both.",
                file=label,
                reach=reach,
            )
        ) from None
    except InputError as error:
        elsewhere = say("Do that in 'Import a surface', and add the TIN that it makes.")
        raise InputError(joined([error.message, elsewhere])) from None
    notes.assume(
        say(
            "{file} was read to {reach} ft around the site; 'Import a surface' can read farther.",
            file=label,
            reach=reach,
        )
    )
    return found
