"""Who has which part at one moment. Both what is shown and what is allowed follow from this."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from facilitator.workshop import memory_check
from facilitator.workshop.access import Seat
from facilitator.workshop.records import BluffGame, Check, Game, PartyGame
from facilitator.workshop.roles import public
from facilitator.workshop.state import State


class Scene:
    """Made afresh after every change, so whatever it works out can be kept."""

    def __init__(self, state: State, taken: Iterable[Seat], now: float) -> None:
        self.state, self.now = state, now
        self.taken = frozenset(taken)
        self.sitting = state.sitting
        self.games = state.games_of(self.sitting) if self.sitting else []

    @cached_property
    def tables(self) -> dict[int, public.Table]:
        """What anyone may see, by game."""
        return {game.number: public.table(self.state, game, self.now) for game in self.games}

    @cached_property
    def clock(self) -> public.Clock | None:
        return public.clock(self.sitting) if self.sitting else None

    @cached_property
    def check(self) -> Check | None:
        return memory_check.running(self.state, self.sitting) if self.sitting else None

    @cached_property
    def respondents(self) -> frozenset[int]:
        return frozenset(memory_check.respondents(self.state, self.check) if self.check else ())

    @cached_property
    def settled(self) -> bool:
        """The room has gone on to the memory check or the reveal: only the trainer turns back."""
        if self.sitting is None or not self.state.all_over(self.sitting):
            return False
        return self.sitting.revealed or bool(self.state.checks_of(self.sitting))

    @cached_property
    def same_photos(self) -> bool:
        return len({frozenset(game.cards) for game in self.games}) == 1

    def game_of(self, seat: Seat) -> Game | None:
        return self._games_by_seat.get(seat)

    def judged_by(self, seat: Seat) -> list[BluffGame]:
        return self._games_by_judge.get(seat, [])

    def leads(self, seat: Seat, game: PartyGame) -> bool:
        """Whether this phone picks the side and shows the votes: the drawer's, or the table's."""
        leaders = Seat("player", game.rules.drawer), Seat("table", game.table)
        return game.mode != "paper" and seat in leaders

    def votes_for(self, seat: Seat, game: PartyGame) -> tuple[int, ...]:
        """Whose vote this phone may cast. A table's phone goes round those who have none."""
        if game.mode == "paper" or self.game_of(seat) is not game:
            return ()
        if seat.kind == "player":
            return (seat.number,) if seat.number in game.rules.voters else ()
        return tuple(p for p in game.rules.voters if Seat("player", p) not in self.taken)

    def may_share(self, seat: Seat) -> bool:
        """Whether a judge may turn their own phone into the table's, to hand it on."""
        games = self.judged_by(seat)
        if seat.kind != "player" or len(games) != 1:
            return False
        return games[0].mode == "judge" and Seat("table", games[0].table) not in self.taken

    def may_leave(self, seat: Seat) -> bool:
        """Not in mid-game, when the same phone could come back as the judge."""
        game = self.game_of(seat)
        return not (isinstance(game, BluffGame) and game.phase(self.now) in ("study", "play"))

    @cached_property
    def _games_by_seat(self) -> dict[Seat, Game]:
        found: dict[Seat, Game] = {}
        for game in self.games:
            found[Seat("table", game.table)] = game
            away = game.rules.away
            playing = [player for player in game.rules.seats if player not in away]
            if isinstance(game, BluffGame):
                playing.append(game.judge)  # one who took over no longer counts as a speaker
            for player in playing:
                if self.state.players[player].present:
                    found.setdefault(Seat("player", player), game)
        return found

    @cached_property
    def _games_by_judge(self) -> dict[Seat, list[BluffGame]]:
        """Each game's photo and key go to one phone at most."""
        games = [game for game in self.games if isinstance(game, BluffGame)]
        tables_judged = Counter(game.judge for game in games)
        found: dict[Seat, list[BluffGame]] = {}
        for game in games:
            if not self.state.players[game.judge].present:
                continue
            own, shared = Seat("player", game.judge), Seat("table", game.table)
            if tables_judged[game.judge] > 1:  # so the judge is not there to hold a table's phone
                order = [own]
            else:
                order = [own, shared] if game.mode == "phones" else [shared, own]
            if seat := next((seat for seat in order if seat in self.taken), None):
                found.setdefault(seat, []).append(game)
        return found
