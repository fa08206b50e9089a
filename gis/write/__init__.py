"""Writes the model out through QGIS and Qt: layers, plan files, documents and their pictures."""
