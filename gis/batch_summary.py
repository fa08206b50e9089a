"""Writes the table and the layer that sum up a folder of plans."""

from pathlib import Path
from typing import TypeAlias

import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
)
from shapely import Geometry

from ..core.documents.desk.summary import COLUMNS, Outcome, summary_csv
from ..core.formats.review_names import SUMMARY_LAYER, SUMMARY_TABLE
from ..core.formats.staging import staged
from ..core.model.shapes import areal
from ..core.model.table import Table
from ..core.text import say
from .layers import write_styled_geopackage

Crs: TypeAlias = QgsCoordinateReferenceSystem


def write_summary(
    folder: Path, outcomes: list[Outcome], context: QgsCoordinateTransformContext
) -> None:
    """In the first plan's CRS, which is the village's if it has one. A failed plan has no shape."""
    crs_wkt = next((each.crs_wkt for each in outcomes if each.crs_wkt), Crs("EPSG:4326").toWkt())
    rows = tuple((_site(each, Crs.fromWkt(crs_wkt), context), each.values) for each in outcomes)
    table = Table(
        "summary", say("Reviewed plans"), "summary", "MultiPolygon", COLUMNS, crs_wkt, rows
    )
    with staged(folder, "OUTPUT") as stage:
        # With a byte order mark, without which Excel misreads accents.
        (stage / SUMMARY_TABLE).write_text(summary_csv(outcomes), encoding="utf-8-sig", newline="")
        write_styled_geopackage(stage / SUMMARY_LAYER, [table])


def _site(outcome: Outcome, crs: Crs, context: QgsCoordinateTransformContext) -> Geometry:
    if outcome.site is None:
        return shapely.MultiPolygon()
    site = QgsGeometry()
    site.fromWkb(areal(outcome.site).wkb)
    try:
        site.transform(QgsCoordinateTransform(Crs.fromWkt(outcome.crs_wkt), crs, context))
    except QgsCsException:
        return shapely.MultiPolygon()
    return shapely.from_wkb(bytes(site.asWkb()))
