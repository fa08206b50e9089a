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


def max_rain_in(county: str, methods: Methods, factors: Factors) -> float:
    """Returns the depth of the rarest design storm; the state's highest where none is known.

    A depth that an applicant states counts only where it is more than the tables' own.
    """
    rows = factors["rainfall"]
    column = f"year_{STORM_YEARS[-1]}_in"
    listed_in = max(row[column] for row in ([rows[county]] if county in rows else rows.values()))
    if methods.rainfall is None:
        return listed_in
    return max(methods.rainfall.depths_in[-1], listed_in * methods.is_applicants)
