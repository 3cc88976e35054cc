"""Names on a sheet -> the workshop's players."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from facilitator.files import name_key
from facilitator.workshop.name_parts import fold
from facilitator.workshop.naming import MAX_PLAYERS, clean_name
from facilitator.workshop.state import State

_LOOKS_ALIKE = 0.65
_MOST_SUGGESTED = 4


class Roster:
    """Someone whom the workshop does not know gets a negative id."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.newcomers: dict[int, str] = {}
        # A sheet printed before a rename has the former name.
        self._ids = {name_key(name): player for player, name in state.names.values()}
        self._ids |= {name_key(player.name): player.id for player in state.players.values()}
        self._seen: dict[str, int] = {}
        self._loose: dict[str, list[int]] = {}
        for key, player in self._ids.items():
            self._loose.setdefault(_loosely(key), []).append(player)

    def typed(self, written: str) -> int:
        """As `player`, but "Ben." and full-width "Ｂｅｎ" are Ben, unless they are someone else."""
        if written not in self._seen and not self.knows(written):
            alike = set(self._loose.get(_loosely(written), ()))
            if len(alike) == 1:
                self._seen[written] = alike.pop()
        return self.player(written)

    def player(self, written: str) -> int:
        if written not in self._seen:
            name = clean_name(written[:1000])
            if name_key(name) not in self._ids:
                if len(self.newcomers) > 2 * MAX_PLAYERS:
                    raise TooManyPlayers
                self._ids[name_key(name)] = -len(self.newcomers) - 1
                self.newcomers[self._ids[name_key(name)]] = name
                self._loose.setdefault(_loosely(name), []).append(self._ids[name_key(name)])
            self._seen[written] = self._ids[name_key(name)]
        return self._seen[written]

    def knows(self, written: str) -> bool:
        return name_key(" ".join(written.split())) in self._ids

    def name(self, player: int) -> str:
        return self.newcomers[player] if player < 0 else self.state.name(player)

    def read_as(self, written: str) -> int | None:
        """Whom a cell that has been read was taken for."""
        return self._seen.get(written)

    def look_alikes(self, player: int, *circles: Sequence[int]) -> list[int]:
        """Whom a name may be a short form of or a slip for, in the first circle that has anyone."""
        key = name_key(self.name(player))
        for circle in circles:
            names = {other: name_key(self.name(other)) for other in circle if other != player}
            if namesakes := [other for other, name in names.items() if _is_part(key, name)]:
                return namesakes[:_MOST_SUGGESTED]
            alike = {other: OSA.normalized_similarity(key, name) for other, name in names.items()}
            if (best := max(alike.values(), default=0)) >= _LOOKS_ALIKE:
                return [other for other in alike if alike[other] == best][:_MOST_SUGGESTED]
        return []


def _is_part(written: str, name: str) -> bool:
    """As Joe, Joe Khan and Khan, Yusuf are of Yusuf "Joe" Khan."""
    some, every = (set(re.findall(r"\w+", fold(text))) for text in (written, name))
    return written in name.split() or (bool(some) and some <= every)


def _loosely(name: str) -> str:
    return " ".join(name_key(unicodedata.normalize("NFKC", name)).rstrip(".,;").split())


class TooManyPlayers(Exception):
    """Ends the reading early; unlike a RuleError it belongs to no one cell."""
