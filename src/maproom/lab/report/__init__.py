"""The laboratory's report: one HTML page."""
