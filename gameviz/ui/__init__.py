"""The dashboard and the notebook viewer. Only this package uses Panel and Bokeh."""
