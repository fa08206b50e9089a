"""Finds the toolbox's names for its inputs in a text."""

import re
from functools import cache

from qgis.core import QgsApplication

# Inputs have these names too, but in a sentence they are ordinary words.
ACRONYMS = {"CN", "CRS", "CSV", "DEM", "DXF", "LS", "PDF", "TIN"}


@cache
def parameter_names():
    algorithms = QgsApplication.processingRegistry().providerById("erosion").algorithms()
    return {each.name() for algorithm in algorithms for each in algorithm.parameterDefinitions()}


def bare_names(text):
    """Those that are not placeholders."""
    words = re.findall(r"(?<![{\w])[A-Z][A-Z0-9_]+\b", text)
    return [word for word in words if word in parameter_names() - ACRONYMS]
