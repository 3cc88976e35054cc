"""Which details of a photo came up."""

from itertools import compress
from typing import Any, NamedTuple

import pandas as pd

from facilitator.analysis import chance, charts, groups, mentions, photo_charts
from facilitator.analysis.comparing import NO_DIFFERENCE, compare, overheard
from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log, picture_of
from facilitator.analysis.groups import GAME, distinct, grouped
from facilitator.analysis.marking import LABELS
from facilitator.analysis.missed import NO_TAGS
from facilitator.analysis.wording import (
    OVERHEARD,
    at_tables,
    flagged,
    k_of_n,
    records,
    sentences,
    share_bar,
)
from facilitator.games.bluff.findings import details
from facilitator.games.bluff.findings.memory import NO_STATEMENTS, RECALL
from facilitator.games.bluff.findings.rates import statements
from facilitator.games.bluff.frames import STATUSES
from facilitator.language import N_, _, ngettext
from facilitator.palette import PRIMARY

NO_KEY = N_("This photo has no key.")
SHOWN_DETAILS, SHOWN_GROUPS = 12, 8


class _Photo(NamedTuple):
    log: Log
    id: str
    label: str
    labels: list[str]
    details: pd.DataFrame
    said: pd.DataFrame

    def finding(self, title: str, text: str, table: Any = None, chart: Any = None) -> Finding:
        """`title` has the placeholder `photo`."""
        title = _(title, photo=self.label)
        return Finding(self.log, title, text, table, chart, self.label, self.labels, self.id)

    @property
    def caveats(self) -> str:
        return mentions.caveats(self.log, [self.id])


def marked_photo(log: Log, photo: str | None = None) -> Finding:
    """A photo with what became of each detail; the latest, unless `photo` gives a file name."""
    if (one := _one_photo(log, photo)) is None:
        return _no_photo(
            log, ngettext("What was said about the photo", "What was said about the photos", 1)
        )
    (tally, marks), picture = details.marked(log, one.id), picture_of(log, one.id)
    if tally.empty:
        spots = k_of_n(len(marks), len(one.said))
        text = sentences(_(NO_KEY), _("{count} statements were tied to a spot on it.", count=spots))
        table = details.with_status(one.said)[["game", "turn", "text", "status"]]
        table = table.assign(status=table["status"].map(LABELS)).reset_index(drop=True)
    else:
        text = details_in_words(log, one.id, tally, _widest(tally))
        table = tally[["statement", *STATUSES]].assign(mark=tally["status"].map(LABELS))
        table = table.join(tally[["k", "n", "category", "critical", "guessed"]])
        table.insert(0, "number", table.index + 1)
    chart = photo_charts.marked_photo(picture, marks) if picture and picture.card.width else None
    text = sentences(text, not chart and _("The workshop holds no image of it."))
    return one.finding(N_("What was said about {photo}"), text, table, chart)


def _widest(tally: pd.DataFrame) -> str:
    """The detail that came up at most tables, where there are several."""
    (row,) = records(tally.nlargest(1, "k"))
    if not row["k"] or row["n"] < 2:
        return ""
    return ngettext(
        "“{detail}” came up at {k} of {n} table.",
        "“{detail}” came up at {k} of {n} tables.",
        row["n"],
        k=row["k"],
        detail=row["statement"].rstrip("."),
    )


def details_in_words(log: Log, photo_id: str, tally: pd.DataFrame, example: str = "") -> str:
    """From `details.marked`. It quotes nothing but the `example`."""
    mentioned = int((tally["mentioned"] > 0).sum())
    if not mentioned and (tally["status"] == "untagged").all():
        return _("No statement about this photo is tied to a detail, so details were not counted.")
    count, rest = k_of_n(mentioned, len(tally)), int((tally["status"] == "unmentioned").sum())
    counts = (tally[list(STATUSES)] > 0).sum()
    kinds = (
        ngettext("{n} recalled", "{n} recalled", counts["recalled"]),
        ngettext("{n} misreported", "{n} misreported", counts["misreported"]),
        ngettext("{n} bluffed about", "{n} bluffed about", counts["bluffed"]),
        ngettext("{n} said but unclear", "{n} said but unclear", counts["unclear"]),
    )
    # Over several tables nearly every detail is all of these, so the tables are counted instead.
    several = tally["n"].max() > 1
    listed = "" if several else ", ".join(compress(kinds, counts))
    everywhere = int((tally["k"] == tally["n"]).sum())
    games = log.scores[
        details.in_games(log.scores, log.details[log.details["photo_id"] == photo_id])
    ]
    if (games["status"] == "playing").any():
        unsaid = ngettext(
            "{n} detail was not mentioned so far, which need not mean forgotten: turns are few.",
            "{n} details were not mentioned so far, which need not mean forgotten: turns are few.",
            rest,
        )
    else:
        unsaid = ngettext(
            "{n} detail was not mentioned, which need not mean forgotten: turns are few.",
            "{n} details were not mentioned, which need not mean forgotten: turns are few.",
            rest,
        )
    return sentences(
        listed and _("{count} details in the key came up: {kinds}.", count=count, kinds=listed),
        not listed and _("{count} details in the key came up.", count=count),
        listed
        and counts.sum() > mentioned
        and _("Some came up more than once, in different ways."),
        several
        and mentioned
        and ngettext("{n} came up at every table.", "{n} came up at every table.", everywhere),
        example,
        rest and unsaid,
        mentions.caveats(log, [photo_id]),
    )


def first_details(log: Log, photo: str | None = None) -> Finding:
    """The details of a photo that came up earliest."""
    if (one := _one_photo(log, photo)) is None:
        return _no_photo(log, _("What came first"))
    title, named = N_("What came first in {photo}"), one.details.dropna(subset="first_turn")
    if named.empty:
        return one.finding(title, _(NO_KEY if one.details.empty else NO_TAGS))
    table = details.tally(named).sort_values(["first_turn", "mentioned"], ascending=[True, False])
    table = table.head(SHOWN_DETAILS).reset_index(drop=True)
    turns = {detail: rows["first_turn"].tolist() for detail, rows in named.groupby("detail")}
    labels = _labels(table)
    dots = {label: turns[detail] for detail, label in labels.items()}
    chart = charts.dots(dots, _("Turn of the first mention, in each game"))
    first, games = records(table)[0], len(one.details[GAME].drop_duplicates())
    turn, said = first["first_turn"], first["statement"]
    text = _(
        "The earliest detail on record, on turn {turn}, was “{detail}”.", turn=turn, detail=said
    )
    if tied := int((table["first_turn"] == first["first_turn"]).sum()) - 1:
        text = ngettext(
            "The earliest detail on record, on turn {turn}, was “{detail}”, level with {n} other.",
            "The earliest detail on record, on turn {turn}, was “{detail}”, level with {n} others.",
            tied,
            turn=turn,
            detail=said,
        )
    if games > 1:
        often = _("It came up in {count} games.", count=k_of_n(first["mentioned"], games))
        text = sentences(text, often, _(OVERHEARD))
    numbers = table[["statement", "first_turn", "mentioned"]].rename(columns={"mentioned": "games"})
    numbers = numbers.join(table[["category", "critical"]])
    return one.finding(title, sentences(text, one.caveats), numbers, chart)


def _labels(tally: pd.DataFrame) -> dict[str, str]:
    """By detail, its row's label on a chart."""
    return distinct({r["detail"]: flagged(r["statement"], r["critical"]) for r in records(tally)})


def coverage(log: Log) -> Finding:
    """How many of the keys' details came up, by category. A detail counts once in each game."""
    title = _("Details that came up, by category")
    keys, said = details.spoken_of(log), statements(log.turns)
    if keys.empty:
        text = _("None of the photos has a key, so their details have no categories.")
        return Finding(log, title, _(NO_STATEMENTS) if said.empty else text)
    keys = keys.assign(mentioned=keys["first_turn"].notna(), in_key=1)
    if not keys["mentioned"].any():
        return Finding(log, title, _(NO_TAGS))
    each = grouped(keys, "category").groupby(groups.GROUP, observed=True)
    rows = each[["mentioned", "in_key", *STATUSES, "critical", "guessed"]].sum().reset_index()
    bars = [share_bar(row["label"], row["mentioned"], row["in_key"]) for row in records(rows)]
    untagged = details.untagged_count(log, set(keys["photo_id"]))
    critical = keys.loc[keys["critical"], "mentioned"]
    count = k_of_n(int(rows["mentioned"].sum()), len(keys))
    most, least = max(bars, key=lambda bar: bar.value), min(bars, key=lambda bar: bar.value)
    ends = N_("The share was lowest for “{least}”, {low}, and highest for “{most}”, {high}.")
    claims = most.value > least.value and _categories_differ(grouped(keys, "category"))
    text = sentences(
        _(
            "Counting each detail once for every table that played it, {count} came up.",
            count=count,
        ),
        len(critical)
        and _("Of the critical ones, {count} did.", count=k_of_n(critical.sum(), len(critical))),
        claims and _("The categories differ by more than chance explains."),
        claims and _(ends, least=least.label, low=least.text, most=most.label, high=most.text),
        len(bars) > 1 and not claims and _(NO_DIFFERENCE),
        mentions.caveats(log, set(keys["photo_id"])),
    )
    axis = _("Details mentioned, at least") if untagged else _("Details mentioned")
    table = groups.table_by(rows, "category")
    return Finding(log, title, text, table, charts.shares(bars, PRIMARY, axis), claims=claims)


def _categories_differ(keys: pd.DataFrame) -> bool:
    """Details are what is compared: one striking thing comes up at every table, whatever its kind.

    Each counts against its own photo's average, as a short key is covered more fully.
    """
    shares = keys.groupby(["photo_id", "detail", "group"], observed=True)["mentioned"].mean()
    beyond = shares - shares.groupby("photo_id").transform("mean")
    return chance.means_differ(
        [list(each) for _name, each in beyond.groupby("group", observed=True)]
    )


def same_photo(log: Log, photo: str | None = None) -> Finding:
    """One photo across the workshops that played it; within one workshop, across its tables."""
    if (one := _one_photo(log, photo)) is None:
        return _no_photo(log, _("The same photo elsewhere"))
    rows = one.said if one.details.empty else one.details
    by, title, cut = "table", N_("{photo} across tables"), N_("It shows the last {n} tables.")
    if rows["workshop"].nunique() > 1:
        by, title = "workshop", N_("{photo} across workshops")
        cut = N_("It shows the last {n} workshops.")
    rows = grouped(rows, by)
    places = groups.labels_in(rows, "group")
    if len(places) < 2:
        text = _("Only one table has played this photo, so there is nothing to compare.")
        return one.finding(title, text)
    if one.details.empty:
        text, table, chart, claims = compare(RECALL, rows, by)
        text = sentences(_(NO_KEY), _("These are its honest statements."), text)
        found = one.finding(title, text, table, chart)
        found.claims = claims
        return found
    each = details.tally(rows, "group")
    reach = (each["mentioned"] > 0).groupby(each["detail"], sort=False).sum()
    reach = reach[reach > 0].sort_values(ascending=False, kind="stable")
    if reach.empty:
        return one.finding(title, _(NO_TAGS))
    grid = each.pivot(index="detail", columns="group", values="status").loc[reach.index, places]
    tables = details.reach(rows)
    notes = [at_tables(row["k"], row["n"]) for row in records(tables.loc[reach.index])]
    shown = grid.rename(index=_labels(each)).set_axis(groups.labels_in(rows), axis=1)
    grid = grid.rename(index=distinct(dict(zip(each["detail"], each["statement"], strict=True))))
    text = sentences(
        _reach_in_words(reach, by, len(places)),
        _widest(each.join(tables, on="detail")),
        len(reach) > SHOWN_DETAILS
        and _("The chart has the {n} most widely mentioned.", n=SHOWN_DETAILS),
        len(places) > SHOWN_GROUPS and _(cut, n=SHOWN_GROUPS),
        one.caveats,
        overheard(by, places),
    )
    table = grid.map(LABELS.get).rename_axis(index="statement", columns=None)
    chart = photo_charts.status_grid(
        shown.iloc[:SHOWN_DETAILS, -SHOWN_GROUPS:], notes[:SHOWN_DETAILS]
    )
    return one.finding(title, text, table.reset_index(allow_duplicates=True), chart)


def _reach_in_words(reach: "pd.Series[Any]", by: str, places: int) -> str:
    """`reach` has, for each detail, at how many of the tables or workshops it came up."""
    if len(reach) == 1:
        return _("Only one detail came up anywhere.")
    wordings = {
        ("table", True): N_(
            "Of {n} details that came up anywhere, {all} came up at both tables "
            "and {one} at only one."
        ),
        ("table", False): N_(
            "Of {n} details that came up anywhere, {all} came up at all {places} tables "
            "and {one} at only one."
        ),
        ("workshop", True): N_(
            "Of {n} details that came up anywhere, {all} came up at both workshops "
            "and {one} at only one."
        ),
        ("workshop", False): N_(
            "Of {n} details that came up anywhere, {all} came up at all {places} workshops "
            "and {one} at only one."
        ),
    }
    counts = {"n": len(reach), "all": (reach == places).sum(), "one": (reach == 1).sum()}
    return _(wordings[by, places == 2], places=places, **counts)


def _one_photo(log: Log, photo: str | None) -> _Photo | None:
    labels = details.photo_labels(log)
    ids = {label: photo_id for photo_id, label in labels.items()}
    if not ids:
        return None
    problem = N_("There is no photo {wanted} here. Choose from: {choices}.")
    label = groups.choose(list(ids), labels.get(photo or "", photo), problem)
    rows = details.spoken_of(log, ids[label]), details.said_about(log, ids[label])
    return _Photo(log, ids[label], label, list(ids), *rows)


def _no_photo(log: Log, title: str) -> Finding:
    text = _(
        "No statement says which of the two photos it was about. The review screen can add that."
    )
    return Finding(log, title, _(NO_STATEMENTS) if statements(log.turns).empty else text)
