"""The second step of importing files: reads the items that were given roles, as a plan's inputs.

What it does not take may still be a feature that the rules protect, and is passed on as left out.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem, QgsVectorLayer
from shapely import Geometry

from ....core import wording
from ....core.errors import InputError
from ....core.importers.cad.drawing import CadDrawing, EntityKind
from ....core.importers.cad.feature_tables import CadTables, cad_tables
from ....core.importers.cad.layer_roles import cad_role_of, suggest_cad_role
from ....core.importers.coordinate_systems import ask_for_crs
from ....core.importers.feature_rows import warn_of_misfits, warn_of_several_lots
from ....core.importers.features import GUARDED_ROLES
from ....core.importers.files import decode_text, first_bytes
from ....core.importers.landxml.parcels_and_pipes import LandXmlLayer
from ....core.importers.role_names import guess_layer, is_about_a_thing, suits
from ....core.model.layers import LAYER_BY_KEY, USGS_MAP, LayerSpec
from ....core.model.notes import Notes
from ....core.model.paperwork import Knowledge, Provenance
from ....core.model.result_table import ResultTable
from ....core.model.roles import AREA, LINE, WATER_ROLES, Role
from ....core.progress import Progress
from ...write.tables import memory_layer, quiet_options
from ..layer_inputs import LayerInputs, UsgsMapInput, VectorInput, vector_input
from ..layer_source import wkt_of
from ..plan_input import PlanInput
from .gis_files import holds_nothing
from .grounds import GroundLoader, SiteLocation, item_as_raster
from .inventory import (
    GROUNDS,
    GisLayer,
    GisRaster,
    ImportChoices,
    Inventory,
    InventoryItem,
    LayerPart,
    label_of,
)
from .kml import is_subject
from .scan import GIS_ENDINGS

# These hold features, though none is read. A report, a picture or a style holds none.
HOLDERS = (".dwg", ".dgn", ".7z", ".rar", ".tar", ".gz", ".tgz", ".mdb", ".accdb", ".vrt", ".dbf")
OF_FEATURES = (*GIS_ENDINGS, ".kmz", ".tab", ".json", ".sqlite", ".dxf", ".zip", ".shz", "")
RASTERS = (".tif", ".tiff", ".img", ".dem")
TABLES = (".csv", ".tsv", ".txt")
COORDINATES = re.compile(r"(?i)\b(lat(itude)?|northing|wkt)\b|\d\.\d{5}|\d{6}\.\d+\W+\d{6}")


def load_items(
    inventory: Inventory, choices: ImportChoices, target: PlanInput | None, progress: Progress
) -> tuple[LayerInputs, Notes]:
    """Reads the chosen items as the inputs of a plan, and returns them with the notes.

    `target` is the plan that they will be added to, if it exists. Its site crops large files.
    """
    if not choices.roles:
        raise InputError("Nothing in the files has a role: give at least one layer its role.")
    notes = Notes()
    for item in choices.roles:
        notes.add(item.notes)
        if (place := item.unknown_crs) and not choices.crs_wkt:
            label = label_of(item.file)
            raise ask_for_crs(label, place.centre, choices.county, place.metres_per_unit)
        if not isinstance(item.content, CadDrawing):
            choices.on_loaded(item)
    loader = _VectorLoader(choices, notes)
    for item, part, role in _unsorted_placemarks(inventory, {*choices.roles, *choices.declined}):
        loader.left_out.append(loader.of_part(item, part, role))
    layers, site = list(loader.from_layers()), None
    drawn = {code for item, code in choices.roles.items() if isinstance(item.content, CadDrawing)}
    if drawn and "site" not in drawn:
        known = SiteLocation(layers, target, choices.transform_context)
        site = known.outline_in(choices.crs_wkt, progress.silent())
    vectors = (*loader.from_drawings(site, progress.part(0, 0.3)), *layers)
    if (sites := [each for each in vectors if each.role is Role.SITE])[1:]:
        names = (wording.with_remark(f"'{e.name}'", (e.path or Path()).name) for e in sites)
        raise InputError(
            "{layers} are each taken for the site boundary: keep that role for one.",
            layers=wording.listed(names),
        )
    location = SiteLocation(vectors, target, choices.transform_context)
    grounds = GroundLoader(choices, inventory.scratch, location, notes)
    existing, proposed = (grounds.load(code, progress.part(0.3, 1)) for code in GROUNDS)
    pictures = {
        code: tuple(
            item_as_raster(code.upper(), item, choices.crs_wkt)
            for item in choices.items_as(code)
            if isinstance(item.content, GisRaster)
        )
        for code in ("land_cover", USGS_MAP)
    }
    inputs = LayerInputs(
        vectors,
        existing,
        proposed,
        choices.transform_context,
        asked=frozenset(),
        usgs=UsgsMapInput(pictures[USGS_MAP][0]) if pictures[USGS_MAP] else None,
        cover_rasters=pictures["land_cover"],
        left_out=tuple(loader.left_out),
        unread=_unread_by_role(inventory, choices.roles),
    )
    return inputs, notes


class _VectorLoader:
    """Makes inputs of the items that hold features, and keeps the shapes that fit no role."""

    def __init__(self, choices: ImportChoices, notes: Notes) -> None:
        self._choices, self._crs_wkt, self._notes = choices, choices.crs_wkt, notes
        self.left_out: list[VectorInput] = []

    def from_drawings(self, site: Geometry | None, progress: Progress) -> Iterator[VectorInput]:
        """Yields the drawings' shapes by role. `site` is the parcel, if another file gives it."""
        chosen = self._choices.roles
        for file, drawing in _drawings(chosen).items():
            items = {item.name: item for item in chosen if item.content is drawing}
            codes = {layer: chosen[item] for layer, item in items.items()}
            roles = {layer: cad_role_of(codes.get(layer, "")) for layer in drawing.layers}
            # Its faces are items of their own, so they need no warning.
            entities = [each for each in drawing.entities if each.kind is not EntityKind.FACE]
            flat, label = replace(drawing, entities=entities), label_of(file)
            tables = cad_tables(flat, roles, self._crs_wkt, label, self._notes, progress, site)
            for layer, item in items.items():
                if tables.of_layers([layer], has_role=True):
                    self._choices.on_loaded(item)
            for key in dict.fromkeys(role.key for role in roles.values() if role):
                layers = [layer for layer, each in roles.items() if each and each.key == key]
                yield from self._of_cad_layers(key, layers, tables, file)

    def from_layers(self) -> Iterator[VectorInput]:
        """Yields the soils, LandXML's parcels and pipes, and the GIS layers that are no ground."""
        for item, code in self._choices.roles.items():
            if isinstance(content := item.content, ResultTable):
                yield _in_memory(code, content, "Web Soil Survey", item.file)
            elif isinstance(content, LandXmlLayer):
                (key, _, status), label = code.partition(":"), label_of(item.file)
                crs_wkt = wkt_of(QgsCoordinateReferenceSystem(content.file.crs)) or self._crs_wkt
                if key == "site":
                    warn_of_several_lots(len(content.rows), item.name, label, self._notes)
                table = content.table(crs_wkt, status, label, self._notes)
                yield _in_memory(key, table, item.name, item.file)
            elif isinstance(content, GisLayer) and code not in GROUNDS:
                yield from self._of_parts(item, content, LAYER_BY_KEY[code])

    def of_part(self, item: InventoryItem, part: LayerPart, role: Role) -> VectorInput:
        """Takes hold of one kind of shape in a GIS layer."""
        layer = QgsVectorLayer(part.source, item.name, "ogr", quiet_options())
        given = vector_input(role, layer if layer.isValid() else None)
        crs = QgsCoordinateReferenceSystem.fromWkt(self._crs_wkt)
        return replace(given, crs=crs) if item.unknown_crs else given

    def _of_cad_layers(
        self, key: str, layers: list[str], tables: CadTables, file: Path
    ) -> Iterator[VectorInput]:
        if not (mapped := [layer for layer in layers if layer not in tables.legend_layers]):
            return
        if not tables.of_layers(layers, has_role=True):
            raise InputError(
                "{file} has nothing on {layers} that can serve as '{role}': close or "
                "redraw it in CAD, or give it no role.",
                file=label_of(file),
                layers=wording.quoted(layers),
                role=LAYER_BY_KEY[key].title,
            )
        # A road line's origin tells whether it is an edge, so each layer keeps its own.
        for some in [[layer] for layer in mapped] if key == "roads" else [mapped]:
            take = partial(_in_memory, key, name=", ".join(some), file=file)
            yield from map(take, tables.of_layers(some, has_role=True))
            self.left_out += map(take, tables.of_layers(some, has_role=False))

    def _of_parts(
        self, item: InventoryItem, content: GisLayer, spec: LayerSpec
    ) -> Iterator[VectorInput]:
        suited = [part for part in content.parts if suits(spec.key, part.dimension)]
        label, parts = label_of(item.file), suited[:1] if spec.role is Role.SITE else suited
        if spec.role is Role.SITE:
            warn_of_several_lots(parts[0].count, item.name, label, self._notes)
        if misfits := [part.summary for part in content.parts if part not in parts]:
            warn_of_misfits(wording.listed(misfits), item.name, spec.title, label, self._notes)
        for part in parts:
            given = self.of_part(item, part, spec.role)
            if given.path != item.file:
                # It is read from a copy. Features take their ids from the name, so none is shared.
                name = item.name if part is parts[0] else f"{item.name} ({part.summary})"
                provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
                given = replace(given, name=name, path=item.file, table="", provenance=provenance)
            yield given
        unsuited = (part for part in content.parts if part not in suited)
        self.left_out += [self.of_part(item, part, spec.role) for part in unsuited]


def _drawings(items: Iterable[InventoryItem]) -> dict[Path, CadDrawing]:
    return {item.file: item.content for item in items if isinstance(item.content, CadDrawing)}


def _in_memory(key: str, table: ResultTable, name: str, file: Path) -> VectorInput:
    given = vector_input(LAYER_BY_KEY[key].role, memory_layer(table))
    provenance = Provenance(Knowledge.GIVEN, f"{file.name}, {name}")
    return replace(given, name=name, path=file, provenance=provenance)


def _unread_by_role(inventory: Inventory, used: Mapping[InventoryItem, str]) -> dict[Role, str]:
    """Returns the name of a file for each role that has something in it that cannot be read."""
    files = (file for file in inventory.problems if _may_hold_features(file, inventory))
    found = [(guess_layer(file.stem) or "", file) for file in files]
    found += inventory.unread_layers
    found += [(code, item.file) for item, code in used.items() if item.has_shapeless]
    for file, drawing in _drawings(used).items():
        codes = {i.name: used.get(i, "") for i in inventory.items if i.content is drawing}
        for layer in drawing.unread_layers:
            cad_role = cad_role_of(codes[layer]) if layer in codes else suggest_cad_role(layer)
            found.append((cad_role.key if cad_role else "", file))
    roles = {LAYER_BY_KEY[key].role: file.name for key, file in found if key in LAYER_BY_KEY}
    return {role: name for role, name in roles.items() if role in GUARDED_ROLES}


def _unsorted_placemarks(
    inventory: Inventory, decided: Collection[InventoryItem]
) -> Iterator[tuple[InventoryItem, LayerPart, Role]]:
    """Yields the placemarks that have no role, with each role that they may have.

    A line or an area whose name tells nothing may be water, since most waters go by a proper name.
    """
    for item in inventory.items:
        is_kml = item.file.suffix.lower() in (".kml", ".kmz")
        if not (is_kml and isinstance(item.content, GisLayer)) or item in decided or item.suggested:
            continue
        if is_about_a_thing(item.name) or is_about_a_thing(item.file.stem):
            continue
        key = guess_layer(item.name)
        for part in item.content.parts:
            unnamed = {AREA: WATER_ROLES, LINE: (Role.HYDROGRAPHY,)}.get(part.dimension, ())
            for role in [LAYER_BY_KEY[key].role] if key else unnamed:
                yield item, part, role


def _may_hold_features(file: Path, inventory: Inventory) -> bool:
    ending = file.suffix.lower()
    if ending in TABLES:
        with suppress(OSError):
            return bool(COORDINATES.search(decode_text(first_bytes(file))))
    if ending in HOLDERS:
        # A drawing often comes with its own export, or is named for the job's street.
        return is_subject(file.stem) and all(i.file.stem != file.stem for i in inventory.items)
    is_empty = inventory.problems[file] == holds_nothing(file)
    return ending in OF_FEATURES and ending not in RASTERS and not is_empty
