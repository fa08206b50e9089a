"""Opens a raster that is given by its path before QGIS does, and far more cheaply."""

import os

from qgis.core import (
    QgsDataProvider,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProviderUtils,
    QgsRasterLayer,
)

# Each such file is one raster, so its path leaves no doubt of what is meant.
ENDINGS = (".vrt", ".tif", ".tiff", ".img")


def open_without_statistics(value: object, context: QgsProcessingContext) -> None:
    """Leaves the layer in the context, where QGIS then finds it by that path.

    A layer that is made in the usual way samples the whole raster to choose its shades of grey.
    That opens every tile of a mosaic, and leaves an .aux.xml beside the file.
    """
    is_file = isinstance(value, str) and value.lower().endswith(ENDINGS) and os.path.isfile(value)  # noqa: PTH113
    if not is_file or QgsProcessingUtils.mapLayerFromString(value, context, False) is not None:
        return
    options = QgsRasterLayer.LayerOptions(False, context.transformContext())
    options.skipCrsValidation = True
    layer = QgsRasterLayer(value, QgsProviderUtils.suggestLayerNameFromFilePath(value), "", options)
    layer.setDataProvider("gdal", QgsDataProvider.ProviderOptions())
    if layer.isValid():
        context.temporaryLayerStore().addMapLayer(layer)
