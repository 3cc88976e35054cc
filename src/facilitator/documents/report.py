"""The client's report: one HTML file that needs nothing else, and prints on A4 and Letter."""

import re
import warnings
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from markupsafe import Markup

from facilitator.analysis import findings, marking
from facilitator.analysis.anonymity import Mask, Pieces, Word, plain
from facilitator.analysis.finding import Finding, picture
from facilitator.analysis.findings import bluffing, memory, party, photos
from facilitator.analysis.frames import Log, log_with_photos, picture_of
from facilitator.analysis.rates import bluff_success, recall_accuracy, statements
from facilitator.analysis.wording import (
    REVIEW,
    Record,
    is_range,
    k_of_n,
    percent,
    records,
    sentences,
    span,
)
from facilitator.decks.model import Credit
from facilitator.documents.saving import save
from facilitator.phrases import day, listed, plural
from facilitator.views import words
from facilitator.views.render import data_uri, environment, styles
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State

FEW_ROWS = 14  # a chart with more would not share a page
DPI = 130
STALE = "The results have changed since you edited the summary. Check the figures in it."
DOUBTFUL = (
    "These words may be players’ names, and are in the report: {words}. "
    "To hide one, tap it in the console’s preview of the report."
)
REPLACED = {
    True: "{file} was an anonymous report. It now has the players’ names in it.",
    False: "{file} was a report with names. It is now anonymous.",
}
_WORD = Markup(
    '<button class="word {state}" data-word="{key}" aria-pressed="{pressed}" title="{hint}">'
    "{text}</button>"
)
_HINTS = {
    "is-hidden": "Hidden from the client. Tap to show it.",
    "is-doubtful": "This may be a name. Tap to hide it.",
    "is-shown": "Shown to the client. Tap to hide it.",
}
_ANONYMOUS = "Players’ names have been left out".encode()

_templates = environment(Path(__file__).parent / "templates")


def write_report(workshop_path: Path, to: Path, names: bool = False) -> None:
    """Without `names`, no player's name is in it. It never says who was matched to which photo."""
    with Ledger(workshop_path) as ledger:
        report = Report(ledger, names)
        page = report.html()
        if report.summary_is_stale:
            warnings.warn(STALE, stacklevel=2)
    if doubtful := sorted({word.text for word in report.words.values() if word.doubtful}):
        warnings.warn(DOUBTFUL.format(words=", ".join(doubtful)), stacklevel=2)
    had_names = _has_names(to)
    save(to, page.encode("utf-8"))
    if had_names not in (None, names):
        warnings.warn(REPLACED[names].format(file=to.name), stacklevel=2)


def _has_names(path: Path) -> bool | None:
    """Whether the report at this path names the players; None if there is no report."""
    try:
        page = path.read_bytes() if path.suffix.lower() in (".html", ".htm") else b""
    except OSError:
        return None
    return _ANONYMOUS not in page if b": workshop report</title>" in page else None


class Report:
    """The results are drawn once, so that a preview can follow the trainer's typing."""

    def __init__(self, ledger: Ledger, names: bool = False) -> None:
        self.ledger, state = ledger, ledger.state
        self.names, mask, named = names, Mask(state, names), log_with_photos(ledger)
        log = mask.log(named)
        self.in_charts = set(mask.words)  # a choice about one of these needs a new Report
        self.words: dict[str, Word] = {}  # the names and doubtful words on the latest page
        self._photos = [_photo(named, *photo) for photo in photos.photo_labels(named).items()]
        self.suggested_summary = _summary(state, log)
        self._results = {
            "date": _date(state),
            "simulated": state.simulated,
            "figures": _figures(state, log),
            "kinds": {game.kind for game in state.games.values()},
            "sections": _sections(log, names),
            "party": _charts(_agreement(log)),
            "winners": _winners(state) if names else [],
            "gaps": _gaps(state, log),
            "late_intents": bluffing.late_intents(log.turns),
            "names": names,
        }

    @property
    def summary_is_stale(self) -> bool:
        """The trainer's summary quotes figures, and the suggestion behind it has changed."""
        captions = self.ledger.state.captions
        began_from = captions.get("summary_basis", self.suggested_summary)
        quotes = any(map(str.isdigit, captions.get("summary", "")))
        return quotes and began_from != self.suggested_summary

    def html(self, preview: bool = False) -> str:
        """The page. A `preview` holds the hidden words too, marked, and is never to be saved."""
        state = self.ledger.state
        mask, show = Mask(state, self.names), _marked if preview else plain

        def masked(text: str) -> str:
            return show(mask.text_pieces(text))

        notes, own = state.notes.values(), state.captions.get("summary", "")
        lines = [line for line in (own or self.suggested_summary).splitlines() if line.strip()]
        page = _templates.get_template("report.html").render(
            self._results,
            preview=preview,
            styles=styles("theme.css", "slides.css"),
            plain_title=mask.text(state.title),
            title=masked(state.title),
            client=masked(state.captions.get("client", "")),
            summary=list(map(masked, lines)) if own else lines,
            takeaways=[masked(note.text) for note in notes if note.kind == "takeaway"],
            commitments=[masked(note.text) for note in notes if note.kind == "commitment"],
            photos=[_masked_photo(photo, mask, show) for photo in self._photos],
        )
        self.words = mask.words
        return page


def _summary(state: State, log: Log) -> str:
    said = statements(log.turns)
    played = [game for game in state.games.values() if game.moves or game.awaits_sheet]
    if not played:
        return "No game has been played in this workshop yet, so there are no results."
    games = [f"{plural(n, 'game')} of {words.TITLES[kind]}" for kind, n in _games(state).items()]
    tables = len({game.table for game in played})
    people = plural(_people(state), "person", "people")
    where = f" at {tables} tables" if tables > 1 else ""
    paragraphs = [f"{people} played {listed(games)}{where}."]
    if not said.empty:
        paragraphs[0] += (
            f" From memory, they made {plural(len(said), 'statement')} about a photo that they"
            " had studied, and could bluff or challenge each other."
        )
        (bluffs,) = records(bluff_success(said))
        through = (
            "Of the bluffs, {} got through ({}).".format(*_rate(bluffs)) if bluffs["n"] else ""
        )
        paragraphs.append(
            sentences(
                memory.recall_in_words(said, advice=""),
                through or "No bluff is on record.",
                bluffing.challenges_in_words(said, advice=""),
            )
        )
    if not log.memory_checks.empty:
        paragraphs.append(memory.memory_in_words(log.memory_checks))
    if not log.votes.empty:
        paragraphs.append(party.agreement_in_words(log.votes))
    return "\n\n".join(paragraphs)


def _figures(state: State, log: Log) -> list[tuple[str, str, str]]:
    """The headline figures: each a number, what it is, and its counts."""
    games = sum(_games(state).values())
    figures = [(str(_people(state)), "people took part", plural(games, "game"))] if games else []
    for rates, what in (
        (recall_accuracy, "of honest statements were true"),
        (bluff_success, "of bluffs got through"),
    ):
        (rate,) = records(rates(log.turns))
        if rate["n"]:
            figure, counts = _rate(rate)
            figures.append((figure, what, counts))
    for row in records(party.pairs(log.votes)):
        if row["pairs"]:
            counts = f"{k_of_n(row['agreeing'], row['pairs'])}; chance is {percent(row['chance'])}"
            figures.append((percent(row["rate"]), "of pairs of voters agreed", counts))
    return figures


def _rate(rate: Record) -> tuple[str, str]:
    counts = k_of_n(rate["k"], rate["n"])
    if is_range(rate):
        return span(rate), f"{counts}; {rate['unknown']} unknown"
    return percent(rate["rate"]), counts


def _sections(log: Log, names: bool) -> dict[str, list[dict[str, str]]]:
    said = statements(log.turns)
    by = "table" if 1 < said["table"].nunique() <= FEW_ROWS else "room"
    recall = [findings.recall(log, by), findings.recall(log, "half"), findings.memory_check(log)]
    bluffs = [findings.bluffs(log, by), findings.challenges(log), findings.payoff(log)]
    if names:
        recall.append(findings.recall(log, "player"))
    return {
        "How well did people remember?": _charts(*recall, findings.coverage(log)),
        "Bluffs and challenges": _charts(*bluffs),
    }


def _agreement(log: Log) -> Finding:
    return findings.agreement(
        log, "table" if 1 < log.votes["table"].nunique() <= FEW_ROWS else "room"
    )


def _charts(*found: Finding) -> list[dict[str, str]]:
    drawn = ((finding, picture(finding, dpi=DPI)) for finding in found)
    return [
        {
            "title": finding.title,
            "text": finding.text.replace(f" {REVIEW}", ""),
            "image": data_uri(*image),
        }
        for finding, image in drawn
        if image
    ]


def _photo(log: Log, photo_id: str, label: str) -> dict[str, Any]:
    """A photo's section, with its label, entries and credit not yet masked."""
    stored, (tally, marks) = picture_of(log, photo_id), marking.marked(log, photo_id)
    jpeg = stored.jpeg() if stored else None
    said = marking.said_about(log, photo_id)
    if len(tally):
        text, rows = photos.details_in_words(log, photo_id, tally), tally
        entries = [
            (row["status"], str(n), row["statement"]) for n, row in enumerate(records(rows), 1)
        ]
    else:
        text = f"{plural(len(said), 'statement')} about this photo. It has no list of details"
        text += (
            f"; the marks show the {len(marks)} that the judge tied to a spot." if marks else "."
        )
        rows = said.assign(status=marking.statement_status(said)).dropna(subset="text")
        entries = [(row["status"], "", row["text"]) for row in records(rows)]
    present = {*(mark.status for mark in marks), *rows["status"]}
    return {
        "label": label,
        "file": stored.card.name if stored else label,
        "keyed": bool(len(tally)),
        "text": text,
        "image": jpeg and data_uri(jpeg),
        "aspect": marking.aspect_of(stored),
        "marks": marks,
        "legend": marking.legend_for(present),
        "entries": entries,
        "credit": stored.card.credit if stored else Credit(),
    }


def _masked_photo(
    photo: dict[str, Any], mask: Mask, show: Callable[[Pieces], str]
) -> dict[str, Any]:
    file, title = mask.file_piece(photo["file"]), _caption(photo["label"])
    pieces = mask.detail_pieces if photo["keyed"] else mask.text_pieces
    return photo | {
        "title": show([title if isinstance(file, str) else file._replace(text=title)]),
        "entries": [(*mark, show(pieces(text))) for *mark, text in photo["entries"]],
        "credit": show(mask.credit_pieces(photo["credit"])),
    }


def _marked(pieces: Pieces) -> Markup:
    """For the preview: each name and doubtful word is a button."""

    def button(word: Word) -> Markup:
        state = "is-hidden" if word.hidden else "is-doubtful" if word.doubtful else "is-shown"
        pressed = str(word.hidden).lower()
        return _WORD.format(
            state=state, key=word.key, pressed=pressed, hint=_HINTS[state], text=word.text
        )

    return Markup().join(p if isinstance(p, str) else button(p) for p in pieces)


def _caption(file_name: str) -> str:
    spaced = re.sub(r"[-_]+", " ", re.sub(r"\.\w{3,4}\b", "", file_name))
    return spaced[:1].upper() + spaced[1:]


def _winners(state: State) -> list[tuple[str, list[str]]]:
    return [
        (
            f"Game {game.number}, table {game.table}: {words.TITLES[game.kind]}",
            state.winner_names(game),
        )
        for game in state.games.values()
        if game.announced_winners
    ]


def _gaps(state: State, log: Log) -> str:
    games = state.games.values()
    waiting = sum(game.awaits_sheet for game in games)
    unfinished = sum(game.ending is None and game.moves > 0 for game in games)
    cut_short = sum(game.status == "cut_short" and game.moves > 0 for game in games)
    keyless = not log.turns.empty and log.details.empty
    return sentences(
        waiting and f"Left out, as the paper sheet is not yet typed up: {plural(waiting, 'game')}.",
        unfinished and f"Counted although unfinished: {plural(unfinished, 'game')}.",
        cut_short and f"Ended early: {plural(cut_short, 'game')}.",
        keyless and "The photos have no lists of details, so details were not counted.",
    )


def _games(state: State) -> dict[str, int]:
    """By kind, as the room lived them: four tables that play at once have played one game."""
    played = Counter((g.kind, g.table) for g in state.games.values() if g.moves or g.awaits_sheet)
    most = {
        kind: max((n for (k, _), n in played.items() if k == kind), default=0)
        for kind in words.TITLES
    }
    return {kind: count for kind, count in most.items() if count}


def _people(state: State) -> int:
    """A trainer who judges every table has a seat in each game, but is no participant."""
    seated = {player for game in state.games.values() for player in game.rules.seats}
    return len(seated - {state.trainer})


def _date(state: State) -> str:
    starts = [game.sitting.at for game in state.games.values()] or [state.created]
    days = (datetime.fromtimestamp(at) for at in (min(starts), max(starts)))
    return " to ".join(dict.fromkeys(map(day, days)))
