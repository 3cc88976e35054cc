"""Players' names, as people paste them or keep them in a file.

Names come back in the order given, namesakes too. No e-mail address is kept. A `Reading` also says
what was guessed, and `Choices` overrules each guess.
"""

from facilitator.namelist.model import Choices, Commas, Reading
from facilitator.namelist.sources import ENDINGS, NameFile, parse_names, read_names, read_pasted

__all__ = [
    "ENDINGS",
    "Choices",
    "Commas",
    "NameFile",
    "Reading",
    "parse_names",
    "read_names",
    "read_pasted",
]
