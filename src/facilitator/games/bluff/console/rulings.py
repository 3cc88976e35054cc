"""The judge's choices as buttons. A turn is one tap; a called bluff or a challenge is two."""

from facilitator.console.drafts import Draft
from facilitator.console.part import ChoiceButtons
from facilitator.console.toolkit import ui
from facilitator.games.bluff.role_views import BluffTableView
from facilitator.language import _
from facilitator.workshop.records import Tag
from facilitator.workshop.roles.choices import MAIN, Step


def dock(buttons: ChoiceButtons, table: BluffTableView, said: Draft[str], tag: Tag) -> ui.Node:
    text = said.value
    menu, tagged = buttons.menu, {"text": text, **tag._asdict()}

    def group(label: str, step: Step, css: str, *groups: str) -> ui.Node:
        choices = [choice for choice in step.choices if choice.group in groups]
        row = ui.row(*(buttons.button(choice, **tagged) for choice in choices))
        return ui.column(ui.text(label, "fc-label"), row, css=f"{css} fc-tight")

    # The row of each step stays in the page while hidden, so that the second tap has no wait.
    def step(row: str, *names: str) -> ui.Child:
        name = buttons.open if buttons.open in names else next((n for n in names if n in menu), "")
        if name not in menu:
            return None
        shown = name == buttons.open
        label = menu[name].title if shown else ""
        css = f"fc-step-{row} fc-step {'' if shown else 'is-gone'}"
        return ui.row(group(label, menu[name], "fc-asked", MAIN, "back"), css=css)

    if "who" in menu:
        first = ui.row(
            group(_("No challenge"), menu[MAIN], "fc-unchallenged", MAIN, "called"),
            group(_("Challenged by"), menu["who"], "fc-challengers fc-grow", MAIN),
            css=f"fc-step-turn fc-step {'' if buttons.open == MAIN else 'is-gone'}",
        )
        challenge = step("challenge", *(choice.opens for choice in menu["who"].group(MAIN)))
    else:  # a phone has sent the challenge
        first, challenge = None, step("challenge", MAIN)
    return ui.card(
        ui.row(
            ui.heading(table.turn_title(), "fc-speaker"),
            ui.entry(
                _("What was said"),
                text,
                said.set,
                "fc-grow fc-unlabelled fc-enter-leaves",
                placeholder=_("What was said (optional)"),
            ),
            *buttons.group("afterwards", "other", "lap", "end", **tagged),
            css="fc-dock-top",
        ),
        first,
        step("bluff", "bluff", "late"),
        challenge,
        css="fc-dock",
    )
