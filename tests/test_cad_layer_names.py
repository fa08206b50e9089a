"""The roles that the names of CAD layers suggest."""

from erosion_control.core.formats.cad.layer_names import MEANINGS, meaning_of, suggest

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


def test_layer_names_suggest_roles():
    expected = {name: code for code, names in NAMES.items() for name in names.split()}
    assert {name: (found := suggest(name)) and found.code for name in expected} == expected
    assert all(meaning_of(meaning.code) == meaning for meaning in MEANINGS)
    assert len({meaning.title for meaning in MEANINGS}) == len(set(MEANINGS)) == len(MEANINGS)
