"""The measurements of one plan. `site_analysis.SiteAnalysis` is the way in to all of them."""
