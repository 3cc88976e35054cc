"""Ticks and crosses that are stored as letters in a symbol font."""

_FONTS = {
    "wingdings": dict(zip("üûþýxo¨q", "✓✗☑☒☒☐☐☐", strict=True)),
    "wingdings 2": dict(zip("PORQST£", "✓✗☑☒☒☒☐", strict=True)),
    "webdings": {"a": "✓", "r": "✗"},
    "marlett": {"a": "✓", "b": "✓", "r": "✗"},
    "symbol": {"Ö": "√"},
}


def as_drawn(text: str, font: str | None) -> str:
    """The mark that a lone character shows in this font. Any other text stays as it is."""
    if len(text) != 1 or not font:
        return text
    letter = chr(ord(text) - 0xF000) if "\uf020" <= text <= "\uf0ff" else text
    return _FONTS.get(font.casefold(), {}).get(letter, text)
