"""Measures one thing about a site: its disturbed area, setbacks, steep slopes or drainage.

Each gives the same figures, layers and findings as that part of a whole review.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ..core.analysis import figures
from ..core.analysis.figures import Figures
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.checks.check import run_checks
from ..core.checks.limits import check_limits
from ..core.checks.review import DRAINAGE_CHECKS
from ..core.checks.slopes import check_slope_matting
from ..core.checks.stockpiles import check_stockpile_setbacks
from ..core.documents import result_layers
from ..core.errors import InputError
from ..core.model.findings import Finding
from ..core.model.notes import Notes
from ..core.model.result_table import ResultTable
from ..core.progress import Progress
from ..core.text import message
from ..gis.read.layer_inputs import LayerInputs
from .site_analysis import analyze_layers
from .threads import python_threaded


@dataclass(frozen=True)
class MeasuredLayers:
    """The layers of one measurement, with its totals and the findings that rest on it."""

    tables: Mapping[str, ResultTable]
    """By the name of their output in the toolbox."""
    figures: Figures
    findings: list[Finding]
    notes: Notes


@python_threaded
def measure_disturbed_area(layers: LayerInputs, progress: Progress) -> MeasuredLayers:
    """Measures the disturbed area and its cut and fill, and what lies outside the limits."""
    analysis = analyze_layers(layers, progress)
    tables = {
        "OUTPUT": result_layers.limits_table(analysis),
        "OUTSIDE_LIMITS": result_layers.outside_limits_table(analysis),
    }
    totals = figures.earthwork_figures(analysis)
    findings = list(check_limits(analysis, analysis.rules))
    return MeasuredLayers(tables, totals, findings, analysis.notes)


@python_threaded
def measure_setbacks(layers: LayerInputs, progress: Progress) -> MeasuredLayers:
    """Draws the zone near water and the zone barred to stockpiles, and judges each pile."""
    analysis = analyze_layers(layers, progress)
    tables = {
        "WATER_ZONE": result_layers.water_zone_table(analysis),
        "STOCKPILE_EXCLUSION": result_layers.stockpile_exclusion_table(analysis),
        "STOCKPILE_ALLOWED": result_layers.stockpile_allowed_table(analysis),
        "OUTPUT": result_layers.stockpile_distances_table(analysis),
    }
    totals = figures.setback_figures(analysis)
    findings = list(check_stockpile_setbacks(analysis, analysis.rules))
    return MeasuredLayers(tables, totals, findings, analysis.notes)


@python_threaded
def measure_steep_slopes(layers: LayerInputs, progress: Progress) -> MeasuredLayers:
    """Finds the built slopes that need erosion mat, and the other steep ground."""
    analysis = _analyze_surfaces(layers, progress)
    tables = {"OUTPUT": result_layers.steep_slopes_table(analysis)}
    totals = figures.slope_figures(analysis)
    findings = list(check_slope_matting(analysis, analysis.rules))
    return MeasuredLayers(tables, totals, findings, analysis.notes)


@python_threaded
def measure_drainage(layers: LayerInputs, progress: Progress) -> MeasuredLayers:
    """Routes runoff over the final ground, and over the existing ground if that differs."""
    analysis = _analyze_surfaces(layers, progress)
    before = result_layers.drainage_tables(analysis, before_grading=True)
    tables = result_layers.drainage_tables(analysis)
    tables |= {f"EXISTING_{name}": table for name, table in before.items()}
    totals = figures.drainage_figures(analysis)
    findings = run_checks(analysis, DRAINAGE_CHECKS)
    return MeasuredLayers(tables, totals, findings, analysis.notes)


def _analyze_surfaces(layers: LayerInputs, progress: Progress) -> SiteAnalysis:
    if not (layers.existing or layers.proposed):
        raise InputError(
            message(
                "There is no surface to measure: give {EXISTING_DEM}, {PROPOSED_DEM} or both, or "
                "their TINs."
            )
        )
    return analyze_layers(layers, progress)
