"""Reads a layer's features, and refuses a file that ends or breaks partway."""

import re
from collections.abc import Iterator

from osgeo import gdal
from qgis.core import QgsFeature, QgsFeatureRequest, QgsFeatureSource, QgsVectorLayerFeatureSource

from ..core.errors import InputError
from ..core.formats.text_file import excerpt
from ..core.text import say

# In the drivers' own words. GDAL also fails over a broken CRS or an invalid shape, and reads on.
DAMAGE = re.compile(
    r"fread|fseek|I/O|corrupt|malformed|parsing|sqlite3_step|unable to read|filegdb"
    r"|invalid (offset|length|size)",
    re.IGNORECASE,
)


def features_of(
    source: QgsFeatureSource | QgsVectorLayerFeatureSource, request: QgsFeatureRequest, label: str
) -> Iterator[QgsFeature]:
    """QGIS just stops at the damage, or gives features with no shape. Only GDAL tells of it."""
    gdal.ErrorReset()
    for feature in source.getFeatures(request):
        _require_no_failure(label)
        yield feature
        gdal.ErrorReset()
    _require_no_failure(label)


def _require_no_failure(label: str) -> None:
    if gdal.GetLastErrorType() >= gdal.CE_Failure and DAMAGE.search(gdal.GetLastErrorMsg()):
        raise InputError(
            say(
                "{layer} cannot be read to its end ({cause}): get or export the file again.",
                layer=label,
                cause=excerpt(gdal.GetLastErrorMsg()).rstrip("."),
            )
        )
