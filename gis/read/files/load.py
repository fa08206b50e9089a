"""The second step of importing files: reads the items that were given roles, as a plan's inputs."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsVectorLayer
from shapely import Geometry

from ....core import wording
from ....core.errors import InputError
from ....core.importers.cad.drawing import CadDrawing, EntityKind
from ....core.importers.cad.feature_tables import cad_tables, warn_of_several_lots
from ....core.importers.cad.layer_roles import cad_role_of, suggest_cad_role
from ....core.importers.coordinate_systems import ask_for_crs
from ....core.importers.features import GUARDED_ROLES
from ....core.importers.landxml.parcels_and_pipes import LandXmlLayer
from ....core.importers.role_names import among, guess_by_name, is_about_a_thing, suits
from ....core.model.dimensions import AREA, LINE
from ....core.model.layers import LAYER_BY_KEY, USGS_MAP
from ....core.model.notes import Notes
from ....core.model.paperwork import Knowledge, Provenance
from ....core.model.result_table import ResultTable
from ....core.model.roles import WATER_ROLES, Role
from ....core.model.settings import ElevationUnit
from ....core.progress import Progress
from ....core.text import message
from ...write.tables import memory_layer, quiet_options
from ..layer_inputs import LayerInputs, UsgsMapInput, VectorInput, vector_input
from ..layer_source import wkt_of
from ..plan_input import PlanInput
from .find_files import GIS_ENDINGS
from .grounds import GroundOptions, ground_input, raster_of, site_in, surroundings
from .inventory import GROUNDS, GisLayer, GisRaster, Inventory, InventoryItem, LayerPart, label_of
from .kml import is_subject

# These hold features, though none is read. A report, a picture or a style holds none.
HOLDERS = (".dwg", ".dgn", ".7z", ".rar", ".tar", ".gz", ".tgz", ".mdb", ".accdb", ".vrt", ".dbf")
OF_FEATURES = (*GIS_ENDINGS, ".kmz", ".tab", ".json", ".sqlite", ".dxf", ".zip", ".shz", "")
RASTERS = (".tif", ".tiff", ".img", ".dem")
TABLES = (".csv", ".tsv", ".txt")
COORDINATES = re.compile(rb"(?i)\b(lat(itude)?|northing|wkt)\b|\d\.\d{5}|\d{6}\.\d+\W+\d{6}")


def unread_by_role(inventory: Inventory, used: Mapping[InventoryItem, str]) -> dict[Role, str]:
    """Returns the name of a file for each role that has something in it that cannot be read."""
    found = [
        (guess_by_name(file.stem, among(*LAYER_BY_KEY)), file)
        for file in inventory.problems
        if _may_hold_features(file, inventory)
    ]
    found += inventory.unread_layers
    found += [(code, item.file) for item, code in used.items() if item.has_undrawn]
    drawings = {item.file: item.content for item in used if isinstance(item.content, CadDrawing)}
    for file, drawing in drawings.items():
        codes = {
            item.name: used.get(item, "") for item in inventory.items if item.content is drawing
        }
        for layer in drawing.unread_layers:
            meaning = cad_role_of(codes[layer]) if layer in codes else suggest_cad_role(layer)
            found.append((meaning.key if meaning else None, file))
    roles = {
        LAYER_BY_KEY[key].role: file.name for key, file in found if key and key in LAYER_BY_KEY
    }
    return {role: name for role, name in roles.items() if role in GUARDED_ROLES}


def _may_hold_features(file: Path, inventory: Inventory) -> bool:
    ending = file.suffix.lower()
    if ending in TABLES:
        with suppress(OSError), file.open("rb") as table:
            return bool(COORDINATES.search(table.read(4096).replace(b"\0", b"")))
    if ending in HOLDERS:
        # A drawing often comes with its own export, or is named for the job's street.
        return is_subject(file.stem) and all(i.file.stem != file.stem for i in inventory.items)
    empty = message("{file} holds no shapes or heights: leave it out.", file=label_of(file))
    return ending in OF_FEATURES and ending not in RASTERS and inventory.problems[file] != empty


def unsorted_placemarks(
    inventory: Inventory, decided: Collection[InventoryItem]
) -> Iterator[tuple[InventoryItem, LayerPart, Role]]:
    """Yields the placemarks that have no role, with each role that they may have.

    A line or an area whose name tells nothing may be water, since most waters go by a proper name.
    """
    for item in inventory.items:
        is_kml = item.file.suffix.lower() in (".kml", ".kmz")
        if not is_kml or type(item.content) is not GisLayer or item in decided or item.suggested:
            continue
        if is_about_a_thing(item.name) or is_about_a_thing(item.file.stem):
            continue
        key = guess_by_name(item.name, among(*LAYER_BY_KEY))
        for part in item.content.parts:
            unnamed = {AREA: WATER_ROLES, LINE: (Role.HYDROGRAPHY,)}.get(part.dimension, ())
            for role in [LAYER_BY_KEY[key].role] if key else unnamed:
                yield item, part, role


@dataclass(frozen=True)
class ImportChoices:
    roles: Mapping[InventoryItem, str]
    """A code for each item that is used."""
    crs_wkt: str
    """Of the items that state none."""
    county: str
    unit: ElevationUnit
    transform_context: QgsCoordinateTransformContext
    declined: frozenset[InventoryItem] = frozenset()
    """The items that the user says are of no use."""
    on_loaded: Callable[[InventoryItem], None] = lambda item: None
    """Is told of each item that gives the plan something."""

    def items_as(self, code: str) -> list[InventoryItem]:
        return [item for item, chosen in self.roles.items() if chosen == code]


def load_items(
    inventory: Inventory, choices: ImportChoices, target: PlanInput | None, progress: Progress
) -> tuple[LayerInputs, Notes]:
    if not choices.roles:
        raise InputError(
            message("Nothing in the files has a role: give at least one layer its role.")
        )
    notes = Notes()
    for item in choices.roles:
        notes = notes.followed_by(item.notes)
        if (place := item.unknown_crs) and not choices.crs_wkt:
            raise ask_for_crs(
                label_of(item.file), place.centre, choices.county, place.metres_per_unit
            )
        if not isinstance(item.content, CadDrawing):
            choices.on_loaded(item)
    left_out = [
        _of_part(item, part, role, choices.crs_wkt)
        for item, part, role in unsorted_placemarks(inventory, {*choices.roles, *choices.declined})
    ]
    layers, site = list(_from_layers(choices, left_out, notes)), None
    drawn = {code for item, code in choices.roles.items() if isinstance(item.content, CadDrawing)}
    if drawn and "site" not in drawn:
        context = choices.transform_context
        site = site_in(choices.crs_wkt, layers, target, context, progress.silent())
    vectors = _with_one_site(
        [*_from_drawings(choices, site, left_out, notes, progress.part(0, 0.3)), *layers]
    )
    around = partial(surroundings, vectors, target, choices.transform_context)
    siting = GroundOptions(choices.crs_wkt, choices.county, choices.unit, inventory.scratch, around)
    existing, proposed = (
        ground_input(code, choices.items_as(code), siting, notes, progress.part(0.3, 1))
        for code in GROUNDS
    )
    pictures = {
        code: tuple(
            raster_of(code.upper(), item, choices.crs_wkt)
            for item in choices.items_as(code)
            if isinstance(item.content, GisRaster)
        )
        for code in ("land_cover", USGS_MAP)
    }
    job = LayerInputs(
        vectors,
        existing,
        proposed,
        choices.transform_context,
        asked=frozenset(),
        usgs=UsgsMapInput(pictures[USGS_MAP][0]) if pictures[USGS_MAP] else None,
        cover_rasters=pictures["land_cover"],
        left_out=tuple(left_out),
        unread=unread_by_role(inventory, choices.roles),
    )
    return job, notes


def _from_drawings(
    choices: ImportChoices,
    site: Geometry | None,
    left_out: list[VectorInput],
    notes: Notes,
    progress: Progress,
) -> Iterator[VectorInput]:
    """Adds to `left_out` the shapes that their layers' roles cannot use."""
    drawings = {i.file: i.content for i in choices.roles if isinstance(i.content, CadDrawing)}
    for file, drawing in drawings.items():
        used = {i.name: code for i, code in choices.roles.items() if i.content is drawing}
        meanings = {layer: cad_role_of(used.get(layer, "")) for layer in drawing.layers}
        # Its faces are items of their own, so they need no warning.
        flat = replace(
            drawing, entities=[e for e in drawing.entities if e.kind is not EntityKind.FACE]
        )
        tables = cad_tables(flat, meanings, choices.crs_wkt, label_of(file), notes, progress, site)
        for item in choices.roles:
            if item.content is drawing and tables.of_layers([item.name], has_role=True):
                choices.on_loaded(item)
        for key in dict.fromkeys(meaning.key for meaning in meanings.values() if meaning):
            layers = [layer for layer, each in meanings.items() if each and each.key == key]
            if tables.legend_layers.issuperset(layers):
                continue
            if not tables.of_layers(layers, has_role=True):
                raise InputError(
                    message(
                        "{file} has nothing on {layers} that can serve as '{role}': close or "
                        "redraw it in CAD, or give it no role.",
                        file=label_of(file),
                        layers=wording.listed(f"'{layer}'" for layer in layers),
                        role=LAYER_BY_KEY[key].title,
                    )
                )
            layers = [layer for layer in layers if layer not in tables.legend_layers]
            # A road line's origin tells whether it is an edge, so each layer keeps its own.
            for some in [[layer] for layer in layers] if key == "roads" else [layers]:
                take = partial(_in_memory, key, name=", ".join(some), file=file)
                yield from map(take, tables.of_layers(some, has_role=True))
                left_out += map(take, tables.of_layers(some, has_role=False))


def _from_layers(
    choices: ImportChoices, left_out: list[VectorInput], notes: Notes
) -> Iterator[VectorInput]:
    for item, code in choices.roles.items():
        if isinstance(content := item.content, ResultTable):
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
                _of_part(item, part, LAYER_BY_KEY[code].role, choices.crs_wkt)
                for part in content.parts
                if not suits(code, part.dimension)
            ]


def _from_parts(
    item: InventoryItem, content: GisLayer, code: str, crs_wkt: str, notes: Notes
) -> Iterator[VectorInput]:
    label, parts = label_of(item.file), [p for p in content.parts if suits(code, p.dimension)]
    if code == "site":
        parts = parts[:1]
        warn_of_several_lots(parts[0].count, item.name, label, notes)
    if misfits := [part.summary for part in content.parts if part not in parts]:
        notes.warn(
            message(
                "{file} has {shapes} on '{layer}' that cannot serve as '{role}', and got no "
                "role: redraw any that should count.",
                file=label,
                shapes=wording.listed(misfits),
                layer=item.name,
                role=LAYER_BY_KEY[code].title,
            )
        )
    for part in parts:
        given = _of_part(item, part, LAYER_BY_KEY[code].role, crs_wkt)
        if given.path != item.file:
            # It is read from a copy. Features take their ids from the name, so no two share one.
            name = item.name if part is parts[0] else f"{item.name} ({part.summary})"
            provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
            given = replace(given, name=name, path=item.file, table="", provenance=provenance)
        yield given


def _of_part(item: InventoryItem, part: LayerPart, role: Role, crs_wkt: str) -> VectorInput:
    layer = QgsVectorLayer(part.source, item.name, "ogr", quiet_options())
    given = vector_input(role, layer if layer.isValid() else None)
    crs = QgsCoordinateReferenceSystem.fromWkt(crs_wkt)
    return replace(given, crs=crs) if item.unknown_crs else given


def _in_memory(key: str, table: ResultTable, name: str, file: Path) -> VectorInput:
    given = vector_input(LAYER_BY_KEY[key].role, memory_layer(table))
    provenance = Provenance(Knowledge.GIVEN, f"{file.name}, {name}")
    return replace(given, name=name, path=file, provenance=provenance)


def _with_one_site(vectors: list[VectorInput]) -> tuple[VectorInput, ...]:
    if (sites := [each for each in vectors if each.role is Role.SITE])[1:]:
        names = (wording.with_remark(f"'{e.name}'", (e.path or Path()).name) for e in sites)
        raise InputError(
            message(
                "{layers} are each taken for the site boundary: keep that role for one.",
                layers=wording.listed(names),
            )
        )
    return tuple(vectors)
