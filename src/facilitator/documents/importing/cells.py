"""What one cell of a sheet says. A reader raises InputError with the reason."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from facilitator.documents.importing.notes import quoted
from facilitator.errors import InputError
from facilitator.language import N_, _

LARGEST_SETTING = 9999
_LABELS = (
    r"game|table|round|turn|card|no\.?|nr\.?|n°|spiel|partie|partida|partita|juego|jogo|spel|spill?"
    "|gra|peli|tisch|mesa|tafel|tavolo|stół|bord|runde|ronde|ronda|runda|rodada|manche|karte|carte"
)
_NUMBERED = re.compile(rf"(?:{_LABELS})? ?#?0*(\d{{1,9}})(?:[.,]0*)?", re.I)
DASHES = {"-", "–", "—", "--", "/"}


def plain_number(text: str) -> str:
    """Gives "2" for "Game 2", "02" and "2.0". Other text only loses its letter case."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    match = _NUMBERED.fullmatch(text) if text else None
    return str(int(match[1])) if match else " ".join(text.casefold().split())


def whole(text: str) -> int:
    plain = plain_number(text)
    if not _NUMBERED.fullmatch(plain) or not 1 <= int(plain) <= LARGEST_SETTING:
        problem = N_("{text} is not a whole number from 1 to {most}.")
        raise InputError(_(problem, text=quoted(text), most=LARGEST_SETTING))
    return int(plain)


def join_list(items: Iterable[str]) -> str:
    """Several names in one cell. One that holds a semicolon is put in quotation marks."""
    out = io.StringIO()
    csv.writer(out, delimiter=";").writerow(items)
    return out.getvalue().rstrip("\r\n")


def split_list(cell: str, or_commas: bool = False) -> list[str]:
    delimiter = "," if or_commas and ";" not in cell else ";"
    try:
        lines = list(csv.reader(io.StringIO(cell), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [cell]
    return [item.strip() for line in lines for item in line if item.strip()]
