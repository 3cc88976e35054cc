"""A game's turns as a list. A row is drawn once, since the list is redrawn on every tap."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from facilitator.console.screen import render
from facilitator.games.bluff import words
from facilitator.games.bluff.records import Turn
from facilitator.language import catalogue
from facilitator.workshop.records import GUESSES
from facilitator.workshop.state import State


def listing(
    state: State, turns: Iterable[tuple[int, Turn]], secrets: bool, chosen: int | None
) -> Markup:
    """`turns` come with their numbers. Without `secrets`, only what the whole table heard."""
    rows = (
        _row(
            catalogue.get(),
            id=turn.id,
            number=number,
            ruling=turn.ruling,
            speaker=state.short_name(turn.ruling.speaker),
            challenger=turn.ruling.challenger and state.short_name(turn.ruling.challenger),
            text=turn.text,
            tagged=turn.tag.detail is not None,
            detail=state.detail(turn.tag) if secrets and turn.tag.detail else None,
            guessed=turn.matched_by in GUESSES,
            doubtful=turn.doubtful,
            secrets=secrets,
            chosen=turn.id == chosen,
        )
        for number, turn in turns
    )
    return Markup(f'<ol class="fc-list">{"".join(rows)}</ol>')


@lru_cache(maxsize=256)
def _row(language: object, **facts: Any) -> Markup:
    return render("bluff/console/turn.html", words=words, **facts)
