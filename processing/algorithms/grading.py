"""Makes a proposed surface from drawn pads, ponds, swales, berms and drives."""

from __future__ import annotations

from dataclasses import replace

from ... import workflows
from ...core.text import message
from ...workflows.outputs import refuse_shared_file, require_files
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup
from ..parameters import SHARED, shared
from ..values import ParameterValues

MIN_INTERVAL_FT, USUAL_INTERVAL_FT, MAX_INTERVAL_FT = 0.1, 1, 100


class GradeAlgorithm(PlannerAlgorithm["workflows.grade.GradeRequest"]):
    """Grades features into the existing ground."""

    ID = "grade"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Grade the site")
    HELP = message(
        "Makes a proposed surface from pads, ponds, swales, berms and drives. They apply in "
        "order, and each one's side slopes run out until they meet the surface left by those "
        "before it.\n"
        "It gives a TIN with true breaklines, a DEM, the limits of grading, cut and fill, "
        "contours and LandXML. A slope that cannot meet the ground inside the site stops there, "
        "and is shown as a wall."
    )
    PARAMETERS = (
        replace(SHARED["GRADING"], optional=False),
        *shared("EXISTING_DEM", "EXISTING_TIN", "Z_UNIT"),
        replace(SHARED["SITE"], help=message("Nothing is graded outside it."), optional=True),
        declare.flag(
            "BALANCE",
            "Balance cut and fill",
            "Raises or lowers the pads together until cut equals fill.",
        ),
        declare.number(
            "INTERVAL_FT",
            "Contour interval (ft)",
            "Of the proposed contours.",
            defaultValue=USUAL_INTERVAL_FT,
            advanced=True,
        ),
        declare.new_raster(
            "OUTPUT",
            "Proposed grade (DEM)",
            "In feet, with the existing ground around the grading.",
        ),
        declare.new_polygons(
            "OUTPUT_TIN", "Proposed grade (TIN)", "3D triangles over the graded ground, in feet."
        ),
        declare.new_polygons("LIMITS", "Limits of grading", "Out to the daylight lines."),
        declare.new_lines(
            "CONTOURS", "Proposed contours", "Inside the limits.", createByDefault=False
        ),
        declare.new_lines(
            "WALLS",
            "Walls needed",
            "Where a slope stops short of the ground, with the greatest and the mean height.",
            createByDefault=False,
        ),
        declare.new_file(
            "LANDXML",
            "LandXML surface",
            "The TIN, for CAD.",
            fileFilter=message("LandXML (*.xml *.landxml)"),
        ),
    )
    OUTPUTS = declare.number_outputs(
        CUT_CY="Cut (cu yd)",
        FILL_CY="Fill (cu yd)",
        SHIFT_FT="How far the pads were raised to balance (ft)",
    )

    def make_request(self, values: ParameterValues) -> workflows.grade.GradeRequest:
        interval_ft = values.within("INTERVAL_FT", MIN_INTERVAL_FT, MAX_INTERVAL_FT)
        return workflows.grade.GradeRequest(
            layers=values.layers(),
            balance=values.flag("BALANCE"),
            contour_interval_ft=interval_ft or USUAL_INTERVAL_FT,
            landxml=None if values.is_skipped("LANDXML") else values.new_file("LANDXML"),
        )

    def run_workflow(self, request: workflows.grade.GradeRequest, run: AlgorithmRun) -> Results:
        outputs = run.layer_outputs(request.layers)
        if request.landxml:
            require_files({"LANDXML": request.landxml}, request.layers)
            refuse_shared_file({**outputs.paths, "LANDXML": request.landxml})
        result = workflows.grade.grade_site(request, outputs.surface_outputs(), run.progress)
        return run.report(result)
