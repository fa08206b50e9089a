"""Prints the errors against closed forms for docs/accuracy-and-speed.md. `make bench` runs it."""

import contextlib
import tempfile

import checkout
import numpy as np

from support.ground import Pad, level, noisy, plane, rounded
from support.inputs import FEET_PER_METRE, dem, layer, square
from support.running import run

PADS = 40


def pad_errors_percent(random, cell_ft):
    pad = Pad(
        a=random.uniform(30, 70),
        b=random.uniform(30, 60),
        h=random.choice([-5, -3, 3, 4, 6]),
        s=random.choice([3, 4]),
        turn_deg=random.choice([0, 20, 45, random.uniform(0, 90)]),
        shift_ft=random.uniform(0, cell_ft),
    )
    inputs = {
        "SITE": layer(square(190)),
        "DISTURBANCE": layer(square(186)),
        "EXISTING_DEM": dem(level),
        "PROPOSED_DEM": dem(rounded(pad), cell=cell_ft),
    }
    volume = run("disturbedarea", **inputs)["GROSS_CY"] / pad.volume_cy
    matting = run("steepslopes", **inputs)["MATTING_SQFT"] / pad.faces_sqft
    return 100 * abs(volume - 1), 100 * abs(matting - 1)


def main():
    random = np.random.default_rng(1)
    for cell_ft in (1.0, 2.0, FEET_PER_METRE):
        volume, matting = np.transpose([pad_errors_percent(random, cell_ft) for _ in range(PADS)])
        print(
            f"{PADS} pads at {cell_ft:.2f} ft cells: volume within {volume.max():.2f} %; "
            f"matting within {matting.max():.2f} %, median {np.median(matting):.2f} %"
        )
    falling = plane(2, 160)
    rough = noisy(falling, 0.03 * FEET_PER_METRE)
    for name, ground, cell_ft in (
        ("rounded", rounded(falling), 1.0),
        ("noisy", rough, 1.0),
        ("noisy 1 m", rough, FEET_PER_METRE),
    ):
        result = run("drainage", SITE=layer(square(660)), EXISTING_DEM=dem(ground, 400, cell_ft))
        east = sum(row["onsite_acres"] for row in result.rows("REACHES") if row["side"] == "east")
        print(f"Plane, {name}: {east:.3f} acres east of 1.820; {result['OUTFALL_COUNT']} outfalls")


if __name__ == "__main__":
    checkout.start_qgis()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
