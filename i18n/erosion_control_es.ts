<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
 <context>
  <name>ErosionControl</name>
  <message>
   <location filename="../ui/designer/check_page.py" />
   <source>Met, or not applicable</source>
   <translation>Cumple, o no aplica</translation>
  </message>
  <message>
   <location filename="../ui/designer/check_page.py" />
   <source>Questions in words</source>
   <translation>Preguntas por escrito</translation>
  </message>
  <message>
   <location filename="../ui/designer/check_page.py" />
   <source>Measured</source>
   <translation>Medido</translation>
  </message>
  <message>
   <location filename="../ui/designer/check_page.py" />
   <source>Limit</source>
   <translation>Límite</translation>
  </message>
  <message>
   <location filename="../ui/designer/check_page.py" />
   <source>Remedy</source>
   <translation>Solución</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>PDF (*.pdf)</source>
   <translation>PDF (*.pdf)</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>CSV (*.csv)</source>
   <translation>CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Left for the village to fill in.</source>
   <translation>Lo completa el municipio.</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Missing: {missing}. To confirm: {open}.</source>
   <translation>Faltan: {missing}. Por confirmar: {open}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Your own words, for the sheets and the checklist</source>
   <translation>Su propio texto, para las láminas y la lista de requisitos</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Your own words, for the checklist</source>
   <translation>Su propio texto, para la lista de requisitos</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Note</source>
   <translation>Nota</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Why it does not apply</source>
   <translation>Por qué no aplica</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>'Not applicable' counts only with a reason.</source>
   <translation>'No aplica' solo cuenta si se indica el motivo.</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Where it is provided</source>
   <translation>Dónde se aporta</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>The plan does not hold all of this, so say where it is provided.</source>
   <translation>El plan no contiene todo esto; indique dónde se aporta.</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>This takes your judgement. Choose 'Provided' once you are satisfied.</source>
   <translation>Esto requiere su criterio. Elija 'Aportado' cuando esté conforme.</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Export the Checklist</source>
   <translation>Exportar la lista de requisitos</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>More</source>
   <translation>Más</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Pick a layer…</source>
   <translation>Elegir una capa…</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>Draw it</source>
   <translation>Dibujar</translation>
  </message>
  <message>
   <location filename="../ui/designer/checklist_page.py" />
   <source>There are none here</source>
   <translation>Aquí no hay</translation>
  </message>
  <message>
   <location filename="../ui/designer/details.py" />
   <source>Replace the schedule that is here?</source>
   <translation>¿Reemplazar el cronograma actual?</translation>
  </message>
  <message>
   <location filename="../ui/designer/details.py" />
   <source>Spreadsheets (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;All files (*)</source>
   <translation>Hojas de cálculo (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;Todos los archivos (*)</translation>
  </message>
  <message>
   <location filename="../ui/designer/details.py" />
   <source>Import a Schedule</source>
   <translation>Importar un cronograma</translation>
  </message>
  <message>
   <location filename="../ui/designer/details.py" />
   <source>Detection settings, which every report prints</source>
   <translation>Ajustes de detección, que figuran en cada informe</translation>
  </message>
  <message>
   <location filename="../ui/designer/fix_bar.py" />
   <source>Fix: {what}</source>
   <translation>Corregir: {what}</translation>
  </message>
  <message>
   <location filename="../ui/designer/fix_bar.py" />
   <source>Find a fix</source>
   <translation>Buscar una corrección</translation>
  </message>
  <message>
   <location filename="../ui/designer/fix_bar.py" />
   <source>No small edit mends this without a new failure. See its remedy.</source>
   <translation>Ningún cambio pequeño lo corrige sin causar otro incumplimiento. Vea su remedio.</translation>
  </message>
  <message>
   <location filename="../ui/designer/fix_bar.py" />
   <source>Trying fixes</source>
   <translation>Probando correcciones</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>From the grading</source>
   <translation>A partir de la nivelación</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Restored to grade</source>
   <translation>Restituido a su nivel</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Not known</source>
   <translation>No se sabe</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>None here</source>
   <translation>No hay</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>All here</source>
   <translation>Está todo</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>The project seems to have: {layers}.</source>
   <translation>El proyecto parece tener: {layers}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>{what}: remove it from the plan?</source>
   <translation>{what}: ¿quitar del plan?</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Site features</source>
   <translation>Elementos del sitio</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Accept all that are proposed</source>
   <translation>Aceptar todos los propuestos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Remove all that are proposed</source>
   <translation>Quitar todos los propuestos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Proposing controls</source>
   <translation>Proponiendo controles</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Remove every control and pile that is still marked as proposed, edited or not?</source>
   <translation>¿Quitar todos los controles y acopios que siguen marcados como propuestos, se hayan editado o no?</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Accepted: {count}.</source>
   <translation>Aceptados: {count}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Removed: {count}.</source>
   <translation>Quitados: {count}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Save the plan's edits first?</source>
   <translation>¿Guardar primero las ediciones del plan?</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Incomplete</source>
   <translation>Datos incompletos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>feature</source>
   <translation>objeto</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>features</source>
   <translation>objetos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Given</source>
   <translation>Con datos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>None</source>
   <translation>No hay</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Not drawn</source>
   <translation>Sin dibujar</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Not given</source>
   <translation>Sin datos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Proposed Controls</source>
   <translation>Controles propuestos</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Left to you</source>
   <translation>Queda a su cargo</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Proposed</source>
   <translation>Propuesto</translation>
  </message>
  <message>
   <location filename="../ui/designer/layers_page.py" />
   <source>Nothing more is needed, or fits.</source>
   <translation>No hace falta nada más, o no cabe.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Tick as good each BMP that was repaired.</source>
   <translation>Marque en buen estado cada BMP que se reparó.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Tick those that were given more time, or none for all.</source>
   <translation>Marque las que recibieron más plazo, o ninguna si fueron todas.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Tick as good each stockpile that was begun or worked, if any.</source>
   <translation>Marque en buen estado cada acopio que se inició o se trabajó, si hubo alguno.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Tick as good each stockpile that was stabilized.</source>
   <translation>Marque en buen estado cada acopio que se estabilizó.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Tick the condition of each BMP that you looked at.</source>
   <translation>Marque el estado de cada BMP que examinó.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>The last day that the village allows</source>
   <translation>El último día que permite el municipio</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>The permit's last day, if known</source>
   <translation>El último día del permiso, si se conoce</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Its last day, if it took several</source>
   <translation>Su último día, si duró varios</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Correct Entry {number}</source>
   <translation>Corregir la entrada {number}</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Discard this entry?</source>
   <translation>¿Desea descartar esta entrada?</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Repaired &amp;off-site</source>
   <translation>Reparado f&amp;uera del sitio</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>What was cleaned up or repaired off the site</source>
   <translation>Qué se limpió o reparó fuera del sitio</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Photos (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp)</source>
   <translation>Fotos (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp)</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Add Photos</source>
   <translation>Añadir fotos</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Save again to put what you typed in its place.</source>
   <translation>Guarde de nuevo para poner en su lugar lo que escribió.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>BMP</source>
   <translation>BMP</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Last logged</source>
   <translation>Última anotación</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Remark</source>
   <translation>Observación</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Condition of each BMP</source>
   <translation>Estado de cada BMP</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>'{tag}' has a remark but no condition: tick one.</source>
   <translation>'{tag}' tiene una observación, pero no un estado: marque uno.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Photos</source>
   <translation>Fotos</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_entry.py" />
   <source>Double-click a photo to give it a caption.</source>
   <translation>Haga doble clic en una foto para ponerle un pie de foto.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>off-site damage</source>
   <translation>daños fuera del sitio</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Log each inspection and repair here, as 105-8(e) asks.</source>
   <translation>Anote aquí cada inspección y reparación, como pide 105-8(e).</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>To repair: {tags}.</source>
   <translation>Por reparar: {tags}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>withdrawn</source>
   <translation>retirada</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>corrected</source>
   <translation>corregida</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>The entry stays in the log, struck out. Why is it withdrawn?</source>
   <translation>La entrada queda en la bitácora, tachada. ¿Por qué se retira?</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Withdraw</source>
   <translation>Retirar</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Print to a File</source>
   <translation>Imprimir en un archivo</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Printing</source>
   <translation>Imprimiendo</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Tables (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;All files (*)</source>
   <translation>Tablas (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;Todos los archivos (*)</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Export the Table</source>
   <translation>Exportar la tabla</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Export the Calendar</source>
   <translation>Exportar el calendario</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>iCalendar (*.ics)</source>
   <translation>iCalendar (*.ics)</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>The file '{name}' ({parameter})</source>
   <translation>El archivo '{name}' ({parameter})</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Working out what is due…</source>
   <translation>Calculando los vencimientos…</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>Working out what is due</source>
   <translation>Calculando los vencimientos</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>{status}: {count}</source>
   <translation>{status}: {count}</translation>
  </message>
  <message>
   <location filename="../ui/designer/log_page.py" />
   <source>{what}, {clause}. {basis}</source>
   <translation>{what}, {clause}. {basis}</translation>
  </message>
  <message>
   <location filename="../ui/designer/map_editing.py" />
   <source>The plan's proposed grade counts instead of these features: remove it to use them.</source>
   <translation>Cuenta el terreno propuesto del plan en lugar de estos elementos: quítelo para usarlos.</translation>
  </message>
  <message>
   <location filename="../ui/designer/map_editing.py" />
   <source>Click on the map to draw, and right-click to finish.</source>
   <translation>Haga clic en el mapa para dibujar y clic derecho para terminar.</translation>
  </message>
  <message>
   <location filename="../ui/designer/map_editing.py" />
   <source>That layer cannot be edited: make the plan writable, and open it again.</source>
   <translation>Esa capa no se puede editar: dé permiso de escritura al plan y vuelva a abrirlo.</translation>
  </message>
  <message>
   <location filename="../ui/designer/pick_layers.py" />
   <source>{what}: choose a layer, or untick it.</source>
   <translation>{what}: elija una capa o desmarque la casilla.</translation>
  </message>
  <message>
   <location filename="../ui/designer/pick_layers.py" />
   <source>Copying into the plan</source>
   <translation>Copiando al plan</translation>
  </message>
  <message>
   <location filename="../ui/designer/pick_layers.py" />
   <source>Add another layer</source>
   <translation>Añadir otra capa</translation>
  </message>
  <message>
   <location filename="../ui/designer/pick_layers.py" />
   <source>Add a File</source>
   <translation>Añadir un archivo</translation>
  </message>
  <message>
   <location filename="../ui/designer/pick_layers.py" />
   <source>These {count} features will together be the site.</source>
   <translation>Estos {count} objetos formarán juntos el sitio.</translation>
  </message>
  <message>
   <location filename="../ui/designer/plan_page.py" />
   <source>GeoPackage (*.gpkg)</source>
   <translation>GeoPackage (*.gpkg)</translation>
  </message>
  <message>
   <location filename="../ui/designer/plan_page.py" />
   <source>Open a Plan</source>
   <translation>Abrir un plan</translation>
  </message>
  <message>
   <location filename="../ui/designer/plan_page.py" />
   <source>not stated</source>
   <translation>sin indicar</translation>
  </message>
  <message>
   <location filename="../ui/designer/plan_page.py" />
   <source>Making the sample site</source>
   <translation>Creando el sitio de ejemplo</translation>
  </message>
  <message>
   <location filename="../ui/designer/plan_page.py" />
   <source>Making the plan</source>
   <translation>Creando el plan</translation>
  </message>
  <message>
   <location filename="../ui/designer/plan_page.py" />
   <source>There is no site: add a layer of its boundary to the project.</source>
   <translation>No hay sitio: añada al proyecto una capa con su lindero.</translation>
  </message>
  <message>
   <location filename="../ui/designer/quantities.py" />
   <source>{number}, assumed</source>
   <translation>{number}, supuesto</translation>
  </message>
  <message>
   <location filename="../ui/designer/quantities.py" />
   <source>Unit price of {item}</source>
   <translation>Precio unitario de {item}</translation>
  </message>
  <message>
   <location filename="../ui/designer/quantities.py" />
   <source>Toward the financial guarantee of {clause}: {dollars}</source>
   <translation>Para la garantía financiera de {clause}: {dollars}</translation>
  </message>
  <message>
   <location filename="../ui/designer/quantities.py" />
   <source>no prices</source>
   <translation>sin precios</translation>
  </message>
  <message>
   <location filename="../ui/designer/quantities.py" />
   <source>Excel workbook (*.xlsx)</source>
   <translation>Libro de Excel (*.xlsx)</translation>
  </message>
  <message>
   <location filename="../ui/designer/quantities.py" />
   <source>Export the Quantities</source>
   <translation>Exportar las cantidades</translation>
  </message>
  <message>
   <location filename="../ui/designer/record_table.py" />
   <source>YYYY-MM-DD</source>
   <translation>AAAA-MM-DD</translation>
  </message>
  <message>
   <location filename="../ui/designer/session.py" />
   <source>Check of {name}</source>
   <translation>Verificación de {name}</translation>
  </message>
  <message>
   <location filename="../ui/designer/session.py" />
   <source>Checking the plan</source>
   <translation>Verificando el plan</translation>
  </message>
  <message>
   <location filename="../ui/designer/session.py" />
   <source>Discard your changes?</source>
   <translation>¿Descartar los cambios?</translation>
  </message>
  <message>
   <location filename="../ui/designer/settings_page.py" />
   <source>Rule sets (*.toml)</source>
   <translation>Normativas (*.toml)</translation>
  </message>
  <message>
   <location filename="../ui/designer/settings_page.py" />
   <source>In use: {name}.</source>
   <translation>En uso: {name}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/settings_page.py" />
   <source>The plan now has these settings, and is checked under {rules}.</source>
   <translation>El plan ya tiene estos ajustes y se verifica según {rules}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>The submittal is made from the saved plan. Save your edits?</source>
   <translation>La entrega se prepara con el plan guardado. ¿Guardar sus ediciones?</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Word (*.docx);;OpenDocument (*.odt)</source>
   <translation>Word (*.docx);;OpenDocument (*.odt)</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Write the Narrative</source>
   <translation>Redactar la memoria descriptiva</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Replace '{file}' too?</source>
   <translation>¿Desea reemplazar también '{file}'?</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Wrote '{file}' and its PDF. Highlighted blanks left to fill in: {count}.</source>
   <translation>Se escribieron '{file}' y su PDF. Espacios resaltados por completar: {count}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Writing the narrative</source>
   <translation>Redactando la memoria descriptiva</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Export the Sheets</source>
   <translation>Exportar las láminas</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Closest that fits</source>
   <translation>La mayor que quepa</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Automatic</source>
   <translation>Automático</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>{number} ft</source>
   <translation>{number} pies</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Drafting the sheets</source>
   <translation>Dibujando las láminas</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Tick a map to preview it.</source>
   <translation>Marque un plano para ver su vista previa.</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>{sheets} at 1" = {scale}', with {interval} ft contours.</source>
   <translation>{sheets} a 1" = {scale}', con curvas de nivel cada {interval}'.</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>sheet</source>
   <translation>lámina</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>sheets</source>
   <translation>láminas</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>The sheets have no file: choose where to save them.</source>
   <translation>Las láminas no tienen archivo: elija dónde guardarlas.</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Replace {files}?</source>
   <translation>¿Desea reemplazar {files}?</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Export the Submittal</source>
   <translation>Exportar la entrega</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>&amp;Folder</source>
   <translation>Ca&amp;rpeta</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>The submittal has no folder: choose where to save it.</source>
   <translation>La entrega no tiene carpeta: elija dónde guardarla.</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Replace the submittal in '{folder}'?</source>
   <translation>¿Desea reemplazar la entrega que hay en '{folder}'?</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Making the submittal</source>
   <translation>Preparando la entrega</translation>
  </message>
  <message>
   <location filename="../ui/designer/sheets_page.py" />
   <source>Wrote the submittal to '{folder}'. Open points on its contents page: {count}.</source>
   <translation>Se guardó la entrega en '{folder}'. Puntos pendientes en su índice: {count}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>Chart of the sediment discharge</source>
   <translation>Gráfico de la descarga de sedimento</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>Every area</source>
   <translation>Todas las áreas</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>The county's</source>
   <translation>Según el condado</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>The soils'</source>
   <translation>Según los suelos</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>Each row holds until the next, and counts as far as the plan bears it out.</source>
   <translation>Cada fila rige hasta la siguiente, y cuenta en la medida en que el plan la respalda.</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>These periods follow the construction schedule and the drawing.</source>
   <translation>Estos períodos se derivan del cronograma de obra y del dibujo.</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>Discard the rows that were typed?</source>
   <translation>¿Descartar las filas escritas?</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>The county's depths are used.</source>
   <translation>Se usan las precipitaciones del condado.</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>The 2-, 10- and 100-year depths are {depths} in ({source}).</source>
   <translation>Las precipitaciones de 2, 10 y 100 años son de {depths} pulg ({source}).</translation>
  </message>
  <message>
   <location filename="../ui/designer/soil_loss.py" />
   <source>The slopes will be found again when you save.</source>
   <translation>Las laderas se buscarán de nuevo al guardar.</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>not known</source>
   <translation>se desconoce</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>Stage {number} of {count}: {name}</source>
   <translation>Etapa {number} de {count}: {name}</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>Bare: {bare}. Uncaught: {uncaught}.</source>
   <translation>Desnudo: {bare}. Sin captar: {uncaught}.</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>Tons that leave the site: not known.</source>
   <translation>Toneladas que salen del sitio: se desconocen.</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>Tons leaving: {stage} in this stage, {so_far} so far.</source>
   <translation>Toneladas que salen: {stage} en esta etapa, {so_far} hasta la fecha.</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>Runoff passes no control, {area}</source>
   <translation>La escorrentía no pasa por ningún control, {area}</translation>
  </message>
  <message>
   <location filename="../ui/designer/time_slider.py" />
   <source>Pipe in service</source>
   <translation>Tubería en servicio</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Check</source>
   <translation>Verificar</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Soil loss…</source>
   <translation>Pérdida de suelo…</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>The schedule of cover, and the sediment that it lets off the site.</source>
   <translation>El cronograma de cobertura y el sedimento que deja salir del sitio.</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Open the report</source>
   <translation>Abrir el informe</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>The plan has changed since this check. Press Check again.</source>
   <translation>El plan cambió desde esta verificación. Vuelva a presionar Verificar.</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Findings</source>
   <translation>Hallazgos</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>The finding</source>
   <translation>El hallazgo</translation>
  </message>
  <message>
   <location filename="../ui/forms/check_page.ui" />
   <source>Check measures the disturbed area, earthwork, setbacks, slopes, drainage, peak flows and soil loss, and says whether a permit is required.</source>
   <translation>Verificar mide el área alterada, el movimiento de tierras, los retiros, los taludes, el drenaje, los caudales pico y la pérdida de suelo, e indica si se requiere permiso.</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Checklist</source>
   <translation>Requisitos</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>The plan has changed since this check.</source>
   <translation>El plan cambió desde esta verificación.</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Chec&amp;k again</source>
   <translation>&amp;Verificar de nuevo</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>This plan does not need this section.</source>
   <translation>Este plan no necesita esta sección.</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Clause</source>
   <translation>Cláusula</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Requirement</source>
   <translation>Requisito</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>What the plan holds</source>
   <translation>Qué contiene el plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Sheet</source>
   <translation>Lámina</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Applicant</source>
   <translation>Solicitante</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Reviewer</source>
   <translation>Revisor</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Your statement</source>
   <translation>Su declaración</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Not ans&amp;wered</source>
   <translation>&amp;Sin responder</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>&amp;Provided</source>
   <translation>&amp;Aportado</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>&amp;Not applicable</source>
   <translation>&amp;No aplica</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Export &amp;as PDF…</source>
   <translation>Exportar a &amp;PDF…</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist.ui" />
   <source>Export as CS&amp;V…</source>
   <translation>Exportar a &amp;CSV…</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>What the data prove is filled in. What needs a person is left for you to answer.</source>
   <translation>Lo que los datos demuestran ya está completado. Lo que requiere a una persona queda para que usted lo responda.</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>This is a one- or two-family home</source>
   <translation>Es una vivienda unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>A small one needs only the short plan of 105-9(a).</source>
   <translation>Una pequeña solo necesita el plan abreviado de 105-9(a).</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Open the checklist…</source>
   <translation>Abrir la lista de requisitos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Sections of the checklist</source>
   <translation>Secciones de la lista de requisitos</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Section</source>
   <translation>Sección</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>Missing</source>
   <translation>Falta</translation>
  </message>
  <message>
   <location filename="../ui/forms/checklist_page.ui" />
   <source>To confirm</source>
   <translation>Por confirmar</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Project Details</source>
   <translation>Datos del proyecto</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Project</source>
   <translation>Proyecto</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Contacts</source>
   <translation>Contactos</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Schedule</source>
   <translation>Cronograma</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>&amp;Import...</source>
   <translation>&amp;Importar...</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Add the &amp;usual steps</source>
   <translation>Añadir los pasos &amp;habituales</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Start &amp;date</source>
   <translation>&amp;Fecha de inicio</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>&amp;Typical schedule</source>
   <translation>Cronograma &amp;típico</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>This schedule is assumed, and every document says so. Edit it, or confirm it as the job's own.</source>
   <translation>Este cronograma es supuesto, y así lo dicen todos los documentos. Edítelo, o confírmelo como el de la obra.</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>C&amp;onfirm</source>
   <translation>C&amp;onfirmar</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Sources</source>
   <translation>Fuentes</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>The sheets must name the source of every layer. A date may be a day, a month or a year.</source>
   <translation>Las láminas deben citar la fuente de cada capa. La fecha puede ser un día, un mes o un año.</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Revisions</source>
   <translation>Revisiones</translation>
  </message>
  <message>
   <location filename="../ui/forms/details.ui" />
   <source>Permit questions</source>
   <translation>Preguntas del permiso</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Paper</source>
   <translation>&amp;Papel</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Scale</source>
   <translation>E&amp;scala</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Contours</source>
   <translation>&amp;Curvas de nivel</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Maps</source>
   <translation>Planos</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>P&amp;DF</source>
   <translation>P&amp;DF</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Linework as D&amp;XF too</source>
   <translation>También el dibujo en D&amp;XF</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>P&amp;rices in the spreadsheet</source>
   <translation>Precios en la &amp;hoja de cálculo</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Print si&amp;ze</source>
   <translation>&amp;Tamaño real</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Preview</source>
   <translation>Vista previa</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>Open as a &amp;layout</source>
   <translation>&amp;Abrir como composición</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>To adjust the sheets by hand in QGIS's layout designer.</source>
   <translation>Para ajustar las láminas a mano en el diseñador de composiciones de QGIS.</translation>
  </message>
  <message>
   <location filename="../ui/forms/export.ui" />
   <source>&amp;Export</source>
   <translation>&amp;Exportar</translation>
  </message>
  <message>
   <location filename="../ui/forms/fix_bar.ui" />
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <location filename="../ui/forms/fix_bar.ui" />
   <source>Takes back the last fix, and checks the plan again.</source>
   <translation>Revierte la última corrección y vuelve a comprobar el plan.</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Import Files</source>
   <translation>Importar archivos</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Add &amp;files…</source>
   <translation>Añadir &amp;archivos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Add a fol&amp;der…</source>
   <translation>Añadir una carp&amp;eta…</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Or drop them here: LandXML, DXF, survey points, lidar tiles, a soil survey and agency layers, loose or zipped.</source>
   <translation>O suéltelos aquí: LandXML, DXF, puntos topográficos, teselas lidar, un estudio de suelos y capas de agencias, sueltos o en zip.</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>What the files hold</source>
   <translation>Qué contienen los archivos</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Found</source>
   <translation>Encontrado</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Holds</source>
   <translation>Contiene</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Use as</source>
   <translation>Usar como</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>&amp;County</source>
   <translation>&amp;Condado</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>&amp;Elevations in</source>
   <translation>&amp;Cotas en</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>For files that do not declare it.</source>
   <translation>Para los archivos que no lo declaran.</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Coordinate system</source>
   <translation>Sistema de coordenadas</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Systems that f&amp;it</source>
   <translation>&amp;Sistemas que encajan</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>C&amp;RS</source>
   <translation>S&amp;RC</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>Project &amp;name</source>
   <translation>&amp;Nombre del proyecto</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>For the sheets' title block</source>
   <translation>Para el cajetín de las láminas</translation>
  </message>
  <message>
   <location filename="../ui/forms/import_files.ui" />
   <source>&amp;Plan file</source>
   <translation>Archivo del &amp;plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Import files…</source>
   <translation>Importar archivos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>LandXML, DXF, survey points, lidar, soils and agency layers, as they come.</source>
   <translation>LandXML, DXF, puntos topográficos, lidar, suelos y capas de agencias, tal como llegan.</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Pick layers…</source>
   <translation>Elegir capas…</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Draw</source>
   <translation>Dibujar</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Propose controls</source>
   <translation>Proponer controles</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Drafts the controls that the plan lacks. What you drew stays.</source>
   <translation>Traza un borrador de los controles que le faltan al plan. Lo que usted dibujó se conserva.</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Layers of the plan</source>
   <translation>Capas del plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Layer</source>
   <translation>Capa</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>In the plan</source>
   <translation>En el plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Pick…</source>
   <translation>Elegir…</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Copy one of the project's layers into the plan.</source>
   <translation>Copiar al plan una de las capas del proyecto.</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Table</source>
   <translation>Tabla</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Edit its attributes.</source>
   <translation>Editar sus atributos.</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>State that there are none on or near the site.</source>
   <translation>Declarar que no hay en el sitio ni cerca de él.</translation>
  </message>
  <message>
   <location filename="../ui/forms/layers_page.ui" />
   <source>Sources and dates…</source>
   <translation>Fuentes y fechas…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Add to the Erosion Control Log</source>
   <translation>Añadir a la bitácora de control de erosión</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Entry</source>
   <translation>&amp;Entrada</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Date</source>
   <translation>&amp;Fecha</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>yyyy-MM-dd</source>
   <translation>yyyy-MM-dd</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Time</source>
   <translation>&amp;Hora</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>14:30</source>
   <translation>14:30</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Name</source>
   <translation>&amp;Nombre</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Who inspected, or did the work</source>
   <translation>Quién inspeccionó o hizo el trabajo</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Phase of construction</source>
   <translation>Fa&amp;se de construcción</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Activity</source>
   <translation>&amp;Actividad</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Until</source>
   <translation>Has&amp;ta</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>2027-04-30</source>
   <translation>2027-04-30</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Perennial &amp;cover</source>
   <translation>&amp;Cobertura perenne</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Not judged</source>
   <translation>Sin evaluar</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source> %</source>
   <translation> %</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>The rest are &amp;good</source>
   <translation>Las demás están &amp;bien</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Ticks those that are blank, unless they were last logged as anything but good.</source>
   <translation>Marca las que están en blanco, salvo que su última anotación no fuera de buen estado.</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Off-site damage</source>
   <translation>&amp;Daños fuera del sitio</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Siltation or erosion on roads, drainage ways or other land. Blank if none.</source>
   <translation>Sedimentación o erosión en vías, cauces de drenaje u otros terrenos. En blanco si no hay.</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Notes: what was found or done</source>
   <translation>Notas: qué se encontró o se hizo</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Notes</source>
   <translation>Notas</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Add p&amp;hotos…</source>
   <translation>Añadir f&amp;otos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>Remove photo</source>
   <translation>Quitar foto</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_entry.ui" />
   <source>&amp;Reason for the correction</source>
   <translation>&amp;Motivo de la corrección</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Add…</source>
   <translation>Añadir…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Log an inspection, a repair or another event.</source>
   <translation>Anotar una inspección, una reparación u otro suceso.</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Correct…</source>
   <translation>Corregir…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>The earlier version stays in the log.</source>
   <translation>La versión anterior queda en la bitácora.</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Withdraw…</source>
   <translation>Retirar…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>The entry stays in the log, struck out.</source>
   <translation>La entrada queda en la bitácora, tachada.</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Entries of the log</source>
   <translation>Entradas de la bitácora</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>No.</source>
   <translation>N.º</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Date</source>
   <translation>Fecha</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Entry</source>
   <translation>Entrada</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>The entry, and its corrections</source>
   <translation>La entrada y sus correcciones</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Print the log…</source>
   <translation>Imprimir la bitácora…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Field form…</source>
   <translation>Formulario de campo…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>A blank form that lists the BMPs, with a key map.</source>
   <translation>Un formulario en blanco que enumera las BMP, con un plano guía.</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>What is due…</source>
   <translation>Vencimientos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/log_page.ui" />
   <source>Inspections, repairs and deadlines, from the log, the schedule and the rain.</source>
   <translation>Inspecciones, reparaciones y plazos, según la bitácora, el cronograma y la lluvia.</translation>
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>New Plan</source>
   <translation>Nuevo plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>&amp;Site boundary</source>
   <translation>&amp;Lindero del sitio</translation>
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>Selected &amp;features only</source>
   <translation>Objetos &amp;seleccionados solamente</translation>
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>A new one- or two-family &amp;home</source>
   <translation>&amp;Vivienda nueva unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../ui/forms/new_plan.ui" />
   <source>The surfaces and the other layers come next.</source>
   <translation>Las superficies y las demás capas se eligen después.</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>What Is Due</source>
   <translation>Vencimientos</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>&amp;As of</source>
   <translation>&amp;A fecha de</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Daily &amp;rain</source>
   <translation>&amp;Lluvia diaria</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>&amp;Unit</source>
   <translation>&amp;Unidad</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>&amp;Station</source>
   <translation>&amp;Estación</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Optional</source>
   <translation>Opcional</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Show what is &amp;done</source>
   <translation>Mostrar lo ya &amp;hecho</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Duties</source>
   <translation>Obligaciones</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Status</source>
   <translation>Estado</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Due</source>
   <translation>Por vencer</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>What</source>
   <translation>Qué</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Who</source>
   <translation>Quién</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Done</source>
   <translation>Hecho</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Basis</source>
   <translation>Base de cálculo</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Export the &amp;table…</source>
   <translation>Exportar la &amp;tabla…</translation>
  </message>
  <message>
   <location filename="../ui/forms/obligations.ui" />
   <source>Export the &amp;calendar…</source>
   <translation>Exportar el &amp;calendario…</translation>
  </message>
  <message>
   <location filename="../ui/forms/panel.ui" />
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <location filename="../ui/forms/panel.ui" />
   <source>Save edits</source>
   <translation>Guardar ediciones</translation>
  </message>
  <message>
   <location filename="../ui/forms/panel.ui" />
   <source>Save your edits to the plan's layers.</source>
   <translation>Guarda sus ediciones de las capas del plan.</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Pick Layers</source>
   <translation>Elegir capas</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Each ticked layer is copied into the plan, in place of what the plan holds for it. The layer itself is not changed.</source>
   <translation>Cada capa marcada se copia al plan y reemplaza lo que este contenga en su lugar. La capa original no cambia.</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Unit of the &amp;existing elevations</source>
   <translation>Unidad de las cotas &amp;existentes</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Unit of the &amp;proposed elevations</source>
   <translation>Unidad de las cotas &amp;propuestas</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>&amp;Selected features only, where a layer has any</source>
   <translation>&amp;Solo los objetos seleccionados, si la capa los tiene</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>&amp;Download the USGS map from the USGS's tile service</source>
   <translation>&amp;Descargar el mapa del USGS desde su servicio de teselas</translation>
  </message>
  <message>
   <location filename="../ui/forms/pick_layers.ui" />
   <source>Add a &amp;file to the project…</source>
   <translation>Añadir un &amp;archivo al proyecto…</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>A plan file holds everything that goes to the village: the layers, the existing and proposed grade, the controls, the schedule and your answers.</source>
   <translation>Un archivo de plan contiene todo lo que se entrega al municipio: las capas, el terreno existente y el propuesto, los controles, el cronograma y sus respuestas.</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Open sample site</source>
   <translation>Abrir sitio de ejemplo</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>New plan from a layer…</source>
   <translation>Nuevo plan desde una capa…</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>New plan from files…</source>
   <translation>Nuevo plan desde archivos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>This plan</source>
   <translation>Este plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Project details…</source>
   <translation>Datos del proyecto…</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Schedule…</source>
   <translation>Cronograma…</translation>
  </message>
  <message>
   <location filename="../ui/forms/plan_page.ui" />
   <source>Show it on the map</source>
   <translation>Mostrarlo en el mapa</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Quantities and Prices</source>
   <translation>Cantidades y precios</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>&amp;Depth of the existing topsoil (in)</source>
   <translation>&amp;Espesor de la tierra vegetal existente (pulg)</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Quantities</source>
   <translation>Cantidades</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Item</source>
   <translation>Requisito</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Quantity</source>
   <translation>Cantidad</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Unit price ($)</source>
   <translation>Precio unitario ($)</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Amount</source>
   <translation>Importe</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>Prices are optional. They are kept in the plan file, and are never on the sheets. Enter 0 for an item that another one pays for.</source>
   <translation>Los precios son opcionales. Se guardan en el archivo del plan y nunca figuran en las láminas. Ingrese 0 en una partida cuyo pago se incluye en otra.</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>&amp;Export…</source>
   <translation>E&amp;xportar…</translation>
  </message>
  <message>
   <location filename="../ui/forms/quantities.ui" />
   <source>C&amp;lear the prices</source>
   <translation>&amp;Borrar los precios</translation>
  </message>
  <message>
   <location filename="../ui/forms/records.ui" />
   <source>&amp;Add</source>
   <translation>&amp;Añadir</translation>
  </message>
  <message>
   <location filename="../ui/forms/records.ui" />
   <source>&amp;Remove</source>
   <translation>&amp;Quitar</translation>
  </message>
  <message>
   <location filename="../ui/forms/records.ui" />
   <source>Move u&amp;p</source>
   <translation>&amp;Subir</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Each new plan starts with these.</source>
   <translation>Cada plan nuevo empieza con estos datos.</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Your firm</source>
   <translation>Su empresa</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>The village</source>
   <translation>El municipio</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Village</source>
   <translation>Municipio</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>County</source>
   <translation>Condado</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Rule set</source>
   <translation>Normativa</translation>
  </message>
  <message>
   <location filename="../ui/forms/settings_page.ui" />
   <source>Apply to the open plan</source>
   <translation>Aplicar al plan abierto</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>The sheets are drafted to scale from the plan, with the seal left empty.</source>
   <translation>Las láminas se dibujan a escala a partir del plan, con el sello en blanco.</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Preview and export…</source>
   <translation>Ver y exportar…</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Write the narrative…</source>
   <translation>Redactar la memoria…</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>For Word, and as a PDF. Your statements come from the checklist.</source>
   <translation>Para Word y en PDF. Sus declaraciones se toman de la lista de requisitos.</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Quantities and prices…</source>
   <translation>Cantidades y precios…</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Export submittal…</source>
   <translation>Exportar la entrega…</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>One folder with the sheets, narrative, calculations, checklist, quantities and plan file.</source>
   <translation>Una carpeta con las láminas, la memoria descriptiva, los cálculos, la lista de requisitos, las cantidades y el archivo del plan.</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Layouts in this project</source>
   <translation>Composiciones de este proyecto</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>A layout keeps your adjustments, and does not follow later changes to the plan.</source>
   <translation>Una composición conserva sus ajustes, pero no refleja los cambios posteriores del plan.</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Layout</source>
   <translation>Composición</translation>
  </message>
  <message>
   <location filename="../ui/forms/sheets_page.ui" />
   <source>Export as PDF…</source>
   <translation>Exportar a PDF…</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Soil Loss</source>
   <translation>Pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>&amp;Periods</source>
   <translation>&amp;Períodos</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>&amp;Type over these periods</source>
   <translation>&amp;Sobrescribir estos períodos</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>&amp;Go back to the derived periods</source>
   <translation>&amp;Volver a los períodos derivados</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>&amp;Methods</source>
   <translation>&amp;Métodos</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Rainfall erosivity, R</source>
   <translation>Erosividad de la lluvia, R</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Erosivity zone</source>
   <translation>Zona de erosividad</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Soil erodibility, K</source>
   <translation>Erodabilidad del suelo, K</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Slope factor, LS</source>
   <translation>Factor topográfico, LS</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Deposition factor</source>
   <translation>Factor de deposición</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Rainfall distribution</source>
   <translation>Distribución de la lluvia</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>NOAA Atlas 14 file</source>
   <translation>Archivo de NOAA Atlas 14</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Use the county's depths</source>
   <translation>Usar las lluvias del condado</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>&amp;Explanation</source>
   <translation>&amp;Explicación</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>If the limit cannot be met, say why, for this site: 105-7(c)(2).</source>
   <translation>Si no se puede cumplir el límite, explique por qué en este sitio: 105-7(c)(2).</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Why the limit on sediment cannot be met</source>
   <translation>Por qué no se puede cumplir el límite de sedimento</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>Results</source>
   <translation>Resultados</translation>
  </message>
  <message>
   <location filename="../ui/forms/soil_loss.ui" />
   <source>I have checked, and &amp;confirm, the estimated and unverified factors</source>
   <translation>He verificado y con&amp;firmo los factores estimados y sin verificar</translation>
  </message>
  <message>
   <location filename="../ui/forms/time_slider.ui" />
   <source>Day of the job</source>
   <translation>Día de la obra</translation>
  </message>
  <message>
   <location filename="../ui/forms/time_slider.ui" />
   <source>The arrow keys move a day. Page Up and Page Down move a stage.</source>
   <translation>Las flechas mueven un día. Re Pág y Av Pág mueven una etapa.</translation>
  </message>
  <message>
   <location filename="../ui/forms/time_slider.ui" />
   <source>Map</source>
   <translation>Mapa</translation>
  </message>
  <message>
   <location filename="../ui/forms/time_slider.ui" />
   <source>Show this day on the map. Your layers are not changed.</source>
   <translation>Mostrar este día en el mapa. Sus capas no se modifican.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_checklist.ui" />
   <source>The application is</source>
   <translation>La solicitud tiene</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comment.ui" />
   <source>Comment</source>
   <translation>Comentario</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comment.ui" />
   <source>&amp;Subject</source>
   <translation>&amp;Asunto</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comment.ui" />
   <source>C&amp;lause</source>
   <translation>C&amp;láusula</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comment.ui" />
   <source>Co&amp;mment</source>
   <translation>Co&amp;mentario</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comment.ui" />
   <source>&amp;Remedy</source>
   <translation>&amp;Solución</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comment.ui" />
   <source>Mark it at the middle of the ma&amp;p</source>
   <translation>Marcarlo en el centro del ma&amp;pa</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Comments</source>
   <translation>Comentarios</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Your note on this comment</source>
   <translation>Su nota sobre este comentario</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Raise</source>
   <translation>Plantear</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Make it a numbered comment.</source>
   <translation>Convertirlo en un comentario numerado.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Waive…</source>
   <translation>Dispensar…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Close it</source>
   <translation>Cerrarlo</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Close this comment, or delete this ruling.</source>
   <translation>Cerrar este comentario o eliminar esta resolución.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Add a comment…</source>
   <translation>Añadir comentario…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_comments.ui" />
   <source>Add a condition…</source>
   <translation>Añadir condición…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_letter.ui" />
   <source>Decision</source>
   <translation>Decisión</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_letter.ui" />
   <source>Application no.</source>
   <translation>N.º de solicitud</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_letter.ui" />
   <source>Your own words, before the comments</source>
   <translation>Su propio texto, antes de los comentarios</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_letter.ui" />
   <source>Your own words, at the end</source>
   <translation>Su propio texto, al final</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_letter.ui" />
   <source>Write the letter</source>
   <translation>Redactar la carta</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_letter.ui" />
   <source>Records the decision, and writes an unsigned PDF and a copy to edit.</source>
   <translation>Registra la decisión y genera un PDF sin firmar y una copia para editar.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Sites</source>
   <translation>Sitios</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Site</source>
   <translation>Sitio</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Visit due</source>
   <translation>Visita pendiente</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Show on the map</source>
   <translation>Mostrar en el mapa</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Colours each site by the visit that it is owed.</source>
   <translation>Colorea cada sitio según la visita que se le debe.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Add a site…</source>
   <translation>Añadir un sitio…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>One that has made no application. Select its parcels on the map first.</source>
   <translation>Uno que no ha presentado solicitud. Seleccione primero sus parcelas en el mapa.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Next step</source>
   <translation>Siguiente paso</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>The steps that the ordinance allows now.</source>
   <translation>Los pasos que la ordenanza permite ahora.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>The selected entry stays in the history, beside its correction.</source>
   <translation>La entrada seleccionada queda en el historial, junto a su corrección.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Draft the notice</source>
   <translation>Redactar el aviso</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_permits.ui" />
   <source>Of the selected entry, for an official to sign.</source>
   <translation>De la entrada seleccionada, para que lo firme un funcionario.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_ruling.ui" />
   <source>&amp;Kind</source>
   <translation>&amp;Clase</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_ruling.ui" />
   <source>&amp;Limit</source>
   <translation>&amp;Límite</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_ruling.ui" />
   <source>Co&amp;ndition</source>
   <translation>Co&amp;ndición</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_ruling.ui" />
   <source>&amp;Who</source>
   <translation>&amp;Quién</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_ruling.ui" />
   <source>Wh&amp;y</source>
   <translation>&amp;Motivo</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Folder for reviews</source>
   <translation>Carpeta para las revisiones</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>The folder for the register, and for each review with its letters.</source>
   <translation>La carpeta para el registro y para cada revisión con sus cartas.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Closures</source>
   <translation>Días de cierre</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>The usual holidays</source>
   <translation>Los feriados habituales</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Show the register</source>
   <translation>Mostrar el registro</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Its layers in this project</source>
   <translation>Sus capas en este proyecto</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Unit of the elevations</source>
   <translation>Unidad de las cotas</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Measure on the village's existing grade</source>
   <translation>Medir sobre el terreno existente del municipio</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Letter</source>
   <translation>Carta</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Title</source>
   <translation>Cargo</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Letterhead</source>
   <translation>Membrete</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>The village's name, then its address</source>
   <translation>El nombre del municipio y luego su dirección</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Copy to edit</source>
   <translation>Copia editable</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Each letter and notice is written as a PDF, with a copy in this format.</source>
   <translation>Cada carta y cada aviso se escribe en PDF, con una copia en este formato.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_settings.ui" />
   <source>Tolerances and settings</source>
   <translation>Tolerancias y ajustes</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>Add a site</source>
   <translation>Añadir un sitio</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>Enters what is selected on the map as a site that has made no application.</source>
   <translation>Inscribe lo seleccionado en el mapa como un sitio que no ha presentado solicitud.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>&amp;Address</source>
   <translation>&amp;Dirección</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>&amp;Parcel number</source>
   <translation>Número de &amp;parcela</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>&amp;Responsible party</source>
   <translation>Parte &amp;responsable</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>The name and the address, a line each</source>
   <translation>El nombre y la dirección, cada uno en una línea</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_site.ui" />
   <source>background-color: #fbe3e0; color: #7a1410;</source>
   <translation>background-color: #fbe3e0; color: #7a1410;</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>Taken &amp;by</source>
   <translation>Realizado &amp;por</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>&amp;Title</source>
   <translation>&amp;Cargo</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>Legal &amp;ground</source>
   <translation>Motivo le&amp;gal</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>O&amp;f entry</source>
   <translation>De la &amp;entrada</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>O&amp;utcome</source>
   <translation>&amp;Resultado</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>&amp;Amount</source>
   <translation>&amp;Monto</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>$</source>
   <translation>$</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>&amp;Interest</source>
   <translation>&amp;Interés</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source> % a year</source>
   <translation> % anual</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>No rate stated</source>
   <translation>Tasa sin indicar</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>As the village board has authorized it.</source>
   <translation>Según lo haya autorizado la junta municipal.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>&amp;Why it is corrected</source>
   <translation>Por &amp;qué se corrige</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_step.ui" />
   <source>Withdraw the entry: it was made in error</source>
   <translation>Retirar la entrada: se hizo por error</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Plan file</source>
   <translation>Archivo del plan</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>From loose files…</source>
   <translation>De archivos sueltos…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Gathers them into a plan file first.</source>
   <translation>Primero las reúne en un archivo de plan.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Application</source>
   <translation>Solicitud</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Names its folder. For a resubmittal, pick the earlier application.</source>
   <translation>Da nombre a su carpeta. Para una nueva entrega, elija la solicitud anterior.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Received</source>
   <translation>Recibida</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Overlay</source>
   <translation>Superponer</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Summary</source>
   <translation>Resumen</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Figures and factors…</source>
   <translation>Cifras y factores…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Compare with an earlier plan…</source>
   <translation>Comparar con un plan anterior…</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_submittal.ui" />
   <source>Overlay measures the submittal again, over the village's layers and under its rules. The submittal is never changed.</source>
   <translation>Superponer vuelve a medir la entrega, sobre las capas del municipio y según su normativa. La entrega nunca se modifica.</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_terms.ui" />
   <source>Figures and Factors</source>
   <translation>Cifras y factores</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_terms.ui" />
   <source>As the application or the sheets state them</source>
   <translation>Tal como constan en la solicitud o las láminas</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_terms.ui" />
   <source>The village's rulings on the permit</source>
   <translation>Resoluciones del municipio sobre el permiso</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_terms.ui" />
   <source>&amp;Exemption accepted</source>
   <translation>&amp;Exención aceptada</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_terms.ui" />
   <source>Soil loss, for this submittal</source>
   <translation>Pérdida de suelo, para esta entrega</translation>
  </message>
  <message>
   <location filename="../ui/forms/village_terms.ui" />
   <source>The report's appendix lists them, with any that the applicant typed in. Until they are confirmed, a pass that rests on them needs judgement.</source>
   <translation>El apéndice del informe los enumera, con los que haya escrito el solicitante. Hasta que se confirmen, un cumplimiento que se base en ellos requiere criterio.</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>Reading the files</source>
   <translation>Leyendo los archivos</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>Importing the files</source>
   <translation>Importando los archivos</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>And {count} more that cannot be used.</source>
   <translation>Y {count} más que no se pueden usar.</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>None is stated in {files}. If in doubt, ask whoever made the file.</source>
   <translation>No se indica ninguno en {files}. En caso de duda, consulte a quien creó el archivo.</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>Choose one…</source>
   <translation>Elija uno…</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>None of Wisconsin's fits</source>
   <translation>Ninguno de los de Wisconsin encaja</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>{county} County</source>
   <translation>condado de {county}</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>Add Files</source>
   <translation>Añadir archivos</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>Add a Folder</source>
   <translation>Añadir una carpeta</translation>
  </message>
  <message>
   <location filename="../ui/import_files.py" />
   <source>Leave out</source>
   <translation>Omitir</translation>
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Erosion Control Panel</source>
   <translation>Panel de control de erosión</translation>
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Open Sample Site</source>
   <translation>Abrir sitio de ejemplo</translation>
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Review a Site…</source>
   <translation>Revisar un sitio…</translation>
  </message>
  <message>
   <location filename="../ui/menu.py" />
   <source>Review a Submittal</source>
   <translation>Revisar una entrega</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>{option} in 'Import a surface'</source>
   <translation>{option} en 'Importar una superficie'</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the plan</source>
   <translation>el plan</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the earlier plan</source>
   <translation>el plan anterior</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the review file</source>
   <translation>el archivo de revisión</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the output</source>
   <translation>la salida</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>a coordinate system</source>
   <translation>un sistema de coordenadas</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the county</source>
   <translation>el condado</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the unit of the elevations</source>
   <translation>la unidad de las cotas</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the unit of the proposed elevations</source>
   <translation>la unidad de las cotas propuestas</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>one under Soil loss</source>
   <translation>uno en Pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>a K factor under Soil loss &gt; Methods</source>
   <translation>un factor K en Pérdida de suelo &gt; Métodos</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the explanation under Soil loss</source>
   <translation>la explicación en Pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>a TIN of it</source>
   <translation>un TIN de este</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Balance cut and fill</source>
   <translation>Compensar corte y relleno</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>an R factor</source>
   <translation>un factor R</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>an erosivity zone under Soil loss &gt; Methods</source>
   <translation>una zona de erosividad en Pérdida de suelo &gt; Métodos</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the deposition factor</source>
   <translation>el factor de deposición</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>an Atlas 14 file</source>
   <translation>un archivo de Atlas 14</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>a distribution under Soil loss &gt; Methods</source>
   <translation>una distribución en Pérdida de suelo &gt; Métodos</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the chosen unit</source>
   <translation>la unidad elegida</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the last day</source>
   <translation>el último día</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the station</source>
   <translation>la estación</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>the paper</source>
   <translation>el papel</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Roles of the layers</source>
   <translation>Funciones de las capas</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>The whole site will be disturbed</source>
   <translation>Se alterará todo el sitio</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>The ground is restored to its existing grade</source>
   <translation>El terreno se restituye a su nivel existente</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Start date</source>
   <translation>Fecha de inicio</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Estimated cut plus fill (cu yd)</source>
   <translation>Corte más relleno estimado (yd³)</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Surface</source>
   <translation>Superficie</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Cell size (ft)</source>
   <translation>Tamaño de celda (pies)</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Extent to read</source>
   <translation>Extensión que leer</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Field of the elevations</source>
   <translation>Campo de las cotas</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Keep likely blunders</source>
   <translation>Conservar los probables errores groseros</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Longest edge on the outside (ft)</source>
   <translation>Arista más larga en el borde (pies)</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Columns of the points</source>
   <translation>Columnas de los puntos</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Wrote {files}.</source>
   <translation>Se escribió: {files}.</translation>
  </message>
  <message>
   <location filename="../ui/messages.py" />
   <source>Nothing was copied.</source>
   <translation>No se copió nada.</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Erosion Control</source>
   <translation>Control de erosión</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Mode</source>
   <translation>Modo</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Design a plan</source>
   <translation>Diseñar un plan</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Review a submittal</source>
   <translation>Revisar una entrega</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Next: {step}</source>
   <translation>Siguiente: {step}</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Plan</source>
   <translation>Plan</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Layers</source>
   <translation>Capas</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Sheets</source>
   <translation>Láminas</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Log</source>
   <translation>Bitácora</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>No plan is open</source>
   <translation>No hay ningún plan abierto</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>{name} (read-only)</source>
   <translation>{name} (solo lectura)</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Submittal</source>
   <translation>Entrega</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>Permits</source>
   <translation>Permisos</translation>
  </message>
  <message>
   <location filename="../ui/panel.py" />
   <source>No submittal is open</source>
   <translation>No hay ninguna entrega abierta</translation>
  </message>
  <message>
   <location filename="../ui/tasks.py" />
   <source>There is not enough memory for this site: use coarser DEMs.</source>
   <translation>No hay memoria suficiente para este sitio: use MDE de menor resolución.</translation>
  </message>
  <message>
   <location filename="../ui/tasks.py" />
   <source>The plugin has failed: see QGIS's Python error log.</source>
   <translation>El complemento falló: consulte el registro de errores de Python de QGIS.</translation>
  </message>
  <message>
   <location filename="../ui/village/checklist_page.py" />
   <source>Not decided</source>
   <translation>Sin decidir</translation>
  </message>
  <message>
   <location filename="../ui/village/checklist_page.py" />
   <source>Complete</source>
   <translation>Datos completos</translation>
  </message>
  <message>
   <location filename="../ui/village/checklist_page.py" />
   <source>Missing from the plan: {missing}. Reviewed: {judged} of {all}.</source>
   <translation>Faltan en el plan: {missing}. Revisados: {judged} de {all}.</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>Accept</source>
   <translation>Aceptar</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>Delete this ruling from the review?</source>
   <translation>¿Eliminar esta resolución de la revisión?</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>Accepted</source>
   <translation>Aceptado</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>Waiver</source>
   <translation>Dispensa</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>Condition</source>
   <translation>Condición</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>In words, under {clause}</source>
   <translation>En palabras, según {clause}</translation>
  </message>
  <message>
   <location filename="../ui/village/comments_page.py" />
   <source>A stricter limit: {rule}</source>
   <translation>Un límite más estricto: {rule}</translation>
  </message>
  <message>
   <location filename="../ui/village/letter_page.py" />
   <source>Open comments: {comments}. Findings not yet judged: {findings}. Items not yet reviewed: {items}.</source>
   <translation>Comentarios abiertos: {comments}. Hallazgos sin evaluar: {findings}. Requisitos sin revisar: {items}.</translation>
  </message>
  <message>
   <location filename="../ui/village/letter_page.py" />
   <source>Wrote '{file}', and '{copy}' to edit.</source>
   <translation>Se escribió '{file}', y '{copy}' para editar.</translation>
  </message>
  <message>
   <location filename="../ui/village/letter_page.py" />
   <source>Writing the letter</source>
   <translation>Redactando la carta</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Added conditions</source>
   <translation>Condiciones adicionales</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Changes needed</source>
   <translation>Cambios necesarios</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Reasons</source>
   <translation>Motivos</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>The work</source>
   <translation>El trabajo</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>What was found</source>
   <translation>Qué se encontró</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>The register has no site yet. An overlay enters one.</source>
   <translation>El registro aún no tiene ningún sitio. Una superposición inscribe uno.</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Blanks to fill in: {count}.</source>
   <translation>Espacios por completar: {count}.</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Site visits</source>
   <translation>Visitas a los sitios</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>A visit was due by {day}.</source>
   <translation>Debía hacerse una visita a más tardar el {day}.</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Visits owed by {day}: {count}.</source>
   <translation>Visitas por hacer a más tardar el {day}: {count}.</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Last visited {day}.</source>
   <translation>Última visita: {day}.</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Particulars</source>
   <translation>Detalles</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>The approval's own come first: {conditions}</source>
   <translation>Primero van las de la aprobación: {conditions}</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>The last day</source>
   <translation>El último día</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>The date</source>
   <translation>La fecha</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>The decision on the plan</source>
   <translation>La decisión sobre el plan</translation>
  </message>
  <message>
   <location filename="../ui/village/permits_page.py" />
   <source>Nothing is selected in the active layer: select the site's parcels first.</source>
   <translation>No hay nada seleccionado en la capa activa: seleccione primero las parcelas del sitio.</translation>
  </message>
  <message>
   <location filename="../ui/village/session.py" />
   <source>Overlaying the submittal</source>
   <translation>Superponiendo la entrega</translation>
  </message>
  <message>
   <location filename="../ui/village/session.py" />
   <source>Overlay of {name}</source>
   <translation>Superposición de {name}</translation>
  </message>
  <message>
   <location filename="../ui/village/session.py" />
   <source>Comments on {name}</source>
   <translation>Comentarios sobre {name}</translation>
  </message>
  <message>
   <location filename="../ui/village/settings_page.py" />
   <source>Parcels</source>
   <translation>Parcelas</translation>
  </message>
  <message>
   <location filename="../ui/village/settings_page.py" />
   <source>Register</source>
   <translation>Registro</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Earlier plan file</source>
   <translation>Archivo del plan anterior</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Resolved: {resolved}. Still open: {open}. New: {new}.</source>
   <translation>Resueltos: {resolved}. Aún abiertos: {open}. Nuevos: {new}.</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Comparing the plans</source>
   <translation>Comparando los planes</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Give the date received, to get the date due.</source>
   <translation>Indique la fecha de recepción para obtener la fecha límite.</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>It is incomplete, so the time has not begun.</source>
   <translation>Está incompleta, así que el plazo no ha comenzado.</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Answer by {due}.</source>
   <translation>Responda a más tardar el {due}.</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Submittal {number}. {due}</source>
   <translation>Entrega {number}. {due}</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Discrepancies: {discrepancies}. Open comments: {comments}.</source>
   <translation>Discrepancias: {discrepancies}. Comentarios abiertos: {comments}.</translation>
  </message>
  <message>
   <location filename="../ui/village/submittal_page.py" />
   <source>Also draining to the same water: {jobs}.</source>
   <translation>También drenan al mismo cuerpo de agua: {jobs}.</translation>
  </message>
  <message>
   <location filename="../ui/village/village_settings.py" />
   <source>Word (.docx)</source>
   <translation>Word (.docx)</translation>
  </message>
  <message>
   <location filename="../ui/village/village_settings.py" />
   <source>OpenDocument (.odt)</source>
   <translation>OpenDocument (.odt)</translation>
  </message>
  <message>
   <location filename="../ui/village/village_settings.py" />
   <source>The village has no folder for its reviews: choose one on the settings page.</source>
   <translation>El municipio no tiene carpeta para sus revisiones: elija una en la página de ajustes.</translation>
  </message>
  <message>
   <location filename="../ui/village/village_settings.py" />
   <source>The list of closures</source>
   <translation>La lista de días de cierre</translation>
  </message>
  <message>
   <location filename="../processing/algorithm.py" />
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <location filename="../processing/algorithm.py" />
   <source>Measure</source>
   <translation>Medir</translation>
  </message>
  <message>
   <location filename="../processing/algorithm.py" />
   <source>Calculate</source>
   <translation>Calcular</translation>
  </message>
  <message>
   <location filename="../processing/algorithm.py" />
   <source>Plan: during construction</source>
   <translation>Plan: durante la obra</translation>
  </message>
  <message>
   <location filename="../processing/algorithm.py" />
   <source>Village review</source>
   <translation>Revisión municipal</translation>
  </message>
  <message>
   <location filename="../processing/algorithm.py" />
   <source>There is not enough memory for this {SITE}: review it in parts, or on coarser DEMs.</source>
   <translation>No hay memoria suficiente para este {SITE}: revíselo por partes o con MDE de menor resolución.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Peak flow</source>
   <translation>Caudal pico</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Gives the runoff of a 24-hour storm from the curve number, and its peak from the NRCS unit hydrograph. The peak is not routed through any pond.
Outside the method's limits it still answers, with a warning.</source>
   <translation>Calcula la escorrentía de una tormenta de 24 horas con el número de curva, y su pico con el hidrograma unitario del NRCS. No se calcula el tránsito del pico por ningún estanque.
Fuera de los límites del método también da un resultado, con una advertencia.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Drainage area (acres)</source>
   <translation>Área de drenaje (acres)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Up to 2,000.</source>
   <translation>Hasta 2,000.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Curve number</source>
   <translation>Número de curva</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>From 40 to 100. It is not rounded.</source>
   <translation>De 40 a 100. No se redondea.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Time of concentration (hours)</source>
   <translation>Tiempo de concentración (horas)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>From 0.1 to 10.</source>
   <translation>De 0.1 a 10.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>24-hour rain (in)</source>
   <translation>Lluvia de 24 horas (pulg)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>The storm's whole depth.</source>
   <translation>La precipitación total de la tormenta.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>MSE3, MSE4, TYPE_II or NOAA_C.</source>
   <translation>MSE3, MSE4, TYPE_II o NOAA_C.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Runoff (in)</source>
   <translation>Escorrentía (pulg)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Peak flow (cfs)</source>
   <translation>Caudal pico (pies³/s)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>{DISTRIBUTION} is blank: give MSE3, MSE4, TYPE_II or NOAA_C.</source>
   <translation>{DISTRIBUTION} está en blanco: indique MSE3, MSE4, TYPE_II o NOAA_C.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Time of concentration</source>
   <translation>Tiempo de concentración</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Adds the travel times of sheet, shallow and channel flow, as on worksheet 3 of TR-55. Leave a length blank where the path has no such flow.</source>
   <translation>Suma los tiempos de viaje del flujo laminar, el flujo somero y el flujo en canal, como en la hoja de trabajo 3 de TR-55. Deje una longitud en blanco si la trayectoria no tiene ese flujo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Sheet flow: length (ft)</source>
   <translation>Flujo laminar: longitud (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Up to 300, and usually 100.</source>
   <translation>Hasta 300, y normalmente 100.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Sheet flow: slope (%)</source>
   <translation>Flujo laminar: pendiente (%)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Needed with that flow's length.</source>
   <translation>Se requiere si se indica la longitud de ese flujo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Sheet flow: roughness, n</source>
   <translation>Flujo laminar: rugosidad, n</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>0.011 if bare or paved, 0.24 in dense grass.</source>
   <translation>0.011 en suelo desnudo o pavimento, 0.24 en pasto denso.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>2-year, 24-hour rain (in)</source>
   <translation>Lluvia de 2 años y 24 horas (pulg)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Shallow flow: length (ft)</source>
   <translation>Flujo somero: longitud (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>From there to a channel.</source>
   <translation>Desde allí hasta un canal.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Shallow flow: slope (%)</source>
   <translation>Flujo somero: pendiente (%)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Channel: length (ft)</source>
   <translation>Canal: longitud (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>From there to the outlet.</source>
   <translation>Desde allí hasta la salida.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Channel: slope (%)</source>
   <translation>Canal: pendiente (%)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Channel: roughness, n</source>
   <translation>Canal: rugosidad, n</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Channel: area of the flow (sq ft)</source>
   <translation>Canal: área hidráulica (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Channel: wetted perimeter (ft)</source>
   <translation>Canal: perímetro mojado (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>The shallow flow is on paving</source>
   <translation>El flujo somero corre sobre pavimento</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>It is then a quarter faster.</source>
   <translation>En ese caso es un 25 % más rápido.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>In sheet flow (hours)</source>
   <translation>En flujo laminar (horas)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>In shallow flow (hours)</source>
   <translation>En flujo somero (horas)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>In the channel (hours)</source>
   <translation>En el canal (horas)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Velocity in sheet flow (ft/s)</source>
   <translation>Velocidad del flujo laminar (pies/s)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Velocity in shallow flow (ft/s)</source>
   <translation>Velocidad del flujo somero (pies/s)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Velocity in the channel (ft/s)</source>
   <translation>Velocidad en el canal (pies/s)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Route a pond</source>
   <translation>Transitar una avenida por un estanque</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Routes an inflow hydrograph through a pond, a trap or a basin by the storage-indication (level-pool) method, and gives the peak outflow and the high water. A review's calculations print both tables for each pond, so that you can redo them here.
Both tables are linear between rows. The step is the inflow's own, or a shorter one where that would change the answer. If the water rises above the last row, the run stops and says that the pond overtops.</source>
   <translation>Transita un hidrograma de entrada por un estanque, una trampa o un estanque de sedimentación con el método de indicación de almacenamiento (piscina nivelada), y da el caudal pico de salida y el nivel máximo del agua. Los cálculos de una revisión imprimen ambas tablas para cada estanque, para que pueda repetirlos aquí.
Ambas tablas son lineales entre filas. El paso de tiempo es el del hidrograma de entrada, o uno más corto si eso cambia el resultado. Si el agua sube por encima de la última fila, la ejecución se detiene e indica que el estanque se desborda.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Stage, storage and outflow</source>
   <translation>Nivel, almacenamiento y caudal de salida</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>A table or a spreadsheet with the columns 'stage_ft', 'storage_cuft' and 'outflow_cfs'. Storage may be in acre-feet, if its heading says so.</source>
   <translation>Una tabla o una hoja de cálculo con las columnas 'stage_ft', 'storage_cuft' y 'outflow_cfs'. El almacenamiento puede estar en acres-pie, si su encabezado lo indica.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Inflow hydrograph</source>
   <translation>Hidrograma de entrada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>A table or a spreadsheet with the columns 'minutes' (or 'hours') and 'cfs'. The times need not be evenly spaced.</source>
   <translation>Una tabla o una hoja de cálculo con las columnas 'minutes' (o 'hours') y 'cfs'. Los intervalos de tiempo no tienen que ser iguales.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Stage of the standing water (ft)</source>
   <translation>Nivel del agua permanente (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>For a wet pond whose table begins at its bottom. Blank is the table's lowest stage.</source>
   <translation>Para un estanque húmedo cuya tabla comienza en su fondo. En blanco, se usa el nivel más bajo de la tabla.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Routed hydrograph</source>
   <translation>Hidrograma transitado</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>The inflow, outflow, stage and storage at each time.</source>
   <translation>El caudal de entrada, el de salida, el nivel y el almacenamiento en cada instante.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Peak outflow (cfs)</source>
   <translation>Caudal pico de salida (pies³/s)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>High water (ft)</source>
   <translation>Nivel máximo del agua (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Time of the peak (minutes)</source>
   <translation>Tiempo al pico (minutos)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>A table is missing: give both {STORAGE} and {INFLOW}.</source>
   <translation>Falta una tabla: indique {STORAGE} y también {INFLOW}.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Soil loss</source>
   <translation>Pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Works the Universal Soil Loss Equation through a dated schedule of cover, for one slope, and gives the soil loss and the discharge of the worst 12 months. Over the limit, it gives the smallest changes that comply.
It is not the Wisconsin DNR's spreadsheet, and may not agree with it.</source>
   <translation>Aplica la Ecuación Universal de Pérdida de Suelo a una ladera, a lo largo de un cronograma de cobertura con fechas, y da la pérdida de suelo y la descarga de los peores 12 meses. Si se supera el límite, da los menores cambios con que se cumple.
No es la hoja de cálculo del DNR de Wisconsin, y puede no coincidir con ella.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Of the soil that is laid bare.</source>
   <translation>Del suelo que queda expuesto.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Slope (%)</source>
   <translation>Pendiente (%)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>The equation is not used above 33.</source>
   <translation>La ecuación no se usa por encima de 33.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Slope length (ft)</source>
   <translation>Longitud de la ladera (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Of overland flow, in plan.</source>
   <translation>Del flujo superficial, en planta.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Soil loss by period</source>
   <translation>Pérdida de suelo por período</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Every factor of every period.</source>
   <translation>Todos los factores de cada período.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Soil loss in the worst 12 months (tons per acre)</source>
   <translation>Pérdida de suelo en los peores 12 meses (toneladas cortas por acre)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>Sediment discharge in those months (tons per acre)</source>
   <translation>Descarga de sedimento en esos meses (toneladas cortas por acre)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>To comply: the longest slope (ft)</source>
   <translation>Para cumplir: longitud máxima de la ladera (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>To comply: the latest date to stabilize</source>
   <translation>Para cumplir: última fecha para estabilizar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>To comply: the least practice to add</source>
   <translation>Para cumplir: práctica mínima que añadir</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>met, not_met or needs_judgement</source>
   <translation>met, not_met o needs_judgement</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/calculate.py" />
   <source>There is no schedule of cover: give {SCHEDULE}, or fill in the plan's.</source>
   <translation>No hay cronograma de cobertura: proporcione {SCHEDULE} o complete el del plan.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Add to the erosion control log</source>
   <translation>Añadir a la bitácora de control de erosión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Adds an inspection, a repair or another event to the log that 105-8(e)(5) and (6) ask for, which is kept in the plan file.
Nothing is overwritten. A correction is a new entry that names the old one, and keeps whatever you leave blank.</source>
   <translation>Añade una inspección, una reparación u otro suceso a la bitácora que piden 105-8(e)(5) y (6), la cual se guarda en el archivo del plan.
No se sobrescribe nada. Una corrección es una entrada nueva que remite a la anterior y conserva lo que usted deje en blanco.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Kind of entry</source>
   <translation>Tipo de entrada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>An inspection, if left out.</source>
   <translation>Si se omite, una inspección.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>As 2027-04-30. Today, if left out.</source>
   <translation>Como 2027-04-30. Si se omite, hoy.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Time</source>
   <translation>Hora</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>As 14:30 or 2:30 pm.</source>
   <translation>Como 14:30 o 2:30 pm.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Person</source>
   <translation>Persona</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Who inspected, or did the work.</source>
   <translation>Quién inspeccionó o hizo el trabajo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Phase of construction</source>
   <translation>Fase de construcción</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>An inspection needs it.</source>
   <translation>Una inspección la requiere.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Activity</source>
   <translation>Actividad</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>What work went on, or how the ground was stabilized.</source>
   <translation>Qué trabajo se hizo, o cómo se estabilizó el terreno.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>What was found or done.</source>
   <translation>Qué se encontró o se hizo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Off-site damage</source>
   <translation>Daños fuera del sitio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Siltation or erosion that was found or repaired. Leave blank if none.</source>
   <translation>Sedimentación o erosión que se encontró o se reparó. Déjelo en blanco si no hay.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>BMPs: {condition}</source>
   <translation>BMP: {condition}</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Tags of controls or stockpiles, as SF-1, TP-1, A.</source>
   <translation>Etiquetas de controles o acopios, como SF-1, TP-1, A.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Until</source>
   <translation>Hasta</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>The last day of a permit, of more time, or of work.</source>
   <translation>El último día de un permiso, de una prórroga o de un trabajo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Perennial cover (%)</source>
   <translation>Cobertura perenne (%)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Where cover was judged.</source>
   <translation>Si se evaluó la cobertura.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>JPEG or PNG files. Smaller copies are kept in the plan.</source>
   <translation>Archivos JPEG o PNG. En el plan se guardan copias reducidas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Entry to correct</source>
   <translation>Entrada por corregir</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Its number, or its id.</source>
   <translation>Su número o su id.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Reason</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Why it is corrected or withdrawn.</source>
   <translation>Por qué se corrige o se retira.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Withdraw that entry</source>
   <translation>Retirar esa entrada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Takes it back, and puts nothing in its place.</source>
   <translation>La deja sin efecto y no pone nada en su lugar.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Id of the entry</source>
   <translation>Id de la entrada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Logged: {kind}, {day}.</source>
   <translation>Se anotó: {kind}, {day}.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Print the erosion control log</source>
   <translation>Imprimir la bitácora de control de erosión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Prints the log for the village's officials: each fault beside its repair, and each entry with its photos and its corrections.
It also prints a blank form for the next inspection, which lists the site's BMPs with a key map.</source>
   <translation>Imprime la bitácora para los funcionarios del municipio: cada falla junto a su reparación, y cada entrada con sus fotos y sus correcciones.
También imprime un formulario en blanco para la próxima inspección, que enumera las BMP del sitio con un plano guía.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>First day</source>
   <translation>Primer día</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>As 2027-04-30. If left out, from the first entry.</source>
   <translation>Como 2027-04-30. Si se omite, desde la primera entrada.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Last day</source>
   <translation>Último día</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>As 2027-04-30. If left out, to the last entry.</source>
   <translation>Como 2027-04-30. Si se omite, hasta la última entrada.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>On letter paper.</source>
   <translation>En papel tamaño carta.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Field form</source>
   <translation>Formulario de campo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>To fill in on the site.</source>
   <translation>Para completar en el sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>List what is due</source>
   <translation>Listar los vencimientos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Lists what a permit asks during construction, and whether each thing is due, done or overdue on one day: notice, inspections, repairs, stabilization, expiry and termination.
Dates come from the plan's log where it speaks, and else from its schedule. A gap in the rain record is listed, and is never read as dry.</source>
   <translation>Enumera lo que un permiso exige durante la construcción, y si cada obligación está por vencer, hecha o atrasada en un día dado: aviso, inspecciones, reparaciones, estabilización, vencimiento y terminación.
Las fechas salen de la bitácora del plan cuando constan en ella y, si no, de su cronograma. Un vacío en los datos de lluvia se señala, y nunca se toma como tiempo seco.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Daily rain</source>
   <translation>Lluvia diaria</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>An export from NOAA or CoCoRaHS, or your own gauge's 'date' and 'rain (in)'.</source>
   <translation>Una exportación de NOAA o CoCoRaHS, o las columnas 'date' y 'rain (in)' de su propio pluviómetro.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>As of</source>
   <translation>A fecha de</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>A day, as 2027-04-30. By default, today.</source>
   <translation>Un día, como 2027-04-30. Si se omite, hoy.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Unit of the rain</source>
   <translation>Unidad de la lluvia</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Detected from the heading, or else from the depths.</source>
   <translation>Se detecta por el encabezado o, en su defecto, por las cantidades de lluvia.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Rain station</source>
   <translation>Estación pluviométrica</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Its number or name, if the table has several.</source>
   <translation>Su número o nombre, si la tabla tiene varias.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>What is due</source>
   <translation>Vencimientos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>A row for each duty, the overdue first.</source>
   <translation>Una fila por obligación, con las atrasadas primero.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Calendar</source>
   <translation>Calendario</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>An all-day event for each duty, with reminders of those to come.</source>
   <translation>Un evento de día completo por obligación, con recordatorios de las próximas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Duties that are overdue</source>
   <translation>Obligaciones atrasadas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Duties that are due</source>
   <translation>Obligaciones por vencer</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Duties that were done late</source>
   <translation>Obligaciones cumplidas con retraso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Duties that could not be checked</source>
   <translation>Obligaciones que no se pudieron verificar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Rains that call for an inspection</source>
   <translation>Lluvias que exigen una inspección</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/construction.py" />
   <source>Gaps in the rain record</source>
   <translation>Vacíos en los datos de lluvia</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Scale (ft per inch)</source>
   <translation>Escala (pies por pulgada)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>10, 20, 30, 40, 50, 60 or 100. With 0, it picks the closest that fits one sheet.</source>
   <translation>10, 20, 30, 40, 50, 60 o 100. Con 0, elige la más detallada que quepa en una lámina.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Paper (in)</source>
   <translation>Papel (pulg)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>24x36, 22x34, 18x24, 11x17, or another size from 11x17 up.</source>
   <translation>24x36, 22x34, 18x24, 11x17 u otro tamaño a partir de 11x17.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Contour interval (ft)</source>
   <translation>Intervalo de curvas de nivel (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>With 0, it picks 1 ft where that is legible, and otherwise 2 ft.</source>
   <translation>Con 0, elige 1 pie si resulta legible y, si no, 2 pies.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>By default, those that the plan needs.</source>
   <translation>Si se omiten, los que el plan necesita.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Export the checklist</source>
   <translation>Exportar la lista de requisitos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Lists each thing that 105-9 asks a plan to hold, with what this plan holds for it and the applicant's answer.
What the data prove is filled in. What needs a person stays open until it is answered in the Erosion Control panel.</source>
   <translation>Enumera todo lo que 105-9 exige a un plan, con lo que este plan contiene en cada caso y la respuesta del solicitante.
Lo que los datos demuestran ya viene completado. Lo que requiere a una persona queda pendiente hasta que se responda en el panel Control de erosión.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>With a column for the reviewer.</source>
   <translation>Con una columna para el revisor.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Checklist as a table</source>
   <translation>Lista de requisitos como tabla</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>A row for each item.</source>
   <translation>Una fila por requisito.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Items that are missing</source>
   <translation>Requisitos que faltan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Items that a person must confirm</source>
   <translation>Requisitos que debe confirmar una persona</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Export the calculations</source>
   <translation>Exportar los cálculos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Writes the runoff, peak flows and soil loss of a plan, with every input, equation and source, so that a reviewer can redo each number. A review's report.html has the same as its appendix.</source>
   <translation>Escribe la escorrentía, los caudales pico y la pérdida de suelo de un plan, con cada dato, ecuación y fuente, para que un revisor pueda rehacer cada cifra. El report.html de una revisión incluye lo mismo como apéndice.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Calculations</source>
   <translation>Cálculos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Export the narrative</source>
   <translation>Exportar la memoria descriptiva</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Writes the narrative of 105-9(b)(3) and (4), or of 105-9(a) for a home, clause by clause.
The measurements, soils, schedule, controls and results are filled in, with your statements from the checklist. What only you know is a highlighted blank, and the certification is unsigned.</source>
   <translation>Redacta la memoria descriptiva de 105-9(b)(3) y (4), o de 105-9(a) para una vivienda, cláusula por cláusula.
Se completan las mediciones, los suelos, el cronograma, los controles y los resultados, con sus declaraciones de la lista de requisitos. Lo que solo usted sabe queda como un espacio resaltado, y la certificación queda sin firmar.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Narrative</source>
   <translation>Memoria descriptiva</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>To edit in Word or LibreOffice.</source>
   <translation>Para editar en Word o LibreOffice.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Word (*.docx);;OpenDocument (*.odt);;PDF (*.pdf)</source>
   <translation>Word (*.docx);;OpenDocument (*.odt);;PDF (*.pdf)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Narrative as PDF</source>
   <translation>Memoria descriptiva en PDF</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>The same text, on letter paper.</source>
   <translation>El mismo texto, en papel tamaño carta.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Blanks left to fill in</source>
   <translation>Espacios por completar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Highlighted blanks left to fill in: {count}.</source>
   <translation>Espacios resaltados por completar: {count}.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Export the quantities</source>
   <translation>Exportar las cantidades</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Measures a plan's fence, mat, stone, seed, mulch and topsoil, each with its basis, and writes them to a spreadsheet.
With unit prices, from the plan or from a table, it adds up an amount for the financial guarantee of 105-8(d). No prices ship. A control of unknown type or with no size is listed as not measured.</source>
   <translation>Mide las barreras, la manta, la piedra, la semilla, el mantillo y la tierra vegetal de un plan, cada partida con su base de cálculo, y los escribe en una hoja de cálculo.
Con precios unitarios, del plan o de una tabla, suma un importe para la garantía financiera de 105-8(d). El complemento no trae precios. Un control de tipo desconocido o sin dimensiones figura como no medido.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Unit prices</source>
   <translation>Precios unitarios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>A table of 'item' and 'unit price', in dollars, and optionally 'unit'. The quantities' own spreadsheet will do. Each price replaces the plan's for its item.</source>
   <translation>Una tabla con 'item' y 'unit price', en dólares, y opcionalmente 'unit'. Sirve la propia hoja de cálculo de las cantidades. Cada precio reemplaza el del plan para su partida.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>In a workbook, the amounts follow the prices that you type in.</source>
   <translation>En un libro de Excel, los importes se actualizan con los precios que usted escriba.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
   <translation>Libro de Excel (*.xlsx);;CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Silt fence (ft)</source>
   <translation>Barrera de sedimentos (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Drawn mat, along the slope (sq yd)</source>
   <translation>Manta dibujada, sobre el talud (yd²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Steep faces with no mat drawn (sq yd)</source>
   <translation>Caras empinadas sin manta dibujada (yd²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Stone (cu yd)</source>
   <translation>Piedra (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Stone (tons)</source>
   <translation>Piedra (toneladas cortas)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Seed (lb)</source>
   <translation>Semilla (lb)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Mulch (tons)</source>
   <translation>Mantillo (toneladas cortas)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Topsoil to spread (cu yd)</source>
   <translation>Tierra vegetal por extender (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Topsoil from stripping (cu yd)</source>
   <translation>Tierra vegetal del descapote (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Topsoil to import (cu yd)</source>
   <translation>Tierra vegetal de préstamo (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Controls that are not measured</source>
   <translation>Controles sin medir</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Items with no price</source>
   <translation>Partidas sin precio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Total of the priced items (dollars)</source>
   <translation>Total de las partidas con precio (dólares)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Export the site maps</source>
   <translation>Exportar los planos del sitio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Drafts a plan's sheets to scale, as one vector PDF: the existing and proposed site maps, the drainage map and the location exhibit, or the one- and two-family map.
A site that does not fit one sheet is tiled, with match lines and a key map. A scale, paper size or contour interval that the ordinance forbids is refused. The seal and the signature are left empty.</source>
   <translation>Dibuja a escala las láminas de un plan, en un solo PDF vectorial: los planos del sitio existente y propuesto, el plano de drenaje y el plano de ubicación, o el plano de vivienda unifamiliar o bifamiliar.
Un sitio que no cabe en una lámina se divide en varias, con líneas de empalme y un plano clave. Se rechaza toda escala, tamaño de papel o intervalo de curvas de nivel que la ordenanza prohíba. El sello y la firma quedan en blanco.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>A page for each sheet.</source>
   <translation>Una página por lámina.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Linework</source>
   <translation>Dibujo de líneas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>On named layers, in the plan's coordinates. Contours are at their elevations.</source>
   <translation>En capas con nombre, en las coordenadas del plan. Las curvas de nivel están a su cota.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>DXF (*.dxf)</source>
   <translation>DXF (*.dxf)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Sheets in the set</source>
   <translation>Láminas del juego</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Scale of the site maps (ft per inch)</source>
   <translation>Escala de los planos del sitio (pies por pulgada)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Contour interval of the site maps (ft)</source>
   <translation>Intervalo de curvas de nivel de los planos del sitio (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Export the submittal</source>
   <translation>Exportar la entrega</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Writes one folder with the sheets, the narrative, the calculations, the checklist, the quantities and a copy of the plan, and a contents page with their checksums and what is still open.
A failure leaves an earlier export whole. Your other files in the folder stay, and one of these that you have edited is kept as NAME_earlier. Save your edits to the plan first.</source>
   <translation>Escribe una carpeta con las láminas, la memoria descriptiva, los cálculos, la lista de requisitos, las cantidades y una copia del plan, y un índice con sus sumas de verificación y lo que sigue pendiente.
Si algo falla, la exportación anterior queda intacta. Los demás archivos que tenga en la carpeta se conservan, y si editó uno de los exportados, se guarda como NAME_earlier. Guarde primero sus ediciones del plan.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Prices in the spreadsheet</source>
   <translation>Precios en la hoja de cálculo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>The plan's unit prices. Its copy holds them either way.</source>
   <translation>Los precios unitarios del plan. Su copia los contiene en cualquier caso.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>A folder, other than the plan's own.</source>
   <translation>Una carpeta distinta de la del plan.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Contents page</source>
   <translation>Índice</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/exports.py" />
   <source>Points that are still open</source>
   <translation>Puntos que siguen pendientes</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Grade the site</source>
   <translation>Nivelar el sitio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Makes a proposed surface from pads, ponds, swales, berms and drives. They apply in order, and each one's side slopes run out until they meet the surface left by those before it.
It gives a TIN with true breaklines, a DEM, the limits of grading, cut and fill, contours and LandXML. A slope that cannot meet the ground inside the site stops there, and is shown as a wall.</source>
   <translation>Crea una superficie propuesta a partir de plataformas, estanques, cunetas, bermas y accesos. Se aplican en orden, y los taludes de cada uno se prolongan hasta encontrar la superficie que dejan los anteriores.
Da un TIN con líneas de quiebre reales, un MDE, los límites de nivelación, el corte y el relleno, curvas de nivel y LandXML. Un talud que no alcanza el terreno dentro del sitio termina allí y se muestra como muro.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Nothing is graded outside it.</source>
   <translation>No se nivela nada fuera de él.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Raises or lowers the pads together until cut equals fill.</source>
   <translation>Sube o baja las plataformas a la vez hasta que el corte iguala al relleno.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Of the proposed contours.</source>
   <translation>De las curvas de nivel propuestas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Proposed grade (DEM)</source>
   <translation>Terreno propuesto (MDE)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>In feet, with the existing ground around the grading.</source>
   <translation>En pies, con el terreno existente alrededor de la nivelación.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Proposed grade (TIN)</source>
   <translation>Terreno propuesto (TIN)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>3D triangles over the graded ground, in feet.</source>
   <translation>Triángulos 3D sobre el terreno nivelado, en pies.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Limits of grading</source>
   <translation>Límites de nivelación</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Out to the daylight lines.</source>
   <translation>Hasta las líneas de encuentro con el terreno.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Proposed contours</source>
   <translation>Curvas de nivel propuestas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Inside the limits.</source>
   <translation>Dentro de los límites.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Walls needed</source>
   <translation>Muros necesarios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Where a slope stops short of the ground, with the greatest and the mean height.</source>
   <translation>Donde un talud no alcanza el terreno, con la altura máxima y la media.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>LandXML surface</source>
   <translation>Superficie LandXML</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>The TIN, for CAD.</source>
   <translation>El TIN, para CAD.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>LandXML (*.xml *.landxml)</source>
   <translation>LandXML (*.xml *.landxml)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Cut (cu yd)</source>
   <translation>Corte (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>Fill (cu yd)</source>
   <translation>Relleno (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/grading.py" />
   <source>How far the pads were raised to balance (ft)</source>
   <translation>Cuánto se subieron las plataformas para compensar (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Detect</source>
   <translation>Detectar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>PNEZD: point, northing, easting, elevation</source>
   <translation>PNEZD: punto, norte, este, cota</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>PENZD: point, easting, northing, elevation</source>
   <translation>PENZD: punto, este, norte, cota</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>NEZ: northing, easting, elevation</source>
   <translation>NEZ: norte, este, cota</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>ENZ: easting, northing, elevation</source>
   <translation>ENZ: este, norte, cota</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>All files (*)</source>
   <translation>Todos los archivos (*)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Import files into a plan</source>
   <translation>Importar archivos a un plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Makes a plan file of LandXML, DXF, survey points, lidar tiles, a soil survey and GIS files such as KML, shapefiles and geodatabases, as they come, loose or in zips. With a plan file, it updates that.
Each surface and layer takes the role that its name or its fields suggest. The log says what was taken for what, and what was left out.</source>
   <translation>Crea un archivo de plan a partir de LandXML, DXF, puntos topográficos, teselas lidar, un estudio de suelos y archivos SIG como KML, shapefiles y geodatabases, tal como llegan, sueltos o en zip. Con un archivo de plan, lo actualiza.
Cada superficie y cada capa toma la función que sugieren su nombre o sus campos. El registro indica qué se tomó como qué, y qué se omitió.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Files</source>
   <translation>Archivos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Files, zips or folders.</source>
   <translation>Archivos, archivos zip o carpetas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>CRS of files that state none</source>
   <translation>SRC de los archivos que no indican ninguno</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Without it, the run stops and suggests the systems that fit the county.</source>
   <translation>Si se omite, la ejecución se detiene y sugiere los sistemas que encajan con el condado.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>For surfaces and layers whose names do not tell, as in 'Surface1=proposed; BNDY=site; SF=controls:silt_fence; old=none'.</source>
   <translation>Para las superficies y capas cuyo nombre no lo indica, como en 'Surface1=proposed; BNDY=site; SF=controls:silt_fence; old=none'.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>To update, in place of a new one.</source>
   <translation>Para actualizarlo, en lugar de crear uno nuevo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>New plan file</source>
   <translation>Nuevo archivo de plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>A file that is there already, and holds any work, is kept beside it.</source>
   <translation>Si ya hay un archivo con trabajo en ese lugar, se conserva a su lado.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Import a surface</source>
   <translation>Importar una superficie</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Makes a TIN and a DEM from LandXML; from a DXF's 3D faces, 3D polylines or contours; from survey points; from a layer of contours; or from the ground points of a LAS or LAZ point cloud.
Give the TIN to the other algorithms: they take slopes from its faces, which is exact. A surface made from contours reads too little slope, and says so.</source>
   <translation>Crea un TIN y un MDE a partir de LandXML; de las caras 3D, polilíneas 3D o curvas de nivel de un DXF; de puntos topográficos; de una capa de curvas de nivel; o de los puntos de terreno de una nube de puntos LAS o LAZ.
Dé el TIN a los demás algoritmos: toman las pendientes de sus caras, lo que es exacto. Una superficie hecha con curvas de nivel da pendientes menores que las reales, y lo advierte.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>File</source>
   <translation>Archivo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>LandXML, DXF, survey points, a layer of contours, or a LAS or LAZ point cloud.</source>
   <translation>LandXML, DXF, puntos topográficos, una capa de curvas de nivel o una nube de puntos LAS o LAZ.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Surfaces ({endings})</source>
   <translation>Superficies ({endings})</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Its name, if the file holds several. In a DXF it is a CAD layer, or several with commas between them.</source>
   <translation>Su nombre, si el archivo contiene varias. En un DXF es una capa de CAD, o varias separadas por comas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Coordinate system of the file</source>
   <translation>Sistema de coordenadas del archivo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>For a file that states none, or the wrong one. Nothing is reprojected.</source>
   <translation>Para un archivo que no indica ninguno, o indica uno equivocado. No se reproyecta nada.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>With no CRS, the systems that put the file in this Wisconsin county are suggested.</source>
   <translation>Si no hay SRC, se sugieren los sistemas que ubican el archivo en este condado de Wisconsin.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Detect takes what the file declares, or else feet with a CRS in feet. With a metric CRS it takes the unit that fits Wisconsin's ground, and metres outside the state.</source>
   <translation>Detectar toma lo que declara el archivo o, en su defecto, pies si el SRC está en pies. Con un SRC métrico toma la unidad que corresponde al terreno de Wisconsin, y metros fuera del estado.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Of the DEM. By default 1 ft: finer for a small surface, and coarser for a vast one.</source>
   <translation>Del MDE. Por defecto, 1 pie: menor para una superficie pequeña y mayor para una muy extensa.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Detect follows a header, or else takes northing first unless that misses the CRS.</source>
   <translation>Detectar sigue el encabezado o, en su defecto, toma primero la coordenada norte, salvo que así no encaje en el SRC.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Points and contours far from their neighbours are named, and otherwise left out.</source>
   <translation>Los puntos y las curvas de nivel muy alejados de sus vecinos se nombran y, si no se marca, se omiten.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>For points and lines: longer triangles are peeled off the edge, as far as a line.</source>
   <translation>Para puntos y líneas: los triángulos más largos se eliminan desde el borde, hasta llegar a una línea.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>For a layer of contours; $z stands for its Z values. By default, a field such as 'elevation' or 'contour', or else the Z values.</source>
   <translation>Para una capa de curvas de nivel; $z representa sus valores Z. Por defecto, un campo como 'elevation' o 'contour' o, si no lo hay, los valores Z.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>For a point cloud or a layer of contours that reaches far beyond the site.</source>
   <translation>Para una nube de puntos o una capa de curvas de nivel que llega mucho más allá del sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>DEM</source>
   <translation>MDE</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Elevations in the file's own unit, which it declares.</source>
   <translation>Cotas en la unidad del propio archivo, que queda declarada.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>TIN</source>
   <translation>TIN</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>A 3D triangle for each face, with its slope.</source>
   <translation>Un triángulo 3D por cada cara, con su pendiente.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Visible faces</source>
   <translation>Caras visibles</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>{CRS} is not a known system: give a code such as EPSG:8193.</source>
   <translation>{CRS} no es un sistema conocido: indique un código como EPSG:8193.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>{EXTENT} covers no ground: give west, east, south and north.</source>
   <translation>{EXTENT} no abarca ningún terreno: indique oeste, este, sur y norte.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Import a CAD drawing</source>
   <translation>Importar un dibujo de CAD</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Reads the model space of a DXF into polygons, lines and points. Closed polylines, circles and hatches become polygons, and symbols become points.
Each feature has its 'cad_layer', and the 'role' that the layer's name suggests, such as disturbance for LOD. The log says which layer was taken for what.</source>
   <translation>Lee el espacio modelo de un DXF y lo convierte en polígonos, líneas y puntos. Las polilíneas cerradas, los círculos y los sombreados pasan a ser polígonos, y los símbolos, puntos.
Cada objeto lleva su capa en 'cad_layer' y, en 'role', la función que sugiere el nombre de la capa, como disturbance para LOD. El registro indica cómo se interpretó cada capa.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Drawing</source>
   <translation>Dibujo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>An ASCII DXF of any version. From Civil 3D, export it with EXPORTTOAUTOCAD.</source>
   <translation>Un DXF ASCII de cualquier versión. Desde Civil 3D, expórtelo con EXPORTTOAUTOCAD.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>DXF drawings (*.dxf *.DXF)</source>
   <translation>Dibujos DXF (*.dxf *.DXF)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>CRS of the drawing</source>
   <translation>SRC del dibujo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>For layers whose names do not tell, as in 'LIMITS=disturbance; SF=controls:silt_fence; LOD-2=none'. They are remembered for later drawings.</source>
   <translation>Para las capas cuyo nombre no lo indica, como en 'LIMITS=disturbance; SF=controls:silt_fence; LOD-2=none'. Se recuerdan para los dibujos posteriores.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>CAD polygons</source>
   <translation>Polígonos de CAD</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Closed outlines and hatches.</source>
   <translation>Contornos cerrados y sombreados.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>CAD lines</source>
   <translation>Líneas de CAD</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Open linework, and rings such as a silt fence.</source>
   <translation>Líneas abiertas, y anillos como el de una barrera de sedimentos.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>CAD points</source>
   <translation>Puntos de CAD</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Points, and where symbols are inserted.</source>
   <translation>Los puntos y los lugares de inserción de los símbolos.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Writing the layers</source>
   <translation>Guardando las capas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Import soils</source>
   <translation>Importar suelos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Joins a Web Soil Survey download, of an area of interest or of a whole county, to give each polygon its K factors, hydrologic group, textures, depth to water and hydric share.
K and the textures are those of the map unit's largest soil. The subsoil is its most erodible horizon within 5 ft, which grading may lay bare. What the survey does not rate, such as water, urban land and pits, is left empty and named in the log.</source>
   <translation>Une los datos de una descarga de Web Soil Survey, de un área de interés o de todo un condado, para dar a cada polígono sus factores K, grupo hidrológico, texturas, profundidad del agua y proporción de suelo hídrico.
K y las texturas son los del suelo más extenso de la unidad cartográfica. El subsuelo es su horizonte más erosionable en los primeros 5 pies, que la nivelación puede dejar expuesto. Lo que el estudio no califica, como el agua, el terreno urbano y las canteras, queda vacío y se nombra en el registro.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Web Soil Survey download</source>
   <translation>Descarga de Web Soil Survey</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>The zip as it came, or the folder that it was unzipped to. To pick a folder in the dialog, choose its file spatial/soilmu_a_*.shp. A GeoPackage of SSURGO's tables is read too.</source>
   <translation>El zip tal como llegó, o la carpeta en la que se descomprimió. Para elegir una carpeta en el diálogo, elija su archivo spatial/soilmu_a_*.shp. También se lee un GeoPackage con las tablas de SSURGO.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Soil surveys</source>
   <translation>Estudios de suelos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Soils</source>
   <translation>Suelos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>In the download's CRS. 'water_table_in' is the year's shallowest depth to water, in inches, and is empty where the survey found none.</source>
   <translation>En el SRC de la descarga. 'water_table_in' es la menor profundidad del agua en el año, en pulgadas, y queda vacío donde el estudio no encontró agua.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>Map units</source>
   <translation>Unidades cartográficas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/importing.py" />
   <source>{INPUT} is empty: choose a Web Soil Survey download.</source>
   <translation>{INPUT} está vacío: elija una descarga de Web Soil Survey.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Disturbed area and earthwork</source>
   <translation>Área alterada y movimiento de tierras</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Measures the site, the disturbed area, and the cut and fill inside the limits of disturbance. Cut and fill need both surfaces.
Where no limits are drawn, it drafts them from where the surfaces differ by more than their noise. It warns of grading or piles outside the limits, of limits outside the site, and of an offset between the surfaces' datums.</source>
   <translation>Mide el sitio, el área alterada, y el corte y el relleno dentro de los límites de alteración. El corte y el relleno requieren ambas superficies.
Si no hay límites dibujados, traza un borrador donde las superficies difieren más que su ruido. Advierte de nivelación o acopios fuera de los límites, de límites fuera del sitio y de un desfase entre los datums de las superficies.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Disturbed area</source>
   <translation>Área alterada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>As drawn or as drafted, with the area and volumes.</source>
   <translation>Según el dibujo o el borrador, con el área y los volúmenes.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Outside the limits or the site</source>
   <translation>Fuera de los límites o del sitio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Grading and piles outside the limits, and limits outside the site.</source>
   <translation>Nivelación y acopios fuera de los límites, y límites fuera del sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Site area (sq ft)</source>
   <translation>Área del sitio (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Disturbed area (sq ft)</source>
   <translation>Área alterada (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Cut plus fill (cu yd)</source>
   <translation>Corte más relleno (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Fill minus cut (cu yd)</source>
   <translation>Relleno menos corte (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Median offset of the proposed surface over untouched ground (ft)</source>
   <translation>Mediana del desfase de la superficie propuesta en terreno intacto (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Water and stockpile setbacks</source>
   <translation>Retiros del agua y de los acopios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Draws the zone near lakes, streams and wetlands in which work can require a permit (200 ft under chapter 105), the zone in which no soil may be piled (25 ft), and where piles may go.
Each pile is judged by its true distance to the nearest road, ditch, lake, stream, pond, wetland or corridor. A kind of feature with no layer is not checked, unless you state that there are none.</source>
   <translation>Dibuja la zona cercana a lagos, arroyos y humedales en la que una obra puede requerir permiso (200 pies según el capítulo 105), la zona en la que no se puede acopiar tierra (25 pies) y dónde pueden ir los acopios.
Cada acopio se evalúa por su distancia real a la vía, cuneta, lago, arroyo, estanque, humedal o corredor más cercano. Un tipo de elemento sin capa queda sin verificar, salvo que usted declare que no hay.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Water zone</source>
   <translation>Zona cercana al agua</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Drawn to 500 ft beyond the site.</source>
   <translation>Se dibuja hasta 500 pies más allá del sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Stockpile exclusion</source>
   <translation>Zona de exclusión de acopios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Where stockpiles may go</source>
   <translation>Dónde pueden ir los acopios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>The site, less the exclusion.</source>
   <translation>El sitio, menos la zona de exclusión.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Stockpile distances</source>
   <translation>Distancias de los acopios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>A dimension line from each pile to the nearest feature.</source>
   <translation>Una línea de cota desde cada acopio hasta el elemento más cercano.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Piles that are too near</source>
   <translation>Acopios demasiado cercanos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Least distance of any pile (ft)</source>
   <translation>Menor distancia de un acopio (pies)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Area where piles may go (sq ft)</source>
   <translation>Área donde pueden ir los acopios (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Slopes that need matting</source>
   <translation>Taludes que requieren manta</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Finds the built slopes that need matting (4:1 or steeper under chapter 105) as clean polygons, each with its ratio, percent, height and square yards along the slope.
Borderline slopes, natural steep ground, and slopes under walls, riprap or paving are classes of their own, outside the total. With only the existing ground, it shows what would need matting if it were rebuilt as steep.</source>
   <translation>Encuentra los taludes construidos que requieren manta (4:1 o más empinados según el capítulo 105) como polígonos limpios, cada uno con su relación, porcentaje, altura y yardas cuadradas sobre el talud.
Los taludes casi en el límite, el terreno natural empinado y los taludes bajo muros, enrocado o pavimento forman clases aparte, fuera del total. Con solo el terreno existente, muestra lo que requeriría manta si se reconstruyera con la misma pendiente.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Steep slopes</source>
   <translation>Taludes empinados</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>The field 'class' holds matting, borderline, natural, armored or outside_limits.</source>
   <translation>El campo 'class' contiene matting, borderline, natural, armored o outside_limits.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Slopes that need matting, in plan (sq ft)</source>
   <translation>Taludes que requieren manta, en planta (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Slopes that need matting, along the slope (sq yd)</source>
   <translation>Taludes que requieren manta, sobre el talud (yd²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Borderline slopes (sq ft)</source>
   <translation>Taludes casi en el límite (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Natural steep ground (sq ft)</source>
   <translation>Terreno natural empinado (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Flow paths</source>
   <translation>Trayectorias de flujo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Drawn downhill. The field 'flow' holds concentrated or sheet.</source>
   <translation>Dibujadas cuesta abajo. El campo 'flow' contiene concentrated o sheet.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Drainage areas</source>
   <translation>Áreas de drenaje</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>The part of the site that takes each outfall or reach.</source>
   <translation>La parte del sitio que drena a cada descarga o tramo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Outfalls</source>
   <translation>Descargas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Numbered clockwise from north. Inlets on the site count.</source>
   <translation>Numeradas en sentido horario desde el norte. Incluye los sumideros del sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Sheet-flow reaches</source>
   <translation>Tramos de flujo laminar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>The lengths of boundary that sheet flow crosses.</source>
   <translation>Los tramos del lindero que cruza el flujo laminar.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Ponding</source>
   <translation>Encharcamiento</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Closed depressions on the site, and just above it.</source>
   <translation>Depresiones cerradas en el sitio y justo aguas arriba.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Upslope land</source>
   <translation>Terreno aguas arriba</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>The off-site land that drains onto the site.</source>
   <translation>El terreno externo que drena hacia el sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>{layer}, before grading</source>
   <translation>{layer}, antes de la nivelación</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Empty unless both surfaces are given.</source>
   <translation>Sin contenido, salvo que se proporcionen ambas superficies.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Drainage paths and outfalls</source>
   <translation>Trayectorias de drenaje y descargas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Routes runoff over the final ground, through culverts and into inlets. It gives flow paths, drainage areas, numbered outfalls where the flow is concentrated, reaches of boundary where it leaves as a sheet, and ponding.
It follows the off-site land that drains onto the site up to the drainage divide, and says so if the DEM ends first. With both surfaces, it also gives the drainage before grading.</source>
   <translation>Traza la escorrentía sobre el terreno final, a través de las alcantarillas y hacia los sumideros. Da las trayectorias de flujo, las áreas de drenaje, las descargas numeradas donde el flujo se concentra, los tramos del lindero por donde sale como flujo laminar y los encharcamientos.
Sigue el terreno externo que drena hacia el sitio hasta la divisoria, y avisa si el MDE termina antes. Con ambas superficies, da también el drenaje anterior a la nivelación.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Depressions that pond</source>
   <translation>Depresiones que se encharcan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>Off-site land draining onto the site (acres)</source>
   <translation>Terreno externo que drena hacia el sitio (acres)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/measure.py" />
   <source>The DEM holds all of that land</source>
   <translation>El MDE abarca todo ese terreno</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>The village's layer of all submittals, which holds each permit's history.</source>
   <translation>La capa municipal de todas las entregas, que guarda el historial de cada permiso.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>{REGISTER} is blank: give the village's register.</source>
   <translation>{REGISTER} está en blanco: proporcione el registro del municipio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Record a step of a permit</source>
   <translation>Registrar un paso de un permiso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Adds a step to a site's history in the register, from the permit's issue through inspection, enforcement and appeal to its termination, and drafts its notice, unsigned. A step that the ordinance does not allow on its day is refused.
With no step, it only gives the standing, the history and the next steps.</source>
   <translation>Añade un paso al historial de un sitio en el registro, desde la emisión del permiso hasta su terminación, pasando por la inspección, las medidas coercitivas y la apelación, y redacta su aviso, sin firmar. Se rechaza un paso que la ordenanza no permita en su fecha.
Sin ningún paso, solo da la situación, el historial y los pasos siguientes.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Its name in the register, or its id.</source>
   <translation>Su nombre en el registro, o su id.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Step</source>
   <translation>Paso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>What was done, or decided.</source>
   <translation>Qué se hizo o se decidió.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>None: only give the standing</source>
   <translation>Ninguno: solo dar la situación</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Of the step, as 2027-04-30. By default, today.</source>
   <translation>Del paso, como 2027-04-30. Si se omite, hoy.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Taken by</source>
   <translation>Realizado por</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Who took the step, and signs its notice.</source>
   <translation>Quién dio el paso y firma su aviso.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Their title</source>
   <translation>Su cargo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>As it goes under the signature.</source>
   <translation>Tal como va bajo la firma.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>What was found, the reasons, the work, or a permit's added conditions.</source>
   <translation>Lo que se encontró, los motivos, el trabajo o las condiciones adicionales de un permiso.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Of a permit, to amend a plan or to pay a bill; or the day of the intended work.</source>
   <translation>De un permiso, para modificar un plan o para pagar una factura; o el día del trabajo previsto.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Legal ground</source>
   <translation>Motivo legal</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Of a stop-work order.</source>
   <translation>De una orden de suspensión de obra.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Amount (dollars)</source>
   <translation>Monto (dólares)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Of the village's work, of a payment, or placed on the tax roll.</source>
   <translation>Del trabajo del municipio, de un pago o de lo cargado al padrón de impuestos.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Interest (% a year)</source>
   <translation>Interés (% anual)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>For a bill, as the village board authorized it. By default none is billed.</source>
   <translation>Para una factura, según lo autorizó la junta municipal. Si se omite, no se cobra.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Outcome</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Of an appeal.</source>
   <translation>De una apelación.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Earlier entry</source>
   <translation>Entrada anterior</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>The number of the one appealed (0 for the decision on the plan), or of the appeal decided. With no step, the one whose notice is drafted again.</source>
   <translation>El número de la que se apela (0 para la decisión sobre el plan), o de la apelación que se resuelve. Sin ningún paso, aquella cuyo aviso se vuelve a redactar.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>The village's name, then its address.</source>
   <translation>El nombre del municipio y luego su dirección.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Its number. It stays in the history, and what you leave blank is taken from it.</source>
   <translation>Su número. Queda en el historial, y lo que usted deje en blanco se toma de ella.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>For the correction.</source>
   <translation>De la corrección.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>For one that was made in error. A retraction is a step of its own.</source>
   <translation>Para una que se hizo por error. Dejar sin efecto una medida es un paso aparte.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>New site: boundary</source>
   <translation>Sitio nuevo: lindero</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Enters a site that has made no application. All its polygons are one site.</source>
   <translation>Inscribe un sitio que no ha presentado solicitud. Todos sus polígonos forman un solo sitio.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>New site: responsible party</source>
   <translation>Sitio nuevo: parte responsable</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>The name and the address, a line each.</source>
   <translation>El nombre y la dirección, cada uno en una línea.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>New site: address</source>
   <translation>Sitio nuevo: dirección</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>For its notices.</source>
   <translation>Para sus avisos.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>New site: parcel</source>
   <translation>Sitio nuevo: parcela</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Notice</source>
   <translation>Aviso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>If the step has one. A PDF gets an OpenDocument copy beside it, to edit.</source>
   <translation>Si el paso lo tiene. Junto a un PDF se escribe una copia OpenDocument, para editarla.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Notice to edit</source>
   <translation>Aviso editable</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Standing</source>
   <translation>Situación</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Standing, in words</source>
   <translation>Situación, en palabras</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Steps allowed next</source>
   <translation>Pasos permitidos a continuación</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Number of the entry</source>
   <translation>Número de la entrada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Costs billed and owed, in dollars</source>
   <translation>Costos facturados y adeudados, en dólares</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Blanks left in the notice</source>
   <translation>Espacios por completar en el aviso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Allowed next:</source>
   <translation>Se permite a continuación:</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Still to fill in: {blanks}.</source>
   <translation>Falta completar: {blanks}.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Find the sites that need a visit</source>
   <translation>Buscar los sitios que necesitan una visita</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Maps the register's permitted sites by the inspections that the village owes them under 105-11: one in each month from March to October, and two in the winter. The register is only read.</source>
   <translation>Muestra en el mapa los sitios con permiso del registro, según las inspecciones que el municipio les debe conforme a 105-11: una cada mes de marzo a octubre, y dos en el invierno. El registro solo se lee.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>A date, as 2027-04-30. By default, today.</source>
   <translation>Una fecha, como 2027-04-30. Si se omite, hoy.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Each site, with its last visit and the next one due.</source>
   <translation>Cada sitio, con su última visita y la próxima que le corresponde.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Sites in the layer</source>
   <translation>Sitios en la capa</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Sites whose visit is overdue</source>
   <translation>Sitios con la visita atrasada</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Sites still to be visited in this period</source>
   <translation>Sitios que falta visitar en este período</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Sites whose visits are up to date</source>
   <translation>Sitios con las visitas al día</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Sites whose permit has expired or is revoked</source>
   <translation>Sitios con el permiso vencido o revocado</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/permits.py" />
   <source>Sites under enforcement with no permit</source>
   <translation>Sitios sin permiso y con medidas coercitivas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Create the sample site</source>
   <translation>Crear el sitio de ejemplo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Writes an invented 10-acre site in Dane County, with a creek, wetland, road, building pad, pond and stockpiles, and a few mistakes for the review to find.
Each layer is named for the input of 'Review a site' that takes it. The file review.json holds those inputs, ready for that dialog's Advanced &gt; Paste Settings, or for qgis_process.</source>
   <translation>Genera un sitio ficticio de 10 acres en el condado de Dane, con arroyo, humedal, vía, plataforma de edificación, estanque y acopios, y algunos errores para que la revisión los encuentre.
Cada capa lleva el nombre de la entrada de 'Revisar un sitio' que la recibe. El archivo review.json contiene esas entradas, listas para Avanzado &gt; Paste Settings (pegar configuración) en ese diálogo, o para qgis_process.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Sample folder</source>
   <translation>Carpeta del ejemplo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Gets sample.gpkg, two DEMs and review.json.</source>
   <translation>Recibe sample.gpkg, dos MDE y review.json.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Sample plan file</source>
   <translation>Archivo del plan de ejemplo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>The same site as a plan, with its controls, schedule and contacts.</source>
   <translation>El mismo sitio como plan, con sus controles, cronograma y contactos.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>The review's inputs, as JSON</source>
   <translation>Entradas de la revisión, en JSON</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Existing grade</source>
   <translation>Terreno existente</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Proposed grade</source>
   <translation>Terreno propuesto</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Sample site</source>
   <translation>Sitio de ejemplo</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Create a plan file</source>
   <translation>Crear un archivo de plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Copies a site's layers, and as much of its surfaces as the analysis needs, into one GeoPackage that can be sent to the village. Its layers open styled, with edit forms.
Only the site is required. Open the file in the Erosion Control panel to add the contacts, the schedule and the controls.</source>
   <translation>Copia las capas de un sitio, y la parte de sus superficies que necesita el análisis, en un solo GeoPackage que se puede enviar al municipio. Sus capas se abren con estilos y formularios de edición.
Solo el sitio es obligatorio. Abra el archivo en el panel Control de erosión para añadir los contactos, el cronograma y los controles.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Update a plan file's layers</source>
   <translation>Actualizar las capas de un archivo de plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Puts revised layers or surfaces into a plan file. Each one that is given replaces what the plan holds in its place, and everything else stays.
A feature that was there before, by its name or its place, keeps its id and whatever was typed into its form. What was drawn in the plan stays.</source>
   <translation>Incorpora capas o superficies corregidas a un archivo de plan. Cada una que se proporcione reemplaza lo que el plan contiene en su lugar, y todo lo demás se conserva.
Un objeto que ya estaba, por su nombre o su ubicación, conserva su identificador y lo escrito en su formulario. Lo dibujado en el plan se conserva.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>The plan file</source>
   <translation>El archivo del plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Propose erosion controls</source>
   <translation>Proponer controles de erosión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Copies a plan, and drafts in the copy the controls that it lacks: fence, berms, sized traps or basins, ditch checks, inlet and outlet protection, a tracking pad, mat, and a place for the topsoil. It reviews its own design with every check, and mends it.
What you drew, edited or accepted stays, and other proposals are replaced. Each new control is marked as proposed and has its reason. The log says what is still not met.</source>
   <translation>Copia un plan y propone en la copia los controles que le faltan: barreras, bermas, trampas o estanques dimensionados, diques de cuneta, protección de sumideros y salidas, un acceso estabilizado, manta y un lugar para la tierra vegetal. Revisa su propio diseño con todas las comprobaciones y lo corrige.
Lo que usted dibujó, editó o aceptó se conserva, y las demás propuestas se sustituyen. Cada control nuevo se marca como propuesto y lleva su motivo. El registro dice qué sigue sin cumplirse.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Plan with the draft</source>
   <translation>Plan con el borrador</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>A new plan file.</source>
   <translation>Un archivo de plan nuevo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Features proposed</source>
   <translation>Objetos propuestos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Matters left to the designer</source>
   <translation>Asuntos que quedan a cargo del diseñador</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Findings that are not met</source>
   <translation>Hallazgos que no cumplen</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/plans.py" />
   <source>Draft of the explanation, if the soil loss stays over the limit</source>
   <translation>Borrador de la explicación, si la pérdida de suelo sigue sobre el límite</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Files to skip</source>
   <translation>Archivos que se omiten</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>To speed up a long batch. Without results.gpkg, no layers are added to the project.</source>
   <translation>Para acelerar un lote largo. Sin results.gpkg, no se añaden capas al proyecto.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Review folder</source>
   <translation>Carpeta de la revisión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Gets report.html, report.pdf, results.gpkg and findings.json. A rerun replaces them whole.</source>
   <translation>Recibe report.html, report.pdf, results.gpkg y findings.json. Una nueva ejecución los reemplaza por completo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>required, exempt, no_trigger_met or undetermined</source>
   <translation>required, exempt, no_trigger_met o undetermined</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Cut plus fill inside the water zone (cu yd)</source>
   <translation>Corte más relleno dentro de la zona cercana al agua (yd³)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Soil loss of the worst area (tons per acre in 12 months)</source>
   <translation>Pérdida de suelo de la peor área (toneladas cortas por acre en 12 meses)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Sediment discharge of the worst area (tons per acre in 12 months)</source>
   <translation>Descarga de sedimento de la peor área (toneladas cortas por acre en 12 meses)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Runoff coefficient of the site before construction</source>
   <translation>Coeficiente de escorrentía del sitio antes de la construcción</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Runoff coefficient of the site after construction</source>
   <translation>Coeficiente de escorrentía del sitio después de la construcción</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Report as HTML</source>
   <translation>Informe en HTML</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Report as PDF</source>
   <translation>Informe en PDF</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Result layers</source>
   <translation>Capas de resultados</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Findings as JSON</source>
   <translation>Hallazgos en JSON</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Review a site</source>
   <translation>Revisar un sitio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Says whether chapter 105 requires a permit, under which clauses, and who reviews the plan. It measures the disturbed area, earthwork, setbacks, slopes that need matting and drainage, and writes a report, styled layers and a file of findings.
Only the site is required: a site, a DEM and streams give a useful screen. A layer that is empty means that there are none. One that is left out means unknown, and what depends on it reads 'not checked'.
A plan that misses the ordinance is still a successful run.</source>
   <translation>Indica si el capítulo 105 exige un permiso, según qué cláusulas, y quién revisa el plan. Mide el área alterada, el movimiento de tierras, los retiros, los taludes que requieren manta y el drenaje, y genera un informe, capas con estilo y un archivo de hallazgos.
Solo el sitio es obligatorio: con un sitio, un MDE y los arroyos se obtiene una evaluación preliminar útil. Una capa vacía significa que no hay. Una capa omitida significa que no se sabe, y lo que depende de ella figura como 'sin verificar'.
Aunque el plan incumpla la ordenanza, la ejecución termina sin error.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Review a plan file</source>
   <translation>Revisar un archivo de plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Gives what 'Review a site' gives, from the layers, answers and settings in a plan file. The file is only read, so it may be read-only.
It uses the rule set that the plan carries, unless another is given.</source>
   <translation>Da lo mismo que 'Revisar un sitio', a partir de las capas, las respuestas y los ajustes de un archivo de plan. El archivo no se modifica, así que puede ser de solo lectura.
Usa la normativa que lleva el plan, salvo que se indique otra.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Stages of construction</source>
   <translation>Etapas de la obra</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Lists the stages that follow from the plan's construction schedule, its phases and the dates of its features. Each has the acres that lie bare, the acres whose runoff passes no control, and the tons of sediment that leave the site.
A stage takes in the day on which it starts. The day on which it ends is the first of the next. What cannot be measured is null.</source>
   <translation>Enumera las etapas que resultan del cronograma de obra del plan, de sus fases y de las fechas de sus elementos. Cada una tiene los acres que están desnudos, los acres cuya escorrentía no pasa por ningún control y las toneladas de sedimento que salen del sitio.
Una etapa incluye el día en que comienza. El día en que termina es el primero de la siguiente. Lo que no se puede medir queda nulo.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Stages</source>
   <translation>Etapas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>The fields are starts, ends, name, bare_acres, uncaught_acres and tons.</source>
   <translation>Los campos son starts, ends, name, bare_acres, uncaught_acres y tons.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Number of stages</source>
   <translation>Número de etapas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Screen parcels for a permit</source>
   <translation>Evaluar qué parcelas requieren permiso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Says for each parcel of a layer whether chapter 105 would require a permit, and under which clauses. All of each parcel is taken as disturbed, unless you estimate the area.
Ruling a permit out takes an estimate of cut plus fill, and the water, wetlands and ditches. A DEM adds the area of steep ground, and changes no verdict.
A parcel that cannot be screened is undetermined, with the reason in its field 'error', and the rest go on.</source>
   <translation>Indica, para cada parcela de una capa, si el capítulo 105 exigiría un permiso y según qué cláusulas. Se supone que se altera toda la parcela, salvo que usted estime el área.
Para descartar el permiso se necesitan una estimación de corte más relleno, y las aguas, los humedales y las cunetas. Un MDE añade el área de terreno empinado y no cambia ningún dictamen.
Una parcela que no se puede evaluar queda sin determinar, con el motivo en su campo 'error', y se continúa con las demás.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Each feature is screened as a site of its own.</source>
   <translation>Cada objeto se evalúa como un sitio aparte.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Estimated disturbed area (sq ft)</source>
   <translation>Área alterada estimada (pies²)</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>On each parcel, and anywhere on it. By default, the whole parcel.</source>
   <translation>En cada parcela, y en cualquier parte de ella. Por defecto, toda la parcela.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Screened parcels</source>
   <translation>Parcelas evaluadas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>The field 'permit' holds required, no_trigger_met or undetermined.</source>
   <translation>El campo 'permit' contiene required, no_trigger_met o undetermined.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Parcels that need a permit</source>
   <translation>Parcelas que requieren permiso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Parcels that meet no trigger</source>
   <translation>Parcelas sin causal de permiso</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Parcels that are undetermined</source>
   <translation>Parcelas sin determinar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/review.py" />
   <source>Of those, the parcels that could not be screened</source>
   <translation>De ellas, las parcelas que no se pudieron evaluar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The boundary is compared with them.</source>
   <translation>El lindero se compara con ellas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Any that the plan leaves out is added to it.</source>
   <translation>Todo elemento que el plan omita se le añade.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>They are used in place of the plan's.</source>
   <translation>Se usan en lugar de los del plan.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The plan's existing grade is compared with it.</source>
   <translation>El terreno existente del plan se compara con él.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The village's: {layer}</source>
   <translation>Del municipio: {layer}</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The village's CRS</source>
   <translation>SRC del municipio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Of the results. By default, that of the parcels or of the first layer.</source>
   <translation>El de los resultados. Por defecto, el de las parcelas o el de la primera capa.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The village's, with its fees. By default, chapter 105. A plan's own is never used.</source>
   <translation>La del municipio, con sus tarifas. Por defecto, el capítulo 105. Nunca se usa la del propio plan.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Measure on the village's ground</source>
   <translation>Medir sobre el terreno del municipio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>In place of the plan's existing grade.</source>
   <translation>En lugar del terreno existente del plan.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Exemption that the village accepts</source>
   <translation>Exención que acepta el municipio</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>A plan's own claim exempts nothing.</source>
   <translation>Lo que invoque el propio plan no exime de nada.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>As stated: {figure} ({unit})</source>
   <translation>Según lo declarado: {figure} ({unit})</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>From the application or the sheets, to be compared with the measurement.</source>
   <translation>De la solicitud o las láminas, para compararla con la medición.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The village accepts that it is a one- or two-family home</source>
   <translation>El municipio acepta que es una vivienda unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>A plan's own claim does not shorten its review.</source>
   <translation>Lo que invoque el propio plan no abrevia su revisión.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Review file</source>
   <translation>Archivo de revisión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The village's own file of comments, waivers and decisions. It is made if it is not there, and the review or the decision is recorded in it.</source>
   <translation>El archivo propio del municipio, con comentarios, dispensas y decisiones. Se crea si no existe, y en él se registra la revisión o la decisión.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>The layer of all submittals. It is made if it is not there.</source>
   <translation>La capa de todas las entregas. Se crea si no existe.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Date received</source>
   <translation>Fecha de recepción</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Of the complete application, or of the added information, as 2027-04-30.</source>
   <translation>De la solicitud completa o de la información adicional, como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Overlay a submittal</source>
   <translation>Superponer una entrega</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Reviews a plan file over the village's own layers, under the village's rule set and settings, whatever the plan says. It also finds the discrepancies: waters that the plan leaves out or moves, a boundary that is not the parcel's, other ground than the village's, and stated figures that are not the measured ones.
With a review file, it numbers the comments and applies the village's waivers. The plan is never changed. For loose layers, run 'Create a plan file' first.</source>
   <translation>Revisa un archivo de plan sobre las capas del propio municipio, con la normativa y los ajustes del municipio, diga lo que diga el plan. También encuentra las discrepancias: aguas que el plan omite o desplaza, un lindero que no es el de la parcela, un terreno distinto del que tiene el municipio y cifras declaradas que no son las medidas.
Con un archivo de revisión, numera los comentarios y aplica las dispensas del municipio. El plan nunca se modifica. Para capas sueltas, ejecute primero 'Crear un archivo de plan'.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Discrepancies</source>
   <translation>Discrepancias</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Open comments in the review file</source>
   <translation>Comentarios abiertos en el archivo de revisión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Date by which to answer</source>
   <translation>Fecha límite para responder</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Write the review letter</source>
   <translation>Redactar la carta de revisión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Overlays the plan again, records your decision, and writes the letter with its comments, conditions, fee and marked-up map. It is left unsigned.
Give the same layers and settings as for the overlay.</source>
   <translation>Vuelve a superponer el plan, registra su decisión y redacta la carta con sus comentarios, condiciones, tarifa y plano anotado. Queda sin firmar.
Proporcione las mismas capas y ajustes que para la superposición.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>By default, the one that the review file holds.</source>
   <translation>Por defecto, la que consta en el archivo de revisión.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Who will sign the letter.</source>
   <translation>Quién firmará la carta.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>A PDF gets an OpenDocument copy beside it, to edit.</source>
   <translation>Junto a un PDF se escribe una copia OpenDocument, para editarla.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Letter to edit</source>
   <translation>Carta editable</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Compare two submittals</source>
   <translation>Comparar dos entregas</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>For a resubmittal or an amendment: says which comments are resolved, still open or new, under the numbers that they had, and what else has changed.
Both plans are measured on the village's terms. A comment whose fault can no longer be checked stays open.</source>
   <translation>Para una nueva entrega o una enmienda: indica qué comentarios están resueltos, siguen abiertos o son nuevos, con los números que tenían, y qué más cambió.
Ambos planes se miden con los criterios del municipio. Un comentario cuya falla ya no se puede verificar sigue abierto.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Of the same job.</source>
   <translation>De la misma obra.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Gives the comments' numbers, the waivers and your own comments. A comparison does not change it.</source>
   <translation>Aporta los números de los comentarios, las dispensas y sus propios comentarios. Una comparación no lo modifica.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Comparison folder</source>
   <translation>Carpeta de la comparación</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Gets comparison.html, comparison.pdf, comparison.json and changes.gpkg.</source>
   <translation>Recibe comparison.html, comparison.pdf, comparison.json y changes.gpkg.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Comments that are resolved</source>
   <translation>Comentarios resueltos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Comments that are still open</source>
   <translation>Comentarios que siguen abiertos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>New comments</source>
   <translation>Comentarios nuevos</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Comments that are waived</source>
   <translation>Comentarios dispensados</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Other changes</source>
   <translation>Otros cambios</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Comparison as JSON</source>
   <translation>Comparación en JSON</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Review a folder of plans</source>
   <translation>Revisar una carpeta de planes</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Overlays each plan file of a folder on the village's layers, and writes a report for each, with one summary table and layer.
A broken plan is reported, and the rest go on. A rerun into the same folder skips each plan for which nothing has changed.</source>
   <translation>Superpone cada archivo de plan de una carpeta a las capas del municipio y genera un informe de cada uno, con una tabla y una capa de resumen.
Si un plan está dañado, se informa y se continúa con los demás. Una nueva ejecución en la misma carpeta omite los planes en los que nada cambió.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Folder of plan files</source>
   <translation>Carpeta de archivos de plan</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Folders inside it are not searched.</source>
   <translation>No se busca en sus subcarpetas.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Folder for the reports</source>
   <translation>Carpeta para los informes</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Gets a folder NAME_review for each plan, summary.csv and summary.gpkg.</source>
   <translation>Recibe una carpeta NAME_review por cada plan, summary.csv y summary.gpkg.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Plans that have a current report</source>
   <translation>Planes con un informe al día</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Plans that could not be reviewed</source>
   <translation>Planes que no se pudieron revisar</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Of those reviewed, the ones that had not changed</source>
   <translation>De los revisados, los que no habían cambiado</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Summary as a table</source>
   <translation>Resumen como tabla</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Summary as a layer</source>
   <translation>Resumen como capa</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Reviewed plans</source>
   <translation>Planes revisados</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Find the review's deadline</source>
   <translation>Calcular el plazo de la revisión</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Gives the last day on which to answer: 25 business days from a complete application, or 15 from added information, under 105-8(c). The day of receipt is day 0.</source>
   <translation>Indica el último día para responder: 25 días hábiles desde una solicitud completa, o 15 desde la información adicional, según 105-8(c). El día de recepción es el día 0.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>Added information</source>
   <translation>Información adicional</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>It follows an application that was complete.</source>
   <translation>Es posterior a una solicitud que estaba completa.</translation>
  </message>
  <message>
   <location filename="../processing/algorithms/village.py" />
   <source>{RECEIVED} is blank: write a date as 2027-04-30.</source>
   <translation>{RECEIVED} está en blanco: escriba una fecha como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../processing/declare.py" />
   <source>All files (*.*)</source>
   <translation>Todos los archivos (*.*)</translation>
  </message>
  <message>
   <location filename="../processing/declare.py" />
   <source>PDF (*.pdf);;Word (*.docx);;OpenDocument (*.odt)</source>
   <translation>PDF (*.pdf);;Word (*.docx);;OpenDocument (*.odt)</translation>
  </message>
  <message>
   <location filename="../processing/layer_outputs.py" />
   <source>{parameter} cannot be created ({cause}): choose another destination.</source>
   <translation>No se puede crear {parameter} ({cause}): elija otro destino.</translation>
  </message>
  <message>
   <location filename="../processing/layer_outputs.py" />
   <source>{parameter} cannot be written ({cause}): choose another destination.</source>
   <translation>No se puede escribir {parameter} ({cause}): elija otro destino.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A GeoPackage made by 'Create a plan file' or by the panel.</source>
   <translation>Un GeoPackage creado con 'Crear un archivo de plan' o con el panel.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>None near the site</source>
   <translation>No hay cerca del sitio</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>What you know to be absent. Anything else without a layer reads 'not checked'.</source>
   <translation>Lo que usted sabe que no existe. Todo lo demás que no tenga capa figura como 'sin verificar'.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Existing grade (DEM)</source>
   <translation>Terreno existente (MDE)</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Bare-earth elevations. For drainage, it should reach the divide above the site.</source>
   <translation>Cotas del suelo desnudo. Para el drenaje, debe llegar a la divisoria aguas arriba del sitio.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>It is laid over the existing grade, so it need cover only the grading.</source>
   <translation>Se superpone al terreno existente, así que basta con que cubra la nivelación.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Existing grade (TIN)</source>
   <translation>Terreno existente (TIN)</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>3D triangles, such as 'Import a surface' makes. A DEM that is given too carries the ground on beyond them.</source>
   <translation>Triángulos 3D, como los que crea 'Importar una superficie'. Si también se proporciona un MDE, este prolonga el terreno más allá de ellos.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>3D triangles in place of the DEM. Slopes are then those of the faces themselves.</source>
   <translation>Triángulos 3D en lugar del MDE. Las pendientes son entonces las de las propias caras.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Unit of the proposed elevations</source>
   <translation>Unidad de las cotas propuestas</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>For a proposed surface in another unit than the existing one.</source>
   <translation>Para una superficie propuesta en una unidad distinta de la existente.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>As for the existing elevations</source>
   <translation>La de las cotas existentes</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>USGS 7.5-minute map</source>
   <translation>Mapa de 7.5 minutos del USGS</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A georeferenced quadrangle, for the location exhibit.</source>
   <translation>Un cuadrángulo georreferenciado, para el plano de ubicación.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Download the USGS map</source>
   <translation>Descargar el mapa del USGS</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>With no file given, takes the map from the USGS's tile service, on the internet.</source>
   <translation>Si no se proporciona un archivo, toma el mapa del servicio de teselas del USGS, por internet.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Project name</source>
   <translation>Nombre del proyecto</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Heads the report. By default, the name of the site's feature or layer.</source>
   <translation>Encabeza el informe. Si se omite, el nombre del objeto o de la capa del sitio.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A Wisconsin county, such as Waukesha.</source>
   <translation>Un condado de Wisconsin, como Waukesha.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A TOML file of another ordinance's thresholds. By default, chapter 105.</source>
   <translation>Un archivo TOML con los umbrales de otra ordenanza. Si se omite, el capítulo 105.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Add the layers to the project</source>
   <translation>Añadir las capas al proyecto</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Turn it off for a long batch.</source>
   <translation>Desactívelo para un lote largo.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Schedule of cover</source>
   <translation>Cronograma de cobertura</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A table of 'date', 'cover' and 'practice'. Each row holds until the next, and the last has the cover 'end'. A cover is a name such as bare or seed_and_mulch, or a C value. A practice is a name such as silt_fence, or an efficiency from 0 to 1.</source>
   <translation>Una tabla con 'date', 'cover' y 'practice'. Cada fila rige hasta la siguiente, y la última lleva la cobertura 'end'. Una cobertura es un nombre, como bare o seed_and_mulch, o un valor de C. Una práctica es un nombre, como silt_fence, o una eficiencia de 0 a 1.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Construction schedule</source>
   <translation>Cronograma de obra</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A table of 'activity', 'starts', 'ends' and 'phase', or an export from a scheduling program. An activity may be in a contractor's words, such as Strip topsoil.</source>
   <translation>Una tabla con 'activity', 'starts', 'ends' y 'phase', o una exportación de un programa de planificación de obras. Una actividad puede estar en las palabras de un contratista, en inglés, como Strip topsoil.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Start of a typical schedule</source>
   <translation>Inicio de un cronograma típico</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>A date, as 2027-04-30. With no construction schedule, a typical one is assumed from it.</source>
   <translation>Una fecha, como 2027-04-30. Si no hay cronograma de obra, se supone uno típico a partir de ella.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>In place of the county's, which is an estimate everywhere but in Dane.</source>
   <translation>En lugar de la del condado, que es una estimación en todos salvo en Dane.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>In place of the county's: 86, 100 or 101 in Wisconsin.</source>
   <translation>En lugar de la del condado: 86, 100 o 101 en Wisconsin.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>One value for the whole site, in place of the soils'.</source>
   <translation>Un solo valor para todo el sitio, en lugar del de los suelos.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The two differ widely on short, steep slopes.</source>
   <translation>Los dos difieren mucho en laderas cortas y empinadas.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The share of the soil loss that reaches the slope's foot. By default, all of it.</source>
   <translation>La fracción de la pérdida de suelo que llega al pie de la ladera. Por defecto, toda.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>Specific to the site, under 105-7(c)(2).</source>
   <translation>Específica del sitio, según 105-7(c)(2).</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>MSE3, MSE4, TYPE_II or NOAA_C. By default, the county's.</source>
   <translation>MSE3, MSE4, TYPE_II o NOAA_C. Por defecto, la del condado.</translation>
  </message>
  <message>
   <location filename="../processing/parameters.py" />
   <source>The CSV of precipitation frequency estimates, in place of the county's depths.</source>
   <translation>El CSV de estimaciones de frecuencia de precipitación, en lugar de las precipitaciones del condado.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{parameter} is '{value}': give true or false.</source>
   <translation>{parameter} es '{value}': indique true o false.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{parameter} is '{value}': give a plain number, zero or more, such as 1200 or 0.5.</source>
   <translation>{parameter} es '{value}': indique un número simple, cero o mayor, como 1200 o 0.5.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{parameter} is {value}: give a number from {min} to {max}.</source>
   <translation>{parameter} es {value}: indique un número de {min} a {max}.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{parameter} is blank: give a number.</source>
   <translation>{parameter} está en blanco: indique un número.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>The table given as {parameter} cannot be opened: check its path.</source>
   <translation>La tabla indicada en {parameter} no se puede abrir: compruebe su ruta.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>The layer '{name}' ({parameter})</source>
   <translation>La capa '{name}' ({parameter})</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>The layer given as {parameter} cannot be opened as a raster: check its path.</source>
   <translation>La capa indicada como {parameter} no se puede abrir como ráster: compruebe su ruta.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>{DISTRIBUTION} is '{value}': give {names}.</source>
   <translation>{DISTRIBUTION} es '{value}': indique {names}.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>The village's CRS ({CRS}) is not known: give a code such as EPSG:8193.</source>
   <translation>No se reconoce el SRC del municipio ({CRS}): indique un código como EPSG:8193.</translation>
  </message>
  <message>
   <location filename="../processing/values.py" />
   <source>Both {PROPOSED_DEM} and {PROPOSED_TIN} were given, and only the TIN was used: give one.</source>
   <translation>Se proporcionaron {PROPOSED_DEM} y {PROPOSED_TIN}, y solo se usó el TIN: proporcione uno solo.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>{area} is outside the method's limits: {causes}.</source>
   <translation>{area} está fuera de los límites del método: {causes}.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>The area</source>
   <translation>El área</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>The path has no length: give {SHEET_FT}, {SHALLOW_FT} or {CHANNEL_FT}.</source>
   <translation>La trayectoria no tiene longitud: indique {SHEET_FT}, {SHALLOW_FT} o {CHANNEL_FT}.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>{START_FT} is {value}: give a stage from {min} to below {max}, as in {STORAGE}.</source>
   <translation>{START_FT} es {value}: indique un nivel de al menos {min} y menor que {max}, como en {STORAGE}.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>{START_FT} is above the lowest outlet: give the level of standing water.</source>
   <translation>{START_FT} está por encima de la salida más baja: indique el nivel del agua permanente.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>The pond overtops: after {minutes} minutes the water passes {stage} ft, the highest stage in {STORAGE}. Add higher rows, or enlarge the pond or its outlet.</source>
   <translation>El estanque se desborda: a los {minutes} minutos el agua supera los {stage} pies, el nivel más alto de {STORAGE}. Añada filas más altas, o amplíe el estanque o su salida.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>{table} ends at {flow} cfs, and the inflow is taken to stop there: add the rest of the storm, if there is more.</source>
   <translation>{table} termina en {flow} pies³/s, y se supone que ahí cesa el caudal de entrada: añada el resto de la tormenta, si lo hay.</translation>
  </message>
  <message>
   <location filename="../workflows/calculators.py" />
   <source>The pond starts at {stage} ft, and is routed in steps of {step} seconds.</source>
   <translation>El estanque parte de {stage} pies, y el tránsito se calcula en pasos de {step} segundos.</translation>
  </message>
  <message>
   <location filename="../workflows/compare.py" />
   <source>{PLAN} and {PREVIOUS} are of different sites: choose two submittals of one job.</source>
   <translation>{PLAN} y {PREVIOUS} son de sitios distintos: elija dos entregas de una misma obra.</translation>
  </message>
  <message>
   <location filename="../workflows/construction.py" />
   <source>{REASON} is given, but no entry to correct: give {CORRECTS}, or leave it out.</source>
   <translation>Se indicó {REASON}, pero ninguna entrada por corregir: indique {CORRECTS} u omita el motivo.</translation>
  </message>
  <message>
   <location filename="../workflows/construction.py" />
   <source>{TO} is before {FROM}: give the earlier day first.</source>
   <translation>{TO} es anterior a {FROM}: indique primero el día más temprano.</translation>
  </message>
  <message>
   <location filename="../workflows/construction.py" />
   <source>The export</source>
   <translation>La exportación</translation>
  </message>
  <message>
   <location filename="../workflows/edit_calculations.py" />
   <source>The depth of topsoil</source>
   <translation>El espesor de la tierra vegetal</translation>
  </message>
  <message>
   <location filename="../workflows/edit_calculations.py" />
   <source>The file '{name}' ({RAINFALL})</source>
   <translation>El archivo '{name}' ({RAINFALL})</translation>
  </message>
  <message>
   <location filename="../workflows/edit_calculations.py" />
   <source>Row {number} of the soil-loss schedule</source>
   <translation>La fila {number} del cronograma de pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../workflows/edit_calculations.py" />
   <source>The price of {item}</source>
   <translation>El precio de {item}</translation>
  </message>
  <message>
   <location filename="../workflows/edit_calculations.py" />
   <source>{parameter} is {value}: give a number from {least} to {most}.</source>
   <translation>{parameter} es {value}: indique un número de {least} a {most}.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>{plan} is read-only: it can be checked and exported, but not changed.</source>
   <translation>{plan} es de solo lectura: se puede verificar y exportar, pero no modificar.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>The plan was brought up to this version's format.</source>
   <translation>El plan se actualizó al formato de esta versión.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>The plan has no file: choose where to save it.</source>
   <translation>El plan no tiene archivo: elija dónde guardarlo.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>'{file}' exists already: choose another name.</source>
   <translation>'{file}' ya existe: elija otro nombre.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>The file '{name}'</source>
   <translation>El archivo '{name}'</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>The start date</source>
   <translation>La fecha de inicio</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>{place}: '{text}' is not a date. Write it as 2027-04-30.</source>
   <translation>{place}: '{text}' no es una fecha. Escríbala como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>Row {number} of the schedule</source>
   <translation>La fila {number} del cronograma</translation>
  </message>
  <message>
   <location filename="../workflows/edit_plan.py" />
   <source>{place} ends before it starts: correct its dates.</source>
   <translation>{place} termina antes de empezar: corrija sus fechas.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_review.py" />
   <source>The comment is blank: write it.</source>
   <translation>El comentario está en blanco: redáctelo.</translation>
  </message>
  <message>
   <location filename="../workflows/edit_review.py" />
   <source>A ruling needs what, who and why: fill them in.</source>
   <translation>Una resolución debe indicar qué, quién y por qué: complete esos datos.</translation>
  </message>
  <message>
   <location filename="../workflows/exports.py" />
   <source>Printing the sheets</source>
   <translation>Imprimiendo las láminas</translation>
  </message>
  <message>
   <location filename="../workflows/exports.py" />
   <source>Findings that are not met: {count}.</source>
   <translation>Hallazgos que no cumplen: {count}.</translation>
  </message>
  <message>
   <location filename="../workflows/exports.py" />
   <source>Items missing from the checklist: {count}.</source>
   <translation>Requisitos que faltan en la lista: {count}.</translation>
  </message>
  <message>
   <location filename="../workflows/exports.py" />
   <source>The plan has unsaved edits. The sheets show them.</source>
   <translation>El plan tiene cambios sin guardar. Las láminas los muestran.</translation>
  </message>
  <message>
   <location filename="../workflows/filing.py" />
   <source>The register ({REGISTER}) lists review files: give one as {REVIEW} too.</source>
   <translation>El registro ({REGISTER}) enumera archivos de revisión: proporcione también uno como {REVIEW}.</translation>
  </message>
  <message>
   <location filename="../workflows/filing.py" />
   <source>{file} is of another site, '{project}': choose this plan's, or a new name.</source>
   <translation>{file} es de otro sitio, '{project}': elija el de este plan o un nombre nuevo.</translation>
  </message>
  <message>
   <location filename="../workflows/filing.py" />
   <source>the register '{file}'</source>
   <translation>el registro '{file}'</translation>
  </message>
  <message>
   <location filename="../workflows/filing.py" />
   <source>the review file '{file}'</source>
   <translation>el archivo de revisión '{file}'</translation>
  </message>
  <message>
   <location filename="../workflows/grade.py" />
   <source>Grading</source>
   <translation>Nivelación</translation>
  </message>
  <message>
   <location filename="../workflows/import_cad.py" />
   <source>The layer '{layer}' was taken for: {title} ({code})</source>
   <translation>La capa '{layer}' se interpretó como: {title} ({code})</translation>
  </message>
  <message>
   <location filename="../workflows/import_cad.py" />
   <source>These layers have no role: {layers}</source>
   <translation>Estas capas no tienen función: {layers}</translation>
  </message>
  <message>
   <location filename="../workflows/import_cad.py" />
   <source>The file '{name}' ({INPUT})</source>
   <translation>El archivo '{name}' ({INPUT})</translation>
  </message>
  <message>
   <location filename="../workflows/import_cad.py" />
   <source>Reading the drawing</source>
   <translation>Leyendo el dibujo</translation>
  </message>
  <message>
   <location filename="../workflows/import_cad.py" />
   <source>{file} has no linework or points: if it holds 3D faces, import it as a surface.</source>
   <translation>{file} no tiene líneas ni puntos: si contiene caras 3D, impórtelo como superficie.</translation>
  </message>
  <message>
   <location filename="../workflows/import_cad.py" />
   <source>{ROLES} names the layer '{layer}', which holds no shapes: check its spelling.</source>
   <translation>{ROLES} nombra la capa '{layer}', que no contiene formas: compruebe cómo está escrita.</translation>
  </message>
  <message>
   <location filename="../workflows/import_files.py" />
   <source>Left out, for want of a role: {names}. See {ROLES}.</source>
   <translation>Se omitió, por no tener función: {names}. Consulte {ROLES}.</translation>
  </message>
  <message>
   <location filename="../workflows/import_files.py" />
   <source>{what} was taken for: {role}</source>
   <translation>{what} se interpretó como: {role}</translation>
  </message>
  <message>
   <location filename="../workflows/import_files.py" />
   <source>Nothing in the files is the site boundary: give one layer the role 'site'.</source>
   <translation>Nada en los archivos es el lindero del sitio: asigne a una capa la función 'site'.</translation>
  </message>
  <message>
   <location filename="../workflows/import_files.py" />
   <source>{ROLES} has '{name}', but the files hold nothing of that name that can be '{code}': choose among {names}.</source>
   <translation>{ROLES} tiene '{name}', pero los archivos no contienen nada con ese nombre que pueda ser '{code}': elija entre {names}.</translation>
  </message>
  <message>
   <location filename="../workflows/import_soils.py" />
   <source>The folder '{name}' ({INPUT})</source>
   <translation>La carpeta '{name}' ({INPUT})</translation>
  </message>
  <message>
   <location filename="../workflows/import_surface.py" />
   <source>Reading the file</source>
   <translation>Leyendo el archivo</translation>
  </message>
  <message>
   <location filename="../workflows/import_surface.py" />
   <source>{EXTENT} crops only contour layers and point clouds: all of this file was read.</source>
   <translation>{EXTENT} solo recorta capas de curvas de nivel y nubes de puntos: este archivo se leyó entero.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Detect takes what the file declares, or else the one unit that fits Wisconsin's ground. It stops if neither settles it.</source>
   <translation>Detectar toma la que declara el archivo o, en su defecto, la única que concuerda con el terreno de Wisconsin. Se detiene si ninguna de las dos lo resuelve.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>For a job with no limits drawn yet.</source>
   <translation>Para una obra que aún no tiene límites dibujados.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>As on a utility job. The existing surface then serves as the proposed one too.</source>
   <translation>Como en una obra de servicios. La superficie existente sirve entonces también como la propuesta.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>For a job with no proposed surface yet, or one that leaves out the foundations. Include them, and add cut to fill; do not net them.</source>
   <translation>Para una obra que aún no tiene superficie propuesta, o cuya superficie omite las cimentaciones. Inclúyalas y sume el corte al relleno; no los compense.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>A new one- or two-family home</source>
   <translation>Vivienda nueva unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>The triggers are the same, but the building inspector reviews the plan.</source>
   <translation>Las causales de permiso son las mismas, pero el plan lo revisa el inspector de edificaciones.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Exemption claimed</source>
   <translation>Exención invocada</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Under 105-4(a)(2) or (b). It is tested where the layers can test it.</source>
   <translation>Según 105-4(a)(2) o (b). Se comprueba cuando las capas lo permiten.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Other triggers that apply</source>
   <translation>Otras causales de permiso que aplican</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Those of 105-4(a)(1)e to g and (a)(3), which are no unless stated.</source>
   <translation>Los de 105-4(a)(1)e a g y (a)(3), que se toman como no salvo que se declaren.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>I confirm the estimated and unverified factors</source>
   <translation>Confirmo los factores estimados y sin verificar</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Until they are confirmed, a pass that rests on them needs judgement.</source>
   <translation>Mientras no se confirmen, un cumplimiento basado en ellos requiere criterio.</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Days when the office is closed</source>
   <translation>Días en que la oficina está cerrada</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Dates with commas between them, or 'none'. They replace the default: New Year's Day, Memorial Day, Independence Day, Labor Day, Thanksgiving and Christmas.</source>
   <translation>Fechas separadas por comas, o 'none'. Reemplazan las predeterminadas: Año Nuevo, Día de los Caídos, Día de la Independencia, Día del Trabajo, Día de Acción de Gracias y Navidad (feriados de EE. UU.).</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Feet</source>
   <translation>Pies</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Metres</source>
   <translation>Metros</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Exempt from a federal discharge permit</source>
   <translation>Obra exenta de permiso federal de descarga</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>State transportation project</source>
   <translation>Proyecto estatal de transporte</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Crops or livestock</source>
   <translation>Cultivos o ganado</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Utility plowed or bored outside channels</source>
   <translation>Servicio instalado por arado o perforación fuera de canales</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Routine maintenance</source>
   <translation>Mantenimiento rutinario</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Work by a state agency</source>
   <translation>Obra de una agencia estatal</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Placing dredged sediment</source>
   <translation>Depósito de sedimento dragado</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>Maintaining or repairing a stormwater practice</source>
   <translation>Mantenimiento o reparación de una instalación de aguas pluviales</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>The village engineer expects an adverse impact</source>
   <translation>El ingeniero municipal prevé un impacto adverso</translation>
  </message>
  <message>
   <location filename="../workflows/input_labels.py" />
   <source>The village engineer applies the chapter despite an exemption</source>
   <translation>El ingeniero municipal aplica el capítulo pese a una exención</translation>
  </message>
  <message>
   <location filename="../workflows/measure.py" />
   <source>There is no surface to measure: give {EXISTING_DEM}, {PROPOSED_DEM} or both, or their TINs.</source>
   <translation>No hay ninguna superficie que medir: proporcione {EXISTING_DEM}, {PROPOSED_DEM} o ambos, o sus TIN.</translation>
  </message>
  <message>
   <location filename="../workflows/outputs.py" />
   <source>Assumed: {assumption}</source>
   <translation>Supuesto: {assumption}</translation>
  </message>
  <message>
   <location filename="../workflows/outputs.py" />
   <source>{parameter} would overwrite the input '{file}': choose another output.</source>
   <translation>{parameter} sobrescribiría la entrada '{file}': elija otra salida.</translation>
  </message>
  <message>
   <location filename="../workflows/outputs.py" />
   <source>{parameter} would overwrite the plan itself: choose another output.</source>
   <translation>{parameter} sobrescribiría el propio plan: elija otra salida.</translation>
  </message>
  <message>
   <location filename="../workflows/outputs.py" />
   <source>{one} and {other} are both '{file}': give each its own file.</source>
   <translation>{one} y {other} apuntan a '{file}': asigne un archivo distinto a cada salida.</translation>
  </message>
  <message>
   <location filename="../workflows/outputs.py" />
   <source>{layer} is in '{file}', which {parameter} would overwrite: choose another output, or save the layer elsewhere.</source>
   <translation>{layer} está en '{file}', que {parameter} sobrescribiría: elija otra salida o guarde la capa en otro lugar.</translation>
  </message>
  <message>
   <location filename="../workflows/overlay.py" />
   <source>Neither the review file nor the register was changed.</source>
   <translation>No se modificó ni el archivo de revisión ni el registro.</translation>
  </message>
  <message>
   <location filename="../workflows/overlay.py" />
   <source>the decision</source>
   <translation>la decisión</translation>
  </message>
  <message>
   <location filename="../workflows/overlay.py" />
   <source>The review has changed since its decision was recorded: decide again.</source>
   <translation>La revisión cambió desde que se registró su decisión: decida de nuevo.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>Due {due}: {time} under {clause}.</source>
   <translation>Vence el {due}: {time} según {clause}.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>Not counted: {days}.</source>
   <translation>Días no contados: {days}.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>entry {number} of the register, whose notice {ENTRY} prints</source>
   <translation>la entrada {number} del registro, cuyo aviso se imprime con {ENTRY}</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>{PARTY}, {ADDRESS} and {PARCEL} are for a new site: give its {BOUNDARY}, or omit them.</source>
   <translation>{PARTY}, {ADDRESS} y {PARCEL} son para un sitio nuevo: proporcione su {BOUNDARY} u omítalos.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>{REASON} and {WITHDRAW} are of an entry: give its number as {CORRECTS}.</source>
   <translation>{REASON} y {WITHDRAW} se refieren a una entrada: indique su número en {CORRECTS}.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>The step was taken today.</source>
   <translation>El paso se dio hoy.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>No step is chosen, so nothing would be recorded: choose a {STEP}.</source>
   <translation>No se eligió ningún paso, así que no se registraría nada: elija uno en {STEP}.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>The site has no name ({SITE_NAME}): give it one.</source>
   <translation>El sitio no tiene nombre ({SITE_NAME}): póngale uno.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>The boundary ({BOUNDARY}) has no CRS: set its layer's.</source>
   <translation>El lindero ({BOUNDARY}) no tiene SRC: defina el de su capa.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>A new register needs a projected CRS: reproject the boundary ({BOUNDARY}).</source>
   <translation>Un registro nuevo necesita un SRC proyectado: reproyecte el lindero ({BOUNDARY}).</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>The boundary ({BOUNDARY}) cannot be placed in the register: check its CRS.</source>
   <translation>El lindero ({BOUNDARY}) no se puede ubicar en el registro: verifique su SRC.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>The boundary ({BOUNDARY}) has no polygon: select or draw the site.</source>
   <translation>El lindero ({BOUNDARY}) no tiene ningún polígono: seleccione o dibuje el sitio.</translation>
  </message>
  <message>
   <location filename="../workflows/permits.py" />
   <source>'{site}' has no boundary to map.</source>
   <translation>'{site}' no tiene un lindero que mostrar en el mapa.</translation>
  </message>
  <message>
   <location filename="../workflows/plans.py" />
   <source>{plan} has unsaved edits: save or discard them first.</source>
   <translation>{plan} tiene ediciones sin guardar: guárdelas o descártelas primero.</translation>
  </message>
  <message>
   <location filename="../workflows/plans.py" />
   <source>Writing the plan</source>
   <translation>Guardando el plan</translation>
  </message>
  <message>
   <location filename="../workflows/plans.py" />
   <source>the sample's files in {OUTPUT}</source>
   <translation>los archivos del ejemplo en {OUTPUT}</translation>
  </message>
  <message>
   <location filename="../workflows/review.py" />
   <source>Left from an earlier run, and so out of date: {files}.</source>
   <translation>Quedó de una ejecución anterior, así que no está al día: {files}.</translation>
  </message>
  <message>
   <location filename="../workflows/review_folder.py" />
   <source>the reports of {count} of the plans</source>
   <translation>los informes de {count} de los planes</translation>
  </message>
  <message>
   <location filename="../workflows/review_folder.py" />
   <source>The folder '{folder}' ({FOLDER}) cannot be read ({cause}): check its path.</source>
   <translation>La carpeta '{folder}' ({FOLDER}) no se puede leer ({cause}): compruebe su ruta.</translation>
  </message>
  <message>
   <location filename="../workflows/review_folder.py" />
   <source>The folder '{folder}' ({FOLDER}) holds no plan files: choose another.</source>
   <translation>La carpeta '{folder}' ({FOLDER}) no contiene archivos de plan: elija otra.</translation>
  </message>
  <message>
   <location filename="../workflows/review_folder.py" />
   <source>The plugin failed on this plan ({cause}): review it alone.</source>
   <translation>El complemento falló con este plan ({cause}): revíselo por separado.</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>Screening the parcels</source>
   <translation>Evaluando las parcelas</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>The parcel, or a feature near it, cannot be measured ({cause}): run Fix Geometries on the layers.</source>
   <translation>La parcela, o un objeto cercano, no se puede medir ({cause}): aplique Corregir geometrías a las capas.</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>The parcel has no geometry: draw its boundary.</source>
   <translation>La parcela no tiene geometría: dibuje su lindero.</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>The parcel</source>
   <translation>La parcela</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>All of a parcel is disturbed, unless a smaller area is estimated.</source>
   <translation>Se altera toda la parcela, salvo que se estime un área menor.</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>The work disturbs {area}, anywhere on the parcel, as the user estimates.</source>
   <translation>La obra altera {area}, en cualquier parte de la parcela, según estima el usuario.</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>Feature {id} was not screened. {reason}</source>
   <translation>El objeto {id} no se evaluó. {reason}</translation>
  </message>
  <message>
   <location filename="../workflows/screening.py" />
   <source>Read the field '{field}': it is filled for {count} of the parcels.</source>
   <translation>Lea el campo '{field}': tiene datos en {count} de las parcelas.</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>The plan '{name}' ({PLAN}) has unsaved edits, which its copy would lack: save or discard them first.</source>
   <translation>El plan '{name}' ({PLAN}) tiene ediciones sin guardar, que faltarían en su copia: guárdelas o descártelas primero.</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>The folder '{folder}' ({OUTPUT}) holds the plan itself: choose a folder for the submittal alone.</source>
   <translation>La carpeta '{folder}' ({OUTPUT}) contiene el propio plan: elija una carpeta solo para la entrega.</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>Writing the documents</source>
   <translation>Guardando los documentos</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>The copy of the plan holds your unit prices: if they are private, clear them.</source>
   <translation>La copia del plan contiene sus precios unitarios: si son privados, bórrelos.</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>The plan has no unit prices, so the spreadsheet has none: enter them.</source>
   <translation>El plan no tiene precios unitarios, así que la hoja de cálculo tampoco: ingréselos.</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>The folder '{folder}' ({OUTPUT}) holds an earlier '{file}' that is open: close it, or choose another folder.</source>
   <translation>La carpeta '{folder}' ({OUTPUT}) contiene un '{file}' anterior que está abierto: ciérrelo o elija otra carpeta.</translation>
  </message>
  <message>
   <location filename="../workflows/submittal.py" />
   <source>These documents follow the rule set '{file}', and the copy of the plan keeps its own: send that file too.</source>
   <translation>Estos documentos siguen la normativa '{file}', y la copia del plan conserva la suya: envíe también ese archivo.</translation>
  </message>
  <message>
   <location filename="../workflows/village_folder.py" />
   <source>The application has no name: type one, or pick one.</source>
   <translation>La solicitud no tiene nombre: escriba uno o elija uno.</translation>
  </message>
  <message>
   <location filename="../workflows/village_folder.py" />
   <source>The date received</source>
   <translation>La fecha de recepción</translation>
  </message>
  <message>
   <location filename="../workflows/village_folder.py" />
   <source>entry {number} of the register</source>
   <translation>la entrada {number} del registro</translation>
  </message>
  <message>
   <location filename="../gis/layouts/sheet_layout.py" />
   <source>The map {name} has lost some linework: open the sheets as a new layout.</source>
   <translation>El plano {name} perdió parte de su dibujo: abra las láminas como una composición nueva.</translation>
  </message>
  <message>
   <location filename="../gis/layouts/sheet_layout.py" />
   <source>The plan's USGS map cannot be opened: pick it again.</source>
   <translation>No se puede abrir el mapa del USGS del plan: elíjalo de nuevo.</translation>
  </message>
  <message>
   <location filename="../gis/project.py" />
   <source>Linework of {file}</source>
   <translation>Dibujo de {file}</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} has more than the limit of {limit:,} vertices to triangulate: set {EXTENT} to the site and the land above it.</source>
   <translation>{file} supera el límite de {limit:,} vértices por triangular: ajuste {EXTENT} al sitio y al terreno aguas arriba.</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} has {features} with no line that can be read, left out here: redraw any that belong to the surface.</source>
   <translation>{file} tiene {features} sin una línea que se pueda leer, que aquí se omiten: vuelva a dibujar los que pertenezcan a la superficie.</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} holds several layers of lines: give {SURFACE} as {names}.</source>
   <translation>{file} contiene varias capas de líneas: indique {names} en {SURFACE}.</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} cannot be opened as a layer of contours: check its path and the name of its layer, and unzip it if it holds another kind of file.</source>
   <translation>{file} no se puede abrir como capa de curvas de nivel: compruebe su ruta y el nombre de su capa, y descomprímalo si contiene otro tipo de archivo.</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} has no lines within {EXTENT}: widen or move it.</source>
   <translation>{file} no tiene líneas dentro de {EXTENT}: amplíe o mueva la extensión.</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} has a line that runs off the earth: get or export the file again.</source>
   <translation>{file} tiene una línea que se sale de la Tierra: vuelva a obtener o exportar el archivo.</translation>
  </message>
  <message>
   <location filename="../gis/read/contours.py" />
   <source>{file} is not a layer of lines: choose contours or 3D lines, export points as PNEZD, or give triangles straight to an algorithm as its TIN.</source>
   <translation>{file} no es una capa de líneas: elija curvas de nivel o líneas 3D, exporte los puntos como PNEZD, o proporcione los triángulos directamente a un algoritmo como su TIN.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{file} holds no shapes or elevations: leave it out.</source>
   <translation>{file} no contiene formas ni cotas: omítalo.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{file} has no shapes in {tables}.</source>
   <translation>{file} no tiene formas en {tables}.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{file} holds {layers}, which cannot be read: have it uncompressed in ArcGIS.</source>
   <translation>{file} contiene {layers}, que no se puede leer: pida que lo descompriman en ArcGIS.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{file} lists {layers}, whose data is missing or damaged: get the whole file again.</source>
   <translation>{file} enumera {layers}, cuyos datos faltan o están dañados: obtenga de nuevo el archivo completo.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{file} holds the raster '{name}', which cannot be read: export it as a GeoTIFF.</source>
   <translation>{file} contiene el ráster '{name}', que no se puede leer: expórtelo como GeoTIFF.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>Level {number}</source>
   <translation>Nivel {number}</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{file} has {features} with no shape in '{layer}', left out: draw any that count.</source>
   <translation>{file} tiene {features} sin forma en '{layer}', que se omiten: dibuje los que cuenten.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/gis_files.py" />
   <source>{columns} by {rows} cells</source>
   <translation>{columns} por {rows} celdas</translation>
  </message>
  <message>
   <location filename="../gis/read/files/grounds.py" />
   <source>{names} are each taken for '{role}': keep that role for one.</source>
   <translation>{names} tienen la misma función, '{role}': déjela en un solo elemento.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/grounds.py" />
   <source>{file} has no lines within {reach} ft of the site: check the CRS of both.</source>
   <translation>{file} no tiene líneas a {reach} pies o menos del sitio: compruebe el SRC de ambos.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/grounds.py" />
   <source>Do that in 'Import a surface', and add the TIN that it makes.</source>
   <translation>Hágalo en 'Importar una superficie' y añada el TIN resultante.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/grounds.py" />
   <source>{file} was read to {reach} ft around the site; 'Import a surface' can read farther.</source>
   <translation>{file} se leyó hasta {reach} pies alrededor del sitio; 'Importar una superficie' puede leer más lejos.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/grounds.py" />
   <source>'{one}' and '{other}' are not tiles of one DEM, as their grids or units differ: keep the role for one, or give the other its own.</source>
   <translation>'{one}' y '{other}' no son teselas de un mismo MDE, ya que sus cuadrículas o unidades difieren: deje la función en uno, o asigne al otro la suya.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/inventory.py" />
   <source>Passed over as paperwork: {names}.</source>
   <translation>Omitidos por ser documentación: {names}.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/inventory.py" />
   <source>The file '{name}' ({FILES})</source>
   <translation>El archivo '{name}' ({FILES})</translation>
  </message>
  <message>
   <location filename="../gis/read/files/load.py" />
   <source>Nothing in the files has a role: give at least one layer its role.</source>
   <translation>Nada en los archivos tiene función: asigne la suya al menos a una capa.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/load.py" />
   <source>{layers} are each taken for the site boundary: keep that role for one.</source>
   <translation>{layers} se interpretan todas como lindero del sitio: deje esa función en una sola.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/load.py" />
   <source>{file} has nothing on {layers} that can serve as '{role}': close or redraw it in CAD, or give it no role.</source>
   <translation>{file} no tiene nada en {layers} que sirva como '{role}': cierre o rehaga el dibujo en CAD, o no le asigne función.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/safe_open.py" />
   <source>{file} lacks its .shx file: get the shapefile again, with its .shx, .dbf and .prj.</source>
   <translation>A {file} le falta su archivo .shx: obtenga el shapefile de nuevo, con sus .shx, .dbf y .prj.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/safe_open.py" />
   <source>{file} points to another file or a web address, so it was not opened: have the data saved as one GeoPackage or GeoTIFF, in a standard CRS.</source>
   <translation>{file} apunta a otro archivo o a una dirección web, por lo que no se abrió: pida los datos en un solo GeoPackage o GeoTIFF, en un SRC estándar.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/safe_open.py" />
   <source>{file} is a plan already: open it as one.</source>
   <translation>{file} ya es un plan: ábralo como tal.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/safe_open.py" />
   <source>{file} computes {tables}, which may read other files, and was left out: have that saved as a plain table.</source>
   <translation>{file} calcula {tables}, que puede leer otros archivos, y se omitió: pida que se guarde como tabla simple.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/safe_open.py" />
   <source>{file} links to other files or pictures, which were not fetched: if they hold shapes, save those in the file itself.</source>
   <translation>{file} enlaza con otros archivos o imágenes, que no se obtuvieron: si contienen formas, guárdelas en el propio archivo.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>Reading '{file}'</source>
   <translation>Leyendo '{file}'</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>lidar point</source>
   <translation>punto lidar</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>lidar points</source>
   <translation>puntos lidar</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>soil polygon</source>
   <translation>polígono de suelo</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>soil polygons</source>
   <translation>polígonos de suelo</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>{file} is of no kind that is read, or lacks the file that it belongs to: if it is needed, export it as LandXML, DXF, a GeoPackage, a GeoTIFF or CSV.</source>
   <translation>{file} no es de ningún tipo que se lea, o le falta el archivo al que pertenece: si hace falta, expórtelo como LandXML, DXF, GeoPackage, GeoTIFF o CSV.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>the empty surface '{name}'</source>
   <translation>la superficie vacía '{name}'</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>{file} also holds {contents}, left out here: export what the plan needs of that as DXF or as a surface.</source>
   <translation>{file} también contiene {contents}, que aquí se omite: exporte lo que el plan necesite de ello como DXF o como superficie.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>object</source>
   <translation>objeto</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>objects</source>
   <translation>objetos</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>The folder '{name}' is a link or cannot be opened, and was left out: add it by itself.</source>
   <translation>La carpeta '{name}' es un enlace o no se puede abrir, y se omitió: añádala por separado.</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>a zip inside {count} others</source>
   <translation>un zip dentro de otros {count}</translation>
  </message>
  <message>
   <location filename="../gis/read/files/scan.py" />
   <source>unzip it, and choose the folder</source>
   <translation>descomprímalo y elija la carpeta</translation>
  </message>
  <message>
   <location filename="../gis/read/grading_site.py" />
   <source>Reading the layers</source>
   <translation>Leyendo las capas</translation>
  </message>
  <message>
   <location filename="../gis/read/grading_site.py" />
   <source>There is no ground to grade: give {EXISTING_DEM} or {EXISTING_TIN}.</source>
   <translation>No hay terreno que nivelar: indique {EXISTING_DEM} o {EXISTING_TIN}.</translation>
  </message>
  <message>
   <location filename="../gis/read/grading_site.py" />
   <source>{GRADING} has no features: draw a pad, pond, swale, berm or drive.</source>
   <translation>{GRADING} no tiene elementos: dibuje una plataforma, un estanque, una cuneta, una berma o un acceso.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_features.py" />
   <source>{tin} has over {most} faces: clip it to the site and the land above it.</source>
   <translation>{tin} tiene más de {most} caras: recorte la superficie al sitio y al terreno aguas arriba.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_features.py" />
   <source>{tin} is empty: choose the imported surface, or clear its filter.</source>
   <translation>{tin} no tiene objetos: elija la superficie importada o quite su filtro.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_features.py" />
   <source>{tin} has elevations in both feet and metres: import them in one unit.</source>
   <translation>{tin} tiene cotas tanto en pies como en metros: impórtelas en una sola unidad.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_features.py" />
   <source>{tin} has shapes with no elevations: choose a layer of 3D triangles, such as 'Import a surface' makes.</source>
   <translation>{tin} tiene formas sin cotas: elija una capa de triángulos 3D, como las que crea 'Importar una superficie'.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_features.py" />
   <source>{layer} cannot be read to its end ({cause}): get or export the file again.</source>
   <translation>{layer} no se puede leer hasta el final ({cause}): obtenga o exporte el archivo de nuevo.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_features.py" />
   <source>{tin} holds other shapes than triangles: make a TIN of it with 'Import a surface'.</source>
   <translation>{tin} contiene formas que no son triángulos: cree un TIN con ellas mediante 'Importar una superficie'.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_inputs.py" />
   <source>{layer} has no CRS, or one that cannot be read: set the CRS that it was made in, under Layer Properties &gt; Source.</source>
   <translation>{layer} no tiene SRC, o tiene uno que no se puede leer: asigne el SRC en que se creó, en Propiedades de la capa &gt; Fuente.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_inputs.py" />
   <source>{what}: choose one TIN, one DEM, or one of each.</source>
   <translation>{what}: elija un TIN, un MDE o uno de cada tipo.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_inputs.py" />
   <source>The DEM '{name}' ({parameter})</source>
   <translation>El MDE '{name}' ({parameter})</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_inputs.py" />
   <source>The TIN '{name}' ({parameter})</source>
   <translation>El TIN '{name}' ({parameter})</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_inputs.py" />
   <source>The layer '{name}' ({parameter}) is a map service or a virtual layer, not a DEM file: save its elevations as a GeoTIFF, and choose that.</source>
   <translation>La capa '{name}' ({parameter}) es un servicio de mapas o una capa virtual, no un archivo de MDE: guarde sus cotas como GeoTIFF y elija ese archivo.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_source.py" />
   <source>The layer given as {parameter} cannot be opened as a vector layer: check its path and kind.</source>
   <translation>La capa indicada como {parameter} no se puede abrir como capa vectorial: compruebe su ruta y su tipo.</translation>
  </message>
  <message>
   <location filename="../gis/read/layer_source.py" />
   <source>The file '{file}' ({parameter}) holds the layers {tables}: name the one that is meant, as in '|layername={table}' after the path.</source>
   <translation>El archivo '{file}' ({parameter}) contiene las capas {tables}: indique cuál desea, por ejemplo con '|layername={table}' después de la ruta.</translation>
  </message>
  <message>
   <location filename="../gis/read/photos.py" />
   <source>The file '{name}' ({PHOTOS}) cannot be read as a photo: give a JPEG or a PNG of up to {most} megapixels.</source>
   <translation>El archivo '{name}' ({PHOTOS}) no se puede leer como foto: proporcione un JPEG o un PNG de hasta {most} megapíxeles.</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>Reading the plan</source>
   <translation>Leyendo el plan</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>{plan} has unsaved edits, which were used: save them before you send it.</source>
   <translation>{plan} tiene cambios sin guardar, que se usaron: guárdelos antes de enviarlo.</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>{dem} was clipped for another site or other limits than the plan now has, and was not used: pick it again.</source>
   <translation>{dem} se recortó para otro sitio u otros límites que los actuales del plan, y no se usó: elíjalo de nuevo.</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>{dem} was clipped for a smaller site or smaller limits than the plan now has: pick it again.</source>
   <translation>{dem} se recortó para un sitio o unos límites menores que los actuales del plan: vuelva a elegir esa superficie.</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>{plan} has no site boundary: draw one in its layer 'site'.</source>
   <translation>{plan} no tiene lindero del sitio: dibuje uno en su capa 'site'.</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>{plan} has its site where its CRS is not true to scale: move the site back, or make a new plan from its layers.</source>
   <translation>{plan} tiene el sitio donde su SRC distorsiona la escala: devuelva el sitio a su lugar o cree un plan nuevo con sus capas.</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>The plan's layer '{name}'</source>
   <translation>La capa '{name}' del plan</translation>
  </message>
  <message>
   <location filename="../gis/read/plan_file.py" />
   <source>The plan may lack some {features}, since a layer lay far from the site or something was left out: give them again, or check them and press 'All here' on the Layers page.</source>
   <translation>Al plan pueden faltarle {features}, ya que una capa quedaba lejos del sitio o se omitió algo: délos de nuevo, o revíselos y pulse 'Está todo' en la página Capas.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} is a point cloud: end its name in .las or .laz.</source>
   <translation>{file} es una nube de puntos: termine su nombre en .las o .laz.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} is a point cloud with no points: leave it out.</source>
   <translation>{file} es una nube de puntos sin puntos: omítala.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} is a point cloud, and this QGIS was built without PDAL, which reads them: use the county's bare-earth DEM, or QGIS from its Windows installer or from conda-forge.</source>
   <translation>{file} es una nube de puntos, y este QGIS se compiló sin PDAL, que es lo que las lee: use el MDE de terreno desnudo del condado, o el QGIS del instalador de Windows o de conda-forge.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file}, with the tiles beside it,</source>
   <translation>{file}, con las teselas contiguas,</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} does not reach the site or {EXTENT}: check the CRS of both.</source>
   <translation>{file} no llega al sitio ni a {EXTENT}: compruebe el SRC de ambos.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>Reading the ground points of '{file}'</source>
   <translation>Leyendo los puntos de terreno de '{file}'</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} has elevations in both feet and metres: give tiles of one survey.</source>
   <translation>{file} tiene cotas tanto en pies como en metros: dé teselas de un solo levantamiento.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} is a point cloud, and QGIS's pdal_wrench, which reads them, does not start: install QGIS again, or use the county's bare-earth DEM.</source>
   <translation>{file} es una nube de puntos, y pdal_wrench de QGIS, que las lee, no arranca: reinstale QGIS, o use el MDE de terreno desnudo del condado.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>'{one}' and '{other}' are point clouds in different coordinate systems: keep the role for the tiles of one survey.</source>
   <translation>'{one}' y '{other}' son nubes de puntos en distintos sistemas de coordenadas: deje la función solo a las teselas de un levantamiento.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>'{one}' and '{other}' are point clouds of the same ground: keep the role for one, or merge them in QGIS if they are one survey.</source>
   <translation>'{one}' y '{other}' son nubes de puntos del mismo terreno: deje la función a una, o combínelas en QGIS si son un solo levantamiento.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} has more than the limit of {limit:,} points: clip it to the site in QGIS, or use the county's bare-earth DEM.</source>
   <translation>{file} supera el límite de {limit:,} puntos: recórtelo al sitio en QGIS, o use el MDE de terreno desnudo del condado.</translation>
  </message>
  <message>
   <location filename="../gis/read/point_cloud.py" />
   <source>{file} has no points classed as ground (class 2) in the area that was read: get the classified point cloud, or the county's bare-earth DEM.</source>
   <translation>{file} no tiene puntos clasificados como terreno (clase 2) en el área leída: obtenga la nube de puntos clasificada, o el MDE de terreno desnudo del condado.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>{layer} was used, though {NONE_PRESENT} states that there are no {features}.</source>
   <translation>{layer} se usó, aunque {NONE_PRESENT} declara que no hay {features}.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>{START_DATE} was not used, since the job has a schedule of its own.</source>
   <translation>No se usó {START_DATE}, porque la obra tiene su propio cronograma.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>The job has a proposed surface, and {RESTORE_GRADE} states that the finished ground is the existing one: turn that off, or leave out the proposed surface.</source>
   <translation>La obra tiene una superficie propuesta, y {RESTORE_GRADE} declara que el terreno terminado es el existente: desactive esa opción, u omita la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>{layer} spans {miles} miles, and a site may span {max}: check its CRS, or select the one site and use 'Selected features only'.</source>
   <translation>{layer} abarca {miles} millas, y un sitio puede abarcar hasta {max}: compruebe su SRC, o seleccione un solo sitio y use 'Objetos seleccionados solamente'.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>{layer} covers less than 1 sq ft: check its CRS.</source>
   <translation>{layer} cubre menos de 1 pie²: compruebe su SRC.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>There are no {features}, since no layer of them was given.</source>
   <translation>No hay {features}, ya que no se proporcionó ninguna capa de ese tipo.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>The site's CRS, {crs}, is not true to scale here, so everything was measured in a projection centred on the site.</source>
   <translation>El SRC del sitio, {crs}, distorsiona la escala aquí, así que todo se midió en una proyección centrada en el sitio.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_layers.py" />
   <source>{layer} is empty: draw the site's boundary, or clear its filter or selection.</source>
   <translation>{layer} no tiene objetos: dibuje el lindero del sitio, o quite su filtro o selección.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>mile</source>
   <translation>milla</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>miles</source>
   <translation>millas</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{layer} lies far from the site and was not used: check its CRS.</source>
   <translation>{layer} está lejos del sitio y no se usó: compruebe su SRC.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{layer} covers the site, though it has nothing within {distance} of it.</source>
   <translation>{layer} cubre el sitio, aunque no tiene nada a menos de {distance} de él.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{layer} has {features} over a mile from the site, left out here: check that they belong to another job.</source>
   <translation>{layer} tiene {features} a más de una milla del sitio, que aquí no se tienen en cuenta: compruebe que lo omitido pertenece a otra obra.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{layer} has {features} over {distance} from the site, left out here.</source>
   <translation>{layer} tiene {features} a más de {distance} del sitio, que aquí se omiten.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{tin} has {features} with no geometry, left out here: check the surface for gaps.</source>
   <translation>{tin} tiene {features} sin geometría, que aquí se omiten: compruebe si la superficie tiene huecos.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{layer} has no geometry that can be read: choose a layer of points, lines or polygons.</source>
   <translation>{layer} no tiene geometría que se pueda leer: elija una capa de puntos, líneas o polígonos.</translation>
  </message>
  <message>
   <location filename="../gis/read/site_reader.py" />
   <source>{layer} has a geometry that cannot be read: run Fix Geometries on it.</source>
   <translation>{layer} tiene una geometría que no se puede leer: aplíquele Corregir geometrías.</translation>
  </message>
  <message>
   <location filename="../gis/read/usgs_map.py" />
   <source>The USGS tile service ({USGS_TILES}) did not send the whole map: check the connection, or give a map file as {USGS_MAP}.</source>
   <translation>El servicio de teselas del USGS ({USGS_TILES}) no envió el mapa completo: compruebe la conexión o proporcione un archivo de mapa como {USGS_MAP}.</translation>
  </message>
  <message>
   <location filename="../gis/read/usgs_map.py" />
   <source>{layer} shows nothing at the site: choose the quadrangle that holds it, or correct its CRS.</source>
   <translation>{layer} no muestra nada en el sitio: elija el cuadrángulo que lo contiene o corrija su SRC.</translation>
  </message>
  <message>
   <location filename="../gis/read/village_layers.py" />
   <source>The site cannot be placed in the CRS '{crs}': choose one that covers it.</source>
   <translation>El sitio no se puede ubicar en el SRC '{crs}': elija uno que lo cubra.</translation>
  </message>
  <message>
   <location filename="../gis/read/village_layers.py" />
   <source>Reading the village's layers</source>
   <translation>Leyendo las capas del municipio</translation>
  </message>
  <message>
   <location filename="../gis/read/village_layers.py" />
   <source>The village's DEM has no elevations on the site, and was not used: check its CRS.</source>
   <translation>El MDE del municipio no tiene cotas en el sitio y no se usó: compruebe su SRC.</translation>
  </message>
  <message>
   <location filename="../gis/styles/plan.py" />
   <source>(draft)</source>
   <translation>(borrador)</translation>
  </message>
  <message>
   <location filename="../gis/styles/plan.py" />
   <source>Other</source>
   <translation>Otros</translation>
  </message>
  <message>
   <location filename="../gis/write/documents.py" />
   <source>Writing the report and the layers</source>
   <translation>Guardando el informe y las capas</translation>
  </message>
  <message>
   <location filename="../gis/write/pdf.py" />
   <source>'{file}' cannot be created</source>
   <translation>no se puede crear '{file}'</translation>
  </message>
  <message>
   <location filename="../gis/write/pdf.py" />
   <source>'{file}' was cut short</source>
   <translation>'{file}' quedó incompleto</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_edits.py" />
   <source>The layer '{name}' does not show the feature to be changed: clear its filter, and check the plan again.</source>
   <translation>La capa '{name}' no muestra el elemento que hay que cambiar: quite su filtro y vuelva a comprobar el plan.</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>{what}: features that the new layer does not have were removed ({count}).</source>
   <translation>{what}: se quitaron los objetos que la capa nueva no tiene ({count}).</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>The plan holds {features}, so {NONE_PRESENT} cannot state that there are none: delete them first.</source>
   <translation>El plan contiene {features}, así que {NONE_PRESENT} no puede declarar que no hay: elimine primero esos objetos.</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>The plan now has a proposed surface, and is not restored to grade.</source>
   <translation>El plan tiene ahora una superficie propuesta, y el terreno no se restituye a su nivel.</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>The new existing ground replaces the plan's {kind}: to join a survey to the lidar around it, give both together.</source>
   <translation>El nuevo terreno existente reemplaza el {kind} del plan: para unir un levantamiento con el lidar que lo rodea, proporcione ambos a la vez.</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>{what}: the old source was '{source}', of {date}. State the new one.</source>
   <translation>{what}: la fuente anterior era '{source}', de {date}. Indique la nueva.</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>The plan's layer '{name}' has unsaved edits: save or discard them first.</source>
   <translation>La capa '{name}' del plan tiene cambios sin guardar: guárdelos o descártelos primero.</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>Clipping the surfaces</source>
   <translation>Recortando las superficies</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>Copying the USGS map</source>
   <translation>Copiando el mapa del USGS</translation>
  </message>
  <message>
   <location filename="../gis/write/plan_file.py" />
   <source>{dem} has a turned grid, which a plan file cannot hold: make it north-up with Raster &gt; Projections &gt; Warp, resampling bilinearly.</source>
   <translation>{dem} tiene una cuadrícula girada, que un archivo de plan no admite: oriéntela al norte con Ráster &gt; Proyecciones &gt; Combar (reproyectar), con remuestreo bilineal.</translation>
  </message>
  <message>
   <location filename="../gis/write/tables.py" />
   <source>no format has the ending '{ending}'</source>
   <translation>ningún formato tiene la extensión '{ending}'</translation>
  </message>
  <message>
   <location filename="../gis/write/tables.py" />
   <source>'{file}' ({parameter}) is not of a format that can hold elevations: end it in .tif.</source>
   <translation>'{file}' ({parameter}) no es de un formato que admita cotas: use la extensión .tif.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/channel_capacity.py" />
   <source>{tag} may overtop</source>
   <translation>{tag} puede desbordarse</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/channel_sections.py" />
   <source>surface</source>
   <translation>superficie</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/channel_sections.py" />
   <source>stated</source>
   <translation>valor declarado</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/channel_sections.py" />
   <source>standard</source>
   <translation>estándar</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/channel_sections.py" />
   <source>berm and hillside</source>
   <translation>berma y ladera</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>its height is not stated</source>
   <translation>no se indica su altura</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>Give its height.</source>
   <translation>Indique su altura.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>it has no size</source>
   <translation>no tiene dimensiones</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>Draw its outline, or give its length and width.</source>
   <translation>Dibuje su contorno o indique su longitud y su ancho.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>{tag} has a width of 0</source>
   <translation>{tag} tiene un ancho de 0</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>the height of {tag} is not stated</source>
   <translation>no se indica la altura de {tag}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control.py" />
   <source>{tag} part {number}</source>
   <translation>{tag} parte {number}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control_analysis.py" />
   <source>before grading</source>
   <translation>antes de la nivelación</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/control_analysis.py" />
   <source>after grading</source>
   <translation>después de la nivelación</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/inlets_and_outlets.py" />
   <source>the stone there has no size, or is too little to be an apron</source>
   <translation>la piedra que hay allí no tiene dimensiones, o es demasiado poca para ser un delantal</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/inlets_and_outlets.py" />
   <source>Draw the outline of the apron.</source>
   <translation>Dibuje el contorno del delantal.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/inlets_and_outlets.py" />
   <source>the stone or armor there does not lie below it</source>
   <translation>la piedra o el revestimiento que hay allí no queda aguas abajo de la salida</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/inlets_and_outlets.py" />
   <source>Draw an apron where the flow lands.</source>
   <translation>Dibuje un delantal donde cae el flujo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>no lining</source>
   <translation>suelo sin revestir</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>seed and mulch</source>
   <translation>siembra y mantillo</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>armor</source>
   <translation>revestimiento</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>riprap of D50 {size} in</source>
   <translation>enrocado con D50 de {size} pulg</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>sod</source>
   <translation>césped en rollo</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>stone only {depth} in thick</source>
   <translation>piedra de solo {depth} pulg de espesor</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>mat that is tested to {shear} lb/sq ft</source>
   <translation>manta ensayada a {shear} lb/pie²</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>the class and type of {tag} are not stated</source>
   <translation>no se indican la clase ni el tipo de {tag}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>Give them in its material.</source>
   <translation>Indíquelos en su material.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>{mat}, which is not for channels</source>
   <translation>{mat}, que no es para canales</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>the size of the stone in {tag} is not stated</source>
   <translation>no se indica el tamaño de la piedra de {tag}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>Give its D50 as stone_in.</source>
   <translation>Indique su D50 en stone_in.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/lining_classes.py" />
   <source>Class {numeral} Type {letter} mat</source>
   <translation>manta de clase {numeral}, tipo {letter}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/linings_and_ditch_checks.py" />
   <source>graded channel, {side}</source>
   <translation>canal conformado, {side}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/linings_and_ditch_checks.py" />
   <source>the height of {tags} is not known</source>
   <translation>no se conoce la altura de {tags}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/linings_and_ditch_checks.py" />
   <source>Give the height of each ditch check as its depth_in.</source>
   <translation>Indique la altura de cada dique de cuneta en su depth_in.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/routed_terrain.py" />
   <source>more land may drain to it from beyond the DEM</source>
   <translation>puede recibir el drenaje de más terreno situado más allá del MDE</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/routed_terrain.py" />
   <source>Use a DEM that reaches the divide.</source>
   <translation>Use un MDE que llegue a la divisoria.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/routes.py" />
   <source>the flow through a fence is on the line between a sheet and a channel</source>
   <translation>el flujo que atraviesa una barrera está en el límite entre flujo laminar y flujo en canal</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/routes.py" />
   <source>Put a trap or a stone outlet at the fence's low point.</source>
   <translation>Coloque una trampa o una salida de piedra en el punto bajo de la barrera.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/tracking_pads.py" />
   <source>it lies along the road, so vehicles may cross it the short way</source>
   <translation>está a lo largo de la vía, así que los vehículos podrían cruzarlo a lo ancho</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/tracking_pads.py" />
   <source>Turn it square to the road, or show that vehicles must drive its whole length.</source>
   <translation>Colóquelo perpendicular a la vía, o demuestre que los vehículos tienen que recorrerlo en toda su longitud.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>its outlet is not stated</source>
   <translation>no se indica su salida</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>Give its orifice_in, or the outflow_cfs that it is designed for.</source>
   <translation>Indique su orifice_in, o el outflow_cfs para el que se diseñó.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>the 2-year storm runs over its spillway</source>
   <translation>la tormenta de 2 años vierte por su aliviadero</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>Enlarge it, or raise its spillway and its embankment.</source>
   <translation>Amplíe su tamaño, o eleve su aliviadero y su terraplén.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>the 10-year storm overtops its embankment</source>
   <translation>la tormenta de 10 años rebasa su terraplén</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>the 10-year storm leaves {height} of freeboard</source>
   <translation>la tormenta de 10 años deja {height} de borde libre</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>Raise its embankment to {top}.</source>
   <translation>Eleve su terraplén hasta {top}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_outlets.py" />
   <source>Make its weir {length} long, or raise its embankment to {top}.</source>
   <translation>Dé a su vertedero {length} de longitud, o eleve su terraplén hasta {top}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>it is several pools, joined by a neck</source>
   <translation>son varios vasos, unidos por un estrechamiento</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Draw it as one pool.</source>
   <translation>Dibuje un solo vaso.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Give its bottom_ft, crest_ft and top_ft.</source>
   <translation>Indique sus valores de bottom_ft, crest_ft y top_ft.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>the grading fills its ground</source>
   <translation>la nivelación rellena su terreno</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Move one of them, or give them dates that do not overlap.</source>
   <translation>Cambie la ubicación de uno de ellos, o asígneles fechas que no se superpongan.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Move it to flatter ground, or grade it into the proposed surface.</source>
   <translation>Traslade este control a un terreno más plano, o incorpórelo a la nivelación de la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Pond {number}</source>
   <translation>Estanque {number}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>{count} pipes drain it</source>
   <translation>desagua por {count} tuberías</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Plug all but one during the work.</source>
   <translation>Tapone todas menos una durante la obra.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>the invert of {pipe} is not stated</source>
   <translation>no se indica la cota de batea de {pipe}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Give its invert_up_ft, or the pond's orifice_ft.</source>
   <translation>Indique su invert_up_ft, o el orifice_ft del estanque.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>{feature} stands on it</source>
   <translation>tiene encima {feature}</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>part of it lies off the site</source>
   <translation>una parte queda fuera del sitio</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Move it onto the site.</source>
   <translation>Traslade este control al interior del sitio.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>the surface makes it only {depth} deep below its outlet</source>
   <translation>la superficie le da solo {depth} de profundidad bajo su salida</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>its {run}:1 sides meet {depth} below its outlet</source>
   <translation>sus taludes de {run}:1 se juntan a {depth} bajo su salida</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>it is only {depth} deep</source>
   <translation>solo tiene {depth} de profundidad</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Grade its bottom down to {bottom}, or raise its outlet.</source>
   <translation>Rebaje su fondo hasta {bottom}, o eleve su salida.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Make it {width} wide, and {depth} deep.</source>
   <translation>Dele {width} de ancho y {depth} de profundidad.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Make it {depth} deep.</source>
   <translation>Dele {depth} de profundidad.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>It holds no pool: {cause}.</source>
   <translation>No embalsa agua: {cause}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Dig it deeper, or raise its outlet.</source>
   <translation>Excave a más profundidad, o eleve su salida.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Its embankment is no higher than its outlet.</source>
   <translation>Su terraplén no es más alto que su salida.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Raise the embankment, or lower the crest.</source>
   <translation>Eleve el terraplén, o baje la cresta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Runoff cannot fill it: its outlet is at {outlet}, and the ground around it no higher than {ground}.</source>
   <translation>La escorrentía no puede llenar su vaso: su salida está a {outlet}, y el terreno que lo rodea no pasa de {ground}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Lower it, or use another trap until that ground is raised.</source>
   <translation>Baje su nivel, o use otra trampa hasta que se eleve ese terreno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Runoff cannot leave it: its crest is at {crest}, and the ground around it no lower than {ground}.</source>
   <translation>La escorrentía no puede salir: su cresta está a {crest}, y el terreno de alrededor no baja de {ground}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Raise it, or use another trap while that ground is there.</source>
   <translation>Suba su nivel, o use otra trampa mientras exista ese terreno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>its embankment is only {height} above its outlet</source>
   <translation>su terraplén solo queda {height} por encima de su salida</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Raise the embankment.</source>
   <translation>Eleve el terraplén.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>its sides are steeper than {run}:1</source>
   <translation>sus taludes son más empinados que {run}:1</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Flatten them to {run}:1.</source>
   <translation>Tiéndalos a {run}:1.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>the ground falls {fall} across it, and a pool is level</source>
   <translation>el terreno desciende {fall} de un lado a otro, y el agua de un vaso queda horizontal</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>only some of its elevations are given</source>
   <translation>solo se indican algunas de sus cotas</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>its embankment would stand {height} high</source>
   <translation>su terraplén tendría {height} de altura</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>its water would stand {depth} below its uphill edge</source>
   <translation>su agua quedaría {depth} por debajo de su borde de aguas arriba</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>its orifice is below the ground on every side</source>
   <translation>su orificio queda por debajo del terreno en todos los lados</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/trap_pools.py" />
   <source>Draw its outlet pipe, in {STORM_PIPES}.</source>
   <translation>Dibuje su tubería de salida, en {STORM_PIPES}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/traps.py" />
   <source>a finer soil would need more</source>
   <translation>un suelo más fino necesitaría más</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/traps.py" />
   <source>Give {SOILS} with their textures.</source>
   <translation>Proporcione {SOILS} con sus texturas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/traps.py" />
   <source>the settling velocity of fine soil is unverified</source>
   <translation>la velocidad de sedimentación del suelo fino no está verificada</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/traps.py" />
   <source>Enlarge it, or confirm that velocity in the rule set.</source>
   <translation>Amplíe su tamaño, o confirme esa velocidad en la normativa.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/traps.py" />
   <source>{tag} may not work as it is drawn</source>
   <translation>puede que {tag} no funcione tal como se dibujó</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/traps.py" />
   <source>Settle the finding on {tag}.</source>
   <translation>Resuelva el hallazgo sobre {tag}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>it passes a ditch check, a pond or another control whose size was not checked</source>
   <translation>pasa por un dique de cuneta, un estanque u otro control cuyo tamaño no se verificó</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>Show that this control is enough, or add a fence or a trap.</source>
   <translation>Demuestre que este control es suficiente, o añada una barrera o una trampa.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>what bypasses an inlet is only just too much to neglect</source>
   <translation>lo que pasa de largo por un sumidero supera apenas lo que se puede despreciar</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>Give the inlet a larger grate, or put a control below it.</source>
   <translation>Dé al sumidero una rejilla mayor, o ponga un control aguas abajo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>the divides of so little ground are found only to about a cell</source>
   <translation>las divisorias de un terreno tan pequeño solo se determinan con una precisión aproximada de una celda</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>Extend the controls around that ground.</source>
   <translation>Extienda los controles alrededor de ese terreno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>it is one of several small leaks that add up</source>
   <translation>es una de varias fugas pequeñas que se suman</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>Close each of them.</source>
   <translation>Cierre cada una de ellas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>a fence crosses a tracking pad, where it must be open for vehicles</source>
   <translation>una barrera cruza un acceso estabilizado, donde debe quedar abierta para los vehículos</translation>
  </message>
  <message>
   <location filename="../core/analysis/controls/uncontrolled_runoff.py" />
   <source>End it at the pad, and lead that runoff to a control.</source>
   <translation>Termínela en el acceso y lleve esa escorrentía a un control.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>{dem} is the same as the existing ground on and around the site: unless nothing is to be graded, choose the design surface.</source>
   <translation>{dem} es igual al terreno existente en el sitio y a su alrededor: salvo que no se vaya a nivelar nada, elija la superficie de diseño.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>the new paving</source>
   <translation>el pavimento nuevo</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>the new building</source>
   <translation>el edificio nuevo</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>the plan shows no grading for {structure}, which lies across {fall} of fall</source>
   <translation>el plan no muestra nivelación para {structure}, que abarca un desnivel de {fall}</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>Give the existing ground as well as the finished ground.</source>
   <translation>Proporcione el terreno existente, además del terreno terminado.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>Give the finished ground as the proposed surface.</source>
   <translation>Proporcione el terreno terminado como superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>{dem} shares no ground with the existing surface: give an existing surface that covers the graded ground.</source>
   <translation>{dem} no comparte terreno con la superficie existente: proporcione una superficie existente que cubra el terreno nivelado.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>{dem} lies about {number} ft {above_or_below} the existing ground: check that they are a pair, put both on one datum, or set their units with {Z_UNIT} and {PROPOSED_Z_UNIT}.</source>
   <translation>{dem} queda unos {number} pies {above_or_below} del terreno existente: compruebe que las superficies se corresponden, póngalas en un mismo datum, o indique sus unidades con {Z_UNIT} y {PROPOSED_Z_UNIT}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>above</source>
   <translation>por encima</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>below</source>
   <translation>por debajo</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>The two surfaces are {step} apart on the land around the site too, and that was taken for grading: check the vertical datums.</source>
   <translation>Las dos superficies difieren {step} también en el terreno que rodea el sitio, y eso se tomó como nivelación: compruebe los datums verticales.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>The two surfaces are on one vertical datum. They share too little untouched ground to check that.</source>
   <translation>Las dos superficies están en un mismo datum vertical. Comparten muy poco terreno intacto para verificarlo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/cut_fill.py" />
   <source>Over untouched ground the proposed surface has a median offset of {number} ft {above_or_below} the existing one, and volumes inside the limits include it: check the vertical datums.</source>
   <translation>En terreno intacto, la superficie propuesta queda {number} pies (mediana) {above_or_below} de la existente, y los volúmenes dentro de los límites incluyen ese desfase: compruebe los datums verticales.</translation>
  </message>
  <message>
   <location filename="../core/analysis/distances.py" />
   <source>the ground shows a channel wider than the line that is drawn</source>
   <translation>el terreno muestra un canal más ancho que la línea dibujada</translation>
  </message>
  <message>
   <location filename="../core/analysis/distances.py" />
   <source>Give the stream or ditch its width_ft from bank to bank, or draw its banks.</source>
   <translation>Indique el width_ft del arroyo o de la cuneta, de orilla a orilla, o dibuje sus orillas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/distances.py" />
   <source>A road line with no width_ft is the centreline of {width} ft of pavement.</source>
   <translation>Una línea de vía sin width_ft es el eje de un pavimento de {width} pies de ancho.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Draw the limits of disturbance, or state that the whole site will be disturbed.</source>
   <translation>Dibuje los límites de alteración o declare que se alterará todo el sitio.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>no limits of disturbance are drawn</source>
   <translation>no hay límites de alteración dibujados</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>the limits are only a draft from the surfaces</source>
   <translation>los límites son solo un borrador obtenido de las superficies</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>some work lies outside the limits</source>
   <translation>parte de la obra queda fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Redraw the limits around all of the work, or keep the work inside them.</source>
   <translation>Vuelva a dibujar los límites alrededor de toda la obra o mantenga la obra dentro de ellos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>ground outside the limits is to be seeded or matted</source>
   <translation>se va a sembrar o cubrir con manta terreno que está fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Redraw the limits around all ground that is disturbed, and the seed and mat inside them.</source>
   <translation>Vuelva a dibujar los límites alrededor de todo el terreno que se altera, y la siembra y la manta dentro de ellos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>the proposed land cover shows ground outside the limits as cleared</source>
   <translation>la cobertura del suelo propuesta muestra como despejado terreno fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Redraw the limits around all ground that is cleared, or correct the land cover.</source>
   <translation>Vuelva a dibujar los límites alrededor de todo el terreno que se despeja, o corrija la cobertura del suelo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>something may be built in an envelope outside the limits, under the same plan</source>
   <translation>puede construirse algo en un área edificable fuera de los límites, bajo el mismo plan</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Draw the building, or extend the limits around where it will stand.</source>
   <translation>Dibuje el edificio, o amplíe los límites alrededor del lugar que ocupará.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>the user states that the whole site will be disturbed, but draws smaller limits</source>
   <translation>el usuario declara que se alterará todo el sitio, pero dibuja límites más pequeños</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Redraw the limits, or withdraw the statement ({WHOLE_SITE}).</source>
   <translation>Vuelva a dibujar los límites, o retire la declaración ({WHOLE_SITE}).</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>the existing ground is missing under part of the design</source>
   <translation>falta el terreno existente bajo parte del diseño</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Give an existing surface that covers all of the proposed one.</source>
   <translation>Proporcione una superficie existente que cubra toda la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>nothing shows whether the ground along the plowed or bored runs is graded</source>
   <translation>nada muestra si se nivela el terreno a lo largo de los tramos por arado o perforación</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Give both surfaces, or state that there is no cut or fill.</source>
   <translation>Proporcione ambas superficies, o declare que no hay corte ni relleno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>the offset between the surfaces may be a thin cut or fill</source>
   <translation>el desfase entre las superficies puede ser un corte o un relleno de poco espesor</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>Put both surfaces on one datum, or draw the limits around all of the grading.</source>
   <translation>Ponga ambas superficies en un mismo datum, o dibuje los límites alrededor de toda la nivelación.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>The whole site will be disturbed, as the user states.</source>
   <translation>Se alterará todo el sitio, según declara el usuario.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>The empty layer of limits was ignored, since {cause}: draw the limits.</source>
   <translation>Se ignoró la capa de límites vacía, porque {cause}: dibuje los límites.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>The drawn limits were measured, though {WHOLE_SITE} is set: clear it.</source>
   <translation>Se midieron los límites dibujados, aunque {WHOLE_SITE} está activado: desactívelo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>No limits of disturbance are drawn, so a draft was taken from where the surfaces differ by {depth} ft or more, above their noise. It cannot see clearing, stripping or haul roads.</source>
   <translation>No hay límites de alteración dibujados, así que se trazó un borrador donde las superficies difieren en {depth} pies o más, por encima de su ruido. El borrador no detecta el desmonte, el descapote ni los caminos de acarreo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>{EARTHWORK_CY} says that earth is moved</source>
   <translation>{EARTHWORK_CY} indica que hay movimiento de tierras</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>the job is a home</source>
   <translation>la obra es una vivienda</translation>
  </message>
  <message>
   <location filename="../core/analysis/disturbance.py" />
   <source>there is a proposed surface</source>
   <translation>hay una superficie propuesta</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>channel</source>
   <translation>canal</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>culvert</source>
   <translation>alcantarilla</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>inlet</source>
   <translation>sumidero</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>storm sewer</source>
   <translation>drenaje pluvial</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>sheet flow</source>
   <translation>flujo laminar</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>end of the DEM</source>
   <translation>borde del MDE</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>closed depression</source>
   <translation>depresión cerrada</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>Reach {number}</source>
   <translation>Tramo {number}</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>Depression {number}</source>
   <translation>Depresión {number}</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>End of the DEM</source>
   <translation>Borde del MDE</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/discharges.py" />
   <source>Outfall {number}</source>
   <translation>Descarga {number}</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/nested_grids.py" />
   <source>Runoff was routed on {size} cells.</source>
   <translation>La escorrentía se trazó en celdas de {size}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/nested_grids.py" />
   <source>Runoff was routed on {size} cells within {reach} ft of the site, growing to {largest} further upslope.</source>
   <translation>La escorrentía se trazó en celdas de {size} hasta {reach} pies del sitio, que crecen hasta {largest} aguas arriba.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/nested_grids.py" />
   <source>Depressions fill and spill, but for those on the site that hold {depth} in of runoff from all their land.</source>
   <translation>Las depresiones se llenan y rebosan, salvo las del sitio que retienen {depth} pulg de escorrentía de toda su área tributaria.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/nested_grids.py" />
   <source>Runoff is carried under the fill that crosses {channels}, though no culvert is drawn there.</source>
   <translation>La escorrentía se hace pasar bajo el relleno que cruza {channels}, aunque allí no hay ninguna alcantarilla dibujada.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/runoff.py" />
   <source>The flow at {outfalls} counts as concentrated, though its land or its depth is only just enough for that.</source>
   <translation>El flujo en {outfalls} cuenta como concentrado, aunque su área de aporte o su profundidad apenas alcanza para ello.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/runoff.py" />
   <source>The DEM, or the {miles} miles searched, ends before the drainage divide, so the upslope area may be far more than {area}: use a DEM that reaches the divide.</source>
   <translation>El MDE, o el radio de búsqueda de {miles} millas, termina antes de la divisoria, así que la cuenca aguas arriba puede medir mucho más de {area}: use un MDE que llegue a la divisoria.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/runoff.py" />
   <source>The DEM ends before the drainage divide, so the upslope area may be far more than {area}: use a DEM that reaches the divide.</source>
   <translation>El MDE termina antes de la divisoria, así que la cuenca aguas arriba puede medir mucho más de {area}: use un MDE que llegue a la divisoria.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/runoff.py" />
   <source>Culvert '{name}' carries no flow here, since an end is off the DEM or far from the site: shorten it, or give an inlet in its place.</source>
   <translation>La alcantarilla '{name}' no conduce flujo aquí, ya que un extremo está fuera del MDE o lejos del sitio: acórtela o ponga un sumidero en su lugar.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/runoff.py" />
   <source>Some runoff bypasses {inlets}. A grate of no clear size is taken as {size} ft by {size} ft: give grate_length_ft and grate_width_ft for any other.</source>
   <translation>Parte de la escorrentía pasa de largo por {inlets}. Una rejilla sin tamaño claro se toma de {size} pies por {size} pies: indique grate_length_ft y grate_width_ft si es distinta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/runoff.py" />
   <source>{share} of the site is dead level, and drains to its nearest edge.</source>
   <translation>El {share} del sitio es totalmente plano y drena hacia su borde más cercano.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} has no pipe</source>
   <translation>{names} no tiene tubería</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} may be a second outlet of its sewer</source>
   <translation>{names} puede ser una segunda salida de su drenaje</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} ends nowhere</source>
   <translation>{names} no termina en ninguna parte</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} ends below the bottom of the pond or trap that it runs to</source>
   <translation>{names} termina por debajo del fondo del estanque o de la trampa donde descarga</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} ends below the bed of the water or ditch that it runs to</source>
   <translation>{names} termina por debajo del lecho del cuerpo de agua o de la cuneta donde descarga</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} has a buried end that joins no inlet, pipe or building</source>
   <translation>{names} tiene un extremo enterrado que no se une a ningún sumidero, tubería ni edificio</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} runs uphill, by its inverts</source>
   <translation>{names} va a contrapendiente, según sus cotas de batea</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} runs uphill, to an end above the grate of an inlet</source>
   <translation>{names} va a contrapendiente, hasta un extremo más alto que la rejilla de un sumidero</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>{names} starts above the grate of its inlet</source>
   <translation>{names} comienza por encima de la rejilla de su sumidero</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>the sewer steps uphill between {names}</source>
   <translation>el drenaje tiene un escalón ascendente entre {names}</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/sewer_systems.py" />
   <source>the sewer makes a loop, through {names}</source>
   <translation>el drenaje forma un circuito cerrado, por {names}</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>a pond</source>
   <translation>un estanque</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>a channel or a water</source>
   <translation>un canal o un cuerpo de agua</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>daylight</source>
   <translation>una salida a cielo abierto</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>an existing sewer</source>
   <translation>un drenaje existente</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>an end beyond the DEM</source>
   <translation>un extremo fuera del MDE</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>nowhere</source>
   <translation>ninguna parte</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Take out the pipe that closes the loop.</source>
   <translation>Quite la tubería que cierra el circuito.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Correct the inverts, so that each pipe falls toward the outlet.</source>
   <translation>Corrija las cotas de batea, para que cada tubería descienda hacia la salida.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Carry it to a pond, a channel or daylight, or draw the existing sewer that it joins.</source>
   <translation>Llévela a un estanque, a un canal o a cielo abierto, o dibuje el drenaje existente al que se une.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Give the sewer one outlet, or draw the inlet at that end.</source>
   <translation>Dé al drenaje una sola salida, o dibuje el sumidero de ese extremo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Draw its pipe, to within 5 ft of it.</source>
   <translation>Dibuje su tubería, hasta 5 pies o menos del sumidero.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Raise its invert, or deepen what it runs to.</source>
   <translation>Eleve su cota de batea, o profundice el lugar donde descarga.</translation>
  </message>
  <message>
   <location filename="../core/analysis/drainage/storm_sewer.py" />
   <source>Lower its invert, or correct the surface at the inlet.</source>
   <translation>Baje su cota de batea, o corrija la superficie en el sumidero.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Confirm the volume from surveyed surfaces that cover all of the work.</source>
   <translation>Confirme el volumen con superficies topográficas que cubran toda la obra.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>earthwork was not measured</source>
   <translation>no se midió el movimiento de tierras</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Give both surfaces, or an estimate of cut plus fill.</source>
   <translation>Proporcione ambas superficies o una estimación del corte más relleno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>the surfaces have some noise or offset</source>
   <translation>las superficies tienen algo de ruido o desfase</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>a surface has coarse cells</source>
   <translation>una superficie tiene celdas grandes</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>a surface was made from contours, which miss what lies between them</source>
   <translation>una superficie se hizo con curvas de nivel, que omiten lo que queda entre ellas</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Give the surface's own triangles or breaklines, as in LandXML.</source>
   <translation>Proporcione los triángulos o las líneas de quiebre de la propia superficie, como en LandXML.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>the proposed surface does not tie in</source>
   <translation>la superficie propuesta no empalma</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Extend the proposed surface to where it meets the existing ground.</source>
   <translation>Extienda la superficie propuesta hasta donde empalme con el terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>the user's estimate is more than the surfaces show</source>
   <translation>la estimación del usuario es mayor que lo que muestran las superficies</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Give a proposed surface that shows all of the work, or correct the estimate.</source>
   <translation>Proporcione una superficie propuesta que muestre toda la obra, o corrija la estimación.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>the user's estimate may include the trenches and traps</source>
   <translation>la estimación del usuario puede incluir las zanjas y las trampas</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>stripping the topsoil may count too</source>
   <translation>el descapote de la tierra vegetal también puede contar</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Draw the limits close around the work, or ask the village engineer whether it counts.</source>
   <translation>Dibuje los límites ceñidos a la obra, o pregunte al ingeniero municipal si el descapote cuenta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>the plan states less topsoil than is usual</source>
   <translation>el plan declara menos tierra vegetal de lo habitual</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Confirm the depth of the topsoil.</source>
   <translation>Confirme el espesor de la tierra vegetal.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>a trap or a basin has no clear depth and level</source>
   <translation>una trampa o un estanque de sedimentación no tiene profundidad ni nivel claros</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Give each trap and basin its depth_in, or its bottom_ft, crest_ft and top_ft.</source>
   <translation>Indique para cada trampa y estanque su depth_in, o sus bottom_ft, crest_ft y top_ft.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>a new building may have a basement that no surface shows</source>
   <translation>un edificio nuevo puede tener un sótano que ninguna superficie muestra</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Estimate the cut plus fill with the foundations ({EARTHWORK_CY}), or show their excavation in the proposed surface.</source>
   <translation>Estime el corte más el relleno con las cimentaciones ({EARTHWORK_CY}), o muestre su excavación en la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>a new pond is drawn, but the proposed surface does not dig it</source>
   <translation>hay un estanque nuevo dibujado, pero la superficie propuesta no lo excava</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Grade the pond into the proposed surface.</source>
   <translation>Modele el estanque en la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>the stockpiles can hold more earth than the plan shows to be moved</source>
   <translation>en los acopios cabe más tierra de la que el plan muestra que se mueve</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Draw each pile no larger than it will be, or count what is brought in for it.</source>
   <translation>Dibuje cada acopio sin exceder el tamaño que tendrá, o cuente lo que se trae para él.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>The ground is restored to its existing grade, as the user states.</source>
   <translation>El terreno se restituye a su nivel existente, según declara el usuario.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>Cut plus fill is {volume}, as the user estimates.</source>
   <translation>El corte más relleno es de {volume}, según estima el usuario.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>For the triggers, {depth} in of topsoil is stripped from the work.</source>
   <translation>Para las causales de permiso, se descapotan {depth} pulg de tierra vegetal en la obra.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>The user's estimate of cut plus fill includes the foundations.</source>
   <translation>La estimación del usuario del corte más el relleno incluye las cimentaciones.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>The two surfaces share no ground inside the limits of disturbance, so cut and fill were not measured: give surfaces that cover the work.</source>
   <translation>Las dos superficies no comparten terreno dentro de los límites de alteración, así que no se midieron el corte ni el relleno: proporcione superficies que cubran la obra.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>The existing ground is missing under {share} of the design, so cut and fill are those of the rest: add the missing ground.</source>
   <translation>Falta el terreno existente bajo el {share} del diseño, así que el corte y el relleno son los del resto: añada el terreno que falta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/earthwork.py" />
   <source>The proposed surface ends without meeting the existing ground, so cut and fill may be short: extend it to where it ties in.</source>
   <translation>La superficie propuesta termina sin empalmar con el terreno existente, así que el corte y el relleno pueden quedarse cortos: extiéndala hasta donde empalme.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>a trench's backfill and working room may count too</source>
   <translation>el relleno y el espacio de trabajo de una zanja también pueden contar</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>Ask the village engineer whether the backfill of a trench counts as fill.</source>
   <translation>Pregunte al ingeniero municipal si el material con que se tapa una zanja cuenta como relleno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>a trench has no stated depth</source>
   <translation>una zanja no tiene profundidad indicada</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>Give each open-cut pipe its diameter, and its depth_ft or its inverts.</source>
   <translation>Indique para cada tubería en zanja abierta su diámetro, y su depth_ft o sus cotas de batea.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>a feature that is neither existing nor proposed may be built or removed</source>
   <translation>un elemento que no es ni existente ni propuesto puede construirse o retirarse</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>Give each feature on the site its status: existing, proposed or removed.</source>
   <translation>Indique el estado de cada elemento del sitio: existing, proposed o removed.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>woodland that is neither kept nor lost may be cleared</source>
   <translation>un bosque que no figura como conservado ni como perdido puede talarse</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>Give each woodland its fate: kept, lost or transplanted.</source>
   <translation>Indique el destino de cada bosque: kept, lost o transplanted.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>a pipe that is neither existing nor proposed may be dug up</source>
   <translation>puede que se desentierre una tubería que no es existente ni propuesta</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>Give each pipe its status, and ask the village engineer whether a removal counts.</source>
   <translation>Indique el status de cada tubería, y pregunte al ingeniero municipal si una remoción cuenta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>An open-cut pipe of no stated diameter is {size} in across or less.</source>
   <translation>Una tubería en zanja abierta sin diámetro indicado mide {size} pulg o menos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>One of the {features} has the status '{status}', so it may be built or removed: write existing, proposed or removed.</source>
   <translation>Un elemento ({features}) tiene el estado '{status}', por lo que puede construirse o retirarse: escriba existing, proposed o removed.</translation>
  </message>
  <message>
   <location filename="../core/analysis/footprints.py" />
   <source>A tree or a woodland has the fate '{fate}', so it may be cleared: write kept, lost or transplanted.</source>
   <translation>Un árbol o un bosque tiene el destino '{fate}', por lo que puede talarse: escriba kept, lost o transplanted.</translation>
  </message>
  <message>
   <location filename="../core/analysis/graded_surface.py" />
   <source>The job has grading features, and {RESTORE_GRADE} states that the finished ground is the existing one: turn that off, or delete the features.</source>
   <translation>La obra tiene elementos de nivelación, y {RESTORE_GRADE} indica que el terreno final es el existente: desactívelo o borre los elementos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/graded_surface.py" />
   <source>The grading features were not used, since a proposed surface is given.</source>
   <translation>No se usaron los elementos de nivelación, ya que hay una superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/graded_surface.py" />
   <source>The grading features have no ground to tie into: give the existing surface.</source>
   <translation>Los elementos de nivelación no tienen terreno con el que empalmar: indique la superficie existente.</translation>
  </message>
  <message>
   <location filename="../core/analysis/graded_surface.py" />
   <source>The proposed surface was made from the grading features.</source>
   <translation>La superficie propuesta se creó a partir de los elementos de nivelación.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>a storm sewer, not traced</source>
   <translation>un drenaje pluvial, sin trazar</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>a closed depression on the site</source>
   <translation>una depresión cerrada en el sitio</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>not traced</source>
   <translation>sin trazar</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>open ground, not traced to water (the nearest is {water})</source>
   <translation>terreno abierto, sin trazar hasta el agua (lo más cercano es {water})</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>water that was not checked</source>
   <translation>agua que no se comprobó</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>no mapped water</source>
   <translation>ningún cuerpo de agua cartografiado</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/downslope.py" />
   <source>{ditch}, then {water}</source>
   <translation>{ditch}, luego {water}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/land_cover.py" />
   <source>unmapped cover</source>
   <translation>cobertura sin cartografiar</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/land_cover.py" />
   <source>{cover}, {share} % impervious</source>
   <translation>{cover}, {share} % impermeable</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/land_cover.py" />
   <source>{cover}, {share} % impervious, {part} % of that unconnected</source>
   <translation>{cover}, {share} % impermeable, con el {part} % de ello sin conectar</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>The rainfall is not known: give {COUNTY}, or else both {RAINFALL} and {DISTRIBUTION}.</source>
   <translation>No se conoce la lluvia: indique {COUNTY}, o bien {RAINFALL} y {DISTRIBUTION}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>its curve number is under {least}</source>
   <translation>su número de curva es menor que {least}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>its time of concentration is over {most} hours</source>
   <translation>su tiempo de concentración es de más de {most} horas</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>its time of concentration is under {least} hour</source>
   <translation>su tiempo de concentración es de menos de {least} horas</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>it is over {most} acres</source>
   <translation>mide más de {most} acres</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>whole</source>
   <translation>completa</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>on the site</source>
   <translation>en el sitio</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>upslope</source>
   <translation>aguas arriba</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>downslope</source>
   <translation>aguas abajo</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>unmapped</source>
   <translation>sin cartografiar</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>{share} of it has no soil group: give {SOILS} that cover it.</source>
   <translation>El {share} de esa área no tiene grupo de suelo: proporcione en {SOILS} una capa que la cubra.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>It has the unknown cover {names}: write one such as cropland, lawn or woods in {LAND_COVER}.</source>
   <translation>Tiene la cobertura desconocida {names}: escriba una como cropland, lawn o woods en {LAND_COVER}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/peak_flow.py" />
   <source>{share} of it has no land cover: give {LAND_COVER} there.</source>
   <translation>El {share} de esa área no tiene cobertura del suelo: proporcione {LAND_COVER} allí.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the depression at {level} ft</source>
   <translation>la depresión a {level} pies</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the pond above {pipe}</source>
   <translation>el estanque aguas arriba de {pipe}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the pool at {pipe}</source>
   <translation>el embalse en {pipe}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the outlet of {pond} is not known</source>
   <translation>no se conoce por dónde desagua {pond}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>Draw its outlet pipe, or give its orifice_in and orifice_ft.</source>
   <translation>Dibuje su tubería de salida, o indique sus orifice_in y orifice_ft.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>Give its {fields}.</source>
   <translation>Indique su {fields}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the orifice of {pond} is below its bottom</source>
   <translation>{pond} tiene el orificio por debajo de su fondo</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>Correct its orifice_ft, or draw its outlet pipe.</source>
   <translation>Corrija su orifice_ft, o dibuje su tubería de salida.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the pipe below {inlet} is not known</source>
   <translation>no se conoce la tubería aguas abajo de {inlet}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>Draw it in {STORM_PIPES}.</source>
   <translation>Dibújela en {STORM_PIPES}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>the size of {pipe} is not known</source>
   <translation>no se conoce el tamaño de {pipe}</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>no culvert is drawn where {channel} passes a fill</source>
   <translation>no hay ninguna alcantarilla dibujada donde {channel} cruza un relleno</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/ponds.py" />
   <source>Draw it in {CULVERTS}, with its size_in.</source>
   <translation>Dibújela en {CULVERTS}, con su size_in.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/stage_flows.py" />
   <source>the rainfall is not known</source>
   <translation>no se conoce la precipitación</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/stage_flows.py" />
   <source>Give {COUNTY}.</source>
   <translation>Indique {COUNTY}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/stage_flows.py" />
   <source>the soil of the land that drains to it is not known</source>
   <translation>no se conoce el suelo de su área tributaria</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/stage_flows.py" />
   <source>Give {SOILS} with their hydrologic groups.</source>
   <translation>Indique {SOILS} con sus grupos hidrológicos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/stage_flows.py" />
   <source>the cover of the land that drains to it is not known</source>
   <translation>no se conoce la cobertura de su área tributaria</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/stage_flows.py" />
   <source>Give {LAND_COVER} for that land.</source>
   <translation>Indique {LAND_COVER} para ese terreno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/travel_time.py" />
   <source>shallow</source>
   <translation>somero</translation>
  </message>
  <message>
   <location filename="../core/analysis/hydrology/travel_time.py" />
   <source>pipe</source>
   <translation>tubería</translation>
  </message>
  <message>
   <location filename="../core/analysis/linear_work.py" />
   <source>the grading builds a channel that may be a ditch, though none is drawn</source>
   <translation>la nivelación construye un canal que puede ser una cuneta, aunque no hay ninguna dibujada</translation>
  </message>
  <message>
   <location filename="../core/analysis/linear_work.py" />
   <source>Draw the channel as a ditch or a swale.</source>
   <translation>Dibuje el canal como cuneta o como zanja con vegetación.</translation>
  </message>
  <message>
   <location filename="../core/analysis/linear_work.py" />
   <source>there may be concentrated flow that no DEM here can show</source>
   <translation>puede haber flujo concentrado que ningún MDE disponible permite ver</translation>
  </message>
  <message>
   <location filename="../core/analysis/linear_work.py" />
   <source>Give a fine DEM of the site and the land above it.</source>
   <translation>Proporcione un MDE de alta resolución del sitio y del terreno aguas arriba.</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>an outline, or a length and a width</source>
   <translation>un contorno, o una longitud y un ancho</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>a price for {items}</source>
   <translation>el precio de {items}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>the full quantity of {items}</source>
   <translation>la cantidad completa de {items}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>a measure of {tags}</source>
   <translation>la medición de {tags}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>The total lacks {gaps}.</source>
   <translation>El total está incompleto, a falta de: {gaps}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>a known type in place of '{type}'</source>
   <translation>un tipo conocido en lugar de '{type}'</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>a type</source>
   <translation>un tipo</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Length in plan, with no laps</source>
   <translation>Longitud en planta, sin traslapes</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>a length</source>
   <translation>una longitud</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Counted</source>
   <translation>Por conteo</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Area in plan</source>
   <translation>Área en planta</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Cut into the ground, beyond the proposed grade</source>
   <translation>Corte en el terreno, adicional a la superficie propuesta</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>an outline and a depth</source>
   <translation>un contorno y una profundidad</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Top {top} ft, beyond the proposed grade</source>
   <translation>Corona de {top} pies, adicional a la superficie propuesta</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Area in plan x depth</source>
   <translation>Área en planta x espesor</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>an area and a depth</source>
   <translation>un área y un espesor</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Length x section, top {top} ft, sides {run}:1</source>
   <translation>Longitud x sección, corona de {top} pies, taludes de {run}:1</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>a material, a length and a height</source>
   <translation>un material, una longitud y una altura</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>the disturbed ground is not known</source>
   <translation>no se conoce el terreno alterado</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>the limits of disturbance are not drawn</source>
   <translation>los límites de alteración no están dibujados</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>an outline</source>
   <translation>un contorno</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{acres} acres x {rate} {unit}</source>
   <translation>{acres} acres x {rate} {unit}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{area} not built on, paved or water x {depth}</source>
   <translation>{area} sin edificios, pavimento ni agua x {depth}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>as stated</source>
   <translation>según lo declarado</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>assumed</source>
   <translation>por suposición</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{number} in</source>
   <translation>{number} pulg</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{area} x {depth}, {whose}</source>
   <translation>{area} x {depth}, {whose}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Spread less stripped, with {depth} {whose}</source>
   <translation>Lo extendido menos lo descapotado, con {depth} {whose}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{amount} {unit} of {lining}</source>
   <translation>{amount} {unit} de {lining}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>no size for {tags}</source>
   <translation>faltan las dimensiones de {tags}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>no ground under {area}</source>
   <translation>falta el terreno bajo {area}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{area} in plan, overlaps once, along the slope</source>
   <translation>{area} en planta, contando una vez las superposiciones, sobre el talud</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{area} by stated sizes</source>
   <translation>{area} según las dimensiones indicadas</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>there is no fine surface of the design</source>
   <translation>no hay una superficie de diseño detallada</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>none found</source>
   <translation>no se encontró ninguna cara</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>Along the slope: {faces}</source>
   <translation>Sobre el talud: {faces}</translation>
  </message>
  <message>
   <location filename="../core/analysis/quantities.py" />
   <source>{total} {unit} x {rate}</source>
   <translation>{total} {unit} x {rate}</translation>
  </message>
  <message>
   <location filename="../core/analysis/setbacks.py" />
   <source>the proposed surface shows the pile wider than its outline</source>
   <translation>la superficie propuesta muestra el acopio más ancho que su contorno</translation>
  </message>
  <message>
   <location filename="../core/analysis/setbacks.py" />
   <source>Draw the pile at its toe.</source>
   <translation>Dibuje el acopio por su pie.</translation>
  </message>
  <message>
   <location filename="../core/analysis/setbacks.py" />
   <source>a flow path is known only to the nearest cell</source>
   <translation>una trayectoria de flujo solo se conoce con la precisión de una celda</translation>
  </message>
  <message>
   <location filename="../core/analysis/setbacks.py" />
   <source>Move the pile, or divert the flow around it.</source>
   <translation>Mueva el acopio o desvíe el flujo a su alrededor.</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>The job is not a one- or two-family home.</source>
   <translation>La obra no es una vivienda unifamiliar ni bifamiliar.</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>No exemption or exclusion applies, since none is claimed.</source>
   <translation>No aplica ninguna exención ni exclusión, ya que no se invoca ninguna.</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>The answer under {clauses} is no, since none was given.</source>
   <translation>La respuesta para {clauses} es no, ya que no se dio ninguna.</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Comparing the surfaces</source>
   <translation>Comparando las superficies</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Measuring cut and fill</source>
   <translation>Midiendo el corte y el relleno</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Finding steep slopes</source>
   <translation>Buscando taludes empinados</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Routing runoff</source>
   <translation>Trazando la escorrentía</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Working out the peak flows</source>
   <translation>Calculando los caudales pico</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Trying the controls</source>
   <translation>Probando los controles</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>There is no surface to find slopes on: give a DEM.</source>
   <translation>No hay ninguna superficie en la que buscar laderas: proporcione un MDE.</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>The disturbed ground is not known: give {DISTURBANCE} or {WHOLE_SITE}.</source>
   <translation>No se conoce el terreno alterado: proporcione {DISTURBANCE} o {WHOLE_SITE}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/site_analysis.py" />
   <source>Finding the worst slopes</source>
   <translation>Buscando las peores laderas</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>the surface is terraced</source>
   <translation>la superficie está escalonada</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>Export the proposed surface again, with bilinear resampling and decimal elevations.</source>
   <translation>Vuelva a exportar la superficie propuesta, con remuestreo bilineal y cotas con decimales.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>noise scatters its slopes by about {percent} %</source>
   <translation>el ruido hace variar sus pendientes en cerca del {percent} %</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>Give the design's own surface, free of noise.</source>
   <translation>Proporcione la superficie del propio diseño, sin ruido.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>the surface was thinned to {size} cells</source>
   <translation>la superficie se redujo a celdas de {size}</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>Review the site in parts.</source>
   <translation>Revise el sitio por partes.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>The site is so large that {dem} was thinned to {size} cells: review it in parts for the full detail.</source>
   <translation>El sitio es tan grande que {dem} se redujo a celdas de {size}: revise el sitio por partes para obtener todo el detalle.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>The proposed surface has about {length} ft of walls or of banks under three cells ({width}) wide, too narrow to measure and left out of the matting: give walls as {ARMORED}, or use finer cells.</source>
   <translation>La superficie propuesta tiene unos {length} pies de muros o de taludes de menos de tres celdas ({width}) de ancho, demasiado angostos para medirlos y excluidos de la manta: proporcione los muros como {ARMORED} o use celdas más pequeñas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/faces.py" />
   <source>No berm or ditch lies unseen between the centres of the {size} cells.</source>
   <translation>No hay ninguna berma ni cuneta oculta entre los centros de las celdas de {size}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>the surface has walls that are not marked as armored</source>
   <translation>la superficie tiene muros que no están marcados como revestidos</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Mat any that is earth. Mark walls as armored.</source>
   <translation>Cubra con manta lo que sea de tierra. Marque los muros como revestidos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>the armor is drawn over all of the work, level ground included</source>
   <translation>el revestimiento está dibujado sobre toda la obra, incluido el terreno plano</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Draw the armor only where there are walls, riprap or paving.</source>
   <translation>Dibuje el revestimiento solo donde haya muros, enrocado o pavimento.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>a new structure with no kind covers steep ground, and may not be a building</source>
   <translation>una estructura nueva sin tipo cubre terreno empinado, y puede no ser un edificio</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Give the structure its kind: building, paving or envelope.</source>
   <translation>Indique el tipo (kind) de la estructura: building, paving o envelope.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>the proposed surface ends without meeting the existing ground</source>
   <translation>la superficie propuesta termina sin empalmar con el terreno existente</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Extend the proposed surface to where it ties in.</source>
   <translation>Extienda la superficie propuesta hasta donde empalme.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>the proposed surface covers only part of the work</source>
   <translation>la superficie propuesta cubre solo parte de la obra</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Give a proposed surface that covers the limits of disturbance.</source>
   <translation>Proporcione una superficie propuesta que cubra los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>the surface was made from contours</source>
   <translation>la superficie se hizo con curvas de nivel</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Give the design's own triangles, as LandXML.</source>
   <translation>Proporcione los triángulos del propio diseño, como LandXML.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>part of the design could not be compared with existing ground</source>
   <translation>parte del diseño no se pudo comparar con el terreno existente</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Give existing ground that covers the design.</source>
   <translation>Proporcione un terreno existente que cubra el diseño.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>With no existing surface, every steep slope on the site is a built one.</source>
   <translation>Sin superficie existente, todo talud empinado del sitio se considera construido.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>With no existing surface, every steep slope inside the limits is a built one.</source>
   <translation>Sin superficie existente, todo talud empinado dentro de los límites se considera construido.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>{dem} is terraced, as after nearest-neighbour resampling or rounding, so it was smoothed and its steep faces read small: export it again with bilinear resampling and decimal elevations.</source>
   <translation>{dem} presenta escalones, como tras un remuestreo por vecino más próximo o un redondeo, así que se suavizó y sus caras empinadas se miden de menos: vuelva a exportar el archivo con remuestreo bilineal y cotas con decimales.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>some banks are too narrow to measure on {size} cells</source>
   <translation>algunos taludes son demasiado angostos para medirlos con celdas de {size}</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/steep_slopes.py" />
   <source>Give the proposed surface with finer cells, or as triangles.</source>
   <translation>Proporcione la superficie propuesta con celdas más pequeñas, o como triángulos.</translation>
  </message>
  <message>
   <location filename="../core/analysis/slopes/tin_faces.py" />
   <source>The proposed surface has about {length} ft of faces steeper than 0.25:1, taken for walls and left out of the matting: give walls as {ARMORED}.</source>
   <translation>La superficie propuesta tiene unos {length} pies de caras más empinadas que 0.25:1, que se tomaron por muros y no cuentan para la manta: proporcione los muros como {ARMORED}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} ends the job, but more rows follow: keep 'end' for the last row.</source>
   <translation>{row} termina la obra, pero siguen más filas: reserve 'end' para la última fila.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} is dated {date}, which is not after the row before it ({before}): put the dates in order.</source>
   <translation>{row} tiene la fecha {date}, que no es posterior a la de la fila anterior ({before}): ponga las fechas en orden.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} is the last, and its cover is not 'end': add a row with the date on which the ground is stable, and the cover 'end'.</source>
   <translation>{row} es la última, y su cobertura no es 'end': añada una fila con la fecha en que el terreno queda estable y la cobertura 'end'.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} ends a job that has not begun: add a row before it.</source>
   <translation>{row} termina una obra que no ha empezado: añada una fila antes.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} ends the job over {most} years after it began: check the years.</source>
   <translation>{row} termina la obra más de {most} años después de su inicio: compruebe los años.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} has no date: write one as 2027-04-30.</source>
   <translation>{row} no tiene fecha: escriba una como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} has the ground '{text}': write stripped or graded, or leave it blank.</source>
   <translation>{row} tiene el terreno '{text}': escriba stripped o graded, o déjelo en blanco.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} has '{text}' under 'cover', where a share of the ground cannot be used: write the cover's name, or its factor C, which is 1 for bare ground.</source>
   <translation>{row} tiene '{text}' en 'cover', donde no se puede usar una proporción del terreno: escriba el nombre de la cobertura, o su factor C, que es 1 para el terreno desnudo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/cover_schedule.py" />
   <source>{row} has the {column} '{text}', which is not known: write a number from 0 to 1, or one of {names}.</source>
   <translation>{row} tiene la {column} '{text}', que no se conoce: escriba un número de 0 a 1, o uno de estos nombres: {names}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/credits.py" />
   <source>{tag} may not earn its credit</source>
   <translation>puede que {tag} no logre la reducción que se le atribuye</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>The work has no dates: give the construction schedule ({CONSTRUCTION}), or else a schedule of cover ({SCHEDULE}).</source>
   <translation>La obra no tiene fechas: indique el cronograma de obra ({CONSTRUCTION}), o bien un cronograma de cobertura ({SCHEDULE}).</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>the terrain's own worst slope is {slope}</source>
   <translation>la peor ladera del propio terreno es de {slope}</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>Show that the drawn slope stands for the area, or take it out.</source>
   <translation>Demuestre que la ladera dibujada es representativa del área, o quítela.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>The schedule has no rows for it: add some, or rows for every area.</source>
   <translation>El cronograma no tiene filas para esa área: añada algunas, o filas para todas las áreas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>The schedule has rows for '{name}', which is no disturbed drainage area: write {names}, or leave it blank.</source>
   <translation>El cronograma tiene filas para '{name}', que no es un área de drenaje alterada: escriba {names}, o déjelo en blanco.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>{share} of its disturbed ground has no K factor ({units}): fill that in for {SOILS}, or give {K_FACTOR}.</source>
   <translation>El {share} de su terreno alterado no tiene factor K ({units}): complételo en {SOILS} o indique {K_FACTOR}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/drainage_areas.py" />
   <source>{share} of its disturbed ground has no soil: give {SOILS} that cover it, or {K_FACTOR}.</source>
   <translation>El {share} de su terreno alterado no tiene datos de suelo: proporcione en {SOILS} una capa que lo cubra, o {K_FACTOR}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>no controls are drawn, and so none of the practices is shown</source>
   <translation>no hay controles dibujados, por lo que no se muestra ninguna de las prácticas</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>Draw them, or give {CONTROLS}.</source>
   <translation>Dibújelos o proporcione {CONTROLS}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>mat or armor with no date may not be down while the ground is bare</source>
   <translation>puede que la manta o el revestimiento sin fecha no estén colocados mientras el terreno está desnudo</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>Draw it as mat or riprap, with its date_in.</source>
   <translation>Dibújelo como manta o enrocado, con su date_in.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>bare ground that is too steep for the equation may lose more</source>
   <translation>el terreno desnudo que es demasiado empinado para la ecuación puede perder más</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>Flatten that ground, or mat it as soon as it is shaped, and give the mat its date_in.</source>
   <translation>Reduzca la pendiente de ese terreno, o cúbralo con manta en cuanto se perfile e indique el date_in de la manta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>runoff from the disturbed ground above runs over a bare bank</source>
   <translation>la escorrentía del terreno alterado de aguas arriba corre sobre un talud desnudo</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>Divert it at the top of the bank, or mat the bank sooner.</source>
   <translation>Desvíela en la corona del talud, o cubra antes el talud con manta.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>the slope above the work goes on beyond the ground that was followed</source>
   <translation>la ladera aguas arriba de la obra continúa más allá del terreno que se recorrió</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/exposure.py" />
   <source>Divert the runoff from above, or use a DEM that reaches the divide.</source>
   <translation>Desvíe la escorrentía que llega de aguas arriba, o use un MDE que llegue a la divisoria.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>the schedule of cover counts on new seed before it has grown</source>
   <translation>el cronograma de cobertura cuenta con la siembra nueva antes de que haya crecido</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>Carry it on until the grass has grown, or specify sod.</source>
   <translation>Prolónguelo hasta que el césped haya crecido, o especifique césped en rollo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>the schedule of cover has no days on which the ground is bare</source>
   <translation>el cronograma de cobertura no tiene ningún día en que el terreno esté desnudo</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>Begin it with the day on which the ground is cleared.</source>
   <translation>Empiécelo con el día en que se desmonta el terreno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>the erosivity that is given is not the county's</source>
   <translation>la erosividad indicada no es la del condado</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>Leave out {R_FACTOR} and {EI_ZONE}, or show their source.</source>
   <translation>Omita {R_FACTOR} y {EI_ZONE}, o indique su fuente.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>the deposition factor is unusually low</source>
   <translation>el factor de deposición es inusualmente bajo</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>Leave out {DEPOSITION_FACTOR}, or show its source.</source>
   <translation>Omita {DEPOSITION_FACTOR}, o indique su fuente.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>the soil there may have a K of {k}</source>
   <translation>el suelo de ese lugar puede tener un K de {k}</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/history.py" />
   <source>Use the soil survey's K, or show a test of this soil.</source>
   <translation>Use el K del estudio de suelos, o presente un ensayo de este suelo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/slopes.py" />
   <source>The drawn slope '{name}' has no usable K factor: give {SOILS} under it, or its own k_factor, from 0 to 1.</source>
   <translation>La ladera dibujada '{name}' no tiene un factor K utilizable: proporcione {SOILS} bajo ella, o su propio k_factor, de 0 a 1.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/slopes.py" />
   <source>The drawn slope '{name}' has no ground under an end: move it, give its slope_percent, or set its ground to stripped, graded or both.</source>
   <translation>La ladera dibujada '{name}' no tiene terreno bajo un extremo: muévala, indique su slope_percent, o escriba stripped, graded o both en su campo ground.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/usle.py" />
   <source>{EI_ZONE} is '{zone}', which has no curve here: give 86, 100 or 101, which are Wisconsin's.</source>
   <translation>{EI_ZONE} es '{zone}', que aquí no tiene curva: indique 86, 100 o 101, que son las de Wisconsin.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/usle.py" />
   <source>The erosivity is not known: give {COUNTY}, or else both {R_FACTOR} and {EI_ZONE}.</source>
   <translation>No se conoce la erosividad: indique {COUNTY}, o bien {R_FACTOR} y {EI_ZONE}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/usle.py" />
   <source>the drawn slope '{name}', {length} ft at {percent} %</source>
   <translation>la ladera dibujada '{name}', de {length} pies al {percent} %</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/usle.py" />
   <source>{length} ft at {percent} %, below {above} ft of overland flow</source>
   <translation>{length} pies al {percent} %, aguas abajo de {above} pies de flujo superficial</translation>
  </message>
  <message>
   <location filename="../core/analysis/soil_loss/usle.py" />
   <source>{length} ft at {percent} %</source>
   <translation>{length} pies al {percent} %</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/construction_schedule.py" />
   <source>phase {name}</source>
   <translation>la fase {name}</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/construction_schedule.py" />
   <source>the site</source>
   <translation>el sitio</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/construction_schedule.py" />
   <source>Dates are missing or out of order for: {steps}.</source>
   <translation>Faltan fechas o están en desorden en: {steps}.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/construction_schedule.py" />
   <source>There is no schedule.</source>
   <translation>No hay cronograma.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/construction_schedule.py" />
   <source>The schedule has a date in the year {year}: check its dates.</source>
   <translation>El cronograma tiene una fecha en el año {year}: compruebe sus fechas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/construction_schedule.py" />
   <source>The schedule spans over {most} years: check its dates.</source>
   <translation>El cronograma abarca más de {most} años: compruebe sus fechas.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Bare</source>
   <translation>Desnudo</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Mulch</source>
   <translation>Mantillo</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Mat</source>
   <translation>Manta</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Seed and mulch</source>
   <translation>Siembra y mantillo</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Sod</source>
   <translation>Césped en rollo</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Grass</source>
   <translation>Césped</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Stone</source>
   <translation>Piedra</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Pavement</source>
   <translation>Pavimento</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/ground_cover.py" />
   <source>Roof</source>
   <translation>Techo</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/interim_grounds.py" />
   <source>the storm sewer</source>
   <translation>el drenaje pluvial</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/interim_grounds.py" />
   <source>the new drainage</source>
   <translation>el drenaje nuevo</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/interim_grounds.py" />
   <source>{ground}, before {what} is finished</source>
   <translation>{ground}, antes de terminar {what}</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/interim_grounds.py" />
   <source>with {phases} not yet graded</source>
   <translation>con {phases} aún sin nivelar</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/seeding.py" />
   <source>the seeding that is drawn covers only a part of the ground</source>
   <translation>la siembra dibujada cubre solo una parte del terreno</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/seeding.py" />
   <source>Draw the seeding, mat or paving that covers the rest.</source>
   <translation>Dibuje la siembra, la manta o el pavimento que cubre el resto.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>clearing</source>
   <translation>desmonte</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>rough grading</source>
   <translation>nivelación preliminar</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>utilities</source>
   <translation>servicios</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>building</source>
   <translation>edificación</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>stone base</source>
   <translation>base granular</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>paving</source>
   <translation>pavimentación</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>final grading</source>
   <translation>la nivelación final</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>temporary cover</source>
   <translation>cobertura temporal</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>stabilization</source>
   <translation>estabilización</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>clearing and stripping</source>
   <translation>desmonte y descapote</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Ground open</source>
   <translation>Terreno expuesto</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Ground covered</source>
   <translation>Terreno cubierto</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Stockpiling</source>
   <translation>Formación de acopios</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Before the work</source>
   <translation>Antes de la obra</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Bare ground, no work</source>
   <translation>Terreno desnudo, sin trabajos</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Under temporary cover</source>
   <translation>Con cobertura temporal</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Seed growing</source>
   <translation>Siembra en crecimiento</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Stockpile remains</source>
   <translation>Queda un acopio</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>Stabilized</source>
   <translation>Estabilizado</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stage.py" />
   <source>{phase}: {work}</source>
   <translation>{phase}: {work}</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>the controls have dates and the work has none</source>
   <translation>los controles tienen fechas y la obra no tiene ninguna</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>Give the dates of the work in the construction schedule.</source>
   <translation>Indique las fechas de los trabajos en el cronograma de obra.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>the construction schedule does not date all the work and its stabilization</source>
   <translation>el cronograma de obra no da fecha a todos los trabajos y a su estabilización</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>Complete the construction schedule ({CONSTRUCTION}).</source>
   <translation>Complete el cronograma de obra ({CONSTRUCTION}).</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>a control or a stockpile has a date that cannot be read</source>
   <translation>un control o un acopio tiene una fecha que no se puede leer</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>Write it as 2027-04-30.</source>
   <translation>Escríbala como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>controls go in at several times, and one with no date may wait for the last</source>
   <translation>los controles se instalan en varios momentos, y uno sin fecha podría esperar al último</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>Give each control its date_in.</source>
   <translation>Indique el date_in de cada control.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>building begins after the stabilization, and opens ground again</source>
   <translation>la edificación comienza después de la estabilización y vuelve a exponer terreno</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/stages.py" />
   <source>Schedule the grading and the stabilization that follow it.</source>
   <translation>Programe la nivelación y la estabilización que la siguen.</translation>
  </message>
  <message>
   <location filename="../core/analysis/staging/typical_schedule.py" />
   <source>The construction schedule is assumed: it is a typical one for such a job from {start}, which the designer has not confirmed.</source>
   <translation>El cronograma de obra es supuesto: es uno típico de una obra así a partir del {start}, y el diseñador no lo ha confirmado.</translation>
  </message>
  <message>
   <location filename="../core/analysis/timeline.py" />
   <source>Give the dates of the clearing, the grading and the stabilization in the plan's construction schedule ({CONSTRUCTION}).</source>
   <translation>Indique las fechas del desmonte, la nivelación y la estabilización en el cronograma de obra del plan ({CONSTRUCTION}).</translation>
  </message>
  <message>
   <location filename="../core/analysis/timeline.py" />
   <source>The schedule opens no ground.</source>
   <translation>El cronograma no expone ningún terreno.</translation>
  </message>
  <message>
   <location filename="../core/analysis/timeline.py" />
   <source>The open ground is not known. {remedy}</source>
   <translation>No se conoce el terreno expuesto. {remedy}</translation>
  </message>
  <message>
   <location filename="../core/analysis/timeline.py" />
   <source>Runoff was not routed. Give a DEM.</source>
   <translation>No se trazó la escorrentía. Indique un MDE.</translation>
  </message>
  <message>
   <location filename="../core/analysis/timeline.py" />
   <source>Soil loss was not worked out.</source>
   <translation>No se calculó la pérdida de suelo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>a trap or a basin is described as a pond</source>
   <translation>una trampa o un estanque de sedimentación se describe como laguna</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Keep the pile clear of it, or ask the village engineer whether it counts as a pond.</source>
   <translation>Mantenga el acopio alejado, o pregunte al ingeniero municipal si cuenta como laguna.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Draw the channel as a ditch or a swale, and keep the pile clear of its bank.</source>
   <translation>Dibuje el canal como cuneta o como zanja con vegetación, y mantenga el acopio alejado de su orilla.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>a lake or a wide river is given only as its centreline</source>
   <translation>un lago o un río ancho se da solo por su eje</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Give the polygons of open water too, or give the line its width_ft from bank to bank.</source>
   <translation>Dé también los polígonos de agua abierta, o dé a la línea su width_ft de orilla a orilla.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>the land cover shows wetland where none is mapped</source>
   <translation>la cobertura del suelo muestra humedal donde no hay ninguno cartografiado</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Give the wetland's outline, or correct the land cover.</source>
   <translation>Indique el contorno del humedal, o corrija la cobertura del suelo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>the land cover shows open water where none is mapped</source>
   <translation>la cobertura del suelo muestra agua abierta donde no hay ninguna cartografiada</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Give the water's outline, or correct the land cover.</source>
   <translation>Indique el contorno del agua, o corrija la cobertura del suelo.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Where the {kind} is drawn as an open line, that is its edge, and the work is outside it unless the line bends around the work or stands above it.</source>
   <translation>Donde el elemento ({kind}) está dibujado como línea abierta, esa línea es su borde, y la obra queda fuera salvo que la línea la rodee o esté más alta que ella.</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>the work may lie inside the {kind} that is drawn as open lines</source>
   <translation>la obra puede estar dentro del elemento ({kind}) que está dibujado con líneas abiertas</translation>
  </message>
  <message>
   <location filename="../core/analysis/unmapped_features.py" />
   <source>Draw the {kind} as a polygon, or close its outline.</source>
   <translation>Dibuje el elemento ({kind}) como polígono, o cierre su contorno.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>No control that can be kept, and no one change of dates that was tried, brings {areas} within the limit. Make the changes that their findings name, pull the limits back from those slopes, or do that ground as a short phase of its own.</source>
   <translation>Ningún control que pueda mantenerse, ni ninguno de los cambios de fechas probados, deja {areas} dentro del límite. Haga los cambios que indican sus hallazgos, retire los límites de esas pendientes o ejecute ese terreno como una fase corta aparte.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>If the design stays as it is, 105-7(c)(2) asks why. Check this draft, and give it in your own words as {EXPLANATION}: {text}</source>
   <translation>Si el diseño queda como está, 105-7(c)(2) pide el motivo. Revise este borrador e indíquelo con sus palabras como {EXPLANATION}: {text}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>Change the schedule to finish stabilizing {phase} by {date}.</source>
   <translation>Cambie el cronograma para terminar de estabilizar {phase} a más tardar el {date}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>A change to your schedule would meet the limit: {change}. The worst area then discharges {tons}. Propose the controls again once you have made it.</source>
   <translation>Un cambio en su cronograma cumpliría el límite: {change}. La peor área descargaría entonces {tons}. Vuelva a proponer los controles cuando lo haya hecho.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>finish '{step}' by {date}, and bring the later steps forward by as much</source>
   <translation>terminar '{step}' a más tardar el {date} y adelantar otro tanto los pasos posteriores</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>lay the stone base by {date}</source>
   <translation>colocar la base granular a más tardar el {date}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>finish '{step}' by {date}, so that the ground can then be seeded and mulched</source>
   <translation>terminar '{step}' a más tardar el {date}, para poder sembrar y cubrir con mantillo el terreno</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>begin the whole job on {date}, when less rain falls</source>
   <translation>empezar toda la obra el {date}, cuando llueve menos</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>The calculated discharge is over {limit} in {over} of the site's {areas}.</source>
   <translation>La descarga calculada supera {limit} en {over} de las {areas} del sitio.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>drainage area</source>
   <translation>área de drenaje</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>drainage areas</source>
   <translation>áreas de drenaje</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>{area} discharges {tons} at its worst place, and {share} of its disturbed ground is over the limit. Of that figure, {part} comes from a slope of {slope}, from {start} to {end}.</source>
   <translation>{area} descarga {tons} en su peor punto, y el {share} de su terreno alterado supera el límite. De esa cifra, {part} proviene de una pendiente de {slope}, del {start} al {end}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>No sediment control earns a credit below it.</source>
   <translation>Aguas abajo, ningún control de sedimentos obtiene crédito.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>The controls below it ({practices}) remove {share} of the sediment.</source>
   <translation>Los controles aguas abajo ({practices}) retienen el {share} del sedimento.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>At that rate, it reaches the limit in about {days}.</source>
   <translation>A ese ritmo, alcanza el límite en unos {days}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>It has a cover of {cover} in that time.</source>
   <translation>En ese tiempo tiene una cobertura de {cover}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>It is being graded for most of that time, so no cover can be kept on it.</source>
   <translation>Se está nivelando durante casi todo ese tiempo, por lo que no puede mantenerse cubierto.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>It lies in the working width of a trench, so no cover can be kept on it.</source>
   <translation>Está en el ancho de trabajo de una zanja, por lo que no puede mantenerse cubierto.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>It is being built on or driven over, so no cover can be kept on it.</source>
   <translation>Se construye o se circula sobre él, por lo que no puede mantenerse cubierto.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>It lies under a stockpile.</source>
   <translation>Está bajo un acopio.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/advice.py" />
   <source>It is bare in that time.</source>
   <translation>En ese tiempo está desnudo.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/channels.py" />
   <source>The slope under it is built steep enough to need mat.</source>
   <translation>El talud que cubre se construye con una pendiente que requiere manta.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/channels.py" />
   <source>It lines a channel, and stands the shear of its design storm.</source>
   <translation>Reviste un canal, y resiste el esfuerzo cortante de su tormenta de diseño.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/channels.py" />
   <source>It keeps the fall from check to check within {fall}.</source>
   <translation>Mantiene el desnivel entre diques en {fall} o menos.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/channels.py" />
   <source>{inlet} takes runoff from disturbed ground.</source>
   <translation>{inlet} recibe escorrentía de terreno alterado.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/channels.py" />
   <source>It slows the flow from {name}.</source>
   <translation>Frena el flujo que sale de {name}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/channels.py" />
   <source>The channel is too steep here for mat and checks, or too near a pile.</source>
   <translation>Aquí el canal es demasiado empinado para manta y diques, o está demasiado cerca de un acopio.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/clean_water_diversions.py" />
   <source>It leads runoff from {area} of off-site land around the work.</source>
   <translation>Desvía alrededor de la obra la escorrentía de {area} de terreno externo.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/contour_logs.py" />
   <source>It lies on the contour, to shorten and filter a slope that loses too much soil. It is reset at once wherever work lifts it.</source>
   <translation>Sigue la curva de nivel, para acortar y filtrar una pendiente que pierde demasiado suelo. Se repone de inmediato donde la obra lo levante.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fences.py" />
   <source>It closes the line across the way of vehicles, and is lifted for them.</source>
   <translation>Cierra la línea en el paso de los vehículos, y se levanta para que pasen.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>It adds {tags}.</source>
   <translation>Añade {tags}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>The limits of disturbance grow by {area}.</source>
   <translation>Los límites de alteración crecen {area}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>This is left open: {summary}</source>
   <translation>Queda pendiente: {summary}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>other finding</source>
   <translation>hallazgo más</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>other findings</source>
   <translation>hallazgos más</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>It also mends {findings}.</source>
   <translation>También corrige {findings}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>It makes no new failure.</source>
   <translation>No causa ningún incumplimiento nuevo.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Extend the limits</source>
   <translation>Ampliar los límites</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Extend the limits around the grading</source>
   <translation>Ampliar los límites alrededor de la nivelación</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Move {pile} {distance} ft {direction}</source>
   <translation>Mover {pile} {distance} pies al {direction}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Mat {area} of slope</source>
   <translation>Cubrir con manta {area} de talud</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Use {lining}</source>
   <translation>Usar {lining}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Use larger stone</source>
   <translation>Usar piedra más grande</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Line {tag}</source>
   <translation>Revestir {tag}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Line the channel</source>
   <translation>Revestir el canal</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Enlarge {tag}</source>
   <translation>Agrandar {tag}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Add a riprap apron</source>
   <translation>Añadir un delantal de enrocado</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Add inlet protection</source>
   <translation>Añadir protección de sumidero</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>ditch check</source>
   <translation>dique de cuneta</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>ditch checks</source>
   <translation>diques de cuneta</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Add {controls}</source>
   <translation>Añadir {controls}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Make {tag} {height} in high</source>
   <translation>Dar a {tag} {height} pulg. de altura</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Add a tracking pad</source>
   <translation>Añadir un acceso estabilizado</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Make {tag} {depth} deep</source>
   <translation>Dar a {tag} {depth} de profundidad</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Use {least} to {most} in stone</source>
   <translation>Usar piedra de {least} a {most} pulg.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Replace {tag}</source>
   <translation>Sustituir {tag}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Resize the outlet of {tag}</source>
   <translation>Redimensionar la salida de {tag}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Enlarge {tag} to {area}</source>
   <translation>Agrandar {tag} a {area}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Put {tags} in on {date}</source>
   <translation>Instalar {tags} el {date}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Keep {tags} until {date}</source>
   <translation>Mantener {tags} hasta el {date}</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>Date {tags} by the schedule</source>
   <translation>Fechar {tags} según el cronograma</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>control</source>
   <translation>control</translation>
  </message>
  <message>
   <location filename="../core/autodesign/fixes.py" />
   <source>controls</source>
   <translation>controles</translation>
  </message>
  <message>
   <location filename="../core/autodesign/housekeeping.py" />
   <source>It holds the wash water of concrete trucks, near the way in.</source>
   <translation>Retiene el agua de lavado de los camiones de concreto, cerca de la entrada.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/housekeeping.py" />
   <source>It filters the water that is pumped from trenches and foundations.</source>
   <translation>Filtra el agua que se bombea de zanjas y cimentaciones.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/layout.py" />
   <source>It slows the flow of a channel that leaves the work.</source>
   <translation>Frena el flujo de un canal que sale de la obra.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/pads_and_stockpiles.py" />
   <source>Vehicles will leave by the new drive.</source>
   <translation>Los vehículos saldrán por la nueva entrada vehicular.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/pads_and_stockpiles.py" />
   <source>The work is nearest a road here, on high ground.</source>
   <translation>Aquí es donde la obra queda más cerca de una vía, en terreno alto.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/pads_and_stockpiles.py" />
   <source>It holds {volume} of stripped topsoil, with {run}:1 sides and up to {height} ft high.</source>
   <translation>Contiene {volume} de tierra vegetal del descapote, con taludes de {run}:1 y hasta {height} pies de altura.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/perimeter.py" />
   <source>It leads runoff that a fence cannot hold to a trap.</source>
   <translation>Conduce a una trampa la escorrentía que una barrera no puede retener.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/perimeter.py" />
   <source>It catches sheet flow from the disturbed ground above it.</source>
   <translation>Capta el flujo laminar del terreno alterado aguas arriba.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/prevention.py" />
   <source>The bank loses too much soil while it is bare: mat it as it is shaped.</source>
   <translation>El talud pierde demasiado suelo mientras está desnudo: cúbralo con manta a medida que se conforma.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/prevention.py" />
   <source>The bank loses too much soil before its own mat is due. Lay that mat by this date instead, if you can.</source>
   <translation>El talud pierde demasiado suelo antes de la fecha de su propia manta. Si puede, coloque esa manta para esta fecha.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/prevention.py" />
   <source>This slope loses too much soil while it waits for the next grading, which takes the cover up.</source>
   <translation>Esta pendiente pierde demasiado suelo mientras espera la siguiente nivelación, que retira la cobertura.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/prevention.py" />
   <source>This slope loses too much soil, and is driven over, so no mulch would last. The base under the slab or the paving serves, if it is laid by then.</source>
   <translation>Esta pendiente pierde demasiado suelo y se circula sobre ella, por lo que ningún mantillo duraría. Sirve la base bajo la losa o el pavimento, si para entonces está colocada.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/prevention.py" />
   <source>This slope would lose too much soil while seed grew on it.</source>
   <translation>Esta pendiente perdería demasiado suelo mientras crece la semilla.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>Drafting the controls</source>
   <translation>Trazando el borrador de los controles</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>The plan has no ground to draft on: give it a DEM or a TIN.</source>
   <translation>El plan no tiene terreno sobre el que trazar el borrador: proporcione un MDE o un TIN.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>The plan shows no work to protect: draw its limits of disturbance.</source>
   <translation>El plan no muestra ninguna obra que proteger: dibuje sus límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>The limits of disturbance are extended by {area}, around the proposed work.</source>
   <translation>Los límites de alteración se amplían en {area}, alrededor de la obra propuesta.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>These reach outside the limits, onto ground whose runoff could not be controlled, or off the site: {names}.</source>
   <translation>Estos salen de los límites, hacia terreno cuya escorrentía no pudo controlarse o fuera del sitio: {names}.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>No pile holds {volume} of the stripped topsoil: draw more, strip in phases, lay it along the trench, or haul it away.</source>
   <translation>Ningún acopio contiene {volume} de la tierra vegetal retirada: dibuje más, descapote por fases, colóquela a lo largo de la zanja o retírela de la obra.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>Traps and berms are drawn in plan only. Grade them into the proposed surface.</source>
   <translation>Las trampas y las bermas solo se dibujan en planta. Incorpórelas a la nivelación de la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>Move {piles} off the path of the flow and draft again: fewer controls will do.</source>
   <translation>Aparte {piles} de la trayectoria del flujo y repita el borrador: bastarán menos controles.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>No road is drawn, so there is no telling where a tracking pad belongs.</source>
   <translation>No hay ninguna vía dibujada, así que no se puede saber dónde va un acceso estabilizado.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/proposal.py" />
   <source>There is no proposed surface, so the draft serves the existing ground alone.</source>
   <translation>No hay superficie propuesta, así que el borrador solo sirve para el terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/seeding.py" />
   <source>It stabilizes all that is not built on. Traps and berms are seeded as they come out.</source>
   <translation>Estabiliza todo lo que no se construye. Las trampas y las bermas se siembran al retirarlas.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/seeding.py" />
   <source>This ground would lie bare too long with no earthwork.</source>
   <translation>Este terreno quedaría desnudo demasiado tiempo sin movimiento de tierras.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/seeding.py" />
   <source>This ground would lie bare too long, and is built on or driven over, so no mulch would last. The base under the slab or the paving serves, if it is laid by then.</source>
   <translation>Este terreno quedaría desnudo demasiado tiempo, y se construye o se circula sobre él, por lo que ningún mantillo duraría. Sirve la base bajo la losa o el pavimento, si para entonces está colocada.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/seeding.py" />
   <source>The pile stands too long to be left bare.</source>
   <translation>El acopio permanece demasiado tiempo para dejarlo desnudo.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/seeding.py" />
   <source>This cropland is not graded, and may not be left bare.</source>
   <translation>Esta tierra de cultivo no se nivela y no puede quedar desnuda.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/slope_breaks.py" />
   <source>It breaks a slope that is too long for one fence.</source>
   <translation>Interrumpe una ladera demasiado larga para una sola barrera.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/traps.py" />
   <source>It takes runoff that a fence cannot hold, from {area}, {disturbed} of it disturbed.</source>
   <translation>Recibe escorrentía que una barrera no puede retener, procedente de {area}, con {disturbed} acres alterados.</translation>
  </message>
  <message>
   <location filename="../core/autodesign/traps.py" />
   <source>It is sized for loam, as no soil is given.</source>
   <translation>Se dimensionó para suelo franco, ya que no se proporcionó el suelo.</translation>
  </message>
  <message>
   <location filename="../core/checks/assumptions.py" />
   <source>This rests on an assumed schedule: confirm it, or give the job's own.</source>
   <translation>Esto se basa en un cronograma supuesto: confírmelo, o indique el de la obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/assumptions.py" />
   <source>This assumes that nothing in the layers that were not given would change it: {layers}.</source>
   <translation>Se supone que nada de las capas que no se aportaron cambiaría esto: {layers}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Existing site map</source>
   <translation>Plano del sitio existente</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Proposed site map</source>
   <translation>Plano del sitio propuesto</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>One- and two-family plan</source>
   <translation>Plan de vivienda unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Certification</source>
   <translation>Certificación</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Other standards</source>
   <translation>Otras normas</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>peak flows and velocities, above and below the site</source>
   <translation>los caudales pico y las velocidades, aguas arriba y aguas abajo del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>how the controls will be maintained</source>
   <translation>cómo se mantendrán los controles</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>the seed, mulch and other materials, and their care</source>
   <translation>la semilla, el mantillo y otros materiales, y su cuidado</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>peak flows after development, and the computations</source>
   <translation>los caudales pico después del desarrollo, y los cálculos</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Shown</source>
   <translation>Consta</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Confirmed</source>
   <translation>Confirmado</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Provided elsewhere</source>
   <translation>Aportado en otro lugar</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Not applicable</source>
   <translation>No aplica</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Not written yet.</source>
   <translation>Falta redactarlo.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Not written yet: {subject}.</source>
   <translation>Falta redactar: {subject}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>Write it</source>
   <translation>Redactar</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/checklist.py" />
   <source>The plan's data cannot show this, so someone must confirm it.</source>
   <translation>Los datos del plan no pueden demostrarlo, así que alguien debe confirmarlo.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/evidence.py" />
   <source>Edit the controls</source>
   <translation>Editar los controles</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/evidence.py" />
   <source>Pick a layer: {title}</source>
   <translation>Elegir una capa: {title}</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/evidence.py" />
   <source>{what}: not given.</source>
   <translation>{what}: sin datos.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Shown: {layers}.</source>
   <translation>Se muestra: {layers}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>None on or next to the site: {layers}.</source>
   <translation>No hay en el sitio ni junto a él: {layers}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The site is {area}.</source>
   <translation>El sitio mide {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The only parcel that is given is the site itself.</source>
   <translation>La única parcela indicada es el propio sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Cover is mapped on {share} of the site.</source>
   <translation>La cobertura está cartografiada en el {share} del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The existing ground covers only {share} of the land within {distance}.</source>
   <translation>El terreno existente cubre solo el {share} del área a menos de {distance}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>There is no existing ground to draw contours from.</source>
   <translation>No hay terreno existente del que trazar curvas de nivel.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Cells of {size} are too coarse for these contours.</source>
   <translation>Las celdas de {size} son demasiado grandes para estas curvas de nivel.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Elevations in steps of {size} are too coarse for these contours.</source>
   <translation>Las elevaciones en pasos de {size} son demasiado gruesas para estas curvas de nivel.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The existing ground covers only {share} of the site.</source>
   <translation>El terreno existente cubre solo el {share} del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Existing contours come from ground with cells of {size}.</source>
   <translation>Las curvas de nivel existentes provienen de un terreno con celdas de {size}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>There is no existing ground to route runoff over.</source>
   <translation>No hay terreno existente sobre el que trazar la escorrentía.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>{areas}, with size, slope and direction.</source>
   <translation>{areas}, con tamaño, pendiente y dirección.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Off-site land draining in: {acres}.</source>
   <translation>Terreno externo que drena al sitio: {acres}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The DEM does not cover the whole tributary area.</source>
   <translation>El MDE no cubre toda el área tributaria.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No diameter is given for: {names}.</source>
   <translation>Falta el diámetro de: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Enter the diameters</source>
   <translation>Ingresar los diámetros</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The land cover shows {area} of woods where no woodland is mapped.</source>
   <translation>La cobertura del suelo muestra {area} de arbolado donde no hay bosque cartografiado.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>There is no woodland on the site.</source>
   <translation>No hay bosque en el sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>What woodland is lost is not known without the limits of disturbance.</source>
   <translation>Sin los límites de alteración no se sabe cuánto bosque se pierde.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Draw the limits of disturbance</source>
   <translation>Dibujar los límites de alteración</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Woodland: {kept} kept, {lost} lost, {moved} transplanted.</source>
   <translation>Bosque: se conservan {kept}, se pierden {lost} y se trasplantan {moved}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The location exhibit has a USGS map.</source>
   <translation>El plano de ubicación tiene un mapa del USGS.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The USGS map is missing.</source>
   <translation>Falta el mapa del USGS.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Woodland is lost, and no trees are given.</source>
   <translation>Se pierde bosque y no se proporcionaron los árboles.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Trees with no diameter: {names}.</source>
   <translation>Árboles sin diámetro: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Edit the trees</source>
   <translation>Editar los árboles</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Large trees near the grading: {count}.</source>
   <translation>Árboles grandes cerca de la nivelación: {count}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No limits of disturbance are drawn.</source>
   <translation>No hay límites de alteración dibujados.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>{area} will be disturbed.</source>
   <translation>Área que se alterará: {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Some of the work lies outside the limits.</source>
   <translation>Parte de la obra queda fuera de los límites.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Reshape the limits</source>
   <translation>Modificar los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Proposed buildings, envelopes and paving: {count}.</source>
   <translation>Edificios, áreas edificables y pavimentos propuestos: {count}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>There is no proposed ground to draw contours from.</source>
   <translation>No hay terreno propuesto del que trazar curvas de nivel.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The proposed ground is too coarse, or misses the limits.</source>
   <translation>El terreno propuesto tiene muy poca resolución o no cubre los límites.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>There is no existing ground for the proposed ground to meet.</source>
   <translation>No hay terreno existente con el que empalme el terreno propuesto.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The proposed ground is the same as the existing.</source>
   <translation>El terreno propuesto es igual al existente.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>The proposed ground does not meet the existing ground all around.</source>
   <translation>El terreno propuesto no empalma con el existente en todo su contorno.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>reach of sheet flow</source>
   <translation>tramo de flujo laminar</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>reaches of sheet flow</source>
   <translation>tramos de flujo laminar</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Proposed contours and slopes are drawn, with {outfalls} and {reaches}.</source>
   <translation>Se dibujan las curvas de nivel y las pendientes propuestas, con {outfalls} y {reaches}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>outfall</source>
   <translation>descarga</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>outfalls</source>
   <translation>descargas</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No controls are drawn.</source>
   <translation>No hay controles dibujados.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Controls drawn: {count}.</source>
   <translation>Controles dibujados: {count}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Controls with no type: {names}.</source>
   <translation>Controles sin tipo: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Drawn: {names}.</source>
   <translation>En el dibujo: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Not drawn: {controls}.</source>
   <translation>Sin dibujar: {controls}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No inlet protection at {names}.</source>
   <translation>Falta protección de sumidero en {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Each inlet and culvert beside the work has inlet protection.</source>
   <translation>Cada sumidero y alcantarilla junto a la obra tiene protección de sumidero.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No stockpiles are drawn.</source>
   <translation>No hay acopios dibujados.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Stockpiles drawn: {names}.</source>
   <translation>Acopios dibujados: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Inside the {limit} setback: {names}.</source>
   <translation>Dentro del retiro de {limit}: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Move the stockpiles</source>
   <translation>Mover los acopios</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>May be inside the {limit} setback: {names}.</source>
   <translation>Posiblemente dentro del retiro de {limit}: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No protection is stated for {names}.</source>
   <translation>No se indica protección para {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Edit the stockpiles</source>
   <translation>Editar los acopios</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>{total} of utilities, {open_cut} of it by open cut.</source>
   <translation>{total} de servicios, con {open_cut} a zanja abierta.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No underground utilities will be installed.</source>
   <translation>No se instalarán servicios subterráneos.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>No utility runs are drawn.</source>
   <translation>No hay tendidos de servicios dibujados.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Draw: {what}</source>
   <translation>Dibujar: {what}</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>Controls with no size: {names}.</source>
   <translation>Controles sin dimensiones: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>no {field}</source>
   <translation>ningún dato de {field}</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/maps.py" />
   <source>{nothing} is given for {names}.</source>
   <translation>No se indica {nothing} para {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Every map has a north arrow and a graphic scale.</source>
   <translation>Cada plano tiene flecha de norte y escala gráfica.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>{what}: {value}.</source>
   <translation>{what}: {value}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>{what}: not stated.</source>
   <translation>{what}: sin indicar.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>{who}: no {fields}.</source>
   <translation>{who}: falta indicar {fields}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Fill in the contacts</source>
   <translation>Completar los contactos</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The narrative has a statement on all the guiding principles.</source>
   <translation>La memoria descriptiva tiene una declaración sobre todos los principios rectores.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The source or its date is missing for: {layers}.</source>
   <translation>Falta la fuente o su fecha en: {layers}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Fill in the sources</source>
   <translation>Completar las fuentes</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Every layer has its source and date.</source>
   <translation>Cada capa tiene su fuente y su fecha.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Fill in the schedule</source>
   <translation>Completar el cronograma</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The schedule leaves out: {steps}.</source>
   <translation>El cronograma omite: {steps}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The schedule runs from {start} to {end}.</source>
   <translation>El cronograma va del {start} al {end}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Every control has its dates.</source>
   <translation>Cada control tiene sus fechas.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Work out the soil loss</source>
   <translation>Calcular la pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The worst area discharges {tons} in its worst 12 months.</source>
   <translation>La peor área descarga {tons} en sus peores 12 meses.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>It may be more, since {causes}.</source>
   <translation>Puede ser más, ya que {causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>No surface or subsoil texture is given for {names}.</source>
   <translation>Falta la textura superficial o del subsuelo de {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Edit the soils</source>
   <translation>Editar los suelos</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The calculations describe the soils: {names}.</source>
   <translation>Los cálculos describen los suelos: {names}.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The soil map puts the water table as shallow as {depth} in.</source>
   <translation>El mapa de suelos ubica el nivel freático a una profundidad mínima de {depth} pulg.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>The soil map gives no water table on the site.</source>
   <translation>El mapa de suelos no indica nivel freático en el sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/checklist/narrative.py" />
   <source>Fill in the project's details</source>
   <translation>Completar los datos del proyecto</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>lb/sq ft</source>
   <translation>lb/pie²</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>up to {flow} cfs in the {years}-year storm, {when}</source>
   <translation>hasta {flow} pies³/s en la tormenta de {years} años, {when}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>{flow} cfs in the {years}-year storm, {when}</source>
   <translation>{flow} pies³/s en la tormenta de {years} años, {when}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Show that the work leaves the ditch no smaller, and adds no flow to it.</source>
   <translation>Demuestre que la obra no reduce la cuneta ni le añade caudal.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>The water stands {depth} ft deep, and overtops a bank of {bank} ft.</source>
   <translation>El agua alcanza {depth} pies de profundidad, y rebasa un borde de {bank} pies.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Widen it, or give it banks at least {depth} in high.</source>
   <translation>Ensanche la sección, o dele bordes de al menos {depth} pulg de altura.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Make it at least {depth} in high, or regrade its line.</source>
   <translation>Dele al menos {depth} pulg de altura, o vuelva a nivelar su trazado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Its runoff does not count as diverted.</source>
   <translation>Su escorrentía no cuenta como desviada.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>ft</source>
   <translation>pies</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>No mat or riprap stands that.</source>
   <translation>Ninguna manta ni enrocado resiste eso.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Flatten it, widen it, or pipe the flow.</source>
   <translation>Reduzca su pendiente, ensanche la sección o entube el flujo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Bare soil stands that.</source>
   <translation>El suelo desnudo resiste eso.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>It needs {lining}.</source>
   <translation>Necesita {lining}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Line it with {lining}, up to the edge of the flow.</source>
   <translation>Revista la sección con {lining}, hasta el borde del flujo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>{tag} is {lining}, and stands {limit}.</source>
   <translation>{tag} es de {lining}, y resiste {limit}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>The weakest that {tag} may be is {lining}, which stands {limit}.</source>
   <translation>En el peor caso, {tag} es de {lining}, que resiste {limit}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>No mat or stone covers the flow there.</source>
   <translation>Allí el flujo no corre sobre manta ni piedra.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>In a dip the water stands {depth} ft deep, against a bank of {bank} ft.</source>
   <translation>En un punto bajo el agua alcanza {depth} pies de profundidad, contra un borde de {bank} pies.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>That is not certain, since {causes}.</source>
   <translation>Eso no es seguro, ya que {causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>{name} carries {flow}: {depth} ft deep at {velocity} ft/s, with a shear of {shear} lb/sq ft.</source>
   <translation>{name} conduce {flow}: {depth} pies de tirante a {velocity} pies/s, con un esfuerzo cortante de {shear} lb/pie².</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Dig it {depth} in deep and {width} ft across.</source>
   <translation>Excave la sección con {depth} pulg de profundidad y {width} pies de ancho.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>No outlet of {tag} is left unprotected.</source>
   <translation>Ninguna salida de {tag} queda sin protección.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>{tag} is {height} high.</source>
   <translation>{tag} tiene {height} de altura.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Make it {height} high.</source>
   <translation>Dele una altura de {height}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>{tag} lets the runoff of {area} go on bare ground, {when}.</source>
   <translation>{tag} vierte la escorrentía de {area} sobre terreno desnudo, {when}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>{tag} ponds the runoff of {area} in a sag, and overtops, {when}.</source>
   <translation>{tag} embalsa la escorrentía de {area} en un punto bajo y se desborda, {when}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channel_capacity.py" />
   <source>Lead it into a trap, or onto a stone outlet.</source>
   <translation>Condúzcala a una trampa o a una salida de piedra.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>some of it is off the site, in water or in a trap</source>
   <translation>una parte está fuera del sitio, en el agua o en una trampa</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Line that part too, or show when and by whom it will be lined.</source>
   <translation>Revista también esa parte, o indique cuándo y quién la revestirá.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Mat or stone covers all {length} ft of permanent drainage way.</source>
   <translation>Hay manta o piedra en la totalidad de los {length} pies de cauce de drenaje permanente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>No channel mat is drawn on {bare} ft of the {length} ft of permanent drainage way.</source>
   <translation>No hay manta para canal dibujada en {bare} pies de los {length} pies de cauce de drenaje permanente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Draw channel mat or riprap along it.</source>
   <translation>Dibuje manta para canal o enrocado a lo largo del cauce.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>The work leaves no permanent drainage way.</source>
   <translation>La obra no deja ningún cauce de drenaje permanente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>These do not reach across a channel and up its banks: {tags}.</source>
   <translation>Estos no cruzan todo el canal ni suben por sus taludes: {tags}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Draw each across its channel, from bank to bank.</source>
   <translation>Dibuje cada uno a través de su canal, de orilla a orilla.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>A drainage way with no ditch check falls up to {fall} in the work.</source>
   <translation>Un cauce de drenaje sin dique de cuneta desciende hasta {fall} dentro de la obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Put a check in every {fall} of fall.</source>
   <translation>Coloque un dique por cada {fall} de desnivel.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>only stone may be over {most} in high, and the material of {tags} is not known</source>
   <translation>solo la piedra puede superar {most} pulg de altura, y no se conoce el material de {tags}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Give the material of each ditch check.</source>
   <translation>Indique el material de cada dique de cuneta.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>{tag} is {height} in high.</source>
   <translation>{tag} tiene {height} pulg de altura.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Make it {least} to {most} in high.</source>
   <translation>Dele de {least} a {most} pulg de altura.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>The channel falls {fall} from {upper} to {lower}.</source>
   <translation>El canal desciende {fall} de {upper} a {lower}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>No ditch check has another below it on the same path of flow.</source>
   <translation>Ningún dique de cuneta tiene otro aguas abajo en la misma trayectoria de flujo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>See that each channel has a check in every {fall} of fall.</source>
   <translation>Compruebe que cada canal tenga un dique por cada {fall} de desnivel.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Beyond {tags}, the channel falls up to {fall} in the work with no further check.</source>
   <translation>Más allá de {tags}, el canal desciende hasta {fall} dentro de la obra sin ningún otro dique.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>The greatest fall from one ditch check to the next is {fall}.</source>
   <translation>El mayor desnivel entre un dique de cuneta y el siguiente es de {fall}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>No inlet or culvert that is drawn takes runoff from disturbed ground.</source>
   <translation>Ningún sumidero ni alcantarilla del dibujo recibe escorrentía de terreno alterado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>{inlet} takes runoff from {area} of disturbed ground, {when}.</source>
   <translation>{inlet} recibe la escorrentía de {area} de terreno alterado, {when}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>What comes from the site has passed another control.</source>
   <translation>Lo que viene del sitio ya pasó por otro control.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>It is the outlet of {trap}, which protects it.</source>
   <translation>Es la salida de {trap}, que le sirve de protección.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>It has no protection.</source>
   <translation>No tiene protección.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Show inlet protection there.</source>
   <translation>Dibuje allí una protección de sumidero.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>{guard} protects it, and takes {area} that has passed no trap. One device serves {limit}.</source>
   <translation>{guard} le da protección y recibe el drenaje de {area} que no ha pasado por ninguna trampa. Un solo dispositivo sirve para {limit}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>Lead the runoff through a trap or a basin first.</source>
   <translation>Haga pasar antes la escorrentía por una trampa o un estanque.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>It is piped to {end}.</source>
   <translation>Su tubería conduce a {end}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/channels_and_pipes.py" />
   <source>When protected, it passes on {share} of the 2-year peak.</source>
   <translation>Con protección, deja pasar de largo el {share} del pico de 2 años.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>the ground is too level to show which way it drains</source>
   <translation>el terreno es demasiado plano para mostrar hacia dónde drena</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>Show how it drains, or break it with more rows.</source>
   <translation>Muestre cómo drena, o interrúmpalo con más hileras.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>it is no line on the ground that was routed</source>
   <translation>no es una línea sobre el terreno donde se trazó la escorrentía</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>Draw it as a line on the site, with a DEM under it.</source>
   <translation>Dibuje la barrera como una línea en el sitio, con un MDE debajo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>the grading changes the ground under it</source>
   <translation>la nivelación modifica el terreno sobre el que está</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>Move it off the grading, or draw one fence for each ground, with its dates.</source>
   <translation>Saque la barrera de la zona de nivelación, o dibuje una para cada terreno, con sus fechas.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>No fence crosses concentrated flow.</source>
   <translation>Ninguna barrera cruza flujo concentrado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>{fence} crosses concentrated flow from {area}, {when}. It holds only sheet flow.</source>
   <translation>{fence} cruza el flujo concentrado de {area}, {when}. Solo retiene flujo laminar.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>End it on each side of the flow, and put a trap there.</source>
   <translation>Termine la barrera a cada lado del flujo y coloque allí una trampa.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>No fence runs downhill.</source>
   <translation>Ninguna barrera va cuesta abajo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>{fence} runs downhill, falling {fall} in {length}, so water will run along it.</source>
   <translation>{fence} va cuesta abajo y desciende {fall} en {length}, así que el agua correrá a lo largo de la barrera.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>Lay it on the contour, or in short runs with their ends turned uphill.</source>
   <translation>Colóquela siguiendo la curva de nivel, o en tramos cortos con los extremos girados cuesta arriba.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>No fence lies below too long a slope.</source>
   <translation>Ninguna barrera está al pie de una ladera demasiado larga.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>{fence} lies below {length} ft of bare slope at {percent} %, {when}. Alone, it serves {limit} ft at that grade.</source>
   <translation>{fence} está al pie de {length} pies de ladera desnuda al {percent} %, {when}. Por sí sola, la barrera sirve para {limit} pies con esa pendiente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/fences.py" />
   <source>Break the slope with more rows, or lead its runoff to a trap.</source>
   <translation>Interrumpa la ladera con más hileras, o conduzca su escorrentía a una trampa.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>no controls are drawn</source>
   <translation>no hay controles dibujados</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>runoff was not routed</source>
   <translation>no se trazó la escorrentía</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>Give a DEM.</source>
   <translation>Proporcione un MDE.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>there is no existing surface</source>
   <translation>no hay superficie existente</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>Give the existing surface.</source>
   <translation>Proporcione la superficie existente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>there is no proposed surface</source>
   <translation>no hay superficie propuesta</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>Give the proposed surface.</source>
   <translation>Proporcione la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>the DEM is too small or too coarse to show all of the runoff</source>
   <translation>el MDE es demasiado pequeño o tiene muy poca resolución para mostrar toda la escorrentía</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>By the dates, these come too late or go too soon: {tags}.</source>
   <translation>Según las fechas, estos controles se instalan demasiado tarde o se remueven demasiado pronto: {tags}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/findings.py" />
   <source>See {standard}.</source>
   <translation>Consulte: {standard}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>a pipe in a layer of waters is not routed</source>
   <translation>el flujo no se sigue por una tubería que está en una capa de aguas</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Give it in {CULVERTS}.</source>
   <translation>Proporciónela en {CULVERTS}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>an end of the pipe is off the DEM, so its outlet is not known</source>
   <translation>un extremo de la tubería queda fuera del MDE, así que no se conoce su salida</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Give a DEM that takes in both of its ends.</source>
   <translation>Proporcione un MDE que abarque sus dos extremos.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>no inlet feeds the pipe, so its flow is not known</source>
   <translation>ningún sumidero alimenta la tubería, así que no se conoce su caudal</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Draw its inlets.</source>
   <translation>Dibuje sus sumideros.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>the apron that it needs reaches off the site</source>
   <translation>el delantal que necesita se sale del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Pull the outlet back, or show the right to lay the stone there.</source>
   <translation>Retranquee la salida, o acredite el derecho a colocar allí la piedra.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>No pipe that is drawn is new, or ends in the work, or is fed by it.</source>
   <translation>Ninguna tubería dibujada es nueva, termina en la obra ni recibe agua de ella.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>{length} ft long and {near} to {far} ft wide, of stone with a D50 of {stone} in, laid {thickness} in thick</source>
   <translation>de {length} pies de largo y de {near} a {far} pies de ancho, de piedra con D50 de {stone} pulg, en capa de {thickness} pulg</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>The outlet of {name} is at or below the water of a wet pond, {level} ft, and needs no apron.</source>
   <translation>La salida de {name} está al nivel del agua de un estanque húmedo, {level} pies, o por debajo, y no necesita delantal.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Show a riprap apron there, {sizes}.</source>
   <translation>Muestre allí un delantal de enrocado, {sizes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>No riprap apron will do. Enlarge the outlet, or design a stilling basin.</source>
   <translation>Ningún delantal de enrocado es suficiente. Amplíe la salida, o diseñe un cuenco disipador.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>The protection that is drawn covers that.</source>
   <translation>La protección dibujada cubre eso.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>It is off the site, or in water.</source>
   <translation>Está fuera del sitio o en el agua.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>The outlet of {name} discharges {flow}. It needs an apron {sizes}.</source>
   <translation>La salida de {name} descarga {flow}. Necesita un delantal {sizes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>That is for the {flow} cfs that the pipe can pass, since {causes}.</source>
   <translation>Eso corresponde a los {flow} pies³/s que puede conducir la tubería, porque {causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>The pipe states no size, and its flow needs {size} in.</source>
   <translation>La tubería no indica su tamaño, y su caudal requiere {size} pulg.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>The stone that is drawn does not cover that.</source>
   <translation>La piedra dibujada no cubre eso.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>{tag} is only {depth} in thick.</source>
   <translation>{tag} tiene solo {depth} pulg de espesor.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>The stone of {tag} is only {size} in.</source>
   <translation>La piedra de {tag} es de solo {size} pulg.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Stone of the smallest class would not do.</source>
   <translation>La piedra de la clase más pequeña no bastaría.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>{name} takes {flow}. Even with the best inlet, the water would rise {depth} above its invert, and the fill over it is {fill} high.</source>
   <translation>{name} recibe {flow}. Aun con la mejor entrada, el agua subiría {depth} sobre su batea, y el relleno tiene {fill} de altura.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Enlarge the culvert, add a barrel, or raise the fill.</source>
   <translation>Amplíe la alcantarilla, añada un conducto o eleve el relleno.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>{name} has no size. It takes {flow}, and the fill over it is {fill} high.</source>
   <translation>{name} no tiene tamaño. Recibe {flow}, y el relleno tiene {fill} de altura.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>No one pipe would do: add a barrel or raise the fill, and give size_in.</source>
   <translation>Ninguna tubería bastaría por sí sola: añada un conducto o eleve el relleno, e indique size_in.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Make it at least {size} in, and give its size_in.</source>
   <translation>Dele al menos {size} pulg, e indique su size_in.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>{name} runs uphill, by its inverts.</source>
   <translation>{name} va a contrapendiente, según sus cotas de batea.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>{name} lies above its fill, by its inverts.</source>
   <translation>{name} queda por encima de su relleno, según sus cotas de batea.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Set its inverts on the bed of the channel, falling toward the outlet.</source>
   <translation>Sitúe sus cotas de batea en el lecho del canal, con pendiente hacia la salida.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/outlets.py" />
   <source>Outlet of {name}</source>
   <translation>Salida de {name}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Move them to upland soil, or get the village engineer's written approval.</source>
   <translation>Mueva esos controles a suelo de tierras altas, u obtenga la aprobación escrita del ingeniero municipal.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} is of '{material}', which is no {type}, and so was not counted.</source>
   <translation>{tag} es de '{material}', que no sirve como {type}, así que no se contó.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Change its material, or its type.</source>
   <translation>Cambie su material o su tipo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} is {height} high, and so was not counted.</source>
   <translation>{tag} tiene {height} de altura, por lo que no se tuvo en cuenta.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Choose one of the known types, or judge it by hand.</source>
   <translation>Elija uno de los tipos conocidos o evalúe el control manualmente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} is of the unknown type '{type}'.</source>
   <translation>{tag} es del tipo desconocido '{type}'.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} has no type.</source>
   <translation>{tag} no tiene tipo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} lies {distance} off the site.</source>
   <translation>{tag} está a {distance} fuera del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Move it onto the site, or check its layer's CRS.</source>
   <translation>Mueva el control al sitio o verifique el SRC de su capa.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{causes}.</source>
   <translation>{causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} has no size.</source>
   <translation>{tag} no tiene dimensiones.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>No check applies to {tag}.</source>
   <translation>Ninguna comprobación se aplica a {tag}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Judge it by hand.</source>
   <translation>Evalúelo manualmente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} lies in {features}.</source>
   <translation>{tag} está en {features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Move it out, or show that it is not practicable.</source>
   <translation>Saque el control de allí o demuestre que no es factible.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>{tag} lies under {features}.</source>
   <translation>{tag} queda debajo de {features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>No control lies in water, a wetland, a floodplain or a corridor.</source>
   <translation>Ningún control está en el agua, un humedal, una llanura de inundación ni un corredor.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>The soil under {tags} has no hydric rating.</source>
   <translation>El suelo bajo {tags} no tiene calificación hídrica.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Hydric soil ({soils}) lies under {tags}.</source>
   <translation>Hay suelo hídrico ({soils}) bajo {tags}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Give {SOILS} with their hydric shares.</source>
   <translation>Proporcione {SOILS} con sus proporciones de suelo hídrico.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/siting.py" />
   <source>Every trap, basin and berm is on upland soil.</source>
   <translation>Cada trampa, estanque y berma está en suelo de tierras altas.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>its depth is not stated</source>
   <translation>no se indica su espesor</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Give its depth_in.</source>
   <translation>Indique su depth_in.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>it does not lie where vehicles leave the site</source>
   <translation>no está donde los vehículos salen del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Draw it at the way out, next to the road.</source>
   <translation>Dibújelo en la salida, junto a la vía.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>it lies beside the drive or the work, so vehicles may go round it</source>
   <translation>queda a un lado de la entrada vehicular o de la obra, así que los vehículos podrían esquivarlo</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Move it into the way out, or show how the rest is closed off.</source>
   <translation>Trasládelo a la salida, o muestre cómo se cierra el resto.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>a ditch or concentrated flow runs over it</source>
   <translation>una cuneta o un flujo concentrado pasa por encima</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Draw a culvert under it, divert the flow, or move the pad.</source>
   <translation>Dibuje una alcantarilla por debajo, desvíe el flujo o mueva el acceso estabilizado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>its stone is finer than 3 in</source>
   <translation>su piedra es de menos de 3 pulg</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Use 3 to 6 in stone, or show that a later edition of the standard allows it.</source>
   <translation>Use piedra de 3 a 6 pulg, o demuestre que una edición posterior de la norma lo permite.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>The work lies in the road, where no tracking pad can be built.</source>
   <translation>La obra está en la vía, donde no se puede construir un acceso estabilizado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Show how the road is kept clean.</source>
   <translation>Muestre cómo se mantiene limpia la vía.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>No tracking pad is drawn.</source>
   <translation>No hay ningún acceso estabilizado dibujado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>No tracking pad serves the work while earth is moved.</source>
   <translation>Ningún acceso estabilizado sirve a la obra mientras hay movimiento de tierras.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Show one wherever vehicles leave the site, for as long as earth is moved.</source>
   <translation>Dibuje uno en cada lugar por donde salgan vehículos del sitio, durante todo el tiempo en que se mueva tierra.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Draw one there, or close the drive during the work.</source>
   <translation>Dibuje uno allí, o cierre la entrada vehicular durante la obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>The new drive to the {side} has no tracking pad.</source>
   <translation>La nueva entrada vehicular al {side} no tiene acceso estabilizado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Draw one if vehicles will leave there.</source>
   <translation>Dibuje uno si van a salir vehículos por allí.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>The work comes to a road on the {side}, with no tracking pad.</source>
   <translation>La obra llega a una vía por el {side}, sin acceso estabilizado.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Access to the {side}</source>
   <translation>Acceso por el {side}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>{pad}: length {length}, width {width}, depth {depth}.</source>
   <translation>{pad}: longitud {length}, ancho {width}, espesor {depth}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Make it at least {length} long, {width} wide and {depth} deep.</source>
   <translation>Dele al menos {length} de longitud, {width} de ancho y {depth} de espesor.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Its stone is {size} in.</source>
   <translation>Su piedra es de {size} pulg.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/tracking_pads.py" />
   <source>Use {least} to {most} in clear stone.</source>
   <translation>Use piedra limpia de {least} a {most} pulg.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>coarse</source>
   <translation>grueso</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>medium</source>
   <translation>de textura media</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>fine</source>
   <translation>fino</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>none of that land is disturbed</source>
   <translation>nada de ese terreno se altera</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Move it.</source>
   <translation>Cambie su ubicación.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>no surface shows the pond</source>
   <translation>ninguna superficie muestra el estanque</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Grade it into the proposed surface.</source>
   <translation>Modélelo en la superficie propuesta.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>{trap} is large enough.</source>
   <translation>{trap} tiene tamaño suficiente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>{trap} is in doubt, since {causes}.</source>
   <translation>{trap} está en duda, porque {causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>By its dates, {trap} is not in service while the ground is open.</source>
   <translation>Según sus fechas, {trap} no está en servicio mientras el terreno está expuesto.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Build it before the ground is opened, and keep it until that is stable.</source>
   <translation>Construya este control antes de exponer el terreno y manténgalo hasta que el terreno esté estable.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>It drains {area}, {when}.</source>
   <translation>Drena {area}, {when}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>{trap} will not do as it is.</source>
   <translation>{trap} no sirve tal como está.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>{trap} is too small.</source>
   <translation>{trap} no tiene tamaño suficiente.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>It serves as the sediment basin.</source>
   <translation>Sirve como estanque de sedimentación.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>The plan does not rely on this pond as a sediment basin.</source>
   <translation>El plan no cuenta con este estanque como estanque de sedimentación.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>A trap serves {limit}.</source>
   <translation>Una trampa sirve para {limit}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Make it a basin, or divert some of the land.</source>
   <translation>Conviértala en un estanque o desvíe la escorrentía de parte del terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>A basin serves up to {area}.</source>
   <translation>Un estanque de sedimentación sirve para un máximo de {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Divert some of the land.</source>
   <translation>Desvíe la escorrentía de una parte del terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>A basin keeps a pool {depth} deep, and {cause}.</source>
   <translation>Un estanque de sedimentación mantiene {depth} de agua, y {cause}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Routed, it lets out {flow} cfs in the 1-year storm, and not the {stated} that is stated.</source>
   <translation>Según el tránsito, descarga {flow} pies³/s en la tormenta de 1 año, y no los {stated} que se indican.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>It can hold the 1-year storm to the stated {flow} cfs.</source>
   <translation>Puede limitar la tormenta de 1 año a los {flow} pies³/s indicados.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Routed, it lets out {flow} cfs in the 1-year storm.</source>
   <translation>Según el tránsito, descarga {flow} pies³/s en la tormenta de 1 año.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>On {grain} soil, its {area} allow an outflow of {flow} cfs.</source>
   <translation>En suelo {grain}, sus {area} permiten un caudal de salida de {flow} pies³/s.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>It has {area}, and on {grain} soil needs {least}.</source>
   <translation>Tiene {area}, y en suelo {grain} necesita {least}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Enlarge it, or divert some of the land.</source>
   <translation>Aumente su tamaño o desvíe la escorrentía de parte del terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Until the site is stable, give it an orifice of {size} in at {invert} (orifice_in), with no other outlet below the high water. Or enlarge it.</source>
   <translation>Hasta que el sitio se estabilice, dele un orificio de {size} pulg a {invert} (orifice_in), sin ninguna otra salida bajo el nivel máximo del agua. O amplíelo.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>{cause}, where {depth} is usual</source>
   <translation>{cause}, cuando lo habitual es {depth}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>its weir is longer than its longest side</source>
   <translation>su vertedero es más largo que su lado mayor</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Correct its weir_ft.</source>
   <translation>Corrija su weir_ft.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>an orifice under {size} in would clog</source>
   <translation>un orificio de menos de {size} pulg se obstruiría</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Make its orifice {size} in or more.</source>
   <translation>Dé a su orificio {size} pulg o más.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>its flow travels only {path} to the outlet, and {ratio}:1 takes {needed}</source>
   <translation>su flujo recorre solo {path} hasta la salida, y {ratio}:1 requiere {needed}</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Lengthen it along the flow, or add a baffle and say so in its material.</source>
   <translation>Alargue su vaso en el sentido del flujo, o añada un deflector e indíquelo en su material con la palabra baffle.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Dig it to {bottom}, with its outlet at ground level.</source>
   <translation>Excave hasta {bottom}, con su salida a nivel del terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Build it with its bottom at {bottom}, its outlet at {crest} and the top of its embankment at {top}.</source>
   <translation>Construya su fondo a {bottom}, su salida a {crest} y la corona de su terraplén a {top}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Build its embankment up to {top}.</source>
   <translation>Construya su terraplén hasta {top}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Give {pipe} a riser that takes no water below {crest}.</source>
   <translation>Ponga a {pipe} un tubo vertical que no tome agua por debajo de {crest}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Make that riser {size} in across, or more.</source>
   <translation>Dé a ese tubo vertical {size} pulg. de diámetro, o más.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Give it an orifice of {size} in.</source>
   <translation>Dele un orificio de {size} pulg.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Make its spillway {length} long, at {level}.</source>
   <translation>Dé a su aliviadero {length} de longitud, a {level}.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Make its weir {length} long.</source>
   <translation>Dé a su vertedero {length} de longitud.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>Place its inlet or a baffle so that the flow travels {path} to the outlet.</source>
   <translation>Sitúe su entrada o un deflector de modo que el flujo recorra {path} hasta la salida.</translation>
  </message>
  <message>
   <location filename="../core/checks/controls/traps.py" />
   <source>On the other ground, its outlet is at {crest} and its bottom at {bottom}.</source>
   <translation>En el otro terreno, su salida está a {crest} y su fondo a {bottom}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Put a sediment trap or basin across it, or protect the inlet that takes it.</source>
   <translation>Intercepte el flujo con una trampa de sedimentos o un estanque de sedimentación, o proteja el sumidero que lo capta.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>runoff that may pass no control leaves the site, and may reach water beyond</source>
   <translation>sale del sitio escorrentía que quizá no pase por ningún control y que puede llegar a un cuerpo de agua más allá</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Catch it on the site.</source>
   <translation>Cáptela dentro del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Water ponds on {area} of the site, in {depressions} up to {depth} deep.</source>
   <translation>El agua se encharca en {area} del sitio, en {depressions} de hasta {depth} de profundidad.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>depression</source>
   <translation>depresión</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>depressions</source>
   <translation>depresiones</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of that is new.</source>
   <translation>De esa área, el encharcamiento es nuevo en {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>It also ponds on the existing grade.</source>
   <translation>También se encharca en el terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No design storm fills {ponds}, so runoff ends there.</source>
   <translation>Ninguna tormenta de diseño llena {ponds}, así que la escorrentía termina allí.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{pond} is assumed to overflow, though that would take {inches} in of runoff.</source>
   <translation>Se considera que {pond} se desborda, aunque harían falta {inches} pulg de escorrentía.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>If a culvert or inlet drains it, add that. Otherwise regrade, or show that ponding there is acceptable.</source>
   <translation>Si una alcantarilla o un sumidero drena el área, añádalo. Si no, corrija la nivelación o demuestre que el encharcamiento es aceptable.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Only {area} of off-site land was found to drain onto the site.</source>
   <translation>Solo se encontró {area} de terreno externo que drena hacia el sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No off-site land was found to drain onto the site.</source>
   <translation>No se encontró ningún terreno externo que drene hacia el sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of off-site land drains onto the site.</source>
   <translation>El sitio recibe el drenaje de {area} de terreno externo.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>At least {area} of off-site land drains onto the site.</source>
   <translation>El sitio recibe el drenaje de al menos {area} de terreno externo.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Divert it around the work, or size the controls for it.</source>
   <translation>Desvíe ese flujo alrededor de la obra o dimensione los controles para recibirlo.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No concentrated flow was found to leave the site.</source>
   <translation>No se encontró flujo concentrado que salga del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>a channel</source>
   <translation>canal</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Trap the sediment above it, and mat permanent drainage ways.</source>
   <translation>Retenga el sedimento aguas arriba y cubra con manta los cauces de drenaje permanentes.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Protect the inlet, and mat permanent drainage ways.</source>
   <translation>Proteja el sumidero y cubra con manta los cauces de drenaje permanentes.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Protect its inlets, or lead it through a basin.</source>
   <translation>Proteja sus sumideros, o haga pasar su caudal por un estanque de sedimentación.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{outfall}, {way} to the {side}, drains {land}.</source>
   <translation>{outfall} ({way}, al {side}) drena {land}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No sheet flow from disturbed ground leaves the site.</source>
   <translation>No sale del sitio flujo laminar procedente de terreno alterado.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>reach {number}</source>
   <translation>tramo {number}</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>reaches {numbers}</source>
   <translation>tramos {numbers}</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Sheet flow leaves along {length} ft of boundary ({reaches}), from {land}.</source>
   <translation>El flujo laminar sale por {length} pies de lindero ({reaches}) y proviene de {land}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Show silt fence or a filter strip below the disturbed ground.</source>
   <translation>Dibuje una barrera de sedimentos o una franja filtrante aguas abajo del terreno alterado.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site</source>
   <translation>{area} del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site, {acres} of it disturbed</source>
   <translation>{area} del sitio, con {acres} acres alterados</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site, little of it disturbed</source>
   <translation>{area} del sitio, con poca alteración</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the site, none of it disturbed</source>
   <translation>{area} del sitio, sin alteración</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>When the work is done, {drains}</source>
   <translation>Al terminar la obra, {drains}</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>What is disturbed passes a control first.</source>
   <translation>La escorrentía del terreno alterado pasa antes por un control.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Concentrated flow leaves the site to the {side}.</source>
   <translation>Sale flujo concentrado del sitio hacia el {side}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Concentrated flow to the {side}</source>
   <translation>Flujo concentrado al {side}</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Sheet flow leaves the site to the {sides}.</source>
   <translation>Sale flujo laminar del sitio hacia el {sides}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Put silt fence on the contour below it, or lead it to a trap.</source>
   <translation>Coloque una barrera de sedimentos aguas abajo, siguiendo la curva de nivel, o conduzca el flujo a una trampa.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No sheet flow from disturbed ground leaves the site without passing a control.</source>
   <translation>Ningún flujo laminar del terreno alterado sale del sitio sin pasar por un control.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Runoff enters {water}.</source>
   <translation>La escorrentía entra en {water}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Put a control above it.</source>
   <translation>Coloque un control aguas arriba.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>No runoff was found to reach water uncaught.</source>
   <translation>No se encontró escorrentía que llegue al agua sin ser captada.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of it crosses disturbed ground {when}, and passes no trap or basin.</source>
   <translation>De ese terreno, la escorrentía de {area} cruza terreno alterado {when} y no pasa por ninguna trampa ni estanque.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Divert it around the work, or lead it to a trap that is sized for it.</source>
   <translation>Desvíela alrededor de la obra o condúzcala a una trampa dimensionada para recibirla.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>It keeps off the disturbed ground.</source>
   <translation>Su escorrentía no pasa por el terreno alterado.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of it passes a trap or a basin, and counts in its size. The rest keeps off the disturbed ground.</source>
   <translation>De ese terreno, la escorrentía de {area} pasa por una trampa o un estanque y cuenta para su tamaño. El resto no pasa por el terreno alterado.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>runoff from {area} of work outside the limits passes no control</source>
   <translation>la escorrentía de {area} de obra fuera de los límites no pasa por ningún control</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Extend the limits around that work.</source>
   <translation>Amplíe los límites alrededor de esa obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>runoff from {area} of work off the site passes no control</source>
   <translation>la escorrentía de {area} de obra fuera del sitio no pasa por ningún control</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Show controls for that work too.</source>
   <translation>Dibuje controles también para ese trabajo.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>{area} of the work lies in the water itself</source>
   <translation>hay {area} de la obra dentro del agua misma</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>Keep the work out of the water, or show how it will be isolated.</source>
   <translation>Mantenga la obra fuera del agua, o muestre cómo se aislará.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>It carries runoff from {area} of disturbed ground, {when}.</source>
   <translation>Lleva la escorrentía de {area} de terreno alterado, {when}.</translation>
  </message>
  <message>
   <location filename="../core/checks/drainage.py" />
   <source>It carries uncaught runoff from {area} of disturbed ground, {when}.</source>
   <translation>Lleva escorrentía sin captar de {area} de terreno alterado, {when}.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed by the user.</source>
   <translation>Invocada por el usuario.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Show the village engineer that this is part of the exempt activity.</source>
   <translation>Demuestre al ingeniero municipal que esto forma parte de la actividad exenta.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>nothing shows that the ground to be paved or armored is paved now</source>
   <translation>nada muestra que el terreno por pavimentar o revestir esté pavimentado ahora</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Draw the paving that is there now, with the status existing.</source>
   <translation>Dibuje el pavimento que hay ahora, con el estado existing.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>the schedule has a step of building or paving, though none is drawn</source>
   <translation>el cronograma tiene un paso de edificación o pavimentación, aunque no hay ninguna dibujada</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Draw what is to be built, or correct the schedule.</source>
   <translation>Dibuje lo que se va a construir, o corrija el cronograma.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>a new home</source>
   <translation>una vivienda nueva</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>a new building</source>
   <translation>un edificio nuevo</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>new paving</source>
   <translation>pavimento nuevo</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>other disturbed ground</source>
   <translation>otro terreno alterado</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>an open trench</source>
   <translation>una zanja abierta</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>a run in channelized runoff</source>
   <translation>un tramo en escorrentía canalizada</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>earthwork</source>
   <translation>movimiento de tierras</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>paving on ground that is not paved now</source>
   <translation>la pavimentación de terreno que ahora no está pavimentado</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>the razing of a building</source>
   <translation>la demolición de un edificio</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>the placing of dredged sediment</source>
   <translation>el depósito de sedimento dragado</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>the repair of a stormwater practice</source>
   <translation>la reparación de una instalación de aguas pluviales</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>work that the village engineer expects to do harm</source>
   <translation>trabajos que el ingeniero municipal prevé que causarán daño</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Not claimed.</source>
   <translation>No invocada.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but set aside under {clause}.</source>
   <translation>Invocada, pero sin efecto según {clause}.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, but it covers only its own activity, and the job also has {work}.</source>
   <translation>Invocada, pero solo ampara su propia actividad, y la obra incluye además {work}.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Claimed, and it holds only if the work disturbs {area}.</source>
   <translation>Invocada, y solo procede si la obra altera {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>The work disturbs {area}.</source>
   <translation>La obra altera {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>moves {volume}</source>
   <translation>mueve {volume}</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>may move {volume} for piles or basins</source>
   <translation>puede mover {volume} para acopios o estanques</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>moves earth in a wetland</source>
   <translation>mueve tierra en un humedal</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>places {volume} of fill near water</source>
   <translation>coloca {volume} de relleno cerca del agua</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>lays {length} of pipe</source>
   <translation>tiende {length} de tubería</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>the job {does_work}</source>
   <translation>la obra {does_work}</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>clears {area} of woodland</source>
   <translation>despeja {area} de bosque</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>builds a ditch, a channel or a pond where there is none now</source>
   <translation>construye una cuneta, un canal o una laguna donde ahora no hay ninguno</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>lays {length} of pipe where none is shown now</source>
   <translation>tiende {length} de tubería donde hoy no figura ninguna</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>works in a stormwater pond</source>
   <translation>trabaja en una laguna de aguas pluviales</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>moves {volume} more than {depth} off the existing grade</source>
   <translation>mueve {volume} a más de {depth} del terreno existente</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Draw the run as a utility whose method is plowed or bored.</source>
   <translation>Dibuje el tramo como un servicio cuyo método sea arado (plowed) o perforación (bored).</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>no plowed or bored utility is drawn</source>
   <translation>no hay dibujado ningún servicio por arado o perforación</translation>
  </message>
  <message>
   <location filename="../core/checks/exemptions.py" />
   <source>Its route crosses no channel that is known.</source>
   <translation>Su trazado no cruza ningún canal conocido.</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Permit required</source>
   <translation>Se requiere permiso</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Exempt, as claimed</source>
   <translation>Obra exenta, según lo declarado</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>No permit trigger met</source>
   <translation>Sin causal de permiso</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Permit undetermined</source>
   <translation>Permiso sin determinar</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Not met</source>
   <translation>No cumple</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Needs judgement</source>
   <translation>Requiere criterio</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Not checked</source>
   <translation>Sin verificar</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Waived</source>
   <translation>Dispensado</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Met</source>
   <translation>Cumple</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Applies</source>
   <translation>Aplica</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>Undetermined</source>
   <translation>Sin determinar</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>{amount} or more</source>
   <translation>{amount} o más</translation>
  </message>
  <message>
   <location filename="../core/checks/finding_text.py" />
   <source>{low} to {high}</source>
   <translation>{low} a {high}</translation>
  </message>
  <message>
   <location filename="../core/checks/groups.py" />
   <source>{control} is not in service</source>
   <translation>{control} no está en servicio</translation>
  </message>
  <message>
   <location filename="../core/checks/groups.py" />
   <source>The dates of the controls in the schedule</source>
   <translation>Las fechas de los controles en el cronograma</translation>
  </message>
  <message>
   <location filename="../core/checks/groups.py" />
   <source>Unprotected ground that drains {side}</source>
   <translation>Terreno sin protección que drena hacia el {side}</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>nothing shows whether the grading stays inside the limits</source>
   <translation>nada muestra si la nivelación queda dentro de los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Give existing and proposed surfaces that cover the work.</source>
   <translation>Proporcione una superficie existente y una propuesta que cubran la obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Limits estimated from the surfaces were used instead.</source>
   <translation>En su lugar se usaron límites estimados a partir de las superficies.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Draw them around all clearing, grading, piles and haul roads.</source>
   <translation>Dibújelos alrededor de todo el desmonte, la nivelación, los acopios y los caminos de acarreo.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The limits hold all grading, and lie on the site.</source>
   <translation>Los límites contienen toda la nivelación y están dentro del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The limits hold all grading and piles, and lie on the site.</source>
   <translation>Los límites contienen toda la nivelación y los acopios, y están dentro del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>None are mapped.</source>
   <translation>No hay ninguno cartografiado.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>There are none near the site.</source>
   <translation>No hay cerca del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Grading outside the limits</source>
   <translation>Nivelación fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{area} of grading lies outside the limits of disturbance.</source>
   <translation>Hay {area} de nivelación fuera de los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around it, or pull the grading in.</source>
   <translation>Amplíe los límites para incluirla o reduzca la nivelación.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{area} of traps, berms, pads, channels, buildings or paving lies outside the limits of disturbance.</source>
   <translation>Hay {area} de trampas, bermas, accesos estabilizados, canales, edificios o pavimento fuera de los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Controls or building outside the limits</source>
   <translation>Controles o construcción fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around them.</source>
   <translation>Amplíe los límites para incluirlos.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Limits outside the site</source>
   <translation>Límites fuera del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{area} of the limits of disturbance lies outside the site.</source>
   <translation>Los límites de alteración abarcan {area} fuera del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Show an easement or the right-of-way permit, or pull the limits in.</source>
   <translation>Presente una servidumbre o el permiso de derecho de vía, o reduzca los límites.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around the pile and its haul route, or move it inside them.</source>
   <translation>Amplíe los límites para incluir el acopio y su ruta de acarreo, o muévalo dentro de ellos.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{pile} has {area} outside the limits of disturbance.</source>
   <translation>{pile} tiene {area} fuera de los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Clearing outside the limits</source>
   <translation>Desmonte fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{area} of clearing lies outside the limits of disturbance.</source>
   <translation>Hay {area} de desmonte fuera de los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around it, or correct the woodland or the land cover.</source>
   <translation>Amplíe los límites para incluirlo, o corrija el bosque o la cobertura del suelo.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>{length} of open trench lies outside the limits of disturbance.</source>
   <translation>Hay {length} de zanja abierta fuera de los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Trenches outside the limits</source>
   <translation>Zanjas fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Extend the limits around the trench and its spoil.</source>
   <translation>Amplíe los límites para incluir la zanja y su material excavado.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The side slopes of the grading feature {name} cannot meet the ground inside the site. It needs a wall up to {height} high, and {length} of that is not drawn.</source>
   <translation>Los taludes del elemento de nivelación {name} no alcanzan el terreno dentro del sitio. Necesita un muro de hasta {height} de altura, y {length} de este no está dibujado.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Wall at the grading feature {name}</source>
   <translation>Muro en el elemento de nivelación {name}</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Move it, change its elevation, steepen its slopes, or draw the wall among the walls and armored slopes.</source>
   <translation>Muévalo, cambie su cota, empine sus taludes o dibuje el muro entre los muros y taludes protegidos.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The work keeps out of {features}.</source>
   <translation>La obra no invade {features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The work covers {area} of {features}.</source>
   <translation>La obra ocupa {area} de {features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>The work may reach {features}.</source>
   <translation>La obra puede llegar hasta {features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/limits.py" />
   <source>Keep out of them, or show that it is not practicable.</source>
   <translation>Evite esas áreas o demuestre que no es factible.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the plan does not say what is built or paved, and all the work counts as lawn</source>
   <translation>el plan no indica qué se construye o se pavimenta, y toda la obra cuenta como césped</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Give {STRUCTURES}, as an empty layer if there are none, or the proposed {LAND_COVER}.</source>
   <translation>Proporcione {STRUCTURES}, como capa vacía si no hay ninguna, o la cobertura propuesta en {LAND_COVER}.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the plan does not show what is disturbed, and the land keeps its present cover</source>
   <translation>el plan no muestra qué se altera, y el terreno conserva su cobertura actual</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Give the limits of disturbance, or the proposed {LAND_COVER} of the whole site.</source>
   <translation>Indique los límites de alteración, o la {LAND_COVER} propuesta de todo el sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Use a fine DEM that covers the site and reaches the divide.</source>
   <translation>Use un MDE de alta resolución que cubra el sitio y llegue a la divisoria.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Enlarge the pond or its outlet, raise its embankment, or give the crest_ft and weir_ft of its spillway.</source>
   <translation>Amplíe el estanque o su salida, eleve su terraplén, o indique el crest_ft y el weir_ft de su aliviadero.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the site's runoff coefficient was not worked out</source>
   <translation>no se calculó el coeficiente de escorrentía del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>The site's runoff coefficient is {before} before construction and {after} after, and its curve number {cn_before} and {cn_after}.</source>
   <translation>El coeficiente de escorrentía del sitio es {before} antes de la construcción y {after} después, y su número de curva, {cn_before} y {cn_after}.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>peak flows were not worked out</source>
   <translation>no se calcularon los caudales pico</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>{area}: {gap}</source>
   <translation>{area}: {gap}</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the peak flows of {areas} were not worked out</source>
   <translation>no se calcularon los caudales pico de {areas}</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>The site is too small to have a peak.</source>
   <translation>El sitio es demasiado pequeño para tener un caudal pico.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>The largest 10-year peak is {peak} cfs, from {area}, which drains to {water}.</source>
   <translation>El mayor caudal pico de 10 años es de {peak} pies³/s y procede de {area}. Destino: {water}.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Peaks are routed through {ponds}.</source>
   <translation>Los picos se transitan por {ponds}.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>The peaks of {areas} are ranges, since {causes}.</source>
   <translation>Los picos de {areas} son intervalos, porque {causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>No peak is lowered by {ponds}, where the proposed surface holds back none of the site's runoff.</source>
   <translation>Ningún pico se reduce por {ponds}, donde la superficie propuesta no retiene nada de la escorrentía del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>{pond} overtops its embankment in the {years}-year storm (the water reaches {high} ft, and the top is at {top} ft)</source>
   <translation>{pond} rebasa su terraplén en la tormenta de {years} años (el agua llega a {high} pies, y la corona está a {top} pies)</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the spillway of {pond} is only {depth} below the top of its embankment</source>
   <translation>{pond} tiene el aliviadero a solo {depth} bajo la corona de su terraplén</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Lower the crest, or raise the embankment.</source>
   <translation>Baje la cresta, o eleve el terraplén.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the DEM covers only part of the site</source>
   <translation>el MDE cubre solo parte del sitio</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>some of the land has no known cover or soil, and is assumed to be like the rest</source>
   <translation>de una parte del terreno no se conoce la cobertura o el suelo, y se cuenta como si fuera igual al resto</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Give {LAND_COVER} and {SOILS} that cover all of it.</source>
   <translation>Proporcione {LAND_COVER} y {SOILS} que lo cubran por completo.</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>more land may drain to {areas} from beyond the DEM</source>
   <translation>puede haber más terreno que drene a {areas} desde más allá del MDE</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>the DEM is too coarse to show the drainage areas</source>
   <translation>el MDE tiene muy poca resolución para mostrar las áreas de drenaje</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>{area} is outside the method's limits ({causes})</source>
   <translation>{area} está fuera de los límites del método ({causes})</translation>
  </message>
  <message>
   <location filename="../core/checks/peak_flows.py" />
   <source>Check those by another method.</source>
   <translation>Verifíquelos con otro método.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Stated by the user.</source>
   <translation>Declarado por el usuario.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>the work is in a stormwater pond that is there now, and so may be its repair</source>
   <translation>la obra está en una laguna de aguas pluviales que ya existe, por lo que puede ser su reparación</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>If it is, state so under the other triggers.</source>
   <translation>Si lo es, declárelo entre los otros supuestos.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>With {area} or more disturbed, the state's permit ({clause}) is likely needed too.</source>
   <translation>Al alterarse {area} o más, es probable que también se necesite el permiso estatal ({clause}).</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The triggers leave out {area} of the limits, along the plowed or bored runs.</source>
   <translation>Las causales de permiso no cuentan {area} de los límites, a lo largo de los tramos por arado o perforación.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The chapter does not apply, under {clause}, if the work is as the user claims.</source>
   <translation>El capítulo no aplica, según {clause}, si la obra es como la declara el usuario.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>A permit is required under {clauses}.</source>
   <translation>Se requiere permiso según {clauses}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>A permit is required under {clauses}, unless the exemption of {clause} holds.</source>
   <translation>Se requiere permiso según {clauses}, salvo que proceda la exención de {clause}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>No trigger is met so far, but {clauses} could not be decided.</source>
   <translation>Por ahora no se da ninguna causal de permiso, pero no se pudo decidir sobre {clauses}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>No trigger is met. The chapter's standards still apply, and the village engineer can require a permit under {clause}.</source>
   <translation>No se da ninguna causal de permiso. Aun así, las normas del capítulo aplican, y el ingeniero municipal puede exigir un permiso según {clause}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The village engineer reviews the plan ({clause}).</source>
   <translation>El ingeniero municipal revisa el plan ({clause}).</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653; if {area} or more is disturbed, the chapter applies in full and the village engineer may review it too.</source>
   <translation>El inspector de edificaciones revisa el plan ({clause}), según Wis. Stat. § 101.653; si el área alterada es de {area} o más, el capítulo aplica en su totalidad y el ingeniero municipal también puede revisarlo.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The building inspector reviews the plan ({clause}); with {area} or more disturbed, the chapter applies in full and the village engineer may review it too.</source>
   <translation>El inspector de edificaciones revisa el plan ({clause}); al alterarse {area} o más, el capítulo aplica en su totalidad y el ingeniero municipal también puede revisarlo.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The building inspector reviews the plan ({clause}), under Wis. Stat. § 101.653.</source>
   <translation>El inspector de edificaciones revisa el plan ({clause}), según Wis. Stat. § 101.653.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>acre</source>
   <translation>acre</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>acres</source>
   <translation>acres</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Taken as no, since the user did not state it.</source>
   <translation>Se supone que no, ya que el usuario no lo declaró.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Disturbing {area} ({share} of the site) would require a permit.</source>
   <translation>Alterar {area} (el {share} del sitio) requeriría permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The whole site is only {area}.</source>
   <translation>Todo el sitio mide solo {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The work disturbs {area}, as estimated from the surfaces.</source>
   <translation>La obra altera {area}, según una estimación a partir de las superficies.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The work disturbs {area}, the whole site.</source>
   <translation>La obra altera {area}, todo el sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Moving {volume} would require a permit.</source>
   <translation>Mover {volume} requeriría permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The user estimates {volume} of cut plus fill.</source>
   <translation>El usuario estima {volume} de corte más relleno.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Inside the limits, the work moves {volume}: {cut} of cut and {fill} of fill.</source>
   <translation>Dentro de los límites, la obra mueve {volume}: {cut} de corte y {fill} de relleno.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Open trenches move {volume} or more.</source>
   <translation>Las zanjas abiertas mueven {volume} o más.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Building the traps and basins moves {volume}.</source>
   <translation>Construir las trampas y los estanques mueve {volume}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>At the usual depths, the traps and basins would move {volume}.</source>
   <translation>Con las profundidades habituales, las trampas y los estanques moverían {volume}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>No land is disturbed.</source>
   <translation>No se altera ningún terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{length} of open cut</source>
   <translation>{length} de zanja abierta</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{length} plowed or bored in a channel</source>
   <translation>{length} por arado o perforación en un canal</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{length} of disturbed ditch</source>
   <translation>{length} de cuneta alterada</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>None is shown.</source>
   <translation>No consta ningún trabajo de este tipo.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The work has {lengths}.</source>
   <translation>La obra tiene {lengths}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{length} plowed or bored elsewhere does not count.</source>
   <translation>No se cuentan {length} por arado o perforación en otros lugares.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>With its topsoil and any trenches, the job affects {volume}.</source>
   <translation>Con su tierra vegetal y las zanjas que haya, la obra afecta {volume}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Its topsoil and any trenches alone come to {volume}.</source>
   <translation>Su tierra vegetal y las zanjas que haya suman por sí solas {volume}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>A permit is required if the job affects {volume}.</source>
   <translation>Se requiere permiso si la obra afecta {volume}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>There is no water near the site.</source>
   <translation>No hay agua cerca del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The work reaches {water}.</source>
   <translation>La obra llega hasta {water}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>The work is {distance} from {water}.</source>
   <translation>La obra está a {distance} de {water}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{share} of the site is within {distance} of water.</source>
   <translation>El {share} del sitio está a {distance} o menos del agua.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>Any work is {distance} or more from {water}.</source>
   <translation>Cualquier trabajo queda a {distance} o más de {water}.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{part} of cut and fill lies within {distance}.</source>
   <translation>Hay {part} de corte y relleno a {distance} o menos del agua.</translation>
  </message>
  <message>
   <location filename="../core/checks/permit.py" />
   <source>{part} of cut and fill lies within {distance}: only the whole job's volume is {enough}.</source>
   <translation>Hay {part} de corte y relleno a {distance} o menos del agua: solo el volumen de toda la obra alcanza el umbral ({enough}).</translation>
  </message>
  <message>
   <location filename="../core/checks/review.py" />
   <source>This rests on proposed controls that the designer has not accepted.</source>
   <translation>Esto se basa en controles propuestos que el diseñador no ha aceptado.</translation>
  </message>
  <message>
   <location filename="../core/checks/review.py" />
   <source>It would be worse without proposed controls that the designer has not accepted.</source>
   <translation>El resultado sería peor sin unos controles propuestos que el diseñador no ha aceptado.</translation>
  </message>
  <message>
   <location filename="../core/checks/review.py" />
   <source>The job is exempt.</source>
   <translation>La obra está exenta.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>the ground that the seeding has to cover is not known</source>
   <translation>no se conoce el terreno que debe cubrir la siembra</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Draw the limits of disturbance.</source>
   <translation>Dibuje los límites de alteración.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>the surfaces show cut or fill that no step of the schedule makes</source>
   <translation>las superficies muestran corte o relleno que ningún paso del cronograma ejecuta</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Add the clearing and the rough grading to the schedule.</source>
   <translation>Añada el desmonte y la nivelación preliminar al cronograma.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>the schedule of cover has bare ground before the controls are in</source>
   <translation>el cronograma de cobertura tiene terreno desnudo antes de que estén instalados los controles</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Make the two schedules agree.</source>
   <translation>Haga que los dos cronogramas coincidan.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>There is no construction schedule.</source>
   <translation>No hay cronograma de obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Give the schedule ({CONSTRUCTION}), or a date from which to assume one ({START_DATE}).</source>
   <translation>Indique el cronograma ({CONSTRUCTION}), o una fecha a partir de la cual suponer uno ({START_DATE}).</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>there is no construction schedule</source>
   <translation>no hay cronograma de obra</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>day</source>
   <translation>día</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>days</source>
   <translation>días</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>The schedule has no {what} for {phase}.</source>
   <translation>Para {phase}, el cronograma no incluye {what}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>'{step}' comes first, and may disturb ground</source>
   <translation>'{step}' va primero y puede alterar el terreno</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>If it does, give it the activity of clearing or grading.</source>
   <translation>Si es así, asígnele la actividad de desmonte o de nivelación.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>clearing or grading</source>
   <translation>el desmonte ni la nivelación</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>{phase} is first disturbed on {date}.</source>
   <translation>{phase} empieza a alterarse el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Install the controls first, or give each its own phase.</source>
   <translation>Instale primero los controles o asigne a cada uno su propia fase.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>These go in later: {controls}.</source>
   <translation>Se instalan más tarde: {controls}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>The controls are not in until {date}.</source>
   <translation>Los controles no quedan instalados hasta el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>The controls that must come first are in by then.</source>
   <translation>Los controles que deben ir primero ya están instalados para entonces.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>dates for installing the controls</source>
   <translation>las fechas de instalación de los controles</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Add a step that installs the controls, or give each its date_in.</source>
   <translation>Añada un paso que instale los controles, o dé a cada uno su date_in.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>stabilization after the last grading</source>
   <translation>la estabilización posterior a la última nivelación</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Keep the controls until the ground is stable.</source>
   <translation>Mantenga los controles hasta que el terreno esté estable.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>These come out sooner: {controls}.</source>
   <translation>Se retiran antes: {controls}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Removal of the controls begins sooner, on {date}.</source>
   <translation>La remoción de los controles empieza antes, el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Add a step that removes the controls, or give each its date_out.</source>
   <translation>Añada un paso que retire los controles, o dé a cada uno su date_out.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>removal of controls</source>
   <translation>la remoción de los controles</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Add their removal to the schedule.</source>
   <translation>Añada su remoción al cronograma.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>These are never removed: {controls}.</source>
   <translation>Nunca se retiran: {controls}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>The sediment controls are removed no sooner.</source>
   <translation>Los controles de sedimentos no se retiran antes.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>{phase} is stabilized on {date}.</source>
   <translation>{phase} se estabiliza el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Removal begins on {date}, but the schedule of cover shows the ground stable only on {grown}.</source>
   <translation>La remoción empieza el {date}, pero según el cronograma de cobertura el terreno no está estable hasta el {grown}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>These may serve it too, and come out sooner: {tags}.</source>
   <translation>Estas también pueden servirle, y se retiran antes: {tags}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Some ground is bare until its stone or paving is laid, on {date}.</source>
   <translation>Parte del terreno queda desnudo hasta que se coloca su piedra o su pavimento, el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Building or a pile disturbs ground again on {date}.</source>
   <translation>La edificación o un acopio vuelve a exponer terreno el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>A stockpile outlasts the controls, until {date}.</source>
   <translation>Un acopio permanece más tiempo que los controles, hasta el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Removal begins on {date}, but some of the drawn seeding is not in until {sown}.</source>
   <translation>El retiro comienza el {date}, pero parte de la siembra dibujada no queda hecha hasta el {sown}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Removal begins on {date}, but the drawn seeding leaves some ground bare.</source>
   <translation>El retiro comienza el {date}, pero la siembra dibujada deja desnuda parte del terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule.py" />
   <source>Removal begins on {date}, before new seed has grown.</source>
   <translation>El retiro comienza el {date}, antes de que la siembra nueva haya crecido.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>'{step}' ends on {end}, before it starts on {start}.</source>
   <translation>'{step}' termina el {end}, antes de comenzar el {start}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>Correct its dates.</source>
   <translation>Corrija sus fechas.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>'{step}' ends on {end}, and so before '{earlier}', which runs from {start} to {last}.</source>
   <translation>'{step}' termina el {end}, y por tanto antes que '{earlier}', que va del {start} al {last}.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>Put the steps in the order in which they can be built.</source>
   <translation>Ponga los pasos en el orden en que se pueden construir.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>Give that phase its limits of disturbance, or take it off the step.</source>
   <translation>Dé a esa fase sus límites de alteración, o quítela del paso.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>'{step}' names a phase that has no ground of its own.</source>
   <translation>'{step}' nombra una fase que no tiene terreno propio.</translation>
  </message>
  <message>
   <location filename="../core/checks/schedule_order.py" />
   <source>No cover is credited to it.</source>
   <translation>No se le acredita ninguna cobertura.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>the proposed surface is too coarse to show banks, or misses the limits</source>
   <translation>la superficie propuesta tiene muy poca resolución para mostrar taludes, o no cubre los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Give a proposed surface with fine cells that covers the work.</source>
   <translation>Proporcione una superficie propuesta de celdas finas que cubra la obra.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>the unmatted slope is too near the limit, or too small, to be judged from this surface</source>
   <translation>la pendiente sin manta está tan cerca del límite, o es tan pequeña, que la superficie no permite decidir</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Draw slope mat over it, or flatten it.</source>
   <translation>Dibuje manta para talud sobre esa parte, o reduzca su pendiente.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>some of it is off the site, or in water</source>
   <translation>una parte está fuera del sitio o en el agua</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Line that part too, or show who will.</source>
   <translation>Revista también esa parte, o indique quién lo hará.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>a line of mat covers it only by its typed width</source>
   <translation>una línea de manta solo da cobertura por el ancho que se escribió para ella</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Draw the outline of the mat.</source>
   <translation>Dibuje el contorno de la manta.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Faces may have been missed, since {causes}.</source>
   <translation>Puede haber caras de talud sin detectar, ya que {causes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>level</source>
   <translation>cero</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{ratio} or steeper</source>
   <translation>pendiente de {ratio} o más pronunciada</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>steeper than {ratio}</source>
   <translation>pendiente más pronunciada que {ratio}</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>By its side_slope, {area} of a swale's banks is {steep}, and has no mat.</source>
   <translation>Según su side_slope, hay {area} de taludes de una zanja con {steep}, sin manta.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Flatten that, or draw slope mat over it.</source>
   <translation>Suavice esa parte o dibuje manta para talud sobre ella.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of the slope that needs matting lies outside the limits.</source>
   <translation>Del talud que requiere manta, hay {area} fuera de los límites.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Steep grading outside the limits</source>
   <translation>Nivelación empinada fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Extend the limits around it, and mat it.</source>
   <translation>Amplíe los límites para incluirla y cúbrala con manta.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of built slope is just flatter than the limit, and is not in the total.</source>
   <translation>Hay {area} de talud construido con pendiente apenas más suave que el límite; esa área no entra en el total.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Borderline slopes</source>
   <translation>Taludes casi en el límite</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Mat them if they may be built any steeper than drawn.</source>
   <translation>Cúbralos con manta si pudieran quedar más empinados que en el dibujo.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>About {length} ft of wall or bank is too narrow for its slope to be measured.</source>
   <translation>Hay unos {length} pies de muro o talud demasiado angosto para medir su pendiente.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Walls and narrow banks</source>
   <translation>Muros y taludes angostos</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No built slope was found to be {steep}.</source>
   <translation>No se encontró ningún talud construido con {steep}.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No built slope was found to be {steep}, except {area} that is armored or built on.</source>
   <translation>No se encontró ninguna pendiente construida de {steep}, salvo {area} que está revestida o edificada.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of built slope, in {faces}, is {steep}; the steepest is {ratio}.</source>
   <translation>Hay {area} de talud construido, en {faces}, con {steep}; la máxima es {ratio}.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>face</source>
   <translation>cara</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>faces</source>
   <translation>caras</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Flatten them, or show {number} sq yd of slope matting, plus laps and waste.</source>
   <translation>Reduzca su pendiente o indique {number} yd² de manta para talud, más traslapes y desperdicio.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>{area} of existing ground is {steep}, and will need matting if it is rebuilt so.</source>
   <translation>Hay {area} de terreno existente con {steep}; requerirá manta si se reconstruye así.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No existing ground on the site is {steep}.</source>
   <translation>Ningún terreno existente del sitio tiene {steep}.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>DNR standard 1052 rates the class of {tag} only for {ratio}:1 or flatter</source>
   <translation>la norma 1052 del DNR solo admite la clase de {tag} en taludes de {ratio}:1 o más tendidos</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>Use a heavier mat, or show that WisDOT lists it for this slope.</source>
   <translation>Use una manta más resistente, o demuestre que WisDOT la admite para este talud.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>The drawn mat covers it.</source>
   <translation>La manta dibujada cubre esa área.</translation>
  </message>
  <message>
   <location filename="../core/checks/slopes.py" />
   <source>No mat is drawn on {area} of it.</source>
   <translation>De esa área, no hay manta dibujada en {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Check them, and confirm them in one step ({CONFIRM_FACTORS}).</source>
   <translation>Verifíquelos y confírmelos en un solo paso ({CONFIRM_FACTORS}).</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Name that control in the schedule of cover.</source>
   <translation>Nombre ese control en el cronograma de cobertura.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Or else mat that bank as soon as it is shaped. From the mat's date_in, the next worst slope governs.</source>
   <translation>O bien cubra con manta ese talud en cuanto esté conformado. Desde el date_in de la manta, rige la siguiente ladera más desfavorable.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>The limit does not apply to a home that disturbs under {area}.</source>
   <translation>El límite no se aplica a una vivienda que altera menos de {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Almost no ground is disturbed.</source>
   <translation>Casi no se altera terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{SCHEDULE} has rows for several areas: keep those of one.</source>
   <translation>{SCHEDULE} tiene filas de varias áreas: conserve las de una sola.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>The discharge is {tons}, from {start} to {end}.</source>
   <translation>La descarga es de {tons}, del {start} al {end}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>The soil loss of {area} was not worked out.</source>
   <translation>No se calculó la pérdida de suelo de {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>some of its soil is not known</source>
   <translation>no se conoce parte de su suelo</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{area} has no bare slope whose runoff leaves the site.</source>
   <translation>{area} no tiene ninguna ladera desnuda cuya escorrentía salga del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{area} discharges {tons} in its worst 12 months, from {slope}.</source>
   <translation>{area} descarga {tons} en sus peores 12 meses, a partir de {slope}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Sheet flow seldom runs so far.</source>
   <translation>El flujo laminar rara vez recorre tanta distancia.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>That includes the given deposition factor of {share}.</source>
   <translation>Eso incluye el factor de deposición indicado, de {share}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>The drawn seeding leaves that slope bare for good.</source>
   <translation>La siembra dibujada deja esa ladera desnuda de forma permanente.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>From {start} to {end} the construction schedule or the drawn seeding gives less cover than the schedule of cover claims, so the lesser cover was used.</source>
   <translation>Del {start} al {end}, el cronograma de obra o la siembra dibujada da menos cobertura que la que declara el cronograma de cobertura, y cuenta la menor.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>From {start} to {end} the schedule claims a credit ({practices}), but that runoff passes no such control that is sound and in service.</source>
   <translation>Del {start} al {end}, el cronograma se atribuye una reducción ({practices}), pero esa escorrentía no pasa por ningún control de ese tipo que sea adecuado y esté en servicio.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>The plan explains: {text}</source>
   <translation>El plan explica: {text}</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Judge whether the discharge is as low as is practicable.</source>
   <translation>Evalúe si la descarga es tan baja como es factible.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{areas} cannot be brought within the limit, and the plan does not say why.</source>
   <translation>No se puede cumplir el límite en {areas}, y el plan no dice por qué.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Write an explanation that is specific to the site ({EXPLANATION}).</source>
   <translation>Redacte una explicación específica del sitio ({EXPLANATION}).</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{area} of {ground} ground is steeper than {limit}, beyond the soil-loss equation.</source>
   <translation>Hay {area} de terreno {ground} con pendiente de más de {limit}, fuera del alcance de la ecuación de pérdida de suelo.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Specify measures for it: divert runoff from its top, and mat it as soon as it is shaped.</source>
   <translation>Especifique medidas: desvíe la escorrentía de su corona y cúbralo con manta en cuanto esté conformado.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Steep {ground} ground</source>
   <translation>Terreno {ground} empinado</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{area} of graded ground has mat or armor, and is left out of the equation.</source>
   <translation>Hay {area} de terreno nivelado con manta o revestimiento; esa área no entra en la ecuación.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Specify measures for it: cover each part as soon as it is shaped.</source>
   <translation>Especifique medidas: cubra cada parte en cuanto esté conformada.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Matted and armored ground</source>
   <translation>Terreno con manta o revestimiento</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{length} ft of concentrated flow crosses disturbed ground, before or after grading, and the equation leaves its erosion out.</source>
   <translation>Hay {length} pies de flujo concentrado que cruzan terreno alterado, antes o después de la nivelación, y la ecuación no incluye su erosión.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Channels on disturbed ground</source>
   <translation>Canales en terreno alterado</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Specify measures for it: ditch checks, and channel mat once it is shaped.</source>
   <translation>Especifique medidas: diques de cuneta, y manta para canal una vez conformado el cauce.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>it rests on these factors: {factors}</source>
   <translation>se basa en estos factores: {factors}</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>No date, slope length or practice here is enough: reduce it as far as you can, and explain why the limit cannot be met.</source>
   <translation>Aquí no basta ninguna fecha, longitud de ladera ni práctica: reduzca la descarga cuanto pueda y explique por qué no se puede cumplir el límite.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>{change}.</source>
   <translation>{change}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>That leaves {tons}.</source>
   <translation>Con eso quedan {tons}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Together, these leave {tons}.</source>
   <translation>Con todo ello quedan {tons}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Then do one of these: {changes}.</source>
   <translation>Después, haga una de estas cosas: {changes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Any one of these is enough: {changes}.</source>
   <translation>Basta con cualquiera de estas opciones: {changes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>divert the runoff from above its slopes</source>
   <translation>desvíe la escorrentía que llega de aguas arriba de sus laderas</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>pass its runoff through a {practice} throughout</source>
   <translation>haga pasar su escorrentía por un control de tipo {practice} durante toda la obra</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>break its slopes every {length} ft</source>
   <translation>interrumpa sus laderas cada {length} pies</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>divert the runoff from above its slopes, with a berm or a swale</source>
   <translation>desviar la escorrentía que llega desde arriba de sus laderas, con una berma o una zanja</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>keep a {practice} below {area} {days}</source>
   <translation>mantener un control de tipo {practice} aguas abajo de {area} {days}</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>finish the grading, seed and mulch by {date}</source>
   <translation>terminar la nivelación, la siembra y el mantillo a más tardar el {date}</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>break its slopes with a fence or a log every {length} ft</source>
   <translation>interrumpir sus laderas con una barrera o un rollo cada {length} pies</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>stabilize by {date}, using {cover}</source>
   <translation>estabilice a más tardar el {date}, con {cover}</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>the equation is not used above {limit} or beyond {length} ft</source>
   <translation>la ecuación no se usa por encima de {limit} ni más allá de {length} pies</translation>
  </message>
  <message>
   <location filename="../core/checks/soil_loss.py" />
   <source>Specify measures for this slope.</source>
   <translation>Especifique medidas para esta ladera.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>ground lies idle with no step to cover it, and the rest of the plan does not support the cover that is claimed</source>
   <translation>el terreno queda inactivo sin un paso que lo cubra, y el plan no respalda su cobertura</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Add a step of temporary cover for that ground.</source>
   <translation>Añada un paso de cobertura temporal para ese terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>the schedule of cover has bare ground long after the stabilization</source>
   <translation>el cronograma de cobertura tiene terreno desnudo mucho después de la estabilización</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>only a long step of stabilization keeps the bare ground from lying idle</source>
   <translation>solo un paso largo de estabilización evita que el terreno desnudo quede inactivo</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Date the stabilization as it will be done, or add a step of temporary cover.</source>
   <translation>Ponga a la estabilización las fechas en que se hará, o añada un paso de cobertura temporal.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>only a step of utilities keeps the bare ground from lying idle, and none are drawn</source>
   <translation>solo un paso de servicios evita que el terreno desnudo quede inactivo, y no hay ninguno dibujado</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Draw them in {UTILITIES}, or add a step of temporary cover.</source>
   <translation>Dibújelos en {UTILITIES}, o añada un paso de cobertura temporal.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>only work in a phase that has no ground keeps the bare ground from lying idle</source>
   <translation>solo el trabajo en una fase sin terreno evita que el terreno desnudo quede inactivo</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Draw that phase's limits of disturbance, or add a step of temporary cover.</source>
   <translation>Dibuje los límites de alteración de esa fase, o añada un paso de cobertura temporal.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>the permit may be issued on any day of its step</source>
   <translation>el permiso puede emitirse cualquier día de su paso</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Give that step one day, on which the permit is expected.</source>
   <translation>Dé a ese paso un solo día, aquel en que se espera el permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>clearing, or no stabilization after the last grading</source>
   <translation>el desmonte o la estabilización posterior a la última nivelación</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>{phase} lies disturbed for {days}, {span}.</source>
   <translation>{phase} tiene terreno alterado durante {days}, {span}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The clause sets no limit: shorten it by phasing, if that is practicable.</source>
   <translation>La cláusula no fija un límite: acorte ese tiempo trabajando por fases, si es factible.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>permanent stabilization</source>
   <translation>la estabilización permanente</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Finish stabilizing within {limit} of final grading.</source>
   <translation>Termine la estabilización en un plazo de {limit} desde la nivelación final.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>No stabilization follows the final grading of {phase}, which ends on {date}.</source>
   <translation>En {phase}, ninguna estabilización sigue a la nivelación final, que termina el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>{phase} is stabilized on {date}, {days} after final grading ends.</source>
   <translation>{phase} se estabiliza el {date}, {days} después de terminar la nivelación final.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Other work and more final grading come between.</source>
   <translation>Entre ambos hay otros trabajos y más nivelación final.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>More stabilization goes on until {date}.</source>
   <translation>Otros trabajos de estabilización continúan hasta el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Other earthwork ends after it, and no stabilization follows that.</source>
   <translation>Otro movimiento de tierras termina después, y no le sigue ninguna estabilización.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Building begins on {date}, and disturbs ground again.</source>
   <translation>La edificación comienza el {date} y vuelve a exponer terreno.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The schedule of cover still has bare ground on {date}.</source>
   <translation>El cronograma de cobertura aún tiene terreno desnudo el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Some of the drawn seeding is not in until {date}.</source>
   <translation>Parte de la siembra dibujada no queda hecha hasta el {date}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The seeding that follows final grading is only temporary.</source>
   <translation>La siembra que sigue a la nivelación final es solo temporal.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The drawn seeding leaves out {area} of it.</source>
   <translation>La siembra dibujada deja sin cubrir {area}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>No bare ground is scheduled to lie idle.</source>
   <translation>El cronograma no deja terreno desnudo inactivo.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Bare ground lies idle for {days} at most.</source>
   <translation>El terreno desnudo queda inactivo {days} como máximo.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>{phase} lies bare for {days}, {span}, with no grading, landscaping or utility work anywhere on the site.</source>
   <translation>{phase} tiene terreno desnudo durante {days}, {span}, sin nivelación, paisajismo ni obras de servicios en ninguna parte del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>'{task}' may count as such work, or as cover.</source>
   <translation>'{task}' podría contar como uno de esos trabajos, o como cobertura.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The schedule of cover does not name the cover of all ground then.</source>
   <translation>El cronograma de cobertura no nombra la cobertura de todo el terreno en esas fechas.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Schedule temporary seed or mulch within {limit} of the stop, or close the gap.</source>
   <translation>Programe siembra o mantillo temporales en un plazo de {limit} desde la interrupción, o elimine la pausa.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The site has cropland, and what will be graded is not known.</source>
   <translation>El sitio tiene tierras de cultivo y no se sabe qué se nivelará.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The cover of {area} outside the limits is not known, so it may be cropland.</source>
   <translation>No se conoce la cobertura de {area} fuera de los límites, así que pueden ser tierras de cultivo.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Give the site's land cover.</source>
   <translation>Proporcione la cobertura del suelo del sitio.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>No cropland is left ungraded.</source>
   <translation>No quedan tierras de cultivo sin nivelar.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>{area} of cropland will not be graded.</source>
   <translation>Quedarán sin nivelar {area} de tierras de cultivo.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Schedule its stabilization within {limit} of the permit.</source>
   <translation>Programe su estabilización en un plazo de {limit} desde el permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>The schedule does not say when it is stabilized.</source>
   <translation>El cronograma no indica cuándo se estabilizan.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>It is stabilized by {date}, {days} after the permit is expected.</source>
   <translation>Se estabilizan a más tardar el {date}, {days} después de la fecha prevista del permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>It is stabilized by {date}, {days} after the work begins, and so after the permit.</source>
   <translation>Se estabilizan a más tardar el {date}, {days} después del inicio de la obra y, por tanto, del permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>It is stabilized by {date}, which is too late for a permit issued before {earliest}.</source>
   <translation>Se estabilizan a más tardar el {date}, demasiado tarde para un permiso emitido antes del {earliest}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stabilization.py" />
   <source>Add the permit's expected date to the schedule.</source>
   <translation>Añada al cronograma la fecha prevista del permiso.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>the flow is not known both before and after grading</source>
   <translation>no se conoce el flujo en ambos estados, antes y después de la nivelación</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Give both the existing and the proposed surface.</source>
   <translation>Proporcione tanto la superficie existente como la propuesta.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>No other stockpiles are drawn.</source>
   <translation>No hay otros acopios dibujados.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Give its dates, or state in its protection that it is seeded, mulched or tarped.</source>
   <translation>Indique sus fechas, o declare en su protección que se siembra o se cubre con mantillo o lona (escriba seeded, mulched o tarped).</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} {told}</source>
   <translation>{pile} {told}</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Stockpile {name}</source>
   <translation>Acopio {name}</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is near no known water, road, ditch or corridor.</source>
   <translation>{pile} no está cerca de ningún cuerpo de agua, camino, cuneta ni corredor conocido.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Move the pile {distance} or more away, or ask the village engineer to approve it.</source>
   <translation>Aleje el acopio {distance} o más, o solicite la aprobación del ingeniero municipal.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Move it {number} ft or more away, or ask the village engineer to approve it.</source>
   <translation>Aléjelo {number} pies o más, o solicite la aprobación del ingeniero municipal.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>is {distance} from {feature}</source>
   <translation>está a {distance} de {feature}</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>touches {feature}</source>
   <translation>toca {feature}</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} {is_from_features}.</source>
   <translation>{pile} {is_from_features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{area} of the site is outside the {distance} setback.</source>
   <translation>El sitio tiene {area} fuera del retiro de {distance}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{features} were not checked.</source>
   <translation>Sin verificar: {features}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is clear of concentrated flow.</source>
   <translation>{pile} está apartado del flujo concentrado.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is on a path of concentrated flow.</source>
   <translation>{pile} está sobre una trayectoria de flujo concentrado.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is clear of the concentrated flow that is known.</source>
   <translation>{pile} está apartado del flujo concentrado que se conoce.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>{pile} is {distance} from a path of concentrated flow.</source>
   <translation>{pile} está a {distance} de una trayectoria de flujo concentrado.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>stands for only {days}.</source>
   <translation>permanece solo {days}.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>is to be stabilized: “{words}”.</source>
   <translation>se estabilizará: “{words}”.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>is covered {days} after it is begun.</source>
   <translation>se cubre {days} después de iniciarse.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>may lie idle. The plan says: “{words}”</source>
   <translation>puede quedar inactivo. El plan dice: “{words}”</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>It has no date_in.</source>
   <translation>No tiene date_in.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>Its dates or the schedule's are missing or out of order.</source>
   <translation>Sus fechas o las del cronograma faltan o están en desorden.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>has no stabilization stated.</source>
   <translation>no tiene estabilización indicada.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>has no stabilization stated, and may lie idle while other earth is moved.</source>
   <translation>no tiene estabilización indicada, y puede quedar inactivo mientras se mueve otra tierra.</translation>
  </message>
  <message>
   <location filename="../core/checks/stockpiles.py" />
   <source>lies idle for {days}, {span}, and is not stabilized.</source>
   <translation>queda inactivo durante {days}, {span}, y no se estabiliza.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>The water that enters there was not traced.</source>
   <translation>No se trazó el agua que entra allí.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>The 10-year flow in {pipe} is {flow} cfs, and it carries {full} cfs when full.</source>
   <translation>El caudal de 10 años en {pipe} es de {flow} pies³/s, y a sección llena conduce {full} pies³/s.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>It is also too much for {pipes}.</source>
   <translation>También es excesivo para {pipes}.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>Capacity of the storm pipes</source>
   <translation>Capacidad de las tuberías pluviales</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>Use a larger or steeper pipe, or show that it may run surcharged.</source>
   <translation>Use una tubería mayor o con más pendiente, o demuestre que puede trabajar a presión.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>The storm pipes lead to {ends}.</source>
   <translation>Las tuberías pluviales conducen a {ends}.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>Those below inlets can carry the 10-year flow.</source>
   <translation>Las que están aguas abajo de sumideros pueden conducir el caudal de 10 años.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>The capacity of a pipe with no size or inverts was not checked.</source>
   <translation>No se verificó la capacidad de las tuberías sin tamaño o sin cotas de batea.</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>the end of {pipe} is off the DEM</source>
   <translation>el extremo de {pipe} queda fuera del MDE</translation>
  </message>
  <message>
   <location filename="../core/checks/storm_sewer.py" />
   <source>Draw the water or the sewer that it ends in.</source>
   <translation>Dibuje el cuerpo de agua o el drenaje en el que termina.</translation>
  </message>
  <message>
   <location filename="../core/checks/timing.py" />
   <source>It is at its worst {days}.</source>
   <translation>Es más grave {days}.</translation>
  </message>
  <message>
   <location filename="../core/checks/timing.py" />
   <source>This holds {days}.</source>
   <translation>Esto ocurre {days}.</translation>
  </message>
  <message>
   <location filename="../core/checks/timing.py" />
   <source>This is in doubt {days}.</source>
   <translation>Esto está en duda {days}.</translation>
  </message>
  <message>
   <location filename="../core/checks/timing.py" />
   <source>This holds in {count} separate spans: {days}.</source>
   <translation>Esto ocurre en {count} períodos separados: {days}.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>The makes of the products, the workmanship, and the work as it is built are outside this review. The checklist covers the contents of the maps and the narrative.</source>
   <translation>Las marcas de los productos, la calidad de la ejecución y la obra tal como se construya quedan fuera de esta revisión. La lista de verificación cubre el contenido de los mapas y de la memoria descriptiva.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>Check them against the plan.</source>
   <translation>Verifíquelos en el plan.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>Not answered.</source>
   <translation>Sin responder.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>Answer it in the plan's checklist.</source>
   <translation>Responda en la lista de requisitos del plan.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>The plan says: “{words}”</source>
   <translation>El plan dice: “{words}”</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>The depth must be {amount}.</source>
   <translation>El espesor debe ser de {amount}.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>The controls were not compared with the matrix.</source>
   <translation>Los controles no se compararon con la matriz.</translation>
  </message>
  <message>
   <location filename="../core/checks/written_standards.py" />
   <source>{area} of natural slope inside the limits is {steep}.</source>
   <translation>Dentro de los límites hay {area} de ladera natural con {steep}.</translation>
  </message>
  <message>
   <location filename="../core/construction/duties.py" />
   <source>Overdue</source>
   <translation>Atrasado</translation>
  </message>
  <message>
   <location filename="../core/construction/duties.py" />
   <source>Upcoming</source>
   <translation>Próximo</translation>
  </message>
  <message>
   <location filename="../core/construction/duties.py" />
   <source>Done late</source>
   <translation>Hecho con retraso</translation>
  </message>
  <message>
   <location filename="../core/construction/duties.py" />
   <source>Permit holder</source>
   <translation>Titular del permiso</translation>
  </message>
  <message>
   <location filename="../core/construction/duties.py" />
   <source>the log</source>
   <translation>la bitácora</translation>
  </message>
  <message>
   <location filename="../core/construction/duties.py" />
   <source>the schedule</source>
   <translation>el cronograma</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The work begins on {when}.</source>
   <translation>La obra empieza el {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>It is in time until the week ends, on {day}.</source>
   <translation>Está dentro del plazo hasta que termine la semana, el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The one before was on {day}.</source>
   <translation>La anterior fue el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The one before is due on {day}.</source>
   <translation>La anterior vence el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The log has none for the week to {day}.</source>
   <translation>La bitácora no tiene ninguna en la semana que termina el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>No record of daily rain was given.</source>
   <translation>No se proporcionaron datos de lluvia diaria.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>from {first} to {last}</source>
   <translation>del {first} al {last}</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The record has no reading {days}, so an inspection may have been due.</source>
   <translation>Los datos de lluvia no tienen ninguna lectura {days}, así que pudo haberse requerido una inspección.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>for {day}</source>
   <translation>del {day}</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>Gap in the rain record</source>
   <translation>Vacío en los datos de lluvia</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The inspection came {hours:.1f} hours later.</source>
   <translation>La inspección se hizo {hours:.1f} horas después.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>Nothing shows that the inspection on that day followed the rain.</source>
   <translation>Nada muestra que la inspección de ese día fuera posterior a la lluvia.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>Its time, and a column 'time' in the record of rain, would show it.</source>
   <translation>Su hora, junto con una columna 'time' en los datos de lluvia, lo mostraría.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>If it fell sooner, the inspection was late: give each day's rain.</source>
   <translation>Si la lluvia cayó antes, la inspección se hizo tarde: indique la lluvia de cada día.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>It is not known whether the work had begun.</source>
   <translation>No se sabe si la obra había empezado.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The record has {inches:.2f} in on {day}.</source>
   <translation>Los datos indican {inches:.2f} pulg el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The record has a total of {inches:.2f} in from {first} to {last}, which is taken as one rain on the last day.</source>
   <translation>Los datos indican un total de {inches:.2f} pulg del {first} al {last}, que se toma como una sola lluvia en el último día.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>Found to need repair on {day}.</source>
   <translation>El {day} se encontró que requería reparación.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>Logged on {day}: “{words}”</source>
   <translation>Anotado el {day}: “{words}”</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>No repair is logged, but it was later seen sound or gone.</source>
   <translation>No hay ninguna reparación anotada, pero después se vio que estaba en buen estado o que ya no estaba.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The village allowed until {day}.</source>
   <translation>El municipio dio plazo hasta el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>It took {hours:.1f} hours.</source>
   <translation>Tomó {hours:.1f} horas.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>Repair {control}</source>
   <translation>Reparar {control}</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>The log has {count} of {needed} from {first} to {last}. The permit is held from {when}.</source>
   <translation>La bitácora tiene {count} de {needed} del {first} al {last}. El permiso rige desde el {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/inspections.py" />
   <source>{one} of {all}</source>
   <translation>{one} de {all}</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The inspection lacks {what}: give all that 105-8(e)(6) asks for.</source>
   <translation>La inspección no incluye {what}: indique todo lo que pide 105-8(e)(6).</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The entry lacks {what}: give it.</source>
   <translation>La entrada no incluye {what}: indique ese dato.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>'{tag}' ({parameter}) is the tag of different things: write {titles}.</source>
   <translation>'{tag}' ({parameter}) es la etiqueta de elementos distintos: escriba {titles}.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The log has no entry '{name}' ({CORRECTS}): give an entry's number or id.</source>
   <translation>La bitácora no tiene ninguna entrada '{name}' ({CORRECTS}): indique el número o el id de una entrada.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>Entry {number} ({CORRECTS}) has already been corrected or withdrawn, so this was not saved: read entry {latest}, and correct that one.</source>
   <translation>La entrada {number} ({CORRECTS}) ya se corrigió o se retiró, así que esto no se guardó: lea la entrada {latest} y corrija esa.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>Entry {number} ({CORRECTS}) is itself a withdrawal: correct it, to bring back what it withdrew.</source>
   <translation>La entrada {number} ({CORRECTS}) es la que retira otra: corríjala para recuperar lo que retiró.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The change to entry {number} has no reason ({REASON}): say what was wrong.</source>
   <translation>El cambio en la entrada {number} no tiene motivo ({REASON}): diga qué estaba mal.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The text that begins '{start}' has over {most} characters: shorten it.</source>
   <translation>El texto que empieza por '{start}' tiene más de {most} caracteres: acórtelo.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The date {day} ({parameter}) is in the future: give {today} or an earlier day, since the log records what has happened.</source>
   <translation>La fecha {day} ({parameter}) es futura: indique el {today} o un día anterior, pues la bitácora recoge lo que ya ocurrió.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The date {day} ({DATE}) is too long ago: check its year.</source>
   <translation>La fecha {day} ({DATE}) es demasiado antigua: verifique el año.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The last day, {until} ({UNTIL}), is before the entry's date: give {day} or later.</source>
   <translation>El último día, {until} ({UNTIL}), es anterior a la fecha de la entrada: indique el {day} o un día posterior.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>'{tag}' has two conditions: give it one.</source>
   <translation>'{tag}' tiene dos estados: indique uno solo.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>another tag on the field form</source>
   <translation>otra etiqueta del formulario de campo</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>give {tags}</source>
   <translation>indique {tags}</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>The saved plan has no BMP {name}: {remedy}.</source>
   <translation>El plan guardado no tiene ninguna BMP {name}: {remedy}.</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>draw it, and save the layer</source>
   <translation>dibújela y guarde la capa</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>the inspector's name ({PERSON})</source>
   <translation>el nombre del inspector ({PERSON})</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>the phase of construction ({PHASE})</source>
   <translation>la fase de construcción ({PHASE})</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>a BMP's condition or other findings ({TEXT})</source>
   <translation>el estado de una BMP u otros hallazgos ({TEXT})</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>a BMP or other words for what was repaired ({TEXT})</source>
   <translation>una BMP u otra descripción de lo reparado ({TEXT})</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>the last day that the village allows ({UNTIL})</source>
   <translation>el último día que permite el municipio ({UNTIL})</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>a stabilizing activity ({ACTIVITY}) or a stockpile</source>
   <translation>una actividad de estabilización ({ACTIVITY}) o un acopio</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>the cover, from 0 to 100 % ({PERCENT})</source>
   <translation>la cobertura, de 0 a 100 % ({PERCENT})</translation>
  </message>
  <message>
   <location filename="../core/construction/log_validation.py" />
   <source>any text ({TEXT}) or photo</source>
   <translation>texto ({TEXT}) ni fotos</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>Work was logged ahead of time: correct that entry with the day on which it ended.</source>
   <translation>Se anotó un trabajo por adelantado: corrija esa entrada con el día en que terminó.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>With no daily rain ({RAIN}), the inspections after rain are not checked.</source>
   <translation>Sin la lluvia diaria ({RAIN}), no se verifican las inspecciones tras la lluvia.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The rain record has gaps, which are listed and are not read as dry: {count}.</source>
   <translation>Los datos de lluvia tienen vacíos, que se señalan y no se toman como tiempo seco: {count}.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log has no work or inspection, so the job ends with its schedule, on {day}.</source>
   <translation>La bitácora no tiene trabajos ni inspecciones, así que la obra termina con su cronograma, el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The schedule, the log and the day asked for ({AS_OF}) run from {first} to {last}, which is over {most} years: correct the date that is wrong.</source>
   <translation>El cronograma, la bitácora y el día solicitado ({AS_OF}) abarcan del {first} al {last}, más de {most} años: corrija la fecha equivocada.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The work begins on {when}. Tell the village before then; after {latest} the notice is late, however the clause is read.</source>
   <translation>La obra empieza el {when}. Avise antes al municipio; después del {latest}, el aviso es tardío con cualquier interpretación.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The permit ran out after {day}, before it was renewed.</source>
   <translation>El permiso venció al terminar el {day}, antes de que se renovara.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log does not say until when the permit is valid.</source>
   <translation>La bitácora no dice hasta cuándo es válido el permiso.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The permit is valid until {day}: have it renewed or terminated by then.</source>
   <translation>El permiso es válido hasta el {day}: gestione su renovación o terminación a más tardar ese día.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>Establish perennial cover of {limit}</source>
   <translation>Establecer una cobertura perenne de {limit}</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>It comes out once the site is stable, with the village's approval.</source>
   <translation>Se remueve cuando el sitio esté estable, con la aprobación del municipio.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log shows it removed.</source>
   <translation>Su remoción consta en la bitácora.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>Remove {control}</source>
   <translation>Remover {control}</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log has no estimate of the cover.</source>
   <translation>La bitácora no tiene ninguna evaluación de la cobertura.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log has {amount} on {day}, and earthwork since.</source>
   <translation>La bitácora indica {amount} el {day}, y movimiento de tierras posterior.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log has {amount} on {day}.</source>
   <translation>La bitácora indica {amount} el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The log shows the permit terminated.</source>
   <translation>La terminación del permiso consta en la bitácora.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>final stabilization</source>
   <translation>la estabilización final</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>the removal of {controls}</source>
   <translation>la remoción de {controls}</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>The site is stable and its temporary controls are out: ask in writing.</source>
   <translation>El sitio está estable y ya se removieron sus controles temporales: presente la solicitud por escrito.</translation>
  </message>
  <message>
   <location filename="../core/construction/obligations.py" />
   <source>It still needs {needs}.</source>
   <translation>Aún requiere {needs}.</translation>
  </message>
  <message>
   <location filename="../core/construction/record.py" />
   <source>Nothing says when the work begins: log it, or give the schedule its dates in the plan's details.</source>
   <translation>Nada indica cuándo empieza la obra: anótelo en la bitácora o ponga las fechas del cronograma en los detalles del plan.</translation>
  </message>
  <message>
   <location filename="../core/construction/record.py" />
   <source>Nothing says when the permit was issued: log it.</source>
   <translation>Nada indica cuándo se emitió el permiso: anótelo en la bitácora.</translation>
  </message>
  <message>
   <location filename="../core/construction/record.py" />
   <source>It was taken out before the log shows the site stable: check that the village approved.</source>
   <translation>Se removió antes de que el sitio constara como estable en la bitácora: compruebe que el municipio lo aprobó.</translation>
  </message>
  <message>
   <location filename="../core/construction/record.py" />
   <source>{day}, by {source}</source>
   <translation>{day}, según {source}</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Stabilize {pile}</source>
   <translation>Estabilizar {pile}</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Nothing says when it was begun or last worked.</source>
   <translation>Nada indica cuándo se inició ni cuándo se trabajó por última vez.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>It is last known to be worked on {when}.</source>
   <translation>El último trabajo del que se tiene constancia es del {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>It is first known to be there on {when}.</source>
   <translation>La primera constancia de que está allí es del {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>It may have been worked since, while other earth was moved.</source>
   <translation>Puede haberse trabajado después, durante otros movimientos de tierras.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Neither the log nor the schedule dates any earthwork.</source>
   <translation>Ni la bitácora ni el cronograma dan la fecha de ningún movimiento de tierras.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>No grading, landscaping or utility work follows {when}.</source>
   <translation>No hay trabajos de nivelación, paisajismo ni servicios después del {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Lost to precipitation, and not counted: {days}.</source>
   <translation>Tiempo perdido por precipitación, que no se cuenta: {days}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Days with no record of rain are counted as fit for work.</source>
   <translation>Los días sin datos de lluvia se cuentan como aptos para trabajar.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Work goes on from {day}.</source>
   <translation>El trabajo continúa a partir del {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Stabilize idle ground</source>
   <translation>Estabilizar el terreno inactivo</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Final grading ends on {when}.</source>
   <translation>La nivelación final termina el {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Only some phases are stabilized, and the grading names none.</source>
   <translation>Solo algunas fases están estabilizadas, y la nivelación no nombra ninguna.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>Neither the log nor the schedule dates the final grading.</source>
   <translation>Ni la bitácora ni el cronograma dan la fecha de la nivelación final.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>The permit is issued on {when}.</source>
   <translation>El permiso se emite el {when}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>The schedule has it done on {day}.</source>
   <translation>Según el cronograma, se hace el {day}.</translation>
  </message>
  <message>
   <location filename="../core/construction/stabilization.py" />
   <source>The log does not show it.</source>
   <translation>No consta en la bitácora.</translation>
  </message>
  <message>
   <location filename="../core/crash_recovery.py" />
   <source>The last save of '{name}' was cut short, and cannot be undone here ({cause}): copy the file together with '{name}-journal' to a folder of your own, and open it there.</source>
   <translation>El último guardado de '{name}' se interrumpió y no se puede deshacer aquí ({cause}): copie el archivo junto con '{name}-journal' a una carpeta propia y ábralo allí.</translation>
  </message>
  <message>
   <location filename="../core/crash_recovery.py" />
   <source>'{name}-journal' does not fit the '{name}' beside it, as when a backup is put back after a crash, so neither was touched: move '{name}-journal' to another folder, and try again.</source>
   <translation>'{name}-journal' no corresponde al '{name}' que está a su lado, como ocurre al reponer una copia de seguridad tras un cierre inesperado, así que no se tocó ninguno de los dos: mueva '{name}-journal' a otra carpeta y vuelva a intentarlo.</translation>
  </message>
  <message>
   <location filename="../core/documents/calculations/soil_loss.py" />
   <source>Sediment discharged in the 12 months to each date, in tons per acre</source>
   <translation>Sedimento descargado en los 12 meses previos a cada fecha, en toneladas cortas por acre</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>(blank)</source>
   <translation>(en blanco)</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Repaired</source>
   <translation>Reparado</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>at an unknown time</source>
   <translation>a una hora desconocida</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Inspector</source>
   <translation>Inspector</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>By</source>
   <translation>Por</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Phase</source>
   <translation>Fase</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Cover</source>
   <translation>Cobertura</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Repaired off-site</source>
   <translation>Reparado fuera del sitio</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Withdrawn by entry {number}, {time}: {reason}</source>
   <translation>Retirada por la entrada {number}, {time}: {reason}</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>Corrected by entry {number}, {time}: {reason}</source>
   <translation>Corregida por la entrada {number}, {time}: {reason}</translation>
  </message>
  <message>
   <location filename="../core/documents/inspection_log.py" />
   <source>{label} before: {text}</source>
   <translation>{label}, antes: {text}</translation>
  </message>
  <message>
   <location filename="../core/documents/quantities.py" />
   <source>not measured</source>
   <translation>sin medir</translation>
  </message>
  <message>
   <location filename="../core/documents/quantities.py" />
   <source>{tag} is not measured: give it {needs}.</source>
   <translation>{tag} no se mide: asígnele {needs}.</translation>
  </message>
  <message>
   <location filename="../core/documents/quantities.py" />
   <source>{item}: {amount} ({lacks}).</source>
   <translation>{item}: {amount} ({lacks}).</translation>
  </message>
  <message>
   <location filename="../core/documents/quantities.py" />
   <source>The existing topsoil is {depth} in deep, since the plan does not state its depth.</source>
   <translation>La tierra vegetal existente tiene {depth} pulg de espesor, ya que el plan no indica su espesor.</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>not checked</source>
   <translation>sin verificar</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Needs matting</source>
   <translation>Requiere manta</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Needs matting, outside the limits</source>
   <translation>Requiere manta, fuera de los límites</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Borderline</source>
   <translation>Casi en el límite</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Armored</source>
   <translation>Revestido</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Natural</source>
   <translation>Natural</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Disturbed (draft)</source>
   <translation>Área alterada (borrador)</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Disturbed</source>
   <translation>Área alterada</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>site is {site}</source>
   <translation>el sitio mide {site}</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{area}; site is {site}</source>
   <translation>{area}; el sitio mide {site}</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Cut plus fill</source>
   <translation>Corte más relleno</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>needs both surfaces</source>
   <translation>requiere ambas superficies</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>the user's estimate</source>
   <translation>estimación del usuario</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{cut} cut, {fill} fill</source>
   <translation>{cut} de corte, {fill} de relleno</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Slope matting</source>
   <translation>Manta para talud</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{number} sq yd</source>
   <translation>{number} yd²</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>{area} is steep now</source>
   <translation>hoy hay {area} de terreno empinado</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>needs a fine design surface</source>
   <translation>requiere una superficie de diseño detallada</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Off-site land draining in</source>
   <translation>Terreno externo que drena al sitio</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>needs a DEM of that land</source>
   <translation>requiere un MDE de ese terreno</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>followed to the divide</source>
   <translation>seguido hasta la divisoria</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>or more: the DEM ends</source>
   <translation>o más: el MDE termina antes</translation>
  </message>
  <message>
   <location filename="../core/documents/report.py" />
   <source>Erosion control review: {name}</source>
   <translation>Revisión de control de erosión: {name}</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Erosion controls</source>
   <translation>Controles de erosión</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Inputs: points</source>
   <translation>Entradas: puntos</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Inputs: lines</source>
   <translation>Entradas: líneas</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Inputs: areas</source>
   <translation>Entradas: áreas</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Outside limits or site</source>
   <translation>Fuera de límites o del sitio</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Within {distance} of water</source>
   <translation>A {distance} o menos del agua</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Stockpile setback, {distance}</source>
   <translation>Retiro de acopios, {distance}</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Stockpile status</source>
   <translation>Estado de los acopios</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Slowest flow paths and peaks</source>
   <translation>Trayectorias de flujo más lentas y caudales pico</translation>
  </message>
  <message>
   <location filename="../core/documents/result_layers.py" />
   <source>Worst slopes for soil loss</source>
   <translation>Peores laderas para la pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/pages.py" />
   <source>At {scale} ft per inch ({SCALE}) this site takes {count} sheets of {size} for one map, and {most} is the most: choose a smaller scale or larger paper.</source>
   <translation>A {scale} pies por pulgada ({SCALE}), este sitio ocupa {count} láminas de {size} para un solo plano, y el máximo es {most}: elija una escala menos detallada o un papel más grande.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/pages.py" />
   <source>{map}: notes and tables</source>
   <translation>{map}: notas y tablas</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>A sheet of {size} ({PAPER}) is larger than {clause} allows: choose one within {short} x {long}.</source>
   <translation>Una lámina de {size} ({PAPER}) es mayor de lo que permite {clause}: elija una que no exceda {short} x {long}.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>A scale of {scale} ft per inch ({SCALE}) is smaller than {clause} allows: choose {limit}, and a large site will be tiled.</source>
   <translation>Una escala de {scale} pies por pulgada ({SCALE}) es menor de lo que permite {clause}: elija {limit}; un sitio grande se dividirá en varias láminas.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>{scale} ft per inch ({SCALE}) is not on an engineer's scale: choose {scales}.</source>
   <translation>La escala de {scale} pies por pulgada ({SCALE}) no figura en un escalímetro de ingeniero: elija {scales}.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>A contour interval of {interval} ft ({CONTOUR_INTERVAL}) is wider than {clause} allows: choose {limit}.</source>
   <translation>Un intervalo de curvas de nivel de {interval} pies ({CONTOUR_INTERVAL}) es mayor de lo que permite {clause}: elija {limit}.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>A contour interval of {interval} ft ({CONTOUR_INTERVAL}) would draw only noise: choose {least} ft or more.</source>
   <translation>Un intervalo de curvas de nivel de {interval} pies ({CONTOUR_INTERVAL}) solo dibujaría ruido: elija {least} pies o más.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>There is no drainage map, since the plan has no surface: add one.</source>
   <translation>No hay plano de drenaje, ya que el plan no tiene superficie: añada una.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>There is no location exhibit, since the plan has no USGS map: add one.</source>
   <translation>No hay plano de ubicación, ya que el plan no tiene mapa del USGS: añada uno.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/sheet_set.py" />
   <source>Sheet {sheet} has no room for {labels}: choose a closer scale or larger paper.</source>
   <translation>En la lámina {sheet} no hay espacio para {labels}: elija una escala más detallada o un papel más grande.</translation>
  </message>
  <message>
   <location filename="../core/documents/sheets/title_block.py" />
   <source>The project's names and addresses do not fit the title block of a sheet of {size} ({PAPER}): choose a larger one, or shorten them.</source>
   <translation>Los nombres y las direcciones del proyecto no caben en el cajetín de una lámina de {size} ({PAPER}): elija una más grande o acórtelos.</translation>
  </message>
  <message>
   <location filename="../core/documents/stage_layers.py" />
   <source>Cover in each stage</source>
   <translation>Cobertura en cada etapa</translation>
  </message>
  <message>
   <location filename="../core/documents/village/layers.py" />
   <source>Changes</source>
   <translation>Cambios</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Valid through</source>
   <translation>Válido hasta el</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Amend by</source>
   <translation>Modificar a más tardar el</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Work is planned for</source>
   <translation>Trabajo previsto para el</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Pay by</source>
   <translation>Pagar a más tardar el</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Of entry {number}</source>
   <translation>De la entrada {number}</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>On the ground of {clause}</source>
   <translation>Por la causal de {clause}</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Interest at {rate} % a year</source>
   <translation>Interés del {rate} % anual</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>By {official}</source>
   <translation>Por {official}</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>{fact}.</source>
   <translation>{fact}.</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Withdraws entry {number}</source>
   <translation>Retira la entrada {number}</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>Corrects entry {number}: {why}</source>
   <translation>Corrige la entrada {number}: {why}</translation>
  </message>
  <message>
   <location filename="../core/documents/village/permits.py" />
   <source>see entry {number}</source>
   <translation>vea la entrada {number}</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>outlets, confluences and other marks</source>
   <translation>salidas, confluencias y otras marcas</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>dams, gauges and other structures</source>
   <translation>presas, estaciones de aforo y otras estructuras</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>zones and land that is usually dry</source>
   <translation>zonas y terreno normalmente seco</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>swimming pools</source>
   <translation>piscinas</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>upland</source>
   <translation>tierras altas</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>roads</source>
   <translation>vías</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>filled or drained wetland</source>
   <translation>humedal rellenado o drenado</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>land outside the 100-year flood</source>
   <translation>terreno fuera de la inundación de 100 años</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>{layer} holds 3DHP's catchments or drainage areas, which are land: choose its flowlines and waterbodies, with their field 'featuretype'.</source>
   <translation>{layer} contiene las cuencas o áreas de drenaje de 3DHP, que son tierra: elija sus líneas de flujo y masas de agua, con su campo 'featuretype'.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>pipes</source>
   <translation>tuberías</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>artificial path or connector</source>
   <translation>trayectoria artificial o conector</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>artificial paths or connectors</source>
   <translation>trayectorias artificiales o conectores</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>{layer} has {lines}, counted as water, but the bank of a lake or wide river is nearer than its centreline: see that the polygons of open water are given too.</source>
   <translation>{layer} tiene {lines}, que cuentan como agua, pero la orilla de un lago o de un río ancho está más cerca que su eje: asegúrese de dar también los polígonos de agua abierta.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>The layer '{name}'</source>
   <translation>La capa '{name}'</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>{layer} was read as {agency}, leaving out its {features}.</source>
   <translation>{layer} se leyó como {agency}, y se omitió lo siguiente: {features}.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>{layer} was read as {agency}.</source>
   <translation>{layer} se leyó como {agency}.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>{layer} has settling or treatment ponds, which count as stormwater ponds and not as lakes.</source>
   <translation>{layer} tiene estanques de sedimentación o de tratamiento, que cuentan como estanques de aguas pluviales y no como lagos.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>a blank</source>
   <translation>un valor en blanco</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>{layer} has codes that do not say what a feature is ({codes}), so each such feature was counted as a {kind}: if it is not one, say so in a field 'kind', or filter it out.</source>
   <translation>{layer} tiene códigos que no indican qué es un objeto ({codes}), así que cada uno de esos objetos se contó como {kind}: si no lo es, indíquelo en un campo 'kind' o exclúyalo con un filtro.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/codes.py" />
   <source>land with no class</source>
   <translation>terreno sin clase</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} has no land cover on the site and was not used: check its CRS and extent.</source>
   <translation>{layer} no tiene cobertura del suelo en el sitio y no se usó: compruebe su SRC y su extensión.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} covers only {share} of the site: download a larger area.</source>
   <translation>{layer} cubre solo el {share} del sitio: descargue un área mayor.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} was read as NLCD land cover, which is too coarse to show a building, a hedgerow or the edge of a wetland.</source>
   <translation>{layer} se leyó como cobertura del suelo del NLCD, que tiene muy poca resolución para mostrar un edificio, un seto o el borde de un humedal.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} cannot be read: get or export the file again.</source>
   <translation>{layer} no se puede leer: vuelva a obtener o exportar el archivo.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} is not georeferenced: export it again as a GeoTIFF.</source>
   <translation>{layer} no tiene georreferenciación: vuelva a exportar el archivo como GeoTIFF.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} has over {most} cells within a mile of the site: choose the NLCD land cover, with its cells of 30 m.</source>
   <translation>{layer} tiene más de {most} celdas a una milla o menos del sitio: elija la cobertura del suelo del NLCD, con sus celdas de 30 m.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} holds elevations, a picture or other classes, not NLCD's: choose the NLCD land cover raster, or polygons with a field 'cover'.</source>
   <translation>{layer} contiene cotas, una imagen u otras clases, no las del NLCD: elija el ráster de cobertura del suelo del NLCD, o polígonos con un campo 'cover'.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/nlcd.py" />
   <source>{layer} has classes that are not known, kept under their codes ({codes}): choose a cover for each.</source>
   <translation>{layer} tiene clases desconocidas, que se conservan con sus códigos ({codes}): elija una cobertura para cada una.</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>the National Hydrography Dataset</source>
   <translation>datos del National Hydrography Dataset</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>the USGS's 3D Hydrography Program</source>
   <translation>el 3D Hydrography Program del USGS</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>the Wisconsin DNR's 24K hydrography</source>
   <translation>hidrografía 24K del DNR de Wisconsin</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>the Wisconsin Wetland Inventory</source>
   <translation>datos del Wisconsin Wetland Inventory</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>the National Wetlands Inventory</source>
   <translation>datos del National Wetlands Inventory</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>FEMA's flood zones</source>
   <translation>zonas de inundación de la FEMA</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>Wisconsin's statewide parcels</source>
   <translation>parcelas del mapa estatal de Wisconsin</translation>
  </message>
  <message>
   <location filename="../core/importers/agencies/recognition.py" />
   <source>NLCD land cover</source>
   <translation>cobertura del suelo del NLCD</translation>
  </message>
  <message>
   <location filename="../core/importers/archives.py" />
   <source>{file} is protected by a password: unzip it, and choose the folder.</source>
   <translation>{file} está protegido con contraseña: descomprímalo y elija la carpeta.</translation>
  </message>
  <message>
   <location filename="../core/importers/archives.py" />
   <source>{file} is compressed in an unusual way: unzip it, and choose the folder.</source>
   <translation>{file} está comprimido de una forma poco habitual: descomprímalo y elija la carpeta.</translation>
  </message>
  <message>
   <location filename="../core/importers/archives.py" />
   <source>{file} holds over {most} files: choose the download itself.</source>
   <translation>{file} contiene más de {most} archivos: elija solo la descarga.</translation>
  </message>
  <message>
   <location filename="../core/importers/archives.py" />
   <source>{file} unpacks to over {most} MB: choose one download, of a smaller area.</source>
   <translation>{file} ocupa más de {most} MB al descomprimirse: elija una sola descarga, de un área menor.</translation>
  </message>
  <message>
   <location filename="../core/importers/archives.py" />
   <source>{file} may not be read: copy it to a folder of your own.</source>
   <translation>{file} no tiene permiso de lectura: haga una copia en una carpeta suya.</translation>
  </message>
  <message>
   <location filename="../core/importers/archives.py" />
   <source>{file} is damaged or incomplete: download it again.</source>
   <translation>{file} tiene datos dañados o incompletos: repita la descarga.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/blocks.py" />
   <source>{file} has the block '{block}' inside itself, or nested too deeply: run AUDIT in CAD, and export it again.</source>
   <translation>{file} tiene el bloque '{block}' dentro de sí mismo, o anidado en demasiados niveles: ejecute AUDIT en CAD y vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/blocks.py" />
   <source>{file} has more than {entities:,} entities or {vertices:,} vertices, counting those in blocks: export only the layers that are needed.</source>
   <translation>{file} tiene más de {entities:,} entidades o {vertices:,} vértices, contando los de los bloques: exporte solo las capas necesarias.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} in paper space</source>
   <translation>{count:,} en el espacio papel</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} marked invisible</source>
   <translation>{count:,} marcadas como invisibles</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} of dimensions, leaders or images</source>
   <translation>{count:,} de cotas, directrices o imágenes</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} empty or unreadable</source>
   <translation>{count:,} vacías o ilegibles</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} in legends, details or title blocks</source>
   <translation>{count:,} en leyendas, detalles o cajetines</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} of text</source>
   <translation>{count:,} de texto</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} of 3D faces</source>
   <translation>{count:,} de caras 3D</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} of no length</source>
   <translation>{count:,} sin longitud</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} of a shape that its role cannot use</source>
   <translation>{count:,} con una forma que su función no admite</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{count:,} not part of this surface</source>
   <translation>{count:,} que no son parte de esta superficie</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{file} holds {entities}; read: {read:,}; left out: {reasons}.</source>
   <translation>{file} contiene {entities}; leídas: {read:,}; omitidas: {reasons}.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>entity</source>
   <translation>entidad</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>entities</source>
   <translation>entidades</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>none</source>
   <translation>ninguna</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/drawing.py" />
   <source>{file} has a legend, detail or title block away from the site, near {x}; {y}, so {objects} on {layers} got left out: if any is real, move the legend to a layout.</source>
   <translation>{file} tiene una leyenda, un detalle o un cajetín lejos del sitio, cerca de {x}; {y}, por lo que se omitieron {objects} en {layers}: si alguno es real, mueva la leyenda a una presentación.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf.py" />
   <source>{file} is damaged at or just after line {line:,}: export it again.</source>
   <translation>{file} está dañado en la línea {line:,} o justo después: vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf.py" />
   <source>{file} has nothing in model space: export the drawing itself, not a layout.</source>
   <translation>{file} no tiene nada en el espacio modelo: exporte el dibujo mismo, no una presentación.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf.py" />
   <source>{file} has {objects} of Civil 3D or another add-on that cannot be read, on {layers}: use EXPORTTOAUTOCAD or EXPLODE first, or export a surface as LandXML.</source>
   <translation>{file} tiene {objects} de Civil 3D o de otro complemento sin posibilidad de lectura, en {layers}: use primero EXPORTTOAUTOCAD o EXPLODE, o exporte una superficie como LandXML.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf.py" />
   <source>{file} refers to {names} without holding the linework: bind each external reference (XREF) before exporting, or import its own drawing too.</source>
   <translation>{file} hace referencia a {names} sin contener su dibujo: una cada referencia externa (XREF) al dibujo antes de exportar, o importe también el archivo de la referencia.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf.py" />
   <source>{file} has {objects} that cannot be read ({types}), on {layers}: explode or redraw what is needed as polylines.</source>
   <translation>{file} tiene {objects} sin posibilidad de lectura ({types}), en {layers}: descomponga lo necesario o vuelva a dibujarlo como polilíneas.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf_records.py" />
   <source>{file} cannot be opened: check its path, and that it is a file.</source>
   <translation>{file} no se puede abrir: compruebe su ruta y que sea un archivo.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf_records.py" />
   <source>{file} is a DWG, which cannot be read: export it as an ASCII DXF.</source>
   <translation>{file} es un DWG, que no se puede leer: expórtelo como DXF ASCII.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf_records.py" />
   <source>{file} is a binary DXF, which cannot be read: export it as an ASCII DXF.</source>
   <translation>{file} es un DXF binario, que no se puede leer: expórtelo como DXF ASCII.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf_records.py" />
   <source>{file} is larger than {most:,} MB: export only the layers that are needed.</source>
   <translation>{file} ocupa más de {most:,} MB: exporte solo las capas necesarias.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf_records.py" />
   <source>{file} ends before the drawing does: copy or export it again.</source>
   <translation>{file} termina antes que el dibujo: vuelva a copiarlo o exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/dxf_records.py" />
   <source>{file} is not a DXF drawing: export it from CAD as an ASCII DXF.</source>
   <translation>{file} no es un dibujo DXF: expórtelo desde CAD como DXF ASCII.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>{file} has 3D faces on {layers}, which were left out: import them as a surface.</source>
   <translation>{file} tiene caras 3D en {layers}, que se omitieron: impórtelas como superficie.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>{file} has controls on {layers} that are over {distance} from the site, and were kept: remove any that belong to a legend or a detail.</source>
   <translation>{file} tiene controles en {layers} a más de {distance} del sitio, que se conservaron: quite los que pertenezcan a una leyenda o a un detalle.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>{file} has {outlines} on '{layer}' with a gap of up to {gap}, which was closed: check the shape.</source>
   <translation>{file} tiene {outlines} en '{layer}' con un hueco de hasta {gap}, que se cerró: compruebe la forma.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>outline</source>
   <translation>contorno</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>outlines</source>
   <translation>contornos</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>{file} has linework on '{layer}' that does not close, with an end at {x}; {y}, and it was given no role: close it in CAD if it bounds an area.</source>
   <translation>{file} tiene un trazo en '{layer}' que no cierra, con un extremo en {x}; {y}, y no se le asignó función: ciérrelo en CAD si delimita un área.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/feature_tables.py" />
   <source>{file} has one outline inside another on '{layer}', and the inner one was counted in: if it is a hole, hatch the area around it.</source>
   <translation>{file} tiene un contorno dentro de otro en '{layer}', y el interior se contó como parte del área: si es un hueco, sombree el área que lo rodea.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/layer_roles.py" />
   <source>{ROLES} has '{entry}': write a layer and its role, as in LOD=disturbance.</source>
   <translation>{ROLES} tiene '{entry}': escriba una capa y su función, como en LOD=disturbance.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/layer_roles.py" />
   <source>{ROLES} has the unknown role '{code}': give one such as {example}, or none.</source>
   <translation>{ROLES} tiene la función desconocida '{code}': indique una como {example}, o none.</translation>
  </message>
  <message>
   <location filename="../core/importers/cad/layer_roles.py" />
   <source>{ROLES} has two roles for '{layer}': keep one.</source>
   <translation>{ROLES} tiene dos funciones para '{layer}': conserve una.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} lies outside the area of {crs}, so it may be on a local grid: check CRS, and see that it lines up with a map before adding other layers.</source>
   <translation>{file} queda fuera del área de {crs}, así que puede estar en un sistema local: compruebe CRS y que coincida con un mapa antes de añadir otras capas.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} has no coordinate system, and none of Wisconsin's puts its middle ({x}; {y}) in {place}: ask its author which it is in, and give that as CRS.</source>
   <translation>{file} no tiene sistema de coordenadas, y ninguno de los de Wisconsin ubica su centro ({x}; {y}) en el {place}: pregunte a su autor en cuál está e indíquelo en CRS.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>the state</source>
   <translation>estado</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} has no coordinate system: give {CRS}, which may be {systems}, to put it in {county} County.</source>
   <translation>{file} no tiene sistema de coordenadas: indique {CRS}, que puede ser {systems}, para que quede en el condado de {county}.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{system} for {county} County</source>
   <translation>{system} para el condado de {county}</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} has no coordinate system: give {CRS}, such as {systems}, or give {COUNTY} to see the systems that put it there.</source>
   <translation>{file} no tiene sistema de coordenadas: indique {CRS}, como {systems}, o indique {COUNTY} para ver los sistemas con los que queda en ese condado.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{layer} has coordinates that cannot be placed from its CRS: correct the CRS, or choose a transformation that is installed.</source>
   <translation>{layer} tiene coordenadas que no se pueden ubicar a partir de su SRC: corrija el SRC o elija una transformación que esté instalada.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} says that it is in {stated}, but it lies in the area of {crs} only if it is in {unit}: correct the drawing's unit, or give the system that it was drawn in as CRS.</source>
   <translation>{file} dice que está en {stated}, pero solo cae en el área de {crs} si está en {unit}: corrija la unidad del dibujo, o indique como CRS el sistema en que se dibujó.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} lies in the area of {crs} only if it is in {unit}, so it was converted from that unit: check CRS and a known length.</source>
   <translation>{file} solo cae en el área de {crs} si está en {unit}, por lo que se convirtió desde esa unidad: compruebe CRS y una longitud conocida.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} was converted from {unit} to the unit of {crs}: check a known length.</source>
   <translation>{file} se convirtió de {unit} a la unidad de {crs}: compruebe una longitud conocida.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} says that it is in {unit}, but it fits {crs} only in that system's own unit, which was used: check a known length.</source>
   <translation>{file} declara estar en {unit}, pero solo encaja en {crs} con la unidad propia de ese sistema, que fue la que se usó: compruebe una longitud conocida.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} says that it is in {unit}, as any new drawing does, but nothing confirms that, so the unit of {crs} was used: check a known length.</source>
   <translation>{file} dice que está en {unit}, como todo dibujo nuevo, pero nada lo confirma, por lo que se usó la unidad de {crs}: compruebe una longitud conocida.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} has coordinates that are not degrees, as those of {crs} are: give the projected system that it was drawn in as CRS.</source>
   <translation>{file} tiene coordenadas que no son grados, a diferencia de las de {crs}: indique en CRS el sistema proyectado en que se dibujó.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>{file} is in degrees of longitude and latitude, as CRS is.</source>
   <translation>{file} está en grados de longitud y latitud, igual que CRS.</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>inches</source>
   <translation>pulgadas</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>US survey feet</source>
   <translation>pies topográficos estadounidenses</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>yards</source>
   <translation>yardas</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>millimetres</source>
   <translation>milímetros</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>centimetres</source>
   <translation>centímetros</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>decimetres</source>
   <translation>decímetros</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>metres</source>
   <translation>metros</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>kilometres</source>
   <translation>kilómetros</translation>
  </message>
  <message>
   <location filename="../core/importers/coordinate_systems.py" />
   <source>feet</source>
   <translation>pies</translation>
  </message>
  <message>
   <location filename="../core/importers/dem_file.py" />
   <source>{dem} is not georeferenced: export it again as a GeoTIFF.</source>
   <translation>{dem} no tiene georreferenciación: vuelva a exportar el archivo como GeoTIFF.</translation>
  </message>
  <message>
   <location filename="../core/importers/dem_file.py" />
   <source>{dem} holds {values} as an undeclared nodata value; those cells were treated as missing.</source>
   <translation>{dem} contiene {values} como valor sin datos no declarado; esas celdas se trataron como vacías.</translation>
  </message>
  <message>
   <location filename="../core/importers/dem_file.py" />
   <source>{dem} is a picture, such as a hillshade or a photo, not elevations: choose the elevation raster.</source>
   <translation>{dem} es una imagen, como un sombreado o una foto, y no contiene cotas: elija el ráster de elevaciones.</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>area</source>
   <translation>área</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>areas</source>
   <translation>áreas</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>line</source>
   <translation>línea</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>lines</source>
   <translation>líneas</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>point</source>
   <translation>punto</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>points</source>
   <translation>puntos</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>{file} has {shapes} on '{layer}' that cannot serve as '{role}', and got no role: redraw any that should count.</source>
   <translation>{file} tiene en '{layer}' formas que no sirven como '{role}' ({shapes}) y quedaron sin función: vuelva a dibujar las que deban contar.</translation>
  </message>
  <message>
   <location filename="../core/importers/feature_rows.py" />
   <source>{file} has {count:,} areas on '{layer}', which together became the site: if some are the neighbours' lots, remove those.</source>
   <translation>{file} tiene {count:,} áreas en '{layer}', que juntas pasaron a ser el sitio: si algunas son lotes vecinos, quítelas.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>polygons</source>
   <translation>polígonos</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} holds no usable {shapes}: choose a layer that does.</source>
   <translation>{layer} no contiene {shapes} utilizables: elija una capa que sí tenga.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has {features} of no usable shape, left out here ({names}): redraw any that count as {shapes}.</source>
   <translation>{layer} tiene {features} sin una forma utilizable, que aquí se omiten ({names}): vuelva a dibujar como {shapes} los que cuenten.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has {features} with no geometry, left out here ({names}): draw or delete each.</source>
   <translation>{layer} tiene {features} sin geometría, que aquí se omiten ({names}): dibuje o elimine cada uno.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>The {features} are incomplete, since something that may be one of them was left out: mend it, or give it its role, and give the layers again.</source>
   <translation>La información de {features} está incompleta, ya que se omitió algo que puede formar parte de ella: corríjalo, o asígnele su función, y dé las capas de nuevo.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has a line that does not close: close it, or draw a polygon.</source>
   <translation>{layer} tiene una línea que no cierra: ciérrela o dibuje un polígono.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>ring {number}</source>
   <translation>anillo {number}</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>feature {id}</source>
   <translation>objeto {id}</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has {features} to be removed, left out as no armor for the finished ground: change the status of any that stays.</source>
   <translation>{layer} tiene {features} por retirar, que no cuentan como revestimiento del terreno terminado: cambie el estado de lo que permanezca.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has {features} that may be lakes, streams or wetlands, counted here as ditches: give it as {HYDROGRAPHY} too.</source>
   <translation>{layer} tiene posibles lagos, arroyos o humedales ({features}), que aquí se cuentan como cunetas: proporcione la capa también como {HYDROGRAPHY}.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has {features} with the status proposed, counted here as existing: give any that this job lays as {UTILITIES}.</source>
   <translation>{layer} tiene {features} con el estado proposed, que aquí cuentan como existentes: indique como {UTILITIES} los que instale esta obra.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has {polygons}, repaired for this run: check the outline.</source>
   <translation>{layer} tiene {polygons}; la geometría se reparó para esta ejecución: compruebe el contorno.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>invalid polygon</source>
   <translation>polígono no válido</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>invalid polygons</source>
   <translation>polígonos no válidos</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has one outline inside another, and the inner one was counted in: if it is a hole, draw a polygon with a hole.</source>
   <translation>{layer} tiene un contorno dentro de otro, y el interior se contó como parte del área: si es un hueco, dibuje un polígono con un hueco.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has the method '{method}', which was counted as open cut: write open_cut, plowed or bored.</source>
   <translation>{layer} tiene el método '{method}', que se contó como zanja abierta: escriba open_cut, plowed o bored.</translation>
  </message>
  <message>
   <location filename="../core/importers/features.py" />
   <source>{layer} has a {column} that is not clear, '{text}': {remedy} in a field of that name.</source>
   <translation>{layer} tiene un valor de {column} que no está claro, '{text}': {remedy} en un campo con ese nombre.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>export it as an ASCII DXF, and its surfaces as LandXML</source>
   <translation>expórtelo como DXF ASCII, y sus superficies como LandXML</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>ask the designer for the drawing as DXF, and for its surfaces as LandXML</source>
   <translation>pida al diseñador el dibujo como DXF, y sus superficies como LandXML</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a DWG</source>
   <translation>un DWG</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a PDF</source>
   <translation>un PDF</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a DWF plot</source>
   <translation>un trazado DWF</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a building model</source>
   <translation>un modelo de edificio</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a design program's own file</source>
   <translation>un archivo propio de un programa de diseño</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>an archive other than a zip</source>
   <translation>un archivo comprimido que no es un zip</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>unpack it, and choose the folder</source>
   <translation>descomprímalo y elija la carpeta</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a document</source>
   <translation>un documento</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>give the drawings, surfaces and layers themselves</source>
   <translation>dé los propios dibujos, superficies y capas</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a picture</source>
   <translation>una imagen</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>if it is a map, add it to the project, and save it as a GeoTIFF</source>
   <translation>si es un mapa, añádalo al proyecto y guárdelo como GeoTIFF</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a map project or a layer's settings</source>
   <translation>un proyecto de mapa o los ajustes de una capa</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>give the data that it shows, as a GeoPackage or shapefiles</source>
   <translation>dé los datos que muestra, como GeoPackage o shapefiles</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>an Access database</source>
   <translation>una base de datos de Access</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>export it as a file geodatabase or a GeoPackage</source>
   <translation>expórtela como geodatabase de archivos o GeoPackage</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a VRT that points to other files</source>
   <translation>un VRT que apunta a otros archivos</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>give those files, or add it to the project if you trust it</source>
   <translation>dé esos archivos, o añádalo al proyecto si confía en él</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>{file} holds more than the limit of {limit:,} MB: export only the part that the site needs.</source>
   <translation>{file} supera el límite de {limit:,} MB: exporte solo la parte que el sitio necesita.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>The file '{name}' ends in blanks, as a copy does that was stopped partway: get or export it again.</source>
   <translation>El archivo '{name}' termina en blanco, como una copia que se detuvo a medias: obténgalo o expórtelo de nuevo.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>{file} is damaged or incomplete: get or export the file again.</source>
   <translation>{file} está dañado o incompleto: obtenga o exporte el archivo de nuevo.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>{dem} cannot be read ({cause}): get or export the file again.</source>
   <translation>{dem} no se puede leer ({cause}): vuelva a obtener o exportar el archivo.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>{file} is empty: save or export it again.</source>
   <translation>{file} está vacío: vuelva a guardarlo o exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>{file} cannot be read ({reason}): check that it is there, and that no other program has it open.</source>
   <translation>{file} no se puede leer ({reason}): compruebe que existe y que ningún otro programa lo tiene abierto.</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>a MicroStation V8 drawing (DGN)</source>
   <translation>un dibujo de MicroStation V8 (DGN)</translation>
  </message>
  <message>
   <location filename="../core/importers/files.py" />
   <source>{file} is {kind}, which cannot be read: {remedy}.</source>
   <translation>{file} es {kind}, que no se puede leer: {remedy}.</translation>
  </message>
  <message>
   <location filename="../core/importers/geopackage_screening.py" />
   <source>{plan} has a CRS that may name a file or a URL, so it was not opened: have it made again in a standard CRS, or in one that names its grids without a folder.</source>
   <translation>{plan} tiene un SRC que puede nombrar un archivo o una URL, así que no se abrió: pida que se cree de nuevo en un SRC estándar, o en uno que nombre sus cuadrículas sin carpeta.</translation>
  </message>
  <message>
   <location filename="../core/importers/geopackage_screening.py" />
   <source>{plan} names another file for a raster's overviews, so it was not opened: have OVERVIEW_FILE removed from its metadata.</source>
   <translation>{plan} nombra otro archivo para las vistas generales de un ráster, así que no se abrió: pida que se quite OVERVIEW_FILE de sus metadatos.</translation>
  </message>
  <message>
   <location filename="../core/importers/geopackage_screening.py" />
   <source>{plan} has the virtual table '{name}', which may read other files, so it was not opened: have that table removed.</source>
   <translation>{plan} tiene la tabla virtual '{name}', que puede leer otros archivos, así que no se abrió: pida que se quite esa tabla.</translation>
  </message>
  <message>
   <location filename="../core/importers/geopackage_screening.py" />
   <source>{plan} computes '{name}' by a view or a formula, which may read other files, so it was not opened: have that saved as a plain table.</source>
   <translation>{plan} calcula '{name}' mediante una vista o una fórmula, que puede leer otros archivos, así que no se abrió: pida que se guarde como tabla simple.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/parcels_and_pipes.py" />
   <source>{file} has no whole shape for {names}, left out here: export it again with every course and structure.</source>
   <translation>{file} no tiene una forma completa para {names}, que aquí se omite: expórtelo de nuevo con todos los tramos y estructuras.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/parcels_and_pipes.py" />
   <source>{file} has structures that are no storm inlets, left out here: {names}.</source>
   <translation>{file} tiene estructuras que no son sumideros pluviales, que aquí se omiten: {names}.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>survey points</source>
   <translation>puntos topográficos</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>survey observations</source>
   <translation>observaciones topográficas</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>alignments</source>
   <translation>alineamientos</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>parcels</source>
   <translation>parcelas</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>plan features</source>
   <translation>elementos de planta</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>pipe networks</source>
   <translation>redes de tuberías</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>roadways</source>
   <translation>calzadas</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>a grade model</source>
   <translation>un modelo de rasantes</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>boundaries</source>
   <translation>contornos</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>points in other files</source>
   <translation>puntos de otros archivos</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>retaining walls</source>
   <translation>muros de contención</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has a point without a number for its id, at line {line}: export it again.</source>
   <translation>{file} tiene un punto cuyo identificador no es un número, en la línea {line}: vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has '{text}' for point {id:.0f}, at line {line}, which is not a northing, an easting and an elevation: mend that point and export it again.</source>
   <translation>{file} tiene '{text}' para el punto {id:.0f}, en la línea {line}, lo que no es una coordenada norte, una coordenada este y una cota: corrija ese punto y vuelva a exportar el archivo.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has '{text}' for a face, at line {line}, which is not the ids of three or four points: export it again.</source>
   <translation>{file} tiene '{text}' para una cara, en la línea {line}, lo que no corresponde a los identificadores de tres o cuatro puntos: vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has a face at line {line} that names point {id:.15g}, which the surface lacks: export it again.</source>
   <translation>{file} tiene en la línea {line} una cara que nombra el punto {id:.15g}, que falta en la superficie: vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has two different points with the id {id:.15g} in one surface: export it again.</source>
   <translation>{file} tiene dos puntos distintos con el identificador {id:.15g} en una misma superficie: vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>points or lines without elevations</source>
   <translation>puntos o líneas sin cotas</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has a list of points at line {line} that lacks a coordinate or an elevation: export it again, with the surface's faces.</source>
   <translation>{file} tiene en la línea {line} una lista de puntos a la que le falta una coordenada o una cota: vuelva a exportarlo, con las caras de la superficie.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/surfaces.py" />
   <source>{file} has more than the limit of {limit:,} surfaces: export only the one that is needed.</source>
   <translation>{file} supera el límite de {limit:,} superficies: exporte solo la necesaria.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/xml_stream.py" />
   <source>{file} is cut off or damaged at line {line}: export it again.</source>
   <translation>{file} está truncado o dañado en la línea {line}: vuelva a exportarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/xml_stream.py" />
   <source>{file} declares XML entities, which can name other files, so it was not read: export it again from the design program.</source>
   <translation>{file} declara entidades XML, que pueden nombrar otros archivos, así que no se leyó: vuelva a exportarlo desde el programa de diseño.</translation>
  </message>
  <message>
   <location filename="../core/importers/landxml/xml_stream.py" />
   <source>{file} is not {kind}: export it as {kind} from the design program.</source>
   <translation>{file} no es {kind}: expórtelo como {kind} desde el programa de diseño.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/download.py" />
   <source>{file} does not exist: check its path.</source>
   <translation>{file} no existe: compruebe su ruta.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/download.py" />
   <source>{file} has the soil tables but not the map, spatial/soilmu_a_*.shp: download it again from Web Soil Survey, with its spatial data.</source>
   <translation>{file} tiene las tablas de suelos pero no el mapa, spatial/soilmu_a_*.shp: repita la descarga de Web Soil Survey, con sus datos espaciales.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/download.py" />
   <source>{file} holds {count} soil maps, such as {maps}: choose one of them.</source>
   <translation>{file} contiene {count} mapas de suelos, como {maps}: elija uno de ellos.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/download.py" />
   <source>{file} has the soil map but lacks {tables} in its folder 'tabular': download it again from Web Soil Survey, with its tabular data.</source>
   <translation>{file} tiene el mapa de suelos, pero su carpeta 'tabular' no contiene {tables}: repita la descarga de Web Soil Survey, con sus datos tabulares.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/download.py" />
   <source>{file} is not a soil survey: choose the zip from Web Soil Survey's tab 'Download Soils Data', or its folder, which holds 'spatial' and 'tabular'.</source>
   <translation>{file} no es un estudio de suelos: elija el zip de la pestaña 'Download Soils Data' de Web Soil Survey, o su carpeta, que contiene 'spatial' y 'tabular'.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>Reading the soil survey</source>
   <translation>Leyendo el estudio de suelos</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>{file} has tables that are not of its polygons: unzip the download again, into an empty folder.</source>
   <translation>{file} tiene tablas que no corresponden a sus polígonos: vuelva a descomprimir la descarga, en una carpeta vacía.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>A map unit has the K factors and textures of its largest soil, and the hydrologic group that covers most of it.</source>
   <translation>Una unidad cartográfica tiene los factores K y las texturas de su suelo más extenso, y el grupo hidrológico que cubre la mayor parte de ella.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>Urban land, rock or water is the largest part of {units}, and the largest soil stands for the whole.</source>
   <translation>El terreno urbano, la roca o el agua es la mayor parte de {units}, y el suelo más extenso representa al conjunto.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>{file} has no K factor for {units}: where work lies on one, take it from a boring or from the soil beside it.</source>
   <translation>{file} no tiene factor K para {units}: donde la obra ocupe una de esas unidades, tómelo de un sondeo o del suelo contiguo.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>{file} has no hydrologic group for {units}: where runoff comes from one, take it from a boring or from the soil beside it.</source>
   <translation>{file} no tiene grupo hidrológico para {units}: donde la escorrentía venga de una de esas unidades, tómelo de un sondeo o del suelo contiguo.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/survey.py" />
   <source>not in the tables</source>
   <translation>no figura en las tablas</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} is damaged: download it again.</source>
   <translation>{file} está dañado: descárguelo de nuevo.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has a soil map that lacks its {endings} file: download it again.</source>
   <translation>{file} tiene un mapa de suelos al que le falta su archivo {endings}: repita la descarga.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has a soil map that is damaged: download it again.</source>
   <translation>{file} tiene un mapa de suelos dañado: repita la descarga.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has no soil polygons: download it again, for an area that has been mapped.</source>
   <translation>{file} no tiene polígonos de suelo: repita la descarga, para un área que esté cartografiada.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has {polygons} with no shape, left out here: check the map for gaps.</source>
   <translation>{file} tiene {polygons} sin geometría, que aquí no se tienen en cuenta: compruebe si el mapa tiene huecos.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has over {most} soil polygons: download a smaller area.</source>
   <translation>{file} tiene más de {most} polígonos de suelo: descargue un área menor.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has a soil map without the fields MUKEY and MUSYM: download it again.</source>
   <translation>{file} tiene un mapa de suelos sin los campos MUKEY y MUSYM: repita la descarga.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has a soil map that lacks its .prj file: download it again.</source>
   <translation>{file} tiene un mapa de suelos al que le falta su archivo .prj: repita la descarga.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} names no CRS, and is in WGS 84 like every download.</source>
   <translation>{file} no indica ningún SRC, y está en WGS 84 como todas las descargas.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has a table, {table}, with '{text}' as a {column}: download it again, and leave its tables as they come.</source>
   <translation>{file} tiene una tabla, {table}, con '{text}' como {column}: descárguelo de nuevo y deje sus tablas tal como llegan.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} is a soil survey that lacks {names}: export it again with all its tables, or choose the zip from Web Soil Survey.</source>
   <translation>{file} es un estudio de suelos al que le falta {names}: expórtelo de nuevo con todas sus tablas, o elija el zip de Web Soil Survey.</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{count} fields, not {width}</source>
   <translation>{count} campos en lugar de {width}</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>'{text}' as its {column}</source>
   <translation>'{text}' en su columna {column}</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>text that cannot be read</source>
   <translation>texto que no se puede leer</translation>
  </message>
  <message>
   <location filename="../core/importers/soils/tables.py" />
   <source>{file} has a table, {table}, whose line {line} has {cause}: download it again, and leave its tables as they come.</source>
   <translation>{file} tiene una tabla, {table}, cuya línea {line} tiene {cause}: repita la descarga y deje sus tablas tal como llegan.</translation>
  </message>
  <message>
   <location filename="../core/importers/storm_pipe_status.py" />
   <source>These storm pipes have no status, and are new since they lie in the work: {names}.</source>
   <translation>Estas tuberías pluviales no tienen estado, y son nuevas porque están dentro de la obra: {names}.</translation>
  </message>
  <message>
   <location filename="../core/importers/storm_pipe_status.py" />
   <source>Storm pipes off the site that have no status are there already.</source>
   <translation>Las tuberías pluviales fuera del sitio que no tienen estado ya existen.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>Checking the faces</source>
   <translation>Verificando las caras</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>Triangulating</source>
   <translation>Triangulando</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>likely blunder</source>
   <translation>probable error grosero</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>likely blunders</source>
   <translation>probables errores groseros</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has {blunders}, kept as {KEEP_BLUNDERS} asks: {points}.</source>
   <translation>{file} tiene {blunders}, y se conserva todo, como pide {KEEP_BLUNDERS}: {points}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has {blunders}, left out unless {KEEP_BLUNDERS} is set: {points}.</source>
   <translation>{file} tiene {blunders}; lo siguiente se omite salvo que se active {KEEP_BLUNDERS}: {points}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>point {point} differs by {off} from point {other} at the same place</source>
   <translation>el punto {point} difiere en {off} del punto {other}, que está en el mismo lugar</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>point {point} is {off} away from the rest</source>
   <translation>el punto {point} está a {off} de los demás</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>point {point} is {off} above its neighbours</source>
   <translation>el punto {point} está {off} por encima de sus vecinos</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>point {point} is {off} below its neighbours</source>
   <translation>el punto {point} está {off} por debajo de sus vecinos</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has {things} at elevation 0, far from the rest of '{name}', and what is at 0 was left out: give it its elevation if it belongs to the surface.</source>
   <translation>{file} tiene {things} en la cota 0, lejos del resto de '{name}', y lo que está en 0 se omitió: asígnele su cota si pertenece a la superficie.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>the {elevation} contour at {place} is {off} above its neighbours</source>
   <translation>la curva de nivel de {elevation} en {place} está {off} por encima de sus vecinas</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>the {elevation} contour at {place} is {off} below its neighbours</source>
   <translation>la curva de nivel de {elevation} en {place} está {off} por debajo de sus vecinas</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has lines that cross over {limit:,} times in '{name}': choose the contours or breaklines of one surface.</source>
   <translation>{file} tiene líneas que se cruzan más de {limit:,} veces en '{name}': elija las curvas de nivel o las líneas de quiebre de una sola superficie.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has no triangle left once edges over {length} are peeled off: raise {MAX_EDGE_FT}.</source>
   <translation>{file} se queda sin triángulos al eliminar las aristas de más de {length}: aumente {MAX_EDGE_FT}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has nothing in '{name}' that covers any ground, as it lies along one line: choose a surface of three or more points that spread out.</source>
   <translation>{file} no tiene nada en '{name}' que cubra terreno, ya que todo está sobre una misma línea: elija una superficie de tres o más puntos no alineados.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has two elevations at {places} where lines cross or points repeat, up to {gap} apart at {place}, and one of each was used: check that it holds one surface, and offset the two lines of a wall.</source>
   <translation>{file} tiene dos cotas en {places} donde se cruzan líneas o se repiten puntos, con una diferencia de hasta {gap} en {place}, y se usó una de cada par: compruebe que contiene una sola superficie, y separe en planta las dos líneas de un muro.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>place</source>
   <translation>lugar</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>places</source>
   <translation>lugares</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has lines so close together that the triangles cut across them at {places}, such as {place}: check the surface there.</source>
   <translation>{file} tiene líneas tan juntas que los triángulos las atraviesan en {places}, como {place}: compruebe la superficie allí.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has no closed line around all of its data, so the surface reaches straight across from each outermost point to the next.</source>
   <translation>{file} no tiene una línea cerrada alrededor de todos sus datos, así que la superficie se extiende en línea recta de cada punto exterior al siguiente.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has gaps at its edge, where triangles over {length} long make up {area} of ground ({share} of the surface): set {MAX_EDGE_FT} to peel them off.</source>
   <translation>{file} tiene huecos en su borde, donde los triángulos de más de {length} de largo suman {area} de terreno (el {share} de la superficie): indique {MAX_EDGE_FT} para eliminarlos.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has {faces} with a corner at elevation 0, far from the rest of '{name}': correct the surface, since they will be measured as they are.</source>
   <translation>{file} tiene {faces} con un vértice en la cota 0, lejos del resto de '{name}': corrija la superficie, ya que se medirá tal como está.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has faces of '{name}' that overlap on about {area}, where the highest counts: if they are two surfaces, export each by itself or on its own layer.</source>
   <translation>{file} tiene caras de '{name}' que se superponen en cerca de {area}, donde cuenta la más alta: si son dos superficies, exporte cada una por separado o en su propia capa.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>contours</source>
   <translation>curvas de nivel</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>two intervals</source>
   <translation>dos intervalos</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>foot</source>
   <translation>pie</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>metre</source>
   <translation>metro</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>contours {interval} {unit} apart</source>
   <translation>curvas de nivel cada {interval} {unit}</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/build.py" />
   <source>{file} has '{name}' made from {contours}, which will under-read slopes and volumes, since banks lower than about {rise} and the part of each bank beyond its last contour are missed or flattened, and {share} of its area is flat triangles: use the design's own triangles or breaklines where there are any.</source>
   <translation>{file} tiene la superficie '{name}' hecha con {contours}, lo que subestimará las pendientes y los volúmenes, ya que los taludes de menos de {rise} de altura, aproximadamente, y la parte de cada talud más allá de su última curva se pierden o se aplanan, y el {share} de su área son triángulos horizontales: use los triángulos o las líneas de quiebre del propio diseño, si los hay.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>a MicroStation drawing (DGN)</source>
   <translation>un dibujo de MicroStation (DGN)</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} is a GIS layer already, not LandXML, DXF or points: add it to the project, and give it as a DEM or as contours.</source>
   <translation>{file} ya es una capa SIG, no LandXML, DXF ni puntos: añádala al proyecto y proporciónela como MDE o como curvas de nivel.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} holds no surface: export it again with the surface ticked.</source>
   <translation>{file} no contiene ninguna superficie: vuelva a exportarlo con la superficie marcada.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} holds no surface, only {contents}: export it again with the surface ticked, as points and faces.</source>
   <translation>{file} no contiene ninguna superficie, solo {contents}: vuelva a exportarlo con la superficie marcada, como puntos y caras.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} has no field '{name}': give {HEIGHT_FIELD} as {fields}.</source>
   <translation>{file} no tiene el campo '{name}': indique {fields} en {HEIGHT_FIELD}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} has {lines} with no elevation in '{field}', left out here: fill in any that belong to the surface.</source>
   <translation>{file} tiene {lines} sin cota en '{field}', que aquí no se tienen en cuenta: complete las que pertenezcan a la superficie.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} has no faces for '{name}', so it was triangulated here, and may differ from the design: export it with its points and faces.</source>
   <translation>{file} no tiene caras para '{name}', así que la superficie se trianguló aquí y puede diferir del diseño: expórtela con sus puntos y caras.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} builds '{name}' from {sources} too, which were not used: export it with its points and faces.</source>
   <translation>{file} construye '{name}' también con {sources}, que no se usaron: exporte la superficie con sus puntos y caras.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} holds no surface, only {lines} at elevation 0 and {others}: export 3D faces, 3D polylines or contours with their elevations, or the surface as LandXML.</source>
   <translation>{file} no contiene ninguna superficie, solo {lines} en la cota 0 y {others}: exporte caras 3D, polilíneas 3D o curvas de nivel con sus cotas, o la superficie como LandXML.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>other object</source>
   <translation>objeto de otro tipo</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>other objects</source>
   <translation>objetos de otro tipo</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} has more than one set of elevations, and they differ: give {HEIGHT_FIELD} as {fields}.</source>
   <translation>{file} tiene más de un conjunto de cotas, y difieren: indique {fields} en {HEIGHT_FIELD}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>'$z' for the Z values</source>
   <translation>'$z' para los valores Z</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/find_surfaces.py" />
   <source>{file} has no elevations in its Z values or in a field named for them: give {HEIGHT_FIELD} as the one that holds them, out of {fields}.</source>
   <translation>{file} no tiene cotas en sus valores Z ni en un campo con nombre de cota: indique en {HEIGHT_FIELD} el que las contiene, ya sea {fields}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/georeferencing.py" />
   <source>{file} says that it is in {stated}, but its coordinates were taken to be in {given}, not reprojected: leave CRS empty unless the file is wrong.</source>
   <translation>{file} declara estar en {stated}, pero sus coordenadas se interpretaron en {given}, sin reproyectar: deje CRS vacío, salvo que el archivo esté equivocado.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/georeferencing.py" />
   <source>{file} fits {crs} only with each easting before its northing, so it was read that way instead: set {POINT_ORDER} to confirm it.</source>
   <translation>{file} solo encaja en {crs} con la coordenada este antes de la norte, así que se leyó de ese modo: indique {POINT_ORDER} para confirmarlo.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/georeferencing.py" />
   <source>{file} has its elevations in {unit}, as its coordinates are.</source>
   <translation>{file} tiene sus cotas en {unit}, igual que sus coordenadas.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/georeferencing.py" />
   <source>{file} has its elevations in the same unit as its coordinates.</source>
   <translation>{file} tiene sus cotas en la misma unidad que sus coordenadas.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/gridded_dem.py" />
   <source>{CELL_FT} of {size} would make more than the limit of {limit:,} cells: raise it, or leave it empty.</source>
   <translation>Un {CELL_FT} de {size} superaría el límite de {limit:,} celdas: auméntelo o déjelo vacío.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/gridded_dem.py" />
   <source>The surface is so wide that its DEM has cells of {size} ft, which blur narrow banks: measure on the TIN, or set {CELL_FT}.</source>
   <translation>La superficie es tan extensa que su MDE tiene celdas de {size} pies, que difuminan los taludes angostos: mida sobre el TIN o indique {CELL_FT}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/gridded_dem.py" />
   <source>Cells of {size} ft suit the DEM ({CELL_FT}).</source>
   <translation>Las celdas de {size} pies son adecuadas para el MDE ({CELL_FT}).</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/gridded_dem.py" />
   <source>The surface is narrower than a cell of its DEM: give a smaller {CELL_FT}.</source>
   <translation>La superficie es más angosta que una celda de su MDE: indique un {CELL_FT} menor.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>Gridding the ground points</source>
   <translation>Pasando los puntos de terreno a una malla</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} has too few ground points to make a surface: use a denser cloud, or the county's bare-earth DEM.</source>
   <translation>{file} tiene muy pocos puntos de terreno para crear una superficie: use una nube más densa, o el MDE de terreno desnudo del condado.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} is a point cloud that is damaged or cut short: get it again.</source>
   <translation>{file} es una nube de puntos dañada o incompleta: obténgala de nuevo.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>The TIN of so large a point cloud joins only every {step} cells of its DEM: measure on the DEM.</source>
   <translation>El TIN de una nube de puntos tan grande une solo una de cada {step} celdas de su MDE: mida sobre el MDE.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} gave {count:,} ground points, on cells of {size} ft.</source>
   <translation>{file} dio {count:,} puntos de terreno, en celdas de {size} ft.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} is too large for {CELL_FT}, so its DEM has cells of {size} ft: give a smaller {EXTENT}.</source>
   <translation>{file} es demasiado grande para {CELL_FT}, por lo que su MDE tiene celdas de {size} ft: dé un {EXTENT} menor.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} has no ground points on {area}, as under buildings and water, where the ground is taken to run straight across.</source>
   <translation>{file} no tiene puntos de terreno en {area}, como bajo edificios y agua, donde se supone que el terreno sigue recto de un lado al otro.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} has no ground points on {area} at its edge or in wide gaps, which is left empty: add the missing tiles if the site or its runoff lies there.</source>
   <translation>{file} no tiene puntos de terreno en {area} en su borde o en huecos anchos, que se deja vacío: añada las teselas que faltan si el sitio o su escorrentía están ahí.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/point_cloud.py" />
   <source>{file} spreads over too much ground for one DEM with cells of up to {size} ft: crop it to the site with {EXTENT} in 'Import a surface'.</source>
   <translation>{file} abarca demasiado terreno para un solo MDE con celdas de hasta {size} ft: recórtelo al sitio con {EXTENT} en 'Importar una superficie'.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>contour</source>
   <translation>curva de nivel</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>3D line</source>
   <translation>línea 3D</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>3D lines</source>
   <translation>líneas 3D</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>{file} holds {count:,} surfaces: give {SURFACE} as {names}.</source>
   <translation>{file} contiene {count:,} superficies: indique {names} en {SURFACE}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>{file} has no surface named '{name}': give {SURFACE} as {names}.</source>
   <translation>{file} no tiene ninguna superficie llamada '{name}': indique {names} en {SURFACE}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>{file} has more than the limit of {limit:,} faces: export one surface, cropped to the site.</source>
   <translation>{file} supera el límite de {limit:,} caras: exporte una sola superficie, recortada al sitio.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/source_surface.py" />
   <source>{file} has more than the limit of {limit:,} points to triangulate: crop it to the site, or export its triangles as LandXML.</source>
   <translation>{file} supera el límite de {limit:,} puntos por triangular: recorte la superficie al sitio o exporte sus triángulos como LandXML.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>point, northing, easting, elevation, description</source>
   <translation>punto, norte, este, cota, descripción</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>point, easting, northing, elevation, description</source>
   <translation>punto, este, norte, cota, descripción</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>northing, easting, elevation</source>
   <translation>norte, este, cota</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>easting, northing, elevation</source>
   <translation>este, norte, cota</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} has places but no elevations, so it is no ground: if they mark something such as a wetland, add it to QGIS as delimited text, draw the outline through the points, and give that layer.</source>
   <translation>{file} tiene posiciones pero no cotas, por lo que no es un terreno: si marcan algo como un humedal, añádalo a QGIS como texto delimitado, dibuje el contorno por los puntos y dé esa capa.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} has no line with a northing, an easting and an elevation: export the points as PNEZD, or check the order of the columns.</source>
   <translation>{file} no tiene ninguna línea con coordenada norte, coordenada este y cota: exporte los puntos como PNEZD o compruebe el orden de las columnas.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>on line {number}</source>
   <translation>de la línea {number}</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} has no header, so its columns are taken as {order}.</source>
   <translation>{file} no tiene encabezado, así que sus columnas se interpretan como {order}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} has no column headed 'elevation', so the one after the coordinates is taken as the elevation.</source>
   <translation>{file} no tiene una columna con el encabezado 'elevation', así que la que sigue a las coordenadas se toma como cota.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{line} is a header that differs from the order chosen ({order}), and the header was followed.</source>
   <translation>{line} es un encabezado que difiere del orden elegido ({order}), y se siguió el encabezado.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} seems to have commas within its numbers as well as between them: save it with decimal points and no thousands separators, or add a header.</source>
   <translation>{file} parece tener comas tanto dentro de los números como entre ellos: guárdelo con punto decimal y sin separadores de miles, o añada un encabezado.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} starts each line with a point's number, which does not fit the order chosen ({order}): choose one that starts with the point.</source>
   <translation>{file} empieza cada línea con un número de punto, lo que no corresponde al orden elegido ({order}): elija uno que empiece por el punto.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} is no survey, since most of its lines are not points, such as '{text}': if it holds some, head their columns 'northing', 'easting' and 'elevation'.</source>
   <translation>{file} no es un levantamiento, ya que la mayoría de sus líneas no son puntos, como '{text}': si contiene algunos, encabece sus columnas con 'northing', 'easting' y 'elevation'.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} is no survey, since its columns are of other things, as in '{text}': if it holds points, head their columns 'northing', 'easting' and 'elevation'.</source>
   <translation>{file} no es un levantamiento, ya que sus columnas son de otras cosas, como en '{text}': si contiene puntos, encabece sus columnas con 'northing', 'easting' y 'elevation'.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} is an ESRI ASCII grid, which is a raster already: give it as the DEM, without importing it.</source>
   <translation>{file} es una cuadrícula ASCII de ESRI, que ya es un ráster: proporciónela como MDE, sin importarla.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} has lines that are no points, which were left out: {lines}. The first reads '{text}'.</source>
   <translation>{file} tiene líneas que no son puntos, y se omitieron: {lines}. La primera dice '{text}'.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>{file} has points with no elevation, or with a placeholder such as 0 or -99999, which were left out: {lines}.</source>
   <translation>{file} tiene puntos sin cota, o con un valor de relleno como 0 o -99999, que se omitieron: {lines}.</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>line {number}</source>
   <translation>línea {number}</translation>
  </message>
  <message>
   <location filename="../core/importers/surfaces/survey_points.py" />
   <source>lines {numbers}</source>
   <translation>líneas {numbers}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>write a plain number, as in 12.5</source>
   <translation>escriba solo un número, como 12.5</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>write a date as 2027-04-30</source>
   <translation>escriba una fecha como 2027-04-30</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has '{text}' under '{heading}': {remedy}.</source>
   <translation>{line} tiene '{text}' en la columna '{heading}': {remedy}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has headings with no rows below: add them.</source>
   <translation>{line} tiene encabezados sin filas debajo: añádalas.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>number {place}</source>
   <translation>la número {place}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has a filled column, {column}, that the plugin does not know: head it {names} if it is one of those, or 'notes' to have it passed over.</source>
   <translation>{line} tiene una columna con datos, {column}, que el complemento no conoce: póngale el encabezado {names} si es una de esas, o 'notes' para que se pase por alto.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{table} has columns that are not needed, and were not read: {columns}.</source>
   <translation>{table} tiene columnas que no se necesitan y que no se leyeron: {columns}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{table} has more than one sheet that could be meant, and only '{name}' was read. To use another, move it to the front.</source>
   <translation>{table} tiene más de una hoja que podría ser la buscada, y solo se leyó '{name}'. Para usar otra, muévala al principio.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has the headings '{first}' and '{second}', either of which could be meant: remove or rename one.</source>
   <translation>{line} tiene los encabezados '{first}' y '{second}', y cualquiera de los dos podría ser el buscado: quite uno o cámbiele el nombre.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has the column '{heading}', which is not what '{name}' means here: give {holds}, under the heading '{name}'.</source>
   <translation>{line} tiene la columna '{heading}', que no es lo que '{name}' significa aquí: indique {holds}, bajo el encabezado '{name}'.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{table} has no column headed {missing}: put a row above the values that names {names}.</source>
   <translation>{table} no tiene ninguna columna con el encabezado {missing}: ponga sobre los valores una fila que nombre {names}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has more values than there are headings, ending in '{text}': put quotation marks around any value that holds a comma or a space.</source>
   <translation>{line} tiene más valores que encabezados, y termina en '{text}': ponga entre comillas todo valor que contenga una coma o un espacio.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/columns.py" />
   <source>{line} has fewer values than there are headings, and spaces do not show which is missing: fill it in, or save the table as CSV.</source>
   <translation>{line} tiene menos valores que encabezados, y los espacios no indican cuál falta: complételo o guarde la tabla como CSV.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>{table} has rows that only head or sum up those below them: {names}.</source>
   <translation>{table} tiene filas que solo encabezan o resumen las siguientes: {names}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>{table} has no column headed 'ends' or 'duration': add one.</source>
   <translation>{table} no tiene ninguna columna con el encabezado 'ends' o 'duration': añada una.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>The schedule's durations are in working days, Monday to Friday.</source>
   <translation>Las duraciones del cronograma están en días laborables, de lunes a viernes.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>write it as 5 days or 2 weeks</source>
   <translation>escríbala como 5 days o 2 weeks</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>{line} has '{name}', which was taken only as {activity}, and covers no ground: if that is wrong, name its activity, such as rough_grading, paving or stabilization.</source>
   <translation>{line} tiene '{name}', que se tomó solo como {activity} y no cubre ningún terreno: si no es así, nombre su actividad, como rough_grading, paving o stabilization.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>'{name}' as {activity}</source>
   <translation>'{name}' como {activity}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/construction_schedule.py" />
   <source>{table} was read with {readings}.</source>
   <translation>{table} se leyó con {readings}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/cover_schedule.py" />
   <source>the day on which the row begins</source>
   <translation>el día en que empieza la fila</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/cover_schedule.py" />
   <source>a cover's name or its factor C, which is 1 for bare ground</source>
   <translation>el nombre de una cobertura o su factor C, que es 1 para el terreno desnudo</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/cover_schedule.py" />
   <source>the name of a drainage area</source>
   <translation>el nombre de un área de drenaje</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/cover_schedule.py" />
   <source>write 'bare' or 1 for bare ground, since a number here is the factor C</source>
   <translation>escriba 'bare' o 1 para el terreno desnudo, ya que aquí un número es el factor C</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/cover_schedule.py" />
   <source>write the percent, as in 80%</source>
   <translation>escriba el porcentaje, como en 80%</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/cover_schedule.py" />
   <source>a row lasts until the next begins, so begin one on that day</source>
   <translation>una fila dura hasta que empieza la siguiente, así que empiece una ese día</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>{line} has the column '{heading}', whose unit the plugin cannot tell: give it in {unit}, under the heading '{name}'.</source>
   <translation>{line} tiene la columna '{heading}', cuya unidad el complemento no puede determinar: indíquela en {unit}, con el encabezado '{name}'.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>cubic feet</source>
   <translation>pies cúbicos</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>cfs</source>
   <translation>pies³/s</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>minutes</source>
   <translation>minutos</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>each stage must be higher than the one before</source>
   <translation>cada nivel debe ser más alto que el anterior</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>storage cannot fall as the water rises, so give the total at each stage</source>
   <translation>el almacenamiento no puede disminuir al subir el agua, así que indique el total en cada nivel</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>outflow cannot fall as the water rises, so give that of all outlets together</source>
   <translation>el caudal de salida no puede disminuir al subir el agua, así que indique el de todas las salidas juntas</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>give zero or more</source>
   <translation>indique cero o más</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>each time must be later than the one before</source>
   <translation>cada tiempo debe ser posterior al anterior</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/pond_tables.py" />
   <source>{table} has only one row: give two or more.</source>
   <translation>{table} tiene una sola fila: indique dos o más.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/price_list.py" />
   <source>the dollars for one unit</source>
   <translation>el precio en dólares de una unidad</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/price_list.py" />
   <source>{line} prices '{item}', which is no item that takes a price, so it was not used: name it as the quantities do.</source>
   <translation>{line} pone precio a '{item}', que no es una partida que lleve precio, así que no se usó: use el nombre en inglés que tiene en la hoja de cantidades.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/price_list.py" />
   <source>this item is measured in '{unit}', which '{heading}' is not, so add a column 'unit'</source>
   <translation>esta partida se mide en '{unit}', y '{heading}' no, así que añada una columna 'unit'</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/price_list.py" />
   <source>this item is measured in '{unit}', so give its price for that</source>
   <translation>esta partida se mide en '{unit}', así que indique su precio en esa unidad</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/price_list.py" />
   <source>write dollars, from 0 to 10,000,000</source>
   <translation>escriba dólares, de 0 a 10,000,000</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/price_list.py" />
   <source>it has another price above, so remove one</source>
   <translation>tiene otro precio más arriba, así que quite uno</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>each day's own depth</source>
   <translation>la cantidad de lluvia de cada día por separado</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>the local time by which the rain had ended</source>
   <translation>la hora local a la que ya había terminado la lluvia</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>end a total within a year after its start</source>
   <translation>haga que un total termine a más tardar un año después de su inicio</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>correct it, or give the right {RAIN_UNIT}</source>
   <translation>corrija el valor o rectifique {RAIN_UNIT}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>give that day one total, not two</source>
   <translation>indique un solo total para ese día, no dos</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{file} has no row '24-hr' under the 2-, 10- and 100-year storms: give the CSV from NOAA's Precipitation Frequency Data Server.</source>
   <translation>{file} no tiene una fila '24-hr' bajo las tormentas de 2, 10 y 100 años: proporcione el CSV del Precipitation Frequency Data Server de la NOAA.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{line} has depths that do not grow from the 2- to the 100-year storm, or are not inches: download the file again.</source>
   <translation>{line} tiene precipitaciones que no aumentan de la tormenta de 2 años a la de 100, o que no están en pulgadas: vuelva a descargar el archivo.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{file} is of the annual-maximum series, whose 2-year depth is lower: design usually takes the partial-duration series.</source>
   <translation>{file} es de la serie de máximos anuales, cuya precipitación de 2 años es menor: en el diseño se suele usar la serie de duración parcial.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{table} has more than one unit, or one that is not known: give all its rain in inches, or all in millimetres.</source>
   <translation>{table} tiene más de una unidad, o una desconocida: indique toda su lluvia en pulgadas, o toda en milímetros.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{table} says that it is in {stated}, and was read in {unit}, as {RAIN_UNIT} asks.</source>
   <translation>{table} dice estar en {stated}, y se leyó en {unit}, como pide {RAIN_UNIT}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{table} names no unit, and is taken to be in {unit}, since its wettest day has {most}. If that is wrong, choose the unit ({RAIN_UNIT}).</source>
   <translation>{table} no indica ninguna unidad, y se supone que está en {unit}, pues su día más lluvioso tiene {most}. Si no es así, elija la unidad ({RAIN_UNIT}).</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>correct it, or choose the unit ({RAIN_UNIT})</source>
   <translation>corrija el valor o elija la unidad ({RAIN_UNIT})</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>export the precipitation, PRCP</source>
   <translation>exporte la precipitación, PRCP</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{table} names no station: {STATION} was not used.</source>
   <translation>{table} no nombra ninguna estación: no se usó {STATION}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{table} has the rain of {stations}: name one of them as the station ({STATION}).</source>
   <translation>{table} tiene la lluvia de {stations}: indique una de ellas como estación ({STATION}).</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>give the row its date</source>
   <translation>indique la fecha de la fila</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>write a depth, T for a trace, or nothing if it is not known</source>
   <translation>escriba una cantidad de lluvia, T si es inapreciable, o nada si se desconoce</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/rainfall.py" />
   <source>{file} is for a point {miles} miles from the site: download it for the site.</source>
   <translation>{file} es de un punto a {miles} millas del sitio: descargue el del sitio.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>Line {number} of {table}</source>
   <translation>La línea {number} en {table}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>Row {number} of {table}</source>
   <translation>La fila {number} en {table}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>Row {number} of the sheet '{name}' in {table}</source>
   <translation>La fila {number} de la hoja '{name}' en {table}</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{file} is neither text nor a workbook: save it as CSV or xlsx.</source>
   <translation>{file} no es texto ni un libro de hojas de cálculo: guárdelo como CSV o xlsx.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{line} has '{text}', which is taken as {day}, and the other dates in the same order. If that is wrong, write them as 2027-04-30.</source>
   <translation>{line} tiene '{text}', que se interpreta como {day}, y las demás fechas en el mismo orden. Si no es así, escríbalas como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{table} has more than the limit of {lines:,} lines or {cells:,} cells: keep only the part that the site needs.</source>
   <translation>{table} supera el límite de {lines:,} líneas o {cells:,} celdas: conserve solo la parte que el sitio necesita.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{file} has a line of over {limit:,} characters, so it is no table: save it as CSV or xlsx.</source>
   <translation>{file} tiene una línea de más de {limit:,} caracteres, así que no es una tabla: guárdelo como CSV o xlsx.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{file} is an {kind} workbook, which this QGIS cannot read: save it as CSV or xlsx.</source>
   <translation>{file} es un libro {kind}, que este QGIS no puede leer: guárdelo como CSV o xlsx.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{file} is damaged, has a password or is no workbook: save it again as CSV or xlsx.</source>
   <translation>{file} está dañado, tiene contraseña o no es un libro de hojas de cálculo: vuelva a guardarlo como CSV o xlsx.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{line} has '{text}' where another number is written '{other}': use one decimal mark throughout.</source>
   <translation>{line} tiene '{text}', mientras que otro número está escrito '{other}': use siempre el mismo separador decimal.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{line} has '{text}', and nothing in the column shows whether its mark parts decimals or thousands: write {decimal} or {whole}.</source>
   <translation>{line} tiene '{text}', y nada en la columna indica si su separador es de decimales o de miles: escriba {decimal} o {whole}.</translation>
  </message>
  <message>
   <location filename="../core/importers/tables/worksheet.py" />
   <source>{line} has '{text}', with day and month in the other order from '{other}' above it: write every date as 2027-04-30.</source>
   <translation>{line} tiene '{text}', con el día y el mes en orden inverso al de '{other}', más arriba: escriba todas las fechas como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>install the newest QGIS from qgis.org</source>
   <translation>instale el QGIS más reciente de qgis.org</translation>
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>upgrade your operating system, or install QGIS from conda-forge</source>
   <translation>actualice su sistema operativo, o instale QGIS desde conda-forge</translation>
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>Erosion Control Planner needs Python {needed} or later, and this QGIS has {found}: {install}.</source>
   <translation>Erosion Control Planner necesita Python {needed} o posterior, y este QGIS tiene {found}: {install}.</translation>
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>Erosion Control Planner needs {libraries} in QGIS's Python: {install}, then restart QGIS. In a QGIS from conda, run 'conda install -c conda-forge {names}' instead.</source>
   <translation>Erosion Control Planner necesita {libraries} en el Python de QGIS: {install}, y luego reinicie QGIS. En un QGIS de conda, ejecute en su lugar 'conda install -c conda-forge {names}'.</translation>
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>run OSGeo4W Setup, choose Advanced Install and tick {packages}</source>
   <translation>ejecute OSGeo4W Setup, elija Advanced Install y marque {packages}</translation>
  </message>
  <message>
   <location filename="../core/libraries.py" />
   <source>install {packages} with your package manager (or, if those are too old, QGIS from conda-forge)</source>
   <translation>instale {packages} con su gestor de paquetes (o, si son demasiado antiguos, QGIS desde conda-forge)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>write a plain number</source>
   <translation>escriba solo un número</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>write a number of feet</source>
   <translation>escriba un número de pies</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>write a number of inches</source>
   <translation>escriba un número de pulgadas</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Id</source>
   <translation>Id</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Taken from</source>
   <translation>Tomado de</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Diameter (in)</source>
   <translation>Diámetro (pulg)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Width (ft)</source>
   <translation>Ancho (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Length (ft), if not as drawn</source>
   <translation>Longitud (pies), si difiere del dibujo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Depth of the trench (ft)</source>
   <translation>Profundidad de la zanja (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Protection</source>
   <translation>Protección</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Date in</source>
   <translation>Fecha de instalación</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Date out</source>
   <translation>Fecha de remoción</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Existing</source>
   <translation>Existente</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>To be removed</source>
   <translation>Por retirar</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Open cut</source>
   <translation>Zanja abierta</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Plowed</source>
   <translation>Por arado</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Bored</source>
   <translation>Por perforación</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Kind</source>
   <translation>Clase</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Stream</source>
   <translation>Arroyo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Lake</source>
   <translation>Lago</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Pond</source>
   <translation>Estanque</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Lake or stream</source>
   <translation>Lago o arroyo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Stormwater pond</source>
   <translation>Estanque de aguas pluviales</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Wetland</source>
   <translation>Humedal</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Ditch</source>
   <translation>Cuneta</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Pipe</source>
   <translation>Tubería</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>100-year floodplain</source>
   <translation>Llanura de inundación de 100 años</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Floodway</source>
   <translation>Cauce de crecidas</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Flood fringe</source>
   <translation>Franja inundable</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Building</source>
   <translation>Edificio</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Paving</source>
   <translation>Pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Building envelope</source>
   <translation>Área edificable</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Cropland</source>
   <translation>Cultivo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Pasture</source>
   <translation>Pastizal</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Meadow</source>
   <translation>Pradera</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Lawn</source>
   <translation>Césped</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Brush</source>
   <translation>Matorral</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Woods</source>
   <translation>Bosque</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Bare soil</source>
   <translation>Suelo desnudo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Gravel</source>
   <translation>Grava</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Impervious</source>
   <translation>Impermeable</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Developed, open space</source>
   <translation>Urbanizado, espacio abierto</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Developed, low intensity</source>
   <translation>Urbanizado, intensidad baja</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Developed, medium intensity</source>
   <translation>Urbanizado, intensidad media</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Developed, high intensity</source>
   <translation>Urbanizado, intensidad alta</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Open water</source>
   <translation>Aguas abiertas</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Impervious share (%)</source>
   <translation>Proporción impermeable (%)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Of that, unconnected (%)</source>
   <translation>De ella, sin conectar (%)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Ground</source>
   <translation>Terreno</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Both</source>
   <translation>Ambos</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Stripped</source>
   <translation>Descapotado</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Graded</source>
   <translation>Nivelado</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Slope (%), if not the ground's</source>
   <translation>Pendiente (%), si difiere del terreno</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Fate</source>
   <translation>Destino</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Lost inside the limits, kept outside</source>
   <translation>Se pierde dentro de los límites y se conserva fuera</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Kept</source>
   <translation>Se conserva</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Lost</source>
   <translation>Se pierde</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Transplanted</source>
   <translation>Se trasplanta</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Species</source>
   <translation>Especie</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Trunk diameter (in)</source>
   <translation>Diámetro del tronco (pulg)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Map unit symbol</source>
   <translation>Símbolo de la unidad cartográfica</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>K factor</source>
   <translation>factor K</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>K factor of the subsoil</source>
   <translation>Factor K del subsuelo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Hydrologic soil group</source>
   <translation>Grupo hidrológico del suelo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Surface texture</source>
   <translation>Textura superficial</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Subsoil texture</source>
   <translation>Textura del subsuelo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Depth to water (in)</source>
   <translation>Profundidad del agua (pulg)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Hydric share (%)</source>
   <translation>Proporción de suelo hídrico (%)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Type</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Depth or height (in)</source>
   <translation>Profundidad o altura (pulg)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>A basin's outflow (cfs)</source>
   <translation>Caudal de salida de un estanque (pies³/s)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Elevation of a trap's bottom (ft)</source>
   <translation>Cota del fondo de una trampa (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Elevation of its outlet's crest (ft)</source>
   <translation>Cota de la cresta de su salida (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Elevation of its embankment (ft)</source>
   <translation>Cota de su terraplén (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Length of its spillway (ft)</source>
   <translation>Longitud de su aliviadero (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Diameter of its low outlet (in)</source>
   <translation>Diámetro de su salida inferior (pulg)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Invert of its low outlet (ft)</source>
   <translation>Cota de batea de su salida inferior (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Side slope (run per rise)</source>
   <translation>Talud lateral (horizontal por vertical)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Stone size, D50 (in)</source>
   <translation>Tamaño de la piedra, D50 (pulg)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Upstream invert (ft)</source>
   <translation>Cota de batea aguas arriba (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Downstream invert (ft)</source>
   <translation>Cota de batea aguas abajo (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Length of the grate, along the flow (ft)</source>
   <translation>Longitud de la rejilla, en el sentido del flujo (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Width of the grate (ft)</source>
   <translation>Ancho de la rejilla (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Pad</source>
   <translation>Plataforma</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Swale</source>
   <translation>Cuneta</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Berm</source>
   <translation>Berma</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Drive</source>
   <translation>Acceso</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Elevation (ft)</source>
   <translation>Cota (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Elevation at a line's end (ft)</source>
   <translation>Cota al final de una línea (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Slope of a pad (%)</source>
   <translation>Pendiente de una plataforma (%)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>It falls toward (degrees from north)</source>
   <translation>Desciende hacia (grados desde el norte)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Depth, or a berm's height (ft)</source>
   <translation>Profundidad, o altura de una berma (pies)</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Order of grading</source>
   <translation>Orden de nivelación</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Draft</source>
   <translation>Borrador</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Proposed by the planner</source>
   <translation>Propuesto por el complemento</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Why it was proposed</source>
   <translation>Por qué se propuso</translation>
  </message>
  <message>
   <location filename="../core/model/columns.py" />
   <source>Material</source>
   <translation>Material</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Silt fence</source>
   <translation>Barrera de sedimentos</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1056, Silt Fence, undated edition</source>
   <translation>Norma 1056 del DNR, Silt Fence, edición sin fecha</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Sediment log</source>
   <translation>Rollo de retención de sedimentos</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Tracking pad</source>
   <translation>Acceso estabilizado</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Tracking pad stone</source>
   <translation>Piedra para accesos estabilizados</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1057, Stone Tracking Pad, before its revision</source>
   <translation>Norma 1057 del DNR, Stone Tracking Pad, antes de su revisión</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>material</source>
   <translation>material</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>depth</source>
   <translation>espesor</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Inlet protection</source>
   <translation>Protección de sumidero</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1060, 06/16 edition</source>
   <translation>Norma 1060 del DNR, edición 06/16</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Ditch check</source>
   <translation>Dique de cuneta</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1062, undated edition</source>
   <translation>Norma 1062 del DNR, edición sin fecha</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Sediment trap</source>
   <translation>Trampa de sedimentos</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Trap excavation</source>
   <translation>Excavación de trampas</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1063, 09/05 edition</source>
   <translation>Norma 1063 del DNR, edición 09/05</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Sediment basin</source>
   <translation>Estanque de sedimentación</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Basin excavation</source>
   <translation>Excavación de estanques</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1064, undated edition</source>
   <translation>Norma 1064 del DNR, edición sin fecha</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Diversion</source>
   <translation>Desvío de escorrentía</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Diversion berm</source>
   <translation>Berma de desvío</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>DNR standard 1066, undated edition</source>
   <translation>Norma 1066 del DNR, edición sin fecha</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Dewatering</source>
   <translation>Achique</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Vegetated filter strip</source>
   <translation>Franja filtrante vegetada</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Concrete washout</source>
   <translation>Área de lavado de concreto</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Slope mat</source>
   <translation>Manta para talud</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Channel mat</source>
   <translation>Manta para canal</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Riprap</source>
   <translation>Enrocado</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Open channel</source>
   <translation>Canal abierto</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Stormwater facility</source>
   <translation>Instalación de aguas pluviales</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Temporary stone cover</source>
   <translation>Cobertura temporal de piedra</translation>
  </message>
  <message>
   <location filename="../core/model/control_types.py" />
   <source>Other control</source>
   <translation>Otro control</translation>
  </message>
  <message>
   <location filename="../core/model/dates.py" />
   <source>{parameter} has '{text}', which is no date: write one as 2027-04-30.</source>
   <translation>{parameter} tiene '{text}', que no es una fecha: escriba una como 2027-04-30.</translation>
  </message>
  <message>
   <location filename="../core/model/dates.py" />
   <source>The time is '{text}' ({TIME}): write it as 14:30 or 2:30 pm.</source>
   <translation>La hora es '{text}' ({TIME}): escríbala como 14:30 o 2:30 pm.</translation>
  </message>
  <message>
   <location filename="../core/model/dates.py" />
   <source>{parameter} has '{text}', which is not one date: list each day, as in 2026-12-24, 2026-12-25.</source>
   <translation>{parameter} tiene '{text}', que no es una sola fecha: enumere cada día, como en 2026-12-24, 2026-12-25.</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>erosivity</source>
   <translation>erosividad</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>rainfall</source>
   <translation>lluvia</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>cover factor</source>
   <translation>factor de cobertura</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>efficiency</source>
   <translation>eficiencia</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>land cover</source>
   <translation>cobertura del suelo</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>runoff coefficient</source>
   <translation>coeficiente de escorrentía</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>roughness</source>
   <translation>rugosidad</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>permissible shear</source>
   <translation>esfuerzo cortante admisible</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>size of riprap</source>
   <translation>tamaño del enrocado</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>slope above a fence</source>
   <translation>ladera aguas arriba de una barrera</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>size of a trap</source>
   <translation>tamaño de una trampa</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>settling velocity</source>
   <translation>velocidad de sedimentación</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>proportions of a pool</source>
   <translation>proporciones de un vaso</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>rate</source>
   <translation>tasa</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>published</source>
   <translation>valor publicado</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>estimated</source>
   <translation>valor estimado</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>unverified</source>
   <translation>sin verificar</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>stated by the applicant</source>
   <translation>valor declarado por el solicitante</translation>
  </message>
  <message>
   <location filename="../core/model/factors.py" />
   <source>confirmed</source>
   <translation>valor confirmado</translation>
  </message>
  <message>
   <location filename="../core/model/findings.py" />
   <source>{others}; and {last}</source>
   <translation>{others}; y {last}</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>{title}: areas</source>
   <translation>{title}: áreas</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>{title}: lines</source>
   <translation>{title}: líneas</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>{title}: points</source>
   <translation>{title}: puntos</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Controls</source>
   <translation>Controles</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>A field 'type' names each, such as silt fence or tracking pad. The fields 'material', 'width_ft', 'depth_in', 'date_in' and 'date_out' are read too.</source>
   <translation>Un campo 'type' indica el tipo de cada uno, como silt fence o tracking pad. También se leen los campos 'material', 'width_ft', 'depth_in', 'date_in' y 'date_out'.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Stockpiles</source>
   <translation>Acopios</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>The toe of each pile. A field 'name' names it.</source>
   <translation>El pie de cada acopio. Un campo 'name' le da nombre.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Trees</source>
   <translation>Árboles</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Points, with the fields 'diameter_in' and 'species'.</source>
   <translation>Puntos, con los campos 'diameter_in' y 'species'.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Storm inlets</source>
   <translation>Sumideros pluviales</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Each takes all the runoff that passes within 5 ft. A field 'status' may hold proposed or removed.</source>
   <translation>Cada uno capta toda la escorrentía que pasa a 5 pies o menos. Un campo 'status' puede contener proposed o removed.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Culverts</source>
   <translation>Alcantarillas</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Drawn from end to end, in either direction. A field 'status' may hold proposed or removed.</source>
   <translation>Dibujadas de extremo a extremo, en cualquier sentido. Un campo 'status' puede contener proposed o removed.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Storm pipes</source>
   <translation>Tuberías pluviales</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Lines, drawn in either direction, with the fields 'diameter_in', 'invert_up_ft', 'invert_down_ft' and 'status'. An inlet or a pipe's end within 5 ft is joined.</source>
   <translation>Líneas, dibujadas en cualquier sentido, con los campos 'diameter_in', 'invert_up_ft', 'invert_down_ft' y 'status'. Se une todo sumidero o extremo de tubería que esté a 5 pies o menos.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Utility runs</source>
   <translation>Tendidos de servicios</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>The job's own runs. A field 'method' holds open_cut (the default), plowed or bored.</source>
   <translation>Los tendidos de la propia obra. Un campo 'method' contiene open_cut (predeterminado), plowed o bored.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Slopes for soil loss</source>
   <translation>Laderas para la pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Your own, each in place of the one found in its drainage area. A field 'ground' may hold stripped or graded.</source>
   <translation>Las que usted dibuje, cada una en lugar de la encontrada en su área de drenaje. Un campo 'ground' puede contener stripped o graded.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Pads and ponds as polygons, and swales, berms and drives as lines, with the fields 'kind', 'elevation_ft' and 'side_slope'. A line has a 'width_ft' too.</source>
   <translation>Plataformas y estanques como polígonos, y cunetas, bermas y accesos como líneas, con los campos 'kind', 'elevation_ft' y 'side_slope'. Una línea tiene además 'width_ft'.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Grading features</source>
   <translation>Elementos de nivelación</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Limits of disturbance</source>
   <translation>Límites de alteración</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Around all clearing, grading and piles, in all phases. Without it, a draft is taken from the two surfaces.</source>
   <translation>Alrededor de todo el desmonte, la nivelación y los acopios, en todas las fases. Si faltan, se obtiene un borrador a partir de las dos superficies.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Site boundary</source>
   <translation>Lindero del sitio</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>The legal boundary, as polygons or closed lines. All its features make one site.</source>
   <translation>El lindero legal, como polígonos o líneas cerradas. Todos sus objetos forman un solo sitio.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Existing utilities</source>
   <translation>Servicios existentes</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Lines or points, with the fields 'name' and 'size_in'.</source>
   <translation>Líneas o puntos, con los campos 'name' y 'size_in'.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Buildings and paving</source>
   <translation>Edificios y pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Outlines. A field 'kind' holds building, paving or envelope, and a field 'status' holds existing, proposed or removed.</source>
   <translation>Contornos. Un campo 'kind' contiene building, paving o envelope, y un campo 'status' contiene existing, proposed o removed.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Walls and armored slopes</source>
   <translation>Muros y taludes revestidos</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Steep ground under these needs no matting. A line covers 2 ft on each side.</source>
   <translation>El terreno empinado bajo ellos no requiere manta. Una línea cubre 2 pies a cada lado.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Walls, riprap and paving</source>
   <translation>Muros, enrocado y pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Ditches</source>
   <translation>Cunetas</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Existing road ditches, swales and other open channels.</source>
   <translation>Cunetas de vías, zanjas con vegetación y otros canales abiertos existentes.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Roads</source>
   <translation>Vías</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Pavement as polygons, or centrelines. A centreline is widened by its field 'width_ft', or else by the setting.</source>
   <translation>El pavimento como polígonos, o los ejes. Un eje se ensancha según su campo 'width_ft' o, en su defecto, según el ajuste.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Lakes and streams</source>
   <translation>Lagos y arroyos</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Banks or outlines where you have them. A field 'kind' may hold stream, lake, pond, wetland, ditch, pipe or stormwater; anything else counts as water.</source>
   <translation>Orillas o contornos, si los tiene. Un campo 'kind' puede contener stream, lake, pond, wetland, ditch, pipe o stormwater; cualquier otro valor cuenta como agua.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Wetlands</source>
   <translation>Humedales</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Outlines, or points for small ones.</source>
   <translation>Contornos, o puntos para los pequeños.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Woodland</source>
   <translation>Bosque</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>To the drip line. It is lost inside the limits of disturbance, unless a field 'fate' holds kept, lost or transplanted.</source>
   <translation>Hasta el borde de las copas. Se pierde dentro de los límites de alteración, salvo que un campo 'fate' contenga kept, lost o transplanted.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Floodplains</source>
   <translation>Llanuras de inundación</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>The 100-year floodplain.</source>
   <translation>La llanura de inundación de 100 años.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Environmental corridors</source>
   <translation>Corredores ambientales</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Primary and secondary corridors.</source>
   <translation>Corredores primarios y secundarios.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Adjacent lands</source>
   <translation>Predios colindantes</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>The parcels around the site.</source>
   <translation>Las parcelas que rodean el sitio.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Land cover</source>
   <translation>Cobertura del suelo</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Polygons, with a field 'cover' such as cropland or lawn, or an NLCD raster.</source>
   <translation>Polígonos, con un campo 'cover' que contenga, por ejemplo, cropland o lawn, o un ráster del NLCD.</translation>
  </message>
  <message>
   <location filename="../core/model/layers.py" />
   <source>Map units, such as 'Import soils' makes.</source>
   <translation>Unidades cartográficas, como las que crea 'Importar suelos'.</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Inspection</source>
   <translation>Inspección</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Repair</source>
   <translation>Reparación</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>More time for a repair</source>
   <translation>Prórroga para una reparación</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Inspection by the village</source>
   <translation>Inspección del municipio</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Permit issued</source>
   <translation>Emisión del permiso</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Notice of the start</source>
   <translation>Aviso de inicio</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Work on the site</source>
   <translation>Trabajo en el sitio</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Ground stabilized</source>
   <translation>Terreno estabilizado</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Cover judged</source>
   <translation>Cobertura evaluada</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Permit terminated</source>
   <translation>Permiso terminado</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Good</source>
   <translation>Buen estado</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Needs repair</source>
   <translation>Requiere reparación</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Not installed</source>
   <translation>Sin instalar</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Removed</source>
   <translation>Removido</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>No longer in the plan</source>
   <translation>Ya no está en el plan</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Inches</source>
   <translation>Pulgadas</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Millimetres</source>
   <translation>Milímetros</translation>
  </message>
  <message>
   <location filename="../core/model/log.py" />
   <source>Tenths of a millimetre</source>
   <translation>Décimas de milímetro</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>stripped</source>
   <translation>descapotado</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>graded</source>
   <translation>nivelado</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Bare ground</source>
   <translation>Terreno desnudo</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Tracked or tilled across the slope</source>
   <translation>Huellas de oruga o labranza a través de la pendiente</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Polymer</source>
   <translation>Polímero</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Seed alone</source>
   <translation>Solo siembra</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Mulch or mat</source>
   <translation>Mantillo o manta</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Seed with mulch or mat</source>
   <translation>Siembra con mantillo o manta</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Established grass</source>
   <translation>Pasto establecido</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Stone base</source>
   <translation>Base granular</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>End: stabilized</source>
   <translation>Fin: estabilizado</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Practice</source>
   <translation>Práctica</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Straw bales</source>
   <translation>Pacas de paja</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>The worse of both</source>
   <translation>El peor de los dos</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Only for</source>
   <translation>Solo para</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>From</source>
   <translation>Desde</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Site address</source>
   <translation>Dirección del sitio</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Parcel number</source>
   <translation>Número de parcela</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Job number</source>
   <translation>Número de obra</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Date of the plan</source>
   <translation>Fecha del plan</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Vertical datum</source>
   <translation>Datum vertical</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Receiving water</source>
   <translation>Cuerpo de agua receptor</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Install erosion controls</source>
   <translation>Instalación de controles de erosión</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Clear and strip topsoil</source>
   <translation>Desmonte y descapote</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Rough grading</source>
   <translation>Nivelación preliminar</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Utilities</source>
   <translation>Servicios</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Final grading and topsoil</source>
   <translation>Nivelación final y tierra vegetal</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Permanent stabilization</source>
   <translation>Estabilización permanente</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Remove temporary controls</source>
   <translation>Remoción de controles temporales</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Other work</source>
   <translation>Otros trabajos</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Stabilize cropland that is not graded</source>
   <translation>Estabilización de tierras de cultivo sin nivelar</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Temporary seed or mulch</source>
   <translation>Siembra o mantillo temporales</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Buildings</source>
   <translation>Edificios</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Owner or developer</source>
   <translation>Propietario o desarrollador</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Engineer or planner</source>
   <translation>Ingeniero o planificador</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Installs and maintains the controls</source>
   <translation>Responsable de instalar y mantener los controles</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Firm</source>
   <translation>Empresa</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Contact name</source>
   <translation>Nombre del contacto</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Address</source>
   <translation>Dirección</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Phone</source>
   <translation>Teléfono</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>E-mail</source>
   <translation>Correo electrónico</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Not answered</source>
   <translation>Sin responder</translation>
  </message>
  <message>
   <location filename="../core/model/paperwork.py" />
   <source>Provided</source>
   <translation>Aportado</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>sq yd</source>
   <translation>yd²</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>cu yd</source>
   <translation>yd³</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>each</source>
   <translation>unid</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>lb</source>
   <translation>lb</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>tons</source>
   <translation>ton. cortas</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Trap and basin embankment</source>
   <translation>Terraplén de trampas y estanques</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Drawn mat with laps</source>
   <translation>Manta dibujada, con traslapes</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Steep faces with no mat drawn</source>
   <translation>Caras empinadas sin manta dibujada</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Ditch check stone</source>
   <translation>Piedra para diques de cuneta</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>All stone, by weight</source>
   <translation>Toda la piedra, en peso</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Topsoil to spread</source>
   <translation>Tierra vegetal por extender</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Topsoil from stripping</source>
   <translation>Tierra vegetal del descapote</translation>
  </message>
  <message>
   <location filename="../core/model/pay_items.py" />
   <source>Topsoil to import</source>
   <translation>Tierra vegetal de préstamo</translation>
  </message>
  <message>
   <location filename="../core/model/plan.py" />
   <source>{feature} has the {column} '{text}', which is not clear</source>
   <translation>{feature} tiene en {column} el valor '{text}', que no está claro</translation>
  </message>
  <message>
   <location filename="../core/model/plan.py" />
   <source>For the {column} of {feature}, {advice}.</source>
   <translation>Para el valor de {column} de {feature}, {advice}.</translation>
  </message>
  <message>
   <location filename="../core/model/plan.py" />
   <source>an {kind}</source>
   <translation>un elemento de tipo {kind}</translation>
  </message>
  <message>
   <location filename="../core/model/plan.py" />
   <source>a {kind}</source>
   <translation>un elemento de tipo {kind}</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>Open comment</source>
   <translation>Comentario abierto</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>Resolved</source>
   <translation>Resuelto</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>Withdrawn</source>
   <translation>Retirado</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>Stricter limit</source>
   <translation>Límite más estricto</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>by {who} on {when}: {why}</source>
   <translation>por {who} el {when}: {why}</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>Not reviewed</source>
   <translation>Sin revisar</translation>
  </message>
  <message>
   <location filename="../core/model/review_record.py" />
   <source>Revise</source>
   <translation>Corregir</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>site</source>
   <translation>sitio</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>limits of disturbance</source>
   <translation>límites de alteración</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stockpile</source>
   <translation>acopio</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>open-cut utility</source>
   <translation>servicio a zanja abierta</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>plowed or bored utility</source>
   <translation>servicio por arado o perforación</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>storm pipe</source>
   <translation>tubería pluvial</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stream</source>
   <translation>arroyo</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>lake</source>
   <translation>lago</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>pond</source>
   <translation>estanque</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>lake or stream</source>
   <translation>lago o arroyo</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stormwater pond</source>
   <translation>estanque de aguas pluviales</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>wetland</source>
   <translation>humedal</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>ditch</source>
   <translation>cuneta</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>road</source>
   <translation>vía</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>environmental corridor</source>
   <translation>corredor ambiental</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>floodplain</source>
   <translation>llanura de inundación</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>wall, riprap or paving</source>
   <translation>muro, enrocado o pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>parcel</source>
   <translation>parcela</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>building or paving</source>
   <translation>edificio o pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>existing utility</source>
   <translation>servicio existente</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>woodland</source>
   <translation>bosque</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>tree</source>
   <translation>árbol</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>erosion control</source>
   <translation>control de erosión</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>soil</source>
   <translation>suelo</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>drawn slope</source>
   <translation>ladera dibujada</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>grading feature</source>
   <translation>elemento de nivelación</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>site boundary</source>
   <translation>lindero del sitio</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>stockpiles</source>
   <translation>acopios</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>culverts</source>
   <translation>alcantarillas</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>storm pipes</source>
   <translation>tuberías pluviales</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>inlets</source>
   <translation>sumideros</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>surface waters</source>
   <translation>aguas superficiales</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>wetlands</source>
   <translation>humedales</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>ditches</source>
   <translation>cunetas</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>environmental corridors</source>
   <translation>corredores ambientales</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>floodplains</source>
   <translation>llanuras de inundación</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>walls, riprap and paving</source>
   <translation>muros, enrocado y pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>adjacent lands</source>
   <translation>predios colindantes</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>buildings and paving</source>
   <translation>edificios y pavimento</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>existing utilities</source>
   <translation>servicios existentes</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>land cover types</source>
   <translation>tipos de cobertura del suelo</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>woodlands</source>
   <translation>bosques</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>large trees</source>
   <translation>árboles grandes</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>erosion controls</source>
   <translation>controles de erosión</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>soils</source>
   <translation>suelos</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>slopes for soil loss</source>
   <translation>laderas para la pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>grading features</source>
   <translation>elementos de nivelación</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>There are no {features} near the site, as the user states.</source>
   <translation>No hay {features} cerca del sitio, según declara el usuario.</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>Give a layer of {features}, or state that there are none.</source>
   <translation>Proporcione una capa de {features}, o declare que no hay.</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>Give layers of {features}, or state that there are none.</source>
   <translation>Proporcione capas de {features}, o declare que no hay.</translation>
  </message>
  <message>
   <location filename="../core/model/roles.py" />
   <source>{features} were not checked</source>
   <translation>no se verificó lo relativo a {features}</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>sq ft</source>
   <translation>pies²</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>in</source>
   <translation>pulg</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>ft per inch</source>
   <translation>pies por pulgada</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>business days</source>
   <translation>días hábiles</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>hours</source>
   <translation>horas</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>years</source>
   <translation>años</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>visits</source>
   <translation>visitas</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>(month of the year)</source>
   <translation>(mes del año)</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>tons per acre</source>
   <translation>toneladas cortas por acre</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>It may be from {low} to {high}, since {causes}.</source>
   <translation>Puede estar entre {low} y {high}, ya que {causes}.</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>over {amount}</source>
   <translation>más de {amount}</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>{amount} or less</source>
   <translation>{amount} o menos</translation>
  </message>
  <message>
   <location filename="../core/model/rules.py" />
   <source>under {amount}</source>
   <translation>menos de {amount}</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Pavement width of a road centreline</source>
   <translation>Ancho de pavimento de un eje de vía</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Used for a road line that has no width_ft field.</source>
   <translation>Se usa para una línea de vía sin campo width_ft.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least change that counts as grading</source>
   <translation>Cambio mínimo que cuenta como nivelación</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Raised by itself where the surfaces are noisy. It never trims a volume.</source>
   <translation>Aumenta automáticamente donde las superficies tienen ruido. Nunca reduce un volumen.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Tolerance below the matting slope</source>
   <translation>Tolerancia bajo la pendiente que requiere manta</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>A face built at exactly the limit reads a little to either side of it on a raster.</source>
   <translation>En un ráster, una cara construida justo en el límite se mide un poco por encima o por debajo de él.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Width of the borderline class</source>
   <translation>Amplitud de la clase 'casi en el límite'</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Built slopes this far below the flagged slope are listed apart, outside the total.</source>
   <translation>Los taludes construidos que quedan hasta este margen por debajo de la pendiente señalada se listan aparte, fuera del total.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Smallest steep face</source>
   <translation>Área mínima de una cara empinada</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Smaller patches are dropped, and smaller holes are filled.</source>
   <translation>Las zonas menores se descartan y los huecos menores se rellenan.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least rise of a steep face</source>
   <translation>Desnivel mínimo de una cara empinada</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Within about 12 ft. It keeps curbs and noise out.</source>
   <translation>En unos 12 pies. Deja fuera los bordillos y el ruido.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least drainage area of concentrated flow</source>
   <translation>Área de drenaje mínima del flujo concentrado</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Flow is concentrated where this much land drains through a deep enough section.</source>
   <translation>El flujo es concentrado donde esta extensión de terreno drena por una sección lo bastante profunda.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least depth of a channel section</source>
   <translation>Profundidad mínima de una sección de canal</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>The ground must rise this much on both sides, within 50 ft.</source>
   <translation>El terreno debe subir esta altura a ambos lados, en 50 pies o menos.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Least depth of ponding</source>
   <translation>Profundidad mínima de encharcamiento</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Shallower depressions are drained but not reported.</source>
   <translation>Las depresiones menos profundas se drenan, pero no se informan.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>USLE (Agriculture Handbook 537)</source>
   <translation>USLE (Agriculture Handbook 537)</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>RUSLE, construction sites (Agriculture Handbook 703)</source>
   <translation>RUSLE, sitios de construcción (Agriculture Handbook 703)</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Tolerance on waters and roads</source>
   <translation>Tolerancia en aguas y vías</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>A plan may draw one of the village's features this far off.</source>
   <translation>Un plan puede dibujar un elemento del municipio desplazado hasta esta distancia.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Tolerance on the boundary</source>
   <translation>Tolerancia en el lindero</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Between the plan's boundary and the parcel's.</source>
   <translation>Entre el lindero del plan y el de la parcela.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Tolerance on the existing grade</source>
   <translation>Tolerancia en el terreno existente</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>On a slope, the rise across one of the coarser cells is added to it.</source>
   <translation>En una pendiente, se le suma el desnivel a lo ancho de una de las celdas más grandes.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Tolerance on stated figures</source>
   <translation>Tolerancia en las cifras declaradas</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Of the measured figure.</source>
   <translation>De la cifra medida.</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Site area</source>
   <translation>Área del sitio</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Cut</source>
   <translation>Corte</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Fill</source>
   <translation>Relleno</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Approved</source>
   <translation>Aprobado</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Approved with conditions</source>
   <translation>Aprobado con condiciones</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>Disapproved</source>
   <translation>Rechazado</translation>
  </message>
  <message>
   <location filename="../core/model/settings.py" />
   <source>More information requested</source>
   <translation>Se pidió más información</translation>
  </message>
  <message>
   <location filename="../core/model/sheet_options.py" />
   <source>{PAPER} is '{value}': give a size in inches, such as 24x36 or 11x17.</source>
   <translation>{PAPER} es '{value}': indique un tamaño en pulgadas, como 24x36 o 11x17.</translation>
  </message>
  <message>
   <location filename="../core/model/sheet_options.py" />
   <source>A sheet of {size} ({PAPER}) has no room for a map beside the title block and seal: choose 11x17 or larger.</source>
   <translation>En una lámina de {size} ({PAPER}) no cabe un plano junto al cajetín y el sello: elija 11x17 o mayor.</translation>
  </message>
  <message>
   <location filename="../core/model/sheet_options.py" />
   <source>Drainage map</source>
   <translation>Plano de drenaje</translation>
  </message>
  <message>
   <location filename="../core/model/sheet_options.py" />
   <source>One- and two-family site map</source>
   <translation>Plano de vivienda unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../core/model/sheet_options.py" />
   <source>Location exhibit</source>
   <translation>Plano de ubicación</translation>
  </message>
  <message>
   <location filename="../core/model/wisconsin.py" />
   <source>'{text}' ({COUNTY}) is not a Wisconsin county: give one, such as {example}.</source>
   <translation>'{text}' ({COUNTY}) no es un condado de Wisconsin: indique uno, como {example}.</translation>
  </message>
  <message>
   <location filename="../core/model/working_crs.py" />
   <source>{layer} is in a local grid ({crs}) that cannot be placed on the earth: give it a projected CRS.</source>
   <translation>{layer} está en un sistema local ({crs}) que no se puede ubicar sobre la Tierra: asígnele un SRC proyectado.</translation>
  </message>
  <message>
   <location filename="../core/model/working_crs.py" />
   <source>{layer} has coordinates ({x}, {y}) that do not fit its CRS ({crs}): set the CRS that it was drawn in.</source>
   <translation>{layer} tiene coordenadas ({x}, {y}) que no corresponden a su SRC ({crs}): asigne el SRC en que se dibujó.</translation>
  </message>
  <message>
   <location filename="../core/sample/files.py" />
   <source>Shaping the ground</source>
   <translation>Modelando el terreno</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>Saved before that: {saved}.</source>
   <translation>Antes de eso se guardó lo siguiente: {saved}.</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>The disk is full (No space left in '{folder}'), so {outcome}: make room on it, and try again.</source>
   <translation>El disco está lleno (no queda espacio en '{folder}'), así que {outcome}: libere espacio en él y vuelva a intentarlo.</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>the new files were not saved, and the old ones are unchanged</source>
   <translation>los archivos nuevos no se guardaron, y los anteriores quedan sin cambios</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>the work could not be finished</source>
   <translation>no se pudo terminar el trabajo</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>{plan} is read-only, so nothing was changed: make it writable, or work on a copy.</source>
   <translation>{plan} es de solo lectura, así que no se cambió nada: dele permiso de escritura o trabaje en una copia.</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>{plan} could not be saved ({cause}), and is as it was: close it in other programs, and try again.</source>
   <translation>{plan} no se pudo guardar ({cause}) y quedó como estaba: ciérrelo en otros programas y vuelva a intentarlo.</translation>
  </message>
  <message>
   <location filename="../core/save_errors.py" />
   <source>'{file}' was not saved, and is as it was</source>
   <translation>'{file}' no se guardó y quedó como estaba</translation>
  </message>
  <message>
   <location filename="../core/storage/checksums.py" />
   <source>'{file}' held other work, which was kept as '{copy}'.</source>
   <translation>'{file}' contenía otro trabajo, que se conservó como '{copy}'.</translation>
  </message>
  <message>
   <location filename="../core/storage/migration.py" />
   <source>{file} has a table '{table}' of your own, and the plugin now needs that name: rename yours.</source>
   <translation>{file} tiene una tabla '{table}' creada por usted, y el complemento ahora necesita ese nombre: cambie el nombre de la suya.</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/log.py" />
   <source>Stockpile</source>
   <translation>Acopio</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/log.py" />
   <source>The entry has {count} photos ({PHOTOS}), and holds up to {most}: put the rest in a note.</source>
   <translation>La entrada tiene {count} fotos ({PHOTOS}) y admite hasta {most}: ponga las demás en una nota.</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/log.py" />
   <source>The photos ({PHOTOS}) would take the plan's past {most} MB: keep them in a folder, and name them in the notes.</source>
   <translation>Con estas fotos ({PHOTOS}), las del plan superarían los {most} MB: guárdelas en una carpeta y menciónelas en las notas.</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/paperwork.py" />
   <source>{plan} has the setting {key} = '{value}', which cannot be used: correct or clear it in the plan's table 'settings'.</source>
   <translation>{plan} tiene el ajuste {key} = '{value}', que no se puede usar: corríjalo o bórrelo en la tabla 'settings' del plan.</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Unit price (dollars)</source>
   <translation>Precio unitario (dólares)</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Description</source>
   <translation>Descripción</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Party</source>
   <translation>Parte</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Start</source>
   <translation>Inicio</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>End</source>
   <translation>Fin</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Assumed</source>
   <translation>Supuesto</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Answer</source>
   <translation>Respuesta</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Source</source>
   <translation>Fuente</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Cover (%)</source>
   <translation>Cobertura (%)</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Corrects</source>
   <translation>Corrige</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Withdraws</source>
   <translation>Retira</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Recorded</source>
   <translation>Fecha de anotación</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Tag</source>
   <translation>Etiqueta</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Caption</source>
   <translation>Pie de foto</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>Photo</source>
   <translation>Foto</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>plan</source>
   <translation>plan</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>not an erosion control plan: choose a plan file, or make a new one</source>
   <translation>de otro tipo, no un plan de control de erosión: elija un archivo de plan o cree uno nuevo</translation>
  </message>
  <message>
   <location filename="../core/storage/plan_file/schema.py" />
   <source>make a new plan from the layers that are left</source>
   <translation>cree un plan nuevo con las capas que quedan</translation>
  </message>
  <message>
   <location filename="../core/storage/register.py" />
   <source>register</source>
   <translation>registro</translation>
  </message>
  <message>
   <location filename="../core/storage/register.py" />
   <source>not a register of the village's: choose one, or a name that is free</source>
   <translation>de otro tipo, no un registro del municipio: elija uno, o un nombre que esté libre</translation>
  </message>
  <message>
   <location filename="../core/storage/register.py" />
   <source>The register already has a site '{name}' ({SITE_NAME}): take the step on that one, with no boundary, or choose another name.</source>
   <translation>El registro ya tiene un sitio '{name}' ({SITE_NAME}): dé el paso en ese, sin lindero, o elija otro nombre.</translation>
  </message>
  <message>
   <location filename="../core/storage/review_file.py" />
   <source>review file</source>
   <translation>archivo de revisión</translation>
  </message>
  <message>
   <location filename="../core/storage/review_file.py" />
   <source>not a review file of the village's: choose one, or a name that is free</source>
   <translation>de otro tipo, no un archivo de revisión del municipio: elija uno, o un nombre que esté libre</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>cannot be read ({cause}): check its path</source>
   <translation>no se puede leer ({cause}): compruebe su ruta</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>The rule set '{file}' ({RULES}) {problem}.</source>
   <translation>La normativa '{file}' ({RULES}) {problem}.</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>is not valid TOML ({cause}): correct it, writing numbers as 4000 or 0.5</source>
   <translation>no es TOML válido ({cause}): corríjala, escribiendo los números como 4000 o 0.5</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has format {number}, newer than this plugin reads: update the plugin</source>
   <translation>tiene el formato {number}, más reciente que los que lee este complemento: actualice el complemento</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>does not state its format: put format = {number}, unquoted, on its first line</source>
   <translation>no indica su formato: ponga format = {number}, sin comillas, en su primera línea</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has {key}.comparison = {value}: write {choices}</source>
   <translation>tiene {key}.comparison = {value}: escriba {choices}</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has [{table}] without {entry}: add it</source>
   <translation>tiene [{table}] sin {entry}: añada esa entrada</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has {entry} = {value}: write one of {choices}</source>
   <translation>tiene {entry} = {value}: escriba uno de estos valores: {choices}</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>a number above 0</source>
   <translation>un número mayor que 0</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>a number from {least} to {most}</source>
   <translation>un número de {least} a {most}</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has {entry} = {value}: write {choices}</source>
   <translation>tiene {entry} = {value}: escriba {choices}</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>confirms the unknown factor {name}: write true, or a list such as ["covers", "erosivity.Waukesha"]</source>
   <translation>confirma el factor desconocido {name}: escriba true, o una lista como ["covers", "erosivity.Waukesha"]</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>gives '{key}' a value: make it a table, headed [{key}]</source>
   <translation>asigna un valor a '{key}': conviértalo en una tabla, con el encabezado [{key}]</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has {entry} = {value}: write a number, zero or more, without quotes</source>
   <translation>tiene {entry} = {value}: escriba un número, cero o mayor, sin comillas</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has {entry} = {value}: write some text, in quotes</source>
   <translation>tiene {entry} = {value}: escriba un texto, entre comillas</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>remove it</source>
   <translation>elimínela</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>write '{entry}' if that is meant</source>
   <translation>escriba '{entry}' si se refería a eso</translation>
  </message>
  <message>
   <location filename="../core/storage/rule_file.py" />
   <source>has an unknown entry '{entry}': {remedy}</source>
   <translation>tiene una entrada desconocida, '{entry}': {remedy}</translation>
  </message>
  <message>
   <location filename="../core/storage/staging.py" />
   <source>choose another</source>
   <translation>elija otra</translation>
  </message>
  <message>
   <location filename="../core/storage/staging.py" />
   <source>close its files in other programs, or choose another</source>
   <translation>cierre sus archivos en otros programas o elija otra</translation>
  </message>
  <message>
   <location filename="../core/storage/staging.py" />
   <source>The folder '{folder}' ({parameter}) cannot be written ({cause}): {remedy}.</source>
   <translation>No se puede escribir en la carpeta '{folder}' ({parameter}) ({cause}): {remedy}.</translation>
  </message>
  <message>
   <location filename="../core/storage/staging.py" />
   <source>'{file}' is a folder</source>
   <translation>'{file}' es una carpeta</translation>
  </message>
  <message>
   <location filename="../core/storage/staging.py" />
   <source>'{file}' is open in another program, so it was not replaced and is out of date: the new one is '{new}'.</source>
   <translation>'{file}' está abierto en otro programa, por lo que no se reemplazó y está desactualizado: el nuevo es '{new}'.</translation>
  </message>
  <message>
   <location filename="../core/storage/staging.py" />
   <source>'{file}' is being edited</source>
   <translation>'{file}' se está editando</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>Key</source>
   <translation>Clave</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>Value</source>
   <translation>Valor</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>open a backup under another name, and do not copy it over this file</source>
   <translation>abra una copia de seguridad con otro nombre, y no la copie sobre este archivo</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>The {noun} '{name}' ({parameter})</source>
   <translation>El {noun} '{name}' ({parameter})</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{plan} could not be copied ({cause}): close it in other programs, and try again.</source>
   <translation>{plan} no se pudo copiar ({cause}): ciérrelo en otros programas y vuelva a intentarlo.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{file} has no usable '{column}' in row {row} of its table '{table}': fill it in, or delete the row.</source>
   <translation>{file} no tiene un valor utilizable de '{column}' en la fila {row} de su tabla '{table}': complételo o elimine la fila.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>it was edited meanwhile</source>
   <translation>se editó mientras tanto</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{plan} does not exist: check its path.</source>
   <translation>{plan} no existe: compruebe su ruta.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{plan} has format {found}, and this version of the plugin reads up to format {known}: update the plugin.</source>
   <translation>{plan} tiene el formato {found}, y esta versión del complemento lee hasta el formato {known}: actualice el complemento.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{file} has its layer '{name}' in another CRS than its site: {replace}, or else {restore}.</source>
   <translation>{file} tiene su capa '{name}' en un SRC distinto del de su sitio: {replace}, o bien {restore}.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>The file '{name}' ({parameter}) is {wrong}.</source>
   <translation>El archivo '{name}' ({parameter}) es {wrong}.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{file} has lost {names}: {replace}, or else {restore}.</source>
   <translation>{file} ha perdido {names}: {replace}, o bien {restore}.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{plan} cannot be read (it is locked): close it in other programs, and try again.</source>
   <translation>{plan} no se puede leer (el archivo está bloqueado): ciérrelo en los demás programas e inténtelo de nuevo.</translation>
  </message>
  <message>
   <location filename="../core/storage/store.py" />
   <source>{plan} cannot be read ({cause}): {restore}.</source>
   <translation>{plan} no se puede leer ({cause}): {restore}.</translation>
  </message>
  <message>
   <location filename="../core/terrain/elevation_units.py" />
   <source>{dem} declares another unit than the {unit} that {parameter} sets: check which is right.</source>
   <translation>{dem} declara una unidad distinta de la que fija {parameter} ({unit}): compruebe cuál es la correcta.</translation>
  </message>
  <message>
   <location filename="../core/terrain/elevation_units.py" />
   <source>{dem} has elevations from {low} to {high} in a unit that it does not declare: set {parameter} to feet ({feet}) or metres ({metres}).</source>
   <translation>{dem} tiene cotas de {low} a {high} en una unidad que no declara: ponga {parameter} en pies ({feet}) o en metros ({metres}).</translation>
  </message>
  <message>
   <location filename="../core/terrain/elevation_units.py" />
   <source>{dem} has elevations from {low} to {high} {unit}, which Wisconsin's ground does not: check {parameter} unless it is on a local datum.</source>
   <translation>{dem} tiene cotas de {low} a {high} {unit}, que no se dan en el terreno de Wisconsin: compruebe {parameter}, salvo que use un datum local.</translation>
  </message>
  <message>
   <location filename="../core/terrain/elevation_units.py" />
   <source>{dem} has its elevations in {unit}, the only unit that fits Wisconsin's ground.</source>
   <translation>{dem} tiene sus cotas en {unit}, la única unidad que concuerda con el terreno de Wisconsin.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The grading ({GRADING})</source>
   <translation>La nivelación ({GRADING})</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The grading feature {name} lies outside the site or the existing ground: move it, or check the layers' CRS.</source>
   <translation>El elemento de nivelación {name} está fuera del sitio o del terreno existente: muévalo o revise el SRC de las capas.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The grading feature {name} lies partly outside the site or the existing ground, and that part was not graded: move it, or extend them.</source>
   <translation>El elemento de nivelación {name} está en parte fuera del sitio o del terreno existente, y esa parte no se niveló: muévalo o amplíelos.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>No pad can balance cut and fill by moving up to {limit} ft, so nothing was moved: draw a larger pad, or turn {BALANCE} off.</source>
   <translation>Ninguna plataforma compensa el corte y el relleno moviéndose hasta {limit} pies, así que no se movió nada: dibuje una plataforma mayor o desactive {BALANCE}.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The grading feature {name} lies about {number} ft {above_or_below} the ground: check its elevation, which is in feet, and the ground's unit ({Z_UNIT}).</source>
   <translation>El elemento de nivelación {name} está unos {number} pies {above_or_below} el terreno: revise su cota, que va en pies, y la unidad del terreno ({Z_UNIT}).</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The bottom of the pond {name} is above the ground at its edge, so it holds no water: lower it, or grade a pad for its embankment before it.</source>
   <translation>El fondo del estanque {name} está sobre el terreno en su borde, por lo que no retiene agua: bájelo o nivele antes una plataforma para su terraplén.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The grading feature {name} falls more steeply than its side slopes, along its line or across a bend: flatten its grade, widen the bend, or lower its side_slope.</source>
   <translation>El elemento de nivelación {name} desciende con más pendiente que sus taludes, a lo largo de su línea o en una curva: suavice su pendiente, abra la curva o reduzca su side_slope.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The grading feature {name} crosses ground that is steeper than its side slopes, and departs from its depth there by up to {height}: give it elevations, or move it.</source>
   <translation>El elemento de nivelación {name} cruza terreno más empinado que sus taludes, y allí se aparta de su profundidad hasta {height}: dele cotas o muévalo.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>{GRADING} changes no ground: give its features a width or a depth.</source>
   <translation>{GRADING} no cambia el terreno: dé a sus elementos un ancho o una profundidad.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading.py" />
   <source>The side slopes of the grading feature {name} cannot meet the ground inside the site or the existing ground, and stop at a wall {length} long and up to {height} high: move it, change its elevation, steepen its slopes, or design the wall.</source>
   <translation>Los taludes del elemento de nivelación {name} no alcanzan el terreno dentro del sitio o del terreno existente, y terminan en un muro de {length} de largo y hasta {height} de altura: muévalo, cambie su cota, empine sus taludes o diseñe el muro.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>number {number}</source>
   <translation>número {number}</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} is of no known kind: write pad, pond, swale, berm or drive in its field 'kind'.</source>
   <translation>El elemento de nivelación {name} no es de ningún tipo conocido: escriba pad, pond, swale, berm o drive en su campo 'kind'.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} has a side_slope of {value:g}: give the run per foot of rise, from {min:g} to {max:g}.</source>
   <translation>El elemento de nivelación {name} tiene un side_slope de {value:g}: indique la distancia horizontal por pie de desnivel, de {min:g} a {max:g}.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} has '{text}' for its {column}: {advice}.</source>
   <translation>El elemento de nivelación {name} tiene '{text}' como {column}: {advice}.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} has no {column}: give it one.</source>
   <translation>El elemento de nivelación {name} no tiene {column}: indíquelo.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} covers no ground: draw a pad or a pond as a polygon.</source>
   <translation>El elemento de nivelación {name} no cubre terreno: dibuje una plataforma o un estanque como polígono.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} is about as steep as its side slopes, or steeper: lower its slope_percent or its side_slope.</source>
   <translation>El elemento de nivelación {name} es casi tan empinado como sus taludes, o más: reduzca su slope_percent o su side_slope.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} is not one line: draw a swale, a berm or a drive as its centreline, in one piece.</source>
   <translation>El elemento de nivelación {name} no es una sola línea: dibuje una cuneta, una berma o un acceso por su eje, en una sola pieza.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} is a drive of no width: give it a width_ft.</source>
   <translation>El elemento de nivelación {name} es un acceso sin ancho: dele un width_ft.</translation>
  </message>
  <message>
   <location filename="../core/terrain/grading_features.py" />
   <source>The grading feature {name} has no elevation_ft and no depth_ft: give it one.</source>
   <translation>El elemento de nivelación {name} no tiene elevation_ft ni depth_ft: indique uno.</translation>
  </message>
  <message>
   <location filename="../core/terrain/raster_surface.py" />
   <source>{dem} has no elevations on the site: choose one that covers it, or correct its CRS.</source>
   <translation>{dem} no tiene cotas en el sitio: elija un MDE que lo cubra o corrija su SRC.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} covers {share} of the site; the rest keeps its existing ground.</source>
   <translation>{dem} cubre el {share} del sitio; el resto conserva su terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} covers only {share} of the site, and the rest was not measured: add the missing ground.</source>
   <translation>{dem} cubre solo el {share} del sitio, y el resto no se midió: añada el terreno que falta.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} was made from contours, which miss the toes and crests between them, so its steep faces read small and its volumes are approximate: use the design's own triangles, as LandXML.</source>
   <translation>{dem} se hizo con curvas de nivel, que omiten los pies y las coronas de talud que quedan entre ellas, así que sus caras empinadas se miden de menos y sus volúmenes son aproximados: use los triángulos del propio diseño, como LandXML.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} has {size} cells, too coarse for 2 ft contours or to see banks, so its slopes were not checked: use lidar or a survey.</source>
   <translation>{dem} tiene celdas de {size}, demasiado grandes para curvas de nivel cada 2 pies o para ver taludes, así que sus pendientes quedaron sin verificar: use lidar o un levantamiento topográfico.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} carries the survey on, but shares no ground with it, so their datums could not be compared: give a DEM that overlaps the survey.</source>
   <translation>{dem} prolonga el levantamiento, pero no tiene terreno en común con él, así que no se pudieron comparar sus datums: proporcione un MDE que se superponga al levantamiento.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} lies about {number} ft {above_or_below} the survey: check that they are of one place, and that each declares its unit.</source>
   <translation>{dem} queda unos {number} pies {above_or_below} del levantamiento: compruebe que son del mismo lugar y que cada uno declara su unidad.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} carries the existing ground on beyond the survey. It lies {number} ft {above_or_below} the survey where they meet, and was moved by that, and blended in over {width} ft.</source>
   <translation>{dem} prolonga el terreno existente más allá del levantamiento. Queda {number} pies {above_or_below} del levantamiento donde se encuentran, y se desplazó esa cantidad y se empalmó gradualmente a lo largo de {width} pies.</translation>
  </message>
  <message>
   <location filename="../core/terrain/surfaces.py" />
   <source>{dem} lies {number} ft {above_or_below} the survey, and was moved to meet it: check their vertical datums.</source>
   <translation>{dem} queda {number} pies {above_or_below} del levantamiento, y se desplazó para que coincida con él: compruebe sus datums verticales.</translation>
  </message>
  <message>
   <location filename="../core/terrain/tin.py" />
   <source>triangles</source>
   <translation>triángulos</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>{figure} is stated as {stated}, and could not be measured.</source>
   <translation>{figure}: se declara {stated}, y no se pudo medir.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>{figure} is stated as {stated}, and measures {measured}.</source>
   <translation>{figure}: se declara {stated}, y la medición da {measured}.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>Correct it, or show how it was worked out.</source>
   <translation>Corrija la cifra o muestre cómo se calculó.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>{setting} is {theirs}, not {ours}</source>
   <translation>{setting} es {theirs}, no {ours}</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>the limit of {clause} is {theirs}, not {ours}</source>
   <translation>el límite de {clause} es {theirs}, no {ours}</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>The plan was drawn under other settings or limits than the village's: {differences}.</source>
   <translation>El plan se elaboró con ajustes o límites distintos de los del municipio: {differences}.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>Revise the sheets under the village's rule set and settings.</source>
   <translation>Corrija las láminas según la normativa y los ajustes del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>The plan claims an exemption under {clause}, which the village has not accepted.</source>
   <translation>El plan invoca una exención según {clause}, que el municipio no ha aceptado.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>Show that the exemption applies.</source>
   <translation>Demuestre que la exención aplica.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>The plan says that it is for a one- or two-family home. Until the village accepts that, it is reviewed under the whole chapter.</source>
   <translation>El plan dice que es para una vivienda unifamiliar o bifamiliar. Hasta que el municipio lo acepte, se revisa según todo el capítulo.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>One- or two-family home</source>
   <translation>Vivienda unifamiliar o bifamiliar</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>Show the application for the building permit.</source>
   <translation>Presente la solicitud del permiso de construcción.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>The proposed surface shows the grading.</source>
   <translation>La superficie propuesta muestra la nivelación.</translation>
  </message>
  <message>
   <location filename="../core/village/claims.py" />
   <source>The plan shows no grading, though submittal {number} did.</source>
   <translation>El plan no muestra nivelación, aunque la entrega {number} sí la mostraba.</translation>
  </message>
  <message>
   <location filename="../core/village/comments.py" />
   <source>This could not be checked again, so it stands.</source>
   <translation>Esto no se pudo verificar de nuevo, así que se mantiene.</translation>
  </message>
  <message>
   <location filename="../core/village/comments.py" />
   <source>Taking it off the plan does not correct this, so the comment stays open.</source>
   <translation>Quitarlo del plan no corrige esto, por lo que el comentario sigue abierto.</translation>
  </message>
  <message>
   <location filename="../core/village/comments.py" />
   <source>The revised plan leaves out a stockpile that may be the cause, so this stands.</source>
   <translation>La nueva versión del plan omite un acopio que puede ser la causa, así que esto se mantiene.</translation>
  </message>
  <message>
   <location filename="../core/village/criteria.py" />
   <source>the size of the work was not recorded then</source>
   <translation>el tamaño de la obra no se registró entonces</translation>
  </message>
  <message>
   <location filename="../core/village/criteria.py" />
   <source>the plan no longer claims it</source>
   <translation>el plan ya no la solicita</translation>
  </message>
  <message>
   <location filename="../core/village/criteria.py" />
   <source>the work has grown, or may have</source>
   <translation>la obra ha crecido, o puede haber crecido</translation>
  </message>
  <message>
   <location filename="../core/village/criteria.py" />
   <source>the work has moved onto other ground</source>
   <translation>la obra se ha trasladado a otro terreno</translation>
  </message>
  <message>
   <location filename="../core/village/criteria.py" />
   <source>The exemption that the village accepted for submittal {number} has lapsed, since {cause}.</source>
   <translation>La exención que el municipio aceptó para la entrega {number} ha caducado, ya que {cause}.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Check it, and confirm the factors ({CONFIRM_FACTORS}).</source>
   <translation>Verifíquelo y confirme los factores ({CONFIRM_FACTORS}).</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>the soils are the applicant's own</source>
   <translation>los datos de suelos son del propio solicitante</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Give the village's layer of soils, or check the plan's and confirm the factors.</source>
   <translation>Proporcione la capa de suelos del municipio, o verifique la del plan y confirme los factores.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>the site is not in the county whose rainfall the plan uses</source>
   <translation>el sitio no está en el condado cuyas lluvias usa el plan</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>the applicant chose another method for the LS factor than the usual one</source>
   <translation>el solicitante eligió para el factor LS un método distinto del habitual</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>the result is worse with the existing elevations that the village has on file</source>
   <translation>el resultado es peor con las elevaciones existentes que constan en el municipio</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Submit the survey of the existing ground, with its date and datum.</source>
   <translation>Presente el levantamiento del terreno existente, con su fecha y su datum.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>the volume is only the applicant's estimate</source>
   <translation>el volumen es solo una estimación del solicitante</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Submit the existing and proposed surfaces.</source>
   <translation>Presente la superficie existente y la propuesta.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>That result is with the existing inlets and culverts where the village maps them.</source>
   <translation>Eso es con los sumideros y alcantarillas existentes donde los sitúa el mapa del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>it fails with the existing inlets and culverts where the village maps them</source>
   <translation>no cumple con los sumideros y alcantarillas existentes donde los sitúa el mapa del municipio</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Draw them there, or submit the survey that puts them elsewhere.</source>
   <translation>Dibújelos allí, o presente el levantamiento que los sitúa en otro lugar.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Submit the survey or the record drawing that shows it, or take it off the plan.</source>
   <translation>Presente el levantamiento o el plano de obra construida que lo muestra, o quítelo del plan.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>it relies on an existing inlet or pipe that the village has no record of</source>
   <translation>depende de un sumidero o una tubería existente que no consta en el municipio</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Show the work again, or state that it is dropped and take it out of the limits.</source>
   <translation>Muestre de nuevo la obra, o declare que se descarta y sáquela de los límites.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>an earlier submittal showed more utility or pipe work inside these limits</source>
   <translation>una entrega anterior mostraba más obra de servicios o tuberías dentro de estos límites</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>By the plan's own figures no permit is needed. That is not certain, since {cause}.</source>
   <translation>Según las cifras del propio plan, no se necesita permiso. Eso no es seguro, ya que {cause}.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>the village's map</source>
   <translation>el mapa del municipio</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>submittal {number}</source>
   <translation>la entrega {number}</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>The drainage relies on {structures} that the plan shows as existing, and that {record} does not show.</source>
   <translation>El drenaje depende de {structures} que el plan muestra como existentes y que {record} no muestra.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>inlet or pipe</source>
   <translation>sumidero o tubería</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>inlets or pipes</source>
   <translation>sumideros o tuberías</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Existing inlets and pipes that are not on record</source>
   <translation>Sumideros y tuberías existentes que no constan</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Submittal {number} showed {length} more utility or pipe work inside these limits of disturbance, and the need for a permit depends on it.</source>
   <translation>La entrega {number} mostraba {length} más de obra de servicios o tuberías dentro de estos límites de alteración, y de ello depende que se necesite un permiso.</translation>
  </message>
  <message>
   <location filename="../core/village/cross_checks.py" />
   <source>Utility and pipe work</source>
   <translation>Obra de servicios y tuberías</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The plan shows all the {features} that the village maps within {distance} of the site.</source>
   <translation>El plan muestra todo lo que el municipio tiene cartografiado de {features} a {distance} o menos del sitio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The plan's {features} were not verified.</source>
   <translation>No se verificaron los datos del plan sobre {features}.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The plan's {features} could not be compared with the village's, which lie elsewhere.</source>
   <translation>Los datos del plan sobre {features} no se pudieron comparar con los del municipio, que están en otro lugar.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Check the CRS of the plan, and that of the village's layers.</source>
   <translation>Compruebe el SRC del plan y el de las capas del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Give the village's own layers of them.</source>
   <translation>Proporcione las capas correspondientes del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>{distance} from the site</source>
   <translation>a {distance} del sitio</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Show it, or document that it is not there.</source>
   <translation>Muestre el elemento o documente que no existe.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The plan leaves out {feature} that the village maps {where}.</source>
   <translation>El plan omite {feature} que el municipio tiene cartografiado {where}.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Redraw it, or submit the survey or delineation that puts it there.</source>
   <translation>Vuelva a dibujarlo, o presente el levantamiento o la delimitación que lo ubica allí.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The village maps {feature} up to {distance} from where the plan draws it.</source>
   <translation>El municipio ubica {feature} hasta a {distance} de donde lo dibuja el plan.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The site lies on none of the village's parcels, so the plan is misplaced.</source>
   <translation>El sitio no está sobre ninguna parcela del municipio, así que el plan está mal ubicado.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The site lies far from all that the village maps, so it may be misplaced.</source>
   <translation>El sitio está lejos de todo lo que el municipio tiene cartografiado, así que puede estar mal ubicado.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Submit the plan in the coordinate system that it names, not on a local grid.</source>
   <translation>Presente el plan en el sistema de coordenadas que declara, no en una cuadrícula local.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The boundary was not compared with a parcel.</source>
   <translation>El lindero no se comparó con una parcela.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Give a layer of parcels that covers the site.</source>
   <translation>Proporcione una capa de parcelas que cubra el sitio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Correct it, or submit the survey or land division that it follows.</source>
   <translation>Corríjalo, o presente el levantamiento o la subdivisión en que se basa.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The boundary follows none of the village's parcels.</source>
   <translation>El lindero no sigue ninguna de las parcelas del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The boundary matches the parcel to within {distance}.</source>
   <translation>El lindero coincide con el de la parcela, con un margen de {distance}.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The boundary is up to {distance} from the parcel's. It takes in {beyond} of other land, and leaves out {omitted}.</source>
   <translation>El lindero se aparta hasta {distance} del de la parcela. Incluye {beyond} de otros predios y deja fuera {omitted}.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>On {area}, the plan's soils are not those of the village's map ({soils}), which were used.</source>
   <translation>En {area}, los suelos del plan no son los del mapa del municipio ({soils}), que son los que se usaron.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Use the soil survey's figures, or submit the tests that differ from it.</source>
   <translation>Use los valores del estudio de suelos, o presente los ensayos que difieren de él.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The plan's soils were not compared with a soil survey of the whole site.</source>
   <translation>Los suelos del plan no se compararon con un estudio de suelos de todo el sitio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>Give the village's own layer of soils.</source>
   <translation>Proporcione la capa de suelos del propio municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/discrepancies.py" />
   <source>The plan's soils agree with the village's.</source>
   <translation>Los suelos del plan coinciden con los del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>Submit the survey with its date and datum, or use the village's DEM.</source>
   <translation>Presente el levantamiento con su fecha y datum, o use el MDE del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The plan has no existing ground to compare with the village's.</source>
   <translation>El plan no tiene terreno existente que comparar con el del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>Ask the applicant for it.</source>
   <translation>Pídaselo al solicitante.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The village's DEM is too coarse to confirm the existing ground.</source>
   <translation>El MDE del municipio es demasiado grueso para confirmar el terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The existing ground is up to {height} {side} that of submittal {number}, over about {area}.</source>
   <translation>El terreno existente está hasta {height} {side} del terreno de la entrega {number}, en aproximadamente {area}.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>Show it as before, or submit the new survey with its date and datum.</source>
   <translation>Muéstrelo como antes, o presente el nuevo levantamiento con su fecha y su datum.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>Give a village DEM that covers the site.</source>
   <translation>Proporcione un MDE del municipio que cubra el sitio.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The existing ground was not verified.</source>
   <translation>No se verificó el terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The existing ground was compared with the village's on {share} of the site.</source>
   <translation>El terreno existente se comparó con el del municipio en el {share} del sitio.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The existing ground agrees with the village's, at a median difference of {number} ft.</source>
   <translation>El terreno existente coincide con el del municipio, con una diferencia mediana de {number} pies.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The plan's existing ground is up to {height} {side} the village's, over {area}, with {volume} between them.</source>
   <translation>El terreno existente del plan está hasta {height} {side} del terreno del municipio, en {area}, con {volume} entre ambos.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>Most of the site differs, so the datum or the unit may be wrong.</source>
   <translation>La mayor parte del sitio difiere, así que el datum o la unidad podrían ser incorrectos.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>The plan's existing ground is near the village's, but {volume} lies between them over {area}, apart from any offset of their datums.</source>
   <translation>El terreno existente del plan se parece al del municipio, pero entre ambos hay {volume} en {area}, aparte de cualquier desfase entre sus datums.</translation>
  </message>
  <message>
   <location filename="../core/village/existing_grade.py" />
   <source>On the village's DEM {ours} of off-site land drains onto the site, and on the plan's surface only {theirs}.</source>
   <translation>Con el MDE del municipio, {ours} de terreno externo drena hacia el sitio, y con la superficie del plan solo {theirs}.</translation>
  </message>
  <message>
   <location filename="../core/village/overlay.py" />
   <source>Distances are to the plan's features or the village's, whichever is nearer. The rule set and the settings are the village's.</source>
   <translation>Las distancias se miden a los elementos del plan o a los del municipio, los que estén más cerca. La normativa y los ajustes son los del municipio.</translation>
  </message>
  <message>
   <location filename="../core/village/overlay.py" />
   <source>{tolerance}: {amount}.</source>
   <translation>{tolerance}: {amount}.</translation>
  </message>
  <message>
   <location filename="../core/village/overlay.py" />
   <source>The village's DEM was taken for the existing ground.</source>
   <translation>Se tomó el MDE del municipio como terreno existente.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>The decision is upheld</source>
   <translation>Se confirma la decisión</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>The decision is modified</source>
   <translation>Se modifica la decisión</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>The decision is reversed</source>
   <translation>Se revoca la decisión</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>The appeal is withdrawn</source>
   <translation>Se retira la apelación</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>No permit</source>
   <translation>Sin permiso</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Permit in force</source>
   <translation>Permiso vigente</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Work stopped</source>
   <translation>Obra suspendida</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Permit expired</source>
   <translation>Permiso vencido</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Permit revoked</source>
   <translation>Permiso revocado</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>A notice to cease is in effect.</source>
   <translation>Hay un aviso de cese vigente.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>An amendment is required.</source>
   <translation>Se exige una modificación.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>A notice of intent is in effect.</source>
   <translation>Hay un aviso de intención vigente.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Referred for a cease and desist order.</source>
   <translation>Caso remitido para obtener una orden de cese y desistimiento.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Referred for an injunction.</source>
   <translation>Caso remitido para obtener un interdicto judicial.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>A court order is in effect.</source>
   <translation>Hay una orden judicial vigente.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Termination is requested.</source>
   <translation>Se solicitó la terminación.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Permit in force through {day}.</source>
   <translation>Permiso vigente hasta el {day}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>Permit expired after {day}.</source>
   <translation>Permiso vencido después del {day}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>{state}.</source>
   <translation>{state}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>All construction stopped since {day}.</source>
   <translation>Toda la construcción está suspendida desde el {day}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>An appeal is pending.</source>
   <translation>Hay una apelación pendiente.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>{amount} is not yet billed.</source>
   <translation>Falta facturar {amount}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>{amount} is owed.</source>
   <translation>Se adeudan {amount}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/history.py" />
   <source>{amount} is on the tax roll.</source>
   <translation>Hay {amount} en el padrón de impuestos.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>last day ({UNTIL})</source>
   <translation>último día ({UNTIL})</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>amount ({AMOUNT})</source>
   <translation>monto ({AMOUNT})</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>rate of interest ({INTEREST_PERCENT})</source>
   <translation>tasa de interés ({INTEREST_PERCENT})</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>ground ({GROUND})</source>
   <translation>causal ({GROUND})</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>outcome ({OUTCOME})</source>
   <translation>resultado ({OUTCOME})</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>earlier entry ({ENTRY})</source>
   <translation>entrada anterior ({ENTRY})</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>Several sites are named '{name}' ({SITE_NAME}): give {ids}.</source>
   <translation>Varios sitios se llaman '{name}' ({SITE_NAME}): indique {ids}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The register has no site '{name}' ({SITE_NAME}): give {choices}.</source>
   <translation>El registro no tiene ningún sitio '{name}' ({SITE_NAME}): indique {choices}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>a boundary, to enter a new one</source>
   <translation>un lindero, para inscribir uno nuevo</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>'{site}' has no entry {number}, or it has been corrected or withdrawn: look at the history again.</source>
   <translation>'{site}' no tiene la entrada {number}, o esta se corrigió o se retiró: vuelva a consultar el historial.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The date {day} ({DATE}) is in the future: record a step once it has been taken.</source>
   <translation>La fecha {day} ({DATE}) es futura: registre un paso cuando ya se haya dado.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>A correction needs its reason ({REASON}): give one.</source>
   <translation>Una corrección necesita su motivo ({REASON}): indique uno.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>That is out of order with entry {number} ({step}, {day}), which would no longer hold: check the date, or withdraw that entry first.</source>
   <translation>Eso no concuerda con el orden de la entrada {number} ({step}, {day}), que dejaría de ser válida: verifique la fecha o retire primero esa entrada.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>'{step}' takes no {what}: leave it out.</source>
   <translation>'{step}' no lleva {what}: omita ese dato.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The amount ({AMOUNT}) is nothing: give it in dollars.</source>
   <translation>El monto ({AMOUNT}) es cero: indíquelo en dólares.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The last day, {until} ({UNTIL}), is before the step's own, {day}: correct one.</source>
   <translation>El último día, {until} ({UNTIL}), es anterior al del propio paso, {day}: corrija uno de los dos.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The appeal is of entry {number}.</source>
   <translation>Se apela la entrada {number}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>'{step}' is not allowed for '{site}' on {day}, since {clause} needs {need}: the steps allowed then are {allowed}.</source>
   <translation>No se permite '{step}' para '{site}' el {day}, pues {clause} requiere {need}: los pasos permitidos en esa fecha son {allowed}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>'{step}' needs its {what}: give it.</source>
   <translation>'{step}' necesita su {what}: indique ese dato.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>'{site}' has no permit on {day}, so {clause} ({GROUND}) is no ground: choose {other}.</source>
   <translation>'{site}' no tiene permiso el {day}, así que {clause} ({GROUND}) no sirve de causal: elija {other}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The permit already runs through {day}: give a later day.</source>
   <translation>El permiso ya rige hasta el {day}: indique un día posterior.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The bill is not for the work that was done: correct it.</source>
   <translation>La factura no corresponde al trabajo realizado: corríjala.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>the decision on the plan</source>
   <translation>la decisión sobre el plan</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The outcome names no appeal that is pending</source>
   <translation>El resultado no remite a ninguna apelación pendiente</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>Under {clause}, the board hears no appeal of a cease and desist order, or of another order of a court</source>
   <translation>Según {clause}, la junta no admite apelaciones de una orden de cese y desistimiento ni de otra orden judicial</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The appeal names no order or decision that had been made by then</source>
   <translation>La apelación no remite a ninguna orden ni decisión dictada hasta entonces</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>{problem}: name entry {choices} ({ENTRY}).</source>
   <translation>{problem}: indique la entrada {choices} ({ENTRY}).</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The register has no approved plan for this site: check that there is one.</source>
   <translation>El registro no tiene un plan aprobado para este sitio: verifique que exista uno.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The permit is dated before its approval, of {day}.</source>
   <translation>El permiso tiene fecha anterior a su aprobación, del {day}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The register lacks the approval's conditions: check that the permit has them.</source>
   <translation>El registro no tiene las condiciones de la aprobación: verifique que el permiso las incluya.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>The permit has no last day, so it will never be shown as expired.</source>
   <translation>El permiso no tiene último día, así que nunca aparecerá como vencido.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>No interest is billed, since no rate of the village board's was given.</source>
   <translation>No se cobran intereses, pues no se indicó ninguna tasa de la junta municipal.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>That is more than the {amount} owed.</source>
   <translation>Eso supera lo adeudado, {amount}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/step_validation.py" />
   <source>This step leaves the rest as it is.</source>
   <translation>Este paso deja lo demás como está.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/steps.py" />
   <source>{step}, {clause}: by {who}.</source>
   <translation>{step}, {clause}: por {who}.</translation>
  </message>
  <message>
   <location filename="../core/village/permits/steps.py" />
   <source>Visit overdue</source>
   <translation>Visita atrasada</translation>
  </message>
  <message>
   <location filename="../core/village/permits/steps.py" />
   <source>Visits up to date</source>
   <translation>Visitas al día</translation>
  </message>
  <message>
   <location filename="../core/village/permits/steps.py" />
   <source>Permit expired or revoked</source>
   <translation>Permiso vencido o revocado</translation>
  </message>
  <message>
   <location filename="../core/village/permits/steps.py" />
   <source>Enforcement, with no permit</source>
   <translation>Medidas coercitivas, sin permiso</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>Submittal {number} showed {features} that this plan leaves out or changes.</source>
   <translation>La entrega {number} mostraba {features} que este plan omite o modifica.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>It now has “{values}”.</source>
   <translation>Ahora tiene “{values}”.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>Submittal {number} showed {feature}, which {change}.</source>
   <translation>La entrega {number} mostraba {feature}, que {change}.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>Show it as before, or document the change. Until then it is reviewed as it was.</source>
   <translation>Muéstrelo como antes, o documente el cambio. Hasta entonces se revisa tal como estaba.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>this plan calls {kind}</source>
   <translation>este plan identifica como {kind}</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>this plan shows as proposed</source>
   <translation>este plan muestra como propuesto</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>this plan marks for removal</source>
   <translation>este plan marca para su remoción</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>this plan moves or cuts back by up to {distance}</source>
   <translation>este plan desplaza o recorta hasta {distance}</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>this plan leaves out</source>
   <translation>este plan omite</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>Submittal {number} gave the {input}, and this plan does not.</source>
   <translation>La entrega {number} incluía el {input}, y este plan no.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>Submit it again, so that the plan can be checked as before.</source>
   <translation>Preséntelo de nuevo, para que el plan se pueda verificar como antes.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>The site's boundary is up to {distance} from that of submittal {number}.</source>
   <translation>El límite del sitio se aparta hasta {distance} del de la entrega {number}.</translation>
  </message>
  <message>
   <location filename="../core/village/removals.py" />
   <source>Show it as before, or submit the survey or land division that it follows.</source>
   <translation>Muéstrelo como antes, o presente el levantamiento o la subdivisión en que se basa.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>The file '{name}' ({PLAN}) is submittal {number}, and the review has gone on to {latest}: choose the latest, or give the later date on which it came again.</source>
   <translation>El archivo '{name}' ({PLAN}) es la entrega {number}, y la revisión ya va en la {latest}: elija la más reciente, o indique la fecha posterior en que volvió a llegar.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>No decision has been made ({DECISION}): choose one.</source>
   <translation>No se ha tomado ninguna decisión ({DECISION}): elija una.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>The application is marked incomplete, so it cannot be approved ({DECISION}): mark it complete, or ask for what it lacks.</source>
   <translation>La solicitud está marcada como incompleta, así que no se puede aprobar ({DECISION}): márquela como completa o pida lo que le falta.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>An approval ({DECISION}) cannot leave comments open ({numbers}): waive them, or approve with conditions.</source>
   <translation>Una aprobación ({DECISION}) no puede dejar comentarios abiertos ({numbers}): dispénselos o apruebe con condiciones.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>The review sets conditions ({DECISION}): approve with conditions.</source>
   <translation>La revisión fija condiciones ({DECISION}): apruebe con condiciones.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>The review sets no condition ({DECISION}): add one, or approve the plan.</source>
   <translation>La revisión no fija ninguna condición ({DECISION}): añada una o apruebe el plan.</translation>
  </message>
  <message>
   <location filename="../core/village/rounds.py" />
   <source>This decision ({DECISION}) needs its reasons in writing: add a comment.</source>
   <translation>Esta decisión ({DECISION}) requiere sus motivos por escrito: añada un comentario.</translation>
  </message>
  <message>
   <location filename="../core/village/rulings.py" />
   <source>The stricter limit '{key}' ({REVIEW}) cannot be applied: give it a value, and one of the keys {keys}.</source>
   <translation>El límite más estricto '{key}' ({REVIEW}) no se puede aplicar: asígnele un valor y una de las claves {keys}.</translation>
  </message>
  <message>
   <location filename="../core/village/rulings.py" />
   <source>The limit of {value} on '{rule}' ({REVIEW}) is looser than {amount}: correct it, or waive the finding instead.</source>
   <translation>El límite de {value} para '{rule}' ({REVIEW}) es menos estricto que {amount}: corríjalo o, en su lugar, dispense el hallazgo.</translation>
  </message>
  <message>
   <location filename="../core/village/rulings.py" />
   <source>{rule}: the limit for this site is {amount}, set {signature}</source>
   <translation>{rule}: el límite para este sitio es {amount}, fijado {signature}</translation>
  </message>
  <message>
   <location filename="../core/village/rulings.py" />
   <source>Waived {signature}</source>
   <translation>Dispensado {signature}</translation>
  </message>
  <message>
   <location filename="../core/village/rulings.py" />
   <source>The waiver of {day} does not cover this.</source>
   <translation>La dispensa del {day} no cubre esto.</translation>
  </message>
  <message>
   <location filename="../core/village/submittal_history.py" />
   <source>existing ground</source>
   <translation>terreno existente</translation>
  </message>
  <message>
   <location filename="../core/village/submittal_history.py" />
   <source>proposed ground</source>
   <translation>terreno propuesto</translation>
  </message>
  <message>
   <location filename="../core/village/submittal_history.py" />
   <source>construction schedule</source>
   <translation>cronograma de obra</translation>
  </message>
  <message>
   <location filename="../core/village/submittal_history.py" />
   <source>schedule of cover</source>
   <translation>cronograma de cobertura</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>north</source>
   <translation>norte</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>northeast</source>
   <translation>noreste</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>east</source>
   <translation>este</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>southeast</source>
   <translation>sureste</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>south</source>
   <translation>sur</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>southwest</source>
   <translation>suroeste</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>west</source>
   <translation>oeste</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>northwest</source>
   <translation>noroeste</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>January</source>
   <translation>enero</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>February</source>
   <translation>febrero</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>March</source>
   <translation>marzo</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>April</source>
   <translation>abril</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>May</source>
   <translation>mayo</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>June</source>
   <translation>junio</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>July</source>
   <translation>julio</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>August</source>
   <translation>agosto</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>September</source>
   <translation>septiembre</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>October</source>
   <translation>octubre</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>November</source>
   <translation>noviembre</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>December</source>
   <translation>diciembre</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} sq ft</source>
   <translation>{number} pies²</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} acre</source>
   <translation>{number} acres</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} acres</source>
   <translation>{number} acres</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{number} cu yd</source>
   <translation>{number} yd³</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{month} {day}, {year}</source>
   <translation>{day} de {month} de {year}</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{month} {day}</source>
   <translation>{day} de {month}</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{others} or {last}</source>
   <translation>{others} o {last}</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{others} and {last}</source>
   <translation>{others} y {last}</translation>
  </message>
  <message>
   <location filename="../core/wording.py" />
   <source>{count:,} more</source>
   <translation>{count:,} más</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Utility and ditch work</source>
   <translation>Trabajos en servicios y cunetas</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Work near water</source>
   <translation>Trabajos cerca del agua</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Material moved by work near water</source>
   <translation>Material movido por trabajos cerca del agua</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Placing sediment dredged from a lake or river</source>
   <translation>Depósito de sedimento dragado de un lago o río</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The village engineer expects harm to a sensitive area or other property</source>
   <translation>El ingeniero municipal prevé daños a un área sensible o a otra propiedad</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The village engineer expects excess runoff, erosion, pollution or danger</source>
   <translation>El ingeniero municipal prevé exceso de escorrentía, erosión, contaminación o peligro</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Work that federal law exempts from a discharge permit</source>
   <translation>Obra que la ley federal exime del permiso de descarga</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A state transportation project that is not part of a larger development</source>
   <translation>Proyecto estatal de transporte que no forma parte de un desarrollo mayor</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Growing crops or keeping livestock</source>
   <translation>Cultivo o cría de ganado</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A utility plowed or bored outside channelized runoff</source>
   <translation>Servicio instalado por arado o perforación fuera de la escorrentía canalizada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Routine maintenance to the original line and grade</source>
   <translation>Mantenimiento rutinario con el trazado y la rasante originales</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Plan review</source>
   <translation>Revisión del plan</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A one- or two-family home to which the whole chapter applies</source>
   <translation>Vivienda unifamiliar o bifamiliar a la que aplica todo el capítulo</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The state's construction site stormwater permit</source>
   <translation>Permiso estatal de aguas pluviales para sitios de construcción</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Wetlands, floodplains and corridors</source>
   <translation>Humedales, llanuras de inundación y corredores</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Off-site runoff</source>
   <translation>Escorrentía externa</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stockpile setbacks</source>
   <translation>Retiros de los acopios</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stockpiles and channelized flow</source>
   <translation>Acopios y flujo canalizado</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Channel flow</source>
   <translation>Flujo en canales</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Overland flow</source>
   <translation>Flujo superficial</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Storm sewer</source>
   <translation>Drenaje pluvial</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Controls before the water</source>
   <translation>Controles antes del agua</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Types and sizes of the controls</source>
   <translation>Tipos y dimensiones de los controles</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Where the controls stand</source>
   <translation>Ubicación de los controles</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Structures on upland soil</source>
   <translation>Estructuras en suelo de tierras altas</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Tracking pads</source>
   <translation>Accesos estabilizados</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Width of a tracking pad</source>
   <translation>Ancho de un acceso estabilizado</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Depth of a tracking pad</source>
   <translation>Espesor de un acceso estabilizado</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Diversions</source>
   <translation>Desvíos de escorrentía</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Design storm of a berm or a temporary swale</source>
   <translation>Tormenta de diseño de una berma o una zanja temporal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Off-site runoff that no control provides for</source>
   <translation>Escorrentía externa que ningún control atiende</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Outlet protection</source>
   <translation>Protección de salidas</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Channel capacity and lining</source>
   <translation>Capacidad y revestimiento de canales</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Design storm of a permanent channel, an outlet or a culvert</source>
   <translation>Tormenta de diseño de un canal permanente, una salida o una alcantarilla</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Culvert headwater</source>
   <translation>Carga a la entrada de la alcantarilla</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Ditch checks</source>
   <translation>Diques de cuneta</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Traps and basins</source>
   <translation>Trampas y estanques</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Land that one trap may serve</source>
   <translation>Terreno que puede atender una trampa</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Silt fence and concentrated flow</source>
   <translation>Barrera de sedimentos y flujo concentrado</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Silt fence on the contour</source>
   <translation>Barrera de sedimentos sobre la curva de nivel</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Slope above silt fence</source>
   <translation>Ladera aguas arriba de la barrera de sedimentos</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Topsoil</source>
   <translation>Tierra vegetal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Fitting the terrain, and avoiding steep slopes</source>
   <translation>Adaptarse al terreno y evitar las pendientes empinadas</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Compaction, vegetation and the area open at once</source>
   <translation>Compactación, vegetación y área expuesta a la vez</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Preventing erosion before trapping sediment</source>
   <translation>Prevenir la erosión antes de retener el sedimento</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Dust</source>
   <translation>Polvo</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Waste</source>
   <translation>Residuos</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Clean-up of sediment</source>
   <translation>Limpieza del sedimento</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Removing the controls</source>
   <translation>Remoción de los controles</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Chemicals and cement</source>
   <translation>Productos químicos y cemento</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>WisDOT's erosion control matrix (FDM 10-5-35)</source>
   <translation>Matriz de control de erosión del WisDOT (FDM 10-5-35)</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The rest of the chapter</source>
   <translation>El resto del capítulo</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Order of the schedule</source>
   <translation>Orden del cronograma</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Time of exposure</source>
   <translation>Tiempo de exposición</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Controls before disturbance</source>
   <translation>Controles antes de la alteración</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Idle stockpiles</source>
   <translation>Acopios inactivos</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stabilization after final grading</source>
   <translation>Estabilización tras la nivelación final</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Cropland that is not graded</source>
   <translation>Tierras de cultivo sin nivelar</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Idle ground</source>
   <translation>Terreno inactivo</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Controls until stabilization</source>
   <translation>Controles hasta la estabilización</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Weekly inspection</source>
   <translation>Inspección semanal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Rain that calls for an inspection</source>
   <translation>Lluvia que exige una inspección</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Inspection after rain</source>
   <translation>Inspección tras la lluvia</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Repair of a control</source>
   <translation>Reparación de un control</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Repair of off-site damage</source>
   <translation>Reparación de daños fuera del sitio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Precipitation that stops a day's work</source>
   <translation>Precipitación que impide un día de trabajo</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The village's monthly inspection</source>
   <translation>Inspección mensual del municipio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The village's winter inspections</source>
   <translation>Inspecciones de invierno del municipio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>First month of the monthly inspections</source>
   <translation>Primer mes de las inspecciones mensuales</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Last month of the monthly inspections</source>
   <translation>Último mes de las inspecciones mensuales</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Expiry of the permit</source>
   <translation>Vencimiento del permiso</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Perennial cover for final stabilization</source>
   <translation>Cobertura perenne para la estabilización final</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Request to terminate the permit</source>
   <translation>Solicitud de terminación del permiso</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Sediment discharge</source>
   <translation>Descarga de sedimento</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Ground beyond the soil-loss equation</source>
   <translation>Terreno fuera del alcance de la ecuación de pérdida de suelo</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The Wisconsin DNR has not standardized this calculation, so its use needs the village engineer's approval.</source>
   <translation>El DNR de Wisconsin no ha normalizado este cálculo, así que su uso requiere la aprobación del ingeniero municipal.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Runoff coefficient</source>
   <translation>Coeficiente de escorrentía</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Peak flows before construction</source>
   <translation>Caudales pico antes de la construcción</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Peak flows after construction</source>
   <translation>Caudales pico después de la construcción</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Scale of the site maps</source>
   <translation>Escala de los planos del sitio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Scale of a home's site map</source>
   <translation>Escala del plano de una vivienda</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Contour interval</source>
   <translation>Intervalo de curvas de nivel</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Contour interval of a home's site map</source>
   <translation>Intervalo de curvas de nivel del plano de una vivienda</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A sheet's short side</source>
   <translation>Lado corto de una lámina</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A sheet's long side</source>
   <translation>Lado largo de una lámina</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Land next to the site</source>
   <translation>Terreno junto al sitio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Trunk of a tree that must be shown</source>
   <translation>Tronco de un árbol que debe mostrarse</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Distance of such a tree from the grading</source>
   <translation>Distancia de ese árbol a la nivelación</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Time to answer a complete application</source>
   <translation>Plazo para responder a una solicitud completa</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Time to answer added information</source>
   <translation>Plazo para responder a la información adicional</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Waters, roads and corridors on the plan</source>
   <translation>Aguas, vías y corredores en el plan</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Floodplains on the plan</source>
   <translation>Llanuras de inundación en el plan</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Existing ground</source>
   <translation>Terreno existente</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Soils on the plan</source>
   <translation>Suelos en el plan</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Proposed grading</source>
   <translation>Nivelación propuesta</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Existing conditions that an earlier submittal showed</source>
   <translation>Condiciones existentes que mostraba una entrega anterior</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stated figures</source>
   <translation>Cifras declaradas</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The applicant's rules and settings</source>
   <translation>Normativa y ajustes del solicitante</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Claimed exemption</source>
   <translation>Exención invocada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stricter requirements</source>
   <translation>Requisitos más estrictos</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Conditions of the permit</source>
   <translation>Condiciones del permiso</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Application fee</source>
   <translation>Tarifa de solicitud</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Financial guarantee</source>
   <translation>Garantía financiera</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>An application for the permit, from the responsible party.</source>
   <translation>Una solicitud del permiso, de la parte responsable.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The application fee.</source>
   <translation>La tarifa de solicitud.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Two copies of the plan.</source>
   <translation>Dos copias del plan.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Village inspection</source>
   <translation>Inspección municipal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Amendment required</source>
   <translation>Modificación exigida</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Amendment approved</source>
   <translation>Modificación aprobada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Permit extended</source>
   <translation>Permiso prorrogado</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Notice to cease</source>
   <translation>Aviso de cese</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stop-work order</source>
   <translation>Orden de suspensión de obra</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stop-work order retracted</source>
   <translation>Orden de suspensión de obra dejada sin efecto</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Revocation retracted</source>
   <translation>Revocación dejada sin efecto</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Notice of intent</source>
   <translation>Aviso de intención</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Work done by the village</source>
   <translation>Trabajo realizado por el municipio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Costs billed</source>
   <translation>Costos facturados</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Costs paid</source>
   <translation>Costos pagados</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Costs placed on the tax roll</source>
   <translation>Costos cargados al padrón de impuestos</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Referral for a cease and desist order</source>
   <translation>Remisión para una orden de cese y desistimiento</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Referral for an injunction</source>
   <translation>Remisión para un interdicto judicial</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Court order obtained</source>
   <translation>Orden judicial obtenida</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Referral closed</source>
   <translation>Remisión cerrada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Appeal decided</source>
   <translation>Apelación resuelta</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Variance authorized</source>
   <translation>Excepción autorizada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Termination requested</source>
   <translation>Terminación solicitada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Termination declined</source>
   <translation>Terminación denegada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the building inspector or the village engineer</source>
   <translation>el inspector de edificaciones o el ingeniero municipal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the building inspector, the village engineer or a designee</source>
   <translation>el inspector de edificaciones, el ingeniero municipal o una persona designada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the building inspector, the village engineer or the village board</source>
   <translation>el inspector de edificaciones, el ingeniero municipal o la junta municipal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the village</source>
   <translation>el municipio</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the village clerk</source>
   <translation>el secretario municipal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the village attorney</source>
   <translation>el abogado municipal</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>a court with jurisdiction</source>
   <translation>un tribunal competente</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the responsible party</source>
   <translation>la parte responsable</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>anyone aggrieved, or an affected office of the village</source>
   <translation>cualquier persona perjudicada o una dependencia municipal afectada</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>the zoning board of appeals</source>
   <translation>la junta de apelaciones de zonificación</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Land is being disturbed without a permit, or in violation of the permit or the ordinance.</source>
   <translation>Se está alterando el terreno sin permiso, o en infracción del permiso o de la ordenanza.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The erosion and sediment control plan is not being carried out as it was approved.</source>
   <translation>El plan de control de erosión y sedimentos no se está ejecutando tal como se aprobó.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The permit's conditions are not being met.</source>
   <translation>No se están cumpliendo las condiciones del permiso.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A north arrow, a graphic scale, the date, the engineer's or planner's name and contact, and the source of every feature.</source>
   <translation>Flecha de norte, escala gráfica, fecha, nombre y contacto del ingeniero o planificador, y fuente de cada elemento.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The ground, vegetation, drainage systems, roads, and all lakes, streams, wetlands and ditches on or next to the site.</source>
   <translation>El terreno, la vegetación, los sistemas de drenaje, las vías y todos los lagos, arroyos, humedales y cunetas en el sitio o junto a él.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Any mapped 100-year floodplain, flood fringe and floodway.</source>
   <translation>Toda llanura de inundación de 100 años, franja inundable y cauce de crecidas que estén cartografiados.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Contours of the site, no more than 2 ft apart.</source>
   <translation>Curvas de nivel del sitio, a intervalos de no más de 2 pies.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The boundary, with enough of the adjacent land to locate the site.</source>
   <translation>El lindero, con suficiente terreno colindante para ubicar el sitio.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Drainage patterns on and next to the site. For the areas above and below it: size, slope, cover, peak flow, velocity, direction and destination.</source>
   <translation>Patrones de drenaje en el sitio y junto a él. Para las áreas aguas arriba y aguas abajo: tamaño, pendiente, cobertura, caudal pico, velocidad, dirección y destino.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Utilities, structures, roads and paving, with dimensions.</source>
   <translation>Servicios, estructuras, vías y pavimento, con sus dimensiones.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Woodland kept, lost and transplanted, in acres or trees. Where it is lost, each tree over 8 in within 20 ft of the grading limit.</source>
   <translation>Bosque que se conserva, se pierde y se trasplanta, en acres o en árboles. Donde se pierde, cada árbol de más de 8 pulg a 20 pies o menos del límite de nivelación.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>All land disturbance and development, with dimensions and building envelopes.</source>
   <translation>Toda alteración y desarrollo del terreno, con dimensiones y áreas edificables.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Proposed contours no more than 2 ft apart, the percent slope of channels and side slopes, and every discharge point.</source>
   <translation>Curvas de nivel propuestas a intervalos de no más de 2 pies, el porcentaje de pendiente de canales y taludes laterales, y cada punto de descarga.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Every erosion control that the chapter calls for, with its place and dimensions.</source>
   <translation>Cada control de erosión que exige el capítulo, con su ubicación y dimensiones.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The temporary access drive, with its surface and least depth.</source>
   <translation>El acceso temporal, con su superficie y su espesor mínimo.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Temporary diversion of upslope or roof runoff, until the site is stable.</source>
   <translation>Desvío temporal de la escorrentía de aguas arriba o de los techos, hasta que el sitio esté estable.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Sediment trapping at the perimeter, and at the inlets of culverts and storm drains.</source>
   <translation>Retención de sedimentos en el perímetro y en las entradas de alcantarillas y drenajes pluviales.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A settling basin or other control for water pumped from underground work.</source>
   <translation>Un estanque de sedimentación u otro control para el agua bombeada de trabajos subterráneos.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stockpile sites, with their setbacks from water and corridors, and their protection.</source>
   <translation>Ubicación de los acopios, con sus retiros del agua y de los corredores, y su protección.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Final stabilization of open channels, and protection of inlets, outlets and spillways.</source>
   <translation>Estabilización final de los canales abiertos, y protección de entradas, salidas y vertederos.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Start and end dates for each activity, and for installing the controls.</source>
   <translation>Fechas de inicio y fin de cada actividad y de la instalación de los controles.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the controls will be maintained during construction.</source>
   <translation>Cómo se mantendrán los controles durante la construcción.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The vegetation and materials that will stabilize the site, and when they go in and are tended.</source>
   <translation>La vegetación y los materiales que estabilizarán el sitio, y cuándo se colocan y se cuidan.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Stormwater measures with dimensions, peak flows after development, and computations.</source>
   <translation>Medidas para aguas pluviales con sus dimensiones, caudales pico después del desarrollo y cálculos.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A Wisconsin professional engineer's certification of the computations, designs and final construction.</source>
   <translation>Certificación de los cálculos, los diseños y la construcción final por un ingeniero profesional de Wisconsin.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Two copies of the plan, for the building inspector.</source>
   <translation>Dos copias del plan, para el inspector de edificaciones.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A narrative of the work, its sequence, the temporary controls, the guiding principles and final stabilization.</source>
   <translation>Una memoria descriptiva de la obra, su secuencia, los controles temporales, los principios rectores y la estabilización final.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A site map at 60 ft per inch or closer, with contours no more than 2 ft apart.</source>
   <translation>Un plano del sitio a 60 pies por pulgada o más detallado, con curvas de nivel a intervalos de no más de 2 pies.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The ground, buildings, vegetation, drainage, roads and waters on or next to the lot, against its property lines.</source>
   <translation>El terreno, los edificios, la vegetación, el drenaje, las vías y las aguas en el lote o junto a él, en relación con sus linderos.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Drainage patterns and approximate slopes after grading.</source>
   <translation>Patrones de drenaje y pendientes aproximadas después de la nivelación.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Interim and permanent stabilization, with a schedule, saving vegetation where possible.</source>
   <translation>Estabilización provisional y permanente, con un cronograma, conservando la vegetación donde sea posible.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Name, address, e-mail and daytime phone of whoever installs and maintains the controls.</source>
   <translation>Nombre, dirección, correo electrónico y teléfono diurno de quien instala y mantiene los controles.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Underground utility runs and the ground near them, with the total length and the length in open cut.</source>
   <translation>Tendidos de servicios subterráneos y el terreno cercano, con la longitud total y la longitud a zanja abierta.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Whatever else the state's one- and two-family code (§ 101.653) asks for.</source>
   <translation>Todo lo demás que exija el código estatal de viviendas unifamiliares y bifamiliares (§ 101.653).</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Whatever else the building inspector asks for.</source>
   <translation>Todo lo demás que exija el inspector de edificaciones.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the plan meets the guiding principles of 105-7(b), and controls sediment until the site is stable.</source>
   <translation>Cómo cumple el plan los principios rectores de 105-7(b) y controla el sedimento hasta que el sitio esté estable.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Names and addresses of the owner or developer and the consultant, the principal contact, and the start and end dates.</source>
   <translation>Nombres y direcciones del propietario o desarrollador y del consultor, el contacto principal, y las fechas de inicio y fin.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A description of the site and the work, with the limits of disturbance on a USGS 7.5-minute map.</source>
   <translation>Una descripción del sitio y de la obra, con los límites de alteración en un mapa de 7.5 minutos del USGS.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The sequence from clearing to restoration, with dates, time of exposure, controls and permanent vegetation.</source>
   <translation>La secuencia desde el desmonte hasta la restauración, con fechas, tiempo de exposición, controles y vegetación permanente.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The area of the site, and the area to be disturbed.</source>
   <translation>El área del sitio y el área que se alterará.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The runoff coefficient before and after construction, with any calculations.</source>
   <translation>El coeficiente de escorrentía antes y después de la construcción, con los cálculos que haya.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Calculations showing that no more than 5 tons of sediment per acre per year leave the site.</source>
   <translation>Cálculos que demuestren que no salen del sitio más de 5 toneladas cortas de sedimento por acre al año.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Existing data on the surface soil and the subsoil.</source>
   <translation>Datos existentes sobre el suelo superficial y el subsuelo.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Depth to groundwater, from NRCS soil data where there is any.</source>
   <translation>Profundidad del agua subterránea, según los datos de suelos del NRCS, si los hay.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>The name of the receiving water on the USGS map.</source>
   <translation>El nombre del cuerpo de agua receptor en el mapa del USGS.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Structures that divert, store or limit runoff, on upland soil unless the village engineer approves otherwise in writing.</source>
   <translation>Estructuras que desvían, almacenan o limitan la escorrentía, en suelo de tierras altas, salvo que el ingeniero municipal apruebe otra cosa por escrito.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How overland flow is managed, where outfall controls do not.</source>
   <translation>Cómo se maneja el flujo superficial donde no lo hacen los controles de las descargas.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How sediment in channelized flow is trapped.</source>
   <translation>Cómo se retiene el sedimento del flujo canalizado.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the work is staged to limit bare ground.</source>
   <translation>Cómo se divide la obra en etapas para limitar el suelo desnudo.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How inlets downslope are protected.</source>
   <translation>Cómo se protegen los sumideros aguas abajo.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How tracking is kept to a minimum.</source>
   <translation>Cómo se reduce al mínimo el arrastre de sedimento por vehículos.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How sediment off the site is cleaned up.</source>
   <translation>Cómo se limpia el sedimento fuera del sitio.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How building and waste materials are disposed of.</source>
   <translation>Cómo se eliminan los materiales de construcción y los desechos.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How drainage ways are stabilized.</source>
   <translation>Cómo se estabilizan los cauces de drenaje.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How stockpiles are kept from eroding.</source>
   <translation>Cómo se evita la erosión de los acopios.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How soon after final grading the permanent cover goes in.</source>
   <translation>En qué plazo tras la nivelación final se coloca la cobertura permanente.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How dust is kept to a minimum.</source>
   <translation>Cómo se reduce al mínimo el polvo.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>Devices that slow the flow at discharge points and along outfall channels.</source>
   <translation>Dispositivos que frenan el flujo en los puntos de descarga y a lo largo de los canales de descarga.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the grading fits the terrain, and avoids steep slopes, wetlands, floodplains and corridors.</source>
   <translation>Cómo se adapta la nivelación al terreno y evita pendientes empinadas, humedales, llanuras de inundación y corredores.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How compaction, the loss of trees and other vegetation, and the area open at one time are kept small.</source>
   <translation>Cómo se reducen la compactación, la pérdida de árboles y otra vegetación, y el área expuesta a la vez.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the plan keeps soil in place, before it relies on trapping sediment.</source>
   <translation>Cómo mantiene el plan el suelo en su lugar, antes de recurrir a retener el sedimento.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How pumped water is treated, and released without erosion.</source>
   <translation>Cómo se trata el agua bombeada y se descarga sin causar erosión.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How topsoil is saved and spread at least 4 in deep, and where more will come from.</source>
   <translation>Cómo se conserva la tierra vegetal y se extiende con al menos 4 pulg de espesor, y de dónde se obtendrá más.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>When the temporary controls are removed, and who asks for the approval of the village.</source>
   <translation>Cuándo se retiran los controles temporales y quién pide la aprobación del municipio.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How chemicals, cement and other materials are used, stored and disposed of, to keep them out of waters.</source>
   <translation>Cómo se usan, almacenan y desechan los productos químicos, el cemento y otros materiales, para que no lleguen a las aguas.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>How the controls were chosen by procedure 10-5-35 of WisDOT's Facilities Development Manual.</source>
   <translation>Cómo se eligieron los controles según el procedimiento 10-5-35 del Facilities Development Manual del WisDOT.</translation>
  </message>
  <message>
   <location filename="../resources/rules/chapter_105.toml" />
   <source>A statement stamped and signed by a Wisconsin professional engineer, who approves the designs, has read the chapter and believes that the plan meets it.</source>
   <translation>Una declaración sellada y firmada por un ingeniero profesional de Wisconsin, que aprueba los diseños, ha leído el capítulo y considera que el plan lo cumple.</translation>
  </message>
 </context>
</TS>
