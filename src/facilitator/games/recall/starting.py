"""The trainer's choices for Write It Down, and starting it at every table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from facilitator.decks.model import Photo
from facilitator.errors import RuleError
from facilitator.games.recall.events import Started
from facilitator.games.recall.records import RecallGame
from facilitator.language import _
from facilitator.rules import recall
from facilitator.rules.common import check_seats
from facilitator.workshop import sittings
from facilitator.workshop.kinds import Options
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.records import Sitting


@dataclass
class RecallOptions(Options):
    study_seconds: int = recall.USUAL_STUDY_SECONDS
    write_seconds: int = recall.USUAL_WRITE_SECONDS  # 0: no clock


@command
def start(
    ledger: Ledger,
    tables: Mapping[int, Sequence[int]],
    photos: Sequence[Photo],
    *,
    study_seconds: float = recall.USUAL_STUDY_SECONDS,
    write_seconds: float = recall.USUAL_WRITE_SECONDS,
) -> Sitting:
    """`tables` has the seats by table number. The photo stays hidden until study time begins."""
    if len(photos) != 1:
        raise RuleError(
            _(
                "{game} is played on one photo, not {count}.",
                game=_(recall.TITLE),
                count=len(photos),
            )
        )
    sitting = sittings.open_study(
        ledger, study_seconds, None if write_seconds == 0 else write_seconds
    )
    cards = [ledger.store_photo(photos[0])]
    for table, seats in tables.items():
        check_seats(recall.TITLE, seats, recall.LIMITS)
        shared = sittings.start_fields(
            ledger.state, RecallGame.kind, sitting.id, table, seats, cards
        )
        shared["mode"] = "phones"  # whatever the table does in other games
        ledger.emit(Started(**shared))
    return sitting
