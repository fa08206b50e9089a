"""Ground with closed-form answers, as functions of x and y in feet."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import affinity

BASE_FT = 900.0


def level(x, y):
    return np.full(np.shape(x), BASE_FT)


def plane(percent, falling_toward_deg=180):
    east, north = np.sin(np.radians(falling_toward_deg)), np.cos(np.radians(falling_toward_deg))
    return lambda x, y: BASE_FT - percent / 100 * (x * east + y * north)


def valley(x, y):
    """A V along x = 0, with 5 % sides, falling 2 % to the south."""
    return BASE_FT + 0.05 * np.abs(x) + 0.02 * y


def raised(ground, *lifts):
    """Each lift is a shape and the depth of fill on it, with vertical sides."""
    return lambda x, y: (
        ground(x, y) + sum(depth_ft * shapely.contains_xy(shape, x, y) for shape, depth_ft in lifts)
    )


def noisy(ground, deviation_ft, seed=1):
    return lambda x, y: ground(x, y) + np.random.default_rng(seed).normal(0, deviation_ft, x.shape)


def rounded(ground, digits=2):
    return lambda x, y: np.round(ground(x, y), digits)


def with_hole(ground, shape, value=np.nan):
    return lambda x, y: np.where(shapely.contains_xy(shape, x, y), value, ground(x, y))


@dataclass(frozen=True)
class Pad:
    """A top of a by b, h above level ground, with sides of s to 1 that meet in hips."""

    a: float = 80
    b: float = 50
    h: float = 4
    s: float = 4
    turn_deg: float = 0
    shift_ft: float = 0

    def __call__(self, x, y):
        cos, sin = np.cos(np.radians(self.turn_deg)), np.sin(np.radians(self.turn_deg))
        x, y = x - self.shift_ft, y - self.shift_ft
        u, v = x * cos + y * sin, y * cos - x * sin
        out_ft = np.maximum(np.maximum(np.abs(u) - self.a / 2, np.abs(v) - self.b / 2), 0)
        return BASE_FT + np.sign(self.h) * np.maximum(abs(self.h) - out_ft / self.s, 0)

    @property
    def r(self):
        return self.s * abs(self.h)

    @property
    def volume_cy(self):
        return abs(self.h) * (self.a * self.b + (self.a + self.b) * self.r + 4 * self.r**2 / 3) / 27

    @property
    def faces_sqft(self):
        return (self.a + 2 * self.r) * (self.b + 2 * self.r) - self.a * self.b

    @property
    def toe(self):
        half_a, half_b = self.a / 2 + self.r, self.b / 2 + self.r
        turned = affinity.rotate(shapely.box(-half_a, -half_b, half_a, half_b), self.turn_deg)
        return affinity.translate(turned, self.shift_ft, self.shift_ft)
