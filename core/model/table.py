"""A result layer as plain data, ready for any format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import shapely
from shapely import Geometry

from .frame import Frame
from .shapes import EMPTY, areal

Shape = Literal["Point", "LineString", "MultiLineString", "MultiPolygon", "None"]
Row = tuple[Geometry, Mapping[str, Any]]


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    style: str
    shape: Shape
    columns: Mapping[str, type]
    crs_wkt: str
    rows: tuple[Row, ...]
    """Geometry is in the units of the CRS."""

    @classmethod
    def plain(
        cls, name: str, title: str, columns: Mapping[str, type], rows: Iterable[Iterable[Any]]
    ) -> "Table":
        """With no shapes."""
        records = ((EMPTY, dict(zip(columns, values, strict=True))) for values in rows)
        return cls(name, title, "", "None", columns, "", tuple(records))

    @classmethod
    def build(
        cls,
        name: str,
        title: str,
        shape: Shape,
        columns: Mapping[str, type],
        frame: Frame,
        rows: Iterable[tuple[Geometry | None, Iterable[Any]]],
    ) -> "Table":
        """`rows` have geometry in feet, and values in the order of `columns`."""
        built = []
        for geometry, values in rows:
            if geometry is not None and not geometry.is_empty:
                typed = zip(columns.items(), values, strict=True)
                record = {
                    key: None if value is None else kind(value) for (key, kind), value in typed
                }
                built.append((_as(shape, frame.to_crs(geometry)), record))
        style = name.removeprefix("existing_")
        return cls(name, title, style, shape, columns, frame.crs_wkt, tuple(built))


def _as(shape: Shape, geometry: Geometry) -> Geometry:
    if shape == "MultiPolygon":
        return areal(geometry if geometry.is_valid else shapely.make_valid(geometry))
    if shape == "MultiLineString":
        return shapely.multilinestrings(shapely.get_parts(geometry))
    return geometry
