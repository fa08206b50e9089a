"""LAS files, written by the ASPRS specification for version 1.2 and point format 0."""

import struct
from pathlib import Path

import numpy as np

POINT = np.dtype(
    {"names": ["xyz", "kind"], "formats": ["3<i4", "u1"], "offsets": [0, 15], "itemsize": 20}
)
SCALE = 0.001


def write_las(name, xyz, classes, epsg=8193, keys=()):
    """`keys` are more GeoTIFF keys, each with its value. With no `epsg` there is no CRS."""
    low, high = xyz.min(axis=0), xyz.max(axis=0)
    points = np.zeros(len(xyz), POINT)
    points["xyz"], points["kind"] = np.rint((xyz - low.round()) / SCALE), classes
    record = b""
    if epsg:
        entries = [(key, 0, 1, value) for key, value in ((1024, 1), (3072, epsg), *keys)]
        content = np.array([(1, 1, 0, len(entries)), *entries], "<u2").tobytes()
        record = struct.pack("<2x16sHH32x", b"LASF_Projection", 34735, len(content)) + content
    header = struct.pack(
        "<4s20xBB68xHIIBHI20x12d",
        *(b"LASF", 1, 2, 227, 227 + len(record), bool(record), 0, POINT.itemsize, len(xyz)),
        *(SCALE, SCALE, SCALE, *low.round(), *np.column_stack([high, low]).ravel()),
    )
    path = Path(name).absolute()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(header + record + points.tobytes())
    return str(path)
