"""Moves results from the working CRS into another."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from shapely import Geometry

from .frame import Frame
from .table import Table


@dataclass(frozen=True)
class Placing:
    crs_name: str
    crs_wkt: str
    move: Callable[[Geometry], Geometry]
    """From the units of the working CRS."""

    @classmethod
    def as_measured(cls, frame: Frame) -> "Placing":
        return cls(frame.crs_name, frame.crs_wkt, lambda geometry: geometry)

    def table(self, table: Table) -> Table:
        rows = tuple((self.move(geometry), values) for geometry, values in table.rows)
        return replace(table, crs_wkt=self.crs_wkt, rows=rows)
