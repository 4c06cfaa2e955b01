"""A real JupyterLab, or Notebook 7, with one notebook."""

import json
import os
import secrets
import subprocess
import sys
from pathlib import Path

import nbformat

from tests.browser.driving import free_port, wait_for_port

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


class Lab:
    def __init__(self, folder, cells, notebook7=False):
        folder = Path(folder)
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
        cells = [nbformat.v4.new_code_cell(source) for source in cells]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "a.ipynb")
        for name, values in SETTINGS.items():
            path = folder / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        port, token = free_port(), secrets.token_hex(8)
        program, route = ("notebook", "notebooks") if notebook7 else ("jupyterlab", "doc/tree")
        self.url = f"http://127.0.0.1:{port}/{route}/a.ipynb?token={token}"
        places = (
            "JUPYTERLAB_SETTINGS",
            "JUPYTERLAB_WORKSPACES",
            "JUPYTER_RUNTIME",
            "JUPYTER_CONFIG",
        )
        self.process = subprocess.Popen(
            [
                *(sys.executable, "-m", program, "--no-browser", "--allow-root"),
                *("--ip=127.0.0.1", f"--port={port}", f"--IdentityProvider.token={token}"),
                *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                "--LabApp.expose_app_in_browser=True",
                "--JupyterNotebookApp.expose_app_in_browser=True",
            ],
            cwd=folder,
            env=os.environ | {f"{place}_DIR": str(folder / "settings") for place in places},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for_port(port)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()

    def run(self, driver, cells):
        """Open the notebook and run its first cells."""
        driver.page.goto(self.url)
        driver.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
        )
        for number in range(cells):
            self.run_cell(driver, number)
        return driver

    def run_cell(self, driver, number):
        """Run a cell, and give the element that holds its output."""
        driver.page.evaluate(
            """async (number) => {
              jupyterapp.shell.currentWidget.content.activeCellIndex = number;
              await jupyterapp.commands.execute("notebook:run-cell");
            }""",
            number,
        )
        return self.output(driver, number)

    def output(self, driver, number):
        return driver.page.locator(".jp-CodeCell").nth(number).locator(".jp-OutputArea")

    def command(self, driver, name, cell=0):
        driver.page.evaluate(
            """async ([name, cell]) => {
              jupyterapp.shell.currentWidget.content.activeCellIndex = cell;
              await jupyterapp.commands.execute(name);
            }""",
            [name, cell],
        )

    def reload(self, driver):
        """Save the notebook and open it anew, with the kernel as it is."""
        driver.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        self.run(driver, 0)

    def restart(self, driver):
        driver.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
