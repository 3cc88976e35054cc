"""The pictures in PowerPoint, Word, Excel and OpenDocument files, in reading order.

Masters, headers and footers are not read: their pictures belong to the template.
"""

import math
import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from itertools import count
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring

from facilitator.decks.embedded import Placed

_CM = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "": 1 / 360_000}
_PAGES = re.compile(r"word/document\d*\.xml|(?:ppt/slides/slide|xl/drawings/drawing)(\d+)\.xml")


class Document:
    def __init__(self, names: Collection[str], read: Callable[[str], bytes]) -> None:
        self.names, self.read = names, read

    @property
    def is_open_document(self) -> bool:
        return "META-INF/manifest.xml" in self.names and "mimetype" in self.names

    @property
    def is_office(self) -> bool:
        return "[Content_Types].xml" in self.names or any(map(_PAGES.fullmatch, self.names))

    @property
    def is_locked(self) -> bool:
        return self.is_open_document and b"encryption-data" in self.read("META-INF/manifest.xml")

    def pictures(self) -> Iterator[Placed]:
        """Text has no fixed pages, so there each picture counts as on a page of its own."""
        numbers = count()
        for page, links, is_slide in self._pages():
            number = next(numbers)
            for link, cm, turns in _placements(page):
                target = links.get(link, posixpath.normpath(unquote(link)))
                if target in self.names:  # else it is only linked, and lies on another computer
                    where = number if is_slide else next(numbers)
                    yield Placed(self.read(target), where, cm, turns)

    def _pages(self) -> Iterator[tuple[Element, dict[str, str], bool]]:
        if self.is_open_document:
            root = fromstring(self.read("content.xml"))
            slides = root.findall(".//{*}page")
            yield from ((page, {}, bool(slides)) for page in slides or [root])
            return
        for part in self._slides() or self._numbered_parts():
            yield fromstring(self.read(part)), self._links(part), part.startswith("ppt/")

    def _slides(self) -> list[str]:
        """As they are shown, which need not be the order of their file names."""
        main = "ppt/presentation.xml"
        if main not in self.names:
            return []
        links = self._links(main)
        listed = fromstring(self.read(main)).findall("{*}sldIdLst/{*}sldId")
        return [links[link] for slide in listed if (link := _attribute(slide, "id")) in links]

    def _numbered_parts(self) -> list[str]:
        found = filter(None, map(_PAGES.fullmatch, self.names))
        return [match[0] for match in sorted(found, key=lambda match: int(match[1] or 0))]

    def _links(self, part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        if (table := f"{folder}/_rels/{name}.rels") not in self.names:
            return {}
        return {
            link.get("Id", ""): posixpath.normpath(
                posixpath.join("/", folder, unquote(link.get("Target", "")))
            ).lstrip("/")
            for link in fromstring(self.read(table))
        }


def _placements(
    parent: Element, cm: float | None = None, turns: int = 0
) -> Iterator[tuple[str, float | None, int]]:
    """Each picture's link, its longer side on the page and its quarter turns clockwise."""
    for element in parent:
        tag = element.tag.rpartition("}")[2]
        if tag in ("blip", "imagedata", "image"):
            links = (_attribute(element, name) for name in ("embed", "id", "href"))
            yield next(filter(None, links), ""), cm, turns
        elif tag == "frame":
            angle = re.search(r"rotate ?\((-?[\d.]+)", _attribute(element, "transform"))
            quarters = round(-float(angle[1]) / (math.pi / 2)) % 4 if angle else 0
            sides = _attribute(element, "width"), _attribute(element, "height")
            yield from _placements(element, _longer(*sides), quarters)
        elif (box := element.find("{*}spPr/{*}xfrm")) is not None:
            size = next((each.attrib for each in box.iterfind("{*}ext")), {})
            quarters = round(int(box.get("rot", 0)) / 5_400_000) % 4
            longer = _longer(size.get("cx", ""), size.get("cy", ""))
            yield from _placements(element, longer, quarters)
        elif tag not in ("Fallback", "notes", "oleObj"):  # stand-ins, and the speaker's notes
            yield from _placements(element, cm, turns)


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace: the strict and the usual Office formats differ only in those."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _longer(*sides: str) -> float | None:
    found = (re.fullmatch(r"(\d+\.?\d*)(cm|mm|in|pt|)", side) for side in sides)
    cm = max((float(side[1]) * _CM[side[2]] for side in found if side), default=0)
    return cm if cm > 0.2 else None  # within a group, sizes may be in units of its own
