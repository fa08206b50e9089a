"""Reads grading features and the ground under them, with or without a site. It calls pyproj."""

from dataclasses import dataclass

from shapely import Geometry

from ...core.errors import InputError
from ...core.importers.features import features_from_rows
from ...core.model.geometry import union_of
from ...core.model.grounds import Surface
from ...core.model.notes import Notes
from ...core.model.plan import Feature
from ...core.model.roles import Role
from ...core.model.working_crs import WorkingCrs
from ...core.progress import Progress
from ...core.text import message
from .layer_inputs import LayerInputs
from .site_layers import read_site, reprojector_at
from .site_reader import SiteReader, note_shapeless, rows_as_stored, rows_in_plan

# With no site, the ground this near to the features stands for one.
AROUND_FEATURES_FT = 50


@dataclass(frozen=True)
class GradingSite:
    """All that a grading is made from, in plan coordinates."""

    crs: WorkingCrs
    features: list[Feature]
    """Layer by layer, each in its own order."""
    existing: Surface
    boundary: Geometry | None


def read_grading_site(inputs: LayerInputs, notes: Notes, progress: Progress) -> GradingSite:
    """Reads in the site's working CRS, or else in that of the first layer of features."""
    progress.report(0, message("Reading the layers"))
    if inputs.existing is None:
        raise InputError(
            message("There is no ground to grade: give {EXISTING_DEM} or {EXISTING_TIN}.")
        )
    layers = [layer for layer in inputs.vectors if layer.role is Role.GRADING]
    stored = [(layer, list(rows_as_stored(layer, progress))) for layer in layers]
    if not (drawn := [(layer, rows) for layer, rows in stored if rows]):
        raise InputError(
            message("{GRADING} has no features: draw a pad, pond, swale, berm or drive.")
        )
    boundary = None
    if site_layer := next((layer for layer in inputs.vectors if layer.role is Role.SITE), None):
        reprojector, lots = read_site(site_layer, inputs, notes, progress)
        boundary = union_of(lot.geometry for lot in lots)
    else:
        reprojector = reprojector_at(*drawn[0], inputs, notes)
    features = []
    for layer in layers:
        note_shapeless(layer, notes)
    for layer, rows in drawn:
        layer.require_crs()
        placed = rows_in_plan(rows, layer, reprojector.of(layer.crs))
        features += features_from_rows(placed, layer.role, layer.name, layer.label, notes)
    around = boundary or union_of(each.geometry.buffer(AROUND_FEATURES_FT) for each in features)
    existing = SiteReader(around, reprojector, notes, progress).surface(inputs.existing)
    return GradingSite(reprojector.working_crs, features, existing, boundary)
