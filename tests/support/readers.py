"""Reads files with the importers of core/, as the algorithms do, but with no QGIS."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
import shapely
from pyproj import CRS
from shapely import affinity

from erosion_control.core.errors import InputError
from erosion_control.core.importers.cad.dxf import read_dxf
from erosion_control.core.importers.cad.feature_tables import CadTables, cad_tables
from erosion_control.core.importers.surfaces.build import TinOptions, build_tin
from erosion_control.core.importers.surfaces.find_surfaces import read_surfaces
from erosion_control.core.importers.surfaces.source_surface import choose_surface
from erosion_control.core.importers.surfaces.survey_points import PointOrder
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from erosion_control.core.terrain.tin import Tin

from .drawings import dxf
from .place import DANE, ORIGIN


def refusal(function, *arguments, **options):
    """The message, which must be one plain sentence with a remedy after its colon."""
    with pytest.raises(InputError) as caught:
        function(*arguments, **options)
    message = str(caught.value)
    assert "\n" not in message
    assert ": " in message
    assert message.endswith(".")
    return message


def label_of(path, parameter="INPUT"):
    return f"The file '{Path(path).name}' ({parameter})"


def rows_of(table):
    """Attributes as a dict, with the geometry under "shape", in feet from the origin."""
    return [
        {**values, "shape": affinity.translate(shape, -ORIGIN[0], -ORIGIN[1])}
        for shape, values in table.rows
    ]


@dataclass
class Noted:
    """A result with its notes. The words that are asked for must all be in one note."""

    notes: Notes

    def warned(self, *words):
        return any(all(word in each for word in words) for each in self.notes.warnings)

    def assumed(self, *words):
        return any(all(word in each for word in words) for each in self.notes.assumptions)


@dataclass
class Linework(Noted):
    tables: CadTables

    @property
    def polygons(self):
        return rows_of(self.tables.polygons)

    @property
    def lines(self):
        return rows_of(self.tables.lines)

    @property
    def points(self):
        return rows_of(self.tables.points)


def linework(*entities, crs=DANE, **options):
    """The shapes of a drawing, with the roles that its layers' names suggest."""
    path, notes = Path(dxf(*entities, **options)), Notes()
    drawing = read_dxf(path, label_of(path), notes, Progress())
    return Linework(notes, cad_tables(drawing, {}, _wkt(crs), label_of(path), notes, Progress()))


@dataclass
class Triangles(Noted):
    tin: Tin

    @property
    def elevations(self):
        return self.tin.corners[..., 2]

    @property
    def area(self):
        return shapely.area(shapely.polygons(self.tin.corners - (*ORIGIN, 0))).sum()


def triangles(path, surface="", crs=DANE, order=PointOrder.DETECT, **options):
    """The TIN of LandXML, a drawing or survey points. `options` are those of `TinOptions`."""
    notes = Notes()
    surfaces = read_surfaces(Path(path), label_of(path), notes, Progress(), order)
    chosen = choose_surface(surfaces, surface)
    return Triangles(notes, build_tin(chosen, _wkt(crs), TinOptions(**options), notes, Progress()))


@cache
def _wkt(crs):
    return CRS(crs).to_wkt() if crs else ""
