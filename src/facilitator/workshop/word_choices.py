"""Which words the report hides: what the finder takes for a name, unless the trainer overrules."""

import hashlib
import re
from typing import NamedTuple

from facilitator.workshop import notes
from facilitator.workshop.mentions import STAND_IN, Mention
from facilitator.workshop.state import State


class Verdict(NamedTuple):
    key: str  # under which the trainer's choice is stored
    named: bool
    choice: bool | None

    @property
    def hidden(self) -> bool:
        return self.named if self.choice is None else self.choice


def around(text: str, found: list[Mention]) -> list[str]:
    """What stands before, between and after the mentions."""
    starts = [0, *(mention.end for mention in found)]
    ends = [*(mention.start for mention in found), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def on_words(state: State, text: str, found: list[Mention]) -> list[Verdict]:
    """A verdict on each mention."""
    between, verdicts = around(text, found), []
    for n, mention in enumerate(found, 1):
        # A choice belongs to its sentence with all names blanked: so it holds no name, and
        # outlasts an edit elsewhere in the text.
        before = re.split(r"[.!?]\s|\n", "_".join(between[:n]))[-1]
        after = re.split(r"[.!?](?:\s|$)|\n", "_".join(between[n:]))[0]
        place = STAND_IN.sub("_", f"{before}\0{min(mention.players)} {mention.named}\0{after}")
        verdicts.append(_verdict(state, place, mention.named))
    return verdicts


def card_named(state: State, name: str) -> int | None:
    return next((card.id for card in state.cards.values() if card.name == name), None)


def on_file(state: State, name: str, found: list[Mention]) -> Verdict:
    """A photo's file name is hidden or shown whole."""
    named = any(mention.named for mention in found) or bool(STAND_IN.search(name))
    return _verdict(state, f"card {card_named(state, name)}", named)


def _verdict(state: State, place: str, named: bool) -> Verdict:
    key = hashlib.sha256(f"{state.uuid}{place}".encode()).hexdigest()[:16]
    return Verdict(key, named, notes.word_choice(state, key))
