"""The kit's colours, for Python. views/static/theme.css holds the same for the browser."""

INK = "#1b2430"
MUTED = "#566170"
LINE = "#ddd7cb"
PRIMARY = "#0b6670"
PRIMARY_SOFT = "#e0eff0"
PAPER = "#f7f4ee"
NIGHT = "#12202b"
TRUE = "#1767aa"
FALSE = "#b8500f"
BLUFF = "#7a3e9d"
GOLD = "#f2b632"

LEAST_CONTRAST = 4.5  # WCAG's, for small type


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def tint(colour: str) -> str:
    return _mixed(colour, 255, 0.88)


def readable(colour: str) -> str:
    """Darkened until it can be read on the page and on its own tint, and white on it."""
    shades = (_mixed(colour, 0, step / 50) for step in range(51))
    grounds = PAPER, tint(colour)
    return next(c for c in shades if min(contrast(c, each) for each in grounds) >= LEAST_CONTRAST)


def _mixed(colour: str, grey: int, share: float) -> str:
    return "#" + bytes(round(c + (grey - c) * share) for c in bytes.fromhex(colour[1:])).hex()


def _luminance(colour: str) -> float:
    levels = (c / 255 for c in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
