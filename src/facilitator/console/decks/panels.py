"""What the panels beside the key editor's photo have in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from markupsafe import Markup

from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.screen import View, render
from facilitator.console.toolkit import ui
from facilitator.decks.keys import read_key
from facilitator.decks.model import Detail, Entry, Region
from facilitator.workshop.tagging import category_label

T = TypeVar("T")


class Panel(View):
    def __init__(self, console: Console, photo: Path) -> None:
        super().__init__(console)
        self.photo = photo

    @property
    def entries(self) -> tuple[Entry, ...]:
        return read_key(self.photo.parent).entries_for(self.photo)

    @property
    def known(self) -> list[Detail]:
        """The details of the whole deck."""
        return read_key(self.photo.parent).all_details()

    def find(self, detail_id: str) -> Entry | None:
        return next((each for each in self.entries if each.detail.id == detail_id), None)

    def typed(self, what: str, saved: T) -> Draft[T]:
        return Draft(self.console.home_drafts, f"key.{what}.{self.photo}", saved)

    def draw(self) -> ui.Node:
        raise NotImplementedError

    def keep(self) -> None:
        """Save what was typed, as the trainer moves on."""


def restored(stored: Sequence[Any]) -> Entry:
    """An entry that has been through JSON."""
    (*words, region), critical, model_labelled = stored
    detail = Detail(*words)._replace(region=region and Region(*region))
    return Entry(detail, critical, model_labelled)


def listing(rows: Sequence[tuple[str, Entry, str]], boxes: bool = True) -> Markup:
    """Each row has what a tap on it sends, its entry, and "is-on", "is-off" or nothing."""
    return render(
        "decks/templates/details.html", rows=rows, category_label=category_label, boxes=boxes
    )
