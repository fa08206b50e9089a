"""TODO"""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from ..core.model.notes import Notes
from ..core.model.paperwork import Paperwork
from ..core.model.settings import Answers
from ..core.progress import Progress
from ..core.text import message
from ..gis.read.files.inventory import Inventory
from ..gis.read.files.load import ImportChoices, load_items
from ..gis.read.plan_input import PlanInput
from ..gis.write.plan_file import create_plan, update_plan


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


@_releasing_layers()
def import_into(
    target: PlanInput, inventory: Inventory, choices: ImportChoices, progress: Progress
) -> Notes:
    job, notes = load_items(inventory, choices, target, progress.part(0, 0.3))
    return notes.followed_by(update_plan(target, job, progress.part(0.3, 1)))


@_releasing_layers()
def import_as_new(
    path: Path,
    inventory: Inventory,
    choices: ImportChoices,
    progress: Progress,
    *,
    name: str = "",
    rules_path: Path | None = None,
    own: Paperwork | None = None,
) -> Notes:
    if not (sites := choices.items_as("site")):
        raise InputError(
            message("Nothing in the files is the site boundary: give one layer the role 'site'.")
        )
    job, notes = load_items(inventory, choices, None, progress.part(0, 0.3))
    answers = Answers(name or sites[0].file.stem, choices.county)
    job = replace(job, answers=answers, rules_path=rules_path)
    return notes.followed_by(create_plan(path, job, progress.part(0.3, 1), own))
