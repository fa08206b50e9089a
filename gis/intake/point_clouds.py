"""Lists a LAS or LAZ file as a tile of ground, and makes one DEM of the tiles around the site."""

from dataclasses import replace
from pathlib import Path

from ...core import wording
from ...core.formats.surfaces.building import BuildOptions
from ...core.model.answers import HeightUnit
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ..read_contours import ContourOptions
from ..read_point_cloud import ground_of, open_point_cloud
from .contour_layers import REACH_FT
from .ground_names import ground_named
from .items import GROUNDS, CloudTile, GisRaster, Item, Unplaced, label_of


def cloud_item(path: Path) -> Item:
    """Returns the file as an item, having read only its header."""
    cloud = open_point_cloud(path, label_of(path))
    found = cloud.found
    return Item(
        path,
        path.stem,
        wording.counted(cloud.header.count, say("lidar point"), say("lidar points")),
        CloudTile(str(path), "", found.crs),
        tuple(GROUNDS),
        ground_named(path.stem, otherwise="existing"),
        None if found.crs else Unplaced(found.centre),
    )


def gridded(
    tiles: list[Item],
    area: ContourOptions,
    crs_wkt: str,
    unit: HeightUnit,
    target: Path,
    notes: Notes,
    progress: Progress,
) -> Item:
    """Writes the DEM to `target`. `crs_wkt` and `unit` are for tiles that state none."""
    clouds = [open_point_cloud(tile.file, label_of(tile.file)) for tile in tiles]
    clouds = [replace(c, found=replace(c.found, crs=c.found.crs or crs_wkt)) for c in clouds]
    if all(cloud.found.metres_per_height_unit for cloud in clouds):
        unit = HeightUnit.DETECT
    dem = ground_of(clouds, area, BuildOptions(unit), None, notes, progress)
    dem.write(target)
    notes.assume(
        say(
            "{file} was read to {reach} ft around the site; 'Import a surface' can read farther.",
            file=clouds[0].label,
            reach=wording.number(REACH_FT),
        )
    )
    return replace(tiles[0], content=GisRaster(str(target), "", dem.crs_wkt))
