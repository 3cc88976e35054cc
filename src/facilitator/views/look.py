"""A workshop's look, as a style sheet."""

from facilitator.views.render import data_uri
from facilitator.workshop.look import Look


def css(look: Look, scope: str = ":root") -> str:
    """The accent, and the logos in each `<span class="fc-logos"><i></i><i></i></span>`."""
    rules = [f"{scope} {{ --primary: {look.primary}; --primary-soft: {look.soft}; }}"]
    for place, logo in enumerate(look.logos, 1):
        image = data_uri(logo.png, "image/png")
        rules += [
            f"{scope} .fc-logos {{ display: inline-flex; }}",
            f"{scope} .fc-logos i:nth-child({place}) {{ display: block; "
            f"width: {min(1.5 * logo.aspect, 6.5):.2f}em; background-image: url({image}); }}",
        ]
    return "\n".join(rules) if look != Look() else ""
