"""The model, the measurements, the checks, the files and the documents, without QGIS or Qt.

Every length in this package is in feet, coordinates included: see `model.working_crs`.
"""
