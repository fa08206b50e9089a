"""Parcels to screen, on either side of the area trigger, and some that are broken."""

from shapely import LineString, Polygon, box

from .inputs import layer, placed, raw_layer
from .running import rows_of

UNDER, AT = box(0, 0, 80, 3999 / 80), box(0, 100, 80, 150)
BOW_TIE = Polygon([(0, 0), (200, 100), (200, 0), (0, 100)])  # Two triangles of 5,000 sq ft.
SLIVER = Polygon([(0, 0), (10, 0), (20, 0)])


def column(source, name):
    return [record[name] for record in rows_of(source)]


def stream(x_ft):
    return [layer(LineString([(x_ft, -900), (x_ft, 900)]))]


def mixed_parcels():
    wkts = [placed(UNDER).wkt, None, placed(SLIVER).wkt, placed(BOW_TIE).wkt, placed(AT).wkt]
    return raw_layer("Polygon", wkts, lot=["under", "none", "sliver", "bow tie", "at"])
