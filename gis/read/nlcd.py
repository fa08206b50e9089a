"""Recognises an NLCD raster, and reads it as land cover. It is light to import."""

from typing import TYPE_CHECKING

from qgis.core import QgsRasterLayer

from ...core.importers.agencies import nlcd
from ...core.model.columns import COVER
from ...core.model.notes import Notes
from ...core.model.roles import FeatureKind, Role
from ...core.progress import Progress
from .layer_inputs import RasterInput
from .layer_source import file_of

if TYPE_CHECKING:
    from shapely import Geometry

    from ...core.model.plan import Feature
    from .reprojection import Reprojector


# A larger raster is judged by its name, since even a sample of it may be slow to read.
MAX_SAMPLED_CELLS = 25_000_000
SAMPLES_ACROSS = 24
MIN_KNOWN_SHARE = 0.8


def is_nlcd(layer: QgsRasterLayer) -> bool:
    """Tells NLCD's land cover by a sample of its cells. Call it on the main thread."""
    if not layer.isValid() or layer.providerType() != "gdal" or layer.bandCount() != 1:
        return False
    path = file_of(layer)[0]
    name = f"{layer.name()} {path.name if path else ''}".lower()
    if nlcd.is_other_product(name):
        return False
    if layer.width() * layer.height() > MAX_SAMPLED_CELLS:
        return "nlcd" in name
    block = layer.dataProvider().block(1, layer.extent(), SAMPLES_ACROSS, SAMPLES_ACROSS)
    values = [block.value(i) for i in range(SAMPLES_ACROSS**2) if not block.isNoData(i)]
    mapped = [value for value in values if value not in nlcd.NO_DATA]
    return sum(value in nlcd.CLASSES for value in mapped) > MIN_KNOWN_SHARE * len(mapped)


def nlcd_features(
    raster: RasterInput,
    site: "Geometry",
    reprojector: "Reprojector",
    notes: Notes,
    progress: Progress,
) -> "list[Feature] | None":
    """Returns a feature for each cover, or None if the raster misses the site.

    Call this through `on_python_thread`.
    """
    from ...core.importers.agencies.nlcd_raster import CoverSource, read_covers
    from ...core.model.plan import Feature

    raster.require_crs()
    reprojection = reprojector.of(raster.crs)
    source = CoverSource(
        raster.label,
        raster.gdal_source,
        raster.layer_nodata,
        reprojection.to_layer,
        reprojection.to_plan,
    )
    if (covers := read_covers(source, site, notes, progress.silent())) is None:
        return None
    notes.assume(
        "{layer} was read as NLCD land cover, which is too coarse to show a building, a "
        "hedgerow or the edge of a wetland.",
        layer=raster.label,
    )
    return [
        Feature(
            f"{raster.name}/{cover}",
            Role.LAND_COVER,
            FeatureKind.COVER,
            shape,
            layer=raster.name,
            details={COVER.name: cover},
        )
        for cover, shape in covers.items()
    ]
