"""Reads daily rain as NOAA, CoCoRaHS and a site's own gauge give it."""

from .daily import rain_in

__all__ = ["rain_in"]
