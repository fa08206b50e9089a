"""Reads a Web Soil Survey download into one layer of map units, with their ratings."""

from collections.abc import Iterable
from pathlib import Path

from ..core.importers.soils.download import is_named_by_nrcs
from ..core.importers.soils.survey import read_soils
from ..core.model.notes import Notes
from ..core.progress import Progress
from ..core.text import message
from .outputs import WorkflowResult, refuse_input_as_output
from .threads import python_threaded


@python_threaded
def import_soils(download: Path, outputs: Iterable[Path], progress: Progress) -> WorkflowResult:
    """Joins the polygons of a zip, a folder or a GeoPackage to SSURGO's tables.

    `outputs` are the files to which the layer will go. Whichever file of the download was chosen,
    the others are inputs too, so none may be among them.
    """
    for file in outputs:
        if file.exists() and is_named_by_nrcs(file):
            refuse_input_as_output(file, file, "OUTPUT")
    if download.is_dir():
        label = message("The folder '{name}' ({INPUT})", name=download.name)
    else:
        label = message("The file '{name}' ({INPUT})", name=download.name)
    notes = Notes()
    table = read_soils(download, label, notes, progress)
    # Each kind of soil may have many polygons.
    map_units = {values["mukey"] for _, values in table.rows}
    return WorkflowResult({"map_units": len(map_units)}, notes, {"OUTPUT": table})
