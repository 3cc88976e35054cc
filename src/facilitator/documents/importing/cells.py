"""What one cell of a sheet says. Each reader raises InputError with the end of a sentence."""

import re
import unicodedata

from facilitator.documents.importing.notes import quoted
from facilitator.errors import InputError
from facilitator.rules import bluff, party
from facilitator.tabular import yes_no

LARGEST_SETTING = 9999
_LABELS = (
    r"game|table|round|turn|card|no\.?|nr\.?|n°|spiel|partie|partida|partita|juego|jogo|spel|spill?"
    "|gra|peli|tisch|mesa|tafel|tavolo|stół|bord|runde|ronde|ronda|runda|rodada|manche|karte|carte"
)
_NUMBERED = re.compile(rf"(?:{_LABELS})? ?#?0*(\d{{1,9}})(?:[.,]0*)?", re.I)
DASHES = {"-", "–", "—", "--", "/"}
_OUTCOMES: dict[str, bluff.Outcome] = {
    **{outcome: outcome for outcome in bluff.POINTS},
    **dict.fromkeys(("pass", "passes", "p"), "passed"),
    **dict.fromkeys(("voided", "struck", "struck out", "v"), "void"),
    **dict.fromkeys(("passe", "passé", "passt", "gepasst", "pasa", "paso", "pas"), "passed"),
    **dict.fromkeys(("passa", "passo", "passou", "gepast", "ohi"), "passed"),
    **dict.fromkeys(("ungültig", "nul", "annulé", "nulo", "anulado", "nullo", "annullato"), "void"),
    **dict.fromkeys(("ongeldig", "nieważne", "ogiltig", "ugyldig", "mitätön"), "void"),
}
_BLUFF = "bluff b bluf blef blefe bløff bløf bluffi farol geblufft"
_HONEST = "honest h ehrlich honnête sincère honesto sincero eerlijk onesto szczerze ärlig ærlig"
_INTENTS = dict.fromkeys(_BLUFF.split(), True) | dict.fromkeys(_HONEST.split(), False)


def plain_number(text: str) -> str:
    """Gives "2" for "Game 2", "02" and "2.0". Other text only loses its letter case."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    match = _NUMBERED.fullmatch(text) if text else None
    return str(int(match[1])) if match else " ".join(text.casefold().split())


def whole(text: str) -> int:
    plain = plain_number(text)
    if not _NUMBERED.fullmatch(plain) or not 1 <= int(plain) <= LARGEST_SETTING:
        raise InputError(f"{quoted(text)} is not a whole number from 1 to {LARGEST_SETTING}")
    return int(plain)


def intent_word(text: str) -> bool | None:
    """True for "bluff", False for "honest", and None for any other text."""
    return _INTENTS.get(text.casefold().rstrip("!"))


def meant_as_bluff(text: str) -> bool | None:
    meant = intent_word(text)
    return yes_no(text) if meant is None else meant


def outcome(text: str) -> bluff.Outcome | None:
    if text not in DASHES and text.casefold() not in _OUTCOMES:
        raise InputError(f"{quoted(text)} is not an outcome. Write pass or void, or leave it empty")
    return _OUTCOMES.get(text.casefold())


def ties(text: str) -> str:
    if text.casefold() not in party.TIES:
        raise InputError(f"{quoted(text)} is not one of {', '.join(party.TIES)}")
    return text.casefold()
