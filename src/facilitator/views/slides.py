"""A slide of the debrief, the same on the console and the projector."""

from typing import Any

from markupsafe import Markup

from facilitator.views.render import render

# What a slide may hold. `analysis.debrief` fills it in.
BLANK: dict[str, Any] = {
    "phase": "",
    "step": 0,  # of `steps`, the phases
    "steps": 0,
    "title": "",
    "quote": "",
    "lines": [],
    "items": [],
    "bars": [],  # label, value, upto (the far end of a range, or None), text, tone
    "ask": "",
    "small_print": "",
    "simulated": False,
    "card": None,
    "aspect": 1.6,
    "box": None,  # x, y, width, height in fractions of the photo
    "marks": [],  # x, y, status, main
    "legend": [],  # status, label
    "credit": "",
}
DENSITIES = {"roomy": 330, "crowded": 560, "packed": 950}  # the most characters that each fits
LINE = 30  # what a new line costs, in characters


def slide_html(slide: dict[str, Any], photo_url: str | None) -> Markup:
    """The slide, filling its parent box. It needs theme.css and slides.css."""
    slide = BLANK | slide
    shown = photo_url if slide["card"] is not None else None
    texts = slide["title"], slide["quote"], slide["ask"], *slide["lines"], *slide["items"]
    lines = len(slide["items"]) + 1.5 * len(slide["bars"])
    length = (sum(map(len, texts)) + LINE * lines) * (1.5 if shown else 1)
    density = next((name for name, most in DENSITIES.items() if length <= most), "dense")
    return render("slide.html", slide=slide, photo_url=shown, density=density)
