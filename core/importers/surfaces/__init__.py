"""Finds the surfaces in other programs' files, and makes TINs and DEMs of them."""
