"""Run the shipped notebooks, and keep light, still outputs in them for readers without a kernel.

    python scripts/renew_notebooks.py [NOTEBOOK…]

It needs the `test` extra, and Chromium for the Bokeh charts.
"""

import io
import re
import sys
from base64 import b64decode, b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from panel.io.notebook import EXEC_MIME, LOAD_MIME
from PIL import Image
from playwright.sync_api import sync_playwright

from gameviz.draw.diagram import Diagram

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT))

from tests.browser.driving import Driver, launch  # noqa: E402

ZOOM = 1.5


def renew(path):
    notebook = nbformat.read(path, 4)
    with TemporaryDirectory() as folder:
        NotebookClient(notebook, record_timing=False).execute(cwd=folder)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    photograph_charts([output for output in outputs if "data" in output])
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [lightened(output) for output in cell.outputs if is_shown(output)]
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec}
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(nbformat.from_dict(notebook), path)
    print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB")


def photograph_charts(outputs):
    """Panel's own outputs are scripts, so a browser draws them once."""
    loaders = [output.data[LOAD_MIME] for output in outputs if LOAD_MIME in output.data]
    charts = [o for o in filter(is_shown, outputs) if "embed_items" in o.data.get("text/html", "")]
    if not charts:
        return
    with sync_playwright() as playwright:
        size = {"width": 800, "height": 600}
        page = Driver(launch(playwright).new_context(viewport=size, device_scale_factor=ZOOM)).page
        page.set_content("".join(chart.data["text/html"] for chart in charts))
        for loader in loaders:
            page.add_script_tag(content=loader)
        for chart in charts:
            root = chart.metadata[EXEC_MIME]["id"]
            page.wait_for_function(
                "(id) => window.Bokeh?.index.get_by_id(id)?.has_finished()", arg=root
            )
            picture = as_webp(page.locator(f'[id="{root}"]').screenshot())
            chart.data = {
                "text/html": f'<img src="{picture}" alt="A chart" width="784">',
                "text/plain": "<chart>",
            }


def is_shown(output):
    """Not Panel's libraries, its empty places for printing, or a progress bar."""
    if output.output_type == "stream":
        return output.name == "stdout"
    return "text/plain" in output.data


def lightened(output):
    if "text/html" in output.get("data", {}):
        html = re.sub(r"<script>.*</script>", "", output.data["text/html"], flags=re.S)
        html = re.sub(r'data:image/svg\+xml;base64,([^"]+)', lambda m: drawn(m[1]), html)
        plain = output.data["text/plain"]
        output.data, output.metadata = {"text/html": html, "text/plain": plain}, {}
    return output


def drawn(encoded):
    return as_webp(Diagram(b64decode(encoded).decode(), 0, 0, "").png(ZOOM))


def as_webp(png):
    file = io.BytesIO()
    Image.open(io.BytesIO(png)).convert("RGB").save(file, "WEBP", quality=78)
    return f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}"


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted((ROOT / "notebooks").glob("*.ipynb")):
        renew(Path(name))
