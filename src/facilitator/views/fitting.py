"""How large a slide's words can be, whatever font the laptop has.

Lines are broken here as a browser would break them, but with letters as wide as those of the
broadest usual fonts (DejaVu, Verdana). All lengths are in em, and mirror slides.css.
"""

import math
import re
import unicodedata
from typing import Any

SCALES = (100, 90, 80, 70, 60, 50, 42, 35, 28, 20)  # per cent; each has a class in slides.css
WIDTH, HEIGHT = 39.5, 20.1  # the least that a slide of any shape leaves under its heading
BESIDE_PHOTO = 13.8
CROPS = {1: 9.5, 2: 7.6, 3: 5.4}  # their width, by the number of rows
DETAIL_LINES = 3
BOLD = 1.16


def scale_for(slide: dict[str, Any], has_photo: bool, only_question: bool) -> int:
    """The largest of SCALES at which the slide's words fit."""
    room = HEIGHT - (1.7 + _height(slide["ask"], WIDTH - 1.8, bold=True) if slide["ask"] else 0)
    if slide["details"]:
        return next((s for s in SCALES if _details_height(slide, has_photo, s / 100) <= room), 20)
    for scale in SCALES:
        em = scale / 100 * (1.2 if only_question else 1)
        width = (BESIDE_PHOTO if has_photo else WIDTH) / em - 4 * only_question
        if em * _words_height(slide, width, has_photo, only_question) <= room:
            break
    return scale


def _details_height(slide: dict[str, Any], has_photo: bool, em: float) -> float:
    """Only the cards shrink. A statement is cut off after `DETAIL_LINES`."""
    cards = slide["details"]
    crop = CROPS[(len(cards) + 1) // 2] * em * has_photo
    width = (WIDTH - 1) / 2 - crop - 0.6 * em

    def height(card: dict[str, Any]) -> float:
        labels = f"{'CRITICAL ' * card['critical']}{card['category']} · {card['unplaced']}"
        statement = _height(card["statement"], width, 0.92 * em, leading=1.15)
        words = _height(labels, width, 0.56 * em, leading=1.3)
        words += _height(card["tables"], width, 0.66 * em, bold=True)
        return max(crop * 0.75, words + min(statement, DETAIL_LINES * 1.06 * em) + 0.2 * em)

    rows = [max(map(height, cards[at : at + 2])) + 0.35 for at in range(0, len(cards), 2)]
    title = _height(slide["title"], WIDTH, 1.45, bold=True, leading=1.12)
    return title + sum(rows) + _height(slide["small_print"], WIDTH, 0.56) + 1.2


def _words_height(slide: dict[str, Any], width: float, has_photo: bool, question: bool) -> float:
    answers = slide["cloud"] or slide["items"] or slide["bars"][3:]
    title = 2.3 if question else 1.45 if has_photo or answers else 1.9
    blocks = [
        _height(slide["title"], width, title, bold=True, leading=1.12),
        _height(slide["quote"], width - 0.95, 1.2),
        *(_height(line, width) for line in (slide["lead"], *slide["lines"])),
        _height(slide["small_print"], width, 0.68),
        1.65 * bool(slide["tally"]),
        _cloud_height(slide["cloud"], 0.94 * width),
    ]
    for bar in slide["bars"]:
        figure = min(1.25 * BOLD * _width(bar["text"]), width / 2)
        label = _height(bar["label"], width - figure - 1.25, 1.25)
        blocks.append(1.7 + max(label, _height(bar["text"], figure + 0.01, 1.25, bold=True)))
    if items := slide["items"]:
        across = columns_for(slide)
        heights = [_height(item, (width + 0.6) / across - 2.3, 1.2) + 1.8 for item in items]
        blocks.append(sum(max(heights[at : at + across]) for at in range(0, len(items), across)))
    if has_photo:
        blocks.append(sum(_height(key["label"], width - 1.7) + 0.25 for key in slide["legend"]))
    gap = 0.9 if question else 0.7
    return sum(block + gap for block in blocks if block) - gap


def columns_for(slide: dict[str, Any]) -> int:
    """Answers stand side by side. Other lists hold names, which should not wrap."""
    count = len(slide["items"]) if slide.get("collects") else 0
    return 1 if count < 3 else 2 if count < 7 else 3


def _cloud_height(words: list[dict[str, Any]], width: float) -> float:
    rows: list[float] = []
    used = math.inf
    for word in words:
        size = 0.7 + 0.5 * word["size"]
        length = size * (BOLD * _width(word["text"]) + 0.7 * (word["count"] > 1))
        if used + 0.9 + length > width:
            rows.append(0)
            used = -0.9
        used += 0.9 + length
        rows[-1] = max(rows[-1], 1.3 * size * math.ceil(length / width))
    return sum(rows)


def _height(
    text: str, width: float, size: float = 1, bold: bool = False, leading: float = 1.25
) -> float:
    room = width / size / (BOLD if bold else 1)
    lines, used = 0, math.inf
    for word in map(_width, re.findall(r"[^ \t\r\n]+", text)):
        used += _width(" ") + word
        if used > room:  # a word that is longer than a line is broken, and wastes up to a letter
            extra = 0 if word <= room else int(word / (room - 1))
            lines, used = lines + 1 + extra, word - extra * (room - 1)
    return lines * size * leading


def _width(text: str) -> float:
    return sum(map(_letter, text))


def _letter(letter: str) -> float:
    if letter in " iljI.,:;'’!|":
        return 0.38
    if letter in "ftr()-":
        return 0.48
    if letter.isascii():
        return 1.03 if letter in "WMmw@%&#+<=>^~" else 0.82 if letter.isupper() else 0.65
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if (plain := unicodedata.normalize("NFD", letter)[0]).isascii():
        return _letter(plain)
    if unicodedata.name(letter, "").startswith(("GREEK", "CYRILLIC", "ARABIC", "HEBREW", "LATIN")):
        return 1.15 if letter.isupper() else 0.95 if letter in "жфшщыюмæœω" else 0.72
    return 1.05 if unicodedata.east_asian_width(letter) == "W" and letter.isalpha() else 1.3
