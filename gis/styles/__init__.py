"""How each layer is drawn: in QGIS, in a GeoPackage and on a document's maps alike."""
