"""The roles that the names of CAD layers suggest."""

import pytest

from erosion_control.core.importers.cad.layer_roles import CAD_ROLES, cad_role_of, suggest_cad_role

NAMES = {
    "site": "PROP-LINE V-PROP-LINE C-PROP-BNDY Property_Line BOUNDARY SiteBoundary",
    "disturbance": "LOD base|LOD base$0$LOD PROP-LOD C-GRAD-LIMT Limits_of_Disturbance",
    "controls:silt_fence": "C-ESC-SILT C-EROS-SILT PROP-SILTFENCE SF STOCKPILE-SILT-FENCE",
    "controls:sediment_log": "SILT-SOCK",
    "controls:inlet_protection": "C-ESC-INLT INLET_PROTECTION",
    "controls:ditch_check": "DITCH-CHECK",
    "controls:stormwater": "C-STRM-POND",
    "stockpiles": "TOPSOIL-STOCKPILE C-ESC-PILE",
    "wetlands": "WETLAND V-WETL WETLAND-BOUNDARY",
    "hydrography:stream": "CREEK C-STREAM-CL",
    "floodplains:floodway": "V-FLOD-FWAY",
    "structures:building:proposed": "PROP-BLDG C-BLDG",
    "structures:building:existing": "EX-BLDG C-BLDG-E",
    "utilities": "PROP-WATER-LINE C-SSWR-PIPE",
    "utilities:bored": "C-UTIL-BORE",
    "existing_utilities": "V-NGAS EX-SAN",
    "roads": "MILL-CREEK-ROAD",
    "parcels": "V-PROP-ADJN",
    None: "0 WETLAND-BUFFER WETLAND_SETBACK LOD-TEXT C-TOPO-MAJR PROP-CONTOURS C-ANNO V-PROP-ESMT "
    "PROP PROP-FENCE PROPOSED-LINE C-TINN-BNDY DO-NOT-DISTURB UNDISTURBED WATER FLOOD-500YR "
    "C-ROAD-CORR C-STRM-PNDG SOIL-BOUNDARY UTIL-LOC SPL REC WETLAND-75FT TREE-PROTECTION",
}

# From the National CAD Standard, and the templates of Civil 3D.
STANDARD_NAMES = {
    "inlets:proposed": "C-STRM-STRC C-STRM-STRC-N CU-STRM-STRC-N",
    "inlets:existing": "V-STRM-STRC C-STRM-STRC-E CU-STRM-STRC-E",
    "controls:stormwater": "C-POND-NWL C-POND-NWL-N",
    "hydrography:pond": "C-POND-NWL-E V-POND-NWL V-POND-EDGE C-POND-EDGE",
    "hydrography:stream": "C-RIVR-EDGE V-RIVR-TOPB",
    "controls:silt_fence": "C-EROS-SSLT C-EROS-SILT-T C-EROS-SILT-2",
    "controls:inlet_protection": "C-EROS-INPR C-EROS-CIPR",
    "controls:tracking_pad": "C-EROS-CNTE",
    "disturbance": "C-LOCN",
    "floodplains": "C-FLHA-100Y",
    "storm_pipes:proposed": "C-STRM-CNTR C-STRM-PIPE PR-STORM-SEWER",
    "storm_pipes:existing": "V-STRM-PIPE C-STRM-PIPE-E EX-STM-SEWER",
    "storm_pipes:removed": "C-STRM-PIPE-D",
    "storm_pipes": "STORM-SEWER",
    "utilities": "C-WATR-PIPE C-NGAS-UGND-N",
    "existing_utilities": "C-SSWR-PIPE-E C-SSWR-PIPE-A V-SSWR-STRC V-NODE-NGAS",
    "structures:building:removed": "C-BLDG-OTLN-D",
    "structures:building:existing": "V-BLDG-OTLN C-BLDG-E-1",
    "roads:proposed": "C-ROAD-CNTR-N",
    "wetlands": "C-WETL-X",
    None: "C-STRM-STRC-PATT C-STRM-STRC-TEXT C-STRM-PIPE-PATT C-STRM-PROF C-STRM-TABL C-STRM-MHOL "
    "C-SSWR-STRC C-WATR-FITT C-WATR-APPT C-POWR-OVHD C-POND-HWL C-POND-SWAY C-POND-TOPB "
    "C-POND-PATT C-PROP-BRNG C-PROP-PATT C-PROP-RSRV C-ROAD-BRNG C-ROAD-LINK C-ROAD-MARK "
    "C-ROAD-SAMP C-ROAD-SHAP C-ROAD-LINE-EXTN C-ROAD-MASS-LINE C-ROAD-SELV-VIEW C-ROAD-INTS "
    "C-ROAD-SGHT-EYE-PATH C-HYDR-CTCH-BNDY C-PRKG-STRP C-FLHA-500Y C-EROS-DDIV A-BLDG-SITE "
    "C-BLDG-F C-EROS-SILT-X C-EROS-SILT-D C-EROS-SILT-E C-PVMT-HATCH",
}


@pytest.mark.parametrize("table", [NAMES, STANDARD_NAMES])
def test_layer_names_suggest_roles(table):
    expected = {name: code for code, names in table.items() for name in names.split()}
    assert {name: (found := suggest_cad_role(name)) and found.code for name in expected} == expected
    assert all(cad_role_of(meaning.code) == meaning for meaning in CAD_ROLES)
    assert len({meaning.title for meaning in CAD_ROLES}) == len(set(CAD_ROLES)) == len(CAD_ROLES)
