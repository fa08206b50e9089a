"""The site maps, drafted to the last label. `gis` turns them into QGIS layouts."""
