<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:r><w:t>{{ document.footer | truncate(110) }}</w:t><w:tab/></w:r>
{% for text, field in [("Page ", "PAGE"), (" of ", "NUMPAGES")] %}
<w:r><w:t xml:space="preserve">{{ text }}</w:t></w:r><w:fldSimple w:instr="{{ field }}"><w:r><w:t>1</w:t></w:r></w:fldSimple>
{% endfor %}
</w:p>
</w:ftr>
