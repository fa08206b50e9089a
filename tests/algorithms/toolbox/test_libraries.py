"""QGIS as Windows has it, with no rasterio and no console, and one that lacks a library."""

import sys

import pytest

from erosion_control.core import libraries
from erosion_control.core.errors import MissingLibraryError
from support.inputs import layer, square
from support.mixed_crs import mixed_job
from support.running import EVERY_FILE, ONLY_FINDINGS, refusal, run


def test_the_same_results_without_rasterio(sample, sample_review, without_rasterio):
    assert run("review", **sample | ONLY_FINDINGS).document == sample_review.document


def test_the_same_sample_without_rasterio(sample, sample_review, tmp_path, without_rasterio):
    run("samplesite", OUTPUT=str(tmp_path))
    again = {
        "EXISTING_DEM": str(tmp_path / "existing_ground.tif"),
        "PROPOSED_DEM": str(tmp_path / "proposed_ground.tif"),
    }
    assert run("disturbedarea", **sample | again)["CUT_CY"] == sample_review["CUT_CY"]


def test_a_missing_library_is_named_with_how_to_get_it(monkeypatch):
    site = layer(square(9))
    monkeypatch.setitem(sys.modules, "scipy", None)
    assert "python3-scipy" in refusal("setbacks", SITE=site)
    with pytest.raises(MissingLibraryError, match="OSGeo4W"):
        libraries.require_libraries("win32")


def test_no_standard_error_stream_as_on_windows(monkeypatch):
    job = mixed_job()
    monkeypatch.setattr(sys, "stderr", None)
    assert run("review", **job | EVERY_FILE)["PERMIT"] == "required"
