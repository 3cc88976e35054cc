"""The details that tables never mentioned, as a finding."""

from facilitator.analysis import groups, mentions
from facilitator.analysis.crop_chart import SHOWN, crop_chart
from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log
from facilitator.analysis.wording import Record, records, sentences
from facilitator.language import N_, _, ngettext

COLUMNS = ["detail", "statement", "critical", "k", "n", "unsure", "photo", "category"]
COLUMNS += ["unplaced", "guessed", "model_labelled"]
NO_TAGS = N_("No statement is tagged with a detail yet. The console’s review screen can add tags.")
FEW_TURNS = N_("Not mentioned is not the same as forgotten.")


def missed(log: Log, photo: str | None = None) -> Finding:
    """Every detail, with the `k` of `n` tables that never mentioned it; the critical ones first.

    It covers all photos, unless `photo` gives a file name.
    """
    rows, title = mentions.mentions(log, every_game=True), _("What was not mentioned")
    labels, everything = mentions.photos_in(rows), _("All photos")
    ids = {label: photo_id for photo_id, label in labels.items()}
    subjects = [*ids, everything] if len(ids) > 1 else list(ids)
    subject = None
    if subjects:
        problem = N_("There is no photo {wanted} with a key here. Choose from: {choices}.")
        subject = groups.choose(subjects, labels.get(photo or "", photo), problem)
    if photo_id := ids.get(subject or ""):
        rows = rows[rows["photo_id"] == photo_id]
        title = _("What was not mentioned in {photo}", photo=subject)
    table, chart = mentions.ranked(rows), None
    caveats = mentions.caveats(log, set(rows["photo_id"]), every_game=True)
    if table.empty:
        text = _("Nothing has been said yet about a photo that has a key.")
    elif mentions.nothing_placed(table):
        text = sentences(_(NO_TAGS), caveats)
    else:
        cards = mentions.most_missed(table)
        chart = crop_chart(log, cards) if cards else None
        text = sentences(
            mentions.in_words(table),
            *(_first(row) for row in records(table[table["k"] > 0].head(1))),
            len(cards) > SHOWN and _("The chart has the first {n}.", n=SHOWN),
            caveats,
            cards and _(FEW_TURNS),
        )
    table = table.assign(photo=table["photo_id"].map(labels).astype("str"))[COLUMNS]
    return Finding(log, title, text, table, chart, subject, subjects, photo_id)


def _first(row: Record) -> str:
    return ngettext(
        "“{detail}” was not mentioned at {k} of {n} table.",
        "“{detail}” was not mentioned at {k} of {n} tables.",
        row["n"],
        k=row["k"],
        detail=row["statement"].rstrip("."),
    )
