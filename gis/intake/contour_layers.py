"""Reads only as much of a county's contours as lies around the site."""

from collections.abc import Iterable
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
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
    if site := next((layer for layer in vectors if layer.role is Role.SITE), None):
        site.require_crs()
        crs, shapes = site.crs, [row.geometry for row in rows_as_stored(site, progress)]
    elif target:
        plan = read_plan_file(target, progress).plan
        crs = QgsCoordinateReferenceSystem.fromWkt(plan.frame.crs_wkt)
        shapes = [plan.frame.to_crs(plan.site)]
    else:
        return ContourOptions()
    west, south, east, north = Bounds.of(*shapes)
    units_ft = ground_feet_per_unit(wkt_of(crs), west, south)
    across, up = (REACH_FT / unit_ft for unit_ft in units_ft)
    extent = QgsRectangle(west - across, south - up, east + across, north + up)
    return ContourOptions(extent=extent, extent_crs=crs, transform_context=context)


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
