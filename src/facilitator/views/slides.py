"""A slide of the debrief, the same on the console and the projector."""

from typing import Any

from markupsafe import Markup

from facilitator.views.fitting import scale_for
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


def slide_html(slide: dict[str, Any], photo_url: str | None) -> Markup:
    """The slide, filling its parent box. It needs theme.css and slides.css."""
    slide = BLANK | slide
    shown = photo_url if slide["card"] is not None else None
    question = not (shown or slide["bars"] or slide["items"] or slide["quote"])
    scale = scale_for(slide, bool(shown), question)
    return render("slide.html", slide=slide, photo_url=shown, only_question=question, scale=scale)
