"""The files in the folders of a review, a batch and a comparison."""

REPORT_HTML = "report.html"
REPORT_PDF = "report.pdf"
RESULTS = "results.gpkg"
FINDINGS = "findings.json"

SUMMARY_TABLE, SUMMARY_LAYER = "summary.csv", "summary.gpkg"
COMPARISON_FILES = {
    "REPORT": "comparison.html",
    "REPORT_PDF": "comparison.pdf",
    "RESULTS": "changes.gpkg",
    "COMPARISON": "comparison.json",
}
