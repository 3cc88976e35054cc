"""The words of a statement that say what it is about, and which words are forms of one another.

Small words, numbers, colours and places are known in English, German, Spanish and French, and
everyday things (things.txt) in the first three. Other words are compared by their spelling.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

Kind = Literal["thing", "count", "colour", "position"]

_MAX_CHARACTERS = 1000
_ONE_SLIP = 80  # RapidFuzz's ratio

# A word after "|" means something in another of these languages (hat, war, man, son), and so is
# small only beside another small word of its own language.
_SMALL = {
    "en": """a an the there is are was were be been it its this that these those of on in at to with
        and or but has have had i we you he she they them his her their my saw see seen think
        remember noticed counted maybe about some somebody someone something photo picture
        s t d m ll ve says said shows reads exactly only just very also too for from by as
        lies lie lay lying stands stand up out so all not no without | """,
    "de": """der das den dem des ein eine einen einem einer eines ist sind waren es da dort gab gibt
        ich wir sie er habe haben hatte hatten gesehen sah glaube vielleicht ungefähr und oder aber
        mit auf im am an zu zum zur von vom aus für als auch noch nur sehr jemand etwas bild foto
        lag lagen liegt liegen standen steht stehen wurde wurden dass sich nicht genau ohne kein
        keine keinen in | die war hat man""",
    "es": """el la los las un una unos unas de del al en y o que con por para se su sus lo le es era
        eran está están estaba estaban había habían tenía tenían tiene tienen vi creo recuerdo quizá
        quizás alguien algo muy también solo foto imagen ponía decía llevaba lleva a sin
        | hay son dice""",
    "fr": """le la les l un une des du de d et ou il elle ils elles y est sont était étaient avait
        avaient j je ai vu crois avec sur dans à au aux ce c qui que qu aussi quelqu ne n
        pas se sa ses | son""",
}
# On each line, the English word and then others for the same.
_QUALITIES: dict[Kind, str] = {
    "count": """one 1 eins uno
        two 2 zwei dos deux couple pair both paar par beide
        three 3 drei tres trois
        four 4 vier cuatro quatre
        five 5 fünf cinco cinq
        six 6 sechs seis
        seven 7 sieben siete sept
        eight 8 acht ocho huit
        nine 9 neun nueve neuf
        ten 10 zehn diez dix
        eleven 11 onze
        twelve 12 zwölf doce douze dozen dutzend docena
        several few mehrere varios varias plusieurs""",
    "colour": """red rot rojo roja rouge
        orange naranja
        yellow gelb amarillo amarilla jaune
        green grün verde vert
        blue blau azul bleu teal turquoise navy türkis turquesa hellblau dunkelblau
        purple violet lila violett morado morada violeta
        pink rosa
        brown braun marrón marron
        black schwarz negro negra noir
        white weiß blanco blanca blanc blanche
        grey gray grau gris
        gold golden dorado dorada doré
        silver silbern plateado plateada""",
    "position": """left links izquierda gauche
        right rechts derecha droite
        top oben arriba encima haut
        bottom unten abajo bas
        front vorne vorn delante devant
        back hinten fondo fond background hintergrund behind hinter detrás derrière
        middle centre center mitte centro medio milieu
        corner ecke esquina rincón
        beside next near nearby neben junto lado cerca côté
        under unter debajo sous""",
}
_ADJECTIVE_ENDINGS = ("", "e", "en", "er", "es", "em", "s")
_ENDINGS = ("s", "es", "e", "n", "en", "er", "ed", "d", "ing", "y")
# How a listed thing may be written: an ending, and what stands in its place in the list.
_INFLECTIONS = {
    "en": "s: es:",
    "de": "e: n: en: er: es: s: chen:",
    "es": "s: es: ito:o ita:a itos:o itas:a cito: cita:",
}
_LONGEST_NAME = 3  # words
_SPEAKERS = ("i", "we", "you", "also")
_UNSPACED_SCRIPT = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~¡¿«»„‘’“”…–—。，、،؟]+")


class Word(NamedTuple):
    """A word, or a name of several such as "tape measure"."""

    text: str  # as written
    key: str  # in lower case, without accents; for a number, colour or place, the English word
    kind: Kind
    senses: tuple[str, ...] = ()  # in English, the listed things that it may name

    @property
    def weight(self) -> float:
        """A number, colour or place says less about what is meant than a thing does."""
        return 1 if self.kind == "thing" else 1 / 3

    @property
    def english(self) -> str:
        """In English if it is listed, else as written."""
        return " ".join(self.senses) or (self.text if self.kind == "thing" else self.key)


def plain(text: str) -> str:
    """In lower case and without the accents of Latin, Greek and Cyrillic letters."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def words_of(text: str) -> tuple[Word, ...]:
    """The text's words in order, each once, without small ones such as "there was a"."""
    words = {word.key: word for word, small in _read(text) if not small}
    if "orange" in words and all(word.kind != "thing" for word in words.values()):
        words["orange"] = words["orange"]._replace(kind="thing", senses=("orange",))  # the fruit
    return tuple(words.values())


def glossed(text: str) -> str:
    """The text with its listed things in English. The model knows few German or Spanish nouns."""
    words = [word for word, _ in _read(text)]
    if not any(word.senses for word in words):
        return text
    return " ".join(word.english if word.senses else word.text for word in words)


@lru_cache(maxsize=100_000)
def likeness(one: Word, other: Word) -> float:
    """1 for the same word; less for a synonym, a slip of the finger or a part of a compound."""
    from rapidfuzz import fuzz

    if one.key == other.key:
        return 1 if one.kind == other.kind else 0.5
    if one.kind != "thing" or other.kind != "thing":
        return 0
    if shared := set(one.senses) & set(other.senses):
        return 0.7 + 0.25 * len(shared) / len({*one.senses, *other.senses})
    short, long = sorted((one.key, other.key), key=len)
    if len(short) > 2 and long.removeprefix(short) in (_ENDINGS if len(short) > 3 else ("s",)):
        return 0.95
    if one.senses and other.senses:
        return 0
    # One letter turns a short word into another: cork, fork.
    if len(short) > 4 and short[0] == long[0] and (ratio := fuzz.ratio(short, long)) >= _ONE_SLIP:
        return ratio / 100
    if len(short) > 3 and len(long) > len(short) + 2:
        return 0.7 if long.endswith(short) else 0.6 if long.startswith(short) else 0
    return 0


@lru_cache(maxsize=10_000)
def _read(text: str) -> tuple[tuple[Word, bool], ...]:
    """Every word, with whether it is a small one."""
    text = unicodedata.normalize("NFKC", text[:_MAX_CHARACTERS])
    text = re.sub("[\ud800-\udfff]", " ", text)  # half an emoji, from a line that was cut
    written = _WORD.findall(_UNSPACED_SCRIPT.sub(r" \g<0> ", text))
    keys = [plain(word) for word in written]
    languages = _likeliest_languages(keys)
    small: set[str] = set()
    for always, beside_those in _small_words().values():
        if not always.isdisjoint(keys):
            small |= always | beside_those
    words, at = [], 0
    while at < len(keys):
        for length in range(min(_LONGEST_NAME, len(keys) - at), 0, -1):
            if senses := _senses(keys[at : at + length], languages):
                break
        text, key = " ".join(written[at : at + length]), " ".join(keys[at : at + length])
        # "Saw" and "the saw" are a tool, and "I saw" and "saw a dog" are not.
        is_verb = keys[at - 1] in _SPEAKERS if at else not small.isdisjoint(keys[1:2])
        is_small = key in small and (is_verb or not senses)
        if key in _qualities():
            words.append((Word(text, *_qualities()[key]), False))
        elif is_small:
            words.append((Word(text, key, "thing"), True))
        else:
            if not senses and "de" in languages:
                senses = _parts(key)
            words.append((Word(text, key, "thing", senses), False))
        at += length
    return tuple(words)


def _likeliest_languages(keys: Sequence[str]) -> list[str]:
    """Those that know the most of these words. "Boot" alone may be English or German."""
    known = {
        language: sum(key in always or bool(_senses([key], [language])) for key in keys)
        for language, (always, _) in _small_words().items()
    }
    return [language for language, count in known.items() if count == max(known.values())]


def _senses(keys: Sequence[str], languages: Sequence[str]) -> tuple[str, ...]:
    found: list[str] = []
    for language in languages:
        listed = _things()[language]
        found += listed.get(" ".join(keys)) or next(
            (listed[form] for form in _base_forms(keys, language) if form in listed), []
        )
    return tuple(dict.fromkeys(found))


def _base_forms(keys: Sequence[str], language: str) -> Iterator[str]:
    for rule in _INFLECTIONS.get(language, "").split():
        ending, base = rule.split(":")
        forms = [
            key.removesuffix(ending) + base
            if key.endswith(ending) and key[len(ending) + 2 :]
            else key
            for key in keys
        ]
        yield " ".join(forms)
        yield " ".join([forms[0], *keys[1:]])  # llaves inglesas, but cepillos de dientes


def _parts(key: str) -> tuple[str, ...]:
    """The listed things in a German compound: Holzpalette, Weidenkorb."""
    cuts = range(3, len(key) - 2)
    last = next(((at, s) for at in cuts if (s := _senses([key[at:]], ["de"]))), (len(key), ()))
    starts = (_things()["de"].get(key[:at]) for at in reversed(cuts) if 3 < at <= last[0])
    return tuple(dict.fromkeys([*next(filter(None, starts), ()), *last[1]]))


@cache
def _small_words() -> dict[str, tuple[set[str], set[str]]]:
    halves = {language: plain(listed).split("|") for language, listed in _SMALL.items()}
    return {language: (set(a.split()), set(b.split())) for language, (a, b) in halves.items()}


@cache
def _qualities() -> dict[str, tuple[str, Kind]]:
    return {
        plain(word) + ending: (line.split()[0], kind)
        for kind, lines in _QUALITIES.items()
        for line in lines.splitlines()
        for word in line.split()
        for ending in (_ADJECTIVE_ENDINGS if kind == "colour" else ("",))
    }


@cache
def _things() -> dict[str, dict[str, list[str]]]:
    """For each language, each name with the things that it may mean."""
    things: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for line in files(__package__).joinpath("things.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            english = line.split("|")[0].split(",")[0].strip()
            for language, names in zip(_INFLECTIONS, line.split("|"), strict=True):
                for name in names.split(","):
                    things[language].setdefault(plain(name.strip()), []).append(english)
    return things
