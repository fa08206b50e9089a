"""Reads the elevations in a raster file, with everything that is not ground taken out."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from .. import wording
from ..errors import InputError
from ..model.grid import Floats, Mask
from ..model.notes import Notes
from ..progress import Progress
from ..terrain.raster import RasterWindow, open_raster
from .files import unreadable_dataset

# No ground lies outside this range, in feet or in metres.
POSSIBLE_ELEVATIONS = (-1500, 30_000)
USUAL_FILLERS = (0, -99, -999, -9999, 9999, -32767, -32768, 32767, 65535)
# A filler this far from all other elevations is not ground. Nearer, it may be a local datum's.
FILLER_GAP = 20
# Even a thinned read unpacks every cell that it spans, and cannot be cancelled.
CELLS_AT_ONCE = 40_000_000


class DemFile:
    """A raster of elevations, which refuses pictures and finds undeclared nodata values."""

    def __init__(
        self,
        path: str,
        label: str,
        layer_nodata: Sequence[tuple[float, float]],
        notes: Notes,
        progress: Progress,
    ) -> None:
        self._path, self._label, self._notes = path, label, notes
        self._layer_nodata, self._progress = layer_nodata, progress
        self._fillers: list[float] = []
        try:
            self.info, reader = open_raster(path)
        except OSError as error:
            raise unreadable_dataset(self._label, error.__cause__ or error) from None
        # A mosaic's list of tiles is slow to open. Any other file is let go between reads.
        self._keepers = int(path.lower().endswith(".vrt"))
        self._reader = reader if self._keepers else None
        self._reading = threading.Lock()
        if self.info.bands >= 3 or (self.info.is_8_bit and self.info.scale == 1):
            raise self._not_a_dem()
        if not self.info.is_georeferenced:
            raise InputError("{dem} is not georeferenced: export it again as a GeoTIFF.", dem=label)

    def learn_from(self, window: RasterWindow, cell_ft: float) -> Floats:
        """Reads the ground near the site, which tells what else in the file is not ground."""
        elevations = self._read(window)
        stored = [filler * self.info.scale + self.info.offset for filler in USUAL_FILLERS]
        suspects = sorted({*stored, *USUAL_FILLERS})
        ground = elevations[_is_possible(elevations) & ~np.isin(elevations, suspects)]
        if not ground.size and (elevations == 0).any():
            # The site may lie in a collar of zeros, which only the rest of the file can tell.
            step = min(max(self.info.shape) // 300, min(self.info.shape) - 1) | 1
            rows, columns = (size // step for size in self.info.shape)
            whole = self._read(RasterWindow(0, 0, (rows, columns), step))
            ground = whole[_is_possible(whole) & ~np.isin(whole, suspects)]
        if ground.size:
            low, high = ground.min() - FILLER_GAP, ground.max() + FILLER_GAP
            self._fillers = [value for value in suspects if not low <= value <= high]
        else:
            self._fillers = [value for value in suspects if value != 0]
        elevations = self._without_fillers(elevations)
        if _looks_shaded(elevations, cell_ft):
            raise self._not_a_dem()
        return elevations

    def read(self, window: RasterWindow) -> Floats:
        """Returns elevations in the file's own unit, with NaN where there is no ground."""
        return self._without_fillers(self._read(window))

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Lets a run of reads share one opening of the file, and the blocks that it unpacks."""
        with self._reading:
            self._keepers += 1
        try:
            yield
        finally:
            with self._reading:
                self._keepers -= 1
                self._reader = self._reader if self._keepers else None

    def _read(self, window: RasterWindow) -> Floats:
        first, *others = window.strips(CELLS_AT_ONCE)
        strips = [self._read_strip(first)]
        for strip in others:
            self._progress.stop_if_cancelled()
            strips.append(self._read_strip(strip))
        return np.concatenate(strips) if others else strips[0]

    def _read_strip(self, window: RasterWindow) -> Floats:
        try:
            with self._reading:
                reader = self._reader or open_raster(self._path)[1]
                self._reader = reader if self._keepers else None
                stored = reader(window)
        except OSError as error:
            raise unreadable_dataset(self._label, error.__cause__ or error) from None
        raw: Floats = np.ma.getdata(stored).astype(np.float64)
        raw[np.ma.getmask(stored)] = np.nan
        for low, high in self._layer_nodata:
            # The layer holds doubles, and the file most often floats.
            raw[(raw >= low - abs(low) * 1e-7) & (raw <= high + abs(high) * 1e-7)] = np.nan
        is_plain = (self.info.scale, self.info.offset) == (1, 0)
        return raw if is_plain else raw * self.info.scale + self.info.offset

    def _without_fillers(self, elevations: Floats) -> Floats:
        low, high = (each.reduce(elevations, axis=None) for each in (np.fmin, np.fmax))
        span = np.array([low, high])
        if _is_possible(span).all() and not any(low <= each <= high for each in self._fillers):
            return elevations
        is_filler = ~_is_possible(elevations) | np.isin(elevations, self._fillers)
        if (is_filler := is_filler & ~np.isnan(elevations)).any():
            values = wording.listed(f"{value:g}" for value in np.unique(elevations[is_filler])[:3])
            self._notes.warn(
                "{dem} holds {values} as an undeclared nodata value; those cells were treated "
                "as missing.",
                dem=self._label,
                values=values,
            )
            elevations[is_filler] = np.nan
        return elevations

    def _not_a_dem(self) -> InputError:
        return InputError(
            "{dem} is a picture, such as a hillshade or a photo, not elevations: "
            "choose the elevation raster.",
            dem=self._label,
        )


def _is_possible(elevations: Floats) -> Mask:
    return (elevations > POSSIBLE_ELEVATIONS[0]) & (elevations < POSSIBLE_ELEVATIONS[1])


def _looks_shaded(elevations: Floats, cell_ft: float) -> bool:
    """Tells grey levels saved as floats: none over 1, or up to 255 and rougher than ground."""
    values = elevations[~np.isnan(elevations)]
    if not values.size or values.min() < -1 or values.max() > 255:
        return False
    if values.max() <= 1:
        return np.unique(values).size > 200
    return bool((np.abs(np.diff(elevations, n=2)) > cell_ft / 2).sum() > 0.1 * values.size)
