"""A phone's take-home card: to look at, to save, and its reminder for a calendar."""

import base64
import hashlib

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from facilitator.documents import take_home
from facilitator.language import _
from facilitator.room import guard
from facilitator.room.screens import Screens, Viewer
from facilitator.workshop.access import Seat
from facilitator.workshop.ledger import Ledger


def response(ledger: Ledger, screens: Screens, viewer: Viewer | None, ending: str) -> Response:
    cards = screens.views.cards
    if not (isinstance(viewer, Seat) and viewer.kind == "player" and viewer.number in cards.owners):
        raise HTTPException(404, _("There is no card for this phone yet."))
    card = cards.of(viewer.number)
    if ending == "ics" and card.commitment:
        return Response(
            take_home.reminder(card), headers=_saved_as("reminder.ics"), media_type="text/calendar"
        )
    if ending == "html":
        return HTMLResponse(
            take_home.page(ledger, [card], "saved"), headers=_saved_as("my-card.html")
        )
    if ending:
        raise HTTPException(404)
    # The page carries its own styles, so that the saved copy is the same page.
    styles = base64.b64encode(hashlib.sha256(take_home.style().encode()).digest()).decode()
    policy = guard.POLICY.replace("style-src 'self'", f"style-src 'sha256-{styles}'")
    return HTMLResponse(
        take_home.page(ledger, [card], "phone"), headers={"content-security-policy": policy}
    )


def _saved_as(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}
