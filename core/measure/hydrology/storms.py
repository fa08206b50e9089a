"""The design storms of a place."""

from dataclasses import dataclass

from ...errors import InputError
from ...model.factors import Factor, Factors
from ...model.methods import STORM_YEARS, Methods
from ...text import say


@dataclass(frozen=True)
class Storms:
    depths_in: tuple[float, ...]
    """Over 24 hours, for each of `STORM_YEARS`."""
    distribution: str
    factor: Factor


def storms_of(county: str, methods: Methods, factors: Factors) -> Storms:
    of_county = factors["rainfall"].get(county)
    distribution = methods.distribution or (of_county.text("distribution") if of_county else "")
    columns = [f"year_{years}_in" for years in STORM_YEARS]
    if (given := methods.rainfall) and distribution:
        values = dict(zip(columns, given.depths_in, strict=True))
        factor = methods.stated("rainfall", "as given", given.source, **values)
        return Storms(given.depths_in, distribution, factor)
    if of_county is None:
        raise InputError(
            say("The rainfall is not known: give COUNTY, or else both RAINFALL and DISTRIBUTION.")
        )
    return Storms(tuple(of_county[column] for column in columns), distribution, of_county)
