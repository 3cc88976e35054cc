"""A question of the trainer's own, to follow the slide that is on show."""

from collections.abc import Callable

from facilitator.analysis.debrief import Slide
from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.language import _
from facilitator.workshop import questions
from facilitator.workshop.records import Form


class Asking(View):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.text = Draft[str | None](console.drafts, "debrief.question", None)  # None: closed
        self.form = Draft[Form](console.drafts, "debrief.form", "word")
        self.options = Draft(console.drafts, "debrief.options", "")
        self.named = Draft(console.drafts, "debrief.named", False)

    @property
    def is_open(self) -> bool:
        return self.text.value is not None

    def open(self, slide: Slide) -> None:
        """The slide's own question is offered, unless it takes answers already."""
        own = slide.get("ask") or (slide["title"] if slide["title"].endswith("?") else "")
        self.text.set("" if "collects" in slide else own)

    def close(self) -> None:
        for draft in (self.text, self.form, self.options, self.named):
            draft.clear()

    def draw(self, slide: Slide, asked: Callable[[str], object]) -> ui.Node:
        def ask() -> None:
            wording = self.form.value, self.text.value or "", self.options.value.splitlines()
            after = str(slide.get("collects", slide["id"]))
            key = questions.ask(self.ledger, *wording, self.named.value, after, slide["part"])
            self.close()
            asked(key)

        forms: dict[Form, str] = {
            "word": _("One word"),
            "sentence": _("A sentence"),
            "scale": _("A scale"),
            "choice": _("A choice"),
        }
        label = {
            "scale": _(
                "Optional: the words for 1, and under them those for {n}", n=questions.SCALE
            ),
            "choice": _("The options, one a line: 2 to {limit}", limit=questions.MAX_OPTIONS),
        }.get(self.form.value)
        return ui.card(
            ui.heading(_("Ask the room")),
            ui.entry(
                _("The question"), self.text.value or "", self.text.set, lines=3, focus=slide["id"]
            ),
            ui.choices(forms, self.form.value, self.form.set),
            ui.entry(label, self.options.value, self.options.set, lines=4) if label else None,
            ui.tick(
                _("Save names with the answers. The phones will say so."),
                self.named.value,
                self.named.set,
            ),
            ui.row(
                ui.button(_("Cancel"), self.close, "fc-quiet"),
                ui.spacer(),
                ui.button(_("Ask it"), ask, "fc-primary", move=True),
            ),
            css="fc-new-question fc-side fc-scroll",
        )
