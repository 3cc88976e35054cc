"""From lines to what the reveal, the slides and the findings show."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from facilitator.decks.model import Detail, Region
from facilitator.games.recall.records import Line, RecallGame
from facilitator.rules.recall import SEVERAL, Recollection, Tally
from facilitator.workshop.records import GUESSES
from facilitator.workshop.state import State

BACKDROP = (
    0.2  # of the photo's area; a larger box, such as the wall's, would light all that is in it
)


class Memory(NamedTuple):
    """Lines that name one thing which is not in the key."""

    name: str
    people: int
    members: tuple[int, ...]  # places in the list of lines


class Light(NamedTuple):
    box: Region
    level: float  # from 0, dark, to 1


def key_of(state: State, games: Iterable[RecallGame]) -> dict[str, Detail]:
    return {detail.id: detail for game in games for detail in state.details(game.card)}


def recollection(game: RecallGame, line: Line) -> Recollection:
    about = line.tag.detail, line.truth, line.absent, line.matched_by in GUESSES
    return Recollection(line.speaker, game.table, game.number, line.text, *about)


def tally_of(state: State, games: Sequence[RecallGame]) -> Tally:
    lines = (recollection(game, line) for game in games for line in game.lines)
    return Tally(lines, key_of(state, games))


def shared_memories(lines: Sequence[Recollection]) -> list[Memory]:
    """What several of these people wrote, the most widely shared first."""
    found = (
        Memory(name, len({lines[at].person for at in members}), members)
        for name, members in _groups(tuple(line.text for line in lines))
    )
    return sorted((each for each in found if each.people >= SEVERAL), key=lambda each: -each.people)


@lru_cache(maxsize=4)
def _groups(texts: tuple[str, ...]) -> list[tuple[str, tuple[int, ...]]]:
    """By words alone, so that the wall and the report agree on every laptop."""
    from facilitator.decks.grouping import Mention, group_mentions  # brings NumPy

    return [(g.name, g.members) for g in group_mentions(list(map(Mention, texts)), None)]


def lights(details: Iterable[Detail], counts: Mapping[str | None, int]) -> list[Light]:
    """In the order to paint them: a small thing shows on a large one, dark or bright."""
    boxes = [(d.region, counts.get(d.id, 0)) for d in details if d.region]
    most = max((count for _box, count in boxes), default=0) or 1
    boxes.sort(key=lambda each: (-round(each[0].area, 3), each[1]))
    lit = [box for box, count in boxes if count and box.area <= BACKDROP]
    return [
        Light(box, (0.3 + 0.7 * count / most) * (0.4 if box.area > BACKDROP else 1) if count else 0)
        for box, count in boxes
        if count or not any(_inside(box, other) for other in lit)
    ]


def most_written(details: Iterable[Detail], counts: Mapping[str | None, int]) -> list[Detail]:
    return sorted((d for d in details if counts.get(d.id)), key=lambda detail: -counts[detail.id])


def least_written(
    details: Iterable[Detail], counts: Mapping[str | None, int], critical: Iterable[str]
) -> list[Detail]:
    """The fewest first. Among those: the critical, and then what lies apart from all that was seen.

    A second fact about a thing that was seen, or is listed already, is a smaller surprise.
    """
    details, urgent = list(details), set(critical)
    seen = [
        d.region for d in details if d.region and counts.get(d.id) and d.region.area <= BACKDROP
    ]

    def rank(detail: Detail) -> tuple[int, bool, bool]:
        box = detail.region
        dull = (
            not box or box.area > BACKDROP or any(_inside(box, b) or _inside(b, box) for b in seen)
        )
        return counts.get(detail.id, 0), detail.id not in urgent, dull

    ranks = {}
    for detail in sorted(details, key=rank):
        ranks[detail] = rank(detail)
        if detail.region and detail.region.area <= BACKDROP:
            seen.append(detail.region)
    return sorted(ranks, key=ranks.__getitem__)


def _inside(box: Region, other: Region) -> bool:
    return other.contains(box.x + box.width / 2, box.y + box.height / 2)
