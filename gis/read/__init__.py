"""Reads QGIS's layers, plan files and loose files into the model."""
