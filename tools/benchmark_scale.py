"""Times jobs at a county's scale, each in a process of its own. Name parts to run only those."""

import os
import platform
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import scale_sites
from benchmark_import import write_landxml
from scale_limits import PAST_LIMITS
from scale_sites import Inputs
from scale_trial import START, Trial, trial

MAX_MOSAIC_RATIO, MAX_GROWTH = 1.5, 12
MAX_MB, MAX_CANCEL_S, MAX_REFUSAL_S, MAX_START_S = 2000, 2, 3, 0.2
# Acres, features of each kind, and vertices to a feature.
USUAL = (6, 20, 100)
TENFOLD = {"acres": (60, 20, 100), "features": (6, 200, 100), "vertices": (6, 20, 1000)}
EARLY_SHARE = 0.25
MAX_BEARING_RATIO = 2
# The closed forms of the road's faces and of its fill.
ROAD = {"MATTING_SQFT": 5012 * 36 - 5000 * 24, "FILL_CY": 2 * (5000 * 24 + 5024 * 6 + 48) / 27}


def report(line: str, holds: bool) -> None:
    print(f"  {line}{'' if holds else '  MISSED'}", flush=True)


def run(algorithm: str, inputs: Inputs, output: Path) -> Trial:
    done = trial(algorithm, {**inputs, "OUTPUT": str(output)})
    if done.refusal:
        raise RuntimeError(done.refusal)
    return done


def new_plan(inputs: Inputs, folder: Path) -> Inputs:
    return {"PLAN": run("newplan", inputs, folder / "plan.gpkg").results["OUTPUT"]}


def mosaic(folder: Path) -> None:
    """Ten acres in a mosaic of 10 billion cells, against a clipped DEM"""
    site, dems = scale_sites.county(folder)
    for algorithm, ending in (("review", ""), ("newplan", ".gpkg")):
        clipped = None
        for name, dem in dems.items():
            done = run(algorithm, {**site, "EXISTING_DEM": dem}, folder / f"{name}{ending}")
            clipped = clipped or done
            ratio, is_same = done.cpu_s / clipped.cpu_s, answers(done) == answers(clipped)
            line = f"{algorithm}, {name}: {done}, {ratio:.2f} x the CPU, {done.peak_mb:.0f} MB"
            if done is not clipped and answers(done):
                line += "; the same answers" if is_same else "; other answers"
            report(line, is_same and ratio <= MAX_MOSAIC_RATIO)


def answers(done: Trial) -> Inputs:
    return {name: value for name, value in done.results.items() if isinstance(value, int | float)}


def watershed(folder: Path) -> None:
    """Ten acres below 10 square miles, on 2 ft cells"""
    inputs, true_acres = scale_sites.valley(folder)
    done = run("review", inputs, folder / "review")
    report(f"{done}, {done.peak_mb:.0f} MB", done.peak_mb < MAX_MB)
    acres = done.results["UPSLOPE_ACRES"]
    error = acres / true_acres - 1
    report(f"{acres:,.0f} acres of {true_acres:,.0f}: {error:+.2%}", abs(error) < 0.01)
    text = Path(done.results["REPORT"]).read_text(encoding="utf-8")
    said = text.partition("Runoff was routed")[2].partition(". ")[0]
    report(f'The report says "Runoff was routed{said}."', "growing to" in said)


def growth(folder: Path) -> None:
    """Ten times 6 acres, 20 features of five kinds, or 100 vertices to each"""
    usual: dict[str, Trial] = {}
    for name, sizes in {"": USUAL, **TENFOLD}.items():
        (own := folder / (name or "usual")).mkdir()
        inputs = scale_sites.subdivision(own, *sizes)
        jobs = {"review": inputs, "proposecontrols": new_plan(inputs, own)}
        for algorithm, given in jobs.items():
            done = run(algorithm, given, own / algorithm)
            first = usual.setdefault(algorithm, done)
            time, memory = done.cpu_s / first.cpu_s, done.added_mb / first.added_mb
            line = (
                f"{algorithm}{name and ', ten times the '}{name}: {done}, +{done.added_mb:.0f} MB"
            )
            line += f"; {time:.1f} x the CPU, {memory:.1f} x the memory" if name else ""
            report(line, max(time, memory) <= MAX_GROWTH)
            report_deafness(done)


def bearing(folder: Path) -> None:
    """A road of 5,000 ft on 1 ft cells, turned, against the same road along the cells"""
    for kind in ("DEMs", "TINs"):
        unturned: dict[str, Trial] = {}
        for turn_deg in (0, 30, 45):
            (own := folder / f"{kind}{turn_deg}").mkdir()
            inputs = scale_sites.road(own, turn_deg, as_tins=kind == "TINs")
            jobs = {
                "disturbedarea": (
                    inputs | {"DISTURBANCE": None, "OUTSIDE_LIMITS": str(own / "outside.gpkg")},
                    "limits_drafted.gpkg",
                ),
                "steepslopes": (inputs, "slopes.gpkg"),
                "review": (inputs, "review"),
                "reviewplan": (new_plan(inputs, own), "reviewplan"),
            }
            for algorithm, (given, output) in jobs.items():
                done = run(algorithm, given, own / output)
                first = unturned.setdefault(algorithm, done)
                time, memory = done.cpu_s / first.cpu_s, done.peak_mb / first.peak_mb
                errors = {
                    n: done.results[n] / true - 1 for n, true in ROAD.items() if n in done.results
                }
                line = f"{algorithm}, {kind} at {turn_deg} degrees: {done}, {done.peak_mb:.0f} MB"
                line += f"; {time:.2f} x the CPU, {memory:.2f} x the memory" if turn_deg else ""
                line += "".join(f"; {name} {error:+.2%}" for name, error in errors.items())
                is_right = max(map(abs, errors.values())) < 0.02
                report(line, is_right and max(time, memory) <= MAX_BEARING_RATIO)


def boxes(folder: Path) -> None:
    """The drainage of that road, on DEMs that fill the box around it, with a margin"""
    for around_ft in (400, 100, 0):
        trials = []
        for turn_deg in (0, 45):
            (own := folder / f"{around_ft}_{turn_deg}").mkdir()
            inputs = scale_sites.road(own, turn_deg, as_tins=False, around_ft=around_ft)
            trials.append(run("drainage", inputs, own / "drainage.gpkg"))
        unturned, turned = trials
        time, memory = turned.cpu_s / unturned.cpu_s, turned.peak_mb / unturned.peak_mb
        line = f"{around_ft} ft around, at 45 degrees: {turned}, {turned.peak_mb:.0f} MB"
        line += f"; {time:.2f} x the CPU, {memory:.2f} x the memory"
        report(
            line, answers(turned) == answers(unturned) and max(time, memory) <= MAX_BEARING_RATIO
        )


def report_deafness(done: Trial) -> None:
    line = (
        f"  looks for a cancel every {done.deaf_s:.2f} s ({done.deaf_cpu_s:.2f} s of CPU) or less"
    )
    report(line, min(done.deaf_s, done.deaf_cpu_s) <= MAX_CANCEL_S)


def cancel(folder: Path) -> None:
    """The slowest answer to a cancel: early, or as the longest step begins"""
    inputs = scale_sites.subdivision(folder, 30, *USUAL[1:])
    plan = new_plan(inputs, folder)
    write_landxml(surface := folder / "surface.xml", 500, 400)
    imported = {"INPUT": str(surface), "OUTPUT_TIN": str(folder / "tin.gpkg")}
    jobs = {
        "review of 30 acres": inputs,
        "proposecontrols for them": plan,
        "sitemaps of them": plan,
        "importsurface of 400,000 faces": imported,
    }
    for title, given in jobs.items():
        algorithm = title.split()[0]
        given["OUTPUT"] = str(folder / f"{algorithm}{'.tif' * (given is imported)}")
        whole = run(algorithm, given, Path(given["OUTPUT"]))
        moments_s = [EARLY_SHARE * whole.seconds, whole.deaf_from_s + 0.1]
        worst = max((trial(algorithm, given, at) for at in moments_s), key=lambda t: t.seconds)
        holds = min(worst.seconds, worst.cpu_s) <= MAX_CANCEL_S
        report(f"{title}, {whole.seconds:.0f} s in all: {worst}", holds)
        report_deafness(whole)


def refusals(folder: Path) -> None:
    """Past a stated limit"""
    for title, make in PAST_LIMITS.items():
        done = trial(*make(folder))
        has_remedy = bool(done.refusal.partition(": ")[2]) and "Traceback" not in done.refusal
        report(f"{title}: {done}. {done.refusal}", has_remedy and done.cpu_s <= MAX_REFUSAL_S)


def start(folder: Path) -> None:
    """Added to QGIS's start by the provider, the menu and a translation"""
    # The first may have to compile the modules.
    best = min((trial(START, {}) for _ in range(3)), key=lambda each: each.cpu_s)
    heavy = ", ".join(best.results["heavy"])
    report(f"{best}; heavy libraries: {heavy or 'none'}", best.cpu_s < MAX_START_S and not heavy)


PARTS: tuple[Callable[[Path], None], ...] = (
    start,
    mosaic,
    watershed,
    bearing,
    boxes,
    growth,
    cancel,
    refusals,
)

if __name__ == "__main__":
    print(f"{platform.machine()}, {os.cpu_count()} cores; without the loading of the libraries")
    for part in (each for each in PARTS if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
        print(part.__doc__, flush=True)
        with tempfile.TemporaryDirectory() as temporary:
            part(Path(temporary))
