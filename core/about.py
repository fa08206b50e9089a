"""The plugin's name, version and folders."""

from configparser import ConfigParser
from pathlib import Path

NAME = "Erosion Control Planner"
# Under this name, a QGIS project holds what the plugin remembers about it.
PROJECT_SCOPE = "erosion_control"
# The algorithms' ids begin with it, as in "erosion:review".
PROVIDER_ID = "erosion"
ROOT = Path(__file__).resolve().parents[1]
RESOURCES = ROOT / "resources"
ICON = RESOURCES / "icon.svg"


def version() -> str:
    """Returns the release, as `metadata.txt` states it."""
    metadata = ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]
