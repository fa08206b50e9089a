"""Loads the checkout as `erosion_control`, whatever its folder is called, into a real QGIS."""

import importlib.util
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from qgis.core import QgsProject

ROOT = Path(__file__).resolve().parents[1]

spec = importlib.util.spec_from_file_location("erosion_control", ROOT / "__init__.py")
sys.modules["erosion_control"] = erosion_control = importlib.util.module_from_spec(spec)
spec.loader.exec_module(erosion_control)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=12,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def plugin(qgis_app, qgis_processing):
    loaded = erosion_control.classFactory(None)
    loaded.initProcessing()
    yield loaded
    loaded.unload()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """The builders in `support` write to the current folder."""
    monkeypatch.chdir(tmp_path)
    yield
    QgsProject.instance().clear()


@pytest.fixture(scope="session")
def sample(plugin, tmp_path_factory):
    """The inputs that review the sample site."""
    from support.running import sample_inputs

    return sample_inputs(tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="session")
def sample_review(sample, tmp_path_factory):
    """With all its files, which are only to be read."""
    from support.running import run

    return run("review", OUTPUT=str(tmp_path_factory.mktemp("sample_review")), **sample)


@pytest.fixture(scope="session")
def sample_plan(plugin, tmp_path_factory):
    """Copy it before changing it."""
    from support.running import run

    folder = tmp_path_factory.mktemp("sample_plan")
    return run("samplesite", OUTPUT=str(folder), PLAN=str(folder / "plan.gpkg"))["PLAN"]


@pytest.fixture(scope="session")
def data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data is not beside the checkout, in ../shared/data")
    return folder


@pytest.fixture
def sinsinawa(data):
    folder = data / "sinsinawa"
    return {
        "SITE": str(folder / "site.geojson"),
        "DISTURBANCE": str(folder / "disturbance.geojson"),
        "STOCKPILES": str(folder / "stockpiles.geojson"),
        "EXISTING_DEM": str(folder / "existing.tif"),
        "PROPOSED_DEM": str(folder / "proposed.tif"),
        "HYDROGRAPHY": [f"{folder / 'river.gpkg'}|layername=banklines"],
        "Z_UNIT": 1,
        "COUNTY": "Grant",
    }


@pytest.fixture
def without_rasterio(monkeypatch):
    monkeypatch.setitem(sys.modules, "rasterio", None)


@pytest.fixture(params=["rasterio", "gdal"])
def either_library(request):
    if request.param == "gdal":
        request.getfixturevalue("without_rasterio")
