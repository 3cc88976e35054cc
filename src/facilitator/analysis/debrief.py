"""The debrief, as plain data for `views.slides`. It follows Thiagi's six phases."""

from collections.abc import Iterator
from typing import Any

from facilitator.analysis import marking, moments
from facilitator.analysis.anonymity import Mask
from facilitator.analysis.findings import bluffing, memory, party, photos
from facilitator.analysis.frames import log_with_photos
from facilitator.analysis.in_play import showable
from facilitator.analysis.rates import bluff_success, detection, recall_accuracy, statements
from facilitator.analysis.wording import (
    Bar,
    is_range,
    percent,
    rate_bar,
    records,
    sentences,
    share_bar,
)
from facilitator.workshop.ledger import Ledger

Slide = dict[str, Any]

PHASES = ("Feelings", "What happened", "What we learned", "Back at work", "What if", "What next")
FEELINGS, HAPPENED, LEARNED, AT_WORK, WHAT_IF, WHAT_NEXT = range(1, 7)
UNSETTLED = "A dashed bar could go either way. The review screen can settle it."
ON_PAPER = "Tables that kept score on paper are not counted yet."
ITEMS_A_SLIDE, CHARACTERS_A_SLIDE = 6, 600


def slides(ledger: Ledger, *, short: bool = False, names: bool = False) -> list[Slide]:
    """The whole debrief, or its three-minute version. A slide's `id` lasts as the deck changes."""
    with ledger.lock:
        deck = _Deck(ledger, names)
        made = list(deck.short() if short else deck.full())
    phases = sorted({slide["step"] for slide in made})
    shared = {"steps": len(phases), "simulated": ledger.state.simulated}
    return [slide | shared | {"step": phases.index(slide["step"]) + 1} for slide in made]


def _slide(phase: int, name: str, title: str, *lines: str, **more: Any) -> Slide:
    basics = {"id": name, "phase": PHASES[phase - 1], "step": phase, "title": title, "card": None}
    return basics | {"lines": [line for line in lines if line]} | more


def _bars(bars: list[Bar], *tones: str) -> dict[str, Any]:
    drawn = [
        {"label": bar.label, "text": bar.text, "value": bar.value, "upto": bar.upto, "tone": tone}
        for bar, tone in zip(bars, tones, strict=True)
        if bar.text != "none"
    ]
    unsettled = any(bar.upto is not None for bar in bars)
    return {"bars": drawn, "small_print": UNSETTLED if unsettled else ""}


def _pages(items: list[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    for item in items:
        last = pages[-1] if pages else []
        if 0 < len(last) < ITEMS_A_SLIDE and sum(map(len, [*last, item])) <= CHARACTERS_A_SLIDE:
            last.append(item)
        else:
            pages.append([item])
    return pages


class _Deck:
    def __init__(self, ledger: Ledger, names: bool) -> None:
        self.state, self.names, self.mask = ledger.state, names, Mask(ledger.state, names)
        self.log = self.mask.log(showable(log_with_photos(ledger), self.state))
        self.said = statements(self.log.turns)
        self.party_only = self.said.empty and not self.log.votes.empty
        self.cards = {card.photo_id: card for card in self.state.cards.values()}
        waiting = (game for game in self.state.games.values() if game.awaits_sheet)
        self.incomplete = {self.state.cards[c].photo_id for game in waiting for c in game.cards}

    def short(self) -> Iterator[Slide]:
        yield self.feelings()
        yield from [*self.moments(), *self.counts(), *self.agreement()][:1]
        yield from self.commitments()

    def full(self) -> Iterator[Slide]:
        yield self.feelings()
        if self.party_only:
            title, more = "How did it feel to be chosen, or not?", "Share only what you want to."
        else:
            title, more = (
                "When did your pulse go up?",
                "Speaking, bluffing, doubting or being doubted?",
            )
        yield _slide(FEELINGS, "pulse", title, more)
        yield _slide(
            HAPPENED,
            "story",
            "What happened at your table?",
            "Tell us one moment that you will remember.",
        )
        for part in (
            self.counts,
            self.photos,
            self.moments,
            self.check,
            self.agreement,
            self.winners,
        ):
            yield from part()
        yield from self.lessons()
        yield from self.notes(
            LEARNED,
            "takeaway",
            "Our takeaways",
            "What did you learn?",
            "Say it in one sentence that begins “I noticed…”.",
        )
        if self.party_only:
            at_work = (
                "Where do you say what you expect the others to say?",
                "Think of a meeting in the last month.",
            )
            what_if = (
                "What if you scored for a vote that nobody else cast?",
                "What if the votes were given aloud, one by one?",
            )
        else:
            at_work = (
                "Where do you accept a confident statement unchecked?",
                "What does it cost to say “Challenge!” in your team?",
            )
            what_if = (
                "What if a wrong challenge cost nothing?",
                "What if you could take notes, or pool what you saw?",
            )
        yield _slide(AT_WORK, "work", *at_work)
        yield _slide(WHAT_IF, "what-if", *what_if)
        yield from self.commitments()

    def feelings(self) -> Slide:
        return _slide(
            FEELINGS, "feelings", "How did that feel?", "One word each. The scores can wait."
        )

    def counts(self) -> Iterator[Slide]:
        if self.said.empty:
            return
        (recall,), (bluffs,) = (
            records(recall_accuracy(self.said)),
            records(bluff_success(self.said)),
        )
        bars = [
            rate_bar("Honest statements that were true", recall),
            rate_bar("Bluffs that got through", bluffs),
        ]
        lack = "" if bluffs["n"] or is_range(bluffs) else "No bluff is on record."
        ask = "Is that more or less than you expected?"
        yield _slide(
            HAPPENED, "counts", "What was said", lack, ask=ask, **_bars(bars, "true", "bluff")
        )
        heard = _bars(bluffing.challenge_bars(records(detection(self.said))[0]), "false", "true")
        if heard["bars"]:
            ask = "What did you go by when you decided to challenge, or not to?"
            yield _slide(HAPPENED, "challenges", "What was challenged", ask=ask, **heard)

    def photos(self) -> Iterator[Slide]:
        for photo_id in photos.photo_labels(self.log):
            photo = self.photo(photo_id)
            if not photo:
                continue
            tally, marks = marking.marked(self.log, photo_id)
            on_paper = photo_id in self.incomplete
            unproven = ("untagged", "unmentioned") if on_paper else ("untagged",)
            marks = [mark for mark in marks if mark.status not in unproven]
            untagged = marking.untagged_count(self.log, photo_id) if len(tally) else 0
            named = int((tally["mentioned"] > 0).sum())
            yield _slide(
                HAPPENED,
                f"photo-{photo_id}",
                f"{named} of {len(tally)} details came up" if named else "The photo again",
                marks=[mark._asdict() for mark in marks],
                legend=marking.legend_for({mark.status for mark in marks}),
                small_print=sentences(
                    untagged and marking.untagged_note(untagged), on_paper and ON_PAPER
                ),
                ask="What do you see now that you did not see then?",
                **photo,
            )

    def moments(self) -> Iterator[Slide]:
        for name, moment in {
            "mistake": moments.unnoticed_mistake(self.log, self.names),
            "bluff": moments.surviving_bluff(self.log, self.names),
            "by-all": moments.named_by_all(self.log, self.incomplete),
            "by-none": moments.named_by_none(self.log, self.incomplete),
        }.items():
            if moment:
                words = {
                    "quote": moment.quote,
                    "ask": moment.ask,
                    "small_print": moment.small_print,
                }
                box = moment.box and list(moment.box)
                yield _slide(
                    HAPPENED,
                    name,
                    moment.title,
                    moment.line,
                    box=box,
                    **words,
                    **self.photo(moment.photo_id),
                )

    def check(self) -> Iterator[Slide]:
        checks = self.log.memory_checks
        if not checks.empty:
            true, false = memory.memory_bars(checks)
            bars = [
                true._replace(label="Yes to true statements"),
                false._replace(label="Yes to false ones"),
            ]
            ask = "How sure were you? Did being sure go with being right?"
            yield _slide(
                HAPPENED,
                "check",
                "The memory check",
                memory.against_chance(checks),
                ask=ask,
                **_bars(bars, "true", "false"),
            )

    def agreement(self) -> Iterator[Slide]:
        for row in records(party.pairs(self.log.votes)):
            if row["pairs"]:
                bars = [
                    share_bar("Pairs of voters who agreed", row["agreeing"], row["pairs"]),
                    Bar("If everyone had voted at random", percent(row["chance"]), row["chance"]),
                ]
                line = "The game pays for guessing the majority. It says nothing of who anyone is."
                ask = "Did you vote for your own view, or for the one you expected?"
                yield _slide(
                    HAPPENED,
                    "agreement",
                    "How alike were your votes?",
                    line,
                    ask=ask,
                    **_bars(bars, "primary", "chance"),
                )

    def winners(self) -> Iterator[Slide]:
        played = {*self.said["game"], *self.log.votes["game"]}
        results = [
            f"Game {game.number}, table {game.table}: "
            + ", ".join(map(moments.isolated, self.state.winner_names(game)))
            for game in self.state.games.values()
            if self.names and game.winners and game.number in played
        ]
        note = "Luck and seat order count for a lot: a win is no measure of anyone."
        for number, items in enumerate(_pages(results), 1):
            yield _slide(
                HAPPENED, f"winners-{number}", "The winners", items=items, small_print=note
            )

    def lessons(self) -> Iterator[Slide]:
        verdict, _, reasons = bluffing.payoff(self.log).text.partition(". ")
        if verdict in bluffing.VERDICTS.values():
            ask = "What does your workplace pay for: being right, or sounding sure?"
            yield _slide(LEARNED, "payoff", verdict, reasons, ask=ask)

    def commitments(self) -> Iterator[Slide]:
        question = (
            "What will you do differently this week?",
            "One thing, small enough to start tomorrow.",
        )
        return self.notes(WHAT_NEXT, "commitment", "What we will do", *question)

    def notes(self, phase: int, kind: str, title: str, question: str, hint: str) -> Iterator[Slide]:
        """The question; once it has answers, those, on as many slides as they need."""
        texts = [self.mask.text(n.text) for n in self.state.notes.values() if n.kind == kind]
        if not texts:
            yield _slide(phase, f"{kind}-1", question, hint, collects=kind)
        for number, items in enumerate(_pages(texts), 1):
            yield _slide(phase, f"{kind}-{number}", title, items=items, ask=question, collects=kind)

    def photo(self, photo_id: str | None) -> dict[str, Any]:
        card = self.cards.get(photo_id or "")
        if card is None or not card.width:
            return {}
        return {
            "card": card.id,
            "aspect": card.width / card.height,
            "credit": self.mask.credit(card.credit),
        }
