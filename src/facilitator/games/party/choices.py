"""What each role may choose in Picture Party, and the commands that those choices lead to."""

from facilitator.games.party import commands
from facilitator.games.party.records import PartyGame, party_game
from facilitator.language import _, ngettext
from facilitator.workshop.access import CONSOLE, Seat
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.roles.choices import MAIN, Choice, Menu, Move, NotAllowed, Step
from facilitator.workshop.roles.part import Handler, common_choices
from facilitator.workshop.roles.roles import Roles


def leads(seat: Seat, game: PartyGame) -> bool:
    """Whether this role picks the side and shows the votes: the drawer, or whoever keeps score."""
    phones = Seat("player", game.rules.drawer), Seat("table", game.table)
    return seat == CONSOLE or (game.mode != "paper" and seat in phones)


def votes_for(roles: Roles, seat: Seat, game: PartyGame) -> tuple[int, ...]:
    """Whose vote this role may cast. A table's phone goes round those who have none."""
    if seat == CONSOLE:
        return game.rules.voters
    if game.mode == "paper":
        return ()
    if seat.kind == "player":
        return (seat.number,) if seat.number in game.rules.voters else ()
    return tuple(p for p in game.rules.voters if Seat("player", p) not in roles.taken)


def menu(roles: Roles, seat: Seat, game: PartyGame) -> Menu:
    phase, leading = game.phase(roles.now), leads(seat, game)
    at = {"game": game.number, "revision": game.revision}
    in_round = {"game": game.number, "round": game.moves + 1}
    main, steps = common_choices(roles, seat, game), {}
    on_show = game.rules.card if phase == "draw" else (game.side or 0,) if phase == "vote" else ()
    if seat == CONSOLE:
        for card in on_show:
            skip = at | {"move": "skip", "card": card}
            choice = Choice(_("Skip this photo"), skip, "", "skip", "quiet", subject=card)
            main.append(choice._replace(move=None, opens="skip") if game.votes else choice)
        if on_show and game.votes:
            warning = ngettext(
                "{n} vote on this photo would be thrown away.",
                "{n} votes on this photo would be thrown away.",
                len(game.votes),
            )
            keep = Choice(_("Keep the photo"), None, MAIN, key="escape")
            steps["skip"] = Step(warning, [keep, Choice(_("Skip it"), skip)])
    if phase == "draw" and leading:
        for number, card in enumerate(on_show, 1):
            label, side = (
                _("Side {number}", number=number),
                in_round | {"move": "side", "card": card},
            )
            main.append(Choice(label, side, "", "sides", "primary", key=str(number), subject=card))
    if phase == "talk" and leading:
        go_on = in_round | {"move": "next_round"}
        main.append(Choice(_("Next round"), go_on, "", "lead", "primary", key="enter"))
    if phase == "vote":
        for voter in votes_for(roles, seat, game):
            name, ballot = roles.state.short_name(voter), _ballot(roles, seat, game, voter)
            if seat.kind == "player":
                main += ballot
                continue
            note = _("✓ has voted") if voter in game.votes else ""
            main.append(Choice(name, None, f"ballot-{voter}", "voters", note=note, subject=voter))
            back = Choice(_("Back"), None, MAIN, "back", "quiet")
            steps[f"ballot-{voter}"] = Step(_("{name}, vote in secret", name=name), [*ballot, back])
    if phase == "vote" and leading:
        reveal = Choice(_("Reveal the votes"), at | {"move": "reveal"}, "", "lead", "primary")
        if len(game.votes) == len(game.rules.voters):
            main.append(reveal._replace(key="enter"))
        else:
            main.append(Choice(_("Reveal without waiting"), None, "early", "early", "quiet"))
            wait = Choice(_("Wait for them"), None, MAIN, key="escape")
            warning = _("Whoever has not voted stays where they are.")
            steps["early"] = Step(
                warning, [wait, reveal._replace(label=_("Reveal now"), group=MAIN)]
            )
    return {MAIN: Step("", main), **steps}


def _ballot(roles: Roles, seat: Seat, game: PartyGame, voter: int) -> list[Choice]:
    """Only a voter's own phone shows the vote that was cast."""
    vote = {"move": "vote", "game": game.number, "round": game.moves + 1, "card": game.side}
    if seat.kind != "player" and voter not in game.votes:
        vote["first"] = True  # so it cannot replace one that was cast in the meantime

    def option(label: str, choice: int | None, group: str) -> Choice:
        chosen = game.votes.get(voter, 0) == choice if seat.kind == "player" else None
        move = vote | {"voter": voter, "vote": choice}
        return Choice(label, move, group=group, subject=choice or 0, chosen=chosen)

    candidates = [option(roles.state.short_name(p), p, "candidates") for p in game.rules.candidates]
    return [*candidates, option(_("No vote"), None, "abstain")._replace(tone="quiet", key="n")]


def _side(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    number = _led(roles, seat, move)
    commands.choose_side(ledger, number, move.get("round", int), move.get("card", int))


def _vote(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game = party_game(roles.state, roles.game_played(seat, move).number)
    if (voter := move.get("voter", int)) not in votes_for(roles, seat, game):
        raise NotAllowed(_("That vote is not this phone’s to cast."))
    if game.photo != move.get("card", int):  # a skipped photo leaves the round's number as it was
        raise StaleMove(_("That photo is no longer being voted on."))
    if move.maybe("first", bool) and voter in game.votes:
        name = roles.state.short_name(voter)
        raise StaleMove(_("{name} has just voted, and that vote stands.", name=name))
    commands.vote(ledger, game.number, move.get("round", int), voter, move.maybe("vote", int))


def _reveal(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    commands.reveal(ledger, _led(roles, seat, move), move.get("revision", int))


def _next_round(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    commands.next_round(ledger, _led(roles, seat, move), move.get("round", int))


def _skip(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    if seat != CONSOLE:
        raise NotAllowed(_("Only the trainer can skip a photo."))
    commands.skip(ledger, move.get("game", int), move.get("revision", int), move.get("card", int))


def _led(roles: Roles, seat: Seat, move: Move) -> int:
    number = roles.game_played(seat, move).number
    if not leads(seat, party_game(roles.state, number)):
        raise NotAllowed(_("That is for the player who draws the card."))
    return number


MOVES: dict[str, Handler] = {
    "side": _side,
    "vote": _vote,
    "reveal": _reveal,
    "next_round": _next_round,
    "skip": _skip,
}
