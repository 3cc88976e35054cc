"""How well the matcher and the grouping do on a set of statements."""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

from benchmarks.statements import Scene
from facilitator.decks.grouping import Mention, group_mentions
from facilitator.decks.matching import match_lines
from facilitator.decks.model import Detail, Region, Spot

STARTER_SHAPE = 1.6
Guess = Callable[[Scene], list[str | None]]  # for each line, the id that comes first
Labelled = list[tuple[Mention, object]]  # each mention, with the thing that it is about


class Tally(NamedTuple):
    right: int
    present: int
    false: int
    absent: int

    def __str__(self) -> str:
        share = self.right / self.present
        return f"{self.right}/{self.present} ({share:.0%}), {self.false}/{self.absent}"


def tally(scenes: Iterable[Scene], guess: Guess) -> Tally:
    pairs = [pair for scene in scenes for pair in zip(guess(scene), scene.right, strict=True)]
    present = [first in right for first, right in pairs if right]
    absent = [first is not None for first, right in pairs if not right]
    return Tally(sum(present), len(present), sum(absent), len(absent))


def matcher(model) -> Guess:
    return lambda scene: [
        found[0].detail.id if found else None
        for found in match_lines(scene.lines, scene.key, model)
    ]


def cosine_alone(model) -> Guess:
    """The statement with the highest cosine, if that is at least 0.5."""

    def guess(scene: Scene) -> list[str | None]:
        cosines = model.encode(scene.lines) @ model.encode([d.statement for d in scene.key]).T
        return [scene.key[row.argmax()].id if row.max() >= 0.5 else None for row in cosines]

    return guess


def typed(scene: Scene) -> Labelled:
    """The lines, and the key's own labels as further lines. An absent thing stands alone."""
    lines = zip(scene.lines, scene.right, strict=True)
    said = [(Mention(line), min(right, default=line)) for line, right in lines]
    return said + [(Mention(detail.statement), detail.id) for detail in scene.key]


def tapped(scene: Scene, typing: float = 0) -> Labelled:
    """Simulated: one to five taps on each separate thing. A share of them comes with a text."""
    rng = random.Random(scene.photo)
    things: list[Detail] = []
    for detail in sorted(scene.key, key=lambda each: -each.region.area):
        if detail.region.area < 0.1 and not any(_overlap(detail.region, t.region) for t in things):
            things.append(detail)
    labelled = []
    for thing in things:
        lines = zip(scene.lines, scene.right, strict=True)
        texts = [line for line, right in lines if thing.id in right] + [thing.statement, thing.twin]
        for text in [*texts, "", "", ""][: rng.randint(1, 5)]:
            spot = _tap(rng, thing.region)
            labelled.append((Mention(text if rng.random() < typing else "", spot), thing.id))
    return labelled


def precision_and_recall(
    photos: Iterable[Labelled], model, shape: float = STARTER_SHAPE
) -> tuple[float, float]:
    """Of the pairs put together, the share that belong together; and the reverse."""
    pairs = Counter()
    for labelled in photos:
        mentions, things = zip(*labelled, strict=True)
        for group in group_mentions(mentions, model, shape=shape):
            pairs.update(things[a] == things[b] for a, b in combinations(group.members, 2))
        pairs["wanted"] += sum(a == b for a, b in combinations(things, 2))
    return pairs[True] / (pairs[True] + pairs[False]), pairs[True] / pairs["wanted"]


def _tap(rng: random.Random, box: Region) -> Spot:
    """Round the box's middle, with a fifth of its side as the standard deviation."""
    x, y = (start + rng.gauss(0.5, 0.2) * side for start, side in (box[::2], box[1::2]))
    return min(1, max(0, x)), min(1, max(0, y))


def _overlap(one: Region, other: Region) -> bool:
    """Whether the smaller box's middle lies in the larger: two details of one thing."""
    return other.contains(one.x + one.width / 2, one.y + one.height / 2)
