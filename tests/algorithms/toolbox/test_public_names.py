"""The public names. Saved models depend on them, so a name here is never removed or changed."""

import pytest
from qgis.core import Qgis, QgsApplication

from erosion_control.core.storage.rule_file import load_rules
from support.checkout import ROOT

SURFACES = "EXISTING_DEM PROPOSED_DEM EXISTING_TIN PROPOSED_TIN Z_UNIT PROPOSED_Z_UNIT"
LISTS = "HYDROGRAPHY WETLANDS DITCHES ROADS CORRIDORS FLOODPLAINS NONE_PRESENT"
SLOPES = (
    "ARMORED SLOPE_TOLERANCE_PERCENT BORDERLINE_BAND_PERCENT LEAST_FACE_SQFT LEAST_FACE_RISE_FT"
)
RUNOFF = "CULVERTS INLETS CHANNEL_ACRES CHANNEL_DEPTH_FT PONDING_DEPTH_FT"
DRAINAGE_LAYERS = ("PATHS", "AREAS", "OUTFALLS", "REACHES", "PONDING", "UPSLOPE")
PUBLIC = {
    "review": (
        f"SITE RULES {SURFACES} {LISTS} {SLOPES} {RUNOFF} DISTURBANCE STOCKPILES UTILITIES "
        "WHOLE_SITE EARTHWORK_CY ONE_TWO_FAMILY EXEMPTION OTHER_TRIGGERS COUNTY PROJECT_NAME "
        "LOAD_LAYERS ROAD_WIDTH_FT NOISE_FLOOR_FT",
        "OUTPUT PERMIT NOT_MET DISTURBED_SQFT CUT_CY FILL_CY NEAR_WATER_CY MATTING_SQFT "
        "UPSLOPE_ACRES UPSLOPE_COMPLETE REPORT REPORT_PDF RESULTS FINDINGS",
    ),
    "disturbedarea": (
        f"SITE RULES {SURFACES} DISTURBANCE STOCKPILES WHOLE_SITE NOISE_FLOOR_FT",
        "OUTPUT OUTSIDE_LIMITS SITE_SQFT DISTURBED_SQFT CUT_CY FILL_CY GROSS_CY NET_FILL_CY "
        "OFFSET_FT",
    ),
    "setbacks": (
        f"SITE RULES {LISTS} STOCKPILES ROAD_WIDTH_FT",
        "OUTPUT WATER_ZONE STOCKPILE_EXCLUSION STOCKPILE_ALLOWED VIOLATIONS NEAREST_FT "
        "ALLOWED_SQFT",
    ),
    "steepslopes": (
        f"SITE RULES {SURFACES} {SLOPES} DISTURBANCE WHOLE_SITE NOISE_FLOOR_FT",
        "OUTPUT MATTING_SQFT MATTING_SQYD BORDERLINE_SQFT NATURAL_STEEP_SQFT",
    ),
    "drainage": (
        f"SITE RULES {SURFACES} {RUNOFF} DISTURBANCE HYDROGRAPHY DITCHES",
        "OUTFALL_COUNT PONDING_COUNT UPSLOPE_ACRES UPSLOPE_COMPLETE "
        + " ".join(f"{name} EXISTING_{name}" for name in DRAINAGE_LAYERS),
    ),
    "samplesite": ("LOAD_LAYERS", "OUTPUT REVIEW_INPUTS PLAN"),
    "narrative": ("PLAN RULES", "OUTPUT PDF BLANKS"),
    "checklist": ("PLAN RULES", "OUTPUT CSV MISSING TO_CONFIRM"),
    "sitemaps": (
        "PLAN SCALE PAPER CONTOUR_INTERVAL MAPS RULES",
        "OUTPUT DXF SHEETS FEET_PER_INCH CONTOUR_INTERVAL_FT",
    ),
}
PLAN_ONLY = (
    "CONTROLS STRUCTURES EXISTING_UTILITIES PARCELS LAND_COVER WOODLAND TREES USGS_MAP "
    "USGS_TILES SOILS"
)
PUBLIC |= {
    "newplan": (f"{PUBLIC['review'][0].replace('LOAD_LAYERS', '')} {PLAN_ONLY}", "OUTPUT"),
    "reviewplan": ("PLAN RULES LOAD_LAYERS", PUBLIC["review"][1]),
    "updateplan": (
        f"PLAN SITE {SURFACES} {LISTS} {PLAN_ONLY} DISTURBANCE STOCKPILES UTILITIES CULVERTS "
        "INLETS ARMORED",
        "OUTPUT",
    ),
}
VILLAGE = (
    "HYDROGRAPHY WETLANDS DITCHES ROADS CORRIDORS FLOODPLAINS PARCELS VILLAGE_DEM Z_UNIT CRS RULES "
    "ON_VILLAGE_GROUND LINE_TOLERANCE_FT BOUNDARY_TOLERANCE_FT GROUND_TOLERANCE_FT "
    "FIGURE_TOLERANCE_PERCENT ROAD_WIDTH_FT VILLAGE_TIN"
)
CASE = (
    "PLAN REVIEW EXEMPTION OTHER_TRIGGERS STATED_SITE_SQFT STATED_DISTURBED_SQFT STATED_CUT_CY "
    "STATED_FILL_CY STATED_GROSS_CY STATED_MATTING_SQYD"
)
PUBLIC |= {
    "overlay": (
        f"{VILLAGE} {CASE} REGISTER RECEIVED CLOSED LOAD_LAYERS",
        f"{PUBLIC['review'][1]} DISCREPANCIES OPEN_COMMENTS DUE REVIEW_FILE",
    ),
    "reviewletter": (
        f"{VILLAGE} {CASE} REGISTER RECEIVED CLOSED DECISION REVIEWER",
        "OUTPUT EDITABLE",
    ),
    "compareplans": (
        f"{VILLAGE} {CASE} PREVIOUS",
        "OUTPUT RESOLVED OPEN NEW CHANGES REPORT REPORT_PDF RESULTS COMPARISON",
    ),
    "reviewfolder": (
        f"{VILLAGE} FOLDER LOAD_LAYERS",
        "OUTPUT REVIEWED FAILED SKIPPED SUMMARY SUMMARY_LAYER",
    ),
    "reviewdeadline": ("RECEIVED RESUBMITTAL CLOSED RULES", "DUE"),
    "screenparcels": (
        "INPUT HYDROGRAPHY WETLANDS DITCHES NONE_PRESENT EXISTING_DEM Z_UNIT DISTURBANCE_SQFT "
        "EARTHWORK_CY RULES EXISTING_TIN",
        "OUTPUT REQUIRED NO_TRIGGER_MET UNDETERMINED NOT_SCREENED",
    ),
}
PUBLIC |= {
    "importsurface": (
        "INPUT SURFACE CRS COUNTY Z_UNIT CELL_FT POINT_ORDER KEEP_BLUNDERS MAX_EDGE_FT "
        "HEIGHT_FIELD EXTENT",
        "OUTPUT OUTPUT_TIN FACES",
    ),
    "grade": (
        "GRADING EXISTING_DEM EXISTING_TIN Z_UNIT SITE BALANCE INTERVAL_FT",
        "OUTPUT OUTPUT_TIN LIMITS CONTOURS WALLS LANDXML CUT_CY FILL_CY SHIFT_FT",
    ),
    "importcad": ("INPUT CRS COUNTY ROLES", "POLYGONS LINES POINTS"),
    "importsoils": ("INPUT", "OUTPUT MAP_UNITS"),
    "importfiles": ("FILES CRS COUNTY Z_UNIT ROLES PROJECT_NAME RULES PLAN", "OUTPUT"),
}
METHODS = "R_FACTOR EI_ZONE K_FACTOR LS_METHOD DEPOSITION_FACTOR CONFIRM_FACTORS"
PUBLIC |= {
    "peakflow": ("AREA_ACRES CN TC_HOURS RAIN_IN DISTRIBUTION", "RUNOFF_IN PEAK_CFS"),
    "traveltime": (
        "SHEET_FT SHEET_PERCENT SHEET_N RAIN_IN SHALLOW_FT SHALLOW_PERCENT PAVED CHANNEL_FT "
        "CHANNEL_PERCENT CHANNEL_N SECTION_SQFT WETTED_FT",
        "TC_HOURS SHEET_HOURS SHALLOW_HOURS CHANNEL_HOURS CHANNEL_FPS",
    ),
    "routepond": ("STORAGE INFLOW", "OUTPUT PEAK_CFS PEAK_STAGE_FT PEAK_MINUTES"),
    "soilloss": (
        f"SCHEDULE COUNTY SLOPE_PERCENT SLOPE_LENGTH_FT RULES {METHODS}",
        "OUTPUT SOIL_LOSS DISCHARGE",
    ),
    "proposecontrols": ("PLAN RULES", "OUTPUT PROPOSED UNPLACED NOT_MET DRAFT_EXPLANATION"),
    "calculations": ("PLAN RULES", "OUTPUT"),
    "stages": ("PLAN RULES", "OUTPUT STAGES"),
    "obligations": (
        "PLAN RAIN AS_OF RAIN_UNIT STATION RULES",
        "OUTPUT CALENDAR OVERDUE DUE_NOW DONE_LATE NOT_CHECKED RAIN_INSPECTIONS RAIN_GAPS",
    ),
    "quantities": (
        "PLAN PRICES RULES",
        "OUTPUT FENCE_FT MAT_SQYD UNMATTED_SQYD STONE_CY STONE_TONS SEED_LB MULCH_TONS TOPSOIL_CY "
        "STRIPPED_CY IMPORT_CY NOT_MEASURED UNPRICED GUARANTEE",
    ),
    "submittal": (
        "PLAN SCALE PAPER CONTOUR_INTERVAL MAPS RULES WITH_PRICES",
        "OUTPUT CONTENTS SHEETS OPEN",
    ),
    "review": (
        f"{PUBLIC['review'][0]} {METHODS} SCHEDULE SLOPES SOILS LAND_COVER STRUCTURES WOODLAND "
        "CONTROLS EXPLANATION DISTRIBUTION RAINFALL SKIP_FILES",
        f"{PUBLIC['review'][1]} SOIL_LOSS DISCHARGE RUNOFF_C_BEFORE RUNOFF_C_AFTER",
    ),
}
PUBLIC |= {
    "permitstep": (
        "REGISTER SITE_NAME STEP DATE OFFICIAL OFFICIAL_TITLE TEXT UNTIL GROUND AMOUNT OUTCOME "
        "INTEREST_PERCENT ENTRY LETTERHEAD CORRECTS REASON WITHDRAW BOUNDARY PARTY ADDRESS PARCEL "
        "RULES",
        "OUTPUT EDITABLE STANDING SUMMARY NEXT_STEPS NUMBER OWED BLANKS",
    ),
    "sitevisits": ("REGISTER AS_OF RULES", "OUTPUT SITES OVERDUE DUE VISITED LAPSED NO_PERMIT"),
}
PUBLIC |= {
    "logentry": (
        "PLAN KIND DATE TIME PERSON PHASE ACTIVITY TEXT DAMAGE GOOD NEEDS_REPAIR NOT_INSTALLED "
        "REMOVED UNTIL PERCENT PHOTOS CORRECTS REASON WITHDRAW",
        "ENTRY",
    ),
    "printlog": ("PLAN FROM TO", "OUTPUT FORM"),
}
REQUIRED = {
    **{name: {"REGISTER"} for name in ("permitstep", "sitevisits")},
    "peakflow": set(PUBLIC["peakflow"][0].split()),
    "soilloss": {"SCHEDULE", "K_FACTOR", "SLOPE_PERCENT", "SLOPE_LENGTH_FT"},
    **{name: {"INPUT"} for name in ("importsurface", "importcad", "importsoils")},
    "importfiles": {"FILES"},
    "grade": {"GRADING"},
    "reviewletter": {"PLAN", "REVIEW"},
    "compareplans": {"PLAN", "PREVIOUS"},
    "reviewfolder": {"FOLDER"},
    "reviewdeadline": {"RECEIVED"},
    "screenparcels": {"INPUT"},
    "routepond": {"STORAGE", "INFLOW"},
}


@pytest.mark.parametrize("name", PUBLIC)
def test_released_names_stand_and_nothing_more_is_required(name):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"erosion:{name}")
    parameters = {found.name(): found.flags() for found in algorithm.parameterDefinitions()}
    inputs, outputs = (set(names.split()) for names in PUBLIC[name])
    assert inputs <= set(parameters)
    assert outputs <= {output.name() for output in algorithm.outputDefinitions()}
    optional = Qgis.ProcessingParameterFlag.Optional
    required = {key for key, flags in parameters.items() if not flags & optional}
    assert required <= REQUIRED.get(name, {"PLAN" if "PLAN" in inputs else "SITE"})


def test_the_reference_is_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    import make_docs

    assert (ROOT / "docs" / "algorithms.md").read_text(encoding="utf-8") == make_docs.reference()


def test_the_table_of_rules_is_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    import make_docs

    rule_sets = (ROOT / "docs" / "rule-sets.md").read_text(encoding="utf-8")
    assert rule_sets == make_docs.rule_sets_page(), "Run `make docs`."
    assert "| `area_trigger` | 105-4(a)(1)a | Disturbed area | `limit_sqft = 4000` |" in rule_sets
    assert all(f"| `{key}` |" in rule_sets for key in load_rules().clauses)


def algorithms():
    return QgsApplication.processingRegistry().providerById("erosion").algorithms()


def test_every_algorithm_has_help_and_runs_anywhere():
    flags = Qgis.ProcessingAlgorithmFlag
    assert {algorithm.name() for algorithm in algorithms()} == set(PUBLIC)
    for algorithm in algorithms():
        assert algorithm.shortHelpString()
        assert all(parameter.help() for parameter in algorithm.parameterDefinitions())
        assert algorithm.flags() & flags.CanCancel
        assert algorithm.flags() & flags.SupportsBatch
        assert not algorithm.flags() & (flags.HideFromModeler | flags.NotAvailableInStandaloneTool)
        has_layouts = algorithm.name() in ("sitemaps", "submittal")
        assert bool(algorithm.flags() & flags.NoThreading) == has_layouts
