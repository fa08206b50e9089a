"""Times the review of a whole job with its stages, against the same job with no schedule.

The job is the retail site in ../shared/jobs. Without it there is nothing to time.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import checkout
from benchmark import peak_mb

JOB = Path(__file__).resolve().parents[2] / "shared" / "jobs" / "retail"
PROCESSES = 3
# The most that stages may cost, and ten times as many: as multiples of the time and of the memory.
MAX_COST_OF_STAGES, MAX_COST_OF_TENFOLD = (1.5, 1.5), (3, 1.5)
FIRST_EXTRA_DAY = date(2027, 4, 27)


def job_inputs(job: Path) -> dict[str, Any]:
    def found(value: Any) -> Any:
        if isinstance(value, list):
            return [found(each) for each in value]
        return str(job / value) if isinstance(value, str) and (job / value).exists() else value

    given = json.loads((job / "job.json").read_text())
    return {name: found(value) for name, value in given.items() if name != "GRADING"}


def opened_copy(plan: Path, name: str) -> Any:
    from osgeo import ogr

    return ogr.Open(str(shutil.copy(plan, plan.with_name(f"{name}.gpkg"))), update=True)


def without_schedule(plan: Path) -> None:
    with opened_copy(plan, f"{plan.stem}_undated") as file:
        file.ExecuteSQL("DELETE FROM schedule")
        for table in ("control_points", "control_lines", "control_areas"):
            file.ExecuteSQL(f"UPDATE {table} SET date_in = NULL, date_out = NULL")


def with_more_controls(
    plan: Path, name: str, count: int, days_apart: int, *, has_logs: bool
) -> None:
    """Patches of seeding in rows across the work, or patches and sediment logs by turns."""
    import shapely
    from osgeo import ogr

    with opened_copy(plan, name) as file:
        limits = next(iter(file.GetLayer("disturbance")))
        work = shapely.from_wkt(limits.GetGeometryRef().ExportToWkt()).buffer(-20)
        west, south, east, north = map(int, work.bounds)
        spots = [(x, y) for x in range(west, east, 21) for y in range(south, north, 21)]
        spots = [each for each in spots if shapely.contains_xy(work, *each)]
        for number, (x, y) in enumerate(spots[:count]):
            shape, details = shapely.box(x, y, x + 20, y + 20), {"type": "seeding"}
            if has_logs and number % 2:
                shape = shapely.LineString([(x, y), (x + 20, y)])
                details = {"type": "sediment_log"}
            details["date_in"] = str(FIRST_EXTRA_DAY + timedelta(number * days_apart))
            layer = file.GetLayer("control_areas" if shape.area else "control_lines")
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(
                ogr.ForceTo(ogr.CreateGeometryFromWkt(shape.wkt), layer.GetGeomType())
            )
            for column, value in details.items():
                feature.SetField(column, value)
            layer.CreateFeature(feature)


def stage_count(plan: Path) -> int:
    return int(checkout.run("stages", {"PLAN": str(plan), "OUTPUT": "TEMPORARY_OUTPUT"})["STAGES"])


def make_plans(folder: Path, job: Path) -> list[float]:
    """Returns how many stages the two plans with more controls have."""
    checkout.start_qgis()
    bare, proposed = folder / "bare.gpkg", folder / "proposed.gpkg"
    checkout.run("newplan", job_inputs(job) | {"OUTPUT": str(bare)})
    checkout.run("proposecontrols", {"PLAN": str(bare), "OUTPUT": str(proposed)})
    without_schedule(bare)
    without_schedule(proposed)
    count = 11 * stage_count(proposed)
    for kind, has_logs in (("", False), ("_logs", True)):
        with_more_controls(proposed, f"few{kind}", count, days_apart=0, has_logs=has_logs)
        with_more_controls(proposed, f"many{kind}", count, days_apart=1, has_logs=has_logs)
    return [stage_count(folder / f"{name}.gpkg") for name in ("few", "many")]


def review(plan: Path) -> list[float]:
    """The CPU time of a review after one of the bare job, which loads the libraries."""
    checkout.start_qgis()
    bare = plan.with_stem("bare_undated" if plan.stem.endswith("undated") else "bare")
    for each in (bare, plan):
        with tempfile.TemporaryDirectory() as output:
            start = time.process_time()
            checkout.run("reviewplan", {"PLAN": str(each), "OUTPUT": output})
            seconds = time.process_time() - start
    return [seconds, peak_mb()]


def in_new_process(*arguments: object) -> list[float]:
    command = [sys.executable, __file__, *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True, text=True)
    return list(json.loads(done.stdout.splitlines()[-1]))


def main() -> int:
    if not JOB.is_dir():
        print("Stages: not timed, since the retail job is not beside the checkout.")
        return 0
    with tempfile.TemporaryDirectory() as folder:

        def cost(name: str) -> list[float]:
            trials = [in_new_process(Path(folder, f"{name}.gpkg")) for _ in range(PROCESSES)]
            return list(map(statistics.median, zip(*trials, strict=True)))

        few, many = in_new_process(folder, JOB)
        is_met = many >= 10 * few
        for title, name, against, most in (
            ("No controls, with and without dates", "bare", "bare_undated", MAX_COST_OF_STAGES),
            ("Proposed controls, likewise", "proposed", "proposed_undated", MAX_COST_OF_STAGES),
            (f"{many} stages of cover against {few}", "many", "few", MAX_COST_OF_TENFOLD),
            (
                "The same, if half of them add a barrier",
                "many_logs",
                "few_logs",
                MAX_COST_OF_TENFOLD,
            ),
        ):
            (seconds, mb), (base_s, base_mb) = cost(name), cost(against)
            is_met &= seconds <= most[0] * base_s and mb <= most[1] * base_mb
            print(
                f"{title}: {seconds:.1f} CPU s for {base_s:.1f} ({seconds / base_s:.2f} times), "
                f"{mb:.0f} MB for {base_mb:.0f} ({mb / base_mb:.2f} times); "
                f"the most are {most[0]} and {most[1]} times"
            )
    return 0 if is_met else 1


if __name__ == "__main__":
    if not (paths := [Path(each) for each in sys.argv[1:]]):
        sys.exit(main())
    print(json.dumps(make_plans(*paths) if paths[1:] else review(paths[0])))
