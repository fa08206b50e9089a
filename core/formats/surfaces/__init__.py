"""Surfaces in other programs' files, and the TINs that are made of them."""
