"""A submittal that is to be exported, checked on the main thread before any work is done."""

from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsProject

from ..core.crash_recovery import is_open
from ..core.errors import InputError, OutputError
from ..core.storage.staging import require_writable
from ..core.text import message
from ..gis.read.layer_source import file_of, is_same_file
from ..gis.read.plan_input import PlanInput

CONTENTS = "contents.pdf"


@dataclass(frozen=True)
class SubmittalRequest:
    plan: PlanInput
    folder: Path
    with_prices: bool

    @property
    def copy_name(self) -> str:
        return f"{self.plan.path.stem}.gpkg"

    def require_ready(self, project: QgsProject | None) -> None:
        if self.plan.edits:
            raise InputError(
                message(
                    "The plan '{name}' (PLAN) has unsaved edits, which its copy would lack: save "
                    "or discard them first.",
                    name=self.plan.path.name,
                )
            )
        if is_same_file(self.plan.path, self.folder / self.copy_name):
            raise OutputError(
                message(
                    "The folder '{folder}' (OUTPUT) holds the plan itself: choose a folder for the "
                    "submittal alone.",
                    folder=self.folder,
                )
            )
        self.require_copy_closed(project)
        require_writable(self.folder, "OUTPUT")

    def require_copy_closed(self, project: QgsProject | None = None) -> None:
        """Swapping an earlier copy while it is open would corrupt it."""
        copy, layers = self.folder / self.copy_name, project.mapLayers() if project else {}
        is_loaded = any(is_same_file(file_of(layer)[0], copy) for layer in layers.values())
        if is_loaded or is_open(copy):
            raise OutputError(
                message(
                    "The folder '{folder}' (OUTPUT) holds an earlier '{file}' that is open: close "
                    "it, or choose another folder.",
                    folder=self.folder,
                    file=copy.name,
                )
            )
