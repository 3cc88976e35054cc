"""How a workshop, a game and a deck look in a notebook. Each carries its own styles."""

import io
from contextlib import suppress
from dataclasses import replace
from typing import Any

from PIL import Image

from facilitator.decks import deck
from facilitator.decks.folder import list_photos, read_photo
from facilitator.decks.model import Photo
from facilitator.errors import InputError
from facilitator.views import pins
from facilitator.views.render import render, styles
from facilitator.workshop.kinds import kind_of
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Game
from facilitator.workshop.roles.part import table_view

GAMES_LISTED, PHOTOS_SHOWN = 30, 12


def of_workshop(ledger: Ledger) -> str:
    """Its people and games, and the scores of those that were started last."""
    state = ledger.state
    games = [(game, kind_of(game).title) for game in state.games.values()]
    return _page(
        "workshop",
        state=state,
        games=games[-GAMES_LISTED:],
        earlier=max(0, len(games) - GAMES_LISTED),
        boards=[_board(ledger, game) for game in state.current_games[:8]],
    )


def of_game(ledger: Ledger, game: Game) -> str:
    """What the whole room may see: never the hidden photo, or a vote before its reveal."""
    return _page("game", state=ledger.state, boards=[_board(ledger, game)])


class Deck(deck.Deck):
    __doc__ = deck.Deck.__doc__

    def _repr_html_(self) -> str:
        paths, photos = list_photos(self.path), []
        for path in paths[:PHOTOS_SHOWN]:
            with suppress(InputError):
                photos.append(_small(read_photo(path)))
        return _page("deck", name=self.path.name, photos=photos, count=len(paths), pins=pins.spread)


def _small(photo: Photo) -> Photo:
    """A saved notebook keeps every picture that it shows."""
    with Image.open(io.BytesIO(photo.jpeg or b"")) as image:
        image.thumbnail((720, 720))
        image.save(small := io.BytesIO(), "JPEG", quality=75)
    return replace(photo, jpeg=small.getvalue())


def _board(ledger: Ledger, game: Game) -> tuple[Any, ...]:
    return game, table_view(ledger.state, game, ledger.clock())


def _page(name: str, /, **values: Any) -> str:
    # The theme's variables must not reach the rest of the notebook.
    css = str(styles("theme.css", "games.css", "notebook.css")).replace(":root", ".fc-notebook")
    return str(render("notebook.html", shown=name, css=css, **values))
