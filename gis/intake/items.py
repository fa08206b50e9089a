"""What a file holds that may go into a plan, and the roles that it may be given."""

import shutil
import tempfile
import weakref
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ...core import wording
from ...core.formats.cad.drawing import Drawing
from ...core.formats.cad.meanings import MEANINGS
from ...core.formats.surfaces.found import FoundSurface
from ...core.formats.surfaces.landxml_plan import LandXmlLayer
from ...core.model.dimensions import AREA, LINE, POINT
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
class Part:
    """The features of a layer that have one kind of shape."""

    source: str
    dimension: int
    count: int

    @property
    def holds(self) -> str:
        words = {
            AREA: (say("area"), say("areas")),
            LINE: (say("line"), say("lines")),
            POINT: (say("point"), say("points")),
        }
        return wording.counted(self.count, *words[self.dimension])


@dataclass(frozen=True)
class GisLayer:
    source: str
    table: str
    crs_wkt: str
    dimension: int = AREA
    parts: tuple[Part, ...] = ()
    """Areas come first. `source` and `dimension` are those of the first part."""
    is_of_agency: bool = False


@dataclass(frozen=True)
class GisRaster(GisLayer):
    pass


@dataclass(frozen=True)
class CloudTile(GisRaster):
    """A point cloud, which becomes a DEM once the site is known."""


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
    content: FoundSurface | Drawing | GisLayer | LandXmlLayer | Table
    roles: tuple[str, ...]
    """The codes that it may take."""
    suggested: str = ""
    unplaced: Unplaced | None = None
    notes: Notes = field(default_factory=Notes)
    """From reading its file. They matter only if it is used."""
    has_undrawn: bool = False
    """Whether a feature of it has a name but no shape, and is not in `content`."""


@dataclass
class Inventory:
    items: list[Item] = field(default_factory=list)
    problems: dict[Path, str] = field(default_factory=dict)
    """Why a file gave nothing."""
    strays: set[Path] = field(default_factory=set)
    """Those among the problems that are of no kind that is read. They stop nothing."""
    unread_layers: list[tuple[str, Path]] = field(default_factory=list)
    """The likely role, and the file, of each layer that a file lists but that cannot be read."""
    paperwork: list[Path] = field(default_factory=list)
    """Read-me files, metadata, styles and the like."""
    notes: Notes = field(default_factory=Notes)
    """What else the files hold, that is no item."""

    def remarks(self) -> Notes:
        """Returns all that is to be said of what was not read, apart from the problems."""
        names = ", ".join(dict.fromkeys(f"'{file.name}'" for file in self.paperwork))
        passed = Notes()
        if names:
            passed.assume(say("Passed over as paperwork: {names}.", names=names))
        return self.notes.followed_by(passed)

    @cached_property
    def scratch(self) -> Path:
        """Holds what was unpacked, for as long as the inventory lives."""
        folder = Path(tempfile.mkdtemp())
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder


def label_of(path: Path) -> str:
    return say("The file '{name}' (FILES)", name=path.name)
