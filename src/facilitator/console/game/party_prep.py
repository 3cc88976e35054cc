"""Before Picture Party: the rules, what is stored, and leaving photos or oneself out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.decks import folder, imaging
from facilitator.decks.parallel import Progress
from facilitator.errors import InputError
from facilitator.views import words
from facilitator.views.render import data_uri
from facilitator.workshop import people, planning
from facilitator.workshop.planning import Options

if TYPE_CHECKING:
    from facilitator.console.app import Console

PAGE = 24


class PartyPrep(Screen):
    def __init__(
        self, console: "Console", options: Options, deck: Path, deal: Callable[[list[Path]], None]
    ) -> None:
        super().__init__(console)
        self.options, self.deal = options, deal
        self.paths = folder.list_photos(deck)
        self.thumbnails: dict[Path, str] = {}
        self.page: int | None = None  # of the deck, while going through it
        rules = words.party_rules(options.track, options.ties)
        slide = {"title": words.TITLES["party"], "items": rules, "ask": words.PARTY_PRIVACY}
        self.ledger.set_desk("slide", slide)  # so that the projector shows what is read aloud

    def close(self) -> None:
        self.ledger.set_desk("slide", None)

    def draw(self) -> ui.Node:
        left_out = planning.left_out(self.ledger)
        kept = [path for path in self.paths if path.name not in left_out]
        if self.page is not None:
            return self.deck(self.page, len(kept))
        rules = words.party_rules(self.options.track, self.options.ties)
        candidates = render("game/templates/candidates.html", state=self.state)
        return ui.row(
            ui.card(
                ui.text("Read aloud", "fc-label"),
                ui.title("How to play Picture Party"),
                ui.html(render("game/templates/rules.html", rules=rules), "fc-grow fc-scroll"),
                ui.text(words.PARTY_PRIVACY, "fc-note"),
                ui.row(
                    ui.button("Back", self.console.back, "fc-quiet"),
                    ui.spacer(),
                    ui.button(
                        "Draw the first card",
                        lambda: self.deal(kept),
                        "fc-primary fc-big",
                        key="enter",
                        move=True,
                    ),
                ),
                css="fc-grow",
            ),
            ui.column(
                ui.card(
                    ui.heading("Could a photo sting?"),
                    ui.text(f"{len(kept)} of {len(self.paths)} photos are in play.", "fc-muted"),
                    ui.button("Go through the deck", lambda: self.turn_to(0)),
                ),
                ui.card(
                    ui.heading("Who would rather only vote?"),
                    ui.text("Tap a name, and nobody can vote for them.", "fc-muted"),
                    ui.html(candidates, "fc-grow fc-scroll", self.toggle_candidate),
                    css="fc-grow",
                ),
                css="fc-side",
            ),
            css="fc-party-prep fc-split",
        )

    def deck(self, page: int, kept: int) -> ui.Node:
        left_out = planning.left_out(self.ledger)
        tiles = [
            (path.name, self.thumbnails[path], path.name in left_out) for path in self.on_page(page)
        ]
        listing = render("game/templates/deck.html", tiles=tiles)
        toggle = partial(planning.toggle_left_out, self.ledger)
        last = (page + 1) * PAGE >= len(self.paths)
        return ui.card(
            ui.title("Tap a photo to leave it out"),
            ui.html(listing, "fc-grow fc-scroll", toggle),
            ui.row(
                ui.text(f"{kept} of {len(self.paths)} photos are in play.", "fc-grow"),
                ui.button("Earlier photos", lambda: self.turn_to(page - 1)) if page else None,
                None if last else ui.button("More photos", lambda: self.turn_to(page + 1)),
                ui.button("Done", self.assign("page", None), "fc-primary fc-big", key="enter"),
            ),
            css="fc-party-deck fc-grow",
        )

    def on_page(self, page: int) -> list[Path]:
        return self.paths[page * PAGE : (page + 1) * PAGE]

    def turn_to(self, page: int) -> None:
        def shrink(progress: Progress) -> int:
            missing = [path for path in self.on_page(page) if path not in self.thumbnails]
            for done, path in enumerate(missing):
                progress(done, len(missing))
                try:
                    self.thumbnails[path] = data_uri(imaging.thumbnail(path, 420))
                except InputError:  # it will be named when the pile is dealt
                    self.thumbnails[path] = ""
            return page

        self.console.in_background("Opening the deck", shrink, self.setter("page"))

    def toggle_candidate(self, value: str) -> None:
        player = self.state.player(int(value))
        people.set_voting_only(self.ledger, player.id, not player.voting_only)
