"""The app as a static site: the same pages, run by Pyodide in the visitor's browser.

`build` writes the site. `app`, `store`, `runner` and `on_demand` run in it, beside `web/`.
"""
