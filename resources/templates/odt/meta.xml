<?xml version="1.0" encoding="UTF-8"?>
{% from "odt/macros.xml" import namespaces %}
<office:document-meta {{ namespaces() }}>
<office:meta><dc:title>{{ document.title }}</dc:title></office:meta>
</office:document-meta>
