"""The National Land Cover Database: its classes as kinds of cover, and its raster as polygons."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.columns import COVER
from ...model.geometry import polygons_of
from ...model.grid import Bounds, Floats, Ints
from ...model.notes import Notes
from ...model.plan import Feature
from ...model.roles import FeatureKind, Role
from ...progress import Progress
from ...terrain.raster import RasterInfo, RasterWindow, open_raster, polygonize
from ...units import FEET_PER_MILE
from ..coordinate_systems import unplaceable

# Each code, with its cover and the names that the legends give it.
CLASSES = {
    11: ("water", "open water"),
    21: ("developed_open", "developed open space"),
    22: ("developed_low", "developed low intensity"),
    23: ("developed_medium", "developed medium intensity"),
    24: ("developed_high", "developed high intensity"),
    31: ("bare", "barren land", "barren land rock sand clay"),
    41: ("woods", "deciduous forest"),
    42: ("woods", "evergreen forest"),
    43: ("woods", "mixed forest"),
    51: ("brush", "dwarf scrub"),
    52: ("brush", "shrub scrub"),
    71: ("meadow", "grassland herbaceous", "herbaceous", "herbaceuous"),
    72: ("meadow", "sedge herbaceous"),
    73: ("meadow", "lichens"),
    74: ("meadow", "moss"),
    81: ("pasture", "pasture hay", "hay pasture"),
    82: ("cropland", "cultivated crops"),
    90: ("wetland", "woody wetlands"),
    95: ("wetland", "emergent herbaceous wetlands", "emergent herbaceuous wetlands"),
}
CODE_BY_NAME = {name: code for code, (_, *names) in CLASSES.items() for name in names} | {
    "unclassified": 0
}
# Where nothing was mapped, though a clipped file may not declare it.
NO_DATA = (0, 250, 255)
MAX_LISTED = 10
# Imperviousness, canopy, change and confidence come in the same download as the land cover.
OTHER_PRODUCTS = re.compile(
    r"fctimp|impdsc|lndchg|lndcnf|spcchg"
    r"|nlcd.*(imperv|tcc|canopy|(?<![a-z])change|chg|cnf|confidence|disturbance)",
    re.IGNORECASE,
)

# The widest site, with a mile around it, takes under a million cells of 30 m.
MAX_CELLS = 4_000_000
# With fewer cells than this in NLCD's classes, the rest are there by chance.
MIN_KNOWN_SHARE = 0.5
LARGEST_CODE = 255


@dataclass(frozen=True)
class NlcdRaster:
    """A raster of land cover, and the transforms by which QGIS places it."""

    label: str
    path: str
    layer_nodata: Sequence[tuple[float, float]]
    to_raster_crs: Callable[[Floats], Floats]
    to_plan: Callable[[Floats], Floats]

    def features(
        self, layer: str, site: Geometry, notes: Notes, progress: Progress
    ) -> list[Feature] | None:
        """Returns the land of each cover within a mile of the site, or None if none is on it."""
        covers = self._covers(Bounds.of(site).grown(FEET_PER_MILE).box(), notes, progress)
        share = sum(shape.intersection(site).area for shape in covers.values()) / site.area
        if share == 0:
            notes.warn(
                "{layer} has no land cover on the site and was not used: check its CRS and extent.",
                layer=self.label,
            )
            return None
        if share < 0.99:
            notes.warn(
                "{layer} covers only {share} of the site: download a larger area.",
                layer=self.label,
                share=wording.percent_of_whole(share),
            )
        notes.assume(
            "{layer} was read as NLCD land cover, which is too coarse to show a building, a "
            "hedgerow or the edge of a wetland.",
            layer=self.label,
        )
        role, kind = Role.LAND_COVER, FeatureKind.COVER
        return [
            Feature(f"{layer}/{cover}", role, kind, shape, layer=layer, details={COVER.name: cover})
            for cover, shape in covers.items()
        ]

    def _covers(self, around: Geometry, notes: Notes, progress: Progress) -> dict[str, Geometry]:
        try:
            info, read = open_raster(self.path)
            if info.bands != 1:
                raise self._not_classes()
            if (window := self._window(info, around)) is None:
                return {}
            codes = self._codes(read(window))
        except OSError:
            raise InputError(
                "{layer} cannot be read: get or export the file again.", layer=self.label
            ) from None
        covers = {}
        for cover, cells in _patches(codes).items():
            progress.stop_if_cancelled()
            if shape := polygons_of(self._in_plan(cells, info, window).intersection(around)):
                covers[cover] = shape
        unknown = [code for code in np.unique(codes).tolist() if unknown_cover(code) in covers]
        warn_of_unknown(unknown, self.label, notes)
        return covers

    def _window(self, info: RasterInfo, around: Geometry) -> RasterWindow | None:
        if not info.is_georeferenced or not info.pixels.cell_sqft:
            raise InputError(
                "{layer} is not georeferenced: export it again as a GeoTIFF.", layer=self.label
            )
        xy = self.to_raster_crs(shapely.get_coordinates(around.segmentize(around.length / 32)))
        if not np.isfinite(xy).all():
            return None
        row_column = info.pixels.column_row(xy)[:, ::-1]
        first = np.clip(np.floor(row_column.min(axis=0)), 0, info.shape).astype(int)
        last = np.clip(np.ceil(row_column.max(axis=0)), 0, info.shape).astype(int)
        (row, column), (rows, columns) = first.tolist(), (last - first).tolist()
        if rows * columns > MAX_CELLS:
            raise InputError(
                "{layer} has over {most} cells within a mile of the site: "
                "choose the NLCD land cover, with its cells of 30 m.",
                layer=self.label,
                most=wording.number(MAX_CELLS),
            )
        return RasterWindow(row, column, (rows, columns)) if rows and columns else None

    def _codes(self, stored: "np.ma.MaskedArray") -> Ints:
        """Returns the class of each cell, with 0 where there is no data."""
        values = np.ma.filled(stored.astype(np.float64), 0)
        values[np.isnan(values) | np.isin(values, NO_DATA)] = 0
        for low, high in self.layer_nodata:
            values[(values >= low) & (values <= high)] = 0
        mapped = values[values != 0]
        is_code = (mapped == np.round(mapped)) & (mapped > 0) & (mapped <= LARGEST_CODE)
        known = np.isin(mapped, list(CLASSES)).sum()
        if not is_code.all() or known < MIN_KNOWN_SHARE * mapped.size:
            raise self._not_classes()
        return np.asarray(values, dtype=np.int64)

    def _in_plan(self, cells: Geometry, info: RasterInfo, window: RasterWindow) -> Geometry:
        corner = np.array([window.column, window.row])
        # With a vertex at every cell, neighbours still meet exactly in another projection.
        shape = shapely.transform(
            shapely.segmentize(shapely.make_valid(cells), 1),
            lambda xy: self.to_plan(info.pixels.xy(np.round(xy) + corner)),
        )
        if not np.isfinite(shapely.get_coordinates(shape)).all():
            raise unplaceable(self.label)
        return polygons_of(shapely.make_valid(shape))

    def _not_classes(self) -> InputError:
        return InputError(
            "{layer} holds elevations, a picture or other classes, not NLCD's: "
            "choose the NLCD land cover raster, or polygons with a field 'cover'.",
            layer=self.label,
        )


def is_other_product(name: str) -> bool:
    """Tells whether a raster is named as one of NLCD's that is neither cover nor elevations."""
    return bool(OTHER_PRODUCTS.search(name))


def cover_of(code: int) -> str:
    """Returns the plan's cover for one of NLCD's codes, or else its `unknown_cover`."""
    return CLASSES[code][0] if code in CLASSES else unknown_cover(code)


def unknown_cover(code: int | str) -> str:
    """Returns the name under which a class that is not known is kept, such as "NLCD 12"."""
    return f"NLCD {code}"


def code_of(text: str) -> int | None:
    """Returns the code that a number or the name of a class gives, and else None."""
    if number := re.fullmatch(r"(\d{1,9})(\.0*)?", text):
        return int(number[1])
    return CODE_BY_NAME.get(" ".join(re.findall("[a-z]+", text.lower())))


def warn_of_unknown(codes: Iterable[int | str], label: str, notes: Notes) -> None:
    """Warns that a layer has classes for which the user must choose a cover, if it has any."""
    if quoted := [f"'{code}'" for code in codes]:
        notes.warn(
            "{layer} has classes that are not known, kept under their codes ({codes}): "
            "choose a cover for each.",
            layer=label,
            codes=wording.listed(quoted[:MAX_LISTED]),
        )


def _patches(codes: Ints) -> dict[str, Geometry]:
    """Returns each cover in cell coordinates. Its classes are merged first, to leave no seams."""
    covers = [cover_of(code) for code in range(LARGEST_CODE + 1)]
    first_codes = np.array([covers.index(cover) for cover in covers], dtype=np.int32)
    patches = defaultdict(list)
    for code, patch in polygonize(first_codes[codes]):
        patches[covers[code]].append(patch)
    return {cover: shapely.MultiPolygon(patches[cover]) for cover in sorted(patches)}
