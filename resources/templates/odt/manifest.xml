<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">
<manifest:file-entry manifest:full-path="/" manifest:version="1.2" manifest:media-type="application/vnd.oasis.opendocument.text"/>
{% for part in ("content", "styles", "meta") %}
<manifest:file-entry manifest:full-path="{{ part }}.xml" manifest:media-type="text/xml"/>
{% endfor %}
{% for name in files %}
<manifest:file-entry manifest:full-path="Pictures/{{ name }}" manifest:media-type="image/png"/>
{% endfor %}
</manifest:manifest>
