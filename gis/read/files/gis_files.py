"""Lists the layers and the rasters in a GIS file.

QGIS opens a file with any driver, and takes a layer's shape from its first feature. So all but the
plain layers of a few binary formats are copied to a GeoPackage of ours, with a table for each
shape.
"""

import re
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.parsers.expat import ExpatError

from osgeo import gdal, ogr

from ....core import wording
from ....core.errors import InputError
from ....core.importers import role_names
from ....core.importers.agencies.recognition import NHD, agency_of
from ....core.importers.features import is_named
from ....core.importers.files import unreadable_dataset
from ....core.importers.geopackage_screening import is_self_contained
from ....core.importers.soils.download import SURVEY_LAYERS
from ....core.importers.surfaces.find_surfaces import elevation_fields
from ....core.model.layers import LAYER_BY_KEY, USGS_MAP
from ....core.model.notes import Notes
from ....core.model.roles import AREA, LINE, POINT
from ....core.progress import Progress
from ....core.storage.tin_table import UNIT_FIELD
from ....core.terrain.gdal_support import transaction
from ....core.text import joined, message
from .inventory import (
    GROUNDS,
    GisLayer,
    GisRaster,
    Inventory,
    InventoryItem,
    LayerPart,
    UnknownCrs,
    label_of,
)
from .kml import FeatureGroup, sorted_placemarks
from .safe_open import IN_PLACE, KML, leads_elsewhere, opened, safe_files, screen_raster

# An agency's download holds more than its subject, under names that sound like it: NHD's
# catchments, the wetland inventory's map sheets, the outlines of FEMA's zones.
ASIDES = re.compile(r"^nhd|^s_|junction|metadata|map_?info|index|watershed", re.IGNORECASE)
MULTIPLES = {POINT: ogr.wkbMultiPoint, LINE: ogr.wkbMultiLineString, AREA: ogr.wkbMultiPolygon}
MIXED = (ogr.wkbUnknown, ogr.wkbGeometryCollection)
# These only repeat the vertices of a GPX file's lines.
GPX_VERTICES = ("track_points", "route_points")
DGN_TEXT = 17


@dataclass(frozen=True)
class _GisFile:
    """The file that is being listed, with what has been noted of it so far."""

    path: Path
    driver: str
    inventory: Inventory
    progress: Progress
    notes: Notes
    has_soil_survey: bool
    titles: list[str] = field(default_factory=list)
    """The titles of its groups of placemarks so far."""
    assumed: set[InventoryItem] = field(default_factory=set)
    """The groups whose role only the file's name tells."""

    @property
    def name(self) -> str:
        """An ArcInfo grid or coverage goes by the name of its folder."""
        return self.path.parent.name if self.path.suffix.lower() == ".adf" else self.path.stem

    def is_of_soil_survey(self, name: str) -> bool:
        """Tells whether a layer or a raster belongs to a soil survey, which is read apart."""
        return self.has_soil_survey and bool(SURVEY_LAYERS.fullmatch(name))


def gis_items(
    path: Path, driver: str, inventory: Inventory, progress: Progress, has_soil_survey: bool = False
) -> list[InventoryItem]:
    """Returns a file's layers and rasters. What cannot be offered is noted in the inventory."""
    file, items = _GisFile(path, driver, inventory, progress, Notes(), has_soil_survey), []
    try:
        for source in safe_files(path, driver, inventory.scratch, file.notes):
            with opened(source, driver) as dataset:
                items += _in_dataset(file, source, dataset)
    except (OSError, sqlite3.Error, ValueError, RecursionError, ExpatError) as error:
        raise unreadable_dataset(label_of(path), error) from None
    if not items and not has_soil_survey:
        raise InputError(next(iter(file.notes.warnings), None) or holds_nothing(path))
    if not all(is_self_contained(getattr(item.content, "crs_wkt", "")) for item in items):
        raise leads_elsewhere(path)
    inventory.notes.add(file.notes)
    return _with_sure_site(file, items) if driver in KML else _named_after_file(file, items)


def holds_nothing(path: Path) -> str:
    """Returns the problem with a GIS file that is sound but empty."""
    return message("{file} holds no shapes or elevations: leave it out.", file=label_of(path))


def _in_dataset(file: _GisFile, source: Path, dataset: gdal.Dataset) -> list[InventoryItem]:
    rasters = _raster_names(file.driver, dataset)
    # A geodatabase lists each raster's footprint as a layer, and a mosaic's too.
    footprints = "|".join(
        rf"(AMD_|fras_\w+_|VAT_)?{re.escape(name)}(_[A-Z]{{3}})?" for name in rasters
    )
    listed = _listed_layers(file.driver, dataset)
    items, shapeless, read = [], [], set[str]()
    for number in range(dataset.GetLayerCount()):
        try:
            name = (layer := dataset.GetLayer(number)).GetName()
            if re.fullmatch(footprints, name) or (file.driver == "GPX" and name in GPX_VERTICES):
                continue
            if found := [] if file.is_of_soil_survey(name) else list(_layers(file, source, layer)):
                items += found
            elif file.driver not in (*KML, "GPX") and not file.has_soil_survey:
                shapeless.append(f"'{name}'")
            # GDAL lists a table whose header is damaged, as one with no fields.
            if found or file.driver != "OpenFileGDB" or layer.GetGeometryColumn():
                read.add(name.lower())
        except RuntimeError:
            if file.driver != "OpenFileGDB" or not listed:
                raise
    if items and shapeless:
        file.notes.assume(
            "{file} has no shapes in {tables}.",
            file=label_of(file.path),
            tables=wording.listed(shapeless),
        )
    unread = [n for n in listed if n.lower() not in read and not re.fullmatch(footprints, n)]
    _note_unread(file, {name: listed[name] for name in unread})
    if not rasters and dataset.RasterCount:
        items.append(_raster(file, file.name, str(source), dataset))
    wanted = [name for name in rasters if not file.is_of_soil_survey(name)]
    return [*items, *_rasters(file, source, wanted)]


def _listed_layers(driver: str, dataset: gdal.Dataset) -> dict[str, str]:
    """Returns the layers that a file says that it holds, with any word for their shape."""
    if driver == "OpenFileGDB":
        return {
            name: "".join(re.findall(r"<ShapeType>(\w+)", definition))
            for name, definition in _in_catalog(dataset, "FeatureClassInfo").items()
        }
    if driver == "GPKG":
        return dict.fromkeys(_in_contents(dataset, "features"), "")
    return {}


def _note_unread(file: _GisFile, shapes: dict[str, str]) -> None:
    """Names the layers that cannot be read, and keeps their roles from passing as complete."""
    if not shapes:
        return
    for name, shape in shapes.items():
        dimensions = (AREA,) if "polygon" in shape.lower() else (POINT, LINE, AREA)
        keys = (
            role_names.guess_for_features(n, (), each)
            for n in (name, file.name)
            for each in dimensions
        )
        is_aside = role_names.is_about_a_thing(name) or (
            dimensions == (AREA,) and role_names.is_land(name)
        )
        if not is_aside and (key := next(filter(None, keys), None)):
            file.inventory.unread_layers.append((key, file.path))
    about = {"file": label_of(file.path), "layers": wording.quoted(shapes)}
    if file.path.is_dir() and any(each.suffix.lower() == ".cdf" for each in file.path.iterdir()):
        file.notes.warn(
            "{file} holds {layers}, which cannot be read: have it uncompressed in ArcGIS.", **about
        )
    else:
        file.notes.warn(
            "{file} lists {layers}, whose data is missing or damaged: get the whole file again.",
            **about,
        )


def _rasters(file: _GisFile, source: Path, names: list[str]) -> list[InventoryItem]:
    items = []
    for name in names:
        address = f'{file.driver}:"{source}":{name}'
        try:
            with opened(address, file.driver) as raster:
                items.append(_raster(file, name, address, raster))
        except OSError:
            file.notes.warn(
                "{file} holds the raster '{name}', which cannot be read: export it as a GeoTIFF.",
                file=label_of(file.path),
                name=name,
            )
    return items


def _raster_names(driver: str, dataset: gdal.Dataset) -> list[str]:
    """Returns those in a geodatabase or a GeoPackage, whether GDAL can read them or not."""
    if driver == "OpenFileGDB":
        listed = [address.rpartition(":")[2] for address, _ in dataset.GetSubDatasets()]
        catalogued = _in_catalog(dataset, "RasterDataset|MosaicDataset|RasterCatalog")
        return list(dict.fromkeys([*catalogued, *listed]))
    if driver == "GPKG":
        return _in_contents(dataset, "tiles", "2d-gridded-coverage")
    return []


def _in_contents(package: gdal.Dataset, *data_types: str) -> list[str]:
    with package.ExecuteSQL("SELECT table_name, data_type FROM gpkg_contents") as contents:
        return [row[0] for row in contents if row[1] in data_types]


def _in_catalog(geodatabase: gdal.Dataset, kinds: str) -> dict[str, str]:
    """Returns the definitions of what a geodatabase holds, of some of Esri's kinds, by name."""
    root = re.compile(rf"(?:<\?[^>]*>|\s)*<(?:\w+:)?DE(?:{kinds})\b")
    catalog = geodatabase.GetLayerByName("GDB_Items") or ()
    return {r["Name"]: r["Definition"] for r in catalog if root.match(r["Definition"] or "")}


def _layers(file: _GisFile, source: Path, layer: ogr.Layer) -> Iterator[InventoryItem]:
    name, crs = layer.GetName(), layer.GetSpatialRef()
    # MapInfo and the GeoPackage each have a CRS that stands for none.
    is_stated = crs and not re.match("nonearth|undefined", (crs.GetName() or "").lower())
    crs_wkt = crs.ExportToWkt() if is_stated else ""
    # QGIS would take what follows a bar in the name for options, or for SQL.
    is_plain = ogr.GT_Flatten(layer.GetGeomType()) not in MIXED and "|" not in f"{source}{name}"
    if file.driver in IN_PLACE and is_plain:
        if first := next((row for row in layer if row.geometry()), None):
            shape = first.geometry()
            dimension = shape.GetDimension()
            part = LayerPart(f"{source}|layername={name}", dimension, layer.GetFeatureCount())
            yield _item(file, name, layer, crs_wkt, [part], shape.Is3D())
        return
    for group in _groups(file, layer):
        path = Path(tempfile.mkdtemp(dir=file.inventory.scratch), "layer.gpkg")
        if parts := _copied(file, layer, group, path):
            with opened(path, "GPKG") as copy:
                table = copy.GetLayerByName(f"shapes_{parts[0].dimension}")
                is_3d = ogr.GT_HasZ(table.GetGeomType())
                item = _item(file, group.title, table, crs_wkt, parts, is_3d)
            item = replace(item, has_shapeless=group.has_shapeless)
            if group.role is not None:
                item = replace(item, suggested=group.role if group.role in item.roles else "")
                if group.is_assumed:
                    file.assumed.add(item)
            yield item


def _groups(file: _GisFile, layer: ogr.Layer) -> list[FeatureGroup]:
    """A DGN is one layer of many levels, and one KML folder may hold a whole job."""
    name, levels = layer.GetName(), defaultdict(list)
    if file.driver == "DGN":
        for row in layer:
            level = message("Level {number}", number=row["Level"])
            levels[f"{level} text" if row["Type"] == DGN_TEXT else level].append(row)
        return [FeatureGroup(title, rows) for title, rows in levels.items()]
    # An agency's placemarks were exported from one layer, whatever each is called.
    if file.driver not in KML or agency_of(column.name for column in layer.schema):
        return [FeatureGroup(name, layer)]
    groups = sorted_placemarks(layer, file.name)
    for group in groups:
        file.titles.append(group.title)
        if (copy := file.titles.count(group.title)) > 1:
            group.title = f"{group.title} ({copy})"
    return groups


def _copied(file: _GisFile, layer: ogr.Layer, group: FeatureGroup, path: Path) -> list[LayerPart]:
    """Returns a part for each shape that was found, areas first."""
    tables: dict[int, ogr.Layer] = {}
    columns, shapeless = layer.schema, 0
    names = [column.name.lower() for column in columns]
    # A GeoPackage does not tell "Name" from "name".
    kept = [number for number, name in enumerate(names) if names.index(name) == number]
    targets = [kept.index(number) if number in kept else -1 for number in range(len(names))]
    fields = [ogr.FieldDefn(columns[number].name, columns[number].type) for number in kept]
    if group.types and "type" not in names:
        fields.append(ogr.FieldDefn("type"))
    package = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    with transaction(package), gdal.quiet_errors():
        for number, row in enumerate(group.rows):
            file.progress.stop_if_cancelled()
            shapeless += not (shapes := _by_dimension(row.geometry()))
            group.has_shapeless |= not shapes and is_named(row.items())
            for dimension, shape in shapes.items():
                if dimension not in tables:
                    crs, kind = layer.GetSpatialRef(), shape.GetGeometryType()
                    options = ["FID=_row", "GEOMETRY_NAME=_shape"]
                    table = package.CreateLayer(f"shapes_{dimension}", crs, kind, options)
                    table.CreateFields(fields)
                    tables[dimension] = table
                copy = ogr.Feature(tables[dimension].GetLayerDefn())
                if targets:
                    copy.SetFromWithMap(row, 1, targets)
                if group.types and not copy["type"]:
                    copy["type"] = group.types[number]
                copy.SetGeometry(shape)
                tables[dimension].CreateFeature(copy)
        parts = [
            LayerPart(f"{path}|layername={table.GetName()}", dimension, table.GetFeatureCount())
            for dimension in (AREA, LINE, POINT)
            if (table := tables.get(dimension)) is not None
        ]
    if parts and shapeless:
        file.notes.warn(
            "{file} has {features} with no shape in '{layer}', left out: draw any that count.",
            file=label_of(file.path),
            features=wording.features(shapeless),
            layer=layer.GetName(),
        )
    return parts


def _by_dimension(geometry: ogr.Geometry | None) -> dict[int, ogr.Geometry]:
    """A pin that comes with a line or a polygon only places its label."""
    shapes: dict[int, ogr.Geometry] = {}
    for piece in _pieces(geometry) if geometry else ():
        dimension = piece.GetDimension()
        shapes.setdefault(dimension, ogr.Geometry(MULTIPLES[dimension])).AddGeometry(piece)
    return {key: shape for key, shape in shapes.items() if key != POINT or len(shapes) == 1}


def _pieces(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    kind = ogr.GT_Flatten(geometry.GetGeometryType())
    if kind in (ogr.wkbTIN, ogr.wkbPolyhedralSurface, ogr.wkbTriangle):
        yield from _pieces(ogr.ForceToMultiPolygon(geometry))
    elif ogr.GT_IsSubClassOf(kind, ogr.wkbGeometryCollection):
        for number in range(geometry.GetGeometryCount()):
            yield from _pieces(geometry.GetGeometryRef(number))
    elif not geometry.IsEmpty():
        yield geometry.GetLinearGeometry(0.25) if geometry.HasCurveGeometry() else geometry


def _item(
    file: _GisFile, name: str, layer: ogr.Layer, crs_wkt: str, parts: list[LayerPart], is_3d: bool
) -> InventoryItem:
    fields, dimension = [column.name for column in layer.schema], parts[0].dimension
    roles = [
        key for key in LAYER_BY_KEY if any(role_names.suits(key, part.dimension) for part in parts)
    ]
    guesses = (role_names.guess_for_features(name, fields, part.dimension) for part in parts)
    suggested = next(filter(None, guesses), "")
    if not (agency := agency_of(fields)) and ASIDES.search(name):
        suggested = ""
    if agency is NHD and dimension == POINT and _has_spring(layer):
        suggested = "hydrography"
    is_tin = dimension == AREA and is_3d
    has_elevations = dimension == LINE and (is_3d or elevation_fields(fields, "", ""))
    if (is_tin or has_elevations) and not agency:
        roles = [*GROUNDS, *roles]
        if UNIT_FIELD in fields or re.search("contour|topo", name, re.IGNORECASE):
            usual = "existing" if has_elevations else ""
            suggested = role_names.ground_named(name, file.name, otherwise=usual)
    count = wording.features(parts[0].count)
    counts = [part.summary for part in parts] if parts[1:] else [count]
    west, east, south, north = layer.GetExtent()
    return InventoryItem(
        file.path,
        name,
        joined([*counts, agency.title if agency else ""], ", "),
        GisLayer(tuple(parts), crs_wkt, bool(agency)),
        tuple(roles),
        suggested,
        None if crs_wkt else UnknownCrs(((west + east) / 2, (south + north) / 2)),
    )


def _has_spring(layer: ogr.Layer) -> bool:
    """Most of NHD's points are gauges, wells and dams, which are left out as they are read."""
    codes = [column.name for column in layer.schema if column.name.lower() in NHD.code_fields]
    return any(re.match("(?i)458|spring", str(row[code])) for row in layer for code in codes)


def _with_sure_site(file: _GisFile, items: list[InventoryItem]) -> list[InventoryItem]:
    """A file's name makes a group of placemarks the site only if no other could be."""
    sites = [item for item in items if item.suggested == "site"]
    doubtful = file.assumed.intersection(sites) if sites[1:] else set()
    return [replace(item, suggested="") if item in doubtful else item for item in items]


def _named_after_file(file: _GisFile, items: list[InventoryItem]) -> list[InventoryItem]:
    """A layer such as "tracks" or "Layer1" tells nothing, so its file's name is asked."""
    key = role_names.guess_by_name(file.name, lambda key: any(key in item.roles for item in items))
    is_one_subject = len(items) == 1 or file.driver == "GPX"
    if key not in LAYER_BY_KEY or not is_one_subject or ASIDES.search(file.name):
        return items
    is_of_land = key == "hydrography" and role_names.is_land(file.name)
    nameless = [
        item
        for item in items
        if isinstance(item.content, GisLayer)
        and key in item.roles
        and not (item.suggested or item.content.is_of_agency)
        and not (
            role_names.guess_layer(item.name)
            or ASIDES.search(item.name)
            or role_names.is_about_a_thing(item.name)
        )
        and not (is_of_land and item.content.parts[0].dimension == AREA)
    ]
    if key == "site" and (nameless[1:] or key in (item.suggested for item in items)):
        return items
    return [replace(item, suggested=key) if item in nameless else item for item in items]


def _raster(file: _GisFile, name: str, source: str, dataset: gdal.Dataset) -> InventoryItem:
    screen_raster(file.path, dataset)
    band, crs_wkt = dataset.GetRasterBand(1), dataset.GetProjection()
    roles, suggested = (
        tuple(GROUNDS),
        role_names.ground_named(name, file.name, otherwise="existing"),
    )
    if dataset.RasterCount > 2 or (band.DataType == gdal.GDT_Byte and not band.GetScale()):
        roles = ("land_cover", USGS_MAP)
        suggested = role_names.guess_by_name(name, role_names.among(*roles)) or ""
    columns, rows = dataset.RasterXSize, dataset.RasterYSize
    middle = gdal.ApplyGeoTransform(dataset.GetGeoTransform(), columns / 2, rows / 2)
    return InventoryItem(
        file.path,
        name,
        message("{columns} by {rows} cells", columns=f"{columns:,}", rows=f"{rows:,}"),
        GisRaster(source, crs_wkt),
        roles,
        suggested,
        None if crs_wkt else UnknownCrs(tuple(middle)),
    )
