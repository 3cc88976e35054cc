"""Did they get better? The same people's first game against their later ones."""

from typing import NamedTuple

import pandas as pd

from facilitator.analysis import chance, charts, wording
from facilitator.analysis.arguments import needs_only
from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log
from facilitator.analysis.part import Attempts, FindingsPart
from facilitator.analysis.rates import with_range
from facilitator.analysis.wording import Bar, Record, k_of_n, percent, records, sentences
from facilitator.language import N_, _, ngettext
from facilitator.palette import MUTED, PRIMARY

COUNTS = ["k", "n", "unknown", "may_succeed"]
PERSON = ["workshop", "player"]
COLUMNS = [
    "kind",
    "games",
    "people",
    "k",
    "n",
    "rate",
    "low",
    "high",
    "unknown",
    "floor",
    "ceiling",
]
VERDICTS = {
    1: N_("That is a rise, and larger than chance explains."),
    -1: N_("That is a fall, and larger than chance explains."),
    0: N_("That is no clear change: chance alone makes gaps like this."),
}


class Change(NamedTuple):
    """In one kind of game."""

    kind: str
    title: str
    attempts: Attempts
    people: int
    first: Record
    later: Record
    direction: int  # 1 or -1, if it is larger than chance; else 0
    same_photo: bool  # for someone
    counts: tuple[pd.DataFrame, pd.DataFrame]  # first and later, by person

    @property
    def by_workshop(self) -> dict[object, tuple[Record, Record]]:
        first, later = (dict(list(each.groupby("workshop"))) for each in self.counts)
        return {
            workshop: (rate_of(first[workshop]), rate_of(later[workshop])) for workshop in first
        }

    @property
    def bars(self) -> list[Bar]:
        labels = _("Their first game"), _("Their later games")
        return [
            wording.rate_bar(*each) for each in zip(labels, (self.first, self.later), strict=True)
        ]

    @property
    def shares(self) -> list[str]:
        rates = self.first, self.later
        return [wording.span(r) if wording.is_vague(r) else percent(r["rate"]) for r in rates]

    @property
    def text(self) -> str:
        first, later = (
            f"{share} ({k_of_n(rate['k'], rate['n'])})"
            for share, rate in zip(self.shares, (self.first, self.later), strict=True)
        )
        counts = ngettext(
            "{game}, for the {n} person who has results from two games or more. "
            "{measure}: {first} in the first game, and {later} later.",
            "{game}, for the {n} people who have results from two games or more. "
            "{measure}: {first} in their first game, and {later} later.",
            self.people,
            game=self.title,
            measure=self.attempts.measure,
            first=first,
            later=later,
        )
        return sentences(counts, _(VERDICTS[self.direction]), self.attempts.note)

    @property
    def figure(self) -> tuple[str, str, str]:
        """For a report: the two shares, what they are, and their counts."""
        verdicts = {1: _("a clear rise"), -1: _("a clear fall"), 0: _("no clear change")}
        first, later = (k_of_n(rate["k"], rate["n"]) for rate in (self.first, self.later))
        what = _("{game}: {verdict}", game=self.title, verdict=verdicts[self.direction])
        counts = ngettext(
            "{first}, then {later}; {n} person",
            "{first}, then {later}; {n} people",
            self.people,
            first=first,
            later=later,
        )
        return " → ".join(self.shares), what, counts

    @property
    def caveat(self) -> str:
        photos = (
            _("Some saw the same photo again.")
            if self.same_photo
            else _("The photos differed, and one may be easier.")
        )
        return sentences(photos, _("Practice and the lesson cannot be told apart."))


def changes(log: Log) -> list[Change]:
    """For each kind of game in which someone has a first game and a later one."""
    found = [(part, each) for part in FindingsPart.of_all() if (each := part.attempts(log))]
    paired = [(part, each, rows) for part, each in found if len(rows := _paired(each.counts))]
    level = chance.LEVEL / max(1, len(paired))  # one finding, however many games it covers
    made = []
    for part, attempts, rows in paired:
        first, later = (by_person(rows[rows["later"] == which]) for which in (False, True))
        rose, fell = (_rose(a, b, attempts, level) for a, b in ((first, later), (later, first)))
        again = rows.dropna(subset="photo_id").groupby([*PERSON, "photo_id"])["later"].nunique() > 1
        facts = len(first), rate_of(first), rate_of(later), rose - fell, bool(again.any())
        made.append(Change(part.kind.name, _(part.kind.title), attempts, *facts, (first, later)))
    return made


@needs_only("turns")
def change(log: Log) -> Finding:
    """The same people's recall in their first game and in their later ones, for each kind of game.

    Only those who have both count.
    """
    title, found = _("First game and later games"), changes(log)
    if not found:
        text = _("Nobody here has both a first memory game and a later one to compare it with.")
        return Finding(log, title, text, pd.DataFrame(columns=COLUMNS))
    rows = [
        {"kind": each.kind, "games": games, "people": each.people, **rate}
        for each in found
        for games, rate in (("first", each.first), ("later", each.later))
    ]
    bars = [
        bar._replace(label=f"{each.title}: {bar.label}") if found[1:] else bar
        for each in found
        for bar in each.bars
    ]
    axis = _("Share recalled") if found[1:] else found[0].attempts.measure
    return Finding(
        log,
        title,
        sentences(
            *(each.text for each in found), max(found, key=lambda each: each.same_photo).caveat
        ),
        pd.DataFrame(rows)[COLUMNS],
        charts.shares(bars, [MUTED, PRIMARY] * len(found), axis),
        claims=any(each.direction for each in found),
    )


def _paired(counts: pd.DataFrame) -> pd.DataFrame:
    """The rows of those who have a known case in their first game, and in a later one."""
    rows = counts.assign(later=counts["nth_game"] > 1)
    both = (
        rows["later"]
        .where(rows["n"] > 0)
        .groupby([rows[key] for key in PERSON])
        .transform("nunique")
    )
    return rows[both == 2]


def by_person(rows: pd.DataFrame) -> pd.DataFrame:
    people = rows.groupby(PERSON)
    return people[COUNTS].sum().astype("int64").assign(games=people["nth_game"].nunique())


def _rose(before: pd.DataFrame, after: pd.DataFrame, attempts: Attempts, level: float) -> bool:
    """Even if every unknown case counts against it."""
    best = before["k"] + before["may_succeed"], before["n"] + before["may_succeed"]
    if not chance.rose(best, (after["k"], after["n"] + after["unknown"]), level):
        return False
    if not attempts.fixed_n:
        return True
    # A shorter key raises everyone's share, and a whole list can be good or bad at once. So the
    # number of details must have risen too, and from person to person.
    return chance.rose_for_most(before["k"] / before["games"], after["k"] / after["games"], level)


def rate_of(people: pd.DataFrame) -> Record:
    total = people.sum().to_frame().T
    k, n, unknown, more = (total[name] for name in COUNTS)
    return records(with_range(total[["k", "n"]], unknown, (k, n + unknown), (k + more, n + more)))[
        0
    ]
