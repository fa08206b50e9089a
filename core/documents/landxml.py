"""Writes a TIN as LandXML 1.2, for CAD and for machine control."""

from datetime import datetime
from pathlib import Path

import numpy as np
from lxml import etree
from pyproj import CRS

from .. import about
from ..model.grid import Floats
from ..model.working_crs import WorkingCrs
from ..terrain.triangulation import cross
from ..units import FEET_PER_METRE
from .document import UNPRINTABLE

NAMESPACE = "http://www.landxml.org/schema/LandXML-1.2"
METRES_PER_INTERNATIONAL_FOOT = 0.3048
# The schema requires all of these.
METRIC = {
    "linearUnit": "meter",
    "areaUnit": "squareMeter",
    "volumeUnit": "cubicMeter",
    "temperatureUnit": "celsius",
    "pressureUnit": "milliBars",
}
IMPERIAL = {
    "linearUnit": "USSurveyFoot",
    "areaUnit": "squareFoot",
    "volumeUnit": "cubicYard",
    "temperatureUnit": "fahrenheit",
    "pressureUnit": "inHG",
}


def write_landxml(
    path: Path, corners_ft: Floats, crs: WorkingCrs, name: str, description: str
) -> None:
    """Writes triangles that are in plan coordinates as one surface.

    CAD takes one unit for all three axes, so the elevations are in metres in a metric CRS.
    """
    system, now = CRS.from_wkt(crs.crs_wkt), datetime.now().astimezone()
    metres_per_unit = system.axis_info[0].unit_conversion_factor
    stamp = {"date": f"{now:%Y-%m-%d}", "time": f"{now:%H:%M:%S}", "version": "1.2"}
    root = etree.Element(f"{{{NAMESPACE}}}LandXML", stamp, nsmap={None: NAMESPACE})
    units, feet_per_unit = _child(root, "Units"), crs.feet_per_unit
    if metres_per_unit == METRES_PER_INTERNATIONAL_FOOT:
        _child(units, "Imperial", **IMPERIAL | {"linearUnit": "foot"})
    elif feet_per_unit == 1:
        _child(units, "Imperial", **IMPERIAL)
    else:
        _child(units, "Metric", **METRIC)
        feet_per_unit = FEET_PER_METRE
    # Only the code that it states, since a search for one takes seconds.
    stated = system.to_json_dict().get("id", {})
    code = {"epsgCode": str(stated["code"])} if stated.get("authority") == "EPSG" else {}
    _child(root, "CoordinateSystem", desc=crs.crs_name, ogcWktCode=crs.crs_wkt, **code)
    _child(root, "Application", name=about.NAME, version=about.version())
    surface = _child(_child(root, "Surfaces"), "Surface", name=name, desc=description)
    definition = _child(surface, "Definition", surfType="TIN")

    points, faces = np.unique(corners_ft.reshape(-1, 3), axis=0, return_inverse=True)
    is_clockwise = cross(*(corners_ft[:, corner] - corners_ft[:, 0] for corner in (1, 2))) < 0
    faces = faces.reshape(-1, 3) + 1
    faces[is_clockwise] = faces[is_clockwise, ::-1]
    listed = _child(definition, "Pnts")
    for point, (east, north, elevation) in enumerate((points / feet_per_unit).tolist(), start=1):
        _child(listed, "P", id=str(point)).text = f"{north:.8f} {east:.8f} {elevation:.8f}"
    listed = _child(definition, "Faces")
    for face in faces.tolist():
        _child(listed, "F").text = " ".join(map(str, face))
    text = etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    path.write_bytes(text)


def _child(parent: etree._Element, tag: str, **attributes: str) -> etree._Element:
    printable = {key: UNPRINTABLE.sub(" ", value) for key, value in attributes.items()}
    return etree.SubElement(parent, f"{{{NAMESPACE}}}{tag}", printable)
