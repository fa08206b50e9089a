"""The files in a review's folder."""

REPORT_HTML = "report.html"
REPORT_PDF = "report.pdf"
RESULTS = "results.gpkg"
FINDINGS = "findings.json"
