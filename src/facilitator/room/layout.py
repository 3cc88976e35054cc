"""Which page the projector shows. projector.js spreads the tables over it."""

from facilitator.workshop.roles.role_views import ProjectorView
from facilitator.workshop.serving import Show


def projector_template(room: ProjectorView, show: Show) -> str:
    phases = {table.phase for table in room.tables}
    if show != "game":
        page: str = show
    elif room.page.template:
        return room.page.template
    elif not room.tables:
        page = "seats"
    elif room.revealed:
        page = "reveal"
    else:
        page = "rules" if "ready" in phases else "study" if "study" in phases else "tables"
    return f"projector/{page}.html"
