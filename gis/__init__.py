"""QGIS layers to and from the model; styles, maps and PDF. No widgets."""
