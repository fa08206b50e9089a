"""Turns drafted sheets into QGIS print layouts, and exports them. Layouts need the main thread."""
