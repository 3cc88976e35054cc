"""The bytes of a text file as text, whatever its encoding and line ends."""

import codecs
import re

from facilitator.errors import InputError
from facilitator.language import N_, _
from facilitator.tabular.codepages import Guess, guess_code_pages

_SAMPLE_CHARACTERS = 100_000
_BOMS = (  # UTF-32 first, because its mark begins like that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# A code page's bytes pass for UTF-8 now and then, but hardly as these.
_SURELY_UTF8 = re.compile(
    "[a-z][à-ž’]|[A-Z][à-ÿ]|[À-ž][a-z]|[а-я]{3}|[ء-ي]{3}|(?<![^\n\t,; ])[一-鿿가-힣]+(?![^\n\t,; ])"
)
_SAVE_AS = N_("Save it from your spreadsheet as .xlsx or “CSV UTF-8”.")


def decode_text(data: bytes, name: str) -> str:
    """A text file's content, with every line ending in a plain line feed.

    Where a wrong guess at the code page would garble every word, the file is refused.
    """
    (text, best), *rivals = _readings(data, name)
    if best and not best.latin and (rivals or not best.fits):
        raise _unknown_encoding(name)
    return text


def possible_texts(data: bytes, name: str) -> list[str]:
    """Each likely reading of a text file, the likeliest first, for a caller that can ask."""
    return [text for text, __ in _readings(data, name)]


def _readings(data: bytes, name: str) -> list[tuple[str, Guess | None]]:
    encoding = next((encoding for bom, encoding in _BOMS if data.startswith(bom)), None)
    head = data[:2000]
    if encoding is None and head.rstrip(b"\0").count(0) * 8 > len(head):
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return [(_tidy(data.decode(encoding or "utf-8"), name), None)]
    except UnicodeDecodeError:
        if encoding:
            raise _not_text(name) from None
    return _legacy_readings(data.removeprefix(codecs.BOM_UTF8), name)


def _legacy_readings(data: bytes, name: str) -> list[tuple[str, Guess | None]]:
    escaped = _tidy(data.decode("utf-8", "surrogateescape"), name)
    if _SURELY_UTF8.search(escaped):  # rows were added by another program
        old = re.sub("[^\0-\x7f\udc80-\udcff]", "", escaped).encode("ascii", "surrogateescape")
        guesses = guess_code_pages(old)
        if guesses and guesses[0].latin:
            return [(_mend(escaped, guess.encoding), guess) for guess in guesses if guess.latin]
    guesses = guess_code_pages(data)
    if not guesses or not (guesses[0].fits or guesses[0].latin):
        raise _unknown_encoding(name)
    return [(_tidy(data.decode(guess.encoding, "replace"), name), guess) for guess in guesses]


def _mend(escaped: str, encoding: str) -> str:
    letters = bytes(range(0x80, 0x100)).decode(encoding, "replace")
    return escaped.translate(dict(enumerate(letters, start=0xDC80)))


def _tidy(text: str, name: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    sample = text[:_SAMPLE_CHARACTERS]
    if len(_CONTROL.findall(sample)) * 50 > len(sample) or text.startswith(("%PDF", "{\\rtf")):
        raise _not_text(name)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _not_text(name: str) -> InputError:
    return InputError(_("{name} is not a CSV, TSV or xlsx file.", name=name) + " " + _(_SAVE_AS))


def _unknown_encoding(name: str) -> InputError:
    return InputError(
        _("{name} is in a text encoding that cannot be told for sure.", name=name)
        + " "
        + _(_SAVE_AS)
    )
