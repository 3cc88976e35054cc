"""A slide of the debrief, the same on the console and the projector."""

from typing import Any

from markupsafe import Markup

from facilitator.views.fitting import columns_for, scale_for
from facilitator.views.render import render

# What a slide may hold. `analysis.debrief` fills it in.
BLANK: dict[str, Any] = {
    "phase": "",
    "step": 0,  # of `steps`, the phases
    "steps": 0,
    "title": "",
    "lead": "",  # above the bars
    "quote": "",
    "lines": [],
    "items": [],  # drawn as cards
    "cloud": [],  # text, count, size, tone
    "tally": "",  # of the answers that wait
    "bars": [],  # label, value, upto (the far end of a range, or None), text, tone
    "details": [],  # each a `DetailCard` with the `window` of its crop; they replace the photo
    "ask": "",
    "small_print": "",
    "simulated": False,
    "card": None,
    "aspect": 1.6,
    "box": None,  # x, y, width, height in fractions of the photo
    "marks": [],  # x, y, status, main, critical
    "legend": [],  # status, label
    "credit": "",
    "template": "",  # a game's own, in place of all between the heading and `ask`
}


def slide_html(slide: dict[str, Any], photo_url: str | None) -> Markup:
    """The slide, filling its parent box. It needs theme.css and slides.css."""
    slide = BLANK | slide
    shown = photo_url if slide["card"] is not None else None
    question = not (
        shown or any(slide[part] for part in ("bars", "items", "quote", "details", "cloud"))
    )
    scale, beside = scale_for(slide, bool(shown), question), shown and not slide["details"]
    layout = {"only_question": question, "beside_photo": beside, "scale": scale}
    layout["columns"] = columns_for(slide)
    return render("slide.html", slide=slide, photo_url=shown, **layout)
