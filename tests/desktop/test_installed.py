"""The zip and a clone, installed as users install them, under `qgis_process`."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

import pytest

from support.ground import Pad, level
from support.inputs import dem, layer, saved, square
from support.running import ONLY_FINDINGS, run

ROOT = Path(__file__).resolve().parents[2]
CONFIG = Path("perfil de José")
SHIPPED_SUFFIXES = {
    *("", ".py", ".ui", ".txt", ".md", ".png", ".svg", ".qm", ".ts"),
    *(".csv", ".toml", ".model3", ".html", ".css", ".xml"),
}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, ROOT / "tools" / "make_zip.py", folder], check=True)
    [path] = folder.iterdir()
    return path


def qgis_process(*arguments, inputs=None):
    environment = os.environ | {"QGIS_CUSTOM_CONFIG_PATH": str(CONFIG.absolute())}
    environment.pop("QGIS_PLUGINPATH", None)
    request = json.dumps({"inputs": inputs})
    command = ["qgis_process", *arguments]
    return subprocess.run(command, input=request, env=environment, capture_output=True, text=True)


@pytest.fixture
def plugins():
    folder = CONFIG / "profiles/default/python/plugins"
    folder.mkdir(parents=True)
    return folder


def assert_reviews(name, inputs, expected):
    assert qgis_process("plugins", "enable", name).returncode == 0
    done = qgis_process("run", "erosion:review", "-", inputs=inputs | {"OUTPUT": "here"})
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)["results"]
    for output in ("PERMIT", "NOT_MET", "CUT_CY", "MATTING_SQFT", "UPSLOPE_ACRES"):
        assert results[output] == expected[output]
    assert Path("here/report.pdf").read_bytes().startswith(b"%PDF")


def test_the_zip(archive, plugins, sample, sample_review):
    shutil.unpack_archive(archive, plugins)
    assert_reviews("erosion_control", sample, sample_review)

    unmeasured = qgis_process("run", "erosion:disturbedarea", "-", inputs={"SITE": sample["SITE"]})
    assert json.loads(unmeasured.stdout)["results"]["CUT_CY"] is None
    refused = qgis_process("run", "erosion:drainage", "--", f"SITE={sample['SITE']}")
    assert refused.returncode == 1
    assert "give EXISTING_DEM" in refused.stderr
    assert "Traceback" not in refused.stderr


def test_a_clone_under_any_name(plugins):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    subprocess.run(["git", "clone", "--quiet", ROOT, plugins / "erosion-planner"], check=True)
    job = {
        "SITE": saved(layer(square(140)), "site.gpkg"),
        "EXISTING_DEM": dem(level, 80, 2),
        "PROPOSED_DEM": dem(Pad(), 80, 2),
    }
    assert_reviews("erosion-planner", job, run("review", **job | ONLY_FINDINGS))


def test_the_zip_holds_the_plugin_and_nothing_else(archive):
    with zipfile.ZipFile(archive) as opened:
        names = opened.namelist()
        metadata = ConfigParser()
        metadata.read_string(opened.read("erosion_control/metadata.txt").decode())
        modes = [entry.external_attr >> 16 for entry in opened.infolist()]
    general = dict(metadata["general"])
    # The plugin repository's rules, but for the public addresses: see docs/releasing.md.
    required = ("name", "description", "about", "version", "author", "qgisminimumversion")
    assert all(general[key] for key in required)
    assert archive.stat().st_size <= 25_000_000
    assert not [mode for mode in modes if mode & 0o111]
    assert {Path(name).suffix for name in names} <= SHIPPED_SUFFIXES
    assert archive.name == f"erosion_control-{general['version']}.zip"
    assert {f"erosion_control/{name}" for name in ("LICENSE", general["icon"])} <= set(names)
    assert all(name.startswith("erosion_control/") for name in names)
    assert not [name for name in names if re.search(r"/(tests/|tools/|__pycache__|\.)|\.\.", name)]


def test_the_plugin_manager_shows_this_version_s_changes():
    metadata = ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    newest = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").split("\n## ")[1].split()
    assert metadata["general"]["changelog"].split() == newest
    assert newest[0] == metadata["general"]["version"]


def test_loading_imports_no_heavy_library(archive):
    shutil.unpack_archive(archive, "unzipped")
    script = """
import sys
from qgis.core import QgsApplication
application = QgsApplication([], False)
before = set(sys.modules)
sys.path.append("unzipped")
import erosion_control
erosion_control.classFactory(None).initGui()
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
    imported = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True
    ).stdout.split()
    assert "erosion_control" in imported
    assert not {
        "numpy",
        "scipy",
        "shapely",
        "pyproj",
        "rasterio",
        "jinja2",
        "matplotlib",
        "openpyxl",
    } & set(imported)
