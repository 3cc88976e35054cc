"""Each kind of block on a slide: how much of it fits, and its shapes."""

import io
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_TICK_MARK
from pptx.enum.text import PP_ALIGN

from facilitator import palette
from facilitator.analysis.finding import Series
from facilitator.documents.formats import content
from facilitator.documents.formats.content import Bars, Block, Bullets, Cards, Key, Table, Text
from facilitator.documents.formats.slide_shapes import (
    LEADING,
    SANS,
    SERIF,
    Box,
    Run,
    clean,
    emu,
    fill,
    lines,
    put,
    rgb,
    words,
)
from facilitator.workshop.look import Look

SIZES = {"body": 16, "lead": 20, "note": 12}
BULLET, SMALL, BAR = 16, 13, 37
LARGE, CARD_HEIGHT = 28, 112


def fit(block: Block, room: Box, must: bool) -> tuple[Block | None, float, Block | None]:
    """The part of it that fits, that part's height, and the rest. With `must`, some part does."""
    total = _count(block)
    for count in range(total, 0, -1):
        part = _rows(block, slice(count))
        height = _height(part, room.width)
        whole_on_next = count < total and isinstance(block, Bars) and total <= 6 and not must
        if (height <= room.height and not whole_on_next) or (must and count == 1):
            rest = _rows(block, slice(count, None)) if count < total else None
            return part, min(height, room.height), rest
    return None, 0, None


def _paragraphs(blocks: Sequence[Block]) -> list[str]:
    texts = (b.items if isinstance(b, Bullets) else [getattr(b, "text", "")] for b in blocks)
    return [text for each in texts for text in each]


def is_short(blocks: Sequence[Block]) -> bool:
    """A few words and nothing else, which would be lost in a corner."""
    plain = all(
        isinstance(each, Bullets) or getattr(each, "tone", "note") != "note" for each in blocks
    )
    return plain and sum(lines(text, LARGE, 800) for text in _paragraphs(blocks)) <= 6


def draw_large(slide: Any, blocks: Sequence[Block], box: Box, look: Look) -> None:
    if blocks:
        shape = put(slide, box, look.soft, [[Run(text, LARGE)] for text in _paragraphs(blocks)])
        shape.text_frame.margin_left = shape.text_frame.margin_right = emu(36)
        for paragraph in shape.text_frame.paragraphs:
            paragraph.space_after = emu(14)


def _count(block: Block) -> int:
    if isinstance(block, Bars):
        return len(block.series.labels)
    return len(block.items) if isinstance(block, Bullets | Cards | Key | Table) else 1


def _rows(block: Block, rows: slice) -> Block:
    if isinstance(block, Bars):
        series = block.series
        layers = [each._replace(counts=each.counts[rows]) for each in series.layers]
        labels, notes, colours = series.labels[rows], series.notes[rows], series.colours[rows]
        return Bars(series._replace(labels=labels, notes=notes, layers=layers, colours=colours))
    if isinstance(block, Bullets | Cards | Key | Table):
        return replace(block, items=block.items[rows])  # type: ignore[arg-type]
    return block


def _height(block: Block, width: float) -> float:
    match block:
        case Text():
            size = SIZES[block.tone]
            return lines(block.text, size, width) * size * LEADING
        case Bullets():
            return sum(
                lines(each, BULLET, width - 18) * BULLET * LEADING + 6 for each in block.items
            )
        case Bars():
            count = len(block.series.labels)
            return max(BAR * count, min(60 * count, 210)) + 40
        case Cards():
            return (CARD_HEIGHT + 10) * math.ceil(len(block.items) / _across(block)) * _zoom(block)
        case Key():
            return (
                max(
                    sum(
                        lines(" ".join(row[2:]) + "....", SMALL, width / len(columns) - 12)
                        for row in column
                    )
                    for columns in [_columns(block, width)]
                    for column in columns
                )
                * SMALL
                * LEADING
            )
        case Table():
            return sum(_row_heights(block, width))
    return 120


def _across(cards: Cards) -> int:
    return 3 if len(cards.items) <= 3 else 2


def _zoom(cards: Cards) -> float:
    """A few stand side by side, each above its words."""
    return 2.5 if len(cards.items) <= 3 else 0.88


def _columns(key: Key, width: float) -> list[list[content.KeyRow]]:
    half = math.ceil(len(key.items) / (2 if width > 500 else 1))
    return [list(key.items[:half]), list(key.items[half:])][: 2 if width > 500 else 1]


def _widths(table: Table, width: float) -> list[float]:
    return [width * (2 if at == 0 else 1) / (len(table.head) + 1) for at in range(len(table.head))]


def _row_heights(table: Table, width: float) -> list[float]:
    widths = _widths(table, width)
    return [
        max(lines(cell, SMALL, room - 16) for cell, room in zip(row, widths, strict=True))
        * SMALL
        * LEADING
        + 9
        for row in (table.head, *table.items)
    ]


def draw(slide: Any, block: Block, box: Box, look: Look) -> None:
    match block:
        case Text():
            size: float = SIZES[block.tone]
            while size > 8 and lines(block.text, size, box.width) * size * LEADING > box.height + 1:
                size -= 1
            colours = {"body": palette.INK, "lead": look.primary, "note": palette.MUTED}
            words(slide, box, block.text, size, colours[block.tone], block.tone == "lead")
        case Bullets():
            shape = put(slide, box, "", [[Run(each, BULLET)] for each in block.items])
            for paragraph in shape.text_frame.paragraphs:
                paragraph.space_after = emu(6)
                style = paragraph._p.get_or_add_pPr()  # the library has no word for bullets
                style.attrib.update({"marL": str(emu(18)), "indent": str(-emu(18))})
                style.append(style.makeelement(style.tag.replace("pPr", "buChar"), char="•"))
        case content.Figures():
            step = (box.width + 12) / max(len(block.items), 3)
            for at, (figure, what, counts) in enumerate(block.items):
                big = Run(figure, 30 if len(figure) < 10 else 16, look.primary, True, SERIF)
                text = [[big], [Run(what, 14)], [Run(counts, 11, palette.MUTED)]]
                put(
                    slide, box._replace(left=box.left + at * step, width=step - 12), look.soft, text
                )
        case Bars():
            _chart(slide, block.series, box)
        case Cards():
            _cards(slide, block, box, look)
        case Key():
            columns = _columns(block, box.width)
            for at, column in enumerate(columns):
                width = box.width / len(columns)
                text = [
                    [
                        Run(f"{row.symbol} {row.number}  ", SMALL, row.colour, True),
                        *_flagged(row.flag, row.text, SMALL),
                        Run(f"  {row.note}", SMALL - 2, palette.MUTED),
                    ]
                    for row in column
                ]
                put(slide, box._replace(left=box.left + at * width, width=width - 12), "", text)
        case Table():
            _table(slide, block, box, look)
        case content.Picture():
            width = min(box.width, (box.height - 34) * block.aspect)
            frame = Box(box.left + (box.width - width) / 2, box.top, width, width / block.aspect)
            _image(slide, block.image, frame, block.alt)
            keys = [
                run
                for sign, colour, label in block.legend
                for run in (Run(sign, 12, colour), Run(f" {label}    ", 12))
            ]
            credit = [Run(content.shorten(block.caption, 240), 9, palette.MUTED)]
            under = box._replace(top=box.top + frame.height + 4, height=30)
            put(slide, under, "", [credit, keys])


def _flagged(flag: str, text: str, size: float) -> list[Run]:
    return [Run(flag and f"{flag}: ", size, palette.FALSE, True), Run(text, size)]


def _image(slide: Any, image: bytes, box: Box, alt: str) -> None:
    picture = slide.shapes.add_picture(io.BytesIO(image), *box.emus)
    picture._element.nvPicPr.cNvPr.set("descr", clean(alt))


def _cards(slide: Any, cards: Cards, box: Box, look: Look) -> None:
    across = _across(cards)
    step, down = (box.width + 16) / across, (CARD_HEIGHT + 10) * _zoom(cards)
    for at, card in enumerate(cards.items):
        cell = Box(
            box.left + at % across * step, box.top + at // across * down, step - 16, down - 8
        )
        if card.image and across == 3:
            _image(slide, card.image, cell._replace(height=cell.width * 0.75), card.text)
            cell = cell._replace(top=cell.top + cell.width * 0.75 + 6, height=80)
        elif card.image:
            _image(slide, card.image, cell._replace(width=cell.height / 0.75), card.text)
            beside = cell.height / 0.75 + 10
            cell = cell._replace(left=cell.left + beside, width=cell.width - beside)
        size = 16 if len(card.text) < 90 else 12 if len(card.text) < 200 else 9
        text = [
            _flagged(card.flag, card.text, size),
            [Run(card.tally, 13, look.primary, True)],
            [Run(card.label, 11, palette.MUTED)],
        ]
        put(slide, cell, "", text)


def _table(slide: Any, block: Table, box: Box, look: Look) -> None:
    table = slide.shapes.add_table(len(block.items) + 1, len(block.head), *box.emus).table
    for column, width in zip(table.columns, _widths(block, box.width), strict=True):
        column.width = emu(width)
    heights = _row_heights(block, box.width)
    for number, (row, cells) in enumerate(zip(table.rows, (block.head, *block.items), strict=True)):
        row.height = emu(heights[number])
        for cell, text in zip(row.cells, cells, strict=True):
            cell.fill.solid()
            cell.fill.fore_color.rgb = rgb(
                ("#ffffff", look.soft)[number % 2] if number else look.primary
            )
            fill(
                cell.text_frame,
                [[Run(text, SMALL, palette.INK if number else "#ffffff", not number)]],
            )


def _chart(slide: Any, series: Series, box: Box) -> None:
    data: Any = CategoryChartData(number_format="0%" if series.most == 1 else "0.#")  # type: ignore[no-untyped-call]
    # A spreadsheet lies behind the chart, in which "=" would begin a formula.
    data.categories = [
        f"{content.shorten(clean(label), 60)}  ·  {note}".replace("=", "\u200b=")
        for label, note in zip(series.labels, series.notes, strict=True)
    ]
    for layer in series.layers:
        data.add_series(layer.label or series.axis, layer.counts)
    area = box._replace(height=box.height - 18)
    chart = slide.shapes.add_chart(XL_CHART_TYPE.BAR_STACKED, *area.emus, data).chart
    chart.has_title = chart.has_legend = False
    wordy = max(map(len, series.labels)) > 30  # labels that do not fit would be left out
    chart.font.size, chart.font.name = emu(11 if wordy else 14), SANS
    chart.category_axis.reverse_order = True
    chart.category_axis.major_tick_mark = XL_TICK_MARK.NONE
    values = chart.value_axis
    values.minimum_scale, values.maximum_scale, values.visible = 0, series.most, False
    values.major_unit = series.most
    values.major_gridlines.format.line.color.rgb = rgb(palette.LINE)
    chart.plots[0].gap_width = 45
    for number, (drawn, layer) in enumerate(zip(chart.series, series.layers, strict=True)):
        points = [] if number else zip(drawn.points, series.colours, strict=False)
        for part, colour in [(drawn, layer.colour), *(p for p in points if p[1] != layer.colour)]:
            part.format.fill.solid()
            part.format.fill.fore_color.rgb = rgb(colour)
    keys = [Run(series.axis, 12, palette.MUTED)]
    for layer in (each for each in series.layers if each.label):
        keys += [Run("    ■ ", 12, layer.colour), Run(layer.label, 12, palette.MUTED)]
    shape = put(slide, box._replace(top=area.top + area.height, height=18), "", [keys])
    shape.text_frame.paragraphs[0].alignment = PP_ALIGN.RIGHT
