"""Loads the checkout as `erosion_control`, whatever its folder is called.

Only the tests outside unit/ start QGIS.
"""

import gc
import importlib.util
import json
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parents[1]
# GDAL commits dozens of times as it closes a GeoPackage, and each would wait for the disk.
os.environ.setdefault("OGR_SQLITE_SYNCHRONOUS", "OFF")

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


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """A worker takes tests from the front, and one that is idle steals from the back.

    So the long scripts leave no core idle at the end, and one worker makes and reviews the sample.
    """
    items.sort(
        key=lambda item: not {"on_desktop", "installed", "sample_site"} & {*item.fixturenames}
    )
    for item in items:
        if not item.path.is_relative_to(ROOT / "tests" / "unit"):
            item.fixturenames[:0] = ["plugin", "_empty_project"]


def pytest_collection_finish():
    # The modules and the tests last the whole run, so the collector need not search them again.
    gc.freeze()


@pytest.fixture(scope="session")
def plugin(qgis_app, qgis_processing):
    loaded = erosion_control.classFactory(None)
    loaded.initProcessing()
    yield loaded
    loaded.unload()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """The builders in `support` write to the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def _empty_project():
    from qgis.core import QgsProject

    yield
    # Clearing is slow, and most tests leave the project as it was.
    if (project := QgsProject.instance()).isDirty() or project.count():
        project.clear()


@pytest.fixture(scope="session")
def sample_site(plugin, tmp_path_factory):
    from support.running import run

    plan = tmp_path_factory.mktemp("sample_plan") / "plan.gpkg"
    return run("samplesite", OUTPUT=str(tmp_path_factory.mktemp("sample")), PLAN=str(plan))


@pytest.fixture(scope="session")
def sample(sample_site):
    """The inputs that review the sample site."""
    inputs = json.loads(Path(sample_site["REVIEW_INPUTS"]).read_text(encoding="utf-8"))["inputs"]
    del inputs["OUTPUT"]
    return inputs


@pytest.fixture(scope="session")
def sample_plan(sample_site):
    """Copy it before changing it."""
    return sample_site["PLAN"]


@pytest.fixture(scope="session")
def sample_review(sample, tmp_path_factory):
    """With all its files, which are only to be read."""
    from support.running import run

    return run("review", OUTPUT=str(tmp_path_factory.mktemp("sample_review")), **sample)


@pytest.fixture(scope="session")
def unstarted_job(plugin, tmp_path_factory):
    """A plan with no schedule and an empty log. Copy it before changing it."""
    from support.permits import job_site

    return job_site(tmp_path_factory.mktemp("job") / "plan.gpkg")


@pytest.fixture(scope="session")
def data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data is not beside the checkout, in ../shared/data")
    return folder


@pytest.fixture(scope="session")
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


@pytest.fixture(scope="session")
def sinsinawa_plan(plugin, sinsinawa, tmp_path_factory):
    """Copy it before changing it."""
    from support.plans import new_plan

    return new_plan(tmp_path_factory.mktemp("sinsinawa_plan") / "plan.gpkg", **sinsinawa)


@pytest.fixture
def without_rasterio(monkeypatch):
    monkeypatch.setitem(sys.modules, "rasterio", None)


@pytest.fixture(params=["rasterio", "gdal"])
def either_library(request):
    if request.param == "gdal":
        request.getfixturevalue("without_rasterio")
