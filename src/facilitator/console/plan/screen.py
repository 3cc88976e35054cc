"""The agenda beside whom it is for, and the ways to use both again."""

from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from facilitator.console import again, library
from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.plan.steps import Steps
from facilitator.console.screen import Screen
from facilitator.console.toolkit import parts, ui
from facilitator.console.typed import TypedFields
from facilitator.documents import plan_file
from facilitator.files import safe_name, unused_path, write_atomically
from facilitator.language import _
from facilitator.views.render import data_uri
from facilitator.workshop import agenda, look, notes


class PlanScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.typed = TypedFields(console)
        self.steps = Steps(console, self.typed)

    @property
    def accent(self) -> Draft[str]:
        return Draft(self.console.drafts, "plan.accent", look.of(self.ledger).accent)

    def draw(self) -> ui.Node:
        style, accent = look.of(self.ledger), self.accent
        sample = Markup('<b style="background: {}">Aa</b>').format(style.primary)
        darker = style.accent not in ("", style.primary)
        side = ui.card(
            ui.column(
                ui.heading(_("Who it is for")),
                self.caption(_("Client"), "client", _("Who gets the report?")),
                self.caption(_("Programme"), "programme", _("For several cohorts of one client")),
                self.logo("trainer_logo", style.trainer_logo, _("Your logo")),
                self.logo("client_logo", style.client_logo, _("The client’s logo")),
                ui.row(
                    ui.entry(
                        _("Accent colour"),
                        accent.value,
                        accent.set,
                        "fc-grow",
                        placeholder="#0b6670",
                        on_enter=self.set_accent,
                    ),
                    ui.button(_("Use it"), self.set_accent, disabled=not accent.is_typed),
                    ui.html(sample, "fc-swatch"),
                    css="fc-end",
                ),
                ui.text(_("It is darkened, so that it can be read.") * darker, "fc-muted fc-small"),
                css="fc-client fc-grow fc-scroll",
            ),
            ui.button(_("Edit the debrief’s slides"), self.edit_slides),
            ui.row(
                ui.button(_("Save the plan"), self.save, "fc-grow"),
                ui.button(_("Run this again"), self.run_again, "fc-grow", move=True),
            ),
            css="fc-side",
        )
        return ui.row(self.steps.draw(), side, css="fc-plan fc-split")

    def caption(self, label: str, key: str, hint: str) -> ui.Node:
        saved, save = self.state.captions.get(key, ""), partial(notes.set_caption, self.ledger, key)
        return self.typed.entry(label, f"plan.{key}", saved, save, placeholder=hint)

    def logo(self, whose: look.Whose, logo: look.Logo | None, label: str) -> ui.Node:
        def take(name: str, content: bytes) -> None:
            look.set_logo(self.ledger, whose, look.read_logo(content, name))

        image = logo and Markup('<img src="{}" alt="{}">').format(
            data_uri(logo.png, "image/png"), label
        )
        remove = partial(look.set_logo, self.ledger, whose, None)
        return ui.row(
            parts.upload(label, take, limit=look.MAX_LOGO_BYTES),
            ui.html(image or Markup(), "fc-logo fc-grow"),
            ui.button(_("Remove"), remove, "fc-quiet") if logo else None,
            css=f"fc-{whose}",
        )

    def set_accent(self) -> None:
        look.set_accent(self.ledger, self.accent.value)
        self.accent.clear()

    def tick(self) -> bool:
        return self.typed.tick()

    def close(self) -> None:
        self.typed.close()
        if self.accent.is_typed:
            self.set_accent()

    def edit_slides(self) -> None:
        self.console.nav.go("debrief")
        screen: Any = self.console.nav.screens[-1]
        screen.editor.is_open = True

    def run_again(self) -> None:
        self.close()
        again.from_workshop(self.console, self.ledger)

    def save(self) -> None:
        self.close()
        plan, style = again.plan_of(self.ledger), look.of(self.ledger)
        deck = library.decks(self.console.home, self.ledger)[1]
        name = safe_name(plan.programme or agenda.of(self.state).name, _("Workshop"))

        def write(_progress: object) -> Path:
            path = unused_path(self.console.home.output / f"{name}{plan_file.SUFFIX}")
            write_atomically(path, plan_file.pack(plan, style, deck))
            return path

        def done(path: Path) -> None:
            self.console.browser.download(path)
            saved = _(
                "Saved as {path}. It holds the deck “{deck}”, and no people or results.",
                path=path,
                deck=deck.name,
            )
            self.console.loop.notify(saved)

        self.console.loop.in_background(_("Packing the plan"), write, done)
