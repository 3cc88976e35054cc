"""Telling which old code page a text was saved in.

charset-normalizer judges running text well, but finds most pages equally good for a few names. So
its verdict is added to one on spelling: whether each word could be a word of some language.
"""

import re
from typing import NamedTuple

_SAMPLE_BYTES = 3000
_CLOSE = 1.0  # a reading that costs this much more than the best is still worth showing
_NO_LANGUAGE = 3.0

# Each language's letters beyond a to z, and what it costs to assume that language for a word.
_WESTERN = {
    **dict.fromkeys(("äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíñóúü", "áàâãçéêíóôõúü", "àèéìòù"), 0.0),
    **dict.fromkeys(("åäöéü", "åæøéü", "àçèéíïòóúü", "áéèëïóöü"), 0.0),
    "äöõüšž": 0.3,
    "áéíóúýšž": 0.3,
    "áæðéíóöúýþ": 0.7,
}
_CENTRAL = {
    **dict.fromkeys(("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "čćđšž", "äöüßé"), 0.1),
    "ăâîşţ": 0.2,
    "áäčďéíľňóôšťúýž": 0.2,
    "çë": 0.2,
}
_BALTIC = dict.fromkeys(("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"), 0.3)
_CYRILLIC = {"абвгдеёжзийклмнопрстуфхцчшщъыьэюя": 0.1, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюяў": 0.2}
_CYRILLIC |= {"абвгдђежзијклљмнњопрстћуфхцчџшѓќѕ": 0.4}

# What no language that uses the page would write.
_ODD_LATIN = (
    r"ñ(?![aeiouáéíóú])|ń[aeiouáéíóú]|iæ\b|[aeo]è|è[aeiouí]|ø[íá]|õ\b|ì\w|\bì|ùž|ã(?![oe]|\b)"
    r"|\b[ðğńęąů]|[^\Waeiouyáéíóúýěů]ř[^\Waeiouyáéíóúýěů]|[^\Waeiouäöüáéy]ß"
)
_ODD_CYRILLIC = r"\b[ъыь]|[аеиоуыэюя][ъыь]|[бвгджзклмнпрстфхцчшщ]й|^[^аеёиоуыэюяіїєър]{3,}$"
_ODD_GREEK = r"ς\w|σ$|^[^άέήίόύώ]{5,}$|[άέήίόύώ].*[άέήίόύώ]"


class _Page(NamedTuple):
    cost: float  # rarer pages need more evidence
    alphabets: dict[str, float]  # none for the scripts that take two bytes a character
    odd: str
    latin: bool = False


def _letters(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


_PAGES = {
    "cp1252": _Page(0.0, _WESTERN, _ODD_LATIN, latin=True),
    "mac_roman": _Page(0.6, _WESTERN, _ODD_LATIN, latin=True),
    "cp850": _Page(0.9, _WESTERN, _ODD_LATIN, latin=True),
    "cp1250": _Page(0.3, _CENTRAL, _ODD_LATIN, latin=True),
    "iso8859_2": _Page(0.8, _CENTRAL, _ODD_LATIN, latin=True),
    "cp852": _Page(1.0, _CENTRAL, _ODD_LATIN, latin=True),
    "cp1254": _Page(0.3, {"âçğıîöşûü\u0307": 0.1, "áéèíñóú": 0.2}, _ODD_LATIN, latin=True),
    "cp1257": _Page(0.6, _BALTIC, _ODD_LATIN, latin=True),
    "cp1251": _Page(0.0, _CYRILLIC, _ODD_CYRILLIC),
    "koi8_r": _Page(0.8, _CYRILLIC, _ODD_CYRILLIC),
    "cp866": _Page(0.8, _CYRILLIC, _ODD_CYRILLIC),
    "cp1253": _Page(0.2, {_letters("ά", "ώ"): 0.1}, _ODD_GREEK),
    "cp1255": _Page(0.2, {_letters("א", "ת"): 0.1}, r"[ךםןףץ]\w|[כמנ]$"),
    "cp1256": _Page(0.2, {_letters("ء", "ي") + "پچژگک": 0.2}, r"ة\w|ـ|\b[ؤئء]"),
    "cp874": _Page(0.6, {_letters("ก", "์"): 0.3}, r"^[ะ-ู็-์]|[เ-ไ]$|[ฃฅฆฌฎฏฑฒฦฬฯๅๆ]|[ก-ฮ]{5}"),
    # For these, `odd` finds a word that begins with none of the commonest surnames.
    "cp932": _Page(0.0, {}, r"(?!)"),
    "gb18030": _Page(0.2, {}, r"^[^王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐姓]"),
    "cp950": _Page(0.2, {}, r"^[^王李張劉陳楊黃趙吳周徐孫許朱蔡郭何林高羅鄭梁謝洪曾姓]"),
    "cp949": _Page(0.1, {}, r"^[^김이박최정강조윤장임한오서신권황안송류전홍고문양손성]"),
}
# Each of those standards keeps its everyday characters together.
_EVERYDAY = {
    "cp932": (b"\x81\x40", b"\x98\x72"),
    "gb18030": (b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": (b"\xa4\x40", b"\xc6\x7e"),
    "cp949": (b"\xb0\xa1", b"\xc8\xfe"),
}
_OPENING = "\xa0‘“„«»–—•·€§×©¿¡（\u3000"
_CLOSING = "\xa0’“”«»–—…€°®™，、；：。）،؛؟\u3000"
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")


class Guess(NamedTuple):
    encoding: str
    latin: bool
    fits: bool  # most of its words could be words


def guess_code_pages(data: bytes) -> list[Guess]:
    """The likeliest code page first, then any that read differently and are nearly as likely."""
    from charset_normalizer import from_bytes

    lines = dict.fromkeys(line for line in data.splitlines() if not line.isascii())
    sample = b"\n".join(lines)
    if len(sample) > _SAMPLE_BYTES:  # cut at a byte that is never half of a character
        sample = re.sub(rb"[\x30-\xff]{1,200}\Z", b"", sample[:_SAMPLE_BYTES])
    readings: dict[str, tuple[float, Guess]] = {}
    for encoding, page in _PAGES.items():
        try:
            text = sample.decode(encoding)
        except UnicodeDecodeError:
            continue
        words = {word for word in _WORD.findall(text) if not word.isascii()}
        spelling = sum(_cost(word, encoding) for word in words)
        verdict = from_bytes(sample, cp_isolation=[encoding], threshold=10).best()
        mess = min(verdict.chaos, 1) - verdict.coherence / 4 if verdict else 1
        cost = page.cost + spelling + mess
        if text not in readings or cost < readings[text][0]:
            readings[text] = cost, Guess(encoding, page.latin, spelling <= 2 * len(words))
    ranked = sorted(readings.values())
    return [guess for cost, guess in ranked[:4] if cost <= ranked[0][0] + _CLOSE]


def _cost(word: str, encoding: str) -> float:
    """How unlike a word this is: 0 for an everyday one, 3 or more for none at all."""
    page = _PAGES[encoding]
    word = "" if word == "£" else word.lstrip(_OPENING).rstrip(_CLOSING)
    word = re.sub(r"\b(?:[OoDdLl]|qu)[’´](?=\w)|[’´](?=(?:s|t|d|m|re|ll|ve)$)", "", word)
    parts = re.split("[\xa0–—，、\u3000]", word)
    if len(parts) > 1:
        return 0.5 + sum(_cost(part, encoding) for part in parts)
    if word.isascii():
        return 0.3
    small = word.lower()
    marked = [char for char in small if not char.isascii()]
    mixed = len(marked) < len(small)
    if not page.alphabets:
        low, high = _EVERYDAY[encoding]
        codes = [char.encode(encoding) for char in word if not char.isascii()]
        narrow = encoding in ("gb18030", "cp949")
        rare = sum(not low <= code <= high or (narrow and code[-1] < 0xA1) for code in codes)
        return 1.5 * rare + 4 * mixed + 0.5 * bool(re.search(page.odd, word))
    known = (cost for letters, cost in page.alphabets.items() if set(marked) <= set(letters))
    cost = min(known, default=_NO_LANGUAGE) + 1.5 * len(re.findall(page.odd, small))
    cost += sum(not char.isalpha() for char in marked) * (cost >= _NO_LANGUAGE)
    if page.latin:
        cost += 3 * (len(marked) > 2 and not mixed)
    else:
        cost += 4 * mixed + 0.4 * word.islower()
    inner = re.sub(r"^(?:Ma?c|[OD])(?=[A-Z])", "", word)
    if not word.isupper() and any(char.isupper() for char in inner[1:]):
        cost += 2
    return cost + 0.3 * (word.islower() and not word[0].isascii() and page.latin)
