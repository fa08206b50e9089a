"""Reads the surfaces, parcels and pipe networks of LandXML files."""
