"""Times the sample (10 acres at 1 ft cells, two surfaces): its review, draft, sheets and panel."""

import json
import os
import platform
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import checkout
import desktop

PROCESSES = 3
RUNS = 4


def peak_mb() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def review_s(inputs: dict[str, Any]) -> float:
    start = time.perf_counter()
    checkout.run("review", inputs)
    return time.perf_counter() - start


def measure(folder: Path) -> None:
    checkout.start_qgis()
    inputs = checkout.sample_inputs(folder)
    idle_mb, seconds, peaks_mb = peak_mb(), [], []
    for _ in range(RUNS):
        seconds.append(review_s(inputs))
        peaks_mb.append(peak_mb())
    print(
        json.dumps([seconds[0], statistics.median(seconds[1:]), idle_mb, peaks_mb[0], peaks_mb[-1]])
    )


def measure_sheets(folder: Path) -> None:
    checkout.start_qgis()
    plan = folder / "plan.gpkg"
    if not plan.exists():
        checkout.run("samplesite", {"OUTPUT": str(folder), "PLAN": str(plan)})
    start = time.perf_counter()
    sheets = checkout.run("sitemaps", {"PLAN": str(plan)})["SHEETS"]
    print(json.dumps([time.perf_counter() - start, sheets, peak_mb()]))


def measure_draft(folder: Path) -> None:
    checkout.start_qgis()
    start = time.perf_counter()
    count = checkout.run("proposecontrols", {"PLAN": str(folder / "plan.gpkg")})["PROPOSED"]
    print(json.dumps([time.perf_counter() - start, count, peak_mb()]))


def in_new_process(folder: str, job: str = "review") -> list[float]:
    command = [sys.executable, __file__, folder, job]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    return list(json.loads(done.stdout.splitlines()[-1]))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        in_new_process(folder)  # Makes the sample, whose cost is not the review's.
        trials = [in_new_process(folder) for _ in range(PROCESSES)]
        sets = [in_new_process(folder, "sheets") for _ in range(PROCESSES + 1)][1:]
        drafts = [in_new_process(folder, "draft") for _ in range(PROCESSES)]
        panel = desktop.run_on_desktop(
            Path(__file__).resolve().with_name("benchmark_panel.py"), Path(folder)
        )
    first_s, later_s, idle_mb, first_mb, last_mb = map(statistics.median, zip(*trials, strict=True))
    print(f"{platform.machine()}, {os.cpu_count()} cores; medians of {PROCESSES} processes")
    print(f"First review, loading the libraries: {first_s:.1f} s, peak {first_mb:.0f} MB")
    print(f"Later reviews: {later_s:.1f} s, peak {last_mb:.0f} MB after {RUNS}")
    print(f"Of that memory, QGIS before the first review: {idle_mb:.0f} MB")
    sheets_s, count, sheets_mb = map(statistics.median, zip(*sets, strict=True))
    print(f"{count} sheets, loading the libraries: {sheets_s:.1f} s, peak {sheets_mb:.0f} MB")
    draft_s, count, draft_mb = map(statistics.median, zip(*drafts, strict=True))
    print(f"Proposing {count} features, loading the libraries: {draft_s:.1f} s, {draft_mb:.0f} MB")
    print(panel.strip())


if __name__ == "__main__":
    jobs = {
        "review": measure,
        "sheets": measure_sheets,
        "draft": measure_draft,
    }
    jobs[sys.argv[2]](Path(sys.argv[1])) if len(sys.argv) > 1 else main()
