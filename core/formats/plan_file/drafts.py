"""Adds drafted features to a plan, and accepts or removes them."""

import uuid
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ...model.details import DRAFT, UID
from ...model.frame import Frame
from ...model.notes import Notes
from ...model.paperwork import Knowledge, Provenance
from ...model.plan import Feature
from ...model.roles import Role
from ...model.shapes import parts
from ...model.topics import TOPICS
from ..geometry import COLLECTIONS
from ..refusals import refuse_read_only
from ..staging import staged
from . import access
from .contents import keep_earlier
from .fingerprint import mark_as_new
from .opening import plan_label
from .paperwork_tables import read_paperwork, write_paperwork
from .records import write_record

DRAFTED = (TOPICS[Role.CONTROLS], TOPICS[Role.STOCKPILES])


def add_drafts(path: Path, features: Iterable[Feature], frame: Frame) -> None:
    """They count as drawn in the plan, so that no layer given later replaces them."""
    with access.editing(path) as plan:
        for feature in features:
            topic = TOPICS[feature.role]
            for dimension in topic.dimensions:
                if pieces := parts(feature.geometry, dimension):
                    record = {"name": feature.name, UID.name: uuid.uuid4().hex, **feature.details}
                    wkb = frame.to_crs(COLLECTIONS[dimension](pieces)).wkb
                    write_record(plan.GetLayerByName(topic.table(dimension)), record, wkb)
        # From now on, a plan with no controls left has none, and not an unknown number.
        was, key = read_paperwork(plan), TOPICS[Role.CONTROLS].key
        if was.provenance(key).knowledge in (Knowledge.UNKNOWN, Knowledge.NONE):
            sources = {**was.provenances, key: Provenance(Knowledge.GIVEN)}
            write_paperwork(plan, replace(was, provenances=sources), was)


def copy_with_drafts(
    source: Path, target: Path, features: Iterable[Feature], frame: Frame, notes: Notes
) -> None:
    if target.exists():
        refuse_read_only(target, plan_label(target))
    with staged(target.parent, "OUTPUT") as stage:
        access.copy_plan(source, stage / target.name)
        add_drafts(stage / target.name, features, frame)
        mark_as_new(stage / target.name)
        keep_earlier(target, stage, notes)


def settle_drafts(path: Path, *, accept: bool) -> int:
    """Accepts, or else removes, all that are still proposed. Returns how many there were."""
    count = 0
    with access.editing(path) as plan:
        for layer in (plan.GetLayerByName(t.table(d)) for t in DRAFTED for d in t.dimensions):
            for row in [row for row in layer if row.GetField(DRAFT.name) == "proposed"]:
                count += 1
                if accept:
                    write_record(layer, {DRAFT.name: "accepted"}, over=row)
                else:
                    layer.DeleteFeature(row.GetFID())
    return count
