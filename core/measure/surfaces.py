"""Whether the surfaces can carry the analysis at all."""

import math

import numpy as np
from shapely import Geometry

from .. import wording
from ..formats.dem import RasterSurface, misses_site
from ..model.grid import Bounds, Grid
from ..model.plan import Plan
from ..model.surface import Surface
from ..model.tiles import fills_its_box
from ..text import say
from .coverage import coverage

COARSEST_CELL_FT = 10.0
# The surfaces are compared this far around the site and the limits.
MARGIN_FT = 50
SHARE_CELLS = 40_000
WHOLE = 0.995


def check_surfaces(plan: Plan) -> None:
    """Refuses a surface that misses the site, and warns of one that is partial or coarse."""
    for surface in plan.surfaces:
        share = share_covered(plan.site, surface)
        if share == 0:
            raise misses_site(surface.label)
        is_laid_over = surface is plan.proposed and plan.existing is not None
        if share < WHOLE and is_laid_over:
            plan.notes.assume(
                say(
                    "{dem} covers {share} of the site; the rest keeps its existing ground.",
                    dem=surface.label,
                    share=wording.share(share),
                )
            )
        elif share < WHOLE:
            plan.notes.warn(
                say(
                    "{dem} covers only {share} of the site, and the rest was not measured: "
                    "add the missing ground.",
                    dem=surface.label,
                    share=wording.share(share),
                )
            )
        if surface.is_from_contours:
            plan.notes.warn(
                say(
                    "{dem} was made from contours, which miss the toes and crests between them, "
                    "so its steep faces read small and its volumes are approximate: "
                    "use the design's own triangles, as LandXML.",
                    dem=surface.label,
                )
            )
        if surface.cell_ft > COARSEST_CELL_FT:
            plan.notes.warn(
                say(
                    "{dem} has {size} cells, too coarse for 2 ft contours or to see banks, so its "
                    "slopes were not checked: use lidar or a survey.",
                    dem=surface.label,
                    size=wording.feet(surface.cell_ft),
                )
            )


def elevation_step_ft(site: Geometry, surface: Surface) -> float:
    """Returns the step that the elevations around a site are rounded to, or 0 if none shows."""
    ground_ft = surface.cells_over(site, MARGIN_FT).feet
    ground_ft = ground_ft[:: max(1, ground_ft.size // SHARE_CELLS) | 1]
    levels_ft = np.unique(ground_ft[~np.isnan(ground_ft)].round(2))
    if levels_ft.size < 2:
        return 0.0
    step_ft = float(np.diff(levels_ft).min())
    steps = (levels_ft - levels_ft[0]) / step_ft
    return step_ft if np.abs(steps - steps.round()).max() < 0.1 else 0.0


def share_covered(area: Geometry, surface: Surface) -> float:
    if isinstance(surface, RasterSurface) and not fills_its_box(area, 0, cell_ft=1):
        return _share_along(area, surface)
    bounds = Bounds.of(area)
    cell_ft = math.sqrt(bounds.area_sqft / SHARE_CELLS)
    grid = Grid.covering(bounds, cell_ft, anchor=(bounds.west, bounds.north))
    on_site = coverage(area, grid)
    return float(on_site[~np.isnan(surface.sample(grid))].sum() / on_site.sum())


def _share_along(area: Geometry, surface: RasterSurface) -> float:
    """Of a long site, without reading the rest of its box."""
    if not area.intersection(surface.bounds.box()).area:
        return 0.0
    heights = surface.cells_over(area, MARGIN_FT)
    tiles, is_known = heights.grid, ~np.isnan(heights.feet)
    if is_known.all():
        return float(area.intersection(tiles.footprint).area / area.area)
    return tiles.total(coverage(area, tiles) * is_known) * tiles.cell_sqft / area.area
