<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
 <context>
  <name>ErosionControl</name>
  <message>
   <location filename="../ui/canvas.py" />
   <source>Click on the map to draw, and right-click to finish.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/canvas.py" />
   <source>That layer cannot be edited: make the plan writable, and open it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/common.py" />
   <source>Open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>PDF (*.pdf)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>CSV (*.csv)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Left for the village to fill in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Missing: {missing}. To confirm: {open}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Your own words, for the sheets and the checklist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Your own words, for the checklist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Why it does not apply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>'Not applicable' counts only with a reason.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Where it is provided</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>The plan does not hold all of this, so say where it is provided.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>This takes your judgement. Choose 'Provided' once you are satisfied.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Export the Checklist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/checklist.py" />
   <source>Wrote '{file}'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/details.py" />
   <source>Row {number} of the schedule ends before it starts: correct its dates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Findings that are not met: {count}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Items missing from the checklist: {count}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>The plan has unsaved edits. The sheets show them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Closest that fits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Automatic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>{number} ft</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Drafting the sheets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Tick a map to preview it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>{sheets} at 1" = {scale}', with {interval} ft contours.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>sheet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>sheets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>The sheets have no file: choose where to save them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/export.py" />
   <source>Replace {files}?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/new_plan.py" />
   <source>GeoPackage (*.gpkg)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/new_plan.py" />
   <source>There is no site: add a layer of its boundary to the project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/new_plan.py" />
   <source>The plan has no file: choose where to save it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/next_steps.py" />
   <source>Pick a layer…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/next_steps.py" />
   <source>Draw it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/next_steps.py" />
   <source>There are none here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/permit_questions.py" />
   <source>not stated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/permit_questions.py" />
   <source>Detection settings, which every report prints</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/pick_layers.py" />
   <source>Add another layer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/pick_layers.py" />
   <source>Detect</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/pick_layers.py" />
   <source>Feet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/pick_layers.py" />
   <source>Metres</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/pick_layers.py" />
   <source>{what}: choose a layer, or untick it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/dialogs/pick_layers.py" />
   <source>Add a File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>&amp;Check</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Open the &amp;report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>The plan has changed since this check. Press Check again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Findings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>The finding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Check measures the disturbed area, earthwork, setbacks, slopes and drainage, and says whether a permit is required.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Checklist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>The plan has changed since this check.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Chec&amp;k again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>This plan does not need this section.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Clause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Requirement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>What the plan holds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Sheet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Applicant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Reviewer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Your statement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Not ans&amp;wered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>&amp;Provided</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>&amp;Not applicable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Export &amp;as PDF…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Export as CS&amp;V…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>What the data prove is filled in. What needs a person is left for you to answer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Open the &amp;checklist…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Sections of the checklist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Section</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>To confirm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Project Details</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Contacts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Schedule</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Add the &amp;usual steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Sources</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>The sheets must name the source of every layer. A date may be a day, a month or a year.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Revisions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Permit questions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Export the Sheets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Paper</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Scale</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Contours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Maps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>P&amp;DF</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Linework as D&amp;XF too</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Print si&amp;ze</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Preview</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Open as a &amp;layout</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>To adjust the sheets by hand in QGIS's layout designer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>&amp;Pick layers…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>&amp;Draw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Layers of the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Layer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>In the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>P&amp;ick…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Copy one of the project's layers into the plan.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>&amp;Table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Edit its attributes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>N&amp;one here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>State that there are none on or near the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>&amp;Sources and dates…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>New Plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>&amp;Site boundary</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>Selected &amp;features only</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>Project &amp;name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>A new one- or two-family &amp;home</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>&amp;Plan file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>The surfaces and the other layers come next.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/panel.ui" />
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/panel.ui" />
   <source>Next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Pick Layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Each ticked layer is copied into the plan, in place of what the plan holds for it. The layer itself is not changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Unit of the &amp;existing heights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Unit of the &amp;proposed heights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>&amp;Download the USGS map from the USGS's tile service</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Add a &amp;file to the project…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>A plan file holds everything that goes to the village: the layers, the ground, the controls, the schedule and your answers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Open &amp;sample site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>&amp;New plan…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>&amp;Open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>This plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Project &amp;details…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Sc&amp;hedule…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/records.ui" />
   <source>&amp;Add</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/records.ui" />
   <source>&amp;Remove</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/records.ui" />
   <source>Move u&amp;p</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Each new plan starts with these.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Your firm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>The village</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>&amp;Village</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>C&amp;ounty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>&amp;Rule set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>&amp;Apply to the open plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>The sheets are drafted to scale from the plan, with the seal left empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Preview and &amp;export…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Layouts in this project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>A layout keeps your adjustments, and does not follow later changes to the plan.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Layout</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Export as &amp;PDF…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Erosion Control Panel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Open Sample Site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Review a Site…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Turn on the Processing plugin, under Plugins &gt; Manage and Install Plugins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/check.py" />
   <source>Measured</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/check.py" />
   <source>Limit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/check.py" />
   <source>Remedy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>N&amp;ot known</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>The project seems to have: {layers}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>Incomplete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>feature</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>features</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>Given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>None</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>Not drawn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>Not given</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/layers.py" />
   <source>Site features</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/plan.py" />
   <source>Open a Plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/plan.py" />
   <source>Making the sample site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/plan.py" />
   <source>Making the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/settings.py" />
   <source>Rule sets (*.toml)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/settings.py" />
   <source>In use: {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/pages/settings.py" />
   <source>The plan now has these settings, and is checked under {rules}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Erosion Control</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Check</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Sheets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>No plan is open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>{name} (read-only)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Next: {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/session.py" />
   <source>The plan was brought up to this version's format.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/session.py" />
   <source>{plan} is read-only: it can be checked and exported, but not changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/session.py" />
   <source>Copying into the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/session.py" />
   <source>Check of {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/session.py" />
   <source>Checking the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../ui/tasks.py" />
   <source>There is not enough memory for this site: use coarser DEMs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Disturbed area and earthwork</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Measures the site, the disturbed area, and the cut and fill inside the limits of disturbance. Cut and fill need both surfaces.
Where no limits are drawn, it drafts them from where the surfaces differ by more than their noise. It warns of grading or piles outside the limits, of limits outside the site, and of an offset between the surfaces' datums.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Disturbed area</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>As drawn or as drafted, with the area and volumes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Outside the limits or the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Grading and piles outside the limits, and limits outside the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Site area (sq ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Disturbed area (sq ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Cut (cu yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Fill (cu yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Cut plus fill (cu yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Fill minus cut (cu yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/disturbed_area.py" />
   <source>Median offset of the proposed surface over untouched ground (ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Drainage paths and outfalls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Routes runoff over the final ground, through culverts and into inlets. It gives flow paths, drainage areas, numbered outfalls where the flow is concentrated, reaches of boundary where it leaves as a sheet, and ponding.
It follows the off-site land that drains onto the site until that closes, and says so if the DEM ends first. With both surfaces, it also gives the drainage before grading.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Flow paths</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Drawn downhill. The field 'flow' holds concentrated or sheet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Drainage areas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>The part of the site that takes each outfall or reach.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Outfalls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Numbered clockwise from north. Inlets on the site count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Sheet-flow reaches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>The lengths of boundary that sheet flow crosses.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Ponding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Closed depressions on the site, and just above it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Upslope land</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>The off-site land that drains onto the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>{layer}, before grading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Empty unless both surfaces are given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Depressions that pond</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>Off-site land draining onto the site (acres)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/drainage.py" />
   <source>The DEM holds all of that land</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/new_plan.py" />
   <source>Create a plan file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/new_plan.py" />
   <source>Copies a site's layers, and as much of its surfaces as the analysis needs, into one GeoPackage that can be sent to the village. Its layers open styled, with edit forms.
Only the site is required. Open the file in the Erosion Control panel to add the contacts, the schedule and the controls.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/new_plan.py" />
   <source>Plan file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/new_plan.py" />
   <source>A plan that is already there, and has been worked on, is kept beside it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>Export the checklist</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>Lists each thing that 105-9 asks a plan to hold, with what this plan holds for it and the applicant's answer.
What the data prove is filled in. What needs a person stays open until it is answered in the Erosion Control panel.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>With a column for the reviewer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>Checklist as a table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>A row for each item.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>Items that are missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/plan_checklist.py" />
   <source>Items that a person must confirm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Review a site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Says whether chapter 105 requires a permit, under which clauses, and who reviews the plan. It measures the disturbed area, earthwork, setbacks, slopes that need matting and drainage, and writes a report, styled layers and a file of findings.
Only the site is required: a site, a DEM and streams give a useful screen. A layer that is empty means that there are none. One that is left out means unknown, and what depends on it reads 'not checked'.
A plan that misses the ordinance is still a successful run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/review_plan.py" />
   <source>Review a plan file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/review_plan.py" />
   <source>Gives what 'Review a site' gives, from the layers, answers and settings in a plan file. The file is only read, so it may be read-only.
It uses the rule set that the plan carries, unless another is given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Create the sample site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Writes an invented 10-acre site in Dane County, with a creek, wetland, road, building pad, pond and stockpiles, and a few mistakes for the review to find.
Each layer is named for the input of 'Review a site' that takes it. The file review.json holds those inputs, ready for that dialog's Advanced &gt; Paste Settings, or for qgis_process.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Sample folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Gets sample.gpkg, two DEMs and review.json.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Sample plan file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>The same site as a plan, with its controls, schedule and contacts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>The review's inputs, as JSON</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Existing ground</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Proposed ground</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/sample_site.py" />
   <source>Sample site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Water and stockpile setbacks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Draws the zone near lakes, streams and wetlands in which work can require a permit (200 ft under chapter 105), the zone in which no soil may be piled (25 ft), and where piles may go.
Each pile is judged by its true distance to the nearest road, ditch, lake, stream, pond, wetland or corridor. A kind of feature with no layer is not checked, unless you state that there are none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Water zone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Drawn to 500 ft beyond the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Stockpile exclusion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Where stockpiles may go</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>The site, less the exclusion.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Stockpile distances</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>A dimension line from each pile to the nearest feature.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Piles that are too near</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Least distance of any pile (ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/setbacks.py" />
   <source>Area where piles may go (sq ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Export the site maps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Drafts a plan's sheets to scale, as one vector PDF: the existing and proposed site maps, the drainage map and the location exhibit, or the one- and two-family map.
A site that does not fit one sheet is tiled, with match lines and a key map. A scale, paper size or contour interval that the ordinance forbids is refused. The seal and the signature are left empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>A page for each sheet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Linework</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>DXF (*.dxf)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>On named layers, in the plan's coordinates. Contours are at their heights.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Sheets in the set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Scale of the site maps (ft per inch)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Contour interval of the site maps (ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/site_maps.py" />
   <source>Printing the sheets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Slopes that need matting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Finds the built slopes that need matting (4:1 or steeper under chapter 105) as clean polygons, each with its ratio, percent, height and square yards along the slope.
Borderline slopes, natural steep ground, and slopes under walls, riprap or paving are classes of their own, outside the total. With only the existing ground, it shows what would need matting if it were rebuilt as steep.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Steep slopes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>The field 'class' holds matting, borderline, natural, armored or outside_limits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Slopes that need matting, in plan (sq ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Slopes that need matting, along the slope (sq yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Borderline slopes (sq ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/steep_slopes.py" />
   <source>Natural steep ground (sq ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/update_plan.py" />
   <source>Update a plan file's layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/update_plan.py" />
   <source>Puts revised layers or surfaces into a plan file. Each one that is given replaces what the plan holds in its place, and everything else stays.
A feature that was there before, by its name or its place, keeps its id and whatever was typed into its form.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/algorithms/update_plan.py" />
   <source>The plan file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/base.py" />
   <source>There is not enough memory for this SITE: review it in parts, or on coarser DEMs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/base.py" />
   <source>There is no surface to measure: give EXISTING_DEM, PROPOSED_DEM or both.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/base.py" />
   <source>Assumed: {assumption}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/layer_algorithm.py" />
   <source>Measure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/layer_algorithm.py" />
   <source>Writing the layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Site boundary</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The legal boundary, as polygons or closed lines. All its features make one site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Limits of disturbance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Around all clearing, grading and piles, in all phases. Without it, a draft is taken from the two surfaces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Stockpiles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The toe of each pile. A field 'name' names it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Utility runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The job's own runs. A field 'method' holds open_cut (the default), plowed or bored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Culverts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Drawn from end to end, in either direction. A field 'status' may hold proposed or removed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Storm inlets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Each takes all the runoff that passes within 5 ft. A field 'status' may hold proposed or removed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Lakes and streams</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Banks or outlines where you have them. A field 'kind' may hold stream, lake, pond, wetland, ditch, pipe or stormwater; anything else counts as water.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Wetlands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Outlines, or points for small ones.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Ditches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Existing road ditches, swales and other open channels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Roads</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Pavement as polygons, or centrelines. A centreline is widened by its field 'width_ft', or else by the setting.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Environmental corridors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Primary and secondary corridors.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Floodplains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The 100-year floodplain.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Walls, riprap and paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Steep ground under these needs no matting. A line covers 2 ft on each side.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>None near the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>What you know to be absent. Anything else without a layer reads 'not checked'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Existing ground (DEM)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Bare-earth heights. For drainage, it should reach the divide above the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Proposed ground (DEM)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>It is laid over the existing ground, so it need cover only the grading.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Unit of the heights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Detect takes what the file declares, or else the one unit that fits Wisconsin's ground. It stops if neither settles it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Unit of the proposed heights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>For a proposed surface in another unit than the existing one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>As for the existing heights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The whole site will be disturbed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>For a job with no limits drawn yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Estimated cut plus fill (cu yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>For a job with no proposed surface yet. Add cut to fill; do not net them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A new one- or two-family home</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The triggers are the same, but the building inspector reviews the plan.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Exemption claimed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Under 105-4(a)(2) or (b). It is tested where the layers can test it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Exempt from a federal discharge permit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>State transportation project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Crops or livestock</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Utility plowed or bored outside channels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Routine maintenance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Work by a state agency</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Other triggers that apply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Those of 105-4(a)(1)e to g and (a)(3), which no map can show.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Placing dredged sediment</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Maintaining or repairing a stormwater practice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The village engineer expects an adverse impact</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The village engineer applies the chapter despite an exemption</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Project name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Heads the report. By default, the name of the site's feature or layer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>County</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A Wisconsin county, such as Waukesha.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Rule set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A TOML file of another ordinance's thresholds. By default, chapter 105.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>All files (*.*)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Add the layers to the project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Turn it off for a long batch.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A GeoPackage made by 'Create a plan file' or by the panel.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Erosion controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A field 'type' names each, such as silt fence or tracking pad. The fields 'material', 'width_ft', 'depth_in', 'date_in' and 'date_out' are read too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Buildings and paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Outlines. A field 'kind' holds building, paving or envelope, and a field 'status' holds existing, proposed or removed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Existing utilities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Lines or points, with the fields 'name' and 'size_in'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Adjacent lands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The parcels around the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Land cover</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Polygons, with a field 'cover' such as cropland or lawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Woodland</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>To the drip line. It is lost inside the limits of disturbance, unless a field 'fate' holds kept, lost or transplanted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Trees</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Points, with the fields 'diameter_in' and 'species'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>USGS 7.5-minute map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A georeferenced quadrangle, for the location exhibit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Download the USGS map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>With no file given, takes the map from the USGS's tile service, on the internet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Scale (ft per inch)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>10, 20, 30, 40, 50, 60 or 100. With 0, it picks the closest that fits one sheet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Contour interval (ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>With 0, it picks 1 ft where that is legible, and otherwise 2 ft.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>By default, those that the plan needs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Paper (in)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>24x36, 22x34, 18x24, 11x17, or another size from 11x17 up.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Review folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Gets report.html, report.pdf, results.gpkg and findings.json. A rerun replaces them whole.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>required, exempt, no_trigger_met or undetermined</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Findings that are not met</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Cut plus fill inside the water zone (cu yd)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Report as HTML</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Report as PDF</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Result layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/reviewing.py" />
   <source>Findings as JSON</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/sinks.py" />
   <source>{parameter} would overwrite the plan itself: choose another output.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/sinks.py" />
   <source>{layer} is in '{file}', which {parameter} would overwrite: choose another output, or save the layer elsewhere.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/sinks.py" />
   <source>{one} and {other} are both '{file}': give each its own file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/sinks.py" />
   <source>{parameter} cannot be created ({cause}): choose another destination.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/sinks.py" />
   <source>{parameter} cannot be written ({cause}): choose another destination.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{parameter} is '{value}': give a plain number, zero or more, such as 1200 or 0.5.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{parameter} is '{value}': give true or false.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>The layer given as {parameter} cannot be opened as a raster: check its path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/job.py" />
   <source>The layer '{name}' ({parameter})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/job.py" />
   <source>{layer} has no CRS, or one that cannot be read: set the CRS that it was made in, under Layer Properties &gt; Source.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/job.py" />
   <source>The layer given as {parameter} cannot be opened as a vector layer: check its path and kind.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/job.py" />
   <source>The file '{file}' ({parameter}) holds the layers {tables}: name the one that is meant, as in '|layername={table}' after the path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/job.py" />
   <source>The layer '{name}' ({parameter}) is a map service or a virtual layer, not a DEM file: save its heights as a GeoTIFF, and choose that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/layers.py" />
   <source>no format has the ending '{ending}'</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/pdf.py" />
   <source>'{file}' cannot be created</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/pdf.py" />
   <source>'{file}' was cut short</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/plan_styles.py" />
   <source>Other</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/project_layers.py" />
   <source>Linework of {file}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>Reading the layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>{layer} was used, though NONE_PRESENT states that there are no {features}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>The site's CRS, {crs}, is not true to scale here, so everything was measured in a projection centred on the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>{layer} spans {miles} miles, and a site may span {most}: check its CRS, or select the one site and use 'Selected features only'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>{layer} covers less than 1 sq ft: check its CRS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>{layer} is empty: draw the site's boundary, or clear its filter or selection.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>The DEM '{name}' ({parameter})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>There are no {features}, since no layer of them was given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan.py" />
   <source>There are no {features} near the site, as the user states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>Reading the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>{plan} has unsaved edits, which were used: save them before you send it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>{plan} has no site boundary: draw one in its layer 'site'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>{plan} has its site where its CRS is not true to scale: move the site back, or make a new plan from its layers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>The plan's layer '{name}'</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>A layer of {features} lay far from the site, so the plan may lack some: check its CRS, and pick it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_plan_file.py" />
   <source>{dem} was clipped for a smaller site or smaller limits than the plan now has: pick it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>{layer} has {features} over a mile from the site, left out here: check that they belong to another job.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>{layer} lies far from the site and was not used: check its CRS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>{layer} covers the site, though it has nothing within {distance} of it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>mile</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>miles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>{layer} has coordinates that cannot be placed from its CRS: correct the CRS, or choose a transformation that is installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/read_vectors.py" />
   <source>{layer} has a geometry that cannot be read: run Fix Geometries on it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/review_files.py" />
   <source>Writing the report and the layers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/usgs_map.py" />
   <source>The USGS tile service (USGS_TILES) sent no map of the site: check the connection, or give a map file as USGS_MAP.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/usgs_map.py" />
   <source>{layer} shows nothing at the site: choose the quadrangle that holds it, or correct its CRS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/write_plan_file.py" />
   <source>The plan's layer '{name}' has unsaved edits: save or discard them first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/write_plan_file.py" />
   <source>Clipping the surfaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/write_plan_file.py" />
   <source>Copying the USGS map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../gis/write_plan_file.py" />
   <source>{dem} has a turned grid, which a plan file cannot hold: make it north-up with Raster &gt; Projections &gt; Warp, resampling bilinearly.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Shown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Confirmed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Provided elsewhere</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Not applicable</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Not written yet: {subject}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Not written yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Write it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>No data can show this. It takes a person.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>Existing site map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>Proposed site map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>One- and two-family plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>Narrative</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>Certification</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>peak flows and velocities, above and below the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>how the controls will be maintained</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>the seed, mulch and other materials, and their care</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/items.py" />
   <source>peak flows after development, and the computations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Edit the controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Draw: {what}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No limits of disturbance are drawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>{area} will be disturbed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Some grading or a stockpile lies outside the limits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Proposed buildings, envelopes and paving: {count}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>There is no proposed ground to draw contours from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>The proposed ground is too coarse, or misses the limits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Proposed contours and slopes are drawn, with {outfalls} and {reaches}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>outfall</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>outfalls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>reach of sheet flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>reaches of sheet flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No controls are drawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Controls drawn: {count}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Controls with no type: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Controls with no size: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Drawn: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Not drawn: {controls}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No material or no depth is given for {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No inlet protection at {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Each inlet and culvert beside the work has inlet protection.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No stockpiles are drawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Stockpiles drawn: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Edit the stockpiles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>Inside the {limit} setback: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No protection is stated for {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>{what}: not given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>{total} of utilities, {open_cut} of it by open cut.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No underground utilities will be installed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_design.py" />
   <source>No utility runs are drawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Every map has a north arrow and a graphic scale.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>{what}: {value}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>{what}: not stated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Fill in the project's details</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>{who}: no {fields}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Fill in the contacts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>The source or its date is missing for: {layers}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Fill in the sources</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Every layer has its source and date.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Fill in the schedule</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>There is no schedule.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>The schedule leaves out: {steps}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Dates are missing or out of order for: {steps}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>The schedule runs from {start} to {end}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_paperwork.py" />
   <source>Every control has its dates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Pick a layer: {title}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Shown: {layers}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>None on or next to the site: {layers}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>The site is {area}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>The land cover does not reach the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Cover is mapped on {share} of the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>There is no existing ground to draw contours from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Cells of {size} are too coarse for these contours.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>The existing ground covers only {share} of the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Existing contours come from ground with cells of {size}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>There is no existing ground to route runoff over.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>drainage area</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>drainage areas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>{areas}, with size, slope and direction.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Off-site land draining in: {acres}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>The DEM ends before the upslope area closes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Culverts with no diameter: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Edit the culverts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>There is no woodland on the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>What woodland is lost is not known without the limits of disturbance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Draw the limits of disturbance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Woodland: {kept} kept, {lost} lost, {moved} transplanted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Woodland is lost, and no trees are given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Trees with no diameter: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Edit the trees</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>Large trees near the grading: {count}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>The location exhibit has a USGS map.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/checklist/of_site.py" />
   <source>The USGS map is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Runoff was not routed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Give a DEM.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Water ponds on {area} of the site, in {depressions} up to {depth} deep.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>depression</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>depressions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of that is new.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>It does so today too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{pond} is counted as spilling, though that would take {inches} in of runoff.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>If a culvert or inlet drains it, add that. Otherwise regrade, or show that it may pond.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of off-site land drains onto the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>At least {area} of off-site land drains onto the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Divert it around the work, or size the controls for it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>The ground is still rising where the DEM ends, so the land above is unknown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Use a DEM that reaches the divide.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No off-site land drains onto the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No outfall was found, but the DEM is too small or too coarse to rule one out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Give a fine DEM of the site and the land above it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No concentrated flow leaves the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>a channel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Trap the sediment above it, and mat permanent drainage ways.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Protect the inlet, and mat permanent drainage ways.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{outfall}, {way} to the {side}, drains {land}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No sheet flow from disturbed ground leaves the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>reaches {numbers}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>reach {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Sheet flow leaves along {length} ft of boundary ({reaches}), from {land}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Show silt fence or a filter strip below the disturbed ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site, {acres} of it disturbed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site, little of it disturbed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site, none of it disturbed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed by the user.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Not claimed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but set aside under {clause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but it holds only if the work disturbs {area}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Draw limits of disturbance around all of the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>The work disturbs {area}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but the work disturbs {area}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but it covers only the utility, and the other work meets a trigger.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but {length} is open cut.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but {length} lies in channelized runoff, and is not exempt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Its route was not checked against channels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Its route crosses no channel that is known.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Grading outside the limits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{area} of grading lies outside the limits of disturbance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around it, or pull the grading in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Limits outside the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{area} of the limits of disturbance lies outside the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Show an easement or the right-of-way permit, or pull the limits in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{pile} has {area} outside the limits of disturbance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around the pile and its haul route, or move it inside them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>A draft from the surfaces stands in for them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Draw them around all clearing, grading, piles and haul roads.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Whether the grading stays inside the limits was not checked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Give existing and proposed surfaces that cover the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The limits hold all grading, and lie on the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The limits hold all grading and piles, and lie on the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{length} of open-cut utility lies outside the limits of disturbance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Trenches outside the limits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around the trench and its spoil.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>part</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The site holds {area} of {features}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Draw limits of disturbance that keep out of them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The work covers {area} of {features}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Keep out of them, or show that it is not practicable.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>No layer of {features} was given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Give one, or state that there are none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>There are none near the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The work keeps out of {features}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The grading keeps out of {features}; clearing may not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Draw the limits of disturbance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>With {area} or more disturbed, the state's permit ({clause}) is likely needed too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The job moves {volume}: confirm that this only restores the original line and grade.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The chapter does not apply, under {clause}, if the work is as the user claims.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>A permit is required under {clauses}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>A permit is required under {clauses}, unless the exemption of {clause} holds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>No trigger is met so far, but {clauses} could not be decided.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>No trigger is met. The chapter's standards still apply, and the village engineer can require a permit under {clause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The village engineer reviews the plan ({clause}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The building inspector reviews the plan ({clause}); with {area} or more disturbed, the chapter applies in full and the village engineer may review it too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653; if {area} or more is disturbed, the chapter applies in full and the village engineer may review it too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>acre</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>acres</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The job is not a one- or two-family home.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>No exemption or exclusion applies, since none is claimed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The answer under {clauses} is no, since none was given.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/review.py" />
   <source>Soil loss, the erosion controls themselves, the schedule, and the contents of the maps and the narrative are outside this review.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/review.py" />
   <source>Check them against the plan.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/review.py" />
   <source>The job is exempt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>level</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{ratio} or steeper</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>steeper than {ratio}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Faces may have been missed, since {causes}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of built slope, in {faces}, is {steep}; the steepest is {ratio}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>face</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>faces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Flatten them, or show {number} sq yd of slope matting, plus laps and waste.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No built slope was found to be {steep}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Give a clean surface of all the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No built slope is {steep}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No built slope is {steep}, except where it is armored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of grading outside the limits is {steep}, and is not in the total.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Steep grading outside the limits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Extend the limits around it, and mat it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of built slope is just flatter than the limit, and is not in the total.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Borderline slopes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Mat them if they may be built any steeper than drawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>About {length} ft of wall or narrow bank is too abrupt to measure.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Walls and narrow banks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Mat any that is earth. Mark walls as armored, or give a surface with finer cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>The proposed surface is too coarse to show banks, or misses the limits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Give one of the work, with fine cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>There is no proposed surface.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Give the proposed surface.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of existing ground is {steep}, and will need matting if it is rebuilt so.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No existing ground on the site is {steep}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Stockpile {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{area} of the site is outside the {distance} setback.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Give the piles of this site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Move it {number} ft or more away, or ask the village engineer to approve it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Move it {distance} clear of it, or ask the village engineer to approve it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Give the missing layers, or state that there are none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} has nothing near it to keep from.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is on a path of concentrated flow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is {distance} from a path of concentrated flow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Move the pile, or divert the flow around it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} may be near concentrated flow that no DEM here can show.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is clear of concentrated flow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>is {distance} from {feature}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>touches {feature}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} {is_from_features}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/trigger_terms.py" />
   <source>Draw the limits of disturbance, or state that the whole site will be disturbed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/trigger_terms.py" />
   <source>Give both surfaces, or an estimate of cut plus fill.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/trigger_terms.py" />
   <source>Give layers of {features}, or state that there are none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/trigger_terms.py" />
   <source>Give a layer of {features}, or state that there are none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/trigger_terms.py" />
   <source>{features} were not checked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>No limits are drawn. Disturbing {area} ({share} of the site) would require a permit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>The whole site is only {area}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>It may be {low} to {high}, which is too close to call.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>With work outside the limits, it could be {area}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Redraw the limits around all of the work, or keep the work inside them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>The work disturbs {area}, by a draft from the surfaces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>The work disturbs {area}, the whole site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Earthwork was not measured. Moving {volume} would require a permit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>No land is disturbed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>The user estimates {volume} of cut plus fill.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Inside the limits, the work moves {volume}: {cut} of cut and {fill} of fill.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>the surfaces' noise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Confirm the volume from surveyed surfaces that cover all of the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Given {causes}, the whole may be {volume}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Given {causes}, the whole may be {low} to {high}, which is too close to call.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Given {causes}, the whole may be {low} to {high}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>The work has {lengths}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>None is shown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>{length} plowed or bored elsewhere does not count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>{features} were not checked, and could bring the length to {length}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Ditch that the work may reach could bring the length to {length}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>{length} of open cut</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>{length} plowed or bored in a channel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>{length} of disturbed ditch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Taken as no, since the user did not state it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Stated by the user.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/triggers.py" />
   <source>Stated, but the job does not move {volume}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>Redraw the limits around all of the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>There is no water near the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The site is {distance} from {water}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>{share} of the site is within {distance} of water.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The work is {distance} from {water}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The work reaches {water}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>Work outside the limits may come within {distance} of {water}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>Work within {distance} of water requires a permit if the job moves {enough}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The job moves {volume} as measured, and whether the whole is {enough} is uncertain.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The job moves {volume}, which is not {enough}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The job moves {volume}, which is {enough}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The job moves {volume}, {part} of it within {distance}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/checks/water_trigger.py" />
   <source>The job moves {volume}, {part} of it within {distance}: only the whole job's volume is {enough}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/drainage_tables.py" />
   <source>Off-site land draining in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>not checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Permit required</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Exempt, as claimed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>No permit trigger met</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Permit undetermined</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Not met</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Needs judgement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Not checked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Waived</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Met</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Applies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>No</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Undetermined</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Needs matting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Outside the limits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Borderline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Armored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Natural</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Erosion control review: {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Disturbed (draft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Disturbed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>site is {site}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{area}; site is {site}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Cut plus fill</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>needs both surfaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>the user's estimate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{cut} cut, {fill} fill</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Slope matting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>needs a fine design surface</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{number} sq yd</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{area} is steep now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>needs a DEM of that land</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>followed to the divide</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>or more: the DEM ends</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/review_tables.py" />
   <source>Inputs: points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/review_tables.py" />
   <source>Inputs: lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/review_tables.py" />
   <source>Inputs: areas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/limits.py" />
   <source>A sheet of {size} (PAPER) is larger than {clause} allows: choose one within {short} x {long}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/limits.py" />
   <source>A scale of {scale} ft per inch (SCALE) is smaller than {clause} allows: choose {limit}, and a large site will be tiled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/limits.py" />
   <source>{scale} ft per inch (SCALE) is not on an engineer's scale: choose {scales}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/limits.py" />
   <source>A contour interval of {interval} ft (CONTOUR_INTERVAL) is wider than {clause} allows: choose {limit}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/limits.py" />
   <source>A contour interval of {interval} ft (CONTOUR_INTERVAL) would draw only noise: choose {least} ft or more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/options.py" />
   <source>Drainage map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/options.py" />
   <source>One- and two-family site map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/options.py" />
   <source>Location exhibit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/pages.py" />
   <source>At {scale} ft per inch (SCALE) this site takes {count} sheets of {size} for one map, and {most} is the most: choose a smaller scale or larger paper.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/pages.py" />
   <source>{map}: notes and tables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/paper.py" />
   <source>PAPER is '{value}': give a size in inches, such as 24x36 or 11x17.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/paper.py" />
   <source>A sheet of {size} (PAPER) has no room for a map beside the title block and seal: choose 11x17 or larger.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>There is no drainage map, since the plan has no surface: add one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>There is no location exhibit, since the plan has no USGS map: add one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>Sheet {sheet} has no room for {labels}: choose a closer scale or larger paper.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/sheets/title_block.py" />
   <source>The project's names and addresses do not fit the title block of a sheet of {size} (PAPER): choose a larger one, or shorten them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/site_tables.py" />
   <source>Site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/site_tables.py" />
   <source>Outside limits or site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/site_tables.py" />
   <source>Within {distance} of water</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/site_tables.py" />
   <source>Stockpile setback, {distance}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/documents/site_tables.py" />
   <source>Stockpile status</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/dem.py" />
   <source>{dem} has no heights on the site: choose one that covers it, or correct its CRS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/dem_file.py" />
   <source>{dem} is not georeferenced: export it again as a GeoTIFF.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/dem_file.py" />
   <source>{dem} holds {values} as an undeclared nodata value; those cells were treated as missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/dem_file.py" />
   <source>{dem} cannot be read ({cause}): get or export the file again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/dem_file.py" />
   <source>{dem} is a picture, such as a hillshade or a photo, not heights: choose the elevation raster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>{layer} has a line that does not close: close it, or draw a polygon.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>ring {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>polygons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>{layer} holds no usable {shapes}: choose a layer that does.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>{layer} has {polygons}, repaired for this run: check the outline.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>invalid polygon</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>invalid polygons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>{layer} has one outline inside another, and the inner one was counted in: if it is a hole, draw a polygon with a hole.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>{layer} has the method '{method}', which was counted as open cut: write open_cut, plowed or bored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/features.py" />
   <source>{layer} has the {column} '{text}', which was not used: {remedy}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/height_unit.py" />
   <source>{dem} declares another unit than the {unit} that {parameter} sets: check which is right.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/height_unit.py" />
   <source>{dem} has heights from {low} to {high} in a unit that it does not declare: set {parameter} to 1 for feet or 2 for metres.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/height_unit.py" />
   <source>{dem} has its heights in {unit}, the only unit that fits Wisconsin's ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/height_unit.py" />
   <source>{dem} has heights from {low} to {high} {unit}, which Wisconsin's ground does not: check {parameter} unless it is on a local datum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>The plan '{name}' (PLAN)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} cannot be read ({cause}): restore it from a copy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>it was edited meanwhile</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} is read-only, so nothing was changed: make it writable, or work on a copy.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} does not exist: check its path.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} has format {found}, and this version of the plugin reads up to format {known}: update the plugin.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} has its layer '{name}' in another CRS than its site: restore the file from a copy, or make a new plan from its layers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>The file '{name}' (PLAN) is not an erosion control plan: choose a plan file, or make one with 'Create a plan file'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} has lost {names}: restore the file from a copy, or make a new plan from the layers that are left.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/access.py" />
   <source>{plan} could not be saved ({cause}), and is as it was: close it in other programs, and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/contents.py" />
   <source>The plan that was in '{file}' had been worked on, so it was kept as '{copy}'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/contents.py" />
   <source>Writing the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Key</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Value</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Description</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Party</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Activity</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>End</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>No.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Item</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Answer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Not answered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Provided</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Status</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/schema.py" />
   <source>Source</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/plan_file/setting_table.py" />
   <source>{plan} has the setting {key} = '{value}', which cannot be used: correct or clear it in the plan's table 'settings'.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>cannot be read ({cause}): check its path</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>is not valid TOML ({cause}): correct it, writing numbers as 4000 or 0.5</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>The rule set '{file}' (RULES) {problem}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>has format {number}, newer than this plugin reads: update the plugin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>does not state its format: put format = {number}, unquoted, on its first line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>write '{entry}' if that is meant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>remove it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>has an unknown entry '{entry}': {remedy}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>gives '{key}' a value: make it a table, headed [{key}]</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>has {key}.limit_{unit} = {value}: write a number, zero or more, without quotes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>has {key}.comparison = {value}: write {choices}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/rule_file.py" />
   <source>has {entry} = {value}: write some text, in quotes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/staging.py" />
   <source>choose another</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/staging.py" />
   <source>close its files in other programs, or choose another</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/staging.py" />
   <source>The folder '{folder}' ({parameter}) cannot be written ({cause}): {remedy}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/staging.py" />
   <source>'{file}' is a folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/formats/staging.py" />
   <source>'{file}' is being edited</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>Erosion Control Planner needs {libraries} in QGIS's Python: {install}, then restart QGIS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>run OSGeo4W Setup, choose Advanced Install and tick {packages}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>run 'python3 -m pip install --upgrade {names}' with QGIS.app's python3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>install {packages} with your package manager (or {names} with conda)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>{dem} is the same as the existing ground everywhere: unless nothing is to be graded, choose the design surface.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>{dem} shares no ground with the existing DEM: give an existing DEM that covers the graded ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>{dem} lies about {number} ft from the existing ground: put both on one datum, or set their units with Z_UNIT and PROPOSED_Z_UNIT.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>The two surfaces are on one vertical datum. They share too little untouched ground to check that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>above</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>below</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/change.py" />
   <source>Over untouched ground the proposed surface has a median offset of {number} ft {above_or_below} the existing one, and volumes inside the limits include it: check the vertical datums.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/disturbance.py" />
   <source>The whole site will be disturbed, as the user states.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/disturbance.py" />
   <source>The empty layer of limits was ignored, since EARTHWORK_CY says that earth is moved: draw the limits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/disturbance.py" />
   <source>WHOLE_SITE was ignored, because limits of disturbance are drawn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/disturbance.py" />
   <source>No limits of disturbance are drawn, so a draft was taken from where the surfaces differ by {depth} ft or more, above their noise. It cannot see clearing, stripping or haul roads.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/discharges.py" />
   <source>Reach {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/discharges.py" />
   <source>End of the DEM</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/discharges.py" />
   <source>Outfall {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/exit_groups.py" />
   <source>channel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/exit_groups.py" />
   <source>culvert</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/exit_groups.py" />
   <source>inlet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/exit_groups.py" />
   <source>sheet flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/exit_groups.py" />
   <source>end of the DEM</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>Runoff was routed on {size} cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>Runoff was routed on {size} cells within {reach} ft of the site, growing to {largest} further upslope.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>Depressions fill and spill, and inlets take all that reaches them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>The DEM, or the {miles} miles searched, ends before the upslope area closes, so it may be far more than {area}: use a DEM that reaches the divide.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>The DEM ends before the upslope area closes, so it may be far more than {area}: use a DEM that reaches the divide.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>Culvert '{name}' carries no flow here, since an end is off the DEM or far from the site: shorten it, or give an inlet in its place.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/drainage/runoff.py" />
   <source>{share} of the site is dead level, and drains to its nearest edge.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>The two surfaces share no ground inside the limits of disturbance, so cut and fill were not measured: give surfaces that cover the work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>the surfaces' noise and offset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>the coarse cells</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>Cut plus fill is {volume}, as the user estimates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>grading outside the limits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>The existing DEM is missing under {share} of the design, so cut and fill are those of the rest: add the missing ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>missing existing ground</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>The proposed surface ends without meeting the existing ground, so cut and fill may be short: extend it to where it ties in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>a proposed surface that does not tie in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>an offset that may be a thin lift</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/earthwork.py" />
   <source>the user's estimate of {volume}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/setbacks.py" />
   <source>A road line with no width_ft is the centreline of {width} ft of pavement.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>{dem} is terraced, as after nearest-neighbour resampling or rounding, so it was smoothed and its steep faces read small: export it again with bilinear resampling and decimal heights.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>With no existing surface, every steep slope on the site is a built one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>With no existing surface, every steep slope inside the limits is a built one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>the surface is terraced</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>noise scatters its slopes by about {percent} %</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>the surface was thinned to {size} cells</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>The site is so large or long that {dem} was thinned to {size} cells: review it in parts for the full detail.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>part of the design could not be compared with existing ground</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>the surface covers only part of the work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>The proposed surface has about {length} ft of walls or of banks under three cells ({width}) wide, too narrow to measure and left out of the matting: give walls as ARMORED, or use finer cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/slopes.py" />
   <source>On these cells, a bank at the matting slope reads small where it is under {height} high.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/surfaces.py" />
   <source>{dem} covers {share} of the site; the rest keeps its existing ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/surfaces.py" />
   <source>{dem} covers only {share} of the site, and the rest was not measured: add the missing ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/surfaces.py" />
   <source>{dem} has {size} cells, too coarse for 2 ft contours or to see banks, so its slopes were not checked: use lidar or a survey.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/survey.py" />
   <source>Comparing the surfaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/survey.py" />
   <source>Measuring cut and fill</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/survey.py" />
   <source>Finding steep slopes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/survey.py" />
   <source>Routing runoff</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/measure/survey.py" />
   <source>Plowed or bored runs meet channelized runoff only in the streams and ditches that are drawn. There is no fine DEM of the land above them to find others.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/answers.py" />
   <source>feet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/answers.py" />
   <source>metres</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>write a date as 2027-04-30</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>write a number of feet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>write a number of inches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Silt fence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Sediment log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Tracking pad</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Inlet protection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Ditch check</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Sediment trap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Sediment basin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Diversion</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Dewatering</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Vegetated filter strip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Concrete washout</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Slope mat</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Channel mat</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Riprap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Seed and mulch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Open channel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Stormwater facility</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/controls.py" />
   <source>Other control</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/frame.py" />
   <source>{layer} is in a local grid ({crs}) that cannot be placed on the earth: give it a projected CRS.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/frame.py" />
   <source>{layer} has coordinates ({x}, {y}) that do not fit its CRS ({crs}): set the CRS that it was drawn in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Site address</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Parcel number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Village</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Job number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Date of the plan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Vertical datum</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Receiving water</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Install erosion controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Clear and strip topsoil</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Rough grading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Utilities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Final grading and topsoil</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Permanent stabilization</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Remove temporary controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Other work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Owner or developer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Engineer or planner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Installs and maintains the controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Firm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Contact name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Address</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Phone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>E-mail</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/plan.py" />
   <source>an {kind}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/plan.py" />
   <source>a {kind}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>limits of disturbance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stockpile</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>open-cut utility</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>plowed or bored utility</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stream</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>lake</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>pond</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>lake or stream</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stormwater pond</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>wetland</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>ditch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>pipe</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>road</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>environmental corridor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>floodplain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>wall, riprap or paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>parcel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>building or paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>existing utility</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>land cover</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>woodland</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>tree</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>erosion control</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>site boundary</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stockpiles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>utilities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>culverts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>inlets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>surface waters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>wetlands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>ditches</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>roads</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>environmental corridors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>floodplains</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>walls, riprap and paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>adjacent lands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>buildings and paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>existing utilities</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>land cover types</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>woodlands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>large trees</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>erosion controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>ft</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>sq ft</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>cu yd</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>ft per inch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>{amount} or more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>over {amount}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>{amount} or less</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>under {amount}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Pavement width of a road centreline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Used for a road line that has no width_ft field.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least change that counts as grading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Raised by itself where the surfaces are noisy. It never trims a volume.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Tolerance below the matting slope</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>A face built at exactly the limit reads a little to either side of it on a raster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Width of the borderline class</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Built slopes this far below the flagged slope are listed apart, outside the total.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Smallest steep face</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Smaller patches are dropped, and smaller holes are filled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least rise of a steep face</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Within about 12 ft. It keeps curbs and noise out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least drainage area of concentrated flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Flow is concentrated where this much land drains through a deep enough section.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least depth of a channel section</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>The ground must rise this much on both sides, within 50 ft.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least depth of ponding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Shallower depressions are drained but not reported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Id</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Taken from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Phase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Diameter (in)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Width (ft)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Date in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Date out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Existing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Proposed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>To be removed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Method</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Open cut</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Plowed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Bored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Stream</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Lake</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Pond</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Lake or stream</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Stormwater pond</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Wetland</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Ditch</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Pipe</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>100-year floodplain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Floodway</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Flood fringe</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Building</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Paving</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Building envelope</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Cover</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Cropland</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Pasture</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Meadow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Lawn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Brush</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Woods</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Bare soil</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Impervious</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Fate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Lost inside the limits, kept outside</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Kept</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Lost</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Transplanted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Trunk diameter (in)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Type</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Material</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Length (ft), if not as drawn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Depth or height (in)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Remark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>{title}: areas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>{title}: lines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>{title}: points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Protection</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Species</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/topics.py" />
   <source>Walls and armored slopes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/model/wisconsin.py" />
   <source>'{text}' (COUNTY) is not a Wisconsin county: give one, such as {example}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/sample/files.py" />
   <source>Shaping the ground</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>north</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>northeast</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>east</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>southeast</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>south</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>southwest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>west</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>northwest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} sq ft</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} acre</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} acres</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} cu yd</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{others} or {last}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{others} and {last}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Utility and ditch work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Work near water</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Material moved by work near water</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Placing sediment dredged from a lake or river</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The village engineer expects harm to a sensitive area or other property</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The village engineer expects excess runoff, erosion, pollution or danger</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Work that federal law exempts from a discharge permit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A state transportation project that is not part of a larger development</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Growing crops or keeping livestock</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A utility plowed or bored outside channelized runoff</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Routine maintenance to the original line and grade</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Plan review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A one- or two-family home to which the whole chapter applies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The state's construction site stormwater permit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Wetlands, floodplains and corridors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Off-site runoff</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stockpile setbacks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stockpiles and channelized flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Channel flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Overland flow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The rest of the chapter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Scale of the site maps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Scale of a home's site map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Contour interval</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Contour interval of a home's site map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A sheet's short side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A sheet's long side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Land next to the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Trunk of a tree that must be shown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Distance of such a tree from the grading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A north arrow, a graphic scale, the date, the engineer's or planner's name and contact, and the source of every feature.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The ground, vegetation, drainage systems, roads, and all lakes, streams, wetlands and ditches on or next to the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Any mapped 100-year floodplain, flood fringe and floodway.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Contours of the site, no more than 2 ft apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The boundary, with enough of the adjacent land to locate the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Drainage patterns on and next to the site. For the areas above and below it: size, slope, cover, peak flow, velocity, direction and destination.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Utilities, structures, roads and paving, with dimensions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Woodland kept, lost and transplanted, in acres or trees. Where it is lost, each tree over 8 in within 20 ft of the grading limit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>All land disturbance and development, with dimensions and building envelopes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Proposed contours no more than 2 ft apart, the percent slope of channels and side slopes, and every discharge point.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Every erosion control that the chapter calls for, with its place and dimensions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The temporary access drive, with its surface and least depth.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Temporary diversion of upslope or roof runoff, until the site is stable.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Sediment trapping at the perimeter, and at the inlets of culverts and storm drains.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A settling basin or other control for water pumped from underground work.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stockpile sites, with their setbacks from water and corridors, and their protection.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Final stabilization of open channels, and protection of inlets, outlets and spillways.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Start and end dates for each activity, and for installing the controls.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the controls will be maintained during construction.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The vegetation and materials that will stabilize the site, and when they go in and are tended.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stormwater measures with dimensions, peak flows after development, and computations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A Wisconsin professional engineer's certification of the computations, designs and final construction.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Two copies of the plan, for the building inspector.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A narrative of the work, its sequence, the temporary controls, the guiding principles and final stabilization.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A site map at 60 ft per inch or closer, with contours no more than 2 ft apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The ground, buildings, vegetation, drainage, roads and waters on or next to the lot, against its property lines.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Drainage patterns and approximate slopes after grading.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Interim and permanent stabilization, with a schedule, saving vegetation where possible.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Name, address, e-mail and daytime phone of whoever installs and maintains the controls.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Underground utility runs and the ground near them, with the total length and the length in open cut.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Whatever else the state's one- and two-family code (§ 101.653) asks for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Whatever else the building inspector asks for.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the plan meets the guiding principles of 105-7(b), and controls sediment until the site is stable.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Names and addresses of the owner or developer and the consultant, the principal contact, and the start and end dates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A description of the site and the work, with the limits of disturbance on a USGS 7.5-minute map.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The sequence from clearing to restoration, with dates, time of exposure, controls and permanent vegetation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The area of the site, and the area to be disturbed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The runoff coefficient before and after construction, with any calculations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Calculations showing that no more than 5 tons of sediment per acre per year leave the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Existing data on the surface soil and the subsoil.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Depth to groundwater, from NRCS soil data where there is any.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The name of the receiving water on the USGS map.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Structures that divert, store or limit runoff, on upland soil unless the village engineer approves otherwise in writing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How overland flow is managed, where outfall controls do not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How sediment in channelized flow is trapped.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the work is staged to limit bare ground.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How inlets downslope are protected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How tracking is kept to a minimum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How sediment off the site is cleaned up.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How building and waste materials are disposed of.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How drainage ways are stabilized.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How stockpiles are kept from eroding.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How soon after final grading the permanent cover goes in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How dust is kept to a minimum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Devices that slow the flow at discharge points and along outfall channels.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A statement stamped and signed by a Wisconsin professional engineer, who approves the designs, has read the chapter and believes that the plan meets it.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
