"""Copying a paper table's ticks or votes into its game, line by line."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from facilitator.console.paper.draft import Draft, Line, Ticks, Votes
from facilitator.console.paper.preview import standings
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.documents.importing import Plan
from facilitator.documents.numbering import SEAT_LETTERS
from facilitator.errors import RuleError
from facilitator.phrases import listed
from facilitator.rules.bluff import lap
from facilitator.rules.common import starting_after
from facilitator.views import public, words
from facilitator.workshop import sheets
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.records import BluffGame, PartyGame

if TYPE_CHECKING:
    from facilitator.console.app import Console


class Titles(NamedTuple):
    new: str
    mend: str
    missed: str
    insert: str


LINE = Titles("Line {}", "Correct line {}", "Missed line {}", "Insert a line before it")
ROUND = Titles("Round {}", "Correct round {}", "Missed round {}", "Insert a round before it")


class TicksScreen(Screen):
    def __init__(self, console: "Console", game_number: int) -> None:
        super().__init__(console)
        self.draft = Draft(self.ledger, game_number, console.home.photos)
        self.editing: int | None = None  # the place of an earlier line
        self.inserting = False  # a new line goes in at that place, and the earlier one stays
        self.form: Line | None = None  # the line that is being copied, once it has been touched
        self._scored: tuple[object, Plan | None, str] = None, None, ""

    def draw(self) -> ui.Node:
        game = self.draft.game
        if not sheets.from_paper(self.state, game):
            return ui.card(
                ui.title(f"Table {game.table} keeps its score in the console"),
                ui.button("Back", self.console.back, key="escape"),
                css="fc-grow fc-centre",
            )
        lines = self.draft.lines()
        if self.editing is not None and self.editing >= len(lines):
            self.edit("")
        place = len(lines) if self.editing is None else self.editing
        if isinstance(game, BluffGame):
            line = self.form if isinstance(self.form, Ticks) else _next_ticks(game, lines[:place])
            titles, form = LINE, self.ticks_form(game, line, lines)
        else:
            blank = Votes("", [None] * len(game.rules.seats))
            votes = self.form if isinstance(self.form, Votes) else blank
            titles, form = ROUND, self.votes_form(game, votes, lines)
        mending = self.editing is not None and not self.inserting
        title = titles.missed if self.inserting else titles.mend if mending else titles.new
        return ui.row(
            ui.card(
                ui.text(f"Table {game.table} · {words.TITLES[game.kind]}", "fc-label"),
                ui.row(
                    ui.title(title.format(place + 1), "fc-grow"),
                    ui.button(titles.insert, self.insert) if mending else None,
                    ui.button("Remove it", partial(self.put, lines, None), move=True)
                    if mending
                    else None,
                    ui.button("Leave it", partial(self.edit, ""), "fc-quiet")
                    if self.editing is not None
                    else None,
                    css="fc-line-title",
                ),
                *form,
                css="fc-ticks fc-grow",
            ),
            self.copied(lines),
            css="fc-split",
        )

    def ticks_form(self, game: BluffGame, line: Ticks, lines: list[Line]) -> list[ui.Node]:
        state = self.state
        speakers = {
            player: f"{letter} {state.name(player)}"
            for letter, player in zip(SEAT_LETTERS, _speakers(game), strict=False)
        }
        others = {player: name for player, name in speakers.items() if player != line.speaker}

        def choose_speaker(player: int) -> None:
            challenger = None if line.challenger == player else line.challenger
            self.form = line._replace(speaker=player, challenger=challenger)

        def choose_detail(value: str) -> None:
            card, detail = value.split(":")
            again = (int(card), detail) == (line.card, line.detail)
            self.form = line._replace(card=int(card), detail="" if again else detail)

        def choose_challenger(player: int) -> None:
            self.form = line._replace(challenger=player or None)

        def choose_intent(bluff: bool | None) -> None:
            self.form = line._replace(bluff=bluff)

        def ruling(label: str, truth: bool | None, css: str, key: str) -> ui.Node:
            put = partial(self.put, lines, line._replace(truth=truth, outcome=""))
            unruled = truth is None and line.challenger is not None
            return ui.button(label, put, f"{css} fc-big", key=key, disabled=unruled, move=True)

        def no_statement(label: str, outcome: str, key: str) -> ui.Node:
            put = partial(self.put, lines, Ticks(line.speaker, outcome=outcome, turn=line.turn))
            return ui.button(label, put, key=key, move=True)

        cards = [state.cards[card] for card in game.cards]
        keys = [(c.id, self.draft.label(c.photo_id, c.name), self.draft.key(c.id)) for c in cards]
        intents = {None: "Empty", True: "Ticked", False: "H for honest"}
        return [
            ui.column(
                _field("Speaker", ui.choices(speakers, line.speaker, choose_speaker)),
                _field(
                    "Detail",
                    ui.html(
                        render("paper/templates/details.html", keys=keys, line=line),
                        "fc-detail-pad",
                        choose_detail,
                    ),
                ),
                _field(
                    "Challenger",
                    ui.choices({0: "Nobody", **others}, line.challenger or 0, choose_challenger),
                ),
                _field("Bluff", ui.choices(intents, line.bluff, choose_intent)),
                css="fc-line-form fc-grow fc-scroll",
            ),
            ui.text("Last, tap what the judge ticked. That finishes the line.", "fc-muted"),
            ui.row(
                ruling("True", True, "fc-true fc-grow", "t"),
                ruling("False", False, "fc-false fc-grow", "f"),
                ruling("Neither", None, "", "n"),
                no_statement("Pass", "passed", "p"),
                no_statement("Struck out", "void", "s"),
                css="fc-line-rulings",
            ),
        ]

    def votes_form(self, game: PartyGame, line: Votes, lines: list[Line]) -> list[ui.Node]:
        def choose_vote(value: str) -> None:
            seat, player = map(int, value.split(":"))
            votes = list(line.votes)
            votes[seat] = None if votes[seat] == player else player
            self.form = line._replace(votes=votes)

        def choose_photo(photo_id: str) -> None:
            self.form = line._replace(photo_id=photo_id)

        photos = {id_: self.draft.label(id_, name) for id_, name in self.draft.pictures().items()}
        players = [(p, self.state.name(p), public.pawn(game, p)) for p in game.rules.seats]
        grid = render("paper/templates/votes.html", players=players, votes=line.votes)
        return [
            ui.select(
                "Photo card", {"": "Not written down", **photos}, line.photo_id, choose_photo
            ),
            ui.html(grid, "fc-vote-grid fc-grow fc-scroll", choose_vote),
            ui.button(
                "Finish this round",
                partial(self.put, lines, line),
                "fc-primary fc-big",
                key="enter",
                disabled=not any(line.votes),
                move=True,
            ),
        ]

    def copied(self, lines: list[Line]) -> ui.Node:
        if self._scored[0] != (self.state.seq, lines):
            try:
                self._scored = (self.state.seq, lines), self.draft.plan(lines), ""
            except RuleError as error:  # the lines must stay in reach, to be mended
                self._scored = (self.state.seq, lines), None, str(error)
        _, plan, warning = self._scored
        entry = plan.steps[0].entry if plan else None
        saved = plan is not None and not plan.entries
        finished = bool(entry and entry.ending and entry.ending.status == "finished")
        if plan is None or saved:
            advice = "These lines are saved. Tap one to correct it." if saved else ""
        elif finished:
            advice = "The game is over. Later lines count in the rates, but earn nothing."
        else:
            advice = "Nobody has won yet. Saved now, the game counts as cut short."
        if entry and entry.dropped and not saved:
            turns = f"turn{'s' if entry.dropped[1:] else ''} {listed(entry.dropped)}"
            warning = f"Saving drops what you changed under Review in {turns}."
        scores = standings(entry, plan) if entry and plan else []
        listing = render(
            "paper/templates/lines.html",
            entry=entry,
            lines=lines,
            editing=None if self.inserting else self.editing,
            name=self.state.name,
        )
        return ui.card(
            ui.html(render("paper/templates/standings.html", standings=scores), "fc-so-far"),
            ui.html(listing, "fc-copied fc-grow fc-scroll", self.edit),
            ui.text(warning, "fc-dropped fc-warning fc-small") if warning else None,
            ui.text(advice, "fc-advice fc-small fc-muted"),
            ui.row(
                ui.button("Back", self.console.back, key="escape"),
                ui.button(
                    "Save the game",
                    self.save,
                    f"fc-big fc-grow {'fc-primary' if finished else ''}",
                    disabled=plan is None or saved,
                    move=True,
                ),
            ),
            css="fc-side",
        )

    def edit(self, place: str) -> None:
        lines = self.draft.lines()
        self.editing = int(place) if place and int(place) < len(lines) else None
        self.form = None if self.editing is None else lines[self.editing]
        self.inserting = False

    def insert(self) -> None:
        self.inserting, self.form = True, None

    def put(self, seen: list[Line], line: Line | None) -> None:
        """Add the line, or put it in place of the one being corrected. None removes that one."""
        with self.ledger.transaction():
            if self.draft.lines() != seen:
                raise StaleMove(
                    "The lines have changed in the meantime, so that one was not added."
                )
            place = len(seen) if self.editing is None else self.editing
            rest = seen[place:] if self.inserting else seen[place + 1 :]
            self.draft.store([*seen[:place], *filter(None, [line]), *rest], line)
        self.edit("")

    def save(self) -> None:
        self.draft.enter()
        self.console.back()
        self.console.notify(f"Table {self.draft.game.table}’s game is saved, with its scores.")


def _speakers(game: BluffGame) -> tuple[int, ...]:
    return lap(game.opening.seats, game.opening.judge)


def _next_ticks(game: BluffGame, lines: list[Line]) -> Ticks:
    speakers, last = _speakers(game), lines[-1] if lines else None
    if not isinstance(last, Ticks):
        return Ticks(speakers[0])
    return Ticks(
        last.speaker if last.outcome == "void" else starting_after(speakers, last.speaker)[0]
    )


def _field(label: str, control: ui.Node) -> ui.Node:
    return ui.row(ui.text(label, "fc-label"), control, css=f"fc-line-{label.lower()} fc-line-field")
