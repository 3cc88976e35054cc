"""Each viewer's screen as HTML, drawn again only when what that viewer may see has changed."""

import math
from pathlib import Path
from typing import Any, Literal

import segno
from markupsafe import Markup

from facilitator.room import layout
from facilitator.views import public, render
from facilitator.views.slides import slide_html
from facilitator.workshop import serving
from facilitator.workshop.access import Access, Seat
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import PartyGame
from facilitator.workshop.roles import sights
from facilitator.workshop.roles.public import Table
from facilitator.workshop.roles.scene import Scene
from facilitator.workshop.roles.sights import Door, Phone, Wall

Viewer = Seat | Literal["projector", "guest"]

TEMPLATES = render.environment(Path(__file__).parent / "templates")


def viewer_of(access: Access, phone: str | None, code: str) -> Viewer | None:
    if phone is None:
        return "projector" if access.is_projector(code) else None
    return access.seats.get(phone) or ("guest" if access.is_code(code) else None)


def draw(template: str, /, **values: Any) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(values))


class Screens:
    """Templates get a role's sight and the shared public boards, and never the workshop's state."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._until = -math.inf
        self._drawn: dict[Viewer, tuple[object, str]] = {}
        self._boards: dict[int, tuple[Table, dict[str, Any]]] = {}
        self._qr = "", Markup()
        self._slide: dict[str, Any] | None = None
        self._slide_sitting: int | None = None

    @property
    def expired(self) -> bool:
        return self.ledger.clock() >= self._until

    def expire(self) -> None:
        self._until = -math.inf

    def renew(self, access: Access, status: serving.Status) -> None:
        ledger, now = self.ledger, self.ledger.clock()
        self.access, self._show = access, serving.showing(ledger)
        self._join_url = "" if access.locked else status.join_url(access)
        self.scene = Scene(ledger.state, access.seats.values(), now)
        self._current: set[Viewer] = set()
        sitting = self.scene.sitting
        if (slide := ledger.desk("slide")) != self._slide:
            self._slide, self._slide_sitting = slide, sitting.id if sitting else None
        # A deadline changes what may be seen, though nothing is written when it passes.
        deadlines = (sitting.deadline, sitting.play_deadline) if sitting else ()
        self._until = min((at for at in deadlines if at and at > now), default=math.inf)

    def sight(self, viewer: Viewer) -> Door | Phone | Wall:
        if viewer == "guest":
            return sights.door(self.scene, self.access)
        if viewer == "projector":
            sitting = self.scene.sitting
            left_over = sitting is not None and sitting.id != self._slide_sitting
            return sights.wall(self.scene, None if left_over else self._slide)
        return sights.phone(self.scene, viewer)

    def photo(self, viewer: Viewer, card: int) -> bytes | None:
        sight = self.sight(viewer)
        allowed = not isinstance(sight, Door) and sight.may_fetch(card)
        return self.ledger.image(card) if allowed else None

    def html(self, viewer: Viewer) -> str:
        if viewer not in self._current:
            sight = self.sight(viewer)
            basis = (sight, self._show, self._join_url) if viewer == "projector" else sight
            if viewer not in self._drawn or self._drawn[viewer][0] != basis:
                self._drawn[viewer] = basis, str(self._draw(sight))
            self._current.add(viewer)
        return self._drawn[viewer][1]

    def _draw(self, sight: Door | Phone | Wall) -> Markup:
        if isinstance(sight, Door):
            return draw("phone/join.html", door=sight)
        if isinstance(sight, Phone):
            table = sight.table
            return draw(layout.phone_template(sight), me=sight, table=table, boards=self._boards_of)
        show = "game" if self._show == "code" and not self._join_url else self._show
        if sight.slide is not None and show == "game":
            slide = slide_html(sight.slide, f"photo/{sight.slide.get('card')}")
            return draw("wall/slide.html", slide=slide)
        return draw(
            layout.wall_template(sight, show),
            wall=sight,
            join_url=self._join_url,
            qr=self._qr_code(),
            boards=self._boards_of,
            tile=self._tile,
            layout=layout,
        )

    def _boards_of(self, table: Table) -> dict[str, Any]:
        """The shared boards of one table. They show nothing that `table` does not follow from."""
        if table.game not in self._boards or self._boards[table.game][0] != table:
            state, boards = self.scene.state, dict[str, Any]()
            game = state.games[table.game]
            if isinstance(game, PartyGame):
                boards["pawns"] = {player: public.pawn(game, player) for player in game.rules.seats}
                boards["track"] = public.board(state, game)
                boards["votes"] = public.revealed_votes(state, game) if game.talking else ""
            else:
                boards["scores"] = public.scores(state, game)
            self._boards[table.game] = table, boards
        return self._boards[table.game][1]

    def _tile(self, table: Table, roomy: bool) -> Markup:
        boards, key = self._boards_of(table), f"tile, roomy: {roomy}"
        if key not in boards:
            boards[key] = draw("wall/tile.html", table=table, board=boards, roomy=roomy)
        return Markup(boards[key])

    def _qr_code(self) -> Markup:
        if self._join_url and self._qr[0] != self._join_url:
            code = segno.make(self._join_url, error="m", micro=False)
            svg = code.svg_inline(omitsize=True, light="#fff", title="The join code")
            self._qr = self._join_url, Markup(svg)
        return self._qr[1]
