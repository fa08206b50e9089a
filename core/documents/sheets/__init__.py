"""The plan sheets, drafted to the last label. `gis/layouts` turns them into QGIS layouts."""
