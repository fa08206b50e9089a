<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:p><w:pPr><w:pStyle w:val="Header"/></w:pPr><w:r><w:t>{{ document.subject | truncate(70) }}</w:t><w:tab/><w:t>{{ document.title }}</w:t></w:r></w:p>
</w:hdr>
