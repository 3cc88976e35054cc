"""A document as one HTML file that needs nothing else, and prints on A4 and Letter."""

from pathlib import Path

from facilitator.documents.formats.content import Document
from facilitator.views.render import environment, styles

_templates = environment(Path(__file__).parent)


def page(document: Document, preview: bool = False) -> str:
    template = _templates.get_template("document.html")
    return template.render(doc=document, preview=preview, styles=styles("theme.css"))


def write(document: Document) -> bytes:
    return page(document).encode("utf-8")
