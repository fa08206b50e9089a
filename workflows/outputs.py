"""Checks that an output can be written, and that it would replace no input."""

import os
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

from ..core.errors import OutputError
from ..core.text import message
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.layer_source import is_same_file
from ..gis.read.plan_input import PlanInput


def refuse_input_as_output(
    job: LayerInputs | PlanInput | Path | None, path: Path, parameter: str, table: str = ""
) -> None:
    if isinstance(job, Path) and (is_same_file(job, path) or job.resolve() == path.resolve()):
        raise OutputError(
            message(
                "{parameter} would overwrite the input '{file}': choose another output.",
                parameter=parameter,
                file=path.name,
            )
        )
    if isinstance(job, LayerInputs):
        for file in (job.schedule.path if job.schedule else None, job.rainfall_path):
            refuse_input_as_output(file, path, parameter)
    if isinstance(job, PlanInput) and is_same_file(job.path, path):
        raise OutputError(
            message(
                "{parameter} would overwrite the plan itself: choose another output.",
                parameter=parameter,
            )
        )
    for layer in job.all_layers if isinstance(job, LayerInputs) else ():
        if is_same_file(layer.path, path) and (
            not table or layer.table.lower() in ("", table.lower())
        ):
            raise OutputError(
                message(
                    "{layer} is in '{file}', which {parameter} would overwrite: "
                    "choose another output, or save the layer elsewhere.",
                    layer=layer.label,
                    file=path.name,
                    parameter=parameter,
                )
            )


def refuse_shared_file(paths: Mapping[str, Path]) -> None:
    for (one, taken), (other, path) in combinations(paths.items(), 2):
        # Not `resolve`, which raises on a loop of links.
        if os.path.realpath(taken) == os.path.realpath(path):
            raise OutputError(
                message(
                    "{one} and {other} are both '{file}': give each its own file.",
                    one=one,
                    other=other,
                    file=path.name,
                )
            )
