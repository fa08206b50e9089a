"""Says how to get a missing library. Nothing is imported here, and nothing is ever installed."""

import sys
from importlib.util import find_spec

from .errors import MissingLibraryError
from .text import say

REQUIRED = ("numpy", "scipy", "shapely", "pyproj", "jinja2", "lxml", "charset_normalizer")


def require_libraries(platform: str = sys.platform) -> None:
    missing = [name for name in REQUIRED if find_spec(name) is None]
    if not missing and _shapely_is_too_old():
        missing = ["shapely"]
    if missing:
        names = ", ".join("shapely 2" if name == "shapely" else name for name in missing)
        raise MissingLibraryError(
            say(
                "Erosion Control Planner needs {libraries} in QGIS's Python: "
                "{install}, then restart QGIS.",
                libraries=names,
                install=_how_to_install(missing, platform),
            )
        )


def _shapely_is_too_old() -> bool:
    return find_spec("shapely.lib") is None


def _how_to_install(names: list[str], platform: str) -> str:
    packages = " ".join(f"python3-{name.replace('_', '-')}" for name in names)
    if platform == "win32":
        return say(
            "run OSGeo4W Setup, choose Advanced Install and tick {packages}", packages=packages
        )
    if platform == "darwin":
        return say(
            "run 'python3 -m pip install --upgrade {names}' with QGIS.app's python3",
            names=" ".join(names),
        )
    return say(
        "install {packages} with your package manager (or {names} with conda)",
        packages=packages,
        names=" ".join(names),
    )
