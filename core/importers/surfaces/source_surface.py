"""A surface as its file has it, and the choice among several."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.grid import Floats
from ...terrain.contours import lines_made_from
from ...terrain.tin import MAX_FACES, TinSource
from ...terrain.triangulation import MAX_VERTICES
from ...text import message
from ..cad.drawing import EntityTally

MAX_LISTED = 30


@dataclass(frozen=True, eq=False)
class SourceSurface:
    """A surface as its file has it, with faces or else with lines and points.

    Each row of coordinates is east, north and elevation, in the file's own units.
    """

    name: str
    label: str
    """The words for its file, which begin each message."""
    made_from: TinSource
    corners: Floats = field(default_factory=lambda: np.empty((0, 3, 3)))
    lines: Sequence[Floats] = ()
    points: Floats = field(default_factory=lambda: np.empty((0, 3)))
    point_names: Sequence[str] = ()
    crs: str = ""
    """The CRS as "EPSG:n" or WKT. It is empty if the file states none."""
    metres_per_unit: float | None = None
    is_unit_reliable: bool = False
    metres_per_z_unit: float | None = None
    is_order_assumed: bool = False
    """Whether east and north may be the other way round."""
    cad_layers: Sequence["SourceSurface"] = ()
    """The layers of a drawing that it was put together from."""
    warnings: Sequence[str] = ()
    """Warnings that matter only if this is the surface that is built."""
    site_area: float = 0
    """The area of its drawing's parcel, in the drawing's units. It is 0 if it is not known."""
    tally: EntityTally | None = None
    """The tally of its drawing's entities, if it comes from one."""
    entity_numbers: Set[int] = frozenset()

    @property
    def vertices(self) -> Floats:
        """The corners of its faces, or else all the points of its lines and its loose points."""
        if len(self.corners):
            return self.corners.reshape(-1, 3)
        return np.concatenate([*self.lines, self.points])

    @cached_property
    def centre(self) -> tuple[float, float]:
        """The median east and north, which a stray point does not move."""
        x, y = np.median(self.vertices[:, :2], axis=0)
        return float(x), float(y)

    @property
    def size(self) -> str:
        """What it is made of, for a list, as in "120 faces" or "14 contours"."""
        if len(self.corners):
            return wording.counted(len(self.corners), message("face"), message("faces"))
        if not self.lines:
            return wording.counted(len(self.points), message("point"), message("points"))
        if self.made_from is TinSource.CONTOURS:
            return wording.counted(len(self.lines), message("contour"), message("contours"))
        return wording.counted(len(self.lines), message("3D line"), message("3D lines"))

    def scaled(self, east: float, north: float, up: float = 1.0) -> "SourceSurface":
        """Returns it with each axis multiplied by its factor."""
        factors = np.array([east, north, up])
        if (factors == 1).all():
            return self
        lines = [line * factors for line in self.lines]
        return replace(
            self, corners=self.corners * factors, lines=lines, points=self.points * factors
        )


def choose_surface(surfaces: Sequence[SourceSurface], wanted: str) -> SourceSurface:
    """Returns the surface that the user names, in any letter case, or else the only one.

    Several layers of a drawing may be named, with commas between them, and are then combined.
    """
    label = surfaces[0].label
    if not wanted.strip():
        if len(surfaces) == 1:
            return surfaces[0]
        raise InputError(
            "{file} holds {count:,} surfaces: give {SURFACE} as {names}.",
            file=label,
            count=len(surfaces),
            names=_names(surfaces),
        )
    layers = [layer for surface in surfaces for layer in surface.cad_layers]
    named = {_key(surface.name): surface for surface in (*surfaces, *layers)}
    if _key(wanted) in named:
        return named[_key(wanted)]
    names = [name.strip() for name in wanted.split(",") if name.strip()] if layers else []
    unknown = [name for name in names if _key(name) not in named]
    if unknown or not names:
        raise InputError(
            "{file} has no surface named '{name}': give {SURFACE} as {names}.",
            file=label,
            name=unknown[0] if unknown else wanted,
            names=_names(surfaces),
        )
    return combine_layers(list(dict.fromkeys(named[_key(name)] for name in names)))


def combine_layers(layers: Sequence[SourceSurface]) -> SourceSurface:
    """Returns layers of one drawing as one surface. Among lines, faces' edges are lines too."""
    name = ", ".join(layer.name for layer in layers)
    numbers = frozenset[int]().union(*(layer.entity_numbers for layer in layers))
    whole = replace(layers[0], name=name, cad_layers=layers, entity_numbers=numbers)
    corners = np.concatenate([layer.corners for layer in layers])
    if all(len(layer.corners) for layer in layers):
        return replace(whole, corners=corners)
    lines = [line for layer in layers for line in layer.lines]
    has_contours = any(layer.made_from is TinSource.CONTOURS for layer in layers)
    return replace(
        whole,
        made_from=TinSource.CONTOURS if has_contours else lines_made_from(lines, name),
        corners=corners[:0],
        lines=[*corners[:, [0, 1, 2, 0]], *lines],
        points=np.concatenate([layer.points for layer in layers]),
    )


def too_many_faces(label: str) -> InputError:
    """Returns the refusal of a file with more triangles than a TIN may have."""
    return InputError(
        "{file} has more than the limit of {limit:,} faces: export one surface, "
        "cropped to the site.",
        file=label,
        limit=MAX_FACES,
    )


def too_many_points(label: str) -> InputError:
    """Returns the refusal of a file with more points than can be triangulated."""
    return InputError(
        "{file} has more than the limit of {limit:,} points to triangulate: "
        "crop it to the site, or export its triangles as LandXML.",
        file=label,
        limit=MAX_VERTICES,
    )


def _key(name: str) -> str:
    return " ".join(name.casefold().split())


def _names(surfaces: Sequence[SourceSurface]) -> str:
    names = (wording.with_remark(f"'{each.name}'", each.size) for each in surfaces)
    return wording.listed(wording.first_few(names, MAX_LISTED), "or")
