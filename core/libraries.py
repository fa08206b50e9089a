"""Says how to get a missing library. Nothing is imported here, and nothing is ever installed.

This module and those that it imports must run on Python 3.9, which QGIS 3.40 has on macOS.
"""

import sys
from importlib.util import find_spec

from .errors import MissingLibraryError
from .text import message

REQUIRED = (
    "numpy",
    "scipy",
    "shapely",
    "pyproj",
    "geopandas",
    "jinja2",
    "lxml",
    "matplotlib",
    "openpyxl",
    "charset_normalizer",
)
MIN_PYTHON = (3, 11)


def old_python_advice(platform: str = sys.platform) -> str:
    """Returns what to install if this Python cannot run the plugin, and else an empty string."""
    if sys.version_info >= MIN_PYTHON:
        return ""
    install = message("install the newest QGIS from qgis.org")
    if platform not in ("win32", "darwin"):
        # There QGIS uses the system's own Python, whatever its version.
        install = message("upgrade your operating system, or install QGIS from conda-forge")
    return message(
        "Erosion Control Planner needs Python {needed} or later, and this QGIS has {found}: "
        "{install}.",
        needed=".".join(map(str, MIN_PYTHON)),
        found=".".join(map(str, sys.version_info[:2])),
        install=install,
    )


def require_libraries(platform: str = sys.platform) -> None:
    """Raises `MissingLibraryError`, with what to install on this system, unless all are there."""
    missing = [name for name in REQUIRED if find_spec(name) is None]
    if not missing and _shapely_is_too_old():
        missing = ["shapely"]
    if missing:
        names = ", ".join("shapely 2" if name == "shapely" else name for name in missing)
        packages = [name.replace("_", "-") for name in missing]
        raise MissingLibraryError(
            "Erosion Control Planner needs {libraries} in QGIS's Python: "
            "{install}, then restart QGIS. In a QGIS from conda, run "
            "'conda install -c conda-forge {names}' instead.",
            libraries=names,
            install=_how_to_install(packages, platform),
            names=" ".join(packages),
        )


def _shapely_is_too_old() -> bool:
    return find_spec("shapely.lib") is None


def _how_to_install(names: list[str], platform: str) -> str:
    packages = " ".join(f"python3-{name}" for name in names)
    if platform == "win32":
        return message(
            "run OSGeo4W Setup, choose Advanced Install and tick {packages}", packages=packages
        )
    if platform == "darwin":
        # Some builds of QGIS.app have no pip, and adding to the app can break its signature.
        return message("install the newest QGIS from qgis.org")
    return message(
        "install {packages} with your package manager (or, if those are too old, QGIS from "
        "conda-forge)",
        packages=packages,
    )
