"""What the client's report says about Bluff and Challenge."""

from markupsafe import Markup

from facilitator.analysis import wording
from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log
from facilitator.analysis.wording import Record, records, sentences
from facilitator.documents.report import Contents, KeyLine, MarkedPhoto, ReportPart, by_table
from facilitator.games.bluff.findings import bluffing, details, memory, photos, rates
from facilitator.games.bluff.records import BluffGame
from facilitator.language import _, ngettext
from facilitator.views.render import render
from facilitator.workshop.state import State


class BluffReport(ReportPart):
    def contents(self, log: Log, names: bool) -> Contents:
        said = rates.statements(log.turns)
        keyless = not log.turns.empty and log.details.empty
        gaps = _("The photos have no lists of details, so details were not counted.")
        (recall,), (bluffs,) = (
            records(rates.recall_accuracy(said)),
            records(rates.bluff_success(said)),
        )
        headlines = (
            (recall, _("of honest statements were true")),
            (bluffs, _("of bluffs got through")),
        )
        figures = [_figure(rate, what) for rate, what in headlines if rate["n"]]

        opening, summary, through = "", [], _(bluffing.NO_BLUFF)
        if bluffs["n"]:
            share, _what, count = _figure(bluffs, "")
            through = _("Of the bluffs, {share} got through ({count}).", share=share, count=count)
        if not said.empty:
            opening = ngettext(
                "From memory, they made {n} statement about a photo that they had studied, "
                "and could bluff or challenge each other.",
                "From memory, they made {n} statements about a photo that they had studied, "
                "and could bluff or challenge each other.",
                len(said),
            )
            results = memory.recall_in_words(said), through, bluffing.challenges_in_words(said)
            summary.append(_for_client(sentences(*results)))
        if not log.memory_checks.empty:
            summary.append(memory.memory_in_words(log.memory_checks))
        sections = _sections(log, by_table(said), names)
        return Contents(opening, summary, figures, sections, gaps if keyless else "")

    def method(self, log: Log) -> Markup:
        late = bluffing.late_intents(rates.statements(log.turns))
        return render("bluff/method.html", late_intents=late)

    def photos(self, log: Log) -> list[MarkedPhoto]:
        return [_photo(log, *photo) for photo in details.photo_labels(log).items()]

    def still_to_do(self, state: State) -> str:
        games = (game for game in state.games.values() if isinstance(game, BluffGame))
        turns = (turn for game in games for turn in game.statements)
        unchecked = sum(t.ruling.truth is None and bool(t.text or t.tag.detail) for t in turns)
        reminder = ngettext(
            "Still to check, under Review: {n} statement.",
            "Still to check, under Review: {n} statements.",
            unchecked,
        )
        return reminder if unchecked else ""


def _sections(log: Log, by: str, names: bool) -> dict[str, list[Finding]]:
    recall = [memory.recall(log, by), memory.recall(log, "half"), memory.memory_check(log)]
    recall += [*([memory.recall(log, "player")] if names else []), photos.coverage(log)]
    bluffs = [bluffing.bluffs(log, by), bluffing.challenges(log), bluffing.payoff(log)]
    for finding in recall + bluffs:
        finding.text = _for_client(finding.text)
    return {_("How well did people remember?"): recall, _("Bluffs and challenges"): bluffs}


def _for_client(text: str) -> str:
    """Without the advice that is meant for the trainer."""
    return text.replace(f" {_(memory.REVIEW)}", "")


def _figure(rate: Record, what: str) -> tuple[str, str, str]:
    if wording.is_vague(rate):
        return wording.span(rate), what, wording.counts(rate)
    return wording.percent(rate["rate"]), what, wording.k_of_n(rate["k"], rate["n"])


def _key_line(number: int, row: Record) -> KeyLine:
    tables = wording.at_tables(row["k"], row["n"]) if row["n"] > 1 and row["k"] else ""
    return KeyLine(
        row["status"], row["statement"], str(number), row["critical"], row["category"], tables
    )


def _photo(log: Log, photo_id: str, label: str) -> MarkedPhoto:
    tally, marks = details.marked(log, photo_id)
    if len(tally) and (tally["status"] == "untagged").all():
        return MarkedPhoto(photo_id, label, photos.details_in_words(log, photo_id, tally), [], [])
    if len(tally):
        key = [_key_line(number, row) for number, row in enumerate(records(tally), 1)]
        return MarkedPhoto(
            photo_id, label, photos.details_in_words(log, photo_id, tally), marks, key
        )
    said = details.with_status(details.said_about(log, photo_id))
    count = ngettext(
        "{n} statement about this photo.", "{n} statements about this photo.", len(said)
    )
    spots = ngettext(
        "It has no list of details; the marks show the {n} that the judge tied to a spot.",
        "It has no list of details; the marks show the {n} that the judge tied to a spot.",
        len(marks),
    )
    text = sentences(count, spots if marks else _("It has no list of details."))
    typed = [KeyLine(row["status"], row["text"]) for row in records(said.dropna(subset="text"))]
    return MarkedPhoto(photo_id, label, text, marks, typed)


PART = BluffReport
