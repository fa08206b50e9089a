"""The header of a LAS or LAZ file, and the coordinates in a plain LAS, by the ASPRS specification.

QGIS unpacks and filters the points (`gis.read_point_cloud`), but gives Python no way to take
millions of them at once, so they are read here from the plain file that it writes.
"""

import os
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ...errors import InputError
from ...model.grid import Bounds, Floats
from ...text import say
from ..text_file import unreadable

SIGNATURE = b"LASF"
ENDINGS = (".las", ".laz")
HEADER_BYTES = 375
COMPRESSED_FLAG = 0x80
POINTS_AT_A_TIME = 500_000
MAX_RECORDS = 1000
GEO_KEYS_RECORD, VERTICAL_UNITS_KEY = 34735, 4099
# By EPSG code: the metre, the foot and the US survey foot.
METRES_PER_UNIT = {9001: 1.0, 9002: 0.3048, 9003: 1200 / 3937}


@dataclass(frozen=True)
class LasFile:
    """What a file's header says of its points."""

    path: Path
    count: int
    bounds: Bounds
    """In the units of its CRS."""
    metres_per_z_unit: float | None
    """From its GeoTIFF keys, which often give feet beside a vertical CRS that is in metres."""
    first_byte: int
    point_bytes: int
    scales: tuple[float, ...]
    offsets: tuple[float, ...]

    def points(self) -> Iterator[Floats]:
        """Yields rows of x, y and z in batches. The file must not be compressed."""
        record = np.dtype({"names": ["xyz"], "formats": ["3<i4"], "itemsize": self.point_bytes})
        with self.path.open("rb") as file:
            file.seek(self.first_byte)
            for start in range(0, self.count, POINTS_AT_A_TIME):
                stored = np.fromfile(file, record, min(POINTS_AT_A_TIME, self.count - start))
                yield stored["xyz"] * self.scales + self.offsets


def read_header(path: Path, label: str) -> LasFile:
    """Returns the header, and refuses a file that is too short for what it says."""
    try:
        with path.open("rb") as file:
            header = file.read(HEADER_BYTES)
            header_bytes, first_byte, records, point_format, point_bytes, count = (
                struct.unpack_from("<HIIBHI", header, 94)
            )
            *scaling, east, west, north, south = struct.unpack_from("<10d", header, 131)
            if header[25] >= 4:
                count = struct.unpack_from("<Q", header, 247)[0] or count
            file.seek(header_bytes)
            z_unit = _metres_per_z_unit(file, min(records, MAX_RECORDS))
            if point_format & COMPRESSED_FLAG:
                is_whole = not count or _has_chunk_table(file, first_byte)
            else:
                is_whole = path.stat().st_size >= first_byte + count * point_bytes
    except OSError as error:
        raise unreadable(label, error) from None
    except struct.error:
        raise damaged(label) from None
    bounds = Bounds(west, south, east, north)
    if not header.startswith(SIGNATURE) or not is_whole:
        raise damaged(label)
    if count and not np.isfinite([*scaling, *bounds]).all():
        raise damaged(label)
    scales, offsets = tuple(scaling[:3]), tuple(scaling[3:])
    return LasFile(path, count, bounds, z_unit, first_byte, point_bytes, scales, offsets)


def damaged(label: str) -> InputError:
    """Returns the refusal of a point cloud that cannot be read to its end."""
    return InputError(
        say("{file} is a point cloud that is damaged or cut short: get it again.", file=label)
    )


def _has_chunk_table(file: BinaryIO, first_byte: int) -> bool:
    """It follows a LAZ file's points. Without it, PDAL may wait for ever."""
    file.seek(first_byte)
    (start,) = struct.unpack("<q", file.read(8))
    if start == -1:
        file.seek(-8, os.SEEK_END)
        (start,) = struct.unpack("<q", file.read(8))
    if not first_byte < start < file.seek(0, os.SEEK_END):
        return False
    file.seek(start)
    version, chunks = struct.unpack("<II", file.read(8))
    return bool(version == 0 and chunks)


def _metres_per_z_unit(file: BinaryIO, records: int) -> float | None:
    for _ in range(records):
        owner, number, length = struct.unpack("<2x16sHH32x", file.read(54))
        content = file.read(length)
        if owner.startswith(b"LASF_Projection") and number == GEO_KEYS_RECORD:
            for key, _, _, value in struct.iter_unpack("<4H", content[8 : length // 8 * 8]):
                if key == VERTICAL_UNITS_KEY:
                    return METRES_PER_UNIT.get(value)
    return None
