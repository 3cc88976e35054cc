"""Bringing a key to games that were played without it. A person's tag stays, and so do points."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from facilitator.decks import folder
from facilitator.decks.keys import read_key
from facilitator.decks.model import Photo
from facilitator.errors import InputError, RuleError
from facilitator.language import _
from facilitator.workshop import placing
from facilitator.workshop.events.keys import KeysUsed, Placed, Placing
from facilitator.workshop.kinds import KINDS, hidden_cards
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.placing import Placings
from facilitator.workshop.records import GUESSES
from facilitator.workshop.state import State


def studied(state: State) -> dict[str, list[int]]:
    """By photo id, the cards that were studied in some game, the latest last."""
    found: dict[str, dict[int, None]] = {}
    for game in state.games.values():
        for card in hidden_cards(game):
            found.setdefault(state.cards[card].photo_id, {})[card] = None
    return {photo_id: list(cards) for photo_id, cards in found.items()}


def find_photos(state: State, decks: Iterable[Path], by_name: bool = False) -> dict[Path, Photo]:
    """The studied photos that these decks hold, each once.

    Those with a key are found under any name. `by_name` is quicker, and needs no key.
    """
    wanted = {photo_id: state.cards[cards[-1]] for photo_id, cards in studied(state).items()}
    names = {card.name for card in wanted.values()}
    paths = [
        path
        for deck in decks
        for path in folder.list_photos(deck)
        if (path.name in names if by_name else read_key(deck).rows_for(path))
    ]
    found = {}
    for path in sorted(paths, key=lambda path: path.name not in names):
        if not wanted:
            break
        try:
            photo = folder.read_photo(path)
        except InputError:
            continue
        if wanted.pop(photo.id, None):
            found[path] = photo
    return found


def changes(state: State, photos: Iterable[Photo], moving: Container[int] = ()) -> dict[int, Photo]:
    """By card, the key that it would get, where that differs from what it has.

    `moving` are statements that are about to leave their details.
    """
    cards, found = studied(state), {}
    for photo in photos:
        for card in cards.get(photo.id, ()):
            later, now = _with_details_in_use(state, card, photo, moving), state.card(card)
            had = set(state.details(card)), now.critical
            if (set(later.details), later.critical) != had:
                found[card] = later
    return found


def guesses(state: State, photos: Iterable[Photo], model: placing.Model) -> Placings:
    """What `use` is to be given: the statements, placed as if these keys had been there."""
    return placing.guess(state, model, {c: p.details for c, p in changes(state, photos).items()})


@command
def use(ledger: Ledger, photos: Iterable[Photo], placings: Placings) -> int:
    """Store the keys, and the placings with them. Returns how many statements that changed."""
    changed = placing.changed(ledger.state, placings)
    later = changes(ledger.state, photos, {p.statement for each in changed.values() for p in each})
    if later or changed:
        stored = [(card, ledger.store_photo(photo)) for card, photo in later.items()]
        placing.store(ledger, changed, ledger.emit(KeysUsed(stored)))
    return sum(map(len, changed.values()))


def last_used(state: State) -> dict[str, str]:
    """By id, the names of the photos that `undo` would change."""
    if not state.key_uses:
        return {}
    seq, before = state.key_uses[-1]
    placed = (
        card for number, _placed in _placed_in(state, seq) for card in state.games[number].cards
    )
    return {state.cards[card].photo_id: state.cards[card].name for card in (*before, *placed)}


def kept_details(state: State, photos: Iterable[Photo]) -> list[str]:
    """The details that these keys no longer have, but that stay because a person used them."""
    cards = studied(state)
    kept = (
        detail.statement
        for photo in photos
        for card in cards.get(photo.id, ())
        for detail in state.details(card)
        if all(detail.id != each.id for each in photo.details)
    )
    return list(dict.fromkeys(kept))


@command
def undo(ledger: Ledger) -> None:
    """Take back the last `use`. What a person has tagged since then stays, with its detail."""
    state = ledger.state
    if not state.key_uses:
        raise RuleError(_("No key has been brought to this workshop’s games."))
    seq, before = state.key_uses[-1]
    for number, placed in list(_placed_in(state, seq)):
        now = set(map(placing.of, state.games[number].statements))
        pairs = zip(placed.now, placed.before, strict=True)
        placing.store(ledger, {number: [Placing(*old) for new, old in pairs if tuple(new) in now]})
    earlier = {
        card: _with_details_in_use(state, card, state.cards[old].as_photo(), guesses_too=True)
        for card, old in before.items()
    }
    stored = [(card, ledger.store_photo(photo)) for card, photo in earlier.items()]
    ledger.emit(KeysUsed(stored, undoes=True))


def _placed_in(state: State, use: int) -> Iterator[tuple[int, Placed]]:
    for game in state.games.values():
        for act in game.acts:
            if isinstance(act.event, Placed) and act.event.use == use:
                yield game.number, act.event


def _with_details_in_use(
    state: State, card: int, photo: Photo, moving: Container[int] = (), guesses_too: bool = False
) -> Photo:
    """The photo's key, and after it the card's details that a person has tagged or named."""
    played = state.cards[card]
    statements = (
        said for game in state.games.values() for said in game.statements if said.id not in moving
    )
    tags = [said.tag for said in statements if guesses_too or said.matched_by not in GUESSES]
    tags += [tag for kind in KINDS.values() for game, tag in kind.tags_in_use(state) if not game]
    used = {tag.detail for tag in tags if tag.card == card}
    used |= {detail.id for detail in state.named_details.get(played.photo_id, ())}
    used -= {detail.id for detail in photo.details}
    kept = [detail for detail in state.details(card) if detail.id in used]
    # Only the key changes: the photo's name may have been erased here, and must not come back.
    return replace(
        played.as_photo(),
        details=(*photo.details, *kept),
        critical=photo.critical | (state.card(card).critical & used),
        model_labelled=photo.model_labelled,
    )
