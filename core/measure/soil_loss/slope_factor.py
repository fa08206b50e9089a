"""LS, the factor for a slope's length and steepness."""

import numpy as np
from numpy.typing import ArrayLike

from ...model.grid import Floats
from ...model.methods import LsMethod

UNIT_PLOT_FT = 72.6
SHORT_FT, SHORTEST_FT = 15, 3
STEEP_PERCENT = 9


def slope_factor(percent: ArrayLike, length_ft: ArrayLike, method: LsMethod) -> Floats:
    grades, lengths_ft = np.asarray(percent, float), np.asarray(length_ft, float)
    return (_usle if method is LsMethod.AH537 else _rusle)(grades, lengths_ft)


def segment_factor(
    percent: ArrayLike, length_ft: ArrayLike, run_on_ft: ArrayLike, method: LsMethod
) -> Floats:
    """Returns LS for the lower part of a slope, below `run_on_ft` of overland flow.

    The part loses what the whole length would, less what the upper length would alone (Foster and
    Wischmeier 1974; Agriculture Handbook 537, "Irregular slopes").
    """
    above_ft, whole_ft = np.asarray(run_on_ft, float), np.add(run_on_ft, length_ft)
    loss = whole_ft * slope_factor(percent, whole_ft, method)
    if above_ft.any():
        loss = loss - above_ft * slope_factor(percent, above_ft, method)
    return loss / np.asarray(length_ft, float)


def length_exponent(percent: ArrayLike, method: LsMethod) -> Floats:
    grades = np.asarray(percent, float)
    if method is LsMethod.AH537:
        return 0.2 + 0.1 * ((grades >= 1).astype(int) + (grades > 3) + (grades >= 5))
    sine = _sine(grades)
    # Doubled, since bare, freshly worked soil rills readily.
    rill_ratio = 2 * (sine / 0.0896) / _interrill(sine)
    return rill_ratio / (1 + rill_ratio)


def _usle(percent: Floats, length_ft: Floats) -> Floats:
    """Wischmeier and Smith (1978), Agriculture Handbook 537."""
    sine, exponent = _sine(percent), length_exponent(percent, LsMethod.AH537)
    return (length_ft / UNIT_PLOT_FT) ** exponent * (65.41 * sine**2 + 4.56 * sine + 0.065)


def _rusle(percent: Floats, length_ft: Floats) -> Floats:
    """Renard and others (1997), Agriculture Handbook 703: the table for construction sites."""
    sine, exponent = _sine(percent), length_exponent(percent, LsMethod.RUSLE)
    is_steep = percent >= STEEP_PERCENT
    steepness = np.where(is_steep, 16.8 * sine - 0.5, 10.8 * sine + 0.03)
    length_factor = (np.maximum(length_ft, SHORT_FT) / UNIT_PLOT_FT) ** exponent
    # Rills have no room to form on a very short slope, so there it tends to the loss between them.
    shortness = np.log(SHORT_FT / length_ft.clip(SHORTEST_FT, SHORT_FT)) / np.log(
        SHORT_FT / SHORTEST_FT
    )
    return length_factor * steepness * (_interrill(sine) / steepness) ** (shortness * is_steep)


def _interrill(sine: Floats) -> Floats:
    return 3 * sine**0.8 + 0.56


def _sine(percent: Floats) -> Floats:
    return percent / np.hypot(100, percent)
