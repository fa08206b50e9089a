"""Turns the cells of an NLCD raster that lie around a site into polygons of cover."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.geometry import polygons_of
from ...model.grid import Bounds, Floats, Ints
from ...model.notes import Notes
from ...progress import Progress
from ...terrain.raster import RasterInfo, RasterWindow, open_raster, polygonize
from ...units import FEET_PER_MILE
from ..coordinate_systems import unplaceable
from . import nlcd

# The widest site, with a mile around it, takes under a million cells of 30 m.
MAX_CELLS = 4_000_000
# With fewer cells than this in NLCD's classes, the rest are there by chance.
MIN_KNOWN_SHARE = 0.5
LARGEST_CODE = 255


@dataclass(frozen=True)
class CoverSource:
    """A raster of land cover, and the transforms by which QGIS places it."""

    label: str
    path: str
    layer_nodata: Sequence[tuple[float, float]]
    to_raster_crs: Callable[[Floats], Floats]
    to_plan: Callable[[Floats], Floats]


def read_covers(
    source: CoverSource, site: Geometry, notes: Notes, progress: Progress
) -> dict[str, Geometry] | None:
    """Returns the land of each cover within a mile of the site, in plan coordinates.

    It returns None if the raster has no cover on the site.
    """
    around = Bounds.of(site).grown(FEET_PER_MILE).box()
    try:
        info, read = open_raster(source.path)
        if info.bands != 1:
            raise _not_classes(source.label)
        window = _window(source, info, around)
        stored = None if window is None else read(window)
    except OSError:
        raise InputError(
            "{layer} cannot be read: get or export the file again.", layer=source.label
        ) from None
    progress.report(0.3)
    covers: dict[str, Geometry] = {}
    if window is not None and stored is not None:
        codes = _codes(stored, source)
        for cover, cells in _patches(codes).items():
            progress.stop_if_cancelled()
            shape = polygons_of(_in_plan(cells, source, info, window).intersection(around))
            covers |= {} if shape.is_empty else {cover: shape}
        unknown = [code for code in np.unique(codes).tolist() if nlcd.unknown_cover(code) in covers]
        nlcd.warn_of_unknown(unknown, source.label, notes)

    share = sum(shape.intersection(site).area for shape in covers.values()) / site.area
    if share == 0:
        notes.warn(
            "{layer} has no land cover on the site and was not used: check its CRS and extent.",
            layer=source.label,
        )
        return None
    if share < 0.99:
        notes.warn(
            "{layer} covers only {share} of the site: download a larger area.",
            layer=source.label,
            share=wording.percent_of_whole(share),
        )
    return covers


def _window(source: CoverSource, info: RasterInfo, around: Geometry) -> RasterWindow | None:
    if not info.is_georeferenced or not info.pixels.cell_sqft:
        raise InputError(
            "{layer} is not georeferenced: export it again as a GeoTIFF.", layer=source.label
        )
    xy = source.to_raster_crs(shapely.get_coordinates(around.segmentize(around.length / 32)))
    if not np.isfinite(xy).all():
        return None
    row_column = info.pixels.column_row(xy)[:, ::-1]
    first = np.clip(np.floor(row_column.min(axis=0)), 0, info.shape).astype(int)
    last = np.clip(np.ceil(row_column.max(axis=0)), 0, info.shape).astype(int)
    rows, columns = (last - first).tolist()
    if rows * columns > MAX_CELLS:
        raise InputError(
            "{layer} has over {most} cells within a mile of the site: "
            "choose the NLCD land cover, with its cells of 30 m.",
            layer=source.label,
            most=wording.number(MAX_CELLS),
        )
    return RasterWindow(int(first[0]), int(first[1]), (rows, columns)) if rows and columns else None


def _codes(stored: "np.ma.MaskedArray", source: CoverSource) -> Ints:
    """Returns the class of each cell, with 0 where there is no data."""
    values = np.ma.filled(stored.astype(np.float64), 0)
    values[np.isnan(values) | np.isin(values, nlcd.NO_DATA)] = 0
    for low, high in source.layer_nodata:
        values[(values >= low) & (values <= high)] = 0
    mapped = values[values != 0]
    is_code = (mapped == np.round(mapped)) & (mapped > 0) & (mapped <= LARGEST_CODE)
    known = np.isin(mapped, list(nlcd.CLASSES)).sum()
    if not is_code.all() or known < MIN_KNOWN_SHARE * mapped.size:
        raise _not_classes(source.label)
    return np.asarray(values, dtype=np.int64)


def _patches(codes: Ints) -> dict[str, Geometry]:
    """Returns each cover in cell coordinates. Its classes are merged first, to leave no seams."""
    covers = [nlcd.cover_of(code) for code in range(LARGEST_CODE + 1)]
    first_codes = np.array([covers.index(cover) for cover in covers], dtype=np.int32)
    patches = defaultdict(list)
    for code, patch in polygonize(first_codes[codes]):
        patches[covers[code]].append(patch)
    return {cover: shapely.MultiPolygon(patches[cover]) for cover in sorted(patches)}


def _in_plan(
    cells: Geometry, source: CoverSource, info: RasterInfo, window: RasterWindow
) -> Geometry:
    corner = np.array([window.column, window.row])
    # With a vertex at every cell, neighbours still meet exactly in another projection.
    shape = shapely.transform(
        shapely.segmentize(shapely.make_valid(cells), 1),
        lambda xy: source.to_plan(info.pixels.xy(np.round(xy) + corner)),
    )
    if not np.isfinite(shapely.get_coordinates(shape)).all():
        raise unplaceable(source.label)
    return polygons_of(shapely.make_valid(shape))


def _not_classes(label: str) -> InputError:
    return InputError(
        "{layer} holds elevations, a picture or other classes, not NLCD's: "
        "choose the NLCD land cover raster, or polygons with a field 'cover'.",
        layer=label,
    )
