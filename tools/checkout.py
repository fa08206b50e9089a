"""Starts QGIS without a window, with this checkout loaded as its plugin."""

import importlib.util
import json
import sys
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication

ROOT = Path(__file__).resolve().parents[1]
_alive: list[object] = []


def start_qgis() -> None:
    start_bare_qgis()
    load_plugin(None)


def start_bare_qgis() -> None:
    application = QgsApplication([], True, str(ROOT / "build" / "qgis"))
    application.initQgis()
    _alive.append(application)


def load_plugin(iface: object) -> None:
    spec = importlib.util.spec_from_file_location("erosion_control", ROOT / "__init__.py")
    if spec is None or spec.loader is None:
        raise ImportError(f"{ROOT} is not the plugin")
    sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    plugin = package.classFactory(iface)
    plugin.initGui()
    _alive.append(plugin)


def run(algorithm: str, parameters: dict[str, Any]) -> dict[str, Any]:
    import processing

    return dict(processing.run(f"erosion:{algorithm}", parameters))


def sample_inputs(folder: Path) -> dict[str, Any]:
    """Those of the review, making the sample in `folder` unless it is there."""
    if not (folder / "review.json").exists():
        run("samplesite", {"OUTPUT": str(folder)})
    return dict(json.loads((folder / "review.json").read_text(encoding="utf-8"))["inputs"])
