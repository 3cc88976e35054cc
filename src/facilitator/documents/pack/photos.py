"""The pack's photo cards, and the judge's key to each."""

import math
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from facilitator.decks import folder, imaging
from facilitator.decks.model import Detail, Photo
from facilitator.decks.parallel import in_order
from facilitator.documents.numbering import Printed
from facilitator.errors import InputError
from facilitator.views.render import data_uri
from facilitator.workshop.ledger import Ledger

KEY_PIXELS = 1200
KEY_WIDTH, KEY_HEIGHT = 186.0, 116.0  # millimetres, the most that a key's photo takes
PIN = 4.8  # the width of a number on the photo


class Pin(NamedTuple):
    number: int
    x: float  # per cent
    y: float


class PhotoCard(NamedTuple):
    number: int
    name: str
    credit: str
    image: str
    key_image: str
    key_size: tuple[float, float]
    details: list[tuple[int, Detail]]
    pins: list[Pin]


def gather(ledger: Ledger | None, deck: Path) -> tuple[list[Photo], list[str]]:
    """The deck's photos and those of games under way; and why any could not be read."""
    read = list(in_order(_read, folder.list_photos(deck)))
    photos: dict[str, Photo] = {}
    for photo in read:
        if isinstance(photo, Photo):
            photos.setdefault(photo.id, photo)
    if ledger:
        state = ledger.state
        running = (game for game in state.games.values() if game.ending is None)
        # A game keeps the key that it was started with, so that is the one to print.
        for key in dict.fromkeys(card for game in running for card in game.cards):
            if jpeg := ledger.image(key):
                photos[state.cards[key].photo_id] = state.cards[key].as_photo(jpeg)
        for photo_id in photos.keys() & state.named_details.keys():
            details = *photos[photo_id].details, *state.named_details[photo_id]
            photos[photo_id] = replace(photos[photo_id], details=details)
    return list(photos.values()), [problem for problem in read if isinstance(problem, str)]


def _read(path: Path) -> Photo | str:
    try:
        return folder.read_photo(path)
    except InputError as error:
        return str(error)


def card(photo: Photo, printed: Printed, with_key: bool) -> PhotoCard:
    jpeg = photo.jpeg or b""
    scale = min(KEY_WIDTH / photo.width, KEY_HEIGHT / photo.height)
    size = max(round(photo.width * scale, 1), PIN), max(round(photo.height * scale, 1), PIN)
    details = sorted(((printed.details[d.id], d) for d in photo.details), key=lambda pair: pair[0])
    return PhotoCard(
        printed.number,
        Path(photo.name).stem,
        photo.credit.line,
        data_uri(jpeg),
        data_uri(imaging.thumbnail(jpeg, KEY_PIXELS)) if details and with_key else "",
        size,
        details,
        pins(details, *size),
    )


def pins(details: list[tuple[int, Detail]], width: float, height: float) -> list[Pin]:
    """A place for each number: near its detail's top edge, clear of writing and of the others."""
    regions = [(number, detail.region) for number, detail in details if detail.region]
    writing = [d.region for _, d in details if d.region and d.category == "text"]
    placed: dict[int, tuple[float, float]] = {}
    for number, region in sorted(regions, key=lambda pair: pair[1].area):
        x = (region.x + region.width / 2) * width
        y = region.y * height + (PIN if region.height * height > 3 * PIN else -PIN / 4)
        around = [
            (x + ring * PIN / 2 * math.cos(angle), y + ring * PIN / 2 * math.sin(angle))
            for ring in range(7)
            for angle in (step * math.pi / 4 for step in range(8))
        ]
        inside = [
            (min(max(x, PIN / 2), width - PIN / 2), min(max(y, PIN / 2), height - PIN / 2))
            for x, y in around
        ]
        free = [at for at in inside if all(math.dist(at, p) >= PIN for p in placed.values())]
        clear = (
            (x, y) for x, y in free if not any(r.contains(x / width, y / height) for r in writing)
        )
        placed[number] = next(clear, (free or inside)[0])
    return [
        Pin(number, round(100 * x / width, 2), round(100 * y / height, 2))
        for number, (x, y) in placed.items()
    ]
