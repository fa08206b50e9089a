"""What a file holds that may go into a plan, and the roles that it may be given."""

import shutil
import tempfile
import weakref
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ...core.formats.cad.drawing import Drawing
from ...core.formats.cad.meanings import MEANINGS
from ...core.formats.surfaces.found import FoundSurface
from ...core.model.dimensions import AREA
from ...core.model.notes import Notes
from ...core.model.table import Table
from ...core.model.topics import EXISTING_DEM, PROPOSED_DEM, RASTER_TITLES, USGS_MAP
from ...core.text import say

GROUNDS = {"existing": EXISTING_DEM, "proposed": PROPOSED_DEM}
ROLE_TITLES = {
    **{code: RASTER_TITLES[key] for code, key in GROUNDS.items()},
    USGS_MAP: RASTER_TITLES[USGS_MAP],
    **{meaning.code: meaning.title for meaning in MEANINGS},
}


@dataclass(frozen=True)
class GisLayer:
    source: str
    table: str
    crs_wkt: str
    dimension: int = AREA


@dataclass(frozen=True)
class GisRaster(GisLayer):
    pass


@dataclass(frozen=True)
class Unplaced:
    """Coordinates with no CRS."""

    centre: tuple[float, float]
    metres_per_unit: float | None = None


@dataclass(frozen=True, eq=False)
class Item:
    """A surface, a CAD layer (by its name in the drawing), a GIS layer, a raster or the soils."""

    file: Path
    name: str
    holds: str
    content: FoundSurface | Drawing | GisLayer | Table
    roles: tuple[str, ...]
    """The codes that it may take."""
    suggested: str = ""
    unplaced: Unplaced | None = None
    notes: Notes = field(default_factory=Notes)
    """From reading its file. They matter only if it is used."""


@dataclass
class Inventory:
    items: list[Item] = field(default_factory=list)
    problems: dict[Path, str] = field(default_factory=dict)
    """Why a file gave nothing."""

    @cached_property
    def scratch(self) -> Path:
        """Holds what was unpacked, for as long as the inventory lives."""
        folder = Path(tempfile.mkdtemp())
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder


def label_of(path: Path) -> str:
    return say("The file '{name}' (FILES)", name=path.name)
