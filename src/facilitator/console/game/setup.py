"""Choosing the game, the photos and the variation."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from facilitator.console import shelf
from facilitator.console.game.dealing import Survey
from facilitator.console.game.party_prep import PartyPrep
from facilitator.console.screen import View, render
from facilitator.console.toolkit import ui
from facilitator.decks import folder
from facilitator.decks.model import Photo
from facilitator.errors import InputError, RuleError
from facilitator.home import STARTER
from facilitator.phrases import plural
from facilitator.views import words
from facilitator.workshop import planning, sittings
from facilitator.workshop.planning import Options

if TYPE_CHECKING:
    from facilitator.console.app import Console

ELSEWHERE = ""
JUDGING = {
    "rotate": "The next player, each game",
    "keep": "The same player, each game",
    "trainer": "I judge every table",
}


class Setup(View):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.options = Options.read(self.ledger)
        self.more = False
        self.typed_folder: str | None = None
        self.decks, self.deck = shelf.decks(console.home, self.ledger)
        self._survey: Survey | None = None

    @property
    def survey(self) -> Survey:
        if self._survey is None or self._survey.deck != self.deck:
            self._survey = Survey.of(self.deck)
        return self._survey

    def draw(self, on_cancel: ui.Action | None = None) -> ui.Node:
        options, sitting = self.options, self.state.sitting
        games = render("game/templates/games.html", chosen=options.kind)
        settings = self.bluff_settings() if options.kind == "bluff" else self.party_settings()
        start = partial(self.start, sitting.id if sitting else None, options.kind)
        return ui.row(
            ui.card(
                ui.title("Choose a game"),
                ui.column(
                    ui.html(games, "fc-games", self.option("kind")),
                    self.photos(),
                    settings,
                    css="fc-grow fc-scroll fc-settings",
                ),
                ui.row(
                    ui.button("Back", on_cancel, "fc-quiet") if on_cancel else None,
                    ui.button(
                        "Fewer settings" if self.more else "More settings",
                        self.assign("more", not self.more),
                        "fc-quiet",
                    ),
                    ui.spacer(),
                    ui.button(
                        f"Start {words.TITLES[options.kind]}",
                        start,
                        "fc-primary fc-big",
                        key="enter",
                        move=True,
                    ),
                ),
                css="fc-grow",
            ),
            self.tables(),
            css="fc-setup fc-split",
        )

    def photos(self) -> ui.Node:
        decks = {str(deck): deck.name for deck in (*self.decks, self.deck)}
        if (starter := str(self.console.home.root / STARTER)) in decks:
            decks[starter] = "starter (computer-rendered still lifes)"
        decks[ELSEWHERE] = "Another folder on this computer…"
        chosen = str(self.deck) if self.typed_folder is None else ELSEWHERE
        survey, bluff = self.survey, self.options.kind == "bluff"
        names = {"": "A surprise"} | {
            photo.name: photo.stem + " (no key)" * (photo not in survey.keyed)
            for photo in survey.photos
        }
        first = self.options.photo if self.options.photo in names else ""
        elsewhere = None
        if self.typed_folder is not None:
            elsewhere = ui.row(
                ui.entry(
                    "The folder’s path",
                    self.typed_folder,
                    self.setter("typed_folder"),
                    "fc-grow",
                    placeholder="Copy it from Explorer or Finder, and paste it here",
                    on_enter=self.use_folder,
                ),
                ui.button("Use this folder", self.use_folder),
                css="fc-elsewhere fc-end",
            )
        return ui.column(
            ui.row(
                ui.select("Photos", decks, chosen, self.choose_deck, "fc-grow"),
                ui.select("Next photo", names, first, self.option("photo"), "fc-next-photo")
                if bluff
                else None,
                ui.button("Add your own photos", lambda: self.console.go("photos")),
                css="fc-end",
            ),
            elsewhere,
            ui.text(
                " ".join([*survey.warnings, survey.about_keys * bluff]).strip(), "fc-muted fc-small"
            ),
            css="fc-tight",
        )

    def bluff_settings(self) -> ui.Node:
        options, several = self.options, len(self.state.tables) > 1
        rare = ui.row(
            self.number("Seconds to study", "study_seconds"),
            self.number("Turns each", "turns_each")
            if options.equal_turns
            else self.number("Points to win", "target"),
            self.number("Minutes (0: no limit)", "limit_minutes"),
            ui.select("Who judges", JUDGING, options.judging, self.option("judging"), "fc-grow"),
            css="fc-end",
        )
        return ui.column(
            ui.text("Variations", "fc-label"),
            self.tick("Two photos: study both in the same time", "two_photos"),
            self.tick("Equal turns: everyone speaks as often, highest score wins", "equal_turns"),
            self.tick("A photo for each table, where tables would overhear", "photo_each")
            if several
            else None,
            rare if self.more else None,
            css="fc-bluff-settings",
        )

    def party_settings(self) -> ui.Node | None:
        if not self.more:
            return None
        ties = {key: reading.capitalize() for key, reading in words.TIES.items()}
        return ui.row(
            self.number("Spaces to FINISH", "track"),
            ui.select("When votes tie", ties, self.options.ties, self.option("ties"), "fc-grow"),
            css="fc-party-settings fc-end",
        )

    def tables(self) -> ui.Node:
        state, options = self.state, self.options
        try:
            tables = planning.next_tables(state, options)
        except RuleError as error:
            tables, listing = [], ui.text(str(error), "fc-problem")
        else:
            keep = options.judging == "keep"
            judged = options.kind == "bluff" and not options.trainer_judges
            rows = [
                (n, seats, sittings.next_judge(state, n, seats, keep) if judged else None)
                for n, seats in enumerate(tables, 1)
            ]
            markup = render("game/templates/seats.html", tables=rows, state=state)
            listing = ui.html(markup, "fc-grow fc-scroll")
        players = plural(len(state.present), "player")
        return ui.card(
            ui.heading(f"{players} at {plural(len(tables), 'table')}"),
            listing,
            ui.button("Change people and tables", lambda: self.console.go("people")),
            css="fc-side",
        )

    def tick(self, label: str, name: str) -> ui.Node:
        return ui.tick(label, getattr(self.options, name), self.option(name))

    def number(self, label: str, name: str) -> ui.Node:
        return ui.number(label, getattr(self.options, name), self.option(name))

    def option(self, name: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self.options = replace(self.options, **{name: value})
            self.options.write(self.ledger)

        return change

    def choose_deck(self, deck: str) -> None:
        self.typed_folder = "" if deck == ELSEWHERE else None
        if deck != ELSEWHERE:
            self.deck = Path(deck)
            planning.choose_deck(self.ledger, self.deck)

    def use_folder(self) -> None:
        path = folder.typed_path(self.typed_folder or "", self.console.home.root)
        if not folder.list_photos(path):
            raise InputError(f"There are no photos in {path}.")
        self.choose_deck(str(path))

    def start(self, after: int | None, kind: str) -> None:
        if self.typed_folder:
            self.use_folder()
        options = replace(self.options, kind=kind)
        tables = planning.next_tables(self.state, options)
        if kind == "party":
            deal = partial(self.deal, options, after, planning.PILE)
            self.console.open(PartyPrep(self.console, options, self.deck, deal))
        else:
            count = options.photos_needed(len(tables))
            self.deal(options, after, count, folder.list_photos(self.deck))

    def deal(self, options: Options, after: int | None, count: int, paths: list[Path]) -> None:
        seen, bluff = sittings.seen_photos(self.state), options.kind == "bluff"

        def begin(drawn: tuple[list[Photo], list[str]]) -> None:
            photos, notes = drawn
            planning.start(self.ledger, options, photos, after)
            if bluff and any(photo.id in seen and photo.name != options.photo for photo in photos):
                notes.append("This deck has run out of unseen photos, so one is played again.")
            if bluff and len(photos) < count:
                notes.append("This deck is too small for a photo each, so some tables share one.")
            if bluff:
                self.option("photo")("")
            self.console.game_in_view = None
            self.console.go("game")
            if notes:
                self.console.notify(" ".join(notes))

        draw = partial(planning.draw_photos, paths, count, seen, random.Random())
        if bluff:
            draw = partial(draw, preferred=self.survey.keyed, chosen=options.photo)
        self.console.in_background("Shuffling the photos", draw, begin)
