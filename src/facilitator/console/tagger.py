"""Saying what a statement was about: a tap on the photo, or on the key. In play and in review."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from facilitator.console.screen import View, render
from facilitator.console.toolkit import parts, ui
from facilitator.console.toolkit.parts import Mark
from facilitator.decks.matching import details_at, suggest
from facilitator.decks.model import Region
from facilitator.workshop import tagging
from facilitator.workshop.records import OTHER, SPOT, WHOLE, BluffGame, Tag, Turn
from facilitator.workshop.state import State

if TYPE_CHECKING:
    from facilitator.console.app import Console

OnTag = Callable[[Tag], object]


class Tagger(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.offered: list[Tag] = []  # every detail under the last tap
        self.enlarged = 0  # one card of two

    def forget(self) -> None:
        self.offered = []

    def pictures(self, game: BluffGame, tag: Tag, on_tag: OnTag) -> list[ui.Node]:
        def picture(card: int) -> ui.Node:
            marks = []
            if tag.card == card and (detail := self.state.detail(tag)) and detail.region:
                marks.append(Mark(detail.region, tone="chosen"))
            if tag.card == card and tag.x is not None and tag.y is not None:
                marks.append(Mark(Region(tag.x, tag.y, 0, 0), tone="chosen"))
            name, image = self.state.cards[card].name, self.console.image(card)
            if not image:
                return ui.text(f"The photo {name} is not in this workshop.", "fc-note")
            tap = partial(self.tap, on_tag, card)
            return parts.picture(image, name, name=str(card), marks=marks, on_tap=tap)

        if len(game.cards) == 1:
            return [picture(game.cards[0])]
        views = {0: "Both"} | {card: f"Photo {n}" for n, card in enumerate(game.cards, 1)}
        shown = self.enlarged if self.enlarged in game.cards else 0
        pictures = [picture(card) for card in game.cards if shown in (0, card)]
        switch = ui.choices(views, shown, self.setter("enlarged"))
        return [ui.row(ui.column(*pictures, css="fc-grow"), switch, css="fc-two-photos fc-split")]

    def listing(
        self, game: BluffGame, tag: Tag, on_tag: OnTag, text: str, turn: Turn | None = None
    ) -> ui.Node:
        """The key, with the likeliest details first. `turn` is the one being tagged, if logged."""
        state = self.state
        key = {Tag(card, d.id): d for card in game.cards for d in state.details(card)}
        used = tagging.times_used(game)
        if turn is not None:
            used[turn.tag[:2]] -= 1
        chosen = Tag(*tag[:2])
        if len(self.offered) > 1:
            caption, first = "Under your tap", [Tag(*offer[:2]) for offer in self.offered]
        else:
            alike = suggest(text, key.values()) if text.strip() else []
            caption = "Sounds like" if alike else "Tagged"
            first = [next(t for t, d in key.items() if d is detail) for detail in alike]
        first = list(dict.fromkeys(t for t in (*first, chosen) if t in key))

        def item(each: Tag) -> tuple[str, str, bool, bool]:
            value = f"{each.card} {each.detail}"
            return value, key[each].statement, each == chosen, used[each[:2]] > 0

        markup = render(
            "templates/key.html",
            caption=caption,
            first=[item(each) for each in first],
            rest=[item(each) for each in key if each not in first],
            extras=[(f"0 {extra}", extra, tag.detail == extra) for extra in (WHOLE, OTHER)],
            spot=tag.detail == SPOT,
        )
        return ui.html(markup, "fc-key-list fc-grow fc-scroll", partial(self.pick, tag, on_tag))

    def tap(self, on_tag: OnTag, card: int, x: float, y: float) -> None:
        under = details_at(self.state.details(card), x, y)
        self.offered = [Tag(card, detail.id, x, y) for detail in under]
        on_tag(self.offered[0] if under else Tag(card, SPOT, x, y))

    def pick(self, before: Tag, on_tag: OnTag, value: str) -> None:
        card, detail = value.split(" ", 1)
        tag = Tag(int(card) or before.card, detail)
        if tag[:2] == before[:2] and len(self.offered) < 2:
            tag = tagging.NO_TAG  # a second tap takes the tag off
        elif tag.card == before.card and (detail == OTHER or tag in _bare(self.offered)):
            tag = before._replace(detail=detail)  # the tapped spot is kept
        self.forget()
        on_tag(tag)


def mark_of(state: State, turn: Turn, label: str, chosen: bool) -> Mark | None:
    """Where a statement points on its photo: a pin, or while it is chosen its detail's box."""
    tag, ruling, detail = turn.tag, turn.ruling, state.detail(turn.tag)
    region = detail.region if detail else None
    if chosen and region:
        return Mark(region, label, "chosen")
    if tag.x is not None and tag.y is not None:
        pin = Region(tag.x, tag.y, 0, 0)
    elif region:
        # On the upper edge, where it hides no word or count.
        pin = Region(region.x + region.width / 2, max(region.y, 0.025), 0, 0)
    else:
        return None
    tone: Literal["plain", "true", "false", "bluff"] = "plain"
    if ruling.truth is not None:
        tone = "bluff" if ruling.intent == "bluff" else "true" if ruling.truth else "false"
    return Mark(pin, label, "chosen" if chosen else tone)


def _bare(tags: list[Tag]) -> list[Tag]:
    return [Tag(*tag[:2]) for tag in tags]
