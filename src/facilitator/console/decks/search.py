"""Finding photos on Wikimedia Commons: search, look, tick, add."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from facilitator.console.context import Console
from facilitator.console.decks.loader import Loader
from facilitator.console.drafts import Draft
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.decks.adding import AddResult
from facilitator.decks.commons import LICENCES, THEMES, Commons, Hit, Page
from facilitator.decks.wikimedia import CommonsError
from facilitator.language import _, ngettext


class SearchScreen(Screen):
    """Nothing is asked of the network before the first search."""

    def __init__(
        self, console: Console, deck: Path, on_added: Callable[[AddResult], object]
    ) -> None:
        super().__init__(console)
        self.deck, self.on_added = deck, on_added
        self.commons = Commons()
        self.previews, self.full_views = Loader(), Loader(workers=1)
        self.words = Draft(console.home_drafts, "search.words", "")
        self.searched = self.contact = ""
        self.licence = next(iter(LICENCES))
        self.pages: list[Page] = []
        self.page = 0
        self.ticked: dict[str, Hit] = {}  # by address; ticks outlast pages and searches
        self.in_view: Hit | None = None

    def draw(self) -> ui.Node:
        return ui.row(self.finder(), self.viewer(), css="fc-search fc-split")

    def tick(self) -> bool:
        return self.previews.has_news() | self.full_views.has_news()

    def close(self) -> None:
        self.previews.close()
        self.full_views.close()
        self.commons.close()

    def finder(self) -> ui.Node:
        themes = {query: _(theme) for theme, query in THEMES.items()}
        licences = {name: _(label) for name, label in LICENCES.items()}
        return ui.card(
            ui.row(
                ui.button(_("Back to the deck"), self.console.nav.back, "fc-quiet"),
                ui.heading(_("Photos from Wikimedia Commons"), "fc-grow"),
                css="fc-search-head",
            ),
            ui.row(
                ui.entry(
                    _("Search words"),
                    self.words.value,
                    self.words.set,
                    "fc-grow",
                    on_enter=self.search,
                ),
                ui.select(_("Licence"), licences, self.licence, self.choose_licence),
                ui.button(_("Search"), self.search, "" if self.pages else "fc-primary"),
                css="fc-query fc-end",
            ),
            ui.choices(themes, self.searched, self.search),
            *(self.results() if self.pages else self.welcome()),
            css="fc-finder fc-grow",
        )

    def welcome(self) -> list[ui.Node]:
        return [ui.html(render("decks/templates/welcome.html"), "fc-empty-deck fc-grow")]

    def results(self) -> list[ui.Node]:
        page = self.pages[self.page]
        tiles = [(hit, self.preview(hit), hit.image_url in self.ticked) for hit in page.hits]
        grid = render("decks/templates/hits.html", tiles=tiles, more=page.following)
        return [
            ui.html(grid, "fc-deck-grid fc-grow fc-scroll", self.toggle),
            ui.row(
                ui.text(_("Tap a photo to see it large and tick it."), "fc-muted fc-grow"),
                ui.button(
                    _("Previous"), partial(self.turn_to, self.page - 1), disabled=not self.page
                ),
                ui.text(_("Page {number}", number=self.page + 1), "fc-page-number"),
                ui.button(
                    _("Next"), partial(self.turn_to, self.page + 1), disabled=not page.following
                ),
                css="fc-deck-foot",
            ),
        ]

    def viewer(self) -> ui.Node:
        count = len(self.ticked)
        ticked = ngettext(
            "{n} photo ticked for “{deck}”",
            "{n} photos ticked for “{deck}”",
            count,
            deck=self.deck.name,
        )
        return ui.card(
            ui.column(*self.large_view(), css="fc-large-view fc-grow"),
            ui.entry(
                _("Your e-mail address (optional)"),
                self.contact,
                self.identify,
                placeholder=_("With it, Wikimedia allows more searches"),
            ),
            ui.text(ticked, "fc-count"),
            ui.button(
                _("Add the ticked photos"), self.add, "fc-primary fc-big", disabled=not count
            ),
            css="fc-viewer",
        )

    def large_view(self) -> list[ui.Node]:
        if (hit := self.in_view) is None:
            return [ui.text(_("The photo that you tap appears here."), "fc-muted fc-placeholder")]
        full = self.full_views.get(hit, lambda: self.commons.fetch(hit).jpeg)
        facts = render("decks/templates/hit.html", hit=hit, ticked=hit.image_url in self.ticked)
        return [
            parts.picture(full or self.preview(hit) or b"", hit.title),
            ui.html(facts, "fc-hit-facts"),
        ]

    def preview(self, hit: Hit) -> bytes | None:
        return self.previews.get(hit.preview_url, partial(self.commons.preview, hit))

    def identify(self, contact: str) -> None:
        self.contact = contact
        self.commons.identify(contact)

    def choose_licence(self, licence: str) -> None:
        self.licence = licence
        if self.pages:
            self.search(self.searched)

    def search(self, theme: str = "") -> None:
        query, licence = theme or self.words.value, self.licence
        self.words.set(query)

        def show(page: Page) -> None:
            self.pages, self.searched = [page], query
            self.turn_to(0)

        self.ask(lambda: self.commons.search(query, licence), show)

    def turn_to(self, number: int) -> None:
        if number < len(self.pages):
            self.page = number
            self.previews.forget_unfinished()
            return

        def show(page: Page) -> None:
            self.pages.append(page)
            self.turn_to(number)

        self.ask(partial(self.commons.next_page, self.pages[-1]), show)

    def ask(self, request: Callable[[], Page], show: Callable[[Page], None]) -> None:
        self.console.loop.in_background(
            _("Searching Wikimedia Commons"), lambda __: request(), show
        )

    def toggle(self, address: str) -> None:
        hit = next((hit for hit in self.pages[self.page].hits if hit.image_url == address), None)
        if hit is None:  # a tap on the page before
            return
        self.in_view = hit
        if self.ticked.pop(address, None) is None:
            self.ticked[address] = hit

    def add(self) -> None:
        def done(result: AddResult) -> None:
            self.on_added(result)
            if not result.failed:
                return self.console.nav.back()
            raise CommonsError("\n".join([result.summary, *result.failed]))  # the ticks stay

        self.previews.forget_unfinished()
        work = partial(self.commons.add, list(self.ticked.values()), self.deck)
        self.console.loop.in_background(_("Fetching photos"), work, done)
