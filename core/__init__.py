"""The model, measurements, checks, file formats and documents. No QGIS and no Qt.

Every length in this package is in feet, coordinates included: see `model.frame`."""
