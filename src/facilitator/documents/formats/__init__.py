"""One description of a document, and a writer for each kind of file."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.errors import InputError
from facilitator.language import _

if TYPE_CHECKING:
    from facilitator.documents.formats.content import Document  # it loads pandas

WRITERS = {".html": "web", ".pdf": "pdf", ".pptx": "powerpoint"}


def ending_of(path: Path, allowed: tuple[str, ...] = (".html", ".pdf", ".pptx")) -> str:
    ending = ".html" if path.suffix.lower() == ".htm" else path.suffix.lower()
    if ending not in allowed:
        problem = _(
            "{file} cannot be written. The name must end in one of these: {endings}.",
            file=path.name,
            endings=", ".join(allowed),
        )
        raise InputError(problem)
    return ending


def font_folder() -> Path:
    """DejaVu comes with matplotlib, which is too slow to import just for this."""
    spec = find_spec("matplotlib")
    return Path((spec and spec.origin) or "").parent / "mpl-data" / "fonts" / "ttf"


def can_make_pdf() -> bool:
    """Typst has no build for Windows on ARM."""
    return find_spec("typst") is not None


def as_file(document: "Document", ending: str) -> bytes:
    content: bytes = import_module(f"{__name__}.{WRITERS[ending]}").write(document)
    return content
