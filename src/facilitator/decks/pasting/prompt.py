"""What the trainer copies into an assistant of their choice. The kit itself calls no service."""

from collections.abc import Sequence

from facilitator.decks.model import CATEGORIES, Detail
from facilitator.language import _

HEADER = "statement | category | critical | twin"


def prompt(known: Sequence[Detail] = (), *, focus: str = "", count: int = 20) -> str:
    """The request to send with a photo. `known` are the deck's details, for their categories.

    `focus` is what matters to the client, such as "safety hazards". No boxes are asked for: a tap
    is quicker than checking one.
    """
    own = [*dict.fromkeys(each.category for each in known if each.category not in CATEGORIES)]
    paragraphs = [
        _(
            "Look at the attached photo. People will study it for a minute and then say what they "
            "remember. List up to {count} details that they could mention, both obvious ones and "
            "ones that are easy to miss. Include only what is clearly visible, and name nobody.",
            count=count,
        ),
        _("What matters most is this: {focus}", focus=focus.strip()) if focus.strip() else "",
        _(
            "Answer in the language of this message, with one table that has exactly these "
            "headings: {headings}",
            headings=HEADER,
        ),
        _(
            "Under “statement”, write one short, true sentence about one thing. Under “category”, "
            "write one word, from these if one fits: {categories}. Under “critical”, write yes if "
            "overlooking it could do harm, and otherwise no. Under “twin”, write a believable but "
            "false version of the statement.",
            categories=", ".join(own or CATEGORIES),
        ),
    ]
    return "\n\n".join(filter(None, paragraphs))
