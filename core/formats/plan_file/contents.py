"""What is to be written to a plan, all of it read and checked beforehand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from osgeo import gdal

from ...model.notes import Notes
from ...model.paperwork import Paperwork
from ...model.plan import Plan
from ...model.roles import Role
from ...model.topics import TOPICS
from ...progress import Progress
from ...text import say
from ..refusals import refuse_read_only
from ..staging import free_name, staged
from . import access
from .feature_tables import replace_features
from .fingerprint import is_worked_on, mark_as_new
from .opening import plan_label
from .paperwork_tables import write_paperwork
from .raster_tables import Picture, StoredSurface, write_surface, write_usgs_map
from .setting_table import Terms, write_terms
from .tin_tables import StoredTin, write_tin

Styler = Callable[[gdal.Dataset], None]


@dataclass(frozen=True)
class Contents:
    plan: Plan
    roles: Sequence[Role]
    """Those whose features replace the file's."""
    paperwork: Paperwork
    surfaces: Mapping[str, StoredSurface | StoredTin] = field(default_factory=dict)
    usgs_map: Picture | None = None


def write_new(
    path: Path, contents: Contents, terms: Terms, style: Styler, progress: Progress
) -> None:
    """A GeoPackage that is there already, and holds any work, is kept beside it."""
    if path.exists():
        refuse_read_only(path, plan_label(path))
    with staged(path.parent, "OUTPUT") as stage:
        with access.creating(stage / path.name, contents.plan.frame.crs_wkt) as created:
            write_terms(created, terms)
        _write(stage / path.name, contents, style, progress)
        mark_as_new(stage / path.name)
        keep_earlier(path, stage, contents.plan.notes)
        progress.stop_if_cancelled()


def keep_earlier(path: Path, stage: Path, notes: Notes) -> None:
    """Before `path` is replaced from `stage`."""
    if is_worked_on(path):
        kept = free_name(path.with_stem(f"{path.stem}_earlier")).name
        access.copy_plan(path, stage / kept)
        notes.warn(
            say("'{file}' held other work, which was kept as '{copy}'.", file=path.name, copy=kept)
        )


def write_over(
    path: Path, contents: Contents, style: Styler, progress: Progress
) -> dict[Role, int]:
    """Returns how many features of each role were removed."""
    if not (contents.surfaces or contents.usgs_map):
        access.require_editable(path)
        return _write(path, contents, style, progress)
    with access.rewriting(path) as copy:
        return _write(copy, contents, style, progress)


def _write(path: Path, contents: Contents, style: Styler, progress: Progress) -> dict[Role, int]:
    progress.reach(0, say("Writing the plan"))
    plan = contents.plan
    for key, surface in contents.surfaces.items():
        if isinstance(surface, StoredTin):
            write_tin(path, key, surface, progress.silent())
        else:
            write_surface(path, key, surface)
        progress.stop_if_cancelled()
    if contents.usgs_map:
        write_usgs_map(path, contents.usgs_map)
    with access.editing_own_copy(path) as opened:
        removed = {
            role: replace_features(opened, TOPICS[role], plan.playing(role), plan.frame)
            for role in contents.roles
        }
        write_paperwork(opened, contents.paperwork)
        style(opened)
        progress.reach(1)
    return removed
