"""The names in a ZIP as their owner saw them. Many ZIPs do not say which code page they use."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from zipfile import ZipInfo

_SAYS_UTF8 = 0x800
_LATIN = "(?:[À-ÖØ-öø-ž’–°]{1,3}(?![^ -~]))"
# Each code page with what its names are made of. A wrong one gives symbols, or letters at random.
_CODE_PAGES = {
    "utf-8": ".",
    "cp850": _LATIN,
    "cp1252": _LATIN,
    "cp866": "[А-яЁё№]",
    "cp852": _LATIN,
    "cp932": "[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]",
    "euc_kr": "[가-힣]",
    "gb2312": ".",
    "big5": ".",
    "gbk": ".",
}


def true_names(members: Sequence[ZipInfo]) -> list[str]:
    unmarked = {
        member: member.orig_filename.encode("cp437")
        for member in members
        # Python itself takes the name from a Unicode field, where there is one.
        if not member.flag_bits & _SAYS_UTF8
        and member.filename.replace("\\", "/") == member.orig_filename.replace("\\", "/")
    }
    page = _code_page(b"/".join(unmarked.values()))
    return [unmarked[each].decode(page) if each in unmarked else each.filename for each in members]


def _code_page(names: bytes) -> str:
    for page, letters in _CODE_PAGES.items():
        with suppress(UnicodeDecodeError):
            text = names.decode(page)
            jumbled = page != "utf-8" and any(
                a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text)
            )
            if not jumbled and re.fullmatch(f"(?:[ -~]|{letters})*+", text, re.S):
                return page
    return "cp437"
