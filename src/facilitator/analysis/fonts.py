"""Text on a chart exactly as it was typed, in any script for which this machine has a font."""

import unicodedata
from functools import cache

from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

BASE = "DejaVu Sans"  # comes with matplotlib
# Tried first, as they match the base; any other font with the character will do.
PREFERRED = ("Noto Sans", "PingFang", "Hiragino Sans", "Microsoft YaHei", "Segoe UI", "Arial")


def set_as_typed(artist: Artist) -> None:
    for text in artist.findobj(Text):
        text.set_parse_math(False)  # "$5 and $6" is not a formula
        text.set_usetex(False)
        text.set_fontfamily(families_for(text.get_text()))


def families_for(text: str) -> list[str]:
    fallbacks = (_family_with(character) for character in text if not character.isascii())
    return list(dict.fromkeys([BASE, *filter(None, fallbacks)]))


def is_drawable(character: str) -> bool:
    return _family_with(character) is not None


@cache
def _family_with(character: str) -> str | None:
    if unicodedata.category(character) in ("Cf", "Cc"):
        return None
    for family, path in _installed():
        try:
            if FT2Font(path).get_char_index(ord(character)):
                return family
        except (OSError, RuntimeError):  # removed since matplotlib listed it, or unreadable
            continue
    return None


@cache
def _installed() -> list[tuple[str, str]]:
    """One regular file for each family, in the order to try them."""
    files: dict[str, str] = {}
    for font in sorted(
        font_manager.fontManager.ttflist,
        key=lambda font: (font.style != "normal", font.weight not in (400, "normal"), font.fname),
    ):
        if not font.name.replace(" ", "").lstrip(".").startswith("LastResort"):  # only boxes
            files.setdefault(font.name, font.fname)
    return sorted(
        files.items(), key=lambda item: (item[0] != BASE, not item[0].startswith(PREFERRED), item)
    )
