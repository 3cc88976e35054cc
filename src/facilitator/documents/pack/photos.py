"""The pack's photo cards, and the judge's key to each."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from facilitator.decks import folder, imaging
from facilitator.decks.model import CATEGORIES, Detail, Photo
from facilitator.decks.parallel import in_order
from facilitator.documents.numbering import Printed
from facilitator.errors import InputError
from facilitator.views.render import data_uri
from facilitator.workshop.ledger import Ledger

CARD_DPI, KEY_DPI = 200, 150
CARD_WIDTH, CARD_HEIGHT = 182.0, 112.0
KEY_WIDTH, KEY_HEIGHT = 186.0, 116.0  # millimetres, the most that a key's photo takes
PIN = 4.8  # the width of a number on the photo


class Pin(NamedTuple):
    number: int
    x: float  # per cent
    y: float


class Found(NamedTuple):
    photo: Photo  # without its image, so that a whole deck takes little memory
    source: Path | bytes


class PhotoCard:
    usual = CATEGORIES  # these tell a judge nothing, so only the trainer's own are printed

    def __init__(self, found: Found, printed: Printed, not_for: list[str]) -> None:
        photo, self.source = found
        self.number, self.name = printed.number, Path(photo.name).stem
        self.credit = photo.credit.line
        self.not_for = not_for  # the games that the trainer has left it out of
        self.size = _fitted(photo, CARD_WIDTH, CARD_HEIGHT)
        self.key_size = _fitted(photo, KEY_WIDTH, KEY_HEIGHT)
        self.details = sorted((printed.details[detail.id], detail) for detail in photo.details)
        self.critical, self.model_labelled = photo.critical, photo.model_labelled
        self.pins = pins(self.details, *self.key_size)

    def image(self, as_key: bool) -> str:
        size, dpi = (self.key_size, KEY_DPI) if as_key else (self.size, CARD_DPI)
        return data_uri(imaging.thumbnail(self.source, round(max(size) / 25.4 * dpi)))


def gather(ledger: Ledger | None, paths: Sequence[Path]) -> tuple[list[Found], list[str]]:
    """These photos and those of games under way; and why any could not be read."""
    read = list(in_order(_read, paths))
    found: dict[str, Found] = {}
    for each in read:
        if isinstance(each, Found):
            found.setdefault(each.photo.id, each)
    if ledger:
        state = ledger.state
        running = (game for game in state.games.values() if game.ending is None)
        # A game keeps the key that it was started with, so that is the one to print.
        for key in dict.fromkeys(card for game in running for card in game.cards):
            photo = state.cards[key].as_photo()
            if source := found[photo.id].source if photo.id in found else ledger.image(key):
                found[photo.id] = Found(photo, source)
        for photo_id in found.keys() & state.named_details.keys():
            photo, source = found[photo_id]
            details = *photo.details, *state.named_details[photo_id]
            found[photo_id] = Found(replace(photo, details=details), source)
    return list(found.values()), [problem for problem in read if isinstance(problem, str)]


def _read(path: Path) -> Found | str:
    try:
        return Found(replace(folder.read_photo(path), jpeg=None), path)
    except InputError as error:
        return str(error)


def _fitted(photo: Photo, width: float, height: float) -> tuple[float, float]:
    scale = min(width / photo.width, height / photo.height)
    return max(round(photo.width * scale, 1), PIN), max(round(photo.height * scale, 1), PIN)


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
