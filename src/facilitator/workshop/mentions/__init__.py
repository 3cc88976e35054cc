"""Finding players' names in free text, for erasing, the anonymous report and the slides.

`spelling` says which words could be part of a name, `runs` which neighbours make up one name,
`vocabulary` which are also ordinary words, and `usage` how a sentence uses such a word. `finder`
puts them together.
"""

from facilitator.workshop.mentions.finder import (
    STAND_IN,
    WATCHED,
    Finder,
    Kind,
    Mention,
    credit_mentions,
    finder_for,
)

__all__ = ["STAND_IN", "WATCHED", "Finder", "Kind", "Mention", "credit_mentions", "finder_for"]
