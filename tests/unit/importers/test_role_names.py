"""What the name of a file, a layer or a surface suggests that it holds."""

import pytest

from erosion_control.core.importers.role_names import ground_named, guess_for_features
from erosion_control.core.model.roles import AREA, LINE, POINT

NAMES = {
    (LINE, "hydrography"): "Creek below culvert; Pheasant Branch; Marsh Creek; Stream centerline",
    (LINE, "roads"): "Pond Road; Lake Street; River Bend Dr; Main Street; Road_Centerlines",
    (LINE, "culverts"): "Culvert under Pond Road; 12 in culvert; Creek culvert",
    (LINE, "existing_utilities"): "Water_Main; Ex water line",
    (AREA, "hydrography"): "Lake Street pond; Pond north of stockpile; Watershed lakes",
    (AREA, "wetlands"): (
        "Wetland by stockpile; Wetland B (stockpile side); Wetlands_Mill_Creek; On-site wetlands; "
        "Study area wetlands; Wetlands_in_study_area; Wetlands and buffers; Area 2 (wetland)"
    ),
    (AREA, "disturbance"): "Limits of disturbance; LOD_Main_Street; Area to be disturbed",
    (AREA, "site"): "Mill Creek site boundary; sample_site",
    (AREA, None): (
        "Wetland_Buffer_75ft; WetlandBuffer75; Wetland_Study_Area; Wetland_Indicators; Road_ROW; "
        "Potentially_Restorable_Wetlands; Stream_Buffer; Road right-of-way; Mill Creek Park"
    ),
    (POINT, None): "Wetland_Sample_Points; Pin near wetland",
}


@pytest.mark.parametrize(("dimension", "key"), NAMES)
def test_a_name_goes_by_its_main_noun(dimension, key):
    names = NAMES[dimension, key].split("; ")
    assert {n: guess_for_features(n, (), dimension) for n in names} == dict.fromkeys(names, key)


def test_a_buffer_is_no_water_though_it_keeps_an_agency_s_fields():
    assert guess_for_features("Stream_Buffer", ("fcode", "ftype"), AREA) is None
    assert guess_for_features("Clipped", ("fcode", "ftype"), AREA) == "hydrography"


def test_water_is_told_from_land_that_is_named_for_it():
    water = (
        "OpenWater|Open_Water|SurfaceWater|Existing open water|Watercourses|Hydrologic_Features"
        "|Lakes in Rock River basin|Lakes_RockRiverBasin|Pond basin|Lake extent|DEM_Lakes"
        "|Hydro_Flattened_Lakes|Lidar_Hydro_Breaklines|Stormwater management ponds"
    )
    land = (
        "Hydrologic_Units|River_Basins|Lake_District|Lake_Management_District|dem_2016_hydro_50"
        "|Hydro_Flattened_DEM_Extent|Mill Creek watershed|Surface water management area"
    )
    expected = dict.fromkeys(water.split("|"), "hydrography") | dict.fromkeys(land.split("|"))
    assert {name: guess_for_features(name, (), AREA) for name in expected} == expected


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("existing", "EG|Existing Grading|EX-CONT|V-TINN|OrigSurface/site-og|Final survey EG|Topo"),
        ("proposed", "FGSurface|Finished Ground|C-TOPO-MAJR-N|P-CONT|Highest surface/M3_finished"),
        ("", "Surface1|Corridor Surface|C-TOPO-MAJR|EG vs FG|Subgrade/design|Groundwater|Cut Fill"),
    ],
)
def test_a_ground_is_suggested_only_by_a_name_that_tells(code, names):
    assert {ground_named(*name.split("/")) for name in names.split("|")} == {code}
