"""Checks that an output can be written and would replace no input, before any work is done.

An output goes by the name of its parameter in the toolbox, which a refusal quotes.
"""

import os
from collections.abc import Iterable, Mapping
from itertools import combinations
from pathlib import Path

from ..core.errors import OutputError
from ..core.storage.staging import require_writable
from ..core.text import ToolboxName
from ..gis.read.layer_inputs import LayerInputs, TableInput
from ..gis.read.layer_source import is_same_file
from ..gis.read.plan_input import PlanInput

Source = LayerInputs | PlanInput | TableInput | Path | None
"""Anything that a run reads. None is an input that was left out."""


def require_files(paths: Mapping[str, Path], *sources: Source) -> None:
    """Raises unless each file can be written, and is none of the `sources`."""
    for parameter, path in paths.items():
        for source in sources:
            refuse_input_as_output(source, path, parameter)
        require_writable(path.parent, parameter)


def require_folder(folder: Path, file_names: Iterable[str], *sources: Source) -> None:
    """Raises unless the folder can be written, and none of these files in it is a source."""
    for name in file_names:
        for source in sources:
            refuse_input_as_output(source, folder / name, "OUTPUT")
    require_writable(folder, "OUTPUT")


def refuse_input_as_output(source: Source, path: Path, parameter: str, table: str = "") -> None:
    """Raises if writing the file, or only that `table` of it, would overwrite the source."""
    match source:
        case Path() if is_same_file(source, path) or source.resolve() == path.resolve():
            raise OutputError(
                "{parameter} would overwrite the input '{file}': choose another output.",
                parameter=parameter,
                file=path.name,
            )
        case PlanInput() if is_same_file(source.path, path):
            raise OutputError(
                "{parameter} would overwrite the plan itself: choose another output.",
                parameter=parameter,
            )
        case TableInput():
            refuse_input_as_output(source.path, path, parameter)
        case LayerInputs():
            refuse_input_as_output(source.schedule, path, parameter)
            refuse_input_as_output(source.rainfall_path, path, parameter)
            _refuse_layer_as_output(source, path, parameter, table.lower())


def refuse_shared_file(paths: Mapping[str, Path]) -> None:
    """Raises if two outputs are one file, since the later would replace the earlier."""
    for (one, taken), (other, path) in combinations(paths.items(), 2):
        # Not `resolve`, which raises on a loop of links.
        if os.path.realpath(taken) == os.path.realpath(path):
            raise OutputError(
                "{one} and {other} are both '{file}': give each its own file.",
                one=ToolboxName(one),
                other=ToolboxName(other),
                file=path.name,
            )


def _refuse_layer_as_output(layers: LayerInputs, path: Path, parameter: str, table: str) -> None:
    for layer in layers.all_layers:
        if is_same_file(layer.path, path) and (not table or layer.table.lower() in ("", table)):
            raise OutputError(
                "{layer} is in '{file}', which {parameter} would overwrite: "
                "choose another output, or save the layer elsewhere.",
                layer=layer.label,
                file=path.name,
                parameter=parameter,
            )
