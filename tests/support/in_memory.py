"""Makes a `Plan` in memory and checks it, with no QGIS and no files. Everything is in feet.

plan = make_plan(
    site=square(200),
    existing=dem(plane(2), extent=120, cell=2),
    stockpiles=layer(box(0, 0, 20, 20), name=["A"]),
    wetlands=box(40, 0, 90, 20),
    **NOTHING_NEAR,
)
assert Checked(plan, check_stockpile_setbacks).status("stockpile_setback/A") == "not_met"
"""

from contextlib import nullcontext
from dataclasses import dataclass, fields
from datetime import date
from functools import cache, cached_property

import numpy as np
import shapely
from pyproj import CRS

from erosion_control.core.analysis import figures
from erosion_control.core.analysis.site_analysis import SiteAnalysis
from erosion_control.core.checks.check import run_checks
from erosion_control.core.checks.checklist.checklist import build_checklist
from erosion_control.core.checks.checklist.evidence import ChecklistInputs
from erosion_control.core.checks.permit import decide_permit
from erosion_control.core.documents import result_layers
from erosion_control.core.importers.feature_rows import FeatureRow
from erosion_control.core.importers.features import features_from_rows
from erosion_control.core.importers.storm_pipe_status import with_storm_pipe_status
from erosion_control.core.model.factors import EVERY_FACTOR
from erosion_control.core.model.layers import LAYERS
from erosion_control.core.model.notes import Notes
from erosion_control.core.model.paperwork import Knowledge, Paperwork, Period, Provenance, Task
from erosion_control.core.model.plan import Plan
from erosion_control.core.model.roles import NONE_IF_LEFT_OUT, SURROUNDINGS, Role
from erosion_control.core.model.settings import Answers, ElevationUnit, Methods, Settings
from erosion_control.core.model.working_crs import choose_working_crs
from erosion_control.core.progress import Progress
from erosion_control.core.storage.rule_file import load_rules
from erosion_control.core.terrain.raster import RasterInfo
from erosion_control.core.terrain.raster_surface import DemSource, RasterSurface
from erosion_control.core.terrain.tin import TinSource, TinSurface

from .ground import square
from .place import DANE, ORIGIN

NOTHING_NEAR = {"none_present": frozenset(SURROUNDINGS)}
ALL_FACTORS = frozenset([EVERY_FACTOR])
WORKING_CRS = choose_working_crs(CRS(DANE).to_wkt(), *ORIGIN, "The site")
FIGURES = {
    figures.earthwork_figures: "site_sqft disturbed_sqft cut_cy fill_cy gross_cy net_fill_cy "
    "trap_cy "
    "offset_ft",
    figures.setback_figures: "violations nearest_ft allowed_sqft",
    figures.slope_figures: "matting_sqft matting_sqyd borderline_sqft natural_steep_sqft",
    figures.drainage_figures: "outfall_count ponding_count upslope_acres upslope_complete",
    figures.calculation_figures: "soil_loss discharge runoff_c_before runoff_c_after",
}
DRAINAGE_TABLES = {
    "flow_paths": "PATHS",
    "drainage_areas": "AREAS",
    "outfalls": "OUTFALLS",
    "reaches": "REACHES",
    "ponding": "PONDING",
    "upslope": "UPSLOPE",
}
chapter_105 = cache(load_rules)


@dataclass(frozen=True)
class Layer:
    title: str
    rows: list


def layer(*shapes, title="layer", **columns):
    """Each column has a value for each shape, which is read as a user's would be."""
    rows = []
    for index, shape in enumerate(shapes):
        values = {name.lower(): column[index] for name, column in columns.items()}
        texts = {name: str(value) for name, value in values.items() if value is not None}
        rows.append(FeatureRow(str(index + 1), shape, texts))
    return Layer(title, rows)


def none_but(*roles):
    """For `none_present`: the user states that nothing is near, but says nothing of these."""
    return frozenset(SURROUNDINGS) - set(roles)


def controls(*drawn):
    """Each is a shape, a type and its details."""
    names = {name for _, _, details in drawn for name in details}
    columns = {name: [details.get(name) for _, _, details in drawn] for name in names}
    return layer(*(each[0] for each in drawn), type=[each[1] for each in drawn], **columns)


class ArrayDem:
    """An `ElevationFile` that is an array."""

    def __init__(self, elevations_ft, geotransform):
        self.elevations_ft = elevations_ft
        self.info = RasterInfo(elevations_ft.shape, geotransform, 1, False, None, 1, 0, "ft")

    def read(self, window):
        (rows, columns), step = window.shape, window.step
        below = self.elevations_ft[window.row + step // 2 :: step]
        return below[:rows, window.column + step // 2 :: step][:, :columns].astype(float)

    def learn_from(self, window, cell_ft):
        return self.read(window)

    def kept_open(self):
        return nullcontext()


def dem(ground, extent=100, cell=1.0):
    """`ground(x, y)` at each cell's centre. `extent` is a half-width, or bounds.

    It is held in single precision, as in a GeoTIFF. A `dem`, a `tin` or None comes back as it is.
    """
    if not callable(ground):
        return ground
    west, south, east, north = square(2 * extent).bounds if np.isscalar(extent) else extent
    x, y = np.meshgrid(
        np.arange(west + cell / 2, east, cell), np.arange(north - cell / 2, south, -cell)
    )
    elevations_ft = np.broadcast_to(ground(x, y), x.shape).astype(np.float32)
    return ArrayDem(elevations_ft, (west, cell, 0, north, 0, -cell))


def tin(corners, made_from=TinSource.FACES):
    """`corners` are by triangle, corner and axis."""
    return TinSurface("The TIN", np.array(corners, dtype=float), made_from)


def surface(ground, site):
    """Returns the `Surface` of a `dem`. Anything else comes back as it is."""
    if not isinstance(ground, ArrayDem):
        return ground
    wkt, feet = WORKING_CRS.crs_wkt, ElevationUnit.FEET
    source = DemSource("The DEM", ground, wkt, np.array, np.array, feet, "Z_UNIT")
    return RasterSurface(source, site, WORKING_CRS, Notes())


def periods(*rows):
    """A schedule of cover: dates and covers, which may go on with a practice, ground and area."""
    return tuple(Period(date.fromisoformat(str(day)), *rest) for day, *rest in rows)


def tasks(*steps, year=2027):
    """A construction schedule: activities with their first and last "05-31", and maybe a phase."""

    def day(text):
        return date.fromisoformat(f"{year}-{text}")

    return tuple(
        Task(f"{year}/{number}", "".join(phase), activity, "", day(starts), day(ends))
        for number, (activity, starts, ends, *phase) in enumerate(steps)
    )


def make_plan(*, existing=None, proposed=None, none_present=(), **inputs):
    """Takes each `Role` by its name in lower case, as a shape, a `layer` or a list of them.

    A role that is left out or None is unknown, unless it is in `none_present` or is one that a job
    need not give. The other inputs are fields of `Answers`, `Settings`, `Methods` or `Plan`.
    """
    features, known, notes = [], {*none_present}, Notes()
    for role in Role:
        given = inputs.pop(role.name.lower(), None) or []
        for each in given if isinstance(given, list) else [given]:
            drawn = each if isinstance(each, Layer) else layer(each)
            features += features_from_rows(drawn.rows, role, drawn.title, "The layer", notes)
            known.add(role)
    features = with_storm_pipe_status(features, notes)

    def taken(kind):
        names = {field.name for field in fields(kind)} & inputs.keys()
        return kind(**{name: inputs.pop(name) for name in names})

    choices = {"answers": taken(Answers), "settings": taken(Settings), "methods": taken(Methods)}
    site = shapely.union_all([each.geometry for each in features if each.role is Role.SITE])
    grounds = surface(existing, site), surface(proposed, site)
    assumed = frozenset(NONE_IF_LEFT_OUT) - known
    choices |= {"assumed_absent": assumed}
    return Plan(
        WORKING_CRS, tuple(features), assumed | known, *grounds, **choices | inputs
    ).with_notes(notes)


def analysis_of(plan, rules=None):
    return SiteAnalysis(plan, rules or chapter_105(), Progress())


def checklist_rows(plan, **paperwork):
    """The rows that the plan needs, by item."""
    stated = plan.known - plan.assumed_absent
    provenances = {LAYERS[role].key: Provenance(Knowledge.GIVEN) for role in stated}
    papers = Paperwork(provenances=provenances, **paperwork)
    checklist = build_checklist(ChecklistInputs(analysis_of(plan), papers, has_usgs_map=False))
    return {row.item.key: row for section in checklist.required for row in checklist.of(section)}


class Checked:
    """A plan under some checks, and the permit. Only what a test reads is measured."""

    def __init__(self, plan, *checks):
        self.analysis, self.checks = analysis_of(plan), checks

    @cached_property
    def findings(self):
        return run_checks(self.analysis, self.checks)

    @cached_property
    def permit(self):
        return decide_permit(self.analysis, self.analysis.rules)

    @property
    def triggers(self):
        """The letters of those under 105-4(a)(1), such as "abd"."""
        return "".join(clause[-1] for clause in self.permit.triggering_clauses)

    def of_rule(self, rule):
        is_permits = rule.endswith(("_trigger", "_exemption"))
        found = (*self.permit.triggers, *self.permit.exemptions) if is_permits else self.findings
        return [finding for finding in found if finding.rule_key == rule]

    def keys(self, rule):
        return [finding.key for finding in self.of_rule(rule)]

    def finding(self, key):
        return {finding.key: finding for finding in self.of_rule(key.partition("/")[0])}[key]

    def status(self, key):
        return self.finding(key).status

    def figure(self, name):
        """One of the figures of findings.json."""
        own = (group for group, names in FIGURES.items() if name in names.split())
        return next(own, figures.all_figures)(self.analysis)[name]

    def table(self, name):
        """The rows of a layer of results.gpkg, each with its geometry under "shape"."""
        if name in DRAINAGE_TABLES:
            table = result_layers.drainage_tables(self.analysis)[DRAINAGE_TABLES[name]]
        else:
            table = getattr(result_layers, f"{name}_table")(self.analysis)
        return [{**values, "shape": shape} for shape, values in table.rows]

    def warned(self, *words):
        """Whether reading, the earthwork or what the checks measure warns in all these words."""
        _ = self.findings, self.analysis.earthwork
        return any(all(word in each for word in words) for each in self.analysis.notes.warnings)
