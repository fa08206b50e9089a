"""Reads a Web Soil Survey download into one layer of map units, with their ratings."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..core.importers.soils.download import is_named_by_nrcs
from ..core.importers.soils.survey import read_soils
from ..core.model.notes import Notes
from ..core.model.result_table import ResultTable
from ..core.progress import Progress
from ..core.text import message
from .outputs import refuse_input_as_output
from .threads import python_threaded


@dataclass(frozen=True)
class ImportedSoils:
    """The soil polygons, in the download's CRS."""

    table: ResultTable
    notes: Notes

    @property
    def map_unit_count(self) -> int:
        """How many kinds of soil there are. Each may have many polygons."""
        return len({values["mukey"] for _, values in self.table.rows})


@python_threaded
def import_soils(download: Path, outputs: Iterable[Path], progress: Progress) -> ImportedSoils:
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
    return ImportedSoils(read_soils(download, label, notes, progress), notes)
