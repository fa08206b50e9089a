"""What the workflows give back, and the checks of their output files before any work is done.

An output goes by the name of its parameter in the toolbox, which a refusal quotes.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import OutputError
from ..core.model.notes import Notes
from ..core.storage.staging import require_writable
from ..core.text import ToolboxName, message
from ..gis.read.layer_inputs import LayerInputs, TableInput
from ..gis.read.layer_source import is_same_file
from ..gis.read.plan_input import PlanInput

if TYPE_CHECKING:
    from ..core.model.findings import Finding
    from ..core.model.result_table import ResultTable

Source = LayerInputs | PlanInput | TableInput | Path | None
"""Anything that a run reads. None is an input that was left out."""


@dataclass(frozen=True)
class WorkflowResult:
    """What a measurement, a calculation or an export gives, each thing by its output's name."""

    figures: Mapping[str, float | str | None]
    """Their names are in lower case. One that could not be found is None."""
    notes: Notes
    tables: Mapping[str, "ResultTable"] = field(default_factory=dict)
    """The layers, which the caller saves where the user wants them."""
    paths: Mapping[str, Path] = field(default_factory=dict)
    """The files that have been written."""
    findings: Sequence["Finding"] = ()


@dataclass(frozen=True)
class RunLog:
    """Takes what a workflow has to say before it ends or fails, without knowing who shows it."""

    info: Callable[[str], None]
    warn: Callable[[str], None]

    def add_notes(self, notes: Notes) -> None:
        """Logs the warnings, and then what was assumed."""
        for warning in notes.warnings:
            self.warn(warning)
        for assumption in notes.assumptions:
            self.info(message("Assumed: {assumption}", assumption=assumption))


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
            refuse_input_as_output(source.construction, path, parameter)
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
