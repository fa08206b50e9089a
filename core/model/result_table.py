"""A result layer as plain data, ready for any format, and the CRS in which it is written."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import shapely
from shapely import Geometry

from .geometry import EMPTY, polygons_of
from .working_crs import WorkingCrs

GeometryType = Literal[
    "Point", "LineString", "MultiPoint", "MultiLineString", "MultiPolygon", "None"
]
ResultRow = tuple[Geometry, Mapping[str, Any]]


@dataclass(frozen=True)
class ResultTable:
    """A layer to write or to draw. Its `style` is in `gis.styles.results`, or is blank."""

    name: str
    title: str
    style: str
    shape: GeometryType
    columns: Mapping[str, type]
    crs_wkt: str
    rows: tuple[ResultRow, ...]
    """Geometry is in the units of the CRS."""

    @classmethod
    def plain(
        cls, name: str, title: str, columns: Mapping[str, type], rows: Iterable[Iterable[Any]]
    ) -> "ResultTable":
        """Returns a table without shapes. Each row has its values in the order of `columns`."""
        records = ((EMPTY, dict(zip(columns, values, strict=True))) for values in rows)
        return cls(name, title, "", "None", columns, "", tuple(records))

    @classmethod
    def build(
        cls,
        name: str,
        title: str,
        shape: GeometryType,
        columns: Mapping[str, type],
        crs: WorkingCrs,
        rows: Iterable[tuple[Geometry | None, Iterable[Any]]],
    ) -> "ResultTable":
        """Returns a layer in the working CRS, styled by its name, without rows that have no shape.

        Each row has its shape in feet, and its values in the order of `columns`.
        """
        built = []
        for geometry, values in rows:
            if geometry is not None and not geometry.is_empty:
                typed = zip(columns.items(), values, strict=True)
                record = {
                    key: None if value is None else kind(value) for (key, kind), value in typed
                }
                built.append((_as(shape, crs.to_crs(geometry)), record))
        style = name.removeprefix("existing_")
        return cls(name, title, style, shape, columns, crs.crs_wkt, tuple(built))


def _as(shape: GeometryType, geometry: Geometry) -> Geometry:
    if shape == "MultiPolygon":
        return polygons_of(geometry if geometry.is_valid else shapely.make_valid(geometry))
    if shape == "MultiLineString":
        return shapely.multilinestrings(shapely.get_parts(geometry))
    return geometry


@dataclass(frozen=True)
class OutputCrs:
    """The CRS in which results are written, and the way into it from the working CRS."""

    crs_name: str
    crs_wkt: str
    move: Callable[[Geometry], Geometry]
    """From the units of the working CRS."""

    @classmethod
    def as_measured(cls, crs: WorkingCrs) -> "OutputCrs":
        """Returns the working CRS itself, so that nothing moves."""
        return cls(crs.crs_name, crs.crs_wkt, lambda geometry: geometry)

    def table(self, table: ResultTable) -> ResultTable:
        """Returns a table of the working CRS, moved into this one."""
        rows = tuple((self.move(geometry), values) for geometry, values in table.rows)
        return replace(table, crs_wkt=self.crs_wkt, rows=rows)
