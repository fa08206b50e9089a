"""The plugin as QGIS uses it: loaded, in background tasks, and in models."""

import sys
import threading
from collections import Counter
from unittest.mock import Mock

import pytest
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProject,
)
from qgis.PyQt.QtCore import QEventLoop
from qgis.PyQt.QtWidgets import QMainWindow
from shapely import box

import erosion_control
from erosion_control.core import libraries
from erosion_control.core.errors import MissingLibraryError
from support.ground import Pad, level
from support.inputs import dem, layer, saved, square
from support.plans import quadrangle
from support.running import EVERY_FILE, ONLY_FINDINGS, Log, refusal, run

MEASURING = ["review", "disturbedarea", "setbacks", "steepslopes", "drainage"]
PLANNING = ["newplan", "updateplan", "reviewplan", "checklist", "sitemaps", "calculations"]
CALCULATING = ["peakflow", "traveltime", "soilloss"]


def algorithms():
    return QgsApplication.processingRegistry().providerById("erosion").algorithms()


def small_job():
    """In three CRSs, one of them in degrees, so that every run projects."""
    return {
        "SITE": saved(layer(square(140), crs="EPSG:4326"), "site.gpkg"),
        "STOCKPILES": saved(layer(box(50, 50, 60, 60)), "piles.gpkg"),
        "HYDROGRAPHY": [saved(layer(box(70, 0, 90, 90), crs="EPSG:3071"), "lake.gpkg")],
        "EXISTING_DEM": dem(level, 80, 2.0, "EPSG:3071"),
        "PROPOSED_DEM": dem(Pad(), 80, 2.0),
    }


class ThreadLog(Log):
    """Notes the thread that the algorithm ends on."""

    thread_id = None

    def setProgress(self, percent):
        self.thread_id = threading.get_native_id()


def start_task(name, parameters, log=None):
    context, log = QgsProcessingContext(), log or Log()
    context.setProject(QgsProject.instance())
    algorithm = QgsApplication.processingRegistry().algorithmById(f"erosion:{name}")
    task, loop, ended = (
        QgsProcessingAlgRunnerTask(algorithm, parameters, context, log),
        QEventLoop(),
        [],
    )
    task.executed.connect(lambda ok, results: (ended.append((ok, results)), loop.quit()))
    QgsApplication.taskManager().addTask(task)

    def numbers():
        if not ended:
            loop.exec()
        [(ok, results)] = ended
        assert ok, (log.textLog(), context)
        return {key: value for key, value in results.items() if isinstance(value, int | float)}

    return numbers


@pytest.mark.parametrize("name", MEASURING)
def test_twenty_runs_in_a_row_as_a_background_task(name):
    parameters = small_job()
    # Every run projects, on the pool's threads. Every fourth review draws and prints as well.
    files = [EVERY_FILE, *[ONLY_FINDINGS] * 3] * 5
    runs = [start_task(name, parameters | each)() for each in files]
    assert runs[0]
    assert runs == [runs[0]] * 20


def test_the_sample_is_made_again_and_again_in_a_background_task(tmp_path):
    """The crash comes on a pool thread's second run, so it runs until one has had three."""
    threads = Counter()
    while max(threads.values(), default=0) < 3:
        start_task("samplesite", {"OUTPUT": str(tmp_path)}, log := ThreadLog())()
        assert log.thread_id not in (None, threading.get_native_id())
        threads[log.thread_id] += 1
    assert (tmp_path / "sample.gpkg").exists()


def test_a_plan_is_made_updated_and_checked_again_and_again_in_background_tasks(tmp_path):
    job, plan = small_job() | {"USGS_MAP": quadrangle()}, str(tmp_path / "plan.gpkg")
    runs = []
    for _ in range(3):
        start_task("newplan", job | {"OUTPUT": plan})()
        start_task("updateplan", job | {"PLAN": plan, "USGS_MAP": None})()
        runs.append([start_task(name, {"PLAN": plan})() for name in ("reviewplan", "checklist")])
    assert runs == [runs[0]] * 3


def test_several_tasks_at_once():
    parameters = small_job()
    runs = [numbers() for numbers in [start_task("review", parameters) for _ in range(4)]]
    assert runs == [runs[0]] * 4


def test_the_same_results_without_rasterio(sample, sample_review, without_rasterio):
    assert run("review", **sample | ONLY_FINDINGS).document == sample_review.document


def test_the_same_sample_without_rasterio(sample, sample_review, tmp_path, without_rasterio):
    run("samplesite", OUTPUT=str(tmp_path))
    again = {
        "EXISTING_DEM": str(tmp_path / "existing_ground.tif"),
        "PROPOSED_DEM": str(tmp_path / "proposed_ground.tif"),
    }
    assert run("disturbedarea", **sample | again)["CUT_CY"] == sample_review["CUT_CY"]


def test_a_model_feeds_draft_limits_to_every_other_algorithm():
    import processing

    source = QgsProcessingModelChildParameterSource
    job = small_job() | {"EXISTING_DEM": dem(level, 80, 1.0, "EPSG:3071")}
    model = QgsProcessingModelAlgorithm()
    for name in MEASURING:
        child = QgsProcessingModelChildAlgorithm(f"erosion:{name}")
        child.setChildId(name)
        for parameter, value in job.items():
            for_each = value if isinstance(value, list) else [value]
            child.addParameterSources(
                parameter, [source.fromStaticValue(item) for item in for_each]
            )
        if name != "disturbedarea":
            child.addParameterSources(
                "DISTURBANCE", [source.fromChildOutput("disturbedarea", "OUTPUT")]
            )
        model.addChildAlgorithm(child)
    results = processing.run(model, {})["CHILD_RESULTS"]
    assert results["review"]["DISTURBED_SQFT"] == results["disturbedarea"]["DISTURBED_SQFT"]
    assert results["steepslopes"]["MATTING_SQFT"] == pytest.approx(Pad().faces_sqft, rel=0.02)
    assert (results["setbacks"]["VIOLATIONS"], results["drainage"]["OUTFALL_COUNT"]) == (1, 0)


def test_every_algorithm_has_help_and_runs_anywhere():
    flags = Qgis.ProcessingAlgorithmFlag
    village = ("overlay", "reviewletter", "compareplans", "reviewfolder", "reviewdeadline")
    imports = ("importsurface", "importcad", "importsoils", "importfiles")
    expected = {
        *MEASURING,
        *PLANNING,
        "proposecontrols",
        *village,
        *imports,
        *CALCULATING,
        "narrative",
        "quantities",
        "obligations",
        "submittal",
        "logentry",
        "printlog",
        "screenparcels",
        "samplesite",
    }
    expected |= {"permitstep", "sitevisits"}
    assert {algorithm.name() for algorithm in algorithms()} == expected
    for algorithm in algorithms():
        assert algorithm.shortHelpString()
        assert all(parameter.help() for parameter in algorithm.parameterDefinitions())
        assert algorithm.flags() & flags.CanCancel
        assert algorithm.flags() & flags.SupportsBatch
        assert not algorithm.flags() & (flags.HideFromModeler | flags.NotAvailableInStandaloneTool)
        has_layouts = algorithm.name() in ("sitemaps", "submittal")
        assert bool(algorithm.flags() & flags.NoThreading) == has_layouts


def test_unloading_takes_out_all_that_loading_put_in(plugin):
    registry, window = QgsApplication.processingRegistry(), QMainWindow()
    iface = Mock(**{"mainWindow.return_value": window})
    plugin.unload()
    try:
        for _ in range(2):
            loaded = erosion_control.classFactory(iface)
            loaded.initGui()
            assert registry.algorithmById("erosion:review")
            loaded.unload()
            assert not registry.providerById("erosion")
        assert iface.removePluginMenu.call_args_list == iface.addPluginToMenu.call_args_list
        assert iface.removeToolBarIcon.call_args_list == iface.addToolBarIcon.call_args_list
    finally:
        plugin.initProcessing()


def test_a_missing_library_is_named_with_how_to_get_it(monkeypatch):
    site = layer(square(9))
    monkeypatch.setitem(sys.modules, "scipy", None)
    assert "python3-scipy" in refusal("setbacks", SITE=site)
    with pytest.raises(MissingLibraryError, match="OSGeo4W"):
        libraries.require_libraries("win32")


def test_no_standard_error_stream_as_on_windows(monkeypatch):
    job = small_job()
    monkeypatch.setattr(sys, "stderr", None)
    assert run("review", **job | EVERY_FILE)["PERMIT"] == "required"
