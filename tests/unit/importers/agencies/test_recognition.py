"""Which agency a layer comes from, told by its fields."""

import pytest

from erosion_control.core.importers.agencies.recognition import agency_of


@pytest.mark.parametrize(
    ("fields", "title", "role"),
    [
        ("Permanent_Identifier FType FCode", "National Hydrography", "HYDROGRAPHY"),
        ("fcode REACHCODE", "National Hydrography", "HYDROGRAPHY"),
        ("HYDROTYPE WATERBODY_", "24K", "HYDROGRAPHY"),
        ("RIVER_SYS_NAME", "24K", "HYDROGRAPHY"),
        ("WETLAND_CLASS_DESC", "Wisconsin Wetland", "WETLANDS"),
        ("WETLAND_CL", "Wisconsin Wetland", "WETLANDS"),
        ("Wetlands.ATTRIBUTE Wetlands.WETLAND_TYPE", "National Wetlands", "WETLANDS"),
        ("fld_zone zone_subty", "FEMA", "FLOODPLAINS"),
        ("PARCELID TAXPARCELI", "parcels", "PARCELS"),
        ("gridcode NLCD_Land", "NLCD", "LAND_COVER"),
    ],
)
def test_an_agency_is_known_by_its_fields(fields, title, role):
    agency = agency_of(["OBJECTID", *fields.split()])
    assert (title in agency.title, agency.role.name) == (True, role)


@pytest.mark.parametrize("fields", ["", "name kind", "FTYPE HEIGHT", "DN", "attribute", "PARCELID"])
def test_a_field_that_anyone_may_have_proves_nothing(fields):
    assert agency_of(fields.split()) is None


@pytest.mark.parametrize(
    "fields",
    ["", "ContourElevation", "FType Source_FeatureID LoadDate", "GNIS_Name Source_Originator"],
)
def test_the_usgs_s_other_layers_are_not_nhd(fields):
    assert agency_of(["Permanent_Identifier", "FCode", *fields.split()]) is None
