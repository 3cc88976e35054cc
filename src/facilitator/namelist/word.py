"""The paragraphs of a Word document, outside its tables."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from facilitator.errors import InputError
from facilitator.language import _
from facilitator.tabular import MAX_BYTES

_BODY = re.compile(r"word/document\d*\.xml")
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Style ids follow Word's language, less any accented letter.
_TITLE = re.compile(r"(?:sub|unter|sous-?)?ti?t(?:le|el|re|ulo|olo)|heading|berschrift|kop\d", re.I)


class Document(NamedTuple):
    lines: list[str]
    has_tables: bool


def read_text(data: bytes, name: str) -> Document | None:
    """Each line of text that is not styled as a title. None if this is no Word document."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return None
    body = next(filter(_BODY.fullmatch, archive.namelist()), None)
    if body is None:
        return None
    if archive.getinfo(body).file_size > MAX_BYTES:
        raise InputError(
            _("{name} is too long for a list of names. Paste only the names.", name=name)
        )
    try:
        root = ElementTree.fromstring(archive.read(body))
        return Document("".join(_text(root)).splitlines(), root.find(".//{*}tbl") is not None)
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, RuntimeError) as error:
        raise InputError(
            _("{name} is damaged. Open it in Word and save it again.", name=name)
        ) from error


def _text(element: ElementTree.Element) -> Iterator[str]:
    tag = element.tag.rpartition("}")[2]
    if tag in ("tbl", "pPr", "del", "moveFrom", "Fallback"):
        return
    style = element.find("{*}pPr/{*}pStyle")
    if style is not None and any(map(_TITLE.match, style.attrib.values())):
        return
    yield (element.text or "") if tag == "t" else _MARKS.get(tag, "")
    for child in element:
        yield from _text(child)
    if tag == "p":
        yield "\n"
