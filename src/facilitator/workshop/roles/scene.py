"""Who has which part at one moment. Both what is shown and what is allowed follow from this."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from facilitator.workshop import memory_check
from facilitator.workshop.access import Seat
from facilitator.workshop.records import BluffGame, Check, Game, PartyGame
from facilitator.workshop.roles import public
from facilitator.workshop.state import State

BEFORE_PLAY = ("ready", "study")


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
        """Whether a player's phone may become the table's, to be handed on.

        The judge's may. So may the last judge's, until play starts, if the new judge has none.
        """
        game = self.game_of(seat)
        if seat.kind != "player" or not isinstance(game, BluffGame) or game.mode != "judge":
            return False
        if Seat("table", game.table) in self.taken or self._judged_from_afar(game):
            return False
        if seat.number == game.judge:
            return True
        if Seat("player", game.judge) in self.taken or game.phase(self.now) not in BEFORE_PLAY:
            return False
        return self._last_judges.get(game.table) == seat.number

    def may_leave(self, seat: Seat) -> bool:
        """Not while the same phone could come back as the judge, or to see another's vote."""
        game = self.game_of(seat)
        return game is None or game.phase(self.now) not in ("study", "play", "vote")

    def _judged_from_afar(self, game: BluffGame) -> bool:
        """The judge is not at the table, so the table's phone is in a player's hands."""
        return game.judge == self.state.trainer or self._tables_judged[game.judge] > 1

    @cached_property
    def _tables_judged(self) -> Counter[int]:
        return Counter(game.judge for game in self.games if isinstance(game, BluffGame))

    @cached_property
    def _last_judges(self) -> dict[int, int]:
        earlier = (game for game in self.state.games.values() if game.sitting is not self.sitting)
        return {game.table: game.judge for game in earlier if isinstance(game, BluffGame)}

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
        found: dict[Seat, list[BluffGame]] = {}
        for game in games:
            if not self.state.players[game.judge].present:
                continue
            own, shared = Seat("player", game.judge), Seat("table", game.table)
            if self._judged_from_afar(game):
                order = [own]
            else:
                order = [own, shared] if game.mode == "phones" else [shared, own]
            if seat := next((seat for seat in order if seat in self.taken), None):
                found.setdefault(seat, []).append(game)
        return found
