"""Reads the items that were given roles, and puts them into a new plan or into one that exists."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsVectorLayer
from shapely import Geometry

from ...core import wording
from ...core.errors import InputError
from ...core.formats.cad.drawing import Drawing, EntityKind
from ...core.formats.cad.meanings import TOPIC_BY_KEY, meaning_of
from ...core.formats.cad.tables import tables_of, warn_of_several_lots
from ...core.formats.likely_systems import ask_for_crs
from ...core.formats.surfaces.landxml_plan import LandXmlLayer
from ...core.model.answers import Answers, HeightUnit
from ...core.model.notes import Notes
from ...core.model.paperwork import Knowledge, Paperwork, Provenance
from ...core.model.roles import Role
from ...core.model.table import Table
from ...core.model.topics import USGS_MAP
from ...core.progress import Progress
from ...core.text import say
from ..job import Job, UsgsChoice, VectorInput, vector_input
from ..layer_source import wkt_of
from ..layers import memory_layer, quiet_options
from ..plan_job import PlanJob
from ..role_guess import suits
from ..write_plan_file import create_plan, update_plan
from .contour_layers import site_in, surroundings
from .grounds import Siting, ground_input, raster_of
from .items import GROUNDS, GisLayer, GisRaster, Inventory, Item, Part, label_of
from .leftovers import unread_by_role, unsorted_placemarks


@dataclass(frozen=True)
class Choices:
    roles: Mapping[Item, str]
    """A code for each item that is used."""
    crs_wkt: str
    """Of the items that state none."""
    county: str
    unit: HeightUnit
    transform_context: QgsCoordinateTransformContext
    declined: frozenset[Item] = frozenset()
    """The items that the user says are of no use."""
    on_taken: Callable[[Item], None] = lambda item: None
    """Is told of each item that gives the plan something."""

    def playing(self, code: str) -> list[Item]:
        return [item for item, chosen in self.roles.items() if chosen == code]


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
    target: PlanJob, inventory: Inventory, choices: Choices, progress: Progress
) -> Notes:
    job, notes = _job(inventory, choices, target, progress.part(0, 0.3))
    return notes.followed_by(update_plan(target, job, progress.part(0.3, 1)))


@_releasing_layers()
def import_as_new(
    path: Path,
    inventory: Inventory,
    choices: Choices,
    progress: Progress,
    *,
    name: str = "",
    rules_path: Path | None = None,
    own: Paperwork | None = None,
) -> Notes:
    if not (sites := choices.playing("site")):
        raise InputError(
            say("Nothing in the files is the site boundary: give one layer the role 'site'.")
        )
    job, notes = _job(inventory, choices, None, progress.part(0, 0.3))
    answers = Answers(name or sites[0].file.stem, choices.county)
    job = replace(job, answers=answers, rules_path=rules_path)
    return notes.followed_by(create_plan(path, job, progress.part(0.3, 1), own))


def _job(
    inventory: Inventory, choices: Choices, target: PlanJob | None, progress: Progress
) -> tuple[Job, Notes]:
    if not choices.roles:
        raise InputError(say("Nothing in the files has a role: give at least one layer its role."))
    notes = Notes()
    for item in choices.roles:
        notes = notes.followed_by(item.notes)
        if (place := item.unplaced) and not choices.crs_wkt:
            raise ask_for_crs(
                label_of(item.file), place.centre, choices.county, place.metres_per_unit
            )
        if not isinstance(item.content, Drawing):
            choices.on_taken(item)
    left_out = [
        _of_part(item, part, role, choices.crs_wkt)
        for item, part, role in unsorted_placemarks(inventory, {*choices.roles, *choices.declined})
    ]
    layers, site = list(_from_layers(choices, left_out, notes)), None
    drawn = {code for item, code in choices.roles.items() if isinstance(item.content, Drawing)}
    if drawn and "site" not in drawn:
        context = choices.transform_context
        site = site_in(choices.crs_wkt, layers, target, context, progress.silent())
    vectors = _with_one_site(
        [*_from_drawings(choices, site, left_out, notes, progress.part(0, 0.3)), *layers]
    )
    around = partial(surroundings, vectors, target, choices.transform_context)
    siting = Siting(choices.crs_wkt, choices.county, choices.unit, inventory.scratch, around)
    existing, proposed = (
        ground_input(code, choices.playing(code), siting, notes, progress.part(0.3, 1))
        for code in GROUNDS
    )
    pictures = {
        code: tuple(
            raster_of(code.upper(), item, choices.crs_wkt)
            for item in choices.playing(code)
            if isinstance(item.content, GisRaster)
        )
        for code in ("land_cover", USGS_MAP)
    }
    job = Job(
        vectors,
        existing,
        proposed,
        choices.transform_context,
        asked=frozenset(),
        usgs=UsgsChoice(pictures[USGS_MAP][0]) if pictures[USGS_MAP] else None,
        cover_rasters=pictures["land_cover"],
        left_out=tuple(left_out),
        unread=unread_by_role(inventory, choices.roles),
    )
    return job, notes


def _from_drawings(
    choices: Choices,
    site: Geometry | None,
    left_out: list[VectorInput],
    notes: Notes,
    progress: Progress,
) -> Iterator[VectorInput]:
    """Adds to `left_out` the shapes that their layers' roles cannot use."""
    drawings = {i.file: i.content for i in choices.roles if isinstance(i.content, Drawing)}
    for file, drawing in drawings.items():
        used = {i.name: code for i, code in choices.roles.items() if i.content is drawing}
        meanings = {layer: meaning_of(used.get(layer, "")) for layer in drawing.layers}
        # Its faces are items of their own, so they need no warning.
        flat = replace(
            drawing, entities=[e for e in drawing.entities if e.kind is not EntityKind.FACE]
        )
        tables = tables_of(flat, meanings, choices.crs_wkt, label_of(file), notes, progress, site)
        for item in choices.roles:
            if item.content is drawing and tables.of_layers([item.name], has_role=True):
                choices.on_taken(item)
        for key in dict.fromkeys(meaning.key for meaning in meanings.values() if meaning):
            layers = [layer for layer, each in meanings.items() if each and each.key == key]
            if tables.legend_layers.issuperset(layers):
                continue
            if not tables.of_layers(layers, has_role=True):
                raise InputError(
                    say(
                        "{file} has nothing on {layers} that can serve as '{role}': close or "
                        "redraw it in CAD, or give it no role.",
                        file=label_of(file),
                        layers=wording.listed(f"'{layer}'" for layer in layers),
                        role=TOPIC_BY_KEY[key].title,
                    )
                )
            layers = [layer for layer in layers if layer not in tables.legend_layers]
            # A road line's origin tells whether it is an edge, so each layer keeps its own.
            for some in [[layer] for layer in layers] if key == "roads" else [layers]:
                take = partial(_in_memory, key, name=", ".join(some), file=file)
                yield from map(take, tables.of_layers(some, has_role=True))
                left_out += map(take, tables.of_layers(some, has_role=False))


def _from_layers(
    choices: Choices, left_out: list[VectorInput], notes: Notes
) -> Iterator[VectorInput]:
    for item, code in choices.roles.items():
        if isinstance(content := item.content, Table):
            yield _in_memory(code, content, "Web Soil Survey", item.file)
        elif isinstance(content, LandXmlLayer):
            key, _, status = code.partition(":")
            crs_wkt = wkt_of(QgsCoordinateReferenceSystem(content.crs)) or choices.crs_wkt
            if key == "site":
                warn_of_several_lots(len(content.rows), item.name, label_of(item.file), notes)
            table = content.table(crs_wkt, status, label_of(item.file), notes)
            yield _in_memory(key, table, item.name, item.file)
        elif type(content) is GisLayer and code not in GROUNDS:
            yield from _from_parts(item, content, code, choices.crs_wkt, notes)
            left_out += [
                _of_part(item, part, TOPIC_BY_KEY[code].role, choices.crs_wkt)
                for part in content.parts
                if not suits(code, part.dimension)
            ]


def _from_parts(
    item: Item, content: GisLayer, code: str, crs_wkt: str, notes: Notes
) -> Iterator[VectorInput]:
    label, parts = label_of(item.file), [p for p in content.parts if suits(code, p.dimension)]
    if code == "site":
        parts = parts[:1]
        warn_of_several_lots(parts[0].count, item.name, label, notes)
    if misfits := [part.holds for part in content.parts if part not in parts]:
        notes.warn(
            say(
                "{file} has {shapes} on '{layer}' that cannot serve as '{role}', and got no "
                "role: redraw any that should count.",
                file=label,
                shapes=wording.listed(misfits),
                layer=item.name,
                role=TOPIC_BY_KEY[code].title,
            )
        )
    for part in parts:
        given = _of_part(item, part, TOPIC_BY_KEY[code].role, crs_wkt)
        if given.path != item.file:
            # It is read from a copy. Features take their ids from the name, so no two share one.
            name = item.name if part is parts[0] else f"{item.name} ({part.holds})"
            provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
            given = replace(given, name=name, path=item.file, table="", provenance=provenance)
        yield given


def _of_part(item: Item, part: Part, role: Role, crs_wkt: str) -> VectorInput:
    layer = QgsVectorLayer(part.source, item.name, "ogr", quiet_options())
    given = vector_input(role, layer if layer.isValid() else None)
    crs = QgsCoordinateReferenceSystem.fromWkt(crs_wkt)
    return replace(given, crs=crs) if item.unplaced else given


def _in_memory(key: str, table: Table, name: str, file: Path) -> VectorInput:
    given = vector_input(TOPIC_BY_KEY[key].role, memory_layer(table))
    provenance = Provenance(Knowledge.GIVEN, f"{file.name}, {name}")
    return replace(given, name=name, path=file, provenance=provenance)


def _with_one_site(vectors: list[VectorInput]) -> tuple[VectorInput, ...]:
    if (sites := [each for each in vectors if each.role is Role.SITE])[1:]:
        names = (wording.aside(f"'{e.name}'", (e.path or Path()).name) for e in sites)
        raise InputError(
            say(
                "{layers} are each taken for the site boundary: keep that role for one.",
                layers=wording.listed(names),
            )
        )
    return tuple(vectors)
