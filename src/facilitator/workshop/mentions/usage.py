"""How a sentence uses a word that is both a name and an ordinary word: Will, White, Rose."""

import re
from typing import Literal

from facilitator.workshop.mentions.spelling import Word
from facilitator.workshop.mentions.vocabulary import (
    MONTHS,
    is_ordinary,
    is_past_tense,
    language_of,
)
from facilitator.workshop.name_parts import TITLES, words

Use = Literal["name", "doubtful", "word"]

# All without accents, in English, German, Spanish and French.
ARTICLES = words(
    "a an the my your his our their its some any no each every another "
    "der die das dem den des ein eine einen einem einer eines kein keine mein meine im am vom aus "
    "el la los las un una unos unas del su le les une du sa"
)
_PRONOUNS = words(
    "i we you he she it they this that these those there me us them her him everyone anyone "
    "someone people ich wir du er sie es man yo que je nous vous il elle on"
)
_LINKS = words(
    "and or but so then when because if about for to with from by at in of what why how who "
    "und oder mit von fur y o con de para por et ou avec pour"
)
_ADDRESSING = words(
    "ask asked asking tell told thank thanks thanked hi hello dear cheers congratulations team "
    "frag frage danke gracias merci"
)
_OF_PEOPLE = words(
    "said says asked asks told tells thinks thought knows knew spoke speaks saw sees noticed "
    "notices remembered remembers forgot forgets bluffed bluffs lied challenged won wins agreed "
    "agrees laughed wants wanted likes liked loves believes believed suggested voted judged "
    "guessed claimed claims promised needs admitted mentioned felt feels listens talks "
    "takes makes gives gets goes tries keeps writes sends owns joins thanks explains suggests "
    "sagte sagt fragte fragt meinte meint denkt glaubt dijo dice pregunto piensa cree dit pense"
)
_VERBS = words(
    "is was has had will would can could should must might does did didn doesn isn wasn never "
    "always also really ist war hat hatte wird kann es esta era tiene va est etait"
)
_BEFORE_A_MONTH = words("in of since until till last next this early late mid im en de")
_DAYS = words("monday tuesday wednesday thursday friday saturday sunday")
SMALL = ARTICLES | _PRONOUNS | _LINKS | _VERBS | _OF_PEOPLE | _ADDRESSING | TITLES | _DAYS
_HEADLINE = (ARTICLES | _LINKS | _PRONOUNS | _VERBS) - words("le la an do he will")
_FIRM = re.compile(
    r"(?:(?:\s*[&+]\s*|\s+)[A-ZÀ-Þ][\w-]*){0,3},?\s+(?:&\s+)?"
    r"(?:LLP|LLC|Ltd|Limited|Inc|PLC|plc|GmbH|AG|KG|SARL|S\.?[AL]|Co|Corp|Sons|Partners)\b"
)
_PHRASES = {("et", "al"), ("al", "dente"), ("al", "fresco"), ("de", "facto"), ("a", "la")}


class Sentences:
    """A text and its words. `usual` is the language to assume if the text does not show one."""

    def __init__(self, text: str, found: list[Word], usual: str, spaces: str = " \u00a0") -> None:
        self.text, self.words, self._spaces = text, found, spaces
        self.shown_language = language_of([text])
        self.language = self.shown_language or usual
        rest = [word for word in found[1:] if word.key not in SMALL and word.text.isalpha()]
        small_capitals = any(w.capital and w.key in _HEADLINE for w in found[1:])
        self.headline = all(w.text[0].isupper() for w in rest) and small_capitals

    def gap(self, place: int) -> str:
        """What stands between a word and the one before it."""
        start = self.words[place - 1].end if place else 0
        return self.text[start : self.words[place].start if place < len(self.words) else None]

    def before(self, place: int) -> Word | None:
        """The word before, if only spaces part them."""
        close = place > 0 and not self.gap(place).strip(self._spaces)
        return self.words[place - 1] if close else None

    def after(self, place: int) -> Word | None:
        close = place + 1 < len(self.words) and self.before(place + 1)
        return self.words[place + 1] if close else None

    def opens(self, place: int) -> bool:
        """Whether any word would have a capital here."""
        return not place or bool(re.search(r"[.!?:\n•“\"«„(¿¡–—]|\s[-‘']", self.gap(place)))

    def ordinary(self, word: Word) -> bool:
        return is_ordinary(word.lower, self.language)

    def titled(self, place: int) -> bool:
        """Mr White, or @white."""
        title = self.words[place - 1] if place and self.gap(place).strip() in ("", ".") else None
        if title and title.key in TITLES:
            return title.text != "miss"
        return self.gap(place).endswith("@")

    def in_firm(self, place: int) -> bool:
        word = self.words[place]
        return word.text[0].isupper() and bool(_FIRM.match(self.text, word.end))

    def in_phrase(self, place: int) -> bool:
        before, key, after = _key(self.before(place)), self.words[place].key, self.after(place)
        return (before, key) in _PHRASES or (key, _key(after)) in _PHRASES

    def use(self, place: int, given: bool) -> Use:
        """How an ordinary word is used. `given` says that it is a first name, not a surname."""
        word, before, after = self.words[place], self.before(place), self.after(place)
        if self.titled(place):
            return "name"
        dated = _key(before) in _BEFORE_A_MONTH or _key(before).isdigit() or _key(after).isdigit()
        if self.in_firm(place) or (word.key in MONTHS and dated and not self._owns(place)):
            return "word"
        if word.key in _PRONOUNS and (self.opens(place) or not word.capital):
            return "word"
        if not word.capital:
            use = self._uncapitalised(place, given)
            stressed = word.text.isupper() and not self.text.isupper()
            return "doubtful" if use == "word" and stressed else use
        if self._after_article(place):
            return "doubtful"
        if self._owns(place) or _key(after) in _OF_PEOPLE or _key(before) in _ADDRESSING:
            return "name"
        if not given and "&" in self.gap(place) + self.gap(place + 1):
            return "doubtful"
        if self.opens(place):
            return self._opening(place, given)
        return "doubtful" if self.headline else "name"

    def _owns(self, place: int) -> bool:
        return bool(re.match(r"['’][sS]\b", self.text[self.words[place].end :]))

    def _after_article(self, place: int) -> bool:
        before = self.before(place)
        if before and self.language == "de" and re.fullmatch("[a-zäöüß]+e[mnrs]?", before.text):
            adjective = before.key not in SMALL and _key(self.before(place - 1)) in ARTICLES
            return adjective or before.key in ARTICLES
        return _key(before) in ARTICLES and (self.language == "en" or _key(before) != "a")

    def _uncapitalised(self, place: int, given: bool) -> Use:
        before, after = _key(self.before(place)), _key(self.after(place))
        if before in ARTICLES or len(self.words[place].key) == 1:
            return "word"
        acts = self._owns(place) or after in _OF_PEOPLE
        if acts and (not before or before in _LINKS | _ADDRESSING | _OF_PEOPLE):
            return "name"
        stands_alone = not after or after in SMALL
        if before in _ADDRESSING:
            return "name" if stands_alone else "doubtful"
        pointed_at = before in ("with", "to", "from", "for", "by") and stands_alone
        if before == "and" and given and self.words[place].key not in ("will", "may"):
            pointed_at = stands_alone or after in ("are", "were")
        subject = not before and (after in _VERBS or len(self.words) == 1)
        return "doubtful" if acts or pointed_at or subject else "word"

    def _opening(self, place: int, given: bool) -> Use:
        """The first word of a sentence, whose capital says nothing."""
        word, after = self.words[place], self.after(place)
        if len(word.key) == 1:
            return "word" if after else "doubtful"
        if after is None or after.key in ("and", "und", "y", "et"):
            # "Will, thank you" and "Will and Ana", but not "White, blue and red".
            rest = self.words[place + (2 if after else 1) :][:1]
            listing = after or self.gap(place + 1).strip() in (",", "-")
            if listing and rest and rest[0].text.islower() and rest[0].key not in SMALL:
                return "doubtful"
            return "name" if given or after else "doubtful"
        if after.key in _VERBS or after.key in ("to", "from"):  # "Will to follow up"
            return "name" if given else "doubtful"
        if after.key in _PRONOUNS | ARTICLES or word.key in ARTICLES:
            return "word"
        if self.language == "en" and is_past_tense(after.lower):
            return "name" if given else "doubtful"
        if word.key in ("will", "may") and self.language == "en" and after.key not in _LINKS:
            asks = re.match(r"[^.!\n]*\?", self.text[word.end :])
            return "name" if re.search("[^su]s$", after.key) and not asks else "word"
        return "doubtful" if given or after.key in _LINKS else "word"


def _key(word: Word | None) -> str:
    return word.key if word else ""
