"""A document as slides: real text boxes, tables and charts, which a trainer can edit."""

import io
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from pptx import Presentation
from pptx.enum.text import MSO_ANCHOR

from facilitator import palette
from facilitator.documents.formats import content, slide_blocks
from facilitator.documents.formats.content import Block, Document, Section
from facilitator.documents.formats.slide_shapes import SERIF, Box, Run, emu, fill, lines, put, words
from facilitator.language import _

WIDTH, HEIGHT, MARGIN = 960, 540, 44  # points
BODY = Box(MARGIN, 104, WIDTH - 2 * MARGIN, 392)
GAP = 10
TITLE_ONLY = 5  # among the library's layouts


def write(document: Document) -> bytes:
    deck: Any = Presentation()
    deck.slide_width, deck.slide_height = emu(WIDTH), emu(HEIGHT)
    _prepare_layout(deck)
    _cover(deck, document)
    chapter = ""
    for section in (*_in_brief(document.answers), *document.sections):
        chapter = section.chapter or chapter
        _section(deck, document, section, chapter)
    about = deck.core_properties
    about.title, about.keywords = content.shorten(document.plain_title, 250), document.keywords
    about.author = about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    deck.save(saved := io.BytesIO())
    return saved.getvalue()


def _in_brief(answers: Sequence[Section]) -> Iterator[Section]:
    """The first page. Its answers share slides, except one that has pictures."""
    pictured = [a for a in answers if any(isinstance(each, content.Cards) for each in a.blocks)]
    rest = (each for each in answers if each not in pictured)
    blocks = [
        block for each in rest for block in (content.Text(each.heading, "lead"), *each.blocks)
    ]
    if blocks:
        yield Section(_("In brief"), blocks)
    yield from pictured


def _prepare_layout(deck: Any) -> None:
    """The library's layouts are for a narrower page, so only one stays."""
    for layout in [each for n, each in enumerate(deck.slide_layouts) if n != TITLE_ONLY]:
        deck.slide_layouts.remove(layout)
    for shape in deck.slide_master.placeholders:
        shape.left, shape.width = shape.left * 4 // 3, shape.width * 4 // 3


def _new_slide(deck: Any, title: str, box: Box, size: float, colour: str) -> Any:
    slide = deck.slides.add_slide(deck.slide_layouts[0])
    shape = slide.shapes.title
    shape.left, shape.top, shape.width, shape.height = box.emus
    while size > 14 and lines(title, size * 1.12, box.width) * size * 1.2 > box.height:
        size -= 2
    fill(shape.text_frame, [[Run(title, size, colour, True, SERIF)]])
    shape.text_frame.vertical_anchor = MSO_ANCHOR.MIDDLE
    return slide


def _cover(deck: Any, document: Document) -> None:
    look = document.look
    slide = _new_slide(deck, document.title, BODY._replace(top=140, height=110), 44, palette.INK)
    put(slide, Box(0, 0, WIDTH, 14), look.primary)
    words(
        slide,
        BODY._replace(top=112, height=24),
        f"{document.kind} · {document.date}",
        16,
        look.primary,
        True,
    )
    words(slide, BODY._replace(top=256, height=56), document.client, 22, palette.MUTED)
    words(slide, BODY._replace(top=500, height=22), document.simulated, 14, palette.FALSE, True)
    if document.figures.items:
        slide_blocks.draw(slide, document.figures, BODY._replace(top=350, height=130), look)
    _logos(slide, document, 40, 44)


def _logos(slide: Any, document: Document, top: float, height: float) -> None:
    right: float = WIDTH - MARGIN
    for logo in reversed(document.look.logos):
        width = min(height * logo.aspect, 3 * height)
        box = Box(
            right - width, top + (height - width / logo.aspect) / 2, width, width / logo.aspect
        )
        slide.shapes.add_picture(io.BytesIO(logo.png), *box.emus)
        right -= width + height / 2


def _section(deck: Any, document: Document, section: Section, chapter: str) -> None:
    """Blocks run down the slide, and on to the next. A picture stands beside the first slide's."""
    picture = next((each for each in section.blocks if isinstance(each, content.Picture)), None)
    waiting: list[Block] = [each for each in section.blocks if each is not picture]
    if not picture and slide_blocks.is_short(waiting):
        slide_blocks.draw_large(
            _frame(deck, document, section, chapter), waiting, BODY, document.look
        )
        return
    while True:
        slide, room = _frame(deck, document, section, chapter), BODY
        if picture:
            share = BODY.width * (0.6 if waiting else 1)
            slide_blocks.draw(slide, picture, BODY._replace(width=share), document.look)
            room = BODY._replace(left=MARGIN + share + 20, width=BODY.width - share - 20)
        while waiting:
            first = room.top == BODY.top and not picture
            last_note = getattr(waiting[0], "tone", "") == "note" and not waiting[1:]
            must = first or (last_note and room.height > 12)  # smaller, rather than on its own
            block, height, rest = slide_blocks.fit(waiting[0], room, must)
            stranded = getattr(block, "tone", "") == "lead" and room.height < 100 and waiting[1:]
            wide = isinstance(block, content.Bars) or (rest and isinstance(block, content.Key))
            if block is None or stranded or (picture and wide):
                break
            slide_blocks.draw(slide, block, room._replace(height=height), document.look)
            room = room._replace(top=room.top + height + GAP, height=room.height - height - GAP)
            waiting[:1] = [rest] if rest else []
            if rest:
                break
        picture = None
        if not waiting:
            return


def _frame(deck: Any, document: Document, section: Section, chapter: str) -> Any:
    primary, heading = document.look.primary, section.heading or chapter
    slide = _new_slide(deck, heading, BODY._replace(top=44, height=54), 28, palette.INK)
    kicker = chapter if section.heading and chapter else document.kind
    words(slide, BODY._replace(top=24, height=18, width=650), kicker.upper(), 11, primary, True)
    foot = f"{len(deck.slides)}   {document.footer}"
    words(slide, BODY._replace(top=512, height=16), foot, 10, palette.MUTED)
    _logos(slide, document, 16, 24)
    if section.notes:
        slide.notes_slide.notes_text_frame.text = section.notes
    return slide
