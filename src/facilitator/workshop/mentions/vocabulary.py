"""Which words are ordinary ones, from simplemma's word lists. A list loads when first needed."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from facilitator.workshop.name_parts import words

_TELLTALES = {
    "en": words("the and is are of with that this it we i you he she they said there not have"),
    "de": words(
        "der das und ist sind ein eine einen einem nicht ich wir mit auf von dem den zu im sie "
        "sagte hatte wird auch aus sich für"
    ),
    "es": words("el los las y una está están hay que con por para del muy dijo yo pero más es"),
    "fr": words("les et est sont une des du je nous il elle avec sur pas dans qui au ce dit à"),
}
# The "del" of María del Pilar says nothing of the language round it.
_PARTICLE = re.compile(r"\b[A-ZÀ-Þ]\w+ (?:del|von|van de[rn]|de l[ao]s|du) (?=[A-ZÀ-Þ])")
MONTHS = words(
    "january february march april may june july august september october november december "
    "mai juni juli abril mayo julio avril"
)
# The lists hold these as a coin, a bird or slang, but nobody in a workshop means that.
_MOSTLY_NAMES = words(
    "abigail ada alan albert alec alma amir ana anna ava barbara ben benedict benjamin beth betty "
    "bonnie brad carl carol charlie chad cory dan davis dexter donna ed eli emma eric erica fay "
    "fritz gil gloria graham greg hank hannah harper henry ian jake jane jean jeff jenny jerry "
    "jess jill jimmy jo joe joey john johnny jones jordan josh julia kay ken kelly khan kim kris "
    "kyle lars laura lee leo lewis li lin logan louis lucy luke mae maria marc marie martin mary "
    "matt maya meg mel mia mike mo molly morgan murphy nan nancy ned nelson nina noah omar oscar "
    "pam patel paul peggy perry peter phoebe raj ralph randy rex rick rita roger ron rosa ruth "
    "sally sam sara sean shah shaw simon smith sonny sophia stan tara ted terry theo tim tina "
    "timothy toby tom tommy tony troy vera veronica victor victoria wang warren wu yang"
)
_ALSO_NAMES = words("will rose poppy daisy lily ivy holly hope joy sue pat ray dawn")
_WORDS_ABROAD = {"de": words("rosa"), "es": words("rosa alma lee dan sean leo")}


def language_of(texts: Iterable[str]) -> str | None:
    """English, German, Spanish or French by their small words, as a code. None if none shows."""
    without_particles = (_PARTICLE.sub(" ", text).lower() for text in texts)
    seen = Counter(word for text in without_particles for word in re.findall(r"\w+", text))
    scores = {code: sum(seen[word] for word in small) for code, small in _TELLTALES.items()}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


@lru_cache(maxsize=50_000)
def is_ordinary(word: str, language: str) -> bool:
    """Whether a word, given in lower case, means something besides a name."""
    if word in _MOSTLY_NAMES and word not in _WORDS_ABROAD.get(language, ()):
        return False
    if word in MONTHS or (len(word) == 1 and word.isascii()):
        return True
    known = _lemmas(language)
    if known.get(word, "").islower():
        return True
    # German nouns are listed with a capital, as names are; but only nouns take these endings.
    noun = word.title()
    return language == "de" and any(known.get(noun + end) == noun for end in ("n", "en", "es"))


def is_known_name(word: str, language: str) -> bool:
    return word in _MOSTLY_NAMES or word in _ALSO_NAMES or word.title() in _lemmas(language)


def is_past_tense(word: str) -> bool:
    """Whether an English word looks like "noticed" or "spoke"."""
    irregular = _lemmas("en").get(word, word).lower() != word and not word.endswith(("s", "ing"))
    also_a_lemma = word in ("left", "found", "lost", "fell", "broke")
    return word.endswith("ed") or irregular or also_a_lemma


@lru_cache(maxsize=10_000)
def base_forms(word: str) -> frozenset[tuple[str, str]]:
    """Each of the kit's languages that knows this lower-case word, with its base form there."""
    return frozenset(
        (language, form.lower())
        for language in ("en", "de", "es", "fr")
        if (lemma := _lemmas(language).get(word) or _lemmas(language).get(word.capitalize()))
        for form in (lemma, word)
    )


@cache
def _lemmas(language: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
