"""The algorithms on the threads of QGIS's pool, again and again, where pyproj would crash."""

import threading
from collections import Counter

import pytest
from qgis.core import QgsApplication, QgsProcessingAlgRunnerTask, QgsProcessingContext, QgsProject
from qgis.PyQt.QtCore import QEventLoop

from support.mixed_crs import MEASURING, mixed_job
from support.plans import quadrangle
from support.running import EVERY_FILE, ONLY_FINDINGS, Log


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


def again_and_again(name, parameters):
    """The crash comes on a pool thread's second run, so it runs until one has had three."""
    threads, runs = Counter(), []
    while max(threads.values(), default=0) < 3:
        runs.append(start_task(name, parameters, log := ThreadLog())())
        assert log.thread_id not in (None, threading.get_native_id())
        threads[log.thread_id] += 1
    return runs


def test_twenty_reviews_in_a_row_as_a_background_task():
    parameters = mixed_job()
    # Every run projects, on the pool's threads. Every fourth review draws and prints as well.
    files = [EVERY_FILE, *[ONLY_FINDINGS] * 3] * 5
    runs = [start_task("review", parameters | each)() for each in files]
    assert runs[0]
    assert runs == [runs[0]] * 20


@pytest.mark.parametrize("name", [name for name in MEASURING if name != "review"])
def test_a_measurement_is_made_again_and_again_in_a_background_task(name):
    first, *others = again_and_again(name, mixed_job())
    assert first
    assert others == [first] * len(others)


def test_the_sample_is_made_again_and_again_in_a_background_task(tmp_path):
    again_and_again("samplesite", {"OUTPUT": str(tmp_path)})
    assert (tmp_path / "sample.gpkg").exists()


def test_a_plan_is_made_updated_and_checked_again_and_again_in_background_tasks(tmp_path):
    job, plan = mixed_job() | {"USGS_MAP": quadrangle()}, str(tmp_path / "plan.gpkg")
    runs = []
    for _ in range(3):
        start_task("newplan", job | {"OUTPUT": plan})()
        start_task("updateplan", job | {"PLAN": plan, "USGS_MAP": None})()
        runs.append([start_task(name, {"PLAN": plan})() for name in ("reviewplan", "checklist")])
    assert runs == [runs[0]] * 3


def test_several_tasks_at_once():
    parameters = mixed_job()
    runs = [numbers() for numbers in [start_task("review", parameters) for _ in range(4)]]
    assert runs == [runs[0]] * 4
