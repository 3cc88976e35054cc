"""Putting a room at tables."""

from collections.abc import Sequence
from math import ceil

from facilitator.errors import RuleError
from facilitator.language import ngettext
from facilitator.rules.common import Limits

Tables = list[list[int]]


def deal(players: Sequence[int], limits: Limits, count: int | None = None) -> Tables:
    """Tables whose sizes differ by at most one, in the order given; as few as fit by default."""
    count = _table_count(len(players), limits, count or 1)
    size, larger = divmod(len(players), count)
    starts = [table * size + min(table, larger) for table in range(count + 1)]
    return [list(players[starts[table] : starts[table + 1]]) for table in range(count)]


def refit(tables: Sequence[Sequence[int]], present: Sequence[int], limits: Limits) -> Tables:
    """Keep people where they sit, moving only as many as it takes to make every table playable."""
    here = set(present)
    kept = [[player for player in table if player in here] for table in tables]
    if not any(kept):
        return deal(present, limits)
    count = _table_count(len(present), limits, sum(map(bool, kept)))
    while len(kept) > count:
        kept.remove(min(reversed(kept), key=len))
    grown = len(kept) < count
    kept += [[] for __ in range(count - len(kept))]
    seated = {player for table in kept for player in table}
    for player in present:
        if player not in seated:
            min(kept, key=len).append(player)
    while True:
        small, large = min(kept, key=len), max(kept, key=len)
        playable = len(small) >= limits.smallest and len(large) <= limits.largest
        if playable and (not grown or len(large) - len(small) <= 1):
            return kept
        small.append(large.pop())


def _table_count(people: int, limits: Limits, wanted: int) -> int:
    if people < limits.smallest:
        raise RuleError(
            ngettext(
                "This game needs at least {smallest} players; there is {n}.",
                "This game needs at least {smallest} players; there are {n}.",
                people,
                smallest=limits.smallest,
            )
        )
    return max(ceil(people / limits.largest), min(wanted, people // limits.smallest))
