"""LandXML text, laid out as Civil 3D writes it."""

from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np

NAMESPACE = "http://www.landxml.org/schema/LandXML-1.2"


def surface(corners, name="FG", hidden=()):
    """`corners` are east, north and height, by face. `hidden` holds the indexes of faces."""
    corners = np.asarray(corners, dtype=float)
    points, ids = np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True)
    lines = [f"<Surface name={quoteattr(name)}>", '<Definition surfType="TIN">', "<Pnts>"]
    for number, (east, north, height) in enumerate(points.tolist(), start=1):
        lines.append(f'<P id="{number}">{north} {east} {height}</P>')
    lines += ["</Pnts>", "<Faces>"]
    for index, face in enumerate((ids.reshape(corners.shape[:2]) + 1).tolist()):
        start = '<F i="1">' if index in hidden else "<F>"
        lines.append(f"{start}{' '.join(map(str, face))}</F>")
    return "\n".join([*lines, "</Faces>", "</Definition>", "</Surface>"])


def document(*surfaces, unit="USSurveyFoot", epsg=8193, path=None):
    """The text, which is also written to `path` if there is one. None leaves a setting out."""
    system = "Metric" if unit and unit.endswith("meter") else "Imperial"
    lines = [
        '<?xml version="1.0"?>',
        f'<LandXML xmlns="{NAMESPACE}" version="1.2">',
        f'<Units><{system} linearUnit="{unit}"/></Units>' if unit else "",
        f'<CoordinateSystem epsgCode="{epsg}"/>' if epsg else "",
        "<Surfaces>",
        *surfaces,
        "</Surfaces>",
        "</LandXML>\n",
    ]
    text = "\n".join(lines)
    if path:
        Path(path).write_text(text, encoding="utf-8")
    return text


def landxml(corners, name="FG", unit="USSurveyFoot", epsg=8193, path=None, hidden=()):
    """The text of a file with one surface; given a `path`, it writes that and returns its name."""
    text = document(surface(corners, name, hidden), unit=unit, epsg=epsg, path=path)
    return str(Path(path).absolute()) if path else text
