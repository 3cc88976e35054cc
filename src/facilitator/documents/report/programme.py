"""The report on several workshops of one client. It names nobody."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from facilitator.analysis import change, cohorts, mentions
from facilitator.analysis.anonymity import Word
from facilitator.analysis.groups import distinct
from facilitator.analysis.loading import load
from facilitator.analysis.missed import FEW_TURNS
from facilitator.analysis.wording import k_of_n, rate_bar, sentences
from facilitator.decks.model import Credit
from facilitator.documents.formats import web
from facilitator.documents.formats.content import Document, Figures, Section, Table, Text
from facilitator.documents.report import pages
from facilitator.documents.report.choosing import Cohort, belongs_to
from facilitator.documents.report.part import ReportPart
from facilitator.documents.report.wording import Wording
from facilitator.language import _, ngettext
from facilitator.phrases import listed
from facilitator.workshop import look
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger

BACKDROP = 0.4  # of the photo's width


class _Shared(Wording):
    """For words that several workshops have in common: a name from any of them is hidden."""

    def __init__(self, each: Sequence[Wording]) -> None:
        self._each = each

    def text(self, text: str) -> str:
        return reduce(lambda words, own: own.text(words), self._each, text)

    def detail(self, statement: str) -> str:
        return reduce(lambda words, own: own.detail(words), self._each, statement)

    def credit(self, credit: Credit) -> str:
        masked = {own.credit(credit) for own in self._each} - {credit.line}
        # Where they differ, each has left another workshop's name in.
        return self.text(min(masked)) if len(masked) > 1 else min(masked, default=credit.line)


class Programme:
    steps_key = "programme_next"

    def __init__(self, workshops: Sequence[Cohort], own: Cohort | None = None) -> None:
        """`own` gives the look and the next steps; without it, the latest that has them."""
        self.workshops, self.client = workshops, ""
        self._sources = [*([own] if own else []), *reversed(workshops)]
        self.look = next(filter(any, map(_look, self._sources)), look.Look())
        self._wordings = [Wording(each.state, names=False) for each in workshops]
        self._everyone = _Shared(self._wordings)
        self._log = log = load([each.path for each in workshops])
        rows = mentions.mentions(log, every_game=True)
        self._table = mentions.ranked(rows)
        self._missed = _telling_first(mentions.most_missed(self._table))
        self._caveats = mentions.caveats(log, set(rows["photo_id"]), every_game=True)
        self._changes, self._change = change.changes(log), change.change(log)
        self._answered = pages.asked(self._wordings)
        self._labels = distinct({w.state.uuid: w.text(w.state.title) for w in self._wordings})
        self._compared = list(cohorts.side_by_side(log, self._labels))
        self.suggested_steps = pages.suggested_steps(
            self._missed, self._answered, bool(self._changes)
        )

    @property
    def words(self) -> dict[str, Word]:
        return {key: word for own in self._wordings for key, word in own.mask.words.items()}

    def caption(self, key: str) -> str:
        return next(filter(None, (each.state.captions.get(key) for each in self._sources)), "")

    def html(self, preview: bool = False) -> str:
        return web.page(self.document())

    def document(self) -> Document:
        states, everyone = [each.state for each in self.workshops], self._everyone
        people, count = sum(map(pages.people, states)), len(states)
        kinds = {game.kind for state in states for game in state.games.values() if game.moves}
        one = len({belongs_to(state, "programme") for state in states}) == 1
        title = everyone.text(self.caption("programme") * one) or _("The programme")
        who = ngettext(
            "{n} person took part, in {cohorts} cohorts.",
            "{n} people took part, in {cohorts} cohorts.",
            people,
            cohorts=count,
        )
        titles = [_(kind.title) for name, kind in KINDS.items() if name in kinds]
        who = sentences(who, titles and _("They played {games}.", games=listed(titles)))
        took_part = ngettext("person took part", "people took part", people)
        figures = [(str(people), took_part, ngettext("{n} cohort", "{n} cohorts", count))]
        steps = [*map(everyone.text, pages.lines(self.caption(self.steps_key)))]
        missed = pages.most_missed(self._log, self._missed, self._players_of, self._caveats)
        compared = [self._overview(), *(pages.section(each, self.look) for each in self._compared)]
        methods = [p.method(self._log) for p in ReportPart.of_all() if p.kind.name in kinds]
        twice = _("Someone who came to two cohorts counts in both.")
        return Document(
            _("Programme report"),
            title,
            _("{title}: programme report", title=title),
            pages.dates(*states),
            pages.prepared_for(everyone.text(self.client or self.caption("client"))),
            _(pages.SIMULATED) * states[0].simulated,
            self.look,
            True,
            Figures(figures + pages.figures(self._changes, self._answered)),
            pages.first_page(
                who,
                missed,
                self._change.text,
                self._answered,
                steps or pages.lines(self.suggested_steps),
            ),
            [
                *pages.chapter(_("Each cohort beside the whole"), compared),
                *pages.chapter(
                    _("Did they get better?"),
                    [pages.section(self._change, self.look), self._by_cohort()]
                    * bool(self._changes),
                ),
                *self._all_missed(),
                *pages.answer_sections(self._answered, self.look),
                pages.method(methods, twice, names=False),
            ],
        )

    def _players_of(self, photo_id: str) -> Wording:
        return _Shared(
            [
                w
                for w in self._wordings
                if any(c.photo_id == photo_id for c in w.state.cards.values())
            ]
        )

    def _overview(self) -> Section:
        games = self._log.games[self._log.games["moves"] > 0]
        tables = games.groupby("workshop")["table"].nunique()
        rows = [
            (self._labels[s.uuid], pages.dates(s), str(pages.people(s)), str(tables.get(s.uuid, 0)))
            for s in (each.state for each in self.workshops)
        ]
        whole = _("All cohorts"), "", str(sum(int(row[2]) for row in rows)), str(tables.sum())
        head = _("Cohort"), _("Date"), _("People"), _("Tables")
        return Section(_("Who took part"), [Table(head, [*rows, whole])])

    def _by_cohort(self) -> Section:
        """Counts alone: with a verdict for each, chance would give some cohort one."""
        rows = [
            (label, each.title, *(rate_bar("", rate).text for rate in rates[workshop]))
            for each in self._changes
            for rates in [each.by_workshop]
            for workshop, label in self._labels.items()
            if workshop in rates
        ]
        head = _("Cohort"), _("Game"), _("Their first game"), _("Their later games")
        note = _("One cohort is too small for a verdict of its own, so these are counts.")
        return Section(_("Cohort by cohort"), [Text(note), Table(head, rows)])

    def _all_missed(self) -> list[Section]:
        cards = self._missed
        shown = cards[: max(pages.CROPS, sum(card.critical for card in cards))]
        if not shown:
            return []
        count = _(
            "Shown here: {count} that most tables missed.", count=k_of_n(len(shown), len(cards))
        )
        blocks = [
            Text(sentences(mentions.in_words(self._table), len(shown) < len(cards) and count)),
            *pages.cards(self._log, shown, self._players_of),
            Text(sentences(self._caveats, _(FEW_TURNS)), "note"),
        ]
        return [Section("", blocks, _("What most tables missed"))]


def _telling_first(cards: list[mentions.DetailCard]) -> list[mentions.DetailCard]:
    """Of those missed equally often, a thing makes a better picture than the whole backdrop."""
    ties = groupby(cards, lambda card: (card.critical, card.tables))
    return [
        card
        for _count, tied in ties
        for card in sorted(tied, key=lambda each: not each.box or each.box[2] > BACKDROP)
    ]


def _look(workshop: Cohort) -> look.Look:
    with Ledger(workshop.path) as ledger:
        return look.of(ledger)
