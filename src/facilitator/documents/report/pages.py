"""What a workshop's report and a programme's share: the first page, and the room's answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from markupsafe import Markup

from facilitator import palette
from facilitator.analysis import answers, change, charts, cloud, crops
from facilitator.analysis.finding import WIDTH, Finding, Series, picture, series_of
from facilitator.analysis.frames import Log, picture_of
from facilitator.analysis.mentions import DetailCard
from facilitator.analysis.wording import between, sentences
from facilitator.documents.formats import content
from facilitator.documents.formats.content import Bars, Block, Bullets, Card, Cards, Section, Text
from facilitator.documents.report.wording import Wording, filled, joined
from facilitator.language import N_, _, ngettext
from facilitator.phrases import day
from facilitator.workshop import questions
from facilitator.workshop.look import Look
from facilitator.workshop.records import Note, Question
from facilitator.workshop.state import State

DPI = 130
CROPS = 12  # fill a page; critical details are all shown, however many
ON_FIRST_PAGE = 3  # details, and commitments
SIMULATED = N_("Simulated: a computer played these games. No real people took part.")
NO_GAMES = N_("No game has been played in this workshop yet, so there are no results.")

Figure = tuple[str, str, str]


class Asked(NamedTuple):
    """A question with its answers, from every workshop that put it in the same words."""

    key: str
    question: Question
    asker: Wording
    given: list[tuple[Wording, Note]]

    @property
    def notes(self) -> list[Note]:
        return [note for _own, note in self.given]

    @property
    def shown(self) -> list[str]:
        """Of typed answers, only those that the trainer has shown. Repeats are counted."""
        texts = Counter(own.text(note.text) for own, note in self.given if note.showing == "shown")
        return [joined(" ", text, f"(×{n})" * (n > 1)) for text, n in texts.most_common()]


def asked(workshops: Sequence[Wording]) -> list[Asked]:
    found: dict[object, Asked] = {}
    for own in workshops:
        for key, question in questions.every(own.state).items():
            same = key if key in ("takeaway", "commitment") else question[1:4]
            each = found.setdefault(same, Asked(key, question, own, []))
            each.given.extend((own, note) for note in questions.answers(own.state, key))
    return [
        each for each in found.values() if (each.given if each.question.counted else each.shown)
    ]


def cards(
    log: Log, details: Sequence[DetailCard], wording: Callable[[str], Wording] | None = None
) -> list[Block]:
    """Crops with their words, and their photos' credits. `wording` is by photo id."""
    made, credits = [], {}
    for each in details:
        stored, own = picture_of(log, each.photo_id), wording and wording(each.photo_id)
        jpeg = stored and stored.jpeg()
        text = own.detail(each.statement) if own else each.statement
        label = joined(" · ", own.category(each.category) if own else "", each.unplaced)
        image = crops.crop_jpeg(jpeg, each.box) if jpeg else None
        made.append(Card(image, text, each.tables, label, _("Critical") * each.critical))
        if own and stored and jpeg:
            credits[own.credit(stored.card.credit)] = True
    credit = joined("; ", *credits)
    return [Cards(made), *[Text(credit, "note")] * bool(credit)]


def section(finding: Finding, look: Look) -> Section:
    """With its chart as numbers, in the workshop's colour; a photo's stays a picture."""
    blocks: list[Block] = [Text(finding.text)]
    if series := series_of(finding):
        blocks.append(bars(series, look))
    elif finding.photo_id and (drawn := picture(finding, dpi=DPI)):
        blocks.append(content.Picture(drawn[0], WIDTH / finding._size[1], finding.title))
    return Section(finding.title, blocks)


def bars(series: Series, look: Look) -> Bars:
    def own(colour: str) -> str:
        return look.primary if colour == palette.PRIMARY else colour

    layers = [layer._replace(colour=own(layer.colour)) for layer in series.layers]
    return Bars(series._replace(layers=layers, colours=list(map(own, series.colours))))


def recoloured(own: Section, look: Look) -> Section:
    blocks = [bars(each.series, look) if isinstance(each, Bars) else each for each in own.blocks]
    return Section(own.heading, blocks)


def chapter(title: str, sections: Sequence[Section]) -> list[Section]:
    return [
        Section(each.heading, each.blocks, "" if number else title)
        for number, each in enumerate(sections)
    ]


def figures(changes: Sequence[change.Change], answered: Sequence[Asked]) -> list[Figure]:
    made = [each.figure for each in changes]
    for notes in (each.notes for each in answered[::-1] if each.key == "rating"):
        count = ngettext("{n} answer", "{n} answers", len(notes))
        what = _("out of {scale} for usefulness", scale=questions.SCALE)
        return [*made, (answers.average(notes), what, count)]
    return made


def first_page(
    who: str,
    missed: list[Block],
    improved: str,
    answered: Sequence[Asked],
    next_steps: Sequence[str],
) -> list[Section]:
    """The sponsor's six questions."""
    committed: list[Block] = [Text(_("No commitments were noted."))]
    for shown in (each.shown for each in answered if each.key == "commitment"):
        more = len(shown) - ON_FIRST_PAGE
        rest = ngettext("{n} more follows later.", "{n} more follow later.", more)
        committed = [Bullets(shown[:ON_FIRST_PAGE]), *[Text(rest, "note")] * (more > 0)]
    rated = [
        filled(
            _("“{question}” {result}", question="{question}", result="{result}"),
            question=each.asker.text(each.question.text),
            result=answers.in_words(each.question, each.notes),
        )
        for each in answered
        if each.key == "rating"
    ]
    return [
        Section(_("Who took part"), [Text(who)]),
        Section(_("What was missed"), missed),
        Section(_("Did they get better?"), [Text(improved)]),
        Section(_("What they will do"), committed),
        Section(_("How they rated it"), [*map(Text, rated or [_("They were not asked.")])]),
        Section(_("What to do next"), [Bullets(next_steps)]),
    ]


def most_missed(
    log: Log, details: Sequence[DetailCard], wording: Callable[[str], Wording], caveats: str
) -> list[Block]:
    if not details:
        return [Text(_("No detail is known to have been missed by most."))]
    top = sorted(details, key=lambda each: not each.critical)[:ON_FIRST_PAGE]
    top = [each._replace(unplaced="") for each in top]  # the caveats count them
    return [*cards(log, top, wording), *[Text(caveats, "note")] * bool(caveats)]


def suggested_steps(missed: Sequence[DetailCard], answered: Sequence[Asked], twice: bool) -> str:
    steps = [
        any(each.critical for each in missed)
        and _("Go over the critical details that were missed, where they matter at work."),
        _("Choose one routine check, and have two people look separately before they compare."),
        any(each.key == "commitment" for each in answered)
        and _("In two weeks, ask people how their commitment went."),
        not twice and _("Play again with a new photo, to see whether people notice more."),
    ]
    return "\n".join(step for step in steps if step)


def lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def answer_sections(answered: Sequence[Asked], look: Look) -> list[Section]:
    titles = {"takeaway": _("What the group took away"), "commitment": _("What the group will do")}
    made = []
    for each in answered:
        question, heading = (
            each.question,
            titles.get(each.key) or each.asker.text(each.question.text),
        )
        if question.counted:
            counts = answers.bars(question, each.notes)
            labelled = [bar._replace(label=each.asker.text(bar.label)) for bar in counts]
            series = charts.share_series(labelled, palette.PRIMARY, _("Share of the answers"))
            blocks: list[Block] = [Text(answers.in_words(question, each.notes)), bars(series, look)]
        elif question.form == "word":
            blocks = [Text(joined(" · ", *_words(each)))]
        elif each.key != "commitment" or each.shown[ON_FIRST_PAGE:]:
            blocks = [Bullets(each.shown)]
        else:
            continue
        made.append(Section(heading, blocks))
    return chapter(_("What the group answered"), made)


def _words(each: Asked) -> Iterator[str]:
    said: dict[str, list[Wording]] = defaultdict(list)
    for own, note in each.given:
        if note.showing == "shown":
            said[own.mask.text(note.text) if own is not each.asker else note.text].append(own)
    for word, count in cloud.joined(word for word, by in said.items() for _own in by):
        yield joined(" ", each.asker.text(word), f"(×{count})" * (count > 1))


def method(paragraphs: Sequence[Markup], *last: str, names: bool) -> Section:
    texts = (Markup(each).striptags() for page in paragraphs for each in page.split("</p>"))
    closing = sentences(
        _(
            "Each rate comes with its counts, and describes these people, not people in general. "
            "A difference or a change is stated only where chance would give it in under 5% of "
            "rooms."
        ),
        *last,
        _("These are games for starting a conversation, not an assessment of anyone."),
        not names and _("Players’ names have been left out, also from what was said and noted."),
    )
    return Section("", [Text(each, "note") for each in (*texts, closing) if each], _("Method"))


def prepared_for(client: str) -> str:
    return client and filled(_("Prepared for {client}", client="{client}"), client=client)


def people(state: State) -> int:
    """Neither a trainer who judges every table nor a name that was removed or merged counts."""
    seated = {player for game in state.games.values() for player in game.seats}
    return len({state.find(state.name(player)) for player in seated} - {state.trainer, None})


def dates(*states: State) -> str:
    starts = [game.sitting.at for state in states for game in state.games.values()]
    starts = starts or [state.created for state in states]
    return between(*(day(datetime.fromtimestamp(at)) for at in (min(starts), max(starts))))
