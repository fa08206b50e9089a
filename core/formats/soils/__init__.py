"""Reads a Web Soil Survey (SSURGO) download."""
