"""What the files hold that may go into a plan, and what the user decides of each item."""

import shutil
import tempfile
import weakref
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from qgis.core import QgsCoordinateTransformContext

from ....core.importers.cad.drawing import CadDrawing
from ....core.importers.cad.layer_roles import CAD_ROLES
from ....core.importers.feature_rows import counted_shapes
from ....core.importers.landxml.parcels_and_pipes import LandXmlLayer
from ....core.importers.surfaces.source_surface import SourceSurface
from ....core.model.layers import EXISTING_DEM, PROPOSED_DEM, RASTER_TITLES, USGS_MAP
from ....core.model.notes import Notes
from ....core.model.result_table import ResultTable
from ....core.model.settings import ElevationUnit
from ....core.text import message

GROUNDS = {"existing": EXISTING_DEM, "proposed": PROPOSED_DEM}
ROLE_TITLES = {
    **{code: RASTER_TITLES[key] for code, key in GROUNDS.items()},
    USGS_MAP: RASTER_TITLES[USGS_MAP],
    **{role.code: role.title for role in CAD_ROLES},
}


@dataclass(frozen=True)
class LayerPart:
    """The features of a layer that have one kind of shape, and the source that QGIS opens."""

    source: str
    dimension: int
    count: int

    @property
    def summary(self) -> str:
        """The count and the kind of its shapes, as in "3 lines"."""
        return counted_shapes(self.count, self.dimension)


@dataclass(frozen=True)
class GisLayer:
    """A vector layer in a GIS file. Its `crs_wkt` is empty if the file states none."""

    parts: tuple[LayerPart, ...]
    """Areas come first, then lines, then points."""
    crs_wkt: str
    is_of_agency: bool


@dataclass(frozen=True)
class GisRaster:
    """A raster, by the source that GDAL opens. Its `crs_wkt` is empty if the file states none."""

    source: str
    crs_wkt: str


@dataclass(frozen=True)
class CloudTile(GisRaster):
    """A point cloud, which becomes a DEM once the site is known."""


@dataclass(frozen=True)
class UnknownCrs:
    """Where an item with no CRS lies in its own coordinates, from which a CRS is suggested."""

    centre: tuple[float, float]
    metres_per_unit: float | None = None


@dataclass(frozen=True, eq=False)
class InventoryItem:
    """A surface, a CAD layer (by its name in the drawing), a GIS layer, a raster or the soils."""

    file: Path
    name: str
    summary: str
    content: SourceSurface | CadDrawing | GisLayer | GisRaster | LandXmlLayer | ResultTable
    roles: tuple[str, ...]
    """The codes of the roles that it may be given."""
    suggested: str = ""
    unknown_crs: UnknownCrs | None = None
    notes: Notes = field(default_factory=Notes)
    """The notes from reading its file matter only if it is used."""
    has_shapeless: bool = False
    """Whether a feature of it has a name but no shape, and is not in `content`."""


@dataclass
class Inventory:
    """All that was found in some files, and what was wrong with those that gave nothing."""

    items: list[InventoryItem] = field(default_factory=list)
    problems: dict[Path, str] = field(default_factory=dict)
    """Why a file gave nothing."""
    strays: set[Path] = field(default_factory=set)
    """The files among the problems that are of no kind that is read. They stop nothing."""
    unread_layers: list[tuple[str, Path]] = field(default_factory=list)
    """The likely role, and the file, of each layer that a file lists but that cannot be read."""
    paperwork: list[Path] = field(default_factory=list)
    """Read-me files, metadata, styles and the like."""
    notes: Notes = field(default_factory=Notes)
    """What else the files hold, that is no item."""

    def remarks(self) -> Notes:
        """Returns all that is to be said of what was not read, apart from the problems."""
        remarks = Notes().followed_by(self.notes)
        if names := ", ".join(dict.fromkeys(f"'{file.name}'" for file in self.paperwork)):
            remarks.assume("Passed over as paperwork: {names}.", names=names)
        return remarks

    @cached_property
    def scratch(self) -> Path:
        """Holds what was unpacked, for as long as the inventory lives."""
        folder = Path(tempfile.mkdtemp())
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder


@dataclass(frozen=True)
class ImportChoices:
    """What the user decided of an inventory: the roles, and what its files leave unsaid."""

    roles: Mapping[InventoryItem, str]
    """A code for each item that is used."""
    crs_wkt: str
    """This is the CRS of any item that states none."""
    county: str
    unit: ElevationUnit
    """This is the unit of any item that declares none."""
    transform_context: QgsCoordinateTransformContext
    declined: frozenset[InventoryItem] = frozenset()
    """The items that the user says are of no use."""
    on_loaded: Callable[[InventoryItem], None] = lambda item: None
    """It is called with each item that gives the plan something."""

    def items_as(self, code: str) -> list[InventoryItem]:
        """Returns the items that were given the role with this code."""
        return [item for item, chosen in self.roles.items() if chosen == code]


def label_of(path: Path) -> str:
    """Returns the words that begin a message about one of the files."""
    return message("The file '{name}' ({FILES})", name=path.name)
