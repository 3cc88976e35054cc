"""The debrief's slides of what the tables missed in a photo, and what they noticed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from facilitator.analysis import crops, mentions
from facilitator.analysis.mentions import DetailCard
from facilitator.analysis.missed import FEW_TURNS
from facilitator.analysis.wording import OVERHEARD, sentences
from facilitator.language import N_, _, ngettext
from facilitator.workshop.tagging import category_label

if TYPE_CHECKING:
    from facilitator.analysis.debrief import Debrief

CARDS_A_SLIDE = 6
ON_PAPER = N_("Tables that kept score on paper are not counted yet.")


def missed_id(photo_id: str) -> str:
    return f"missed-{photo_id}"


def detail_slides(debrief: "Debrief") -> Iterator[dict[str, Any]]:
    """The arguments of each `slide`. Critical details run on to further slides."""
    rows = mentions.mentions(debrief.log)
    for photo_id in mentions.photos_in(rows):
        table = mentions.ranked(rows[rows["photo_id"] == photo_id])
        photo, missed = debrief.photo(photo_id), mentions.most_missed(table)
        caveats = sentences(
            mentions.caveats(debrief.log, [photo_id]),
            photo_id in debrief.incomplete and _(ON_PAPER),
        )
        critical = sum(card.critical for card in missed)
        for start in range(0, max(critical, 1) if missed else 0, CARDS_A_SLIDE):
            yield _fields(missed[start:], photo, caveats, _(FEW_TURNS)) | {
                "name": missed_id(photo_id) + (f"-{start}" if start else ""),
                "title": _("What nobody or few mentioned"),
                "ask": _("Who had seen these? What goes unsaid at work?"),
            }
        if noticed := mentions.most_noticed(table):
            yield _fields(noticed, photo, caveats, _(OVERHEARD)) | {
                "name": f"noticed-{photo_id}",
                "title": _("What most tables noticed"),
                "ask": _("What drew your eye? What gets all the attention at work?"),
            }


def _fields(cards: list[DetailCard], photo: dict[str, Any], *notes: str) -> dict[str, Any]:
    shown = [
        card._replace(category=category_label(card.category))._asdict()
        | {"window": list(crops.window(card.box, photo.get("aspect", 1)))}
        for card in cards[:CARDS_A_SLIDE]
    ]
    rest = len(cards) - len(shown)
    more = ngettext("And {n} more detail.", "And {n} more details.", rest)
    return photo | {"details": shown, "small_print": sentences(rest and more, *notes)}
