"""Prints the erosion control log and its field form, from the plan as it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QImage

from ..core.documents.log.entry_text import source_of
from ..core.documents.log.key_map import key_map
from ..core.documents.log.printouts import Printout, entries_to_print, form_printout, log_printout
from ..core.documents.maps import MapSpec
from ..core.formats.plan_file import access
from ..core.formats.plan_file.log_tables import load_log, read_log, read_photos
from ..core.formats.plan_file.paperwork_tables import read_paperwork
from ..core.model.log import Span
from ..core.progress import Progress
from .map_picture import map_picture
from .pdf import write_pdf
from .photos import picture_of
from .plan_job import PlanJob
from .read_plan_file import read_plan_file

# As printed, at 96 to the inch.
PHOTO_PX, KEY_MAP_PX = 222, 680
PHOTO_DETAIL_PX = 600


@dataclass(frozen=True)
class Printable:
    printout: Printout
    jpegs: Mapping[str, bytes] = field(default_factory=dict)
    """By their `src` in the printout."""
    key_map: MapSpec | None = None


def prepare_log(path: Path, span: Span, progress: Progress) -> Printable:
    """Call it through `on_python_thread`."""
    with access.reading(path) as plan:
        log, paperwork = read_log(plan), read_paperwork(plan)
        sources = {
            photo.uid: source_of(photo)
            for _, last in entries_to_print(log, span)
            for photo in last.photos
        }
        jpegs = {sources[uid]: jpeg for uid, jpeg in read_photos(plan, sources).items()}
    progress.reach(1)
    name = paperwork.fact("project_name") or path.stem
    return Printable(log_printout(name, paperwork, log, span), jpegs)


def prepare_form(path: Path, progress: Progress) -> Printable:
    """Call it through `on_python_thread`. Unsaved BMPs are left off, as the log has none."""
    submittal = read_plan_file(PlanJob(path), progress, with_ground=False)
    name = submittal.plan.answers.project_name
    printout = form_printout(name, submittal.paperwork, *load_log(path))
    return Printable(printout, key_map=key_map(submittal.plan))


def write_printable(path: Path, printable: Printable, progress: Progress) -> None:
    images: dict[str, QImage] = {}
    for source, jpeg in printable.jpegs.items():
        progress.stop_if_cancelled()
        if (picture := picture_of(jpeg, PHOTO_DETAIL_PX)) is not None:
            images[source] = picture
    sizes = {source: _fitted(image, PHOTO_PX) for source, image in images.items()}
    if spec := printable.key_map:
        images[spec.name] = map_picture(spec)
        sizes[spec.name] = _fitted(images[spec.name], KEY_MAP_PX)
    printout = printable.printout
    write_pdf(path, printout.html(sizes), images, printout.title, printout.footer)
    progress.reach(1)


def _fitted(image: QImage, side_px: int) -> tuple[int, int]:
    size = image.size().scaled(side_px, side_px, Qt.AspectRatioMode.KeepAspectRatio)
    return size.width(), size.height()
