"""Write It Down on paper: the slips, and the sheet into which they are typed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from facilitator.documents.pack.tables import Seating
from facilitator.documents.part import Heading, PaperPart
from facilitator.games.recall import words
from facilitator.games.recall.paper.entry import scored
from facilitator.games.recall.paper.sheet import SlipSheet
from facilitator.games.recall.records import RecallGame
from facilitator.games.recall.starting import RecallOptions
from facilitator.language import N_, _, ngettext
from facilitator.workshop.state import State

SLIPS_A_PAGE = 4


@dataclass
class Slips:
    """A page of the pack."""

    options: RecallOptions
    people: Sequence[tuple[str, int | None]] = (("", None),) * SLIPS_A_PAGE  # name and table

    words = words


class RecallPaper(PaperPart[RecallGame, RecallOptions]):
    sheet = SlipSheet
    title, needs = N_("Slips"), N_("A sheet of slips needs the columns {columns}.")
    blank = "slips.xlsx", N_("Blank sheet for slips")
    section = "recall", N_("Write It Down’s slips")
    handout = N_("For Write It Down, cut out the slips. Everyone needs one, and a pen.")
    frames: ClassVar = {
        "recollections": (
            N_("every line in Write It Down"),
            N_("Write It Down: a row for each line that someone wrote."),
        ),
        "recall_details": (
            N_("how many people wrote each detail"),
            N_("Write It Down: each detail in each game, and how many of the writers wrote it."),
        ),
    }
    exported = "status seats detail_statement x y"

    def count(self, moves: int) -> str:
        return ngettext("{n} line", "{n} lines", moves)

    def headings(self) -> list[Heading]:
        return [
            Heading(
                "photo",
                16,
                _("The photo’s name or number. Leave it empty for the last one played."),
            ),
            Heading("player", 24, _("Whose slip it is, on their first row.")),
            Heading("line", 50, _("One row for each thing, in the slip’s order.")),
        ]

    score = staticmethod(scored)

    def settings(self, state: State, game: RecallGame) -> dict[str, object]:
        return {}

    def row_cells(self, state: State, game: RecallGame) -> Iterator[dict[str, object]]:
        for line in game.lines:
            detail = state.detail(line.tag)
            yield {
                "detail_statement": detail and detail.statement,
                "x": line.tag.x,
                "y": line.tag.y,
            }

    def options_of(self, state: State, game: RecallGame) -> RecallOptions:
        study, write = game.sitting.study_seconds, game.sitting.limit_seconds
        if not study:  # a typed-up sheet does not say
            return RecallOptions()
        return RecallOptions(study_seconds=int(study), write_seconds=int(write or 0))

    def pages(self, options: RecallOptions, seating: Seating) -> list[Slips]:
        people: list[tuple[str, int | None]] = [
            (seating.state.name(player), table)
            for table, seats, _game in seating.tables
            for player in seats
        ]
        people += [("", None)] * (-len(people) % SLIPS_A_PAGE)
        starts = range(0, len(people), SLIPS_A_PAGE)
        return [Slips(options, people[at : at + SLIPS_A_PAGE]) for at in starts] or [Slips(options)]

    def goal(self, options: RecallOptions) -> str:
        seconds = options.write_seconds
        timed = ngettext("{n} second to write", "{n} seconds to write", seconds)
        return timed if seconds else _("no clock for writing")


PART = RecallPaper
