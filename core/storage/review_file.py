"""Reads and writes the village's review of one application."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict, fields, replace
from datetime import date
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from osgeo import gdal, ogr

from ..model.findings import Status
from ..model.geometry import polygons_of
from ..model.grid import ElevationGrid, Grid
from ..model.grounds import Condition
from ..model.plan import Feature
from ..model.review_record import (
    Comment,
    CommentState,
    Completeness,
    FindingSnapshot,
    ItemReview,
    ItemVerdict,
    PlanSnapshot,
    ReviewRecord,
    ReviewRound,
    Ruling,
    RulingKind,
)
from ..model.roles import FeatureKind, Role
from ..model.settings import Decision
from ..text import message
from .geopackage import (
    TableSpec,
    columns,
    crs_wkt_of,
    put_records,
    put_values,
    read_values,
    shape_of,
    write_record,
)
from .store import KEY_AND_VALUE, Store, by_name

# How format 1 gave the size and the place of a pile.
PILE = re.compile(r"([\d.]+) sq ft at (-?[\d.]+), (-?[\d.]+)")
SHAPES = ("place", "point")
DIGITS = 3

INFO, DRAWINGS, BASES = "review_info", "round_drawings", "finding_bases"
COMMENT_TEXTS = ("key", "clause", "subject", "text", "measurement", "remedy", "place", "note")
REVIEW = Store(
    parameter="REVIEW",
    noun=message("review file"),
    wrong_file=message("not a review file of the village's: choose one, or a name that is free"),
    tables=by_name(
        TableSpec(INFO, KEY_AND_VALUE),
        TableSpec(
            "comments",
            columns(
                number=int,
                **dict.fromkeys(COMMENT_TEXTS, str),
                basis=str,
                state=str,
                first_round=int,
                last_round=int,
            ),
            "Point",
        ),
        TableSpec("reviewed_site", (), "MultiPolygon"),
        TableSpec(
            "rounds",
            columns(
                number=int,
                plan_file=str,
                file_sha256=str,
                data_sha256=str,
                received=date,
                completeness=str,
                due=date,
                decision=str,
                decided=date,
                decided_by=str,
            ),
        ),
        TableSpec(
            "rulings",
            columns(
                kind=str, key=str, text=str, value=float, ruled_by=str, ruled_on=date, reason=str
            ),
        ),
        TableSpec("judgements", columns(item=str, verdict=str, note=str)),
        TableSpec("review_facts", KEY_AND_VALUE),
        TableSpec(DRAWINGS, columns(round=int, drawing=str), since=2),
        TableSpec(BASES, columns(item=str, basis=str), since=2),
    ),
    info_table=INFO,
    crs_table="comments",
)
# By their columns' names.
CHOICES: dict[str, type[StrEnum]] = {
    "completeness": Completeness,
    "decision": Decision,
    "state": CommentState,
    "kind": RulingKind,
    "verdict": ItemVerdict,
}


def read_review_record(path: Path) -> ReviewRecord:
    """Returns all that a review file holds, with whatever was typed into its tables."""
    with REVIEW.reading(path) as file:
        return _read(file, path)


def amend_review_record(path: Path, change: Callable[[ReviewRecord], ReviewRecord]) -> ReviewRecord:
    """Reads, changes and writes in one transaction, so that nothing saved meanwhile is lost."""
    with REVIEW.editing(path) as file:
        was = _read(file, path)
        _number_comments(file, was)
        now = change(was)
        now = replace(now, last_number=max([now.last_number, *(c.number for c in now.comments)]))
        _write(file, was, now)
        return now


def _read(file: gdal.Dataset, path: Path) -> ReviewRecord:
    comments, rounds, rulings, judgements = list[Comment](), [], [], {}
    info, layer = read_values(file, INFO), file.GetLayerByName("comments")
    last_number = max([int(info.get("last_number") or 0), *(row["number"] or 0 for row in layer)])
    drawings = {row["round"]: row["drawing"] or "" for row in file.GetLayerByName(DRAWINGS)}
    bases = {row["item"]: _read_basis(row["basis"] or "") for row in file.GetLayerByName(BASES)}
    for row in file.GetLayerByName("rounds"):
        values = _values(path, row, "number")
        rounds.append(ReviewRound(**values, drawing=_read_drawing(drawings.get(row["number"], ""))))
    for row in layer:
        values = dict.fromkeys(("first_round", "last_round"), len(rounds)) | _values(path, row)
        # One that was added or copied by hand gets the next number.
        if not row["number"] or any(each.number == row["number"] for each in comments):
            last_number = values["number"] = last_number + 1
        comments.append(Comment(**values, point=shape_of(row)))
    for row in file.GetLayerByName("rulings"):
        # None counts without its what, who, when and why.
        what = "text" if _values(path, row, "kind")["kind"] is RulingKind.CONDITION else "key"
        values = {"value": None} | _values(path, row, what, "ruled_by", "ruled_on", "reason")
        if values["kind"] is RulingKind.WAIVER:
            values["basis"] = bases.get(_item_of(row)) or _last_seen(
                values["key"], comments, rounds
            )
        rulings.append(Ruling(**values))
    for row in file.GetLayerByName("judgements"):
        item = (values := _values(path, row)).pop("item")
        judgements[item] = ItemReview(**values, basis=bases.get(item))
    site = next(map(shape_of, file.GetLayerByName("reviewed_site")), None)
    return ReviewRecord(
        review_id=info.get("id", ""),
        facts=read_values(file, "review_facts"),
        rounds=tuple(sorted(rounds, key=lambda each: each.number)),
        comments=tuple(comments),
        rulings=tuple(rulings),
        judgements=judgements,
        last_number=last_number,
        crs_wkt=crs_wkt_of(layer),
        site=None if any(map(_is_of_misplaced_site, comments)) else site,
    )


def _values(path: Path, row: ogr.Feature, *needed: str) -> dict[str, Any]:
    choices = {column: partial(_choice, choices) for column, choices in CHOICES.items()}
    return REVIEW.values_of(path, row, needed, **choices, basis=_read_basis)


def _choice(choices: type[StrEnum], text: str) -> StrEnum:
    """It may be typed in words, as "Approved with conditions"."""
    return choices("_".join(text.lower().split()))


def _is_of_misplaced_site(comment: Comment) -> bool:
    """The next submittal will then lie elsewhere, and must not be taken for another site's."""
    is_fault = comment.basis is not None and comment.basis.status is Status.NOT_MET
    return comment.key == "boundary_shown/site" and comment.state is CommentState.OPEN and is_fault


def _item_of(waiver: ogr.Feature) -> str:
    return f"waiver/{waiver.GetFID()}/{(waiver['key'] or '').strip()}"


def _last_seen(key: str, comments: list[Comment], rounds: list[ReviewRound]) -> FindingSnapshot:
    """Returns the basis of a waiver that was typed into the table, or stored by format 1."""
    latest = max((each.number for each in rounds), default=0)
    comment = next((each for each in reversed(comments) if each.key == key), None)
    if comment is None:
        return FindingSnapshot(latest)
    if comment.basis and comment.basis.version:
        status = None if comment.basis.status is Status.MET else comment.basis.status
        return replace(comment.basis, status=status)
    # If the waiver did not hold for the latest submittal, it was given for another.
    number = latest if comment.state is CommentState.WAIVED else 0
    return replace(
        comment.basis or FindingSnapshot(), round=number, summary=comment.text, point=comment.point
    )


def _number_comments(file: gdal.Dataset, review_record: ReviewRecord) -> None:
    layer = file.GetLayerByName("comments")
    for feature, comment in zip(list(layer), review_record.comments, strict=True):
        if feature["number"] != comment.number:
            write_record(layer, {"number": comment.number}, over=feature)


def _record(row: Comment | ReviewRound | Ruling, table: str) -> dict[str, Any]:
    return {column.name: getattr(row, column.name) for column in REVIEW.tables[table].columns}


def _write(file: gdal.Dataset, was: ReviewRecord, now: ReviewRecord) -> None:
    """Writes only what differs, so that a user's own columns and rows are left alone."""
    put_values(file, INFO, {"last_number": str(now.last_number)})
    put_values(file, "review_facts", {k: v for k, v in now.facts.items() if v != was.fact(k)})
    changed = (each for each in now.rounds if each not in was.rounds)
    put_records(file, "rounds", "number", (_record(each, "rounds") for each in changed))
    kept = {each.number: each.drawing for each in was.rounds}
    drawings = (
        {"round": each.number, "drawing": _drawing_text(each.drawing)}
        for each in now.rounds
        if each.drawing and each.drawing is not kept.get(each.number)
    )
    put_records(file, DRAWINGS, "round", drawings)
    judged = {item: j for item, j in now.judgements.items() if j != was.judgements.get(item)}
    records = ({"item": item, "verdict": j.verdict, "note": j.note} for item, j in judged.items())
    put_records(file, "judgements", "item", records)
    bases = {item: judgement.basis for item, judgement in judged.items() if judgement.basis}

    layer = file.GetLayerByName("comments")
    held = {feature["number"]: feature for feature in layer}
    for comment in (comment for comment in now.comments if comment not in was.comments):
        record = _record(comment, "comments") | {"basis": _basis_text(comment.basis)}
        wkb = None if comment.point is None else comment.point.wkb
        write_record(layer, record, wkb, over=held.get(comment.number))

    layer = file.GetLayerByName("rulings")
    stored = {row["item"] for row in file.GetLayerByName(BASES)}
    for feature, ruling in zip(list(layer), was.rulings, strict=True):
        if ruling not in now.rulings:
            layer.DeleteFeature(feature.GetFID())
        elif ruling.basis and _item_of(feature) not in stored:
            bases[_item_of(feature)] = ruling.basis
    for ruling in (ruling for ruling in now.rulings if ruling not in was.rulings):
        write_record(layer, _record(ruling, "rulings"))
        if ruling.basis:
            bases[_item_of(max(layer, key=ogr.Feature.GetFID))] = ruling.basis
    records = ({"item": item, "basis": _basis_text(basis)} for item, basis in bases.items())
    put_records(file, BASES, "item", records)

    if now.site is not None and now.site != was.site:
        layer = file.GetLayerByName("reviewed_site")
        write_record(layer, {}, polygons_of(now.site).wkb, over=next(iter(list(layer)), None))


# Snapshots of findings and of plans are stored as JSON.


def _basis_text(basis: FindingSnapshot | None) -> str:
    if basis is None:
        return ""
    values = {name: value for name, value in vars(basis).items() if value not in (None, "")}
    values |= {name: shapely.to_wkt(values[name], 8) for name in SHAPES if name in values}
    return json.dumps(values, ensure_ascii=False, default=float)


def _read_basis(text: str) -> FindingSnapshot | None:
    """Returns a stored basis, or None if there is none that can be read."""
    if pile := PILE.fullmatch(text):
        return FindingSnapshot(pile=(float(pile[1]), float(pile[2]), float(pile[3])))
    try:
        stored = json.loads(text)
        values = {f.name: stored[f.name] for f in fields(FindingSnapshot) if f.name in stored}
        readers: dict[str, Any] = dict.fromkeys(SHAPES, shapely.from_wkt)
        readers |= {"status": Status, "pile": tuple}
        values |= {name: read(values[name]) for name, read in readers.items() if name in values}
    except (ValueError, TypeError, shapely.GEOSException):
        return None
    return FindingSnapshot(**values)


def _drawing_text(drawing: PlanSnapshot) -> str:
    features = [
        {
            "id": each.id,
            "role": each.role.name,
            "kind": each.kind.name,
            "name": each.name,
            "width_ft": each.width_ft,
            "only_in": each.only_in and each.only_in.value,
            "details": {k: v for k, v in each.details.items() if isinstance(v, str | int | float)},
            "shape": shapely.to_wkt(each.geometry, DIGITS),
        }
        for each in drawing.features
    ]
    ground = {
        condition.value: {
            "grid": asdict(each.grid),
            "feet": [None if np.isnan(feet) else round(feet, 2) for feet in each.feet.flat],
        }
        for condition, each in drawing.ground.items()
    }
    stored = {"crs_wkt": drawing.crs_wkt, "feet_per_unit": drawing.feet_per_unit}
    stored |= {"inputs": sorted(drawing.inputs), "features": features, "ground": ground}
    return json.dumps(stored, ensure_ascii=False, default=float)


def _read_drawing(text: str) -> PlanSnapshot | None:
    """Returns a stored drawing, or None if it cannot be read."""
    try:
        stored = json.loads(text)
        return PlanSnapshot(
            stored["crs_wkt"],
            float(stored["feet_per_unit"]),
            tuple(map(_feature, stored["features"])),
            frozenset(stored["inputs"]),
            {Condition(key): _elevations(each) for key, each in stored["ground"].items()},
        )
    except (ValueError, TypeError, KeyError, shapely.GEOSException):
        return None


def _feature(stored: dict[str, Any]) -> Feature:
    return Feature(
        id=stored["id"],
        role=Role[stored["role"]],
        kind=FeatureKind[stored["kind"]],
        # Rounding may make a sliver cross itself.
        geometry=shapely.make_valid(shapely.from_wkt(stored["shape"])),
        name=stored["name"],
        width_ft=stored["width_ft"],
        only_in=stored["only_in"] and Condition(stored["only_in"]),
        details=stored["details"],
    )


def _elevations(stored: dict[str, Any]) -> ElevationGrid:
    grid = Grid(**{name: tuple(pair) for name, pair in stored["grid"].items()})
    return ElevationGrid(grid, np.array(stored["feet"], dtype=float).reshape(grid.shape))
