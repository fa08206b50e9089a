"""Plans as plain data, on ground that a formula gives, for tests that need no QGIS."""

from contextlib import nullcontext

import numpy as np
import shapely

from erosion_control.core.analysis.site_analysis import SiteAnalysis
from erosion_control.core.model.grid import Bounds, Grid
from erosion_control.core.model.layers import LAYERS
from erosion_control.core.model.plan import Feature, Plan
from erosion_control.core.model.roles import FeatureKind, Role
from erosion_control.core.model.settings import Answers
from erosion_control.core.model.tiles import CellBlock, Tile, TiledElevations, Tiles
from erosion_control.core.model.working_crs import WorkingCrs
from erosion_control.core.progress import Progress
from erosion_control.core.storage.rule_file import load_rules

SITE = shapely.box(0, 0, 200, 200)
CRS = WorkingCrs("", "Feet", 1.0, False, -88.2, 43.1)


class FormulaSurface:
    """Elevations in feet as a function of x and y, and NaN outside its bounds."""

    is_from_contours = False

    def __init__(self, formula, bounds=(-60, -60, 260, 260), cell_ft=4):
        self.label, self.formula = "The surface", formula
        self.bounds, self.cell_ft = Bounds(*bounds), cell_ft

    def sample(self, grid):
        xy = grid.centres(np.arange(np.prod(grid.shape)))
        is_inside = shapely.contains_xy(self.bounds.box(), xy)
        return np.where(is_inside, self.formula(*xy.T), np.nan).reshape(grid.shape)

    def sample_tiles(self, tiles):
        return tiles.gathered(map(self.sample, tiles.grids))

    def cells_over(self, area, margin_ft):
        bounds = Bounds.of(area).grown(margin_ft).within(self.bounds)
        grid = Grid.covering(bounds, self.cell_ft, (0, 0))
        whole = CellBlock(0, 0, *grid.shape[::-1])
        tiles = Tiles([grid], [Tile(whole, whole)])
        return TiledElevations(tiles, self.sample_tiles(tiles))

    def kept_open(self):
        return nullcontext()


def feature(role, kind, geometry, only_in=None, **details):
    name = f"{LAYERS[role].key} at {geometry.centroid.x:.0f}, {geometry.centroid.y:.0f}"
    return Feature(name, role, kind, geometry, name, only_in=only_in, details=details)


def plan_of(*features, **fields):
    """A plan of a 200 ft square, in which every layer is known."""
    site = feature(Role.SITE, FeatureKind.SITE, SITE)
    fields = {"answers": Answers(county="Waukesha"), **fields}
    return Plan(CRS, (site, *features), frozenset(Role), **fields)


def analysis_of(plan, rules=None):
    return SiteAnalysis(plan, rules or load_rules(), Progress())
