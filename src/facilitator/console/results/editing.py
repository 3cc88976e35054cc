"""Rewording, hiding and adding the debrief's slides."""

from collections.abc import Callable

from facilitator.analysis.debrief import Slide, edit_key, text_field
from facilitator.console.context import Console
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.console.typed import TypedFields
from facilitator.language import _
from facilitator.workshop import own_slides, questions
from facilitator.workshop.events.plans import SlideEdit


class Editor(View):
    """While it is open, hidden slides are on show here, and nothing reaches the wall."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.is_open, self.typed = False, TypedFields(console)

    def toggle(self) -> None:
        self.typed.close()
        self.is_open = not self.is_open

    def draw(self, slide: Slide, go_to: Callable[[str], object]) -> ui.Node:
        ledger, key, field = self.ledger, edit_key(slide), text_field(slide)
        edit = own_slides.of(self.state).get(key, SlideEdit())

        def words(label: str, name: str, shown: str) -> ui.Node:
            def save(text: str) -> None:
                if text.strip() or not (edit.phase and name == "title"):
                    own_slides.change(ledger, key, **{name: text})

            saved = getattr(edit, name) or shown
            return self.typed.entry(label, f"slide.{name}.{key}", saved, save, lines=3)

        def add() -> None:
            self.typed.close()
            go_to(own_slides.add(ledger, key, slide["part"]))

        def reset() -> None:
            self.typed.close()
            own_slides.store(ledger, key, SlideEdit())
            go_to(edit.after or slide["id"])

        text: ui.Child
        if field == "lines":
            text = words(_("Text"), "text", "\n".join(slide["lines"]))
        else:
            text = (
                words(_("Question for the room"), "text", slide.get("ask", "")) if field else None
            )
        asked = None if field else questions.every(self.state)[key].text
        undo = _("Remove this slide") if edit.phase else _("Use the usual slide")
        return ui.card(
            ui.heading(_("Edit this slide")),
            words(_("The question") if asked else _("Heading"), "title", asked or slide["title"]),
            text,
            ui.tick(
                _("Hide it"), edit.hidden, lambda on: own_slides.change(ledger, key, hidden=on)
            ),
            ui.button(_("Add a slide after it"), add, move=True),
            ui.button(undo, reset, disabled=edit == SlideEdit(), move=True),
            ui.text(
                _("Changes stay with the plan. Slides of results appear once there are some."),
                "fc-muted fc-small",
            ),
            ui.button(_("Done"), self.toggle, "fc-primary"),
            css=f"fc-edit-{abs(hash(key))} fc-edit-slide fc-side fc-scroll",
        )
