"""Prints a review's verdict and where its report is: print_verdict.py FOLDER."""

import json
import sys
from pathlib import Path

folder = Path(sys.argv[1]).absolute()
review = json.loads((folder / "findings.json").read_text(encoding="utf-8"))
print(f"{review['project']}\n{review['permit']['summary']}")
for finding in review["findings"]:
    if finding["status"] == "not_met":
        print(f"Not met, {finding['clause']}: {finding['summary']}")
print(f"\nReport: {folder / 'report.html'}\nPDF:    {folder / 'report.pdf'}")
print(f"Layers: {folder / 'results.gpkg'}")
