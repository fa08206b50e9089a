"""The zip, its models and a clone, installed as users install them, under `qgis_process`."""

import compileall
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.checkout import ROOT
from support.ground import Pad, level
from support.inputs import dem, layer, saved, square
from support.parcels import AT, UNDER, column, mixed_parcels, stream
from support.running import ONLY_FINDINGS, run


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, ROOT / "tools" / "make_zip.py", folder], check=True)
    [path] = folder.iterdir()
    return path


class Profile:
    """A user's QGIS profile, in a folder whose name has an accent and a space."""

    def __init__(self, parent):
        self.folder = parent.absolute() / "perfil de José"
        self.plugins = self.folder / "profiles/default/python/plugins"
        self.plugins.mkdir(parents=True)

    def qgis_process(self, *arguments, inputs=None):
        environment = os.environ | {"QGIS_CUSTOM_CONFIG_PATH": str(self.folder)}
        environment.pop("QGIS_PLUGINPATH", None)
        request = json.dumps({"inputs": inputs})
        command = ["qgis_process", *arguments]
        return subprocess.run(
            command, input=request, env=environment, capture_output=True, text=True
        )

    def enable(self, name):
        assert self.qgis_process("plugins", "enable", name).returncode == 0

    def assert_reviews(self, inputs, expected):
        done = self.qgis_process("run", "erosion:review", "-", inputs=inputs | {"OUTPUT": "here"})
        assert done.returncode == 0, done.stderr
        results = json.loads(done.stdout)["results"]
        for output in ("PERMIT", "NOT_MET", "CUT_CY", "MATTING_SQFT", "UPSLOPE_ACRES"):
            assert results[output] == expected[output]
        assert Path("here/report.pdf").read_bytes().startswith(b"%PDF")

    def run_model(self, name, *arguments, inputs=None):
        """With `arguments`, or else with JSON on stdin."""
        model = self.plugins / "erosion_control" / "resources" / "models" / f"{name}.model3"
        how = ["--", *arguments] if arguments else ["-"]
        done = self.qgis_process("--json", "run", model, *how, inputs=inputs)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["results"]


@pytest.fixture(scope="module")
def installed(archive, tmp_path_factory):
    profile = Profile(tmp_path_factory.mktemp("installed"))
    shutil.unpack_archive(archive, profile.plugins)
    # Where Python is told to write no bytecode, every run would compile the plugin again.
    compileall.compile_dir(profile.plugins, quiet=1)
    profile.enable("erosion_control")
    return profile


def test_the_zip_reviews_the_sample(installed, sample, sample_review):
    installed.assert_reviews(sample, sample_review)

    site = {"SITE": sample["SITE"]}
    unmeasured = installed.qgis_process("run", "erosion:disturbedarea", "-", inputs=site)
    assert json.loads(unmeasured.stdout)["results"]["CUT_CY"] is None
    refused = installed.qgis_process("run", "erosion:drainage", "--", f"SITE={sample['SITE']}")
    assert refused.returncode == 1
    assert "give EXISTING_DEM" in refused.stderr
    assert "Traceback" not in refused.stderr


def test_a_clone_under_any_name(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    profile = Profile(tmp_path)
    subprocess.run(
        ["git", "clone", "--quiet", ROOT, profile.plugins / "erosion-planner"], check=True
    )
    profile.enable("erosion-planner")
    job = {
        "SITE": saved(layer(square(140)), "site.gpkg"),
        "EXISTING_DEM": dem(level, 80, 2),
        "PROPOSED_DEM": dem(Pad(), 80, 2),
    }
    profile.assert_reviews(job, run("review", **job | ONLY_FINDINGS))


def test_loading_imports_no_heavy_library(installed):
    script = """
import sys
from qgis.core import QgsApplication
application = QgsApplication([], False)
before = set(sys.modules)
sys.path.append(sys.argv[1])
import erosion_control
erosion_control.classFactory(None).initGui()
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
    imported = subprocess.run(
        [sys.executable, "-c", script, installed.plugins], capture_output=True, text=True
    ).stdout.split()
    assert "erosion_control" in imported
    heavy = "numpy scipy shapely pyproj rasterio jinja2 matplotlib openpyxl geopandas lxml"
    assert [name for name in heavy.split() if name in imported] == []


def test_the_permit_screen_with_json(installed):
    inputs = {
        "INPUT": saved(mixed_parcels(), "parcels.gpkg"),
        "HYDROGRAPHY": [saved(stream(x_ft)[0], f"stream{x_ft}.shp") for x_ft in (900, 500)],
        "NONE_PRESENT": [1, 2],
        "EARTHWORK_CY": 50,
        **{f"{step}:OUTPUT": f"{step}.gpkg" for step in ("screen", "required", "undetermined")},
    }
    results = installed.run_model("permit_screen", inputs=inputs)
    assert column(results["screen:OUTPUT"], "water_ft") == [420, None, None, 300, 420]
    assert column(results["required:OUTPUT"], "lot") == ["bow tie", "at"]
    assert column(results["undetermined:OUTPUT"], "lot") == ["none", "sliver"]
    assert (results["screen:REQUIRED"], results["screen:NOT_SCREENED"]) == (2, 2)


def test_the_permit_screen_with_only_parcels(installed):
    parcels = saved(layer(UNDER, AT), "parcels.shp")
    installed.run_model("permit_screen", f"INPUT={parcels}", "screen:OUTPUT=screened.gpkg")
    assert column("screened.gpkg", "permit") == ["undetermined", "required"]


@pytest.mark.parametrize("as_json", [False, True])
def test_review_then_sheets(installed, as_json):
    plan = run("newplan", SITE=layer(AT), WHOLE_SITE=True, OUTPUT="plan.gpkg")["OUTPUT"]
    inputs = {"PLAN": plan, "review:OUTPUT": "review", "sheets:OUTPUT": "sheets.pdf"}
    arguments = [] if as_json else [f"{name}={value}" for name, value in inputs.items()]
    results = installed.run_model("review_then_sheets", *arguments, inputs=inputs)
    assert results["review:PERMIT"] == "required"
    assert Path(results["review:OUTPUT"], "findings.json").samefile("review/findings.json")
    for output in ("review:REPORT_PDF", "sheets:OUTPUT"):
        assert Path(results[output]).read_bytes().startswith(b"%PDF")
