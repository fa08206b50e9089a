"""Makes the sample site or a plan file, updates a plan's layers, and proposes its controls."""

from __future__ import annotations

from dataclasses import replace

from ... import workflows
from ...core.text import message
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup
from ..layer_outputs import LayerToLoad
from ..parameters import MAP_LAYERS, REVIEW_LAYERS, REVIEW_SETTINGS, SHARED, shared
from ..values import ParameterValues


class SampleSiteAlgorithm(PlannerAlgorithm["workflows.plans.SampleRequest"]):
    """Writes the invented site on which the plugin can be tried."""

    ID = "samplesite"
    GROUP = ToolboxGroup.TOP
    TITLE = message("Create the sample site")
    HELP = message(
        "Writes an invented 10-acre site in Dane County, with a creek, wetland, road, building "
        "pad, pond and stockpiles, and a few mistakes for the review to find.\n"
        "Each layer is named for the input of 'Review a site' that takes it. The file review.json "
        "holds those inputs, ready for that dialog's Advanced > Paste Settings, or for "
        "qgis_process."
    )
    PARAMETERS = (
        SHARED["LOAD_LAYERS"],
        declare.new_folder(
            "OUTPUT", "Sample folder", "Gets sample.gpkg, two DEMs and review.json."
        ),
        declare.new_geopackage(
            "PLAN",
            "Sample plan file",
            "The same site as a plan, with its controls, schedule and contacts.",
            createByDefault=False,
        ),
    )
    OUTPUTS = declare.file_outputs(REVIEW_INPUTS="The review's inputs, as JSON")

    def make_request(self, values: ParameterValues) -> workflows.plans.SampleRequest:
        plan = values.new_file_if_named("PLAN")
        return workflows.plans.SampleRequest(values.destination().absolute(), plan)

    def run_workflow(self, request: workflows.plans.SampleRequest, run: AlgorithmRun) -> Results:
        result = workflows.plans.create_sample(request, run.progress)
        sample = result.sample
        run.log.add_notes(result.notes)
        run.changed_files += filter(None, [sample.package, *sample.dems, request.plan])
        layers = [
            LayerToLoad(
                f"{sample.package}|layername={table.name}",
                table.title,
                table.style,
                is_visible=table.style not in ("", "soils"),
            )
            for table in sample.tables
        ]
        titles = (message("Existing grade"), message("Proposed grade"))
        layers += [
            LayerToLoad(str(path), title, is_visible=False)
            for path, title in zip(sample.dems, titles, strict=True)
        ]
        run.load_layers(message("Sample site"), layers)
        return {
            "OUTPUT": request.folder,
            "PLAN": request.plan,
            "REVIEW_INPUTS": sample.review_inputs,
        }


class NewPlanAlgorithm(PlannerAlgorithm["workflows.plans.NewPlanRequest"]):
    """Copies a site's layers into a new plan file."""

    ID = "newplan"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Create a plan file")
    HELP = message(
        "Copies a site's layers, and as much of its surfaces as the analysis needs, into one "
        "GeoPackage that can be sent to the village. Its layers open styled, with edit forms.\n"
        "Only the site is required. Open the file in the Erosion Control panel to add the "
        "contacts, the schedule and the controls."
    )
    PARAMETERS = (
        *REVIEW_LAYERS,
        *MAP_LAYERS,
        *REVIEW_SETTINGS,
        declare.new_geopackage(
            "OUTPUT",
            "Plan file",
            "A file that is there already, and holds any work, is kept beside it.",
        ),
    )

    def make_request(self, values: ParameterValues) -> workflows.plans.NewPlanRequest:
        return workflows.plans.NewPlanRequest(values.new_file(), values.layers())

    def run_workflow(self, request: workflows.plans.NewPlanRequest, run: AlgorithmRun) -> Results:
        run.log.add_notes(workflows.plans.create_plan(request, run.progress))
        run.changed_files.append(request.path)
        return {"OUTPUT": request.path}


class UpdatePlanAlgorithm(PlannerAlgorithm["workflows.plans.UpdatePlanRequest"]):
    """Puts revised layers or surfaces into a plan file."""

    ID = "updateplan"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Update a plan file's layers")
    HELP = message(
        "Puts revised layers or surfaces into a plan file. Each one that is given replaces what "
        "the plan holds in its place, and everything else stays.\n"
        "A feature that was there before, by its name or its place, keeps its id and whatever was "
        "typed into its form. What was drawn in the plan stays."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        *(replace(each, optional=True) for each in (*REVIEW_LAYERS, *MAP_LAYERS)),
    )
    OUTPUTS = declare.file_outputs(OUTPUT="The plan file")

    def make_request(self, values: ParameterValues) -> workflows.plans.UpdatePlanRequest:
        return workflows.plans.UpdatePlanRequest(values.plan(), values.layers())

    def run_workflow(
        self, request: workflows.plans.UpdatePlanRequest, run: AlgorithmRun
    ) -> Results:
        run.log.add_notes(workflows.plans.update_plan(request, run.progress))
        run.changed_files.append(request.plan.path)
        return {"OUTPUT": request.plan.path}


class ProposeControlsAlgorithm(PlannerAlgorithm["workflows.plans.ProposalRequest"]):
    """Lays out the controls that a plan lacks, in a copy of it."""

    ID = "proposecontrols"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Propose erosion controls")
    HELP = message(
        "Copies a plan, and drafts in the copy the controls that it lacks: fence, berms, sized "
        "traps or basins, ditch checks, inlet and outlet protection, a tracking pad, mat, and a "
        "place for the topsoil. It reviews its own design with every check, and mends it.\n"
        "What you drew, edited or accepted stays, and other proposals are replaced. Each new "
        "control is marked as proposed and has its reason. The log says what is still not met."
    )
    PARAMETERS = (
        *shared("PLAN", "RULES"),
        declare.new_geopackage("OUTPUT", "Plan with the draft", "A new plan file."),
    )
    OUTPUTS = (
        *declare.number_outputs(
            PROPOSED="Features proposed",
            UNPLACED="Matters left to the designer",
            NOT_MET="Findings that are not met",
        ),
        *declare.text_outputs(
            DRAFT_EXPLANATION="Draft of the explanation, if the soil loss stays over the limit"
        ),
    )

    def make_request(self, values: ParameterValues) -> workflows.plans.ProposalRequest:
        return workflows.plans.ProposalRequest(values.plan(), values.new_file())

    def run_workflow(self, request: workflows.plans.ProposalRequest, run: AlgorithmRun) -> Results:
        result = workflows.plans.propose_controls(request, run.progress)
        proposal = result.proposal
        run.log.add_notes(result.notes)
        for line in (*proposal.summary, *proposal.remarks):
            run.log.info(line)
        for line in proposal.unplaced:
            run.log.warn(line)
        run.changed_files += filter(None, [request.copy])
        return {
            "OUTPUT": request.copy,
            "PROPOSED": len(proposal.features),
            "UNPLACED": len(proposal.unplaced),
            "NOT_MET": proposal.not_met,
            "DRAFT_EXPLANATION": str(proposal.explanation),
        }
