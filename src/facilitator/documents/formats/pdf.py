"""A document as a PDF with selectable text."""

from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from facilitator.documents.formats import typesetting
from facilitator.documents.formats.content import Document

TEMPLATE = Path(__file__).with_name("document.typ")


def write(document: Document) -> bytes:
    with typesetting.job() as job:

        def plain(value: Any) -> Any:
            if is_dataclass(value):
                own = {name: plain(each) for name, each in vars(value).items() if name != "look"}
                return {"kind": type(value).__name__} | own
            if isinstance(value, list | tuple):
                return list(map(plain, value))
            return job.image(value) if isinstance(value, bytes) else value

        data = plain(document) | {"footer": document.footer, "keywords": document.keywords}
        return job.run(TEMPLATE.read_text(encoding="utf-8"), data, document.look)
