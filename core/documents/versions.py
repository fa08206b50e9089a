"""The versions of whatever can change a measurement."""

import numpy as np
import pyproj
import scipy
import shapely
from osgeo import gdal

from .. import about


def library_versions(qgis_version: str) -> dict[str, str]:
    return {
        about.NAME: about.version(),
        "QGIS": qgis_version,
        "GDAL": gdal.VersionInfo("RELEASE_NAME"),
        "GEOS": shapely.geos_version_string,
        "PROJ": pyproj.proj_version_str,
        "numpy": np.__version__,
        "scipy": scipy.__version__,
    }
