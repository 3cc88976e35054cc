"""A sheet's cells -> games as they were written down. Whatever makes no sense is noted."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from facilitator.decks.model import MAX_STATEMENT
from facilitator.documents.importing import cells
from facilitator.documents.importing.cells import plain_number
from facilitator.documents.importing.columns import split_list
from facilitator.documents.importing.marks import settle_marks
from facilitator.documents.importing.notes import Page, quoted
from facilitator.documents.importing.roster import Roster, TooManyPlayers
from facilitator.documents.importing.written import Ballot, Line, Written
from facilitator.errors import InputError, RuleError
from facilitator.rules import bluff
from facilitator.tabular import Mark, Row, fill_down, fraction, mark, yes_no
from facilitator.workshop.naming import MAX_PLAYERS, clean_text

T = TypeVar("T")

_MOVE_COLUMNS = {
    "bluff": ("speaker", "statement", "detail", "challenger", "true", "bluff", "outcome"),
    "party": ("voter", "vote"),
}
_NOBODY = {"no", "n", "none", "nobody", "no one", "no-one", "n/a", "na", "false", "0", "abstain"}
_NOBODY |= {"abstained", "abstains", "niemand", "keiner", "keine", "nein", "enthaltung", "non"}
_NOBODY |= {"personne", "aucun", "abstention", "nadie", "ninguno", "abstención", "geen", "nee"}
_NOBODY |= {"nessuno", "astenuto", "ninguém", "nenhum", "não", "nikt", "brak", "nie", "ingen"}
_NOBODY |= {"nej", "nei", "ei", "ei kukaan", "falsch", "faux", "falso", "onwaar", "☐"}
_NO_NUMBER = {*cells.DASHES, "?", "n/a", "na", "nan", "inf", "infinity", "null", "none"}
_MAY_BE_NOBODY = ("challenger", "vote")
_CHALLENGED = ("caught", "vindicated")
_TICKS = {"x", "yes", "y", "true", "ja", "oui", "sí", "tak", "wahr", "vrai", "?", '"', "”", "〃"}
_DRAWN = (Mark.TICK, Mark.X, Mark.CROSS)


def check_limits(page: Page, roster: Roster) -> None:
    """A quick look at names and statements, so that a huge sheet is not first read to its end."""
    checks: dict[str, Callable[[str], object]] = {"statement": clean_text}
    checks |= dict.fromkeys(("judge", "speaker", "voter"), roster.typed)
    for column in checks.keys() & page.table.headings.keys():
        for text, row in {row[column]: row for row in reversed(page.table.rows)}.items():
            if text and (column != "statement" or len(text) > MAX_STATEMENT):
                _checked(page, row, column, checks[column])
    if len(roster.state.players) + len(roster.newcomers) > MAX_PLAYERS:
        raise TooManyPlayers


def read_games(kind: str, page: Page, roster: Roster) -> list[Written]:
    groups: dict[tuple[str, str, str], list[Row]] = {}
    for row in _filled(kind, page):
        groups.setdefault((row["workshop"], row["table"], row["game"] or "1"), []).append(row)
    for (origin, _, _), rows in groups.items():
        # Ahead of the other cells, so that a challenger called Nobody is known to be a player.
        for name in dict.fromkeys(row[c] for row in rows for c in ("judge", "speaker", "voter")):
            with suppress(RuleError):
                (roster.player if origin else roster.typed)(name)
    if kind == "bluff":
        settle_marks(page, list(groups.values()))
    games = []
    for (origin, _, label), rows in groups.items():
        reader = _Reader(Written(kind, page, rows, label, origin), roster)
        moves = [row for row in rows if any(row[column] for column in _MOVE_COLUMNS[kind])]
        if not moves:
            page.warn(rows[0], "", f"game {label[:20]} has no moves, so it is left out.")
            continue
        if label.startswith("#") or label in _NO_NUMBER:
            page.refuse(rows[0], "game", f"{quoted(label)} is not a game’s number.")
        reader.read_settings()
        if kind == "bluff":
            reader.read_turns(moves)
        else:
            reader.read_votes(moves)
        games.append(reader.game)
    return games


def _filled(kind: str, page: Page) -> list[Row]:
    rows = []
    for row in page.table.rows:
        if row.ragged:
            advice = "Put quotation marks round text that has a comma in it."
            page.refuse(row, "", f"there are more cells than headings. {advice}")
            continue
        for column in ("game", "table", "round"):
            row.cells[column] = plain_number(row[column])
        rows.append(row)
    rows = fill_down(rows, ["workshop", "table", "game"])
    game = ["workshop", "table", "game"]
    if kind == "party":
        rows = fill_down(rows, ["round"], restart_on=game)
        return fill_down(rows, ["photo"], restart_on=[*game, "round"])
    # In an export, an empty photo means that it could have been either of two.
    exported = "photos" in page.table.headings
    return fill_down(rows, ["judge"] if exported else ["photo", "judge"], restart_on=game)


def _checked(page: Page, row: Row, column: str, read: Callable[[str], T]) -> T | None:
    try:
        return read(row[column])
    except (InputError, RuleError) as error:
        problem = str(error).rstrip(".")
        page.refuse(row, column, f"{problem[0].lower()}{problem[1:]}.")
        return None


class _Reader:
    def __init__(self, game: Written, roster: Roster) -> None:
        self.game, self.roster, self.page = game, roster, game.page

    def cell(self, row: Row, column: str, read: Callable[[str], T]) -> T | None:
        return _checked(self.page, row, column, read) if row[column] else None

    def person(self, row: Row, column: str) -> int | None:
        player = self.cell(row, column, self._player if column in _MAY_BE_NOBODY else self._someone)
        if player is not None:
            self.game.named.setdefault(player, (row, column))
        return player

    def _someone(self, text: str) -> int:
        if not self.game.origin and text in (*cells.DASHES, '"', "”", "〃", "?"):
            raise InputError(f"{quoted(text)} is not a name")
        return self.roster.player(text)

    def _player(self, text: str) -> int | None:
        if self.game.origin:  # an export holds nothing but names here
            return self.roster.player(text)
        if text in cells.DASHES:
            return None
        if not self.roster.knows(text):
            if text.casefold() in _NOBODY and text not in ("None", "NA"):  # those two are names
                return None
            if text.casefold() in _TICKS or (not text.isalnum() and mark(text) in _DRAWN):
                raise InputError(f"write the player’s name, not {quoted(text)}")
        return self.roster.typed(text)

    def setting(self, column: str, read: Callable[[str], T]) -> T | None:
        """A value for the whole game, on any of its rows."""
        found: T | None = None
        first = self.game.first
        if column not in self.page.table.headings:
            return None
        for row in {row[column]: row for row in reversed(self.game.rows)}.values():
            value = self.cell(row, column, read)
            if found is None:
                found, first = value, row
            elif value is not None and value != found:
                early, late = sorted((first, row), key=lambda each: each.number)
                self.page.refuse(late, column, f"it differs from row {early.number} of this game.")
        return found

    def read_settings(self) -> None:
        game = self.game
        game.table = self.setting("table", cells.whole)
        game.simulated = bool(self.setting("simulated", yes_no))
        game.status = self.setting("status", str.casefold) if game.origin else None
        game.seats = self.setting("seats", self._seats) or []
        for player in game.seats:
            game.named.setdefault(player, (game.first, "seats"))
        if game.kind == "bluff":
            game.target = self.setting("target", cells.whole)
            game.turns_each = self.setting("turns_each", cells.whole)
            game.judge = self.person(game.first, "first_judge")
        else:
            game.track = self.setting("track", cells.whole)
            game.ties = self.setting("ties", cells.ties)

    def _seats(self, text: str) -> list[int]:
        seats = [self.roster.player(name) for name in split_list(text, ";" if ";" in text else ",")]
        if len(set(seats)) < len(seats):
            raise InputError("one person cannot have two seats")
        return seats

    def read_turns(self, rows: list[Row]) -> None:
        game = self.game
        turns = [plain_number(row["turn"]) for row in rows]
        numbered = all(turn.isdecimal() and len(turn) < 10 for turn in turns)
        if numbered and len(set(turns)) == len(turns):
            rows = sorted(rows, key=lambda row: int(plain_number(row["turn"])))
        judges: list[int] = [game.judge] if game.judge else []
        if not judges and (named := next((row for row in rows if row["judge"]), None)):
            game.judge = self.person(named, "judge")
            judges = [game.judge] if game.judge else []
        stranger = None
        for row in rows:
            judge = self.person(row, "judge") or game.judge
            if judge and judges and judge != judges[-1]:
                if game.origin and judge not in judges:  # the console handed the photo over
                    judges.append(judge)
                elif judge != stranger:
                    stranger = judge
                    self.page.refuse(
                        row,
                        "judge",
                        f"{self.roster.name(judges[-1])} judges this game. If a new game starts "
                        "here, give it its own number in the game column.",
                    )
            ruling = self._ruling(row, judges if judge in judges else [judge])
            text = self.cell(row, "statement", clean_text)
            declared = bool(self.cell(row, "declared_before", yes_no))
            if ruling:
                game.lines.append(Line(row, ruling, judge, text or None, declared, self._spot(row)))
        self._check_silent_challengers()

    def _ruling(self, row: Row, judges: Sequence[int | None]) -> bluff.Ruling | None:
        refuse, known = self.page.refuse, len(self.page.notes.problems)
        truth, meant = self.cell(row, "true", yes_no), self.cell(row, "bluff", cells.meant_as_bluff)
        outcome = self.cell(row, "outcome", cells.outcome)
        readable = len(self.page.notes.problems) == known
        speaker, challenger = self.person(row, "speaker"), self.person(row, "challenger")
        if not row["speaker"]:
            refuse(row, "speaker", "it is empty. Who spoke?")
        for column, player, verb in (
            ("speaker", speaker, "speaks"),
            ("challenger", challenger, "challenges"),
        ):
            if player and player in judges:
                name = self.roster.name(player)
                refuse(row, column, f"{name} is the judge, and the judge never {verb}.")
        if challenger and challenger == speaker:
            refuse(row, "challenger", "a speaker cannot challenge their own statement.")
        if speaker is None or not readable:
            return None
        if outcome == "void":  # whatever was ticked before it was struck out
            return bluff.Ruling(speaker, outcome)
        if outcome == "passed":
            if challenger or truth or meant:
                refuse(row, "outcome", "a pass has no challenger and is neither true nor a bluff.")
            return bluff.Ruling(speaker, outcome)
        if outcome and self.game.origin and (outcome in _CHALLENGED) == bool(challenger):
            # A correction in review changes the truth or the intent, and never the points.
            intent: bluff.Intent | None = None if meant is None else "bluff" if meant else "honest"
            points = bluff.POINTS[outcome]
            unruled = challenger and truth is None
            if unruled or bluff.score(speaker, challenger, truth, meant).outcome != outcome:
                text = f"the points follow “{outcome}”, as ruled in play. Empty it to score afresh."
                self.page.warn(row, "outcome", text)
            return bluff.Ruling(speaker, outcome, truth, intent, challenger, *points)
        if challenger and truth is None:
            refuse(row, "true", "a challenge needs a ruling. Write yes or no.")
            return None
        ruling = bluff.score(speaker, challenger, truth, meant)
        if outcome not in (None, ruling.outcome):
            refuse(
                row,
                "outcome",
                f"by the rules this row is “{ruling.outcome}”, not “{outcome}”. "
                "Correct the row, or leave the outcome empty.",
            )
        return ruling

    def _spot(self, row: Row) -> tuple[float | None, float | None]:
        if not self.game.origin:
            return None, None
        x, y = self.cell(row, "x", fraction), self.cell(row, "y", fraction)
        return (None, None) if x is None or y is None else (x, y)

    def _check_silent_challengers(self) -> None:
        """A column full of "None" is more likely nobody than a player who never speaks."""
        rulings = [line.ruling for line in self.game.lines]
        speakers = {ruling.speaker for ruling in rulings}.union(self.game.seats)
        for player, times in Counter(ruling.challenger for ruling in rulings).items():
            if player and player < 0 and player not in speakers and times > 2:
                row, column = self.game.named[player]
                if row[column] in ("None", "NA"):
                    advice = "If nobody challenged, leave the cell empty."
                    self.page.refuse(row, column, f"{quoted(row[column])} never speaks. {advice}")

    def read_votes(self, rows: list[Row]) -> None:
        cast: dict[tuple[int, int], Row] = {}
        voters = [self.person(row, "voter") for row in rows]
        for row, voter in zip(rows, voters, strict=True):
            round_, vote = self.cell(row, "round", cells.whole), self.person(row, "vote")
            for column in ("round", "voter"):
                if not row[column]:
                    self.page.refuse(row, column, "it is empty.")
            if round_ is None or voter is None:
                continue
            if (earlier := cast.setdefault((round_, voter), row)) is not row:
                self.page.refuse(
                    row,
                    "voter",
                    f"{self.roster.name(voter)} has already voted in round {round_}, "
                    f"in row {earlier.number}.",
                )
            else:
                self.game.ballots.append(Ballot(row, round_, voter, vote))
        self.game.ballots.sort(key=lambda ballot: ballot.round)
