"""Tying a statement to a detail or a spot of the photo."""

from collections import Counter

from facilitator.errors import RuleError
from facilitator.workshop.records import OTHER, SPOT, WHOLE, BluffGame, Tag
from facilitator.workshop.state import State

NO_TAG = Tag()


def checked_tag(state: State, game: BluffGame, tag: Tag) -> Tag:
    """The tag with its photo filled in where that is clear, or a RuleError."""
    if tag.card is not None and tag.card not in game.cards:
        raise RuleError("That photo is not in this game.")
    if (tag.x, tag.y) != (None, None):
        if tag.x is None or tag.y is None or not (0 <= tag.x <= 1 and 0 <= tag.y <= 1):
            raise RuleError("That spot is not on the photo.")
        tag = Tag(tag.card, tag.detail or SPOT, round(tag.x, 4), round(tag.y, 4))
    cards = game.cards if tag.card is None else (tag.card,)
    if tag.detail not in (None, WHOLE, OTHER, SPOT):
        cards = tuple(card for card in cards if state.detail(Tag(card, tag.detail)))
        if not cards:
            raise RuleError(f"The photo's key has no detail called {tag.detail!r}.")
        if len(cards) > 1:
            raise RuleError(f"Both photos have a detail called {tag.detail!r}. Say which photo.")
    return tag._replace(card=cards[0]) if len(cards) == 1 else tag


def times_used(game: BluffGame) -> Counter[tuple[int | None, str | None]]:
    """How often each (card, detail) has been spoken of, so that a repeat can be flagged."""
    tags = (turn.tag for turn in game.statements)
    return Counter(tag[:2] for tag in tags if tag.detail not in (None, WHOLE, OTHER, SPOT))


def tagged(game: BluffGame) -> tuple[int, int]:
    """How many of the statements are tagged, and how many there are."""
    statements = game.statements
    return sum(turn.tag.detail is not None for turn in statements), len(statements)
