"""A game's side of the report."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd
from markupsafe import Markup

from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log
from facilitator.analysis.marking import Mark
from facilitator.analysis.mentions import DetailCard
from facilitator.documents.formats.content import Section
from facilitator.views.render import render
from facilitator.workshop.kinds import Part
from facilitator.workshop.state import State

FEW_ROWS = 14  # a chart with more would not share a page


class Contents(NamedTuple):
    """What one game adds to the report, in the user's language."""

    opening: str = ""  # ends the summary's first paragraph
    summary: Sequence[str] = ()  # further paragraphs
    figures: Sequence[tuple[str, str, str]] = ()  # each a number, what it is, and its counts
    sections: Mapping[str, Sequence[Finding | Section]] = {}  # by chapter; no chart, no section
    gaps: str = ""  # what could not be counted


class KeyLine(NamedTuple):
    """A line under a marked photo: a detail of its key, or else a statement."""

    status: str
    statement: str
    number: str = ""  # of a detail
    critical: bool = False
    category: str = ""
    tables: str = ""  # at how many it came up


class MarkedPhoto(NamedTuple):
    """A photo's section. The report masks its label, entries and credit."""

    id: str
    label: str
    text: str
    marks: list[Mark]
    entries: list[KeyLine]


class ReportPart(Part, ABC):
    """Optional: a game's side of the report, asked only if the workshop has such a game."""

    module = "report"

    @abstractmethod
    def contents(self, log: Log, names: bool) -> Contents:
        """From the log, which is masked unless `names`."""

    def method(self, log: Log) -> Markup:
        """Paragraphs on how the game is played and counted."""
        return render(f"{self.kind.name}/method.html")

    def photos(self, log: Log) -> list[MarkedPhoto]:
        """From the log as it is, so that the preview can offer each name in them."""
        return []

    def missed(self, log: Log) -> list[DetailCard]:
        """For the first page, in a game that counts people. Also from the log as it is."""
        return []

    def still_to_do(self, state: State) -> str:
        """What the trainer should finish before saving the report."""
        return ""


def by_table(frame: pd.DataFrame) -> str:
    """The `by` of a chart: "table", if there are several and they fit a page, or else "room"."""
    return "table" if 1 < frame["table"].nunique() <= FEW_ROWS else "room"
