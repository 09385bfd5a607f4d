"""A reviewed game as a chart, lists and text."""
