"""Removing a person's name, or a whole workshop, for good. Copies and exports are untouched."""

import json
from collections.abc import Callable
from pathlib import Path

from facilitator.decks.model import Credit
from facilitator.errors import StorageError
from facilitator.files import explain
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.mentions import replace_mentions
from facilitator.workshop.naming import numbered

Scrub = Callable[[str], str]


def erase_player(ledger: Ledger, player: int) -> str:
    """Replace their names, former ones and mentions too. Their moves stay. Returns the new name."""
    with ledger.transaction() as state:
        others = [p.name for p in state.players.values() if p is not state.player(player)]
        (stand_in,) = numbered([f"Former player {player}"], others)
        names = {name: stand_in for owner, name in state.names.values() if owner == player}

        def scrub(text: str) -> str:
            return replace_mentions(text, names)

        db = ledger.db
        db.execute("UPDATE names SET name = ? WHERE player = ?", (stand_in, player))
        for key, (owner, name) in state.names.items():
            # A name that was first typed into the wrong person's row.
            if name in names and name != state.name(owner) and owner != player:
                db.execute("UPDATE names SET name = ? WHERE id = ?", (state.name(owner), key))
        for key, text in state.texts.items():
            if (clean := scrub(text)) != text:
                db.execute("UPDATE texts SET text = ? WHERE id = ?", (clean, key))
        _scrub_cards(ledger, scrub)
        ledger.set_desk("slide", None)
        for setting in ("deck", "left_out", "options", "printed"):
            value = json.dumps(ledger.desk(setting), ensure_ascii=False)
            if scrub(value) != value:
                db.execute("DELETE FROM desk WHERE key = ?", (setting,))
        ledger.emit("erased", player=player)
    ledger.vacuum()  # until then the old rows are still in the file's bytes
    return stand_in


def delete_workshop(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Could not delete {path.name}: {explain(error)}.") from error


def _scrub_cards(ledger: Ledger, scrub: Scrub) -> None:
    state = ledger.state
    named = sorted(
        {d.id for card in state.cards for d in state.details(card) if scrub(d.id) != d.id}
    )
    new_ids = {old: f"erased-{state.seq}-{n}" for n, old in enumerate(named, 1)}
    for card in list(state.cards.values()):
        details = tuple(
            d._replace(id=new_ids.get(d.id, d.id), statement=scrub(d.statement), twin=scrub(d.twin))
            for d in card.details
        )
        credit = Credit(*map(scrub, card.credit))
        ledger.write_card(card._replace(name=scrub(card.name), credit=credit, details=details))
    if not new_ids:
        return
    # A detail's id is made from its statement, so events that point to it can hold a name too.
    query = "SELECT seq, data FROM events WHERE kind IN ('turn', 'edited', 'check', 'detail')"
    for seq, payload in ledger.db.execute(query).fetchall():
        data = json.loads(payload)
        if "id" in data:
            data["id"] = new_ids.get(data["id"], data["id"])
        for pointer in (*data.get("questions", ()), *filter(None, [data.get("tag")])):
            pointer[1] = new_ids.get(pointer[1], pointer[1])
        ledger.db.execute("UPDATE events SET data = ? WHERE seq = ?", (json.dumps(data), seq))
