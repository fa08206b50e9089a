"""Makes or updates a plan file from loose files: drawings, surfaces, soil surveys and GIS files.

The files are scanned, each thing in them is given a role, and those with a role are imported.
The panel lets the user pick the roles between the two steps. The toolbox takes them as text.
"""

import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from qgis.core import QgsCoordinateTransformContext, QgsStyle

from ..core import wording
from ..core.errors import InputError
from ..core.importers.cad.drawing import CadDrawing
from ..core.importers.cad.layer_roles import cad_role_of, parse_role_codes
from ..core.importers.coordinate_systems import LikelyCrs, likely_systems
from ..core.model.notes import Notes
from ..core.model.paperwork import Paperwork
from ..core.model.settings import Answers, ElevationUnit
from ..core.progress import Progress
from ..core.text import message
from ..gis.read.files import scan
from ..gis.read.files.inventory import (
    GROUNDS,
    ROLE_TITLES,
    GisRaster,
    ImportChoices,
    Inventory,
    InventoryItem,
    UnknownCrs,
)
from ..gis.read.files.load import load_items
from ..gis.read.plan_input import PlanInput
from ..gis.read.role_guess import remember_cad_roles, remembered_cad_roles
from ..gis.write.plan_file import create_plan, update_plan
from .outputs import RunLog, refuse_input_as_output, require_files
from .threads import python_threaded


@dataclass(frozen=True)
class NewPlanFile:
    """A plan file that an import is to make. With no name, the project takes its boundary's."""

    path: Path
    project_name: str = ""
    rules_path: Path | None = None
    paperwork: Paperwork | None = None


@dataclass(frozen=True)
class ImportItemsRequest:
    """Files that have been scanned, and the roles that were picked for what they hold."""

    target: PlanInput | NewPlanFile
    inventory: Inventory
    choices: ImportChoices


@dataclass(frozen=True)
class ImportFilesRequest:
    """Files, zips or folders to import in one go. Make it on the main thread."""

    target: PlanInput | NewPlanFile
    paths: Sequence[Path]
    typed_roles: str
    """As in "Surface1=proposed; old=none". Anything else takes the role that it suggests."""
    crs_wkt: str
    """Of the files that state none."""
    county: str
    unit: ElevationUnit
    transform_context: QgsCoordinateTransformContext

    def __post_init__(self) -> None:
        # The work opens layers. If that is what loads QGIS's styles, qgis_process crashes at exit.
        QgsStyle.defaultStyle()


@python_threaded
def import_files(request: ImportFilesRequest, progress: Progress, log: RunLog) -> Notes:
    """Scans the files and imports them, logging what is taken for what and what is left out."""
    require_files({"OUTPUT": request.target.path}, *request.paths)
    inventory = scan_files(request.paths, progress.part(0, 0.2))
    _report_problems(inventory, request.paths, log)
    for item in inventory.items:
        refuse_input_as_output(item.file, request.target.path, "OUTPUT")
    roles, declined = _assign_roles(inventory, request.typed_roles)
    used = {(item.file, item.name) for item in roles}
    if unused := [item for item in inventory.items if (item.file, item.name) not in used]:
        log.warn(
            message("Left out, for want of a role: {names}. See {ROLES}.", names=_names(unused))
        )

    def log_taken(item: InventoryItem) -> None:
        what = wording.with_remark(f"{item.file.name}: {item.name}", item.summary)
        log.info(message("{what} was taken for: {role}", what=what, role=ROLE_TITLES[roles[item]]))

    context = request.transform_context
    choices = ImportChoices(
        roles, request.crs_wkt, request.county, request.unit, context, declined, log_taken
    )
    items = ImportItemsRequest(request.target, inventory, choices)
    return import_items(items, progress.part(0.2, 1))


@python_threaded
def scan_files(paths: Sequence[Path], progress: Progress) -> Inventory:
    """Lists the surfaces and layers that the files hold, each with the role that it suggests."""
    return scan.scan_files(paths, remembered_cad_roles(), progress)


@python_threaded
def suggest_crs(unknown: UnknownCrs, county: str) -> list[LikelyCrs]:
    """Returns the systems that put a file with no CRS in the county, or else in Wisconsin."""
    return likely_systems(unknown.centre, county, unknown.metres_per_unit)


def remember_picked_roles(picked: Mapping[InventoryItem, str]) -> None:
    """Keeps each role that the user changed for a CAD layer, to suggest it for the next drawing."""
    remember_cad_roles(
        {
            item.name: cad_role_of(role)
            for item, role in picked.items()
            if isinstance(item.content, CadDrawing) and role != item.suggested
        }
    )


@contextmanager
def _releasing_layers() -> Iterator[None]:
    """QGIS leaks a failed run's traceback, and a layer that is held there crashes it at exit."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause:
            traceback.clear_frames(cause.__traceback__)
            cause = cause.__context__
        raise


@python_threaded
@_releasing_layers()
def import_items(request: ImportItemsRequest, progress: Progress) -> Notes:
    """Reads each item that has a role, into a new plan file or over an existing one's layers."""
    target, choices = request.target, request.choices
    loading, writing = progress.part(0, 0.3), progress.part(0.3, 1)
    if isinstance(target, PlanInput):
        layers, notes = load_items(request.inventory, choices, target, loading)
        return notes.followed_by(update_plan(target, layers, writing))
    if not (sites := choices.items_as("site")):
        raise InputError(
            "Nothing in the files is the site boundary: give one layer the role 'site'."
        )
    layers, notes = load_items(request.inventory, choices, None, loading)
    answers = Answers(target.project_name or sites[0].file.stem, choices.county)
    layers = replace(layers, answers=answers, rules_path=target.rules_path)
    return notes.followed_by(create_plan(target.path, layers, writing, target.paperwork))


def _report_problems(inventory: Inventory, given: Sequence[Path], log: RunLog) -> None:
    """A file that was named must be usable. One that was found in a folder or a zip need not."""
    for file, problem in inventory.problems.items():
        if file in given and file not in inventory.strays:
            raise InputError(problem)
        log.warn(problem)
    log.add_notes(inventory.remarks())
    if inventory.problems and not inventory.items:
        raise InputError(next(iter(inventory.problems.values())))


def _assign_roles(
    inventory: Inventory, typed_roles: str
) -> tuple[dict[InventoryItem, str], frozenset[InventoryItem]]:
    """Returns the role of each item that has one, and the items that the user gave none."""
    roles, typed = {item: item.suggested for item in inventory.items}, set[InventoryItem]()
    for name, code in parse_role_codes(typed_roles, ROLE_TITLES).items():
        named = [item for item in roles if item.name.casefold() == name.casefold()]
        if not any(code in ("", *item.roles) for item in named):
            raise InputError(
                "{ROLES} has '{name}', but the files hold nothing of that name that can be "
                "'{code}': choose among {names}.",
                name=name,
                code=code or "none",
                names=_names(inventory.items),
            )
        # What was only suggested gives way, where one thing alone can have the role.
        are_tiles = all(isinstance(item.content, GisRaster) for item in named)
        if code in (*GROUNDS, "site") and not are_tiles:
            roles |= {item: "" for item in roles if roles[item] == code and item not in typed}
        typed.update(named)
        roles |= {item: code if code in item.roles else "" for item in named}
    declined = frozenset(item for item in typed if not roles[item])
    return {item: code for item, code in roles.items() if code}, declined


def _names(items: Sequence[InventoryItem]) -> str:
    return ", ".join(dict.fromkeys(f"'{item.name}'" for item in items))
