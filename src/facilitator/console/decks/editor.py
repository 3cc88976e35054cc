"""The key editor: drag a box on a photo, type the statement, choose the category."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.decks import editing
from facilitator.decks.imaging import display_copy
from facilitator.decks.keys import FALLBACK_CATEGORY, read_credits, read_key
from facilitator.decks.matching import details_at
from facilitator.decks.model import Credit, Detail, Region
from facilitator.errors import InputError
from facilitator.language import _, ngettext
from facilitator.workshop.tagging import category_names

BLANK = Detail("", FALLBACK_CATEGORY, "")


class KeyEditor(Screen):
    """Whatever is typed is saved on the way to another detail, photo or page."""

    def __init__(
        self,
        console: Console,
        photos: Sequence[Path],
        photo: Path,
        on_removed: Callable[[Path], object],
    ) -> None:
        super().__init__(console)
        self.photos, self.on_removed = photos, on_removed
        self.deleted: Detail | None = None
        self.open(photo)

    @property
    def draft(self) -> Detail:
        if (typed := self._typed("detail").value) is None:
            return self.original
        detail = Detail(*typed)
        return detail._replace(region=detail.region and Region(*detail.region))

    @draft.setter
    def draft(self, detail: Detail) -> None:
        self._typed("detail").set(None if detail == self.original else detail)

    @property
    def credit(self) -> Credit | None:
        """While it is being edited."""
        typed = self._typed("credit").value
        return None if typed is None else Credit(*typed)

    @credit.setter
    def credit(self, credit: Credit | None) -> None:
        self._typed("credit").set(credit)

    @property
    def details(self) -> tuple[Detail, ...]:
        return read_key(self.photo.parent).details_for(self.photo)

    @property
    def saved_credit(self) -> Credit:
        return read_credits(self.photo.parent).credit_for(self.photo)

    def draw(self) -> ui.Node:
        form = self.detail_form() if self.credit is None else self.credit_form(self.credit)
        side = ui.column(form, self.listing(), css="fc-key-side")
        return ui.row(self.canvas(), side, css="fc-key-editor fc-split")

    def close(self) -> None:
        self.keep()

    def canvas(self) -> ui.Node:
        at = self.photos.index(self.photo)
        before, after = self.photos[at - 1], self.photos[(at + 1) % len(self.photos)]
        picture = parts.picture(
            self.jpeg,
            self.photo.name,
            marks=self.marks(),
            on_tap=self.tap,
            on_box=self.change("region"),
        )
        return ui.card(
            ui.row(
                ui.button(_("Back to the deck"), self.leave, "fc-quiet"),
                ui.heading(self.photo.name, "fc-grow"),
                ui.button(_("Previous"), partial(self.show, before), key="left"),
                ui.text(
                    _("{number} of {total}", number=at + 1, total=len(self.photos)), "fc-muted"
                ),
                ui.button(_("Next"), partial(self.show, after), key="right"),
            ),
            picture if self.jpeg else ui.text(self.fault, "fc-problem"),
            ui.row(
                ui.text(self.saved_credit.line or _("No credit yet"), "fc-muted fc-small fc-grow"),
                ui.button(_("Edit the credit"), self.edit_credit, "fc-quiet"),
                ui.button(_("Remove this photo"), self.remove, "fc-quiet"),
                css="fc-canvas-foot",
            ),
            css="fc-canvas fc-grow",
        )

    def marks(self) -> list[parts.Mark]:
        if self.draft.region:
            return [parts.Mark(self.draft.region, tone="chosen")]
        numbered = enumerate(self.details if not self.draft.id else (), start=1)
        return [parts.Mark(each.region, str(number)) for number, each in numbered if each.region]

    def detail_form(self) -> ui.Node:
        draft = self.draft
        if draft.region:
            hint = _("Drag on the photo again to move the box.")
        else:
            hint = _("Drag a box round it on the photo, or tap a box to change one.")
        entry = partial(ui.entry, on_enter=self.save)
        return ui.card(
            ui.heading(_("Change this detail") if draft.id else _("Add a detail")),
            ui.text(hint, "fc-muted fc-small"),
            entry(
                _("True statement"),
                draft.statement,
                self.change("statement"),
                placeholder=_("The awning is blue"),
            ),
            entry(
                _("False twin (optional)"),
                draft.twin,
                self.change("twin"),
                placeholder=_("The awning is yellow"),
            ),
            ui.choices(
                category_names(),
                draft.category,
                self.change("category"),
            ),
            ui.row(
                ui.button(_("Save the detail"), self.save, "fc-primary fc-grow"),
                ui.button(
                    _("Cancel"), partial(self.take_up, BLANK), "fc-quiet", disabled=draft == BLANK
                ),
                ui.button(_("Delete"), self.delete, "fc-quiet") if draft.id else None,
                css="fc-form-actions",
            ),
            css="fc-detail-form",
        )

    def credit_form(self, credit: Credit) -> ui.Node:
        def field(name: str, label: str) -> ui.Node:
            def change(text: str) -> None:
                self.credit = (self.credit or credit)._replace(**{name: text})

            return ui.entry(label, getattr(credit, name), change, on_enter=self.keep)

        return ui.card(
            ui.heading(_("Credit")),
            ui.text(_("Shown wherever the photo is revealed or printed."), "fc-muted fc-small"),
            *map(field, Credit._fields, (_("Author"), _("Licence"), _("Source"))),
            ui.row(
                ui.button(_("Save the credit"), self.keep, "fc-primary fc-grow"),
                ui.button(_("Cancel"), self.assign("credit", None), "fc-quiet"),
            ),
            css="fc-credit-form",
        )

    def listing(self) -> ui.Node:
        details = self.details
        items = render(
            "decks/templates/details.html",
            details=details,
            categories=category_names(),
            chosen=self.draft.id,
        )
        return ui.card(
            ui.row(
                ui.text(ngettext("{n} detail", "{n} details", len(details)), "fc-label fc-grow"),
                ui.button(_("Undo the deletion"), self.undelete, "fc-quiet")
                if self.deleted
                else None,
            ),
            ui.html(items, "fc-grow fc-scroll", self.choose),
            css="fc-detail-list fc-grow fc-tight",
        )

    def change(self, name: str) -> Callable[[Any], None]:
        def store(value: Any) -> None:
            self.draft = self.draft._replace(**{name: value})

        return store

    def take_up(self, detail: Detail) -> None:
        self.original = detail
        self.draft = detail

    def keep(self) -> None:
        """Save what was typed. A box with no words is not worth holding the trainer up for."""
        if self.credit is not None and self.credit != self.saved_credit:
            editing.save_credit(self.photo, self.credit)
        self.credit = None
        if self.draft != self.original and (self.draft.statement or self.draft.twin):
            self.save()

    def save(self) -> None:
        editing.save_detail(self.photo, self.draft)
        self.take_up(BLANK)

    def show(self, photo: Path) -> None:
        self.keep()
        self.take_up(BLANK)
        self.open(photo)

    def open(self, photo: Path) -> None:
        self.photo, self.deleted, self.original = photo, None, BLANK
        left_half_typed = self.draft.id
        self.original = next((each for each in self.details if each.id == left_half_typed), BLANK)
        try:
            self.jpeg, self.fault = display_copy(photo).jpeg, ""
        except InputError as error:  # it can still be removed here
            self.jpeg, self.fault = b"", str(error)

    def choose(self, detail_id: str) -> None:
        self.keep()
        self.take_up(next((each for each in self.details if each.id == detail_id), BLANK))

    def tap(self, x: float, y: float) -> None:
        """Where boxes overlap, each tap moves on to the next larger one."""
        ids = [detail.id for detail in details_at(self.details, x, y)]
        if ids and (self.draft.id or self.draft == BLANK):
            following = ids.index(self.draft.id) + 1 if self.draft.id in ids else 0
            self.choose(ids[following % len(ids)])
        elif self.draft.id:
            self.choose("")

    def delete(self) -> None:
        editing.delete_detail(self.photo, self.draft.id)
        self.deleted = self.original
        self.take_up(BLANK)

    def undelete(self) -> None:
        if self.deleted:
            taken = any(detail.id == self.deleted.id for detail in self.details)
            editing.save_detail(self.photo, self.deleted._replace(id="") if taken else self.deleted)
            self.deleted = None

    def edit_credit(self) -> None:
        self.keep()
        self.credit = self.saved_credit

    def leave(self) -> None:
        self.keep()  # here a refusal keeps the page open, which it cannot in `close`
        self.console.nav.back()

    def remove(self) -> None:
        self.keep()
        self.on_removed(editing.remove_photo(self.photo))
        self.console.nav.back()

    def _typed(self, what: str) -> Draft[Any]:
        return Draft(self.console.home_drafts, f"key.{what}.{self.photo}", None)
