"""A row above the results, while they lack something that one press would bring."""

from functools import partial

from facilitator.console.details import keys
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.decks.model import Photo
from facilitator.decks.parallel import Progress
from facilitator.language import _, ngettext
from facilitator.phrases import listed
from facilitator.workshop import later_keys, placing, sittings


class Offer(View):
    """Made afresh for each visit to a tab, since it reads the decks."""

    newer: list[Photo] | None = None
    dismissed = False

    def draw(self) -> ui.Child:
        if self.dismissed:
            return None
        if self.newer is None:
            self.newer = self.newer_keys()
        unplaced = placing.unplaced(self.state)
        if self.newer:
            words = ngettext(
                "The key of {photos} has changed since it was played.",
                "The keys of {photos} have changed since they were played.",
                len(self.newer),
                photos=listed([photo.name for photo in self.newer]),
            )
            button = ui.button(_("Use it for those games"), partial(self.use, self.newer))
        elif unplaced and self.console.nav.place != "details":
            words = ngettext(
                "{n} statement is not tied to a detail yet.",
                "{n} statements are not tied to a detail yet.",
                unplaced,
            )
            button = ui.button(_("Sort them now"), partial(self.console.nav.go, "details"))
        else:
            return None
        later = ui.button(_("Not now"), self.assign("dismissed", True), "fc-quiet")
        return ui.row(ui.text(words, "fc-grow"), later, button, css="fc-key-offer fc-request")

    def newer_keys(self) -> list[Photo]:
        state, hidden = self.state, sittings.withheld_photos(self.state)
        found = later_keys.find_photos(state, keys.decks(self.console), by_name=True).values()
        return [
            p for p in found if p.details and p.id not in hidden and later_keys.changes(state, [p])
        ]

    def use(self, photos: list[Photo]) -> None:
        console = self.console

        def guess(progress: Progress) -> placing.Placings:
            return later_keys.guesses(self.state, photos, keys.load_model(console))

        def store(placings: placing.Placings) -> None:
            count = later_keys.use(self.ledger, photos, placings)
            console.drafts.set(keys.IN_VIEW, photos[0].id)
            console.nav.go(console.nav.place)
            done = ngettext(
                "The key is in use, and {n} statement was placed. Undo is under Details.",
                "The key is in use, and {n} statements were placed. Undo is under Details.",
                count,
            )
            kept = [
                _("“{text}”", text=text) for text in later_keys.kept_details(self.state, photos)
            ]
            note = ngettext(
                "{details} stays, as someone tagged it. Under Details, merge it with another.",
                "{details} stay, as someone tagged them. Under Details, merge them with others.",
                len(kept),
                details=listed(kept) if kept else "",
            )
            console.loop.notify(f"{done} {note}" if kept else done)

        console.loop.in_background(_("Matching statements to the key"), guess, store)
