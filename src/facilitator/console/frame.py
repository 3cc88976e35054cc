"""What stands around every screen: the bar, banners, and the progress of a long job."""

from functools import partial
from typing import Any

from markupsafe import Markup

from facilitator.console import places
from facilitator.console.context import Console
from facilitator.console.loop import Banner, Work
from facilitator.console.toolkit import ui
from facilitator.language import _


def page(console: Console, body: ui.Node | None) -> ui.Node:
    bare = body is not None and console.nav.screens[-1].bare
    return ui.column(
        _bar(console, bare),
        ui.column(_banner(console.loop.banner), css="fc-banners"),
        ui.column(_progress(console.loop.work) or body, css=f"fc-body {'is-bare' if bare else ''}"),
        css="fc-page",
    )


def time_is_up(before: Any, now: Any) -> bool:
    """Whether study time or the time limit ended between two of the console's moments."""
    if before is None or before[0] is None or now[0] is None or before[0][0] != now[0][0]:
        return False
    return bool((before[0][1], now[0][1]) == ("study", "play") or now[1] > before[1])


def _bar(console: Console, hidden: bool) -> ui.Node:
    brand = Markup("<b>Facilitator</b>")
    if console.has_workshop:
        state = console.ledger.state
        if state.simulated:
            brand += Markup('<span class="fc-badge">{}</span> ').format(_("Simulated"))
        brand += Markup("<bdi>{}</bdi>").format(state.title)
    tabs = [
        ui.button(
            _(place.label),
            partial(console.nav.go, name),
            "is-here" if name == console.nav.place else "",
            disabled=console.loop.work is not None,
        )
        for name, place in places.offered(console.has_workshop).items()
    ]
    tabs.append(ui.button(_("Enlarge"), None, "fc-full-screen fc-lab-only"))
    return ui.row(ui.html(brand, "fc-brand"), *tabs, css=f"fc-bar {'is-gone' if hidden else ''}")


def _banner(banner: Banner | None) -> ui.Node | None:
    if banner is None:
        return None
    role = "alert" if banner.is_error else "status"
    return ui.row(
        ui.html(Markup('<p role="{}">{}</p>').format(role, banner.words), "fc-grow"),
        ui.button(_("Dismiss"), lambda: None, "fc-quiet"),  # every tap clears the banner
        css=f"fc-banner {'is-error' if banner.is_error else ''}",
    )


def _progress(work: Work | None) -> ui.Node | None:
    if work is None:
        return None
    bar = Markup("<progress></progress>")
    if work.total:
        bar = Markup('<progress value="{0}" max="{1}"></progress><p>{2}</p>')
        done = _("{number} of {total}", number=work.count, total=work.total)
        bar = bar.format(work.count, work.total, done)
    return ui.column(ui.title(work.label), ui.html(bar), css="fc-working fc-grow fc-centre")
