"""The result layers, as tables of geometry and attributes that `gis` styles and writes."""
