"""Runs the analysis notebooks on the simulated example, and saves their outputs.

python -m tools.refresh_notebooks
"""

import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


def main() -> None:
    os.environ["FACILITATOR_EXAMPLE"] = "1"
    for path in sorted(NOTEBOOKS.glob("[1-9]-*.ipynb")):
        notebook = nbformat.read(path, as_version=4)
        NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
        for cell in notebook.cells:
            for output in cell.get("outputs", ()):
                # A saved widget has no kernel, so JupyterLab would show an error in its place.
                output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
        nbformat.write(notebook, path)


if __name__ == "__main__":
    main()
