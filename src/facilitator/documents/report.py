"""The client's report: one HTML file that needs nothing else, and prints on A4 and Letter."""

import re
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
from markupsafe import Markup

from facilitator.analysis import answers, change, cloud, crops, mentions
from facilitator.analysis.anonymity import Mask, Pieces, Word, plain
from facilitator.analysis.finding import Finding, picture
from facilitator.analysis.frames import Log, log_with_photos, picture_of
from facilitator.analysis.marking import Mark, aspect_of, legend_for
from facilitator.analysis.missed import FEW_TURNS
from facilitator.analysis.wording import between, sentences
from facilitator.decks.model import CATEGORIES, Credit
from facilitator.documents.saving import save
from facilitator.language import N_, _, ngettext
from facilitator.phrases import day, listed
from facilitator.views.render import data_uri, environment, styles
from facilitator.workshop import questions
from facilitator.workshop.kinds import KINDS, Part, kind_of
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.notes import summary_is_stale
from facilitator.workshop.records import room_games
from facilitator.workshop.state import State
from facilitator.workshop.tagging import category_label

FEW_ROWS = 14  # a chart with more would not share a page
CROPS = 12  # fill a page; critical details are all shown, however many
DPI = 130
STALE = N_("The results have changed since you wrote the summary. Check the figures in it.")
DOUBTFUL = N_(
    "These words may be players’ names, and are in the report: {words}. "
    "To hide one, tap it in the console’s preview of the report."
)
REPLACED = {
    True: N_("{file} was an anonymous report. It now has the players’ names in it."),
    False: N_("{file} was a report with names. It is now anonymous."),
}
_WORD = Markup(
    '<button class="word {state}" data-word="{key}" aria-pressed="{pressed}" title="{hint}">'
    "{text}</button>"
)
_HINTS = {
    "is-hidden": N_("Hidden from the client. Tap to show it."),
    "is-doubtful": N_("This may be a name. Tap to hide it."),
    "is-shown": N_("Shown to the client. Tap to hide it."),
}
# A report says what it is in its class. Older ones are known by their English words.
_IS_REPORT = re.compile('class="workshop-report|: workshop report</title>')
_IS_ANONYMOUS = re.compile('class="workshop-report is-anonymous|Players’ names have been left out')

_templates = environment(Path(__file__).parent / "templates")


class Contents(NamedTuple):
    """What one game adds to the report, in the user's language."""

    method: Markup  # paragraphs
    opening: str = ""  # ends the summary's first paragraph
    summary: Sequence[str] = ()  # further paragraphs
    figures: Sequence[tuple[str, str, str]] = ()  # each a number, what it is, and its counts
    sections: Mapping[str, Sequence[Finding]] = {}  # by heading; those without a chart are left out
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

    def photos(self, log: Log) -> list[MarkedPhoto]:
        """From the log as it is, so that the preview can offer each name in them."""
        return []

    def still_to_do(self, state: State) -> str:
        """What the trainer should finish before saving the report."""
        return ""


def by_table(frame: pd.DataFrame) -> str:
    """The `by` of a chart: "table", if there are several and they fit a page, or else "room"."""
    return "table" if 1 < frame["table"].nunique() <= FEW_ROWS else "room"


def write_report(workshop_path: Path, to: Path, names: bool = False) -> None:
    """Without `names`, no player's name is in it. It never says who was matched to which photo."""
    with Ledger(workshop_path) as ledger:
        report = Report(ledger, names)
        page = report.html()
        if report.summary_is_stale:
            warnings.warn(_(STALE), stacklevel=2)
    if doubtful := sorted({word.text for word in report.words.values() if word.doubtful}):
        warnings.warn(_(DOUBTFUL, words=", ".join(doubtful)), stacklevel=2)
    had_names = _has_names(to)
    save(to, page.encode("utf-8"))
    if had_names not in (None, names):
        warnings.warn(_(REPLACED[names], file=to.name), stacklevel=2)


def _has_names(path: Path) -> bool | None:
    """Whether the report at this path names the players; None if there is no report."""
    try:
        page = (
            path.read_text("utf-8", "replace") if path.suffix.lower() in (".html", ".htm") else ""
        )
    except OSError:
        return None
    return not _IS_ANONYMOUS.search(page) if _IS_REPORT.search(page) else None


class Report:
    """The results are drawn once, so that a preview can follow the trainer's typing."""

    def __init__(self, ledger: Ledger, names: bool = False) -> None:
        self.ledger, state = ledger, ledger.state
        self.names, mask, named = names, Mask(state, names), log_with_photos(ledger)
        log = mask.log(named)
        self.in_charts = set(mask.words)  # a choice about one of these needs a new Report
        self.words: dict[str, Word] = {}  # the names and doubtful words on the latest page
        kinds = {game.kind for game in state.games.values()}
        self.parts = [part for part in ReportPart.of_all() if part.kind.name in kinds]
        self._photos = [_photo(named, photo) for part in self.parts for photo in part.photos(named)]
        own = [part.contents(log, names) for part in self.parts]
        improved = _change(log)
        self.suggested_summary = _summary(state, own, *improved.summary, _missed_in_words(log))
        own.insert(0, improved)
        self._results = {
            "date": _date(state),
            "simulated": state.simulated,
            "people": _people(state),
            "games": sum(_games(state).values()),
            "figures": [figure for each in own for figure in each.figures],
            "methods": [each.method for each in own],
            "sections": [(h, _charts(found)) for each in own for h, found in each.sections.items()],
            "winners": _winners(state) if names else [],
            "gaps": sentences(_gaps(state), *(each.gaps for each in own)),
            "names": names,
        }

    @property
    def summary_is_stale(self) -> bool:
        return summary_is_stale(self.ledger.state, self.suggested_summary)

    def html(self, preview: bool = False) -> str:
        """The page. A `preview` holds the hidden words too, marked, and is never to be saved."""
        state = self.ledger.state
        mask, show = Mask(state, self.names), _marked if preview else plain

        def masked(text: str) -> str:
            return show(mask.text_pieces(text))

        def said(key: str) -> list[str]:
            return list(map(masked, answers.shown_texts(questions.answers(state, key))))

        own = state.captions.get("summary", "")
        lines = [line for line in (own or self.suggested_summary).splitlines() if line.strip()]
        page = _templates.get_template("report.html").render(
            self._results,
            rating=_rating(state),
            preview=preview,
            styles=styles("theme.css", "slides.css"),
            plain_title=mask.text(state.title),
            title=masked(state.title),
            client=masked(state.captions.get("client", "")),
            summary=list(map(masked, lines)) if own else lines,
            takeaways=said("takeaway"),
            commitments=said("commitment"),
            asked=list(_asked(state, masked)),
            photos=[_masked_photo(photo, mask, show) for photo in self._photos],
        )
        self.words = mask.words
        return page


def _asked(state: State, masked: Callable[[str], str]) -> Iterator[dict[str, Any]]:
    """The debrief's other questions. Of typed answers, only those that the trainer has shown."""
    for key, question in questions.every(state).items():
        given = questions.answers(state, key)
        if not (texts := answers.shown_texts(given)) and not (question.counted and given):
            continue
        found: dict[str, Any] = {"bars": [], "words": [], "sentences": []}
        found["question"] = masked(question.text)
        if question.counted:
            bars = [bar._replace(label=masked(bar.label)) for bar in answers.bars(question, given)]
            yield found | {"bars": bars, "count": answers.in_words(question, given)}
        elif key not in ("takeaway", "commitment"):
            found["count"] = ngettext("{n} answer.", "{n} answers.", len(texts))
            if question.form == "word":
                yield found | {"words": [(masked(word), n) for word, n in cloud.joined(texts)]}
            else:
                yield found | {"sentences": list(map(masked, texts))}


def _summary(state: State, own: list[Contents], *headlines: str) -> str:
    tables = len({game.table for game in state.games.values() if game.moves or game.awaits_sheet})
    if not tables:
        return _("No game has been played in this workshop yet, so there are no results.")
    counts = [
        ngettext("{n} game of {title}", "{n} games of {title}", n, title=_(KINDS[kind].title))
        for kind, n in _games(state).items()
    ]
    people, games = _people(state), listed(counts)
    if tables > 1:
        played = ngettext(
            "{n} person played {games} at {tables} tables.",
            "{n} people played {games} at {tables} tables.",
            people,
            games=games,
            tables=tables,
        )
    else:
        played = ngettext(
            "{n} person played {games}.", "{n} people played {games}.", people, games=games
        )
    first = sentences(played, *(each.opening for each in own))
    rest = (paragraph for each in own for paragraph in each.summary)
    return "\n\n".join(filter(None, [first, *headlines, *rest]))


def _change(log: Log) -> Contents:
    """What the client asks first."""
    if not (found := change.changes(log)):
        return Contents(Markup())
    figures = [each.figure for each in found]
    finding = change.change(log)
    return Contents(Markup(), "", [finding.text], figures, {_("Did they get better?"): [finding]})


def _rating(state: State) -> list[tuple[str, str, str]]:
    if not (given := questions.answers(state, "rating")):
        return []
    what = _("out of {scale} for usefulness", scale=questions.SCALE)
    return [(answers.average(given), what, ngettext("{n} answer", "{n} answers", len(given)))]


def _missed_in_words(log: Log) -> str:
    table = mentions.ranked(mentions.mentions(log))
    return "" if table.empty or mentions.nothing_placed(table) else mentions.in_words(table)


def _charts(found: Sequence[Finding]) -> list[tuple[Finding, str]]:
    drawn = ((finding, picture(finding, dpi=DPI)) for finding in found)
    return [(finding, data_uri(*image)) for finding, image in drawn if image]


def _photo(log: Log, photo: MarkedPhoto) -> dict[str, Any]:
    stored = picture_of(log, photo.id)
    jpeg = stored.jpeg() if stored else None
    present = {*(mark.status for mark in photo.marks), *(line.status for line in photo.entries)}
    present |= {"critical" for line in photo.entries if line.critical}
    return photo._asdict() | {
        "file": stored.card.name if stored else photo.label,
        "image": jpeg and data_uri(jpeg),
        "aspect": aspect_of(stored),
        "legend": legend_for(present),
        "credit": stored.card.credit if stored else Credit(),
        "missed": _missed(log, photo.id, jpeg),
    }


def _missed(log: Log, photo_id: str, jpeg: bytes | None) -> dict[str, Any]:
    """The photo's page of details that few tables mentioned: its words, and cards with crops."""
    table = mentions.ranked(mentions.mentions(log, photo_id))
    cards = mentions.most_missed(table)
    shown = cards[: max(CROPS, sum(card.critical for card in cards))]
    rest = len(cards) - len(shown)
    more = ngettext(
        "{n} more is in the full list that follows.",
        "{n} more are in the full list that follows.",
        rest,
    )
    return {
        "text": mentions.in_words(table),
        "note": sentences(rest and more, mentions.caveats(log, [photo_id]), _(FEW_TURNS)),
        "cards": [(card, jpeg and data_uri(crops.crop_jpeg(jpeg, card.box))) for card in shown],
    }


def _masked_photo(
    photo: dict[str, Any], mask: Mask, show: Callable[[Pieces], str]
) -> dict[str, Any]:
    file, title = mask.file_piece(photo["file"]), _caption(photo["label"])

    def masked(line: Any, is_detail: object = True) -> Any:
        pieces = mask.detail_pieces if is_detail else mask.text_pieces
        usual = line.category in CATEGORIES
        category = category_label(line.category) if usual else show(mask.text_pieces(line.category))
        return line._replace(statement=show(pieces(line.statement)), category=category)

    return photo | {
        "cards": [(masked(card), image) for card, image in photo["missed"]["cards"]],
        "title": show([title if isinstance(file, str) else file._replace(text=title)]),
        "entries": [masked(line, line.number) for line in photo["entries"]],
        "credit": show(mask.credit_pieces(photo["credit"])),
    }


def _marked(pieces: Pieces) -> Markup:
    """For the preview: each name and doubtful word is a button."""

    def button(word: Word) -> Markup:
        state = "is-hidden" if word.hidden else "is-doubtful" if word.doubtful else "is-shown"
        pressed = str(word.hidden).lower()
        return _WORD.format(
            state=state, key=word.key, pressed=pressed, hint=_(_HINTS[state]), text=word.text
        )

    return Markup().join(p if isinstance(p, str) else button(p) for p in pieces)


def _caption(file_name: str) -> str:
    spaced = re.sub(r"[-_]+", " ", re.sub(r"\.\w{3,4}\b", "", file_name))
    return spaced[:1].upper() + spaced[1:]


def _winners(state: State) -> list[tuple[str, str, list[str]]]:
    games = (game for game in state.games.values() if game.announced_winners)
    return [(state.label(game), _(kind_of(game).title), state.winner_names(game)) for game in games]


def _gaps(state: State) -> str:
    """In sheets and tables, since a "game" in the report is the whole room's."""
    games = state.games.values()
    waiting = sum(game.awaits_sheet for game in games)
    unfinished = len({game.table for game in games if game.ending is None and game.moves})
    short = len({game.table for game in games if game.status == "cut_short" and game.moves})
    left_out = ngettext(
        "Left out, as it is not yet typed up: {n} paper sheet.",
        "Left out, as they are not yet typed up: {n} paper sheets.",
        waiting,
    )
    counted = ngettext(
        "Play is counted although unfinished at {n} table.",
        "Play is counted although unfinished at {n} tables.",
        unfinished,
    )
    early = ngettext("Play ended early at {n} table.", "Play ended early at {n} tables.", short)
    return sentences(waiting and left_out, unfinished and counted, short and early)


def _games(state: State) -> dict[str, int]:
    counts = room_games(game for game in state.games.values() if game.moves or game.awaits_sheet)
    return {kind: counts[kind] for kind in KINDS if kind in counts}


def _people(state: State) -> int:
    """Neither a trainer who judges every table nor a name that was removed or merged counts."""
    seated = {player for game in state.games.values() for player in game.seats}
    return len({state.find(state.name(player)) for player in seated} - {state.trainer, None})


def _date(state: State) -> str:
    starts = [game.sitting.at for game in state.games.values()] or [state.created]
    return between(*(day(datetime.fromtimestamp(at)) for at in (min(starts), max(starts))))
