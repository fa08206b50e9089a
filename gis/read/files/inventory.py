"""What the files hold that may go into a plan, and the roles that each item may be given."""

import re
import shutil
import tempfile
import weakref
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ....core import wording
from ....core.importers.agencies.nlcd import is_other_product
from ....core.importers.cad.drawing import CadDrawing
from ....core.importers.cad.layer_roles import CAD_ROLES
from ....core.importers.landxml.parcels_and_pipes import LandXmlLayer
from ....core.importers.surfaces.source_surface import SourceSurface
from ....core.model.dimensions import AREA, LINE, POINT
from ....core.model.layers import EXISTING_DEM, PROPOSED_DEM, RASTER_TITLES, USGS_MAP
from ....core.model.notes import Notes
from ....core.model.result_table import ResultTable
from ....core.text import message

GROUNDS = {"existing": EXISTING_DEM, "proposed": PROPOSED_DEM}
ROLE_TITLES = {
    **{code: RASTER_TITLES[key] for code, key in GROUNDS.items()},
    USGS_MAP: RASTER_TITLES[USGS_MAP],
    **{meaning.code: meaning.title for meaning in CAD_ROLES},
}


# Civil 3D's and Carlson's other surfaces, and a county's other rasters.
NEITHER = (
    r"vol(ume)?s?|vs|cut|fill|compar\w*|diff\w*|sub ?(grade|base)|datum|strip\w*|(bed ?)?rock"
    r"|ground ?water|water ?table|top ?soil|\w*(shade|slope|aspect|intensity|dsm)\w*"
)
# V is the National CAD Standard's letter for a survey, and a last N or E marks new or existing.
STATED = {
    "existing": r"exist\w*|ex|exst|extg|[eo]g|original|^v .*|^\w .* e$",
    "proposed": r"propos\w*|prop|pr|finish\w*|[fp]g|design|new|^p .*|^\w .* n$",
}
# "Existing grading" and "final survey" are not the design, so these count only for want of those.
HINTED = {
    "existing": r"survey\w*|\w*dem|dtm|lidar|terrain|ground|^(?!c ).*topo\w*",
    "proposed": r"grad(ed|ing)|final",
}


@dataclass(frozen=True)
class LayerPart:
    """The features of a layer that have one kind of shape."""

    source: str
    dimension: int
    count: int

    @property
    def summary(self) -> str:
        words = {
            AREA: (message("area"), message("areas")),
            LINE: (message("line"), message("lines")),
            POINT: (message("point"), message("points")),
        }
        return wording.counted(self.count, *words[self.dimension])


@dataclass(frozen=True)
class GisLayer:
    source: str
    table: str
    crs_wkt: str
    dimension: int = AREA
    parts: tuple[LayerPart, ...] = ()
    """Areas come first. `source` and `dimension` are those of the first part."""
    is_of_agency: bool = False


@dataclass(frozen=True)
class GisRaster(GisLayer):
    pass


@dataclass(frozen=True)
class CloudTile(GisRaster):
    """A point cloud, which becomes a DEM once the site is known."""


@dataclass(frozen=True)
class UnknownCrs:
    """Coordinates with no CRS."""

    centre: tuple[float, float]
    metres_per_unit: float | None = None


@dataclass(frozen=True, eq=False)
class InventoryItem:
    """A surface, a CAD layer (by its name in the drawing), a GIS layer, a raster or the soils."""

    file: Path
    name: str
    summary: str
    content: SourceSurface | CadDrawing | GisLayer | LandXmlLayer | ResultTable
    roles: tuple[str, ...]
    """The codes that it may take."""
    suggested: str = ""
    unknown_crs: UnknownCrs | None = None
    notes: Notes = field(default_factory=Notes)
    """From reading its file. They matter only if it is used."""
    has_undrawn: bool = False
    """Whether a feature of it has a name but no shape, and is not in `content`."""


@dataclass
class Inventory:
    items: list[InventoryItem] = field(default_factory=list)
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
            passed.assume(message("Passed over as paperwork: {names}.", names=names))
        return self.notes.followed_by(passed)

    @cached_property
    def scratch(self) -> Path:
        """Holds what was unpacked, for as long as the inventory lives."""
        folder = Path(tempfile.mkdtemp())
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder


def label_of(path: Path) -> str:
    return message("The file '{name}' ({FILES})", name=path.name)


def ground_named(*names: str, otherwise: str = "") -> str:
    """Its code, or blank. `names` run from the thing's own to that of its file."""
    spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", n) for n in names)
    worded = [" ".join(re.findall("[a-z]+", name.lower())) for name in spaced]
    if _has(worded[0], NEITHER) or is_other_product(names[0]):
        return ""
    for patterns in (STATED, HINTED):
        for words in worded:
            if codes := [code for code, pattern in patterns.items() if _has(words, pattern)]:
                return "" if codes[1:] else codes[0]
    return otherwise


def _has(words: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", words) is not None
